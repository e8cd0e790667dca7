/* Written by tools/generate, for the topics of recipe.txt. */
#include "hitting/bounds_lanes.c"
#include "hitting/boxes_lanes.c"
#include "hitting/runs_lanes.c"
#include "hitting/sweep_lanes.c"
#include "hitting/touching_lanes.c"
