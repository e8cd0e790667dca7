/* A crowd's options, its bad input, and its bits. */
#include "tests/support/stack.h"
#include "tests/support/threads.h"
#include "tests/walls/levels.h"

#define DT (1.0f / 30)

typedef struct unit {
    float x, y, vx, vy, wish_x, wish_y, goal_x, goal_y, rest;
    float radius, speed, horizon, mass, acceleration, push_x, push_y;
    uint32_t layers, meets;
} unit;

static unit unit_at(float x, float y, float wish_x)
{
    return (unit){
        x, y, .wish_x = wish_x, .radius = 0.5f, .speed = 2, .horizon = 2, .layers = 1, .meets = 1};
}

static swt_crowd crowd_of(unit *all)
{
    return (swt_crowd){.size = sizeof(swt_crowd),
                       .position = SWT_INTO_FIELD_XY(all, x, y),
                       .velocity = SWT_INTO_FIELD_XY(all, vx, vy),
                       .wish = SWT_FIELD_XY(all, wish_x, wish_y),
                       .radius = SWT_FIELD(all, radius),
                       .max_speed = SWT_FIELD(all, speed),
                       .horizon = SWT_FIELD(all, horizon),
                       .mass = SWT_FIELD(all, mass),
                       .max_acceleration = SWT_FIELD(all, acceleration),
                       .layers = SWT_FIELD_BITS(all, layers),
                       .meets = SWT_FIELD_BITS(all, meets)};
}

static swt_crowd settling_crowd_of(unit *all)
{
    swt_crowd crowd = crowd_of(all);
    crowd.goal = SWT_FIELD_XY(all, goal_x, goal_y);
    crowd.rest = SWT_INTO_FIELD(all, rest);
    crowd.push = SWT_INTO_FIELD_XY(all, push_x, push_y);
    return crowd;
}

/* In dirty scratch, off alignment and with traps on, which must make no difference. */
static void step(swt_crowd crowd, int ticks, float dt, size_t count)
{
    static int dirt;
    const size_t bytes = swt_crowd_bytes(&crowd, count);
    char *memory = memset(malloc(bytes + 1), dirt += 85, bytes + 1);
    swt_status status = SWT_OK;
    enter_host_mode(HOST_TRAPS);
    while (ticks-- > 0 && status == SWT_OK)
        status = swt_crowd_step(&crowd, memory + 1, bytes, dt, count);
    assert_true(leave_host_mode());
    free(memory);
    assert_ok(status);
}

static unit *random_units(size_t count, float half_side)
{
    rng r = {count};
    unit *all = NEW_ARRAY(unit, count);
    for (unit *u = all; u < all + count; u++) {
        float v[6];
        fill_between(&r, v, 6, -1, 1);
        *u = unit_at(v[0] * half_side, v[1] * half_side, 2 * v[2]);
        u->wish_y = 2 * v[3];
        u->radius += v[4] / 4;
        u->horizon = one_in(&r, 4) ? 0 : 2 + v[5];
        u->mass = one_in(&r, 20) ? INFINITY : (float)random_below(&r, 3);
        u->acceleration = (float)random_below(&r, 3) * 10;
        u->rest = (float)random_below(&r, 3) / 2;
        u->layers = 1 + random_below(&r, 3);
        u->meets = 1 + random_below(&r, 3);
        u->radius *= one_in(&r, 60) ? 5.0f : 1.0f;
        u->push_x = one_in(&r, 9) ? v[5] : 0;
        u->goal_x = (float)random_below(&r, 2) * 20;
        if (one_in(&r, 10))
            u->x = u->y = 3; /* a heap */
    }
    return all;
}

static const unit *after_some_ticks(size_t count, const swt_jobs *jobs)
{
    unit *all = random_units(count, sqrtf((float)count) * 0.7f);
    swt_crowd crowd = settling_crowd_of(all);
    const swt_circle pillar = {-4, 0, 2, 0};
    crowd.walls = build_walls((swt_shapes){.circles = &pillar, .circle_count = 1});
    crowd.jobs = jobs;
    crowd.neighbours = count % 2 ? 0 : SWT_MAX_NEIGHBOURS;
    step(crowd, 4, DT, count);
    return all;
}

static void run_backwards(void *user, swt_job *job, void *work, uint32_t part_count)
{
    (void)user;
    while (part_count-- > 0)
        job(work, part_count);
}

TEST(back_ends_and_threads_give_the_bits_of_the_reference)
{
    const char *backend = swt_backend();
    const swt_jobs threads = jobs_on_threads(3),
                   backwards = {sizeof backwards, run_backwards, NULL, 5};
    const size_t counts[] = {1, 2, 17, 64, 130, 2501};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        assert_ok(swt_use_backend("scalar"));
        const unit *expected = after_some_ticks(counts[i], NULL);
        assert_ok(swt_use_backend(backend));
        assert_memory_equal(after_some_ticks(counts[i], &threads), expected,
                            counts[i] * sizeof(unit));
        assert_memory_equal(after_some_ticks(counts[i], &backwards), expected,
                            counts[i] * sizeof(unit));
    }
}

/* Enough for the survey to be cut into parts. The fastest and the widest come last. */
TEST(a_large_crowd_has_the_same_bits_and_the_same_blocked_in_parts)
{
    enum { COUNT = 33001 };
    const swt_jobs backwards = {sizeof backwards, run_backwards, NULL, 2};
    unit *all[2];
    swt_hits blocked[2];
    for (size_t k = 0; k < 2; k++) {
        all[k] = random_units(COUNT, 200);
        all[k][COUNT - 1].speed = 40;
        all[k][COUNT - 2].radius = 9;
        blocked[k] = (swt_hits){.mask = NEW_ARRAY(uint64_t, SWT_MASK_WORDS(COUNT)),
                                .indices = NEW_ARRAY(uint32_t, COUNT),
                                .capacity = COUNT};
        swt_crowd crowd = crowd_of(all[k]);
        crowd.jobs = k ? &backwards : NULL;
        crowd.blocked = &blocked[k];
        step(crowd, 1, DT, COUNT);
    }
    assert_memory_equal(all[0], all[1], COUNT * sizeof(unit));
    size_t listed = 0;
    for (size_t i = 0; i < COUNT; i++) {
        const unit *u = &all[0][i];
        const float wished = sqrtf(u->wish_x * u->wish_x + u->wish_y * u->wish_y);
        const bool is_blocked =
            4 * (u->vx * u->wish_x + u->vy * u->wish_y) < wished * fminf(wished, u->speed);
        assert_int_equal(swt_mask_has(blocked[1].mask, i), is_blocked);
        if (is_blocked)
            assert_int_equal(blocked[1].indices[listed++], i);
    }
    assert_true(listed > 1000 && blocked[0].count == listed && blocked[1].count == listed);
}

/* Far more candidates than one shortlist holds, with many at equal distances. */
static const unit *after_a_tick_in_ranks(uint32_t neighbours, size_t count)
{
    unit *all = NEW_ARRAY(unit, count);
    for (size_t i = 0; i < count; i++) {
        const size_t row = i / 50;
        all[i] = unit_at((float)(i % 50) / 8, (float)row / 8, (float)(i % 5) - 2);
        all[i].radius = i % 3 ? 0.5f : 0.06f;
        all[i].layers = i % 40 ? 1 : 2;
        all[i].meets = 1 + (uint32_t)(i % 7 % 3);
    }
    swt_crowd crowd = crowd_of(all);
    crowd.neighbours = neighbours;
    step(crowd, 1, DT, count);
    return all;
}

TEST(any_number_of_neighbours_gives_the_bits_of_the_reference)
{
    enum { COUNT = 1500 };
    const char *backend = swt_backend();
    const uint32_t neighbours[] = {1, 3, 10, 11, SWT_MAX_NEIGHBOURS};
    for (size_t i = 0; i < COUNT_OF(neighbours); i++) {
        assert_ok(swt_use_backend("scalar"));
        const unit *expected = after_a_tick_in_ranks(neighbours[i], COUNT);
        assert_ok(swt_use_backend(backend));
        assert_memory_equal(after_a_tick_in_ranks(neighbours[i], COUNT), expected,
                            COUNT * sizeof(unit));
    }
}

TEST(with_no_top_speed_they_follow_their_wish)
{
    unit all[] = {unit_at(0, 0, 7), unit_at(0, 50, 0.25f), unit_at(0, -50, 0),
                  unit_at(0.1f, -50, 0)};
    swt_crowd crowd = crowd_of(all);
    crowd.max_speed = (swt_in){0};
    step(crowd, 30, DT, COUNT_OF(all));
    assert_float_equal(all[0].x, 7, 1e-4f);
    assert_float_equal(all[1].x, 0.25f, 1e-4f);
    assert_true(all[3].x - all[2].x > 0.99f); /* those who wish nothing still part */
}

TEST(with_no_goal_they_settle_where_they_wish_nothing)
{
    /* The first is stopped on the origin by a wall, and has not arrived. */
    unit all[] = {unit_at(0, 0, 1), unit_at(30, 30, 1e-5f)};
    swt_crowd crowd = settling_crowd_of(all);
    const swt_segment wall = {0.5f, -9, 0.5f, 9, 0};
    crowd.goal = (swt_vec_in){0};
    crowd.walls = build_walls((swt_shapes){.segments = &wall, .segment_count = 1});
    step(crowd, 90, DT, COUNT_OF(all));
    assert_true(all[0].rest < 1);
    assert_true(all[1].rest >= 1 && all[1].x == 30);
}

TEST(a_short_list_of_the_blocked_is_an_error_that_gives_their_count)
{
    unit all[] = {unit_at(0, 0, 1), unit_at(0, 3, 1)};
    swt_crowd crowd = crowd_of(all);
    const swt_segment wall = {0.5f, -9, 0.5f, 9, 0};
    uint32_t index;
    swt_hits blocked = {.indices = &index, .capacity = 1};
    crowd.walls = build_walls((swt_shapes){.segments = &wall, .segment_count = 1});
    crowd.blocked = &blocked;
    const size_t bytes = swt_crowd_bytes(&crowd, 2);
    assert_int_equal(swt_crowd_step(&crowd, NEW_ARRAY(char, bytes), bytes, DT, 2),
                     SWT_ERROR_CAPACITY);
    assert_int_equal(blocked.count, 2);
}

TEST(arrays_give_the_bits_of_structs)
{
    enum { COUNT = 200 };
    unit *all = random_units(COUNT, 9);
    float x[COUNT], y[COUNT], velocity[2 * COUNT] = {0};
    for (size_t i = 0; i < COUNT; i++) {
        x[i] = all[i].x;
        y[i] = all[i].y;
    }
    swt_crowd crowd = crowd_of(all);
    step(crowd, 3, DT, COUNT);
    crowd.position = swt_into_xy(x, y);
    crowd.velocity = swt_into_packed_xy(velocity);
    step(crowd, 3, DT, COUNT);
    for (size_t i = 0; i < COUNT; i++) {
        assert_same_bits(x[i], all[i].x);
        assert_same_bits(velocity[2 * i + 1], all[i].vy);
    }
}

TEST(the_lighter_gives_way_and_the_player_gives_none)
{
    unit all[] = {unit_at(0, 0, 0), unit_at(0.9f, 0, 0), unit_at(0, 50, 0), unit_at(-3, 50.1f, 2)};
    all[0].horizon = all[1].horizon = 0;
    all[0].mass = 3;
    all[2].mass = INFINITY;
    step(crowd_of(all), 120, DT, COUNT_OF(all));
    assert_near(all[0].x, -0.025, 1e-4);
    assert_near(all[1].x, 0.975, 1e-4);
    assert_true(all[2].x == 0 && all[2].y == 50 && all[3].x > 4);
}

TEST(giants_far_away_do_not_blind_the_small)
{
    enum { SMALL = 400, COUNT = 1000 };
    unit *all = NEW_ARRAY(unit, COUNT);
    for (int i = 0; i < COUNT; i++) {
        const int row = i / 20;
        const float gap = i < SMALL ? 0.11f : 11, shift = i < SMALL ? 0 : 1000;
        all[i] = unit_at(shift + gap * (float)(i % 20), gap * (float)row, 0);
        all[i].radius = i < SMALL ? 0.05f : 5;
        all[i].wish_y = i < SMALL ? 0.04f * (float)(10 - row) : 0;
        all[i].horizon = 0;
    }
    step(crowd_of(all), 60, DT, COUNT);
    for (int i = 0; i < SMALL; i++)
        for (int j = 0; j < i; j++)
            assert_true(hypot(all[i].x - all[j].x, all[i].y - all[j].y) > 0.075);
}

TEST(acceleration_is_limited)
{
    unit u = unit_at(0, 0, 5);
    u.acceleration = 3;
    step(crowd_of(&u), 10, DT, 1);
    assert_near(u.vx, 1, 1e-4);
    step(crowd_of(&u), 20, DT, 1);
    assert_near(u.vx, 2, 1e-4);
}

/* Along x, at top speed and never past the goal. */
static void wish_for_goals(unit *all, size_t count, float dt)
{
    for (unit *u = all; u < all + count; u++)
        u->wish_x = fminf(fmaxf((u->goal_x - u->x) / dt, -u->speed), u->speed);
}

TEST(one_with_a_limit_on_acceleration_brakes_in_time)
{
    unit u = unit_at(0, 0, 0);
    u.speed = 4;
    u.acceleration = 2;
    u.goal_x = 20;
    for (int tick = 0; tick < 300; tick++) {
        const float before = u.vx;
        wish_for_goals(&u, 1, DT);
        step(settling_crowd_of(&u), 1, DT, 1);
        assert_true(u.x <= 20.01f && fabsf(u.vx - before) <= 2.001f * DT);
    }
    assert_true(u.x > 19.99f && u.rest >= 1 && u.vx == 0);
}

TEST(a_slow_start_far_out_is_as_at_the_origin)
{
    unit all[] = {unit_at(0, 0, 2), unit_at(2100, 2100, 2)};
    all[0].acceleration = all[1].acceleration = 2;
    step(crowd_of(all), 144, 1.0f / 144, 2);
    assert_same_bits(all[1].vx, all[0].vx);
    assert_near(all[1].x - 2100, all[0].x, 0.01);
}

TEST(one_that_starts_in_a_wall_is_put_just_outside_and_at_no_speed)
{
    unit u = unit_at(1, 0, 0);
    const swt_box box = {-9, -9, 9, 9, 0};
    swt_crowd crowd = crowd_of(&u);
    crowd.walls = build_walls((swt_shapes){.boxes = &box, .box_count = 1});
    step(crowd, 1, DT, 1);
    assert_near(u.x, 9.5, 0.01);
    assert_near(hypot(u.vx, u.vy), 0, 0.01);
}

TEST(a_stunned_file_goes_on)
{
    enum { COUNT = 6 };
    for (int stunned = 1; stunned <= COUNT; stunned += COUNT - 1) {
        unit all[COUNT];
        for (int i = 0; i < COUNT; i++) {
            all[i] = unit_at((float)-i, 0, 2);
            all[i].goal_x = 40;
        }
        const swt_segment lane[] = {{-9, 0.6f, 50, 0.6f, 0}, {-9, -0.6f, 50, -0.6f, 0}};
        swt_crowd crowd = settling_crowd_of(all);
        crowd.walls = build_walls((swt_shapes){.segments = lane, .segment_count = 2});
        for (int tick = 0; tick < 45 * 30; tick++) {
            wish_for_goals(all, COUNT, DT);
            for (int i = 0; tick >= 30 && tick < 150 && i < stunned; i++)
                all[i].wish_x = 0;
            step(crowd, 1, DT, COUNT);
        }
        for (int i = 0; i < COUNT; i++)
            assert_true(all[i].x > 33 && all[i].rest >= 1);
    }
}

TEST(a_push_carries_as_far_at_any_rate_and_dies_away)
{
    for (int rate = 20; rate <= 160; rate *= 2) {
        unit all[] = {unit_at(0, 0, 0), unit_at(0, 50, 0), unit_at(0, 90, 0), unit_at(1.5f, 90, 0)};
        all[1].acceleration = 1;
        all[3].mass = INFINITY;
        step(settling_crowd_of(all), 5, DT, COUNT_OF(all));
        all[0].push_x = all[1].push_x = 15;
        all[2].push_x = 60;
        step(settling_crowd_of(all), 3 * rate, 1 / (float)rate, COUNT_OF(all));
        for (int i = 0; i < 2; i++) {
            assert_near(all[i].x, 15 * SWT_USUAL_PUSH_TIME, 0.01);
            assert_true(all[i].push_x == 0 && all[i].vx == 0);
        }
        assert_true(all[2].x < 0.54f && all[3].x == 1.5f);
    }
}

TEST(a_push_from_behind_does_not_slow_one_that_cruises)
{
    unit u = unit_at(0, 0, 2);
    u.vx = 2;
    u.goal_x = 99;
    u.acceleration = 1;
    for (int tick = 0; tick < 60; tick++) {
        u.push_x += 0.02f;
        step(settling_crowd_of(&u), 1, DT, 1);
        assert_true(u.vx > 2 && u.vx < 2.2f);
    }
}

TEST(a_group_that_creeps_does_not_rest_on_its_way)
{
    enum { COUNT = 36 };
    unit all[COUNT];
    for (int i = 0; i < COUNT; i++) {
        const int rank = i / 6;
        all[i] = unit_at(-1.1f * (float)rank, 1.1f * ((float)(i % 6) - 2.5f), 0.1f);
        all[i].wish_y = -all[i].y / 400;
        all[i].goal_x = 40;
    }
    step(settling_crowd_of(all), 600, DT, COUNT);
    for (int i = 0; i < COUNT; i++)
        assert_true(all[i].rest < 1 && all[i].vx > 0.05f);
}

TEST(the_size_and_speed_of_one_that_is_nowhere_change_nothing)
{
    enum { COUNT = 200 };
    unit *all = random_units(COUNT, 9), *expected = random_units(COUNT, 9);
    all[0].x = expected[0].x = NAN;
    all[0].radius = all[0].speed = 100;
    step(settling_crowd_of(all), 5, DT, COUNT);
    step(settling_crowd_of(expected), 5, DT, COUNT);
    assert_memory_equal(all + 1, expected + 1, (COUNT - 1) * sizeof *all);
}

TEST(mass_acts_by_degrees_and_only_an_infinite_one_is_immovable)
{
    const float masses[] = {1, 2, 3.9f, 4.1f, 100, 1e9f, 1.1e9f, INFINITY};
    float before = INFINITY;
    for (size_t i = 0; i < COUNT_OF(masses); i++) {
        unit all[] = {unit_at(0, 0, 0), unit_at(0.9f, 0, 0)};
        all[0].horizon = all[1].horizon = 0;
        all[0].mass = masses[i];
        step(crowd_of(all), 30, DT, 2);
        assert_near(-all[0].x, 0.1 / (1 + (double)masses[i]), 1e-4);
        assert_true(-all[0].x < before && (all[0].x == 0) == (masses[i] == INFINITY));
        before = -all[0].x;
    }
}

/* Far more than one block, so that most are passed over while they sleep. */
TEST(sleepers_notice_what_the_caller_does_to_them)
{
    enum { SIDE = 40, COUNT = SIDE * SIDE, ONE = COUNT / 2 + SIDE / 2 };
    unit *all = NEW_ARRAY(unit, COUNT), *asleep = NEW_ARRAY(unit, COUNT);
    for (int i = 0; i < COUNT; i++) {
        const int row = i / SIDE;
        all[i] = unit_at(2 * (float)(i % SIDE), 2 * (float)row, 0);
    }
    swt_crowd crowd = settling_crowd_of(all);
    step(crowd, 3, DT, COUNT);
    memcpy(asleep, all, COUNT * sizeof *all);
    step(crowd, 3, DT, COUNT);
    assert_memory_equal(all, asleep, COUNT * sizeof *all);

    const unit *one = &asleep[ONE];
    const swt_circle pillar = {one->x - 0.1f, one->y, 0.3f, 0};
    for (int change = 0; change < 4; change++) {
        memcpy(all, asleep, COUNT * sizeof *all);
        all[ONE].x += change == 0 ? 1.5f : 0;
        all[ONE].radius = change == 1 ? 1.8f : one->radius;
        all[ONE].wish_x = change == 2 ? 2 : 0;
        if (change == 3)
            crowd.walls = build_walls((swt_shapes){.circles = &pillar, .circle_count = 1});
        step(crowd, 20, DT, COUNT);
        assert_true(change < 2 ? all[ONE + 1].x > one[1].x + 0.05f : all[ONE].x > one->x + 0.3f);
    }
}

TEST(layers_decide_who_meets_whom)
{
    unit all[] = {unit_at(-2, 0, 2), unit_at(2, 0, -2)};
    all[0].layers = all[0].meets = 2;
    step(crowd_of(all), 60, DT, 2);
    assert_point(((point){all[0].x, all[0].y, all[1].x}), 2, 0, -2, 1e-4);

    unit zeroed[] = {unit_at(0, 0, 0), unit_at(0.5f, 0, 0)};
    zeroed[0].layers = zeroed[0].meets = 0;
    step(crowd_of(zeroed), 30, DT, 2);
    assert_true(zeroed[0].x < -0.24f && zeroed[1].x > 0.74f);
}

TEST(a_wall_is_foreseen_and_who_is_blocked_is_told)
{
    unit all[] = {unit_at(0, 9, -2), unit_at(0, 0, 2), unit_at(0, 18, 0), unit_at(0, 27, 2)};
    all[3].horizon = 0;
    const swt_segment wall = {3, -50, 3, 50, 0};
    uint32_t indices[2];
    uint64_t mask = UINT64_MAX;
    swt_hits blocked = {&mask, indices, 2, 9};
    swt_crowd crowd = crowd_of(all);
    crowd.walls = build_walls((swt_shapes){.segments = &wall, .segment_count = 1});
    crowd.blocked = &blocked;
    step(crowd, 33, DT, COUNT_OF(all));
    assert_true(all[1].vx < 1.5f && all[3].vx > 1.99f && mask == 0);
    step(crowd, 60, DT, COUNT_OF(all));
    assert_true(all[1].x < 2.5f && all[3].x < 2.5f);
    assert_true(mask == 0xA && blocked.count == 2 && indices[0] == 1);
}

TEST(those_at_rest_let_one_through_and_wake_on_an_order)
{
    enum { RESTING = 49 };
    unit all[RESTING + 1] = {[RESTING] = unit_at(-6, 3.2f, 2)};
    all[RESTING].goal_x = 99;
    for (int i = 0; i < RESTING; i++) {
        const int row = i / 7;
        all[i] = unit_at((float)(i % 7), (float)row, -2);
        all[i].rest = 1;
    }
    step(settling_crowd_of(all), 20 * 30, DT, COUNT_OF(all));
    assert_true(all[RESTING].x > 20);
    for (int i = 0; i < RESTING; i++) {
        assert_true(all[i].rest >= 1 && all[i].vx == 0 && all[i].x > -2);
        all[i].rest = 0;
        all[i].goal_x = -99;
    }
    step(settling_crowd_of(all), 5 * 30, DT, COUNT_OF(all));
    for (int i = 0; i < RESTING; i++)
        assert_true(all[i].rest < 1 && all[i].x < -2);
}

TEST(a_bad_agent_harms_no_other)
{
    enum { COUNT = 40, FLOATS = offsetof(unit, layers) / sizeof(float) };
    const float bad[] = {NAN, INFINITY, -INFINITY, 3e38f, -1e10f, 1e-44f, -1};
    for (size_t field = 0; field < FLOATS; field++)
        for (size_t b = 0; b < COUNT_OF(bad); b++) {
            unit *all = random_units(COUNT, 4), *without = random_units(COUNT, 4);
            memcpy((float *)&all[COUNT - 1] + field, &bad[b], sizeof(float));
            const unit before = all[COUNT - 1];
            step(settling_crowd_of(all), 2, DT, COUNT);
            for (size_t i = 0; i < COUNT - 1; i++)
                assert_true(hypot(all[i].x - without[i].x, all[i].y - without[i].y) <=
                            2 * (4 + fabsf(without[i].push_x)) * DT);
            if (!isfinite(before.x + before.y))
                assert_memory_equal(&all[COUNT - 1], &before, sizeof before);
            else
                assert_true(isfinite(all[COUNT - 1].x + all[COUNT - 1].vy));
        }
}

TEST(odd_steps_have_their_documented_results)
{
    enum { COUNT = 40 };
    unit *all = random_units(COUNT, 4);
    const float none[] = {0, -0.0f, -1, NAN};
    for (size_t i = 0; i < COUNT_OF(none); i++)
        step(settling_crowd_of(all), 1, none[i], COUNT);
    assert_memory_equal(all, random_units(COUNT, 4), COUNT * sizeof *all);

    const swt_segment room[] = {
        {-9, -9, 9, -9, 0}, {9, -9, 9, 9, 0}, {9, 9, -9, 9, 0}, {-9, 9, -9, -9, 0}};
    swt_crowd crowd = crowd_of(all);
    crowd.walls = build_walls((swt_shapes){.segments = room, .segment_count = 4});
    step(crowd, 3, INFINITY, COUNT);
    for (size_t i = 0; i < COUNT; i++)
        assert_true(fabsf(all[i].x) < 9 && fabsf(all[i].y) < 9);
}

static swt_crowd jammed;
static void *jammed_memory;
enum { JAMMED = 300 };

static swt_status step_the_jam(void)
{
    swt_status status = SWT_OK;
    for (int tick = 0; tick < 20 && status == SWT_OK; tick++)
        status =
            swt_crowd_step(&jammed, jammed_memory, swt_crowd_bytes(&jammed, JAMMED), DT, JAMMED);
    return status;
}

TEST(a_step_among_walls_keeps_within_32_kib_of_stack)
{
    const swt_box block = {-3, -3, 2, 2, 0};
    jammed = settling_crowd_of(random_units(JAMMED, 9));
    jammed.walls = build_walls((swt_shapes){.boxes = &block, .box_count = 1});
    jammed_memory = NEW_ARRAY(char, swt_crowd_bytes(&jammed, JAMMED));
    assert_within_32_kib_of_stack(step_the_jam);
}

TEST(a_bad_crowd_is_refused)
{
    unit u = unit_at(0, 0, 1);
    const swt_crowd good = crowd_of(&u);
    const size_t bytes = swt_crowd_bytes(&good, 1);
    char *memory = NEW_ARRAY(char, bytes);
    assert_int_equal(swt_crowd_step(NULL, memory, bytes, DT, 1), SWT_ERROR_NULL);
    assert_int_equal(swt_crowd_step(&good, NULL, bytes, DT, 1), SWT_ERROR_NULL);
    assert_int_equal(swt_crowd_step(&good, memory, bytes - 1, DT, 1), SWT_ERROR_MEMORY);
    assert_int_equal(swt_crowd_step(&good, memory, bytes, DT, SIZE_MAX), SWT_ERROR_COUNT);
    assert_int_equal(swt_crowd_avoid((swt_vec_out){0}, &good, memory, bytes, DT, 1),
                     SWT_ERROR_NULL);
    assert_ok(swt_crowd_step(&good, NULL, 0, DT, 0));

#define REFUSES(change, status)                                                 \
    {                                                                           \
        swt_crowd crowd = good;                                                 \
        crowd.change;                                                           \
        assert_int_equal(swt_crowd_step(&crowd, memory, bytes, DT, 1), status); \
    }
    REFUSES(size = 8, SWT_ERROR_STRUCT_SIZE)
    REFUSES(neighbours = SWT_MAX_NEIGHBOURS + 1, SWT_ERROR_NEIGHBOURS)
    REFUSES(velocity = (swt_vec_out){0}, SWT_ERROR_NULL)
    REFUSES(position.z = swt_into(&u.rest), SWT_ERROR_UNEXPECTED_Z)
    REFUSES(radius.stride = 6, SWT_ERROR_STRIDE)
    assert_true(u.x == 0 && u.vx == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(back_ends_and_threads_give_the_bits_of_the_reference),
        cmocka_unit_test(a_large_crowd_has_the_same_bits_and_the_same_blocked_in_parts),
        cmocka_unit_test(any_number_of_neighbours_gives_the_bits_of_the_reference),
        cmocka_unit_test(with_no_top_speed_they_follow_their_wish),
        cmocka_unit_test(with_no_goal_they_settle_where_they_wish_nothing),
        cmocka_unit_test(a_short_list_of_the_blocked_is_an_error_that_gives_their_count),
        cmocka_unit_test(arrays_give_the_bits_of_structs),
        cmocka_unit_test(the_lighter_gives_way_and_the_player_gives_none),
        cmocka_unit_test(giants_far_away_do_not_blind_the_small),
        cmocka_unit_test(acceleration_is_limited),
        cmocka_unit_test(one_with_a_limit_on_acceleration_brakes_in_time),
        cmocka_unit_test(a_slow_start_far_out_is_as_at_the_origin),
        cmocka_unit_test(one_that_starts_in_a_wall_is_put_just_outside_and_at_no_speed),
        cmocka_unit_test(a_stunned_file_goes_on),
        cmocka_unit_test(a_push_carries_as_far_at_any_rate_and_dies_away),
        cmocka_unit_test(a_push_from_behind_does_not_slow_one_that_cruises),
        cmocka_unit_test(a_group_that_creeps_does_not_rest_on_its_way),
        cmocka_unit_test(the_size_and_speed_of_one_that_is_nowhere_change_nothing),
        cmocka_unit_test(mass_acts_by_degrees_and_only_an_infinite_one_is_immovable),
        cmocka_unit_test(sleepers_notice_what_the_caller_does_to_them),
        cmocka_unit_test(layers_decide_who_meets_whom),
        cmocka_unit_test(a_wall_is_foreseen_and_who_is_blocked_is_told),
        cmocka_unit_test(those_at_rest_let_one_through_and_wake_on_an_order),
        cmocka_unit_test(a_bad_agent_harms_no_other),
        cmocka_unit_test(odd_steps_have_their_documented_results),
        cmocka_unit_test(a_step_among_walls_keeps_within_32_kib_of_stack),
        cmocka_unit_test(a_bad_crowd_is_refused),
    };
    return run_on_every_backend(tests, COUNT_OF(tests)) != 0;
}
