#include "grid/simd.c"
