/* SwarmTiles: a map, from which walls and terrains are built. */
#ifndef GODOT_TILES_H
#define GODOT_TILES_H

#include "call.h"

const swt_tile_map *map_of(call *c, operand given);

#endif
