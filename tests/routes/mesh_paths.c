/* Terrains and paths on a mesh. */
#include "tests/routes/boards.h"
#include "tests/support/threads.h"

static swt_paths paths_between(const swt_terrain *terrain, swt_vec_in from, swt_vec_in to,
                               size_t count, const swt_jobs *jobs)
{
    const swt_path_options options = {.size = sizeof options, .jobs = jobs};
    const size_t bytes = swt_paths_bytes(terrain, &options), capacity = 100 * count;
    swt_paths paths = {NEW_ARRAY(uint32_t, count),
                       NEW_ARRAY(uint32_t, count),
                       NEW_ARRAY(float, 3 * capacity),
                       capacity,
                       0,
                       NEW_ARRAY(float, count),
                       NEW_ARRAY(uint8_t, count),
                       NEW_ARRAY(uint32_t, capacity)};
    void *scratch = malloc(bytes);
    memset(scratch, jobs ? 0 : 0xA5, bytes);
    assert_ok(swt_find_paths(&paths, scratch, bytes, terrain, from, to, &options, count));
    free(scratch);
    return paths;
}

static point flat_waypoint(const swt_paths *paths, size_t i)
{
    return (point){paths->points[2 * i], paths->points[2 * i + 1], 0};
}

/* Walks a path, and adds up what it really costs. */
static double cost_of_path(const board *b, const swt_paths *paths, size_t path, point at)
{
    double cost = 0;
    for (size_t i = paths->starts[path]; i < paths->starts[path] + paths->lengths[path]; i++) {
        const point next = flat_waypoint(paths, i);
        if (paths->links[i] == SWT_NONE) {
            cost += cost_of_leg(b, at, next);
        } else {
            const swt_link *link = &b->links[paths->links[i]];
            const bool is_forward = at.x == link->from_x && next.x == link->to_x;
            assert_true(is_forward ||
                        (!link->one_way && at.x == link->to_x && next.x == link->from_x));
            assert_int_equal(link->layers, 0);
            cost += link->cost;
        }
        at = next;
    }
    return cost;
}

TEST(paths_are_walkable_and_as_cheap_as_brute_force_finds)
{
    enum { STARTS = 41 };
    static board b;
    double worst[2] = {0, 0}, sum = 0, count = 0;
    for (unsigned seed = 0; seed < seeds_to_try(56); seed++) {
        rng r = {~seed};
        make_board(&b, seed);
        solve_board(&b, open_point(&b, &r));
        point from[STARTS];
        for (size_t i = 0; i < STARTS; i++)
            from[i] = open_point(&b, &r);
        const swt_paths paths =
            paths_between(terrain_of(b.mesh, 0), swt_strided_xy(&from->x, sizeof *from),
                          swt_point(b.goal.x, b.goal.y), STARTS, NULL);
        for (size_t i = 0; i < STARTS; i++) {
            const double least = cheapest_from(&b, from[i]);
            assert_int_equal(paths.outcomes[i], isinf(least) ? SWT_PATH_NEAREST : SWT_PATH_REACHED);
            assert_near(cost_of_path(&b, &paths, i, from[i]), paths.costs[i],
                        0.03 + 0.005 * paths.costs[i]);
            if (isinf(least))
                continue;
            assert_point(flat_waypoint(&paths, paths.starts[i] + paths.lengths[i] - 1), b.goal.x,
                         b.goal.y, 0, 0);
            /* With costs, a crossing may be off by a share of its edge, however short the path. */
            if (paths.costs[i] > (seed & 1 ? least * 1.03 + 0.5 : least * 1.0001 + 1e-4))
                fail_msg("seed %u, start %zu: %g for %g", seed, i, paths.costs[i], least);
            worst[seed & 1] = fmax(worst[seed & 1], paths.costs[i] / least);
            sum += seed & 1 ? paths.costs[i] / least : 0;
            count += seed & 1;
        }
    }
    print_message("At worst %.4f of brute force, and with costs %.4f, or %.4f on average\n",
                  worst[0], worst[1], sum / count);
    assert_true(sum / count < 1.005);
}

/* Rows and columns of corners are where rounding would lose a path. */
TEST(paths_between_corners_and_edges_are_the_same_both_ways)
{
    enum { PAIRS = 60 };
    static board b;
    for (unsigned seed = 0; seed < seeds_to_try(120); seed += 4) {
        rng r = {~seed};
        make_board(&b, seed);
        point ends[2 * PAIRS];
        for (size_t i = 0; i < (size_t)2 * PAIRS; i++) {
            const point p = open_point(&b, &r);
            ends[i] = (point){floorf(2 * p.x) / 2, floorf(2 * p.y) / 2, 0};
        }
        const swt_terrain *terrain = terrain_of(b.mesh, 0);
        const swt_vec_in from = swt_strided_xy(&ends->x, sizeof *ends),
                         to = swt_slice_vec(from, PAIRS);
        const swt_paths out = paths_between(terrain, from, to, PAIRS, NULL),
                        back = paths_between(terrain, to, from, PAIRS, NULL);
        for (size_t i = 0; i < PAIRS; i++) {
            assert_near(cost_of_path(&b, &out, i, ends[i]), out.costs[i], 1e-3);
            if (out.outcomes[i] == SWT_PATH_REACHED && back.outcomes[i] == SWT_PATH_REACHED)
                assert_near(out.costs[i], back.costs[i], 1e-4);
        }
    }
}

TEST(paths_on_real_meshes_are_the_shortest_on_any_threads)
{
    const char *names[] = {"nav_test", "dungeon", "undulating", "town"};
    const swt_jobs jobs = jobs_on_threads(3);
    for (size_t n = 0; n < COUNT_OF(names); n++) {
        const table trips = mesh_trips_or_skip(names[n]);
        const swt_terrain *terrain = terrain_of(mesh_or_skip(names[n]), 0);
        const swt_vec_in from = table_vec(trips, TRIP_START, 3),
                         to = table_vec(trips, TRIP_GOAL, 3);
        const swt_paths paths = paths_between(terrain, from, to, trips.rows, NULL),
                        shared = paths_between(terrain, from, to, trips.rows, &jobs);
        assert_int_equal(paths.count, shared.count);
        assert_memory_equal(paths.points, shared.points, 3 * paths.count * sizeof(float));
        double worst = 0;
        for (size_t i = 0; i < trips.rows; i++) {
            const double shortest = cell(trips, i, TRIP_SHORTEST);
            assert_int_equal(paths.outcomes[i], shortest < 0 ? SWT_PATH_NEAREST : SWT_PATH_REACHED);
            worst = shortest < 0 ? worst : worse(worst, paths.costs[i] / shortest - 1);
        }
        print_message("%s: at worst %.5f%% off\n", names[n], 100 * worst);
        assert_near(worst, 0, 0.001);
    }
}

TEST(a_ladder_is_listed_followed_and_closed)
{
    void *block;
    const swt_route route = {.size = sizeof route, .mesh = two_floors(&block)};
    swt_terrain *terrain = terrain_of(route.mesh, 0);
    const swt_vec_in below = swt_point3(1, 0, 1), above = swt_point3(1, 4, 1);
    const swt_paths up = paths_between(terrain, below, above, 1, NULL);
    assert_int_equal(up.count, 3);
    assert_memory_equal(up.points, ((float[]){9, 0, 1, 9, 4, 1, 1, 4, 1}), 9 * sizeof(float));
    assert_memory_equal(up.links, ((uint32_t[]){SWT_NONE, 0, SWT_NONE}), 3 * sizeof(uint32_t));
    assert_near(up.costs[0], 20, 1e-5);

    const swt_waypoints waypoints = {up.points, up.count, SWT_UP_Y};
    point at = {1, 0, 1}, target;
    float place = 0;
    swt_hits finished = {0};
    for (unsigned tick = 0; tick < 200 && finished.count == 0; tick++) {
        assert_ok(swt_follow_path(&finished, INTO_3D(target), swt_into(&place), &waypoints,
                                  swt_all_bits(0), swt_all_bits(3), swt_point3(at.x, at.y, at.z),
                                  swt_all(0.1f), NULL, 1));
        assert_true(at.y < 0.1f || at.y > 3.9f || at.x > 8.9f);
        at.x += fmaxf(-0.25f, fminf(0.25f, target.x - at.x));
        at.y += fmaxf(-0.25f, fminf(0.25f, target.y - at.y));
    }
    assert_int_equal(finished.count, 1);
    assert_point(at, 1, 4, 1, 0.1);

    assert_ok(swt_mesh_set_doors(block, (uint32_t[]){1}, (uint32_t[]){SWT_ANY_LAYER}, 1));
    assert_int_equal(paths_between(terrain, below, above, 1, NULL).outcomes[0], SWT_PATH_REACHED);
    assert_ok(swt_terrain_update(terrain, &route, NULL));
    const swt_paths cut_off = paths_between(terrain, below, swt_point3(5, 4, 1), 1, NULL);
    assert_int_equal(cut_off.outcomes[0], SWT_PATH_NEAREST);
    assert_memory_equal(cut_off.points, ((float[]){5, 0, 1}), 3 * sizeof(float));
    assert_near(paths_between(terrain, above, below, 1, NULL).costs[0], 6, 1e-5);
}

TEST(ends_off_the_mesh_are_brought_onto_it)
{
    const swt_terrain *terrain = terrain_of(two_floors(NULL), 0);
    const swt_paths paths =
        paths_between(terrain, swt_point3(-3, 0, 1), swt_point3(6, 0, 9), 1, NULL);
    assert_int_equal(paths.outcomes[0], SWT_PATH_NEAREST);
    assert_int_equal(paths.count, 2);
    assert_point(*(point *)paths.points, 0, 0, 1, 1e-4);
    assert_point(*(point *)(paths.points + 3), 6, 0, 2, 1e-4);
    const swt_paths none =
        paths_between(terrain, swt_point3(1, NAN, 1), swt_point3(6, 0, 1), 1, NULL);
    assert_int_equal(none.outcomes[0], SWT_PATH_NONE);
    assert_int_equal(none.count, 0);
}

TEST(options_that_mean_nothing_on_a_mesh_are_refused)
{
    static board flat;
    make_board(&flat, 0);
    const swt_mesh *mesh = two_floors(NULL);
    swt_terrain *terrain = terrain_of(mesh, 0), *unused;
    const float xy[2] = {1, 1};
    const swt_tile_map map = {0};
    const size_t size = sizeof(swt_route);
    const swt_route with_map = {.size = size, .mesh = mesh, .map = &map};
    const swt_route with_costs = {.size = size, .mesh = mesh, .cost_of = xy};
    const swt_route other_layers = {.size = size, .mesh = mesh, .layers = 2};
    const swt_route other_mesh = {.size = size, .mesh = flat.mesh};
    assert_int_equal(swt_terrain_update(terrain, &with_map, NULL), SWT_ERROR_OPTIONS);
    assert_int_equal(swt_terrain_update(terrain, &with_costs, NULL), SWT_ERROR_OPTIONS);
    assert_int_equal(swt_terrain_update(terrain, &other_layers, NULL), SWT_ERROR_OPTIONS);
    assert_int_equal(swt_terrain_update(terrain, &other_mesh, NULL), SWT_ERROR_OPTIONS);
    assert_int_equal(swt_terrain_build(&unused, terrain, 99, &other_layers), SWT_ERROR_MEMORY);
    assert_ok(swt_terrain_update(
        terrain, &(swt_route){.size = sizeof(swt_route), .mesh = mesh, .radius = 5}, NULL));

    swt_paths paths = {0};
    const swt_vec_in in_2d = swt_packed_xy(xy), in_3d = swt_point3(1, 1, 1);
    const swt_path_options eight_ways = {.size = sizeof eight_ways, .unstraightened = 1};
    assert_int_equal(swt_find_paths(&paths, NULL, 0, terrain, in_3d, in_3d, &eight_ways, 1),
                     SWT_ERROR_OPTIONS);
    assert_int_equal(swt_find_paths(&paths, NULL, 0, terrain, in_2d, in_3d, NULL, 1),
                     SWT_ERROR_MISSING_Z);
    assert_int_equal(
        swt_find_paths(&paths, NULL, 0, terrain_of(flat.mesh, 0), in_2d, in_3d, NULL, 1),
        SWT_ERROR_UNEXPECTED_Z);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_walkable_and_as_cheap_as_brute_force_finds),
        cmocka_unit_test(paths_between_corners_and_edges_are_the_same_both_ways),
        cmocka_unit_test(paths_on_real_meshes_are_the_shortest_on_any_threads),
        cmocka_unit_test(a_ladder_is_listed_followed_and_closed),
        cmocka_unit_test(ends_off_the_mesh_are_brought_onto_it),
        cmocka_unit_test(options_that_mean_nothing_on_a_mesh_are_refused),
    };
    return run_once(tests, COUNT_OF(tests));
}
