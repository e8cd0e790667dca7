/* Which back end runs. */
#include "base/backend.h"

#include <string.h>

#include "base/cpu.h"
#include "swarmtick/core.h"

static const struct {
    const char *name; /* NULL if it was not built */
    cpu_level needs;
} backends[BACKEND_COUNT] = {
    {"scalar", CPU_BASELINE},
    {BASELINE_NAME, CPU_BASELINE},
    {AVX2_NAME, CPU_AVX2},
    {AVX512_NAME, CPU_AVX512},
};

shared_int swt_chosen_backend = {-1};

/* The back ends that this CPU can run, best first. Negative past the end. */
static int runnable_backend(size_t i)
{
    int b = BACKEND_COUNT - 1;
    for (; b >= 0; b--)
        if (backends[b].name && backends[b].needs <= swt_cpu_level() && i-- == 0)
            break;
    return b;
}

backend swt_choose_best_backend(void)
{
    /* If another thread has called swt_use_backend meanwhile, its choice stands. */
    int best = runnable_backend(0), chosen = replace_shared(&swt_chosen_backend, -1, best);
    return (backend)(chosen < 0 ? best : chosen);
}

const char *swt_backend(void)
{
    return backends[current_backend()].name;
}

const char *swt_backend_at(size_t i)
{
    int found = runnable_backend(i);
    return found < 0 ? NULL : backends[found].name;
}

swt_status swt_use_backend(const char *name)
{
    if (!name)
        return SWT_ERROR_NULL;

    for (size_t i = 0; swt_backend_at(i); i++) {
        if (strcmp(swt_backend_at(i), name) == 0) {
            write_shared(&swt_chosen_backend, runnable_backend(i));
            return SWT_OK;
        }
    }

    static const char *const elsewhere[] = {"sse2", "avx2", "avx512", "neon", "wasm"};
    for (size_t i = 0; i < sizeof elsewhere / sizeof *elsewhere; i++)
        if (strcmp(elsewhere[i], name) == 0)
            return SWT_ERROR_UNAVAILABLE_BACKEND;
    return SWT_ERROR_UNKNOWN_BACKEND;
}
