/* Every kernel in the table refuses each kind of bad argument, in each place, and writes nothing.
 */
#include "self_test/arguments.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"

/* A count that would otherwise go straight to the body. */
enum { COUNT = 64, UNTOUCHED = 0x5A };

static struct {
    float columns[MAX_OPERANDS][3][2 * COUNT];
    uint64_t masks[MAX_OPERANDS];
    uint32_t indices[MAX_OPERANDS][COUNT];
    swt_hits hits[MAX_OPERANDS];
} memory, memory_before;

static argument arguments[MAX_OPERANDS];

static void make_good_arguments(const kernel_info *kernel, bool has_z)
{
    memset(&memory, UNTOUCHED, sizeof memory);
    memset(arguments, 0, sizeof arguments);
    for (unsigned k = 0; k < kernel->operand_count; k++) {
        const operand_info *info = &kernel->operands[k];
        memory.hits[k] = (swt_hits){&memory.masks[k], memory.indices[k], COUNT, 99};
        if (!has_columns(info->role))
            arguments[k].object =
                info->role == ROLE_HITS ? (void *)&memory.hits[k] : &memory.masks[k];
        if (info->role == ROLE_OBJECT)
            arguments[k].object = sample_object(info, 0);
        if (info->role == ROLE_LIMITS)
            arguments[k].limits = (swt_limits){memory.columns[k][0], 3};
        for (unsigned a = 0; a < axes_of(info, has_z); a++)
            swt_set_column(&arguments[k], info->role, a, (column){memory.columns[k][a], 4, 0});
    }
    memcpy(&memory_before, &memory, sizeof memory);
}

static void expect_refusal(kernel_id id, size_t count, swt_status expected)
{
    swt_status status = swt_call_kernel(id, arguments, count);
    if (status != expected)
        fail_msg("%s gave status %d, not %d", swt_kernels[id]->name, status, expected);
    assert_memory_equal(&memory, &memory_before, sizeof memory);
}

static bool takes_z(const kernel_info *kernel)
{
    return kernel->dimensions == ANY_D || kernel->dimensions == ONLY_3D;
}

static void expect_refusal_of_column(kernel_id id, unsigned k, unsigned a, column bad,
                                     swt_status expected)
{
    const kernel_info *kernel = swt_kernels[id];
    make_good_arguments(kernel, takes_z(kernel));
    swt_set_column(&arguments[k], kernel->operands[k].role, a, bad);
    expect_refusal(id, COUNT, expected);
}

static void spoil_operand(kernel_id id, unsigned k)
{
    const kernel_info *kernel = swt_kernels[id];
    const operand_info *info = &kernel->operands[k];
    for (unsigned a = 0; a < axes_of(info, takes_z(kernel)); a++) {
        float *good = memory.columns[k][a], *misaligned = (float *)(void *)((char *)good + 2);
        expect_refusal_of_column(id, k, a, (column){NULL, 4, 0}, SWT_ERROR_NULL);
        expect_refusal_of_column(id, k, a, (column){good, 6, 0}, SWT_ERROR_STRIDE);
        expect_refusal_of_column(id, k, a, (column){misaligned, 4, 0}, SWT_ERROR_ALIGNMENT);
        if (info->role != ROLE_IN)
            expect_refusal_of_column(id, k, a, (column){good, 0, 0}, SWT_ERROR_OUTPUT_STRIDE);
        const bool is_only_vector = id == KERNEL_limit_length || id == KERNEL_wander;
        if (info->role != ROLE_IN && a == 2 && !is_only_vector)
            expect_refusal_of_column(id, k, a, (column){NULL, 0, 0}, SWT_ERROR_MISSING_Z);
    }
    if (info->is_vector && kernel->dimensions == ONLY_2D)
        expect_refusal_of_column(id, k, 2, (column){memory.columns[k][2], 4, 0},
                                 SWT_ERROR_UNEXPECTED_Z);
    if (!has_columns(info->role) && !info->is_optional) {
        make_good_arguments(kernel, takes_z(kernel));
        arguments[k].object = NULL;
        expect_refusal(id, COUNT, SWT_ERROR_NULL);
    }
}

TEST(a_bad_operand_gets_its_own_status)
{
    for (kernel_id id = 0; id < KERNEL_COUNT; id++)
        for (unsigned k = 0; k < swt_kernels[id]->operand_count; k++)
            spoil_operand(id, k);
}

TEST(a_count_past_the_limit_is_refused)
{
    for (kernel_id id = 0; id < KERNEL_COUNT; id++) {
        make_good_arguments(swt_kernels[id], takes_z(swt_kernels[id]));
        expect_refusal(id, (size_t)SWT_MAX_COUNT + 1, SWT_ERROR_COUNT);
        expect_refusal(id, SIZE_MAX, SWT_ERROR_COUNT);
    }
}

TEST(a_count_of_zero_succeeds_with_no_data)
{
    memset(arguments, 0, sizeof arguments);
    for (kernel_id id = 0; id < KERNEL_COUNT; id++)
        assert_ok(swt_call_kernel(id, arguments, 0));
}

TEST(a_3d_point_on_the_ground_is_still_3d)
{
    float angle;
    assert_int_equal(swt_heading(swt_into(&angle), swt_point3(1, 0, 0), 1), SWT_ERROR_UNEXPECTED_Z);
    swt_vec_in grounded = swt_vec3(swt_all(1), swt_all(0), swt_all(0));
    assert_int_equal(swt_heading(swt_into(&angle), swt_slice_vec(grounded, 1), 1),
                     SWT_ERROR_UNEXPECTED_Z);
}

TEST(each_status_has_its_own_sentence)
{
    const char *unknown = swt_status_text(-1);
    swt_status end = 0;
    for (; strcmp(swt_status_text(end), unknown) != 0; end++)
        for (swt_status earlier = 0; earlier < end; earlier++)
            assert_string_not_equal(swt_status_text(end), swt_status_text(earlier));
    assert_int_equal(end, SWT_ERROR_NOT_CONVEX + 1);
}

TEST(views_reach_struct_members_and_slices)
{
    struct body {
        int id;
        float x, y, z, heading;
    } bodies[3] = {{1, 1, 9, 0, -1}, {2, 0, 9, 1, -1}, {3, -1, 9, 0, -1}};
    assert_ok(swt_heading(swt_slice_out(SWT_INTO_FIELD(bodies, heading), 1),
                          swt_slice_vec(SWT_FIELD_XY(bodies, x, z), 1), 2));
    assert_near(bodies[0].heading, -1, 0);
    assert_near(bodies[1].heading, PI / 2, 5e-7);
    assert_near(bodies[2].heading, PI, 5e-7);

    float packed[9] = {0};
    swt_vec_out into_packed = swt_into_packed_xyz(packed);
    assert_ok(swt_copy_vec(swt_slice_vec_out(into_packed, 2), SWT_FIELD_XYZ(bodies, z, y, x), 1));
    assert_ok(swt_copy_vec(SWT_INTO_FIELD_XYZ(bodies, x, y, z), swt_read_vec(into_packed), 3));
    assert_true(bodies[2].x == 0 && bodies[2].y == 9 && bodies[2].z == 1 && bodies[2].id == 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_operand_gets_its_own_status),
        cmocka_unit_test(a_count_past_the_limit_is_refused),
        cmocka_unit_test(a_count_of_zero_succeeds_with_no_data),
        cmocka_unit_test(a_3d_point_on_the_ground_is_still_3d),
        cmocka_unit_test(each_status_has_its_own_sentence),
        cmocka_unit_test(views_reach_struct_members_and_slices),
    };
    return run_on_every_backend(tests, COUNT_OF(tests)) != 0;
}
