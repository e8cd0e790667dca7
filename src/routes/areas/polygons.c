/* The ground of a navigation mesh: its convex areas, the edges between them, and its links.
 *
 * The baker has allowed for the agent's radius, so a way needs no margin. Every point that is given
 * out lies a hair inside its area, so that a way which ends on it ends in that area.
 */
#include "routes/areas/polygons.h"

#include "mesh/surface.h"

/* Goals in one area share a plan if they are in the same of this many parts of it each way. */
enum { GOAL_PARTS = 8 };
/* It stands this many grains from a corner, where the portal has room. */
#define STAND_OFF 0.25f
/* More areas than this round one vertex count as open ground. */
enum { MOST_ROUND_VERTEX = 32 };

INLINE bool is_open(const ground *g, uint32_t area)
{
    return area < g->mesh->area_count && !(areas_of(g->mesh)[area].layers & g->regions->layers);
}

INLINE uint32_t edge_after(const mesh_area *a, uint32_t edge)
{
    return edge + 1 < a->first_edge + a->edge_count ? edge + 1 : a->first_edge;
}

INLINE uint32_t edge_before(const mesh_area *a, uint32_t edge)
{
    return (edge > a->first_edge ? edge : edge + a->edge_count) - 1;
}

/* More than the rounding of a point. */
INLINE float hair_at(const ground *g, xy at)
{
    return g->grain * 0x1p-9f + (fabsf(at.x) + fabsf(at.y)) * 0x1p-21f;
}

/* Moves a point of an area toward its middle, until it is a hair from every edge or is halfway. */
static xy inside(const ground *g, uint32_t area, xy at)
{
    const mesh_area *a = &areas_of(g->mesh)[area];
    const mesh_edge *edges = edges_of(g->mesh);
    xy middle = {0, 0};
    for (uint32_t i = 0; i < a->edge_count; i++)
        middle = xy_plus(middle, xy_minus(edges[a->first_edge + i].from, at));
    middle = xy_scaled(middle, 1 / (float)a->edge_count);
    const float hair = hair_at(g, at);
    float share = 0;
    for (uint32_t edge = a->first_edge; edge < a->first_edge + a->edge_count; edge++) {
        const xy along = xy_minus(edges[edge_after(a, edge)].from, edges[edge].from);
        const float lack = hair * (fabsf(along.x) + fabsf(along.y)) -
                           xy_cross(along, xy_minus(at, edges[edge].from));
        if (lack > 0)
            share = larger(lack / xy_cross(along, middle), share);
    }
    return share > 0 ? xy_offset(at, middle, lesser(share, 0.5f)) : at;
}

static uint32_t area_under(const ground *g, site point)
{
    const surface_point on = swt_stand_on_mesh(g->mesh, point.at, point.height, g->regions->layers,
                                               point.face, NULL, NULL);
    return on.face != NO_FACE && xy_distance(on.at, point.at) <= hair_at(g, on.at)
               ? faces_of(g->mesh)[on.face].area
               : NO_AREA;
}

static bool is_open_area(const ground *g, uint32_t area)
{
    return is_open(g, area);
}

static float cost_in_area(const ground *g, uint32_t area)
{
    return areas_of(g->mesh)[area].cost;
}

static uint32_t region_of_area(const ground *g, uint32_t area)
{
    return region_numbers(g->regions)[area];
}

static bool can_reach(const ground *g, uint32_t region, uint32_t area)
{
    return leads_to_region(g->regions, region, region_of_area(g, area));
}

typedef struct origin {
    const ground *g;
    uint32_t region;
} origin;

static bool is_in_reach(const void *context, uint32_t area)
{
    const origin *from = context;
    return can_reach(from->g, from->region, area);
}

static bool place_near(place *found, const ground *g, site point, uint32_t region)
{
    const surface_point on =
        swt_stand_on_mesh(g->mesh, point.at, point.height, g->regions->layers, point.face,
                          region == NO_REGION ? NULL : is_in_reach, &(origin){g, region});
    if (on.face == NO_FACE)
        return false;
    const uint32_t area = faces_of(g->mesh)[on.face].area;
    *found = (place){point.at, inside(g, area, on.at), area, region_of_area(g, area)};
    return true;
}

static float height_near(const ground *g, site point)
{
    const uint32_t face = swt_face_at(g->mesh, point.at, point.height);
    return face == NO_FACE ? point.height : swt_height_on_face(g->mesh, face, point.at);
}

/* The crowd keeps every agent on the mesh. */
static bool fits_at(const ground *g, xy at)
{
    (void)g, (void)at;
    return true;
}

static bool is_cut_off(const ground *g, const place *here)
{
    (void)g, (void)here;
    return false;
}

static xy stop_for(const ground *g, xy goal, xy clear)
{
    return xy_distance(goal, clear) <= 2 * hair_at(g, goal) ? goal : clear;
}

static uint32_t part_of(float value, float size)
{
    return (uint32_t)(int32_t)held_between(value / size, -1e9f, 1e9f);
}

static uint64_t name_goal(const ground *g, site goal, uint32_t area)
{
    const swt_mesh *m = g->mesh;
    xy low = m->low,
       size = xy_scaled((xy){1, 1}, lesser(m->grain, xy_distance(m->low, m->high) / 256));
    uint32_t storey = part_of(goal.height, m->headroom / 2);
    if (area != NO_AREA) {
        const mesh_edge *edges = edges_of(m) + areas_of(m)[area].first_edge;
        xy high = low = edges->from;
        for (uint32_t i = 1; i < areas_of(m)[area].edge_count; i++) {
            low = (xy){lesser(low.x, edges[i].from.x), lesser(low.y, edges[i].from.y)};
            high = (xy){larger(high.x, edges[i].from.x), larger(high.y, edges[i].from.y)};
        }
        size = (xy){larger((high.x - low.x) / GOAL_PARTS, 4 * size.x),
                    larger((high.y - low.y) / GOAL_PARTS, 4 * size.y)};
        storey = 0;
    }
    const uint32_t x = part_of(goal.at.x - low.x, size.x), y = part_of(goal.at.y - low.y, size.y);
    return (uint64_t)area << 32 | (uint32_t)((storey * 1031u + y) * 65537u + x);
}

/* Portals. */

/* All the edges in a row that lead to one area, from the first. They are in one line. */
INLINE portal opening_from(const ground *g, const mesh_area *a, uint32_t first)
{
    const mesh_edge *edges = edges_of(g->mesh);
    uint32_t last = first;
    while (edge_after(a, last) != first && edges[edge_after(a, last)].across == edges[first].across)
        last = edge_after(a, last);
    return (portal){edges[edge_after(a, last)].from, edges[first].from, edges[first].across,
                    .name = {first, last}};
}

INLINE bool begins_opening(const ground *g, const mesh_area *a, uint32_t edge)
{
    const mesh_edge *edges = edges_of(g->mesh);
    return is_open(g, edges[edge].across) &&
           edges[edge_before(a, edge)].across != edges[edge].across;
}

/* From one end of a link. Returns false if it is shut, or leads the other way. */
static bool link_from(portal *p, const ground *g, uint32_t end, portal_list which)
{
    const mesh_link *link = &links_of(g->mesh)[end / 2];
    const uint32_t near = end % 2, far = 1 - near;
    if (link->layers & g->regions->layers || link->face[far] == NO_FACE ||
        (link->is_one_way && near != (which == WAYS_IN)))
        return false;
    *p = (portal){link->at[near], link->at[far], faces_of(g->mesh)[link->face[far]].area,
                  true,           link->cost,    {end}};
    return is_open(g, p->to);
}

static void put_link_inside(portal *p, const ground *g, uint32_t from)
{
    p->left = inside(g, from, p->left);
    p->right = inside(g, p->to, p->right);
}

/* A plan names only the next area. So of the ways to one area there is one portal, which is an
   opening if there is any, and else the cheapest link. */
static unsigned list_portals(portal found[MOST_PORTALS], const ground *g, uint32_t area,
                             portal_list which)
{
    const mesh_area *a = &areas_of(g->mesh)[area];
    unsigned count = 0;
    for (uint32_t edge = a->first_edge; edge < a->first_edge + a->edge_count; edge++)
        if (begins_opening(g, a, edge))
            found[count++] = opening_from(g, a, edge);
    for (uint32_t i = 0; i < a->link_count && count < MOST_PORTALS; i++) {
        portal *link = &found[count], *same = found;
        if (!link_from(link, g, link_ends_of(g->mesh)[a->first_link + i], which) ||
            link->to == area)
            continue;
        put_link_inside(link, g, area);
        while (same->to != link->to)
            same++;
        if (same == link)
            count++;
        else if (same->is_link && link->link_cost < same->link_cost)
            *same = *link;
    }
    return count;
}

static bool portal_between(portal *found, const ground *g, uint32_t from, uint32_t to)
{
    if (!is_open(g, from) || !is_open(g, to))
        return false;
    const mesh_area *a = &areas_of(g->mesh)[from];
    for (uint32_t edge = a->first_edge; edge < a->first_edge + a->edge_count; edge++)
        if (edges_of(g->mesh)[edge].across == to && begins_opening(g, a, edge)) {
            *found = opening_from(g, a, edge);
            return true;
        }
    bool has_link = false;
    for (uint32_t i = 0; i < a->link_count; i++) {
        portal link;
        if (link_from(&link, g, link_ends_of(g->mesh)[a->first_link + i], WAYS_OUT) &&
            link.to == to && (!has_link || link.link_cost < found->link_cost))
            *found = link, has_link = true;
    }
    if (has_link)
        put_link_inside(found, g, from);
    return has_link;
}

INLINE uint32_t area_of_edge(const ground *g, uint32_t edge)
{
    return faces_of(g->mesh)[edges_of(g->mesh)[edge].face].area;
}

static xy point_by_portal(const ground *g, const portal *p, float share, bool is_beyond)
{
    if (p->is_link)
        return is_beyond ? p->right : p->left;
    const float inset = lesser(STAND_OFF * g->grain / xy_distance(p->left, p->right), 0.5f);
    return inside(g, is_beyond ? p->to : area_of_edge(g, p->name[0]),
                  xy_between(p->left, p->right, held_between(share, inset, 1 - inset)));
}

/* It turns about the start of an edge, from area to area, until it meets a wall or comes round. */
static bool starts_at_wall(const ground *g, uint32_t first)
{
    const mesh_edge *edges = edges_of(g->mesh);
    for (uint32_t edge = first, turned = 0; turned < MOST_ROUND_VERTEX; turned++) {
        if (!is_open(g, edges[edge].across))
            return true;
        edge = edge_after(&areas_of(g->mesh)[edges[edge].across], edges[edge].twin);
        if (edge == first)
            break;
    }
    return false;
}

static bool round_portal(xy *point, const ground *g, const portal *p, bool is_left)
{
    *point = point_by_portal(g, p, is_left ? 0 : 1, true);
    return starts_at_wall(g, is_left ? edges_of(g->mesh)[p->name[1]].twin : p->name[0]);
}

/* Straight ways. */

/* Follows a line from area to area. Returns the one that it ends in, or NO_AREA if it meets a wall.
 */
INLINE uint32_t trace(const ground *g, const place *from, xy to, float *cost)
{
    const mesh_edge *edges = edges_of(g->mesh);
    const xy start = from->clear, way = xy_minus(to, start);
    float done = 0;
    uint32_t area = from->area;
    for (uint32_t passed = 0; is_open(g, area) && passed < g->mesh->area_count; passed++) {
        /* It leaves by the edge that runs from the line's right to its left. */
        const mesh_area *a = &areas_of(g->mesh)[area];
        const uint32_t end = a->first_edge + a->edge_count;
        uint32_t exit = end - 1, next = a->first_edge;
        bool was_right = xy_cross(way, xy_minus(edges[exit].from, start)) <= 0;
        for (; next < end; exit = next++) {
            const bool is_right = xy_cross(way, xy_minus(edges[next].from, start)) <= 0;
            if (was_right && !is_right)
                break;
            was_right = is_right;
        }
        if (next == end)
            return xy_is_same(start, to) ? area : NO_AREA;
        const xy along = xy_minus(edges[next].from, edges[exit].from);
        const bool ends_here = xy_cross(along, xy_minus(to, edges[exit].from)) >= 0;
        if (cost) {
            const float share =
                ends_here ? 1
                          : held_between(xy_cross(along, xy_minus(edges[exit].from, start)) /
                                             xy_cross(along, way),
                                         done, 1);
            *cost += (share - done) * a->cost;
            done = share;
        }
        if (ends_here)
            return area;
        area = edges[exit].across;
    }
    return NO_AREA;
}

static bool has_straight_way(const ground *g, const place *from, xy to, uint32_t *area,
                             strictness how)
{
    (void)how;
    const uint32_t end =
        *area == from->area && is_open(g, *area) ? *area : trace(g, from, to, NULL);
    *area = *area == NO_AREA ? end : *area;
    return end != NO_AREA && end == *area;
}

static float cost_along(const ground *g, const place *from, xy to)
{
    float mean = 0;
    const bool is_clear = trace(g, from, to, &mean) != NO_AREA;
    return (is_clear ? mean : g->mesh->greatest_cost) * xy_distance(from->clear, to);
}

ground swt_ground_of_mesh(const swt_mesh *m, const mesh_regions *r, float grain)
{
    static const ground_methods methods = {
        area_under,     is_open_area,    cost_in_area, region_of_area,   can_reach, place_near,
        height_near,    fits_at,         is_cut_off,   stop_for,         name_goal, list_portals,
        portal_between, point_by_portal, round_portal, has_straight_way, cost_along};
    return (ground){&methods,
                    .mesh = m,
                    .regions = r,
                    .grain = grain,
                    .least_cost = m->least_cost,
                    .has_even_costs = !(m->least_cost < m->greatest_cost)};
}
