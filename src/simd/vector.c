#include "agents/vector/simd.c"
