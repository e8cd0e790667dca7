/* The kernel table. The exported functions, each back end's loops, the equivalence checker and the
 * benchmark are all made from it, so a kernel cannot exist unchecked or untimed.
 *
 * An entry is K(name, dimensions, operands...), with operands in the order of the public function.
 * An operand is (kind, name, shapes). kinds.h lists the kinds.
 *
 * A shape is a set of operands that callers often pass uniform. It gets a loop of its own, which
 * keeps them, and whatever is derived from them, in registers. A kernel has up to three, A to C,
 * tried in that order. `shapes` names those that the operand belongs to, or is _ for none.
 * Shapes change only the speed: any input may be uniform.
 */
#ifndef SWT_TABLE_H
#define SWT_TABLE_H

// clang-format off
#define SENSE_KERNELS(K) \
    K(within_range, ANY_D, (HITS, hits, _), (VEC, from, A), (VEC, to, BC), (IN, range, AB)) \
    K(in_cone, ANY_D, (HITS, hits, _), (VEC, eye, A), (VEC, facing, A), (VEC, target, B), \
      (IN, range, AB), (HALF_ANGLE, half_angle, ABC)) \
    K(body_in_cone, ANY_D, (HITS, hits, _), (VEC, eye, A), (VEC, facing, A), (VEC, target, _), \
      (IN, radius, _), (IN, range, A), (HALF_ANGLE, half_angle, AB), \
      (MASK_OR_NONE, seen_before, _), (IN, keep_range, A)) \
    K(touching, ANY_D, (HITS, hits, _), (VEC, a, A), (IN, a_radius, A), (VEC, b, _), (IN, b_radius, _)) \
    K(side, ONLY_2D, (OUT, out, _), (VEC, eye, A), (VEC, facing, A), (VEC, target, _), \
      (IN, tolerance, AB)) \
    K(side_about, ONLY_3D, (OUT, out, _), (VEC, eye, _), (VEC, facing, _), (VEC, target, _), \
      (VEC, axis, A), (IN, tolerance, A)) \
    K(closing_speed, ANY_D, (OUT, out, _), (VEC, position, _), (VEC, velocity, _), (VEC, target, A), \
      (VEC, target_velocity, A)) \
    K(nearest, ANY_D, (FOUND, out, _), (VEC, from, A), (VEC, to, B), (MASK_OR_ALL, among, _)) \
    K(distance_band, ANY_D, (OUT, out, _), (VEC, from, A), (VEC, to, B), (LIMITS, limits, _)) \
    K(remember, ANY_D, (VEC_STATE, last_seen, _), (STATE, age, _), (MASK, seen, _), \
      (VEC, target, A), (IN, dt, AB)) \
    K(detect_stalls, ANY_D, (HITS, hits, _), (VEC_STATE, anchor, _), (STATE, waited, _), \
      (VEC, position, _), (IN, radius, A), (IN, patience, A), (IN, dt, A))

#define VALUE_KERNELS(K) \
    K(multiply_add, NO_D, (OUT, out, _), (IN, a, _), (IN, b, AB), (IN, c, AC)) \
    K(clamp, NO_D, (STATE, value, _), (IN, low, A), (IN, high, A)) \
    K(wrap, NO_D, (STATE, value, _), (IN, low, A), (IN, high, A)) \
    K(at_most, NO_D, (HITS, hits, _), (IN, value, B), (IN, limit, A)) \
    K(approx_equal, NO_D, (HITS, hits, _), (IN, a, _), (IN, b, A), (IN, tolerance, AB))

#define VECTOR_KERNELS(K) \
    K(length, ANY_D, (OUT, out, _), (VEC, v, _)) \
    K(length_squared, ANY_D, (OUT, out, _), (VEC, v, _)) \
    K(distance, ANY_D, (OUT, out, _), (VEC, from, A), (VEC, to, B)) \
    K(distance_squared, ANY_D, (OUT, out, _), (VEC, from, A), (VEC, to, B)) \
    K(manhattan_distance, ANY_D, (OUT, out, _), (VEC, from, A), (VEC, to, B)) \
    K(chebyshev_distance, ANY_D, (OUT, out, _), (VEC, from, A), (VEC, to, B)) \
    K(normalize, ANY_D, (VEC_OUT, out, _), (VEC, v, _)) \
    K(direction_to, ANY_D, (VEC_OUT, out, _), (VEC, from, _), (VEC, to, A), (VEC, fallback, _)) \
    K(dot, ANY_D, (OUT, out, _), (VEC, a, _), (VEC, b, A)) \
    K(cross, ONLY_2D, (OUT, out, _), (VEC, a, _), (VEC, b, _)) \
    K(cross3, ONLY_3D, (VEC_OUT, out, _), (VEC, a, _), (VEC, b, _)) \
    K(rotate, ONLY_2D, (VEC_OUT, out, _), (VEC, v, _), (ANGLE, angle, A)) \
    K(rotate_about, ONLY_3D, (VEC_OUT, out, _), (VEC, v, _), (VEC, axis, AB), (ANGLE, angle, A)) \
    K(limit_length, ANY_D, (VEC_STATE, v, _), (IN, max_length, A)) \
    K(add_scaled, ANY_D, (VEC_OUT, out, _), (VEC, a, _), (VEC, b, _), (IN, scale, A)) \
    K(slide, ANY_D, (VEC_STATE, velocity, _), (VEC, normal, A)) \
    K(bounce, ANY_D, (VEC_STATE, velocity, _), (VEC, normal, A)) \
    K(to_world, ONLY_2D, (VEC_OUT, out, _), (VEC, local, B), (VEC, origin, A), (ANGLE, heading, A)) \
    K(to_local, ONLY_2D, (VEC_OUT, out, _), (VEC, world, B), (VEC, origin, A), (ANGLE, heading, A)) \
    K(to_world3, ONLY_3D, (VEC_OUT, out, _), (VEC, local, B), (VEC, origin, A), \
      (VEC, rotation_xyz, A), (IN, rotation_w, A)) \
    K(to_local3, ONLY_3D, (VEC_OUT, out, _), (VEC, world, B), (VEC, origin, A), \
      (VEC, rotation_xyz, A), (IN, rotation_w, A))

#define ANGLE_KERNELS(K) \
    K(heading, ONLY_2D, (OUT, out, _), (VEC, v, _)) \
    K(heading_to, ONLY_2D, (OUT, out, _), (VEC, from, _), (VEC, to, A)) \
    K(direction, ONLY_2D, (VEC_OUT, out, _), (IN, angle, _)) \
    K(rotate_toward, NO_D, (STATE, angle, _), (IN, target, _), (IN, max_step, A)) \
    K(angle_difference, NO_D, (OUT, out, _), (IN, from, _), (IN, to, _)) \
    K(wrap_angle, NO_D, (STATE, angle, _)) \
    K(lerp_angle, NO_D, (STATE, angle, _), (IN, target, _), (IN, weight, A)) \
    K(angle_to, ANY_D, (OUT, out, _), (VEC, from, _), (VEC, to, _)) \
    K(angle_about, ONLY_3D, (OUT, out, _), (VEC, from, _), (VEC, to, _), (VEC, axis, A)) \
    K(to_radians, NO_D, (OUT, out, _), (IN, degrees, _)) \
    K(to_degrees, NO_D, (OUT, out, _), (IN, radians, _)) \
    K(approx_equal_angle, NO_D, (HITS, hits, _), (IN, a, _), (IN, b, _), (IN, tolerance, A)) \
    K(approx_equal_direction, ANY_D, (HITS, hits, _), (VEC, a, _), (VEC, b, _), \
      (HALF_ANGLE, tolerance, A))

#define MOTION_KERNELS(K) \
    K(smooth, NO_D, (STATE, value, _), (IN, target, _), (RATE, rate, A), (IN, dt, AB)) \
    K(smooth_vec, ANY_D, (VEC_STATE, value, _), (VEC, target, _), (RATE, rate, A), (IN, dt, A)) \
    K(smooth_angle, NO_D, (STATE, angle, _), (IN, target, _), (RATE, rate, A), (IN, dt, AB)) \
    K(rate_from_half_life, NO_D, (OUT, out, _), (IN, half_life, _)) \
    K(spring, NO_D, (STATE, value, _), (STATE, velocity, _), (IN, target, _), (RATE, rate, A), \
      (IN, dt, A)) \
    K(spring_vec, ANY_D, (VEC_STATE, value, _), (VEC_STATE, velocity, _), (VEC, target, _), \
      (RATE, rate, A), (IN, dt, A)) \
    K(lerp, NO_D, (STATE, value, _), (IN, target, _), (IN, weight, A)) \
    K(lerp_vec, ANY_D, (VEC_STATE, value, _), (VEC, target, _), (IN, weight, A)) \
    K(move_toward, ANY_D, (VEC_STATE, position, _), (VEC, target, _), (IN, max_step, A)) \
    K(approach, NO_D, (STATE, value, _), (IN, target, _), (IN, max_step, A))

#define STEER_KERNELS(K) \
    K(look_at, ONLY_2D, (STATE, heading, _), (VEC, position, _), (VEC, target, A), \
      (IN, damping, AB), (IN, max_step, AB)) \
    K(watch, ONLY_2D, (HITS, seen, _), (STATE, heading, _), (VEC, position, _), (VEC, target, AB), \
      (IN, range, A), (IN, half_angle, AB), (IN, idle_heading, _), (IN, max_step, A)) \
    K(turn_toward, ANY_D, (VEC_STATE, facing, _), (VEC, wanted, _), (VEC, up, AB), \
      (ANGLE, max_step, A)) \
    K(turning_radius, NO_D, (OUT, out, _), (IN, speed, _), (IN, turn_rate, _)) \
    K(home, ONLY_2D, (VEC_STATE, position, _), (STATE, heading, _), (VEC, target, _), \
      (IN, speed, A), (IN, turn_rate, A), (IN, dt, A)) \
    K(home_facing, ANY_D, (VEC_STATE, position, _), (VEC_STATE, facing, _), (VEC, target, _), \
      (VEC, up, A), (IN, speed, A), (IN, turn_rate, A), (IN, dt, A)) \
    K(seek, ANY_D, (VEC_OUT, out, _), (VEC, position, _), (VEC, target, A), (IN, speed, AB)) \
    K(flee, ANY_D, (VEC_OUT, out, _), (VEC, position, _), (VEC, threat, A), (IN, speed, AB)) \
    K(arrive, ANY_D, (VEC_OUT, out, _), (VEC, position, _), (VEC, target, _), (IN, speed, A), \
      (IN, slow_radius, A)) \
    K(pursue, ANY_D, (VEC_OUT, out, _), (VEC, position, _), (VEC, target, _), \
      (VEC, target_velocity, _), (IN, speed, A), (IN, max_lead, A)) \
    K(steer, ANY_D, (VEC_OUT, out, _), (VEC, desired, _), (VEC, velocity, _), (IN, max_force, A))

/* These spend their time among the walls, so shapes would gain them nothing. */
#define WORLD_KERNELS(K) \
    K(cast_ray, ONLY_2D, (HITS, hits, _), (OPTIONAL_OUT, distance, _), (OPTIONAL_VEC_OUT, normal, _), \
      (WALLS, walls, _), (VEC, from, _), (VEC, to, _), (BITS, layers, _)) \
    K(line_of_sight, ONLY_2D, (HITS, hits, _), (WALLS, walls, _), (VEC, eye, _), (VEC, target, _), \
      (BITS, layers, _), (MASK_OR_ALL, among, _)) \
    K(whiskers, ONLY_2D, (VEC_OUT, out, _), (WALLS, walls, _), (VEC, position, _), (VEC, wish, _), \
      (IN, length, _), (ANGLE, angle, A), (IN, strength, _), (IN, forward_length, _), (BITS, layers, _)) \
    K(move_and_slide, ONLY_2D, (VEC_STATE, position, _), (VEC_STATE, velocity, _), (WALLS, walls, _), \
      (IN, radius, _), (BITS, layers, _), (IN, dt, _)) \
    K(flow_sample, ONLY_2D, (OPTIONAL_VEC_OUT, direction, _), (OPTIONAL_OUT, distance, _), \
      (FLOW, flow, _), (VEC, position, _))

#define MASK_KERNELS(K) \
    K(mask_and, NO_D, (HITS, hits, _), (MASK, a, _), (MASK, b, _)) \
    K(mask_or, NO_D, (HITS, hits, _), (MASK, a, _), (MASK, b, _)) \
    K(mask_and_not, NO_D, (HITS, hits, _), (MASK, a, _), (MASK, b, _)) \
    K(entered_and_left, NO_D, (HITS, entered, _), (HITS, left, _), (MASK, before, _), (MASK, now, _)) \
    K(mask_to_indices, NO_D, (HITS, hits, _), (MASK, mask, _))

#define SELECT_KERNELS(K) \
    K(select, NO_D, (OUT, out, _), (MASK, mask, _), (IN, if_set, AB), (IN, if_clear, AC)) \
    K(select_vec, ANY_D, (VEC_OUT, out, _), (MASK, mask, _), (VEC, if_set, _), (VEC, if_clear, _)) \
    K(copy, NO_D, (OUT, out, _), (IN, value, A)) \
    K(copy_vec, ANY_D, (VEC_OUT, out, _), (VEC, v, _))

#define ALL_KERNELS(K) \
    SENSE_KERNELS(K) VALUE_KERNELS(K) VECTOR_KERNELS(K) ANGLE_KERNELS(K) MOTION_KERNELS(K) \
    STEER_KERNELS(K) WORLD_KERNELS(K) MASK_KERNELS(K) SELECT_KERNELS(K)
// clang-format on

#endif
