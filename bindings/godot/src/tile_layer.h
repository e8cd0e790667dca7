/* Reads the walls of a TileMapLayer. */
#ifndef GODOT_TILE_LAYER_H
#define GODOT_TILE_LAYER_H

#include "call.h"

/* Describes the used cells, and `margin` open tiles round them, in global coordinates. Gives the
   map's tiles for the caller to free, even if the call fails. A wall is 1 and the rest are 0. */
uint8_t *read_tile_layer(call *c, swt_tile_map *map, operand layer, size_t margin);

#endif
