#include "batch/movers.h"
#include "maths/across.h"

static void fill(float *block, const float *value, size_t count)
{
    const lanes same = splat(*value);
    for (size_t i = 0; i < count; i += LANES)
        store(block + i, same);
}

/* Element by element where strided: gather instructions are no faster, and on many CPUs slower. */
INLINE void copy_strided(float *to, size_t to_step, const float *from, size_t from_step,
                         size_t count)
{
    size_t i = 0;
    if (to_step == 1 && from_step == 1) {
        for (; i + LANES <= count; i += LANES)
            store(to + i, load(from + i));
        if (i < count)
            copy_few(to + i, from + i, count - i);
        return;
    }
    UNROLL
    for (; i < count; i++)
        copy_element(to + i * to_step, from + i * from_step);
}

static void collect(float *block, const float *from, size_t step, size_t count)
{
    copy_strided(block, 1, from, step, count);
}

static void spread(float *to, size_t step, const float *block, size_t count)
{
    copy_strided(to, step, block, 1, count);
}

static bool all_in_range(const uint32_t *indices, size_t count, uint32_t limit)
{
    /* Adding 1 brings SWT_NONE round to 0. Flipping the top bit makes the comparison unsigned. */
    const uint32_t shift = SIGN_BIT + 1;
    flags below = flags_from_bits(~0u);
    size_t i = 0;
    for (; i + LANES <= count; i += LANES)
        below = both(below, int_less(int_add(int_load(indices + i), int_splat(shift)),
                                     int_splat(limit + shift)));
    bool rest_below = true;
    for (; i < count; i++)
        rest_below &= indices[i] + 1 <= limit;
    return rest_below && all(below);
}

static void find_least(swt_found *best, const float *block, size_t first, size_t count)
{
    /* Few blocks hold a new best, so first ask whether this one might. */
    lanes to_beat = splat(best->distance);
    flags nearer = flags_from_bits(0);
    for (size_t i = 0; i < count; i += LANES)
        nearer = either(nearer, less(load(block + i), to_beat));
    if (!any(nearer))
        return;

    for (size_t i = 0; i < count; i += LANES) {
        unsigned rivals = bits_of_flags(less(load(block + i), splat(best->distance)));
        for (; rivals; rivals &= rivals - 1) {
            size_t at = i + lowest_bit(rivals);
            if (at < count && block[at] < best->distance)
                *best = (swt_found){(uint32_t)(first + at), block[at]};
        }
    }
}

const movers OF_BACKEND(movers) = {fill, collect, spread, all_in_range, find_least};
