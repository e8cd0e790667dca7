/* Sixteen lanes: AVX-512 F, DQ, BW and VL. lanes4.h documents the functions.
   SIMDe 0.7 lacks many masked operations, so those are native intrinsics, which take its types. */

#include <simde/x86/avx512.h>

#if !defined(SIMDE_X86_AVX512F_NATIVE) || !defined(SIMDE_X86_AVX512DQ_NATIVE)
#error "SIMDe would emulate this back end. Enable AVX-512."
#endif

typedef simde__m512 lanes;
typedef simde__mmask16 flags;
typedef simde__m512i integers;

// clang-format off
INLINE lanes load(const float *from)           { return simde_mm512_loadu_ps(from); }
INLINE void store(float *to, lanes a)          { simde_mm512_storeu_ps(to, a); }
INLINE lanes splat(float value)                { return simde_mm512_set1_ps(value); }

INLINE lanes add(lanes a, lanes b)             { return simde_mm512_add_ps(a, b); }
INLINE lanes sub(lanes a, lanes b)             { return simde_mm512_sub_ps(a, b); }
INLINE lanes mul(lanes a, lanes b)             { return simde_mm512_mul_ps(a, b); }
INLINE lanes divide(lanes a, lanes b)          { return simde_mm512_div_ps(a, b); }
INLINE lanes root(lanes a)                     { return simde_mm512_sqrt_ps(a); }
INLINE lanes minimum(lanes a, lanes b)         { return simde_mm512_min_ps(a, b); }
INLINE lanes maximum(lanes a, lanes b)         { return simde_mm512_max_ps(a, b); }

INLINE integers as_integers(lanes a)           { return simde_mm512_castps_si512(a); }
INLINE lanes as_lanes(integers a)              { return simde_mm512_castsi512_ps(a); }
INLINE lanes splat_bits(uint32_t bits)         { return as_lanes(simde_mm512_set1_epi32((int32_t)bits)); }
INLINE lanes bits_and(lanes a, lanes b)        { return simde_mm512_and_ps(a, b); }
INLINE lanes bits_xor(lanes a, lanes b)        { return simde_mm512_xor_ps(a, b); }
INLINE lanes int_add(lanes a, lanes b)         { return as_lanes(simde_mm512_add_epi32(as_integers(a), as_integers(b))); }
INLINE lanes int_sub(lanes a, lanes b)         { return as_lanes(simde_mm512_sub_epi32(as_integers(a), as_integers(b))); }
#define shift_left(a, bits)                    as_lanes(simde_mm512_slli_epi32(as_integers(a), bits))
INLINE lanes times_sign(lanes a, lanes sign)   { return as_lanes(_mm512_ternarylogic_epi32(as_integers(a), as_integers(sign), as_integers(splat_bits(SIGN_BIT)), 0x78)); }
INLINE lanes size_or_more(lanes a, lanes least) { return _mm512_range_ps(a, least, 0xB); }
INLINE lanes capped(lanes a, lanes cap)        { return _mm512_range_ps(a, cap, 0x2); }

INLINE flags less(lanes a, lanes b)            { return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ); }
INLINE flags less_equal(lanes a, lanes b)      { return _mm512_cmp_ps_mask(a, b, _CMP_LE_OQ); }
INLINE flags equal(lanes a, lanes b)           { return _mm512_cmp_ps_mask(a, b, _CMP_EQ_OQ); }
INLINE flags differs(lanes a, lanes b)         { return _mm512_cmp_ps_mask(a, b, _CMP_NEQ_OQ); }
INLINE flags not_at_most(lanes a, lanes b)     { return _mm512_cmp_ps_mask(a, b, _CMP_NLE_UQ); }
INLINE flags int_less(lanes a, lanes b)        { return _mm512_cmplt_epi32_mask(as_integers(a), as_integers(b)); }
INLINE flags int_equal(lanes a, lanes b)       { return _mm512_cmpeq_epi32_mask(as_integers(a), as_integers(b)); }
INLINE flags int_differs(lanes a, lanes b)     { return _mm512_cmpneq_epi32_mask(as_integers(a), as_integers(b)); }
INLINE flags share_a_bit(lanes a, lanes b)     { return _mm512_test_epi32_mask(as_integers(a), as_integers(b)); }
INLINE lanes to_int(lanes a)                   { return as_lanes(_mm512_cvttps_epi32(a)); }
INLINE lanes from_int(lanes a)                 { return _mm512_cvtepi32_ps(as_integers(a)); }

INLINE flags both(flags a, flags b)            { return a & b; }
INLINE flags either(flags a, flags b)          { return _mm512_kor(a, b); }
INLINE flags but_not(flags a, flags b)         { return _mm512_kandn(b, a); }
INLINE lanes pick(flags f, lanes a, lanes b)   { return simde_mm512_mask_mov_ps(b, f, a); }
INLINE lanes only_if(flags f, lanes a)         { return simde_mm512_maskz_mov_ps(f, a); }
INLINE lanes count_one_if(flags f, lanes count) { return as_lanes(_mm512_mask_add_epi32(as_integers(count), f, as_integers(count), as_integers(splat_bits(1)))); }
INLINE unsigned bits_of_flags(flags f)         { return f; }
INLINE flags flags_from_bits(unsigned bits)    { return (flags)bits; }
// clang-format on

INLINE void store_flags(uint64_t *words, size_t lane, flags f)
{
    memcpy((char *)words + lane / 8, &f, sizeof f);
}

/* Compresses in a register, because compressing straight to memory is very slow on Zen 4. */
INLINE size_t list_bits(uint32_t *to, const uint64_t *words, size_t count, uint32_t first)
{
    lanes offsets =
        as_lanes(_mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
    lanes indices = int_add(splat_bits(first), offsets);
    size_t found = 0;
    for (size_t w = 0; w < count; w++) {
        const uint64_t word = words[w];
        UNROLL
        for (unsigned part = 0; part < 4; part++, indices = int_add(indices, splat_bits(16))) {
            flags f;
            memcpy(&f, (const char *)&words[w] + part * sizeof f, sizeof f);
            store((float *)to + found, _mm512_mask_compress_ps(indices, f, indices));
            found +=
                count_bits(word >> 16 * part & 0xFFFF); /* not of f, which would load it slowly */
        }
    }
    return found;
}

INLINE float least_lane(lanes a)
{
    return _mm512_reduce_min_ps(a);
}

INLINE lanes load_indexed(const float *from, size_t step, const uint32_t *index)
{
    integers a = _mm512_castsi128_si512(load_four_indexed(from, step, index));
    a = _mm512_inserti32x4(a, load_four_indexed(from, step, index + 4), 1);
    a = _mm512_inserti32x4(a, load_four_indexed(from, step, index + 8), 2);
    return as_lanes(_mm512_inserti32x4(a, load_four_indexed(from, step, index + 12), 3));
}

#define MIX_FOURS(a, i, j, b, k, l) _mm512_shuffle_ps(a, b, SIMDE_MM_SHUFFLE(l, k, j, i))

INLINE void load_records(lanes field[4], const float *from, size_t step, const uint32_t *index)
{
    lanes rows[4];
    UNROLL
    for (unsigned i = 0; i < 4; i++) {
        rows[i] = _mm512_castps128_ps512(simde_mm_loadu_ps(from + index[i] * step));
        rows[i] = _mm512_insertf32x4(rows[i], simde_mm_loadu_ps(from + index[i + 4] * step), 1);
        rows[i] = _mm512_insertf32x4(rows[i], simde_mm_loadu_ps(from + index[i + 8] * step), 2);
        rows[i] = _mm512_insertf32x4(rows[i], simde_mm_loadu_ps(from + index[i + 12] * step), 3);
    }
    TRANSPOSE_FOURS(field, rows, MIX_FOURS);
}

/* Lanes of a (0 to 15) and b (16 to 31), and of `a` alone, in the order given. */
#define MIX(a, b, ...) _mm512_permutex2var_ps(a, ORDER(__VA_ARGS__), b)
#define REORDER(a, ...) _mm512_permutexvar_ps(ORDER(__VA_ARGS__), a)
/* Not SIMDe's setr, which gcc builds lane by lane on every call. */
#define ORDER(...) _mm512_loadu_si512((const int32_t[16]){__VA_ARGS__})

INLINE void load_xy(lanes xy[2], const float *from)
{
    lanes a = load(from), b = load(from + 16);
    xy[0] = MIX(a, b, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
    xy[1] = MIX(a, b, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
}

INLINE void store_xy(float *to, const lanes xy[2])
{
    store(to, MIX(xy[0], xy[1], 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
    store(to + 16, MIX(xy[0], xy[1], 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31));
}

/* Lanes 0, 3, 6... of the first, 1, 4, 7... of the second and 2, 5, 8... of the third. As with
   eight lanes, that brings one component of packed xyz together, and one permutation orders it. */
INLINE lanes blend_thirds(lanes first, lanes second, lanes third)
{
    return pick(0x4924, third, pick(0x2492, second, first));
}

INLINE void load_xyz(lanes xyz[3], const float *from)
{
    lanes a = load(from), b = load(from + 16), c = load(from + 32);
    xyz[0] = REORDER(blend_thirds(a, c, b), 0, 3, 6, 9, 12, 15, 2, 5, 8, 11, 14, 1, 4, 7, 10, 13);
    xyz[1] = REORDER(blend_thirds(b, a, c), 1, 4, 7, 10, 13, 0, 3, 6, 9, 12, 15, 2, 5, 8, 11, 14);
    xyz[2] = REORDER(blend_thirds(c, b, a), 2, 5, 8, 11, 14, 1, 4, 7, 10, 13, 0, 3, 6, 9, 12, 15);
}

INLINE void store_xyz(float *to, const lanes xyz[3])
{
    lanes x = REORDER(xyz[0], 0, 11, 6, 1, 12, 7, 2, 13, 8, 3, 14, 9, 4, 15, 10, 5);
    lanes y = REORDER(xyz[1], 5, 0, 11, 6, 1, 12, 7, 2, 13, 8, 3, 14, 9, 4, 15, 10);
    lanes z = REORDER(xyz[2], 10, 5, 0, 11, 6, 1, 12, 7, 2, 13, 8, 3, 14, 9, 4, 15);
    store(to, blend_thirds(x, y, z));
    store(to + 16, blend_thirds(y, z, x));
    store(to + 32, blend_thirds(z, x, y));
}

INLINE void copy_few(float *to, const float *from, size_t count)
{
    flags wanted = (flags)((1u << count) - 1);
    _mm512_mask_storeu_ps(to, wanted, _mm512_maskz_loadu_ps(wanted, from));
}
