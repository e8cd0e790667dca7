/* Writes a step's moves from the grid's order to the caller's columns. */
#include "crowd/discs.h"
#include "crowd/rest.h"

/* Whether it made under a quarter of the way that it wished, as far as its top speed allows. */
INLINE flags is_blocked(const crowd_call *c, size_t slot, vec velocity)
{
    const vec wish = column_vec(c, WISH_X, slot);
    const lanes wished = length_of(wish),
                speed = minimum(wished, load(floats_at(c, MAX_SPEED, slot)));
    return both(greater(speed, splat(0)),
                less(mul(splat(4), dot_of(velocity, wish)), mul(wished, speed)));
}

INLINE lanes rest_after(lanes rest, vec start, vec end)
{
    const flags is_still = both(equal(end.x, start.x), equal(end.y, start.y));
    const lanes stirred = with_bits(int_and(bits_of(rest), int_splat(~FINGERPRINT_BITS)));
    return pick(either(is_still, less(rest, splat(STAYS))), rest, stirred);
}

INLINE void scatter_floats(floats_out to, const float *from, const uint32_t *agents, size_t count)
{
    UNROLL
    for (size_t i = 0; i < count; i++)
        write_at(to, agents[i], from[i]);
}

void OF_BACKEND(scatter_moves)(const crowd_call *restrict c, size_t first, const disc *moved)
{
    float velocities[2][CROWD_BLOCK], rests[CROWD_BLOCK];
    uint64_t blocked = 0;
    for (size_t i = 0, slot = first; i < CROWD_BLOCK; i += LANES, slot += LANES) {
        const discs end = discs_from(moved, slot);
        const vec start = vec_at(c->start, slot), chosen = vec_at(c->chosen, slot);
        /* Far from the origin a slow move is lost in rounding, and its velocity must not be. */
        const vec velocity = offset_by(
            chosen, minus(end.at, offset_by(start, chosen, splat(c->dt))), splat(1 / c->dt));
        store(velocities[0] + i, velocity.x);
        store(velocities[1] + i, velocity.y);
        if (c->options.blocked)
            blocked |= (uint64_t)bits_of_flags(but_not(is_blocked(c, slot, velocity), end.rests))
                       << i;
        if (c->settles)
            store(rests + i, rest_after(load(c->rests + slot), start, end.at));
    }

    const size_t count = count_bits(placed_in_block(c, first));
    const uint32_t *agents = c->agent + first;
    for (size_t i = 0; i < count; i++) {
        const size_t agent = agents[i];
        write_at(c->position[0], agent, moved[first + i].x);
        write_at(c->position[1], agent, moved[first + i].y);
        write_at(c->velocity[0], agent, velocities[0][i]);
        write_at(c->velocity[1], agent, velocities[1][i]);
    }
    for (unsigned a = 0; c->has_pushes && a < 2; a++)
        scatter_floats(c->push[a], c->pushes[a] + first, agents, count);
    if (c->settles)
        scatter_floats(c->rest, rests, agents, count);
    for (blocked &= first_bits(count); blocked; blocked &= blocked - 1)
        c->is_blocked[agents[lowest_bit(blocked)]] = true;
}
