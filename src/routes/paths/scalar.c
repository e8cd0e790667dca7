/* The reference for swt_follow_path. */
#include "routes/paths/follow_one.h"

INLINE void follow_path(bool *finished, vec *target, float *place, const swt_waypoints *waypoints,
                        uint32_t start, uint32_t length, vec position, float reach, bool looping)
{
    follow_on_plane(finished, target, place, waypoints, (point_layout){2, 0, 1}, start, length,
                    position, reach, looping);
}

#include "routes/paths/loops.h"
