/* A checked query of a grid, as a back end gets it, and how its answers are written. */
#ifndef SWT_SEARCH_H
#define SWT_SEARCH_H

#include "grid/grid.h"

/* The k nearest are found this many at a time. */
enum { NEAREST_PER_PASS = 32 };

/* A column by agent. A uniform one has a step of 0, and an absent output has no data. */
typedef struct by_agent {
    float *data;
    size_t step;
} by_agent;

struct search {
    const swt_grid *targets, *observers;
    uint32_t first, end; /* the observers' slots */
    bool is_own;         /* the observers are the targets */
    bool has_z, has_cone, has_teams;

    by_agent range; /* or, for pairs, the observer's radius */
    by_agent facing[3], half_angle, wanted, separation_range;
    by_agent teams, radius, velocity[3];
    float widest_radius; /* of the targets, for pairs between two sets */

    uint32_t *indices; /* k for each observer, or its count */
    by_agent distances;
    size_t k;
    swt_lists *lists;
    swt_pairs *pairs;
    by_agent flock[3][3];
};

#ifdef BACKEND
#define DECLARE_QUERY(name) grid_query OF_BACKEND(grid_##name);
ALL_QUERIES(DECLARE_QUERY)
grid_locator OF_BACKEND(locate);
#endif

enum { SEPARATION, ALIGNMENT, COHESION };

INLINE float value_at(by_agent values, size_t agent)
{
    return values.data[agent * values.step];
}

INLINE uint32_t bits_at(by_agent values, size_t agent)
{
    uint32_t bits;
    memcpy(&bits, values.data + agent * values.step, sizeof bits);
    return bits;
}

INLINE void write_at(by_agent values, size_t agent, float value)
{
    if (values.data)
        values.data[agent * values.step] = value;
}

/* Makes room for an observer's list, or its pairs, and returns where they start. */
INLINE size_t reserve_entries(const search *s, uint32_t observer, uint32_t wanted)
{
    size_t *count = s->lists ? &s->lists->count : &s->pairs->count, start = *count;
    *count = wanted <= SIZE_MAX - start ? start + wanted : SIZE_MAX;
    if (s->lists) {
        size_t capacity = s->lists->indices ? s->lists->capacity : 0;
        capacity = capacity < UINT32_MAX ? capacity : UINT32_MAX;
        size_t kept_start = start < capacity ? start : capacity;
        s->lists->starts[observer] = (uint32_t)kept_start;
        s->lists->lengths[observer] =
            (uint32_t)((*count < capacity ? *count : capacity) - kept_start);
    }
    return start;
}

INLINE bool has_room_at(const search *s, size_t place)
{
    return s->lists ? s->lists->indices && place < s->lists->capacity
                    : s->pairs->pairs && place < s->pairs->capacity;
}

INLINE void write_entry(const search *s, size_t place, uint32_t observer, uint32_t target)
{
    if (!has_room_at(s, place))
        return;
    if (s->lists)
        s->lists->indices[place] = target;
    else if (s->is_own && target < observer)
        s->pairs->pairs[place] = (swt_pair){target, observer};
    else
        s->pairs->pairs[place] = (swt_pair){observer, target};
}

/* Agents on one point part as if each stood a hair's breadth toward its own corner, which is a
   point of its own for every index. Another set's observers take the complement of theirs. */
INLINE float own_corner(uint32_t agent, unsigned axis, bool has_z)
{
    uint32_t mixed = agent * 0x9E3779B1u;
    mixed = (mixed ^ mixed >> 15) * 0x85EBCA6Bu;
    mixed ^= mixed >> 13;
    unsigned bits = has_z ? 11 : 16;
    uint32_t part = (uint32_t)((uint64_t)mixed >> axis * bits) & ((1u << bits) - 1);
    return (float)(axis == 2 ? 2 * part : part); /* z has only the last 10 bits */
}

#endif
