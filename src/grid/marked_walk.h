/* The walk of walk.h, with bookmarks.
 *
 * Groups come in cell order, so each run lies just past the last group's. Looking there first
 * spares most binary searches, whose dependent loads would take a quarter of a query's time. A
 * bookmark is only a guess: it is checked, and so changes no result.
 */
#ifndef SWT_MARKED_WALK_H
#define SWT_MARKED_WALK_H

#include "grid/walk.h"
#include "maths/lanes.h"

/* One for each run of a walk, in order. A 3D walk usually has nine. */
enum { BOOKMARKS = 16 };

typedef struct bookmark {
    uint32_t row;
    slot_run run;
} bookmark;

typedef struct marked_walk {
    const grid_view *grid;
    cell_box box;
    bookmark *marks;
    int64_t key; /* of the first row that is still to come */
    uint32_t runs_done;
    slot_run run;
} marked_walk;

INLINE int64_t key_of_row(const grid_view *grid, uint32_t row)
{
    return row_key(grid->cell[2][row], grid->cell[1][row]);
}

INLINE uint32_t first_row_near(const grid_view *grid, int64_t key, uint32_t guess)
{
    bool is_right = (guess == 0 || key_of_row(grid, guess - 1) < key) &&
                    (guess == grid->row_count || key_of_row(grid, guess) >= key);
    return is_right ? guess : first_row_from(grid, key);
}

/* The first slot of the row whose cell is `bound` or more, or SWT_NONE if it is not near the guess.
 */
INLINE uint32_t first_slot_near(const grid_view *grid, uint32_t row, int32_t bound, uint32_t guess)
{
    const uint32_t begin = grid->row_start[row], end = grid->row_start[row + 1];
    uint32_t from = guess > begin + LANES / 2 ? guess - LANES / 2 : begin;
    from = from < end ? from : begin;

    uint64_t before = 0;
    UNROLL
    for (unsigned i = 0; i < LOOKED_AT * LANES; i += LANES) {
        int_lanes cells = int_load((const uint32_t *)grid->cell[0] + from + i);
        before |= (uint64_t)bits_of_flags(int_less(cells, int_splat((uint32_t)bound))) << i;
    }
    uint32_t passed = lowest_bit(~before), slot = from + passed < end ? from + passed : end;
    bool is_missed = (passed == 0 && from != begin) || (passed == LOOKED_AT * LANES && slot != end);
    return is_missed ? SWT_NONE : slot;
}

INLINE slot_run run_near(const grid_view *grid, uint32_t row, const cell_box *box, slot_run guess)
{
    slot_run run = {first_slot_near(grid, row, box->low[0], guess.begin),
                    first_slot_near(grid, row, box->high[0] + 1, guess.end)};
    return RARELY(run.begin == SWT_NONE || run.end == SWT_NONE) ? run_in_row(grid, row, box) : run;
}

INLINE marked_walk start_marked_walk(const grid_view *grid, cell_box box, bookmark *marks)
{
    return (marked_walk){grid, box, marks, row_key(box.low[2], box.low[1]), 0, {0, 0}};
}

INLINE bool next_marked_run(marked_walk *w)
{
    const grid_view *grid = w->grid;
    const int64_t last_key = row_key(w->box.high[2], w->box.high[1]);
    while (w->key <= last_key) {
        bookmark *mark = &w->marks[w->runs_done % BOOKMARKS];
        uint32_t row = mark->row = first_row_near(grid, w->key, mark->row);
        if (row == grid->row_count || key_of_row(grid, row) > last_key)
            break;

        int32_t y = grid->cell[1][row], z = grid->cell[2][row];
        bool is_in_box = y >= w->box.low[1] && y <= w->box.high[1];
        w->key = y >= w->box.high[1] ? row_key(z + 1, w->box.low[1])
                                     : row_key(z, is_in_box ? y + 1 : w->box.low[1]);
        if (is_in_box) {
            w->run = mark->run = run_near(grid, row, &w->box, mark->run);
            w->runs_done++;
            return true;
        }
    }
    return false;
}

#define FOR_EACH_MARKED(slot, start)                          \
    for (marked_walk rows = (start); next_marked_run(&rows);) \
        for (size_t slot = rows.run.begin; slot < rows.run.end; slot++)

#endif
