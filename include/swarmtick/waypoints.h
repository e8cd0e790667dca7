/* Following lists of waypoints: found paths, or patrols. In 2D or 3D. */
#ifndef SWARMTICK_WAYPOINTS_H
#define SWARMTICK_WAYPOINTS_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The points of any number of paths, such as those that swt_find_paths wrote. */
typedef struct swt_waypoints {
    const float *points; /* packed xy, or xyz if there is an up axis */
    size_t count;        /* in points. Only the first INT32_MAX can be used */
    /* For the paths of a 3D mesh, such as SWT_UP_Y. Positions and targets are then 3D too. Reach is
       on the ground plane, but a leg that is steeper than 45 degrees, such as a ladder, ends only
       within reach of its waypoint's height. By default there is none. */
    uint32_t up_axis;
} swt_waypoints;

/* Gives each agent the waypoint to steer for. Its path is the `path_length` points from point
   `path_start`, and agents may share one. The whole part of `place` counts along it, up to 2^24.
   Set it to 0 with a new path, and then leave it: it may gain a fraction under 1e-8.

   An agent moves on by one when it is within `reach` of its waypoint, or has gone past it without
   cutting inside the bend, so a crowd need not queue to touch it. Among walls, keep `reach` under
   the agent's radius. After the last waypoint, the agents in the mask `looping` start again. The
   rest stay on it, and are `finished` while within `reach`. `looping` may be NULL, for none.

   An agent whose path is empty or not all within `waypoints` is finished, with its own position as
   its target, so it stands still. */
SWT_API swt_status swt_follow_path(swt_hits *finished, swt_vec_out target, swt_out place,
                                   const swt_waypoints *waypoints, swt_bits path_start,
                                   swt_bits path_length, swt_vec_in position, swt_in reach,
                                   const uint64_t *looping, size_t count);

#ifdef __cplusplus
}
#endif

#endif
