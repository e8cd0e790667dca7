/* The rules that slow an agent.
 *
 * Queueing. An agent closes on one who has the way no faster than that one leaves, and so backs off
 * as it comes on. Right of way then passes down a whole file.
 *
 * Easing off. Contacts alone cannot hold back a crush, so one that is squeezed stops adding to it.
 * The one with the way bears more, and so gets through.
 */
#ifndef SWT_QUEUEING_H
#define SWT_QUEUEING_H

#include "crowd/steering/steering.h"

/* Only the large and this many of the nearest slow an agent. */
enum { MOST_QUEUED_BEHIND = 12 };

/* Shares of its pace. One backs from an opponent at the first, and no faster from any but the
   heavy, or a shock would throw a whole column back. It backs at the second from any that it
   overlaps and must give way to. That one reaches a whole file, even while it stands. */
#define BACKING 0.35f
#define RECOIL 0.45f

/* Overlaps, as shares of the smaller one's diameter. An agent recoils fully at the first. It stops
   pushing that neighbour at the second, and stops altogether at twice that. One with the way first
   bears the third, and one that passes through the resting or the light the fourth. */
#define FULL_RECOIL 0.03f
#define SQUEEZE 0.02f
#define BORNE_WITH_WAY 0.09f
#define BORNE_IN_PASSING 0.055f

INLINE lanes queueing_limit(const steering *s, const neighbour *n, flags stands_firm)
{
    const lanes backing = mul(s->pace, splat(-BACKING));
    lanes leaving = dot_of(n->other.velocity, n->e.toward);
    leaving = pick(both(n->is.opposes, greater(n->oncoming, splat(0))),
                   minimum(leaving, mul(backing, n->oncoming)), leaving);
    leaving = pick(n->is.is_lighter, leaving, maximum(leaving, backing));
    leaving = pick(stands_firm, maximum(leaving, splat(0)), leaving);
    return mul_add(s->closing_rate, maximum(n->gap, splat(0)), leaving);
}

INLINE lanes with_recoil(lanes most, lanes recoil, lanes overlap)
{
    const lanes slack = maximum(add(most, recoil), splat(0));
    return minus_product(most, slack, from_0_to_1(mul(overlap, splat(1 / FULL_RECOIL))));
}

INLINE void queue(steering *s, const neighbour *n)
{
    /* A pile is in nobody's way, and backing off within it would only churn it. */
    const flags stands_firm = both(s->own.is_piled_up, n->is.goes_along);
    lanes most = queueing_limit(s, n, stands_firm);
    if (!any(either(both(n->is.gives_way, less(most, s->top_speed)),
                    both(n->e.is_real, less(n->gap, splat(0))))))
        return;

    const lanes smaller = minimum(s->own.body.radius, n->other.body.radius);
    const lanes overlap = divide(negate(n->gap), mul_add(smaller, splat(2), splat(1e-15f)));
    const lanes recoil = pick(stands_firm, splat(0), mul(s->pace, splat(RECOIL)));
    most = pick(n->is.gives_way, with_recoil(most, recoil, overlap), splat(FLT_MAX));

    const flags passes =
        either(n->is.is_heavier,
               but_not(n->other.body.rests, either(n->is.is_lighter, n->is.shares_goal)));
    const lanes borne =
        pick(passes, splat(BORNE_IN_PASSING), only_if(n->is.has_way, splat(BORNE_WITH_WAY)));
    const lanes squeeze = mul(sub(overlap, borne), splat(1 / SQUEEZE));
    const flags is_squeezed = both(n->e.is_real, greater(squeeze, splat(0)));
    s->squeeze = pick(both(is_squeezed, greater(n->ahead, splat(0))), maximum(squeeze, s->squeeze),
                      s->squeeze);
    most =
        pick(is_squeezed, minimum(mul(s->speed, from_0_to_1(sub(splat(1), squeeze))), most), most);

    const flags binds = less(most, s->top_speed);
    if (any(binds))
        s->limits[s->limit_count++] =
            (speed_limit){n->e.toward.x, n->e.toward.y, pick(binds, most, splat(FLT_MAX))};
}

/* The nearest neighbour has the last word. */
INLINE vec within_limits(vec wish, const speed_limit *limits, size_t count)
{
    while (count-- > 0) {
        const vec toward = vec2(limits[count].x, limits[count].y);
        const lanes excess = sub(dot_of(wish, toward), limits[count].most);
        wish = pick_vec(greater(excess, splat(0)), minus(wish, scaled(toward, excess)), wish);
    }
    return wish;
}

INLINE vec eased_wish(const steering *s, vec wish)
{
    return scaled(wish, sub(splat(1), only_if(greater(dot_of(wish, s->own.heading), splat(0)),
                                              from_0_to_1(sub(s->squeeze, splat(1))))));
}

#endif
