/* The neighbour grid, and how a query finds its candidates.
 *
 * Agents are sorted by their cell's z, then y, then x. Cells that share z and y make a row, and
 * only the rows that hold agents are listed. So empty space costs nothing, and the cells that a
 * range covers in one row are a single run of slots, found by binary search.
 */
#ifndef SWT_GRID_H
#define SWT_GRID_H

#include "base/float_bits.h"
#include "batch/kernel.h"
#include "maths/constants.h"

/* Along x a cell is cut finer, which trims the ends of each run and costs nothing. */
#define SLICES_PER_CELL 8.0f
/* Coordinates past this many cells share the last one. That is slow, but still right. */
#define LAST_CELL 0x1p30f
/* The z cell of an agent that is not finite, which sorts it after all the rest. */
#define NOWHERE INT32_MAX
/* Longer ranges are held to this, whose square is finite. */
#define LONGEST_RANGE 1e19f

/* The vectors of cells that a search looks at, from where it expects a run to start or end. */
enum { LOOKED_AT = 3 };

struct swt_grid {
    uint32_t count;
    uint32_t row_count; /* not counting the one of agents that are nowhere */
    bool has_z;
    float cells_per_unit[3];

    /* By slot, with room to load a whole vector from the last, or LOOKED_AT from cell[0]. */
    float *position[3];
    uint32_t *index;
    /* cell[0] is by slot. cell[1] and cell[2] are too during the build, and then by row. */
    int32_t *cell[3];
    uint32_t *row_start; /* row_count + 1 */
};

/* Never decreases as the coordinate grows, which is all that a search relies on. */
INLINE int32_t cell_at(float coordinate, float cells_per_unit)
{
    float cells = coordinate * cells_per_unit;
    cells = cells > -LAST_CELL ? cells : -LAST_CELL;
    cells = cells < LAST_CELL ? cells : LAST_CELL;
    return (int32_t)cells - ((float)(int32_t)cells > cells);
}

/* A range test rounds and underflows, so a search reaches a little past the range. */
#define REACH_FACTOR 1.000001f
#define REACH_EXTRA 1e-18f

typedef struct cell_box {
    int32_t low[3], high[3];
} cell_box;

typedef struct slot_run {
    uint32_t begin, end;
} slot_run;

/* Goes through the runs of slots whose cells are in a box, in order. */
typedef struct walk {
    const swt_grid *grid;
    cell_box box;
    uint32_t row;
    slot_run run;
} walk;

/* In the order of the rows. */
INLINE int64_t row_key(int32_t z, int32_t y)
{
    return (int64_t)z * ((int64_t)1 << 32) + y;
}

/* Neither search branches on the data: those branches would be mispredicted half of the time. */
INLINE uint32_t first_row_from(const swt_grid *grid, int64_t key)
{
    uint32_t row = 0;
    for (uint32_t left = grid->row_count + 1, half; (half = left / 2) > 0; left -= half) {
        uint32_t probe = row + half - 1;
        row += half & (0u - (row_key(grid->cell[2][probe], grid->cell[1][probe]) < key));
    }
    return row;
}

INLINE slot_run run_in_row(const swt_grid *grid, uint32_t row, const cell_box *box)
{
    const int32_t *cell = grid->cell[0];
    size_t begin = grid->row_start[row], end = begin;
    for (size_t left = grid->row_start[row + 1] - begin + 1, half; (half = left / 2) > 0;
         left -= half) {
        begin += half & (0 - (size_t)(cell[begin + half - 1] < box->low[0]));
        end += half & (0 - (size_t)(cell[end + half - 1] <= box->high[0]));
    }
    return (slot_run){(uint32_t)begin, (uint32_t)end};
}

/* If the low corner is not below the high one, or is NaN, the box ends before it starts. */
INLINE cell_box cells_between(const swt_grid *grid, const float low[3], const float high[3],
                              bool has_z)
{
    cell_box box = {{0}, {0}};
    for (unsigned a = 0; a < (has_z ? 3u : 2u); a++) {
        box.low[a] = cell_at(low[a], grid->cells_per_unit[a]);
        box.high[a] = cell_at(high[a], grid->cells_per_unit[a]);
    }
    return low[0] <= high[0] ? box : (cell_box){{0, 1, 0}, {0, 0, 0}};
}

INLINE walk start_walk(const swt_grid *grid, cell_box box)
{
    return (walk){grid, box, first_row_from(grid, row_key(box.low[2], box.low[1])), {0, 0}};
}

INLINE bool next_run(walk *w)
{
    while (w->row < w->grid->row_count) {
        int32_t y = w->grid->cell[1][w->row], z = w->grid->cell[2][w->row];
        if (row_key(z, y) > row_key(w->box.high[2], w->box.high[1]))
            break;
        if (y >= w->box.low[1] && y <= w->box.high[1]) {
            w->run = run_in_row(w->grid, w->row++, &w->box);
            return true;
        }
        w->row = first_row_from(w->grid, row_key(z + (y > w->box.high[1]), w->box.low[1]));
    }
    return false;
}

#define FOR_EACH_CANDIDATE(slot, start)         \
    for (walk rows = (start); next_run(&rows);) \
        for (size_t slot = rows.run.begin; slot < rows.run.end; slot++)

#endif
