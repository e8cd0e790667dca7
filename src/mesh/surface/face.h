/* The geometry of one face.
 *
 * Which side of an edge a point is on is decided as in Woop, Benthin and Wald, "Watertight
 * Ray/Triangle Intersection" (2013). The edge's ends are taken relative to the point, in floats,
 * and their cross product in doubles has the exact sign. Both faces of an edge see the same ends,
 * so no point falls between them. The product in floats has that sign too, unless it is 0.
 */
#ifndef SWT_MESH_FACE_H
#define SWT_MESH_FACE_H

#include "mesh/mesh.h"

// clang-format off
INLINE unsigned next_corner(unsigned i)             { return i == 2 ? 0 : i + 1; }
INLINE unsigned previous_corner(unsigned i)         { return i == 0 ? 2 : i - 1; }
INLINE xy corner_of(const mesh_face *f, unsigned i) { return (xy){f->x[i], f->y[i]}; }
INLINE float size_of_point(xy p)                    { return larger(fabsf(p.x), fabsf(p.y)); }
// clang-format on

/* Rounding moves a point by less than this share of its larger coordinate. */
#define ROUNDING 0x1p-22f

/* Positive if `p` is to the left of the line from `a` to `b`. */
INLINE double side_of(xy a, xy b, xy p)
{
    const xy u = xy_minus(a, p), v = xy_minus(b, p);
    return (double)u.x * v.y - (double)u.y * v.x;
}

/* Bit i is set if the point is beyond edge i. */
INLINE unsigned edges_passed(const mesh_face *f, xy p)
{
    const xy a = corner_of(f, 0), b = corner_of(f, 1), c = corner_of(f, 2);
    return (unsigned)(side_of(a, b, p) < 0) | (unsigned)(side_of(b, c, p) < 0) << 1 |
           (unsigned)(side_of(c, a, p) < 0) << 2;
}

/* Edges included. From far away a face may round to a line, which holds nothing. */
INLINE bool face_holds(const mesh_face *f, xy p)
{
    const xy a = corner_of(f, 0), b = corner_of(f, 1), c = corner_of(f, 2);
    const double ab = side_of(a, b, p), bc = side_of(b, c, p), ca = side_of(c, a, p);
    return (ab >= 0) & (bc >= 0) & (ca >= 0) & (ab + bc + ca > 0);
}

INLINE bool is_open_face(const swt_mesh *m, uint32_t face, uint32_t layers)
{
    return face != NO_FACE && !(faces_of(m)[face].layers & layers);
}

INLINE bool has_detail(const swt_mesh *m)
{
    return m->details != 0;
}

/* swt_height_on_face, without the call where it is only the plane. */
INLINE float ground_height(const swt_mesh *m, uint32_t face, xy at)
{
    return has_detail(m) ? swt_height_on_face(m, face, at)
                         : height_of_plane(&faces_of(m)[face], at);
}

/* A target further off than this on either axis is first brought nearer. */
INLINE float longest_walk(const swt_mesh *m)
{
    return 4 * size_of_point(xy_minus(m->high, m->low));
}

/* A point this near a face in height is nearer to no other floor. */
INLINE float floor_reach(const swt_mesh *m)
{
    return m->headroom / 2;
}

/* The ends come out exactly. */
INLINE xy nearest_on_edge(const mesh_face *f, unsigned edge, xy p)
{
    const xy a = corner_of(f, edge), b = corner_of(f, next_corner(edge)), along = xy_minus(b, a);
    const float share = xy_dot(xy_minus(p, a), along) / xy_dot(along, along);
    return share >= 1 ? b : share > 0 ? xy_offset(a, along, share) : a;
}

/* A unit vector into the face. */
INLINE xy normal_of_edge(const mesh_face *f, unsigned edge)
{
    return xy_unit(xy_left(xy_minus(corner_of(f, next_corner(edge)), corner_of(f, edge))));
}

/* For a point that rounding may have left outside a face, one close by that the face holds. A
   sliver may hold none, and the point then stays. */
xy swt_settle_in_face(const mesh_face *f, xy p);

#endif
