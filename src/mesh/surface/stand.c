/* Finds the nearest place to stand. */
#include "mesh/surface.h"
#include "mesh/surface/floor.h"

static nearest nearest_floor(const swt_mesh *m, xy at, float height)
{
    nearest best = none_near(at, height);
    if (!(at.x >= m->low.x && at.x <= m->high.x && at.y >= m->low.y && at.y <= m->high.y))
        return best;
    const mesh_index *index = index_of(m);
    const uint32_t *cells = mesh_part(m, index->cells), *lists = mesh_part(m, index->lists);
    const uint32_t cell = cells[cell_along(index, at.y - m->low.y, index->rows) * index->columns +
                                cell_along(index, at.x - m->low.x, index->columns)];
    if (cell == CROWDED_CELL)
        return nearest_floor_in_tree(m, at, height);
    const uint32_t *list = lists + (cell >> CELL_COUNT_BITS), count = cell & MOST_CELL_FACES;
    for (unsigned i = 0; i < count; i++)
        consider_floor(&best, m, list[i], at, height);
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
    nearest best = none_near(at, height);
    tree_search s;
    for (start_search(&s, m, at, height, IN_SPACE); swt_find_next_leaf(&s, best.distance_squared);)
        for (; s.face < s.end; s.face++) {
            if (!admits(m, a, *s.face))
                continue;
            const mesh_face *f = &faces_of(m)[*s.face];
            consider_floor(&best, m, *s.face, at, height);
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
    if (is_on_hint(m, hint, at, height) && admits(m, &a, hint))
        return (surface_point){at, hint};
    const nearest floor = nearest_floor(m, at, height);
    if (admits(m, &a, floor.point.face) && fabsf(floor.height - height) <= reach)
        return floor.point;
    return nearest_open_point(m, &a, at, height);
}
