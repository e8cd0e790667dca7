/* The grid's queries against brute force. tests/grid/grid_equivalence.c compares the back ends. */
#include "tests/grid/crowds.h"
#include "tests/support/table_file.h"

static uint32_t bits_for(swt_bits view, size_t i, uint32_t otherwise)
{
    return !view.data ? otherwise : view.stride ? *swt_slice_bits(view, i).data : view.value;
}

static float value_for(swt_in view, size_t i)
{
    return view.data ? *swt_slice(view, i).data : view.value;
}

static swt_vec_in point_for(swt_vec_in v, size_t i)
{
    swt_vec_in p = swt_point(value_for(v.x, i), value_for(v.y, i));
    return v.z.data ? swt_vec3(p.x, p.y, swt_all(value_for(v.z, i))) : p;
}

static bool wants(const swt_query *q, size_t observer, size_t target)
{
    return !q->wanted.data ||
           (bits_for(q->wanted, observer, 0) & bits_for(q->teams, target, ~0u)) != 0;
}

/* What observer i should find, by the per-agent kernels, as a mask. Returns how many. */
static size_t brute_force(const question *q, size_t i, uint64_t *mask, float *squared)
{
    swt_hits hits = swt_mask_hits(mask);
    swt_vec_in eye = point_for(q->observers.position, i), targets = q->targets.position;
    swt_in range = swt_all(value_for(q->range, i));
    size_t n = q->targets.count, found = 0;
    if (q->query.facing.x.data)
        assert_ok(swt_in_cone(&hits, eye, point_for(q->query.facing, i), targets, range,
                              swt_all(value_for(q->query.half_angle, i)), n));
    else
        assert_ok(swt_within_range(&hits, eye, targets, range, n));
    assert_ok(swt_distance_squared(swt_into(squared), eye, targets, n));

    for (size_t j = 0; j < n; j++) {
        if ((!q->query.observers && i == j) || !wants(&q->query, i, j) || !isfinite(squared[j]))
            mask[j / 64] &= ~((uint64_t)1 << j % 64);
        found += (size_t)swt_mask_has(mask, j);
    }
    return found;
}

static void check_list(const answers *a, size_t i, const uint64_t *mask, size_t found,
                       const uint32_t *slot_of)
{
    assert_int_equal(a->counts[i], found);
    assert_int_equal(a->lists.lengths[i], found);
    const uint32_t *list = a->lists.indices + a->lists.starts[i];
    for (size_t n = 0; n < found; n++)
        assert_true(swt_mask_has(mask, list[n]) &&
                    (n == 0 || slot_of[list[n - 1]] < slot_of[list[n]]));
}

/* Empties the mask as it goes. */
static void check_nearest(const question *q, const answers *a, size_t i, uint64_t *mask,
                          const float *squared)
{
    const uint32_t *list = a->lists.indices + a->lists.starts[i];
    for (size_t rank = 0; rank < q->k; rank++) {
        uint32_t best = SWT_NONE;
        for (size_t n = 0; n < a->lists.lengths[i]; n++) {
            uint32_t j = list[n];
            if (swt_mask_has(mask, j) && (best == SWT_NONE || squared[j] < squared[best] ||
                                          (squared[j] == squared[best] && j < best)))
                best = j;
        }
        float distance = best == SWT_NONE ? FLT_MAX : sqrtf(squared[best]);
        assert_true(a->k_nearest[i * q->k + rank] == best &&
                    a->k_distances[i * q->k + rank] == distance);
        assert_true(rank > 0 || (a->nearest[i] == best && a->distances[i] == distance));
        if (best != SWT_NONE)
            mask[best / 64] &= ~((uint64_t)1 << best % 64);
    }
}

static void check_flock(const question *q, const answers *a, size_t i, const float *squared)
{
    const swt_in at[] = {q->targets.position.x, q->targets.position.y, q->targets.position.z};
    const swt_in eye[] = {q->observers.position.x, q->observers.position.y,
                          q->observers.position.z};
    const swt_in velocity[] = {q->velocity.x, q->velocity.y, q->velocity.z};
    size_t found = a->lists.lengths[i];
    for (size_t axis = 0; axis < q->axes; axis++) {
        double push = 0, mean_velocity = 0, mean_offset = 0, size = 1, stacked = 0;
        for (size_t n = 0; n < found; n++) {
            uint32_t j = a->lists.indices[a->lists.starts[i] + n];
            double offset = (double)value_for(at[axis], j) - value_for(eye[axis], i),
                   distance = sqrt(squared[j]);
            mean_offset += offset / (double)found;
            mean_velocity += value_for(velocity[axis], j) / (double)found;
            size = fmax(size, fabs(offset));
            stacked += distance == 0;
            if (distance > 0 && distance < q->separation_range)
                push -= offset / distance * (1 - distance / q->separation_range);
        }
        const float *rules = a->flock + 9 * i + axis;
        assert_near(rules[0], push, stacked + 2e-6 * (double)found);
        assert_near(rules[3], mean_velocity, 1e-5);
        assert_near(rules[6], mean_offset, 1e-5 * size);
    }
}

static void check_pairs(const question *q, const answers *a)
{
    size_t n = q->targets.count, words = SWT_MASK_WORDS(n), expected = 0;
    bool is_own = !q->query.observers;
    uint64_t *touches = NEW_ARRAY(uint64_t, q->observers.count * words);
    float *squared = NEW_ARRAY(float, n);
    for (size_t i = 0; i < q->observers.count; i++) {
        swt_hits hits = swt_mask_hits(touches + i * words);
        swt_vec_in centre = point_for(q->observers.position, i);
        swt_in radius = swt_all(value_for(is_own ? q->radius : q->query.observer_radius, i));
        assert_ok(swt_touching(&hits, centre, radius, q->targets.position, q->radius, n));
        assert_ok(swt_distance_squared(swt_into(squared), centre, q->targets.position, n));
        for (size_t j = 0; j < n; j++) {
            if ((is_own && j <= i) || !isfinite(squared[j]) ||
                !(wants(&q->query, i, j) || (is_own && wants(&q->query, j, i))))
                hits.mask[j / 64] &= ~((uint64_t)1 << j % 64);
            expected += (size_t)swt_mask_has(hits.mask, j);
        }
    }
    assert_int_equal(a->pairs.count, expected);
    for (size_t p = 0; p < expected; p++) {
        swt_pair pair = a->pairs.pairs[p];
        assert_true(swt_mask_has(touches + pair.a * words, pair.b));
        touches[pair.a * words + pair.b / 64] &= ~((uint64_t)1 << pair.b % 64); /* so only once */
    }
}

/* Returns how many were found in all. */
static size_t check_against_brute_force(const question *q)
{
    answers a = ask(q, 1);
    size_t n = q->targets.count;
    uint64_t *mask = NEW_ARRAY(uint64_t, SWT_MASK_WORDS(n));
    float *squared = NEW_ARRAY(float, n);
    uint32_t *slot_of = NEW_ARRAY(uint32_t, n);
    for (uint32_t slot = 0; slot < n; slot++)
        slot_of[swt_grid_order(q->targets.grid)[slot]] = slot;

    for (size_t i = 0; i < q->observers.count; i++) {
        check_list(&a, i, mask, brute_force(q, i, mask, squared), slot_of);
        check_nearest(q, &a, i, mask, squared);
        check_flock(q, &a, i, squared);
    }
    check_pairs(q, &a);
    return a.lists.count;
}

TEST(every_query_equals_brute_force_on_every_kind_of_crowd)
{
    for (crowd_kind kind = 0; kind < CROWD_KINDS; kind++) {
        size_t found = 0;
        for (uint64_t seed = 0; seed < 40; seed++) {
            question q = random_question(kind, seed < 34 ? seed * 3 : 500, seed);
            found += check_against_brute_force(&q);
            pool_free(&test_memory);
        }
        assert_true(found > 1000);
    }
}

TEST(every_query_equals_brute_force_on_a_real_crowd)
{
    table t = read_table_or_skip("pedestrians/eth.csv", 6);
    question q = plain_question(table_vec(t, 2, 2), t.rows, 0.3f);
    q.velocity = q.query.facing = table_vec(t, 4, 2);
    q.query.half_angle = swt_all(1);
    q.radius = swt_all(0.05f);
    assert_true(check_against_brute_force(&q) > t.rows);
}

/* Dense enough for a directory, which a stray agent makes coarse. */
/* Long rows in which most observers are far from any enemy, but for a few scouts and long ranges.
 */
TEST(every_query_equals_brute_force_between_armies_that_are_apart)
{
    enum { COUNT = 1501 };
    for (uint64_t seed = 0; seed < 4; seed++) {
        rng r = {seed};
        float *x = random_floats(&r, COUNT, -200, 200), *y = random_floats(&r, COUNT, 0, 6),
              *z = random_floats(&r, COUNT, 0, 3), *range = random_floats(&r, COUNT, 0, 3);
        uint32_t *teams = NEW_ARRAY(uint32_t, COUNT), *wanted = NEW_ARRAY(uint32_t, COUNT);
        for (size_t i = 0; i < COUNT; i++) {
            teams[i] = (x[i] < 0) != one_in(&r, 400) ? 1 : 2;
            wanted[i] = teams[i] ^ 3;
            range[i] = one_in(&r, 200) ? 150 : range[i];
        }
        question q = plain_question(seed % 2 ? swt_xyz(x, y, z) : swt_xy(x, y), COUNT, 3);
        q.range = swt_each(range);
        q.query.teams = swt_each_bits(teams);
        q.query.wanted = swt_each_bits(wanted);
        assert_true(check_against_brute_force(&q) > 0);
        pool_free(&test_memory);
    }
}

TEST(pairs_equal_brute_force_among_a_few_giants)
{
    enum { COUNT = 701 };
    for (uint64_t seed = 0; seed < 32; seed++) {
        rng r = {seed};
        const bool has_z = seed & 1;
        const float side = has_z ? 3 : 8;
        float *at = random_floats(&r, 3 * COUNT + 1, -side, side);
        at[0] = seed & 2 ? 500 : at[0];
        question q = plain_question(has_z ? swt_packed_xyz(at) : swt_packed_xy(at), COUNT, 1);
        float *radius = random_floats(&r, COUNT + 1, -0.1f, 0.4f);
        for (size_t k = 0; k < (seed % 5 ? seed % 5 : 50); k++)
            radius[random_below(&r, COUNT)] = seed % 7 ? random_between(&r, 1, 9) : INFINITY;
        q.radius = seed & 4 ? swt_all(0.4f) : swt_each(radius);
        if (seed & 24) {
            const size_t bytes = swt_grid_bytes(COUNT);
            q.observers.position = swt_packed_xy(at + 1);
            q.query.observer_radius = swt_each(radius + 1);
            assert_ok(swt_grid_build(&q.query.observers, NEW_ARRAY(char, bytes), bytes,
                                     q.observers.position, 2, COUNT));
        }
        const answers a = ask(&q, 1 + (uint32_t)seed % 3);
        assert_true(a.pairs.count > 100);
        check_pairs(&q, &a);
        pool_free(&test_memory);
    }
}

TEST(agents_on_both_sides_of_zero_and_in_one_line_find_each_other)
{
    question q = plain_question(swt_packed_xy((float[]){-0.1f, 0, 0.1f, 0}), 2, 1);
    assert_int_equal(check_against_brute_force(&q), 2);

    float line[33];
    for (size_t i = 0; i < COUNT_OF(line); i++)
        line[i] = (float)i - 16;
    q = plain_question(swt_vec2(swt_all(-3), swt_each(line)), COUNT_OF(line), 1);
    assert_int_equal(check_against_brute_force(&q), 64);
    q = plain_question(swt_vec2(swt_each(line), swt_all(-3)), COUNT_OF(line), 1);
    assert_int_equal(check_against_brute_force(&q), 64);
}

TEST(a_target_one_float_past_the_range_is_not_found)
{
    float xy[] = {0, 0, 1, 0};
    question q = plain_question(swt_packed_xy(xy), 2, 1);
    assert_int_equal(check_against_brute_force(&q), 2);

    xy[3] = sqrtf(FLT_EPSILON); /* the squared distance is now the float after 1 */
    q = plain_question(swt_packed_xy(xy), 2, 1);
    assert_int_equal(check_against_brute_force(&q), 0);
}

TEST(a_cap_keeps_the_nearest_and_not_the_first)
{
    float x[21];
    for (size_t i = 0; i < COUNT_OF(x); i++)
        x[i] = (float)i;
    question q = plain_question(swt_vec2(swt_each(x), swt_all(0)), COUNT_OF(x), 50);
    q.k = 6;
    assert_memory_equal(ask(&q, 1).k_nearest + 20 * q.k, ((uint32_t[]){19, 18, 17, 16, 15, 14}),
                        6 * sizeof(uint32_t));
}

TEST(two_agents_on_one_point_get_opposite_pushes)
{
    question q = plain_question(swt_point(3, 4), 2, 1);
    const float *push = ask(&q, 1).flock;
    assert_near(hypot(push[0], push[1]), 1, 3e-7);
    assert_true(push[0] == -push[9] && push[1] == -push[10]);
}

TEST(twenty_agents_on_one_point_spread_out)
{
    for (size_t axes = 2; axes <= 3; axes++) {
        table t = {20, 3, NEW_ARRAY(float, 60)};
        answers a = {0};
        for (int tick = 0; tick < 200; tick++) {
            question q = plain_question(table_vec(t, 0, axes), t.rows, 1);
            a = ask(&q, 1);
            assert_ok(swt_add_scaled(table_into(t, 0, axes), table_vec(t, 0, axes),
                                     table_vec((table){20, 9, a.flock}, 0, axes), swt_all(0.1f),
                                     t.rows));
        }
        for (size_t i = 0; i < t.rows; i++)
            assert_true(a.distances[i] > 0.9f);
    }
}

TEST(a_neighbours_nan_velocity_spoils_no_mean)
{
    question q = plain_question(swt_packed_xy((float[]){0, 0, 0.1f, 0, 0.2f, 0}), 3, 1);
    q.velocity = swt_packed_xy((float[]){0, 0, NAN, 1, 5, 6});
    const float *rules = ask(&q, 1).flock;
    assert_true(rules[3] == 5 && rules[4] == 6);
}

TEST(a_short_buffer_reports_the_size_needed_and_keeps_its_lists_safe)
{
    enum { COUNT = 40, CAPACITY = 100 };
    question q = plain_question(swt_point(0, 0), COUNT, 1);
    uint32_t starts[COUNT], lengths[COUNT], indices[CAPACITY + 1] = {[CAPACITY] = 77}, listed = 0;
    swt_lists lists = {starts, lengths, indices, CAPACITY, 0};
    assert_int_equal(swt_grid_lists(&lists, q.targets.grid, swt_all(1), NULL), SWT_ERROR_CAPACITY);
    for (size_t i = 0; i < COUNT; i++) {
        assert_true(starts[i] + lengths[i] <= CAPACITY);
        listed += lengths[i];
    }
    assert_true(lists.count == (size_t)COUNT * (COUNT - 1) && listed == CAPACITY &&
                indices[CAPACITY] == 77);

    swt_pair few[3] = {[2] = {77, 77}};
    swt_pairs pairs = {few, 2, 0};
    assert_int_equal(swt_grid_pairs(&pairs, q.targets.grid, swt_all(0), NULL), SWT_ERROR_CAPACITY);
    assert_true(pairs.count == (size_t)COUNT * (COUNT - 1) / 2 && few[1].b == 2 && few[2].a == 77);
}

TEST(bad_arguments_get_their_own_status_and_change_nothing)
{
    char memory[2048] = {0}, untouched[sizeof memory] = {0};
    const swt_grid *grid = NULL;
    swt_vec_in here = swt_point(0, 0);
    for (size_t count = 0; count < 100; count++)
        assert_true(swt_grid_bytes(count) < 32 * count + 2048);
    assert_true(swt_grid_bytes((size_t)SWT_MAX_COUNT + 1) == 0);
    assert_int_equal(swt_grid_build(&grid, memory, swt_grid_bytes(2) - 1, here, 1, 2),
                     SWT_ERROR_MEMORY);
    assert_int_equal(swt_grid_build(&grid, NULL, sizeof memory, here, 1, 2), SWT_ERROR_NULL);
    assert_int_equal(swt_grid_build(&grid, memory, sizeof memory, swt_xy(NULL, NULL), 1, 2),
                     SWT_ERROR_NULL);
    assert_int_equal(swt_grid_build(&grid, memory, sizeof memory, here, 1, SIZE_MAX),
                     SWT_ERROR_COUNT);
    const float bad_sizes[] = {0, -1, NAN, INFINITY};
    for (size_t i = 0; i < COUNT_OF(bad_sizes); i++)
        assert_int_equal(swt_grid_build(&grid, memory, sizeof memory, here, bad_sizes[i], 2),
                         SWT_ERROR_SIZE);
    assert_null(grid);
    assert_memory_equal(memory, untouched, sizeof memory);

    assert_ok(swt_grid_build(&grid, memory, sizeof memory, swt_point3(0, 0, 0), 1, 2));
    uint32_t counts[2] = {7, 7};
    float out[4];
    swt_in range = swt_all(1);
    swt_vec_out none = {0};
    assert_int_equal(swt_grid_counts(counts, NULL, range, NULL), SWT_ERROR_NULL);
    assert_int_equal(swt_grid_counts(NULL, grid, range, NULL), SWT_ERROR_NULL);
    assert_int_equal(swt_grid_counts(counts, grid, swt_strided(out, 6), NULL), SWT_ERROR_STRIDE);
    assert_int_equal(swt_grid_counts(counts, grid, range, &(swt_query){0}), SWT_ERROR_STRUCT_SIZE);
    assert_int_equal(
        swt_grid_counts(counts, grid, range,
                        &(swt_query){.size = sizeof(swt_query), .part = 2, .part_count = 2}),
        SWT_ERROR_OPTIONS);
    assert_int_equal(swt_grid_pairs(&(swt_pairs){0}, grid, range,
                                    &(swt_query){sizeof(swt_query), .facing = swt_point(1, 0),
                                                 .half_angle = range}),
                     SWT_ERROR_OPTIONS);
    assert_int_equal(
        swt_grid_flock(swt_into_packed_xy(out), none, none, grid, here, range, range, NULL),
        SWT_ERROR_MISSING_Z);
    assert_int_equal(swt_grid_nearest(counts, swt_into_strided(out, 0), grid, range, NULL),
                     SWT_ERROR_OUTPUT_STRIDE);
    const swt_vec_in east = swt_point(1, 0);
    const swt_query halves[] = {
        {sizeof *halves, .facing = east},
        {sizeof *halves, .half_angle = range},
        {sizeof *halves, .facing = east, .half_angle = range, .up = swt_point3(0, 0, 1)},
        {sizeof *halves, .facing = east, .half_angle = range, .half_angle_up = range}};
    for (size_t i = 0; i < COUNT_OF(halves); i++)
        assert_int_equal(swt_grid_counts(counts, grid, range, &halves[i]), SWT_ERROR_OPTIONS);
    assert_true(counts[0] == 7 && counts[1] == 7);

    struct {
        swt_query known;
        uint64_t from_a_later_version;
    } newer = {{.size = sizeof newer}, 0};
    assert_int_equal(swt_grid_counts(counts, grid, range, &newer.known), SWT_ERROR_STRUCT_SIZE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_query_equals_brute_force_on_every_kind_of_crowd),
        cmocka_unit_test(every_query_equals_brute_force_on_a_real_crowd),
        cmocka_unit_test(every_query_equals_brute_force_between_armies_that_are_apart),
        cmocka_unit_test(pairs_equal_brute_force_among_a_few_giants),
        cmocka_unit_test(agents_on_both_sides_of_zero_and_in_one_line_find_each_other),
        cmocka_unit_test(a_target_one_float_past_the_range_is_not_found),
        cmocka_unit_test(a_cap_keeps_the_nearest_and_not_the_first),
        cmocka_unit_test(two_agents_on_one_point_get_opposite_pushes),
        cmocka_unit_test(twenty_agents_on_one_point_spread_out),
        cmocka_unit_test(a_neighbours_nan_velocity_spoils_no_mean),
        cmocka_unit_test(a_short_buffer_reports_the_size_needed_and_keeps_its_lists_safe),
        cmocka_unit_test(bad_arguments_get_their_own_status_and_change_nothing),
    };
    return run_on_every_backend(tests, COUNT_OF(tests)) != 0;
}
