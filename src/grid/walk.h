/* Finds rows, and the runs of slots in them, for a box of cells.
 *
 * A run holds every slot of its row that is in the box, and perhaps a few on either side, so its
 * user must still test each by distance.
 */
#ifndef SWT_GRID_WALK_H
#define SWT_GRID_WALK_H

#include "grid/grid.h"

/* A range test rounds and underflows, so a search reaches a little past the range. */
#define REACH_FACTOR 1.000001f
#define REACH_EXTRA 1e-18f

typedef struct slot_run {
    uint32_t begin, end;
} slot_run;

/* Goes through the runs of slots whose cells are in a box, in order. */
typedef struct walk {
    const grid_view *grid;
    cell_box box;
    uint32_t row;
    slot_run run;
} walk;

/* In the order of the rows. */
INLINE int64_t row_key(int32_t z, int32_t y)
{
    return (int64_t)z * ((int64_t)1 << 32) + y;
}

INLINE int64_t key_of_row(const grid_view *grid, uint32_t row)
{
    return row_key(grid->cell[2][row], grid->cell[1][row]);
}

/* No binary search here branches on the data: it would be mispredicted half of the time. */
INLINE uint32_t search_rows(const grid_view *grid, int64_t key)
{
    uint32_t row = 0;
    for (uint32_t left = grid->row_count + 1, half; (half = left / 2) > 0; left -= half)
        row += half & (0u - (key_of_row(grid, row + half - 1) < key));
    return row;
}

/* For a slot of one that is nowhere, it is the last row. */
INLINE uint32_t row_of_slot(const grid_view *grid, size_t slot)
{
    uint32_t row = 0;
    for (uint32_t left = grid->row_count, half; (half = left / 2) > 0; left -= half)
        row += half & (0u - (grid->row_start[row + half] <= slot));
    return row;
}

/* From `low`, held within `low` and `high`. */
INLINE uint32_t cells_from(int32_t cell, int32_t low, int32_t high)
{
    cell = cell < high ? cell : high;
    return (uint32_t)(cell > low ? cell : low) - (uint32_t)low;
}

/* The first row at or after z and y. */
INLINE uint32_t first_row_from(const grid_view *grid, int32_t z, int32_t y)
{
    const directory *d = &grid->directory;
    const uint32_t plane = (uint32_t)z - (uint32_t)d->span.low[2];
    if (plane >= d->planes)
        return search_rows(grid, row_key(z, y));
    return grid->line_row[plane * d->lines + cells_from(y, d->span.low[1], d->span.high[1] + 1)];
}

/* Whether a column is at most one whole cell, which is eight slices. */
INLINE bool has_fine_columns(const grid_view *grid)
{
    return grid->directory.shift <= 3;
}

/* Columns are wide where a crowd is small beside its world, and a run may then be far too long. */
INLINE bool is_worth_trimming(const grid_view *grid, slot_run run)
{
    enum { LONG_RUN = 32 };
    return !has_fine_columns(grid) && run.end - run.begin > LONG_RUN;
}

/* The part of a run whose x cells are from `low` to `high`. */
INLINE slot_run trimmed_run(const grid_view *grid, slot_run run, int32_t low, int32_t high)
{
    const int32_t *cell = grid->cell[0];
    size_t begin = run.begin, end = begin;
    for (size_t left = run.end - begin + 1, half; (half = left / 2) > 0; left -= half) {
        begin += half & (0 - (size_t)(cell[begin + half - 1] < low));
        end += half & (0 - (size_t)(cell[end + half - 1] <= high));
    }
    return (slot_run){(uint32_t)begin, (uint32_t)end};
}

/* `low` is at most `high`. */
INLINE slot_run run_in_row(const grid_view *grid, uint32_t row, int32_t low, int32_t high)
{
    const directory *d = &grid->directory;
    const uint32_t *starts = grid->column_start + (size_t)row * d->columns;
    const slot_run run = {
        starts[cells_from(low, d->span.low[0], d->span.high[0]) >> d->shift],
        starts[(cells_from(high, d->span.low[0], d->span.high[0]) >> d->shift) + 1]};
    return is_worth_trimming(grid, run) ? trimmed_run(grid, run, low, high) : run;
}

/* If the low corner is not below the high one, or is NaN, the box ends before it starts. */
INLINE cell_box cells_between(const grid_view *grid, const float low[3], const float high[3],
                              bool has_z)
{
    cell_box box = {{0}, {0}};
    for (unsigned a = 0; a < (has_z ? 3u : 2u); a++) {
        box.low[a] = cell_at(low[a], grid->cells_per_unit[a]);
        box.high[a] = cell_at(high[a], grid->cells_per_unit[a]);
    }
    return low[0] <= high[0] ? box : (cell_box){{0, 1, 0}, {0, 0, 0}};
}

INLINE walk start_walk(const grid_view *grid, cell_box box)
{
    return (walk){grid, box, first_row_from(grid, box.low[2], box.low[1]), {0, 0}};
}

INLINE bool next_run(walk *w)
{
    while (w->row < w->grid->row_count) {
        int32_t y = w->grid->cell[1][w->row], z = w->grid->cell[2][w->row];
        if (row_key(z, y) > row_key(w->box.high[2], w->box.high[1]))
            break;
        if (y >= w->box.low[1] && y <= w->box.high[1]) {
            w->run = run_in_row(w->grid, w->row++, w->box.low[0], w->box.high[0]);
            return true;
        }
        w->row = first_row_from(w->grid, z + (y > w->box.high[1]), w->box.low[1]);
    }
    return false;
}

#define FOR_EACH_CANDIDATE(slot, start)         \
    for (walk rows = (start); next_run(&rows);) \
        for (size_t slot = rows.run.begin; slot < rows.run.end; slot++)

#endif
