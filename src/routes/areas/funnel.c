/* Finds the next bend of a route through a plan's areas, by the funnel algorithm (Lee and
 * Preparata, 1984), which is also called string pulling.
 *
 * The funnel is the wedge of directions from the agent that pass through every portal so far. Each
 * portal narrows it. When one lies wholly to one side, the route bends round that side's point.
 */
#include "routes/areas/plan.h"

/* It looks no further, which bounds its cost. */
enum { MOST_PORTALS_AHEAD = 12 };

typedef struct funnel {
    xy apex;
    portal left, right; /* those whose ends bound it */
    bool is_open;       /* it has met no portal */
} funnel;

static bend bend_round(const ground *g, const portal *p, bool is_left)
{
    bend b = {.beyond = p->to};
    const bool has_wall = g->is->round_portal(&b.at, g, p, is_left);
    b.kind = !has_wall ? IN_THE_OPEN : is_left ? WALL_ON_LEFT : WALL_ON_RIGHT;
    return b;
}

INLINE float leftward(const funnel *f, xy of, xy point)
{
    return xy_cross(xy_minus(of, f->apex), xy_minus(point, f->apex));
}

/* Gives the bend that hides all from `left` to `right`, or else `otherwise`. */
static bend bend_before(const ground *g, const funnel *f, xy left, xy right, bend otherwise)
{
    if (!f->is_open && leftward(f, f->left.left, right) > 0)
        return bend_round(g, &f->left, true);
    if (!f->is_open && leftward(f, f->right.right, left) < 0)
        return bend_round(g, &f->right, false);
    return otherwise;
}

static bend aim_at(const ground *g, const funnel *f, bend b)
{
    return bend_before(g, f, b.at, b.at, b);
}

static void narrow(funnel *f, const portal *p)
{
    if (f->is_open || leftward(f, f->left.left, p->left) <= 0)
        f->left = *p;
    if (f->is_open || leftward(f, f->right.right, p->right) >= 0)
        f->right = *p;
    f->is_open = false;
}

/* Where the plan's own route leaves an area. */
static bool find_exit(xy *exit, const ground *g, const plan *p, const label *l)
{
    portal way;
    *exit = p->end;
    if (l->next == NO_AREA)
        return true;
    if (!find_portal(&way, g, l->area, l->next))
        return false;
    *exit = way.is_link ? way.left : xy_between(way.left, way.right, l->share);
    return true;
}

bend swt_next_bend(const ground *g, const plan *p, xy from, uint32_t area, uint32_t next, xy end)
{
    const bend none = {.kind = NO_BEND};
    funnel f = {.apex = from, .is_open = true};
    for (unsigned passed = 1;; passed++, area = next, next = NO_AREA) {
        const label *own = label_of(p, area);
        if (next == NO_AREA && !own)
            return none;
        next = next == NO_AREA ? own->next : next;
        if (next == NO_AREA)
            return aim_at(g, &f, (bend){end, area, END_OF_ROUTE, 0});
        portal way;
        if (!find_portal(&way, g, area, next))
            return none;
        if (way.is_link)
            return xy_is_same(from, way.left)
                       ? (bend){way.right, next, EXACT_POINT, way.name[0] + 1}
                       : aim_at(g, &f, (bend){way.left, area, EXACT_POINT, 0});

        const bend hiding = bend_before(g, &f, way.left, way.right, none);
        if (hiding.kind != NO_BEND)
            return hiding;
        /* A straight line is the cheapest only on ground of one cost. */
        const float cost = cost_of_area(g, area), next_cost = cost_of_area(g, next);
        if (passed == MOST_PORTALS_AHEAD || cost != next_cost) {
            const label *beyond = label_of(p, next);
            xy exit;
            if (!beyond || !find_exit(&exit, g, p, beyond))
                return none;
            const float share = share_crossed(&way, from, cost, exit, next_cost);
            return aim_at(g, &f,
                          (bend){g->is->point_by_portal(g, &way, share, true), next,
                                 cost == next_cost ? IN_THE_OPEN : EXACT_POINT, 0});
        }
        narrow(&f, &way);
    }
}

departure swt_best_departure(const ground *g, const plan *p, const place *from)
{
    const float cost = cost_of_area(g, from->area);
    if (from->area == p->root)
        return (departure){NO_AREA, p->end, xy_distance(from->at, p->end) * cost};
    departure best = {NO_AREA, from->at, INFINITY};
    portal ways[MOST_PORTALS];
    const unsigned count = g->is->list_portals(ways, g, from->area, WAYS_OUT);
    for (const portal *way = ways; way < ways + count; way++) {
        const label *beyond = label_of(p, way->to);
        xy exit;
        if (!beyond || beyond->next == from->area || !find_exit(&exit, g, p, beyond))
            continue;
        const float next_cost = cost_of_area(g, way->to);
        const float share = way->is_link ? 0 : share_crossed(way, from->at, cost, exit, next_cost);
        const xy by = xy_between(way->left, way->right, share);
        const float whole = xy_distance(from->at, by) * cost + way->link_cost +
                            xy_distance(way->is_link ? way->right : by, exit) * next_cost +
                            beyond->cost;
        if (whole < best.cost && !crosses_closure(p->closed, from->at, by) &&
            !crosses_closure(p->closed, by, exit))
            best = (departure){way->to, by, whole};
    }
    return best;
}
