/* Chooses each agent's velocity in a step, from its wish and its neighbours.
 *
 * Right of way puts each pair in order. By that order the wish is turned, then slowed, and then
 * held to ORCA's half-planes if the agent has a horizon. The other files here have the rules.
 */
#include "crowd/steering/making_way.h"
#include "crowd/steering/open_side.h"
#include "crowd/steering/orca.h"
#include "crowd/steering/queueing.h"
#include "crowd/steering/settling.h"

/* Avoidance is too timid for a jam. One that is held up gives up these shares of its horizon and of
   the room that it asks for, and turns right by the angle with this tangent, which makes a
   roundabout of a crossing. One that is stuck gives up avoiding altogether. */
#define HORIZON_CUT 0.9f
#define RADIUS_CUT 0.1f
#define VEER 0.5f
/* Two are in a jam if either is held up this much. Two who head one way are in a queue from the
   second, and two with one goal always are. */
#define JAM 0.7f
#define QUEUE 0.3f
/* One that is held up in company would dither. So it keeps its velocity for the time that this
   share of its radius takes at top speed, and at least the second share of it from one step to the
   next. */
#define PERSISTENCE 0.4f
#define LEAST_KEPT 0.6f
/* A push may carry an agent this share of their radii into another, which contacts then shove. */
#define PUSH_DEPTH 0.1f

/* The speed from which steps of `dt` can still stop within `distance`. */
INLINE lanes braking_speed(lanes distance, lanes acceleration, float dt)
{
    const lanes half_change = mul(acceleration, splat(dt / 2));
    return sub(root(mul_add(mul(acceleration, splat(2)), distance, mul(half_change, half_change))),
               half_change);
}

INLINE void open_steering(const crowd_call *c, steering *s, size_t slot)
{
    uint32_t slots[LANES];
    number_slots(slots, slot);
    const walker own = walker_at(c, slots);
    const lanes horizon = load(floats_at(c, HORIZON, slot)), zero = splat(0);
    const flags is_stuck = both(own.is_going, greater(own.held, splat(STUCK)));
    *s = (steering){.own = own,
                    .top_speed = load(floats_at(c, MAX_SPEED, slot)),
                    .per_diameter = divide(splat(0.5f), maximum(own.body.radius, splat(1e-15f))),
                    .per_horizon = per_horizon_of(
                        mul(horizon, minus_product(splat(1), own.held, splat(HORIZON_CUT)))),
                    .foresees = but_not(greater(horizon, zero), either(own.body.rests, is_stuck))};

    if (c->has_edges)
        s->may_be_cornered = both(is_stuck, less_equal(load(c->clearance + slot), own.body.radius));

    /* A gap of half a radius allows top speed, but no step closes more than half of one. */
    s->closing_rate =
        minimum(mul(mul(s->top_speed, splat(4)), s->per_diameter), splat(0.5f / c->dt));
    s->speed = minimum(length_of(column_vec(c, WISH_X, slot)), s->top_speed);
    s->pace = maximum(s->speed, mul(s->top_speed, splat(0.1f)));
    if (c->has_goals && c->columns[MAX_ACCELERATION].is_given) {
        const lanes most = load(floats_at(c, MAX_ACCELERATION, slot));
        s->patience_to_start = only_if(greater(most, zero), divide(mul(s->pace, s->pace), most));
        const lanes braking = braking_speed(own.goal_distance, most, c->dt);
        s->speed = pick(both(greater(most, zero), less(braking, s->speed)), braking, s->speed);
    }
}

/* Those at rest and the much lighter are left to give way. In a jam the one with the way stops
   avoiding, and in a queue both do: queueing keeps them apart without throwing either back. */
INLINE void foresee(const crowd_call *c, steering *s, const neighbour *n)
{
    const walker *own = &s->own, *other = &n->other;
    const lanes held = maximum(own->held, other->held);
    const flags is_jam = greater(held, splat(JAM));
    const flags is_queue =
        either(n->is.shares_goal, both(greater(dot_of(own->heading, other->heading), splat(0)),
                                       greater(held, splat(QUEUE))));
    const flags trusts =
        either(both(n->is.has_way, is_jam), both(n->is.goes_along, either(is_jam, is_queue)));
    const flags yields = either(
        n->is.is_heavier, but_not(other->body.rests, but_not(n->is.is_lighter, n->is.shares_goal)));
    const flags avoids = but_not(both(n->e.is_real, s->foresees), either(trusts, yields));
    if (!any(avoids))
        return;
    const flags is_alone = either(n->is.is_lighter, both(n->is.gives_way, is_jam));
    const lanes share =
        pick(is_alone, splat(1), share_of(own->body.inverse_mass, other->body.inverse_mass));
    const lanes apart = mul(n->e.apart, minus_product(splat(1), own->held, splat(RADIUS_CUT)));
    half_plane *plane = &s->planes[s->plane_count++];
    *plane = avoiding_plane(&n->e, own->velocity, other->velocity, apart, s->per_horizon, share,
                            c->dt, avoids);
    s->is_hindered = either(
        s->is_hindered, but_not(greater(shortfall(plane, scaled(own->heading, s->speed)), splat(0)),
                                n->is.shares_goal));
}

/* Returns the neighbours that may touch during this step, with the agent's own slot for others. */
INLINE int_lanes meet_neighbours(const crowd_call *c, steering *s, const uint32_t others[LANES],
                                 lanes reach, bool may_slow)
{
    neighbour n = {.other = walker_at(c, others)};
    n.e = encounter_of(&s->own.body, &n.other.body);
    n.is = relation_of(c, &s->own, &n.other, &n.e);
    n.gap = sub(n.e.distance, n.e.apart);
    n.nearness = only_if(n.e.is_real, from_0_to_1(minus_product(splat(1), n.gap, s->per_diameter)));
    n.e.toward = vec_only_if(n.e.is_real, n.e.toward);
    n.ahead = dot_of(s->own.heading, n.e.toward);
    n.oncoming = maximum(negate(dot_of(n.other.heading, n.e.toward)), splat(0));

    foresee(c, s, &n);
    if (any(greater(n.nearness, splat(0)))) {
        make_way(s, &n);
        flow(s, &n);
    }
    if (may_slow)
        queue(s, &n);
    if (c->has_edges)
        note_what_blocks(s, &n);
    if (c->settles)
        note_arrivals(c, s, &n);
    return int_pick(less(n.gap, reach), n.other.body.slot, s->own.body.slot);
}

/* Appends the large neighbours that the search did not find. Returns the new length. */
INLINE size_t add_large_neighbours(const crowd_call *c, uint32_t *lists, size_t slot, int_lanes own)
{
    size_t ranks = c->ranks[slot];
    for (unsigned i = 0; i < LARGE_NEIGHBOURS; i++) {
        int_lanes large = int_load(c->large[i] + slot);
        if (!any(int_differs(large, own)))
            break;
        for (size_t rank = 0; rank < c->ranks[slot]; rank++)
            large = int_pick(int_equal(large, int_load(lists + rank * LANES)), own, large);
        int_store(lists + ranks++ * LANES, large);
    }
    return ranks;
}

INLINE void meet_all_neighbours(const crowd_call *c, steering *s, size_t slot)
{
    uint32_t *lists = c->neighbours + slot * c->list_length;
    const int_lanes own = s->own.body.slot;
    const size_t ranks =
        c->widest > c->widest_ordinary ? add_large_neighbours(c, lists, slot, own) : c->ranks[slot];
    const lanes pushed = c->has_pushes ? length_of(vec_at(c->pushes, slot)) : splat(0);
    const lanes reach =
        mul(add(add(s->top_speed, pushed), splat(c->fastest)), splat(CONTACT_REACH * c->dt));
    size_t kept = 0;
    for (size_t rank = 0; rank < ranks; rank++) {
        const bool may_slow = rank < MOST_QUEUED_BEHIND || rank >= c->ranks[slot];
        const int_lanes touching = meet_neighbours(c, s, lists + rank * LANES, reach, may_slow);
        int_store(lists + kept * LANES, touching);
        kept += any(int_differs(touching, own));
    }
    c->ranks[slot] = (uint8_t)kept;
}

INLINE vec wish_among_others(const crowd_call *c, steering *s, size_t slot, vec last)
{
    const vec heading =
        pick_vec(s->own.is_going, s->own.heading, unit(column_vec(c, WISH_X, slot)));
    vec wish = turned_wish(s, heading);
    if (c->has_edges)
        wish = round_obstacle(c, s, slot, wish);
    wish = within_limits(wish, s->limits, s->limit_count);

    const lanes turn =
        only_if(but_not(s->is_hindered, s->is_obstructed), mul(s->own.held, splat(-VEER)));
    wish = turned_left(wish, turn, splat(1));
    wish = eased_wish(s, wish);
    if (c->has_edges)
        wish = out_of_nook(c, s, slot, wish);

    const lanes lag = mul(s->own.body.radius, splat(PERSISTENCE));
    const lanes kept =
        maximum(divide(lag, mul_add(s->top_speed, splat(c->dt), lag)), splat(LEAST_KEPT));
    const flags is_in_company =
        both(s->own.is_going, greater(add(s->company, squared(s->aside)), splat(0)));
    return offset_by(wish, minus(last, wish), only_if(is_in_company, mul(kept, s->own.held)));
}

/* Its velocity in the last step, less what a push gave it. The caller may have added to the push
   since, so that is taken to be whatever it has along the push beyond its wish. */
INLINE vec own_velocity(const crowd_call *c, const steering *s, size_t slot)
{
    if (!c->has_pushes)
        return s->own.velocity;
    const vec along = unit(vec_at(c->pushes, slot));
    const lanes wished = maximum(mul(dot_of(s->own.heading, along), s->speed), splat(0));
    const lanes given = maximum(sub(dot_of(s->own.velocity, along), wished), splat(0));
    return minus(s->own.velocity, scaled(along, given));
}

/* The part of its push that takes an agent through nobody. */
static NOINLINE void limit_pushes(vec *push, const crowd_call *c, size_t slot)
{
    uint32_t slots[LANES];
    number_slots(slots, slot);
    const discs own = discs_at(c->discs[0], slots);
    vec left = vec2(push->x, push->y);
    for (size_t rank = c->ranks[slot]; rank-- > 0;) {
        const discs other =
            discs_at(c->discs[0], c->neighbours + slot * c->list_length + rank * LANES);
        const encounter e = encounter_of(&own, &other);
        const lanes room = minus_product(e.distance, e.apart, splat(1 - PUSH_DEPTH));
        const lanes most = only_if(e.is_real, mul(maximum(room, splat(0)), splat(1 / c->dt)));
        const vec toward = vec_only_if(e.is_real, e.toward);
        left = within_limits(left, &(speed_limit){toward.x, toward.y, most}, 1);
    }
    *push = left;
}

INLINE void take_step(const crowd_call *c, steering *s, size_t slot)
{
    const vec last = own_velocity(c, s, slot);
    const vec wish =
        pick_vec(s->own.body.rests, vec2(splat(0), splat(0)), wish_among_others(c, s, slot, last));
    vec velocity = nearest_allowed(s->planes, s->firm_count, s->plane_count, wish, s->top_speed);

    const lanes most_change = mul(load(floats_at(c, MAX_ACCELERATION, slot)), splat(c->dt));
    const flags is_gradual = but_not(greater(most_change, splat(0)), s->own.body.rests);
    if (any(is_gradual)) {
        const vec gradual = plus(last, no_longer_than(minus(velocity, last), most_change));
        velocity = pick_vec(is_gradual, no_longer_than(gradual, s->top_speed), velocity);
    }
    if (c->settles)
        settle(c, s, slot, less_equal(only_if(is_gradual, length_of(velocity)), most_change));
    if (c->has_pushes) {
        vec push = vec_at(c->pushes, slot);
        if (any(greater(squared(push), splat(0))))
            limit_pushes(&push, c, slot);
        velocity = plus(velocity, vec2(push.x, push.y));
    }
    store_vec(c->chosen, slot, velocity);
    move_discs(c->discs[1] + slot, c->discs[0] + slot,
               offset_by(s->own.body.at, velocity, splat(c->dt)));
}

void OF_BACKEND(steer_block)(const crowd_call *c, size_t first, const walls_ahead *ahead)
{
    for (size_t slot = first; slot < first + CROWD_BLOCK; slot += LANES) {
        half_plane planes[MOST_PLANES];
        speed_limit limits[MOST_QUEUED_BEHIND + LARGE_NEIGHBOURS];
        steering s;
        open_steering(c, &s, slot);
        s.planes = planes;
        s.limits = limits;
        if (ahead) {
            planes[0] = wall_plane(ahead, slot - first, s.per_horizon, s.foresees);
            s.firm_count = s.plane_count = 1;
        }
        meet_all_neighbours(c, &s, slot);
        take_step(c, &s, slot);
    }
}
