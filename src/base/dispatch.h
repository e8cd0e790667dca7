/* Which back end runs. */
#ifndef SWT_DISPATCH_H
#define SWT_DISPATCH_H

#include <stdatomic.h>

#include "batch/kernel.h"

extern const backend swt_scalar_backend;

/* NULL until first use. The tables are constants, so no access needs ordering. */
extern _Atomic(const backend *) swt_chosen_backend;

/* The back ends that this CPU can run, best first. NULL past the end. */
const backend *swt_runnable_backend(size_t i);

const backend *swt_choose_best_backend(void);

INLINE const backend *current_backend(void)
{
    const backend *chosen = atomic_load_explicit(&swt_chosen_backend, memory_order_relaxed);
    return chosen ? chosen : swt_choose_best_backend();
}

#endif
