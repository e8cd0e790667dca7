/* Chooses the point that an agent heads for. It does so every tile or two, and not in every step.
 *
 * One that can see its goal goes straight there. Any other follows a plan from bend to bend, and
 * skips each bend as soon as it can see the one after.
 *
 * Why it arrives: its aim is always in sight, and only ever moves along the plan toward the goal.
 * If no bend is in sight, it steps into the next area, which it always can. One that is pushed out
 * of sight of its aim starts again from the area that it is in.
 */
#include "nav/way.h"

#include "nav/links.h"
#include "nav/planner.h"
#include "nav/pouring.h"
#include "nav/records.h"
#include "nav/sizes.h"
#include "nav/traveller.h"

/* Between looks it goes this share of the way to its aim, but from the first many grains to the
   second. */
#define LOOK_SHARE 0.3f
#define USUAL_LOOK 2.0f
#define LONGEST_LOOK 8.0f
#define LEAST_LOOK 0.25f
enum { MOST_SKIPS = 3 };
/* A plan serves a goal that is this share of the way to go from its own, and in sight of it. */
#define NEAR_ENOUGH 0.125f
/* A group keeps its width until it is this many times its spread from its goal. */
#define GATHERING 2.0f
/* One that overlaps walls is wedged when it has lost this many radii. */
#define WEDGED 2.0f

static bool is_on(const traveller *t, xy point)
{
    return xy_distance(t->here.at, point) < ON_AIM * t->g.grain;
}

/* The last leg. */

static void set_route(traveller *t, const stored_plan *route)
{
    t->route = route;
    if (route)
        t->end = t->goal.area == route->plan.root ? t->goal.clear : route->plan.end;
}

static bool pours(const unit *u)
{
    return u->task.style & POURS && !(u->flags & FALLS_SHORT) && !has_next_task(u);
}

/* It may pass its goal, and must not then turn about. */
static bool keeps_pouring(const traveller *t)
{
    const unit *u = t->u;
    return u->leg == END_OF_ROUTE && pours(u) && u->flags & IS_POURING &&
           xy_is_same(u->bend, t->goal.clear) && can_go(t, u->aim, NO_AREA, TO_KEEP);
}

static void take_last_leg(const traveller *t, xy clear, uint32_t area)
{
    unit *u = t->u;
    u->leg = END_OF_ROUTE;
    u->bend = clear;
    u->beyond = area;
    u->aim = t->g.is->stop_for(&t->g, u->task.goal, clear);
    const bool falls_short = xy_distance(u->aim, u->task.goal) > t->radius + ON_AIM * t->g.grain ||
                             (t->route && t->route->purpose.falls_short &&
                              t->goal.area != NO_AREA && t->goal.area != area);
    u->flags =
        (uint16_t)((u->flags & ~(FALLS_SHORT | IS_SQUEEZED)) | (falls_short ? FALLS_SHORT : 0));

    const float far = GATHERING * u->task.spread + 2 * USUAL_LOOK * t->g.grain;
    if (u->task.style & GATHERS && xy_distance(t->here.at, clear) > far) {
        const bend end = {clear, area, IN_THE_OPEN, 0};
        const xy aim = swt_aim_past(t, &end, &end);
        u->aim = xy_is_same(aim, clear) ? u->aim : aim;
    } else if (pours(u)) {
        const place end = open_place(clear, area);
        u->aim = swt_aim_to_pour(t, &end);
        u->flags |= IS_POURING;
    }
}

/* On uneven ground, only a plan can tell whether the straight way is the cheapest. */
static bool goes_straight_to_goal(const traveller *t)
{
    const bool is_kept = t->u->leg == END_OF_ROUTE;
    const xy clear = t->goal.clear;
    if (t->goal.area == NO_AREA || !can_go(t, clear, t->goal.area, is_kept ? TO_KEEP : TO_TAKE))
        return false;
    const float least = t->g.least_cost * xy_distance(t->here.clear, clear) * 1.01f;
    if (!t->g.has_even_costs && !(is_kept && xy_distance(clear, t->u->bend) < t->g.grain) &&
        cost_of_way(&t->g, &t->here, clear) > least)
        return false;
    take_last_leg(t, clear, t->goal.area);
    return true;
}

/* Bends. */

static bend bend_after(const traveller *t, const bend *b)
{
    return swt_next_bend(&t->g, &t->route->plan, b->at, b->beyond, NO_AREA, t->end);
}

static void head_for(const traveller *t, const bend *b)
{
    unit *u = t->u;
    if (b->kind == END_OF_ROUTE) {
        take_last_leg(t, b->at, b->beyond);
        return;
    }
    u->leg = (uint8_t)b->kind;
    u->aim = u->bend = b->at;
    u->beyond = b->beyond;
    const bend onward = u->task.spread > 0 ? bend_after(t, b) : (bend){.kind = NO_BEND};
    if (onward.kind != NO_BEND)
        u->aim = swt_aim_past(t, b, &onward);
    if (is_on(t, u->aim))
        u->aim = b->at;
}

static bool is_shortcut(const traveller *t, const bend *by, const bend *to)
{
    if (crosses_closure(t->route->plan.closed, t->here.at, to->at) ||
        (to->link && !t->g.walks_links) || !can_go(t, to->at, to->beyond, TO_TAKE))
        return false;
    const place corner = open_place(by->at, by->beyond);
    return t->g.has_even_costs || is_on(t, by->at) ||
           cost_of_way(&t->g, &t->here, to->at) <=
               (cost_of_way(&t->g, &t->here, by->at) + cost_of_way(&t->g, &corner, to->at)) *
                   1.001f;
}

/* Returns whether a link starts at a bend, and it is near enough to have boarded that. */
static bool boards_link(const traveller *t, const bend *b)
{
    if (t->g.walks_links || b->kind != EXACT_POINT ||
        xy_distance(t->here.at, b->at) > t->radius + 2 * ON_AIM * t->g.grain)
        return false;
    const uint32_t link = b->link ? b->link : bend_after(t, b).link;
    if (link)
        swt_board_link(t->u, link - 1);
    return link != 0;
}

/* Returns whether it skipped any. */
static bool skip_bends(const traveller *t, bend *b, bool keeps_berth)
{
    unsigned skipped = 0;
    for (; skipped < MOST_SKIPS && b->kind != END_OF_ROUTE; skipped++) {
        const bend next = bend_after(t, b);
        if (next.kind == NO_BEND || (skipped == 0 && keeps_berth && !swt_has_rounded(t, next.at)) ||
            !is_shortcut(t, b, &next))
            break;
        *b = next;
        /* A group must choose its berth at each wall, and not cut across it. */
        if (t->u->task.spread > 0 && is_at_wall(b->kind))
            return true;
    }
    return skipped > 0;
}

/* Starts from the area that it is in, and leaves that for `next`, or with NO_AREA as the plan says.
   Returns false if the plan does not lead on from here. */
static bool set_out(const traveller *t, uint32_t next)
{
    const plan *p = &t->route->plan;
    const label *own = label_of(p, t->here.area);
    if (t->here.area == p->root) {
        take_last_leg(t, t->end, t->route->plan.root);
        return true;
    }
    portal way;
    if (next == NO_AREA || !find_portal(&way, &t->g, t->here.area, next))
        next = own ? own->next : swt_best_departure(&t->g, p, &t->here).next;
    if (next == NO_AREA || !t->g.is->is_area(&t->g, next) ||
        !find_portal(&way, &t->g, t->here.area, next))
        return false;

    bend b = swt_next_bend(&t->g, p, t->here.clear, t->here.area, next, t->end);
    if (b.kind == NO_BEND)
        return false;
    if (way.is_link && !t->g.walks_links) {
        b = (bend){way.left, t->here.area, EXACT_POINT, way.name[0] + 1};
        if (!boards_link(t, &b))
            head_for(t, &b);
        return true;
    }
    if (is_on(t, b.at) || !can_go(t, b.at, b.beyond, TO_KEEP)) {
        const float share = share_crossed(&way, t->here.clear, 1, b.at, 1);
        b = (bend){t->g.is->point_by_portal(&t->g, &way, share, true), next, EXACT_POINT, 0};
        const xy before = t->g.is->point_by_portal(&t->g, &way, share, false);
        if (!can_go(t, b.at, next, TO_KEEP) && !is_on(t, before))
            b = (bend){before, t->here.area, EXACT_POINT, 0};
    }
    const bool keeps_wall = t->u->task.spread > 0 && is_at_wall(b.kind);
    if (!keeps_wall)
        skip_bends(t, &b, false);
    head_for(t, &b);
    return true;
}

/* Returns false if the plan does not lead on from here. */
static bool go_on(const traveller *t)
{
    unit *u = t->u;
    const bool has_berth = u->leg != END_OF_ROUTE && !xy_is_same(u->aim, u->bend);
    if (u->leg == NO_BEND ||
        !can_go(t, has_berth ? u->aim : u->bend, has_berth ? NO_AREA : u->beyond, TO_KEEP))
        return set_out(t, NO_AREA);
    if (u->leg == END_OF_ROUTE) {
        if (!xy_is_same(t->end, u->bend))
            return set_out(t, NO_AREA);
        take_last_leg(t, t->end, t->route->plan.root);
        return true;
    }
    bend b = {u->bend, u->beyond, (bend_kind)u->leg, 0};
    if (boards_link(t, &b))
        return true;
    if (skip_bends(t, &b, true)) {
        u->flags &= (uint16_t) ~(
            is_at_wall(u->leg) && way_lost(u, t->here.at) <= 0 ? IS_LEAVING_JAM | TRIES : 0);
        head_for(t, &b);
    } else if (!is_at_wall(b.kind) && t->here.area == b.beyond && !is_on(t, u->aim)) {
        /* It has got past, and need not jostle with others for the very point. */
        return set_out(t, NO_AREA);
    } else if (is_on(t, u->aim) && !is_on(t, u->bend) && can_go(t, u->bend, u->beyond, TO_KEEP)) {
        u->aim = u->bend;
    } else if (is_on(t, u->aim)) {
        return set_out(t, label_of(&t->route->plan, b.beyond) ? b.beyond : NO_AREA);
    }
    return true;
}

/* Plans. */

/* For one that has no route at all. */
static void stay_put(unit *u, xy at)
{
    u->aim = u->bend = at;
    u->beyond = NO_AREA;
    u->leg = END_OF_ROUTE;
    u->flags |= FALLS_SHORT;
}

static bool serves_goal(const traveller *t)
{
    const place end = open_place(t->route->plan.end, t->route->plan.root);
    return t->route->purpose.goal_key == t->goal_key ||
           (t->goal.area != NO_AREA &&
            xy_distance(t->goal.at, end.at) < NEAR_ENOUGH * xy_distance(t->here.at, t->goal.at) &&
            can_go_straight(&t->g, &end, t->goal.clear, t->goal.area, TO_TAKE));
}

static bool take_plan(traveller *t, const stored_plan *p)
{
    if (!p || p->purpose.size_name != t->size_name)
        return false;
    const stored_plan *before = t->route;
    set_route(t, p);
    if (set_out(t, swt_best_departure(&t->g, &p->plan, &t->here).next)) {
        t->u->plan = p->handle;
        return true;
    }
    set_route(t, before);
    return false;
}

/* While it waits for a plan it follows its old one, or its old aim, or else makes for its goal. */
static void follow_plan(traveller *t, const stored_plan *answer)
{
    unit *u = t->u;
    bool has_way = answer != t->route && take_plan(t, answer);
    if (!has_way && (!t->route || t->route->purpose.is_stale || !serves_goal(t))) {
        const stored_plan *made = swt_plan_by_key(t->nav, t->goal_key);
        has_way = made && made != t->route && !made->purpose.is_stale && take_plan(t, made);
    }
    if (!has_way && t->route && !(has_way = go_on(t))) {
        const stored_plan *made = swt_plan_by_key(t->nav, t->goal_key);
        has_way = made != t->route && take_plan(t, made);
    }
    if (u->state == SWT_ON_LINK)
        return;
    if (!has_way && answer && answer->plan.is_exhaustive && !answer->purpose.is_stale) {
        stay_put(u, t->here.at);
        return;
    }
    if (!has_way && (u->leg == NO_BEND || !can_go(t, u->bend, u->beyond, TO_KEEP))) {
        u->leg = NO_BEND;
        u->aim = u->bend = u->task.goal;
    }
    if (!has_way || t->route->purpose.is_stale || !serves_goal(t))
        u->wanted = t->goal_key;
    if (has_way && u->leg != END_OF_ROUTE) {
        const bool falls_short =
            t->route->purpose.falls_short &&
            (t->goal.area != NO_AREA ||
             xy_distance(t->route->plan.end, u->task.goal) > t->radius + t->g.grain);
        u->flags = (uint16_t)((u->flags & ~FALLS_SHORT) | (falls_short ? FALLS_SHORT : 0));
    }
}

/* It can keep its place if that is in sight and leads on, and no narrow pass is near. */
static bool can_keep_rank(const traveller *t)
{
    const unit *u = t->u;
    const record *r = record_at(t->nav, u->task.link, RANKS);
    if (!r || u->leg == NO_BEND ||
        (u->flags & IS_SQUEEZED && xy_distance(t->here.at, u->aim) < 2 * u->task.spread))
        return false;
    place own = open_place(xy_plus(u->task.goal, r->ranks.lag), NO_AREA);
    return t->g.is->can_go_straight(&t->g, &t->here, own.at, &own.area, TO_TAKE) &&
           can_go_straight(&t->g, &own, u->aim, NO_AREA, TO_TAKE);
}

/* Returns false if it has no size yet, or fits nowhere. */
static bool locate(traveller *t, const nav_call *c, size_t agent, bool *has_own_size)
{
    const uint32_t size = swt_size_of_agent(c, agent, has_own_size);
    t->nav = c->nav;
    t->size_name = 0;
    if (size == NO_SIZE)
        return false;
    t->radius = size_at(c->radius, agent);
    t->body = body_of(c, t->radius);
    t->g = ground_for(c->nav, size, t->radius);
    t->size_name = c->nav->level.sizes[size].name;
    return find_place(&t->here, &t->g, site_of(c, agent), NO_REGION);
}

/* It may fit in a pocket that is too small for its size to have an area there. Some of those it can
   slide out of, so it tries first. */
static bool is_in_pocket(const traveller *t, const unit *u)
{
    return u->flags & IS_IN_DEADLOCK && t->g.is->is_cut_off(&t->g, &t->here);
}

void swt_look_at_way(const nav_call *c, unit *u, size_t agent)
{
    traveller t = {.u = u};
    const stored_plan *answer = u->flags & IS_ANSWERED ? swt_plan_by_key(c->nav, u->wanted) : NULL;
    const bool is_detour = u->flags & WANTS_DETOUR;
    if (u->flags & IS_BACKING_OFF) {
        u->flags &= (uint16_t)~IS_BACKING_OFF;
        u->leg = NO_BEND;
        u->waited /= 2;
        u->mark = xy_at(c->position, agent);
    }
    bool has_own_size;
    const bool is_located = locate(&t, c, agent, &has_own_size);
    u->flags &= (uint16_t) ~(IS_ANSWERED | WANTS_DETOUR | WANTS_SIZE | IS_IN_RANK);
    u->flags |= has_own_size ? 0 : WANTS_SIZE;
    u->wanted = 0;
    if (!is_located) {
        if (t.size_name)
            stay_put(u, xy_at(c->position, agent));
        u->until_look = t.size_name ? USUAL_LOOK * c->nav->level.grain : 0;
        return;
    }

    /* A building may leave it in a gap that it does not fit, which no sliding gets it out of. */
    if (way_lost(u, t.here.at) > WEDGED * t.body && !t.g.is->fits_at(&t.g, t.here.at)) {
        t.here.at = t.here.clear;
        write_at(c->moved[0], agent, t.here.at.x);
        write_at(c->moved[1], agent, t.here.at.y);
        u->leg = NO_BEND;
    }
    if (is_at_last_resort(u) && is_in_pocket(&t, u)) {
        stay_put(u, t.here.at);
        u->beyond = t.here.area;
        u->until_look = USUAL_LOOK * t.g.grain;
        return;
    }
    t.goal.area = area_at(&t.g, goal_of(u));
    t.goal_key = goal_key_of(&t.g, t.size_name, t.here.region, goal_of(u), t.goal.area);
    if (t.goal.area != NO_AREA)
        find_place(&t.goal, &t.g, goal_of(u), NO_REGION);
    const stored_plan *route = swt_plan_by_handle(c->nav, u->plan);
    set_route(&t, route && route->purpose.size_name == t.size_name ? route : NULL);
    const bool is_between_bends = t.route && u->leg != NO_BEND && u->leg != END_OF_ROUTE;
    if ((is_between_bends && !has_moving_goal(u)) ||
        !(keeps_pouring(&t) || goes_straight_to_goal(&t)))
        follow_plan(&t, is_detour ? NULL : answer);
    if (u->state == SWT_ON_LINK)
        return;
    if (take_plan(&t, swt_find_detour(&t, is_detour ? answer : NULL))) {
        u->flags |= IS_LEAVING_JAM;
        u->mark = t.here.at;
        u->waited = 0;
    } else if (swt_back_off(&t)) {
        u->until_look = 3 * xy_distance(t.here.at, u->aim);
        return;
    }
    u->flags |= u->task.style & MARCHES && can_keep_rank(&t) ? IS_IN_RANK : 0;

    /* Agents that set out together should not all look in the same step. */
    const float stagger = 0.75f + (float)(key_with(0, bits_of_float(t.here.at.x)) >> 24) / 512;
    const float distance = xy_distance(t.here.at, u->aim), grain = t.g.grain;
    const float usual =
        held_between(LOOK_SHARE * distance, USUAL_LOOK * grain, LONGEST_LOOK * grain) * stagger;
    u->until_look =
        u->leg == END_OF_ROUTE ? usual : held_between(distance, LEAST_LOOK * grain, usual);
}

bool swt_has_way_opened(const nav_call *c, const unit *u, size_t agent)
{
    traveller t;
    bool has_own_size;
    if (!locate(&t, c, agent, &has_own_size))
        return t.size_name == 0;
    if (is_in_pocket(&t, u))
        return false;
    const stored_plan *route = swt_plan_by_handle(c->nav, u->plan);
    const xy end = u->leg == END_OF_ROUTE ? u->bend : route ? route->plan.end : t.here.at;
    place nearest;
    const uint32_t area = area_at(&t.g, goal_of(u));
    if (area != NO_AREA && t.g.is->can_reach(&t.g, t.here.region, area))
        return u->beyond != NO_AREA;
    return find_place(&nearest, &t.g, goal_of(u), t.here.region) &&
           xy_distance(nearest.clear, u->task.goal) <
               xy_distance(end, u->task.goal) - t.g.grain / 2;
}
