/* A plan: a tree of the cheapest routes to one goal, over the areas that somebody needs.
 *
 * It is a flow field whose cells are whole areas, and it holds only those that its search reached.
 * So it is as small as a path for one agent, and serves an army that covers the map as well. Each
 * area's label names the next area. Every such chain ends at the `root`, which holds the goal.
 */
#ifndef SWT_PLAN_H
#define SWT_PLAN_H

#include "routes/areas/ground.h"

typedef struct label {
    uint32_t area, next; /* the root's next is NO_AREA */
    /* The route that the search found leaves this share of the way from the portal's left, and
       costs this much from there. */
    float share, cost;
} label;

typedef struct box {
    xy low, high;
} box;

/* A disc that routes keep out of. With no radius there is none. */
typedef struct closure {
    xy centre;
    float radius;
} closure;

/* Its labels follow it in memory, as a hash table with linear probing. */
typedef struct plan {
    uint32_t slot_count, root;
    xy end; /* a clear point of the root */
    closure closed;
    box starts;
    float greatest_cost;    /* of any route from the starts */
    uint32_t is_exhaustive; /* the search ran out of areas, so one with no label has no route */
} plan;

INLINE box box_with(box b, xy at)
{
    return (box){{lesser(b.low.x, at.x), lesser(b.low.y, at.y)},
                 {larger(b.high.x, at.x), larger(b.high.y, at.y)}};
}

INLINE xy nearest_in_box(box b, xy at)
{
    return (xy){held_between(at.x, b.low.x, b.high.x), held_between(at.y, b.low.y, b.high.y)};
}

/* Whether a way passes through it. One that starts inside may lead out. */
INLINE bool crosses_closure(closure c, xy from, xy to)
{
    if (!(c.radius > 0))
        return false;
    const xy way = xy_minus(to, from), toward = xy_minus(c.centre, from);
    const float share = lesser(xy_dot(toward, way) / xy_dot(way, way), 1);
    return share > 0 && xy_distance(xy_offset(from, way, share), c.centre) < c.radius;
}

/* The slot that holds an area's label, or the empty one where it would go. One is always empty. */
INLINE size_t slot_of_area(const label *labels, uint32_t slot_count, uint32_t area)
{
    size_t slot = (size_t)((uint64_t)(area * 0x9E3779B1u) * slot_count >> 32);
    while (labels[slot].area != area && labels[slot].area != NO_AREA)
        slot = slot + 1 < slot_count ? slot + 1 : 0;
    return slot;
}

/* NULL if it has none. */
INLINE const label *label_of(const plan *p, uint32_t area)
{
    const label *labels = (const label *)(p + 1);
    const label *found = &labels[slot_of_area(labels, p->slot_count, area)];
    return found->area == NO_AREA ? NULL : found;
}

/* Where the cheapest way between two points meets a portal, as a share from its left, if the ground
   has a cost on each side. With one cost it is exact, and otherwise it leans as refraction does. */
INLINE float share_crossed(const portal *p, xy from, float from_cost, xy to, float to_cost)
{
    const xy along = xy_minus(p->right, p->left), a = xy_minus(from, p->left),
             b = xy_minus(to, p->left);
    const float per_squared = 1 / xy_dot(along, along);
    const float pull_a = (fabsf(xy_cross(along, b)) * per_squared + 1e-6f) * (from_cost / to_cost),
                pull_b = (fabsf(xy_cross(along, a)) * per_squared + 1e-6f) * (to_cost / from_cost);
    return held_between((xy_dot(along, a) * pull_a + xy_dot(along, b) * pull_b) * per_squared /
                            (pull_a + pull_b),
                        0, 1);
}

/* funnel.c reads routes from a plan. */

typedef enum bend_kind {
    NO_BEND,     /* the plan has no route from there */
    IN_THE_OPEN, /* it only keeps the route within its areas */
    WALL_ON_LEFT,
    WALL_ON_RIGHT,
    EXACT_POINT, /* an end of a link, or a step from one area to the next */
    END_OF_ROUTE,
} bend_kind;

INLINE bool is_at_wall(bend_kind kind)
{
    return kind == WALL_ON_LEFT || kind == WALL_ON_RIGHT;
}

typedef struct bend {
    xy at;
    uint32_t beyond; /* the area that the route goes on from */
    bend_kind kind;
    uint32_t link; /* at the far end of a link: the `name` of its near end, plus 1 */
} bend;

/* The first bend of the route from a point in or beside `area` to `end`. It leaves for the area
   `next`, or with NO_AREA as the plan says. The bend is usually in sight, but need not be. */
bend swt_next_bend(const ground *g, const plan *p, xy from, uint32_t area, uint32_t next, xy end);

/* An area has one label, though its far corners may be better served by other portals. */
typedef struct departure {
    uint32_t next; /* NO_AREA in the root */
    xy by;
    float cost; /* of the whole route, or INFINITY if the plan has none */
} departure;

departure swt_best_departure(const ground *g, const plan *p, const place *from);

#endif
