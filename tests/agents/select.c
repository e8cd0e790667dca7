#include "tests/support/guarded.h"
#include "tests/support/harness.h"

TEST(masks_combine_and_ignore_their_spare_bits)
{
    const uint64_t a[] = {0xC, ~(uint64_t)0}, b[] = {0xA, 0x2};
    uint64_t mask[2];
    swt_hits hits = swt_mask_hits(mask);
    assert_ok(swt_mask_and(&hits, a, b, 66));
    assert_true(mask[0] == 0x8 && mask[1] == 0x2 && hits.count == 2);
    assert_ok(swt_mask_or(&hits, a, b, 66));
    assert_true(mask[0] == 0xE && mask[1] == 0x3 && hits.count == 5);
    assert_ok(swt_mask_and_not(&hits, a, b, 66));
    assert_true(mask[0] == 0x4 && mask[1] == 0x1 && hits.count == 2);

    size_t count;
    assert_ok(swt_mask_count(&count, a, 66));
    assert_int_equal(count, 4);
}

TEST(entered_and_left_name_the_changes)
{
    const uint64_t before = 0x3, now = 0x6;
    uint32_t came, went;
    swt_hits entered = swt_index_hits(&came, 1), left = swt_index_hits(&went, 1);
    assert_ok(swt_entered_and_left(&entered, &left, &before, &now, 4));
    assert_true(entered.count == 1 && came == 2 && left.count == 1 && went == 0);
}

TEST(a_short_list_still_counts_every_hit)
{
    const uint64_t mask = 0xF0;
    uint32_t indices[3] = {0, 0, 77};
    swt_hits hits = swt_index_hits(indices, 2);
    assert_ok(swt_mask_to_indices(&hits, &mask, 8));
    assert_true(hits.count == 4 && indices[0] == 4 && indices[1] == 5 && indices[2] == 77);
}

TEST(indices_go_to_a_mask_and_back)
{
    const uint32_t shuffled[] = {129, 3, 64, 3};
    uint64_t mask[3] = {1, 2, 4};
    uint32_t sorted[130];
    swt_hits hits = swt_index_hits(sorted, 130);
    assert_ok(swt_indices_to_mask(mask, 130, shuffled, 4));
    assert_ok(swt_mask_to_indices(&hits, mask, 130));
    assert_true(hits.count == 3 && sorted[0] == 3 && sorted[1] == 64 && sorted[2] == 129);

    assert_int_equal(swt_indices_to_mask(mask, 129, shuffled, 4), SWT_ERROR_INDEX);
    assert_int_equal(mask[0], 8);
    assert_ok(swt_indices_to_mask(mask, 130, NULL, 0));
    assert_true(mask[0] == 0 && mask[1] == 0 && mask[2] == 0);
}

TEST(select_takes_each_value_from_the_side_that_the_mask_names)
{
    const uint64_t mask = 0x5;
    const float values[] = {1, 2, 3, 4, 5, 6};
    float out[6];
    assert_ok(swt_select(swt_into(out), &mask, swt_each(values), swt_all(-1), 3));
    assert_true(out[0] == 1 && out[1] == -1 && out[2] == 3);
    assert_ok(
        swt_select_vec(swt_into_packed_xy(out), &mask, swt_point(8, 9), swt_packed_xy(values), 3));
    assert_memory_equal(out, ((float[]){8, 9, 3, 4, 8, 9}), sizeof out);
}

TEST(gather_and_scatter_move_exactly_the_listed_agents)
{
    enum { AGENTS = 200 };
    rng r = {1};
    for (size_t count = 0; count <= 130; count++) {
        guarded_reset();
        float *all = guarded_take(&r, sizeof(float[AGENTS][3]), sizeof(float));
        float *some = guarded_take(&r, count * sizeof(float[3]), sizeof(float));
        uint32_t *indices = guarded_take(&r, count * sizeof *indices, sizeof *indices);
        fill_between(&r, all, (size_t)3 * AGENTS, -1, 1);
        for (size_t i = 0; i < count; i++)
            indices[i] = random_below(&r, AGENTS);
        guarded_snapshot();

        assert_ok(
            swt_gather_vec(swt_into_packed_xyz(some), swt_packed_xyz(all), AGENTS, indices, count));
        for (size_t i = 0; i < count; i++)
            assert_memory_equal(some + 3 * i, all + (size_t)3 * indices[i], sizeof(float[3]));
        guarded_allow(some, count * sizeof(float[3]));

        assert_ok(
            swt_scatter_vec(swt_into_strided_xy(all, 12), AGENTS, swt_point(7, 8), indices, count));
        for (size_t i = 0; i < count; i++) {
            assert_memory_equal(all + (size_t)3 * indices[i], ((float[]){7, 8}), sizeof(float[2]));
            guarded_allow(all + (size_t)3 * indices[i], sizeof(float[2]));
        }
        assert_true(guarded_intact());
    }
}

TEST(gather_compacts_in_place_and_the_last_scatter_wins)
{
    float values[] = {10, 11, 12, 13};
    assert_ok(swt_gather(swt_into(values), swt_each(values), 4, (uint32_t[]){1, 3}, 2));
    assert_true(values[0] == 11 && values[1] == 13);
    assert_ok(swt_scatter(swt_into(values), 4, swt_each((float[]){1, 2}), (uint32_t[]){2, 2}, 2));
    assert_true(values[2] == 2);
}

TEST(an_index_past_the_end_is_refused_wherever_it_stands)
{
    enum { COUNT = 37 };
    const uint32_t bad[] = {COUNT, 0x7FFFFFFF, 0x80000000, SWT_NONE - 1};
    float values[COUNT] = {0};
    for (size_t i = 0; i < COUNT * COUNT_OF(bad); i++) {
        uint32_t indices[COUNT] = {0};
        indices[i % COUNT] = bad[i / COUNT];
        assert_int_equal(swt_gather(swt_into(values), swt_all(1), COUNT, indices, COUNT),
                         SWT_ERROR_INDEX);
        assert_int_equal(swt_scatter(swt_into(values), COUNT, swt_all(1), indices, COUNT),
                         SWT_ERROR_INDEX);
        assert_true(values[0] == 0);
    }
    assert_int_equal(swt_gather(swt_into(values), swt_all(1), COUNT, NULL, 1), SWT_ERROR_NULL);
    assert_int_equal(swt_gather_vec(swt_into_packed_xy(values), swt_point3(1, 2, 3), 1, bad, 1),
                     SWT_ERROR_MISSING_Z);
}

TEST(an_index_of_none_is_skipped)
{
    enum { COUNT = 37 };
    for (uint32_t skipped = 0; skipped < COUNT; skipped++) {
        uint32_t reversed[COUNT];
        float gathered[COUNT] = {0}, scattered[COUNT] = {0};
        uint64_t mask;
        for (uint32_t i = 0; i < COUNT; i++)
            reversed[i] = i == skipped ? SWT_NONE : COUNT - 1 - i;
        assert_ok(swt_gather(swt_into(gathered), swt_all(1), COUNT, reversed, COUNT));
        assert_ok(swt_scatter(swt_into(scattered), COUNT, swt_all(1), reversed, COUNT));
        assert_ok(swt_indices_to_mask(&mask, COUNT, reversed, COUNT));
        for (uint32_t i = 0; i < COUNT; i++) {
            assert_true(gathered[i] == (i == skipped ? 0 : 1));
            assert_true(scattered[COUNT - 1 - i] == gathered[i]);
            assert_true(swt_mask_has(&mask, COUNT - 1 - i) == (i != skipped));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(masks_combine_and_ignore_their_spare_bits),
        cmocka_unit_test(entered_and_left_name_the_changes),
        cmocka_unit_test(a_short_list_still_counts_every_hit),
        cmocka_unit_test(indices_go_to_a_mask_and_back),
        cmocka_unit_test(select_takes_each_value_from_the_side_that_the_mask_names),
        cmocka_unit_test(gather_and_scatter_move_exactly_the_listed_agents),
        cmocka_unit_test(gather_compacts_in_place_and_the_last_scatter_wins),
        cmocka_unit_test(an_index_past_the_end_is_refused_wherever_it_stands),
        cmocka_unit_test(an_index_of_none_is_skipped),
    };
    return run_on_every_backend(tests, COUNT_OF(tests)) != 0;
}
