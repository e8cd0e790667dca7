/* Which islands can be reached from which.
 *
 * An island is connected for everyone. What joins two of them is an arc that only some may take, or
 * only one way: an edge of an area with layers, or a link. A call lists the arcs when it first
 * needs them, and searches that small graph breadth first. It keeps the latest search.
 */
#ifndef SWT_MESH_REACH_H
#define SWT_MESH_REACH_H

#include "mesh/queries/call.h"

typedef struct island_arc {
    uint32_t to, layers, next;
} island_arc;

typedef struct island_reach {
    const swt_mesh *mesh;
    bool has_arcs;
    uint32_t *first_arc;
    island_arc *arcs;
    /* The latest search, whose start is reached[0]. */
    uint32_t layers, reached_count, *reached;
    bool *is_reached;
    /* For random points: the faces in order of island, where each island's start, and the running
       total of their sizes within it. */
    bool has_faces;
    uint32_t *faces, *first_face;
    double *sizes;
} island_reach;

/* Notes a fault in the call if the scratch will not do. */
island_reach swt_take_island_scratch(mesh_call *call, void *scratch, size_t bytes);

void swt_reach_from_island(island_reach *r, uint32_t island, uint32_t layers);

INLINE uint32_t island_of_face(const swt_mesh *m, uint32_t face)
{
    return areas_of(m)[faces_of(m)[face].area].island;
}

#endif
