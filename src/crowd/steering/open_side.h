/* Finds the open side, for the few agents whom a wall and a neighbour hold up between them.
 *
 * One that must give way with its back to a wall slides along that wall, out of the nook. One that
 * cannot shift a standing agent goes round it on the side where the walls leave room.
 */
#ifndef SWT_OPEN_SIDE_H
#define SWT_OPEN_SIDE_H

#include "crowd/among_walls.h"
#include "crowd/on_mesh.h"
#include "crowd/steering/steering.h"

/* Neighbours come nearest first, and the nearest of each kind counts. */
INLINE void note_who_corners(steering *s, const neighbour *n)
{
    const flags comes_on =
        both(less(n->gap, mul(n->e.apart, splat(0.05f))), greater(n->oncoming, splat(0)));
    const flags presses =
        either(both(n->is.opposes, comes_on), both(n->is.goes_along, less(n->gap, splat(0))));
    const flags corners =
        but_not(both(both(n->is.gives_way, presses), s->may_be_cornered), s->is_cornered);
    s->cornered_from = pick_vec(corners, n->e.toward, s->cornered_from);
    s->is_cornered = either(s->is_cornered, corners);
}

INLINE void note_what_blocks(steering *s, const neighbour *n)
{
    if (any(s->may_be_cornered))
        note_who_corners(s, n);
    const flags stands = but_not(both(n->is.is_lighter, n->e.is_real), n->other.is_going);
    if (!any(stands))
        return;
    const flags is_in_line =
        both(greater(mul(n->ahead, n->nearness), splat(0)),
             less(magnitude(cross_z(s->own.heading, n->e.offset)), n->e.apart));
    const flags obstructs =
        but_not(both(both(stands, is_in_line), s->own.is_going), s->is_obstructed);
    s->obstacle = pick_vec(obstructs, n->other.body.at, s->obstacle);
    s->obstacle_radius = pick(obstructs, n->other.body.radius, s->obstacle_radius);
    s->obstacle_nearness = pick(obstructs, n->nearness, s->obstacle_nearness);
    s->is_obstructed = either(s->is_obstructed, obstructs);
}

static NOINLINE unsigned cast_on_mesh(float normal[2][LANES], const crowd_call *c, size_t slot,
                                      const float ray[4][LANES], unsigned asking)
{
    unsigned hits = 0;
    for (; asking; asking &= asking - 1) {
        const unsigned i = lowest_bit(asking);
        xy found;
        if (!swt_meets_edge(&found, c, slot + i, (xy){ray[0][i], ray[1][i]},
                            (xy){ray[2][i], ray[3][i]}))
            continue;
        hits |= 1u << i;
        if (normal) {
            normal[0][i] = found.x;
            normal[1][i] = found.y;
        }
    }
    return hits;
}

/* Returns the lanes whose ray meets a wall. `normal` may be NULL. */
static NOINLINE unsigned cast_rays(float normal[2][LANES], const crowd_call *c, size_t slot,
                                   const float ray[4][LANES], unsigned asking)
{
    wall_probes p = probes_from(c, slot);
    for (unsigned a = 0; a < 2; a++) {
        p.from[a] = (floats_in){ray[a], 1};
        p.to[a] = (floats_in){ray[2 + a], 1};
    }
    const wall_hits hits = {
        .normal = {{normal ? normal[0] : NULL, 1}, {normal ? normal[1] : NULL, 1}}};
    return (unsigned)swt_cast_at_walls(&hits, &p, asking);
}

INLINE flags meets_wall(float normal[2][LANES], const crowd_call *c, size_t slot, vec from, vec way,
                        flags asking)
{
    float ray[4][LANES];
    store(ray[0], from.x);
    store(ray[1], from.y);
    store(ray[2], add(from.x, way.x));
    store(ray[3], add(from.y, way.y));
    return flags_from_bits((c->options.mesh ? cast_on_mesh : cast_rays)(
        normal, c, slot, (const float(*)[LANES])ray, bits_of_flags(asking)));
}

/* 1 if only `way` is clear of walls, -1 if only its opposite is, and otherwise 0. */
INLINE lanes open_side(const crowd_call *c, size_t slot, vec from, vec way, flags asking)
{
    return sub(only_if(meets_wall(NULL, c, slot, from, scaled(way, splat(-1)), asking), splat(1)),
               only_if(meets_wall(NULL, c, slot, from, way, asking), splat(1)));
}

/* How long a ray must be to find that a body has no room beside a point. A mesh's edges already
   stand a radius out from the walls. */
INLINE lanes width_needed(const crowd_call *c, lanes radius)
{
    return c->options.mesh ? radius : add(radius, radius);
}

INLINE vec out_of_nook(const crowd_call *c, const steering *s, size_t slot, vec wish)
{
    const lanes radius = s->own.body.radius, width = width_needed(c, radius);
    flags is_in_nook = s->is_cornered;
    if (!any(is_in_nook))
        return wish;
    float hit[2][LANES] = {{0}};
    is_in_nook = meets_wall(hit, c, slot, s->own.body.at, scaled(s->cornered_from, negate(width)),
                            is_in_nook);
    if (!any(is_in_nook))
        return wish;
    const vec normal = vec2(load(hit[0]), load(hit[1])), along = to_the_left(normal);
    /* On a mesh it may stand on the very edge, where rounding would decide a ray along that. */
    const vec from = c->options.mesh ? offset_by(s->own.body.at, normal, mul(radius, splat(0.02f)))
                                     : s->own.body.at;
    const lanes open = open_side(c, slot, from, scaled(along, width), is_in_nook);
    const lanes away =
        pick(greater(dot_of(along, s->cornered_from), splat(0)), splat(-1), splat(1));
    return pick_vec(is_in_nook,
                    scaled(along, mul(pick(equal(open, splat(0)), away, open), s->speed)), wish);
}

/* Leaves `is_obstructed` set for those who take a detour. */
INLINE vec round_obstacle(const crowd_call *c, steering *s, size_t slot, vec wish)
{
    if (!any(s->is_obstructed))
        return wish;
    const lanes width = add(width_needed(c, s->own.body.radius), s->obstacle_radius);
    const lanes open = open_side(c, slot, s->obstacle, scaled(to_the_left(s->own.heading), width),
                                 s->is_obstructed);
    s->is_obstructed = both(s->is_obstructed, differs(open, splat(0)));
    const vec toward = unit(minus(s->obstacle, s->own.body.at));
    const vec detour =
        offset_by(scaled(to_the_left(toward), open), toward, sub(splat(1), s->obstacle_nearness));
    return pick_vec(s->is_obstructed, with_length(detour, s->speed), wish);
}

#endif
