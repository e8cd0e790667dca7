/* Four lanes: SSE2, which SIMDe also turns into NEON and WebAssembly's simd128. */

#include <simde/x86/sse2.h>

#if !defined(SIMDE_X86_SSE2_NATIVE) && !defined(SIMDE_ARM_NEON_A64V8_NATIVE) && \
    !defined(SIMDE_WASM_SIMD128_NATIVE)
#error "SIMDe would emulate this back end. Enable SSE2, AArch64 NEON or simd128."
#endif

typedef simde__m128 lanes;
typedef simde__m128 flags;
typedef simde__m128i integers;

// clang-format off
INLINE lanes load(const float *from)           { return simde_mm_loadu_ps(from); }
INLINE void store(float *to, lanes a)          { simde_mm_storeu_ps(to, a); }
INLINE lanes splat(float value)                { return simde_mm_set1_ps(value); }

INLINE lanes add(lanes a, lanes b)             { return simde_mm_add_ps(a, b); }
INLINE lanes sub(lanes a, lanes b)             { return simde_mm_sub_ps(a, b); }
INLINE lanes mul(lanes a, lanes b)             { return simde_mm_mul_ps(a, b); }
INLINE lanes divide(lanes a, lanes b)          { return simde_mm_div_ps(a, b); }
INLINE lanes root(lanes a)                     { return simde_mm_sqrt_ps(a); }
/* a < b ? a : b, and a > b ? a : b. So a NaN on either side gives b. */
INLINE lanes minimum(lanes a, lanes b)         { return simde_mm_min_ps(a, b); }
INLINE lanes maximum(lanes a, lanes b)         { return simde_mm_max_ps(a, b); }

INLINE integers as_integers(lanes a)           { return simde_mm_castps_si128(a); }
INLINE lanes as_lanes(integers a)              { return simde_mm_castsi128_ps(a); }
INLINE lanes splat_bits(uint32_t bits)         { return as_lanes(simde_mm_set1_epi32((int32_t)bits)); }
INLINE lanes bits_and(lanes a, lanes b)        { return simde_mm_and_ps(a, b); }
INLINE lanes bits_xor(lanes a, lanes b)        { return simde_mm_xor_ps(a, b); }
INLINE lanes int_add(lanes a, lanes b)         { return as_lanes(simde_mm_add_epi32(as_integers(a), as_integers(b))); }
INLINE lanes int_sub(lanes a, lanes b)         { return as_lanes(simde_mm_sub_epi32(as_integers(a), as_integers(b))); }
#define shift_left(a, bits)                    as_lanes(simde_mm_slli_epi32(as_integers(a), bits))
/* `a`, negated where the sign bit of `sign` is set. */
INLINE lanes times_sign(lanes a, lanes sign)   { return bits_xor(a, bits_and(sign, splat_bits(SIGN_BIT))); }
/* |a|, but at least `least`, which is positive. A NaN gives `least` or a NaN. */
INLINE lanes size_or_more(lanes a, lanes least) { return maximum(bits_and(a, splat_bits(~SIGN_BIT)), least); }
/* `a` held from -cap to cap. Only a positive cap and an `a` that is not NaN give defined bits. */
INLINE lanes capped(lanes a, lanes cap)        { return minimum(cap, maximum(bits_xor(cap, splat_bits(SIGN_BIT)), a)); }

/* A NaN on either side gives false. */
INLINE flags less(lanes a, lanes b)            { return simde_mm_cmplt_ps(a, b); }
INLINE flags less_equal(lanes a, lanes b)      { return simde_mm_cmple_ps(a, b); }
INLINE flags equal(lanes a, lanes b)           { return simde_mm_cmpeq_ps(a, b); }
INLINE flags differs(lanes a, lanes b)         { return simde_mm_or_ps(less(a, b), less(b, a)); }
/* Here a NaN gives true. */
INLINE flags not_at_most(lanes a, lanes b)     { return bits_xor(less_equal(a, b), splat_bits(~0u)); }
/* Signed. */
INLINE flags int_less(lanes a, lanes b)        { return as_lanes(simde_mm_cmplt_epi32(as_integers(a), as_integers(b))); }
INLINE flags int_equal(lanes a, lanes b)       { return as_lanes(simde_mm_cmpeq_epi32(as_integers(a), as_integers(b))); }
INLINE flags int_differs(lanes a, lanes b)     { return bits_xor(int_equal(a, b), splat_bits(~0u)); }
INLINE flags share_a_bit(lanes a, lanes b)     { return int_differs(bits_and(a, b), splat_bits(0)); }
/* Toward zero. `a` must fit: CPUs disagree about NaN and overflow. */
INLINE lanes to_int(lanes a)                   { return as_lanes(simde_mm_cvttps_epi32(a)); }
INLINE lanes from_int(lanes a)                 { return simde_mm_cvtepi32_ps(as_integers(a)); }

INLINE flags both(flags a, flags b)            { return simde_mm_and_ps(a, b); }
INLINE flags either(flags a, flags b)          { return simde_mm_or_ps(a, b); }
INLINE flags but_not(flags a, flags b)         { return simde_mm_andnot_ps(b, a); }
/* f ? a : b, and f ? a : 0. */
INLINE lanes pick(flags f, lanes a, lanes b)   { return either(both(f, a), but_not(b, f)); }
INLINE lanes only_if(flags f, lanes a)         { return both(f, a); }
INLINE lanes count_one_if(flags f, lanes count) { return int_sub(count, f); }
// clang-format on

/* Lane i is bit i. */
INLINE unsigned bits_of_flags(flags f)
{
#ifdef SIMDE_WASM_SIMD128_NATIVE
    return wasm_i32x4_bitmask(simde__m128_to_private(f).wasm_v128); /* SIMDe 0.7 takes 24 steps */
#else
    return (unsigned)simde_mm_movemask_ps(f);
#endif
}

/* Bits past WIDTH are ignored. */
INLINE flags flags_from_bits(unsigned bits)
{
    lanes own_bit = as_lanes(simde_mm_setr_epi32(1, 2, 4, 8));
    return int_equal(bits_and(splat_bits(bits), own_bit), own_bit);
}

/* Sets the bits of a mask from `lane` on, which must come in order. SIMD CPUs are little-endian. */
INLINE void store_flags(uint64_t *words, size_t lane, flags f)
{
    uint8_t *byte = (uint8_t *)words + lane / 8;
    *byte = (uint8_t)(lane % 8 != 0 ? *byte | bits_of_flags(f) << 4 : bits_of_flags(f));
}

/* Writes first + i for each bit i of `count` words, and returns how many. The rest of the 64 *
   count entries at `to` are scratch. */
INLINE size_t list_bits(uint32_t *to, const uint64_t *words, size_t count, uint32_t first)
{
    static const int32_t set_bits[16][4] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3},
    };
    static const uint8_t set_count[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    size_t found = 0;
    lanes base = splat_bits(first);
    for (size_t w = 0; w < count; w++) {
        uint64_t word = words[w];
        UNROLL
        for (unsigned bit = 0; bit < 64; bit += 4, word >>= 4) {
            store((float *)to + found, int_add(base, load((const float *)set_bits[word & 15])));
            found += set_count[word & 15];
            base = int_add(base, splat_bits(4));
        }
    }
    return found;
}

/* Lanes (a[i], a[j], b[k], b[l]). */
#define MIX(a, i, j, b, k, l) simde_mm_shuffle_ps(a, b, SIMDE_MM_SHUFFLE(l, k, j, i))

/* No lane may be NaN. */
INLINE float least_lane(lanes a)
{
    a = minimum(a, MIX(a, 2, 3, a, 0, 1));
    return simde_mm_cvtss_f32(minimum(a, MIX(a, 1, 0, a, 3, 2)));
}

/* from[index[i] * step] in lane i. */
INLINE lanes load_indexed(const float *from, size_t step, const uint32_t *index)
{
    return as_lanes(load_four_indexed(from, step, index));
}

/* The four floats at from + index[i] * step, as lane i of each field. */
INLINE void load_records(lanes field[4], const float *from, size_t step, const uint32_t *index)
{
    lanes rows[4];
    UNROLL
    for (unsigned i = 0; i < 4; i++)
        rows[i] = load(from + index[i] * step);
    TRANSPOSE_FOURS(field, rows, MIX);
}

/* Between WIDTH packed vectors in memory and one `lanes` for each component. */
INLINE void load_xy(lanes xy[2], const float *from)
{
    lanes a = load(from), b = load(from + 4);
    xy[0] = MIX(a, 0, 2, b, 0, 2);
    xy[1] = MIX(a, 1, 3, b, 1, 3);
}

INLINE void store_xy(float *to, const lanes xy[2])
{
    store(to, simde_mm_unpacklo_ps(xy[0], xy[1]));
    store(to + 4, simde_mm_unpackhi_ps(xy[0], xy[1]));
}

INLINE void load_xyz(lanes xyz[3], const float *from)
{
    lanes a = load(from), b = load(from + 4), c = load(from + 8);
    lanes y0z0y1z1 = MIX(a, 1, 2, b, 0, 1), x2y2x3y3 = MIX(b, 2, 3, c, 1, 2);
    xyz[0] = MIX(a, 0, 3, x2y2x3y3, 0, 2);
    xyz[1] = MIX(y0z0y1z1, 0, 2, x2y2x3y3, 1, 3);
    xyz[2] = MIX(y0z0y1z1, 1, 3, c, 0, 3);
}

INLINE void store_xyz(float *to, const lanes xyz[3])
{
    lanes x0x2y0y2 = MIX(xyz[0], 0, 2, xyz[1], 0, 2);
    lanes y1y3z1z3 = MIX(xyz[1], 1, 3, xyz[2], 1, 3);
    lanes z0z2x1x3 = MIX(xyz[2], 0, 2, xyz[0], 1, 3);
    store(to, MIX(x0x2y0y2, 0, 2, z0z2x1x3, 0, 2));
    store(to + 4, MIX(y1y3z1z3, 0, 2, x0x2y0y2, 1, 3));
    store(to + 8, MIX(z0z2x1x3, 1, 3, y1y3z1z3, 1, 3));
}

/* Copies fewer than WIDTH elements, and touches no others. */
INLINE void copy_few(float *to, const float *from, size_t count)
{
    for (size_t i = 0; i < count; i++)
        copy_element(to + i, from + i);
}
