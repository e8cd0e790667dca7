/* The crowd of crowd_case.h, among walls that stand about 10 apart. Every tick builds the grid and
   asks whom each agent sees. With _cone in the case's name, agents see only ahead. */
#include "bench/crowd_case.h"
#include "tests/support/samples.h"

/* The agents whose rays go in one call, so that the rays stay in the cache. */
enum { BATCH = 256, BATCH_RAYS = BATCH * CROWD_K };

typedef struct watchers {
    crowd *crowd;
    swt_query query;
    const swt_walls *walls;
    uint32_t *answers;
} watchers;

static void *create(pool *memory, const scene_options *options)
{
    watchers *w = POOL_ARRAY(memory, watchers, 1);
    crowd *c = w->crowd = create_crowd(memory, options);
    w->walls = scattered_walls(memory, &(rng){2}, c->side / 2 + 1);
    /* A step at rest pushes out those that were dropped in a wall. */
    must(swt_move_and_slide(swt_into_xy(c->position[0], c->position[1]),
                            swt_into_packed_xy(c->values), w->walls, swt_all(0.5f),
                            swt_all_bits(SWT_ANY_LAYER), swt_all(1), c->count));
    w->answers = POOL_ARRAY(memory, uint32_t, c->count);
    w->query = (swt_query){.size = sizeof w->query, .jobs = c->jobs};
    if (strstr(options->name, "_cone")) {
        w->query.facing = crowd_vectors(c->facing);
        w->query.half_angle = swt_all(CROWD_HALF_ANGLE);
    }
    return w;
}

static const swt_grid *build(const crowd *c)
{
    const swt_grid *grid;
    const swt_grid_options options = {.size = sizeof options, .jobs = c->jobs};
    must(swt_grid_build_with(&grid, c->grid_memory, swt_grid_bytes(c->count),
                             crowd_vectors(c->position), c->cell_size, &options, c->count));
    return grid;
}

static void nearest(void *state)
{
    watchers *w = state;
    w->query.walls = w->walls;
    must(swt_grid_nearest(w->answers, (swt_out){0}, build(w->crowd), swt_all(w->crowd->range),
                          &w->query));
}

static void counts(void *state)
{
    watchers *w = state;
    w->query.walls = w->walls;
    must(swt_grid_counts(w->answers, build(w->crowd), swt_all(w->crowd->range), &w->query));
}

static void keep_first_in_sight(watchers *w, size_t first, size_t count)
{
    const crowd *c = w->crowd;
    const uint32_t *candidates = c->indices + first * CROWD_K;
    float eye[2][BATCH_RAYS], target[2][BATCH_RAYS];
    size_t rays = 0;
    uint32_t ray_of[BATCH_RAYS];
    for (uint32_t i = 0; i < count * CROWD_K; i++) {
        if (candidates[i] == SWT_NONE)
            continue;
        for (unsigned a = 0; a < 2; a++) {
            eye[a][rays] = c->position[a][first + i / CROWD_K];
            target[a][rays] = c->position[a][candidates[i]];
        }
        ray_of[rays++] = i;
    }
    uint32_t passed[BATCH_RAYS];
    swt_hits clear = swt_index_hits(passed, BATCH_RAYS);
    must(swt_line_of_sight(&clear, w->walls, swt_xy(eye[0], eye[1]), swt_xy(target[0], target[1]),
                           swt_all_bits(SWT_ANY_LAYER), NULL, rays));
    for (size_t i = 0; i < count; i++)
        w->answers[first + i] = SWT_NONE;
    while (clear.count > 0) {
        const uint32_t i = ray_of[passed[--clear.count]];
        w->answers[first + i / CROWD_K] = candidates[i];
    }
}

/* The same job without walls in the query. It finds nothing if all the k nearest are hidden. */
static void by_k_nearest(void *state)
{
    watchers *w = state;
    const crowd *c = w->crowd;
    must(swt_grid_k_nearest(c->indices, NULL, build(c), swt_all(c->range), CROWD_K, &w->query));
    for (size_t first = 0; first < c->count; first += BATCH)
        keep_first_in_sight(w, first, c->count - first < BATCH ? c->count - first : BATCH);
}

static uint64_t hash(const void *state)
{
    const watchers *w = state;
    uint64_t sum = 0;
    for (size_t i = 0; i < w->crowd->count; i++)
        sum = hash_word(sum, w->answers[i]);
    return sum;
}

const scene in_sight_case = {create, nearest, hash, NULL};
const scene sight_by_k_nearest_case = {create, by_k_nearest, hash, NULL};
const scene counts_in_sight_case = {create, counts, hash, NULL};
