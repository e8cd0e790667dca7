#include "agents/sense/simd.c"
