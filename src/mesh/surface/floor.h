/* Finds the face over or under a point whose ground is nearest in height. Of faces that are equally
   near, the one with the lowest number is taken. The faces of the point's cell are tested a
   register at a time, and those that may hold it are then tested exactly, so the width changes
   nothing. */
#ifndef SWT_MESH_FLOOR_H
#define SWT_MESH_FLOOR_H

#include "maths/across.h"
#include "mesh/surface.h"
#include "mesh/surface/tree.h"

/* A face is four records of four words. */
enum { FACE_WORDS = sizeof(mesh_face) / sizeof(float), XS = 0, YS = 4, ACROSS = 8, PLANE = 12 };

/* A face and a point in each lane. */
typedef struct face_lanes {
    lanes x[3], y[3], at_x, at_y;
    lanes side[3]; /* side_of each edge, in floats */
    int_lanes layers;
} face_lanes;

INLINE void load_of_faces(lanes field[4], const swt_mesh *m, unsigned record, const uint32_t *faces)
{
    load_records(field, (const float *)faces_of(m) + record, FACE_WORDS, faces);
}

INLINE face_lanes faces_from(const swt_mesh *m, const uint32_t *faces, lanes x, lanes y)
{
    lanes xs[4], ys[4];
    load_of_faces(xs, m, XS, faces);
    load_of_faces(ys, m, YS, faces);
    face_lanes f = {{xs[0], xs[1], xs[2]}, {ys[0], ys[1], ys[2]}, x, y, .layers = bits_of(xs[3])};
    UNROLL
    for (unsigned i = 0; i < 3; i++) {
        const unsigned j = next_corner(i);
        f.side[i] = sub(mul(sub(xs[i], x), sub(ys[j], y)), mul(sub(ys[i], y), sub(xs[j], x)));
    }
    return f;
}

/* Then the face certainly holds the point. */
INLINE flags is_well_inside(const face_lanes *f)
{
    const lanes zero = splat(0);
    return both(both(greater(f->side[0], zero), greater(f->side[1], zero)),
                greater(f->side[2], zero));
}

INLINE flags may_be_inside(const face_lanes *f)
{
    return greater_equal(minimum(minimum(f->side[0], f->side[1]), f->side[2]), splat(0));
}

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

static NOINLINE nearest nearest_floor_in_tree(const swt_mesh *m, xy at, float height)
{
    nearest best = none_near(at, height);
    tree_search s;
    for (start_search(&s, m, at, height, VERTICALLY); find_next_leaf(&s, best.distance_squared);)
        for (; s.face < s.end; s.face++)
            consider_floor(&best, m, *s.face, at, height);
    return best;
}

INLINE nearest nearest_floor(const swt_mesh *m, xy at, float height)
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
    unsigned may_hold = 0, holds = 0;
    for (unsigned i = 0; i < count; i += LANES) {
        const face_lanes f = faces_from(m, list + i, splat(at.x), splat(at.y));
        may_hold |= bits_of_flags(may_be_inside(&f)) << i;
        holds |= bits_of_flags(is_well_inside(&f)) << i;
    }
    for (may_hold &= (1u << count) - 1; may_hold; may_hold &= may_hold - 1) {
        const unsigned i = lowest_bit(may_hold);
        if (holds >> i & 1 || face_holds(&faces_of(m)[list[i]], at))
            consider(&best, m, (surface_point){at, list[i]}, at, height);
    }
    return best;
}

#endif
