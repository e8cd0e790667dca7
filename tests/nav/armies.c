/* How armies on orders use passes and gates, and how formations march. Each scene is judged by
   positions. With SWT_TRACE set to a folder, each also writes its tiles and positions there. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/nav/game.h"

/* Where units first crossed the line x = `x`. */
typedef struct tally {
    float x;
    size_t count;
    float y[4096];
    bool has_crossed[4096];
    double last_at;
} tally;

static void trace(const game *g, const char *scene, int tick)
{
    char name[512];
    if (!getenv("SWT_TRACE") || tick % TICKS_A_SECOND != 0)
        return;
    snprintf(name, sizeof name, "%s/%s.txt", getenv("SWT_TRACE"), scene);
    FILE *to = fopen(name, tick == 0 ? "w" : "a");
    assert_non_null(to);
    for (uint32_t i = 0; tick == 0 && i < g->map.width * g->map.height; i++)
        fprintf(to, (i + 1) % g->map.width ? "%d" : "%d\n", g->tiles[i]);
    for (size_t i = 0; i < g->count; i++)
        fprintf(to, "%g %g %u ", g->units[i].x, g->units[i].y, g->units[i].agent.state);
    fprintf(to, "\n");
    fclose(to);
}

/* Plays until nobody is on the way, and returns the seconds that took. */
static double play_out(game *g, const char *scene, tally *line, void (*watch)(const game *))
{
    for (int tick = 0; tick < 240 * TICKS_A_SECOND; tick++) {
        trace(g, scene, tick);
        step(g);
        if (watch)
            watch(g);
        size_t under_way = 0;
        for (size_t i = 0; i < g->count; i++) {
            under_way += is_under_way(&g->units[i]);
            if (line && !line->has_crossed[i] && g->units[i].x >= line->x) {
                line->has_crossed[i] = true;
                line->y[line->count++] = g->units[i].y;
                line->last_at = (double)tick / TICKS_A_SECOND;
            }
        }
        if (under_way == 0) {
            print_message("%s: %.0f s\n", scene, (double)tick / TICKS_A_SECOND);
            assert_true(settles(g, 60));
            return (double)tick / TICKS_A_SECOND;
        }
    }
    fail_msg("%s: some are still on their way", scene);
    return INFINITY;
}

static double share_between(const tally *line, float low, float high)
{
    size_t between = 0;
    for (size_t i = 0; i < line->count; i++)
        between += line->y[i] >= low && line->y[i] < high;
    return (double)between / (double)line->count;
}

static tally *line_at(float x)
{
    tally *line = NEW_ARRAY(tally, 1);
    line->x = x;
    return line;
}

static void order_halves(game *g, const swt_order *first, const swt_order *second)
{
    const size_t half = g->count / 2;
    uint32_t *later = NEW_ARRAY(uint32_t, half);
    for (size_t i = 0; i < half; i++)
        later[i] = (uint32_t)(half + i);
    assert_ok(swt_nav_order(g->nav, &g->crowd, first, NULL, half));
    assert_ok(swt_nav_order(g->nav, &g->crowd, second, later, half));
}

/* The shortest way for every one of them touches the same two corners. */
TEST(an_army_takes_the_whole_width_of_a_pass)
{
    game *g = new_game(112, 80, 1000);
    set_tiles(g, 50, 0, 62, 60, WALL);
    set_tiles(g, 50, 76, 62, 80, WALL);
    start(g);
    add_block(g, 1000, 32, 6, 6);
    order_all(g, MOVE_TO(90, 20));
    tally *pass = line_at(56);
    play_out(g, "pass", pass, NULL);
    assert_int_equal(pass->count, 1000);
    for (int quarter = 0; quarter < 4; quarter++) {
        const float low = (float)(60 + 4 * quarter);
        print_message("%.2f pass in the quarter from %g\n", share_between(pass, low, low + 4), low);
        assert_near(share_between(pass, low, low + 4), 0.25, 0.15);
    }
}

static tally *through_gates(const char *scene, bool has_second)
{
    game *g = new_game(100, 70, 600);
    set_tiles(g, 48, 0, 50, 70, WALL);
    set_tiles(g, 48, 24, 50, 26, GROUND);
    if (has_second)
        set_tiles(g, 48, 44, 50, 46, GROUND);
    start(g);
    add_block(g, 600, 24, 10, 12);
    order_all(g, MOVE_TO(82, 25));
    tally *wall = line_at(49);
    play_out(g, scene, wall, NULL);
    assert_int_equal(wall->count, 600);
    return wall;
}

TEST(an_army_takes_a_second_gate_when_the_first_is_jammed)
{
    const tally *one = through_gates("one_gate", false), *two = through_gates("two_gates", true);
    print_message("%.2f take the second, and all are through in %.0f s against %.0f\n",
                  share_between(two, 44, 46), two->last_at, one->last_at);
    assert_near(share_between(two, 44, 46), 0.45, 0.2);
    assert_true(two->last_at < 0.8 * one->last_at);
}

TEST(a_few_all_take_the_nearer_gate)
{
    game *g = new_game(100, 70, 20);
    set_tiles(g, 48, 0, 50, 70, WALL);
    set_tiles(g, 48, 24, 50, 26, GROUND);
    set_tiles(g, 48, 44, 50, 46, GROUND);
    start(g);
    add_block(g, 20, 4, 30, 20);
    order_all(g, MOVE_TO(82, 25));
    tally *wall = line_at(49);
    play_out(g, "few", wall, NULL);
    assert_near(share_between(wall, 24, 26), 1, 0);
}

TEST(those_who_hold_a_gate_are_gone_round)
{
    game *g = new_game(60, 50, 20);
    set_tiles(g, 30, 0, 31, 50, WALL);
    set_tiles(g, 30, 10, 31, 11, GROUND);
    set_tiles(g, 30, 30, 31, 32, GROUND);
    start(g);
    add_block(g, 6, 2, 15, 10);
    order_all(g, MOVE_TO(50, 10.5f));
    unit *sentry = add_unit(g, 30.5f, 10.5f);
    sentry->radius = 0.48f;
    order_unit(g, sentry, ORDER(.kind = SWT_HOLD));
    tally *wall = line_at(30.6f);
    play_out(g, "held_gate", wall, NULL);
    assert_int_equal(wall->count, 6);
    assert_near(share_between(wall, 30, 32), 1, 0);
}

TEST(a_wide_unit_that_has_stopped_in_the_mouth_of_a_gap_makes_way)
{
    game *g = new_game(30, 21, 6);
    set_tiles(g, 12, 0, 18, 21, WALL);
    set_tiles(g, 12, 9, 15, 12, GROUND);
    set_tiles(g, 15, 10, 18, 11, GROUND);
    start(g);
    add_unit(g, 5, 10.5f)->radius = 1.4f;
    order_all(g, MOVE_TO(19, 10.5f));
    assert_true(settles(g, 10));
    assert_ends(&g->units[0], SWT_UNREACHABLE, 13.5, 10.5, 0.2);
    unit *u = add_unit(g, 3, 10);
    order_unit(g, u, MOVE_TO(26, 4));
    play(g, 120);
    assert_ends(u, SWT_ARRIVED, 26, 4, 0.01);
}

TEST(two_armies_pass_each_other_in_one_gate)
{
    game *g = new_game(100, 50, 400);
    set_tiles(g, 49, 0, 51, 50, WALL);
    set_tiles(g, 49, 23, 51, 27, GROUND);
    start(g);
    add_block(g, 200, 14, 15, 18);
    add_block(g, 200, 14, 70, 18);
    order_halves(g, MOVE_TO(82, 25), MOVE_TO(18, 25));
    assert_true(play_out(g, "both_ways", NULL, NULL) < 90);
    for (size_t i = 0; i < 400; i++)
        assert_ends(&g->units[i], SWT_ARRIVED, i < 200 ? 82 : 18, 25, 8);
}

/* The first through the gate comes to rest on top of the other. */
TEST(two_armies_swap_places_through_a_gate)
{
    enum { EACH = 700, BOTH = 2 * EACH };
    game *g = new_game(90, 60, BOTH);
    set_tiles(g, 44, 0, 46, 60, WALL);
    set_tiles(g, 44, 24, 46, 36, GROUND);
    start(g);
    add_block(g, EACH, 26, 11, 17);
    add_block(g, EACH, 26, 53, 17);
    order_halves(g, MOVE_TO(66, 30), MOVE_TO(24, 30));
    assert_true(play_out(g, "swap", NULL, NULL) < 80);
    /* Packed, they would reach 8.4. */
    for (size_t i = 0; i < BOTH; i++)
        assert_ends(&g->units[i], SWT_ARRIVED, i < EACH ? 66 : 24, 30, 16);
}

TEST(one_that_has_arrived_and_is_carried_far_off_walks_all_the_way_home)
{
    game *g = new_game(200, 10, 1);
    start(g);
    unit *u = add_unit(g, 2, 5);
    order_all(g, MOVE_TO(4, 5));
    assert_true(settles(g, 5));
    u->x = 195;
    play(g, 55);
    assert_ends(u, SWT_ARRIVED, 4, 5, 0.01);
}

TEST(an_army_in_the_open_stops_in_a_disc)
{
    game *g = new_game(160, 80, 2000);
    start(g);
    add_block(g, 2000, 45, 5, 17);
    order_all(g, MOVE_TO(125, 40));
    play_out(g, "open", NULL, NULL);
    /* Packed as tightly as discs can be, they would reach 14.1 from it. */
    for (size_t i = 0; i < 2000; i++)
        assert_ends(&g->units[i], SWT_ARRIVED, 125, 40, 17.5);
}

/* A heap round the goal itself would plug the gate, and leave a third of them outside. */
TEST(an_army_that_is_sent_just_inside_a_gate_all_goes_in)
{
    game *g = new_game(80, 50, 401);
    set_tiles(g, 40, 0, 42, 50, WALL);
    set_tiles(g, 40, 24, 42, 27, GROUND);
    start(g);
    add_block(g, 401, 20, 12, 15);
    order_all(g, MOVE_TO(49, 25));
    play_out(g, "just_inside", NULL, NULL);
    double nearest = INFINITY;
    for (size_t i = 0; i < 401; i++) {
        assert_true(g->units[i].x > 41);
        assert_ends(&g->units[i], SWT_ARRIVED, 49, 25, 13);
        nearest = fmin(distance_to(&g->units[i], 49, 25), nearest);
    }
    assert_near(nearest, 0, 0.6);
}

TEST(an_army_that_is_sent_up_to_a_gate_does_not_spill_through)
{
    game *g = new_game(80, 50, 400);
    set_tiles(g, 50, 0, 52, 50, WALL);
    set_tiles(g, 50, 24, 52, 27, GROUND);
    start(g);
    add_block(g, 400, 20, 5, 15);
    order_all(g, MOVE_TO(46, 25.5f));
    tally *wall = line_at(52);
    play_out(g, "up_to_gate", wall, NULL);
    assert_in_range(wall->count, 0, 5);
}

static game *army_bound_for_a_wall(void)
{
    game *g = new_game(100, 70, 300);
    set_tiles(g, 40, 39, 80, 41, WALL);
    start(g);
    add_block(g, 300, 17, 8, 15);
    order_all(g, MOVE_TO(60, 35));
    return g;
}

TEST(the_last_few_of_an_army_end_on_its_goal)
{
    game *g = army_bound_for_a_wall();
    play(g, 2);
    while (g->count > 5)
        remove_unit(g, g->count - 1);
    play(g, 30);
    for (size_t i = 0; i < g->count; i++)
        assert_ends(&g->units[i], SWT_ARRIVED, 60, 35, 1.5);
}

TEST(the_same_order_after_a_death_stirs_nobody)
{
    game *g = army_bound_for_a_wall();
    assert_true(settles(g, 60));
    remove_unit(g, 3);
    order_all(g, MOVE_TO(60, 35));
    step(g);
    for (size_t i = 0; i < g->count; i++)
        assert_int_equal(g->units[i].agent.state, SWT_ARRIVED);
}

TEST(two_groups_whose_heaps_overlap_by_a_rock_soon_rest)
{
    game *g = new_game(100, 70, 200);
    set_tiles(g, 49, 39, 51, 41, WALL);
    start(g);
    add_block(g, 100, 15, 8, 25);
    add_block(g, 100, 15, 78, 25);
    order_halves(g, MOVE_TO(48.5f, 35), MOVE_TO(51.5f, 35));
    assert_true(settles(g, 40));
}

/* The other army must not squeeze this one's lanes to one side of the pass. */
TEST(an_army_takes_the_whole_width_though_another_shares_its_order)
{
    game *g = new_game(200, 80, 1200);
    set_tiles(g, 50, 0, 62, 60, WALL);
    set_tiles(g, 50, 72, 62, 80, WALL);
    start(g);
    add_block(g, 600, 24, 6, 6);
    add_block(g, 600, 24, 170, 50);
    order_all(g, MOVE_TO(100, 20));
    tally *pass = line_at(56);
    for (size_t i = 600; i < 1200; i++)
        pass->has_crossed[i] = true;
    play_out(g, "two_bands", pass, NULL);
    for (int third = 0; third < 3; third++) {
        const float low = (float)(60 + 4 * third);
        assert_near(share_between(pass, low, low + 4), 1.0 / 3, 0.15);
    }
}

TEST(an_order_that_is_given_in_every_tick_still_ends)
{
    game *g = new_game(24, 24, 20);
    set_tiles(g, 12, 0, 13, 18, WALL);
    start(g);
    add_block(g, 20, 5, 2, 2);
    for (int tick = 0; tick < 20 * TICKS_A_SECOND; tick++) {
        order_all(g, MOVE_TO(19, 5));
        step(g);
    }
    for (size_t i = 0; i < 20; i++)
        assert_ends(&g->units[i], SWT_ARRIVED, 19, 5, 2.5);
}

enum { MARCHERS = 64, MOST_TICKS = 240 * TICKS_A_SECOND };
static struct {
    float at[MOST_TICKS][MARCHERS][2];
    size_t ticks;
} march;

static void record_march(const game *g)
{
    for (size_t i = 0; i < MARCHERS; i++)
        memcpy(march.at[march.ticks][i], &g->units[i].x, 2 * sizeof(float));
    march.ticks++;
}

/* At the tick when their middle passes `x`: the root mean square of how far each place of the shape
   that they end in is from the nearest of them. */
static double disorder_at(const game *g, double x, size_t *tick)
{
    double lag[2], squares = 0;
    for (*tick = 0;; ++*tick) {
        double middle = lag[0] = lag[1] = 0;
        for (size_t i = 0; i < MARCHERS; i++) {
            const float *at = march.at[*tick][i];
            middle += at[0] / MARCHERS;
            lag[0] += (at[0] - g->units[i].x) / MARCHERS;
            lag[1] += (at[1] - g->units[i].y) / MARCHERS;
        }
        if (middle >= x)
            break;
    }
    for (size_t slot = 0; slot < MARCHERS; slot++) {
        double nearest = INFINITY;
        for (size_t i = 0; i < MARCHERS; i++)
            nearest = fmin(distance_to(&g->units[slot], march.at[*tick][i][0] - lag[0],
                                       march.at[*tick][i][1] - lag[1]),
                           nearest);
        squares += nearest * nearest / MARCHERS;
    }
    return sqrt(squares);
}

TEST(a_march_keeps_its_slowest_pace_breaks_up_for_a_gate_and_forms_again)
{
    game *g = new_game(150, 50, MARCHERS);
    set_tiles(g, 70, 0, 72, 50, WALL);
    set_tiles(g, 70, 28, 72, 31, GROUND);
    start(g);
    add_block(g, MARCHERS, 16, 5, 20);
    for (size_t i = 0; i < MARCHERS; i++)
        g->units[i].speed = i % 5 ? 4 : 2;
    order_all(g, ORDER(.goal = swt_point(135, 22), .formation = SWT_FORMATION_BOX, .marches = 1));
    march.ticks = 0;
    play_out(g, "march", NULL, record_march);

    size_t first, second, unused;
    const double before = disorder_at(g, 50, &second), at_gate = disorder_at(g, 71, &unused),
                 after = disorder_at(g, 115, &unused);
    disorder_at(g, 30, &first);
    print_message("out of place by %.2f, %.2f at the gate, and %.2f\n", before, at_gate, after);
    assert_true(before < 0.3 && at_gate > 0.6 && after < 0.3);
    assert_near(20.0 * TICKS_A_SECOND / (double)(second - first), 1.9, 0.2);
    /* A box of 8 by 8, with 0.9 between centres. */
    for (size_t i = 0; i < MARCHERS; i++) {
        double nearest = INFINITY;
        for (size_t other = 0; other < MARCHERS; other++)
            if (other != i)
                nearest =
                    fmin(distance_to(&g->units[i], g->units[other].x, g->units[other].y), nearest);
        assert_near(nearest, 0.9, 0.25);
        assert_ends(&g->units[i], SWT_ARRIVED, 135, 22, 3.15 * sqrt(2) + 0.2);
    }
}

TEST(a_formation_that_comes_through_a_gate_in_any_order_finds_its_slots)
{
    game *g = new_game(90, 50, 200);
    set_tiles(g, 40, 0, 42, 50, WALL);
    set_tiles(g, 40, 34, 42, 37, GROUND);
    start(g);
    add_block(g, 200, 20, 8, 10);
    order_all(g, ORDER(.goal = swt_point(70, 20), .formation = SWT_FORMATION_BOX, .files = 20,
                       .facing_x = 1));
    play_out(g, "slots", NULL, NULL);
    for (size_t i = 0; i < 200; i++) {
        const double rank = (g->units[i].x - 70) / 0.9 + 4.5,
                     file = (g->units[i].y - 20) / 0.9 + 9.5;
        assert_near(hypot(rank - round(rank), file - round(file)) * 0.9, 0, 0.16);
        assert_true(fabs(round(rank) - 4.5) < 5 && fabs(round(file) - 9.5) < 10);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_army_takes_the_whole_width_of_a_pass),
        cmocka_unit_test(an_army_takes_a_second_gate_when_the_first_is_jammed),
        cmocka_unit_test(a_few_all_take_the_nearer_gate),
        cmocka_unit_test(those_who_hold_a_gate_are_gone_round),
        cmocka_unit_test(a_wide_unit_that_has_stopped_in_the_mouth_of_a_gap_makes_way),
        cmocka_unit_test(two_armies_pass_each_other_in_one_gate),
        cmocka_unit_test(an_army_that_is_sent_just_inside_a_gate_all_goes_in),
        cmocka_unit_test(an_army_that_is_sent_up_to_a_gate_does_not_spill_through),
        cmocka_unit_test(the_last_few_of_an_army_end_on_its_goal),
        cmocka_unit_test(the_same_order_after_a_death_stirs_nobody),
        cmocka_unit_test(two_groups_whose_heaps_overlap_by_a_rock_soon_rest),
        cmocka_unit_test(an_army_takes_the_whole_width_though_another_shares_its_order),
        cmocka_unit_test(an_order_that_is_given_in_every_tick_still_ends),
        cmocka_unit_test(two_armies_swap_places_through_a_gate),
        cmocka_unit_test(one_that_has_arrived_and_is_carried_far_off_walks_all_the_way_home),
        cmocka_unit_test(an_army_in_the_open_stops_in_a_disc),
        cmocka_unit_test(a_march_keeps_its_slowest_pace_breaks_up_for_a_gate_and_forms_again),
        cmocka_unit_test(a_formation_that_comes_through_a_gate_in_any_order_finds_its_slots),
    };
    return run_once(tests, COUNT_OF(tests));
}
