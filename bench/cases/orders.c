/* Units under orders in a walled town. The `_and_bare` cases follow each step with the bare
 * crowd's from the same state, and report the ratio.
 *
 * Play goes in rounds. In a round's first step the units are back where they began and all get
 * their orders at once, to new goals, so that nothing planned before is of use. */
#include <math.h>
#include <time.h>

#include "bench/cases/case.h"
#include "nav/unit.h"
#include "tests/support/random.h"

enum { SIDE = 512, WARD = 64, GATE = 6, HOUSES = 900, ORDERS = 50, ROUND = 300 };

#define RADIUS 0.35f
#define SPEED 4.0f
#define HORIZON 1.0f
#define STEP_SECONDS (1.0f / 30)

typedef struct setup {
    bool is_scattered;  /* an order's units are all over the map, and not side by side */
    bool has_own_goals; /* in place of 50 orders, one with a goal for each */
    bool races_bare_crowd;
} setup;

/* A frame is these columns, end to end. The first five are all that a step changes. */
enum { X, Y, VELOCITY_X, VELOCITY_Y, REST, WISH_X, WISH_Y, COLUMNS };

typedef struct town {
    setup with;
    size_t count, ticks;
    rng random;
    swt_tile_map map;
    float *first_frame, *frame, *goal_x, *goal_y;
    uint32_t *everyone;
    swt_nav *nav;
    swt_crowd crowd;

    double spent, worst; /* nanoseconds */
    size_t worst_tick;

    swt_crowd bare;
    float *bare_frame;
    void *scratch;
    double bare_spent;
} town;

static float *column(const town *t, float *frame, size_t which)
{
    return frame + which * t->count;
}

/* Wards with two gates in each wall, and houses that stand clear of the walls. */
static swt_tile_map lay_out(pool *memory, rng *r)
{
    uint8_t *tiles = POOL_ARRAY(memory, uint8_t, (size_t)SIDE * SIDE);
    for (size_t across = WARD; across < SIDE; across += WARD)
        for (size_t along = 0; along < SIDE; along++)
            if ((along + WARD / 4) % (WARD / 2) >= GATE)
                tiles[across * SIDE + along] = tiles[along * SIDE + across] = 1;
    for (size_t house = 0; house < HOUSES; house++) {
        size_t low[2], high[2];
        for (size_t axis = 0; axis < 2; axis++) {
            low[axis] = (size_t)random_below(r, SIDE / WARD) * WARD + 4;
            low[axis] += random_below(r, WARD - 16);
            high[axis] = low[axis] + 3 + random_below(r, 6);
        }
        for (size_t y = low[1]; y < high[1]; y++)
            memset(tiles + y * SIDE + low[0], 1, high[0] - low[0]);
    }
    return (swt_tile_map){sizeof(swt_tile_map), tiles, .width = SIDE, .height = SIDE};
}

static uint32_t any_open_tile(town *t)
{
    for (;;) {
        const uint32_t tile = random_below(&t->random, (size_t)SIDE * SIDE);
        if (!t->map.tiles[tile])
            return tile;
    }
}

static void put_on_tile(float *x, float *y, uint32_t tile)
{
    const uint32_t row = tile / SIDE;
    *x = (float)(tile % SIDE) + 0.5f;
    *y = (float)row + 0.5f;
}

static size_t first_of_order(const town *t, size_t order)
{
    return t->count * order / ORDERS;
}

/* A group takes the open tiles of a block 16 wide, row by row. */
static void deploy(town *t)
{
    enum { FILES = 16 };
    for (size_t order = 0; order < ORDERS; order++) {
        const uint32_t corner = any_open_tile(t);
        uint32_t tried = 0, tile;
        for (size_t i = first_of_order(t, order); i < first_of_order(t, order + 1); i++) {
            do {
                tile = (corner + tried / FILES * SIDE + tried % FILES) % (SIDE * SIDE);
                tried++;
            } while (t->map.tiles[tile]);
            put_on_tile(column(t, t->first_frame, X) + i, column(t, t->first_frame, Y) + i,
                        t->with.is_scattered ? any_open_tile(t) : tile);
        }
    }
}

static void set_up_bare_crowd(town *t, pool *memory)
{
    float *frame = t->bare_frame = POOL_ARRAY(memory, float, t->count *COLUMNS);
    t->bare = t->crowd;
    t->bare.agents = NULL;
    t->bare.position = swt_into_xy(column(t, frame, X), column(t, frame, Y));
    t->bare.velocity = swt_into_xy(column(t, frame, VELOCITY_X), column(t, frame, VELOCITY_Y));
    t->bare.rest = swt_into(column(t, frame, REST));
    t->bare.wish = swt_xy(column(t, frame, WISH_X), column(t, frame, WISH_Y));
    t->bare.goal = swt_xy(t->goal_x, t->goal_y);

    const swt_shapes shapes = {.size = sizeof shapes, .map = &t->map};
    const size_t bytes = swt_walls_bytes(&shapes);
    must(swt_walls_build(&t->bare.walls, POOL_ARRAY(memory, char, bytes), bytes, &shapes));
    t->scratch = POOL_ARRAY(memory, char, swt_crowd_bytes(&t->bare, t->count));
}

static void *create(pool *memory, const scene_options *options)
{
    const size_t n = options->count;
    town *t = POOL_ARRAY(memory, town, 1);
    *t = (town){SETUP_OF(options), n, .random = {1}};
    t->map = lay_out(memory, &t->random);
    t->first_frame = POOL_ARRAY(memory, float, n *COLUMNS);
    t->frame = POOL_ARRAY(memory, float, n *COLUMNS);
    t->goal_x = POOL_ARRAY(memory, float, n);
    t->goal_y = POOL_ARRAY(memory, float, n);
    t->everyone = POOL_ARRAY(memory, uint32_t, n);
    for (uint32_t i = 0; i < n; i++)
        t->everyone[i] = i;
    deploy(t);

    t->crowd = (swt_crowd){
        .size = sizeof t->crowd,
        .position = swt_into_xy(column(t, t->frame, X), column(t, t->frame, Y)),
        .velocity = swt_into_xy(column(t, t->frame, VELOCITY_X), column(t, t->frame, VELOCITY_Y)),
        .rest = swt_into(column(t, t->frame, REST)),
        .radius = swt_all(RADIUS),
        .max_speed = swt_all(SPEED),
        .horizon = swt_all(HORIZON),
        .agents = POOL_ARRAY(memory, swt_agent, n)};
    const swt_level level = {.size = sizeof level, .map = &t->map, .most_agents = n};
    const size_t bytes = swt_nav_bytes(&level);
    must(swt_nav_build(&t->nav, POOL_ARRAY(memory, char, bytes), bytes, &level));
    if (t->with.races_bare_crowd)
        set_up_bare_crowd(t, memory);
    return t;
}

static void begin_round(town *t)
{
    memcpy(t->frame, t->first_frame, t->count * COLUMNS * sizeof(float));
    for (size_t order = 0; order < ORDERS; order++) {
        const uint32_t shared = any_open_tile(t);
        for (size_t i = first_of_order(t, order); i < first_of_order(t, order + 1); i++)
            put_on_tile(t->goal_x + i, t->goal_y + i,
                        t->with.has_own_goals ? any_open_tile(t) : shared);
    }
}

static void give_orders(const town *t)
{
    swt_order move = {.size = sizeof move, .goal = swt_xy(t->goal_x, t->goal_y)};
    if (t->with.has_own_goals) {
        must(swt_nav_order(t->nav, &t->crowd, &move, NULL, t->count));
        return;
    }
    for (size_t order = 0; order < ORDERS; order++) {
        const size_t first = first_of_order(t, order), n = first_of_order(t, order + 1) - first;
        move.goal = swt_point(t->goal_x[first], t->goal_y[first]);
        must(swt_nav_order(t->nav, &t->crowd, &move, t->everyone + first, n));
    }
}

static double cpu_nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* With the wishes that the nav has just given its own crowd. The aims that those lead to are the
   nav's own business, which only this case looks into. */
static void step_bare_crowd(town *t)
{
    float *frame = t->bare_frame;
    for (size_t i = 0; i < t->count; i++) {
        unit u;
        read_unit(&u, &t->crowd.agents[i]);
        const xy way = xy_minus(u.aim, (xy){column(t, frame, X)[i], column(t, frame, Y)[i]});
        const xy wish = xy_scaled(way, lesser(SPEED / xy_length(way), 1 / STEP_SECONDS));
        column(t, frame, WISH_X)[i] = wish.x;
        column(t, frame, WISH_Y)[i] = wish.y;
    }
    const size_t bytes = swt_crowd_bytes(&t->bare, t->count);
    const double start = cpu_nanoseconds();
    must(swt_crowd_step(&t->bare, t->scratch, bytes, STEP_SECONDS, t->count));
    t->bare_spent += cpu_nanoseconds() - start;
}

static void tick(void *state)
{
    town *t = state;
    const bool is_first = t->ticks % ROUND == 0;
    if (is_first)
        begin_round(t);
    if (t->bare_frame)
        memcpy(t->bare_frame, t->frame, t->count * COLUMNS * sizeof(float));
    const double start = cpu_nanoseconds();
    if (is_first)
        give_orders(t);
    must(swt_nav_step(t->nav, &t->crowd, STEP_SECONDS, t->count));
    const double took = cpu_nanoseconds() - start;
    t->spent += took;
    if (took > t->worst) {
        t->worst = took;
        t->worst_tick = t->ticks;
    }
    t->ticks++;
    if (t->bare_frame)
        step_bare_crowd(t);
}

static uint64_t hash(const void *state)
{
    const town *t = state;
    return hash_floats(0, t->frame, t->count * COLUMNS);
}

/* `pace` is the mean speed over the top speed, which shows if units stand and wait for routes. */
static void report(const void *state, FILE *to)
{
    const town *t = state;
    if (!t->ticks)
        return;
    const float *x = column(t, t->frame, VELOCITY_X), *y = column(t, t->frame, VELOCITY_Y);
    const double mean = t->spent / (double)t->ticks;
    double speeds = 0;
    for (size_t i = 0; i < t->count; i++)
        speeds += hypotf(x[i], y[i]);
    fprintf(to, "pace=%.2f mean_us=%.0f worst_us=%.0f worst_tick=%zu worst_over_mean=%.2f ",
            speeds / (double)t->count / SPEED, mean / 1e3, t->worst / 1e3, t->worst_tick,
            t->worst / mean);
    if (t->bare_frame)
        fprintf(to, "over_bare=%.2f ", t->spent / t->bare_spent);
}

static const scene ordered = {create, tick, hash, report, .takes_threads = false};

#define AND_BARE .races_bare_crowd = true

const bench_case order_cases[] = {
    {"orders_groups", &ordered, .counts = {10000}},
    {"orders_groups_and_bare", &ordered, WITH(AND_BARE), .counts = {10000}},
    {"orders_scattered", &ordered, WITH(.is_scattered = true), .counts = {10000}},
    {"orders_scattered_and_bare", &ordered, WITH(.is_scattered = true, AND_BARE),
     .counts = {10000}},
    {"orders_own_goals", &ordered, WITH(.is_scattered = true, .has_own_goals = true),
     .counts = {2000}},
    {"orders_own_goals_and_bare", &ordered,
     WITH(.is_scattered = true, .has_own_goals = true, AND_BARE), .counts = {2000}},
    {0},
};
