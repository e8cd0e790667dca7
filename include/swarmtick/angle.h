/* Angles and turning. Radians; positive turns +x toward +y.
 *
 * Turning does not wrap, so the heading of an agent that circles grows, and its floats coarsen: at
 * 90,000 radians a step of 0.003 turns nothing. Call swt_wrap_angle on a heading that you keep,
 * each tick or every few seconds.
 */
#ifndef SWARMTICK_ANGLE_H
#define SWARMTICK_ANGLE_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The angle of `v` from +x, from -pi to pi: atan2(y, x), within 5e-7. A zero vector gives 0.
   2D only. */
SWT_API swt_status swt_heading(swt_out out, swt_vec_in v, size_t count);

/* The heading of `to - from`. 2D only. */
SWT_API swt_status swt_heading_to(swt_out out, swt_vec_in from, swt_vec_in to, size_t count);

/* The unit vector at `angle`: (cos, sin), each within 5e-7 for angles up to 1,000. Past that the
   error grows with the angle, but the time does not, and the length stays 1. 2D only. */
SWT_API swt_status swt_direction(swt_vec_out out, swt_in angle, size_t count);

/* Turns `angle` toward `target` the short way, by at most `max_step`, and lands exactly. The result
   is not wrapped: 170 degrees turning to -170 comes to rest at 190. At an exact half turn the sign
   of the turn is opposite to `target - angle`. A negative step turns away, as far as the opposite
   direction. A step of 0, or a NaN step or target, changes no bit. */
SWT_API swt_status swt_rotate_toward(swt_out angle, swt_in target, swt_in max_step, size_t count);

/* The signed turn from `from` to `to`, the short way: from -SWT_PI to SWT_PI. At an exact half turn
   its sign is opposite to `to - from`. Here and below a whole turn is exactly SWT_TAU, and the
   error is within 4e-7 of the larger angle. For finite angles past 2e7, only the bounds hold. */
SWT_API swt_status swt_angle_difference(swt_out out, swt_in from, swt_in to, size_t count);

/* Wraps `angle` from -SWT_PI up to, but never onto, SWT_PI. An angle inside changes no bit. */
SWT_API swt_status swt_wrap_angle(swt_out angle, size_t count);

/* Turns `angle` by `weight` times the short way to `target`. The weight is not clamped, and the
   result is not wrapped. A weight of 0 changes no bit. Repeated, it never quite arrives:
   swt_smooth_angle does. */
SWT_API swt_status swt_lerp_angle(swt_out angle, swt_in target, swt_in weight, size_t count);

/* The angle from one vector to another, within 1e-6. It is signed in 2D, and from 0 to pi in 3D.
   A zero vector gives 0. */
SWT_API swt_status swt_angle_to(swt_out out, swt_vec_in from, swt_vec_in to, size_t count);

/* The 3D angle between the vectors, negative if turning that way is a negative turn about `axis`.
 */
SWT_API swt_status swt_angle_about(swt_out out, swt_vec_in from, swt_vec_in to, swt_vec_in axis,
                                   size_t count);

/* From degrees to radians, and back. */
SWT_API swt_status swt_to_radians(swt_out out, swt_in degrees, size_t count);
SWT_API swt_status swt_to_degrees(swt_out out, swt_in radians, size_t count);

/* Passes the agents whose angles are within `tolerance` of each other, whole turns aside. */
SWT_API swt_status swt_approx_equal_angle(swt_hits *hits, swt_in a, swt_in b, swt_in tolerance,
                                          size_t count);

/* Passes the agents whose vectors point within `tolerance` radians of each other, whatever their
   lengths. A zero vector matches nothing, unless the tolerance is SWT_PI or more. */
SWT_API swt_status swt_approx_equal_direction(swt_hits *hits, swt_vec_in a, swt_vec_in b,
                                              swt_in tolerance, size_t count);

#ifdef __cplusplus
}
#endif

#endif
