/* The lane types, with a small vocabulary that gives the same bits on every CPU.
 *
 * `lanes` is LANES floats, `int_lanes` as many 32-bit integers, and `flags` a truth for each. They
 * are structs, so that none passes for another. registers/ has the instructions for each width.
 *
 * A source that defines IN_PAIRS gets two registers in each. A formula is one long chain of
 * dependent steps, and a core cannot look far enough ahead to start the next register's chain while
 * it waits. Doing each step twice fills those waits.
 *
 * Left out on purpose, because they differ between CPUs: fused multiply-add, reciprocal estimates,
 * SIMDe's negated compares, and sums across lanes. So does a NaN's sign, which must never reach a
 * result that is not NaN.
 */
#ifndef SWT_LANES_H
#define SWT_LANES_H

#include "base/backend.h"
#include "maths/constants.h"

#if WIDTH == 16
#include "maths/registers/width16.h"
#elif WIDTH == 8
#include "maths/registers/width8.h"
#elif WIDTH == 4
#include "maths/registers/width4.h"
#else
#include "maths/registers/width1.h"
#endif

// clang-format off
/* EACH_n(f, ...) applies `f` to each register of n operands. */
#ifdef IN_PAIRS
enum { LANES = 2 * WIDTH };
typedef struct lanes { floats low, high; } lanes;
typedef struct int_lanes { integers low, high; } int_lanes;
typedef struct flags { truths low, high; } flags;
#define PER_REGISTER(low, high) low, high
#else
enum { LANES = WIDTH };
typedef struct lanes { floats low; } lanes;
typedef struct int_lanes { integers low; } int_lanes;
typedef struct flags { truths low; } flags;
#define PER_REGISTER(low, high) low
#endif
#define EACH_1(f, a)       PER_REGISTER(f((a).low), f((a).high))
#define EACH_2(f, a, b)    PER_REGISTER(f((a).low, (b).low), f((a).high, (b).high))
#define EACH_3(f, a, b, c) PER_REGISTER(f((a).low, (b).low, (c).low), f((a).high, (b).high, (c).high))

/* Floats. */

INLINE lanes load(const float *from)
{
    lanes a = {PER_REGISTER(r_load(from), r_load(from + WIDTH))};
#ifdef IN_PAIRS
    HOLD_IN_REGISTER(a.low);
    HOLD_IN_REGISTER(a.high);
#endif
    return a;
}

INLINE void store(float *to, lanes a)            { PER_REGISTER(r_store(to, a.low), r_store(to + WIDTH, a.high)); }
INLINE lanes splat(float value)                  { return (lanes){PER_REGISTER(r_splat(value), r_splat(value))}; }

INLINE lanes add(lanes a, lanes b)               { return (lanes){EACH_2(r_add, a, b)}; }
INLINE lanes sub(lanes a, lanes b)               { return (lanes){EACH_2(r_sub, a, b)}; }
INLINE lanes mul(lanes a, lanes b)               { return (lanes){EACH_2(r_mul, a, b)}; }
INLINE lanes divide(lanes a, lanes b)            { return (lanes){EACH_2(r_divide, a, b)}; }
INLINE lanes root(lanes a)                       { return (lanes){EACH_1(r_root, a)}; }

/* a * b + c and c - a * b, rounded twice. */
INLINE lanes mul_add(lanes a, lanes b, lanes c)       { return add(mul(a, b), c); }
INLINE lanes minus_product(lanes c, lanes a, lanes b) { return sub(c, mul(a, b)); }
/* Ties go to the even one, and a zero keeps its sign. */
INLINE lanes nearest_integer(lanes a)                 { return (lanes){EACH_1(r_nearest_integer, a)}; }

/* a < b ? a : b, and a > b ? a : b. So a NaN on either side gives b. */
INLINE lanes minimum(lanes a, lanes b)           { return (lanes){EACH_2(r_minimum, a, b)}; }
INLINE lanes maximum(lanes a, lanes b)           { return (lanes){EACH_2(r_maximum, a, b)}; }
/* The same for floats that are neither NaN nor signed. Those order as their bits do, and more of a
   core's units compare integers. */
INLINE lanes lower_key(lanes a, lanes b)         { return (lanes){EACH_2(r_lower_key, a, b)}; }
INLINE lanes higher_key(lanes a, lanes b)        { return (lanes){EACH_2(r_higher_key, a, b)}; }
/* A NaN stays NaN. */
INLINE lanes clamped(lanes a, lanes low, lanes high) { return minimum(high, maximum(low, a)); }
/* `a` held from -cap to cap. Only a positive cap and an `a` that is not NaN give defined bits. */
INLINE lanes capped(lanes a, lanes cap)          { return (lanes){EACH_2(r_capped, a, cap)}; }

/* `a`, negated where the sign bit of `sign` is set. */
INLINE lanes times_sign(lanes a, lanes sign)     { return (lanes){EACH_2(r_times_sign, a, sign)}; }
INLINE lanes negate(lanes a)                     { return (lanes){EACH_2(r_bits_xor, a, splat(-0.0f))}; }
INLINE lanes magnitude(lanes a)
{
    const floats all_but_sign = r_splat_bits(~SIGN_BIT);
    return (lanes){PER_REGISTER(r_bits_and(a.low, all_but_sign), r_bits_and(a.high, all_but_sign))};
}

/* A NaN on either side gives false, except in not_at_most. */
INLINE flags less(lanes a, lanes b)              { return (flags){EACH_2(r_less, a, b)}; }
INLINE flags less_equal(lanes a, lanes b)        { return (flags){EACH_2(r_less_equal, a, b)}; }
INLINE flags greater(lanes a, lanes b)           { return (flags){EACH_2(r_less, b, a)}; }
INLINE flags greater_equal(lanes a, lanes b)     { return (flags){EACH_2(r_less_equal, b, a)}; }
INLINE flags equal(lanes a, lanes b)             { return (flags){EACH_2(r_equal, a, b)}; }
INLINE flags differs(lanes a, lanes b)           { return (flags){EACH_2(r_differs, a, b)}; }
INLINE flags not_at_most(lanes a, lanes b)       { return (flags){EACH_2(r_not_at_most, a, b)}; }
/* Whether either is NaN. */
INLINE flags unordered(lanes a, lanes b)         { return (flags){EACH_2(r_unordered, a, b)}; }

/* Truths. */

INLINE flags both(flags a, flags b)              { return (flags){EACH_2(r_both, a, b)}; }
INLINE flags either(flags a, flags b)            { return (flags){EACH_2(r_either, a, b)}; }
INLINE flags but_not(flags a, flags b)           { return (flags){EACH_2(r_but_not, a, b)}; }
/* f ? a : b, and f ? a : 0. */
INLINE lanes pick(flags f, lanes a, lanes b)     { return (lanes){EACH_3(r_pick, f, a, b)}; }
INLINE lanes only_if(flags f, lanes a)           { return (lanes){EACH_2(r_only_if, f, a)}; }

/* Lane i is bit i. Bits past LANES are ignored. */
INLINE flags flags_from_bits(unsigned bits)      { return (flags){PER_REGISTER(r_flags_from_bits(bits), r_flags_from_bits(bits >> WIDTH))}; }
/* any_bits and nan_bits are 0 only if no lane is true, or NaN. Joined by `|`, they share a branch. */
#ifdef IN_PAIRS
INLINE unsigned bits_of_flags(flags f)           { return r_bits_of_flags(f.low) | r_bits_of_flags(f.high) << WIDTH; }
INLINE unsigned any_bits(flags f)                { return r_bits_of_flags(r_either(f.low, f.high)); }
INLINE bool all(flags f)                         { return r_bits_of_flags(r_both(f.low, f.high)) == (1u << WIDTH) - 1; }
INLINE unsigned nan_bits(lanes a)                { return r_bits_of_flags(r_unordered(a.low, a.high)); }
#else
INLINE unsigned nan_bits(lanes a)                { return r_bits_of_flags(r_unordered(a.low, a.low)); }
INLINE unsigned bits_of_flags(flags f)           { return r_bits_of_flags(f.low); }
INLINE unsigned any_bits(flags f)                { return bits_of_flags(f); }
INLINE bool all(flags f)                         { return bits_of_flags(f) == (1u << WIDTH) - 1; }
#endif
INLINE bool any(flags f)                         { return any_bits(f) != 0; }

/* Integers. They wrap round, compare as signed, and shift in zeros. */

INLINE int_lanes int_load(const uint32_t *from)  { return (int_lanes){PER_REGISTER(r_int_load(from), r_int_load(from + WIDTH))}; }
INLINE void int_store(uint32_t *to, int_lanes a) { PER_REGISTER(r_int_store(to, a.low), r_int_store(to + WIDTH, a.high)); }
INLINE int_lanes int_splat(uint32_t value)       { return (int_lanes){PER_REGISTER(r_int_splat(value), r_int_splat(value))}; }

INLINE int_lanes int_add(int_lanes a, int_lanes b)  { return (int_lanes){EACH_2(r_int_add, a, b)}; }
INLINE int_lanes int_sub(int_lanes a, int_lanes b)  { return (int_lanes){EACH_2(r_int_sub, a, b)}; }
INLINE int_lanes int_and(int_lanes a, int_lanes b)  { return (int_lanes){EACH_2(r_int_and, a, b)}; }
INLINE int_lanes int_or(int_lanes a, int_lanes b)   { return (int_lanes){EACH_2(r_int_or, a, b)}; }
INLINE int_lanes int_xor(int_lanes a, int_lanes b)  { return (int_lanes){EACH_2(r_int_xor, a, b)}; }
INLINE int_lanes shift_left(int_lanes a, int bits)  { return (int_lanes){PER_REGISTER(r_shift_left(a.low, bits), r_shift_left(a.high, bits))}; }
INLINE int_lanes shift_right(int_lanes a, int bits) { return (int_lanes){PER_REGISTER(r_shift_right(a.low, bits), r_shift_right(a.high, bits))}; }
INLINE int_lanes count_one_if(flags f, int_lanes n) { return (int_lanes){EACH_2(r_count_one_if, f, n)}; }

INLINE flags int_less(int_lanes a, int_lanes b)     { return (flags){EACH_2(r_int_less, a, b)}; }
INLINE flags int_equal(int_lanes a, int_lanes b)    { return (flags){EACH_2(r_int_equal, a, b)}; }
INLINE flags int_differs(int_lanes a, int_lanes b)  { return (flags){EACH_2(r_int_differs, a, b)}; }
INLINE flags share_a_bit(int_lanes a, int_lanes b)  { return (flags){EACH_2(r_share_a_bit, a, b)}; }

/* Between the two. These keep the bits. */
INLINE int_lanes bits_of(lanes a)                { return (int_lanes){EACH_1(as_integers, a)}; }
INLINE lanes with_bits(int_lanes a)              { return (lanes){EACH_1(as_floats, a)}; }
/* These keep the value, toward zero. A float must fit: CPUs disagree about NaN and overflow. */
INLINE int_lanes to_int(lanes a)                 { return (int_lanes){EACH_1(r_to_int, a)}; }
INLINE lanes from_int(int_lanes a)               { return (lanes){EACH_1(r_from_int, a)}; }

INLINE int_lanes int_pick(flags f, int_lanes a, int_lanes b) { return bits_of(pick(f, with_bits(a), with_bits(b))); }
INLINE int_lanes int_only_if(flags f, int_lanes a)           { return bits_of(only_if(f, with_bits(a))); }
// clang-format on

/* |a| <= limit, for a limit that is not negative. It compares the bits, since more of a core's
   ports take integers. */
INLINE flags size_at_most(lanes a, float limit)
{
    return int_less(bits_of(magnitude(a)), int_splat(bits_of_float(limit) + 1));
}

/* `a` must fit. */
INLINE int_lanes floor_to_int(lanes a)
{
    int_lanes whole = to_int(a);
    return int_sub(whole, count_one_if(less(a, from_int(whole)), int_splat(0)));
}

#endif
