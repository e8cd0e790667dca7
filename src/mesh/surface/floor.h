/* Finds the face over or under a point whose ground is nearest in height. Of faces that are equally
   near, the one with the lowest number is taken. */
#ifndef SWT_MESH_FLOOR_H
#define SWT_MESH_FLOOR_H

#include "mesh/surface.h"
#include "mesh/surface/tree.h"

typedef struct nearest {
    surface_point point;
    float height, distance_squared;
} nearest;

INLINE nearest none_near(xy at, float height)
{
    return (nearest){{at, NO_FACE}, height, FLT_MAX};
}

INLINE void consider(nearest *best, const swt_mesh *m, surface_point p, xy at, float height)
{
    const xy gap = xy_minus(p.at, at);
    const float level = xy_dot(gap, gap);
    if (level > best->distance_squared)
        return;
    const float ground = ground_height(m, p.face, p.at);
    const float d = level + (ground - height) * (ground - height);
    if (d < best->distance_squared || (d == best->distance_squared && p.face < best->point.face))
        *best = (nearest){p, ground, d};
}

INLINE void consider_floor(nearest *best, const swt_mesh *m, uint32_t face, xy at, float height)
{
    if (face_holds(&faces_of(m)[face], at))
        consider(best, m, (surface_point){at, face}, at, height);
}

INLINE bool is_on_hint(const swt_mesh *m, uint32_t hint, xy at, float height)
{
    return hint < m->face_count && face_holds(&faces_of(m)[hint], at) &&
           fabsf(ground_height(m, hint, at) - height) <= floor_reach(m);
}

INLINE nearest nearest_floor_in_tree(const swt_mesh *m, xy at, float height)
{
    nearest best = none_near(at, height);
    tree_search s;
    for (start_search(&s, m, at, height, VERTICALLY);
         swt_find_next_leaf(&s, best.distance_squared);)
        for (; s.face < s.end; s.face++)
            consider_floor(&best, m, *s.face, at, height);
    return best;
}

#endif
