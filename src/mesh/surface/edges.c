/* Finds the nearest edge of a point's own floor. The tree offers the edges of all floors. No edge
   stands before the nearest, so it is the nearest of those that a straight walk arrives at. */
#include "mesh/surface.h"
#include "mesh/surface/tree.h"

static bool is_walked_to(const swt_mesh *m, surface_point from, surface_point to, uint32_t layers)
{
    if (from.face == to.face)
        return true;
    const surface_ray ray = swt_walk_straight(m, from, to.at, layers);
    const float rise = ground_height(m, ray.end.face, to.at) - ground_height(m, to.face, to.at);
    return !ray.is_stopped && (ray.end.face == to.face || fabsf(rise) <= floor_reach(m));
}

typedef struct edge_search {
    surface_point from;
    uint32_t layers;
    float distance_squared;
    xy away;
} edge_search;

static void consider_edges(edge_search *best, const swt_mesh *m, uint32_t face)
{
    const mesh_face *f = &faces_of(m)[face];
    /* Across a thin crack, an edge that faces away could pass for the one before it. */
    const unsigned face_away = face == best->from.face ? 0 : edges_passed(f, best->from.at);
    for (unsigned i = 0; i < 3 && is_open_face(m, face, best->layers); i++) {
        if (face_away >> i & 1 || is_open_face(m, f->across[i], best->layers))
            continue;
        const surface_point on_edge = {nearest_on_edge(f, i, best->from.at), face};
        const xy gap = xy_minus(best->from.at, on_edge.at);
        if (xy_dot(gap, gap) >= best->distance_squared ||
            !is_walked_to(m, best->from, on_edge, best->layers))
            continue;
        const bool is_end = xy_is_same(on_edge.at, corner_of(f, i)) ||
                            xy_is_same(on_edge.at, corner_of(f, next_corner(i)));
        best->distance_squared = xy_dot(gap, gap);
        best->away = is_end && xy_length(gap) > 1e-12f ? xy_unit(gap) : normal_of_edge(f, i);
    }
}

surface_edge swt_nearest_edge(const swt_mesh *m, surface_point from, float reach, uint32_t layers)
{
    const float limit = lesser(reach * reach, FLT_MAX);
    edge_search best = {from, layers, limit, {0, 0}};
    consider_edges(&best, m, from.face);
    tree_search s;
    for (start_search(&s, m, from.at, 0, FOR_EDGES); swt_find_next_leaf(&s, best.distance_squared);)
        for (; s.face < s.end; s.face++)
            consider_edges(&best, m, *s.face);
    const bool is_found = best.distance_squared < limit;
    return (surface_edge){is_found ? sqrtf(best.distance_squared) : reach, best.away};
}
