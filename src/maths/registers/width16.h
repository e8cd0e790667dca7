/* Sixteen lanes: AVX-512 F, DQ, BW, VL and VBMI2.
   SIMDe 0.7 lacks many masked operations, so those are native intrinsics, which take its types. */

#include "maths/registers/fours.h"

#include <simde/x86/avx512.h>

#if !defined(SIMDE_X86_AVX512F_NATIVE) || !defined(SIMDE_X86_AVX512DQ_NATIVE)
#error "SIMDe would emulate this back end. Enable AVX-512."
#endif

typedef simde__m512 floats;
typedef simde__mmask16 truths;
typedef simde__m512i integers;

// clang-format off
INLINE floats r_load(const float *from)              { return simde_mm512_loadu_ps(from); }
INLINE void r_store(float *to, floats a)             { simde_mm512_storeu_ps(to, a); }
INLINE floats r_splat(float value)                   { return simde_mm512_set1_ps(value); }

INLINE floats r_add(floats a, floats b)              { return simde_mm512_add_ps(a, b); }
INLINE floats r_sub(floats a, floats b)              { return simde_mm512_sub_ps(a, b); }
INLINE floats r_mul(floats a, floats b)              { return simde_mm512_mul_ps(a, b); }
INLINE floats r_divide(floats a, floats b)           { return simde_mm512_div_ps(a, b); }
INLINE floats r_root(floats a)                       { return simde_mm512_sqrt_ps(a); }
INLINE floats r_nearest_integer(floats a)            { return _mm512_roundscale_ps(a, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC); }
INLINE floats r_minimum(floats a, floats b)          { return simde_mm512_min_ps(a, b); }
INLINE floats r_maximum(floats a, floats b)          { return simde_mm512_max_ps(a, b); }

INLINE integers as_integers(floats a)                { return simde_mm512_castps_si512(a); }
INLINE floats as_floats(integers a)                  { return simde_mm512_castsi512_ps(a); }
INLINE floats r_splat_bits(uint32_t bits)            { return as_floats(simde_mm512_set1_epi32((int32_t)bits)); }
INLINE floats r_bits_and(floats a, floats b)         { return simde_mm512_and_ps(a, b); }
INLINE floats r_bits_xor(floats a, floats b)         { return simde_mm512_xor_ps(a, b); }
INLINE floats r_times_sign(floats a, floats sign)    { return as_floats(_mm512_ternarylogic_epi32(as_integers(a), as_integers(sign), as_integers(r_splat_bits(SIGN_BIT)), 0x78)); }
INLINE floats r_capped(floats a, floats cap)         { return _mm512_range_ps(a, cap, 0x2); }

INLINE truths r_less(floats a, floats b)             { return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ); }
INLINE truths r_less_equal(floats a, floats b)       { return _mm512_cmp_ps_mask(a, b, _CMP_LE_OQ); }
INLINE truths r_equal(floats a, floats b)            { return _mm512_cmp_ps_mask(a, b, _CMP_EQ_OQ); }
INLINE truths r_differs(floats a, floats b)          { return _mm512_cmp_ps_mask(a, b, _CMP_NEQ_OQ); }
INLINE truths r_unordered(floats a, floats b)        { return _mm512_cmp_ps_mask(a, b, _CMP_UNORD_Q); }
INLINE truths r_not_at_most(floats a, floats b)      { return _mm512_cmp_ps_mask(a, b, _CMP_NLE_UQ); }

INLINE truths r_both(truths a, truths b)             { return a & b; }
INLINE truths r_either(truths a, truths b)           { return _mm512_kor(a, b); }
INLINE truths r_but_not(truths a, truths b)          { return _mm512_kandn(b, a); }
INLINE floats r_pick(truths f, floats a, floats b)   { return simde_mm512_mask_mov_ps(b, f, a); }
INLINE floats r_only_if(truths f, floats a)          { return simde_mm512_maskz_mov_ps(f, a); }
INLINE unsigned r_bits_of_flags(truths f)            { return f; }
INLINE truths r_flags_from_bits(unsigned bits)       { return (truths)bits; }

INLINE integers r_int_load(const void *from)         { return _mm512_loadu_si512((const integers *)from); }
INLINE void r_int_store(void *to, integers a)        { _mm512_storeu_si512((integers *)to, a); }
INLINE integers r_int_splat(uint32_t value)          { return simde_mm512_set1_epi32((int32_t)value); }
INLINE integers r_int_add(integers a, integers b)    { return simde_mm512_add_epi32(a, b); }
INLINE integers r_int_sub(integers a, integers b)    { return simde_mm512_sub_epi32(a, b); }
INLINE integers r_int_and(integers a, integers b)    { return simde_mm512_and_si512(a, b); }
INLINE integers r_int_or(integers a, integers b)     { return simde_mm512_or_si512(a, b); }
INLINE integers r_int_xor(integers a, integers b)    { return simde_mm512_xor_si512(a, b); }
INLINE integers r_shift_left(integers a, int bits)   { return _mm512_sll_epi32(a, simde_mm_cvtsi32_si128(bits)); }
INLINE integers r_shift_right(integers a, int bits)  { return _mm512_srl_epi32(a, simde_mm_cvtsi32_si128(bits)); }
INLINE floats r_lower_key(floats a, floats b)       { return as_floats(_mm512_min_epi32(as_integers(a), as_integers(b))); }
INLINE floats r_higher_key(floats a, floats b)      { return as_floats(_mm512_max_epi32(as_integers(a), as_integers(b))); }
INLINE truths r_int_less(integers a, integers b)     { return _mm512_cmpgt_epi32_mask(b, a); }
INLINE truths r_int_equal(integers a, integers b)    { return _mm512_cmpeq_epi32_mask(a, b); }
INLINE truths r_int_differs(integers a, integers b)  { return _mm512_cmpneq_epi32_mask(a, b); }
INLINE truths r_share_a_bit(integers a, integers b)  { return _mm512_test_epi32_mask(a, b); }
INLINE integers r_to_int(floats a)                   { return _mm512_cvttps_epi32(a); }
INLINE floats r_from_int(integers a)                 { return _mm512_cvtepi32_ps(a); }
INLINE integers r_count_one_if(truths f, integers n) { return _mm512_mask_add_epi32(n, f, n, r_int_splat(1)); }
// clang-format on

INLINE uint64_t r_word_of_flags(const truths f[4])
{
    return _mm512_kunpackd(_mm512_kunpackw(f[3], f[2]), _mm512_kunpackw(f[1], f[0]));
}

/* One byte compress gives the places of a word's bits, which are then widened 16 at a time. */
INLINE void r_list_bits(uint32_t *to, const uint64_t *words, size_t count, size_t total,
                        uint32_t first)
{
    static const uint8_t places[64] = {
        0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
        22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43,
        44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63};
    (void)total;
    const integers every_place = r_int_load(places);
    integers base = r_int_splat(first);
    for (size_t w = 0; w < count; w++, base = r_int_add(base, r_int_splat(64))) {
        /* Merging, because the zeroing form waits for its destination on Zen 4 and 5. */
        integers bytes = _mm512_mask_compress_epi8(every_place, words[w], every_place);
        uint32_t *const end = to + count_bits(words[w]);
        r_int_store(to, r_int_add(base, _mm512_cvtepu8_epi32(_mm512_castsi512_si128(bytes))));
        while (RARELY(end - to > 16)) {
            to += 16;
            bytes = _mm512_alignr_epi32(bytes, bytes, 4);
            r_int_store(to, r_int_add(base, _mm512_cvtepu8_epi32(_mm512_castsi512_si128(bytes))));
        }
        to = end;
    }
}

INLINE unsigned r_count_lanes(unsigned bits)
{
    return count_bits(bits);
}

INLINE integers r_compressed(unsigned bits, integers a)
{
    return _mm512_mask_compress_epi32(a, (truths)bits, a);
}

INLINE integers r_in_lane(integers a, unsigned lane)
{
    return _mm512_permutexvar_epi32(r_int_splat(lane), a);
}

INLINE float r_least_lane(floats a)
{
    return _mm512_reduce_min_ps(a);
}

INLINE integers r_load_indexed(const void *from, size_t step, const uint32_t *index)
{
    integers a = _mm512_castsi128_si512(load_four_indexed(from, step, index));
    a = _mm512_inserti32x4(a, load_four_indexed(from, step, index + 4), 1);
    a = _mm512_inserti32x4(a, load_four_indexed(from, step, index + 8), 2);
    return _mm512_inserti32x4(a, load_four_indexed(from, step, index + 12), 3);
}

#define MIX_FOURS(a, i, j, b, k, l) _mm512_shuffle_ps(a, b, SIMDE_MM_SHUFFLE(l, k, j, i))

INLINE void r_load_records(floats field[4], const float *from, size_t step, const uint32_t *index)
{
    floats rows[4];
    UNROLL
    for (unsigned i = 0; i < 4; i++) {
        rows[i] = _mm512_castps128_ps512(simde_mm_loadu_ps(from + index[i] * step));
        rows[i] = _mm512_insertf32x4(rows[i], simde_mm_loadu_ps(from + index[i + 4] * step), 1);
        rows[i] = _mm512_insertf32x4(rows[i], simde_mm_loadu_ps(from + index[i + 8] * step), 2);
        rows[i] = _mm512_insertf32x4(rows[i], simde_mm_loadu_ps(from + index[i + 12] * step), 3);
    }
    TRANSPOSE_FOURS(floats, field, rows, MIX_FOURS);
}

INLINE void r_store_records(float *to, const floats field[4])
{
    floats rows[4];
    TRANSPOSE_FOURS(floats, rows, field, MIX_FOURS);
    UNROLL
    for (size_t i = 0; i < 4; i++) {
        simde_mm_storeu_ps(to + 4 * i, _mm512_castps512_ps128(rows[i]));
        simde_mm_storeu_ps(to + 4 * i + 16, _mm512_extractf32x4_ps(rows[i], 1));
        simde_mm_storeu_ps(to + 4 * i + 32, _mm512_extractf32x4_ps(rows[i], 2));
        simde_mm_storeu_ps(to + 4 * i + 48, _mm512_extractf32x4_ps(rows[i], 3));
    }
}

/* Lanes of a (0 to 15) and b (16 to 31), and of `a` alone, in the order given. */
#define MIX(a, b, ...) _mm512_permutex2var_ps(a, ORDER(__VA_ARGS__), b)
#define REORDER(a, ...) _mm512_permutexvar_ps(ORDER(__VA_ARGS__), a)
/* Not SIMDe's setr, which gcc builds lane by lane on every call. */
#define ORDER(...) _mm512_loadu_si512((const int32_t[16]){__VA_ARGS__})

INLINE void r_load_xy(floats pair[2], const float *from)
{
    floats a = r_load(from), b = r_load(from + 16);
    pair[0] = MIX(a, b, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
    pair[1] = MIX(a, b, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
}

INLINE void r_store_xy(float *to, const floats pair[2])
{
    r_store(to, MIX(pair[0], pair[1], 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
    r_store(to + 16,
            MIX(pair[0], pair[1], 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31));
}

/* Lanes 0, 3, 6... of the first, 1, 4, 7... of the second and 2, 5, 8... of the third. As with
   eight lanes, that brings one component of packed xyz together, and one permutation orders it. */
INLINE floats blend_thirds(floats first, floats second, floats third)
{
    return r_pick(0x4924, third, r_pick(0x2492, second, first));
}

INLINE void r_load_xyz(floats xyz[3], const float *from)
{
    floats a = r_load(from), b = r_load(from + 16), c = r_load(from + 32);
    xyz[0] = REORDER(blend_thirds(a, c, b), 0, 3, 6, 9, 12, 15, 2, 5, 8, 11, 14, 1, 4, 7, 10, 13);
    xyz[1] = REORDER(blend_thirds(b, a, c), 1, 4, 7, 10, 13, 0, 3, 6, 9, 12, 15, 2, 5, 8, 11, 14);
    xyz[2] = REORDER(blend_thirds(c, b, a), 2, 5, 8, 11, 14, 1, 4, 7, 10, 13, 0, 3, 6, 9, 12, 15);
}

INLINE void r_store_xyz(float *to, const floats xyz[3])
{
    floats x = REORDER(xyz[0], 0, 11, 6, 1, 12, 7, 2, 13, 8, 3, 14, 9, 4, 15, 10, 5);
    floats y = REORDER(xyz[1], 5, 0, 11, 6, 1, 12, 7, 2, 13, 8, 3, 14, 9, 4, 15, 10);
    floats z = REORDER(xyz[2], 10, 5, 0, 11, 6, 1, 12, 7, 2, 13, 8, 3, 14, 9, 4, 15);
    r_store(to, blend_thirds(x, y, z));
    r_store(to + 16, blend_thirds(y, z, x));
    r_store(to + 32, blend_thirds(z, x, y));
}

INLINE void r_copy_few(float *to, const float *from, size_t count)
{
    truths wanted = (truths)((1u << count) - 1);
    _mm512_mask_storeu_ps(to, wanted, _mm512_maskz_loadu_ps(wanted, from));
}
