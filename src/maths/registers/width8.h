/* Eight lanes: AVX2. lanes4.h documents the functions. */

#include <simde/x86/avx2.h>

#ifndef SIMDE_X86_AVX2_NATIVE
#error "SIMDe would emulate this back end. Enable AVX2."
#endif

typedef simde__m256 lanes;
typedef simde__m256 flags;
typedef simde__m256i integers;

// clang-format off
INLINE lanes load(const float *from)           { return simde_mm256_loadu_ps(from); }
INLINE void store(float *to, lanes a)          { simde_mm256_storeu_ps(to, a); }
INLINE lanes splat(float value)                { return simde_mm256_set1_ps(value); }

INLINE lanes add(lanes a, lanes b)             { return simde_mm256_add_ps(a, b); }
INLINE lanes sub(lanes a, lanes b)             { return simde_mm256_sub_ps(a, b); }
INLINE lanes mul(lanes a, lanes b)             { return simde_mm256_mul_ps(a, b); }
INLINE lanes divide(lanes a, lanes b)          { return simde_mm256_div_ps(a, b); }
INLINE lanes root(lanes a)                     { return simde_mm256_sqrt_ps(a); }
INLINE lanes minimum(lanes a, lanes b)         { return simde_mm256_min_ps(a, b); }
INLINE lanes maximum(lanes a, lanes b)         { return simde_mm256_max_ps(a, b); }

INLINE integers as_integers(lanes a)           { return simde_mm256_castps_si256(a); }
INLINE lanes as_lanes(integers a)              { return simde_mm256_castsi256_ps(a); }
INLINE lanes splat_bits(uint32_t bits)         { return as_lanes(simde_mm256_set1_epi32((int32_t)bits)); }
INLINE lanes bits_and(lanes a, lanes b)        { return simde_mm256_and_ps(a, b); }
INLINE lanes bits_xor(lanes a, lanes b)        { return simde_mm256_xor_ps(a, b); }
INLINE lanes int_add(lanes a, lanes b)         { return as_lanes(simde_mm256_add_epi32(as_integers(a), as_integers(b))); }
INLINE lanes int_sub(lanes a, lanes b)         { return as_lanes(simde_mm256_sub_epi32(as_integers(a), as_integers(b))); }
#define shift_left(a, bits)                    as_lanes(simde_mm256_slli_epi32(as_integers(a), bits))
INLINE lanes times_sign(lanes a, lanes sign)   { return bits_xor(a, bits_and(sign, splat_bits(SIGN_BIT))); }
INLINE lanes size_or_more(lanes a, lanes least) { return maximum(bits_and(a, splat_bits(~SIGN_BIT)), least); }
INLINE lanes capped(lanes a, lanes cap)        { return minimum(cap, maximum(bits_xor(cap, splat_bits(SIGN_BIT)), a)); }

INLINE flags less(lanes a, lanes b)            { return simde_mm256_cmp_ps(a, b, SIMDE_CMP_LT_OQ); }
INLINE flags less_equal(lanes a, lanes b)      { return simde_mm256_cmp_ps(a, b, SIMDE_CMP_LE_OQ); }
INLINE flags equal(lanes a, lanes b)           { return simde_mm256_cmp_ps(a, b, SIMDE_CMP_EQ_OQ); }
INLINE flags differs(lanes a, lanes b)         { return simde_mm256_cmp_ps(a, b, SIMDE_CMP_NEQ_OQ); }
INLINE flags not_at_most(lanes a, lanes b)     { return _mm256_cmp_ps(a, b, _CMP_NLE_UQ); }
INLINE flags int_less(lanes a, lanes b)        { return as_lanes(simde_mm256_cmpgt_epi32(as_integers(b), as_integers(a))); }
INLINE flags int_equal(lanes a, lanes b)       { return as_lanes(simde_mm256_cmpeq_epi32(as_integers(a), as_integers(b))); }
INLINE flags int_differs(lanes a, lanes b)     { return bits_xor(int_equal(a, b), splat_bits(~0u)); }
INLINE flags share_a_bit(lanes a, lanes b)     { return int_differs(bits_and(a, b), splat_bits(0)); }
INLINE lanes to_int(lanes a)                   { return as_lanes(simde_mm256_cvttps_epi32(a)); }
INLINE lanes from_int(lanes a)                 { return simde_mm256_cvtepi32_ps(as_integers(a)); }

INLINE flags both(flags a, flags b)            { return simde_mm256_and_ps(a, b); }
INLINE flags either(flags a, flags b)          { return simde_mm256_or_ps(a, b); }
INLINE flags but_not(flags a, flags b)         { return simde_mm256_andnot_ps(b, a); }
INLINE lanes pick(flags f, lanes a, lanes b)   { return simde_mm256_blendv_ps(b, a, f); }
INLINE lanes only_if(flags f, lanes a)         { return both(f, a); }
INLINE lanes count_one_if(flags f, lanes count) { return int_sub(count, f); }
INLINE unsigned bits_of_flags(flags f)         { return (unsigned)simde_mm256_movemask_ps(f); }
// clang-format on

INLINE flags flags_from_bits(unsigned bits)
{
    lanes own_bit = as_lanes(simde_mm256_setr_epi32(1, 2, 4, 8, 16, 32, 64, 128));
    return int_equal(bits_and(splat_bits(bits), own_bit), own_bit);
}

INLINE void store_flags(uint64_t *words, size_t lane, flags f)
{
    ((uint8_t *)words)[lane / 8] = (uint8_t)bits_of_flags(f);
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

INLINE size_t list_bits(uint32_t *to, const uint64_t *words, size_t count, uint32_t first)
{
    static const uint64_t set_bits[256] = {SET_BITS_64(0), SET_BITS_64(64), SET_BITS_64(128),
                                           SET_BITS_64(192)};
    size_t found = 0;
    lanes base = splat_bits(first);
    for (size_t w = 0; w < count; w++) {
        UNROLL
        for (unsigned part = 0; part < 8; part++, base = int_add(base, splat_bits(8))) {
            uint8_t byte = ((const uint8_t *)&words[w])[part];
            simde__m128i offsets = simde_mm_loadl_epi64((const simde__m128i *)&set_bits[byte]);
            store((float *)to + found, int_add(base, as_lanes(simde_mm256_cvtepu8_epi32(offsets))));
            found += count_bits(byte);
        }
    }
    return found;
}

/* In each half, lanes (a[i], a[j], b[k], b[l]). */
#define MIX(a, i, j, b, k, l) simde_mm256_shuffle_ps(a, b, SIMDE_MM_SHUFFLE(l, k, j, i))

INLINE float least_lane(lanes a)
{
    a = minimum(a, simde_mm256_permute2f128_ps(a, a, 1));
    a = minimum(a, MIX(a, 2, 3, a, 0, 1));
    return simde_mm_cvtss_f32(simde_mm256_castps256_ps128(minimum(a, MIX(a, 1, 0, a, 3, 2))));
}

INLINE lanes load_indexed(const float *from, size_t step, const uint32_t *index)
{
    integers low = simde_mm256_castsi128_si256(load_four_indexed(from, step, index));
    return as_lanes(simde_mm256_inserti128_si256(low, load_four_indexed(from, step, index + 4), 1));
}

INLINE lanes load_halves(const float *low, const float *high)
{
    lanes first = simde_mm256_castps128_ps256(simde_mm_loadu_ps(low));
    return simde_mm256_insertf128_ps(first, simde_mm_loadu_ps(high), 1);
}

INLINE void load_records(lanes field[4], const float *from, size_t step, const uint32_t *index)
{
    lanes rows[4];
    UNROLL
    for (unsigned i = 0; i < 4; i++)
        rows[i] = load_halves(from + index[i] * step, from + index[i + 4] * step);
    TRANSPOSE_FOURS(field, rows, MIX);
}

INLINE void load_xy(lanes xy[2], const float *from)
{
    lanes a = load_halves(from, from + 8), b = load_halves(from + 4, from + 12);
    xy[0] = MIX(a, 0, 2, b, 0, 2);
    xy[1] = MIX(a, 1, 3, b, 1, 3);
}

INLINE void store_xy(float *to, const lanes xy[2])
{
    lanes a = simde_mm256_unpacklo_ps(xy[0], xy[1]), b = simde_mm256_unpackhi_ps(xy[0], xy[1]);
    store(to, simde_mm256_permute2f128_ps(a, b, 0x20));
    store(to + 8, simde_mm256_permute2f128_ps(a, b, 0x31));
}

/* Three vectors of packed xyz hold each component in lanes that do not collide, so two blends bring
   a component together and one permutation orders it. */
#define BLEND_THIRDS(lanes_036, lanes_147, lanes_25) \
    simde_mm256_blend_ps(simde_mm256_blend_ps(lanes_036, lanes_147, 0x92), lanes_25, 0x24)
#define REORDER(a, ...) simde_mm256_permutevar8x32_ps(a, simde_mm256_setr_epi32(__VA_ARGS__))

INLINE void load_xyz(lanes xyz[3], const float *from)
{
    lanes a = load(from), b = load(from + 8), c = load(from + 16);
    xyz[0] = REORDER(BLEND_THIRDS(a, b, c), 0, 3, 6, 1, 4, 7, 2, 5);
    xyz[1] = REORDER(BLEND_THIRDS(c, a, b), 1, 4, 7, 2, 5, 0, 3, 6);
    xyz[2] = REORDER(BLEND_THIRDS(b, c, a), 2, 5, 0, 3, 6, 1, 4, 7);
}

INLINE void store_xyz(float *to, const lanes xyz[3])
{
    lanes x = REORDER(xyz[0], 0, 3, 6, 1, 4, 7, 2, 5);
    lanes y = REORDER(xyz[1], 5, 0, 3, 6, 1, 4, 7, 2);
    lanes z = REORDER(xyz[2], 2, 5, 0, 3, 6, 1, 4, 7);
    store(to, BLEND_THIRDS(x, y, z));
    store(to + 8, BLEND_THIRDS(z, x, y));
    store(to + 16, BLEND_THIRDS(y, z, x));
}

/* Not vmaskmov: emulators fault on its masked lanes, and older AMD cores store with it slowly. */
INLINE void copy_few(float *to, const float *from, size_t count)
{
    if (count >= 4) {
        simde_mm_storeu_ps(to, simde_mm_loadu_ps(from));
        simde_mm_storeu_ps(to + count - 4, simde_mm_loadu_ps(from + count - 4));
    } else {
        for (size_t i = 0; i < count; i++)
            copy_element(to + i, from + i);
    }
}
