/* Turns each agent's task into a wish for the crowd. */
#include "nav/steer.h"

#include "crowd/footing.h"
#include "crowd/rest.h"
#include "nav/clearing.h"
#include "nav/links.h"
#include "nav/plans.h"
#include "nav/pouring.h"
#include "nav/tasks.h"
#include "nav/way.h"

/* A chaser touches its target at this many times their radii. One that is in range sets off again
   at this many times its range. */
#define TOUCHING 1.1f
#define LETTING_GO 1.1f
/* A march closes a gap in its ranks over this many radii. Nobody in it goes under this share of its
   pace, or sideways by more than this share of its way ahead. */
#define CLOSING_UP 8.0f
#define LEAST_PACE 0.25f
#define MOST_SIDESTEP 0.8f
#define MOST_EASING 0.2f
/* One with a slot walks back to it from this share of its radius. */
#define OFF_SLOT 0.5f
/* Within this many radii on the ground plane, the crowd might take one for being on its goal. */
#define UNDER_GOAL 3.0f
/* In grains. Nearer than this, some legs of a route may fall short and others not. */
#define WELL_SHORT 2.0f

/* In radii: it moves its mark when it is this far from it, and may be blocked when it has waited
   for the second. */
#define MARK_REACH 12.0f
#define WORTH_REVIEW 16.0f

void swt_survey_agents(const nav_call *c, size_t word)
{
    uint64_t rolls[ROLL_COUNT] = {0};
    for (size_t agent = word * 64; agent < end_of_word(c, word); agent++) {
        unit *u = agent_at(c, agent);
        if (RARELY(!is_sealed(u))) {
            memset(u, 0, sizeof *u);
            seal_unit(u);
        }
        if (!(u->wanted | u->beacon | u->left | u->round |
              (u->flags & (WANTS_SIZE | TRIES | LETS_PASS)) |
              (u->task.style & (MARCHES | TRADES_SLOT))) &&
            u->task.kind != HOLDS && u->state != SWT_BLOCKED)
            continue;
        const uint64_t bit = (uint64_t)xy_is_finite(xy_at(c->position, agent)) << agent % 64;
        rolls[WAITS] |=
            u->wanted && !(u->flags & IS_ANSWERED) && xy_is_finite(u->task.goal) ? bit : 0;
        rolls[NEEDS_SIZE] |= u->flags & WANTS_SIZE ? bit : 0;
        rolls[IS_HELD_UP] |=
            u->state == SWT_BLOCKED && u->rest == 0 && !has_moving_goal(u) ? bit : 0;
        rolls[IS_STUCK] |=
            u->state == SWT_BLOCKED && u->flags & TRIES && !(u->flags & IS_BACKING_OFF) ? bit : 0;
        rolls[IS_ABSENT] |= u->flags & LETS_PASS ? bit : 0;
        rolls[IS_CHASED] |= u->beacon ? bit : 0;
        rolls[IS_IN_RANKS] |= u->task.style & (MARCHES | TRADES_SLOT) ? bit : 0;
        rolls[MAY_HOLD] |= u->task.kind == HOLDS || has_next_task(u) ? bit : 0;
    }
    for (unsigned name = 0; name < ROLL_COUNT; name++)
        c->rolls[name][word] = rolls[name];
}

/* Moves its goal to where its target is now. Returns how near it must get, or -1 if that has gone.
 */
INLINE float track_goal(const nav_call *c, unit *u, const mover *m)
{
    xy goal = xy_at(c->goal, m->agent);
    float height = height_at(c, c->goal, m->agent);
    float range = u->task.range;
    if (u->task.kind == CHASES) {
        const record *r = record_at(c->nav, u->task.link, BEACON);
        if (!r || r->beacon.step != c->nav->step || r->beacon.agent >= c->count)
            return -1;
        goal = r->beacon.at;
        height = r->beacon.height;
        range = larger(range, TOUCHING * (m->radius + size_at(c->radius, r->beacon.agent)));
    }
    if (!xy_is_finite(goal))
        return -1;
    const float moved = xy_distance(goal, u->task.goal);
    if (u->leg == NO_BEND || (u->leg == END_OF_ROUTE && !(u->flags & FALLS_SHORT)))
        u->aim = goal;
    u->until_look -= moved;
    u->task.goal = goal;
    u->task.height = height;
    return larger(range, ON_AIM * m->body);
}

/* It looks at once when it comes to its aim. Otherwise it waits for its turn, so that the looks of
   a large crowd are spread over steps. */
INLINE void look_when_due(const nav_call *c, unit *u, const mover *m, bool is_turn)
{
    if (RARELY(u->wanted) && c->has_new_plans && !(u->flags & IS_ANSWERED)) {
        const stored_plan *made = swt_plan_by_key(c->nav, u->wanted);
        if (made && made->made_at == c->nav->step)
            u->flags |= IS_ANSWERED, u->until_look = 0;
    }
    u->until_look -= m->speed * c->dt;
    const xy way = xy_minus(u->aim, m->at);
    const float grain = grain_for(&c->nav->level, m->radius), squared = xy_dot(way, way);
    const bool has_bend = u->leg != END_OF_ROUTE && !u->wanted;
    if (u->until_look > 0
            ? has_bend && squared < ON_AIM * grain * ON_AIM * grain
            : is_turn || squared < grain * grain || (u->leg == NO_BEND && c->has_few_orders))
        swt_look_at_way(c, u, m->agent);
}

/* How far its goal is above or below it, if that may be on another floor. */
INLINE float climb_to_goal(const nav_call *c, const unit *u, const mover *m)
{
    const float climb =
        c->nav->level.has_z ? fabsf(u->task.height - height_at(c, c->position, m->agent)) : 0;
    return climb > c->nav->level.headroom ? climb : 0;
}

INLINE float distance_to_goal(const nav_call *c, const unit *u, const mover *m)
{
    return xy_length((xy){xy_distance(m->at, u->task.goal), climb_to_goal(c, u, m)});
}

/* It passes a waypoint as soon as it is among the places of its group there. */
INLINE bool passes_waypoint(const nav_call *c, const unit *u, const mover *m, float range)
{
    const float reach = 2 * m->body + (u->task.style & GATHERS ? u->task.spread : 0);
    const float distance = distance_to_goal(c, u, m);
    return has_stopped(u) || distance <= range ||
           (u->leg == END_OF_ROUTE && lesser(distance, xy_distance(m->at, u->bend)) < reach);
}

static NOINLINE xy marching_wish(const nav_call *c, const unit *u, const mover *m, xy heading,
                                 float speed)
{
    const record *r = record_at(c->nav, u->task.link, RANKS);
    if (!r || r->ranks.step != c->nav->step || u->state != SWT_MOVING)
        return xy_scaled(heading, speed);
    /* A group with one goal has no places to keep, but only its pace. */
    if (u->task.style & GATHERS)
        return xy_scaled(heading, lesser(r->ranks.pace, speed));
    /* While any is out of place, all leave the slowest some speed with which to catch up. */
    const float easing = held_between(r->ranks.disorder / (CLOSING_UP * m->body), 0, 1);
    const float pace = r->ranks.pace * (1 - MOST_EASING * easing);
    const xy gap = xy_scaled(xy_minus(xy_plus(u->task.goal, r->ranks.lag), m->at),
                             pace / (CLOSING_UP * m->body));
    const float behind = xy_dot(gap, heading);
    if (!(u->flags & IS_IN_RANK))
        return xy_scaled(heading, lesser(r->ranks.pace, speed));
    const float ahead = lesser(larger(pace + behind, LEAST_PACE * pace), speed);
    const float aside =
        held_between(xy_cross(heading, gap), -MOST_SIDESTEP * ahead, MOST_SIDESTEP * ahead);
    return xy_offset(xy_scaled(heading, ahead), xy_left(heading), aside);
}

INLINE xy wish_for_aim(const nav_call *c, const unit *u, const mover *m)
{
    const xy way = xy_minus(u->aim, m->at);
    const float distance = xy_length(way);
    if (!(distance > 1e-15f))
        return (xy){0, 0};
    if (RARELY(u->task.style & MARCHES))
        return marching_wish(c, u, m, xy_scaled(way, 1 / distance),
                             lesser(m->speed, distance / c->dt));
    return xy_scaled(way, lesser(m->speed / distance, c->per_second));
}

/* One that has stopped goes on if its reason for stopping has gone. */
INLINE void wake_if_need_be(const nav_call *c, unit *u, const mover *m, float range, bool is_turn)
{
    bool goes_on = has_moving_goal(u) && u->state == SWT_ARRIVED &&
                   distance_to_goal(c, u, m) > LETTING_GO * range;
    if (u->state == SWT_UNREACHABLE && is_turn &&
        (u->level_version != c->nav->level.version || (has_moving_goal(u) && u->until_look <= 0))) {
        goes_on = swt_has_way_opened(c, u, m->agent);
        u->level_version = c->nav->level.version;
        u->until_look = 0;
    }
    /* One that was pushed about may find by itself that its way has opened. */
    if (goes_on || (u->state == SWT_UNREACHABLE && !(u->flags & FALLS_SHORT))) {
        const task same = u->task;
        swt_begin_task(u, &same, m->at);
    } else if (u->task.style & HAS_SLOT && range == 0 && u->rest >= SETTLED &&
               !(u->flags & (HAS_GIVEN_UP | FALLS_SHORT)) &&
               xy_distance(m->at, u->aim) > OFF_SLOT * m->body) {
        u->rest = 0;
    }
}

INLINE xy wish_for_task(const nav_call *c, unit *u, const mover *m, bool is_turn, bool *is_in_range)
{
    float range = has_moving_goal(u) ? track_goal(c, u, m) : range_of(&u->task);
    if (RARELY(range < 0 ||
               (has_next_task(u) && !has_moving_goal(u) && passes_waypoint(c, u, m, range)))) {
        swt_begin_next_task(c->nav, u, m->at);
        range = has_moving_goal(u) ? track_goal(c, u, m) : range_of(&u->task);
        is_turn = true;
        if (!has_somewhere_to_go(u) || range < 0)
            return (xy){0, 0};
    }
    if (RARELY(u->task.style & POURS) && has_stopped(u))
        swt_wind_up_pouring(c, u, m);
    if (has_stopped(u))
        wake_if_need_be(c, u, m, range, is_turn);
    if (RARELY(u->level_version != c->nav->level.version) && u->state != SWT_UNREACHABLE)
        u->level_version = c->nav->level.version, u->until_look = 0;

    *is_in_range = range > 0 && distance_to_goal(c, u, m) <=
                                    (u->state == SWT_ARRIVED ? LETTING_GO * range : range);
    if (*is_in_range || (has_stopped(u) && u->rest >= STAYS && !has_moving_goal(u)))
        u->wanted = 0;
    else
        look_when_due(c, u, m, is_turn);
    return *is_in_range ? (xy){0, 0} : wish_for_aim(c, u, m);
}

INLINE xy far_along(const mover *m, xy wish)
{
    return xy_offset(m->at, xy_unit(wish), 1000 * m->body);
}

/* The crowd piles up those who share a goal. Where routes fall well short, only those that end at
   one place do, or the narrow would stop behind the wide at a gap that they could pass. */
static NOINLINE xy goal_in_reach(const nav_call *c, const unit *u, const mover *m)
{
    const stored_plan *route = swt_plan_by_handle(c->nav, u->plan);
    const xy end = u->leg == END_OF_ROUTE ? u->bend : route ? route->plan.end : u->task.goal;
    const float near = WELL_SHORT * grain_for(&c->nav->level, m->radius);
    return xy_distance(end, u->task.goal) > near ? end : u->task.goal;
}

/* By goals, the crowd settles who has the way and who is there. But one who leaves a jam goes
   against its own, one who is under its goal is not near it, and one who pours must not stop on it.
 */
INLINE bool goes_elsewhere(const nav_call *c, const unit *u, const mover *m)
{
    const float near = UNDER_GOAL * m->body;
    if (u->leg == END_OF_ROUTE)
        return RARELY(u->flags & IS_POURING) && !has_stopped(u) &&
               xy_distance(m->at, u->task.goal) < near && xy_distance(m->at, u->aim) > 2 * near;
    return u->flags & (IS_LEAVING_JAM | IS_BACKING_OFF) ||
           (climb_to_goal(c, u, m) > 0 && xy_distance(m->at, u->task.goal) < near);
}

/* Returns whether its state may have changed, even if its `rest` does not. */
INLINE bool note_wish(const nav_call *c, unit *u, const mover *m, xy wish, bool is_in_range)
{
    u->flags = (uint16_t)((u->flags & ~IS_IN_RANGE) | (is_in_range ? IS_IN_RANGE : 0));
    if (has_stopped(u))
        return u->rest < STAYS || u->waited > 0 || (is_in_range && u->state != SWT_ARRIVED);
    if (u->flags & IS_BACKING_OFF)
        return false;
    const xy gone = xy_minus(m->at, u->mark);
    /* A march may hold one back, but one with no route at all must still come to give up. */
    const bool keeps_pace =
        RARELY(u->task.style & MARCHES) && !(u->flags & FALLS_SHORT && u->beyond == NO_AREA);
    u->waited += (keeps_pace ? xy_length(wish) : m->speed) * c->dt;
    if (u->leg == NO_BEND || xy_dot(gone, gone) > MARK_REACH * m->body * MARK_REACH * m->body)
        u->mark = m->at, u->waited = 0;
    return is_in_range || u->rest >= STAYS || u->state == SWT_BLOCKED ||
           (u->waited > WORTH_REVIEW * m->body && way_lost(u, m->at) > 0);
}

INLINE bool steer(const nav_call *c, size_t agent, bool is_turn)
{
    const mover m = mover_at(c, agent);
    unit *u = agent_at(c, agent);
    xy wish = {0, 0}, goal;
    bool is_in_range = false, needs_review = false;
    if (has_somewhere_to_go(u) && xy_is_finite(m.at) && u->state != SWT_ON_LINK &&
        !(u->flags & (STEPS_ASIDE | LETS_PASS)))
        wish = wish_for_task(c, u, &m, is_turn, &is_in_range);
    if (RARELY(u->state == SWT_ON_LINK || u->footing == ON_A_LINK)) {
        swt_ride_link(c, u, &m);
        wish = (xy){0, 0};
        goal = (xy){NAN, NAN}; /* so that it does not settle where it lands */
    } else if (RARELY(u->flags & (STEPS_ASIDE | LETS_PASS))) {
        wish = swt_make_way(c, u, &m);
        goal = far_along(&m, wish);
    } else if (has_somewhere_to_go(u)) {
        needs_review = note_wish(c, u, &m, wish, is_in_range);
        goal = goes_elsewhere(c, u, &m)         ? far_along(&m, wish)
               : RARELY(u->flags & FALLS_SHORT) ? goal_in_reach(c, u, &m)
                                                : u->task.goal;
    } else {
        if (RARELY(has_next_task(u)))
            swt_begin_next_task(c->nav, u, m.at);
        wish = u->task.kind == NO_TASK ? xy_at(c->wish, agent) : wish;
        goal = wish.x == 0 && wish.y == 0 ? m.at : far_along(&m, wish);
    }
    if ((u->task.kind == HOLDS || (u->flags & (HAS_GIVEN_UP | STEPS_ASIDE)) == HAS_GIVEN_UP) &&
        !(u->rest >= STAYS && u->rest < SETTLED))
        u->rest = STAYS;

    c->wishes[0][agent] = wish.x;
    c->wishes[1][agent] = wish.y;
    c->goals[0][agent] = goal.x;
    c->goals[1][agent] = goal.y;
    c->rests[agent] = c->rests_before[agent] = u->rest;
    if (c->has_holders)
        c->masses[agent] = u->task.kind == HOLDS ? INFINITY : value_at(c->mass, agent);
    return needs_review;
}

void swt_steer_agents(const nav_call *restrict c, size_t word)
{
    const bool is_turn = (word + c->nav->step) % c->turns == 0;
    const size_t end = end_of_word(c, word);
    uint64_t to_review = 0;
    for (size_t agent = word * 64; agent < end; agent++)
        to_review |= (uint64_t)steer(c, agent, is_turn) << agent % 64;
    c->rolls[NEEDS_REVIEW][word] = to_review;
    /* In a loop of its own, so that its loads do not wait for the narrower stores above. */
    for (size_t agent = word * 64; agent < end; agent++)
        seal_unit(agent_at(c, agent));
}
