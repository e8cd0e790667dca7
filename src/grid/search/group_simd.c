/* Forms groups of observers. Which of them go together changes only the speed. */
#include "grid/search/group.h"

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

uint32_t OF_BACKEND(end_of_group)(group_walk *w)
{
    const search *s = w->broad.among;
    const grid_view *grid = s->observers;
    while (w->row < grid->row_count && grid->row_start[w->row + 1] <= w->slot)
        w->row++;
    uint32_t end = end_of_close_rows(grid, w);
    end = end < w->end ? end : w->end;
    end = end - w->slot < LANES ? end : w->slot + LANES;

    /* A few observers may stand far apart in a dense crowd, and should not filter all that lies
       between them. The crowd's own members would have to filter that anyway. */
    const float widest_gap = 4 * w->reach;
    for (uint32_t next = w->slot + 1; !s->is_own && next < end; next++)
        for (unsigned a = 0; a < (grid->has_z ? 3u : 2u); a++)
            if (fabsf(grid->position[a][next] - grid->position[a][next - 1]) > widest_gap)
                end = next;
    return end;
}

void OF_BACKEND(open_group)(group *g, view_frame *frame, const search *s)
{
    *g = (group){.with = {s->has_z, s->has_cone, s->has_teams}, .frame = s->has_up ? frame : NULL};
    if (s->has_cone && s->half_angle.step == 0)
        g->view = cone_of(splat(value_at(s->half_angle, 0)));
}

void OF_BACKEND(open_groups)(group_walk *w, const search *s, const search_part *part)
{
    OF_BACKEND(open_group)(&w->group, &w->frame, s);
    w->slot = part->first;
    w->end = part->end;
    w->row = row_of_slot(s->observers, part->first);
    w->reach = 1 / s->targets->cells_per_unit[1];
    OF_BACKEND(open_broad_phase)(&w->broad, s);
}

void OF_BACKEND(fill_group)(group *g, const search *s, uint32_t slot, unsigned size)
{
    const grid_view *grid = s->observers;
    g->size = size;
    g->agents = grid->index + slot;
    g->own_index = s->is_own ? candidate_ids(grid, slot, s->has_walls) : int_splat(SWT_NONE);
    g->eye = (vec){load(grid->position[0] + slot), load(grid->position[1] + slot),
                   s->has_z ? load(grid->position[2] + slot) : splat(0), s->has_z};
    if (s->has_teams) {
        g->wanted = bit_lanes_at(s->wanted, g);
        g->wanted_by_any = 0;
        for (unsigned i = 0; i < g->size; i++)
            g->wanted_by_any |= bits_at(s->wanted, g->agents[i]);
        prefetch_next(s, g, s->wanted.data, s->wanted.step);
    }
    if (s->has_cone) {
        g->facing = vec_at(s->facing, g);
        if (s->half_angle.step != 0)
            g->view = cone_of(lanes_at(s->half_angle, g));
        prefetch_next(s, g, s->facing[0].data, s->facing[0].step);
        prefetch_next(s, g, s->facing[1].data, s->facing[1].step);
    }
    if (g->frame)
        *g->frame = frame_of(g->facing, vec_at(s->up, g), cone_of(lanes_at(s->half_angle_up, g)));
}

group *OF_BACKEND(next_group)(group_walk *w)
{
    const uint32_t slot = w->slot;
    if (slot >= w->end)
        return NULL;
    w->slot = OF_BACKEND(end_of_group)(w);
    OF_BACKEND(fill_group)(&w->group, w->broad.among, slot, w->slot - slot);
    return &w->group;
}
