/* The shortest path over a mesh whose open areas all cost the same. */
#ifndef SWT_MESH_SHORTEST_H
#define SWT_MESH_SHORTEST_H

#include "base/arena.h"
#include "routes/mesh/bends.h"

typedef struct shortest_scratch {
    struct cone *cones;
    uint64_t *keys;
    mesh_bend *bends;
    uint32_t *corner_of_bend, *bend_at_corner; /* a sparse map. Links' ends follow the corners */
    uint32_t most_cones, most_bends;
} shortest_scratch;

shortest_scratch swt_lay_out_shortest(arena *memory, mesh_counts count);

/* Returns the bend at `start`, or SWT_NONE if it ran out of room or found no path. */
uint32_t swt_find_shortest(const shortest_scratch *scratch, const mesh_terrain *t,
                           surface_point start, surface_point goal);

#endif
