/* A register of DOUBLES doubles, and its way to and from elements that are `stride` bytes apart.
   AVX-512 uses AVX2's, since this work waits on memory. Nothing here needs more than float
   alignment. */
#ifndef SWT_DOUBLES_H
#define SWT_DOUBLES_H

#include <string.h>

#include "base/backend.h"

#if WIDTH >= 8
#include <simde/x86/avx.h>
#else
#include <simde/x86/sse2.h>
#endif

INLINE double double_at(const char *from)
{
    double value;
    memcpy(&value, from, sizeof value);
    return value;
}

INLINE float float_at(const char *from)
{
    float value;
    memcpy(&value, from, sizeof value);
    return value;
}

/* The first `count` elements of a register, which are `size` bytes each. */
INLINE void store_apart(char *to, size_t stride, const void *from, size_t size, size_t count)
{
    if (stride == size) {
        memcpy(to, from, count * size);
        return;
    }
    UNROLL
    for (size_t i = 0; i < count; i++)
        memcpy(to + i * stride, (const char *)from + i * size, size);
}

// clang-format off
#if WIDTH >= 8

enum { DOUBLES = 4 };
typedef simde__m256d doubles;

INLINE doubles d_splat(double value)        { return simde_mm256_set1_pd(value); }
INLINE doubles d_add(doubles a, doubles b)  { return simde_mm256_add_pd(a, b); }
INLINE doubles d_sub(doubles a, doubles b)  { return simde_mm256_sub_pd(a, b); }
INLINE doubles d_mul(doubles a, doubles b)  { return simde_mm256_mul_pd(a, b); }
INLINE doubles d_widened(simde__m128 a)     { return simde_mm256_cvtps_pd(a); }
INLINE simde__m128 d_narrowed(doubles a)    { return simde_mm256_cvtpd_ps(a); }

INLINE doubles d_pick_if_zero(doubles test, doubles a, doubles b)
{
    return simde_mm256_blendv_pd(b, a, simde_mm256_cmp_pd(test, d_splat(0), SIMDE_CMP_EQ_OQ));
}

INLINE doubles d_gather(const char *from, size_t stride)
{
    return simde_mm256_setr_pd(double_at(from), double_at(from + stride),
                               double_at(from + 2 * stride), double_at(from + 3 * stride));
}

INLINE simde__m128 d_gather_floats(const char *from, size_t stride)
{
    return simde_mm_setr_ps(float_at(from), float_at(from + stride),
                            float_at(from + 2 * stride), float_at(from + 3 * stride));
}

#else

enum { DOUBLES = 2 };
typedef simde__m128d doubles;

INLINE doubles d_splat(double value)        { return simde_mm_set1_pd(value); }
INLINE doubles d_add(doubles a, doubles b)  { return simde_mm_add_pd(a, b); }
INLINE doubles d_sub(doubles a, doubles b)  { return simde_mm_sub_pd(a, b); }
INLINE doubles d_mul(doubles a, doubles b)  { return simde_mm_mul_pd(a, b); }
INLINE doubles d_widened(simde__m128 a)     { return simde_mm_cvtps_pd(a); }
INLINE simde__m128 d_narrowed(doubles a)    { return simde_mm_cvtpd_ps(a); }

INLINE doubles d_pick_if_zero(doubles test, doubles a, doubles b)
{
    doubles is_zero = simde_mm_cmpeq_pd(test, d_splat(0));
    return simde_mm_or_pd(simde_mm_and_pd(is_zero, a), simde_mm_andnot_pd(is_zero, b));
}

INLINE doubles d_gather(const char *from, size_t stride)
{
    return simde_mm_setr_pd(double_at(from), double_at(from + stride));
}

INLINE simde__m128 d_gather_floats(const char *from, size_t stride)
{
    return simde_mm_setr_ps(float_at(from), float_at(from + stride), 0, 0);
}

#endif
// clang-format on

INLINE doubles d_load(const char *from, size_t stride)
{
    if (stride != sizeof(double))
        return stride == 0 ? d_splat(double_at(from)) : d_gather(from, stride);
    doubles a;
    memcpy(&a, from, sizeof a);
    return a;
}

INLINE doubles d_load_floats(const char *from, size_t stride)
{
    if (DOUBLES < 4 || stride != sizeof(float))
        return stride == 0 ? d_splat(float_at(from)) : d_widened(d_gather_floats(from, stride));
    simde__m128 a;
    memcpy(&a, from, sizeof a);
    return d_widened(a);
}

INLINE void d_store(char *to, size_t stride, doubles a)
{
    store_apart(to, stride, &a, sizeof(double), DOUBLES);
}

INLINE void d_store_floats(char *to, size_t stride, doubles a)
{
    const simde__m128 narrow = d_narrowed(a);
    store_apart(to, stride, &narrow, sizeof(float), DOUBLES);
}

#endif
