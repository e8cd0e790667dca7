#include "agents/motion/simd.c"
