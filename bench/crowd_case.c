#include "bench/crowd_case.h"

#include <math.h>

#include "tests/support/random.h"

enum { K = 8, MOST_INDICES_EACH = 40, MOST_VALUES_EACH = K };

static swt_vec_in vectors(float *const axis[3])
{
    return axis[2] ? swt_xyz(axis[0], axis[1], axis[2]) : swt_xy(axis[0], axis[1]);
}

static float side_of_world(const char *name, size_t count)
{
    double in_range = strstr(name, "_sparse") ? 3 : strstr(name, "_dense") ? 300 : 30;
    double neighbourhoods = (double)count / in_range / (strstr(name, "_armies") ? 2 : 1);
    if (strstr(name, "_stacked"))
        return 0;
    double ranges =
        strstr(name, "_3d") ? cbrt(neighbourhoods * 4 / 3 * SWT_PI) : sqrt(neighbourhoods * SWT_PI);
    return (float)ceil(ranges * CROWD_RANGE);
}

static void *create(pool *memory, const scene_options *options)
{
    size_t n = options->count;
    crowd *c = POOL_ARRAY(memory, crowd, 1);
    c->count = n;
    c->grid_memory = POOL_ARRAY(memory, char, swt_grid_bytes(n));
    c->indices = POOL_ARRAY(memory, uint32_t, n * MOST_INDICES_EACH);
    c->starts = POOL_ARRAY(memory, uint32_t, n);
    c->lengths = POOL_ARRAY(memory, uint32_t, n);
    c->values = POOL_ARRAY(memory, float, n *MOST_VALUES_EACH);

    rng r = {1};
    float side = side_of_world(options->name, n);
    for (unsigned a = 0; a < (strstr(options->name, "_3d") ? 3u : 2u); a++) {
        fill_between(&r, c->position[a] = POOL_ARRAY(memory, float, n), n, -side / 2, side / 2);
        fill_between(&r, c->facing[a] = POOL_ARRAY(memory, float, n), n, -1, 1);
        for (size_t i = 0; i < n && strstr(options->name, "_armies"); i += 2)
            c->position[a][i] += 1e6f * CROWD_RANGE;
        if (strstr(options->name, "_outlier"))
            c->position[a][0] = 1e9f;
    }
    float **f = c->facing;
    must(swt_normalize(f[2] ? swt_into_xyz(f[0], f[1], f[2]) : swt_into_xy(f[0], f[1]), vectors(f),
                       n));
    return c;
}

/* Builds the grid, and notes how many answers there will be. */
static const swt_grid *build(crowd *c, size_t indices_each, size_t values_each)
{
    const swt_grid *grid;
    must(swt_grid_build(&grid, c->grid_memory, swt_grid_bytes(c->count), vectors(c->position),
                        CROWD_RANGE, c->count));
    c->index_count = indices_each * c->count;
    c->value_count = values_each * c->count;
    return grid;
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
    swt_query cone = {
        .size = sizeof cone, .facing = vectors(c->facing), .half_angle = swt_all(CROWD_HALF_ANGLE)};
    must(swt_grid_nearest(c->indices, swt_into(c->values), build(c, 1, 1), swt_all(CROWD_RANGE),
                          &cone));
}

static void k_nearest(void *state)
{
    crowd *c = state;
    must(swt_grid_k_nearest(c->indices, c->values, build(c, K, K), swt_all(CROWD_RANGE), K, NULL));
}

static void count(void *state)
{
    crowd *c = state;
    must(swt_grid_counts(c->indices, build(c, 1, 0), swt_all(CROWD_RANGE), NULL));
}

static void lists(void *state)
{
    crowd *c = state;
    swt_lists found = {c->starts, c->lengths, c->indices, c->count * MOST_INDICES_EACH, 0};
    must(swt_grid_lists(&found, build(c, 0, 0), swt_all(CROWD_RANGE), NULL));
    c->index_count = found.count < found.capacity ? found.count : found.capacity;
}

static void pairs(void *state)
{
    crowd *c = state;
    swt_pairs found = {(swt_pair *)c->indices, c->count * MOST_INDICES_EACH / 2, 0};
    must(swt_grid_pairs(&found, build(c, 0, 0), swt_all(CROWD_RANGE / 2), NULL));
    c->index_count = 2 * (found.count < found.capacity ? found.count : found.capacity);
}

static void flocking(void *state)
{
    crowd *c = state;
    const uint32_t stride = 6 * sizeof(float);
    must(swt_grid_flock(swt_into_strided_xy(c->values, stride),
                        swt_into_strided_xy(c->values + 2, stride),
                        swt_into_strided_xy(c->values + 4, stride), build(c, 0, 6),
                        vectors(c->facing), swt_all(CROWD_RANGE), swt_all(CROWD_RANGE / 3), NULL));
}

static uint64_t hash(const void *state)
{
    const crowd *c = state;
    uint64_t sum = hash_floats(0, c->values, c->value_count);
    for (size_t i = 0; i < c->index_count; i++)
        sum = hash_word(sum, c->indices[i]);
    return sum;
}

const scene grid_build_case = {create, only_build, hash, NULL};
const scene nearest_visible_case = {create, nearest_visible, hash, NULL};
const scene k_nearest_case = {create, k_nearest, hash, NULL};
const scene count_case = {create, count, hash, NULL};
const scene lists_case = {create, lists, hash, NULL};
const scene pairs_case = {create, pairs, hash, NULL};
const scene flocking_case = {create, flocking, hash, NULL};
