/* One pass of contacts, in which every agent gathers its own push. */
#include "crowd/discs.h"

/* Two at rest bear this overlap, as a share of their radii. */
#define OVERLAP_AT_REST 0.03f
/* A deeper one is pushed out a little past that, so that the pushing ends, and no bit of their
   positions changes again. This is how far, as a share of a step at top speed. More shows as
   trembling. */
#define OVERSHOOT 0.1f
/* One at rest gives this many times the way to one that is passing. */
#define LIGHTNESS_AT_REST 3.0f
/* Pushes from several sides add up, so each goes only this share of its way. Above 2/3, a
   packed crowd shakes. */
#define STIFFNESS 0.6f
/* With pushes, an agent goes at most this many times its top speed. */
#define MOST_SPEED 1.9f

INLINE lanes inverse_mass_now(const discs *d)
{
    return pick(d->rests, mul(d->inverse_mass, splat(LIGHTNESS_AT_REST)), d->inverse_mass);
}

INLINE vec push_from(const discs *own, const discs *other, lanes overshoot)
{
    const encounter e = encounter_of(own, other);
    const lanes depth = sub(e.apart, e.distance);
    const lanes borne =
        only_if(both(own->rests, other->rests), mul(e.apart, splat(OVERLAP_AT_REST)));
    const lanes excess = sub(depth, maximum(sub(borne, overshoot), splat(0)));
    const lanes share = share_of(inverse_mass_now(own), inverse_mass_now(other));
    return vec_only_if(both(e.is_real, greater(depth, borne)),
                       scaled(e.toward, mul(mul(excess, share), splat(-STIFFNESS))));
}

/* Only the start of each register's lists is in use by now, and no core would guess those gaps. */
INLINE void prefetch_lists(const crowd_call *c, size_t slot)
{
    if (LANES == 1 || slot >= c->placed)
        return;
    const uint32_t *lists = c->neighbours + slot * c->list_length;
    PREFETCH(lists);
    PREFETCH(lists + (size_t)2 * LANES);
    PREFETCH(lists + (size_t)4 * LANES);
}

void OF_BACKEND(part_block)(const crowd_call *c, size_t first, unsigned from)
{
    const disc *all = c->discs[from];
    for (size_t slot = first; slot < first + CROWD_BLOCK; slot += LANES) {
        prefetch_lists(c, slot + CROWD_BLOCK);
        if (c->ranks[slot] == 0) {
            memcpy(c->discs[1 - from] + slot, all + slot, LANES * sizeof *all);
            continue;
        }
        const discs own = discs_from(all, slot);
        const uint32_t *others = c->neighbours + slot * c->list_length;
        const lanes top_speed = load(floats_at(c, MAX_SPEED, slot));
        const lanes overshoot = mul(top_speed, splat(OVERSHOOT * c->dt));
        vec push = vec2(splat(0), splat(0));
        for (size_t rank = 0; rank < c->ranks[slot]; rank++) {
            const discs other = discs_at(all, others + rank * LANES);
            /* Most only come near. This is wider than any rounding of the true test. */
            const lanes apart = mul(add(own.radius, other.radius), splat(1.001f));
            const flags is_near = less_equal(squared(minus(other.at, own.at)), mul(apart, apart));
            if (any(both(is_near, int_differs(other.slot, own.slot))))
                push = plus(push, vec_only_if(is_near, push_from(&own, &other, overshoot)));
        }

        const vec start = vec_at(c->start, slot);
        const lanes own_speed =
            c->has_pushes ? maximum(length_of(vec_at(c->chosen, slot)), top_speed) : top_speed;
        const lanes longest =
            mul(mul_add(top_speed, splat(MOST_SPEED - 1), own_speed), splat(c->dt));
        const vec way = no_longer_than(plus(minus(own.at, start), push), longest);
        move_discs(c->discs[1 - from] + slot, all + slot,
                   pick_vec(greater(squared(push), splat(0)), plus(start, way), own.at));
    }
}
