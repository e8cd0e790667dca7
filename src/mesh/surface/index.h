/* The index of a mesh's faces, which has two parts.
 *
 * A bounding volume hierarchy answers every search. It is a complete binary tree, split at medians
 * and stored as a heap, of which only every third level has boxes, so that each has eight children.
 * Its boxes turn on the ground plane to fit long thin faces, and bound heights too, so neither
 * uneven faces nor many floors make it slow.
 *
 * A uniform grid is the short cut for finding the faces over a point. A cell lists every face that
 * touches it, in ascending order, unless they are too many. Then the tree is asked.
 */
#ifndef SWT_MESH_INDEX_H
#define SWT_MESH_INDEX_H

#include "mesh/surface/face.h"

enum {
    LEAF_FACES = 4,
    MOST_TREE_DEPTH = 30,
    LEVELS_A_STEP = 3,
    MOST_CHILDREN = 1 << LEVELS_A_STEP
};
enum { CELL_COUNT_BITS = 6, MOST_CELL_FACES = (1 << CELL_COUNT_BITS) - 1 };

#define CROWDED_CELL UINT32_MAX

/* Its ranges are along `axis` and to the left of that, from the mesh's `low`, and in height. */
typedef struct face_box {
    xy axis;
    float low[3], high[3];
} face_box;

typedef struct mesh_index {
    uint32_t depth; /* of the leaves. The root is box 1, and box n has children 2n and 2n + 1 */
    uint32_t columns, rows;
    float cells_per_unit;
    /* In bytes from the mesh. A cell is the place of its list, over CELL_COUNT_BITS of its length.
       `sizes` has, for each face, twice the area of all faces up to and including it.
       `may_end` says of each box whether a face in it borders on nothing, or on a possible wall. */
    size_t boxes, may_end, leaf_faces, cells, lists, sizes;
} mesh_index;

INLINE const mesh_index *index_of(const swt_mesh *m)
{
    return mesh_part(m, m->index);
}

/* Where the faces of the nth box of a level start in `leaf_faces`. */
INLINE uint32_t first_of_box(const swt_mesh *m, uint32_t level, uint32_t n)
{
    return (uint32_t)((uint64_t)m->face_count * n >> level);
}

INLINE xy along_box(const face_box *box, xy from_low)
{
    return (xy){xy_dot(box->axis, from_low), xy_cross(box->axis, from_low)};
}

/* The column or row, for a distance from the mesh's `low`. */
INLINE uint32_t cell_along(const mesh_index *index, float distance, uint32_t count)
{
    return (uint32_t)held_between(distance * index->cells_per_unit, 0, (float)(count - 1));
}

INLINE double twice_area_of(const mesh_face *f)
{
    return fabs(side_of(corner_of(f, 1), corner_of(f, 2), corner_of(f, 0)));
}

#endif
