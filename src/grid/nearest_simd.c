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

/* A search looks about as far as earlier groups had to, and farther only for the lanes that could
   still do better. So its cost follows the distance to what it finds, and not the range. */
typedef struct deepening {
    flags unsure;
    float reach, growth;
    uint32_t slots_sifted;
} deepening;

INLINE deepening look_near(const group *g, scout *sc, float usual_reach)
{
    deepening d = {g->looks, usual_reach < g->longest_range ? usual_reach : g->longest_range, 2, 0};
    send_scout(sc, g->eye, d.unsure, d.reach, g->wanted_by_any);
    return d;
}

/* `worst` is the squared distance that a target must not exceed to count. Returns false once no
   lane can do better. */
INLINE bool look_farther(const group *g, scout *sc, deepening *d, lanes worst, float *usual_reach)
{
    /* An eye that is inside the group's box has been searched round by that much more. */
    const lanes eye[3] = {g->eye.x, g->eye.y, g->eye.z};
    lanes inside = splat(FLT_MAX);
    const unsigned axes = g->with.has_z ? 3 : 2;
    UNROLL
    for (unsigned a = 0; a < axes; a++)
        inside = minimum(inside,
                         minimum(sub(eye[a], splat(sc->low[a])), sub(splat(sc->high[a]), eye[a])));
    const lanes reach = splat(d->reach),
                searched = maximum(mul(add(reach, inside), splat(0.9999f)), reach);
    worst = minimum(worst, g->range_squared);
    d->unsure = both(d->unsure, greater(worst, mul(searched, searched)));

    /* These two balance when about one group in five looks again. */
    const bool looks_again = any(d->unsure);
    *usual_reach *= looks_again ? 1.08f : d->reach == *usual_reach ? 0.98f : 1;
    *usual_reach = *usual_reach < LEAST_LENGTH ? LEAST_LENGTH : *usual_reach;
    if (!looks_again)
        return false;

    /* Through empty space the steps lengthen, so that any range takes only a few. */
    d->growth = sc->slots_sifted > d->slots_sifted ? 2 : 2 * d->growth;
    d->slots_sifted = sc->slots_sifted;
    const float enough = sqrtf(greatest_lane(only_if(d->unsure, worst))) * 1.0001f + LEAST_LENGTH;
    d->reach = enough < d->reach * d->growth ? enough : d->reach * d->growth;
    send_scout(sc, g->eye, d->unsure, d->reach, g->wanted_by_any);
    return true;
}

/* Comparisons are the scarce step in this loop, so it leaves out what seldom matters: ties, and
   targets at the eye, which a cone's edges reject along with the observer itself. It only watches
   for those, and returns false if there was one. */
INLINE bool find_nearest_quickly(const search *s, const group *g, scout *sc, flags asking,
                                 ranked *best)
{
    lanes least = with_bits(int_add(bits_of(g->range_squared), int_splat(1))),
          second = splat(INFINITY);
    int_lanes index = int_splat(INT32_MAX), at_eye = int_splat(0);
    FOR_EACH_SHORTLISTED (i, sc) {
        meeting m = meet(g, &sc->found, i);
        flags accepted = g->with.has_cone ? between_edges(g->view, g->facing, m.offset)
                                          : int_differs(m.index, g->own_index);
        flags is_at_eye = int_equal(bits_of(m.distance_squared), int_splat(0));
        if (g->with.has_teams) {
            accepted = both(accepted, share_a_bit(m.teams, g->wanted));
            is_at_eye = both(is_at_eye, int_differs(m.index, g->own_index));
        }
        at_eye = count_one_if(is_at_eye, at_eye);

        lanes rival = pick(accepted, m.distance_squared, splat(INFINITY));
        index = int_pick(less(rival, least), m.index, index);
        second = minimum(second, maximum(rival, least));
        least = minimum(rival, least);
    }
    *best = (ranked){least, index};
    flags is_unsure = equal(second, least);
    if (g->with.has_cone)
        is_unsure = either(is_unsure, int_less(int_splat(s->is_own && !g->with.has_teams), at_eye));
    return !any(both(asking, is_unsure));
}

INLINE ranked find_nearest_surely(const group *g, scout *sc)
{
    ranked best = {g->range_squared, int_splat(INT32_MAX)};
    FOR_EACH_SHORTLISTED (i, sc) {
        meeting m = meet(g, &sc->found, i);
        ranked rival = {pick(accepts(g, m), m.distance_squared, splat(INFINITY)), m.index};
        best.index = int_pick(comes_before(rival, best), m.index, best.index);
        best.distance_squared = minimum(rival.distance_squared, best.distance_squared);
    }
    return best;
}

INLINE void find_one(const nearest_query *q, const group *g, scout *sc, float *usual_reach)
{
    const bool sees_all_round = g->with.has_cone && any(greater(g->view.surely_seen, splat(0)));
    ranked best = {g->range_squared, int_splat(INT32_MAX)}, found;
    deepening d = look_near(g, sc, *usual_reach);
    do {
        if (RARELY(sees_all_round || !find_nearest_quickly(&q->among, g, sc, d.unsure, &found))) {
            send_scout(sc, g->eye, d.unsure, d.reach, g->wanted_by_any);
            found = find_nearest_surely(g, sc);
        }
        best = pick_ranked(d.unsure, found, best);
    } while (look_farther(g, sc, &d, best.distance_squared, usual_reach));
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

INLINE void find_several(const nearest_query *q, const group *g, scout *sc, float *usual_reach)
{
    const ranked nobody = {g->range_squared, int_splat(INT32_MAX)};
    ranked last = {splat(-1), int_splat(0)}, best[NEAREST_PER_PASS]; /* `last` of the pass before */
    for (size_t done = 0; done < q->k; done += NEAREST_PER_PASS) {
        const size_t wanted = q->k - done < NEAREST_PER_PASS ? q->k - done : NEAREST_PER_PASS;
        for (size_t place = 0; place < wanted; place++)
            best[place] = nobody;

        deepening d = look_near(g, sc, *usual_reach);
        do {
            for (size_t place = 0; place < wanted; place++)
                best[place] = pick_ranked(d.unsure, nobody, best[place]);
            FOR_EACH_SHORTLISTED (i, sc) {
                meeting m = meet(g, &sc->found, i);
                flags counts =
                    both(both(d.unsure, accepts(g, m)),
                         less_equal(m.distance_squared, best[wanted - 1].distance_squared));
                if (done > 0)
                    counts =
                        both(counts, comes_before(last, (ranked){m.distance_squared, m.index}));
                if (any(counts))
                    insert_ranked(
                        best, wanted,
                        (ranked){pick(counts, m.distance_squared, splat(INFINITY)), m.index});
            }
        } while (look_farther(g, sc, &d, best[wanted - 1].distance_squared, usual_reach));

        for (size_t place = 0; place < wanted; place++)
            write_ranked(q, g, done + place, best[place]);
        last = best[wanted - 1];
    }
}

INLINE void answer_all_nearest(const nearest_query *q, search_part *part, features with)
{
    group_walk groups;
    open_groups(&groups, &q->among, part, with);
    float usual_reach = groups.reach / 2;
    for (group g; next_group(&q->among, &groups, with, &g);) {
        prefetch_next(&q->among, &g, q->indices, q->k);
        prefetch_next(&q->among, &g, q->distances.data, q->distances.step * q->k);
        give_range(&groups, &g, lanes_at(q->range, &g));
        if (q->k == 1)
            find_one(q, &g, &groups.scout, &usual_reach);
        else
            find_several(q, &g, &groups.scout, &usual_reach);
        groups.reach = usual_reach < groups.reach ? usual_reach : groups.reach;
    }
}

void OF_BACKEND(grid_nearest)(const search *restrict s, search_part *part)
{
    WITH_FEATURES(answer_all_nearest, (const nearest_query *)s, part, s);
}
