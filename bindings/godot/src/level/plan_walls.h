/* Turns a floor plan into segments, for walls that tiles cannot describe. */
#ifndef GODOT_LEVEL_PLAN_WALLS_H
#define GODOT_LEVEL_PLAN_WALLS_H

#include "floor_plan.h"

/* The edges of its walls, in the layer TILE_WALL, and of its ground, in TILE_NO_GROUND. The list is
   of swt_segment, and the caller's to free. */
list segments_of(call *c, const floor_plan *plan);

#endif
