/* Sends part of a jam round by another way.
 *
 * An agent that is held up before a bend asks for a plan that keeps out of a disc round that bend.
 * It takes that plan if the extra way is less than what it expects to lose by waiting. Those at the
 * front expect little, and stay. Those who would have to cross the jam stay too, so a wing peels
 * off and both gates are used. No cost is kept for the level, so nothing swings to and fro.
 *
 * In a deadlock with no way round, agents back off for a moment, each its own way, and try again.
 */
#include "nav/planner.h"
#include "nav/traveller.h"

/* It thinks of a detour once it has lost this many radii, before a bend that is the second many
   off. It expects to get on at no less than this share of its speed. */
#define JAMMED 4.0f
#define LEAST_QUEUE 8.0f
#define LEAST_PROGRESS 0.05f
/* A queue moves faster toward its front, and the other way may have one too. */
#define DISCOUNT 0.35f
/* A queue stops and starts. So it expects to lose at most this many times what it has so far. */
#define EVIDENCE 4.0f
/* In a deadlock it expects to wait this many times as long again. */
#define FOREVER 16.0f
/* It backs off by up to this many radii. */
#define BACKING_OFF 12.0f
enum { MOST_BENDS = 4, MOST_ATTEMPTS = 8 };
/* One that has lost this many times its distance to the bend faces a jam that does not drain. */
#define DEADLOCK 8.0f

/* Whether the agent is on the side of the jam where the detour's first wall is. */
static bool is_on_wing(const traveller *t, const plan *detour, uint32_t next, xy jam)
{
    bend b = swt_next_bend(&t->g, detour, t->here.clear, t->here.area, next, detour->end);
    for (unsigned i = 0; i < MOST_BENDS && b.kind == IN_THE_OPEN; i++)
        b = swt_next_bend(&t->g, detour, b.at, b.beyond, NO_AREA, detour->end);
    return b.kind != NO_BEND && xy_dot(xy_minus(b.at, jam), xy_minus(t->here.at, jam)) > 0;
}

/* Returns NULL, and asks for it, if it has not been made. */
static const stored_plan *detour_round_jam(const traveller *t)
{
    unit *u = t->u;
    const closure jam = jam_ahead(u, t->here.at, t->radius, t->g.grain);
    const xy end = u->leg == END_OF_ROUTE ? u->bend : u->task.goal;
    if (xy_distance(jam.centre, end) < jam.radius + u->task.spread + t->g.grain)
        return NULL;
    const uint32_t key = detour_key_of(t->goal_key, jam);
    const stored_plan *detour = swt_plan_by_key(t->nav, key);
    if (detour && !detour->purpose.is_stale &&
        (label_of(&detour->plan, t->here.area) || detour->plan.is_exhaustive))
        return detour;
    u->wanted = key;
    u->flags |= WANTS_DETOUR;
    return NULL;
}

const stored_plan *swt_find_detour(const traveller *t, const stored_plan *answer)
{
    unit *u = t->u;
    const float progress = larger(xy_distance(t->here.at, u->mark) / u->waited, LEAST_PROGRESS);
    const float distance = is_at_wall(u->leg) ? xy_distance(t->here.at, u->bend) : 0;
    const bool is_deadlock =
        u->waited > DEADLOCK * (distance + 12 * t->body) + longest_queue(u, t->body);
    const bool is_jam = way_lost(u, t->here.at) > JAMMED * t->body &&
                        distance > LEAST_QUEUE * t->body && !(u->flags & IS_LEAVING_JAM);
    u->flags = (uint16_t)((u->flags & ~IS_IN_DEADLOCK) | (is_deadlock ? IS_IN_DEADLOCK : 0));
    if (!(is_deadlock || is_jam) || u->rest > 0 || u->wanted || u->leg == NO_BEND || has_stopped(u))
        return NULL;
    const stored_plan *detour = answer ? answer : detour_round_jam(t);
    if (!detour || detour == t->route || detour->purpose.size_name != t->size_name)
        return NULL;

    const departure by = swt_best_departure(&t->g, &detour->plan, &t->here);
    const float own = t->route && u->leg != END_OF_ROUTE
                          ? swt_best_departure(&t->g, &t->route->plan, &t->here).cost
                          : cost_of_way(&t->g, &t->here, u->bend);
    const float loss = is_deadlock ? DISCOUNT * FOREVER * u->waited
                                   : lesser(DISCOUNT * distance * (1 / progress - 1),
                                            EVIDENCE * way_lost(u, t->here.at));
    const bool pays = by.cost < own + loss * cost_of_area(&t->g, t->here.area);
    return pays && (is_deadlock ||
                    is_on_wing(t, &detour->plan, by.next, detour->plan.closed.centre))
               ? detour
               : NULL;
}

bool swt_back_off(const traveller *t)
{
    unit *u = t->u;
    if (!(u->flags & IS_IN_DEADLOCK) || u->wanted || (u->flags & TRIES) == TRIES || u->rest > 0 ||
        has_stopped(u))
        return false;
    /* With no room to back off in, it is soon out of tries, and may squeeze past: see clearing.c.
     */
    u->flags = (uint16_t)(u->flags + ONE_TRY);
    const xy ahead = xy_unit(xy_minus(u->aim, t->here.at));
    for (uint32_t attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        const uint32_t random = key_with(t->nav->step + attempt, bits_of_float(t->here.at.x));
        const float back = (float)(random & 255) / 255,
                    aside = (float)(random >> 8 & 255) / 128 - 1;
        const xy way = xy_offset(xy_scaled(ahead, -back), xy_left(ahead), aside);
        const xy to = xy_offset(t->here.clear, way, BACKING_OFF * t->body);
        if (!can_go(t, to, NO_AREA, TO_KEEP))
            continue;
        u->aim = u->bend = to;
        u->leg = EXACT_POINT;
        u->flags |= IS_BACKING_OFF;
        return true;
    }
    return false;
}
