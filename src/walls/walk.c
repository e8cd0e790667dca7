/* The reference's walk of the trees: depth first, one sweep at a time. */
#include "walls/walk_scalar.h"

/* The bounds of a group's boxes, as a node. */
static void unpack_tile_group(tree_node *node, const swt_walls *walls, uint32_t link)
{
    const tile_frame frame = walls->tiles;
    for (unsigned i = 0; i < BRANCHES; i++) {
        swt_box box = box_of_tiles(&frame, tile_box_at(walls, link)[i]);
        node->bounds[0][0][i] = box.min_x - frame.slack;
        node->bounds[0][1][i] = box.max_x + frame.slack;
        node->bounds[1][0][i] = box.min_y - frame.slack;
        node->bounds[1][1][i] = box.max_y + frame.slack;
        node->layers[i] = box.layers;
        node->links[i] = TO_TILE_BOX | (index_of(link) + i);
    }
}

/* Narrows `enter` to the band. False if the way up to `limit` misses it. */
static bool crosses_band(const wall_walk *w, const node_bands *bands, unsigned i, float *enter,
                         float limit)
{
    vec normal = vec2(bands->normal_x[i], bands->normal_y[i]);
    float speed = dot_of(w->path->direction, normal), half = bands->half[i] + w->reach;
    float ahead = times_sign(bands->middle[i] - dot_of(w->path->from, normal), speed);
    *enter = maximum((ahead - half) * time_per_unit(speed), *enter);
    return *enter <= minimum((ahead + half) * time_per_unit(speed), limit);
}

/* Stacks the branches on the way, with the nearest on top. */
INLINE void open_node(wall_walk *w, const tree_node *node, uint32_t link, float limit)
{
    const float *first_x = node->bounds[0][w->first[0]], *last_x = node->bounds[0][!w->first[0]],
                *first_y = node->bounds[1][w->first[1]], *last_y = node->bounds[1][!w->first[1]];
    float enter[BRANCHES];
    unsigned met = 0;
    UNROLL
    for (unsigned i = 0; i < BRANCHES; i++) {
        enter[i] = maximum(maximum((first_x[i] - w->front[0]) * w->per_unit[0], w->start),
                           (first_y[i] - w->front[1]) * w->per_unit[1]);
        float leave = minimum((last_x[i] - w->back[0]) * w->per_unit[0],
                              (last_y[i] - w->back[1]) * w->per_unit[1]);
        met |= (unsigned)(enter[i] <= minimum(leave, limit)) << i;
    }

    const unsigned bottom = w->waiting;
    for (; met; met &= met - 1) {
        unsigned i = lowest_bit(met);
        if ((node->layers[i] & w->path->layers) == 0)
            continue;
        if (kind_of(link) == TO_BANDED_NODE &&
            !crosses_band(w, bands_at(w->walls, link), i, &enter[i], limit))
            continue;
        unsigned at = w->waiting++;
        for (; at > bottom && w->stack[at - 1].enter < enter[i]; at--)
            w->stack[at] = w->stack[at - 1];
        w->stack[at] = (struct branch){node->links[i], enter[i]};
    }
}

bool swt_next_wall(wall_walk *w, float limit, uint32_t *name)
{
    while (w->waiting > 0) {
        const struct branch next = w->stack[--w->waiting];
        if (next.enter > limit)
            continue;
        if (is_wall(next.link)) {
            *name = next.link;
            return true;
        }
        tree_node group;
        bool is_group = kind_of(next.link) == TO_TILE_GROUP;
        if (is_group)
            unpack_tile_group(&group, w->walls, next.link);
        open_node(w, is_group ? &group : node_at(w->walls, next.link), next.link, limit);
    }
    return false;
}
