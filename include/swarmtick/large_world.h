/* Worlds whose positions are doubles. A tick turns them into float offsets from a nearby origin,
   works on those, and adds its movement back. swarmtick/double_views.h has the views. */
#ifndef SWARMTICK_LARGE_WORLD_H
#define SWARMTICK_LARGE_WORLD_H

#include "double_views.h"

#ifdef __cplusplus
extern "C" {
#endif

/* `position - origin`, taken in double and then rounded to float. The origin may be one point, or
   each agent's own. 2D and 3D. */
SWT_API swt_status swt_offset_from(swt_vec_out out, swt_dvec_in position, swt_dvec_in origin,
                                   size_t count);

/* Adds `movement * scale` to `position`, such as a velocity times dt. The product is exact, so only
   the sum is rounded, to double. A scale of 0 changes no bit. 2D and 3D. */
SWT_API swt_status swt_add_movement(swt_dvec_out position, swt_vec_in movement, swt_in scale,
                                    size_t count);

#ifdef __cplusplus
}
#endif

#endif
