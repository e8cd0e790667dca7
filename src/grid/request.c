#include "swarmtick/grid.h"

#include "base/columns.h"
#include "base/dispatch.h"
#include "base/float_mode.h"
#include "base/options.h"
#include "grid/build.h"
#include "grid/search.h"

size_t swt_grid_bytes(size_t count)
{
    return count <= SWT_MAX_COUNT ? swt_grid_size(count) : 0;
}

swt_status swt_grid_build(const swt_grid **out, void *memory, size_t bytes, swt_vec_in positions,
                          float cell_size, size_t count)
{
    column axis[3];
    unsigned axes = input_columns(axis, positions);
    size_t needed = swt_grid_bytes(count);
    if (needed == 0)
        return SWT_ERROR_COUNT;
    if (!out || !memory)
        return SWT_ERROR_NULL;
    if (bytes < needed)
        return SWT_ERROR_MEMORY;
    if (!is_positive_and_finite(cell_size))
        return SWT_ERROR_SIZE;
    swt_status status = count == 0 ? SWT_OK : check_inputs(axis, axes);
    if (status != SWT_OK)
        return status;

    float_mode host = enter_default_mode();
    *out = swt_sort_into_grid(current_backend(), memory, axis, axes, cell_size, (uint32_t)count);
    leave_default_mode(host);
    return SWT_OK;
}

const uint32_t *swt_grid_order(const swt_grid *grid)
{
    return grid ? grid->index : NULL;
}

/* A query being checked. It keeps the first fault, so that each step need not test for one. */
typedef struct request {
    search s;
    swt_status status;
    swt_query options;
    column inputs[16]; /* a uniform column points at its value here */
    unsigned input_count;
} request;

static void require(request *r, bool holds, swt_status otherwise)
{
    if (r->status == SWT_OK && !holds)
        r->status = otherwise;
}

/* Columns of no agents may be anything. */
static by_agent take_input(request *r, column given, const swt_grid *of)
{
    swt_status status = of->count == 0 ? SWT_OK : check_input(given);
    require(r, status == SWT_OK, status);
    column *kept = &r->inputs[r->input_count++];
    *kept = given;
    return (by_agent){(float *)first_of(kept), step_of(given)};
}

static void take_vector(request *r, by_agent to[3], swt_vec_in given, const swt_grid *of)
{
    column axis[3];
    r->s.has_z |= input_columns(axis, given) == 3;
    for (unsigned a = 0; a < 3; a++)
        to[a] = take_input(r, axis[a], of);
}

static void take_optional_outputs(request *r, by_agent *to, const column *axis, unsigned axes)
{
    if (!is_any_given(axis, axes) || r->s.observers->count == 0)
        return;
    swt_status status = check_outputs(axis, axes);
    require(r, status == SWT_OK, status);
    for (unsigned a = 0; a < axes; a++)
        to[a] = (by_agent){axis[a].data, step_of(axis[a])};
}

static void require_array(request *r, const void *array)
{
    require(r, array || r->s.observers->count == 0, SWT_ERROR_NULL);
}

static void take_filters(request *r)
{
    const swt_query *q = &r->options;
    search *s = &r->s;
    column cone[4];
    input_columns(cone, q->facing);
    cone[3] = input_column(q->half_angle);
    s->has_cone = is_any_given(cone, 4);
    take_vector(r, s->facing, q->facing, s->observers);
    s->half_angle = take_input(r, cone[3], s->observers);

    s->has_teams = has_bits(q->wanted);
    s->wanted = take_input(r, bits_column(q->wanted), s->observers);
    s->teams = take_input(r, bits_or_all(q->teams), s->targets);
}

/* Returns false if there are no grids to check the other arguments against. */
static bool begin(request *r, const swt_grid *grid, const swt_query *query)
{
    memset(r, 0, sizeof *r);
    const swt_query *q = &r->options;
    r->status =
        read_options(&r->options, sizeof r->options, SIZE_THROUGH(swt_query, part_count), query);
    uint64_t parts = q->part_count ? q->part_count : 1;
    require(r, grid != NULL, SWT_ERROR_NULL);
    require(r, q->part < parts, SWT_ERROR_OPTIONS);
    if (r->status != SWT_OK)
        return false;

    search *s = &r->s;
    s->targets = grid;
    s->observers = q->observers ? q->observers : grid;
    s->is_own = s->observers == grid;
    s->has_z = grid->has_z || s->observers->has_z;
    s->first = (uint32_t)(s->observers->count * (uint64_t)q->part / parts);
    s->end = (uint32_t)(s->observers->count * (q->part + (uint64_t)1) / parts);
    take_filters(r);
    return true;
}

static swt_status run(request *r, query_id id, swt_in range)
{
    r->s.range = take_input(r, input_column(range), r->s.observers);
    if (r->status != SWT_OK)
        return r->status;
    if (r->s.lists)
        r->s.lists->count = 0;
    if (r->s.pairs)
        r->s.pairs->count = 0;

    float_mode host = enter_default_mode();
    current_backend()->queries[id](&r->s);
    leave_default_mode(host);
    return SWT_OK;
}

swt_status swt_grid_nearest(uint32_t *index, swt_out distance, const swt_grid *grid, swt_in range,
                            const swt_query *query)
{
    request r;
    if (!begin(&r, grid, query))
        return r.status;
    require_array(&r, index);
    column distances = output_column(distance);
    take_optional_outputs(&r, &r.s.distances, &distances, 1);
    r.s.indices = index;
    r.s.k = 1;
    return run(&r, QUERY_nearest, range);
}

swt_status swt_grid_k_nearest(uint32_t *indices, float *distances, const swt_grid *grid,
                              swt_in range, size_t k, const swt_query *query)
{
    request r;
    if (!begin(&r, grid, query))
        return r.status;
    require(&r,
            k <= SWT_MAX_COUNT && k * (uint64_t)r.s.observers->count <= SIZE_MAX / sizeof *indices,
            SWT_ERROR_COUNT);
    if (k > 0)
        require_array(&r, indices);
    r.s.indices = indices;
    r.s.distances = (by_agent){distances, 1};
    r.s.k = k;
    return run(&r, k == 1 ? QUERY_nearest : QUERY_k_nearest, range);
}

swt_status swt_grid_counts(uint32_t *counts, const swt_grid *grid, swt_in range,
                           const swt_query *query)
{
    request r;
    if (!begin(&r, grid, query))
        return r.status;
    require_array(&r, counts);
    r.s.indices = counts;
    return run(&r, QUERY_count, range);
}

swt_status swt_grid_lists(swt_lists *lists, const swt_grid *grid, swt_in range,
                          const swt_query *query)
{
    request r;
    if (!begin(&r, grid, query))
        return r.status;
    if (!lists)
        return SWT_ERROR_NULL;
    require_array(&r, lists->starts);
    require_array(&r, lists->lengths);
    r.s.lists = lists;
    return run(&r, QUERY_lists, range);
}

/* Compares bits, which order as positive floats do, because the host's float mode is still set. */
static float widest_of(by_agent radius, const swt_grid *grid)
{
    uint32_t widest = 0, placed = grid->row_start[grid->row_count];
    for (size_t slot = 0; slot < placed && (slot == 0 || radius.step != 0); slot++) {
        uint32_t bits = bits_at(radius, grid->index[slot]);
        widest = bits > widest && bits <= EXPONENT_BITS ? bits : widest;
    }
    return float_of_bits(widest);
}

swt_status swt_grid_pairs(swt_pairs *pairs, const swt_grid *grid, swt_in radius,
                          const swt_query *query)
{
    request r;
    if (!begin(&r, grid, query))
        return r.status;
    require(&r, pairs != NULL, SWT_ERROR_NULL);
    require(&r, !r.s.has_cone, SWT_ERROR_OPTIONS);
    r.s.pairs = pairs;
    r.s.radius = take_input(&r, input_column(radius), grid);
    if (r.status == SWT_OK && !r.s.is_own)
        r.s.widest_radius = widest_of(r.s.radius, grid);
    return run(&r, QUERY_pairs, r.s.is_own ? radius : r.options.observer_radius);
}

swt_status swt_grid_flock(swt_vec_out separation, swt_vec_out alignment, swt_vec_out cohesion,
                          const swt_grid *grid, swt_vec_in velocity, swt_in range,
                          swt_in separation_range, const swt_query *query)
{
    request r;
    if (!begin(&r, grid, query))
        return r.status;
    take_vector(&r, r.s.velocity, velocity, grid);
    r.s.separation_range = take_input(&r, input_column(separation_range), r.s.observers);

    column outputs[3][3];
    r.s.has_z |= (output_columns(outputs[SEPARATION], separation) |
                  output_columns(outputs[ALIGNMENT], alignment) |
                  output_columns(outputs[COHESION], cohesion)) == 3;
    for (unsigned rule = 0; rule < 3; rule++)
        take_optional_outputs(&r, r.s.flock[rule], outputs[rule], r.s.has_z ? 3 : 2);
    return run(&r, QUERY_flock, range);
}
