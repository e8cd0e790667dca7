/* Turns a floor plan into square tiles. */
#ifndef GODOT_LEVEL_RASTER_H
#define GODOT_LEVEL_RASTER_H

#include "floor_plan.h"

/* Describes tiles that cover the box, and gives them, all open, for the caller to free. NULL if the
   call fails. */
uint8_t *new_tiles(call *c, swt_tile_map *map, extent box, double tile_size);

/* The same for a plan. A tile is TILE_WALL if any of it is a wall, and else TILE_NO_GROUND unless
   all of it is ground. `is_exact` is whether that lost nothing. */
uint8_t *rasterise(call *c, swt_tile_map *map, bool *is_exact, const floor_plan *plan,
                   double tile_size);

/* The same, where a size of 0 is that of square cells, or a quarter of that of others. */
uint8_t *plan_as_tiles(call *c, swt_tile_map *map, const floor_plan *plan, double tile_size);

#endif
