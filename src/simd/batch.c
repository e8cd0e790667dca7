#include "batch/simd.c"
