/* A branch and bound search of the index's tree, which takes the nearest child first. The caller
   asks for leaves one at a time, and gives the best squared distance that it has so far. */
#ifndef SWT_MESH_TREE_H
#define SWT_MESH_TREE_H

#include "base/backend.h"
#include "mesh/surface/index.h"

typedef enum search_kind {
    IN_SPACE,
    VERTICALLY, /* among the boxes over or under the point */
    FOR_EDGES,  /* on the ground plane, among the boxes in which the open part may end */
} search_kind;

/* A box that has been opened, and its children's squared distances, until they are taken. */
typedef struct open_box {
    float gap[MAX_WIDTH];
    uint32_t first_child;
} open_box;

typedef struct tree_search {
    const swt_mesh *mesh;
    xy from_low;
    float height;
    search_kind kind;
    uint32_t open_count;
    open_box open[MOST_TREE_DEPTH / LEVELS_A_STEP + 1];
    const uint32_t *face, *end; /* of the latest leaf */
} tree_search;

/* `best` must be finite. */
typedef bool leaf_finder(tree_search *s, float best);
DECLARE_ON_EVERY_BACKEND(leaf_finder, find_next_leaf);
bool swt_find_next_leaf(tree_search *s, float best);

INLINE void start_search(tree_search *s, const swt_mesh *m, xy at, float height, search_kind kind)
{
    s->mesh = m;
    s->from_low = xy_minus(at, m->low);
    s->height = height;
    s->kind = kind;
    s->open_count = 0;
}

#endif
