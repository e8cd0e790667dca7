/* Keeps the work of a call to the blocks that its observers reach. */
#ifndef SWT_FOG_BLOCKS_H
#define SWT_FOG_BLOCKS_H

#include "fog/observer.h"

/* Brings the walls in the observers' reach up to date with the map. A tile there whose value is
   `value_limit` or more is SWT_ERROR_TILE_VALUE, and a limit of 0 is none. What is seen is left. */
swt_status swt_read_walls(swt_fog *fog, const swt_tile_map *map, uint32_t layers,
                          size_t value_limit, const observer *observers, size_t count);

/* Before the observers look: forgets what was seen, and notes where they may see. */
void swt_darken_blocks(swt_fog *fog);
void swt_light_blocks(swt_fog *fog, const observer *observers, size_t count);

/* After it: adds what is seen to what has been explored. */
void swt_explore_blocks(swt_fog *fog);

#endif
