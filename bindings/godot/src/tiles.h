/* SwarmTiles. */
#ifndef GODOT_TILES_H
#define GODOT_TILES_H

#include "level/floor_plan.h"

enum { TILE_VALUES = 256 };

/* It lasts until the call ends. */
const swt_tile_map *map_of(call *c, operand given);
/* Those that block sight by default, where 0 is all. */
uint32_t sight_layers_of(call *c, operand given);

/* A Rect2. */
variant rect_of(const swt_tile_map *map);

/* Reads the arguments that every build_from_layer has: nodes, a margin, and the options, which it
   leaves open. Free the plan even if the call fails. */
floor_plan plan_from_arguments(call *c);

#endif
