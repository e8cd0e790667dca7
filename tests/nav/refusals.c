/* Bad input gets a status that names its cause and changes nothing, or leaves one agent idle. */
#include "tests/nav/game.h"

enum { UNITS = 6 };

/* Unit i walks along y = 3 + 4i to x = 20, and has x = 30 in its queue. */
static game *under_way(void)
{
    game *g = new_game(40, 30, UNITS);
    g->level.most_sizes = 2;
    g->level.most_queued = UNITS + 2;
    start(g);
    for (size_t i = 0; i < UNITS; i++) {
        const unit *u = add_unit(g, 10, 3 + 4 * (float)i);
        order_unit(g, u, MOVE_TO(20, u->y));
        order_unit(g, u, QUEUE_TO(30, u->y));
    }
    step(g);
    return g;
}

static void assert_others_arrive(game *g, size_t but)
{
    assert_true(settles(g, 10));
    for (size_t i = 0; i < UNITS; i++)
        if (i != but)
            assert_ends(&g->units[i], SWT_ARRIVED, 30, 3 + 4 * (double)i, 0.3);
}

/* These need a game `g`, and its copy `before`. */
#define assert_refused(call, status)                                \
    (assert_int_equal(call, status),                                \
     assert_true(memcmp(g->memory, before->memory, g->bytes) == 0), \
     assert_memory_equal(g->units, before->units, UNITS * sizeof(unit)))
#define assert_order_refused(status, ...) \
    assert_refused(swt_nav_order(g->nav, &g->crowd, ORDER(__VA_ARGS__), NULL, UNITS), status)

TEST(a_bad_level_is_refused)
{
    const game *g = under_way(), *before = copy_of(g);
    const float no_cost[] = {0, 1, 1, 1};
    swt_tile_map no_size = g->map, nowhere = g->map;
    no_size.tile_size = -1;
    nowhere.origin_x = NAN;
    const struct {
        swt_level level;
        swt_status status;
    } bad[] = {
        {{sizeof(swt_level) - 4, &g->map, .most_agents = 1}, SWT_ERROR_STRUCT_SIZE},
        {{sizeof(swt_level), NULL, NULL, .most_agents = 1}, SWT_ERROR_NULL},
        {{sizeof(swt_level), &no_size, NULL, .most_agents = 1}, SWT_ERROR_SIZE},
        {{sizeof(swt_level), &nowhere, NULL, .most_agents = 1}, SWT_ERROR_NOT_FINITE},
        {{sizeof(swt_level), &g->map, NULL, .most_agents = SIZE_MAX}, SWT_ERROR_COUNT},
        {{sizeof(swt_level), &g->map, NULL, 1, .most_sizes = 65}, SWT_ERROR_COUNT},
        {{sizeof(swt_level), &g->map, NULL, 1, no_cost, .cost_of_count = 4}, SWT_ERROR_COST},
    };
    swt_nav *nav = NULL;
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        swt_level level = bad[i].level;
        level.most_queued = level.most_sizes ? 0 : 1;
        level.most_sizes += !level.most_sizes; /* so that the memory is enough */
        assert_refused(swt_nav_build(&nav, g->memory, g->bytes, &level), bad[i].status);
        assert_int_equal(swt_nav_bytes(&level), 0);
    }
    assert_int_equal(swt_nav_bytes(NULL), 0);
    assert_refused(swt_nav_build(&nav, g->memory, g->bytes, NULL), SWT_ERROR_NULL);
    assert_refused(swt_nav_build(NULL, g->memory, g->bytes, &g->level), SWT_ERROR_NULL);
    assert_refused(swt_nav_build(&nav, NULL, g->bytes, &g->level), SWT_ERROR_NULL);
    assert_refused(swt_nav_build(&nav, g->memory, g->bytes - 1, &g->level), SWT_ERROR_MEMORY);
    assert_null(nav);
}

TEST(a_bad_update_is_refused)
{
    game *g = under_way();
    const game *before = copy_of(g);
    const swt_box area = {.max_x = 5, .max_y = 5}, nowhere = {.max_x = NAN};
    assert_refused(swt_nav_update(NULL, &g->level, &area), SWT_ERROR_NULL);
    assert_refused(swt_nav_update(g->nav, NULL, &area), SWT_ERROR_NULL);
    assert_refused(swt_nav_update(g->nav, &g->level, NULL), SWT_ERROR_NULL);
    assert_refused(swt_nav_update(g->nav, &g->level, &nowhere), SWT_ERROR_NOT_FINITE);
    g->map.width--;
    assert_refused(swt_nav_update(g->nav, &g->level, &area), SWT_ERROR_OPTIONS);
    g->map.width++;
    g->map.origin_y = 1;
    assert_refused(swt_nav_update(g->nav, &g->level, &area), SWT_ERROR_OPTIONS);
    g->map.origin_y = 0;
    g->tiles[0] = WALL;
    g->tiles[1] = MUD + 1;
    assert_refused(swt_nav_update(g->nav, &g->level, &area), SWT_ERROR_TILE_VALUE);
}

TEST(a_bad_order_is_refused_and_no_other_is_lost)
{
    game *g = under_way();
    const game *before = copy_of(g);
    const swt_vec_in goal = swt_point(5, 5);
    const uint32_t last_is_bad[UNITS] = {1, 0, 3, 2, 5, UNITS}, none = SWT_NONE;
    assert_refused(swt_nav_order(NULL, &g->crowd, MOVE_TO(5, 5), NULL, 1), SWT_ERROR_NULL);
    assert_refused(swt_nav_order(g->nav, NULL, MOVE_TO(5, 5), NULL, 1), SWT_ERROR_NULL);
    assert_refused(swt_nav_order(g->nav, &g->crowd, NULL, NULL, 1), SWT_ERROR_NULL);
    assert_refused(swt_nav_order(g->nav, &g->crowd, &(swt_order){.goal = goal}, NULL, 1),
                   SWT_ERROR_STRUCT_SIZE);
    assert_refused(swt_nav_order(g->nav, &g->crowd, MOVE_TO(5, 5), last_is_bad, UNITS),
                   SWT_ERROR_INDEX);
    assert_refused(swt_nav_order(g->nav, &g->crowd, MOVE_TO(5, 5), &none, 1), SWT_ERROR_INDEX);
    assert_refused(swt_nav_order(g->nav, &g->crowd, MOVE_TO(5, 5), NULL, UNITS + 1),
                   SWT_ERROR_COUNT);
    assert_order_refused(SWT_ERROR_INDEX, .kind = SWT_CHASE, .target = swt_each_bits(last_is_bad));
    assert_order_refused(SWT_ERROR_NOT_FINITE, .goal = swt_point(NAN, 5));
    assert_order_refused(SWT_ERROR_NOT_FINITE, .goal = swt_point(5, -INFINITY), .queued = 1);
    assert_order_refused(SWT_ERROR_NOT_FINITE, .goal = swt_point(1e30f, 5), .kind = SWT_PATROL);
    assert_order_refused(SWT_ERROR_UNEXPECTED_Z, .goal = swt_point3(5, 5, 5));
    assert_order_refused(SWT_ERROR_STRIDE, .goal = swt_strided_xy(&g->units->x, 6));
    assert_order_refused(SWT_ERROR_OPTIONS, .goal = goal, .kind = SWT_HOLD + 1);
    assert_order_refused(SWT_ERROR_OPTIONS, .goal = goal, .formation = SWT_FORMATION_SLOTS + 1);
    assert_order_refused(SWT_ERROR_OPTIONS, .kind = SWT_HOLD, .formation = SWT_FORMATION_BOX);
    assert_order_refused(SWT_ERROR_QUEUE_FULL, .goal = goal, .queued = 1);
    assert_ok(swt_nav_order(g->nav, &g->crowd, MOVE_TO(5, 5), NULL, 0));
    assert_others_arrive(g, UNITS);
}

#define assert_step_refused(status, change)                                \
    do {                                                                   \
        swt_crowd crowd = g->crowd;                                        \
        crowd.change;                                                      \
        assert_refused(swt_nav_step(g->nav, &crowd, 0.1f, UNITS), status); \
    } while (0)

TEST(a_bad_step_is_refused)
{
    game *g = under_way();
    const game *before = copy_of(g);
    assert_refused(swt_nav_step(NULL, &g->crowd, 0.1f, UNITS), SWT_ERROR_NULL);
    assert_refused(swt_nav_step(g->nav, NULL, 0.1f, UNITS), SWT_ERROR_NULL);
    assert_refused(swt_nav_step(g->nav, &g->crowd, 0.1f, UNITS + 1), SWT_ERROR_COUNT);
    assert_step_refused(SWT_ERROR_STRUCT_SIZE, size--);
    assert_step_refused(SWT_ERROR_NULL, agents = NULL);
    assert_step_refused(SWT_ERROR_NULL, position.x.data = NULL);
    assert_step_refused(SWT_ERROR_STRIDE, agent_stride = sizeof(swt_agent) - 4);
    assert_step_refused(SWT_ERROR_STRIDE, agent_stride += 2);
    assert_step_refused(SWT_ERROR_NO_SPEED, max_speed = (swt_in){0});
    assert_step_refused(SWT_ERROR_NEIGHBOURS, neighbours = SWT_MAX_NEIGHBOURS + 1);
    assert_step_refused(SWT_ERROR_UNEXPECTED_Z, position.z = g->crowd.position.x);

    swt_hits hits = {0};
    assert_refused(swt_in_state(NULL, &g->crowd, SWT_IDLE, UNITS), SWT_ERROR_NULL);
    assert_refused(swt_in_state(&hits, NULL, SWT_IDLE, UNITS), SWT_ERROR_NULL);
    assert_refused(swt_in_state(&hits, &g->crowd, SWT_ON_LINK + 1, UNITS), SWT_ERROR_OPTIONS);

    const float no_time[] = {0, -1, NAN};
    for (size_t i = 0; i < COUNT_OF(no_time); i++)
        assert_ok(swt_nav_step(g->nav, &g->crowd, no_time[i], UNITS));
    assert_memory_equal(g->units, before->units, UNITS * sizeof(unit));
    assert_others_arrive(g, UNITS);
}

TEST(a_list_of_arrivals_that_is_too_short_still_takes_the_step)
{
    game *g = under_way(), *roomy = copy_of(g);
    uint32_t indices[3] = {0, 0, 77};
    swt_hits two = swt_index_hits(indices, 2);
    g->crowd.arrived = &two;
    swt_status status = SWT_OK;
    for (int tick = 0; tick < 10 * TICKS_A_SECOND && status == SWT_OK; tick++) {
        status = swt_nav_step(g->nav, &g->crowd, 1.0f / TICKS_A_SECOND, UNITS);
        step(roomy);
    }
    assert_int_equal(status, SWT_ERROR_CAPACITY);
    assert_in_range(two.count, 3, UNITS);
    assert_int_equal(indices[2], 77);
    assert_memory_equal(g->units, roomy->units, UNITS * sizeof(unit));
}

TEST(one_whose_own_goal_is_not_finite_stops_alone)
{
    game *g = under_way();
    const float x[UNITS] = {30, 30, NAN, 30, 30, 30};
    order_all(g, ORDER(.goal = swt_vec2(swt_each(x), swt_read(g->crowd.position.y))));
    assert_others_arrive(g, 2);
    assert_ends(&g->units[2], SWT_IDLE, 10, 11, 0.3);
}

TEST(one_with_a_wild_position_size_or_speed_harms_no_other)
{
    static const float wild[] = {NAN, INFINITY, -INFINITY, -1e30f, -1};
    const game *first = under_way();
    for (size_t i = 0; i < 3 * COUNT_OF(wild); i++) {
        game *g = copy_of(first);
        unit *u = &g->units[2];
        *(i % 3 == 0 ? &u->x : i % 3 == 1 ? &u->radius : &u->speed) = wild[i / 3];
        if (i % 2)
            order_unit(g, u, MOVE_TO(35, 11));
        for (int tick = 0; tick < 7 * TICKS_A_SECOND; tick++)
            assert_ok(swt_nav_step(g->nav, &g->crowd, 1.0f / TICKS_A_SECOND, UNITS));
        *u = (unit){.x = 2, .y = 2, .radius = 0.3f};
        assert_others_arrive(g, 2);
    }
}

static void assert_only_it_is_idle(game *g, const unit *u)
{
    const unit before = *u;
    assert_others_arrive(g, (size_t)(u - g->units));
    assert_ends(u, SWT_IDLE, before.x, before.y, 0.3);
}

TEST(an_agent_of_garbage_is_idle_and_takes_orders)
{
    const game *first = under_way();
    for (uint64_t seed = 0; seed < 20; seed++) {
        rng r = {seed};
        game *g = copy_of(first);
        unit *u = &g->units[2];
        const uint32_t limit = seed % 2 ? 8 : UINT32_MAX; /* small numbers look like handles */
        swt_agent garbage = {.state = random_below(&r, limit)};
        for (size_t word = 0; word < COUNT_OF(garbage.inner); word++)
            garbage.inner[word] = seed < 2 ? limit : random_below(&r, limit);
        u->agent = garbage;
        assert_only_it_is_idle(g, u);

        u->agent = garbage;
        order_unit(g, u, QUEUE_TO(30, 11));
        assert_others_arrive(g, UNITS);
    }
}

/* What no call wrote is idle, even if it is only a bit away from what one did. */
TEST(an_agent_with_one_spoilt_word_is_idle)
{
    rng r = {1};
    const game *first = under_way();
    for (size_t trial = 0; trial < 3 * COUNT_OF(first->units->agent.inner); trial++) {
        game *g = copy_of(first);
        unit *u = &g->units[2];
        u->agent.inner[trial / 3] ^= trial % 3 == 0   ? 1
                                     : trial % 3 == 1 ? 1u << random_below(&r, 32)
                                                      : (uint32_t)random_bits(&r) | 1;
        /* The last is only the crowd's hint of where it stands on a mesh. */
        if (trial / 3 + 1 == COUNT_OF(u->agent.inner))
            assert_others_arrive(g, UNITS);
        else
            assert_only_it_is_idle(g, u);
    }
}

/* Its order may be carried out or lost, but never becomes somebody else's. */
TEST(a_stale_agent_takes_no_other_order)
{
    for (int from_another_nav = 0; from_another_nav < 2; from_another_nav++) {
        game *g = under_way();
        unit *u = &g->units[2];
        const swt_agent stale = u->agent;
        order_all(g, ORDER(.kind = SWT_STOP));
        play(g, 1);
        if (from_another_nav)
            start(g);
        for (size_t i = UNITS; i--;) {
            const unit *other = &g->units[i];
            if (other != u) {
                order_unit(g, other, MOVE_TO(15, other->y));
                order_unit(g, other, QUEUE_TO(30, other->y));
            }
        }
        step(g);
        u->agent = stale;
        assert_true(settles(g, 10));
        if (fabsf(u->y - 11) > 0.3f)
            fail_msg("one from %s nav went to (%g, %g)", from_another_nav ? "another" : "this",
                     u->x, u->y);
        assert_others_arrive(g, 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_level_is_refused),
        cmocka_unit_test(a_bad_update_is_refused),
        cmocka_unit_test(a_bad_order_is_refused_and_no_other_is_lost),
        cmocka_unit_test(a_bad_step_is_refused),
        cmocka_unit_test(a_list_of_arrivals_that_is_too_short_still_takes_the_step),
        cmocka_unit_test(one_whose_own_goal_is_not_finite_stops_alone),
        cmocka_unit_test(one_with_a_wild_position_size_or_speed_harms_no_other),
        cmocka_unit_test(an_agent_of_garbage_is_idle_and_takes_orders),
        cmocka_unit_test(an_agent_with_one_spoilt_word_is_idle),
        cmocka_unit_test(a_stale_agent_takes_no_other_order),
    };
    return run_once(tests, COUNT_OF(tests)) != 0;
}
