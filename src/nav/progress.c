/* Reads from the crowd's step who has arrived, and who is blocked.
 *
 * The crowd settles a group round its goal. An agent also stops by giving up, if it is near and
 * others keep it off. Either way it walks back when it is pushed away, but only so far in all, or
 * two agents could push each other off their places for ever. So everyone stops.
 */
#include "crowd/crowd.h"
#include "crowd/rest.h"
#include "nav/plans.h"
#include "nav/steer.h"
#include "nav/tasks.h"
#include "routes/areas/plan.h"

/* All are in radii. It is blocked when it has lost this much of its way, and gives up if it has
   lost the second and is this near. */
#define BLOCKED_AFTER 16.0f
#define GIVES_UP_AFTER 32.0f
#define NEAR 8.0f
/* Further off, it gives up only if it is piled up behind arrivals. */
#define GIVES_UP_IN_PILE 200.0f
/* One of a large group first waits out this share of its longest queue. */
#define QUEUE_SHARE 0.1f
/* One that has arrived walks this far to get its place back, and standing restores a share of that.
   One that has given up tries again after a pause, which is four times as long each time. */
#define RESTLESSNESS 100.0f
#define RECOVERY 0.125f
#define PAUSE 8.0f
enum { MOST_PAUSES = 3 };
/* A wish under this share of its speed is that of one who is on its aim. */
#define LEAST_WISH 0.02f
/* One that gets on at this share of its speed walks freely. */
#define FREELY 0.7f

/* While it has given up, `waited` is what is left of its pause. */
static void give_up(unit *u, const mover *m)
{
    const unsigned tries = (u->flags & TRIES) / ONE_TRY;
    u->waited = tries < MOST_PAUSES ? PAUSE * m->body * (float)(1 << 2 * tries) : 0;
    u->flags = (uint16_t)((u->flags | HAS_GIVEN_UP) + (tries < MOST_PAUSES ? ONE_TRY : 0));
}

/* It may have been carried far off, or have given up in a queue that has since gone. */
static bool is_walking_home(const nav_call *c, const unit *u, const mover *m)
{
    const xy wish = {c->wishes[0][m->agent], c->wishes[1][m->agent]};
    const xy velocity = {value_at(as_input(c->velocity[0]), m->agent),
                         value_at(as_input(c->velocity[1]), m->agent)};
    return xy_distance(m->at, u->task.goal) > NEAR * m->body + 2 * u->task.spread &&
           xy_dot(velocity, wish) > FREELY * m->speed * m->speed;
}

/* Otherwise `waited` is the way that it has walked since it arrived, but for walking home. */
static void review_stopped(const nav_call *c, unit *u, const mover *m)
{
    const float stride = m->speed * c->dt;
    if (!(u->flags & HAS_GIVEN_UP)) {
        const bool is_content = u->rest >= STAYS || has_moving_goal(u) || is_walking_home(c, u, m);
        u->waited = larger(u->waited + (is_content ? -RECOVERY * stride : stride), 0);
        if (u->waited > RESTLESSNESS * m->body)
            give_up(u, m);
    } else if (u->waited > 0 && (u->waited -= stride) <= 0) {
        u->flags &= (uint16_t)~HAS_GIVEN_UP;
        u->rest = 0;
        u->waited = RESTLESSNESS / 2 * m->body;
    }
    if (u->flags & IS_IN_RANGE)
        u->state = SWT_ARRIVED;
    else if (u->rest >= STAYS && !has_moving_goal(u))
        u->state = u->flags & FALLS_SHORT ? SWT_UNREACHABLE : SWT_ARRIVED;
}

static uint32_t state_under_way(const unit *u, const mover *m, bool has_wish)
{
    const bool is_last_leg = u->leg == END_OF_ROUTE && (!u->wanted || u->flags & WANTS_DETOUR);
    const float lost = way_lost(u, m->at), left = xy_distance(m->at, u->aim);
    const bool is_settled =
        u->rest >= STAYS && u->leg != NO_BEND && (has_wish || (is_last_leg && left < 2 * m->body));
    const bool is_near = is_last_leg && left < NEAR * m->body + u->task.spread;
    const float patience = (is_near ? GIVES_UP_AFTER : GIVES_UP_IN_PILE) * m->body +
                           QUEUE_SHARE * longest_queue(u, m->body);
    const bool gives_up = !has_moving_goal(u) && (is_near || u->rest > 0) && lost > patience;
    if (u->flags & IS_IN_RANGE)
        return SWT_ARRIVED;
    if (!is_settled && !gives_up)
        return lost > BLOCKED_AFTER * m->body ? SWT_BLOCKED : SWT_MOVING;
    if (u->flags & FALLS_SHORT)
        return SWT_UNREACHABLE;
    return !has_moving_goal(u) ? SWT_ARRIVED : has_wish ? SWT_BLOCKED : SWT_MOVING;
}

static void review_under_way(const nav_call *c, unit *u, const mover *m)
{
    const xy wish = {c->wishes[0][m->agent], c->wishes[1][m->agent]};
    u->state = state_under_way(u, m, xy_length(wish) > LEAST_WISH * m->speed);
    if (!has_stopped(u))
        return;
    u->waited = 0;
    u->flags &= (uint16_t)~TRIES;
    if (has_next_task(u) && !has_moving_goal(u))
        swt_begin_next_task(c->nav, u, m->at);
    else if (u->rest < STAYS && !(u->flags & IS_IN_RANGE))
        give_up(u, m);
}

/* Returns whether it has just arrived. */
static bool review(const nav_call *c, size_t agent)
{
    const mover m = mover_at(c, agent);
    unit *u = agent_at(c, agent);
    const uint32_t before = u->state;
    u->rest = c->rests[agent];
    if (has_stopped(u))
        review_stopped(c, u, &m);
    else if (has_somewhere_to_go(u) && xy_is_finite(m.at) && !(u->flags & IS_BACKING_OFF) &&
             u->state != SWT_ON_LINK)
        review_under_way(c, u, &m);
    /* One that has stopped by a plan which is out of date asks at once whether it could get on. */
    if (u->state == SWT_UNREACHABLE && before != SWT_UNREACHABLE) {
        const stored_plan *route = swt_plan_by_handle(c->nav, u->plan);
        u->level_version = (uint8_t)(c->nav->level.version - (!route || route->purpose.is_stale));
    }
    seal_unit(u);
    return u->state != before && has_stopped(u);
}

void swt_review_agents(const nav_call *c, size_t word)
{
    const floats_out rest = {c->options.rest.data, c->options.rest.stride / sizeof(float)};
    uint64_t left = c->rolls[NEEDS_REVIEW][word], arrived = 0;
    for (size_t agent = word * 64, end = end_of_word(c, word); agent < end; agent++) {
        left |= (uint64_t)(c->rests[agent] != c->rests_before[agent]) << agent % 64;
        write_at(rest, agent, c->rests[agent]);
    }
    for (; left; left &= left - 1)
        arrived |= (uint64_t)review(c, word * 64 + lowest_bit(left)) << lowest_bit(left);
    c->rolls[HAS_ARRIVED][word] = arrived;
}
