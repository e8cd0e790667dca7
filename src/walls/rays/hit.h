/* What a ray hit: the face's normal, and the caller's name for the wall. */
#ifndef SWT_RAYS_HIT_H
#define SWT_RAYS_HIT_H

#include "walls/rays/prism.h"

/* For each of a wall's own axes, how far a point is outside the face that is turned to the ray, or
   -INFINITY if none is. A circle's side counts as x. */
INLINE vec outside_faces(const prism *p, const ray *r, vec at, lanes doubt, bool has_skin)
{
    const wall_lanes *w = &p->base;
    const vec direction = into_frame(w, r->shadow.direction), on_ground = vec2(at.x, at.y);
    const lanes zero = splat(0), never = splat(-INFINITY);
    const flags is_circle = greater(w->radius, zero);
    flags sees_end = differs(direction.x, zero), sees_side = differs(direction.y, zero);
    if (!has_skin) { /* a segment's end shows only to a ray along it */
        const flags is_thin = less(w->half.y, doubt),
                    is_along = less(magnitude(direction.y), splat(4 * GRAIN));
        sees_end = but_not(sees_end, but_not(is_thin, is_along));
        sees_side = but_not(sees_side, both(is_thin, is_along));
    }
    const lanes end = pick(sees_end, sub(negate(times_sign(at.x, direction.x)), w->half.x), never),
                side =
                    pick(sees_side, sub(negate(times_sign(at.y, direction.y)), w->half.y), never);
    const lanes round = pick(less_equal(dot_of(on_ground, direction), doubt),
                             sub(length_of(on_ground), w->radius), never);
    const lanes cap = pick(less(r->rise, zero), sub(at.z, p->top), sub(p->bottom, at.z));
    return vec3(pick(r->runs, pick(is_circle, round, end), never),
                pick(but_not(r->runs, is_circle), side, never), pick(r->rises, cap, never));
}

/* A point near `at` that is `depth` within each face, where the wall is thick enough. */
INLINE vec just_within(const prism *p, vec at, lanes depth)
{
    const wall_lanes *w = &p->base;
    const lanes zero = splat(0), x = maximum(sub(w->half.x, depth), zero),
                y = maximum(sub(w->half.y, depth), zero);
    const vec within =
        pick_vec(greater(w->radius, zero),
                 no_longer_than(vec2(at.x, at.y), maximum(sub(w->radius, depth), zero)),
                 vec2(clamped(at.x, negate(x), x), clamped(at.y, negate(y), y)));
    const vec on_ground = plus(w->centre, out_of_frame(w, within));
    return vec3(on_ground.x, on_ground.y,
                clamped(at.z, add(p->bottom, depth), maximum(sub(p->top, depth), p->bottom)));
}

/* The face that the hit is farthest outside. At an edge, that may be one that a flush wall hides,
   and then the next is taken. */
INLINE vec prism_normal(level l, const contact *c, const ray *r, bool has_skin)
{
    const prism p = prisms_at(l, c->met);
    const wall_lanes *w = &p.base;
    const vec hit = point_along(r, c->distance), on_ground = seen_from(w, hit);
    const vec at = vec3(on_ground.x, on_ground.y, hit.z),
              direction = into_frame(w, r->shadow.direction);
    const lanes zero = splat(0), never = splat(-INFINITY);
    const lanes size =
        add(add(add(magnitude(w->centre.x), magnitude(w->centre.y)), add(w->half.x, w->half.y)),
            add(w->radius, magnitude(hit.z)));
    const lanes doubt = mul(add(size, c->distance), splat(4 * GRAIN));
    const flags is_round = both(greater(w->radius, zero), has_direction(on_ground));
    const vec of_end = pick_vec(is_round, out_of_frame(w, unit(on_ground)),
                                face_toward(w, direction, flags_from_bits(~0u)));
    const vec of_side = face_toward(w, direction, flags_from_bits(0));

    vec outside = outside_faces(&p, r, at, doubt, has_skin), normal = vec3(zero, zero, zero);
    for (flags is_open = c->is_hit; any(is_open);) {
        const flags is_cap =
            both(r->rises, greater_equal(outside.z, maximum(outside.x, outside.y)));
        const flags is_end = but_not(greater(outside.x, outside.y), is_cap);
        const vec upright = pick_vec(is_end, of_end, of_side);
        const vec face =
            pick_vec(is_cap, vec3(zero, zero, times_sign(splat(-1), r->rise)), upright);
        normal = pick_vec(is_open, face, normal);

        outside =
            vec3(pick(is_end, never, outside.x), pick(either(is_end, is_cap), outside.y, never),
                 pick(is_cap, never, outside.z));
        is_open = both(is_open,
                       greater(maximum(maximum(outside.x, outside.y), outside.z), negate(doubt)));
        if (any(is_open)) {
            const vec probe = offset_by(just_within(&p, at, doubt), face, add(doubt, doubt));
            find_points_in_walls(&is_open, l, &probe, &r->shadow.layers);
        }
    }
    return normal;
}

typedef struct wall_label {
    int_lanes kind, index;
} wall_label;

/* The column or row of a point, held to those of a box. */
INLINE lanes tile_along(lanes at, float origin, float size, int_lanes first, int_lanes last)
{
    const lanes tiles = divide(sub(at, splat(origin)), splat(size));
    return from_int(to_int(minimum(maximum(tiles, from_int(first)), from_int(last))));
}

INLINE int_lanes tile_at(const swt_walls *walls, int_lanes boxes, vec at)
{
    const tile_frame *f = &walls->tiles;
    const int shift = (int)f->row_shift;
    const int_lanes columns = int_splat((1u << shift) - 1);
    uint32_t index[LANES];
    int_store(index, boxes);
    lanes field[4];
    load_records(field, part_of(walls, walls->tile_boxes), 3, index);
    const int_lanes first = bits_of(field[0]), last = bits_of(field[1]);
    const lanes x = tile_along(at.x, f->origin_x, f->size, int_and(first, columns),
                               int_and(last, columns)),
                y = tile_along(at.y, f->origin_y, f->size, shift_right(first, shift),
                               shift_right(last, shift));
    /* Exact, since a map has at most 2^24 tiles. */
    return to_int(mul_add(y, splat((float)walls->map_width), x));
}

INLINE wall_label label_of(const swt_walls *walls, flags is_hit, int_lanes names, vec at)
{
    const int_lanes place = int_and(names, int_splat(index_of(~0u)));
    const uint32_t firsts[] = {walls->edge_count, walls->first_box, walls->first_circle},
                   kinds[] = {SWT_WALL_SEGMENT, SWT_WALL_BOX, SWT_WALL_CIRCLE};
    wall_label label = {int_splat(SWT_WALL_EDGE), place};
    UNROLL
    for (unsigned k = 0; k < 3; k++) {
        const flags is_earlier = int_less(place, int_splat(firsts[k]));
        label =
            (wall_label){int_pick(is_earlier, label.kind, int_splat(kinds[k])),
                         int_pick(is_earlier, label.index, int_sub(place, int_splat(firsts[k])))};
    }
    const flags is_tile = both(is_hit, is_tile_box(names));
    if (any(is_tile))
        label = (wall_label){
            int_pick(is_tile, int_splat(SWT_WALL_TILE), label.kind),
            int_pick(is_tile, tile_at(walls, int_only_if(is_tile, place), at), label.index)};
    return (wall_label){int_only_if(is_hit, label.kind),
                        int_pick(is_hit, label.index, int_splat(SWT_NONE))};
}

#endif
