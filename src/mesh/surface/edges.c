/* Finds the nearest edge of a point's own floor. A breadth-first search from the point offers the
   edges nearby. Where the faces are too many for that, the tree offers those of all floors. No edge
   stands before the nearest, so it is the nearest of those that a straight walk arrives at. */
#include "mesh/surface.h"
#include "mesh/surface/tree.h"

enum { MOST_FLOODED = 128 };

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

/* Fails if it has not met every face that is nearer than the best edge. */
static bool flood(edge_search *best, const swt_mesh *m)
{
    uint32_t met[MOST_FLOODED + 1] = {best->from.face}, count = 1;
    for (uint32_t n = 0; n < count; n++) {
        const mesh_face *f = &faces_of(m)[met[n]];
        consider_edges(best, m, met[n]);
        for (unsigned i = 0; i < 3; i++) {
            if (!is_open_face(m, f->across[i], best->layers))
                continue;
            uint32_t place = count;
            while (place > 0 && met[place - 1] != f->across[i])
                place--;
            const xy gap = xy_minus(nearest_on_edge(f, i, best->from.at), best->from.at);
            met[count] = f->across[i];
            count += place == 0 && xy_dot(gap, gap) < best->distance_squared;
            if (count > MOST_FLOODED)
                return false;
        }
    }
    return true;
}

static void search_tree(edge_search *best, const swt_mesh *m)
{
    tree_search s;
    for (start_search(&s, m, best->from.at, 0, FOR_EDGES);
         swt_find_next_leaf(&s, best->distance_squared);)
        for (; s.face < s.end; s.face++)
            consider_edges(best, m, *s.face);
}

surface_edge swt_nearest_edge(const swt_mesh *m, surface_point from, float reach, uint32_t layers)
{
    const float limit = lesser(reach * reach, FLT_MAX);
    edge_search best = {from, layers, limit, {0, 0}};
    if (!flood(&best, m))
        search_tree(&best, m);
    const bool is_found = best.distance_squared < limit;
    return (surface_edge){is_found ? sqrtf(best.distance_squared) : reach, best.away};
}
