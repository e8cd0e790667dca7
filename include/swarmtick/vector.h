/* Vector arithmetic, in 2D and 3D unless a comment says otherwise. */
#ifndef SWARMTICK_VECTOR_H
#define SWARMTICK_VECTOR_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The length of a vector, and its square. */
SWT_API swt_status swt_length(swt_out out, swt_vec_in v, size_t count);
SWT_API swt_status swt_length_squared(swt_out out, swt_vec_in v, size_t count);
/* The distance between two points, and its square. */
SWT_API swt_status swt_distance(swt_out out, swt_vec_in from, swt_vec_in to, size_t count);
SWT_API swt_status swt_distance_squared(swt_out out, swt_vec_in from, swt_vec_in to, size_t count);

/* The sum of the distances along the axes. */
SWT_API swt_status swt_manhattan_distance(swt_out out, swt_vec_in from, swt_vec_in to,
                                          size_t count);

/* The largest of the distances along the axes. */
SWT_API swt_status swt_chebyshev_distance(swt_out out, swt_vec_in from, swt_vec_in to,
                                          size_t count);

/* `v` at length 1. A vector with no direction gives exactly zero: one that is shorter than 1e-15,
   longer than 1.8e19, or NaN. */
SWT_API swt_status swt_normalize(swt_vec_out out, swt_vec_in v, size_t count);

/* The unit vector from `from` toward `to`. Where there is none, `fallback` as it is given: pass
   swt_read_vec(out) to keep the last direction. */
SWT_API swt_status swt_direction_to(swt_vec_out out, swt_vec_in from, swt_vec_in to,
                                    swt_vec_in fallback, size_t count);

/* The dot product. */
SWT_API swt_status swt_dot(swt_out out, swt_vec_in a, swt_vec_in b, size_t count);

/* a.x * b.y - a.y * b.x: positive if `b` is a positive turn from `a`. 2D only. */
SWT_API swt_status swt_cross(swt_out out, swt_vec_in a, swt_vec_in b, size_t count);

/* The cross product, with x cross y = z. Always 3D. */
SWT_API swt_status swt_cross3(swt_vec_out out, swt_vec_in a, swt_vec_in b, size_t count);

/* `v` turned by `angle`. 2D only. */
SWT_API swt_status swt_rotate(swt_vec_out out, swt_vec_in v, swt_in angle, size_t count);

/* `v` turned by `angle` about `axis`: about +z, positive turns +x toward +y. The axis may have any
   length, and a zero axis turns nothing. Always 3D. */
SWT_API swt_status swt_rotate_about(swt_vec_out out, swt_vec_in v, swt_vec_in axis, swt_in angle,
                                    size_t count);

/* Shortens `v` to `max_length`, within rounding, if it is longer, and otherwise changes no bit. As
   in Godot, a negative length also reverses it. */
SWT_API swt_status swt_limit_length(swt_vec_out v, swt_in max_length, size_t count);

/* a + b * scale, as in position + velocity * dt. A scale of 0 gives exactly `a`. With a scale of -1
   it subtracts, and with a zero `a` it scales. */
SWT_API swt_status swt_add_scaled(swt_vec_out out, swt_vec_in a, swt_vec_in b, swt_in scale,
                                  size_t count);

/* Removes (slide) or reverses (bounce) the part of `velocity` that goes into a wall. Motion along
   the wall or away from it changes no bit. `normal` may have any length, and zero means no wall. */
SWT_API swt_status swt_slide(swt_vec_out velocity, swt_vec_in normal, size_t count);
SWT_API swt_status swt_bounce(swt_vec_out velocity, swt_vec_in normal, size_t count);

/* Between the world and a body at `origin` whose own +x points along `heading`. For a direction in
   place of a point, pass swt_point(0, 0) as the origin. 2D only. */
SWT_API swt_status swt_to_world(swt_vec_out out, swt_vec_in local, swt_vec_in origin,
                                swt_in heading, size_t count);
SWT_API swt_status swt_to_local(swt_vec_out out, swt_vec_in world, swt_vec_in origin,
                                swt_in heading, size_t count);

/* The same for a body turned by a quaternion, which may have any length. A zero quaternion turns
   nothing. Always 3D. */
SWT_API swt_status swt_to_world3(swt_vec_out out, swt_vec_in local, swt_vec_in origin,
                                 swt_vec_in rotation_xyz, swt_in rotation_w, size_t count);
SWT_API swt_status swt_to_local3(swt_vec_out out, swt_vec_in world, swt_vec_in origin,
                                 swt_vec_in rotation_xyz, swt_in rotation_w, size_t count);

#ifdef __cplusplus
}
#endif

#endif
