/* Written by tools/generate, for the topics of recipe.txt. */
#include "batch/hits_lanes.c"
#include "batch/movers_lanes.c"
