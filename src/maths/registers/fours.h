/* What the SIMD registers share, since each is made of groups of four lanes. */
#ifndef SWT_FOURS_H
#define SWT_FOURS_H

#include "base/float_bits.h"

#include <simde/x86/sse2.h>

/* Plain loads, since gather instructions are no faster, and on many CPUs far slower. */
INLINE simde__m128i load_four_indexed(const void *data, size_t step, const uint32_t *index)
{
    const int32_t *from = data;
    int32_t a, b, c, d;
    /* NOLINTBEGIN(clang-analyzer-core.UndefinedBinaryOperatorResult): it misses vector stores */
    memcpy(&a, from + index[0] * step, sizeof a);
    memcpy(&b, from + index[1] * step, sizeof b);
    memcpy(&c, from + index[2] * step, sizeof c);
    memcpy(&d, from + index[3] * step, sizeof d);
    return simde_mm_setr_epi32(a, b, c, d);
    /* NOLINTEND(clang-analyzer-core.UndefinedBinaryOperatorResult) */
}

/* Transposes four vectors of `type` within each group of four lanes, given the width's shuffle. */
#define TRANSPOSE_FOURS(type, to, from, mix)                  \
    do {                                                      \
        type low_01 = mix((from)[0], 0, 1, (from)[1], 0, 1),  \
             high_01 = mix((from)[0], 2, 3, (from)[1], 2, 3); \
        type low_23 = mix((from)[2], 0, 1, (from)[3], 0, 1),  \
             high_23 = mix((from)[2], 2, 3, (from)[3], 2, 3); \
        (to)[0] = mix(low_01, 0, 2, low_23, 0, 2);            \
        (to)[1] = mix(low_01, 1, 3, low_23, 1, 3);            \
        (to)[2] = mix(high_01, 0, 2, high_23, 0, 2);          \
        (to)[3] = mix(high_01, 1, 3, high_23, 1, 3);          \
    } while (0)

#endif
