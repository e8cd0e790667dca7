/* A flow field. */
#ifndef SWT_FLOW_H
#define SWT_FLOW_H

#include "base/compiler.h"
#include "swarmtick/world.h"

/* Four floats, which one load fetches. With no route, the aim is NaN, which has no direction. */
typedef struct waypoint {
    float aim_x, aim_y, distance, unused;
} waypoint;

struct swt_flow {
    float origin_x, origin_y, tiles_per_unit;
    float width, height;
    uint32_t off_map; /* the index of a last waypoint, with no route */
    size_t waypoints; /* row by row, this many bytes from here */
};

INLINE const waypoint *waypoints_of(const swt_flow *flow)
{
    return (const waypoint *)((const char *)flow + flow->waypoints);
}

#endif
