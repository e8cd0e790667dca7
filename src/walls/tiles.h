/* The walls of a tile map alone, laid out so that they can be updated in place. They give the same
 * results as those that swt_walls_build makes of the map, and take about 19 bytes a tile.
 *
 * Nothing is checked. The map has been through read_tile_map and the other checks of tile_map.h,
 * and the caller is in the default floating-point mode.
 */
#ifndef SWT_WALLS_TILES_H
#define SWT_WALLS_TILES_H

#include "swarmtick/world.h"

/* Enough for any tiles in a map of this size. */
uint64_t swt_tile_walls_bytes(const swt_tile_map *map);

/* The memory may have any alignment. The walls hold no pointers, and do not keep the map. */
swt_walls *swt_lay_out_tile_walls(void *memory, const swt_tile_map *map);

/* Takes in the changes to the tiles from (x, y) up to but not including the ends. All else in the
   map must be as it was. The cost follows that rectangle and the merged boxes that touch it. */
void swt_update_tile_walls(swt_walls *walls, const swt_tile_map *map, uint32_t x, uint32_t y,
                           uint32_t end_x, uint32_t end_y);

#endif
