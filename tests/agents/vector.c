#include "tests/support/table_file.h"

typedef swt_status measure(swt_out, swt_vec_in, swt_vec_in, size_t);

static float measured(measure *kernel, swt_vec_in a, swt_vec_in b)
{
    float result;
    assert_ok(kernel(swt_into(&result), a, b, 1));
    return result;
}

static point normalized(float x, float y, float z)
{
    point p = {0};
    assert_ok(swt_normalize(INTO_3D(p), swt_point3(x, y, z), 1));
    return p;
}

TEST(lengths_and_distances_are_the_worked_ones)
{
    float length, squared;
    assert_ok(swt_length(swt_into(&length), swt_point(300, 400), 1));
    assert_ok(swt_length_squared(swt_into(&squared), swt_point3(2, 3, 6), 1));
    assert_true(length == 500 && squared == 49);

    swt_vec_in from = swt_point(1, 1), flat = swt_point(301, -399), solid = swt_point3(3, 4, -6);
    assert_true(measured(swt_distance, from, flat) == 500 &&
                measured(swt_distance, from, solid) == 7);
    assert_true(measured(swt_distance_squared, from, solid) == 49);
    assert_true(measured(swt_manhattan_distance, from, flat) == 700 &&
                measured(swt_manhattan_distance, from, solid) == 11);
    assert_true(measured(swt_chebyshev_distance, from, flat) == 400 &&
                measured(swt_chebyshev_distance, from, solid) == 6);
}

TEST(a_guard_measures_five_targets)
{
    const float rows[][5] = {
        /* x, y, distance, cosine, cross */
        {600, 260, 204.0f, 0.981f, -40}, {500, 450, 180.3f, 0.555f, 150},
        {250, 320, 151.3f, -0.991f, 20}, {800, 330, 401.1f, 0.997f, 30},
        {650, 420, 277.3f, 0.902f, 120},
    };
    swt_vec_in guard = swt_point(400, 300), facing = swt_point(1, 0);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        swt_vec_in target = swt_packed_xy(rows[i]);
        point toward = {0}, offset = {0};
        assert_ok(swt_direction_to(INTO_2D(toward), guard, target, facing, 1));
        assert_ok(swt_add_scaled(INTO_2D(offset), target, guard, swt_all(-1), 1));
        assert_near(measured(swt_distance, guard, target), rows[i][2], 0.05);
        assert_near(measured(swt_dot, facing, swt_point(toward.x, toward.y)), rows[i][3], 5e-4);
        assert_near(measured(swt_cross, facing, swt_point(offset.x, offset.y)), rows[i][4], 0);
    }
}

TEST(a_vector_with_no_direction_normalizes_to_zero)
{
    assert_point(normalized(300, 400, 0), 0.6, 0.8, 0, 1e-7);
    assert_point(normalized(0, 0, 0), 0, 0, 0, 0);
    assert_point(normalized(NAN, 1, 0), 0, 0, 0, 0);
    assert_point(normalized(1e-22f, 0, 0), 0, 0, 0, 0);
    assert_point(normalized(1, INFINITY, 0), 0, 0, 0, 0);

    point heading = {0.6f, 0.8f, 0};
    assert_ok(swt_direction_to(INTO_2D(heading), swt_point(5, 5), swt_point(5, 5),
                               swt_read_vec(INTO_2D(heading)), 1));
    assert_point(heading, 0.6f, 0.8f, 0, 0);
}

TEST(a_normalized_vector_has_unit_length_or_none)
{
    rng r = {1};
    for (int i = 0; i < 100000; i++) {
        float scale = ldexpf(1, i % 277 - 149), v[3];
        fill_between(&r, v, 3, -1, 1);
        point p = normalized(v[0] * scale, v[1] * scale, v[2] * scale);
        double before = hypot(hypot(v[0], v[1]), v[2]) * scale, after = hypot(hypot(p.x, p.y), p.z);
        if (after != 0 || (before > 1.01e-15 && before < 1.8e19))
            assert_near(after, 1, 3e-7);
    }
}

TEST(points_and_directions_go_to_the_world_and_back)
{
    const float rows[][5] = {{90, 9, 9, 0, 1}, {135, 6.46f, 7.12f, -0.71f, 0.71f}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        float angle = radians(rows[i][0]);
        swt_vec_in body = swt_point(10, 5), xyz = swt_point3(0, 0, 3 * sinf(angle / 2));
        swt_in w = swt_all(3 * cosf(angle / 2));
        point p = {0}, solid, direction = {0};
        assert_ok(swt_to_world(INTO_2D(p), swt_point(4, 1), body, swt_all(angle), 1));
        assert_ok(
            swt_to_world(INTO_2D(direction), swt_point(1, 0), swt_point(0, 0), swt_all(angle), 1));
        assert_ok(swt_to_world3(INTO_3D(solid), swt_point3(4, 1, 2), body, xyz, w, 1));
        assert_point(p, rows[i][1], rows[i][2], 0, 5e-3);
        assert_point(direction, rows[i][3], rows[i][4], 0, 5e-3);
        assert_point(solid, p.x, p.y, 2, 2e-6);

        assert_ok(swt_to_local(INTO_2D(p), swt_point(p.x, p.y), body, swt_all(angle), 1));
        assert_ok(swt_to_local3(INTO_3D(solid), swt_read_vec(INTO_3D(solid)), body, xyz, w, 1));
        assert_point(p, 4, 1, 0, 2e-6);
        assert_point(solid, 4, 1, 2, 2e-6);
    }
}

TEST(rotate_is_within_3e_7_of_the_length)
{
    rng r = {2};
    for (int i = 0; i < 50000; i++) {
        float v[3];
        fill_between(&r, v, 3, -1000, 1000);
        point p = {0};
        assert_ok(swt_rotate(INTO_2D(p), swt_packed_xy(v), swt_all(v[2]), 1));
        double c = cos(v[2]), s = sin(v[2]);
        assert_point(p, v[0] * c - v[1] * s, v[0] * s + v[1] * c, 0, 3e-7 * hypot(v[0], v[1]));
    }
}

TEST(a_third_of_a_turn_about_the_diagonal_cycles_the_axes)
{
    point p = {0};
    swt_vec_in v = swt_point3(1, 2, 3), none = swt_point3(0, 0, 0);
    assert_ok(swt_rotate_about(INTO_3D(p), v, swt_point3(5, 5, 5), swt_all(radians(120)), 1));
    assert_point(p, 3, 1, 2, 2e-6);
    assert_ok(swt_to_world3(INTO_3D(p), v, none, swt_point3(0.5f, 0.5f, 0.5f), swt_all(0.5f), 1));
    assert_point(p, 3, 1, 2, 0);
    assert_ok(swt_rotate_about(INTO_3D(p), v, none, swt_all(1), 1));
    assert_point(p, 1, 2, 3, 0);
    assert_ok(swt_to_world3(INTO_3D(p), v, none, none, swt_all(0), 1));
    assert_point(p, 1, 2, 3, 0);
    assert_ok(swt_cross3(INTO_3D(p), v, swt_point3(4, 5, 6), 1));
    assert_point(p, -3, 6, -3, 0);
}

TEST(slide_and_bounce_act_only_on_motion_into_the_wall)
{
    swt_vec_in normal = swt_point(-0.7071f, 0.7071f);
    point slid = {20, 0, 0}, bounced = slid, leaving = {-20, 0, 0};
    assert_ok(swt_slide(INTO_2D(slid), normal, 1));
    assert_ok(swt_bounce(INTO_2D(bounced), normal, 1));
    assert_ok(swt_slide(INTO_2D(leaving), normal, 1));
    assert_ok(swt_bounce(INTO_2D(leaving), normal, 1));
    assert_ok(swt_bounce(INTO_2D(leaving), swt_point(0, 0), 1));
    assert_point(slid, 10, 10, 0, 1e-5);
    assert_point(bounced, 0, 20, 0, 1e-5);
    assert_point(leaving, -20, 0, 0, 0);
}

TEST(vectors_agree_with_godot)
{
    table t = read_table_or_skip("godot/rotate_2d.csv", 5);
    assert_ok(swt_rotate(table_into(t, 0, 2), table_vec(t, 0, 2), table_column(t, 2), t.rows));
    /* Godot 3 rotates by adding to the vector's own angle, which rounds that sum to 1e-6. */
    assert_columns_near(t, 0, 3, 2, 1e-3);

    t = read_table_or_skip("godot/limit_length_2d.csv", 5);
    assert_ok(swt_limit_length(table_into(t, 0, 2), table_column(t, 2), t.rows));
    assert_columns_near(t, 0, 3, 2, GODOT_COORDINATES);

    t = read_table_or_skip("godot/direction_to_2d.csv", 7);
    for (size_t i = 0; i < t.rows; i++)
        assert_near(measured(swt_distance, swt_slice_vec(table_vec(t, 0, 2), i),
                             swt_slice_vec(table_vec(t, 2, 2), i)),
                    cell(t, i, 6), GODOT_COORDINATES);
    assert_ok(swt_direction_to(table_into(t, 0, 2), table_vec(t, 0, 2), table_vec(t, 2, 2),
                               swt_point(0, 0), t.rows));
    assert_columns_near(t, 0, 4, 2, 3e-7);
}

/* Godot acts whichever way the velocity points, so normals that face away are flipped first. */
TEST(slide_and_bounce_agree_with_godot)
{
    for (size_t n = 0; n < 4; n++) {
        size_t axes = 2 + n % 2, bounces = n / 2;
        table t = read_table_or_skip(
            axes == 2 ? "godot/slide_bounce_2d.csv" : "godot/slide_bounce_3d.csv", 4 * axes);
        float *flip = NEW_ARRAY(float, t.rows);
        assert_ok(swt_dot(swt_into(flip), table_vec(t, 0, axes), table_vec(t, axes, axes), t.rows));
        for (size_t i = 0; i < t.rows; i++)
            flip[i] = flip[i] > 0 ? -1 : 1;
        assert_ok(swt_add_scaled(table_into(t, axes, axes), swt_point(0, 0),
                                 table_vec(t, axes, axes), swt_each(flip), t.rows));
        assert_ok((bounces ? swt_bounce : swt_slide)(table_into(t, 0, axes),
                                                     table_vec(t, axes, axes), t.rows));
        assert_columns_near(t, 0, (2 + bounces) * axes, axes, GODOT_COORDINATES);
    }
}

TEST(axes_that_start_side_by_side_keep_their_own_strides)
{
    enum { COUNT = 70 };
    rng r = {1};
    const float *from = random_floats(&r, (size_t)4 * COUNT, -1, 1);
    swt_vec_in v =
        swt_vec2(swt_strided(from, 2 * sizeof(float)), swt_strided(from + 1, 4 * sizeof(float)));
    float x[COUNT], y[COUNT];
    assert_ok(swt_copy_vec(swt_into_xy(x, y), v, COUNT));
    for (size_t i = 0; i < COUNT; i++)
        assert_true(x[i] == from[2 * i] && y[i] == from[4 * i + 1]);
}

TEST(the_ground_plane_of_3d_vectors_leaves_out_their_height)
{
    float position[3] = {1, 50, 2}, distance;
    const swt_vec_in player = swt_xz_of(swt_point3(4, -9, 6));
    assert_ok(swt_distance(swt_into(&distance), swt_xz_of(swt_packed_xyz(position)), player, 1));
    assert_true(distance == 5);
    assert_ok(swt_copy_vec(swt_into_xz_of(swt_into_packed_xyz(position)), player, 1));
    assert_true(position[0] == 4 && position[1] == 50 && position[2] == 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lengths_and_distances_are_the_worked_ones),
        cmocka_unit_test(a_guard_measures_five_targets),
        cmocka_unit_test(a_vector_with_no_direction_normalizes_to_zero),
        cmocka_unit_test(a_normalized_vector_has_unit_length_or_none),
        cmocka_unit_test(points_and_directions_go_to_the_world_and_back),
        cmocka_unit_test(rotate_is_within_3e_7_of_the_length),
        cmocka_unit_test(a_third_of_a_turn_about_the_diagonal_cycles_the_axes),
        cmocka_unit_test(slide_and_bounce_act_only_on_motion_into_the_wall),
        cmocka_unit_test(vectors_agree_with_godot),
        cmocka_unit_test(slide_and_bounce_agree_with_godot),
        cmocka_unit_test(axes_that_start_side_by_side_keep_their_own_strides),
        cmocka_unit_test(the_ground_plane_of_3d_vectors_leaves_out_their_height),
    };
    return run_on_every_backend(tests, COUNT_OF(tests)) != 0;
}
