#include "base/dispatch.h"

#include "base/cpu.h"

extern const backend swt_avx512_backend, swt_avx2_backend, swt_sse2_backend, swt_neon_backend,
    swt_wasm_backend;

/* Best first. The build defines SWT_WITH_* for the back ends that it compiles. */
static const struct {
    const backend *table;
    cpu_level needs;
} built[] = {
#ifdef SWT_WITH_AVX512
    {&swt_avx512_backend, CPU_AVX512},
#endif
#ifdef SWT_WITH_AVX2
    {&swt_avx2_backend, CPU_AVX2},
#endif
#ifdef SWT_WITH_SSE2
    {&swt_sse2_backend, CPU_BASELINE},
#endif
#ifdef SWT_WITH_NEON
    {&swt_neon_backend, CPU_BASELINE},
#endif
#ifdef SWT_WITH_WASM
    {&swt_wasm_backend, CPU_BASELINE},
#endif
    {&swt_scalar_backend, CPU_BASELINE},
};

_Atomic(const backend *) swt_chosen_backend;

const backend *swt_runnable_backend(size_t i)
{
    cpu_level level = swt_cpu_level();
    for (size_t b = 0; b < sizeof built / sizeof *built; b++)
        if (built[b].needs <= level && i-- == 0)
            return built[b].table;
    return NULL;
}

const backend *swt_choose_best_backend(void)
{
    /* If another thread has called swt_use_backend meanwhile, its choice stands. */
    const backend *best = swt_runnable_backend(0), *chosen = NULL;
    return atomic_compare_exchange_strong(&swt_chosen_backend, &chosen, best) ? best : chosen;
}
