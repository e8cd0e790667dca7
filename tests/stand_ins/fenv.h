#ifndef STAND_IN_FENV_H
#define STAND_IN_FENV_H

/* As on 32-bit MinGW, these leave MXCSR alone. */
typedef int fenv_t;
#define FE_TONEAREST 0
#define FE_DFL_ENV ((const fenv_t *)0)
#define fegetenv(to) (void)(*(to) = 0)
#define fesetenv(from) (void)(from)

#endif
