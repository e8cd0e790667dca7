/* A mesh as routes see it, for one set of layers and one state of its doors.
 *
 * It holds a copy of the mesh, and beside each area and edge what a search asks of it. An edge
 * between two open areas is a portal, and any other is a wall. Areas that portals and two-way links
 * connect make a region, or connected component, which is named after its first area.
 */
#ifndef SWT_MESH_TERRAIN_H
#define SWT_MESH_TERRAIN_H

#include "base/request.h"
#include "mesh/surface.h"
#include "routes/terrain/terrain.h"

typedef struct way_edge {
    xy from, to;     /* its right and left ends, to one who leaves by it */
    uint32_t across; /* NO_AREA for a wall */
    uint32_t twin;
    /* If a wall juts out at `from`, so that routes may bend there: the wall's edge that starts
       there. Otherwise SWT_NONE. */
    uint32_t corner;
    uint32_t portal; /* a number that it shares with its twin */
} way_edge;

typedef struct way_area {
    uint32_t first_edge, end_edge;
    uint32_t region;  /* NO_REGION if it is closed */
    bool has_links;   /* open or not */
    bool is_dead_end; /* it has one neighbour and no links */
    /* Of the area that names a region: the first end of an open one-way link in it, or SWT_NONE. */
    uint32_t first_one_way;
} way_area;

/* How much of everything there is. Doors do not change it. */
typedef struct mesh_counts {
    uint32_t areas, edges, portals, links;
} mesh_counts;

typedef struct mesh_terrain {
    swt_terrain common; /* of which only `is_on_mesh`, `layers` and the range of costs are set */
    mesh_counts count;
    float tolerance;    /* points that are nearer than this differ only by rounding */
    bool has_shortcuts; /* some link costs less than the cheapest walk of its length */
    /* In bytes from this struct. `one_ways` has, for each end of a link, the next in its region. */
    size_t mesh, edges, areas, one_ways, queue;
} mesh_terrain;

// clang-format off
INLINE const mesh_terrain *on_mesh(const swt_terrain *t)  { return (const mesh_terrain *)t; }
INLINE const swt_mesh *mesh_of(const mesh_terrain *t)     { return terrain_part(&t->common, t->mesh); }
INLINE const way_edge *way_edges(const mesh_terrain *t)   { return terrain_part(&t->common, t->edges); }
INLINE const way_area *way_areas(const mesh_terrain *t)   { return terrain_part(&t->common, t->areas); }
INLINE uint32_t area_of(const swt_mesh *m, uint32_t face) { return faces_of(m)[face].area; }
// clang-format on

INLINE uint32_t edge_after(const way_area *a, uint32_t edge)
{
    return edge + 1 == a->end_edge ? a->first_edge : edge + 1;
}

INLINE uint32_t edge_before(const way_area *a, uint32_t edge)
{
    return (edge == a->first_edge ? a->end_edge : edge) - 1;
}

INLINE uint32_t region_of_face(const mesh_terrain *t, uint32_t face)
{
    return way_areas(t)[area_of(mesh_of(t), face)].region;
}

INLINE surface_point end_of_link(const swt_mesh *m, uint32_t end)
{
    const mesh_link *link = &links_of(m)[end / 2];
    return (surface_point){link->at[end % 2], link->face[end % 2]};
}

/* Whether an agent can come to this end of a link from its other. */
INLINE bool can_land_at(const mesh_terrain *t, uint32_t end)
{
    const mesh_link *link = &links_of(mesh_of(t))[end / 2];
    return !(link->layers & t->common.layers) && (end % 2 == 1 || !link->is_one_way) &&
           region_of_face(t, link->face[0]) != NO_REGION &&
           region_of_face(t, link->face[1]) != NO_REGION;
}

/* Rounding does not make a link that costs its length into one. */
INLINE bool is_shortcut(const mesh_terrain *t, const mesh_link *link)
{
    return link->cost < xy_distance(link->at[0], link->at[1]) * t->common.least_cost * 0.9999f;
}

/* The point of a segment that is nearest another. */
INLINE xy nearest_between(xy a, xy b, xy to)
{
    const xy along = xy_minus(b, a);
    const float share = xy_dot(xy_minus(to, a), along) / xy_dot(along, along);
    return share >= 1 ? b : share > 0 ? xy_offset(a, along, share) : a;
}

/* One of the caller's points. */
typedef struct spot {
    xy at;
    float height;
} spot;

INLINE spot spot_of(const swt_mesh *m, const float point[3])
{
    return m->has_z ? (spot){{point[m->axis[0]], point[m->axis[1]]}, point[m->axis[2]]}
                    : (spot){{point[0], point[1]}, 0};
}

INLINE spot spot_at(const swt_mesh *m, const floats_in from[3], size_t i)
{
    return spot_of(m, (float[3]){value_at(from[0], i), value_at(from[1], i), value_at(from[2], i)});
}

INLINE void put_spot(float point[3], const swt_mesh *m, spot s)
{
    point[m->has_z ? m->axis[0] : 0] = s.at.x;
    point[m->has_z ? m->axis[1] : 1] = s.at.y;
    point[m->has_z ? m->axis[2] : 2] = s.height;
}

INLINE bool is_finite_spot(spot s)
{
    return xy_is_finite(s.at) && xy_is_finite((xy){s.height, 0});
}

INLINE surface_point stand_at(const swt_mesh *m, spot s, uint32_t layers, uint32_t hint)
{
    return swt_stand_on_mesh(m, s.at, s.height, layers, hint, NULL, NULL);
}

/* Whether the place nearest a goal is the goal, but for rounding. If so, it becomes exactly that.
   One that is straight above or below a goal on a closed floor is not. */
INLINE bool settle_on_goal(surface_point *place, const mesh_terrain *t, spot goal)
{
    const swt_mesh *m = mesh_of(t);
    if (xy_distance(place->at, goal.at) > t->tolerance)
        return false;
    const uint32_t own = m->has_z ? swt_face_at(m, goal.at, goal.height) : NO_FACE;
    if (own != NO_FACE && own != place->face &&
        fabsf(swt_height_on_face(m, own, goal.at) - goal.height) + m->headroom <
            fabsf(swt_height_on_face(m, place->face, goal.at) - goal.height))
        return false;
    place->at = goal.at;
    return true;
}

/* One point for all may have a z of 0, which looks like none. */
INLINE bool lacks_z(const swt_vec_in *points)
{
    return points->x.stride && points->y.stride && !is_given(input_column(points->z));
}

INLINE swt_status check_dimensions(const swt_mesh *m, const swt_vec_in *points)
{
    if (m->has_z)
        return lacks_z(points) ? SWT_ERROR_MISSING_Z : SWT_OK;
    return is_given(input_column(points->z)) ? SWT_ERROR_UNEXPECTED_Z : SWT_OK;
}

/* A sparse set (Briggs and Torczon, 1993), whose arrays need no clearing. Each has room for every
   area. */
typedef struct region_set {
    uint32_t *regions, *places;
    uint32_t count;
} region_set;

/* Adds the regions that one-way links lead on to, or with `is_upstream` those that they lead from.
 */
void swt_follow_one_ways(region_set *set, const mesh_terrain *t, bool is_upstream);

INLINE bool has_region(const region_set *set, uint32_t region)
{
    return set->places[region] < set->count && set->regions[set->places[region]] == region;
}

INLINE void add_region(region_set *set, uint32_t region)
{
    if (has_region(set, region))
        return;
    set->places[region] = set->count;
    set->regions[set->count++] = region;
}

mesh_counts swt_count_mesh(const swt_mesh *m);

/* Whether a terrain was made of this mesh, whatever has become of its doors since. */
INLINE bool is_terrain_of(const swt_terrain *t, const swt_mesh *m)
{
    return t->is_on_mesh && mesh_of(on_mesh(t))->shape_hash == m->shape_hash &&
           mesh_of(on_mesh(t))->bytes == m->bytes &&
           mesh_of(on_mesh(t))->area_count == m->area_count &&
           mesh_of(on_mesh(t))->edge_count == m->edge_count &&
           mesh_of(on_mesh(t))->link_count == m->link_count;
}

/* These take a route that swt_read_route has checked. */
size_t swt_mesh_terrain_bytes(const swt_mesh *m);
swt_terrain *swt_build_mesh_terrain(void *memory, const swt_route *route);
swt_status swt_update_mesh_terrain(swt_terrain *terrain, const swt_route *route);

#endif
