/* The neighbour grid.
 *
 * Agents are sorted by their cell's z, then y, then x. Cells that share z and y make a row, and
 * only the rows that hold agents are listed. So empty space costs nothing, and the cells that a
 * range covers in one row are a single run of slots, found by binary search.
 */
#ifndef SWT_GRID_H
#define SWT_GRID_H

#include "base/backend.h"
#include "maths/cell.h"
#include "swarmtick/grid.h"

/* Along x a cell is cut finer, which trims the ends of each run and costs nothing. */
#define SLICES_PER_CELL 8.0f
/* The z cell of an agent that is not finite, which sorts it after all the rest. */
#define NOWHERE INT32_MAX

/* The vectors of cells that a search looks at, from where it expects a run to start or end. */
enum { LOOKED_AT = 3 };

/* A grid as code works on it. */
typedef struct grid_view {
    uint32_t count;
    uint32_t row_count; /* not counting the one of agents that are nowhere */
    bool has_z;
    float cells_per_unit[3];

    /* By slot, with room to load a whole vector from the last, or LOOKED_AT from cell[0]. */
    float *position[3];
    uint32_t *index;
    /* cell[0] is by slot. cell[1] and cell[2] are by row. */
    int32_t *cell[3];
    uint32_t *row_start; /* row_count + 1 */
} grid_view;

/* The same as it is kept, with each array as its distance in bytes from here. */
struct swt_grid {
    uint32_t count, row_count;
    bool has_z;
    float cells_per_unit[3];
    size_t position[3], index, cell[3], row_start;
};

grid_view swt_view_grid(const swt_grid *grid);
void swt_keep_grid(swt_grid *home, const grid_view *view);

typedef struct cell_box {
    int32_t low[3], high[3];
} cell_box;

/* A sort key takes from each axis the bits of (cell - lowest) >> from & mask, and puts them at
 * `to`. */
typedef struct key_layout {
    uint32_t lowest[3], mask[3];
    int from[3], to[3];
} key_layout;

/* These read the positions of a view, and write their results, in whole vectors. */
typedef void grid_locator(const grid_view *grid); /* fills all three of `cell` by slot */
typedef void key_packer(uint32_t *keys, const grid_view *grid, const key_layout *layout);
typedef void span_measurer(cell_box *span, const grid_view *grid); /* widens `span` */
DECLARE_ON_EVERY_BACKEND(grid_locator, locate);
DECLARE_ON_EVERY_BACKEND(key_packer, pack_keys);
DECLARE_ON_EVERY_BACKEND(span_measurer, measure_span);

#endif
