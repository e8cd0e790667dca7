/* Looking outward for the nearest. */
#ifndef SWT_GRID_DEEPENING_H
#define SWT_GRID_DEEPENING_H

#include "grid/group.h"

/* A search looks about as far as earlier groups had to, and farther only for the lanes that could
   still do better. So its cost follows the distance to what it finds, and not the range. */
typedef struct deepening {
    flags unsure;
    float reach, growth;
    size_t pieces_sifted;
    bool is_first;
} deepening;

INLINE deepening look_near(const group *g, scout *sc, float usual_reach)
{
    deepening d = {g->looks, usual_reach < g->longest_range ? usual_reach : g->longest_range, 2, 0,
                   true};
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

    /* These two balance when about one group in eight looks again. */
    const bool looks_again = any(d->unsure);
    if (d->is_first)
        *usual_reach = *usual_reach * (looks_again ? 1.07f : 0.99f) + LEAST_LENGTH;
    d->is_first = false;
    if (!looks_again)
        return false;

    /* Through empty space the steps lengthen, so that any range takes only a few. */
    d->growth = sc->pieces_sifted > d->pieces_sifted ? 2 : 2 * d->growth;
    d->pieces_sifted = sc->pieces_sifted;
    const float enough = sqrtf(greatest_lane(only_if(d->unsure, worst))) * 1.0001f + LEAST_LENGTH;
    d->reach = enough < d->reach * d->growth ? enough : d->reach * d->growth;
    send_scout(sc, g->eye, d->unsure, d->reach, g->wanted_by_any);
    sc->moves_bookmarks = false;
    return true;
}

#endif
