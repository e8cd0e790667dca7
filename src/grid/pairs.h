/* swt_grid_pairs, checked. Within one set, the larger agent of a pair finds the smaller. */
#ifndef SWT_GRID_PAIRS_H
#define SWT_GRID_PAIRS_H

#include "grid/search.h"

typedef struct pairs_query {
    search among;
    floats_in observer_radius, radius;
    float widest_radius; /* of the targets, if they are another set */
    swt_pairs *pairs;
} pairs_query;

typedef void pairs_body(const pairs_query *q);
DECLARE_ON_EVERY_BACKEND(pairs_body, grid_pairs);

INLINE size_t room_for_pairs(const swt_pairs *pairs)
{
    return pairs->pairs ? pairs->capacity : 0;
}

/* Makes room for an observer's pairs, and returns where they start. */
INLINE size_t reserve_pairs(swt_pairs *pairs, uint32_t count)
{
    const size_t start = pairs->count;
    pairs->count = count <= SIZE_MAX - start ? start + count : SIZE_MAX;
    return start;
}

INLINE swt_pair pair_of(const search *s, uint32_t finder, uint32_t found)
{
    return s->is_own && found < finder ? (swt_pair){found, finder} : (swt_pair){finder, found};
}

#endif
