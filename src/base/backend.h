/* The back ends, and how a function comes to exist on each.
 *
 * A source that is compiled for every back end names its function OF_BACKEND(name). Its caller
 * keeps a table of them, ON_EVERY_BACKEND(name), and indexes that by current_backend(). There is no
 * table of all functions, so a program links only those that it calls.
 */
#ifndef SWT_BACKEND_H
#define SWT_BACKEND_H

#include <stddef.h>

#include "base/compiler.h"

/* From worst to best. */
typedef enum backend {
    SCALAR_BACKEND,
    BASELINE_BACKEND, /* four lanes: SSE2, NEON or WebAssembly */
    AVX2_BACKEND,
    AVX512_BACKEND,
    BACKEND_COUNT,
} backend;

enum { MAX_WIDTH = 16 }; /* lanes in a register of the widest */

/* Negative until first use. The tables are constants, so no access needs ordering. */
extern shared_int swt_chosen_backend;

backend swt_choose_best_backend(void);

INLINE backend current_backend(void)
{
    int chosen = read_shared(&swt_chosen_backend);
    return RARELY(chosen < 0) ? swt_choose_best_backend() : (backend)chosen;
}

/* The build defines BACKEND and WIDTH for the sources of a SIMD back end. */
#ifndef BACKEND
#define BACKEND scalar
#define WIDTH 1
#endif

#define OF_BACKEND(name) JOIN_NAMES(BACKEND, name)
#define JOIN_NAMES(backend, name) JOIN_EXPANDED_NAMES(backend, name)
#define JOIN_EXPANDED_NAMES(backend, name) swt_##backend##_##name

#define DECLARE_ON_EVERY_BACKEND(type, name)                                          \
    extern type swt_scalar_##name, swt_sse2_##name, swt_neon_##name, swt_wasm_##name, \
        swt_avx2_##name, swt_avx512_##name

// clang-format off
#define ON_EVERY_BACKEND(name) {&swt_scalar_##name, ON_BASELINE(name), ON_AVX2(name), ON_AVX512(name)}
// clang-format on

/* For the other sources, it defines SWT_WITH_* for each back end that it compiles. */
#if defined(SWT_WITH_SSE2)
#define BASELINE_NAME "sse2"
#define ON_BASELINE(name) &swt_sse2_##name
#elif defined(SWT_WITH_NEON)
#define BASELINE_NAME "neon"
#define ON_BASELINE(name) &swt_neon_##name
#elif defined(SWT_WITH_WASM)
#define BASELINE_NAME "wasm"
#define ON_BASELINE(name) &swt_wasm_##name
#else
#define BASELINE_NAME NULL
#define ON_BASELINE(name) NULL
#endif

#ifdef SWT_WITH_AVX2
#define AVX2_NAME "avx2"
#define ON_AVX2(name) &swt_avx2_##name
#else
#define AVX2_NAME NULL
#define ON_AVX2(name) NULL
#endif

#ifdef SWT_WITH_AVX512
#define AVX512_NAME "avx512"
#define ON_AVX512(name) &swt_avx512_##name
#else
#define AVX512_NAME NULL
#define ON_AVX512(name) NULL
#endif

#endif
