/* Keeps the cost of a heap of agents on one spot from growing with its square.
 *
 * In a slice of a cell, only about three times as many as can stand there search for their
 * neighbours. The rest take the slots beside them.
 */
#include "crowd/crowd.h"
#include "grid/walk.h"

enum { MOST_SEARCHERS_IN_SLICE = 16, MOST_FLOORS = 64 };

/* Whether `enough` of the slots before it in its slice are on its floor. Other blocks may not have
   their storeys yet, so this asks by agent. */
static bool has_full_floor(const crowd_call *c, size_t slot, size_t enough)
{
    const grid_view *grid = &c->grid;
    const size_t row_start = grid->row_start[row_of_slot(grid, slot)];
    const storey *own = &c->storeys[slot];
    size_t found = 0;
    for (size_t other = slot; other-- > row_start && grid->cell[0][other] == grid->cell[0][slot];) {
        found += fabsf(c->standing.ground[c->agent[other]] - own->ground) < own->height;
        if (found == enough || (slot - other) / MOST_FLOORS == enough)
            return true;
    }
    return false;
}

/* For a slot that may have more than the least number of searchers before it in its slice. */
static NOINLINE bool is_in_heap(const crowd_call *c, size_t slot)
{
    const grid_view *grid = &c->grid;
    /* Many more of the smallest can stand in a slice. Points have no overlap to miss. */
    const float radius = c->discs[0][slot].radius;
    const float radii_across = radius > 0 ? 1 / (radius * grid->cells_per_unit[1]) : 0;
    const float room = radii_across * radii_across / 9;
    if (room >= (float)slot)
        return false;
    const size_t earlier =
        slot - (room > MOST_SEARCHERS_IN_SLICE ? (size_t)room : MOST_SEARCHERS_IN_SLICE);
    if (earlier > slot || grid->cell[0][earlier] != grid->cell[0][slot])
        return false;
    return c->has_floors ? has_full_floor(c, slot, slot - earlier)
                         : grid->row_start[row_of_slot(grid, slot)] <= earlier;
}

void swt_limit_searches(const crowd_call *restrict c, size_t first)
{
    const size_t placed_end = first + count_bits(placed_in_block(c, first));
    const int32_t *slice = c->grid.cell[0];
    for (size_t slot = first ? first : MOST_SEARCHERS_IN_SLICE; slot < placed_end; slot++)
        if (RARELY(slice[slot - MOST_SEARCHERS_IN_SLICE] == slice[slot]) && is_in_heap(c, slot))
            c->range[slot] = DOES_NOT_SEARCH;
    for (size_t slot = placed_end; slot < first + CROWD_BLOCK; slot++)
        c->range[slot] = DOES_NOT_SEARCH;
}
