/* Two registers in flight. A source that defines IN_PAIRS gets a `lanes` twice as wide.
 *
 * A formula is one long chain of dependent steps, and a core cannot look far enough ahead to start
 * the next vector's chain while it waits. Doing each step for two vectors fills those waits.
 */

// clang-format off
typedef struct paired_lanes { lanes low, high; } paired_lanes;
typedef struct paired_flags { flags low, high; } paired_flags;
enum { HALF = WIDTH };

#define PAIR_1(result, name, type) \
    INLINE paired_##result paired_##name(paired_##type a) \
    { return (paired_##result){name(a.low), name(a.high)}; }
#define PAIR_2(result, name, type_a, type_b) \
    INLINE paired_##result paired_##name(paired_##type_a a, paired_##type_b b) \
    { return (paired_##result){name(a.low, b.low), name(a.high, b.high)}; }

PAIR_2(lanes, add, lanes, lanes)          PAIR_2(flags, less, lanes, lanes)
PAIR_2(lanes, sub, lanes, lanes)          PAIR_2(flags, less_equal, lanes, lanes)
PAIR_2(lanes, mul, lanes, lanes)          PAIR_2(flags, not_at_most, lanes, lanes)
PAIR_2(lanes, divide, lanes, lanes)       PAIR_2(flags, equal, lanes, lanes)
PAIR_2(lanes, minimum, lanes, lanes)      PAIR_2(flags, differs, lanes, lanes)
PAIR_2(lanes, maximum, lanes, lanes)      PAIR_2(flags, share_a_bit, lanes, lanes)
PAIR_2(lanes, size_or_more, lanes, lanes) PAIR_2(flags, both, flags, flags)
PAIR_2(lanes, capped, lanes, lanes)       PAIR_2(flags, either, flags, flags)
PAIR_2(lanes, times_sign, lanes, lanes)   PAIR_2(flags, but_not, flags, flags)
PAIR_2(lanes, bits_and, lanes, lanes)     PAIR_2(lanes, only_if, flags, lanes)
PAIR_2(lanes, bits_xor, lanes, lanes)     PAIR_1(lanes, root, lanes)
PAIR_2(lanes, int_sub, lanes, lanes)      PAIR_1(lanes, to_exponent, lanes)
                                          PAIR_1(lanes, bit_1_to_sign, lanes)

INLINE void paired_store(float *to, paired_lanes a)    { store(to, a.low); store(to + HALF, a.high); }
INLINE paired_lanes paired_splat(float value)          { return (paired_lanes){splat(value), splat(value)}; }
INLINE paired_lanes paired_splat_bits(uint32_t bits)   { return (paired_lanes){splat_bits(bits), splat_bits(bits)}; }
INLINE paired_flags paired_flags_from_bits(unsigned b) { return (paired_flags){flags_from_bits(b), flags_from_bits(b >> HALF)}; }
INLINE bool paired_any(paired_flags f)                 { return any(either(f.low, f.high)); }
INLINE bool paired_all(paired_flags f)                 { return all(both(f.low, f.high)); }
// clang-format on

INLINE paired_lanes paired_load(const float *from)
{
    lanes low = load(from), high = load(from + HALF);
    HOLD_IN_REGISTER(low);
    HOLD_IN_REGISTER(high);
    return (paired_lanes){low, high};
}

INLINE paired_lanes paired_pick(paired_flags f, paired_lanes a, paired_lanes b)
{
    return (paired_lanes){pick(f.low, a.low, b.low), pick(f.high, a.high, b.high)};
}

INLINE void paired_load_packed(paired_lanes v[3], const float *from, bool has_z)
{
    lanes low[3] = {v[0].low, v[1].low, v[2].low}, high[3] = {v[0].high, v[1].high, v[2].high};
    load_packed(low, from, has_z);
    load_packed(high, from + (has_z ? 3 * HALF : 2 * HALF), has_z);
    v[0] = (paired_lanes){low[0], high[0]};
    v[1] = (paired_lanes){low[1], high[1]};
    v[2] = (paired_lanes){low[2], high[2]};
}

INLINE void paired_store_packed(float *to, const paired_lanes v[3], bool has_z)
{
    const lanes low[3] = {v[0].low, v[1].low, v[2].low},
                high[3] = {v[0].high, v[1].high, v[2].high};
    store_packed(to, low, has_z);
    store_packed(to + (has_z ? 3 * HALF : 2 * HALF), high, has_z);
}

INLINE void paired_store_flags(uint64_t *words, size_t lane, paired_flags f)
{
    if (HALF == 4) {
        ((uint8_t *)words)[lane / 8] = (uint8_t)(bits_of_flags(f.low) | bits_of_flags(f.high) << 4);
    } else {
        store_flags(words, lane, f.low);
        store_flags(words, lane + HALF, f.high);
    }
}

/* From here on, the usual names mean pairs. */
#if WIDTH == 16
#undef WIDTH
#define WIDTH 32
#elif WIDTH == 8
#undef WIDTH
#define WIDTH 16
#else
#undef WIDTH
#define WIDTH 8
#endif

#define lanes paired_lanes
#define flags paired_flags
#define load paired_load
#define store paired_store
#define load_packed paired_load_packed
#define store_packed paired_store_packed
#define splat paired_splat
#define splat_bits paired_splat_bits
#define add paired_add
#define sub paired_sub
#define mul paired_mul
#define divide paired_divide
#define root paired_root
#define minimum paired_minimum
#define maximum paired_maximum
#define size_or_more paired_size_or_more
#define capped paired_capped
#define bits_and paired_bits_and
#define bits_xor paired_bits_xor
#define int_sub paired_int_sub
#define times_sign paired_times_sign
#define to_exponent paired_to_exponent
#define bit_1_to_sign paired_bit_1_to_sign
#define less paired_less
#define less_equal paired_less_equal
#define not_at_most paired_not_at_most
#define equal paired_equal
#define differs paired_differs
#define share_a_bit paired_share_a_bit
#define both paired_both
#define either paired_either
#define but_not paired_but_not
#define pick paired_pick
#define only_if paired_only_if
#define any paired_any
#define all paired_all
#define flags_from_bits paired_flags_from_bits
#define store_flags paired_store_flags
