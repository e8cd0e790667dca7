#ifndef STAND_IN_SETJMP_H
#define STAND_IN_SETJMP_H

typedef long long jmp_buf[32];

#endif
