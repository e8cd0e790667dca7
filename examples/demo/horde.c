/* Hunters chase the player and keep apart. One that arrives starts again from the left edge. */
#include "game.h"

#define RADIUS 1.5f
#define PERSONAL_SPACE 8.0f
#define PUSH 90.0f
#define AGILITY 4.0f

const char *const pursuit_names[PURSUITS] = {"direct", "whiskers", "flow field"};

static float random_between(horde *h, float low, float high)
{
    h->random = h->random * 1664525u + 1013904223u;
    return low + (high - low) * (float)(h->random >> 8) / (1 << 24);
}

/* Puts hunter i on an open tile, at most `depth` from the left edge. */
static void spawn(horde *h, const level *l, size_t i, float depth)
{
    do {
        h->x[i] = random_between(h, RADIUS, depth);
        h->y[i] = random_between(h, RADIUS, FIELD_HEIGHT - RADIUS);
    } while (l->tiles[(int)h->y[i] / TILE * COLUMNS + (int)h->x[i] / TILE]);
    h->speed[i] = random_between(h, 60, 100);
    h->velocity_x[i] = h->speed[i];
    h->velocity_y[i] = 0;
}

void horde_start(horde *h, const level *l)
{
    h->arrived = 0;
    h->random = 1;
    for (size_t i = 0; i < HUNTERS; i++)
        spawn(h, l, i, 560);
}

/* Gives each hunter the unit direction in which it wants to go. */
static void pursue(swt_vec_out wish, const horde *h, const level *l, vec2 target)
{
    swt_vec_in position = swt_xy(h->x, h->y);
    if (h->pursuit == FLOW_FIELD) {
        static char memory[ROUTE_BYTES];
        const swt_route route = {.size = sizeof route,
                                 .map = &l->map,
                                 .layers = 1,
                                 .goals = at(target),
                                 .goal_count = 1,
                                 .radius = RADIUS};
        const swt_flow *flow;
        must(swt_route_build(&flow, memory, sizeof memory, &route));
        must(swt_flow_sample(wish, (swt_out){0}, flow, position, HUNTERS));
        return;
    }
    must(swt_seek(wish, position, at(target), swt_all(1), HUNTERS));
    if (h->pursuit == WHISKERS)
        must(swt_whiskers(wish, l->walls, position, swt_read_vec(wish), swt_all(30), swt_all(0.5f),
                          swt_all(1.5f), swt_all(45), swt_all_bits(SWT_ANY_LAYER), HUNTERS));
}

static void keep_apart(swt_vec_out push, const horde *h)
{
    static char memory[32 * HUNTERS + 2048]; /* at least swt_grid_bytes */
    const swt_grid *grid;
    const swt_vec_out unwanted = {0};
    must(swt_grid_build(&grid, memory, sizeof memory, swt_xy(h->x, h->y), PERSONAL_SPACE, HUNTERS));
    must(swt_grid_flock(push, unwanted, unwanted, grid, swt_point(0, 0), swt_all(PERSONAL_SPACE),
                        swt_all(PERSONAL_SPACE), NULL));
}

static void respawn_arrivals(horde *h, const level *l, vec2 target)
{
    static uint32_t indices[HUNTERS];
    swt_hits arrivals = swt_index_hits(indices, HUNTERS);
    must(
        swt_within_range(&arrivals, swt_xy(h->x, h->y), at(target), swt_all(CATCH_RANGE), HUNTERS));
    for (size_t i = 0; i < arrivals.count; i++)
        spawn(h, l, indices[i], TILE);
    h->arrived += arrivals.count;
}

void horde_tick(horde *h, const level *l, vec2 target)
{
    static float wish_x[HUNTERS], wish_y[HUNTERS], push_x[HUNTERS], push_y[HUNTERS];
    swt_vec_out wish = swt_into_xy(wish_x, wish_y), push = swt_into_xy(push_x, push_y);
    swt_vec_out velocity = swt_into_xy(h->velocity_x, h->velocity_y);

    pursue(wish, h, l, target);
    keep_apart(push, h);
    must(swt_add_scaled(wish, swt_point(0, 0), swt_read_vec(wish), swt_each(h->speed), HUNTERS));
    must(swt_add_scaled(wish, swt_read_vec(wish), swt_read_vec(push), swt_all(PUSH), HUNTERS));
    must(swt_smooth_vec(velocity, swt_read_vec(wish), swt_all(AGILITY), swt_all(DT), HUNTERS));
    must(swt_move_and_slide(swt_into_xy(h->x, h->y), velocity, l->walls, swt_all(RADIUS),
                            swt_all_bits(SWT_ANY_LAYER), swt_all(DT), HUNTERS));
    respawn_arrivals(h, l, target);
}
