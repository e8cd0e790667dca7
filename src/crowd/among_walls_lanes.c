/* What a crowd asks of the walls: a ray ahead of each agent, and a slide of each move.
 *
 * Most agents are nowhere near a wall. A block is a strip of the grid, so one search bounds the
 * clearance of all its slots, and only those that may reach a wall then ask. A bound that is too
 * small costs time, and changes no result.
 */
#include "crowd/among_walls.h"

#include "crowd/discs.h"

/* Few go further in a step than this many times their top speed would take them. */
#define USUAL_STRIDES 2.0f

INLINE lanes look_ahead(const crowd_call *c, size_t slot, lanes speed)
{
    return mul(mul(speed, load(floats_at(c, HORIZON, slot))), splat(WALL_HORIZON));
}

/* One that starts in a wall is put outside it first, so that leaving gives it no velocity. */
void OF_BACKEND(place_block)(const crowd_call *restrict c, size_t first, const gathered_block *from)
{
    lanes reach = splat(0);
    for (size_t i = 0, slot = first; i < CROWD_BLOCK; i += LANES, slot += LANES) {
        const lanes speed = load(floats_at(c, MAX_SPEED, slot)), radius = load(from->radius + i);
        const lanes stride = mul(speed, splat(USUAL_STRIDES * c->dt));
        reach = maximum(reach, add(radius, maximum(stride, look_ahead(c, slot, speed))));
    }
    const uint64_t placed = placed_in_block(c, first);
    wall_probes bodies = probes_from(c, first);
    bodies.radius = (floats_in){from->radius, 1};
    swt_bound_clearances(c->clearance + first, &bodies, greatest_lane(reach), count_bits(placed));

    uint64_t may_overlap = 0;
    for (size_t i = 0; c->is_step && i < CROWD_BLOCK; i += LANES)
        may_overlap |= (uint64_t)bits_of_flags(less(load(c->clearance + first + i), splat(0))) << i;
    if (may_overlap & placed)
        swt_push_out_of_walls((floats_out[]){{c->start[0] + first, 1}, {c->start[1] + first, 1}},
                              &bodies, may_overlap & placed);
}

/* Casts a ray along each wish, and notes the gap between the disc and the plane that it hits. */
void OF_BACKEND(look_for_walls)(walls_ahead *ahead, const crowd_call *restrict c, size_t first)
{
    float end[2][CROWD_BLOCK], distance[CROWD_BLOCK];
    uint64_t may_see = 0;
    for (size_t i = 0, slot = first; i < CROWD_BLOCK; i += LANES, slot += LANES) {
        const lanes top_speed = load(floats_at(c, MAX_SPEED, slot));
        const flags is_near =
            greater_equal(look_ahead(c, slot, top_speed), load(c->clearance + slot));
        if (!any(is_near))
            continue;
        const discs own = discs_at(c->discs[0] + slot, in_order);
        const lanes speed = minimum(length_of(column_vec(c, WISH_X, slot)), top_speed);
        const vec to = offset_by(own.at, motions_at(c->motions + slot, in_order).heading,
                                 add(own.radius, look_ahead(c, slot, speed)));
        store(end[0] + i, to.x);
        store(end[1] + i, to.y);
        may_see |= (uint64_t)bits_of_flags(but_not(is_near, own.rests)) << i;
    }
    memset(ahead, 0, sizeof *ahead);
    may_see &= placed_in_block(c, first);
    if (!may_see)
        return;

    wall_probes rays = probes_from(c, first);
    rays.to[0] = (floats_in){end[0], 1};
    rays.to[1] = (floats_in){end[1], 1};
    const wall_hits hits = {{distance, 1}, {{ahead->normal[0], 1}, {ahead->normal[1], 1}}};
    for (uint64_t hit = swt_cast_at_walls(&hits, &rays, may_see); hit; hit &= hit - 1) {
        const size_t i = lowest_bit(hit);
        const motion *m = &c->motions[first + i];
        const float squareness =
            -(m->heading_x * ahead->normal[0][i] + m->heading_y * ahead->normal[1][i]);
        const float gap = distance[i] * squareness - c->discs[0][first + i].radius;
        ahead->gap[i] = gap > 0 ? gap : 0;
    }
}

/* Each slides from where it began the step, so that no push takes it through a wall. */
void OF_BACKEND(slide_block)(const crowd_call *restrict c, size_t first, disc *moved)
{
    uint64_t are_free = ~placed_in_block(c, first);
    for (size_t slot = first; slot < first + CROWD_BLOCK; slot += LANES) {
        const vec start = vec_at(c->start, slot);
        const vec end = discs_at(moved + slot, in_order).at;
        const vec way = minus(end, start);
        const lanes clearance = load(c->clearance + slot);
        const flags is_free =
            both(greater(clearance, splat(0)), less(squared(way), mul(clearance, clearance)));
        are_free |= (uint64_t)bits_of_flags(is_free) << (slot - first);

        /* A slide that meets nothing rounds like this, which seldom changes the end. */
        const vec slid = pick_vec(is_free, plus(start, way), end);
        if (RARELY(any(either(int_differs(bits_of(slid.x), bits_of(end.x)),
                              int_differs(bits_of(slid.y), bits_of(end.y))))))
            move_discs(moved + slot, moved + slot, slid);
    }
    if (are_free == UINT64_MAX)
        return;
    wall_probes moves = probes_from(c, first);
    moves.radius = (floats_in){&moved[first].radius, 4};
    moves.to[0] = (floats_in){&moved[first].x, 4};
    moves.to[1] = (floats_in){&moved[first].y, 4};
    swt_slide_along_walls((floats_out[]){{&moved[first].x, 4}, {&moved[first].y, 4}}, &moves,
                          ~are_free);
}
