#ifndef STAND_IN_STDLIB_H
#define STAND_IN_STDLIB_H

#include <stddef.h>

int abs(int value);
void *malloc(size_t size);
void free(void *memory);
_Noreturn void abort(void);

#endif
