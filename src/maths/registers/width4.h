/* Four lanes: SSE2, which SIMDe also turns into NEON and WebAssembly's simd128. */

#include "maths/registers/fours.h"

#include <simde/x86/sse2.h>

#if !defined(SIMDE_X86_SSE2_NATIVE) && !defined(SIMDE_ARM_NEON_A64V8_NATIVE) && \
    !defined(SIMDE_WASM_SIMD128_NATIVE)
#error "SIMDe would emulate this back end. Enable SSE2, AArch64 NEON or simd128."
#endif

typedef simde__m128 floats;
typedef simde__m128 truths;
typedef simde__m128i integers;

// clang-format off
INLINE floats r_load(const float *from)              { return simde_mm_loadu_ps(from); }
INLINE void r_store(float *to, floats a)             { simde_mm_storeu_ps(to, a); }
INLINE floats r_splat(float value)                   { return simde_mm_set1_ps(value); }

INLINE floats r_add(floats a, floats b)              { return simde_mm_add_ps(a, b); }
INLINE floats r_sub(floats a, floats b)              { return simde_mm_sub_ps(a, b); }
INLINE floats r_mul(floats a, floats b)              { return simde_mm_mul_ps(a, b); }
INLINE floats r_divide(floats a, floats b)           { return simde_mm_div_ps(a, b); }
INLINE floats r_root(floats a)                       { return simde_mm_sqrt_ps(a); }
INLINE floats r_minimum(floats a, floats b)          { return simde_mm_min_ps(a, b); }
INLINE floats r_maximum(floats a, floats b)          { return simde_mm_max_ps(a, b); }

INLINE integers as_integers(floats a)                { return simde_mm_castps_si128(a); }
INLINE floats as_floats(integers a)                  { return simde_mm_castsi128_ps(a); }
INLINE floats r_splat_bits(uint32_t bits)            { return as_floats(simde_mm_set1_epi32((int32_t)bits)); }
INLINE floats r_bits_and(floats a, floats b)         { return simde_mm_and_ps(a, b); }
INLINE floats r_bits_xor(floats a, floats b)         { return simde_mm_xor_ps(a, b); }
INLINE floats r_times_sign(floats a, floats sign)    { return r_bits_xor(a, r_bits_and(sign, r_splat_bits(SIGN_BIT))); }
INLINE floats r_capped(floats a, floats cap)         { return r_minimum(cap, r_maximum(r_bits_xor(cap, r_splat_bits(SIGN_BIT)), a)); }

INLINE truths r_less(floats a, floats b)             { return simde_mm_cmplt_ps(a, b); }
INLINE truths r_less_equal(floats a, floats b)       { return simde_mm_cmple_ps(a, b); }
INLINE truths r_equal(floats a, floats b)            { return simde_mm_cmpeq_ps(a, b); }
INLINE truths r_differs(floats a, floats b)          { return simde_mm_or_ps(r_less(a, b), r_less(b, a)); }
INLINE truths r_unordered(floats a, floats b)        { return simde_mm_cmpunord_ps(a, b); }
INLINE truths r_not_at_most(floats a, floats b)      { return r_bits_xor(r_less_equal(a, b), r_splat_bits(~0u)); }

INLINE truths r_both(truths a, truths b)             { return simde_mm_and_ps(a, b); }
INLINE truths r_either(truths a, truths b)           { return simde_mm_or_ps(a, b); }
INLINE truths r_but_not(truths a, truths b)          { return simde_mm_andnot_ps(b, a); }
INLINE floats r_pick(truths f, floats a, floats b)   { return r_either(r_both(f, a), r_but_not(b, f)); }
INLINE floats r_only_if(truths f, floats a)          { return r_both(f, a); }

INLINE integers r_int_load(const void *from)         { return simde_mm_loadu_si128((const integers *)from); }
INLINE void r_int_store(void *to, integers a)        { simde_mm_storeu_si128((integers *)to, a); }
INLINE integers r_int_splat(uint32_t value)          { return simde_mm_set1_epi32((int32_t)value); }
INLINE integers r_int_add(integers a, integers b)    { return simde_mm_add_epi32(a, b); }
INLINE integers r_int_sub(integers a, integers b)    { return simde_mm_sub_epi32(a, b); }
INLINE integers r_int_and(integers a, integers b)    { return simde_mm_and_si128(a, b); }
INLINE integers r_int_or(integers a, integers b)     { return simde_mm_or_si128(a, b); }
INLINE integers r_int_xor(integers a, integers b)    { return simde_mm_xor_si128(a, b); }
INLINE integers r_shift_left(integers a, int bits)   { return simde_mm_sll_epi32(a, simde_mm_cvtsi32_si128(bits)); }
INLINE integers r_shift_right(integers a, int bits)  { return simde_mm_srl_epi32(a, simde_mm_cvtsi32_si128(bits)); }
INLINE floats r_lower_key(floats a, floats b)       { return r_minimum(a, b); }
INLINE floats r_higher_key(floats a, floats b)      { return r_maximum(a, b); }
INLINE truths r_int_less(integers a, integers b)     { return as_floats(simde_mm_cmpgt_epi32(b, a)); }
INLINE truths r_int_equal(integers a, integers b)    { return as_floats(simde_mm_cmpeq_epi32(a, b)); }
INLINE truths r_int_differs(integers a, integers b)  { return r_bits_xor(r_int_equal(a, b), r_splat_bits(~0u)); }
INLINE truths r_share_a_bit(integers a, integers b)  { return r_int_differs(r_int_and(a, b), r_int_splat(0)); }
INLINE integers r_to_int(floats a)                   { return simde_mm_cvttps_epi32(a); }
INLINE floats r_from_int(integers a)                 { return simde_mm_cvtepi32_ps(a); }
INLINE integers r_count_one_if(truths f, integers n) { return r_int_sub(n, as_integers(f)); }
// clang-format on

INLINE floats r_nearest_integer(floats a)
{
#if defined(SIMDE_ARM_NEON_A64V8_NATIVE)
    return simde__m128_from_neon_f32(vrndnq_f32(simde__m128_to_neon_f32(a)));
#elif defined(SIMDE_WASM_SIMD128_NATIVE)
    simde__m128_private whole = simde__m128_to_private(a);
    whole.wasm_v128 = wasm_f32x4_nearest(whole.wasm_v128);
    return simde__m128_from_private(whole);
#else /* SSE2 has no such instruction, so this is nearest_whole_float. */
    const floats size = r_bits_and(a, r_splat_bits(~SIGN_BIT));
    const floats bias = r_only_if(r_less(size, r_splat(0x1p23f)), r_splat(0x1p23f));
    return r_bits_xor(r_sub(r_add(size, bias), bias), r_bits_xor(a, size));
#endif
}

INLINE unsigned r_bits_of_flags(truths f)
{
#ifdef SIMDE_WASM_SIMD128_NATIVE
    return wasm_i32x4_bitmask(simde__m128_to_private(f).wasm_v128); /* SIMDe 0.7 takes 24 steps */
#else
    return (unsigned)simde_mm_movemask_ps(f);
#endif
}

INLINE truths r_flags_from_bits(unsigned bits)
{
    integers own_bit = simde_mm_setr_epi32(1, 2, 4, 8);
    return r_int_equal(r_int_and(r_int_splat(bits), own_bit), own_bit);
}

/* Lane j of register i is bit 4 * i + j. */
INLINE uint64_t r_word_of_flags(const truths f[16])
{
    uint64_t word = 0;
    UNROLL
    for (unsigned i = 0; i < 16; i += 4) {
        const integers low = simde_mm_packs_epi32(as_integers(f[i]), as_integers(f[i + 1]));
        const integers high = simde_mm_packs_epi32(as_integers(f[i + 2]), as_integers(f[i + 3]));
        word |= (uint64_t)(unsigned)simde_mm_movemask_epi8(simde_mm_packs_epi16(low, high))
                << 4 * i;
    }
    return word;
}

/* The positions of the set bits of a nibble, lowest first, and how many there are. */
static const uint32_t set_bits[16][4] = {
    {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
    {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3},
};
static const uint8_t set_count[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

INLINE unsigned r_count_lanes(unsigned bits)
{
    return set_count[bits];
}

/* SSE2 has no shuffle by a variable, so it goes through memory. WebAssembly must not: clang 14
   moves its loads of lanes past a later store to the same place, as when two of these come in a
   row. */
INLINE integers r_compressed(unsigned bits, integers a)
{
#ifdef __wasm_simd128__
    const v128_t first_bytes =
        wasm_i32x4_mul(wasm_v128_load(set_bits[bits]), wasm_i32x4_splat(0x04040404));
    return (integers)wasm_i8x16_swizzle((v128_t)a,
                                        wasm_i32x4_add(first_bytes, wasm_i32x4_splat(0x03020100)));
#else
    uint32_t each[4];
    r_int_store(each, a);
    return load_four_indexed(each, 1, set_bits[bits]);
#endif
}

INLINE integers r_in_lane(integers a, unsigned lane)
{
#ifdef SIMDE_WASM_SIMD128_NATIVE /* Clang 14 gets the other form wrong */
    return (integers)wasm_i8x16_swizzle((v128_t)a,
                                        (v128_t)r_int_splat(0x03020100 + 0x04040404 * lane));
#else
    uint32_t each[4];
    r_int_store(each, a);
    return r_int_splat(each[lane]);
#endif
}

INLINE void r_list_bits(uint32_t *to, const uint64_t *words, size_t count, size_t total,
                        uint32_t first)
{
    size_t found = 0;
    if (total <= 2 * count) { /* so few that a bit scan wins, mispredicted branches and all */
        for (size_t w = 0; w < count; w++, first += 64)
            for (uint64_t word = words[w]; word; word &= word - 1)
                to[found++] = first + lowest_bit(word);
        return;
    }
    integers base = r_int_splat(first);
    for (size_t w = 0; w < count; w++) {
        uint64_t word = words[w];
        UNROLL
        for (unsigned bit = 0; bit < 64; bit += 4, word >>= 4) {
            r_int_store(to + found, r_int_add(base, r_int_load(set_bits[word & 15])));
            found += set_count[word & 15];
            base = r_int_add(base, r_int_splat(4));
        }
    }
}

/* Lanes (a[i], a[j], b[k], b[l]). */
#define MIX(a, i, j, b, k, l) simde_mm_shuffle_ps(a, b, SIMDE_MM_SHUFFLE(l, k, j, i))

INLINE float r_least_lane(floats a)
{
    a = r_minimum(a, MIX(a, 2, 3, a, 0, 1));
    return simde_mm_cvtss_f32(r_minimum(a, MIX(a, 1, 0, a, 3, 2)));
}

INLINE integers r_load_indexed(const void *from, size_t step, const uint32_t *index)
{
    return load_four_indexed(from, step, index);
}

INLINE void r_load_records(floats field[4], const float *from, size_t step, const uint32_t *index)
{
    floats rows[4];
    UNROLL
    for (unsigned i = 0; i < 4; i++)
        rows[i] = r_load(from + index[i] * step);
    TRANSPOSE_FOURS(floats, field, rows, MIX);
}

INLINE void r_store_records(float *to, const floats field[4])
{
    floats rows[4];
    TRANSPOSE_FOURS(floats, rows, field, MIX);
    UNROLL
    for (size_t i = 0; i < 4; i++)
        r_store(to + 4 * i, rows[i]);
}

INLINE void r_load_xy(floats pair[2], const float *from)
{
    floats a = r_load(from), b = r_load(from + 4);
    pair[0] = MIX(a, 0, 2, b, 0, 2);
    pair[1] = MIX(a, 1, 3, b, 1, 3);
}

INLINE void r_store_xy(float *to, const floats pair[2])
{
    r_store(to, simde_mm_unpacklo_ps(pair[0], pair[1]));
    r_store(to + 4, simde_mm_unpackhi_ps(pair[0], pair[1]));
}

INLINE void r_load_xyz(floats xyz[3], const float *from)
{
    floats a = r_load(from), b = r_load(from + 4), c = r_load(from + 8);
    floats y0z0y1z1 = MIX(a, 1, 2, b, 0, 1), x2y2x3y3 = MIX(b, 2, 3, c, 1, 2);
    xyz[0] = MIX(a, 0, 3, x2y2x3y3, 0, 2);
    xyz[1] = MIX(y0z0y1z1, 0, 2, x2y2x3y3, 1, 3);
    xyz[2] = MIX(y0z0y1z1, 1, 3, c, 0, 3);
}

INLINE void r_store_xyz(float *to, const floats xyz[3])
{
    floats x0x2y0y2 = MIX(xyz[0], 0, 2, xyz[1], 0, 2);
    floats y1y3z1z3 = MIX(xyz[1], 1, 3, xyz[2], 1, 3);
    floats z0z2x1x3 = MIX(xyz[2], 0, 2, xyz[0], 1, 3);
    r_store(to, MIX(x0x2y0y2, 0, 2, z0z2x1x3, 0, 2));
    r_store(to + 4, MIX(y1y3z1z3, 0, 2, x0x2y0y2, 1, 3));
    r_store(to + 8, MIX(z0z2x1x3, 1, 3, y1y3z1z3, 1, 3));
}

INLINE void r_copy_few(float *to, const float *from, size_t count)
{
    for (size_t i = 0; i < count; i++)
        copy_element(to + i, from + i);
}
