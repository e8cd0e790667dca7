/* Building walls from checked arguments. This code is scalar on every back end. */
#ifndef SWT_WALLS_BUILD_H
#define SWT_WALLS_BUILD_H

#include "walls/walls.h"

/* shapes->map is never NULL here, though it may be empty. */

/* shapes.c. With `walls` NULL it only counts, and does no float arithmetic. */
size_t swt_list_walls(wall *walls, const swt_shapes *shapes);

/* index.c */
size_t swt_walls_size(size_t count);
const swt_walls *swt_index_walls(void *memory, const swt_shapes *shapes, uint32_t count);

#endif
