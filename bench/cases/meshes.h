/* Work on a navigation mesh, and the state that its peer shares. */
#ifndef BENCH_MESHES_H
#define BENCH_MESHES_H

#include "bench/cases/crowds.h"

#ifdef __cplusplus
extern "C" {
#endif

#define STROLL_RANGE 2.5f /* of the search for neighbours, for the reason given in crowds.c */

typedef struct xyz_columns {
    float *x, *y, *z;
} xyz_columns;

typedef struct mesh_case {
    swt_polygons polygons;
    const swt_mesh *mesh;
    size_t count;
    xyz_columns from, to; /* in a crowd, the positions and the wishes */
    uint32_t *start_faces;
    swt_agent *agents; /* where a crowd keeps its faces */

    /* The answers. In a crowd, `end` is the velocities. */
    xyz_columns end;
    float *lengths;
    uint32_t *found;
    swt_hits hits;

    swt_terrain *terrain;
    swt_paths paths;
    void *scratch;
    size_t bytes, ticks;
    swt_jobs jobs;
    void *detour; /* made on the peer's first tick */
} mesh_case;

/* Turns a few of the crowd each tick, so that it does not gather along the edges. */
void turn_some_strollers(mesh_case *c);

/* In peers/detour.cpp. */
void detour_locate(void *state);
void detour_move(void *state);
void detour_find_paths(void *state);
void detour_stroll(void *state);

#ifdef __cplusplus
}
#endif

#endif
