/* The convex areas of a draft, each as a ring of the half-edges round it. */
#ifndef SWT_MESH_MERGE_H
#define SWT_MESH_MERGE_H

#include "mesh/build/draft.h"

/* Where a half-edge is in its ring. Both are NO_EDGE for one that is inside an area. */
typedef struct ring_place {
    uint32_t next, previous;
} ring_place;

INLINE uint32_t ring_length(const ring_place *rings, uint32_t e)
{
    uint32_t length = 1;
    for (uint32_t at = rings[e].next; at != e; at = rings[at].next)
        length++;
    return length;
}

void swt_merge_triangles(const draft *d, ring_place *rings, arena scratch);

#endif
