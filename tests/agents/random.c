#include "tests/agents/accuracy/doubles.h"

enum { SEED, TICK, ID, KEYS };
enum { DRAWS = 1 << 14, NUMBER_BITS = 24 };

/* Chance passes this many standard deviations once in 50 million times. */
#define SURPRISE 5.6

typedef struct keys {
    uint32_t of[KEYS][DRAWS];
} keys;

static keys given;

/* Whole numbers of 24 bits. */
static void draw(float *out, const uint32_t *seed, const uint32_t *tick, const uint32_t *id)
{
    assert_ok(swt_random(swt_into(out), swt_all(0), swt_all(0x1p24f), swt_each_bits(seed),
                         swt_each_bits(tick), swt_ids_in(swt_each_bits(id)), DRAWS));
}

static void draw_given(float *out)
{
    draw(out, given.of[SEED], given.of[TICK], given.of[ID]);
}

/* One key counts up from 0 and the others are small, as a game's are. */
static void count_along(unsigned key)
{
    for (unsigned k = 0; k < KEYS; k++)
        for (uint32_t i = 0; i < DRAWS; i++)
            given.of[k][i] = k == key ? i : k;
}

/* In standard deviations: how unevenly the pairs fill 16 by 16 cells, and how they correlate. */
static void assert_unrelated(const float *a, const float *b, size_t count)
{
    double cells[256] = {0}, product = 0, chi_squared = 0;
    for (size_t i = 0; i < count; i++) {
        cells[((uint32_t)a[i] >> 20) * 16 + ((uint32_t)b[i] >> 20)]++;
        product += 12 * (a[i] * 0x1p-24 - 0.5) * (b[i] * 0x1p-24 - 0.5);
    }
    const double each = (double)count / 256;
    for (size_t c = 0; c < 256; c++)
        chi_squared += (cells[c] - each) * (cells[c] - each) / each;
    assert_near((chi_squared - 255) / sqrt(2 * 255), 0, SURPRISE);
    assert_near(product / sqrt((double)count), 0, SURPRISE);
}

static float before[DRAWS], after[DRAWS];

TEST(zero_keys_give_threefrys_published_answer)
{
    count_along(ID);
    draw(before, given.of[ID], given.of[ID], given.of[ID]);
    assert_int_equal((uint32_t)before[0], 0x9D1C5EC6u >> 8);
}

TEST(neighbouring_ids_ticks_and_seeds_are_unrelated)
{
    for (unsigned along = 0; along < KEYS; along++) {
        count_along(along);
        draw_given(before);
        for (size_t lag = 1; lag <= 256; lag *= 2)
            assert_unrelated(before, before + lag, DRAWS - lag);
        for (unsigned moved = 0; moved < KEYS; moved++) {
            count_along(along);
            for (size_t i = 0; i < DRAWS; i++)
                given.of[moved][i]++;
            draw_given(after);
            assert_unrelated(before, after, DRAWS);
        }
    }
}

TEST(no_key_stands_in_for_another)
{
    for (unsigned a = 0; a < KEYS; a++) {
        const unsigned b = (a + 1) % KEYS;
        count_along(a);
        draw_given(before);
        const uint32_t *swapped[KEYS] = {given.of[0], given.of[1], given.of[2]};
        swapped[a] = given.of[b];
        swapped[b] = given.of[a];
        draw(after, swapped[SEED], swapped[TICK], swapped[ID]);
        assert_unrelated(before, after, DRAWS);

        for (size_t i = 0; i < DRAWS; i++) { /* their sum stays */
            given.of[a][i]++;
            given.of[b][i]--;
        }
        draw_given(after);
        assert_unrelated(before, after, DRAWS);
    }
}

TEST(each_bit_of_a_key_flips_each_bit_of_the_number_half_the_time)
{
    count_along(ID);
    for (uint32_t i = 0; i < DRAWS; i++) { /* no flip turns one agent's keys into another's */
        given.of[SEED][i] = i / 128;
        given.of[TICK][i] = i % 128;
    }
    draw_given(before);
    for (unsigned flip = 0; flip < KEYS * 32; flip++) {
        uint32_t *key = given.of[flip / 32], flipped[NUMBER_BITS] = {0};
        for (size_t i = 0; i < DRAWS; i++)
            key[i] ^= 1u << flip % 32;
        draw_given(after);
        for (size_t i = 0; i < DRAWS; i++) {
            key[i] ^= 1u << flip % 32;
            const uint32_t changed = (uint32_t)before[i] ^ (uint32_t)after[i];
            for (unsigned bit = 0; bit < NUMBER_BITS; bit++)
                flipped[bit] += changed >> bit & 1;
        }
        for (unsigned bit = 0; bit < NUMBER_BITS; bit++)
            assert_near((2.0 * flipped[bit] - DRAWS) / sqrt(DRAWS), 0, SURPRISE);
    }
}

TEST(counted_ids_match_a_column_however_the_work_is_cut)
{
    const uint32_t first = UINT32_MAX - 5000; /* they wrap round */
    count_along(ID);
    for (size_t i = 0; i < DRAWS; i++)
        given.of[ID][i] += first;
    draw_given(before);
    const swt_ids ids[] = {swt_ids_from(first), swt_ids_in(swt_each_bits(given.of[ID]))};
    for (size_t kind = 0; kind < COUNT_OF(ids); kind++) {
        memset(after, 0, sizeof after);
        for (size_t at = 0, part = 1; at < DRAWS; at += part, part = 3 * part + 1)
            assert_ok(swt_random(swt_into(after + at), swt_all(0), swt_all(0x1p24f),
                                 swt_all_bits(SEED), swt_all_bits(TICK),
                                 swt_slice_ids(ids[kind], at),
                                 part < DRAWS - at ? part : DRAWS - at));
        assert_memory_equal(before, after, sizeof after);
    }
}

TEST(a_narrow_range_is_even_and_leaves_out_its_top)
{
    assert_ok(swt_random(swt_into(after), swt_all(1e7f), swt_all(1e7f + 4), swt_all_bits(1),
                         swt_all_bits(2), swt_ids_from(0), DRAWS));
    double seen[4] = {0};
    for (size_t i = 0; i < DRAWS; i++) {
        assert_true(after[i] >= 1e7f && after[i] < 1e7f + 4);
        seen[(size_t)(after[i] - 1e7f)]++;
    }
    for (size_t v = 0; v < 4; v++)
        assert_near((seen[v] - DRAWS / 4.0) / sqrt(DRAWS * 3 / 16.0), 0, SURPRISE);
}

enum { WALKERS = 256, SECONDS = 10 };
#define TURN_RATE 2.0f

typedef struct walker {
    point facing;
    vec place;
} walker;

/* All start at the origin, facing +x, and walk at speed 1. Returns the fastest turn. */
static double walk(walker *w, bool has_z, int ticks_a_second, float start)
{
    const float dt = 1.0f / (float)ticks_a_second;
    const swt_vec_out facing = has_z ? SWT_INTO_FIELD_XYZ(w, facing.x, facing.y, facing.z)
                                     : SWT_INTO_FIELD_XY(w, facing.x, facing.y);
    vec was[WALKERS];
    for (size_t i = 0; i < WALKERS; i++) {
        w[i] = (walker){.facing = {1, 0, 0}};
        was[i] = vec_of(w[i].facing);
    }
    double longest = 0;
    for (int tick = 0; tick < SECONDS * ticks_a_second; tick++) {
        assert_ok(swt_wander(facing, swt_all(TURN_RATE), swt_all(1), swt_all_bits(7),
                             swt_ids_from(0), swt_all(start + (float)tick * dt), swt_all(dt),
                             WALKERS));
        for (size_t i = 0; i < WALKERS; i++) {
            const vec now = vec_of(w[i].facing);
            w[i].place = plus(w[i].place, scaled(plus(was[i], now), dt / 2));
            longest = worse(longest, distance(was[i], now));
            was[i] = now;
        }
    }
    return 2 * asin(longest / 2) / dt;
}

TEST(a_wander_draws_the_same_trail_at_any_tick_rate)
{
    walker slow[WALKERS], fast[WALKERS];
    for (int has_z = 0; has_z < 2; has_z++) {
        walk(slow, has_z, 20, 0);
        walk(fast, has_z, 144, 0);
        for (size_t i = 0; i < WALKERS; i++)
            assert_near(distance(slow[i].place, fast[i].place), 0, 0.002 * SECONDS);
    }
}

TEST(a_wander_keeps_to_its_rate_and_scatters_evenly_even_after_weeks)
{
    walker w[WALKERS];
    for (int round = 0; round < 4; round++) {
        const bool has_z = round % 2;
        assert_near(walk(w, has_z, 30, round < 2 ? 0 : 2e6f), 0.99 * TURN_RATE, 0.0101 * TURN_RATE);
        vec mean = {0, 0, 0};
        double heights = 0;
        for (size_t i = 0; i < WALKERS; i++) {
            assert_near(length(vec_of(w[i].facing)), 1, 5e-7);
            mean = plus(mean, scaled(vec_of(w[i].facing), 1.0 / WALKERS));
            heights += w[i].facing.z * w[i].facing.z / WALKERS;
        }
        assert_near(length(mean), 0, 3 / sqrt(WALKERS));
        assert_near(heights, has_z / 3.0, 1 / sqrt(WALKERS));
    }
}

TEST(a_wander_with_nothing_to_go_on_changes_no_bit)
{
    float x[] = {0, 2, 2, 2}, y[] = {0, 0, 0, 0};
    const float rates[] = {1, 0, -1, 1}, times[] = {1, 1, 1, NAN};
    assert_ok(swt_wander(swt_into_xy(x, y), swt_each(rates), swt_all(1), swt_all_bits(0),
                         swt_ids_from(0), swt_each(times), swt_all(0.1f), 4));
    for (size_t i = 0; i < 4; i++) {
        assert_same_bits(x[i], i == 0 ? 0 : 2);
        assert_same_bits(y[i], 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zero_keys_give_threefrys_published_answer),
        cmocka_unit_test(neighbouring_ids_ticks_and_seeds_are_unrelated),
        cmocka_unit_test(no_key_stands_in_for_another),
        cmocka_unit_test(each_bit_of_a_key_flips_each_bit_of_the_number_half_the_time),
        cmocka_unit_test(counted_ids_match_a_column_however_the_work_is_cut),
        cmocka_unit_test(a_narrow_range_is_even_and_leaves_out_its_top),
        cmocka_unit_test(a_wander_draws_the_same_trail_at_any_tick_rate),
        cmocka_unit_test(a_wander_keeps_to_its_rate_and_scatters_evenly_even_after_weeks),
        cmocka_unit_test(a_wander_with_nothing_to_go_on_changes_no_bit),
    };
    return run_on_every_backend(tests, COUNT_OF(tests)) != 0;
}
