/* Builds a bounding volume hierarchy in place, as a k-d tree. A node keeps the median item on the
   widest axis, which Hoare's quickselect finds, and its two subtrees have those to either side. */
#include "mesh/build/box_tree.h"

INLINE float centre_of(const box_node *node, unsigned axis)
{
    return node->low[axis] + node->high[axis];
}

INLINE void swap_nodes(box_node *a, box_node *b)
{
    const box_node kept = *a;
    *a = *b;
    *b = kept;
}

static void select_median(box_node *nodes, int64_t count, unsigned axis)
{
    uint32_t scatter = 1;
    for (int64_t low = 0, high = count - 1; low < high;) {
        scatter = scatter * 1664525u + 1013904223u;
        const float pivot = centre_of(&nodes[low + ((high - low + 1) * scatter >> 32)], axis);
        int64_t i = low, j = high;
        while (i <= j) {
            while (centre_of(&nodes[i], axis) < pivot)
                i++;
            while (centre_of(&nodes[j], axis) > pivot)
                j--;
            if (i <= j)
                swap_nodes(&nodes[i++], &nodes[j--]);
        }
        low = j < count / 2 ? i : low;
        high = count / 2 < i ? j : high;
    }
}

/* Makes the first node the root of the `size` that start there. */
static void split(box_node *nodes)
{
    const uint32_t count = nodes->size;
    box_node all = empty_node(), centres = empty_node();
    for (const box_node *n = nodes; n < nodes + count; n++) {
        widen_node(&all, (xy){n->low[0], n->low[1]}, n->low[2]);
        widen_node(&all, (xy){n->high[0], n->high[1]}, n->high[2]);
        widen_node(&centres, (xy){centre_of(n, 0), centre_of(n, 1)}, centre_of(n, 2));
    }
    unsigned widest = 0;
    for (unsigned a = 1; a < 3; a++)
        if (centres.high[a] - centres.low[a] > centres.high[widest] - centres.low[widest])
            widest = a;
    select_median(nodes, count, widest);
    swap_nodes(nodes, &nodes[count / 2]);
    all.item = nodes->item;
    all.size = count;
    nodes[0] = all;
    if (count > 1)
        nodes[1].size = count / 2;
    if (count > 2)
        nodes[1 + count / 2].size = count - 1 - count / 2;
}

void swt_build_box_tree(box_node *nodes, uint32_t count)
{
    if (count > 0)
        nodes->size = count;
    for (uint32_t i = 0; i < count; i++)
        split(&nodes[i]);
}
