/* Moves data between the caller's layouts and contiguous blocks, and defines the back end. */
#include "batch/one_agent.h"

#include "batch/kernel.h"

static void collect(float *block, const float *from, size_t step, size_t count)
{
    for (size_t i = 0; i < count; i++)
        copy_element(block + i, from + i * step);
}

static void spread(float *to, size_t step, const float *block, size_t count)
{
    for (size_t i = 0; i < count; i++)
        copy_element(to + i * step, block + i);
}

static void fill(float *block, const float *value, size_t count)
{
    collect(block, value, 0, count);
}

static bool all_in_range(const uint32_t *indices, size_t count, uint32_t limit)
{
    for (size_t i = 0; i < count; i++)
        if (indices[i] >= limit && indices[i] != SWT_NONE)
            return false;
    return true;
}

static void find_least(swt_found *best, const float *block, size_t first, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (block[i] < best->distance)
            *best = (swt_found){(uint32_t)(first + i), block[i]};
}

#include "batch/define_backend.h"
