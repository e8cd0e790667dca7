/* These are outside the kernel table, so this is also their checker. Each result must be the one
   that plain doubles give, in every layout and host mode, with no other byte touched. */
#include "tests/support/guarded.h"
#include "tests/support/harness.h"
#include "tests/support/host_mode.h"

enum { ARRAYS, PACKED, FIELDS, UNIFORM, LAYOUTS };
enum { MOST = 400 };

/* A vector of floats or doubles, and a copy of what it was given. */
typedef struct placed {
    char *at[3];
    uint32_t stride;
    size_t size;
    double values[3][MOST];
} placed;

static double any_number(rng *r, double about)
{
    static const double special[] = {0, -0.0, 0, 1e-42, 1e-310, 1e300, INFINITY, NAN};
    if (one_in(r, 8))
        return special[random_below(r, COUNT_OF(special))];
    return about + ldexp((double)(int64_t)random_bits(r), -50 - (int)random_below(r, 20));
}

static void place(placed *p, rng *r, size_t size, unsigned layout, unsigned axes, size_t count)
{
    const size_t strides[] = {size, axes * size, axes * size + 4 + (size_t)4 * random_below(r, 6),
                              0};
    *p = (placed){.stride = (uint32_t)strides[layout], .size = size};
    const size_t last = (count - 1) * p->stride;
    char *shared = layout == ARRAYS ? NULL : guarded_take(r, last + axes * size, 4);
    for (unsigned a = 0; a < axes; a++) {
        p->at[a] = shared ? shared + a * size : guarded_take(r, last + size, 4);
        for (size_t i = 0; i < count; i++) {
            double wide =
                layout == UNIFORM && i > 0 ? p->values[a][0] : any_number(r, size == 8 ? 6e9 : 0);
            const volatile float rounded = (float)wide;
            const float narrow = rounded;
            p->values[a][i] = size == 8 ? wide : narrow;
            memcpy(p->at[a] + i * p->stride, size == 8 ? (const void *)&wide : &narrow, size);
        }
    }
}

static swt_double_in double_in(const placed *p, unsigned a)
{
    return (swt_double_in){(void *)p->at[a], p->at[a] ? p->stride : 0, p->values[a][0]};
}

static swt_in float_in(const placed *p, unsigned a)
{
    return (swt_in){(void *)p->at[a], p->at[a] ? p->stride : 0, (float)p->values[a][0]};
}

static swt_double_out double_out(const placed *p, unsigned a)
{
    return (swt_double_out){(void *)p->at[a], p->at[a] ? p->stride : 0};
}

static swt_out float_out(const placed *p, unsigned a)
{
    return (swt_out){(void *)p->at[a], p->at[a] ? p->stride : 0};
}

#define AXES(view, p)                               \
    {                                               \
        view(&(p), 0), view(&(p), 1), view(&(p), 2) \
    }

static void expect(const placed *p, unsigned a, size_t i, double expected, uint64_t seed)
{
    const char *at = p->at[a] + i * p->stride;
    double wide = 0;
    float narrow = 0;
    memcpy(p->size == 8 ? (void *)&wide : &narrow, at, p->size);
    const double got = p->size == 8 ? wide : narrow;
    if (isnan(expected) ? !isnan(got) : got != expected || signbit(got) != signbit(expected))
        fail_msg("%s, seed %u, axis %u, index %zu is %a, not %a", swt_backend(), (unsigned)seed, a,
                 i, got, expected);
    guarded_allow(at, p->size);
}

static void check_round(uint64_t seed, bool adds)
{
    static placed out, first, second;
    rng r = {seed};
    const unsigned axes = 2 + one_in(&r, 2);
    const size_t count = 1 + random_below(&r, one_in(&r, 2) ? 12 : MOST);
    guarded_reset();
    place(&out, &r, adds ? 8 : 4, (unsigned)(seed % UNIFORM), axes, count);
    place(&first, &r, adds ? 4 : 8, seed / UNIFORM % LAYOUTS, one_in(&r, 8) ? 2 : axes, count);
    const unsigned layout = one_in(&r, 2) ? UNIFORM : random_below(&r, LAYOUTS);
    place(&second, &r, first.size, layout, adds ? 1 : one_in(&r, 8) ? 2 : axes, count);
    guarded_snapshot();

    swt_status status;
    const host_mode mode = (host_mode)random_below(&r, HOST_MODE_COUNT);
    if (adds) {
        const volatile swt_vec_in movement = AXES(float_in, first);
        const volatile swt_in scale = float_in(&second, 0);
        enter_host_mode(mode);
        status = swt_add_movement((swt_dvec_out)AXES(double_out, out), movement, scale, count);
    } else {
        enter_host_mode(mode);
        status =
            swt_offset_from((swt_vec_out)AXES(float_out, out), (swt_dvec_in)AXES(double_in, first),
                            (swt_dvec_in)AXES(double_in, second), count);
    }
    assert_true(leave_host_mode());
    assert_ok(status);

    for (unsigned a = 0; a < axes; a++) {
        for (size_t i = 0; i < count; i++) {
            const double was = out.values[a][i], scale = second.values[0][i];
            const double moved = scale == 0 ? was : was + first.values[a][i] * scale;
            expect(&out, a, i, adds ? moved : (float)(first.values[a][i] - second.values[a][i]),
                   seed);
        }
    }
    assert_true(guarded_intact());
}

TEST(an_offset_is_the_double_difference_rounded)
{
    for (uint64_t seed = 0; seed < 900; seed++)
        check_round(seed, false);
}

TEST(movement_is_added_in_double)
{
    for (uint64_t seed = 0; seed < 900; seed++)
        check_round(seed, true);
}

TEST(millimetre_steps_add_up_a_million_kilometres_out)
{
    struct ship {
        int id;
        double x, y, z;
    } ships[3] = {{1, 1e9, 0, -1e9}, {2, 1e9, 0, -1e9}, {3, 1e9, 0, -1e9}};
    const swt_dvec_out moved = swt_slice_dvec_out(SWT_INTO_FIELD_DXYZ(ships, x, y, z), 1);
    for (int tick = 0; tick < 1024; tick++)
        assert_ok(swt_add_movement(moved, swt_point3(1, 2, 3), swt_all(0x1p-10f), 2));
    point near[3];
    assert_ok(swt_offset_from(SWT_INTO_FIELD_XYZ(near, x, y, z), SWT_FIELD_DXYZ(ships, x, y, z),
                              swt_dpoint3(1e9, 0, -1e9), 3));
    assert_point(near[0], 0, 0, 0, 0);
    assert_point(near[2], 1, 2, 3, 0);
    assert_ok(swt_offset_from(SWT_INTO_FIELD_XY(near, x, y),
                              swt_slice_dvec(SWT_FIELD_DXY(ships, x, z), 2), swt_dpoint(1e9, -1e9),
                              1));
    assert_point(near[0], 1, 3, 0, 0);
}

TEST(bad_arguments_get_a_status_and_write_nothing)
{
    double d[8] = {0};
    float f[8] = {0};
    const swt_double_out good = {d, 8},
                         bad[] = {{NULL, 8}, {d, 0}, {d, 4}, {d, 10}, {(void *)((char *)d + 2), 8}};
    const swt_status statuses[] = {SWT_ERROR_NULL, SWT_ERROR_OUTPUT_STRIDE, SWT_ERROR_STRIDE,
                                   SWT_ERROR_STRIDE, SWT_ERROR_ALIGNMENT};
    const swt_vec_out offsets = swt_into_packed_xy(f);
    const swt_dvec_in origin = swt_dpoint(1, 1);
    const swt_vec_in step = swt_point(1, 1);
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        const swt_dvec_out spoiled = swt_into_dvec2(good, bad[i]);
        assert_int_equal(swt_add_movement(spoiled, step, swt_all(1), 2), statuses[i]);
        if (bad[i].stride != 0)
            assert_int_equal(swt_offset_from(offsets, swt_read_dvec(spoiled), origin, 2),
                             statuses[i]);
    }
    const swt_dvec_out flat = swt_into_packed_dxy(d);
    assert_int_equal(swt_add_movement(flat, swt_point3(1, 1, 0), swt_all(1), 2),
                     SWT_ERROR_MISSING_Z);
    assert_int_equal(swt_add_movement(flat, step, swt_each(NULL), 2), SWT_ERROR_NULL);
    assert_int_equal(swt_offset_from(offsets, origin, swt_dpoint3(0, 0, 0), 2),
                     SWT_ERROR_MISSING_Z);
    assert_int_equal(swt_offset_from(offsets, origin, origin, SIZE_MAX), SWT_ERROR_COUNT);
    assert_ok(swt_offset_from(swt_into_xy(NULL, NULL), swt_dxy(NULL, NULL), origin, 0));
    for (size_t i = 0; i < 8; i++)
        assert_true(d[i] == 0 && f[i] == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_offset_is_the_double_difference_rounded),
        cmocka_unit_test(movement_is_added_in_double),
        cmocka_unit_test(millimetre_steps_add_up_a_million_kilometres_out),
        cmocka_unit_test(bad_arguments_get_a_status_and_write_nothing),
    };
    return run_on_every_backend(tests, COUNT_OF(tests)) != 0;
}
