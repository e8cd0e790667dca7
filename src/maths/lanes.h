/* The lane type: WIDTH floats, with a small vocabulary that gives the same bits on every CPU.
 *
 * `lanes` holds floats, or integers in the same bits. `flags` holds one truth for each lane.
 * Each width defines the same functions; lanes4.h says what those with a less obvious name do.
 *
 * Left out on purpose, because they differ between CPUs: fused multiply-add, reciprocal estimates,
 * rounding instructions, SIMDe's negated compares, and sums across lanes. So does a NaN's sign,
 * which must never reach a result that is not NaN.
 */
#ifndef SWT_LANES_H
#define SWT_LANES_H

#include <stddef.h>

#include "base/float_bits.h"
#include "maths/constants.h"

#include <simde/x86/sse2.h>

/* Plain loads, since gather instructions are no faster, and on many CPUs far slower. */
INLINE simde__m128i load_four_indexed(const float *from, size_t step, const uint32_t *index)
{
    int32_t a, b, c, d;
    memcpy(&a, from + index[0] * step, sizeof a);
    memcpy(&b, from + index[1] * step, sizeof b);
    memcpy(&c, from + index[2] * step, sizeof c);
    memcpy(&d, from + index[3] * step, sizeof d);
    return simde_mm_setr_epi32(a, b, c, d);
}

/* Transposes four vectors within each group of four lanes, given the width's shuffle. */
#define TRANSPOSE_FOURS(to, from, mix)                         \
    do {                                                       \
        lanes low_01 = mix((from)[0], 0, 1, (from)[1], 0, 1),  \
              high_01 = mix((from)[0], 2, 3, (from)[1], 2, 3); \
        lanes low_23 = mix((from)[2], 0, 1, (from)[3], 0, 1),  \
              high_23 = mix((from)[2], 2, 3, (from)[3], 2, 3); \
        (to)[0] = mix(low_01, 0, 2, low_23, 0, 2);             \
        (to)[1] = mix(low_01, 1, 3, low_23, 1, 3);             \
        (to)[2] = mix(high_01, 0, 2, high_23, 0, 2);           \
        (to)[3] = mix(high_01, 1, 3, high_23, 1, 3);           \
    } while (0)

/* The build defines WIDTH and BACKEND. */
#if WIDTH == 16
#include "maths/registers/width16.h"
#elif WIDTH == 8
#include "maths/registers/width8.h"
#else
#include "maths/registers/width4.h"
#endif

/* Adding a ROUNDER leaves an integer in the low bits. These move it, or its bit 1, to the top. */
INLINE lanes to_exponent(lanes a)
{
    return shift_left(a, 23);
}

INLINE lanes bit_1_to_sign(lanes a)
{
    return shift_left(a, 30);
}

/* `a` must fit. */
INLINE lanes floor_to_int(lanes a)
{
    lanes whole = to_int(a);
    return pick(less(a, from_int(whole)), int_sub(whole, splat_bits(1)), whole);
}

/* The integers 0 to WIDTH - 1. */
INLINE lanes lane_numbers(void)
{
    static const uint32_t numbers[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return load((const float *)numbers);
}

INLINE bool all(flags f)
{
    return bits_of_flags(f) == (1u << WIDTH) - 1;
}

INLINE bool any(flags f)
{
    return bits_of_flags(f) != 0;
}

/* Without z, these leave v[2] alone. */
INLINE void load_packed(lanes v[3], const float *from, bool has_z)
{
    if (has_z)
        load_xyz(v, from);
    else
        load_xy(v, from);
}

INLINE void store_packed(float *to, const lanes v[3], bool has_z)
{
    if (has_z)
        store_xyz(to, v);
    else
        store_xy(to, v);
}

#ifdef IN_PAIRS
#include "maths/pairs.h"
#endif

INLINE lanes magnitude(lanes a)
{
    return bits_and(a, splat_bits(~SIGN_BIT));
}

INLINE lanes negate(lanes a)
{
    return bits_xor(a, splat_bits(SIGN_BIT));
}

INLINE flags greater(lanes a, lanes b)
{
    return less(b, a);
}

INLINE flags greater_equal(lanes a, lanes b)
{
    return less_equal(b, a);
}

/* A NaN stays NaN. */
INLINE lanes clamped(lanes a, lanes low, lanes high)
{
    return minimum(high, maximum(low, a));
}

/* a * b + c, rounded twice. */
INLINE lanes mul_add(lanes a, lanes b, lanes c)
{
    return add(mul(a, b), c);
}

#endif
