/* Finds the face over or under a point, and the nearest place to stand. Of faces that are equally
   near, the one with the lowest number is taken. */
#include "mesh/surface.h"
#include "mesh/surface/tree.h"

typedef struct nearest {
    surface_point point;
    float distance_squared;
} nearest;

INLINE void consider(nearest *best, const swt_mesh *m, surface_point p, xy at, float height)
{
    const xy gap = xy_minus(p.at, at);
    const float level = xy_dot(gap, gap);
    if (level > best->distance_squared)
        return;
    const float rise = swt_height_on_face(m, p.face, p.at) - height, d = level + rise * rise;
    if (d < best->distance_squared || (d == best->distance_squared && p.face < best->point.face))
        *best = (nearest){p, d};
}

INLINE void consider_floors(nearest *best, const swt_mesh *m, const uint32_t *face,
                            const uint32_t *end, xy at, float height)
{
    for (; face < end; face++)
        if (face_holds(&faces_of(m)[*face], at))
            consider(best, m, (surface_point){at, *face}, at, height);
}

static nearest nearest_floor(const swt_mesh *m, xy at, float height)
{
    nearest best = {{at, NO_FACE}, FLT_MAX};
    if (!(at.x >= m->low.x && at.x <= m->high.x && at.y >= m->low.y && at.y <= m->high.y))
        return best;
    const mesh_index *index = index_of(m);
    const uint32_t *cells = mesh_part(m, index->cells), *lists = mesh_part(m, index->lists);
    const uint32_t cell = cells[cell_along(index, at.y - m->low.y, index->rows) * index->columns +
                                cell_along(index, at.x - m->low.x, index->columns)];
    if (cell != CROWDED_CELL) {
        const uint32_t *list = lists + (cell >> CELL_COUNT_BITS);
        consider_floors(&best, m, list, list + (cell & MOST_CELL_FACES), at, height);
        return best;
    }
    tree_search s;
    for (start_search(&s, m, at, height, true); find_next_leaf(&s, best.distance_squared);)
        consider_floors(&best, m, s.face, s.end, at, height);
    return best;
}

uint32_t swt_face_at(const swt_mesh *m, xy at, float height)
{
    return nearest_floor(m, at, m->has_z ? height : 0).point.face;
}

typedef struct admission {
    uint32_t layers;
    area_filter *accepts;
    const void *context;
} admission;

INLINE bool admits(const swt_mesh *m, const admission *a, uint32_t face)
{
    return is_open_face(m, face, a->layers) &&
           (!a->accepts || a->accepts(a->context, faces_of(m)[face].area));
}

/* Only the open part's own edges compete with the ground under the point. If inner ones did, a
   point above a slope would slip uphill. */
static surface_point nearest_open_point(const swt_mesh *m, const admission *a, xy at, float height)
{
    nearest best = {{at, NO_FACE}, FLT_MAX};
    tree_search s;
    for (start_search(&s, m, at, height, false); find_next_leaf(&s, best.distance_squared);)
        for (; s.face < s.end; s.face++) {
            if (!admits(m, a, *s.face))
                continue;
            const mesh_face *f = &faces_of(m)[*s.face];
            consider_floors(&best, m, s.face, s.face + 1, at, height);
            for (unsigned i = 0; i < 3; i++)
                if (!admits(m, a, f->across[i]))
                    consider(&best, m, (surface_point){nearest_on_edge(f, i, at), *s.face}, at,
                             height);
        }
    if (best.point.face != NO_FACE)
        best.point.at = swt_settle_in_face(&faces_of(m)[best.point.face], best.point.at);
    return best.point;
}

surface_point swt_stand_on_mesh(const swt_mesh *m, xy at, float height, uint32_t layers,
                                uint32_t hint, area_filter *accepts, const void *context)
{
    const admission a = {layers, accepts, context};
    const float reach = floor_reach(m);
    height = m->has_z ? height : 0;
    if (hint < m->face_count && admits(m, &a, hint) && face_holds(&faces_of(m)[hint], at) &&
        fabsf(swt_height_on_face(m, hint, at) - height) <= reach)
        return (surface_point){at, hint};
    const nearest floor = nearest_floor(m, at, height);
    if (admits(m, &a, floor.point.face) && floor.distance_squared <= reach * reach)
        return floor.point;
    return nearest_open_point(m, &a, at, height);
}
