#include "grid/search.h"

#include "base/options.h"

static void take_filters(swt_status *status, search *s)
{
    const swt_query *q = &s->options;
    column cone[4];
    input_columns(cone, q->facing);
    cone[3] = input_column(q->half_angle);
    s->has_cone = is_any_given(cone, 4);
    s->has_z |= swt_take_vector(status, s->facing, &q->facing, s->observers->count);
    s->half_angle = swt_take_floats(status, &q->half_angle, s->observers->count);

    s->has_teams = has_bits(q->wanted);
    s->wanted = swt_take_bits(status, &q->wanted, s->observers->count);
    s->teams = swt_take_bits(status, &q->teams, s->targets->count);
}

bool swt_open_search(swt_status *status, search *s, const swt_grid *grid, const swt_query *query)
{
    memset(s, 0, sizeof *s);
    const swt_query *q = &s->options;
    *status = read_options(&s->options, sizeof *q, SIZE_THROUGH(swt_query, part_count), query);
    uint64_t parts = q->part_count ? q->part_count : 1;
    require(status, grid != NULL, SWT_ERROR_NULL);
    require(status, q->part < parts, SWT_ERROR_OPTIONS);
    if (*status != SWT_OK)
        return false;

    s->is_own = !q->observers || q->observers == grid;
    s->views[0] = swt_view_grid(grid);
    s->views[1] = swt_view_grid(s->is_own ? grid : q->observers);
    s->targets = &s->views[0];
    s->observers = &s->views[1];
    s->has_z = grid->has_z || s->observers->has_z;
    s->first = (uint32_t)(s->observers->count * (uint64_t)q->part / parts);
    s->end = (uint32_t)(s->observers->count * (q->part + (uint64_t)1) / parts);
    take_filters(status, s);
    note_fault(status, swt_read_jobs(&s->jobs, q->jobs));
    return true;
}
