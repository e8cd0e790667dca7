/* Written by tools/generate, for the topics of recipe.txt. */
#include "walls/simd.c"
