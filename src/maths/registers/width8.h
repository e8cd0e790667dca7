/* Eight lanes: AVX2. */

#include "maths/registers/fours.h"

#include <simde/x86/avx2.h>

#ifndef SIMDE_X86_AVX2_NATIVE
#error "SIMDe would emulate this back end. Enable AVX2."
#endif

typedef simde__m256 floats;
typedef simde__m256 truths;
typedef simde__m256i integers;

// clang-format off
INLINE floats r_load(const float *from)              { return simde_mm256_loadu_ps(from); }
INLINE void r_store(float *to, floats a)             { simde_mm256_storeu_ps(to, a); }
INLINE floats r_splat(float value)                   { return simde_mm256_set1_ps(value); }

INLINE floats r_add(floats a, floats b)              { return simde_mm256_add_ps(a, b); }
INLINE floats r_sub(floats a, floats b)              { return simde_mm256_sub_ps(a, b); }
INLINE floats r_mul(floats a, floats b)              { return simde_mm256_mul_ps(a, b); }
INLINE floats r_divide(floats a, floats b)           { return simde_mm256_div_ps(a, b); }
INLINE floats r_root(floats a)                       { return simde_mm256_sqrt_ps(a); }
INLINE floats r_nearest_integer(floats a)            { return _mm256_round_ps(a, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC); }
INLINE floats r_minimum(floats a, floats b)          { return simde_mm256_min_ps(a, b); }
INLINE floats r_maximum(floats a, floats b)          { return simde_mm256_max_ps(a, b); }

INLINE integers as_integers(floats a)                { return simde_mm256_castps_si256(a); }
INLINE floats as_floats(integers a)                  { return simde_mm256_castsi256_ps(a); }
INLINE floats r_splat_bits(uint32_t bits)            { return as_floats(simde_mm256_set1_epi32((int32_t)bits)); }
INLINE floats r_bits_and(floats a, floats b)         { return simde_mm256_and_ps(a, b); }
INLINE floats r_bits_xor(floats a, floats b)         { return simde_mm256_xor_ps(a, b); }
INLINE floats r_times_sign(floats a, floats sign)    { return r_bits_xor(a, r_bits_and(sign, r_splat_bits(SIGN_BIT))); }
INLINE floats r_capped(floats a, floats cap)         { return r_minimum(cap, r_maximum(r_bits_xor(cap, r_splat_bits(SIGN_BIT)), a)); }

INLINE truths r_less(floats a, floats b)             { return simde_mm256_cmp_ps(a, b, SIMDE_CMP_LT_OQ); }
INLINE truths r_less_equal(floats a, floats b)       { return simde_mm256_cmp_ps(a, b, SIMDE_CMP_LE_OQ); }
INLINE truths r_equal(floats a, floats b)            { return simde_mm256_cmp_ps(a, b, SIMDE_CMP_EQ_OQ); }
INLINE truths r_differs(floats a, floats b)          { return simde_mm256_cmp_ps(a, b, SIMDE_CMP_NEQ_OQ); }
INLINE truths r_unordered(floats a, floats b)        { return _mm256_cmp_ps(a, b, _CMP_UNORD_Q); }
INLINE truths r_not_at_most(floats a, floats b)      { return _mm256_cmp_ps(a, b, _CMP_NLE_UQ); }

INLINE truths r_both(truths a, truths b)             { return simde_mm256_and_ps(a, b); }
INLINE truths r_either(truths a, truths b)           { return simde_mm256_or_ps(a, b); }
INLINE truths r_but_not(truths a, truths b)          { return simde_mm256_andnot_ps(b, a); }
INLINE floats r_only_if(truths f, floats a)          { return r_both(f, a); }
INLINE unsigned r_bits_of_flags(truths f)            { return (unsigned)simde_mm256_movemask_ps(f); }

INLINE integers r_int_load(const void *from)         { return simde_mm256_loadu_si256((const integers *)from); }
INLINE void r_int_store(void *to, integers a)        { simde_mm256_storeu_si256((integers *)to, a); }
INLINE integers r_int_splat(uint32_t value)          { return simde_mm256_set1_epi32((int32_t)value); }
INLINE integers r_int_add(integers a, integers b)    { return simde_mm256_add_epi32(a, b); }
INLINE integers r_int_sub(integers a, integers b)    { return simde_mm256_sub_epi32(a, b); }
INLINE integers r_int_and(integers a, integers b)    { return simde_mm256_and_si256(a, b); }
INLINE integers r_int_or(integers a, integers b)     { return simde_mm256_or_si256(a, b); }
INLINE integers r_int_xor(integers a, integers b)    { return simde_mm256_xor_si256(a, b); }
INLINE integers r_shift_left(integers a, int bits)   { return simde_mm256_sll_epi32(a, simde_mm_cvtsi32_si128(bits)); }
INLINE integers r_shift_right(integers a, int bits)  { return simde_mm256_srl_epi32(a, simde_mm_cvtsi32_si128(bits)); }
INLINE floats r_lower_key(floats a, floats b)       { return as_floats(simde_mm256_min_epi32(as_integers(a), as_integers(b))); }
INLINE floats r_higher_key(floats a, floats b)      { return as_floats(simde_mm256_max_epi32(as_integers(a), as_integers(b))); }
INLINE truths r_int_less(integers a, integers b)     { return as_floats(simde_mm256_cmpgt_epi32(b, a)); }
INLINE truths r_int_equal(integers a, integers b)    { return as_floats(simde_mm256_cmpeq_epi32(a, b)); }
INLINE truths r_int_differs(integers a, integers b)  { return r_bits_xor(r_int_equal(a, b), r_splat_bits(~0u)); }
INLINE truths r_share_a_bit(integers a, integers b)  { return r_int_differs(r_int_and(a, b), r_int_splat(0)); }
INLINE integers r_to_int(floats a)                   { return simde_mm256_cvttps_epi32(a); }
INLINE floats r_from_int(integers a)                 { return simde_mm256_cvtepi32_ps(a); }
INLINE integers r_count_one_if(truths f, integers n) { return r_int_sub(n, as_integers(f)); }
// clang-format on

INLINE floats r_pick(truths f, floats a, floats b)
{
#ifdef BLEND_BY_SIGN
    BLEND_BY_SIGN(b, a, f);
    return b;
#else
    return simde_mm256_blendv_ps(b, a, f);
#endif
}

INLINE truths r_flags_from_bits(unsigned bits)
{
    integers own_bit = simde_mm256_setr_epi32(1, 2, 4, 8, 16, 32, 64, 128);
    return r_int_equal(r_int_and(r_int_splat(bits), own_bit), own_bit);
}

INLINE uint32_t bits_of_four(const truths f[4])
{
    const integers low = simde_mm256_packs_epi32(as_integers(f[0]), as_integers(f[1]));
    const integers high = simde_mm256_packs_epi32(as_integers(f[2]), as_integers(f[3]));
    const integers in_order = simde_mm256_permutevar8x32_epi32(
        simde_mm256_packs_epi16(low, high), simde_mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
    return (uint32_t)simde_mm256_movemask_epi8(in_order);
}

INLINE uint64_t r_word_of_flags(const truths f[8])
{
    return bits_of_four(f) | (uint64_t)bits_of_four(f + 4) << 32;
}

/* The positions of the set bits of the byte m, one in each byte, lowest first. */
#define PUSH(m, bit, rest) ((rest) << 8 * ((m) >> (bit)&1) | (uint64_t)(bit) * ((m) >> (bit)&1))
#define SET_BITS(m) \
    PUSH(m, 0,      \
         PUSH(m, 1, PUSH(m, 2, PUSH(m, 3, PUSH(m, 4, PUSH(m, 5, PUSH(m, 6, PUSH(m, 7, 0ull))))))))
#define SET_BITS_4(m) SET_BITS(m), SET_BITS((m) + 1), SET_BITS((m) + 2), SET_BITS((m) + 3)
#define SET_BITS_16(m) SET_BITS_4(m), SET_BITS_4((m) + 4), SET_BITS_4((m) + 8), SET_BITS_4((m) + 12)
#define SET_BITS_64(m) \
    SET_BITS_16(m), SET_BITS_16((m) + 16), SET_BITS_16((m) + 32), SET_BITS_16((m) + 48)

static const uint64_t set_bits[256] = {SET_BITS_64(0), SET_BITS_64(64), SET_BITS_64(128),
                                       SET_BITS_64(192)};

INLINE unsigned r_count_lanes(unsigned bits)
{
    return count_bits(bits);
}

INLINE integers r_compressed(unsigned bits, integers a)
{
    simde__m128i order = simde_mm_loadl_epi64((const simde__m128i *)&set_bits[bits]);
    return simde_mm256_permutevar8x32_epi32(a, simde_mm256_cvtepu8_epi32(order));
}

INLINE integers r_in_lane(integers a, unsigned lane)
{
    return simde_mm256_permutevar8x32_epi32(a, r_int_splat(lane));
}

INLINE integers widened_bytes(const uint64_t *eight)
{
    return simde_mm256_cvtepu8_epi32(simde_mm_loadl_epi64((const simde__m128i *)eight));
}

/* Looks up each byte, so the time does not depend on the bits. Returns the list's new end. */
INLINE uint32_t *list_by_table(uint32_t *to, const uint64_t *words, size_t count, uint32_t first)
{
    integers base = r_int_splat(first);
    for (size_t w = 0; w < count; w++) {
        UNROLL_FULLY
        for (unsigned part = 0; part < 8; part++, base = r_int_add(base, r_int_splat(8))) {
            const uint8_t byte = ((const uint8_t *)&words[w])[part];
            r_int_store(to, r_int_add(base, widened_bytes(&set_bits[byte])));
            to += count_bits(byte);
            HOLD_IN_REGISTER(base);
        }
    }
    return to;
}

/* Takes the four lowest bits out of each lane, and gives 127 more than their places, a byte each.
   That is the exponent of a lone bit as a float. Bytes past a lane's last bit are scratch. */
INLINE integers take_four_lowest(integers *bits)
{
    integers exponents[4];
    UNROLL
    for (unsigned i = 0; i < 4; i++) {
        const integers less_one = r_int_add(*bits, r_int_splat(~0u));
        exponents[i] = as_integers(r_from_int(simde_mm256_andnot_si256(less_one, *bits)));
        *bits = r_int_and(*bits, less_one);
    }
    return r_int_or(
        r_int_or(simde_mm256_srli_epi32(exponents[0], 23),
                 simde_mm256_srli_epi32(exponents[1], 15)),
        r_int_or(simde_mm256_srli_epi32(exponents[2], 7), r_int_add(exponents[3], exponents[3])));
}

/* Scans the eight halves of four words side by side, in half the table's steps. That serves if no
   half has more than eight bits. */
INLINE uint32_t *list_four_sparse_words(uint32_t *to, const uint64_t *words, uint32_t first)
{
    integers bits = r_int_load(words);
    const integers early = take_four_lowest(&bits), late = take_four_lowest(&bits);
    if (RARELY(!simde_mm256_testz_si256(bits, bits)))
        return list_by_table(to, words, 4, first);

    static const uint8_t slot_of_half[8] = {0, 1, 4, 5, 2, 3, 6, 7};
    uint64_t places[8];
    r_int_store(places, simde_mm256_unpacklo_epi32(early, late));
    r_int_store(places + 4, simde_mm256_unpackhi_epi32(early, late));
    const uint64_t *stored = places;
    HIDE_ORIGIN(stored);
    integers base = r_int_splat(first - 127);
    UNROLL_FULLY
    for (unsigned half = 0; half < 8; half++, base = r_int_add(base, r_int_splat(32))) {
        uint32_t own;
        memcpy(&own, (const char *)words + half * sizeof own, sizeof own);
        r_int_store(to, r_int_add(base, widened_bytes(&stored[slot_of_half[half]])));
        to += count_bits(own);
        HOLD_IN_REGISTER(base);
    }
    return to;
}

INLINE void r_list_bits(uint32_t *to, const uint64_t *words, size_t count, size_t total,
                        uint32_t first)
{
    size_t w = 0;
    if (total <= 9 * count)
        for (; w + 4 <= count; w += 4)
            to = list_four_sparse_words(to, words + w, first + 64 * (uint32_t)w);
    list_by_table(to, words + w, count - w, first + 64 * (uint32_t)w);
}

/* In each half, lanes (a[i], a[j], b[k], b[l]). */
#define MIX(a, i, j, b, k, l) simde_mm256_shuffle_ps(a, b, SIMDE_MM_SHUFFLE(l, k, j, i))

INLINE float r_least_lane(floats a)
{
    a = r_minimum(a, simde_mm256_permute2f128_ps(a, a, 1));
    a = r_minimum(a, MIX(a, 2, 3, a, 0, 1));
    return simde_mm_cvtss_f32(simde_mm256_castps256_ps128(r_minimum(a, MIX(a, 1, 0, a, 3, 2))));
}

INLINE integers r_load_indexed(const void *from, size_t step, const uint32_t *index)
{
    integers low = simde_mm256_castsi128_si256(load_four_indexed(from, step, index));
    return simde_mm256_inserti128_si256(low, load_four_indexed(from, step, index + 4), 1);
}

INLINE floats load_halves(const float *low, const float *high)
{
    floats first = simde_mm256_castps128_ps256(simde_mm_loadu_ps(low));
    return simde_mm256_insertf128_ps(first, simde_mm_loadu_ps(high), 1);
}

INLINE void r_load_records(floats field[4], const float *from, size_t step, const uint32_t *index)
{
    floats rows[4];
    UNROLL
    for (unsigned i = 0; i < 4; i++)
        rows[i] = load_halves(from + index[i] * step, from + index[i + 4] * step);
    TRANSPOSE_FOURS(floats, field, rows, MIX);
}

INLINE void r_store_records(float *to, const floats field[4])
{
    floats rows[4];
    TRANSPOSE_FOURS(floats, rows, field, MIX);
    UNROLL
    for (size_t i = 0; i < 4; i++) {
        simde_mm_storeu_ps(to + 4 * i, simde_mm256_castps256_ps128(rows[i]));
        simde_mm_storeu_ps(to + 4 * i + 16, simde_mm256_extractf128_ps(rows[i], 1));
    }
}

INLINE void r_load_xy(floats pair[2], const float *from)
{
    floats a = load_halves(from, from + 8), b = load_halves(from + 4, from + 12);
    pair[0] = MIX(a, 0, 2, b, 0, 2);
    pair[1] = MIX(a, 1, 3, b, 1, 3);
}

INLINE void r_store_xy(float *to, const floats pair[2])
{
    floats a = simde_mm256_unpacklo_ps(pair[0], pair[1]),
           b = simde_mm256_unpackhi_ps(pair[0], pair[1]);
    r_store(to, simde_mm256_permute2f128_ps(a, b, 0x20));
    r_store(to + 8, simde_mm256_permute2f128_ps(a, b, 0x31));
}

/* Three vectors of packed xyz hold each component in lanes that do not collide, so two blends bring
   a component together and one permutation orders it. */
#define BLEND_THIRDS(lanes_036, lanes_147, lanes_25) \
    simde_mm256_blend_ps(simde_mm256_blend_ps(lanes_036, lanes_147, 0x92), lanes_25, 0x24)
#define REORDER(a, ...) simde_mm256_permutevar8x32_ps(a, simde_mm256_setr_epi32(__VA_ARGS__))

INLINE void r_load_xyz(floats xyz[3], const float *from)
{
    floats a = r_load(from), b = r_load(from + 8), c = r_load(from + 16);
    xyz[0] = REORDER(BLEND_THIRDS(a, b, c), 0, 3, 6, 1, 4, 7, 2, 5);
    xyz[1] = REORDER(BLEND_THIRDS(c, a, b), 1, 4, 7, 2, 5, 0, 3, 6);
    xyz[2] = REORDER(BLEND_THIRDS(b, c, a), 2, 5, 0, 3, 6, 1, 4, 7);
}

INLINE void r_store_xyz(float *to, const floats xyz[3])
{
    floats x = REORDER(xyz[0], 0, 3, 6, 1, 4, 7, 2, 5);
    floats y = REORDER(xyz[1], 5, 0, 3, 6, 1, 4, 7, 2);
    floats z = REORDER(xyz[2], 2, 5, 0, 3, 6, 1, 4, 7);
    r_store(to, BLEND_THIRDS(x, y, z));
    r_store(to + 8, BLEND_THIRDS(z, x, y));
    r_store(to + 16, BLEND_THIRDS(y, z, x));
}

/* Not vmaskmov: emulators fault on its masked lanes, and older AMD cores store with it slowly. */
INLINE void r_copy_few(float *to, const float *from, size_t count)
{
    if (count >= 4) {
        simde_mm_storeu_ps(to, simde_mm_loadu_ps(from));
        simde_mm_storeu_ps(to + count - 4, simde_mm_loadu_ps(from + count - 4));
    } else {
        for (size_t i = 0; i < count; i++)
            copy_element(to + i, from + i);
    }
}
