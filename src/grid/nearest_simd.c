#include "grid/group.h"
#include "grid/nearest.h"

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

INLINE void write_ranked(const nearest_query *q, const group *g, size_t place, ranked r)
{
    flags is_none = int_equal(r.index, int_splat(INT32_MAX));
    write_int_lanes(q->indices + place, q->k, g, int_pick(is_none, int_splat(SWT_NONE), r.index));
    if (q->distances.data)
        write_lanes((floats_out){q->distances.data + place, q->distances.step * q->k}, g,
                    pick(is_none, splat(FLT_MAX), root(r.distance_squared)));
}

/* Comparisons are the scarce step in this loop, so it leaves out what seldom matters: ties, and
   targets at the eye, which a cone's edges reject along with the observer itself. It only watches
   for those, and returns false if there was one. */
INLINE bool find_nearest_quickly(const search *s, const group *g, ranked *best)
{
    flags looks = greater_equal(g->range_squared, splat(0));
    lanes past_range =
        pick(looks, with_bits(int_add(bits_of(g->range_squared), int_splat(1))), splat(-1));
    lanes least = past_range, second = splat(INFINITY);
    int_lanes index = int_splat(INT32_MAX), at_eye = int_splat(0);
    FOR_EACH_MARKED (slot, g->candidates) {
        meeting m = meet(s, g, slot);
        flags accepted = g->with.has_cone ? between_edges(g->view, g->facing, m.offset)
                                          : int_differs(m.index, g->own_index);
        if (g->with.has_teams)
            accepted = both(accepted, is_wanted(s, g, m));
        at_eye = count_one_if(int_equal(bits_of(m.distance_squared), int_splat(0)), at_eye);

        lanes rival = pick(accepted, m.distance_squared, splat(INFINITY));
        index = int_pick(less(rival, least), m.index, index);
        second = minimum(second, maximum(rival, least));
        least = minimum(rival, least);
    }
    *best = (ranked){least, index};
    flags is_unsure = equal(second, least);
    if (g->with.has_cone)
        is_unsure = either(is_unsure, int_less(int_splat(s->is_own), at_eye));
    return !any(both(looks, is_unsure));
}

INLINE void find_one(const nearest_query *q, const search *s, const group *g)
{
    ranked best;
    bool sees_all_round = g->with.has_cone && any(greater(g->view.surely_seen, splat(0)));
    if (sees_all_round || !find_nearest_quickly(s, g, &best)) {
        best = (ranked){g->range_squared, int_splat(INT32_MAX)};
        FOR_EACH_MARKED (slot, g->candidates) {
            meeting m = meet(s, g, slot);
            ranked rival = {pick(accepts(s, g, m), m.distance_squared, splat(INFINITY)), m.index};
            best.index = int_pick(comes_before(rival, best), m.index, best.index);
            best.distance_squared = minimum(rival.distance_squared, best.distance_squared);
        }
    }
    write_ranked(q, g, 0, best);
}

/* Each lane sinks the rival through its sorted list, and the last drops out. */
INLINE void insert_ranked(ranked *best, size_t length, ranked rival)
{
    flags goes_above = comes_before(rival, best[length - 1]);
    for (size_t i = length - 1; i > 0; i--) {
        flags goes_higher = comes_before(rival, best[i - 1]);
        best[i] = pick_ranked(goes_higher, best[i - 1], pick_ranked(goes_above, rival, best[i]));
        goes_above = goes_higher;
    }
    best[0] = pick_ranked(goes_above, rival, best[0]);
}

INLINE void find_several(const nearest_query *q, const search *s, const group *g)
{
    ranked last = {splat(-1), int_splat(0)};
    for (size_t done = 0; done < q->k; done += NEAREST_PER_PASS) {
        size_t wanted = q->k - done < NEAREST_PER_PASS ? q->k - done : NEAREST_PER_PASS;
        ranked best[NEAREST_PER_PASS];
        for (size_t i = 0; i < wanted; i++)
            best[i] = (ranked){g->range_squared, int_splat(INT32_MAX)};

        FOR_EACH_MARKED (slot, g->candidates) {
            meeting m = meet(s, g, slot);
            ranked rival = {m.distance_squared, m.index};
            flags counts = both(accepts(s, g, m),
                                less_equal(m.distance_squared, best[wanted - 1].distance_squared));
            if (done > 0)
                counts = both(counts, comes_before(last, rival));
            if (any(counts))
                insert_ranked(best, wanted,
                              (ranked){pick(counts, m.distance_squared, splat(INFINITY)), m.index});
        }

        for (size_t i = 0; i < wanted; i++)
            write_ranked(q, g, done + i, best[i]);
        last = best[wanted - 1];
    }
}

INLINE void answer_all_nearest(const nearest_query *q, features with)
{
    const search *s = &q->among;
    group_walk groups = {.slot = s->first};
    for (group g; next_group(s, &groups, with, &g);) {
        prefetch_next(s, &g, q->indices, q->k);
        prefetch_next(s, &g, q->distances.data, q->distances.step * q->k);
        look_within(s, &groups, &g, lanes_at(q->range, &g));
        if (q->k == 1)
            find_one(q, s, &g);
        else
            find_several(q, s, &g);
    }
}

void OF_BACKEND(grid_nearest)(const nearest_query *restrict q)
{
    WITH_FEATURES(answer_all_nearest, q, q->among);
}
