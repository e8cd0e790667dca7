/* Decides which observers go together. That changes only the speed. */
#include "grid/group.h"

/* Where a row is too short to fill a group, rows just above it may join. */
static uint32_t end_of_close_rows(const grid_view *grid, const group_walk *w)
{
    if (w->row == grid->row_count)
        return grid->count; /* those that are nowhere */
    const float most_rows_apart = 4 * w->reach * grid->cells_per_unit[1];
    uint32_t next = w->row + 1;
    while (grid->row_start[next] - w->slot < LANES && next < grid->row_count &&
           grid->row_start[next + 1] - grid->row_start[next] < LANES &&
           grid->cell[2][next] == grid->cell[2][w->row] &&
           (float)grid->cell[1][next] - (float)grid->cell[1][w->row] <= most_rows_apart)
        next++;
    return grid->row_start[next];
}

void OF_BACKEND(end_group)(const search *s, group_walk *w)
{
    const grid_view *grid = s->observers;
    while (w->row < grid->row_count && grid->row_start[w->row + 1] <= w->slot)
        w->row++;
    uint32_t end = end_of_close_rows(grid, w);
    end = end < w->end ? end : w->end;
    end = end - w->slot < LANES ? end : w->slot + LANES;

    /* A few observers may stand far apart in a dense crowd, and should not sift all that lies
       between them. The crowd's own members would have to sift that anyway. */
    const float widest_gap = 4 * w->reach;
    for (uint32_t next = w->slot + 1; !s->is_own && next < end; next++)
        for (unsigned a = 0; a < (grid->has_z ? 3u : 2u); a++)
            if (fabsf(grid->position[a][next] - grid->position[a][next - 1]) > widest_gap)
                end = next;
    w->slot = end;
}
