#include "agents/steer/simd.c"
