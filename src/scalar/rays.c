/* Written by tools/generate, for the topics of recipe.txt. */
#include "walls/rays/lanes.c"
