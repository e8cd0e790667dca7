#include "agents/angle/simd.c"
