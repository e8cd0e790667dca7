#include "agents/select/simd.c"
