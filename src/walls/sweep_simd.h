/* sweep_scalar.h in lanes. */
#ifndef SWT_SIMD_SWEEP_H
#define SWT_SIMD_SWEEP_H

#include "walls/walk_simd.h"

typedef struct contact {
    flags is_hit, overlaps;
    lanes distance;
    int_lanes met; /* a wall's name */
} contact;

typedef struct wall_lanes {
    vec centre, axis, half;
    lanes radius;
    int_lanes layers;
} wall_lanes;

INLINE wall_lanes walls_in(const wall *all, const uint32_t *index)
{
    lanes field[8];
    load_records(field, &all->x, 8, index);
    load_records(field + 4, &all->half_x, 8, index);
    return (wall_lanes){vec2(field[0], field[1]), vec2(field[2], field[3]),
                        vec2(field[4], field[5]), field[6], bits_of(field[7])};
}

/* One axis of box_wall(box_of_tiles()). */
INLINE void span_of_tiles(lanes *centre, lanes *half, flags is_tile, float origin, float size,
                          int_lanes first, int_lanes last)
{
    lanes low = add(splat(origin), mul(from_int(first), splat(size)));
    lanes high = add(splat(origin), mul(from_int(int_add(last, int_splat(1))), splat(size)));
    lanes middle = mul(add(low, high), splat(0.5f));
    lanes reach = mul(magnitude(sub(high, low)), splat(0.5f));
    *centre = pick(is_tile, middle, *centre);
    *half = pick(is_tile, add(reach, mul(add(magnitude(middle), reach), splat(GRAIN))), *half);
}

/* wall_at and rank_of. */
INLINE wall_lanes walls_at(const swt_walls *walls, int_lanes names, int_lanes *ranks)
{
    const int_lanes index_bits = int_splat(index_of(~0u));
    const flags is_tile = int_less(int_splat(TO_TILE_BOX - 1), names);
    uint32_t index[LANES];
    int_store(index, int_and(int_pick(is_tile, int_splat(walls->no_wall), names), index_bits));
    wall_lanes w = walls_in(part_of(walls, walls->shapes), index);
    *ranks = names;
    if (!any(is_tile))
        return w;

    const tile_frame *frame = &walls->tiles;
    const int shift = (int)frame->row_shift;
    const int_lanes columns = int_splat((1u << shift) - 1);
    lanes field[4];
    int_store(index, int_only_if(is_tile, int_and(names, index_bits)));
    load_records(field, part_of(walls, walls->tile_boxes), 3, index);
    int_lanes first = bits_of(field[0]), last = bits_of(field[1]);
    span_of_tiles(&w.centre.x, &w.half.x, is_tile, frame->origin_x, frame->size,
                  int_and(first, columns), int_and(last, columns));
    span_of_tiles(&w.centre.y, &w.half.y, is_tile, frame->origin_y, frame->size,
                  shift_right(first, shift), shift_right(last, shift));
    w.layers = int_pick(is_tile, bits_of(field[2]), w.layers);
    *ranks = int_pick(is_tile, first, names);
    return w;
}

INLINE wall_lanes walls_met(const swt_walls *walls, const contact *c)
{
    int_lanes ranks;
    return walls_at(walls, c->met, &ranks);
}

INLINE sweep sweep_along(vec from, vec motion, int_lanes layers, flags is_active)
{
    flags moves = has_direction(motion);
    return (sweep){from,
                   pick_vec(moves, unit(motion), vec2(splat(1), splat(0))),
                   only_if(moves, length_of(motion)),
                   splat(0),
                   splat(0),
                   layers,
                   is_active};
}

INLINE vec into_frame(const wall_lanes *w, vec v)
{
    return vec2(dot_of(v, w->axis), cross_z(w->axis, v));
}

INLINE vec out_of_frame(const wall_lanes *w, vec v)
{
    return vec2(sub(mul(v.x, w->axis.x), mul(v.y, w->axis.y)),
                add(mul(v.y, w->axis.x), mul(v.x, w->axis.y)));
}

INLINE vec gap_from_box(const wall_lanes *w, vec p)
{
    return minus(p, vec2(clamped(p.x, negate(w->half.x), w->half.x),
                         clamped(p.y, negate(w->half.y), w->half.y)));
}

INLINE interval time_in_slab(lanes at, lanes direction, lanes half)
{
    lanes ahead = times_sign(at, direction), per_unit = time_per_unit(direction);
    return (interval){mul(sub(negate(half), ahead), per_unit), mul(sub(half, ahead), per_unit)};
}

INLINE interval time_in_box(vec at, vec direction, vec half)
{
    interval x = time_in_slab(at.x, direction.x, half.x),
             y = time_in_slab(at.y, direction.y, half.y);
    return (interval){maximum(maximum(x.enter, y.enter), splat(0)), minimum(x.leave, y.leave)};
}

INLINE flags is_over_face(vec gap)
{
    return either(equal(gap.x, splat(0)), equal(gap.y, splat(0)));
}

INLINE flags is_by_end(const wall_lanes *w, vec at)
{
    return greater(sub(magnitude(at.x), w->half.x), sub(magnitude(at.y), w->half.y));
}

INLINE flags approaches(const wall_lanes *w, vec at, vec gap, vec direction)
{
    lanes inside = pick(is_by_end(w, at), mul(at.x, direction.x), mul(at.y, direction.y));
    return less(pick(greater(squared(gap), splat(0)), dot_of(gap, direction), inside), splat(0));
}

INLINE lanes distance_to_circle(vec from, vec direction, lanes radius)
{
    lanes aside = cross_z(from, direction), ahead = negate(dot_of(from, direction));
    lanes half_chord_squared = sub(mul(radius, radius), mul(aside, aside));
    return pick(both(greater_equal(half_chord_squared, splat(0)), greater(ahead, splat(0))),
                maximum(sub(ahead, root(half_chord_squared)), splat(0)), splat(INFINITY));
}

INLINE lanes ray_to_wall(const wall_lanes *w, const sweep *s)
{
    vec at = into_frame(w, minus(s->from, w->centre)), direction = into_frame(w, s->direction);
    vec gap = gap_from_box(w, at);
    lanes margin = mul_add(add(magnitude(at.x), magnitude(at.y)), splat(GRAIN), w->radius);
    interval in_box = time_in_box(at, direction, plus(w->half, vec2(margin, margin)));
    flags hits =
        both(less(dot_of(gap, direction), splat(0)), less_equal(in_box.enter, in_box.leave));

    lanes distance = in_box.enter;
    flags is_circle = greater(w->radius, splat(0));
    if (any(is_circle)) {
        vec entry = plus(at, scaled(direction, in_box.enter));
        distance =
            pick(is_circle, add(in_box.enter, distance_to_circle(entry, direction, w->radius)),
                 distance);
    }
    return pick(less_equal(squared(gap), mul(w->radius, w->radius)), splat(0),
                pick(hits, distance, splat(INFINITY)));
}

INLINE lanes disc_to_wall(const wall_lanes *w, const sweep *s, flags *overlaps)
{
    vec at = into_frame(w, minus(s->from, w->centre)), direction = into_frame(w, s->direction);
    vec gap = gap_from_box(w, at);
    lanes body = add(w->radius, s->radius), shell = add(body, s->skin);
    lanes least_at_face = mul_add(s->skin, splat(LEAST_SKIN_AT_FACE), body);
    lanes too_near = pick(is_over_face(gap), least_at_face, body);
    *overlaps = less(squared(gap), mul(too_near, too_near));

    lanes box_across =
        add(mul(w->half.x, magnitude(direction.y)), mul(w->half.y, magnitude(direction.x)));
    lanes line_to_box = sub(magnitude(cross_z(at, direction)), box_across);
    interval in_box = time_in_box(at, direction, plus(w->half, vec2(shell, shell)));
    flags hits =
        both(but_not(approaches(w, at, gap, direction), greater(line_to_box, least_at_face)),
             less_equal(in_box.enter, in_box.leave));

    vec entry = gap_from_box(w, plus(at, scaled(direction, in_box.enter)));
    lanes further =
        distance_to_circle(entry, direction, mul_add(s->skin, splat(SKIN_AT_CORNER), body));
    flags nears_faces = both(less(times_sign(entry.x, direction.x), splat(0)),
                             less(times_sign(entry.y, direction.y), splat(0)));
    lanes to_face = minimum(mul(magnitude(entry.x), time_per_unit(direction.x)),
                            mul(magnitude(entry.y), time_per_unit(direction.y)));
    further = pick(nears_faces, minimum(further, to_face), further);
    return pick(hits, pick(is_over_face(entry), in_box.enter, add(in_box.enter, further)),
                splat(INFINITY));
}

INLINE vec face_toward(const wall_lanes *w, vec direction, flags is_end)
{
    return out_of_frame(w, pick_vec(is_end, vec2(times_sign(splat(-1), direction.x), splat(0)),
                                    vec2(splat(0), times_sign(splat(-1), direction.y))));
}

INLINE vec normal_at(const wall_lanes *w, const contact *c, const sweep *s)
{
    vec direction = into_frame(w, s->direction);
    vec at = plus(into_frame(w, minus(s->from, w->centre)), scaled(direction, c->distance));
    vec gap = gap_from_box(w, at);
    flags is_round = both(greater(add(w->radius, s->radius), splat(0)), has_direction(gap));
    return pick_vec(is_round, out_of_frame(w, unit(gap)),
                    face_toward(w, direction, is_by_end(w, at)));
}

typedef struct contact_search {
    const swt_walls *walls;
    const sweep *path;
    contact *first;
    int_lanes rank;
} contact_search;

INLINE void meet_walls(contact_search *search, const uint32_t *names, lanes *wanted, bool is_ray)
{
    const sweep *s = search->path;
    contact *c = search->first;
    int_lanes rank;
    const wall_lanes w = walls_at(search->walls, int_load(names), &rank);
    flags counts = share_a_bit(w.layers, s->layers), overlaps = flags_from_bits(0);
    lanes distance = is_ray ? ray_to_wall(&w, s) : disc_to_wall(&w, s, &overlaps);
    flags wins_tie = both(equal(distance, c->distance), int_less(rank, search->rank));
    flags is_first = both(counts, either(less(distance, c->distance), wins_tie));
    c->overlaps = either(c->overlaps, both(counts, overlaps));
    c->distance = pick(is_first, distance, c->distance);
    c->met = int_pick(is_first, int_load(names), c->met);
    search->rank = int_pick(is_first, rank, search->rank);
    *wanted = minimum(c->distance, *wanted);
}

INLINE void meet_with_rays(void *search, const uint32_t names[LANES], lanes *wanted)
{
    meet_walls(search, names, wanted, true);
}

INLINE void meet_with_discs(void *search, const uint32_t names[LANES], lanes *wanted)
{
    meet_walls(search, names, wanted, false);
}

INLINE void first_contact(contact *c, const swt_walls *walls, const sweep *s, bool is_ray)
{
    const flags none = flags_from_bits(0);
    *c = (contact){none, none, splat(INFINITY), int_splat(walls->no_wall)};
    contact_search search = {walls, s, c, int_splat(0)};
    if (is_ray)
        walk_walls(walls, s, meet_with_rays, &search);
    else
        walk_walls(walls, s, meet_with_discs, &search);
    c->is_hit = both(s->is_active, less_equal(c->distance, s->length));
}

#endif
