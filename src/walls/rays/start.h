/* Which walls a ray ignores because of where it starts.
 *
 * A hit point is only known to rounding, so a start within `touch` of a face counts as on it. No
 * rule can tell which side of a thin wall such a point is on, which would let a bounce out through
 * a corner. So walls also grow by a skin of several touches, and hits stay clear of them all.
 */
#ifndef SWT_RAYS_START_H
#define SWT_RAYS_START_H

#include "walls/rays/prism.h"

#define GRAINS_IN_TOUCH 4.0f
#define TOUCHES_IN_SKIN 3.0f
/* To the corner of a slanted wall's skin, and a little more. */
#define TOUCHES_IN_REACH 5.0f

typedef struct ray_start {
    lanes touch, skin;
    lanes buried_for; /* how far the ray goes in the tiles that it starts in, or else -1 */
} ray_start;

typedef struct faces_met {
    flags enters, leaves;
} faces_met;

/* Of the two faces across one axis, given how far outside each the start is. */
INLINE faces_met faces_on_axis(flags moves, lanes outside_first, lanes outside_last, lanes touch)
{
    return (faces_met){both(moves, greater_equal(outside_first, negate(touch))),
                       both(moves, greater_equal(outside_last, negate(touch)))};
}

INLINE faces_met faces_of_slab(const ray *r, lanes at, lanes direction, lanes half, lanes touch)
{
    const lanes ahead = times_sign(at, direction);
    return faces_on_axis(both(r->runs, differs(direction, splat(0))), sub(negate(ahead), half),
                         sub(ahead, half), touch);
}

INLINE flags pick_flags(flags f, flags a, flags b)
{
    return either(both(f, a), but_not(b, f));
}

INLINE faces_met faces_of_base(const wall_lanes *w, const ray *r, lanes touch)
{
    const vec at = seen_from(w, r->shadow.from), direction = into_frame(w, r->shadow.direction);
    const faces_met ends = faces_of_slab(r, at.x, direction.x, w->half.x, touch),
                    sides = faces_of_slab(r, at.y, direction.y, w->half.y, touch);
    flags leaves_box = either(ends.leaves, sides.leaves);
    /* From beyond a sharp joint, a start is on the lines of both segments, and must not pass
       between them. So a segment is only left from on it, or from clearly outside a face. */
    const flags is_segment = but_not(less_equal(w->half.y, touch), greater(w->radius, splat(0)));
    if (any(is_segment)) {
        const lanes clear = negate(touch);
        const flags is_beside = less_equal(magnitude(at.x), add(w->half.x, touch));
        const flags is_clear = either(faces_of_slab(r, at.x, direction.x, w->half.x, clear).leaves,
                                      faces_of_slab(r, at.y, direction.y, w->half.y, clear).leaves);
        leaves_box =
            pick_flags(is_segment, either(is_clear, both(is_beside, sides.leaves)), leaves_box);
    }
    const faces_met box = {either(ends.enters, sides.enters), leaves_box};
    const flags is_circle = greater(w->radius, splat(0));
    if (!any(is_circle))
        return box;
    const lanes away = length_of(at), outward = dot_of(at, direction);
    const flags is_outside = both(r->runs, greater_equal(away, sub(w->radius, touch)));
    const flags leaves =
        either(greater(outward, splat(0)), less_equal(add(away, w->radius), touch));
    return (faces_met){pick_flags(is_circle, both(is_outside, less(outward, splat(0))), box.enters),
                       pick_flags(is_circle, both(is_outside, leaves), box.leaves)};
}

/* A wall counts if the ray heads in at a face that it starts on or outside, and out at no such
   face. A face stands for its whole plane, so a bounce also clears the walls that are flush with
   its own. */
INLINE flags heads_into(const prism *p, const ray *r, lanes touch)
{
    const flags falls = less(r->rise, splat(0));
    const lanes under = sub(p->bottom, r->height), over = sub(r->height, p->top);
    const faces_met base = faces_of_base(&p->base, r, touch),
                    caps = faces_on_axis(r->rises, pick(falls, over, under),
                                         pick(falls, under, over), touch);
    return but_not(either(base.enters, caps.enters), either(base.leaves, caps.leaves));
}

/* Tiles are judged together, so that nothing depends on how they merged. */
typedef struct tile_search {
    level in;
    const ray *path;
    const ray_start *start;
    flags corners[4]; /* those in tiles, of a square of a touch round the start */
    lanes leave;
} tile_search;

INLINE flags is_tile_in_layers(const tile_search *s, const prism *p, const uint32_t names[LANES])
{
    return both(is_tile_box(int_load(names)), share_a_bit(p->base.layers, s->path->shadow.layers));
}

INLINE void meet_with_corners(void *context, const uint32_t names[LANES], lanes *wanted)
{
    (void)wanted;
    tile_search *s = context;
    const prism p = prisms_at(s->in, int_load(names));
    const lanes touch = s->start->touch;
    const vec at = minus(s->path->shadow.from, p.base.centre);
    const flags counts = both(is_tile_in_layers(s, &p, names),
                              is_between(s->path->height, add(p.bottom, touch), sub(p.top, touch)));
    UNROLL
    for (unsigned c = 0; c < 4; c++) {
        const lanes x = c & 1 ? add(at.x, touch) : sub(at.x, touch),
                    y = c & 2 ? add(at.y, touch) : sub(at.y, touch);
        const flags holds =
            both(less_equal(magnitude(x), p.base.half.x), less_equal(magnitude(y), p.base.half.y));
        s->corners[c] = either(s->corners[c], both(counts, holds));
    }
}

INLINE void meet_on_way_out(void *context, const uint32_t names[LANES], lanes *wanted)
{
    (void)wanted;
    tile_search *s = context;
    const prism p = prisms_at(s->in, int_load(names));
    const interval t = time_in_prism(&p, s->path, s->start->skin);
    const flags is_reached =
        both(is_tile_in_layers(s, &p, names), less_equal(t.enter, s->start->buried_for));
    s->leave = pick(is_reached, maximum(t.leave, s->leave), s->leave);
}

/* Steps from one box of tiles to the next, until the ray is in the open or ends. */
static NOINLINE void leave_tiles(ray_start *start, level l, const ray *r)
{
    const sweep *shadow = &r->shadow;
    const lanes reach = mul(start->touch, splat(TOUCHES_IN_REACH));
    tile_search s = {.in = l, .path = r, .start = start};
    walk_round(l, shadow->from, reach, shadow->layers, shadow->is_active, meet_with_corners, &s);
    flags is_buried = both(both(both(s.corners[0], s.corners[1]), both(s.corners[2], s.corners[3])),
                           shadow->is_active);
    start->buried_for = pick(is_buried, splat(0), start->buried_for);
    while (any(is_buried)) {
        const lanes done = s.leave = start->buried_for;
        walk_round(l, point_along(r, done), mul_add(done, splat(BOUNDS_SLACK), reach),
                   shadow->layers, is_buried, meet_on_way_out, &s);
        start->buried_for = pick(is_buried, minimum(s.leave, r->length), done);
        is_buried = both(is_buried, both(greater(s.leave, done), less(s.leave, r->length)));
    }
}

INLINE ray_start start_of(level l, const ray *r)
{
    const vec from = r->shadow.from;
    const lanes size = add(add(add(magnitude(from.x), magnitude(from.y)), magnitude(r->height)),
                           splat(l.walls->usual_size + l.walls->longest_slant));
    const lanes touch = mul(size, splat(GRAINS_IN_TOUCH * GRAIN));
    ray_start start = {touch, mul(touch, splat(TOUCHES_IN_SKIN)), splat(-1)};
    if (l.walls->tile_box_count > 0)
        leave_tiles(&start, l, r);
    return start;
}

#endif
