/* Written by tools/generate, for the topics of recipe.txt. */
#include "grid/locate_lanes.c"
