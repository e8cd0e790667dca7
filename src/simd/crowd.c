/* Written by tools/generate, for the topics of recipe.txt. */
#include "crowd/contacts_lanes.c"
#include "crowd/leeway_lanes.c"
#include "crowd/neighbours_simd.c"
#include "crowd/steer_lanes.c"
