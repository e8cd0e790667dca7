/* What areas and shots share: reading a batch of them, and the exact test of a segment.
 *
 * Floats place a point beside a segment only to a few parts in 10^7 of its length, which may be
 * more than a small target's radius. So floats are only a filter, with that much slack, and doubles
 * decide whatever is left. Doubles round alike on every CPU too.
 */
#ifndef SWT_GRID_HITTING_SHAPES_H
#define SWT_GRID_HITTING_SHAPES_H

#include <math.h>

#include "grid/hitting/hitting.h"
#include "grid/overlap/overlap.h"

/* Covers all that is within HIT_LIMIT, and can still be squared. */
#define WIDEST_SHAPE 1e19f
/* A share of the way that is never reached. */
#define NEVER 2.0

INLINE void read_column(float *to, floats_in values, size_t first, size_t count)
{
    const float *from = values.data + first * values.step;
    store(to + (count - 1) / LANES * LANES, splat(0));
    if (values.step == 0) {
        for (size_t i = 0; i < count; i += LANES)
            store(to + i, splat(*from));
    } else if (values.step == 1) {
        memcpy(to, from, count * sizeof *to);
    } else {
        UNROLL
        for (size_t i = 0; i < count; i++)
            to[i] = from[i * values.step];
    }
}

/* The batch of shapes from `first`. Only a box may have a coordinate past HIT_LIMIT. */
INLINE void read_shapes(shape_batch *shapes, const given_shapes *given, size_t first,
                        core_kind kind, const bodies *agents)
{
    const size_t count = given->count - first < BATCH ? given->count - first : BATCH;
    const unsigned axes = given->has_z ? 3 : 2;
    for (unsigned a = 0; a < axes; a++) {
        read_column(shapes->from[a], given->from[a], first, count);
        if (kind != POINT_CORE)
            read_column(shapes->to[a], given->to[a], first, count);
    }
    read_column(shapes->radius, given->radius, first, count);

    const float farthest = kind == BOX_CORE ? INFINITY : HIT_LIMIT;
    const lanes radius_of_bodies = splat(agents->usual_radius);
    uint64_t sound = 0;
    for (size_t i = 0; i < count; i += LANES) {
        const lanes radius = minimum(splat(WIDEST_SHAPE), load(shapes->radius + i));
        flags is_sound = greater_equal(radius, splat(0));
        for (unsigned a = 0; a < axes; a++) {
            is_sound = both(is_sound, size_at_most(load(shapes->from[a] + i), farthest));
            if (kind != POINT_CORE)
                is_sound = both(is_sound, size_at_most(load(shapes->to[a] + i), farthest));
        }
        sound |= (uint64_t)bits_of_flags(is_sound) << i;
        store(shapes->radius + i, radius);
        store(shapes->reach + i, add(add(radius, radius_of_bodies), splat(agents->usual_drift)));
    }
    shapes->count = count;
    shapes->in_use =
        sound & first_bits(count) & (given->among ? given->among[first / BATCH] : UINT64_MAX);
}

INLINE void start_shapes(overlap_search *s, const given_shapes *given, size_t first)
{
    read_shapes(&s->shapes, given, first, s->kind, s->agents);
    OF_BACKEND(start_batch)(s);
}

/* Drops the candidates that their shapes skip, or leave out by team. */
INLINE void keep_wanted(overlap_search *s, const given_shapes *given, bits_in teams, size_t first,
                        core_kind kind)
{
    const bool has_teams = given->has_teams;
    const uint32_t *skipped = given->skipped;
    if (!has_teams && !skipped)
        return;
    overlap_candidates *found = &s->found;
    const bits_in wanted = {given->wanted.data + first * given->wanted.step, given->wanted.step};
    unsigned passed[CANDIDATE_ROOM / LANES];
    for (size_t k = 0; k < found->count; k += LANES) {
        const uint32_t *shape = found->shape + k, *agent = found->agent + k;
        flags counts = has_teams ? share_a_bit(words_of(teams, agent), words_of(wanted, shape))
                                 : flags_from_bits(~0u);
        if (skipped)
            counts = both(
                counts, int_differs(int_load(agent), int_load_indexed(skipped + first, 1, shape)));
        passed[k / LANES] = bits_of_flags(counts);
    }
    keep_passed(found, passed, is_segment(kind), kind != SWEPT_CORE);
}

/* How near a shape's core must come to the centre of an agent of radius `own`. */
INLINE double exact_reach(const overlap_search *s, size_t shape, float own)
{
    const float widest = s->agents->widest_radius;
    return (double)s->shapes.radius[shape] + (double)(own < widest ? own : widest);
}

INLINE double exact_dot(const double a[3], const double b[3], bool has_z)
{
    const double in_plane = a[0] * b[0] + a[1] * b[1];
    return has_z ? in_plane + a[2] * b[2] : in_plane;
}

/* The share of its way at which a point that follows `path` comes within `reach` of the agent in
   `slot`. It is above 1 if that is too late, or never. */
INLINE double share_at_contact(const grid_view *grid, size_t slot, const segment *path,
                               double reach, bool has_z)
{
    const double *from = path->from, *way = path->way;
    const double offset[3] = {(double)grid->position[0][slot] - from[0],
                              (double)grid->position[1][slot] - from[1],
                              has_z ? (double)grid->position[2][slot] - from[2] : 0};
    const double excess = exact_dot(offset, offset, has_z) - reach * reach;
    if (excess <= 0)
        return 0;
    /* By the cross product, since the usual discriminant cancels for a far, small target. */
    const double cross[3] = {offset[1] * way[2] - offset[2] * way[1],
                             offset[2] * way[0] - offset[0] * way[2],
                             offset[0] * way[1] - offset[1] * way[0]};
    const double aside = has_z ? exact_dot(cross, cross, true) : cross[2] * cross[2];
    const double depth = reach * reach * exact_dot(way, way, has_z) - aside;
    const double ahead = exact_dot(offset, way, has_z);
    return ahead > 0 && depth >= 0 ? excess / (ahead + sqrt(depth)) : NEVER;
}

#endif
