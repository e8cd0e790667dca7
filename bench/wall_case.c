/* Agents scattered among walls that stand about 10 apart: 400 of them, or for a case that ends in
   _many_walls, 40,000 in a world a hundred times the size. */
#include "bench/cases.h"
#include "tests/support/samples.h"

#define RADIUS 0.5f
#define FEELER_LENGTH 4.0f
#define SPEED 20.0f

typedef struct walkers {
    size_t count;
    const swt_walls *walls;
    float *x, *y, *wish_x, *wish_y, *ahead_x, *ahead_y, *out_x, *out_y, *distance;
    float pace; /* reverses each tick, so that they do not all end up resting in corners */
    size_t hits;
} walkers;

static void *create(pool *memory, const scene_options *options)
{
    size_t n = options->count;
    float half_side = strstr(options->name, "_many_walls") ? 1000 : 100;
    rng r = {1};
    walkers *w = POOL_ARRAY(memory, walkers, 1);
    *w = (walkers){.count = n, .walls = scattered_walls(memory, &r, half_side), .pace = SPEED};
    float **columns[] = {&w->x,       &w->y,     &w->wish_x, &w->wish_y,  &w->ahead_x,
                         &w->ahead_y, &w->out_x, &w->out_y,  &w->distance};
    for (size_t c = 0; c < sizeof columns / sizeof *columns; c++)
        *columns[c] = POOL_ARRAY(memory, float, n);

    fill_between(&r, w->x, n, 1 - half_side, half_side - 1);
    fill_between(&r, w->y, n, 1 - half_side, half_side - 1);
    fill_between(&r, w->wish_x, n, -SWT_PI, SWT_PI);
    must(swt_direction(swt_into_xy(w->wish_x, w->wish_y), swt_each(w->wish_x), n));
    /* A step at rest pushes out those that were dropped in a wall. */
    must(swt_move_and_slide(swt_into_xy(w->x, w->y), swt_into_xy(w->out_x, w->out_y), w->walls,
                            swt_all(RADIUS), swt_all_bits(SWT_ANY_LAYER), swt_all(1), n));
    must(swt_add_scaled(swt_into_xy(w->ahead_x, w->ahead_y), swt_xy(w->x, w->y),
                        swt_xy(w->wish_x, w->wish_y), swt_all(20), n));
    return w;
}

static void cast_ray(void *state)
{
    walkers *w = state;
    swt_hits hits = {0};
    must(swt_cast_ray(&hits, swt_into(w->distance), swt_into_xy(w->out_x, w->out_y), w->walls,
                      swt_xy(w->x, w->y), swt_xy(w->ahead_x, w->ahead_y),
                      swt_all_bits(SWT_ANY_LAYER), w->count));
    w->hits = hits.count;
}

static void whiskers(void *state)
{
    walkers *w = state;
    must(swt_whiskers(swt_into_xy(w->out_x, w->out_y), w->walls, swt_xy(w->x, w->y),
                      swt_xy(w->wish_x, w->wish_y), swt_all(FEELER_LENGTH), swt_all(0.61f),
                      swt_all(1.6f), swt_all(FEELER_LENGTH), swt_all_bits(SWT_ANY_LAYER),
                      w->count));
}

static void move_and_slide(void *state)
{
    walkers *w = state;
    swt_vec_out velocity = swt_into_xy(w->out_x, w->out_y);
    w->pace = -w->pace;
    must(swt_add_scaled(velocity, swt_point(0, 0), swt_xy(w->wish_x, w->wish_y), swt_all(w->pace),
                        w->count));
    must(swt_move_and_slide(swt_into_xy(w->x, w->y), velocity, w->walls, swt_all(RADIUS),
                            swt_all_bits(SWT_ANY_LAYER), swt_all(TICK_SECONDS), w->count));
}

static uint64_t hash(const void *state)
{
    const walkers *w = state;
    const float *columns[] = {w->x, w->y, w->out_x, w->out_y, w->distance};
    uint64_t sum = w->hits;
    for (size_t c = 0; c < sizeof columns / sizeof *columns; c++)
        sum = hash_floats(sum, columns[c], w->count);
    return sum;
}

const scene cast_ray_case = {create, cast_ray, hash, NULL};
const scene whiskers_case = {create, whiskers, hash, NULL};
const scene move_and_slide_case = {create, move_and_slide, hash, NULL};
