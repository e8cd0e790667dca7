/* Properties that every kernel in the table has. */
#include "self_test/arguments.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"

enum { COUNT = 4096 };

typedef struct columns {
    float values[MAX_OPERANDS][3][COUNT];
    uint64_t masks[MAX_OPERANDS][SWT_MASK_WORDS(COUNT)];
    swt_found found;
} columns;

static columns now, before;

/* Zeros, repeats and both ends of the documented range are what make NaNs, so they are common. */
static float finite_value(rng *r)
{
    static const float awkward[] = {0, 0, 0, 1, 1, 1e18f, 1e-12f, 1e-15f, 1e-22f, 1e-44f, SWT_PI};
    float size = one_in(r, 2) ? awkward[random_below(r, COUNT_OF(awkward))]
                              : ldexpf(random_between(r, 0, 1), (int)random_below(r, 120) - 60);
    return one_in(r, 2) ? size : -size;
}

static void fill_finite(rng *r, const kernel_info *kernel)
{
    for (unsigned k = 0; k < kernel->operand_count; k++)
        for (unsigned a = 0; a < 3; a++)
            for (size_t i = 0; i < COUNT; i++)
                now.values[k][a][i] = finite_value(r);
}

static void run(kernel_id id, bool has_z, columns *data)
{
    argument arguments[MAX_OPERANDS];
    swt_hits hits[MAX_OPERANDS];
    memset(arguments, 0, sizeof arguments);
    for (unsigned k = 0; k < swt_kernels[id]->operand_count; k++) {
        const operand_info *info = &swt_kernels[id]->operands[k];
        hits[k] = swt_mask_hits(data->masks[k]);
        if (info->role == ROLE_HITS || info->role == ROLE_MASK)
            arguments[k].object = info->role == ROLE_HITS ? (void *)&hits[k] : data->masks[k];
        if (info->role == ROLE_OBJECT)
            arguments[k].object = sample_object(info, 1);
        if (info->role == ROLE_FOUND)
            arguments[k].object = &data->found;
        for (unsigned a = 0; a < axes_of(info, has_z); a++)
            swt_set_column(&arguments[k], info->role, a, (column){data->values[k][a], 4, 0});
    }
    assert_ok(swt_call_kernel(id, arguments, COUNT));
}

/* Calls `check` with fresh finite data for each kernel, in each dimension that it has. */
static void for_every_kernel(void (*check)(rng *, kernel_id, bool has_z))
{
    rng r = {1};
    for (kernel_id id = 0; id < KERNEL_COUNT; id++) {
        dimensions has = swt_kernels[id]->dimensions;
        for (int has_z = has == ONLY_3D; has_z <= (has == ONLY_3D || has == ANY_D); has_z++) {
            fill_finite(&r, swt_kernels[id]);
            check(&r, id, has_z);
        }
    }
}

static void check_finite(__attribute__((unused)) rng *r, kernel_id id, bool has_z)
{
    const kernel_info *kernel = swt_kernels[id];
    run(id, has_z, &now);
    for (unsigned k = 0; k < kernel->operand_count; k++)
        for (unsigned a = 0; a < axes_of(&kernel->operands[k], has_z); a++)
            for (size_t i = 0; i < COUNT; i++)
                if (!isfinite(now.values[k][a][i]))
                    fail_msg("%s gave %s %g at %zu", kernel->name, kernel->operands[k].name,
                             now.values[k][a][i], i);
}

TEST(finite_inputs_up_to_1e18_give_finite_results)
{
    for_every_kernel(check_finite);
}

static void check_pause(rng *r, kernel_id id, bool has_z)
{
    const kernel_info *kernel = swt_kernels[id];
    unsigned last = kernel->operand_count - 1;
    const char *pace = kernel->operands[last].name;
    if (strcmp(pace, "dt") != 0 && strcmp(pace, "max_step") != 0 && strcmp(pace, "weight") != 0)
        return;
    for (size_t i = 0; i < COUNT; i++)
        now.values[last][0][i] = one_in(r, 2) ? 0.0f : -0.0f;
    before = now;
    run(id, has_z, &now);
    for (unsigned k = 0; k < last; k++)
        if (kernel->operands[k].role == ROLE_STATE)
            assert_memory_equal(now.values[k], before.values[k], sizeof now.values[k]);
}

TEST(a_pause_changes_no_bit_of_any_state)
{
    for_every_kernel(check_pause);
}

/* CPUs disagree about the sign of the NaNs that they make, so it must never matter. */
static void check_nan_sign(rng *r, kernel_id id, bool has_z)
{
    before = now;
    for (size_t i = 0; i < COUNT; i++) {
        unsigned k = random_below(r, swt_kernels[id]->operand_count),
                 a = random_below(r, 2 + has_z);
        if (swt_kernels[id]->operands[k].is_key)
            continue;
        now.values[k][a][i] = float_of_bits(0x7FC00000);
        before.values[k][a][i] = float_of_bits(0xFFC00001);
    }
    run(id, has_z, &now);
    run(id, has_z, &before);
    for (unsigned k = 0; k < swt_kernels[id]->operand_count; k++)
        for (unsigned a = 0; a < 3; a++)
            if (hash_floats(0, now.values[k][a], COUNT) !=
                hash_floats(0, before.values[k][a], COUNT))
                fail_msg("%s depends on the sign of a NaN", swt_kernels[id]->name);
    assert_memory_equal(now.masks, before.masks, sizeof now.masks);
}

TEST(the_sign_of_a_nan_reaches_no_result)
{
    for_every_kernel(check_nan_sign);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finite_inputs_up_to_1e18_give_finite_results),
        cmocka_unit_test(a_pause_changes_no_bit_of_any_state),
        cmocka_unit_test(the_sign_of_a_nan_reaches_no_result),
    };
    return run_on_every_backend(tests, COUNT_OF(tests)) != 0;
}
