#include "batch/one_agent.h"
#include "routes/flow.h"
#include "routes/follow_scalar.h"

INLINE void flow_sample(vec *direction, float *distance, const swt_flow *flow, vec position)
{
    vec tile = scaled(minus(position, vec2(flow->origin_x, flow->origin_y)), flow->tiles_per_unit);
    const waypoint *next = &waypoints_of(flow)[flow->off_map];
    if (tile.x >= 0 && tile.x < flow->width && tile.y >= 0 && tile.y < flow->height)
        next = &waypoints_of(flow)[(size_t)tile.y * (size_t)flow->width + (size_t)tile.x];
    *direction = unit(minus(vec2(next->aim_x, next->aim_y), position));
    *distance = next->distance;
}

#include "routes/loops.h"
