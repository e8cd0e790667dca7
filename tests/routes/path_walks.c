/* Agents that walk their paths among walls, as docs/routes.md shows: all arrive, and stop. */
#include "tests/routes/path_kit.h"

enum { MOST_WALKERS = 64 };

#define TICK (1 / 60.0f)

typedef struct course {
    swt_tile_map map;
    float radius;
    const swt_terrain *terrain;
    const swt_walls *walls;
} course;

typedef struct walker {
    float x, y, vx, vy, wish_x, wish_y, target_x, target_y, place;
} walker;

static const swt_walls *walls_of(swt_shapes shapes)
{
    shapes.size = sizeof shapes;
    const size_t bytes = swt_walls_bytes(&shapes);
    const swt_walls *walls = NULL;
    assert_ok(swt_walls_build(&walls, NEW_ARRAY(char, bytes), bytes, &shapes));
    return walls;
}

static course course_among(swt_shapes shapes, uint32_t side, float radius)
{
    uint8_t *tiles = NEW_ARRAY(uint8_t, (size_t)side * side);
    course c = {
        {.size = sizeof c.map, .tiles = tiles, .width = side, .height = side, .tile_size = 1},
        radius,
        NULL,
        NULL};
    shapes.size = sizeof shapes;
    assert_ok(swt_close_tiles(tiles, &c.map, &shapes, 0, 1));
    c.terrain = terrain_of(&c.map, radius, NULL);
    c.walls = walls_of(shapes);
    return c;
}

static course course_round(swt_box box, uint32_t side, float radius)
{
    return course_among((swt_shapes){.boxes = &box, .box_count = 1}, side, radius);
}

/* Sets the wishes, and returns the mask of those that have finished. */
static uint64_t steer(walker *all, size_t count, const course *c, const swt_paths *paths)
{
    uint64_t finished = 0;
    const swt_waypoints waypoints = {paths->points, paths->count, 0};
    const float speed = 3 * c->map.tile_size;
    assert_ok(swt_follow_path(&(swt_hits){.mask = &finished},
                              SWT_INTO_FIELD_XY(all, target_x, target_y),
                              SWT_INTO_FIELD(all, place), &waypoints, swt_each_bits(paths->starts),
                              swt_each_bits(paths->lengths), SWT_FIELD_XY(all, x, y),
                              swt_all(c->radius / 2), NULL, count));
    assert_ok(swt_arrive(SWT_INTO_FIELD_XY(all, wish_x, wish_y), SWT_FIELD_XY(all, x, y),
                         SWT_FIELD_XY(all, target_x, target_y), swt_all(speed), swt_all(speed / 15),
                         count));
    return finished;
}

static uint64_t walk_a_tick(walker *all, size_t count, const course *c, const swt_paths *paths)
{
    const uint64_t finished = steer(all, count, c, paths);
    assert_ok(swt_move_and_slide(SWT_INTO_FIELD_XY(all, x, y),
                                 SWT_INTO_FIELD_XY(all, wish_x, wish_y), c->walls,
                                 swt_all(c->radius), swt_all_bits(1), swt_all(TICK), count));
    return finished;
}

/* Returns the first that fails to stand still at its path's end, or `count`. */
static size_t walk(const course *c, const trip *trips, const swt_paths *paths, size_t count)
{
    walker all[MOST_WALKERS] = {0}, before[MOST_WALKERS];
    float longest = 0;
    uint64_t waiting = 0;
    for (size_t i = 0; i < count; i++) {
        all[i] = (walker){.x = trips[i].from[0], .y = trips[i].from[1]};
        longest = fmaxf(longest, (float)length_along(paths, i, trips[i].from) / c->map.tile_size +
                                     (float)paths->lengths[i]);
        waiting |= (uint64_t)1 << i;
    }
    for (int ticks = 60 + (int)(30 * longest); waiting && ticks > 0; ticks--)
        waiting &= ~walk_a_tick(all, count, c, paths);
    for (int tick = 0; tick < 40; tick++) {
        memcpy(before, all, sizeof all);
        walk_a_tick(all, count, c, paths);
    }
    const float tile = c->map.tile_size;
    for (size_t i = 0; i < count; i++)
        if (paths->lengths[i] > 0 &&
            (waiting >> i & 1 ||
             hypotf(all[i].x - before[i].x, all[i].y - before[i].y) > 1e-3f * tile ||
             hypotf(all[i].x - end_of(paths, i)[0], all[i].y - end_of(paths, i)[1]) >
                 0.01f * tile)) {
            print_error("radius %g, from (%g, %g) to (%g, %g): at (%g, %g), bound for (%g, %g), "
                        "waypoint %d of %u\n",
                        c->radius, trips[i].from[0], trips[i].from[1], trips[i].to[0],
                        trips[i].to[1], all[i].x, all[i].y, all[i].target_x, all[i].target_y,
                        (int)all[i].place, paths->lengths[i]);
            return i;
        }
    return count;
}

static swt_paths walked(const course *c, trip t, uint8_t outcome)
{
    const swt_paths paths = paths_of(c->terrain, &t, 1, NULL);
    assert_int_equal(paths.outcomes[0], outcome);
    assert_int_equal(walk(c, &t, &paths, 1), 1);
    return paths;
}

static const swt_box wall = {6, 0, 7, 8, 1};

TEST(a_goal_against_the_far_side_of_a_wall_is_reached_round_its_end)
{
    const course c = course_round(wall, 12, 0.5f);
    assert_true(walked(&c, (trip){{10, 3}, {5.5f, 3.5f}, 0}, SWT_PATH_REACHED).costs[0] > 12);
    assert_true(walked(&c, (trip){{3, 3}, {7.5f, 3.5f}, 0}, SWT_PATH_REACHED).costs[0] > 12);
}

TEST(an_agent_beside_a_fence_goes_round_it)
{
    const swt_segment fence = {6.9f, 0, 6.9f, 8, 1};
    const course c = course_among((swt_shapes){.segments = &fence, .segment_count = 1}, 12, 0.25f);
    assert_true(walked(&c, (trip){{6.05f, 3.5f}, {10.5f, 3.5f}, 0}, SWT_PATH_REACHED).costs[0] >
                10);
    assert_true(walked(&c, (trip){{6.6f, 3.5f}, {10.5f, 3.5f}, 0}, SWT_PATH_REACHED).costs[0] > 10);
}

TEST(an_agent_is_not_led_into_a_gap_that_is_too_narrow)
{
    const swt_box posts[] = {{12, 9, 13, 10, 1}, {14, 8, 15, 9, 1}};
    const course c = course_among((swt_shapes){.boxes = posts, .box_count = 2}, 20, 0.5f);
    for (int i = 0; i < 16; i++)
        walked(&c,
               (trip){{13.6f, 9.44f},
                      {1.5f + 5.5f * (float)(i & 3), 1.5f + 5.5f * (float)(i >> 2)},
                      0},
               SWT_PATH_REACHED);
}

TEST(a_slanted_gap_is_passed_by_an_agent_that_fits)
{
    const swt_box halves[] = {{0, 20, 20, 21, 1}, {22, 23, 64, 24, 1}};
    const swt_shapes shapes = {.boxes = halves, .box_count = 2};
    const course c = course_among(shapes, 64, 1.15f), wide = course_among(shapes, 64, 1.45f);
    walked(&c, (trip){{30, 10}, {10, 40}, 0}, SWT_PATH_REACHED);
    walked(&c, (trip){{10, 40}, {30, 10}, 0}, SWT_PATH_REACHED);
    walked(&c, (trip){{21, 22}, {30, 10}, 0}, SWT_PATH_REACHED);
    walked(&c, (trip){{30, 10}, {21, 22}, 0}, SWT_PATH_REACHED);
    walked(&wide, (trip){{30, 10}, {10, 40}, 0}, SWT_PATH_NEAREST);
}

TEST(an_agent_that_is_already_there_stays)
{
    const course c = course_round(wall, 12, 0.7f);
    const swt_paths p = walked(&c, (trip){{5.49f, 8.51f}, {5.49f, 8.51f}, 0}, SWT_PATH_REACHED);
    assert_true(p.count == 1 && p.costs[0] == 0);
}

TEST(a_goal_near_a_corner_is_reached)
{
    const course c = course_round(wall, 12, 0.5f);
    walked(&c, (trip){{2, 2}, {5.55f, 8.45f}, 0}, SWT_PATH_REACHED);
    walked(&c, (trip){{10, 2}, {5.55f, 8.45f}, 0}, SWT_PATH_REACHED);
}

TEST(a_path_to_a_goal_too_near_a_wall_ends_where_the_agent_fits)
{
    const course c = course_round(wall, 12, 0.4f);
    const swt_paths p = walked(&c, (trip){{2, 2}, {5.9f, 4.2f}, 0}, SWT_PATH_NEAREST);
    assert_near(end_of(&p, 0)[0], 5.6, 1e-3);
    assert_near(end_of(&p, 0)[1], 4.2, 1e-3);
}

/* Returns how many of a block of agents, each with a goal of its own, fail to get round a wall. */
static size_t count_stranded(uint32_t columns, uint32_t rows, float horizon, float radius,
                             float from_x, float from_y, float to_y)
{
    const course c = course_round((swt_box){20, 0, 21, 24, 1}, 40, radius);
    const size_t count = (size_t)columns * rows;
    trip trips[MOST_WALKERS];
    walker all[MOST_WALKERS];
    for (size_t i = 0; i < count; i++) {
        const size_t row = i / columns;
        const float x = 2.5f * radius * (float)(i % columns), y = 2.5f * radius * (float)row;
        trips[i] = (trip){{from_x + x, from_y + y}, {25 + x, to_y + y}, 0};
        all[i] = (walker){.x = trips[i].from[0], .y = trips[i].from[1]};
    }
    const swt_paths paths = paths_of(c.terrain, trips, count, NULL);
    const swt_crowd crowd = {.size = sizeof crowd,
                             .position = SWT_INTO_FIELD_XY(all, x, y),
                             .velocity = SWT_INTO_FIELD_XY(all, vx, vy),
                             .wish = SWT_FIELD_XY(all, wish_x, wish_y),
                             .radius = swt_all(radius),
                             .max_speed = swt_all(3),
                             .horizon = swt_all(horizon),
                             .walls = c.walls};
    const size_t bytes = swt_crowd_bytes(&crowd, count);
    void *memory = NEW_ARRAY(char, bytes);
    size_t stranded = count;
    for (int tick = 0; tick < 60 * 60 && stranded > 0; tick++) {
        steer(all, count, &c, &paths);
        assert_ok(swt_crowd_step(&crowd, memory, bytes, TICK, count));
        stranded = 0;
        for (size_t i = 0; i < count; i++)
            stranded += all[i].x < 22 || (uint32_t)all[i].place + 1 < paths.lengths[i];
    }
    return stranded;
}

TEST(agents_that_share_a_bend_all_get_round_it)
{
    static const uint32_t blocks[][2] = {{3, 2}, {2, 3}, {6, 6}};
    static const float radii[] = {0.4f, 0.25f, 0.6f},
                       trips[][3] = {{10, 4, 4}, {3, 16, 15}, {11, 2, 19}};
    size_t stranded = 0;
    for (size_t i = 0; i < COUNT_OF(blocks) * 18; i++) {
        const float *t = trips[i % 3];
        const size_t here =
            count_stranded(blocks[i / 18][0], blocks[i / 18][1], i % 18 < 9 ? 1.0f : 0.0f,
                           radii[i / 3 % 3], t[0], t[1], t[2]);
        if (here > 0)
            print_error("case %u strands %u\n", (unsigned)i, (unsigned)here);
        stranded += here;
    }
    assert_int_equal(stranded, 0);
}

static course draw_course(rng *r)
{
    static const float sizes[] = {1, 1, 0.3f, 32, 7.3f};
    const float size = sizes[random_below(r, COUNT_OF(sizes))];
    const float radius = random_between(r, 0.03f, one_in(r, 2) ? 0.5f : 1.7f);
    const uint32_t width = 6 + (uint32_t)random_below(r, 34),
                   height = 6 + (uint32_t)random_below(r, 34);
    const size_t block = 1 + random_below(r, 4),
                 rarity = (3 + random_below(r, 9)) * (size_t)(1 + 3 * radius);
    const uint64_t salt = random_bits(r);
    uint8_t *tiles = NEW_ARRAY(uint8_t, (size_t)width * height);
    for (size_t i = 0; i < (size_t)width * height; i++) {
        const uint64_t bits = hash_word(hash_word(salt, i % width / block), i / width / block);
        tiles[i] = (uint8_t)(bits % rarity == 0 || one_in(r, 4 * rarity) ? 1 : (bits >> 62) * 2);
    }
    course c = {
        {.size = sizeof c.map, .tiles = tiles, .width = width, .height = height, .tile_size = size},
        radius * size,
        NULL,
        NULL};
    c.map.origin_x = random_between(r, -30, 30) * size;
    c.map.origin_y = random_between(r, -30, 30) * size;
    float cost_of[7];
    fill_between(r, cost_of, 7, 0.3f, one_in(r, 2) ? 2 : 10);
    c.terrain = terrain_of(&c.map, c.radius, one_in(r, 3) ? NULL : cost_of);
    c.walls = walls_of((swt_shapes){.map = &c.map});
    return c;
}

static bool is_clear_at(const course *c, const float at[2])
{
    const double size = c->map.tile_size, radius = c->radius / size * 1.002 + 1e-4;
    const double x = (at[0] - c->map.origin_x) / size, y = (at[1] - c->map.origin_y) / size;
    for (int row = (int)floor(y - radius); row <= y + radius; row++)
        for (int column = (int)floor(x - radius); column <= x + radius; column++)
            if (((uint32_t)column >= c->map.width || (uint32_t)row >= c->map.height ||
                 c->map.tiles[(size_t)row * c->map.width + (size_t)column] % 2) &&
                hypot(fmax(fabs(x - column - 0.5) - 0.5, 0), fmax(fabs(y - row - 0.5) - 0.5, 0)) <
                    radius)
                return false;
    return true;
}

static void draw_place(float at[2], const course *c, rng *r)
{
    at[0] = c->map.origin_x + random_between(r, 0, (float)c->map.width) * c->map.tile_size;
    at[1] = c->map.origin_y + random_between(r, 0, (float)c->map.height) * c->map.tile_size;
}

/* Starts are anywhere that the agent fits, and goals anywhere at all. SWT_ROUNDS tries more. */
TEST(all_who_have_a_path_arrive_and_stop)
{
    enum { TRIES = 24 };
    const char *rounds = getenv("SWT_ROUNDS");
    const uint64_t seeds = rounds ? strtoull(rounds, NULL, 10) : 300;
    size_t failures = 0, reached = 0;
    for (uint64_t seed = 0; seed < seeds && failures < 12; seed++) {
        rng r = {seed};
        const course c = draw_course(&r);
        trip trips[TRIES];
        size_t count = 0;
        for (size_t i = 0; i < TRIES; i++) {
            draw_place(trips[count].from, &c, &r);
            draw_place(trips[count].to, &c, &r);
            count += is_clear_at(&c, trips[count].from);
        }
        const swt_paths paths = paths_of(c.terrain, trips, count, seed % 4 ? NULL : &eight_ways);
        if (walk(&c, trips, &paths, count) < count) {
            print_error("  with seed %u\n", (unsigned)seed);
            failures++;
        }
        for (size_t i = 0; i < count; i++)
            reached += paths.outcomes[i] == SWT_PATH_REACHED;
        pool_free(&test_memory);
    }
    assert_int_equal(failures, 0);
    assert_true(reached > 4 * seeds);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_goal_against_the_far_side_of_a_wall_is_reached_round_its_end),
        cmocka_unit_test(an_agent_beside_a_fence_goes_round_it),
        cmocka_unit_test(an_agent_is_not_led_into_a_gap_that_is_too_narrow),
        cmocka_unit_test(a_slanted_gap_is_passed_by_an_agent_that_fits),
        cmocka_unit_test(an_agent_that_is_already_there_stays),
        cmocka_unit_test(a_goal_near_a_corner_is_reached),
        cmocka_unit_test(a_path_to_a_goal_too_near_a_wall_ends_where_the_agent_fits),
        cmocka_unit_test(agents_that_share_a_bend_all_get_round_it),
        cmocka_unit_test(all_who_have_a_path_arrive_and_stop),
    };
    /* Every back end gives the same bits. */
    return run_once(tests, COUNT_OF(tests)) != 0;
}
