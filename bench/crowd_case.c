#include "bench/crowd_case.h"

#include "tests/support/random.h"

static const swt_grid *build_some(const crowd *c, void *memory, size_t first, size_t count)
{
    const swt_grid *grid;
    const swt_grid_options options = {.size = sizeof options, .jobs = c->jobs};
    must(swt_grid_build_with(&grid, memory, swt_grid_bytes(count),
                             swt_slice_vec(crowd_vectors(c->position), first), c->cell_size,
                             &options, count));
    return grid;
}

/* Builds the grid, and notes how many answers there will be. */
static const swt_grid *build(crowd *c, size_t indices_each, size_t values_each)
{
    c->index_count = indices_each * c->count;
    c->value_count = values_each * c->count;
    return build_some(c, c->grid_memory, 0, c->count);
}

static swt_query query_of(const crowd *c)
{
    return (swt_query){.size = sizeof(swt_query), .jobs = c->jobs};
}

static void only_build(void *state)
{
    crowd *c = state;
    c->indices[0] = swt_grid_order(build(c, 0, 0))[c->count / 2];
    c->index_count = 1;
}

static void nearest_visible(void *state)
{
    crowd *c = state;
    swt_query cone = query_of(c);
    cone.facing = crowd_vectors(c->facing);
    cone.half_angle = swt_all(CROWD_HALF_ANGLE);
    must(swt_grid_nearest(c->indices, swt_into(c->values), build(c, 1, 1), swt_all(c->range),
                          &cone));
}

static void nearest_in_field_of_view(void *state)
{
    crowd *c = state;
    swt_query view = query_of(c);
    view.facing = crowd_vectors(c->facing);
    view.half_angle = swt_all(CROWD_HALF_ANGLE);
    view.up = swt_point3(0, 1, 0);
    view.half_angle_up = swt_all(CROWD_HALF_ANGLE / 3);
    must(swt_grid_nearest(c->indices, swt_into(c->values), build(c, 1, 1), swt_all(c->range),
                          &view));
}

static void k_nearest(void *state)
{
    crowd *c = state;
    swt_query query = query_of(c);
    if (c->team) {
        query.teams = swt_each_bits(c->team);
        query.wanted = swt_each_bits(c->enemy);
    }
    must(swt_grid_k_nearest(c->indices, c->values, build(c, CROWD_K, CROWD_K), swt_all(c->range),
                            CROWD_K, &query));
}

static void k_nearest_with_grid_each(void *state)
{
    crowd *c = state;
    const size_t half = c->count / 2;
    const swt_grid *grids[2] = {
        build_some(c, c->grid_memory, 0, half),
        build_some(c, (char *)c->grid_memory + swt_grid_bytes(half), half, c->count - half)};
    for (size_t team = 0; team < 2; team++) {
        swt_query query = query_of(c);
        query.observers = grids[team];
        size_t first = team * half * CROWD_K;
        must(swt_grid_k_nearest(c->indices + first, c->values + first, grids[1 - team],
                                swt_all(c->range), CROWD_K, &query));
    }
    c->index_count = c->value_count = c->count * CROWD_K;
}

static void count(void *state)
{
    crowd *c = state;
    const swt_query query = query_of(c);
    must(swt_grid_counts(c->indices, build(c, 1, 0), swt_all(c->range), &query));
}

static void lists(void *state)
{
    crowd *c = state;
    const swt_query query = query_of(c);
    swt_lists found = {c->starts, c->lengths, c->indices, c->count * MOST_INDICES_EACH, 0};
    must(swt_grid_lists(&found, build(c, 0, 0), swt_all(c->range), &query));
    c->index_count = found.count < found.capacity ? found.count : found.capacity;
}

static void pairs(void *state)
{
    crowd *c = state;
    const swt_query query = query_of(c);
    swt_pairs found = {(swt_pair *)c->indices, c->count * MOST_INDICES_EACH / 2, 0};
    must(swt_grid_pairs(&found, build(c, 0, 0),
                        c->radius ? swt_each(c->radius) : swt_all(c->range / 2), &query));
    c->index_count = 2 * (found.count < found.capacity ? found.count : found.capacity);
}

static void flocking(void *state)
{
    crowd *c = state;
    const swt_query query = query_of(c);
    const size_t axes = c->position[2] ? 3 : 2;
    const uint32_t stride = (uint32_t)(3 * axes * sizeof(float));
    swt_vec_out rules[3];
    for (size_t rule = 0; rule < 3; rule++)
        rules[rule] = axes == 3 ? swt_into_strided_xyz(c->values + rule * axes, stride)
                                : swt_into_strided_xy(c->values + rule * axes, stride);
    must(swt_grid_flock(rules[0], rules[1], rules[2], build(c, 0, 3 * axes),
                        crowd_vectors(c->facing), swt_all(c->range), swt_all(CROWD_PERSONAL_SPACE),
                        &query));
}

static uint64_t hash(const void *state)
{
    const crowd *c = state;
    uint64_t sum = hash_floats(0, c->values, c->value_count);
    for (size_t i = 0; i < c->index_count; i++)
        sum = hash_word(sum, c->indices[i]);
    return sum;
}

const scene grid_build_case = {create_crowd, only_build, hash, NULL};
const scene nearest_visible_case = {create_crowd, nearest_visible, hash, NULL};
const scene field_of_view_case = {create_crowd, nearest_in_field_of_view, hash, NULL};
const scene k_nearest_case = {create_crowd, k_nearest, hash, NULL};
const scene grid_each_case = {create_crowd, k_nearest_with_grid_each, hash, NULL};
const scene count_case = {create_crowd, count, hash, NULL};
const scene lists_case = {create_crowd, lists, hash, NULL};
const scene pairs_case = {create_crowd, pairs, hash, NULL};
const scene flocking_case = {create_crowd, flocking, hash, NULL};
