/* Builds the bounding volume hierarchies that mesh.h's box_node describes. */
#ifndef SWT_MESH_BOX_TREE_H
#define SWT_MESH_BOX_TREE_H

#include "mesh/mesh.h"

INLINE box_node empty_node(void)
{
    return (box_node){{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}, 0, 1};
}

INLINE void widen_node(box_node *node, xy at, float height)
{
    const float p[3] = {at.x, at.y, height};
    for (unsigned a = 0; a < 3; a++) {
        node->low[a] = lesser(node->low[a], p[a]);
        node->high[a] = larger(node->high[a], p[a]);
    }
}

INLINE box_node grown_node(box_node node, float level, float vertical)
{
    for (unsigned a = 0; a < 3; a++) {
        node.low[a] -= a < 2 ? level : vertical;
        node.high[a] += a < 2 ? level : vertical;
    }
    return node;
}

INLINE bool nodes_meet(const box_node *a, const box_node *b)
{
    bool meet = true;
    for (unsigned i = 0; i < 3; i++)
        meet &= a->low[i] <= b->high[i] && b->low[i] <= a->high[i];
    return meet;
}

/* Each node starts with the box of its own item. */
void swt_build_box_tree(box_node *nodes, uint32_t count);

#endif
