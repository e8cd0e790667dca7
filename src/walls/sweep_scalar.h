/* Sweeps a disc, or a point, along a line until it meets a wall. */
#ifndef SWT_SCALAR_SWEEP_H
#define SWT_SCALAR_SWEEP_H

#include "walls/walk_scalar.h"

typedef struct contact {
    bool is_hit, overlaps;
    float distance;
    uint32_t name;
    wall met;
} contact;

/* A motion too short to have a direction goes no distance along +x. */
INLINE sweep sweep_along(vec from, vec motion, uint32_t layers)
{
    bool moves = has_direction(motion);
    return (sweep){from,  moves ? unit(motion) : vec2(1, 0), moves ? length_of(motion) : 0, 0, 0,
                   layers};
}

INLINE vec into_frame(const wall *w, vec v)
{
    return vec2(v.x * w->axis_x + v.y * w->axis_y, v.y * w->axis_x - v.x * w->axis_y);
}

INLINE vec out_of_frame(const wall *w, vec v)
{
    return vec2(v.x * w->axis_x - v.y * w->axis_y, v.y * w->axis_x + v.x * w->axis_y);
}

INLINE vec point_in_frame(const wall *w, vec point)
{
    return into_frame(w, minus(point, vec2(w->x, w->y)));
}

/* From the nearest point of the wall's box, without its radius, to a point in its frame. */
INLINE vec gap_from_box(const wall *w, vec p)
{
    return vec2(p.x - clamped(p.x, -w->half_x, w->half_x),
                p.y - clamped(p.y, -w->half_y, w->half_y));
}

typedef struct interval {
    float enter, leave;
} interval;

/* When a point that starts at `at` is within `half` of 0, on one axis. */
INLINE interval time_in_slab(float at, float direction, float half)
{
    float ahead = times_sign(at, direction), per_unit = time_per_unit(direction);
    return (interval){(-half - ahead) * per_unit, (half - ahead) * per_unit};
}

INLINE interval time_in_box(vec at, vec direction, vec half)
{
    interval x = time_in_slab(at.x, direction.x, half.x),
             y = time_in_slab(at.y, direction.y, half.y);
    return (interval){maximum(maximum(x.enter, y.enter), 0), minimum(x.leave, y.leave)};
}

INLINE bool is_over_face(vec gap)
{
    return gap.x == 0 || gap.y == 0;
}

/* Whether a point in or on the box is nearer an end than a side. */
INLINE bool is_by_end(const wall *w, vec at)
{
    return fabsf(at.x) - w->half_x > fabsf(at.y) - w->half_y;
}

/* Rounding can leave the centre of a tiny disc just inside the box. It must go no deeper. */
INLINE bool approaches(const wall *w, vec at, vec gap, vec direction)
{
    if (squared(gap) > 0)
        return dot_of(gap, direction) < 0;
    return (is_by_end(w, at) ? at.x * direction.x : at.y * direction.y) < 0;
}

/* How far a point at `from` goes to a circle round the origin, or INFINITY. */
INLINE float distance_to_circle(vec from, vec direction, float radius)
{
    float aside = cross_z(from, direction), ahead = -dot_of(from, direction);
    float half_chord_squared = radius * radius - aside * aside;
    return half_chord_squared >= 0 && ahead > 0 ? maximum(ahead - sqrtf(half_chord_squared), 0)
                                                : INFINITY;
}

/* INFINITY for a miss. */
INLINE float ray_to_wall(const wall *w, const sweep *s)
{
    vec at = point_in_frame(w, s->from), direction = into_frame(w, s->direction);
    vec gap = gap_from_box(w, at);
    if (squared(gap) <= w->radius * w->radius)
        return 0;
    /* A wall is convex, so what does not approach it at first never will. */
    if (!(dot_of(gap, direction) < 0))
        return INFINITY;

    /* Rounding grows with distance, and would let a long ray through a joint. */
    float margin = (fabsf(at.x) + fabsf(at.y)) * GRAIN + w->radius;
    interval in_box = time_in_box(at, direction, vec2(w->half_x + margin, w->half_y + margin));
    if (!(in_box.enter <= in_box.leave))
        return INFINITY;
    if (!(w->radius > 0))
        return in_box.enter;
    return in_box.enter +
           distance_to_circle(plus(at, scaled(direction, in_box.enter)), direction, w->radius);
}

/* A disc meets a wall where its centre meets the wall grown by the disc's radius and skin. Returns
   INFINITY for a miss. */
INLINE float disc_to_wall(const wall *w, const sweep *s, bool *overlaps)
{
    vec at = point_in_frame(w, s->from), direction = into_frame(w, s->direction);
    vec gap = gap_from_box(w, at);
    float body = w->radius + s->radius, shell = body + s->skin;
    float least_at_face = body + s->skin * LEAST_SKIN_AT_FACE;
    float too_near = is_over_face(gap) ? least_at_face : body;
    *overlaps |= squared(gap) < too_near * too_near;

    /* Grazing the outer skin does not count, or each wall of a row would use up a slide. */
    float line_to_box = fabsf(cross_z(at, direction)) -
                        (w->half_x * fabsf(direction.y) + w->half_y * fabsf(direction.x));
    if (!approaches(w, at, gap, direction) || line_to_box > least_at_face)
        return INFINITY;

    interval in_box = time_in_box(at, direction, vec2(w->half_x + shell, w->half_y + shell));
    if (!(in_box.enter <= in_box.leave))
        return INFINITY;
    vec entry = gap_from_box(w, plus(at, scaled(direction, in_box.enter)));
    if (is_over_face(entry))
        return in_box.enter;

    /* It enters beside a corner. It may hit that, or pass it and come down on a face. */
    float further = distance_to_circle(entry, direction, body + s->skin * SKIN_AT_CORNER);
    if (times_sign(entry.x, direction.x) < 0 && times_sign(entry.y, direction.y) < 0)
        further = minimum(further, minimum(fabsf(entry.x) * time_per_unit(direction.x),
                                           fabsf(entry.y) * time_per_unit(direction.y)));
    return in_box.enter + further;
}

/* The normal of the end, or else the side, that faces a ray. */
INLINE vec face_toward(const wall *w, vec direction, bool is_end)
{
    return out_of_frame(w, is_end ? vec2(times_sign(-1, direction.x), 0)
                                  : vec2(0, times_sign(-1, direction.y)));
}

INLINE vec normal_at(const contact *c, const sweep *s)
{
    const wall *w = &c->met;
    vec direction = into_frame(w, s->direction);
    vec at = plus(point_in_frame(w, s->from), scaled(direction, c->distance));
    vec gap = gap_from_box(w, at);
    if (w->radius + s->radius > 0 && has_direction(gap))
        return out_of_frame(w, unit(gap));
    return face_toward(w, direction, is_by_end(w, at));
}

/* The first wall on the way. Of two at one distance, the one of lower rank. */
INLINE contact first_contact(const swt_walls *walls, const sweep *s, bool is_ray)
{
    contact c = {.distance = INFINITY, .name = walls->no_wall};
    wall_walk near;
    start_walk(&near, walls, s);
    for (uint32_t name; swt_next_wall(&near, minimum(c.distance, s->length), &name);) {
        const wall w = wall_at(walls, name);
        float distance = is_ray ? ray_to_wall(&w, s) : disc_to_wall(&w, s, &c.overlaps);
        if (distance < c.distance ||
            (distance == c.distance && rank_of(walls, name) < rank_of(walls, c.name))) {
            c.distance = distance;
            c.name = name;
            c.met = w;
        }
    }
    c.is_hit = c.distance <= s->length;
    return c;
}

#endif
