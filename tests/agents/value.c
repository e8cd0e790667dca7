#include "tests/support/table_file.h"

static float wrapped(float value, float low, float high)
{
    assert_ok(swt_wrap(swt_into(&value), swt_all(low), swt_all(high), 1));
    return value;
}

TEST(wrap_gives_godots_values)
{
    assert_true(wrapped(-30, -20, 160) == 150 && wrapped(300, -20, 160) == 120);
    assert_true(wrapped(12, 10, 0) == 2 && wrapped(0, 10, 0) == 10);
}

TEST(wrap_never_gives_its_upper_bound)
{
    assert_true(wrapped(-1e-8f, 0, SWT_TAU) < SWT_TAU && wrapped(SWT_TAU, 0, SWT_TAU) == 0);
    assert_true(wrapped(5, 3, 3) == 3 && wrapped(INFINITY, 1, 2) == 1 && wrapped(NAN, 1, 2) == 1);

    rng r = {1};
    for (int i = 0; i < 100000; i++) {
        float low = random_between(&r, -10, 10), high = low + random_between(&r, 0.01f, 10);
        float near_an_end = low + (high - low) * (float)((int)random_below(&r, 9) - 4);
        float value =
            i % 2 ? near_an_end : ldexpf(random_between(&r, -1, 1), (int)random_below(&r, 128));
        float result = wrapped(value, low, high);
        assert_true(result >= low && result < high);
        assert_same_bits(wrapped(result, low, high), result);
    }
}

TEST(wrap_agrees_with_godot)
{
    table t = read_table_or_skip("godot/wrap.csv", 4);
    assert_ok(swt_wrap(table_into(t, 0, 2).x, table_column(t, 1), table_column(t, 2), t.rows));
    assert_columns_near(t, 0, 3, 1, GODOT_COORDINATES);
}

TEST(values_scale_clamp_and_compare)
{
    float values[] = {-3, 1, 2, 9};
    assert_ok(swt_multiply_add(swt_into(values), swt_each(values), swt_all(2), swt_all(1), 4));
    assert_ok(swt_clamp(swt_into(values), swt_all(0), swt_all(10), 4));
    assert_memory_equal(values, ((float[]){0, 3, 5, 10}), sizeof values);

    uint64_t mask;
    swt_hits hits = swt_mask_hits(&mask);
    assert_ok(swt_at_most(&hits, swt_each(values), swt_all(3), 4));
    assert_int_equal(mask, 0x3);
    assert_ok(swt_approx_equal(&hits, swt_each(values), swt_all(4), swt_all(1), 4));
    assert_int_equal(mask, 0x6);
    assert_ok(swt_approx_equal(&hits, swt_each((float[]){INFINITY, NAN}), swt_all(INFINITY),
                               swt_all(1), 2));
    assert_int_equal(mask, 0x1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrap_gives_godots_values),
        cmocka_unit_test(wrap_never_gives_its_upper_bound),
        cmocka_unit_test(wrap_agrees_with_godot),
        cmocka_unit_test(values_scale_clamp_and_compare),
    };
    return run_on_every_backend(tests, COUNT_OF(tests)) != 0;
}
