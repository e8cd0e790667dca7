/* One lane: plain C. Code that is written once over lanes gets its scalar back end from this. */

#include <math.h>

#include "base/float_bits.h"

typedef float floats;
typedef bool truths;
typedef uint32_t integers;

// clang-format off
INLINE floats r_load(const float *from)              { floats a; copy_element(&a, from); return a; }
INLINE void r_store(float *to, floats a)             { copy_element(to, &a); }
INLINE floats r_splat(float value)                   { return value; }

INLINE floats r_add(floats a, floats b)              { return a + b; }
INLINE floats r_sub(floats a, floats b)              { return a - b; }
INLINE floats r_mul(floats a, floats b)              { return a * b; }
INLINE floats r_divide(floats a, floats b)           { return a / b; }
INLINE floats r_root(floats a)                       { return sqrtf(a); }
INLINE floats r_nearest_integer(floats a)            { return nearest_whole_float(a); }
INLINE floats r_minimum(floats a, floats b)          { return a < b ? a : b; }
INLINE floats r_maximum(floats a, floats b)          { return a > b ? a : b; }

INLINE integers as_integers(floats a)                { return bits_of_float(a); }
INLINE floats as_floats(integers a)                  { return float_of_bits(a); }
INLINE floats r_splat_bits(uint32_t bits)            { return as_floats(bits); }
INLINE floats r_bits_and(floats a, floats b)         { return as_floats(as_integers(a) & as_integers(b)); }
INLINE floats r_bits_xor(floats a, floats b)         { return as_floats(as_integers(a) ^ as_integers(b)); }
INLINE floats r_times_sign(floats a, floats sign)    { return r_bits_xor(a, r_bits_and(sign, -0.0f)); }
INLINE floats r_capped(floats a, floats cap)         { return r_minimum(cap, r_maximum(-cap, a)); }

INLINE truths r_less(floats a, floats b)             { return a < b; }
INLINE truths r_less_equal(floats a, floats b)       { return a <= b; }
INLINE truths r_equal(floats a, floats b)            { return a == b; }
INLINE truths r_differs(floats a, floats b)          { return a < b || a > b; }
INLINE truths r_unordered(floats a, floats b)        { return isunordered(a, b); }
INLINE truths r_not_at_most(floats a, floats b)      { return !(a <= b); }

INLINE truths r_both(truths a, truths b)             { return a & b; }
INLINE truths r_either(truths a, truths b)           { return a | b; }
INLINE truths r_but_not(truths a, truths b)          { return a & !b; }
INLINE floats r_pick(truths f, floats a, floats b)   { return f ? a : b; }
INLINE floats r_only_if(truths f, floats a)          { return f ? a : 0; }
INLINE unsigned r_bits_of_flags(truths f)            { return f; }
INLINE truths r_flags_from_bits(unsigned bits)       { return bits & 1; }

INLINE integers r_int_load(const void *from)         { integers a; memcpy(&a, from, sizeof a); return a; }
INLINE void r_int_store(void *to, integers a)        { memcpy(to, &a, sizeof a); }
INLINE integers r_int_splat(uint32_t value)          { return value; }
INLINE integers r_int_add(integers a, integers b)    { return a + b; }
INLINE integers r_int_sub(integers a, integers b)    { return a - b; }
INLINE integers r_int_and(integers a, integers b)    { return a & b; }
INLINE integers r_int_or(integers a, integers b)     { return a | b; }
INLINE integers r_int_xor(integers a, integers b)    { return a ^ b; }
INLINE integers r_shift_left(integers a, int bits)   { return a << bits; }
INLINE integers r_shift_right(integers a, int bits)  { return a >> bits; }
INLINE floats r_lower_key(floats a, floats b)       { return r_minimum(a, b); }
INLINE floats r_higher_key(floats a, floats b)      { return r_maximum(a, b); }
INLINE truths r_int_less(integers a, integers b)     { return (int32_t)a < (int32_t)b; }
INLINE truths r_int_equal(integers a, integers b)    { return a == b; }
INLINE truths r_int_differs(integers a, integers b)  { return a != b; }
INLINE truths r_share_a_bit(integers a, integers b)  { return (a & b) != 0; }
INLINE integers r_to_int(floats a)                   { return (integers)(int32_t)a; }
INLINE floats r_from_int(integers a)                 { return (float)(int32_t)a; }
INLINE integers r_count_one_if(truths f, integers n) { return n + f; }

INLINE float r_least_lane(floats a)                  { return a; }
INLINE unsigned r_count_lanes(unsigned bits)         { return bits; }
INLINE integers r_compressed(unsigned bits, integers a) { (void)bits; return a; }
INLINE integers r_in_lane(integers a, unsigned lane) { (void)lane; return a; }
INLINE void r_load_xy(floats v[2], const float *from)  { memcpy(v, from, 2 * sizeof *v); }
INLINE void r_load_xyz(floats v[3], const float *from) { memcpy(v, from, 3 * sizeof *v); }
INLINE void r_store_xy(float *to, const floats v[2])   { memcpy(to, v, 2 * sizeof *v); }
INLINE void r_store_xyz(float *to, const floats v[3])  { memcpy(to, v, 3 * sizeof *v); }
// clang-format on

INLINE uint64_t r_word_of_flags(const truths f[64])
{
    uint64_t word = 0;
    for (unsigned i = 0; i < 64; i++)
        word |= (uint64_t)f[i] << i;
    return word;
}

INLINE void r_list_bits(uint32_t *to, const uint64_t *words, size_t count, size_t total,
                        uint32_t first)
{
    (void)total;
    for (size_t w = 0; w < count; w++, first += 64)
        for (uint64_t word = words[w]; word; word &= word - 1)
            *to++ = first + lowest_bit(word);
}

INLINE integers r_load_indexed(const void *from, size_t step, const uint32_t *index)
{
    return r_int_load((const uint32_t *)from + *index * step);
}

INLINE void r_load_records(floats field[4], const float *from, size_t step, const uint32_t *index)
{
    memcpy(field, from + *index * step, 4 * sizeof *field);
}

INLINE void r_store_records(float *to, const floats field[4])
{
    memcpy(to, field, 4 * sizeof *field);
}

INLINE void r_copy_few(float *to, const float *from, size_t count)
{
    memcpy(to, from, count * sizeof *to);
}
