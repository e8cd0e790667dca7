/* The pinned hash of each exported function. */
#ifndef SWT_PINS_H
#define SWT_PINS_H

#include "base/trial.h"
#include "self_test/arguments.h"

typedef struct pin {
    const char *name;
    uint64_t hash;
    trial_round *round; /* NULL for a kernel whose trial follows from its operands */
    kernel_id kernel;
} pin;

extern const pin swt_pins[];
extern const size_t swt_pin_count;

/* The hash that this build gives, on the back end in use. */
uint64_t swt_hash_for(const pin *p);

/* `call` is swt_call_kernel, except in tests of the self-test. */
uint64_t swt_hash_of_kernel(kernel_id id, kernel_caller *call);

#endif
