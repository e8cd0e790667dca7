/* Sorts agents into a grid. */
#ifndef SWT_GRID_BUILD_H
#define SWT_GRID_BUILD_H

#include "grid/grid.h"

size_t swt_grid_size(size_t count);

/* `memory` holds swt_grid_size(count) bytes. */
const swt_grid *swt_sort_into_grid(const backend *simd, void *memory, const column *positions,
                                   unsigned axes, float cell_size, uint32_t count);

#endif
