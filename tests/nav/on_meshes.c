/* Orders on navigation meshes: floors, links, doors, and the real levels. */
#include <stdlib.h>

#include "tests/support/harness.h"
#include "tests/support/mesh_files.h"
#include "tests/support/meshes.h"

enum { MOST = 400, TICKS_A_SECOND = 30 };
#define SPEED 4.0f

typedef struct troop {
    swt_level level;
    swt_nav *nav;
    swt_crowd crowd;
    size_t count;
    float at[MOST][3], velocity[MOST][3], walked[MOST];
    swt_agent agents[MOST];
    size_t ticks_on_links;
} troop;

static troop *new_troop(const swt_mesh *mesh)
{
    troop *t = NEW_ARRAY(troop, 1);
    t->level = (swt_level){.size = sizeof t->level, .mesh = mesh, .most_agents = MOST};
    const size_t bytes = swt_nav_bytes(&t->level);
    assert_ok(swt_nav_build(&t->nav, NEW_ARRAY(char, bytes + 1) + 1, bytes, &t->level));
    t->crowd = (swt_crowd){.size = sizeof t->crowd,
                           .position = swt_into_packed_xyz(t->at[0]),
                           .velocity = swt_into_packed_xyz(t->velocity[0]),
                           .radius = swt_all(0.3f),
                           .max_speed = swt_all(SPEED),
                           .agents = t->agents};
    return t;
}

static void add(troop *t, size_t count, float x, float y, float z)
{
    for (size_t i = 0; i < count; i++) {
        const size_t row = i / 5;
        memcpy(t->at[t->count++], (float[]){x + 0.7f * (float)(i % 5), y, z + 0.7f * (float)row},
               sizeof *t->at);
    }
}

#define ORDER(...) (&(swt_order){.size = sizeof(swt_order), __VA_ARGS__})

static void send_all(troop *t, float x, float y, float z)
{
    assert_ok(swt_nav_order(t->nav, &t->crowd, ORDER(.goal = swt_point3(x, y, z)), NULL, t->count));
}

/* Returns how many are still on their way. */
static size_t step(troop *t)
{
    size_t under_way = 0;
    assert_ok(swt_nav_step(t->nav, &t->crowd, 1.0f / TICKS_A_SECOND, t->count));
    for (size_t i = 0; i < t->count; i++) {
        const uint32_t state = t->agents[i].state;
        t->walked[i] += hypotf(t->velocity[i][0], t->velocity[i][2]) / TICKS_A_SECOND;
        t->ticks_on_links += state == SWT_ON_LINK;
        under_way += state == SWT_MOVING || state == SWT_BLOCKED || state == SWT_ON_LINK;
    }
    return under_way;
}

static void play_out(troop *t, int seconds)
{
    for (int tick = 0; step(t) > 0; tick++)
        for (size_t i = 0; tick == seconds * TICKS_A_SECOND && i < t->count; i++)
            if (t->agents[i].state % 2 == 1)
                fail_msg("%zu has state %u at (%g, %g, %g)", i, t->agents[i].state, t->at[i][0],
                         t->at[i][1], t->at[i][2]);
}

static void assert_all_end(const troop *t, uint32_t state, float x, float y, float z, double within)
{
    for (size_t i = 0; i < t->count; i++) {
        assert_near(t->at[i][1], y, 0.01);
        assert_near(hypot(t->at[i][0] - x, t->at[i][2] - z), 0, within);
        assert_int_equal(t->agents[i].state, state);
    }
}

/* A hall of 30 by 20 at height 0. A ramp outside its far end climbs to a loft at height 4, which
   lies over the hall. The ramp is door 1. */
static swt_polygons house(const swt_link *links, size_t link_count)
{
    static const float vertices[][3] = {
        {0, 0, 0},   {30, 0, 0}, {30, 0, 4},  {30, 0, 20}, {0, 0, 20}, {40, 2, 0},
        {40, 2, 4},  {44, 2, 0}, {44, 2, 12}, {40, 2, 12}, {40, 2, 8}, {30, 4, 8},
        {30, 4, 12}, {5, 4, 4},  {30, 4, 4},  {30, 4, 16}, {5, 4, 16}};
    static const uint32_t corners[] = {0,  1, 2,  3, 4,  1,  5,  6,  2,  5,  7,  8, 9,
                                       10, 6, 10, 9, 12, 11, 13, 14, 11, 12, 15, 16};
    static const uint8_t sides[] = {5, 4, 6, 4, 6};
    static const uint32_t doors[] = {0, 1, 0, 0, 0};
    return (swt_polygons){sizeof(swt_polygons), swt_packed_xyz(vertices[0]),
                          COUNT_OF(vertices),   corners,
                          COUNT_OF(corners),    sides,
                          COUNT_OF(sides),      .doors = doors,
                          .links = links,       .link_count = link_count};
}

static void set_door(troop *t, void *block, uint32_t door, uint32_t layers)
{
    assert_ok(swt_mesh_set_doors(block, &door, &layers, 1));
    assert_ok(swt_nav_update(t->nav, &t->level, NULL));
}

TEST(a_group_goes_to_the_floor_above_it)
{
    const swt_polygons polygons = house(NULL, 0);
    troop *t = new_troop(build_mesh(&test_memory, &polygons, NULL));
    add(t, 40, 13, 0, 7);
    send_all(t, 15, 4, 10);
    play_out(t, 40);
    assert_all_end(t, SWT_ARRIVED, 15, 4, 10, 3.5);
}

/* The tail of the queue is then right under its head. */
TEST(an_army_that_fills_a_spiral_ramp_comes_to_rest)
{
    enum { STEPS = 32 };
    float vertices[2 * STEPS + 6][3] = {[2 * STEPS + 2] = {2, 0, -20}, {22, 0, -20}, {22, 0, 0}};
    uint32_t corners[4 * STEPS + 5] = {
        [4 * STEPS] = 0, 1, 2 * STEPS + 4, 2 * STEPS + 3, 2 * STEPS + 2};
    uint8_t sides[STEPS + 1] = {[STEPS] = 5};
    for (uint32_t i = 0; i < 2 * STEPS + 2; i++) {
        const uint32_t stair = i / 2;
        const float angle = (float)stair * SWT_PI / 8, radius = i % 2 ? 6 : 2;
        memcpy(vertices[i], (float[]){radius * cosf(angle), (float)stair / 4, radius * sinf(angle)},
               sizeof *vertices);
    }
    for (uint32_t i = 0; i < STEPS; i++) {
        memcpy(corners + (size_t)4 * i, (uint32_t[]){2 * i, 2 * i + 1, 2 * i + 3, 2 * i + 2},
               4 * sizeof *corners);
        sides[i] = 4;
    }
    const swt_polygons polygons = {sizeof polygons,
                                   swt_packed_xyz(vertices[0]),
                                   COUNT_OF(vertices),
                                   corners,
                                   COUNT_OF(corners),
                                   sides,
                                   .polygon_count = COUNT_OF(sides)};
    troop *t = new_troop(build_mesh(&test_memory, &polygons, NULL));
    for (int block = 0; block < 5; block++)
        add(t, MOST / 5, 3 + 3.5f * (float)block, 0, -15);
    send_all(t, -4, 6, 0);
    play_out(t, 200);
    for (size_t i = 0; i < t->count; i++)
        assert_int_equal(t->agents[i].state, SWT_ARRIVED);
}

TEST(a_shut_door_keeps_them_off_until_it_opens)
{
    void *block;
    const swt_polygons polygons = house(NULL, 0);
    troop *t = new_troop(build_mesh(&test_memory, &polygons, &block));
    add(t, 10, 3, 0, 3);
    send_all(t, 15, 4, 10);
    for (int tick = 0; tick < TICKS_A_SECOND; tick++)
        step(t);
    set_door(t, block, 1, SWT_ANY_LAYER);
    play_out(t, 20);
    assert_all_end(t, SWT_UNREACHABLE, 15, 0, 10, 2);
    set_door(t, block, 1, 0);
    play_out(t, 40);
    assert_all_end(t, SWT_ARRIVED, 15, 4, 10, 2);
}

TEST(a_drop_leads_only_down_and_a_ladder_both_ways)
{
    for (uint32_t one_way = 0; one_way < 2; one_way++) {
        void *block;
        const swt_link link = {6, 4, 10, 3, 0, 10, .one_way = one_way};
        const swt_polygons polygons = house(&link, 1);
        troop *t = new_troop(build_mesh(&test_memory, &polygons, &block));
        set_door(t, block, 1, SWT_ANY_LAYER);
        add(t, 20, 12, 4, 8);
        send_all(t, 20, 0, 15);
        play_out(t, 40);
        assert_all_end(t, SWT_ARRIVED, 20, 0, 15, 2.5);
        /* Each takes about 5 / SPEED seconds over it. */
        assert_near((double)t->ticks_on_links / 20 / TICKS_A_SECOND, 5 / SPEED, 0.15);
        send_all(t, 20, 4, 10);
        play_out(t, 40);
        assert_all_end(t, one_way ? SWT_UNREACHABLE : SWT_ARRIVED, 20, one_way ? 0 : 4, 10, 2.5);
    }
}

TEST(one_on_a_link_is_reported_and_lands_whatever_it_is_ordered)
{
    const swt_link links[] = {{25, 4, 15, 25, 0, 18, .cost = 100},
                              {6, 4, 10, 3, 0, 10, .one_way = 1}};
    const swt_polygons polygons = house(links, 2);
    troop *t = new_troop(build_mesh(&test_memory, &polygons, NULL));
    add(t, 1, 9, 4, 10);
    send_all(t, 2, 0, 2);
    uint32_t link = SWT_NONE;
    float share = 0;
    for (int tick = 0; tick < 100 && share < 0.5f; tick++) {
        step(t);
        assert_ok(swt_nav_links(&link, swt_into(&share), t->nav, &t->crowd, 1));
    }
    assert_int_equal(link, 1);
    assert_near(t->at[0][1], 4 * (1 - share), 0.2);
    assert_ok(swt_nav_order(t->nav, &t->crowd, ORDER(.kind = SWT_STOP), NULL, 1));
    play_out(t, 2);
    assert_all_end(t, SWT_IDLE, 3, 0, 10, 0.01);
}

TEST(a_chaser_is_not_in_range_of_one_overhead)
{
    const swt_polygons polygons = house(NULL, 0);
    troop *t = new_troop(build_mesh(&test_memory, &polygons, NULL));
    add(t, 1, 15, 0, 10);
    add(t, 1, 15, 4, 10.5f);
    assert_ok(swt_nav_order(
        t->nav, &t->crowd, ORDER(.kind = SWT_CHASE, .target = swt_all_bits(1), .range = swt_all(1)),
        NULL, 1));
    play_out(t, 30);
    t->count = 1;
    assert_all_end(t, SWT_ARRIVED, 15, 4, 10.5f, 1.01);
}

TEST(a_formation_stays_on_the_floor_of_its_goal)
{
    const swt_polygons polygons = house(NULL, 0);
    troop *t = new_troop(build_mesh(&test_memory, &polygons, NULL));
    add(t, 30, 20, 0, 3);
    assert_ok(swt_nav_order(t->nav, &t->crowd,
                            ORDER(.goal = swt_point3(12, 4, 10), .formation = SWT_FORMATION_LINE,
                                  .facing_x = -1, .marches = 1),
                            NULL, t->count));
    play_out(t, 60);
    assert_all_end(t, SWT_ARRIVED, 12, 4, 10, 6.1);
}

/* A link joins each pier to the quay. The formation is wider than a pier. */
TEST(a_formation_across_piers_comes_to_rest)
{
    enum { PIERS = 5, CORNERS = 4 * (PIERS + 1) };
    float vertices[PIERS + 1][4][3] = {[PIERS] = {{0, 0, 0}, {30, 0, 0}, {30, 0, 20}, {0, 0, 20}}};
    uint32_t corners[CORNERS];
    uint8_t sides[PIERS + 1];
    swt_link links[PIERS];
    for (uint32_t i = 0; i < CORNERS; i++)
        corners[i] = i, sides[i / 4] = 4;
    for (int i = 0; i < PIERS; i++) {
        const float x = 3 * (float)i;
        memcpy(vertices[i], (float[]){x, 0, 24, x + 2, 0, 24, x + 2, 0, 44, x, 0, 44},
               sizeof *vertices);
        links[i] = (swt_link){x + 1, 0, 19, x + 1, 0, 25, .one_way = 0};
    }
    const swt_polygons polygons = {sizeof polygons,
                                   swt_packed_xyz(vertices[0][0]),
                                   CORNERS,
                                   corners,
                                   CORNERS,
                                   sides,
                                   PIERS + 1,
                                   .links = links,
                                   .link_count = PIERS};
    for (int pier = 0; pier < PIERS; pier++) {
        troop *t = new_troop(build_mesh(&test_memory, &polygons, NULL));
        add(t, 40, 18, 0, 8);
        assert_ok(swt_nav_order(t->nav, &t->crowd,
                                ORDER(.goal = swt_point3(3 * (float)pier + 1, 0, 40),
                                      .formation = SWT_FORMATION_BOX, .marches = 1),
                                NULL, t->count));
        play_out(t, 90);
        for (size_t i = 0; i < t->count; i++)
            assert_int_equal(t->agents[i].state, SWT_ARRIVED);
    }
}

TEST(a_march_with_no_ground_gives_up)
{
    troop *t = new_troop(build_mesh(
        &test_memory,
        &(swt_polygons){.size = sizeof(swt_polygons), .vertices = house(NULL, 0).vertices}, NULL));
    add(t, 5, 0, 0, 0);
    assert_ok(swt_nav_order(t->nav, &t->crowd, ORDER(.goal = swt_point3(30, 0, 9), .marches = 1),
                            NULL, t->count));
    play_out(t, 10);
    assert_all_end(t, SWT_UNREACHABLE, 0, 0, 0, 3);
}

TEST(a_mesh_that_is_built_again_with_an_obstacle_is_gone_round)
{
    swt_polygons polygons = house(NULL, 0);
    troop *t = new_troop(build_mesh(&test_memory, &polygons, NULL));
    add(t, 1, 2, 0, 10);
    send_all(t, 28, 0, 10);
    step(t);
    polygons.obstacles = &(swt_obstacle){15, 0, 10, 1, 1, 8, .angle = 0};
    polygons.obstacle_count = 1;
    t->level.mesh = build_mesh(&test_memory, &polygons, NULL);
    assert_ok(swt_nav_update(t->nav, &t->level, NULL));
    play_out(t, 20);
    assert_all_end(t, SWT_ARRIVED, 28, 0, 10, 0.01);
    assert_near(t->walked[0], 2 + 2 * hypot(12, 8), 1);
}

TEST(a_mesh_with_too_many_links_from_one_area_is_refused)
{
    swt_link *links = NEW_ARRAY(swt_link, 300);
    for (size_t i = 0; i < 300; i++)
        links[i] = (swt_link){6, 4, 10, 3, 0, 10, .one_way = 1};
    const swt_polygons polygons = house(links, 300);
    const swt_level level = {.size = sizeof level,
                             .mesh = build_mesh(&test_memory, &polygons, NULL)};
    swt_nav *nav;
    assert_int_equal(swt_nav_build(&nav, links, 1, &level), SWT_ERROR_COUNT);
}

TEST(points_of_the_wrong_dimension_are_refused)
{
    const swt_polygons polygons = house(NULL, 0);
    troop *t = new_troop(build_mesh(&test_memory, &polygons, NULL));
    assert_int_equal(swt_nav_order(t->nav, &t->crowd, ORDER(.goal = swt_point(1, 1)), NULL, 1),
                     SWT_ERROR_MISSING_Z);
    t->crowd.position.z = (swt_out){0};
    assert_int_equal(swt_nav_step(t->nav, &t->crowd, 1, 1), SWT_ERROR_MISSING_Z);
    t->level.map = &(swt_tile_map){.size = sizeof(swt_tile_map)};
    assert_int_equal(swt_nav_bytes(&t->level), 0);
}

/* Groups go to random corners of a town's polygons. */
static troop *town_game(uint64_t seed)
{
    rng r = {seed};
    const swt_polygons polygons = town_polygons(&test_memory, 4, seed);
    troop *t = new_troop(build_mesh(&test_memory, &polygons, NULL));
    float goals[120][3];
    for (t->count = 0; t->count < 120; t->count++) {
        memcpy(t->at[t->count],
               vertex_of(&polygons, random_below(&r, (uint32_t)polygons.vertex_count)),
               sizeof *goals);
        memcpy(goals[t->count],
               t->count % 20
                   ? goals[t->count - 1]
                   : vertex_of(&polygons, random_below(&r, (uint32_t)polygons.vertex_count)),
               sizeof *goals);
    }
    assert_ok(
        swt_nav_order(t->nav, &t->crowd, ORDER(.goal = swt_packed_xyz(goals[0])), NULL, t->count));
    play_out(t, 150);
    for (size_t i = 0; i < t->count; i++) {
        assert_int_equal(t->agents[i].state, SWT_ARRIVED);
        assert_near(hypot(t->at[i][0] - goals[i][0], t->at[i][2] - goals[i][2]), 0, 6);
        assert_near(t->at[i][1], goals[i][1], 2.5);
    }
    return t;
}

TEST(everyone_arrives_in_seeded_towns_with_the_same_bits_on_every_backend)
{
    const char *rounds = getenv("SWT_ROUNDS");
    for (uint64_t seed = 2; seed < (rounds ? strtoull(rounds, NULL, 10) : 4); seed++)
        town_game(seed);
    const troop *first = town_game(1);
    for (size_t i = 1; swt_backend_at(i); i++) {
        assert_ok(swt_use_backend(swt_backend_at(i)));
        assert_memory_equal(town_game(1)->at, first->at, sizeof first->at);
    }
    assert_ok(swt_use_backend(swt_backend_at(0)));
}

/* Each walks alone, since none meets another. */
TEST(walks_on_real_meshes_are_nearly_the_shortest)
{
    static const char *const names[] = {"nav_test", "dungeon", "undulating", "town"};
    for (size_t level = 0; level < COUNT_OF(names); level++) {
        const table trips = mesh_trips_or_skip(names[level]);
        troop *t = new_troop(mesh_or_skip(names[level]));
        t->crowd.layers = swt_all_bits(1);
        t->crowd.meets = swt_all_bits(2);
        for (uint32_t i = 0; i < trips.rows; i++) {
            const float *trip = trips.cells + i * trips.columns, *goal = trip + TRIP_GOAL;
            memcpy(t->at[t->count++], trip + TRIP_START, sizeof *t->at);
            assert_ok(swt_nav_order(t->nav, &t->crowd,
                                    ORDER(.goal = swt_point3(goal[0], goal[1], goal[2])), &i, 1));
        }
        play_out(t, 300);
        double walked = 0, shortest = 0, worst = 0;
        for (size_t i = 0; i < t->count; i++) {
            const float *trip = trips.cells + i * trips.columns, length = trip[TRIP_SHORTEST];
            assert_int_equal(t->agents[i].state, length < 0 ? SWT_UNREACHABLE : SWT_ARRIVED);
            if (length < 0)
                continue;
            assert_near(hypot(t->at[i][0] - trip[TRIP_GOAL], t->at[i][2] - trip[TRIP_GOAL + 2]), 0,
                        0.05);
            walked += t->walked[i], shortest += length;
            worst = fmax(t->walked[i] / (length + 1), worst);
        }
        print_message("%s: %.3f of the shortest, and at worst %.2f\n", names[level],
                      walked / shortest, worst);
        assert_near(walked / shortest, 1, 0.05);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_group_goes_to_the_floor_above_it),
        cmocka_unit_test(an_army_that_fills_a_spiral_ramp_comes_to_rest),
        cmocka_unit_test(a_shut_door_keeps_them_off_until_it_opens),
        cmocka_unit_test(a_drop_leads_only_down_and_a_ladder_both_ways),
        cmocka_unit_test(one_on_a_link_is_reported_and_lands_whatever_it_is_ordered),
        cmocka_unit_test(a_chaser_is_not_in_range_of_one_overhead),
        cmocka_unit_test(a_formation_stays_on_the_floor_of_its_goal),
        cmocka_unit_test(a_formation_across_piers_comes_to_rest),
        cmocka_unit_test(a_march_with_no_ground_gives_up),
        cmocka_unit_test(a_mesh_that_is_built_again_with_an_obstacle_is_gone_round),
        cmocka_unit_test(walks_on_real_meshes_are_nearly_the_shortest),
        cmocka_unit_test(a_mesh_with_too_many_links_from_one_area_is_refused),
        cmocka_unit_test(points_of_the_wrong_dimension_are_refused),
        cmocka_unit_test(everyone_arrives_in_seeded_towns_with_the_same_bits_on_every_backend),
    };
    return run_once(tests, COUNT_OF(tests));
}
