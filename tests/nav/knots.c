/* Units that wedge each other, or that walls wedge, still end as they should. */
#include "tests/nav/game.h"
#include "tests/support/stack.h"

/* A room, and from its right side a lane one tile wide that ends at x = 29. */
static game *room_and_lane(void)
{
    game *g = new_game(30, 21, 16);
    set_tiles(g, 15, 0, 30, 21, WALL);
    set_tiles(g, 15, 10, 29, 11, GROUND);
    start(g);
    return g;
}

static unit *add_of_radius(game *g, float x, float y, float radius)
{
    unit *u = add_unit(g, x, y);
    u->radius = radius;
    return u;
}

TEST(the_narrow_go_on_where_the_wide_of_their_order_must_stop)
{
    game *g = room_and_lane();
    const unit *wide = add_of_radius(g, 12, 10.5f, 1.2f);
    add_block(g, 3, 1, 2, 9.5f);
    order_all(g, MOVE_TO(27, 10.5f));
    assert_true(settles(g, 300));
    assert_int_equal(wide->agent.state, SWT_UNREACHABLE);
    for (size_t i = 1; i < g->count; i++)
        assert_ends(&g->units[i], SWT_ARRIVED, 27, 10.5, 2);
}

/* The cork fills a chamber in the lane, which it is too wide to leave. */
static const unit *cork_the_lane(game *g)
{
    set_tiles(g, 20, 9, 23, 12, GROUND);
    return add_of_radius(g, 21.5f, 10.5f, 1.45f);
}

TEST(one_squeezes_past_a_cork_that_has_nowhere_to_go)
{
    game *g = room_and_lane();
    const unit *cork = cork_the_lane(g), *u = add_unit(g, 27, 10.5f);
    order_unit(g, u, MOVE_TO(3, 3));
    assert_true(settles(g, 120));
    assert_ends(u, SWT_ARRIVED, 3, 3, 0.01);
    assert_ends(cork, SWT_IDLE, 21.5, 10.5, 0.25);
}

TEST(nobody_squeezes_past_one_that_holds_or_is_immovable)
{
    for (int holds = 0; holds < 2; holds++) {
        game *g = room_and_lane();
        const unit *cork = cork_the_lane(g);
        add_block(g, 4, 4, 24.5f, 10.5f);
        const float masses[] = {holds ? 1 : INFINITY, 1, 1, 1, 1};
        g->crowd.mass = swt_each(masses);
        order_all(g, MOVE_TO(3, 3));
        order_unit(g, cork, ORDER(.kind = holds ? SWT_HOLD : SWT_STOP));
        play(g, 300);
        for (size_t i = 1; i < g->count; i++) {
            assert_true(g->units[i].x > cork->x);
            assert_int_equal(g->units[i].agent.state, SWT_BLOCKED);
        }
    }
}

TEST(one_in_a_pocket_gives_up_and_goes_on_when_it_opens)
{
    game *g = new_game(30, 20, 1);
    set_tiles(g, 8, 15, 19, 20, WALL);
    set_tiles(g, 12, 18, 16, 20, GROUND);
    set_tiles(g, 13, 17, 15, 18, GROUND);
    start(g);
    const unit *u = add_of_radius(g, 14, 18.85f, 1.13f);
    order_all(g, MOVE_TO(4, 4));
    assert_true(settles(g, 200));
    assert_ends(u, SWT_UNREACHABLE, 14, 18.85, 0.5);
    set_tiles(g, 12, 15, 16, 18, GROUND);
    play(g, 1);
    assert_true(settles(g, 60));
    assert_ends(u, SWT_ARRIVED, 4, 4, 0.01);
}

static game *jam;

static swt_status order_and_play(void)
{
    order_all(jam, ORDER(.goal = swt_point(27, 20), .formation = SWT_FORMATION_BOX));
    play(jam, 10);
    return SWT_OK;
}

/* Those who are stuck cast rays, and the thicket sends those through the walls' trees. */
TEST(orders_in_a_jam_keep_within_32_kib_of_stack)
{
    jam = new_game(40, 40, 200);
    for (uint32_t y = 0; y < 40; y += 2)
        for (uint32_t x = 14 + y % 4 / 2; x < 22; x += 2)
            set_tiles(jam, x, y, x + 1, y + 1, WALL);
    start(jam);
    add_block(jam, 200, 10, 2, 10);
    for (size_t i = 0; i < jam->count; i++)
        jam->units[i].radius = 0.45f;
    assert_within_32_kib_of_stack(order_and_play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_narrow_go_on_where_the_wide_of_their_order_must_stop),
        cmocka_unit_test(one_squeezes_past_a_cork_that_has_nowhere_to_go),
        cmocka_unit_test(nobody_squeezes_past_one_that_holds_or_is_immovable),
        cmocka_unit_test(one_in_a_pocket_gives_up_and_goes_on_when_it_opens),
        cmocka_unit_test(orders_in_a_jam_keep_within_32_kib_of_stack),
    };
    return run_once(tests, COUNT_OF(tests)) != 0;
}
