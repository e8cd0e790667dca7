/* Fields on a mesh. */
#include "mesh/surface.h"
#include "tests/routes/boards.h"

static board b;

static const swt_flow *field_of(swt_route route)
{
    route.size = sizeof route;
    const size_t bytes = swt_route_bytes(&route);
    const swt_flow *flow = NULL;
    assert_ok(
        swt_route_build(&flow, memset(NEW_ARRAY(char, bytes + 3), 0xA5, bytes + 3), bytes, &route));
    return flow;
}

static swt_vec_in view_of(const swt_mesh *m, const point *p)
{
    return (m->has_z ? swt_strided_xyz : swt_strided_xy)(&p->x, sizeof *p);
}

static swt_vec_out into(const swt_mesh *m, point *p)
{
    return (m->has_z ? swt_into_strided_xyz : swt_into_strided_xy)(&p->x, sizeof *p);
}

/* These meshes are flat, or have y up. */
static xy on_ground(const swt_mesh *m, point p)
{
    return (xy){p.x, m->has_z ? p.z : p.y};
}

static surface_point stand(const swt_mesh *m, point p)
{
    return swt_stand_on_mesh(m, on_ground(m, p), m->has_z ? p.y : 0, SWT_ANY_LAYER, NO_FACE, NULL,
                             NULL);
}

typedef struct walk {
    point end;
    double cost;
    bool reaches_goal;
} walk;

/* Follows a field along the surface, and fails unless the agent comes to a stop. */
static walk walk_from(const swt_mesh *m, const swt_flow *flow, point start, float step)
{
    walk w = {start, 0, false};
    swt_hits hits = {0};
    assert_ok(swt_flow_reaches_goal(&hits, flow, view_of(m, &start), 1));
    w.reaches_goal = hits.count;
    surface_point at = stand(m, start);
    for (unsigned tick = 0; tick < 20000; tick++) {
        point way = {0, 0, 0}, landing = {0, 0, 0};
        float left;
        uint32_t link = SWT_NONE;
        if (m->link_count > 0)
            assert_ok(swt_flow_links(&link, into(m, &landing), flow, view_of(m, &w.end),
                                     swt_all(step), 1));
        if (link != SWT_NONE) {
            at = stand(m, w.end = landing);
            w.cost += links_of(m)[link].cost;
            continue;
        }
        assert_ok(swt_flow_sample(into(m, &way), swt_into(&left), flow, view_of(m, &w.end), 1));
        assert_true(left < FLT_MAX);
        if (left <= 1e-3f)
            return w;
        const surface_point next = swt_walk_sliding(
            m, at, xy_offset(at.at, on_ground(m, way), fminf(step, left)), SWT_ANY_LAYER);
        w.cost += m == b.mesh ? cost_of_leg(&b, w.end, (point){next.at.x, next.at.y, 0})
                              : xy_distance(at.at, next.at);
        at = next;
        w.end = m->has_z ? (point){at.at.x, swt_height_on_face(m, at.face, at.at), at.at.y}
                         : (point){at.at.x, at.at.y, 0};
    }
    fail_msg("From %.9g %.9g %.9g by %.9g, it is still going at %.9g %.9g %.9g", start.x, start.y,
             start.z, step, w.end.x, w.end.y, w.end.z);
    return w;
}

TEST(everyone_arrives_and_stops_as_cheaply_as_brute_force_finds)
{
    double worst[2] = {0, 0}, sum[2] = {0, 0}, least_sum[2] = {0, 0};
    for (unsigned seed = 0; seed < seeds_to_try(56); seed++) {
        rng r = {~seed};
        make_board(&b, seed);
        solve_board(&b, open_point(&b, &r));
        const swt_flow *flow = field_of(
            (swt_route){.mesh = b.mesh, .goals = view_of(b.mesh, &b.goal), .goal_count = 1});
        for (unsigned i = 0; i < 30; i++) {
            const point start = open_point(&b, &r);
            const double least = cheapest_from(&b, start);
            const float step = i % 2 ? 0.05f : random_between(&r, 0.05f, 0.5f);
            const walk w = walk_from(b.mesh, flow, start, step);
            assert_int_equal(w.reaches_goal, least < INFINITY);
            if (!w.reaches_goal)
                continue;
            assert_point(w.end, b.goal.x, b.goal.y, 0, 1e-3);
            if (i % 2 == 0)
                continue; /* long steps overshoot each bend */
            if (w.cost > least * 1.03 + (seed & 1 ? 0.5 : step))
                fail_msg("seed %u, start %u: %g for %g", seed, i, w.cost, least);
            worst[seed & 1] = fmax(worst[seed & 1], w.cost / least);
            sum[seed & 1] += w.cost;
            least_sum[seed & 1] += least;
        }
    }
    for (unsigned costs = 0; costs < 2; costs++) {
        print_message("%s costs: at worst %.4f of brute force, and in all %.4f\n",
                      costs ? "With" : "Without", worst[costs], sum[costs] / least_sum[costs]);
        assert_true(sum[costs] < 1.02 * least_sum[costs]);
    }
}

TEST(walks_on_real_meshes_are_near_the_shortest)
{
    const char *names[] = {"nav_test", "dungeon", "undulating", "town"};
    for (size_t n = 0; n < COUNT_OF(names); n++) {
        const table trips = mesh_trips_or_skip(names[n]);
        const swt_mesh *m = mesh_or_skip(names[n]);
        const swt_terrain *terrain = terrain_of(m, 0);
        double worst = 0;
        for (size_t i = 0; i < trips.rows && i < seeds_to_try(40); i++) {
            const point *start = (point *)&trips.cells[i * trips.columns + TRIP_START],
                        *goal = start + 1;
            const swt_flow *flow = field_of(
                (swt_route){.terrain = terrain, .goals = view_of(m, goal), .goal_count = 1});
            const walk w = walk_from(m, flow, *start, 0.1f);
            assert_int_equal(w.reaches_goal, cell(trips, i, TRIP_SHORTEST) >= 0);
            worst =
                w.reaches_goal ? worse(worst, w.cost / cell(trips, i, TRIP_SHORTEST) - 1) : worst;
            for (size_t other = 1; other < 4; other++)
                walk_from(m, flow,
                          *(point *)&trips.cells[(i + 50 * other) % trips.rows * trips.columns],
                          0.15f * (float)other);
        }
        print_message("%s: at worst %.3f%% longer\n", names[n], 100 * worst);
        assert_near(worst, 0, 0.03);
    }
}

static float distance_from(const swt_flow *flow, swt_vec_in position)
{
    float distance;
    assert_ok(swt_flow_sample((swt_vec_out){0}, swt_into(&distance), flow, position, 1));
    return distance;
}

TEST(several_goals_give_the_nearest_within_the_greatest_distance)
{
    for (unsigned seed = 0; seed < seeds_to_try(40); seed += 4) {
        rng r = {~seed};
        make_board(&b, seed);
        const point goals[] = {open_point(&b, &r), {NAN, 1, 0}, open_point(&b, &r)};
        const swt_flow *flow = field_of((swt_route){.mesh = b.mesh,
                                                    .goals = view_of(b.mesh, goals),
                                                    .goal_count = 3,
                                                    .greatest_distance = 5});
        point starts[50];
        double least[50];
        for (size_t g = 0; g < 3; g += 2) {
            solve_board(&b, goals[g]);
            for (size_t i = 0; i < COUNT_OF(starts); i++) {
                starts[i] = g ? starts[i] : open_point(&b, &r);
                least[i] = fmin(g ? least[i] : INFINITY, cheapest_from(&b, starts[i]));
            }
        }
        for (size_t i = 0; i < COUNT_OF(starts); i++) {
            const float distance = distance_from(flow, view_of(b.mesh, &starts[i]));
            /* Brute force crosses a side only at points that are 0.125 apart. */
            if (least[i] < 4.8)
                assert_true(distance <= 1.03 * least[i] && distance > 0.99 * least[i] - 0.125);
            else if (least[i] > 5.2 && least[i] < INFINITY)
                assert_true(distance == FLT_MAX);
        }
    }
}

TEST(a_field_does_not_depend_on_budgets_and_outlives_all_but_its_copy)
{
    make_board(&b, 3);
    rng r = {1};
    const point goal = open_point(&b, &r), start = open_point(&b, &r);
    swt_route route = {.size = sizeof route,
                       .terrain = terrain_of(b.mesh, 0),
                       .goals = view_of(b.mesh, &goal),
                       .goal_count = 1};
    route.scratch_bytes = swt_route_scratch_bytes(&route);
    route.scratch = NEW_ARRAY(char, route.scratch_bytes);
    const size_t bytes = swt_route_bytes(&route);
    char *whole = NEW_ARRAY(char, bytes), *sliced = NEW_ARRAY(char, bytes),
         *copy = NEW_ARRAY(char, bytes);
    const swt_flow *flow, *other = NULL;
    swt_route_work *work;
    assert_int_equal(swt_route_build(&flow, whole, bytes - 1, &route), SWT_ERROR_MEMORY);
    assert_ok(swt_route_build(&flow, whole, bytes, &route));
    assert_ok(swt_route_begin(&work, sliced, bytes, &route));
    unsigned calls = 0;
    for (; !other; calls++)
        assert_ok(swt_route_advance(&other, work, calls % 30));
    assert_true(calls > 50);
    assert_memory_equal(whole, sliced, bytes);

    const float distance = distance_from(flow, view_of(b.mesh, &start));
    memcpy(copy, whole, bytes);
    memset(whole, 0xFF, bytes);
    memset(route.scratch, 0xFF, route.scratch_bytes);
    memset((void *)route.terrain, 0xFF, 4096);
    assert_same_bits(
        distance_from((swt_flow *)(copy + ((char *)flow - whole)), view_of(b.mesh, &start)),
        distance);
}

TEST(agents_climb_a_ladder_or_wait_below_their_goal)
{
    void *block;
    const swt_mesh *m = two_floors(&block);
    const swt_route route = {.mesh = m, .goals = swt_point3(5, 4, 1), .goal_count = 1};
    const swt_flow *open = field_of(route);
    const walk up = walk_from(m, open, (point){1, 0, 1}, 0.25f);
    assert_true(up.reaches_goal);
    assert_point(up.end, 5, 4, 1, 1e-3);
    assert_near(distance_from(open, swt_point3(-2, 0, 1)), 11 + 4 + 4, 1e-3);
    assert_true(distance_from(open, swt_point3(1, INFINITY, 1)) == FLT_MAX);
    point way;
    assert_int_equal(swt_flow_sample(INTO_2D(way), (swt_out){0}, open, swt_point3(1, 1, 1), 1),
                     SWT_ERROR_MISSING_Z);

    assert_ok(swt_mesh_set_doors(block, (uint32_t[]){1}, (uint32_t[]){SWT_ANY_LAYER}, 1));
    const walk below = walk_from(m, field_of(route), (point){1, 0, 1}, 0.25f);
    assert_false(below.reaches_goal);
    assert_point(below.end, 5, 0, 1, 1e-3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyone_arrives_and_stops_as_cheaply_as_brute_force_finds),
        cmocka_unit_test(walks_on_real_meshes_are_near_the_shortest),
        cmocka_unit_test(several_goals_give_the_nearest_within_the_greatest_distance),
        cmocka_unit_test(a_field_does_not_depend_on_budgets_and_outlives_all_but_its_copy),
        cmocka_unit_test(agents_climb_a_ladder_or_wait_below_their_goal),
    };
    return run_once(tests, COUNT_OF(tests));
}
