/* What each kind of order does, and the states that it goes through. */
#include "tests/nav/game.h"

#define ON_GOAL 0.3 /* a radius */

static game *open_ground(size_t most_agents)
{
    game *g = new_game(40, 30, most_agents);
    start(g);
    return g;
}

/* A wall at x = 20, with a gate from y = 24 to 27. */
static game *two_yards(size_t most_agents)
{
    game *g = new_game(40, 30, most_agents);
    set_tiles(g, 20, 0, 21, 24, WALL);
    set_tiles(g, 20, 27, 21, 30, WALL);
    return g;
}

/* Plays until the unit is within a tile of the point. */
static bool passes(game *g, const unit *u, double x, double y, double seconds)
{
    for (int tick = 0; tick < seconds * TICKS_A_SECOND && distance_to(u, x, y) > 1; tick++)
        step(g);
    return distance_to(u, x, y) <= 1;
}

/* Plays until the unit has crossed x = 20.5, and gives its y there. */
static double crossing_of(game *g, const unit *u)
{
    for (int tick = 0; tick < 60 * TICKS_A_SECOND && u->x < 20.5f; tick++)
        step(g);
    return u->x < 20.5f ? NAN : u->y;
}

TEST(a_unit_goes_round_a_wall_by_the_short_way_and_stays)
{
    game *g = two_yards(1);
    start(g);
    const unit *u = add_unit(g, 10, 5);
    order_all(g, MOVE_TO(30, 5));
    play(g, 1.1 * 2 * hypot(10, 19.3) / u->speed);
    assert_ends(u, SWT_ARRIVED, 30, 5, ON_GOAL);
    assert_true(settles(g, 2));
    const unit before = *u;
    play(g, 3);
    assert_ends(u, SWT_ARRIVED, before.x, before.y, 0);
}

TEST(a_group_gathers_round_its_goal)
{
    game *g = two_yards(37);
    start(g);
    add_block(g, 37, 6, 4, 4);
    order_all(g, MOVE_TO(30, 10));
    assert_true(settles(g, 40));
    for (size_t i = 0; i < g->count; i++)
        assert_ends(&g->units[i], SWT_ARRIVED, 30, 10, 2 * 0.3 * sqrt(37));
}

TEST(own_goals_go_by_the_place_in_who)
{
    game *g = two_yards(5);
    start(g);
    add_block(g, 5, 5, 4, 4);
    const uint32_t who[] = {4, 0, 2};
    const float x[] = {30, 35, 5}, y[] = {5, 20, 25};
    assert_ok(swt_nav_order(g->nav, &g->crowd, ORDER(.goal = swt_xy(x, y)), who, 3));
    assert_true(settles(g, 30));
    for (size_t i = 0; i < 3; i++)
        assert_ends(&g->units[who[i]], SWT_ARRIVED, x[i], y[i], ON_GOAL);
    assert_ends(&g->units[1], SWT_IDLE, 5, 4, 1);
    assert_ends(&g->units[3], SWT_IDLE, 7, 4, 1);
}

TEST(an_order_takes_effect_in_the_next_step_however_little_is_planned)
{
    game *g = new_game(200, 200, 20);
    for (uint32_t x = 20; x < 200; x += 20)
        set_tiles(g, x, x % 40 ? 0 : 5, x + 1, x % 40 ? 195 : 200, WALL);
    g->level.planning_work = 1;
    start(g);
    for (size_t i = 0; i < 20; i++) {
        const float y = 10 + 9 * (float)i;
        order_unit(g, add_unit(g, 10, y), MOVE_TO(190, 200 - y));
    }
    step(g);
    for (size_t i = 0; i < 20; i++) {
        const unit *u = &g->units[i];
        assert_int_equal(u->agent.state, SWT_MOVING);
        assert_near(hypotf(u->vx, u->vy), u->speed, 0.1);
    }
    order_all(g, ORDER(.goal = swt_vec2(swt_all(2), swt_read(g->crowd.position.y))));
    step(g);
    for (size_t i = 0; i < 20; i++)
        assert_near(g->units[i].vx, -g->units[i].speed, 0.2);
}

TEST(more_orders_than_there_is_room_to_plan_are_all_carried_out)
{
    enum { UNITS = 300, SIDE = 96 };
    game *g = new_game(SIDE, SIDE, UNITS);
    for (uint32_t x = 24; x < SIDE; x += 24)
        set_tiles(g, x, x % 48 ? 0 : 12, x + 1, x % 48 ? SIDE - 12 : SIDE, WALL);
    g->level.planning_work = 10;
    start(g);
    float goal[UNITS][2];
    for (size_t i = 0; i < UNITS; i++) {
        const size_t row = i / 5, column = i % 5;
        goal[i][0] = 76 + 4 * (float)column;
        goal[i][1] = 92 - 1.5f * (float)row;
        order_unit(g, add_unit(g, 4 + 4 * (float)column, 3 + 1.5f * (float)row),
                   MOVE_TO(goal[i][0], goal[i][1]));
    }
    assert_true(settles(g, 300));
    for (size_t i = 0; i < UNITS; i++)
        assert_ends(&g->units[i], SWT_ARRIVED, goal[i][0], goal[i][1], 1);
}

TEST(queued_goals_are_visited_in_turn)
{
    game *g = two_yards(1);
    start(g);
    const unit *u = add_unit(g, 5, 5);
    order_all(g, QUEUE_TO(15, 5)); /* after nothing, so at once */
    order_all(g, QUEUE_TO(30, 5));
    order_all(g, QUEUE_TO(5, 15));
    assert_true(passes(g, u, 15, 5, 4));
    order_all(g, QUEUE_TO(5, 25));
    assert_true(passes(g, u, 30, 5, 15));
    assert_int_equal(u->agent.state, SWT_MOVING);
    assert_true(passes(g, u, 5, 15, 15));
    assert_true(settles(g, 10));
    assert_ends(u, SWT_ARRIVED, 5, 25, ON_GOAL);

    order_all(g, QUEUE_TO(10, 25)); /* after an order that is done */
    assert_true(settles(g, 10));
    assert_ends(u, SWT_ARRIVED, 10, 25, ON_GOAL);
}

TEST(a_group_does_not_stall_at_a_waypoint)
{
    game *g = open_ground(30);
    add_block(g, 30, 6, 3, 3);
    order_all(g, MOVE_TO(30, 6));
    order_all(g, QUEUE_TO(30, 24));
    order_all(g, QUEUE_TO(8, 22));
    assert_true(settles(g, 35));
    for (size_t i = 0; i < g->count; i++)
        assert_ends(&g->units[i], SWT_ARRIVED, 8, 22, 2 * 0.3 * sqrt(30));
}

TEST(a_new_order_ends_the_queue_and_frees_its_room)
{
    game *g = new_game(40, 30, 2);
    g->level.most_queued = 8;
    start(g);
    const unit *u = add_unit(g, 5, 5);
    for (int round = 0; round < 100; round++) {
        const unit *doomed = add_unit(g, 35, 25);
        order_all(g, MOVE_TO(20, 15));
        for (int i = 0; i < 3; i++) {
            order_unit(g, u, QUEUE_TO(30, 5));
            order_unit(g, doomed, QUEUE_TO(30, 25));
        }
        step(g);
        remove_unit(g, 1);
        order_all(g, MOVE_TO(5, 10));
        step(g);
    }
    assert_true(settles(g, 10));
    assert_ends(u, SWT_ARRIVED, 5, 10, ON_GOAL);
}

TEST(a_copy_of_a_unit_carries_out_the_same_queue)
{
    game *g = open_ground(2);
    const unit *u = add_unit(g, 5, 5);
    order_all(g, MOVE_TO(30, 5));
    order_all(g, QUEUE_TO(30, 25));
    order_all(g, QUEUE_TO(5, 25));
    step(g);
    unit *twin = add_unit(g, 25, 5);
    twin->agent = u->agent;
    assert_true(settles(g, 30));
    assert_ends(u, SWT_ARRIVED, 5, 25, 1);
    assert_ends(twin, SWT_ARRIVED, 5, 25, 1);
}

TEST(a_patrol_goes_to_and_fro_or_round)
{
    game *g = two_yards(1);
    start(g);
    const unit *u = add_unit(g, 10, 20);
    order_all(g, ORDER(.kind = SWT_PATROL, .goal = swt_point(30, 20)));
    for (int lap = 0; lap < 3; lap++) {
        assert_true(passes(g, u, 30, 20, 8));
        assert_true(passes(g, u, 10, 20, 8));
        assert_int_equal(u->agent.state, SWT_MOVING);
    }

    const unit here = *u;
    order_all(g, ORDER(.kind = SWT_PATROL, .goal = swt_point(3, 4)));
    order_all(g, ORDER(.kind = SWT_PATROL, .goal = swt_point(17, 4), .queued = 1));
    for (int lap = 0; lap < 3; lap++) {
        assert_true(passes(g, u, 3, 4, 6));
        assert_true(passes(g, u, 17, 4, 5));
        assert_true(passes(g, u, here.x, here.y, 6));
    }
}

TEST(a_move_stops_within_its_range)
{
    game *g = open_ground(2);
    add_unit(g, 5, 5);
    add_unit(g, 5, 25);
    const float range[] = {3, 10};
    order_all(g, ORDER(.goal = swt_point(30, 15), .range = swt_each(range)));
    assert_true(settles(g, 10));
    for (size_t i = 0; i < 2; i++) {
        assert_ends(&g->units[i], SWT_ARRIVED, 30, 15, range[i]);
        assert_true(distance_to(&g->units[i], 30, 15) > range[i] - 1);
    }
}

TEST(a_chase_lasts_through_sorting_and_ends_with_its_target)
{
    enum { HUNTER, PREY };
    rng r = {1};
    game *g = two_yards(12);
    start(g);
    add_unit(g, 5, 5)->speed = 5;
    add_unit(g, 25, 20)->speed = 2;
    add_block(g, 10, 10, 3, 28);
    order_unit(g, &g->units[PREY], MOVE_TO(36, 4));
    order_unit(g, &g->units[HUNTER],
               ORDER(.kind = SWT_CHASE, .target = swt_all_bits(PREY), .range = swt_all(2)));
    for (int tick = 0; tick < 15 * TICKS_A_SECOND; tick++) {
        shuffle_units(g, &r); /* the first time, before the order has had a step */
        step(g);
    }
    const unit *prey = unit_named(g, PREY), *hunter = unit_named(g, HUNTER);
    assert_ends(hunter, SWT_ARRIVED, prey->x, prey->y, 2);
    assert_true(distance_to(hunter, prey->x, prey->y) > 1);

    order_unit(g, prey, MOVE_TO(36, 25));
    play(g, 5);
    assert_near(distance_to(hunter, prey->x, prey->y), 2, 1);

    /* A newborn takes the dead one's index, and is not chased in its stead. */
    *unit_named(g, PREY) = (unit){.x = 25, .y = 3, .radius = 0.3f, .speed = 4, .name = 99};
    const unit bereft = *hunter;
    assert_true(settles(g, 3));
    assert_ends(hunter, SWT_IDLE, bereft.x, bereft.y, 0.5);
}

TEST(a_chaser_stops_on_touching_and_then_takes_up_its_queue)
{
    game *g = open_ground(2);
    const unit *hunter = add_unit(g, 5, 5), *prey = add_unit(g, 25, 20);
    order_unit(g, hunter, ORDER(.kind = SWT_CHASE, .target = swt_all_bits(1)));
    order_unit(g, hunter, QUEUE_TO(5, 25));
    assert_true(settles(g, 10));
    assert_ends(prey, SWT_IDLE, 25, 20, 0.3);
    assert_ends(hunter, SWT_ARRIVED, prey->x, prey->y, 0.6 + ON_GOAL);
    remove_unit(g, 1);
    assert_true(settles(g, 10));
    assert_ends(hunter, SWT_ARRIVED, 5, 25, ON_GOAL);
}

TEST(a_follower_keeps_up_with_a_point_until_it_is_not_finite)
{
    game *g = two_yards(1);
    start(g);
    unit *u = add_unit(g, 5, 5);
    u->followed_x = u->followed_y = 10;
    order_all(g, ORDER(.kind = SWT_FOLLOW, .range = swt_all(1)));
    assert_true(settles(g, 5));
    assert_ends(u, SWT_ARRIVED, 10, 10, 1);
    for (int tick = 0; tick < 10 * TICKS_A_SECOND; tick++) {
        u->followed_x += 2.0f / TICKS_A_SECOND; /* through the wall */
        step(g);
    }
    assert_true(settles(g, 15));
    assert_ends(u, SWT_ARRIVED, u->followed_x, 10, 1);
    u->followed_y = NAN;
    step(g);
    u->followed_y = 25;
    assert_true(settles(g, 2));
    assert_ends(u, SWT_IDLE, u->followed_x, 10, 1);
}

TEST(a_stop_ends_every_order_and_the_wish_then_counts)
{
    game *g = open_ground(1);
    unit *u = add_unit(g, 5, 5);
    u->wish_y = 2;
    order_all(g, MOVE_TO(35, 5));
    order_all(g, QUEUE_TO(35, 25));
    play(g, 2);
    assert_ends(u, SWT_MOVING, 13, 5, 0.3);
    order_all(g, ORDER(.kind = SWT_STOP));
    play(g, 2);
    assert_ends(u, SWT_IDLE, 13, 9, 0.4);
}

/* A corridor one tile wide along y = 15.5, with a unit in it that another must pass. */
static game *corridor(void)
{
    game *g = new_game(40, 30, 2);
    set_tiles(g, 15, 0, 25, 15, WALL);
    set_tiles(g, 15, 16, 25, 30, WALL);
    start(g);
    add_unit(g, 20, 15.5f)->radius = 0.4f;
    add_unit(g, 10, 15.5f)->radius = 0.4f;
    order_unit(g, &g->units[1], MOVE_TO(35, 10));
    return g;
}

TEST(one_that_holds_blocks_the_way_and_one_that_is_idle_gives_it)
{
    game *g = corridor();
    const unit *guard = &g->units[0], *walker = &g->units[1];
    order_unit(g, guard, ORDER(.kind = SWT_HOLD));
    play(g, 10);
    assert_ends(guard, SWT_IDLE, 20, 15.5, 1e-3);
    assert_ends(walker, SWT_BLOCKED, 19.2, 15.5, 1);
    order_unit(g, guard, ORDER(.kind = SWT_STOP));
    assert_true(settles(g, 30));
    assert_ends(walker, SWT_ARRIVED, 35, 10, 0.4);
}

TEST(each_size_takes_the_nearest_gap_that_it_fits)
{
    static const struct {
        float radius;
        double low, high;
    } sizes[] = {{0.3f, 5, 6}, {0.8f, 12, 14}, {1.4f, 24, 27}};
    for (size_t watched = 0; watched < COUNT_OF(sizes); watched++) {
        game *g = two_yards(4);
        set_tiles(g, 20, 5, 21, 6, GROUND);
        set_tiles(g, 20, 12, 21, 14, GROUND);
        start(g);
        for (size_t i = 0; i < COUNT_OF(sizes); i++)
            add_unit(g, 15 - 4 * (float)i, 4)->radius = sizes[i].radius;
        unit *giant = add_unit(g, 3, 10);
        giant->radius = 1.6f;
        order_all(g, MOVE_TO(32, 5));
        assert_near(crossing_of(g, &g->units[watched]),
                    (sizes[watched].low + sizes[watched].high) / 2,
                    (sizes[watched].high - sizes[watched].low) / 2);
        assert_true(settles(g, 30));
        assert_ends(&g->units[watched], SWT_ARRIVED, 32, 5, 4);
        assert_ends(giant, SWT_UNREACHABLE, 20 - 1.6, 5, 1.5);
    }
}

TEST(sizes_beyond_the_room_for_them_still_arrive)
{
    game *g = two_yards(3);
    g->level.most_sizes = 1;
    set_tiles(g, 20, 5, 21, 6, GROUND);
    start(g);
    for (size_t i = 0; i < 3; i++) {
        unit *u = add_unit(g, 15 - 4 * (float)i, 4);
        u->radius = 0.3f + 0.5f * (float)i;
        order_unit(g, u, MOVE_TO(32, 4 + 6 * (float)i));
    }
    assert_true(settles(g, 30));
    for (size_t i = 0; i < 3; i++)
        assert_ends(&g->units[i], SWT_ARRIVED, 32, 4 + 6 * (double)i, g->units[i].radius);
}

TEST(water_stops_only_those_whose_layers_have_it)
{
    for (int swims = 0; swims < 2; swims++) {
        game *g = two_yards(2);
        set_tiles(g, 20, 0, 21, 24, WATER);
        start(g);
        add_unit(g, 10, 7); /* on the gate's side, so that their ways do not cross */
        add_unit(g, 10, 5)->wall_layers = WALL_LAYER;
        order_all(g, MOVE_TO(30, 5));
        assert_near(crossing_of(g, &g->units[swims]), swims ? 5 : 25.5, 1.5);
        assert_true(settles(g, 20));
        assert_ends(&g->units[swims], SWT_ARRIVED, 30, 5, 1);
    }
}

TEST(mud_is_crossed_only_when_that_is_cheaper)
{
    for (int is_dear = 0; is_dear < 2; is_dear++) {
        const float cost_of[] = {[GROUND] = 1, [MUD] = is_dear ? 20 : 1.5f};
        game *g = new_game(40, 30, 1);
        g->level.cost_of = cost_of;
        g->level.cost_of_count = COUNT_OF(cost_of);
        set_tiles(g, 18, 0, 23, 22, MUD);
        start(g);
        const unit *u = add_unit(g, 8, 5);
        order_all(g, MOVE_TO(32, 5));
        assert_near(crossing_of(g, u), is_dear ? 23.5 : 5, 2);
        assert_true(settles(g, 20));
        assert_ends(u, SWT_ARRIVED, 32, 5, ON_GOAL);
    }
}

TEST(a_goal_out_of_reach_means_as_near_as_it_can_get)
{
    static const float goals[][4] = {
        {27, 12, 24.7f, 12},    /* in a sealed yard */
        {12, 20.5f, 12, 19.7f}, /* in a wall */
        {-50, 7, 0.3f, 7},      /* off the map */
        {1e15f, 1e15f, 39.7f, 29.7f},
    };
    for (size_t i = 0; i < COUNT_OF(goals); i++) {
        game *g = new_game(40, 30, 1);
        set_tiles(g, 25, 5, 37, 20, WALL);
        set_tiles(g, 26, 6, 36, 19, GROUND);
        set_tiles(g, 8, 20, 16, 25, WALL);
        start(g);
        const unit *u = add_unit(g, 12, 27);
        order_all(g, MOVE_TO(goals[i][0], goals[i][1]));
        assert_true(settles(g, 20));
        assert_ends(u, SWT_UNREACHABLE, goals[i][2], goals[i][3], 1);
    }
}

TEST(routes_follow_buildings_as_they_go_up_and_come_down)
{
    game *g = two_yards(1);
    set_tiles(g, 20, 4, 21, 7, GROUND);
    start(g);
    const unit *u = add_unit(g, 5, 5);
    order_all(g, MOVE_TO(30, 5));
    play(g, 2);
    set_tiles(g, 20, 4, 21, 7, WALL);
    assert_true(passes(g, u, 19, 22, 6));

    set_tiles(g, 20, 24, 21, 27, WALL);
    assert_true(settles(g, 15));
    assert_ends(u, SWT_UNREACHABLE, 19.7, 5, 1);

    set_tiles(g, 20, 24, 21, 27, GROUND);
    play(g, 1);
    assert_int_equal(u->agent.state, SWT_MOVING);
    set_tiles(g, 20, 12, 21, 15, GROUND); /* a shorter way */
    assert_near(crossing_of(g, u), 13.5, 1.5);
    assert_true(settles(g, 10));
    assert_ends(u, SWT_ARRIVED, 30, 5, ON_GOAL);
}

TEST(units_caught_in_a_building_are_put_out_and_go_on)
{
    game *g = open_ground(3);
    const unit *walker = add_unit(g, 14, 15), *idler = add_unit(g, 16, 13);
    const unit *guard = add_unit(g, 17, 17);
    order_unit(g, walker, MOVE_TO(35, 15));
    order_unit(g, guard, ORDER(.kind = SWT_HOLD));
    step(g);
    set_tiles(g, 10, 10, 22, 21, WALL);
    assert_true(settles(g, 15));
    assert_ends(walker, SWT_ARRIVED, 35, 15, ON_GOAL);
    assert_ends(idler, SWT_IDLE, 16, 9.7, 1);
    assert_ends(guard, SWT_IDLE, 17, 21.3, 1);
}

TEST(hits_give_each_arrival_once_and_each_state)
{
    enum { UNITS = 67 };
    game *g = new_game(40, 2 * UNITS, UNITS);
    set_tiles(g, 30, 0, 31, 2 * UNITS, WALL);
    start(g);
    for (size_t i = 0; i < UNITS; i++) {
        const unit *u = add_unit(g, 3, 1 + 2 * (float)i);
        if (i % 5)
            order_unit(g, u, MOVE_TO(5 + (float)(i % 32), u->y));
    }
    uint64_t mask[SWT_MASK_WORDS(UNITS)];
    uint32_t indices[UNITS], arrivals[UNITS] = {0};
    swt_hits hits = {mask, indices, UNITS, 0};
    g->crowd.arrived = &hits;
    for (int tick = 0; tick < 10 * TICKS_A_SECOND; tick++) {
        step(g);
        size_t listed = 0;
        for (size_t i = 0; i < UNITS; i++) {
            if (swt_mask_has(mask, i)) {
                assert_int_equal(indices[listed++], i);
                arrivals[i]++;
            }
            const uint32_t now = g->units[i].agent.state;
            assert_int_equal(arrivals[i], now == SWT_ARRIVED || now == SWT_UNREACHABLE);
        }
        assert_int_equal(hits.count, listed);

        size_t in_any_state = 0;
        for (uint32_t wanted = SWT_IDLE; wanted <= SWT_UNREACHABLE; wanted++) {
            assert_ok(swt_in_state(&hits, &g->crowd, wanted, UNITS));
            for (size_t i = 0; i < UNITS; i++)
                assert_int_equal(swt_mask_has(mask, i), g->units[i].agent.state == wanted);
            in_any_state += hits.count;
        }
        assert_int_equal(in_any_state, UNITS);
    }
    for (size_t i = 0; i < UNITS; i++)
        assert_int_equal(g->units[i].agent.state, i % 5 == 0    ? SWT_IDLE
                                                  : i % 32 < 25 ? SWT_ARRIVED
                                                                : SWT_UNREACHABLE);
}

TEST(separate_arrays_give_the_bits_of_structs)
{
    enum { UNITS = 21 };
    game *g = two_yards(UNITS);
    start(g);
    add_block(g, UNITS, 5, 10, 18);
    const game *other = copy_of(g);
    float x[UNITS], y[UNITS], velocity[2 * UNITS] = {0};
    swt_agent agents[UNITS] = {0};
    const swt_crowd crowd = {.size = sizeof crowd,
                             .position = swt_into_xy(x, y),
                             .velocity = swt_into_packed_xy(velocity),
                             .radius = swt_all(0.3f),
                             .max_speed = swt_all(4),
                             .agents = agents};
    assert_ok(swt_copy_vec(crowd.position, swt_read_vec(g->crowd.position), UNITS));
    order_all(g, MOVE_TO(30, 20));
    assert_ok(swt_nav_order(other->nav, &crowd, MOVE_TO(30, 20), NULL, UNITS));
    for (int tick = 0; tick < 10 * TICKS_A_SECOND; tick++) {
        step(g);
        assert_ok(swt_nav_step(other->nav, &crowd, 1.0f / TICKS_A_SECOND, UNITS));
    }
    for (size_t i = 0; i < UNITS; i++) {
        assert_same_bits(x[i], g->units[i].x);
        assert_same_bits(y[i], g->units[i].y);
        assert_memory_equal(&agents[i], &g->units[i].agent, sizeof *agents);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_unit_goes_round_a_wall_by_the_short_way_and_stays),
        cmocka_unit_test(a_group_gathers_round_its_goal),
        cmocka_unit_test(own_goals_go_by_the_place_in_who),
        cmocka_unit_test(an_order_takes_effect_in_the_next_step_however_little_is_planned),
        cmocka_unit_test(more_orders_than_there_is_room_to_plan_are_all_carried_out),
        cmocka_unit_test(queued_goals_are_visited_in_turn),
        cmocka_unit_test(a_group_does_not_stall_at_a_waypoint),
        cmocka_unit_test(a_new_order_ends_the_queue_and_frees_its_room),
        cmocka_unit_test(a_copy_of_a_unit_carries_out_the_same_queue),
        cmocka_unit_test(a_patrol_goes_to_and_fro_or_round),
        cmocka_unit_test(a_move_stops_within_its_range),
        cmocka_unit_test(a_chase_lasts_through_sorting_and_ends_with_its_target),
        cmocka_unit_test(a_chaser_stops_on_touching_and_then_takes_up_its_queue),
        cmocka_unit_test(a_follower_keeps_up_with_a_point_until_it_is_not_finite),
        cmocka_unit_test(a_stop_ends_every_order_and_the_wish_then_counts),
        cmocka_unit_test(one_that_holds_blocks_the_way_and_one_that_is_idle_gives_it),
        cmocka_unit_test(each_size_takes_the_nearest_gap_that_it_fits),
        cmocka_unit_test(sizes_beyond_the_room_for_them_still_arrive),
        cmocka_unit_test(water_stops_only_those_whose_layers_have_it),
        cmocka_unit_test(mud_is_crossed_only_when_that_is_cheaper),
        cmocka_unit_test(a_goal_out_of_reach_means_as_near_as_it_can_get),
        cmocka_unit_test(routes_follow_buildings_as_they_go_up_and_come_down),
        cmocka_unit_test(units_caught_in_a_building_are_put_out_and_go_on),
        cmocka_unit_test(hits_give_each_arrival_once_and_each_state),
        cmocka_unit_test(separate_arrays_give_the_bits_of_structs),
    };
    return run_once(tests, COUNT_OF(tests)) != 0;
}
