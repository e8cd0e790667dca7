#include "agents/value/simd.c"
