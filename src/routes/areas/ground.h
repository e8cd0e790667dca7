/* A level as one agent can walk it: convex areas of one cost each, joined by portals.
 *
 * This is all that searches, funnels and orders know of a level, and tiles.c and polygons.c each
 * provide it. Points are on the ground plane. An agent can go straight between any two points of
 * one area, and so from anywhere in it to its portals. Where floors lie over each other, an area or
 * a height tells them apart.
 */
#ifndef SWT_GROUND_H
#define SWT_GROUND_H

#include "mesh/mesh.h"
#include "routes/terrain/terrain.h"

/* A point as a caller gives it. */
typedef struct site {
    xy at;
    float height;
    uint32_t face; /* a guess at the face that it is on, which may be any number */
} site;

typedef struct place {
    xy at;
    xy clear; /* near `at` and in `area`, where ways that keep clear of walls can start and end */
    uint32_t area, region;
} place;

/* As one who leaves by it sees it. A link is no opening but a hop, from `left` to `right`. */
typedef struct portal {
    xy left, right;
    uint32_t to;
    bool is_link;
    float link_cost;
    uint32_t name[2]; /* on a mesh: its first and last edge, or the end of its link */
} portal;

enum { MOST_PORTALS = 256 };

/* A link may lead only one way. Those that lead in are listed as if they led out. */
typedef enum portal_list { WAYS_OUT, WAYS_IN } portal_list;

/* To take a way, the agent's body must be clear of walls. To keep to one, it need only slide. */
typedef enum strictness { TO_TAKE, TO_KEEP } strictness;

typedef struct ground ground;

typedef struct ground_methods {
    /* NO_AREA if it is in none. */
    uint32_t (*area_at)(const ground *g, site point);
    /* Whether an area is still as it was when it had this name. */
    bool (*is_area)(const ground *g, uint32_t area);
    /* Of a unit of distance. */
    float (*cost_of_area)(const ground *g, uint32_t area);
    /* Areas that routes connect both ways have the same. */
    uint32_t (*region_of_area)(const ground *g, uint32_t area);
    bool (*can_reach)(const ground *g, uint32_t region, uint32_t area);

    /* Finds the place that is nearest a finite point, among those that can be reached from a
       region, or with NO_REGION among all. Its `at` is the point itself. Returns false if there is
       none. */
    bool (*find_place)(place *found, const ground *g, site point, uint32_t region);
    /* Of the floor over or under a point that is nearest it in height, or else its own. */
    float (*height_near)(const ground *g, site point);
    /* Whether the agent is clear of walls at a point, or nearly. */
    bool (*fits_at)(const ground *g, xy at);
    /* Whether walls keep it from the `clear` point of its own place. */
    bool (*is_cut_off)(const ground *g, const place *here);
    /* Where the agent stops for a goal, given the `clear` point of the place nearest to it. That is
       the goal itself if it can get there. */
    xy (*stop_for)(const ground *g, xy goal, xy clear);
    /* Goals with the same name are near enough to share a plan. `area` is from area_at. */
    uint64_t (*name_goal)(const ground *g, site goal, uint32_t area);

    unsigned (*list_portals)(portal found[MOST_PORTALS], const ground *g, uint32_t area,
                             portal_list which);
    bool (*find_portal)(portal *found, const ground *g, uint32_t from, uint32_t to);
    /* A point on a portal, `share` of the way from its left, moved just off it and clear of its
       ends: into the area that it leads to, or the one that it leaves. */
    xy (*point_by_portal)(const ground *g, const portal *p, float share, bool is_beyond);
    /* The point from which an agent rounds one end of a portal. Returns whether a wall has a corner
       there. Where floors may lie over each other, it is in the area that the portal leads to. */
    bool (*round_portal)(xy *point, const ground *g, const portal *p, bool is_left);

    /* Whether the agent can go straight from a place to a finite point, on the floor of `*area`.
       With NO_AREA any floor will do, and where it matters that is set to the area reached. */
    bool (*can_go_straight)(const ground *g, const place *from, xy to, uint32_t *area,
                            strictness how);
    /* Of a straight way that the agent can go. */
    float (*cost_of_way)(const ground *g, const place *from, xy to);
} ground_methods;

struct ground {
    const ground_methods *is;
    union {
        struct {
            /* For the widest agent of a size. tiles.h describes `rectangles`. */
            const swt_terrain *terrain;
            const uint16_t *rectangles;
            float clearance; /* this agent's own, in tiles */
            double per_grain;
        };
        struct {
            const swt_mesh *mesh;
            const struct mesh_regions *regions;
        };
    };
    float grain; /* the length of the finest detail that matters to this agent */
    float least_cost;
    bool has_even_costs;
    bool walks_links; /* or else it is carried along them */
    /* An area's name, shifted right by this, is a small number that no other area has. */
    unsigned number_shift;
};

INLINE uint32_t area_at(const ground *g, site point)
{
    return g->is->area_at(g, point);
}

INLINE float cost_of_area(const ground *g, uint32_t area)
{
    return g->has_even_costs ? g->least_cost : g->is->cost_of_area(g, area);
}

INLINE bool find_place(place *found, const ground *g, site point, uint32_t region)
{
    return g->is->find_place(found, g, point, region);
}

INLINE bool find_portal(portal *found, const ground *g, uint32_t from, uint32_t to)
{
    return g->is->find_portal(found, g, from, to);
}

INLINE bool can_go_straight(const ground *g, const place *from, xy to, uint32_t area,
                            strictness how)
{
    return g->is->can_go_straight(g, from, to, &area, how);
}

INLINE float cost_of_way(const ground *g, const place *from, xy to)
{
    return g->has_even_costs ? g->least_cost * xy_distance(from->clear, to)
                             : g->is->cost_of_way(g, from, to);
}

/* A point at which the agent is known to fit. */
INLINE place open_place(xy at, uint32_t area)
{
    return (place){at, at, area, NO_REGION};
}

#endif
