/* The reference takes one agent at a time. These names let it share the loop in kernels/body.h. */
#ifndef SWT_SCALAR_AGENT_H
#define SWT_SCALAR_AGENT_H

#include "base/float_bits.h"

#define BACKEND scalar
#define WIDTH 1

typedef float lanes;
typedef bool flags;

INLINE float load(const float *from)
{
    float value;
    copy_element(&value, from);
    return value;
}

INLINE void store(float *to, float value)
{
    copy_element(to, &value);
}

INLINE float splat(float value)
{
    return value;
}

INLINE void load_packed(float v[3], const float *from, bool has_z)
{
    v[0] = load(from);
    v[1] = load(from + 1);
    if (has_z)
        v[2] = load(from + 2);
}

INLINE void store_packed(float *to, const float v[3], bool has_z)
{
    store(to, v[0]);
    store(to + 1, v[1]);
    if (has_z)
        store(to + 2, v[2]);
}

/* A word's first lane clears the rest. */
INLINE void store_flags(uint64_t *words, size_t lane, bool flag)
{
    words[lane / 64] = (lane % 64 != 0 ? words[lane / 64] : 0) | (uint64_t)flag << lane % 64;
}

INLINE bool flags_from_bits(unsigned bits)
{
    return bits & 1;
}

INLINE size_t list_bits(uint32_t *to, const uint64_t *words, size_t count, uint32_t first)
{
    size_t found = 0;
    for (size_t w = 0; w < count; w++, first += 64)
        for (uint64_t word = words[w]; word; word &= word - 1)
            to[found++] = first + lowest_bit(word);
    return found;
}

#endif
