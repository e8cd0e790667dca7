/* A level as one agent can walk it: convex areas of one cost each, joined by portals.
 *
 * This is all that searches, funnels and orders know of a level. Points are in the world. An agent
 * can go straight between any two points of one area, and so from anywhere in it to its portals.
 */
#ifndef SWT_GROUND_H
#define SWT_GROUND_H

#include "mesh/mesh.h"
#include "routes/terrain/terrain.h"

typedef struct ground {
    /* For the widest agent of a size. tiles.h describes `rectangles`. */
    const swt_terrain *terrain;
    const uint16_t *rectangles;
    float clearance; /* this agent's own, in tiles */

    float grain; /* the length of the level's finest detail */
    double per_grain;
    float least_cost;
    bool has_even_costs;
} ground;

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
} portal;

enum { MOST_PORTALS = 96 };

/* A point that is in no area has NO_AREA. */
uint32_t swt_area_at(const ground *g, xy at);

/* Whether an area is still as it was when it had this name. */
bool swt_is_area(const ground *g, uint32_t area);

/* A small number, such as that of its first tile, which no other area has. */
size_t swt_number_of_area(uint32_t area);

/* Of a unit of distance. */
float swt_cost_of_area(const ground *g, uint32_t area);

/* Areas that routes connect have the same. */
uint32_t swt_region_of_area(const ground *g, uint32_t area);

/* Finds the place that is nearest a finite point, in a region or with NO_REGION in any. Its `at` is
   the point itself. Returns false if the agent fits nowhere. */
bool swt_find_place(place *found, const ground *g, xy at, uint32_t region);

/* Whether the agent is clear of walls at a point, or nearly. */
bool swt_fits_at(const ground *g, xy at);

/* Where the agent stops for a goal, given the `clear` point of the place nearest to it. That is the
   goal itself if it can get there. */
xy swt_stop_for(const ground *g, xy goal, xy clear);

/* Goals with the same name are near enough to share a plan. */
uint64_t swt_name_goal(const ground *g, xy goal);

unsigned swt_list_portals(portal found[MOST_PORTALS], const ground *g, uint32_t area);
bool swt_find_portal(portal *found, const ground *g, uint32_t from, uint32_t to);

/* A point on a portal, `share` of the way from its left, moved just off it and clear of its ends:
   into the area that it leads to, or the one that it leaves. */
xy swt_point_by_portal(const ground *g, const portal *p, float share, bool is_beyond);

/* The point from which an agent rounds one end of a portal. Returns whether a wall has a corner
   there. */
bool swt_round_portal(xy *point, const ground *g, const portal *p, bool is_left);

/* To take a way, the agent's body must be clear of walls. To keep to one, it need only slide. */
typedef enum strictness { TO_TAKE, TO_KEEP } strictness;

/* Whether the agent can go straight from a place to any finite point. */
bool swt_can_go_straight(const ground *g, const place *from, xy to, strictness how);

/* Of a straight way that the agent can go. */
float swt_cost_of_way(const ground *g, xy from, xy to);

/* A point at which the agent is known to fit, for swt_can_go_straight. */
INLINE place open_place(xy at)
{
    return (place){at, at, NO_AREA, NO_REGION};
}

#endif
