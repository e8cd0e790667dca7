/* Written by tools/generate, for the topics of recipe.txt. */
#include "routes/simd.c"
