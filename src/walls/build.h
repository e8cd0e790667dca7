/* Building walls and flow fields from checked arguments. This code is scalar on every back end. */
#ifndef SWT_WORLD_BUILD_H
#define SWT_WORLD_BUILD_H

#include "routes/flow.h"
#include "walls/walls.h"

/* shapes->map is never NULL here, though it may be empty. */

/* wall_shapes.c. With `walls` NULL it only counts, and does no float arithmetic. */
size_t swt_list_walls(wall *walls, const swt_shapes *shapes);

/* wall_index.c */
size_t swt_walls_size(size_t count);
const swt_walls *swt_index_walls(void *memory, const swt_shapes *shapes, uint32_t count);

/* flow_build.c */
size_t swt_flow_size(size_t tiles);
const swt_flow *swt_find_routes(void *memory, const swt_tile_map *map, uint32_t layers,
                                const column goals[2], size_t goal_count);

#endif
