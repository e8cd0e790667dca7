#include "self_test/pins.h"

uint64_t swt_hash_for(const pin *p)
{
    return p->round ? swt_hash_of_trial(p->round) : swt_hash_of_kernel(p->kernel, swt_call_kernel);
}

swt_status swt_self_test(void)
{
    for (const pin *p = swt_pins; p < swt_pins + swt_pin_count; p++)
        if (swt_hash_for(p) != p->hash)
            return SWT_ERROR_SELF_TEST;
    return SWT_OK;
}
