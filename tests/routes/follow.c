/* Agents in structs that walk paths and patrols. */
#include "tests/support/harness.h"

typedef struct walker {
    float x, y, target_x, target_y, place;
    uint32_t start, length;
} walker;

static const float points[] = {4, 0, 4, 3, 0, 0};

/* Returns the mask of those that have finished. */
static uint64_t tick(walker *all, size_t count, const swt_waypoints *waypoints, uint64_t looping)
{
    uint64_t finished = 0;
    swt_hits hits = {.mask = &finished};
    assert_ok(swt_follow_path(&hits, SWT_INTO_FIELD_XY(all, target_x, target_y),
                              SWT_INTO_FIELD(all, place), waypoints, SWT_FIELD_BITS(all, start),
                              SWT_FIELD_BITS(all, length), SWT_FIELD_XY(all, x, y), swt_all(0.01f),
                              &looping, count));
    assert_ok(swt_move_toward(SWT_INTO_FIELD_XY(all, x, y), SWT_FIELD_XY(all, target_x, target_y),
                              swt_all(1), count));
    return finished;
}

TEST(walkers_stop_at_the_end_and_patrols_go_round)
{
    const swt_waypoints waypoints = {points, 3, 0};
    walker all[] = {{.length = 2}, {.length = 3}, {.start = 1, .length = 1}};
    const uint64_t finished_by_tick[] = {0, 0, 0, 0, 0, 4, 4, 5};
    for (size_t t = 0; t < 12 + 4; t++) /* a lap, and the first side again */
        assert_int_equal(tick(all, 3, &waypoints, 2), finished_by_tick[t < 7 ? t : 7]);
    assert_point(((point){all[0].x, all[0].y, all[0].place}), 4, 3, 1, 1e-5);
    assert_point(((point){all[1].x, all[1].y, all[1].place}), 4, 0, 0, 1e-5);
    assert_point(((point){all[2].x, all[2].y, all[2].place}), 4, 3, 0, 1e-5);
}

/* The target of an agent that sets out from the origin, and is then found at (x, y). */
static float target_y_after(const float *path, float x, float y)
{
    walker w = {.length = 2};
    tick(&w, 1, &(swt_waypoints){path, 2, 0}, 0);
    w.x = x;
    w.y = y;
    tick(&w, 1, &(swt_waypoints){path, 2, 0}, 0);
    return w.target_y;
}

TEST(a_waypoint_is_passed_from_beyond_it_but_not_by_cutting_a_hairpin)
{
    const float hairpin[] = {4, 0, 0, 1};
    assert_true(target_y_after(points, 4.5f, -2) == 3 && target_y_after(points, 3.5f, -2) == 0);
    assert_true(target_y_after(hairpin, 5, 0) == 1 && target_y_after(hairpin, 4.1f, -2) == 0);
}

TEST(an_agent_with_no_path_stands_still)
{
    const uint32_t paths[][2] = {{0, 0}, {2, 2}, {3, 1}, {UINT32_MAX, 2}, {1, UINT32_MAX}, {0, 4}};
    walker all[COUNT_OF(paths) + 1] = {[COUNT_OF(paths)] = {.place = NAN, .length = 3}};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        all[i] = (walker){7, 8, 0, 0, 1, paths[i][0], paths[i][1]};
    assert_int_equal(tick(all, COUNT_OF(all), &(swt_waypoints){points, 3, 0}, UINT64_MAX), 0x3F);
    assert_int_equal(tick(all, COUNT_OF(all), &(swt_waypoints){NULL, 3, 0}, 0), 0x7F);
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        assert_point(((point){all[i].x, all[i].y, all[i].place}), 7, 8, 0, 0);
    assert_near(all[COUNT_OF(paths)].x, 1, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walkers_stop_at_the_end_and_patrols_go_round),
        cmocka_unit_test(a_waypoint_is_passed_from_beyond_it_but_not_by_cutting_a_hairpin),
        cmocka_unit_test(an_agent_with_no_path_stands_still),
    };
    return run_on_every_backend(tests, COUNT_OF(tests)) != 0;
}
