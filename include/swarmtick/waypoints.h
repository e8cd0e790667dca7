/* Following lists of waypoints: found paths, or patrols. In 2D or on a ground plane. */
#ifndef SWARMTICK_WAYPOINTS_H
#define SWARMTICK_WAYPOINTS_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The points of any number of paths, such as those that swt_find_paths wrote. */
typedef struct swt_waypoints {
    const float *points; /* packed xy */
    size_t count;        /* in points. Only the first INT32_MAX can be used */
} swt_waypoints;

/* Gives each agent the waypoint to steer for. Its path is the `path_length` points from point
   `path_start`, and agents may share one. `place` counts along it, up to 2^24: set it to 0 with a
   new path. An agent within `reach` of its waypoint moves on by one, so `reach` should be at least
   half a tick's travel. After the last, the agents in the mask `looping` start again, and the rest
   stay there and are `finished`. `looping` may be NULL, for none.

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
