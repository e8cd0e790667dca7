/* Written by tools/generate, for the topics of recipe.txt. */
#include "agents/large_world/scalar.c"
