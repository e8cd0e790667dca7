/* Crowds on navigation meshes: floors, ramps, doors, links, bad input and bits. jams.c plays the
   scenes on them. */
#include "crowd/footing.h"
#include "tests/support/host_mode.h"
#include "tests/support/mesh_files.h"
#include "tests/support/stack.h"
#include "tests/support/threads.h"

#define DT (1.0f / 30)
#define RADIUS 0.4f
#define SPEED 3.0f

typedef struct unit {
    point at, velocity, wish, push;
    float rest;
    uint32_t wall_layers;
    swt_agent agent;
} unit;

static swt_crowd crowd_of(unit *all, const swt_mesh *mesh)
{
    return (swt_crowd){.size = sizeof(swt_crowd),
                       .position = SWT_INTO_FIELD_XYZ(all, at.x, at.y, at.z),
                       .velocity = SWT_INTO_FIELD_XYZ(all, velocity.x, velocity.y, velocity.z),
                       .wish = SWT_FIELD_XYZ(all, wish.x, wish.y, wish.z),
                       .push = SWT_INTO_FIELD_XYZ(all, push.x, push.y, push.z),
                       .radius = swt_all(RADIUS),
                       .max_speed = swt_all(SPEED),
                       .wall_layers = SWT_FIELD_BITS(all, wall_layers),
                       .agents = &all->agent,
                       .agent_stride = sizeof *all,
                       .mesh = mesh};
}

/* With dirty scratch, and in a host that traps. */
static swt_status run(const swt_crowd *crowd, size_t count, int ticks)
{
    const size_t bytes = swt_crowd_bytes(crowd, count);
    void *memory = memset(malloc(bytes + 1), 0xA5, bytes);
    swt_status status = SWT_OK;
    enter_host_mode(HOST_TRAPS);
    for (int tick = 0; tick < ticks && status == SWT_OK; tick++)
        status = swt_crowd_step(crowd, memory, bytes, DT, count);
    assert_true(leave_host_mode());
    free(memory);
    return status;
}

/* A rectangle from z = 0 to 10, which rises along x. */
typedef struct slab {
    float x, y, to_x, to_y;
} slab;

static swt_polygons slabs(const slab *all, size_t count)
{
    polygon_soup soup = {(float(*)[3])NEW_ARRAY(point, 4 * count), NEW_ARRAY(uint8_t, count),
                         4 * count, count};
    for (size_t i = 0; i < count; i++) {
        const slab s = all[i];
        const point corners[] = {
            {s.x, s.y, 0}, {s.to_x, s.to_y, 0}, {s.to_x, s.to_y, 10}, {s.x, s.y, 10}};
        memcpy(soup.points + 4 * i, corners, sizeof corners);
        soup.sides[i] = 4;
    }
    return weld_soup(&test_memory, soup);
}

static const swt_mesh *mesh_of_slabs(const slab *all, size_t count)
{
    const swt_polygons polygons = slabs(all, count);
    return build_mesh(&test_memory, &polygons, NULL);
}

static const slab ramp[] = {{0, 0, 10, 0}, {10, 0, 20, 20}, {20, 20, 30, 20}};
static const slab two_floors[] = {{0, 0, 30, 0}, {0, 3, 30, 3}};

static float apart(point a, point b)
{
    return hypotf(a.x - b.x, a.z - b.z);
}

TEST(an_agent_climbs_a_ramp_at_the_height_of_the_ground_and_stops_at_the_edge)
{
    unit u = {{1, 0.3f, 5}, .wish = {SPEED, 77, 0}};
    const swt_crowd crowd = crowd_of(&u, mesh_of_slabs(ramp, 3));
    for (int tick = 1; tick <= 320; tick++) {
        const float before = tick == 1 ? 0 : u.at.y;
        assert_ok(run(&crowd, 1, 1));
        const float x = fminf(1 + SPEED * DT * (float)tick, 30);
        assert_point(u.at, x, fminf(fmaxf(2 * (x - 10), 0), 20), 5, 1e-3);
        assert_near(u.velocity.y, (u.at.y - before) / DT, 1e-3);
    }
    assert_point(u.velocity, 0, 0, 0, 1e-3);
}

TEST(z_may_be_up)
{
    swt_polygons polygons = slabs(ramp, 3);
    polygons.vertices = (swt_vec_in){polygons.vertices.x, polygons.vertices.z, polygons.vertices.y};
    polygons.up_axis = SWT_UP_Z;
    unit u = {{9, 2, 0}, .wish = {2, 1, 0}};
    swt_crowd crowd = crowd_of(&u, build_mesh(&test_memory, &polygons, NULL));
    crowd.wish.z = (swt_in){0};
    assert_ok(run(&crowd, 1, 60));
    assert_point(u.at, 13, 4, 6, 1e-3);
    assert_point(u.velocity, 2, 1, 4, 1e-3);
}

TEST(those_on_one_steep_ramp_meet)
{
    unit all[] = {{{8, 0, 5}, .wish = {SPEED, 0, 0}}, {{19, 18, 5}, .wish = {-SPEED, 0, 0}}};
    swt_crowd crowd = crowd_of(all, mesh_of_slabs(ramp, 3));
    crowd.height = swt_all(0.5f);
    for (int tick = 0; tick < 120; tick++) {
        assert_ok(run(&crowd, 2, 1));
        assert_true(apart(all[0].at, all[1].at) > 1.8f * RADIUS);
    }
    assert_true(all[0].at.x > all[1].at.x);
}

TEST(floors_are_apart_unless_one_is_tall_enough)
{
    for (int is_tall = 0; is_tall < 2; is_tall++) {
        unit all[] = {{.at = {5, 0, 5}}, {.at = {5.1f, 3, 5}}};
        swt_crowd crowd = crowd_of(all, mesh_of_slabs(two_floors, 2));
        const float heights[] = {is_tall ? 3.1f : 2.9f, 9};
        crowd.height = swt_each(heights);
        assert_ok(run(&crowd, 2, 30));
        assert_near(apart(all[0].at, all[1].at), is_tall ? 2 * RADIUS : 0.1f, 0.03);
        assert_true(all[0].at.y == 0 && all[1].at.y == 3);
    }
}

/* If other floors took any of its neighbours, or made a heap of it, the floors would differ. */
TEST(each_floor_of_a_tower_moves_as_it_would_alone)
{
    enum { FLOORS = 24, EACH = 40 };
    slab tower[FLOORS];
    unit *all = NEW_ARRAY(unit, (size_t)FLOORS * EACH), alone[EACH];
    rng r = {1};
    for (size_t i = 0; i < EACH; i++)
        alone[i] = (unit){{random_between(&r, 5, 11), 0, random_between(&r, 2, 8)},
                          .wish = {random_between(&r, -3, 3), 0, random_between(&r, -3, 3)}};
    for (size_t floor = 0; floor < FLOORS; floor++) {
        tower[floor] = (slab){0, 3 * (float)floor, 30, 3 * (float)floor};
        for (size_t i = 0; i < EACH; i++) {
            all[floor * EACH + i] = alone[i];
            all[floor * EACH + i].at.y = tower[floor].y;
        }
    }
    const swt_mesh *mesh = mesh_of_slabs(tower, FLOORS);
    swt_crowd one_floor = crowd_of(alone, mesh), every_floor = crowd_of(all, mesh);
    one_floor.horizon = every_floor.horizon = swt_all(1);
    assert_ok(run(&one_floor, EACH, 5));
    assert_ok(run(&every_floor, (size_t)FLOORS * EACH, 5));
    for (size_t i = 0; i < (size_t)FLOORS * EACH; i++)
        assert_point(all[i].at, alone[i % EACH].at.x, tower[i / EACH].y, alone[i % EACH].at.z, 0);
}

TEST(a_door_stops_those_who_share_its_layers_and_puts_out_a_sleeper)
{
    swt_polygons polygons = slabs((slab[]){{0, 0, 10, 0}, {10, 0, 12, 0}, {12, 0, 30, 0}}, 3);
    const uint32_t doors[] = {0, 7, 0}, shut = 1;
    polygons.doors = doors;
    void *block;
    const swt_mesh *mesh = build_mesh(&test_memory, &polygons, &block);
    unit all[] = {{.at = {11.5f, 0, 8}, .wall_layers = 1},
                  {{8, 0, 2}, .wish = {SPEED, 0, 0}, .push = {500, 0, 0}, .wall_layers = 3},
                  {{8, 0, 5}, .wish = {SPEED, 0, 0}, .wall_layers = 2}};
    swt_crowd crowd = crowd_of(all, mesh);
    crowd.rest = SWT_INTO_FIELD(all, rest);
    assert_ok(run(&crowd, 1, 5));
    assert_true(all[0].rest >= 1 && all[0].at.x == 11.5f);
    assert_ok(swt_mesh_set_doors(block, &doors[1], &shut, 1));
    assert_ok(run(&crowd, 1, 1));
    assert_point(all[0].at, 12, 0, 8, 1e-4);
    assert_point(all[0].velocity, 0, 0, 0, 1e-3);
    assert_ok(run(&crowd, 3, 60));
    assert_near(all[1].at.x, 10, 1e-4);
    assert_point(all[2].at, 14, 0, 5, 1e-3);
}

TEST(nobody_slips_between_polygons_that_touch_at_a_vertex)
{
    const point vertices[] = {{5, 0, 5}, {0, 0, 4}, {4, 0, 0}, {10, 0, 6}, {6, 0, 10}};
    const uint32_t corners[] = {0, 1, 2, 0, 3, 4};
    const swt_polygons bow_tie = {.size = sizeof bow_tie,
                                  .vertices = SWT_FIELD_XYZ(vertices, x, y, z),
                                  .vertex_count = 5,
                                  .corners = corners,
                                  .corner_count = 6};
    for (int way = -1; way <= 1; way += 2) {
        const float wish = 2 * (float)way;
        unit u = {{5 - wish, 0, 5 - wish}, .wish = {wish, 0, wish}};
        swt_crowd crowd = crowd_of(&u, build_mesh(&test_memory, &bow_tie, NULL));
        crowd.agents = NULL;
        assert_ok(run(&crowd, 1, 60));
        assert_point(u.at, 5, 0, 5, 1e-4);
    }
}

TEST(one_on_a_link_or_nowhere_is_left_as_it_is_and_one_off_the_mesh_is_put_on_it)
{
    unit all[] = {{{5, 0.2f, 5}, {1, 2, 3}, .wish = {1, 0, 0}},
                  {{5, NAN, 5}, {1, 2, 3}, .wish = {1, 0, 0}},
                  {.at = {5.1f, 0, 5}},
                  {.at = {-4, 2.5f, 7}}};
    all[0].agent.inner[FOOTING_WORD] = ON_A_LINK;
    unit before[2];
    memcpy(before, all, sizeof before);
    const swt_crowd crowd = crowd_of(all, mesh_of_slabs(two_floors, 2));
    assert_ok(run(&crowd, 4, 1));
    assert_memory_equal(all, before, sizeof before);
    assert_point(all[2].at, 5.1f, 0, 5, 0);
    assert_point(all[3].at, 0, 3, 7, 1e-4);
    assert_point(all[3].velocity, 0, 0, 0, 1e-3);
}

TEST(avoiding_heeds_edges_slopes_and_floors_and_changes_no_state)
{
    unit all[] = {{{15, 10, 9.75f}, .wish = {1, 0, 2}},
                  {{15, -9, 5}, .wish = {1, 0, 0}},
                  {{16, 12, 5}, .wish = {-1, 0, 0}}};
    const swt_mesh *mesh = mesh_of_slabs((slab[]){ramp[1], {0, -9, 30, -9}}, 2);
    swt_crowd crowd = crowd_of(all, mesh);
    crowd.horizon = swt_all(1);
    unit before[3];
    memcpy(before, all, sizeof before);
    point out[3];
    const size_t bytes = swt_crowd_bytes(&crowd, 3);
    assert_ok(swt_crowd_avoid(SWT_INTO_FIELD_XYZ(out, x, y, z), &crowd, NEW_ARRAY(char, bytes),
                              bytes, DT, 3));
    assert_memory_equal(all, before, sizeof before);
    assert_point(out[0], 1, 2, 1, 1e-3);
    assert_point(out[1], 1, 0, 0, 1e-3);
    assert_point(out[2], -1, -2, 0, 1e-3);
}

TEST(options_that_do_not_suit_a_mesh_are_refused)
{
    unit u = {.at = {-4, 0, 5}};
    const swt_crowd good = crowd_of(&u, mesh_of_slabs(ramp, 3));
    const swt_polygons flat = tile_polygons(&test_memory, "....", 2, 2, 0.1f);
    enum { CASES = 6 };
    swt_crowd *bad = NEW_ARRAY(swt_crowd, CASES);
    for (size_t i = 0; i < CASES; i++)
        bad[i] = good;
    bad[0].walls = (const swt_walls *)&u;
    bad[1].elevation = bad[1].height = swt_all(1);
    bad[2].position.z = (swt_out){0};
    bad[3].wish.z = (swt_in){0};
    bad[4].agent_stride = 8;
    bad[5].mesh = build_mesh(&test_memory, &flat, NULL);
    const swt_status causes[] = {SWT_ERROR_OPTIONS,   SWT_ERROR_OPTIONS, SWT_ERROR_MISSING_Z,
                                 SWT_ERROR_MISSING_Z, SWT_ERROR_STRIDE,  SWT_ERROR_UNEXPECTED_Z};
    for (size_t i = 0; i < CASES; i++)
        assert_int_equal(run(&bad[i], 1, 1), causes[i]);
    assert_true(u.at.x == -4);
}

/* They start round a few places, so that they jostle on every floor and along every edge. */
static unit *scatter_units(const swt_polygons *polygons, size_t count, rng *r)
{
    unit *all = NEW_ARRAY(unit, count);
    const float *near = NULL;
    for (size_t i = 0; i < count; i++) {
        near = i % 20 ? near : vertex_of(polygons, random_below(r, polygons->vertex_count));
        all[i] = (unit){.at = {near[0] + random_between(r, -3, 3), near[1],
                               near[2] + random_between(r, -3, 3)}};
    }
    return all;
}

static void stir(unit *all, size_t count, rng *r)
{
    for (unit *u = all; u < all + count; u++) {
        if (random_below(r, 20) == 0)
            u->wish = (point){random_between(r, -4, 4), 0, random_between(r, -4, 4)};
        if (random_below(r, 200) == 0)
            u->push = (point){random_between(r, -40, 40), 0, random_between(r, -40, 40)};
    }
}

/* Each move must end on the mesh, at its height, where a walk from its start could lead. */
static void assert_crowd_keeps_to(swt_polygons polygons, uint64_t seed)
{
    enum { COUNT = 301 };
    const swt_mesh *mesh = build_mesh(&test_memory, &polygons, NULL);
    rng r = {seed};
    unit *all = scatter_units(&polygons, COUNT, &r);
    swt_crowd crowd = crowd_of(all, mesh);
    crowd.horizon = swt_all((float)(seed % 2));
    crowd.agents = seed % 3 ? crowd.agents : NULL;
    assert_ok(run(&crowd, COUNT, 1));
    point first[COUNT], nearest[COUNT];
    for (size_t i = 0; i < COUNT; i++)
        first[i] = all[i].at;
    for (int tick = 0; tick < 60; tick++) {
        point before[COUNT];
        for (size_t i = 0; i < COUNT; i++)
            before[i] = all[i].at;
        stir(all, COUNT, &r);
        assert_ok(run(&crowd, COUNT, 1));
        assert_ok(swt_mesh_nearest(SWT_INTO_FIELD_XYZ(nearest, x, y, z), NULL, mesh,
                                   swt_read_vec(crowd.position), (swt_bits){0}, COUNT));
        for (size_t i = 0; i < COUNT; i++) {
            const point at = all[i].at, v = all[i].velocity;
            assert_point(at, nearest[i].x, nearest[i].y, nearest[i].z, 2e-3);
            assert_point(at, before[i].x + v.x * DT, before[i].y + v.y * DT, before[i].z + v.z * DT,
                         2e-3);
        }
    }
    swt_hits connected = {.mask = NEW_ARRAY(uint64_t, COUNT / 64 + 1)};
    const size_t bytes = swt_mesh_scratch_bytes(mesh);
    assert_ok(swt_mesh_connected(&connected, NULL, mesh, SWT_FIELD_XYZ(first, x, y, z),
                                 swt_read_vec(crowd.position), (swt_bits){0},
                                 NEW_ARRAY(char, bytes), bytes, COUNT));
    assert_int_equal(connected.count, COUNT);
}

static uint64_t seed_count(void)
{
    const char *rounds = getenv("SWT_ROUNDS");
    return rounds ? strtoull(rounds, NULL, 10) : 2;
}

TEST(random_crowds_never_leave_a_made_town)
{
    for (uint64_t seed = 0; seed < seed_count(); seed++)
        assert_crowd_keeps_to(town_polygons(&test_memory, 3, seed), seed);
}

TEST(random_crowds_never_leave_real_meshes)
{
    const char *names[] = {"nav_test", "dungeon", "undulating", "town"};
    for (uint64_t seed = 0; seed < seed_count(); seed++)
        for (size_t i = 0; i < COUNT_OF(names); i++)
            assert_crowd_keeps_to(
                seed % 2 ? detailed_polygons_or_skip(names[i]) : polygons_or_skip(names[i]), seed);
}

enum { TOWNSFOLK = 1501 };
typedef enum hints { KEPT, NONE, SCRAMBLED } hints;

static swt_polygons town(void)
{
    return town_polygons(&test_memory, 3, 5);
}

static const unit *after_a_while(swt_polygons polygons, const swt_jobs *jobs, hints how)
{
    rng r = {9}, other = {10};
    unit *all = scatter_units(&polygons, TOWNSFOLK, &r);
    swt_crowd crowd = crowd_of(all, build_mesh(&test_memory, &polygons, NULL));
    crowd.horizon = swt_all(1);
    crowd.rest = SWT_INTO_FIELD(all, rest);
    crowd.jobs = jobs;
    crowd.agents = how == NONE ? NULL : crowd.agents;
    for (int tick = 0; tick < 30; tick++) {
        stir(all, TOWNSFOLK, &r);
        for (size_t i = 0; how == SCRAMBLED && i < TOWNSFOLK; i++)
            all[i].agent.inner[FOOTING_WORD] =
                (uint32_t)random_below(&other, i % 2 ? 300 : ON_A_LINK);
        assert_ok(run(&crowd, TOWNSFOLK, 1));
    }
    return all;
}

TEST(the_bits_are_the_same_on_every_back_end_with_any_threads_and_any_hints)
{
    static unit first[TOWNSFOLK];
    static bool has_first;
    if (!has_first)
        memcpy(first, after_a_while(town(), NULL, KEPT), sizeof first);
    has_first = true;
    const swt_jobs threads = jobs_on_threads(3);
    assert_memory_equal(after_a_while(town(), &threads, KEPT), first, sizeof first);
    for (hints how = NONE; how <= SCRAMBLED; how++) {
        const unit *all = after_a_while(town(), NULL, how);
        for (size_t i = 0; i < TOWNSFOLK; i++)
            assert_memory_equal(&all[i], &first[i], offsetof(unit, agent));
    }
}

TEST(hints_change_nothing_on_real_meshes)
{
    const char *names[] = {"nav_test", "undulating"};
    for (size_t n = 0; n < COUNT_OF(names); n++) {
        const swt_polygons polygons = detailed_polygons_or_skip(names[n]);
        const unit *with = after_a_while(polygons, NULL, KEPT);
        const unit *without = after_a_while(polygons, NULL, NONE);
        for (size_t i = 0; i < TOWNSFOLK; i++)
            assert_memory_equal(&with[i], &without[i], offsetof(unit, agent));
    }
}

static swt_status step_a_crowd(void)
{
    after_a_while(town(), NULL, KEPT);
    return SWT_OK;
}

TEST(a_step_takes_little_stack)
{
    assert_within_32_kib_of_stack(step_a_crowd);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_agent_climbs_a_ramp_at_the_height_of_the_ground_and_stops_at_the_edge),
        cmocka_unit_test(z_may_be_up),
        cmocka_unit_test(those_on_one_steep_ramp_meet),
        cmocka_unit_test(floors_are_apart_unless_one_is_tall_enough),
        cmocka_unit_test(each_floor_of_a_tower_moves_as_it_would_alone),
        cmocka_unit_test(a_door_stops_those_who_share_its_layers_and_puts_out_a_sleeper),
        cmocka_unit_test(
            one_on_a_link_or_nowhere_is_left_as_it_is_and_one_off_the_mesh_is_put_on_it),
        cmocka_unit_test(nobody_slips_between_polygons_that_touch_at_a_vertex),
        cmocka_unit_test(avoiding_heeds_edges_slopes_and_floors_and_changes_no_state),
        cmocka_unit_test(options_that_do_not_suit_a_mesh_are_refused),
        cmocka_unit_test(random_crowds_never_leave_a_made_town),
        cmocka_unit_test(random_crowds_never_leave_real_meshes),
        cmocka_unit_test(the_bits_are_the_same_on_every_back_end_with_any_threads_and_any_hints),
        cmocka_unit_test(hints_change_nothing_on_real_meshes),
        cmocka_unit_test(a_step_takes_little_stack),
    };
    return run_on_every_backend(tests, COUNT_OF(tests)) != 0;
}
