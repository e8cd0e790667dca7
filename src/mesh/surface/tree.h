/* A branch and bound search of the index's tree, which takes the nearer child first. The caller
   asks for leaves one at a time, and gives the best squared distance that it has so far. */
#ifndef SWT_MESH_TREE_H
#define SWT_MESH_TREE_H

#include "mesh/surface/index.h"

typedef enum search_kind {
    IN_SPACE,
    VERTICALLY, /* among the boxes over or under the point */
    FOR_EDGES,  /* on the ground plane, among the boxes in which the open part may end */
} search_kind;

typedef struct tree_search {
    const swt_mesh *mesh;
    xy from_low;
    float height;
    search_kind kind;
    uint32_t waiting;
    struct {
        uint32_t box;
        float distance_squared;
    } stack[MOST_TREE_DEPTH + 2];
    const uint32_t *face, *end; /* of the latest leaf */
} tree_search;

INLINE float gap_to_range(const face_box *box, unsigned axis, float value)
{
    return larger(larger(box->low[axis] - value, value - box->high[axis]), 0);
}

INLINE float squared_gap_to_box(const tree_search *s, uint32_t n)
{
    const mesh_index *index = index_of(s->mesh);
    const face_box *box = (const face_box *)mesh_part(s->mesh, index->boxes) + n;
    const xy p = along_box(box, s->from_low);
    const xy gap = {gap_to_range(box, 0, p.x), gap_to_range(box, 1, p.y)};
    const float level = xy_dot(gap, gap), rise = gap_to_range(box, 2, s->height);
    if (s->kind == FOR_EDGES)
        return ((const bool *)mesh_part(s->mesh, index->may_end))[n] ? level : INFINITY;
    return s->kind == VERTICALLY && level > 0 ? INFINITY : level + rise * rise;
}

INLINE void start_search(tree_search *s, const swt_mesh *m, xy at, float height, search_kind kind)
{
    s->mesh = m;
    s->from_low = xy_minus(at, m->low);
    s->height = height;
    s->kind = kind;
    s->waiting = 1;
    s->stack[0].box = 1;
    s->stack[0].distance_squared = 0;
}

/* `best` must be finite. */
INLINE bool find_next_leaf(tree_search *s, float best)
{
    const mesh_index *index = index_of(s->mesh);
    const uint32_t first_leaf = 1u << index->depth;
    while (s->waiting > 0) {
        s->waiting--;
        uint32_t box = s->stack[s->waiting].box;
        float gap = s->stack[s->waiting].distance_squared;
        while (gap <= best && box < first_leaf) {
            box *= 2;
            const float left = squared_gap_to_box(s, box);
            const float right = squared_gap_to_box(s, box + 1);
            box += right < left;
            gap = lesser(left, right);
            s->stack[s->waiting].box = box ^ 1;
            s->stack[s->waiting].distance_squared = larger(left, right);
            s->waiting += larger(left, right) <= best;
        }
        if (gap <= best) {
            const uint32_t *faces = mesh_part(s->mesh, index->leaf_faces);
            s->face = faces + first_of_box(s->mesh, index->depth, box - first_leaf);
            s->end = faces + first_of_box(s->mesh, index->depth, box - first_leaf + 1);
            return true;
        }
    }
    return false;
}

#endif
