#include "tests/support/table_file.h"

static bool sees_from(swt_vec_in eye, swt_vec_in facing, swt_vec_in target, float range,
                      float half_angle)
{
    swt_hits seen = {0};
    assert_ok(swt_in_cone(&seen, eye, facing, target, swt_all(range), swt_all(half_angle), 1));
    return seen.count == 1;
}

/* From the origin. The same question, tilted into 3D, must get the same answer. */
static bool sees(float facing_x, float facing_y, float x, float y, float range, float half_angle)
{
    swt_vec_in eye = swt_point(0, 0);
    bool flat = sees_from(eye, swt_point(facing_x, facing_y), swt_point(x, y), range, half_angle);
    assert_int_equal(flat, sees_from(eye, swt_point3(0, facing_x, facing_y), swt_point3(0, x, y),
                                     range, half_angle));
    return flat;
}

static bool reaches(float x, float y, float range)
{
    swt_hits near = {0};
    assert_ok(swt_within_range(&near, swt_point(0, 0), swt_point(x, y), swt_all(range), 1));
    return near.count == 1;
}

TEST(a_guard_sees_the_first_and_last_of_five)
{
    const float targets[] = {600, 260, 500, 450, 250, 320, 800, 330, 650, 420};
    uint64_t mask;
    uint32_t indices[5];
    swt_hits seen = {&mask, indices, 5, 0};
    assert_ok(swt_in_cone(&seen, swt_point(400, 300), swt_point(1, 0), swt_packed_xy(targets),
                          swt_all(300), swt_all(radians(45)), 5));
    assert_true(mask == 0x11 && seen.count == 2 && indices[0] == 0 && indices[1] == 4);

    assert_ok(
        swt_within_range(&seen, swt_point(400, 300), swt_packed_xy(targets), swt_all(300), 5));
    assert_int_equal(mask, 0x17);
}

TEST(a_ship_sees_only_what_is_ahead_and_near)
{
    assert_true(sees(1, 0, 80, 20, 100, radians(30)));
    assert_false(sees(1, 0, 40, 60, 100, radians(30)));
    assert_false(sees(1, 0, -50, 5, 100, radians(30)));
    assert_false(sees(1, 0, 150, 0, 100, radians(30)));
}

TEST(a_wide_cone_tells_targets_behind_apart)
{
    assert_true(sees(1, 0, -1, 2, 10, radians(135)));
    assert_false(sees(1, 0, -2, 1, 10, radians(135)));
    assert_false(sees(1, 0, -5, 0, 10, radians(45)));
    assert_false(sees(1, 0, -5, 0, 10, 0));
    assert_true(sees(1, 0, 5, 0, 10, nextafterf(SWT_PI, 0)));
    assert_true(sees(31189.6465f, -66510.6172f, -4174586.5f, 8902127, 1e8f, 3.1415925f));
}

TEST(range_and_angle_are_inclusive)
{
    assert_true(reaches(0.3f, 0.4f, 0.5f));
    assert_true(sees(1, 0, 0.3f, 0.4f, 0.5f, 1));
    assert_true(reaches(3, 4, 5) && !reaches(3, 4, nextafterf(5, 0)));
    assert_true(reaches(0, 0, 0) && reaches(0, 0, -0.0f));
    assert_true(sees(0.6f, 0.8f, 3, 4, 5, 0));
    assert_true(sees(1, 0, 7, 7, 10, SWT_PI / 4));
    assert_true(sees(1, 0, 0, -7, 10, SWT_PI / 2));
    assert_true(sees(1, 0, -7, 7, 10, radians(135)));
}

TEST(a_narrow_cone_is_as_sharp_as_a_wide_one)
{
    assert_true(sees(1, 0, 1000, 0.09f, 2000, 1e-4f));
    assert_false(sees(1, 0, 1000, 0.11f, 2000, 1e-4f));
}

TEST(a_facing_may_have_any_length)
{
    for (int exponent = -100; exponent <= 100; exponent++) {
        float length = ldexpf(1, exponent);
        assert_true(sees(length, 0, 0.04f, 0.03f, 10, radians(45)));
        assert_false(sees(length, 0, 30, 40, 100, radians(45)));
        assert_true(sees(length, 0, 40, 30, 100, radians(45)));
    }
}

TEST(degenerate_cones_follow_their_rules)
{
    assert_true(sees(1, 0, -5, 0, 10, SWT_PI) && sees(1, 0, -5, 1, 10, INFINITY));
    assert_true(sees(1, 0, 0, 0, 0, 0) && sees(0, 0, 0, 0, 10, 1));
    assert_false(sees(0, 0, 1, 0, 10, 1) || sees(0, 0, 1, 0, 10, 3));
    assert_true(sees(0, 0, 1, 0, 10, SWT_PI));
    assert_false(sees(1, 0, 0, 0, -1e-30f, 1) || sees(1, 0, 0, 0, 10, -1e-30f));
    assert_false(reaches(0, 0, -1e-30f) || reaches(0, 0, NAN) || reaches(NAN, 0, INFINITY));
    assert_false(sees(NAN, 0, 0, 0, 10, SWT_PI) || sees(1, 0, NAN, 0, 10, SWT_PI));
    assert_false(sees(1, 0, 0, 0, NAN, SWT_PI) || sees(1, 0, 0, 0, 10, NAN));
}

static void hold_cones_against_double(size_t axes)
{
    enum { COUNT = 100000 };
    rng r = {axes};
    table t = {COUNT, 9, random_floats(&r, (size_t)9 * COUNT, -100, 100)};
    float *range = random_floats(&r, COUNT, 0, 300),
          *half_angle = random_floats(&r, COUNT, 0, 3.2f);
    swt_hits near = swt_mask_hits(NEW_ARRAY(uint64_t, COUNT)),
             seen = swt_mask_hits(NEW_ARRAY(uint64_t, COUNT));
    assert_ok(swt_within_range(&near, table_vec(t, 0, axes), table_vec(t, 6, axes), swt_each(range),
                               COUNT));
    assert_ok(swt_in_cone(&seen, table_vec(t, 0, axes), table_vec(t, 3, axes),
                          table_vec(t, 6, axes), swt_each(range), swt_each(half_angle), COUNT));

    for (size_t i = 0; i < COUNT; i++) {
        double dot = 0, offset2 = 0, facing2 = 0;
        for (size_t a = 0; a < axes; a++) {
            double offset = (double)cell(t, i, 6 + a) - cell(t, i, a), facing = cell(t, i, 3 + a);
            dot += offset * facing;
            offset2 += offset * offset;
            facing2 += facing * facing;
        }
        double spare_range = range[i] - sqrt(offset2);
        double spare_angle = half_angle[i] - acos(dot / sqrt(offset2 * facing2));
        if (fabs(spare_range) < 3e-7 * range[i] || fabs(spare_angle) < 1e-6)
            continue;
        assert_int_equal(swt_mask_has(near.mask, i), spare_range > 0);
        assert_int_equal(swt_mask_has(seen.mask, i), spare_range > 0 && spare_angle > 0);
    }
}

TEST(ranges_and_cones_agree_with_double)
{
    hold_cones_against_double(2);
    hold_cones_against_double(3);
}

TEST(cones_agree_with_godot)
{
    for (size_t axes = 2; axes <= 3; axes++) {
        table t =
            read_table_or_skip(axes == 2 ? "godot/cone_2d.csv" : "godot/cone_3d.csv", 3 * axes + 3);
        swt_hits seen = swt_mask_hits(NEW_ARRAY(uint64_t, t.rows));
        assert_ok(swt_in_cone(&seen, table_vec(t, 0, axes), table_vec(t, axes, axes),
                              table_vec(t, 2 * axes, axes), table_column(t, 3 * axes),
                              table_column(t, 3 * axes + 1), t.rows));
        for (size_t i = 0; i < t.rows; i++)
            assert_int_equal(swt_mask_has(seen.mask, i), cell(t, i, 3 * axes + 2) != 0);
    }
}

static bool sees_disc(float x, float y, float radius, float range, float half_angle)
{
    swt_hits flat = {0}, solid = {0};
    assert_ok(swt_body_in_cone(&flat, swt_point(0, 0), swt_point(2, 0), swt_point(x, y),
                               swt_all(radius), swt_all(range), swt_all(half_angle), NULL,
                               swt_all(0), 1));
    assert_ok(swt_body_in_cone(&solid, swt_point(0, 0), swt_point3(0, 0, 2), swt_point3(y, 0, x),
                               swt_all(radius), swt_all(range), swt_all(half_angle), NULL,
                               swt_all(0), 1));
    assert_int_equal(flat.count, solid.count);
    return flat.count == 1;
}

TEST(a_near_disc_stays_in_the_cone)
{
    const float ahead[] = {0.71f, 0.5f, 0.2f, 0, -0.4f};
    for (size_t i = 0; i < COUNT_OF(ahead); i++)
        assert_true(sees_disc(ahead[i], 0, 0.5f, 10, radians(45)));
    assert_false(sees_disc(-0.6f, 0, 0.5f, 10, radians(45)));
    assert_false(sees_disc(0.2f, 0, 0.5f, -0.1f, 1) || sees_disc(0.2f, 0, 0.5f, 10, -1) ||
                 sees_disc(1, 0, NAN, 10, 1));
}

TEST(a_disc_is_seen_if_it_touches_the_cone_anywhere)
{
    rng r = {4};
    for (int i = 0; i < 20000; i++) {
        float x = random_between(&r, -15, 15), y = random_between(&r, -15, 15);
        float radius = random_between(&r, 0, 4), half_angle = random_between(&r, 0, 3.3f);
        /* The nearest point of the cone lies along the bearing that is nearest the target's. */
        double off = fmax(fabs(atan2(y, x)) - half_angle, 0), distance = hypot(x, y);
        double along = fmin(fmax(distance * cos(off), 0), 10);
        double gap = hypot(distance * cos(off) - along, distance * sin(off));
        if (fabs(gap - radius) > 1e-4)
            assert_int_equal(sees_disc(x, y, radius, 10, half_angle), gap < radius);
    }
}

TEST(a_target_at_the_edge_of_the_range_does_not_flicker)
{
    uint64_t before = 0, now = 0;
    size_t enters = 0, exits = 0;
    for (int tick = 0; tick <= 100; tick++, before = now) {
        swt_hits seen = swt_mask_hits(&now), entered = {0}, left = {0};
        float x = tick == 100 ? 97 : 80 + 3 * cosf((float)tick);
        assert_ok(swt_body_in_cone(&seen, swt_point(0, 0), swt_point(1, 0), swt_point(x, 0),
                                   swt_all(0), swt_all(80), swt_all(1), &now, swt_all(96), 1));
        assert_ok(swt_entered_and_left(&entered, &left, &before, &now, 1));
        enters += entered.count;
        exits += left.count;
        assert_int_equal(exits, tick == 100);
    }
    assert_int_equal(enters, 1);
}

TEST(a_ship_tells_which_side_a_target_is_on)
{
    const float targets[] = {80, 20, 40, 60, -50, 5, 150, 0, 5, -1, 5, 5e-7f, NAN, 1};
    const float expected[] = {1, 1, 1, 0, -1, 0, 0};
    float flat[7], solid[7];
    assert_ok(swt_side(swt_into(flat), swt_point(0, 0), swt_point(100, 0), swt_packed_xy(targets),
                       swt_all(1e-6f), 7));
    assert_ok(swt_side_about(swt_into(solid), swt_point(0, 0), swt_point(100, 0),
                             swt_packed_xy(targets), swt_point3(0, 0, 9), swt_all(1e-6f), 7));
    assert_memory_equal(flat, expected, sizeof expected);
    assert_memory_equal(solid, expected, sizeof expected);
}

TEST(closing_speed_counts_only_motion_along_the_line)
{
    const float moving[] = {-10, 0, 0, 40, 35, 0, 1, 1}, ahead[] = {100, 0, 100, 0, 100, 0, 0, 0};
    float speed[4];
    assert_ok(swt_closing_speed(swt_into(speed), swt_point(0, 0), swt_point(30, 0),
                                swt_packed_xy(ahead), swt_packed_xy(moving), 4));
    assert_memory_equal(speed, ((float[]){40, 30, -5, 0}), sizeof speed);
}

TEST(spheres_touch_when_their_radii_span_the_gap)
{
    uint64_t mask;
    swt_hits hits = swt_mask_hits(&mask);
    assert_ok(swt_touching(&hits, swt_point(0, 0), swt_all(3), swt_point3(2, 3, 6),
                           swt_each((float[]){3.99f, 4, 9}), 3));
    assert_int_equal(mask, 0x6);
}

TEST(the_nearest_is_the_first_of_a_tie_and_never_a_nan)
{
    float x[600];
    for (size_t i = 0; i < COUNT_OF(x); i++)
        x[i] = i % 3 ? 50 : NAN;
    x[300] = 3;
    x[301] = x[599] = -3;
    swt_found found;
    assert_ok(
        swt_nearest(&found, swt_point(0, 4), swt_vec2(swt_each(x), swt_all(0)), NULL, COUNT_OF(x)));
    assert_true(found.index == 300 && found.distance == 5);
    const uint64_t among[SWT_MASK_WORDS(COUNT_OF(x))] = {[0] = 3, [9] = 1u << 23};
    assert_ok(swt_nearest(&found, swt_point(0, 4), swt_vec2(swt_each(x), swt_all(0)), among,
                          COUNT_OF(x)));
    assert_int_equal(found.index, 599);
    for (size_t count = 0; count <= 1; count++) {
        assert_ok(swt_nearest(&found, swt_point(0, 4), swt_xy(x, x), NULL, count));
        assert_true(found.index == SWT_NONE && found.distance == FLT_MAX);
    }
}

TEST(bands_count_the_limits_that_a_distance_is_beyond)
{
    const float limits[] = {10, 50, 200}, x[] = {0, 10, 10.1f, -60, 201, NAN};
    float band[6];
    assert_ok(swt_distance_band(swt_into(band), swt_point(0, 0), swt_vec2(swt_each(x), swt_all(0)),
                                (swt_limits){limits, 3}, 6));
    assert_memory_equal(band, ((float[]){0, 0, 1, 2, 3, 3}), sizeof band);
}

TEST(a_guard_remembers_where_and_how_long_ago)
{
    point last = {0};
    float age = FLT_MAX;
    for (int tick = 0; tick < 6; tick++) {
        uint64_t seen = tick == 1 || tick == 2;
        assert_ok(swt_remember(INTO_2D(last), swt_into(&age), &seen, swt_point((float)tick, 7),
                               swt_all(0.5f), 1));
        assert_true(tick > 0 || age == FLT_MAX);
    }
    assert_true(last.x == 2 && last.y == 7 && age == 1.5f);
}

TEST(an_agent_that_jitters_stalls_and_one_that_creeps_on_does_not)
{
    float anchor[4] = {0}, waited[2] = {0};
    uint64_t stalled;
    swt_hits hits = swt_mask_hits(&stalled);
    for (int tick = 1; tick <= 20; tick++) {
        const float position[] = {(float)(tick % 2), 0, 0.5f * (float)tick, 0};
        assert_ok(swt_detect_stalls(&hits, swt_into_packed_xy(anchor), swt_into(waited),
                                    swt_packed_xy(position), swt_all(2), swt_all(2), swt_all(0.25f),
                                    2));
        assert_int_equal(stalled, tick >= 8);
    }
}

static bool is_in_view(point facing, point up, point target, float across, float upward)
{
    swt_hits seen = {0};
    assert_ok(
        swt_in_field_of_view(&seen, swt_point3(0, 0, 0), swt_point3(facing.x, facing.y, facing.z),
                             swt_point3(up.x, up.y, up.z), swt_point3(target.x, target.y, target.z),
                             swt_all(10), swt_all(radians(across)), swt_all(radians(upward)), 1));
    return seen.count == 1;
}

/* From x toward y, and then toward z. */
static point toward(double yaw, double pitch)
{
    const float y = radians(yaw), p = radians(pitch);
    return (point){cosf(y) * cosf(p), sinf(y) * cosf(p), sinf(p)};
}

static const point along_x = {1, 0, 0}, along_z = {0, 0, 1}, zero = {0, 0, 0};

TEST(a_field_of_view_has_a_limit_across_and_another_up)
{
    for (int yaw = -175; yaw < 180; yaw += 10)
        for (int pitch = -85; pitch < 90; pitch += 10)
            for (int across = 60; across <= 180; across += 60)
                assert_int_equal(
                    is_in_view(along_x, along_z, toward(yaw, pitch), (float)across, 20),
                    yaw >= -across && yaw <= across && pitch >= -20 && pitch <= 20);
    assert_false(is_in_view(along_x, along_z, (point){10.1f, 0, 0}, 60, 20));
}

TEST(a_pitched_facing_tilts_the_field_of_view)
{
    const point down = toward(0, -40);
    assert_true(is_in_view(down, along_z, toward(0, -59), 60, 20));
    assert_true(is_in_view(down, along_z, toward(0, -21), 60, 20));
    assert_false(is_in_view(down, along_z, toward(0, -19), 60, 20));
    assert_true(is_in_view(down, along_z, toward(90, 0), 100, 1));
}

TEST(the_edges_of_a_field_of_view_are_inclusive)
{
    assert_true(is_in_view(along_x, along_z, (point){1, 1, 0}, 45, 0));
    assert_true(is_in_view(along_x, along_z, (point){1, 0, -1}, 0, 45));
    assert_true(is_in_view(along_x, along_z, (point){10, 0, 0}, 0, 0));
    assert_true(is_in_view(along_x, along_z, along_z, 0, 90));
    assert_false(is_in_view(along_x, along_z, (point){-1, 0, 0}, 0, 90));
    assert_true(is_in_view(along_x, along_z, (point){-1, 0, 0}, 180, 0));
    assert_true(is_in_view((point){1e-18f, 0, 0}, (point){0, 0, 1e18f}, toward(59, 19), 60, 20));
}

TEST(degenerate_fields_of_view_follow_their_rules)
{
    assert_true(is_in_view(along_x, along_z, zero, 0, 0));
    assert_true(is_in_view(zero, along_z, zero, 60, 20));
    assert_false(is_in_view(zero, along_z, along_x, 170, 90));
    assert_true(is_in_view(zero, along_z, along_x, 180, 20));
    const point round_ups[] = {zero, along_x, {-3, 0, 0.001f}};
    for (size_t i = 0; i < COUNT_OF(round_ups); i++) {
        assert_true(is_in_view(along_x, round_ups[i], toward(0, 59), 60, 20));
        assert_false(is_in_view(along_x, round_ups[i], toward(50, 50), 60, 20));
        assert_false(is_in_view(along_x, round_ups[i], along_x, 60, -1));
    }
    assert_false(is_in_view(along_x, along_z, zero, -1, 20));
    assert_false(is_in_view(along_x, along_z, zero, 60, NAN));
    assert_false(is_in_view(along_x, (point){0, NAN, 1}, along_x, 180, 180));
    assert_false(is_in_view(along_x, (point){0, 0, INFINITY}, along_x, 180, 180));
    assert_true(is_in_view(along_x, along_z, toward(170, 80), INFINITY, INFINITY));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guard_sees_the_first_and_last_of_five),
        cmocka_unit_test(a_ship_sees_only_what_is_ahead_and_near),
        cmocka_unit_test(a_wide_cone_tells_targets_behind_apart),
        cmocka_unit_test(range_and_angle_are_inclusive),
        cmocka_unit_test(a_narrow_cone_is_as_sharp_as_a_wide_one),
        cmocka_unit_test(a_facing_may_have_any_length),
        cmocka_unit_test(degenerate_cones_follow_their_rules),
        cmocka_unit_test(ranges_and_cones_agree_with_double),
        cmocka_unit_test(cones_agree_with_godot),
        cmocka_unit_test(a_field_of_view_has_a_limit_across_and_another_up),
        cmocka_unit_test(a_pitched_facing_tilts_the_field_of_view),
        cmocka_unit_test(the_edges_of_a_field_of_view_are_inclusive),
        cmocka_unit_test(degenerate_fields_of_view_follow_their_rules),
        cmocka_unit_test(a_near_disc_stays_in_the_cone),
        cmocka_unit_test(a_disc_is_seen_if_it_touches_the_cone_anywhere),
        cmocka_unit_test(a_target_at_the_edge_of_the_range_does_not_flicker),
        cmocka_unit_test(a_ship_tells_which_side_a_target_is_on),
        cmocka_unit_test(closing_speed_counts_only_motion_along_the_line),
        cmocka_unit_test(spheres_touch_when_their_radii_span_the_gap),
        cmocka_unit_test(the_nearest_is_the_first_of_a_tie_and_never_a_nan),
        cmocka_unit_test(bands_count_the_limits_that_a_distance_is_beyond),
        cmocka_unit_test(a_guard_remembers_where_and_how_long_ago),
        cmocka_unit_test(an_agent_that_jitters_stalls_and_one_that_creeps_on_does_not),
    };
    return run_on_every_backend(tests, COUNT_OF(tests)) != 0;
}
