/* Sends part of a jam round by another way.
 *
 * An agent that is held up before a bend asks for a plan that keeps out of a disc round that bend.
 * It takes that plan if the extra way is less than what it expects to lose by waiting. Those at the
 * front expect little, and stay. Those who would have to cross the jam stay too, so a wing peels
 * off and both gates are used. No cost is kept for the level, so nothing swings to and fro.
 */
#include "nav/planner.h"
#include "nav/traveller.h"

/* It thinks of a detour once it is held up this much, and has lost this many radii. */
#define JAMMED 0.6f
#define LEAST_LOSS 6.0f
#define MOST_HELD 0.95f
/* A queue moves faster toward its front, and the other way may have one too. */
#define DISCOUNT 0.35f
/* The cosine of the least angle between the jam and a way out of it. */
#define OUT_OF_JAM 0.35f
/* One that has lost this many times its distance to the bend faces a jam that does not drain. */
#define DEADLOCK 8.0f

const stored_plan *swt_find_detour(const traveller *t)
{
    unit *u = t->u;
    const float held = lesser((float)u->held / UINT8_MAX, MOST_HELD);
    if (held < JAMMED || u->waited < LEAST_LOSS * t->radius || u->rest > 0 || u->wanted ||
        u->leg == NO_BEND || has_stopped(u))
        return NULL;
    const closure jam =
        jam_ahead(t->here.at, u->leg == END_OF_ROUTE ? t->here.at : u->bend, t->g.grain);
    if (xy_distance(jam.centre, u->task.goal) < 2 * jam.radius + u->task.spread)
        return NULL;

    const uint32_t key = detour_key_of(t->goal_key, jam);
    const stored_plan *detour = swt_plan_by_key(t->nav, key);
    const departure by =
        detour ? swt_best_departure(&t->g, &detour->plan, &t->here) : (departure){.cost = INFINITY};
    if (!detour || detour->purpose.is_stale ||
        (!label_of(&detour->plan, t->here.area) && !detour->plan.is_exhaustive)) {
        u->wanted = key;
        u->flags |= WANTS_DETOUR;
        return NULL;
    }

    const float ground_cost = swt_cost_of_area(&t->g, t->here.area);
    const float own = t->route && u->leg != END_OF_ROUTE
                          ? swt_best_departure(&t->g, &t->route->plan, &t->here).cost
                          : swt_cost_of_way(&t->g, t->here.clear, u->bend);
    const xy to_jam = xy_minus(jam.centre, t->here.at);
    const float distance = xy_length(to_jam);
    const bool is_deadlock = u->waited > DEADLOCK * larger(distance, 4 * t->radius);
    const float loss = DISCOUNT * (distance * held / (1 - held) + (is_deadlock ? u->waited : 0));
    const bool leads_out =
        xy_dot(xy_unit(xy_minus(by.by, t->here.at)), xy_unit(to_jam)) < OUT_OF_JAM;
    return by.cost < own + loss * ground_cost && (leads_out || is_deadlock) && detour != t->route
               ? detour
               : NULL;
}
