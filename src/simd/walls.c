#include "walls/simd.c"
