/* Two armies are ordered to each other's ground. Each soldier looks for the nearest enemy in its
   cone and is ordered to chase it, or to march on when it sees none. The goals move, so each army
   gets a new order once a second. Units are tiles. */
#include <inttypes.h>
#include <time.h>

#include "bench/scenes/map_file.h"
#include "bench/scenes/openmp_jobs.h"
#include "tests/support/random.h"

enum {
    JOB = 2048,        /* soldiers in a job */
    SORT_TICKS = 64,   /* how often the soldiers are put back in cell order */
    GOAL_TICKS = 30,   /* how often a goal moves, for each army in turn */
    FIGHT_TICK = 1800, /* by 30 seconds the armies are deep in each other, and a tick costs more */
    MELEE_BAND = 4,    /* in a melee the armies start in alternate bands, this many tiles wide */
};

#define RADIUS 0.3f
#define SPEED 2.0f
#define HORIZON 1.0f
#define SIGHT 4.0f
#define HALF_ANGLE (SWT_PI / 3)
#define TURN_RATE 6.0f

enum { X, Y, VELOCITY_X, VELOCITY_Y, FACING_X, FACING_Y, COLUMNS };
enum { SORT, SEE, ORDER, MOVE, TURN, STEPS };

typedef struct battle {
    size_t count;
    uint32_t width, height; /* of the map */
    float *column[COLUMNS], *spare_column;
    swt_agent *spare_agents;
    uint32_t *army, *enemy_army; /* 1 or 2 */
    uint32_t *foe, *chased;      /* the enemy that it sees, and the one that its order names */
    uint32_t *marchers[2], *chasers, *targets; /* of this tick's orders */
    uint32_t *new_index;                       /* of each soldier, in a sort */
    swt_nav *nav;
    swt_jobs jobs;
    swt_crowd crowd;
    void *grid_memory;
    uint64_t ticks, timed_ticks, orders;
    clock_t spent[STEPS];
} battle;

/* Blocks of houses, with two open tiles for each soldier. */
static swt_tile_map built_in_level(pool *memory, size_t count)
{
    uint32_t side = 16;
    while (side < 4096 && (uint64_t)side * side * 15 < (uint64_t)count * 32)
        side += 16;
    uint8_t *tiles = POOL_ARRAY(memory, uint8_t, (size_t)side * side);
    for (uint32_t i = 0; i < side * side; i++)
        tiles[i] = (i % side + i / side / 16 * 5) % 16 / 4 == 1 && i / side % 16 / 4 == 1;
    return (swt_tile_map){sizeof(swt_tile_map), tiles, .width = side, .height = side};
}

/* Spreads them evenly over the open tiles, from the left. Returns false if there are none. */
static bool deploy(pool *memory, battle *b, const swt_tile_map *map, bool is_melee)
{
    uint32_t *open = POOL_ARRAY(memory, uint32_t, (size_t)map->width * map->height);
    uint64_t open_count = 0;
    for (uint32_t x = 0; x < map->width; x++)
        for (uint32_t tile = x; tile < map->width * map->height; tile += map->width)
            if (!map->tiles[tile])
                open[open_count++] = tile;

    rng r = {1};
    for (size_t i = 0; i < b->count && open_count; i++) {
        const uint32_t tile = open[i * open_count / b->count];
        const uint32_t column = tile % map->width, row = tile / map->width;
        const bool is_second = is_melee ? column / MELEE_BAND % 2 : i >= b->count / 2;
        b->column[X][i] = (float)column + random_between(&r, 0.31f, 0.69f);
        b->column[Y][i] = (float)row + random_between(&r, 0.31f, 0.69f);
        b->column[FACING_X][i] = is_second ? -1.0f : 1.0f;
        b->army[i] = is_second ? 2 : 1;
        b->chased[i] = SWT_NONE;
    }
    return open_count > 0;
}

static void *create(pool *memory, const scene_options *options, bool is_melee)
{
    battle *b = POOL_ARRAY(memory, battle, 1);
    const size_t n = b->count = options->count;
    swt_tile_map map;
    if (!options->map)
        map = built_in_level(memory, n);
    else if (!load_map(memory, options->map, &map))
        return NULL;
    if (!open_jobs(&b->jobs, options))
        return NULL;
    b->width = map.width;
    b->height = map.height;

    for (size_t c = 0; c < COLUMNS; c++)
        b->column[c] = POOL_ARRAY(memory, float, n);
    uint32_t **lists[] = {&b->army,    &b->enemy_army,  &b->foe,
                          &b->chased,  &b->marchers[0], &b->marchers[1],
                          &b->chasers, &b->targets,     &b->new_index};
    for (size_t l = 0; l < sizeof lists / sizeof *lists; l++)
        *lists[l] = POOL_ARRAY(memory, uint32_t, n);
    b->spare_column = POOL_ARRAY(memory, float, n);
    b->spare_agents = POOL_ARRAY(memory, swt_agent, n);
    b->grid_memory = POOL_ARRAY(memory, char, swt_grid_bytes(n));
    if (!deploy(memory, b, &map, is_melee)) {
        fprintf(stderr, "%s: the map has no open tile\n", options->map);
        return NULL;
    }

    b->crowd = (swt_crowd){.size = sizeof b->crowd,
                           .position = swt_into_xy(b->column[X], b->column[Y]),
                           .velocity = swt_into_xy(b->column[VELOCITY_X], b->column[VELOCITY_Y]),
                           .radius = swt_all(RADIUS),
                           .max_speed = swt_all(SPEED),
                           .horizon = swt_all(HORIZON),
                           .jobs = &b->jobs,
                           .agents = POOL_ARRAY(memory, swt_agent, n)};
    const swt_level level = {.size = sizeof level, .map = &map, .most_agents = n, .most_sizes = 1};
    const size_t bytes = swt_nav_bytes(&level);
    must(swt_nav_build(&b->nav, POOL_ARRAY(memory, char, bytes), bytes, &level));
    return b;
}

static void *create_battle(pool *memory, const scene_options *options)
{
    return create(memory, options, false);
}

static void *create_melee(pool *memory, const scene_options *options)
{
    return create(memory, options, true);
}

static const swt_grid *build_grid(battle *b)
{
    const swt_grid_options options = {sizeof options, &b->jobs};
    const swt_grid *grid;
    must(swt_grid_build_with(&grid, b->grid_memory, swt_grid_bytes(b->count),
                             swt_read_vec(b->crowd.position), SIGHT, &options, b->count));
    return grid;
}

/* Neighbours then share cache lines. The nav needs no telling, but the scene's own note of whom
   each chases is an index. `foe` is spare until the next step. */
static void sort_now_and_then(battle *b)
{
    if (b->ticks % SORT_TICKS != 0)
        return;
    const size_t n = b->count;
    const uint32_t *order = swt_grid_order(build_grid(b));
    for (size_t c = 0; c < COLUMNS; c++) {
        must(swt_gather(swt_into(b->spare_column), swt_each(b->column[c]), n, order, n));
        memcpy(b->column[c], b->spare_column, n * sizeof(float));
    }
    swt_agent *unsorted = b->crowd.agents;
    b->crowd.agents = b->spare_agents;
    b->spare_agents = unsorted;
    for (size_t i = 0; i < n; i++) {
        b->crowd.agents[i] = unsorted[order[i]];
        b->enemy_army[i] = b->army[order[i]] ^ 3;
        b->foe[i] = b->chased[order[i]];
        b->new_index[order[i]] = (uint32_t)i;
    }
    for (size_t i = 0; i < n; i++) {
        b->army[i] = b->enemy_army[i] ^ 3;
        b->chased[i] = b->foe[i] == SWT_NONE ? SWT_NONE : b->new_index[b->foe[i]];
    }
}

static void see(battle *b)
{
    const swt_query query = {.size = sizeof query,
                             .facing = swt_xy(b->column[FACING_X], b->column[FACING_Y]),
                             .half_angle = swt_all(HALF_ANGLE),
                             .teams = swt_each_bits(b->army),
                             .wanted = swt_each_bits(b->enemy_army),
                             .jobs = &b->jobs};
    must(swt_grid_nearest(b->foe, (swt_out){0}, build_grid(b), swt_all(SIGHT), &query));
}

/* It is at the far side, and moves a tile each second, to and fro over 16. */
static swt_vec_in goal_of(const battle *b, unsigned side)
{
    const uint64_t moves = (b->ticks / GOAL_TICKS + side) / 2;
    const int leg = (int)((moves + 8) % 32), drift = (leg < 16 ? leg : 32 - leg) - 8;
    return swt_point((float)b->width * (side ? 0.1f : 0.9f), (float)b->height / 2 + (float)drift);
}

/* Only those get an order whose foe has changed, or who march to a goal that has just moved. */
static void command(battle *b)
{
    uint32_t redirected = 0; /* armies, as bits */
    if (b->ticks % GOAL_TICKS == 0)
        redirected = b->ticks == 0 ? 3 : 1u << b->ticks / GOAL_TICKS % 2;

    size_t marching[2] = {0, 0}, chasing = 0;
    for (uint32_t i = 0; i < b->count; i++) {
        const uint32_t foe = b->foe[i];
        if (foe == b->chased[i] && !(redirected & b->army[i] && foe == SWT_NONE))
            continue;
        b->chased[i] = foe;
        if (foe == SWT_NONE) {
            const uint32_t side = b->army[i] - 1;
            b->marchers[side][marching[side]++] = i;
        } else {
            b->targets[chasing] = foe;
            b->chasers[chasing++] = i;
        }
    }
    for (unsigned side = 0; side < 2; side++) {
        const swt_order march = {.size = sizeof march, .goal = goal_of(b, side)};
        must(swt_nav_order(b->nav, &b->crowd, &march, b->marchers[side], marching[side]));
    }
    const swt_order chase = {
        .size = sizeof chase, .kind = SWT_CHASE, .target = swt_each_bits(b->targets)};
    must(swt_nav_order(b->nav, &b->crowd, &chase, b->chasers, chasing));
    b->orders += marching[0] + marching[1] + chasing;
}

static void move(battle *b)
{
    must(swt_nav_step(b->nav, &b->crowd, TICK_SECONDS, b->count));
}

/* Each turns toward its foe, or else the way that it goes. */
static void turn_part(void *state, uint32_t part)
{
    const battle *b = state;
    const size_t first = (size_t)part * JOB, n = b->count - first < JOB ? b->count - first : JOB;
    const swt_vec_in everyone = swt_read_vec(b->crowd.position);
    const swt_vec_in position = swt_slice_vec(everyone, first);
    const swt_vec_in velocity = swt_slice_vec(swt_read_vec(b->crowd.velocity), first);
    const swt_vec_out facing =
        swt_into_xy(b->column[FACING_X] + first, b->column[FACING_Y] + first);
    float aim_x[JOB], aim_y[JOB];
    const swt_vec_out aim = swt_into_xy(aim_x, aim_y);

    must(swt_add_scaled(aim, position, velocity, swt_all(1), n));
    must(swt_gather_vec(aim, everyone, b->count, b->foe + first, n));
    must(swt_seek(aim, position, swt_read_vec(aim), swt_all(1), n));
    must(swt_turn_toward(facing, swt_read_vec(aim), swt_point(0, 0),
                         swt_all(TURN_RATE * TICK_SECONDS), n));
}

static void turn(battle *b)
{
    b->jobs.run(b->jobs.context, turn_part, b, (uint32_t)((b->count + JOB - 1) / JOB));
}

/* WebAssembly has none. */
static clock_t read_cpu_clock(void)
{
#ifdef __wasm__
    return 0;
#else
    return clock();
#endif
}

static void tick(void *state)
{
    static void (*const steps[STEPS])(battle *) = {sort_now_and_then, see, command, move, turn};
    battle *b = state;
    if (b->ticks == FIGHT_TICK) {
        memset(b->spent, 0, sizeof b->spent);
        b->timed_ticks = b->orders = 0;
    }
    for (size_t step = 0; step < STEPS; step++) {
        const clock_t start = read_cpu_clock();
        steps[step](b);
        b->spent[step] += read_cpu_clock() - start;
    }
    b->ticks++;
    b->timed_ticks++;
}

static uint64_t hash(const void *state)
{
    const battle *b = state;
    uint64_t sum = 0;
    for (size_t c = 0; c < COLUMNS; c++)
        sum = hash_floats(sum, b->column[c], b->count);
    return sum;
}

/* Each step's processor time, in nanoseconds for a soldier and a tick. A run that goes past
   FIGHT_TICK is timed from there. */
static void report(const void *state, FILE *to)
{
    static const char *const names[STEPS] = {"sort", "see", "order", "move", "turn"};
    const battle *b = state;
    uint64_t engaged = 0;
    for (size_t i = 0; i < b->count && b->ticks; i++)
        engaged += b->foe[i] != SWT_NONE;
    fprintf(to, "engaged=%" PRIu64 " timed_ticks=%" PRIu64 " ", engaged, b->timed_ticks);
    if (b->ticks)
        fprintf(to, "orders_a_tick=%" PRIu64 " ", b->orders / b->timed_ticks);
    for (size_t step = 0; step < STEPS && b->ticks; step++)
        fprintf(to, "%s_ns=%.1f ", names[step],
                1e9 * (double)b->spent[step] / CLOCKS_PER_SEC /
                    (double)(b->timed_ticks * b->count));
}

const scene battle_scene = {create_battle, tick, hash, report, .takes_threads = true};
const scene melee_scene = {create_melee, tick, hash, report, .takes_threads = true};
