/* sweep_scalar.h in lanes. Each lane reads its own lists, in the reference's order, and the loops
   run until the last lane is done. */
#ifndef SWT_SIMD_SWEEP_H
#define SWT_SIMD_SWEEP_H

#include "maths/across.h"
#include "maths/cells.h"
#include "maths/functions.h"

#include "walls/walls.h"

typedef struct sweep {
    vec from, direction;
    lanes length, radius, skin;
    int_lanes layers;
    flags is_active;
} sweep;

typedef struct contact {
    flags is_hit, overlaps;
    lanes distance;
    int_lanes met; /* a wall's index */
} contact;

typedef struct wall_lanes {
    vec centre, axis, half;
    lanes radius;
    int_lanes layers;
} wall_lanes;

INLINE wall_lanes walls_at(const swt_walls *walls, const uint32_t *index)
{
    lanes field[8];
    load_records(field, &walls->all->x, 8, index);
    load_records(field + 4, &walls->all->half_x, 8, index);
    return (wall_lanes){vec2(field[0], field[1]), vec2(field[2], field[3]),
                        vec2(field[4], field[5]), field[6], bits_of(field[7])};
}

INLINE wall_lanes walls_met(const swt_walls *walls, const contact *c)
{
    uint32_t index[LANES];
    int_store(index, c->met);
    return walls_at(walls, index);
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

typedef struct interval {
    lanes enter, leave;
} interval;

INLINE lanes time_per_unit(lanes direction)
{
    return divide(splat(1), maximum(magnitude(direction), splat(LEAST_COMPONENT)));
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

INLINE void meet_list(contact *c, const swt_walls *walls, int_lanes cell, flags reads,
                      const sweep *s, bool is_ray)
{
    uint32_t place[LANES], index[LANES];
    int_store(place, cell);
    int_lanes entry = int_load_indexed(walls->starts, 1, place);
    int_lanes end = int_only_if(reads, int_load_indexed(walls->starts + 1, 1, place));

    for (flags left; any(left = int_less(entry, end)); entry = int_add(entry, int_splat(1))) {
        int_store(place, int_only_if(left, entry));
        int_lanes which = int_load_indexed(walls->entries, 1, place);
        int_store(index, which);
        wall_lanes w = walls_at(walls, index);
        flags counts = both(left, share_a_bit(w.layers, s->layers)), overlaps = flags_from_bits(0);
        lanes distance = is_ray ? ray_to_wall(&w, s) : disc_to_wall(&w, s, &overlaps);
        flags is_first = both(counts, less(distance, c->distance));
        c->overlaps = either(c->overlaps, both(counts, overlaps));
        c->distance = pick(is_first, distance, c->distance);
        c->met = int_pick(is_first, which, c->met);
    }
}

INLINE lanes spread_for(const swt_walls *walls, lanes reach)
{
    return maximum(sub(reach, splat(walls->cell_size / 2)), splat(0));
}

INLINE void meet_walls_near(contact *c, const swt_walls *walls, vec point, lanes spread,
                            flags takes_all, flags is_active, const sweep *s, bool is_ray)
{
    const float scale = walls->cells_per_unit;
    const int_lanes one = int_splat(1), first_x = cells_at(sub(point.x, spread), scale);
    const int_lanes last_x = cells_at(add(point.x, spread), scale),
                    last_y = cells_at(add(point.y, spread), scale);
    int_lanes x = first_x, y = cells_at(sub(point.y, spread), scale);
    for (flags reads = is_active; any(reads);) {
        /* SSE2 cannot multiply integers, and these are exact as floats. */
        lanes row =
            mul(from_int(int_and(y, int_splat(walls->rows - 1))), splat((float)walls->columns));
        int_lanes cell = int_add(to_int(row), int_and(x, int_splat(walls->columns - 1)));
        meet_list(c, walls, int_pick(takes_all, int_splat(walls->columns * walls->rows), cell),
                  reads, s, is_ray);

        flags ends_row = int_equal(x, last_x);
        reads = but_not(reads, either(takes_all, both(ends_row, int_equal(y, last_y))));
        y = int_pick(ends_row, int_add(y, one), y);
        x = int_pick(ends_row, first_x, int_add(x, one));
    }
}

INLINE contact first_contact(const swt_walls *walls, const sweep *s, bool is_ray)
{
    const flags none = flags_from_bits(0);
    const lanes half = splat(0.5f), rounding = splat(4 * GRAIN),
                cell_size = splat(walls->cell_size);
    contact c = {none, none, splat(INFINITY), int_splat(walls->count)};

    const lanes shell = add(s->radius, s->skin);
    lanes slack = add(shell, mul(add(magnitude(s->from.x), magnitude(s->from.y)), rounding));
    vec low = vec2(splat(walls->low[0]), splat(walls->low[1])),
        high = vec2(splat(walls->high[0]), splat(walls->high[1]));
    vec size = scaled(minus(high, low), half);
    slack = add(slack, mul(add(size.x, size.y), rounding));
    interval way = time_in_box(minus(s->from, plus(low, size)), s->direction,
                               vec2(add(size.x, slack), add(size.y, slack)));
    way.leave = minimum(way.leave, s->length);

    lanes reach = add(shell, mul(way.leave, rounding));
    lanes piece = maximum(sub(cell_size, mul(splat(2), reach)), mul(cell_size, half));
    lanes across = mul_add(mul(splat(2), spread_for(walls, mul_add(piece, half, reach))),
                           splat(walls->cells_per_unit), splat(1));
    lanes lists = mul(mul(across, across), add(divide(sub(way.leave, way.enter), piece), splat(1)));
    flags goes_on = both(s->is_active, less_equal(way.enter, way.leave));
    flags takes_all = but_not(goes_on, less_equal(lists, splat(walls->most_lists)));

    for (uint32_t done = 0; any(goes_on) && (float)done <= walls->most_lists; done++) {
        lanes start = add(way.enter, mul(splat((float)done), piece)),
              end = minimum(add(start, piece), way.leave);
        vec middle = plus(s->from, scaled(s->direction, mul(add(start, end), half)));
        meet_walls_near(&c, walls, middle, spread_for(walls, mul_add(sub(end, start), half, reach)),
                        takes_all, goes_on, s, is_ray);
        goes_on =
            both(but_not(goes_on, takes_all), both(less(end, way.leave), greater(c.distance, end)));
    }
    c.is_hit = both(s->is_active, less_equal(c.distance, s->length));
    return c;
}

#endif
