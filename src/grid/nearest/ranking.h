/* Ranks a group's nearest few targets, with each observer's list in its lane. */
#ifndef SWT_GRID_RANKING_H
#define SWT_GRID_RANKING_H

#include "grid/nearest/nearest.h"
#include "grid/search/expanding.h"

/* An index of INT32_MAX stands for none until it is written, since lanes compare as signed. */
typedef struct ranked {
    lanes distance_squared;
    int_lanes index;
} ranked;

INLINE flags comes_before(ranked a, ranked b)
{
    return either(less(a.distance_squared, b.distance_squared),
                  both(equal(a.distance_squared, b.distance_squared), int_less(a.index, b.index)));
}

INLINE ranked pick_ranked(flags f, ranked a, ranked b)
{
    return (ranked){pick(f, a.distance_squared, b.distance_squared), int_pick(f, a.index, b.index)};
}

/* comes_before in fewer steps, for distances that are not NaN and so order as their bits do. */
INLINE flags outranks(ranked a, ranked b)
{
    return int_less(bits_of(a.distance_squared),
                    count_one_if(int_less(a.index, b.index), bits_of(b.distance_squared)));
}

/* Each lane sinks the rival through its sorted list, and the last drops out. */
INLINE void insert_ranked(ranked *best, size_t length, ranked rival)
{
    ranked here = best[length - 1];
    int_lanes kept = int_pick(outranks(rival, here), rival.index, here.index);
    for (size_t i = length - 1; i > 0; i--) {
        const ranked above = best[i - 1];
        const flags goes_higher = outranks(rival, above);
        best[i].index = int_pick(goes_higher, above.index, kept);
        best[i].distance_squared =
            minimum(here.distance_squared, maximum(above.distance_squared, rival.distance_squared));
        kept = int_pick(goes_higher, rival.index, above.index);
        here = above;
    }
    best[0] = (ranked){minimum(here.distance_squared, rival.distance_squared), kept};
}

/* One pass for the k nearest: the next `length` after `last`. */
typedef struct ranking {
    ranked *best, last;
    flags asking;
    size_t length;
    bool is_first;
} ranking;

INLINE void rank_found(group g, const candidate_list *list, ranking *r)
{
    const flags asking = r->asking;
    const size_t length = r->length;
    for (size_t i = 0; i < list->count; i++) {
        candidate m = candidate_at(&g, list, i);
        flags counts = both(both(asking, accepts(&g, m)),
                            less_equal(m.distance_squared, r->best[length - 1].distance_squared));
        if (!r->is_first)
            counts = both(counts, comes_before(r->last, (ranked){m.distance_squared, m.index}));
        if (any(counts))
            insert_ranked(r->best, length,
                          (ranked){pick(counts, m.distance_squared, splat(INFINITY)), m.index});
    }
}

static NOINLINE void rank_list(const group *g, const candidate_list *list, ranking *r)
{
    WITH_FEATURES(rank_found, g, list, r);
}

/* Fills `best`, given `length`, `is_first` and, unless it is, `last`. */
INLINE void rank_next(const group *g, broad_phase *broad, ranking *r, float *usual_reach)
{
    const ranked nobody = {g->range_squared, int_splat(INT32_MAX)};
    for (size_t place = 0; place < r->length; place++)
        r->best[place] = nobody;

    expanding_search d = start_expanding(g, broad, *usual_reach);
    do {
        r->asking = d.unsure;
        for (size_t place = 0; !d.is_first && place < r->length; place++)
            r->best[place] = pick_ranked(d.unsure, nobody, r->best[place]);
        while (next_candidates(broad))
            rank_list(g, &broad->found, r);
    } while (expand(g, broad, &d, r->best[r->length - 1].distance_squared, usual_reach));
}

#endif
