/* Routes as both searches of a mesh leave them. Each searches backward from the goal, so routes
   form a tree whose nodes are the places where they bend. */
#ifndef SWT_MESH_BENDS_H
#define SWT_MESH_BENDS_H

#include <float.h>

#include "routes/mesh/terrain.h"

typedef struct mesh_bend {
    surface_point place;
    uint32_t next; /* SWT_NONE where the route ends */
    /* The end of a link that the way to the next bend lands at, or SWT_NONE if it is walked. */
    uint32_t landing;
    float length; /* of the route from here */
    double cost;
} mesh_bend;

typedef struct bend_tree {
    mesh_bend *bends;
    uint32_t count;
} bend_tree;

INLINE uint32_t add_end(bend_tree *tree, surface_point place)
{
    tree->bends[tree->count] = (mesh_bend){place, SWT_NONE, SWT_NONE, 0, 0};
    return tree->count++;
}

INLINE uint32_t add_bend(bend_tree *tree, surface_point place, uint32_t next, float unit_cost)
{
    const mesh_bend *after = &tree->bends[next];
    const float length = xy_distance(place.at, after->place.at);
    tree->bends[tree->count] = (mesh_bend){place, next, SWT_NONE, after->length + length,
                                           after->cost + (double)(length * unit_cost)};
    return tree->count++;
}

/* Adds both ends of a link, and returns the one where the agent takes it. */
INLINE uint32_t add_link(bend_tree *tree, const swt_mesh *m, uint32_t landing, uint32_t next,
                         float unit_cost)
{
    const mesh_link *link = &links_of(m)[landing / 2];
    const uint32_t far = add_bend(tree, end_of_link(m, landing), next, unit_cost);
    const float length =
        xy_length((xy){xy_distance(link->at[0], link->at[1]), link->height[1] - link->height[0]});
    tree->bends[tree->count] =
        (mesh_bend){end_of_link(m, landing ^ 1), far, landing, tree->bends[far].length + length,
                    tree->bends[far].cost + (double)link->cost};
    return tree->count++;
}

/* A route from `start` that takes a shortcut costs at least this, so no estimate may be more. */
INLINE float least_by_shortcut(const mesh_terrain *t, xy start)
{
    float least = FLT_MAX;
    for (uint32_t end = 0; t->has_shortcuts && end < 2 * t->count.links; end++) {
        const mesh_link *link = &links_of(mesh_of(t))[end / 2];
        if (is_shortcut(t, link) && can_land_at(t, end ^ 1))
            least = lesser(least, xy_distance(start, link->at[end % 2]) * t->common.least_cost +
                                      link->cost);
    }
    return least;
}

#endif
