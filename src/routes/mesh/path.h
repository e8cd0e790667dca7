/* One path over a mesh, for the batches of swt_find_paths. */
#ifndef SWT_MESH_PATH_H
#define SWT_MESH_PATH_H

#include "routes/mesh/shortest.h"
#include "routes/mesh/wave.h"

typedef struct mesh_waypoint {
    float at[3];   /* in the caller's axes */
    uint32_t link; /* that leads here, or SWT_NONE */
} mesh_waypoint;

/* The two searches never run at once, so they lie in the same memory. */
typedef struct mesh_path_scratch {
    shortest_scratch shortest;
    mesh_wave wave;
    region_set reachable;
    mesh_waypoint *waypoints;
} mesh_path_scratch;

typedef struct mesh_path {
    uint32_t length; /* in the scratch's `waypoints` */
    float cost;
    uint8_t outcome;
} mesh_path;

mesh_path_scratch swt_lay_out_mesh_path(arena *memory, const mesh_terrain *t);

mesh_path swt_plan_mesh_path(const mesh_terrain *t, const mesh_path_scratch *scratch,
                             const float from[3], const float to[3]);

#endif
