/* The fast build says what it is, and changes nothing but the per-agent kernels. */
#include "self_test/pins.h"
#include "tests/support/harness.h"

TEST(the_self_test_says_that_this_is_the_fast_build)
{
    assert_int_equal(swt_self_test(), SWT_ERROR_FAST_BUILD);
}

static bool is_per_agent(const pin *p)
{
    const kernel_info *kernel = p->round ? NULL : swt_kernels[p->kernel];
    for (unsigned k = 0; kernel && k < kernel->operand_count; k++)
        if (kernel->operands[k].role == ROLE_OBJECT)
            return false;
    return kernel != NULL;
}

TEST(only_per_agent_kernels_on_avx_lose_their_pins)
{
    const bool fuses = strncmp(swt_backend(), "avx", 3) == 0;
    bool any_changed = false;
    for (const pin *p = swt_pins; p < swt_pins + swt_pin_count; p++) {
        if (swt_hash_for(p) == p->hash)
            continue;
        any_changed = true;
        if (!is_per_agent(p))
            fail_msg("%s has other bits on %s", p->name, swt_backend());
    }
    assert_int_equal(any_changed, fuses);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_self_test_says_that_this_is_the_fast_build),
        cmocka_unit_test(only_per_agent_kernels_on_avx_lose_their_pins),
    };
    return run_on_every_backend(tests, COUNT_OF(tests)) != 0;
}
