/* Orders outlive the nav that they were given in. */
#include "tests/nav/game.h"

enum { UNITS = 37, SIDE = 60 };

/* A wall down the middle has a gate at each end. */
static game *two_fields(void)
{
    game *g = new_game(SIDE, SIDE, UNITS);
    set_tiles(g, 30, 6, 31, SIDE - 6, WALL);
    start(g);
    return g;
}

static void move_house(game *g, size_t most_agents)
{
    const game before = *g;
    g->level.most_agents = most_agents;
    start(g);
    assert_ok(swt_nav_carry_orders(g->nav, before.nav, &g->crowd, g->count));
    memset(before.memory, 0xFF, before.bytes);
}

/* Returns how often the patrol turned. A group goes by two waypoints into a formation, with a
   chaser behind it. With `moves`, the nav is built again at random times and for random counts. */
static int play_orders(uint64_t seed, bool moves)
{
    rng random = {seed};
    game *g = two_fields();
    const unit *guard = add_unit(g, 3, 30), *chaser = add_unit(g, 20, 20);
    add_block(g, UNITS - 2, 7, 10, 10);
    order_all(g, MOVE_TO(50, 12));
    order_all(g, QUEUE_TO(50, 48));
    order_all(g, ORDER(.goal = swt_point(18, 45), .queued = 1, .formation = SWT_FORMATION_BOX,
                       .marches = 1));
    order_unit(g, guard, ORDER(.kind = SWT_PATROL, .goal = swt_point(3, 50)));
    order_unit(g, chaser, ORDER(.kind = SWT_CHASE, .target = swt_all_bits(5), .range = swt_all(8)));

    int turns = 0;
    double nearest_waypoint = INFINITY;
    for (int tick = 0; tick < 60 * TICKS_A_SECOND; tick++) {
        if (moves && (tick == 0 || one_in(&random, 150)))
            move_house(g, UNITS + random_below(&random, 4000));
        step(g);
        turns += turns % 2 ? guard->y < 31 : guard->y > 49;
        nearest_waypoint = fmin(nearest_waypoint, distance_to(&g->units[5], 50, 48));
    }
    assert_near(nearest_waypoint, 0, 5);
    assert_ends(chaser, SWT_ARRIVED, g->units[5].x, g->units[5].y, 9);
    for (const unit *u = g->units + 2; u < g->units + g->count; u++)
        assert_ends(u, SWT_ARRIVED, 18, 45, 4);
    return turns;
}

TEST(a_game_whose_nav_grows_and_shrinks_ends_as_one_whose_nav_does_not)
{
    const int turns = play_orders(0, false);
    assert_true(turns >= 10);
    for (uint64_t seed = 1; seed <= 8; seed++)
        assert_int_equal(play_orders(seed, true), turns);
}

TEST(on_a_larger_map_the_stranded_go_on_and_the_settled_do_not_stir)
{
    game *small = new_game(20, 20, 2), *large = new_game(40, 20, 2);
    start(small);
    start(large);
    order_unit(small, add_unit(small, 5, 5), MOVE_TO(33, 5));
    order_unit(small, add_unit(small, 5, 15), MOVE_TO(9, 15));
    assert_true(settles(small, 10));
    assert_int_equal(small->units->agent.state, SWT_UNREACHABLE);

    large->count = 2;
    memcpy(large->units, small->units, 2 * sizeof(unit));
    assert_ok(swt_nav_carry_orders(large->nav, small->nav, &large->crowd, 2));
    play(large, 6);
    assert_ends(large->units, SWT_ARRIVED, 33, 5, 0.3);
    assert_ends(large->units + 1, SWT_ARRIVED, small->units[1].x, small->units[1].y, 0);
}

TEST(a_nav_that_cannot_take_them_is_refused)
{
    game *g = two_fields(), *tight = new_game(SIDE, SIDE, UNITS), *busy = two_fields();
    tight->level.most_queued = UNITS - 1;
    start(tight);
    add_block(g, UNITS, 7, 10, 10);
    order_all(g, MOVE_TO(50, 12));
    order_all(g, QUEUE_TO(50, 48));
    order_unit(busy, add_unit(busy, 3, 3), ORDER(.kind = SWT_PATROL, .goal = swt_point(3, 50)));
    const game *before = copy_of(g);

    const swt_crowd *crowd = &g->crowd;
    assert_int_equal(swt_nav_carry_orders(NULL, g->nav, crowd, UNITS), SWT_ERROR_NULL);
    assert_int_equal(swt_nav_carry_orders(tight->nav, NULL, crowd, UNITS), SWT_ERROR_NULL);
    assert_int_equal(swt_nav_carry_orders(tight->nav, g->nav, crowd, UNITS + 1), SWT_ERROR_COUNT);
    assert_int_equal(swt_nav_carry_orders(tight->nav, g->nav, crowd, UNITS), SWT_ERROR_QUEUE_FULL);
    assert_int_equal(swt_nav_carry_orders(busy->nav, g->nav, crowd, UNITS), SWT_ERROR_OPTIONS);
    assert_int_equal(swt_nav_carry_orders(g->nav, g->nav, crowd, UNITS), SWT_ERROR_OPTIONS);
    assert_memory_equal(g->units, before->units, UNITS * sizeof(unit));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_whose_nav_grows_and_shrinks_ends_as_one_whose_nav_does_not),
        cmocka_unit_test(on_a_larger_map_the_stranded_go_on_and_the_settled_do_not_stir),
        cmocka_unit_test(a_nav_that_cannot_take_them_is_refused),
    };
    return run_once(tests, COUNT_OF(tests)) != 0;
}
