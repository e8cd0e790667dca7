/* Lists of waypoints, each from one start to one goal. Over tiles or a mesh. */
#ifndef SWARMTICK_PATH_H
#define SWARMTICK_PATH_H

#include "jobs.h"
#include "terrain.h"

#ifdef __cplusplus
extern "C" {
#endif

/* How a path ends. */
#define SWT_PATH_NONE 0u    /* the start or goal is not finite, or the agent fits nowhere */
#define SWT_PATH_REACHED 1u /* exactly on its goal */
#define SWT_PATH_NEAREST 2u /* as near as it can, since it does not fit there or is cut off */

/* Path i is the lengths[i] points from point starts[i]. It leaves out its start. */
typedef struct swt_paths {
    uint32_t *starts;
    uint32_t *lengths; /* 0 if there is no path, or if it does not fit */
    float *points;     /* packed xy, or xyz on a 3D mesh. May be NULL, to measure only */
    size_t capacity;   /* of `points`, in points */
    size_t count;      /* set to the capacity that all the paths need */

    /* One for each path, whether or not it fits. Either may be NULL. */
    float *costs;      /* distance times the cost of the ground, or FLT_MAX with no path */
    uint8_t *outcomes; /* SWT_PATH_NONE, SWT_PATH_REACHED or SWT_PATH_NEAREST */

    /* One for each point: the number of the mesh's link that leads to it from the point before, or
       SWT_NONE if the agent walks there. May be NULL. */
    uint32_t *links;
} swt_paths;

/* Zero means the default, as does NULL for all. Zero it all, then set `size` to its sizeof. */
typedef struct swt_path_options {
    size_t size;
    const swt_jobs *jobs;
    uint32_t unstraightened; /* not 0 keeps to the eight directions, between tiles. Not on a mesh */
} swt_path_options;

/* The scratch for swt_find_paths: for each thread of the jobs, 36 bytes a tile and at most 264 KiB
   more, or about 1.5 KiB for each polygon of a mesh. A search touches only as much as it explores.
   0 if the arguments would be refused. */
SWT_API size_t swt_paths_bytes(const swt_terrain *terrain, const swt_path_options *options);

/* Finds a cheapest eight-way path for each pair of `from` and `to`, and pulls it straight wherever
   that keeps the terrain's radius clear of walls and costs no more. A start in a wall, too near one
   or off the map is led out first. The agent fits at every waypoint, so it can finish.

   On a mesh, the points are its own, 2D or 3D, and waypoints are on the ground. A path is the
   shortest there is if all open polygons cost the same, and otherwise near the cheapest. It lists
   both ends of each link that it takes. A start off the mesh is led onto it first.

   If `points` is too short, the paths that fit are written and the status is SWT_ERROR_CAPACITY.

   `scratch` may hold anything, at any alignment, and serves one call at a time. No output may
   overlap an input. */
SWT_API swt_status swt_find_paths(swt_paths *paths, void *scratch, size_t bytes,
                                  const swt_terrain *terrain, swt_vec_in from, swt_vec_in to,
                                  const swt_path_options *options, size_t count);

#ifdef __cplusplus
}
#endif

#endif
