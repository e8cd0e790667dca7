/* Written by tools/generate, for the topics of recipe.txt. */
#include "grid/counts_simd.c"
#include "grid/flock_simd.c"
#include "grid/group_simd.c"
#include "grid/lists_simd.c"
#include "grid/locate_lanes.c"
#include "grid/nearest_simd.c"
#include "grid/pairs_simd.c"
#include "grid/scout_simd.c"
