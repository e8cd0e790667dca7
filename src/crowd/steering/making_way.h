/* The rules that turn an agent's wish.
 *
 * Making way. One who gives way to an opponent steps off that one's line, and withdraws if that
 * one is held up. The one with the way parts too while it moves freely, or a broad front would
 * carry the others back for ever. This is what forms lanes.
 *
 * Flowing. An agent takes up the sideways velocity of those who go its way, so that a block goes
 * round a thing as a whole. It turns from leaders who are held up or have arrived.
 */
#ifndef SWT_MAKING_WAY_H
#define SWT_MAKING_WAY_H

#include "crowd/steering/steering.h"

/* How hard one parts for an opponent who gives way, and for one who stands. The one who gives way
   steps aside with 1. */
#define PARTING 3.0f
#define PASSING 0.5f
/* One gives up this many times its wish for an opponent who touches it and is stuck, and at most
   the second. So it withdraws, and neither wedges itself nor refills a doorway. */
#define DEFERENCE 2.0f
#define MOST_DEFERENCE 1.3f
/* Those piled up behind arrivals take up this many times their fellows' drift. It then grows, and
   carries the pile round both sides of the goal. Over 1 on the march, it would split an army. */
#define DRIFT_IN_PILE 2.0f

INLINE void make_way(steering *s, const neighbour *n)
{
    const walker *own = &s->own, *other = &n->other;
    if (!any(either(n->is.opposes, but_not(n->e.is_real, other->is_going))))
        return;
    const lanes step = only_if(both(n->is.opposes, n->is.gives_way), mul(n->nearness, n->oncoming));
    s->aside = offset_by(s->aside, to_the_left(other->heading),
                         mul(step, side_of(cross_z(n->e.toward, other->heading))));

    const flags defers = both(both(n->is.opposes, n->is.gives_way), greater(n->oncoming, splat(0)));
    s->deference =
        maximum(only_if(defers, mul(mul(n->nearness, mul_add(other->held, splat(2), splat(-1))),
                                    splat(DEFERENCE))),
                s->deference);

    const lanes against = maximum(negate(dot_of(own->heading, other->heading)), splat(0));
    const lanes freedom = minus_product(splat(PARTING), own->held, splat(PARTING));
    const lanes parting =
        pick(both(n->is.opposes, n->is.has_way), mul(against, freedom),
             pick(either(other->is_going, n->is.shares_goal), splat(0), splat(PASSING)));
    /* A heavy one keeps its line until it is held up, as by a row that it meets end on. */
    const lanes swerve = mul(mul(n->nearness, maximum(n->ahead, splat(0))),
                             pick(n->is.is_heavier, mul(parting, own->held), parting));
    s->aside = offset_by(s->aside, to_the_left(own->heading),
                         mul(swerve, negate(side_of(cross_z(own->heading, n->e.toward)))));
}

INLINE void flow(steering *s, const neighbour *n)
{
    const lanes along = only_if(n->is.goes_along, n->nearness);
    /* Those who only cross its path are no guide. */
    const lanes cosine = dot_of(s->own.heading, n->other.heading);
    const lanes alike =
        pick(n->is.shares_goal, splat(1), from_0_to_1(mul_add(cosine, splat(3), splat(-2))));
    s->drift = mul_add(mul(along, alike), cross_z(s->own.heading, n->other.velocity), s->drift);
    s->company = add(s->company, along);

    const lanes in_the_way = pick(both(n->other.body.rests, n->is.shares_goal), n->nearness,
                                  only_if(n->is.gives_way, mul(along, n->other.held)));
    s->crowding = mul_add(in_the_way, cross_z(s->own.heading, n->e.toward), s->crowding);
}

INLINE vec turned_wish(const steering *s, vec heading)
{
    const lanes per_company = divide(pick(s->own.is_piled_up, splat(DRIFT_IN_PILE), splat(1)),
                                     mul_add(s->company, s->pace, splat(1e-18f)));
    const lanes turn = sub(clamped(mul(s->drift, per_company), splat(-4), splat(4)), s->crowding);
    const vec turned =
        turned_left(heading, turn, sub(splat(1), minimum(s->deference, splat(MOST_DEFERENCE))));
    return scaled(no_longer_than(plus(turned, no_longer_than(s->aside, splat(1))), splat(1)),
                  s->speed);
}

#endif
