/* Removes T-junctions, so that neighbours share whole edges.
 *
 * Each half-edge with no twin is split at the corners of the others that lie on it, within a step
 * in height. A k-d tree of those corners finds them, and offers its medians first, so a long edge
 * is halved and halved again. No site moves, and each triangle keeps its own heights.
 */
#include "mesh/build/box_tree.h"
#include "mesh/build/draft.h"
#include "mesh/build/sort.h"

typedef struct corner_tree {
    const box_node *nodes;
    const half_edge *corners; /* the nodes' items */
    uint32_t count;
    float reach; /* a corner that is this near an edge is on it */
} corner_tree;

/* It has each open corner once, however many triangles meet there. */
static corner_tree gather_corners(const draft *d, float reach)
{
    uint32_t open = 0, count = 0;
    for (uint32_t e = 0; e < 3 * d->triangle_count; e++)
        open += d->edges[e].twin == NO_EDGE;
    arena scratch = d->scratch;
    half_edge *corners = take_array(&scratch, open, sizeof *corners);
    arena for_nodes = scratch;
    keyed *order = take_array(&scratch, open, sizeof *order);
    keyed *spare = take_array(&scratch, open, sizeof *spare);
    for (uint32_t e = 0, i = 0; i < open; e++)
        if (d->edges[e].twin == NO_EDGE)
            order[i++] = (keyed){key_of_float(d->edges[e].height), e};
    swt_sort_keyed(order, spare, open);
    for (uint32_t i = 0; i < open; i++)
        order[i].key = d->edges[order[i].item].site;
    swt_sort_keyed(order, spare, open);
    for (uint32_t i = 0; i < open; i++) {
        const half_edge c = d->edges[order[i].item];
        if (count == 0 || corners[count - 1].site != c.site ||
            c.height - corners[count - 1].height > d->height_tolerance)
            corners[count++] = c;
    }

    box_node *nodes = take_array(&for_nodes, count, sizeof *nodes);
    for (uint32_t i = 0; i < count; i++) {
        box_node node = empty_node();
        widen_node(&node, d->sites[corners[i].site], corners[i].height);
        node.item = i;
        nodes[i] = grown_node(node, 0, d->risers[corners[i].site]);
    }
    swt_build_box_tree(nodes, count);
    return (corner_tree){nodes, corners, count, reach};
}

/* Whether a box comes within `reach` of the line from a to b, in units of turn_of. */
static bool meets_line(const box_node *box, xy a, xy b, double reach)
{
    const xy leftmost = {b.y > a.y ? box->low[0] : box->high[0],
                         b.x > a.x ? box->high[1] : box->low[1]};
    const xy rightmost = {b.y > a.y ? box->high[0] : box->low[0],
                          b.x > a.x ? box->low[1] : box->high[1]};
    return turn_of(a, b, leftmost) >= -reach && turn_of(a, b, rightmost) <= reach;
}

/* Finds a corner that lies on the half-edge, and gives it the half-edge's own height there. */
static bool find_junction(draft *d, const corner_tree *tree, uint32_t e, half_edge *found)
{
    const half_edge from = d->edges[e], to = d->edges[next_edge(e)];
    const xy a = start_of(d, e), b = end_of(d, e), apex = start_of(d, previous_edge(e));
    const double reach = tree->reach * distance_between(a, b);
    const float riser = lesser(d->risers[from.site], d->risers[to.site]);
    if (tree->reach > WIDEST_SEAM * d->tolerance && riser == 0)
        return false;
    const float step = larger(d->step_height, riser);
    box_node bounds = empty_node();
    widen_node(&bounds, a, from.height);
    widen_node(&bounds, b, to.height);
    bounds = grown_node(bounds, tree->reach, step);
    for (uint32_t n = 0; n < tree->count; n++) {
        const box_node *node = &tree->nodes[n];
        if (!nodes_meet(node, &bounds) || !meets_line(node, a, b, reach)) {
            n += node->size - 1;
            continue;
        }
        const half_edge corner = tree->corners[node->item];
        const xy p = d->sites[corner.site];
        if (corner.site == from.site || corner.site == to.site || fabs(turn_of(a, b, p)) > reach)
            continue;
        const double share = share_along(a, b, p);
        if (share <= 0 || share >= 1 || turn_of(a, p, apex) <= 0 || turn_of(p, b, apex) <= 0)
            continue;
        *found = (half_edge){corner.site, NO_EDGE, interpolated(from.height, to.height, share)};
        if (fabsf(found->height - corner.height) <= larger(step, d->risers[corner.site])) {
            d->risers[corner.site] = larger(d->risers[corner.site], riser);
            return true;
        }
    }
    return false;
}

/* The half-edge keeps its first part, and a new triangle gets the rest. */
static void split_edge(draft *d, uint32_t e, half_edge middle)
{
    const uint32_t after = next_edge(e), added = 3 * d->triangle_count;
    d->triangles[d->triangle_count++] = d->triangles[e / 3];
    d->edges[added] = middle;
    d->edges[added + 1] = d->edges[after];
    d->edges[added + 2] = d->edges[previous_edge(e)];
    make_twins(d, added + 1, d->edges[after].twin);
    d->edges[after] = middle;
    make_twins(d, after, added + 2);
}

swt_status swt_split_t_junctions(draft *d, float reach)
{
    const corner_tree tree = gather_corners(d, reach);
    for (uint32_t e = 0; e < 3 * d->triangle_count; e++) {
        half_edge middle;
        while (d->edges[e].twin == NO_EDGE && find_junction(d, &tree, e, &middle)) {
            if (d->triangle_count == d->capacity)
                return SWT_ERROR_MEMORY;
            split_edge(d, e, middle);
        }
    }
    return SWT_OK;
}
