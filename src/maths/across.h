/* Steps that cross the lanes: transposes, indexed loads, and turning truths into bits and lists. */
#ifndef SWT_ACROSS_H
#define SWT_ACROSS_H

#include "maths/lanes.h"

/* Between LANES packed vectors and one `lanes` for each component. In 2D, v[2] is zero. */
INLINE void load_packed(lanes v[3], const float *from, bool has_z)
{
    floats low[3] = {r_splat(0), r_splat(0), r_splat(0)}, high[3] = {low[0], low[1], low[2]};
    (void)high;
    if (has_z)
        PER_REGISTER(r_load_xyz(low, from), r_load_xyz(high, from + (size_t)3 * WIDTH));
    else
        PER_REGISTER(r_load_xy(low, from), r_load_xy(high, from + (size_t)2 * WIDTH));
    v[0] = (lanes){PER_REGISTER(low[0], high[0])};
    v[1] = (lanes){PER_REGISTER(low[1], high[1])};
    v[2] = (lanes){PER_REGISTER(low[2], high[2])};
}

INLINE void store_packed(float *to, const lanes v[3], bool has_z)
{
    const floats low[3] = {v[0].low, v[1].low, v[2].low};
    if (has_z)
        r_store_xyz(to, low);
    else
        r_store_xy(to, low);
#ifdef IN_PAIRS
    const floats high[3] = {v[0].high, v[1].high, v[2].high};
    if (has_z)
        r_store_xyz(to + (size_t)3 * WIDTH, high);
    else
        r_store_xy(to + (size_t)2 * WIDTH, high);
#endif
}

/* The truths of 64 agents, as a word of a mask. */
INLINE uint64_t word_of_flags(const flags f[64 / LANES])
{
    truths registers[64 / WIDTH];
    UNROLL_FULLY
    for (size_t i = 0; i < 64 / LANES; i++)
        PER_REGISTER(registers[i * LANES / WIDTH] = f[i].low, registers[2 * i + 1] = f[i].high);
    return r_word_of_flags(registers);
}

/* Adds first + i to lane i. */
INLINE int_lanes counted_up(int_lanes a, uint32_t first)
{
    static const uint32_t numbers[2 * MAX_WIDTH] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                                    11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                                    22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    return int_add(int_add(a, int_splat(first)), int_load(numbers));
}

INLINE size_t count_all_bits(const uint64_t *words, size_t count)
{
    size_t total = 0;
    for (size_t w = 0; w < count; w++)
        total += count_bits(words[w]);
    return total;
}

/* Writes first + i for each bit i of `count` words, of which `total` are set. Up to WIDTH more
   entries after those are scratch. */
INLINE void list_bits(uint32_t *to, const uint64_t *words, size_t count, size_t total,
                      uint32_t first)
{
    r_list_bits(to, words, count, total, first);
}

#ifndef IN_PAIRS

/* The integers 0 to LANES - 1. */
INLINE int_lanes lane_numbers(void)
{
    return counted_up(int_splat(0), 0);
}

/* No lane may be NaN. */
INLINE float least_lane(lanes a)
{
    return r_least_lane(a.low);
}

INLINE float greatest_lane(lanes a)
{
    return -least_lane(negate(a));
}

/* One lane's value in them all. */
INLINE int_lanes int_in_lane(int_lanes a, unsigned lane)
{
    return (int_lanes){r_in_lane(a.low, lane)};
}

INLINE lanes in_lane(lanes a, unsigned lane)
{
    return with_bits(int_in_lane(bits_of(a), lane));
}

/* The lanes whose bits are set, moved to the front. The rest hold any of its values. */
INLINE int_lanes int_compressed(unsigned bits, int_lanes a)
{
    return (int_lanes){r_compressed(bits, a.low)};
}

INLINE lanes compressed(unsigned bits, lanes a)
{
    return with_bits(int_compressed(bits, bits_of(a)));
}

/* Of bits_of_flags. */
INLINE unsigned count_lanes(unsigned bits)
{
    return r_count_lanes(bits);
}

/* from[index[i] * step] in lane i. */
INLINE lanes load_indexed(const float *from, size_t step, const uint32_t *index)
{
    return (lanes){as_floats(r_load_indexed(from, step, index))};
}

INLINE int_lanes int_load_indexed(const uint32_t *from, size_t step, const uint32_t *index)
{
    return (int_lanes){r_load_indexed(from, step, index)};
}

/* The four floats at from + index[i] * step, as lane i of each field. */
INLINE void load_records(lanes field[4], const float *from, size_t step, const uint32_t *index)
{
    floats loaded[4];
    r_load_records(loaded, from, step, index);
    UNROLL
    for (unsigned f = 0; f < 4; f++)
        field[f].low = loaded[f];
}

/* LANES records of four floats, one after another. */
INLINE void store_records(float *to, lanes a, lanes b, lanes c, lanes d)
{
    r_store_records(to, (const floats[]){a.low, b.low, c.low, d.low});
}

/* Copies fewer than LANES elements, and touches no others. */
INLINE void copy_few(float *to, const float *from, size_t count)
{
    r_copy_few(to, from, count);
}

#endif

#endif
