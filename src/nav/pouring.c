/* Fills the ground round a goal from the back.
 *
 * A group heaps up round the first to arrive, and the heap grows fastest toward those still coming.
 * So members overshoot the goal a little, which centres it. If the heap could meet a gate, it would
 * plug that and leave the rest outside, so near walls they overshoot by more. Those who come from
 * one side go straight past the goal. Those who come from all sides would then plug each other's
 * gates, and spread to its left and right instead.
 */
#include "nav/pouring.h"

#include "crowd/rest.h"
#include "nav/sizes.h"

/* A group pours if `packed` is over this many of its widest radii, as that of fifty alike is. */
#define LEAST_POURED 7.0f
/* In `packed`: a heap may grow this far toward a gate. The most overshoot is 1, at which it still
   covers its goal. */
#define HEAP_REACH 2.0f
/* In spreads: the room that one who overshoots needs beside its way. */
#define BREADTH 0.4f
/* One at rest keeps its overshoot for as long as that takes to walk at this share of its speed. */
#define WINDING_UP 0.2f
/* A rock or a tree may stop a ray, but makes no gate. */
enum { RAYS = 16, MOST_STOPPED = 1 };
enum { OVERSHOOT_STEPS = 4, HALVINGS = 3 };

static bool is_clear_round(const ground *g, const place *goal, float radius)
{
    const xy turn = {0.92387953f, 0.38268343f}; /* from one ray to the next */
    xy way = {radius, 0};
    unsigned stopped = 0;
    for (unsigned ray = 0; ray < RAYS && stopped <= MOST_STOPPED; ray++) {
        stopped += !can_go_straight(g, goal, xy_plus(goal->clear, way), NO_AREA, TO_KEEP);
        way = xy_offset(xy_scaled(way, turn.x), xy_left(way), turn.y);
    }
    return stopped <= MOST_STOPPED;
}

/* 1 if all stand to one side of the goal, and 0 if they surround it. */
static float one_sidedness(const group *g, xy goal)
{
    xy sum = {0, 0};
    for (const band *b = g->bands; b < g->bands + g->band_count; b++) {
        const xy way = xy_minus(goal, b->middle);
        sum = xy_offset(sum, way, b->share / larger(larger(xy_length(way), b->extent), 1e-15f));
    }
    return held_between(xy_length(sum), 0, 1);
}

pouring swt_plan_pouring(const nav_call *c, const group *g, size_t agent, site goal)
{
    const pouring none = {0, 0};
    const uint32_t size =
        g->packed > LEAST_POURED * g->widest ? swt_add_size_for(c, agent) : NO_SIZE;
    if (size == NO_SIZE)
        return none;
    const ground floor = ground_for(c->nav, size, size_at(c->radius, agent));
    place end;
    if (!find_place(&end, &floor, goal, NO_REGION))
        return none;
    float overshoot = g->packed / OVERSHOOT_STEPS;
    for (unsigned step = 2; step <= OVERSHOOT_STEPS; step++) {
        if (is_clear_round(&floor, &end, HEAP_REACH * g->packed - overshoot))
            break;
        overshoot = g->packed * (float)step / OVERSHOOT_STEPS;
    }
    const unsigned depth = (unsigned)nearest_whole_float(one_sidedness(g, goal.at) * MOST_DEPTH);
    return (pouring){overshoot, (uint8_t)(POURS + depth * ONE_DEPTH)};
}

/* Whether there is room beside the way from the goal to a point, as there is not through a gate. */
static bool is_broad(const traveller *t, const place *goal, xy to)
{
    const xy aside =
        xy_scaled(xy_left(xy_unit(xy_minus(to, goal->clear))), BREADTH * t->u->task.spread);
    for (int side = -1; side <= 1; side += 2) {
        place beside = open_place(xy_offset(goal->clear, aside, (float)side), NO_AREA);
        if (t->g.is->can_go_straight(&t->g, goal, beside.at, &beside.area, TO_KEEP) &&
            can_go_straight(&t->g, &beside, xy_offset(to, aside, (float)side), NO_AREA, TO_KEEP))
            return true;
    }
    return false;
}

xy swt_aim_to_pour(const traveller *t, const place *goal)
{
    const task *own = &t->u->task;
    const unsigned steps = own->style / ONE_DEPTH;
    const float depth = (float)steps / MOST_DEPTH;
    const xy ahead = xy_unit(xy_minus(goal->clear, t->here.at));
    const float across = xy_cross(ahead, (xy){own->lane[0], own->lane[1]}) / LANE_STEPS;
    const xy way = xy_scaled(
        xy_offset(xy_scaled(ahead, depth), xy_left(ahead), across * (1 - depth)), own->overshoot);

    /* By bisection, the furthest point along that way which will do. */
    xy aim = goal->clear;
    float reach = 0, step = 1;
    for (unsigned i = 0; i <= HALVINGS && reach < 1; i++, step /= 2) {
        const xy at = xy_offset(goal->clear, way, reach + step);
        uint32_t area = NO_AREA;
        if (t->g.is->can_go_straight(&t->g, goal, at, &area, TO_TAKE) &&
            can_go(t, at, area, TO_TAKE) && is_broad(t, goal, at))
            aim = at, reach += step;
    }
    return aim;
}

void swt_wind_up_pouring(const nav_call *c, unit *u, const mover *m)
{
    u->task.overshoot -= WINDING_UP * m->speed * c->dt;
    if (u->task.overshoot > 0 && u->rest >= STAYS)
        return;
    u->task.style %= POURS;
    u->task.range = 0;
    if (u->leg != END_OF_ROUTE || !(u->flags & IS_POURING))
        return;
    /* It closes up toward the goal. In a whole heap it is hemmed in, and soon rests again. */
    if (!(u->flags & HAS_GIVEN_UP))
        u->rest = 0;
    u->flags &= (uint16_t)~IS_POURING;
    u->aim = u->bend;
    u->until_look = 0;
}
