/* Every call that takes swt_jobs, with its parts on threads that share no lock. ThreadSanitizer
   then sees any race between parts, however they happen to be timed. The check `threads` fails if
   the headers have such a call that is not made here. */
#include <pthread.h>

#include "tests/support/harness.h"
#include "tests/support/samples.h"

enum { THREADS = 5, COUNT = 20001, ROOM = 40 * COUNT };
#define HALF_SIDE 70.0f

typedef struct share {
    swt_job *job;
    void *work;
    uint32_t first_part, part_count;
} share;

static void *do_share(void *given)
{
    const share *s = given;
    for (uint32_t part = s->first_part; part < s->part_count; part += THREADS)
        s->job(s->work, part);
    return NULL;
}

static bool was_split;

static void run(void *unused, swt_job *job, void *work, uint32_t part_count)
{
    (void)unused;
    pthread_t threads[THREADS];
    share shares[THREADS];
    for (uint32_t t = 0; t < THREADS; t++) {
        shares[t] = (share){job, work, t, part_count};
        assert_int_equal(pthread_create(&threads[t], NULL, do_share, &shares[t]), 0);
    }
    for (uint32_t t = 0; t < THREADS; t++)
        pthread_join(threads[t], NULL);
    was_split |= part_count > 1;
}

static const swt_jobs jobs = {sizeof jobs, run, NULL, THREADS};

#define assert_splits(call) (was_split = false, assert_ok(call), assert_true(was_split))

static float *random_points(rng *r, float reach)
{
    return random_floats(r, (size_t)2 * COUNT, -reach, reach);
}

TEST(a_grid_is_built_and_asked)
{
    rng r = {1};
    const swt_vec_in position = swt_packed_xy(random_points(&r, HALF_SIDE));
    const swt_grid *grid;
    const size_t bytes = swt_grid_bytes(COUNT);
    const swt_grid_options options = {.size = sizeof options, .jobs = &jobs};
    assert_splits(
        swt_grid_build_with(&grid, NEW_ARRAY(char, bytes), bytes, position, 1, &options, COUNT));

    uint32_t *indices = NEW_ARRAY(uint32_t, ROOM);
    float *values = NEW_ARRAY(float, ROOM);
    swt_lists lists = {NEW_ARRAY(uint32_t, COUNT), NEW_ARRAY(uint32_t, COUNT), indices, ROOM, 0};
    swt_pairs pairs = {NEW_ARRAY(swt_pair, ROOM), ROOM, 0};
    const swt_in range = swt_all(1);
    swt_query query = {.size = sizeof query, .jobs = &jobs};
    assert_splits(swt_grid_pairs(&pairs, grid, swt_all(0.5f), &query));
    assert_splits(swt_grid_flock(swt_into_packed_xy(values), swt_into_packed_xy(values + ROOM / 4),
                                 swt_into_packed_xy(values + ROOM / 2), grid, position, range,
                                 range, &query));
    for (int round = 0; round < 2; round++) {
        assert_splits(swt_grid_nearest(indices, swt_into(values), grid, range, &query));
        assert_splits(swt_grid_k_nearest(indices, values, grid, range, 3, &query));
        assert_splits(swt_grid_counts(indices, grid, range, &query));
        assert_splits(swt_grid_lists(&lists, grid, range, &query));
        query.walls = scattered_walls(&test_memory, &r, HALF_SIDE); /* sight is other code */
    }
}

TEST(a_crowd_steps_and_avoids)
{
    rng r = {2};
    swt_hits blocked = swt_index_hits(NEW_ARRAY(uint32_t, COUNT), COUNT);
    const swt_crowd crowd = {.size = sizeof crowd,
                             .position = swt_into_packed_xy(random_points(&r, HALF_SIDE)),
                             .velocity = swt_into_packed_xy(random_points(&r, 1)),
                             .wish = swt_packed_xy(random_points(&r, 1)),
                             .radius = swt_all(0.25f),
                             .horizon = swt_all(1),
                             .goal = swt_point(0, 0),
                             .rest = swt_into(NEW_ARRAY(float, COUNT)),
                             .walls = scattered_walls(&test_memory, &r, HALF_SIDE),
                             .blocked = &blocked,
                             .jobs = &jobs};
    const size_t bytes = swt_crowd_bytes(&crowd, COUNT);
    void *memory = NEW_ARRAY(char, bytes);
    assert_splits(swt_crowd_step(&crowd, memory, bytes, 0.05f, COUNT));
    assert_splits(swt_crowd_avoid(crowd.velocity, &crowd, memory, bytes, 0.05f, COUNT));
}

TEST(a_crowd_under_orders_steps)
{
    enum { SIDE = 160, GROUP = COUNT / 4 };
    rng r = {4};
    uint8_t *tiles = NEW_ARRAY(uint8_t, (size_t)SIDE * SIDE);
    for (size_t i = 0; i < (size_t)SIDE * SIDE; i++)
        tiles[i] = one_in(&r, 30);
    const swt_tile_map map = {sizeof map,
                              tiles,
                              .width = SIDE,
                              .height = SIDE,
                              .origin_x = -SIDE / 2.0f,
                              .origin_y = -SIDE / 2.0f};
    const swt_level level = {.size = sizeof level, .map = &map, .most_agents = COUNT};
    const size_t bytes = swt_nav_bytes(&level);
    swt_nav *nav;
    assert_ok(swt_nav_build(&nav, NEW_ARRAY(char, bytes), bytes, &level));

    swt_hits arrived = swt_index_hits(NEW_ARRAY(uint32_t, COUNT), COUNT);
    const swt_crowd crowd = {.size = sizeof crowd,
                             .position = swt_into_packed_xy(random_points(&r, HALF_SIDE)),
                             .velocity = swt_into_packed_xy(random_points(&r, 1)),
                             .radius = swt_each(random_floats(&r, COUNT, 0.2f, 0.6f)),
                             .max_speed = swt_all(3),
                             .agents = NEW_ARRAY(swt_agent, COUNT),
                             .arrived = &arrived,
                             .jobs = &jobs};
    uint32_t *anyone = NEW_ARRAY(uint32_t, COUNT);
    for (size_t i = 0; i < COUNT; i++)
        anyone[i] = random_below(&r, COUNT);
    const swt_order orders[] = {
        {sizeof(swt_order), .goal = swt_read_vec(crowd.position)},
        {sizeof(swt_order), .goal = swt_point(9, 9), .queued = 1},
        {sizeof(swt_order), .kind = SWT_CHASE, .target = swt_each_bits(anyone)},
        {sizeof(swt_order), .goal = swt_point(-9, 0), .formation = SWT_FORMATION_KEEP,
         .marches = 1},
    };
    /* Each goes to one group fewer than the last. */
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        assert_ok(swt_nav_order(nav, &crowd, &orders[i], NULL, COUNT - i * GROUP));
    for (int tick = 0; tick < 3; tick++)
        assert_splits(swt_nav_step(nav, &crowd, 0.05f, COUNT));
}

TEST(paths_are_found_on_even_and_uneven_ground)
{
    enum { SIDE = 48, TRIPS = 200, POINTS = TRIPS * SIDE * 4, WALL = 1 };
    rng r = {3};
    uint8_t tiles[SIDE * SIDE];
    for (size_t i = 0; i < COUNT_OF(tiles); i++)
        tiles[i] = one_in(&r, 8) ? WALL : one_in(&r, 4) ? 2 : 0;
    const swt_tile_map map = {.size = sizeof map, .tiles = tiles, .width = SIDE, .height = SIDE};
    const float cost_of[] = {1, 1, 3}, *ends = random_floats(&r, (size_t)4 * TRIPS, 0, SIDE);
    swt_paths paths = {NEW_ARRAY(uint32_t, TRIPS),
                       NEW_ARRAY(uint32_t, TRIPS),
                       NEW_ARRAY(float, (size_t)2 * POINTS),
                       POINTS,
                       .costs = NEW_ARRAY(float, TRIPS),
                       .outcomes = NEW_ARRAY(uint8_t, TRIPS),
                       NULL};
    swt_route route = {.size = sizeof route, .map = &map, .layers = WALL, .radius = 0.25f, NULL};
    for (int round = 0; round < 2; round++, route.cost_of = cost_of) {
        swt_terrain *terrain;
        size_t bytes = swt_terrain_bytes(&route);
        assert_ok(swt_terrain_build(&terrain, NEW_ARRAY(char, bytes), bytes, &route));
        const swt_path_options options = {.size = sizeof options, .jobs = &jobs};
        bytes = swt_paths_bytes(terrain, &options);
        assert_splits(swt_find_paths(&paths, NEW_ARRAY(char, bytes), bytes, terrain,
                                     swt_packed_xy(ends), swt_packed_xy(ends + (size_t)2 * TRIPS),
                                     &options, TRIPS));
    }
}

TEST(a_fog_is_revealed)
{
    enum { SIDE = 140 };
    rng r = {1};
    uint8_t *tiles = NEW_ARRAY(uint8_t, (size_t)SIDE * SIDE);
    for (size_t i = 0; i < (size_t)SIDE * SIDE; i++)
        tiles[i] = random_below(&r, 5) == 0;
    const swt_tile_map map = {sizeof map,
                              tiles,
                              .width = SIDE,
                              .height = SIDE,
                              .origin_x = -HALF_SIDE,
                              .origin_y = -HALF_SIDE};
    const swt_sight sight = {sizeof sight, &map, swt_packed_xy(random_points(&r, HALF_SIDE)),
                             swt_each(random_floats(&r, COUNT, 0, 24)), .jobs = &jobs};
    swt_fog *fog;
    size_t bytes = swt_fog_bytes(&map, 2);
    assert_ok(swt_fog_build(&fog, NEW_ARRAY(char, bytes), bytes, &map, 2));
    bytes = swt_fog_scratch_bytes(&sight, COUNT / 10);
    assert_splits(swt_fog_reveal(fog, &sight, NEW_ARRAY(char, bytes), bytes, COUNT / 10));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_is_built_and_asked),
        cmocka_unit_test(a_fog_is_revealed),
        cmocka_unit_test(a_crowd_steps_and_avoids),
        cmocka_unit_test(a_crowd_under_orders_steps),
        cmocka_unit_test(paths_are_found_on_even_and_uneven_ground),
    };
    return run_on_every_backend(tests, COUNT_OF(tests)) != 0;
}
