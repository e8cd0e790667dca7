/* Written by tools/generate. Change functions.toml, not this file. */
#include "self_test/arguments.h"

extern const kernel_info swt_heading_kernel, swt_heading_to_kernel, swt_direction_kernel,
    swt_rotate_toward_kernel, swt_angle_difference_kernel, swt_wrap_angle_kernel,
    swt_lerp_angle_kernel, swt_angle_to_kernel, swt_angle_about_kernel, swt_to_radians_kernel,
    swt_to_degrees_kernel, swt_approx_equal_angle_kernel, swt_approx_equal_direction_kernel,
    swt_smooth_kernel, swt_smooth_vec_kernel, swt_smooth_angle_kernel, swt_follow_kernel,
    swt_follow_vec_kernel, swt_rate_from_half_life_kernel, swt_spring_kernel, swt_spring_vec_kernel,
    swt_lerp_kernel, swt_lerp_vec_kernel, swt_move_toward_kernel, swt_approach_kernel,
    swt_look_along_kernel, swt_random_kernel, swt_wander_kernel, swt_mask_and_kernel,
    swt_mask_or_kernel, swt_mask_and_not_kernel, swt_entered_and_left_kernel,
    swt_mask_to_indices_kernel, swt_select_kernel, swt_select_vec_kernel, swt_copy_kernel,
    swt_copy_vec_kernel, swt_within_range_kernel, swt_in_cone_kernel, swt_in_field_of_view_kernel,
    swt_body_in_cone_kernel, swt_touching_kernel, swt_side_kernel, swt_side_about_kernel,
    swt_closing_speed_kernel, swt_nearest_kernel, swt_distance_band_kernel, swt_remember_kernel,
    swt_detect_stalls_kernel, swt_look_at_kernel, swt_watch_kernel, swt_turn_toward_kernel,
    swt_turning_radius_kernel, swt_home_kernel, swt_home_facing_kernel, swt_seek_kernel,
    swt_flee_kernel, swt_arrive_kernel, swt_pursue_kernel, swt_intercept_kernel, swt_steer_kernel,
    swt_multiply_add_kernel, swt_clamp_kernel, swt_wrap_kernel, swt_at_most_kernel,
    swt_approx_equal_kernel, swt_length_kernel, swt_length_squared_kernel, swt_distance_kernel,
    swt_distance_squared_kernel, swt_manhattan_distance_kernel, swt_chebyshev_distance_kernel,
    swt_normalize_kernel, swt_direction_to_kernel, swt_dot_kernel, swt_cross_kernel,
    swt_cross3_kernel, swt_rotate_kernel, swt_rotate_about_kernel, swt_limit_length_kernel,
    swt_add_scaled_kernel, swt_slide_kernel, swt_bounce_kernel, swt_to_world_kernel,
    swt_to_local_kernel, swt_to_world3_kernel, swt_to_local3_kernel, swt_flow_sample_kernel,
    swt_flow_reaches_goal_kernel, swt_follow_path_kernel, swt_cast_ray_kernel,
    swt_line_of_sight_kernel, swt_whiskers_kernel, swt_move_and_slide_kernel;

const kernel_info *const swt_kernels[KERNEL_COUNT] = {&swt_heading_kernel,
                                                      &swt_heading_to_kernel,
                                                      &swt_direction_kernel,
                                                      &swt_rotate_toward_kernel,
                                                      &swt_angle_difference_kernel,
                                                      &swt_wrap_angle_kernel,
                                                      &swt_lerp_angle_kernel,
                                                      &swt_angle_to_kernel,
                                                      &swt_angle_about_kernel,
                                                      &swt_to_radians_kernel,
                                                      &swt_to_degrees_kernel,
                                                      &swt_approx_equal_angle_kernel,
                                                      &swt_approx_equal_direction_kernel,
                                                      &swt_smooth_kernel,
                                                      &swt_smooth_vec_kernel,
                                                      &swt_smooth_angle_kernel,
                                                      &swt_follow_kernel,
                                                      &swt_follow_vec_kernel,
                                                      &swt_rate_from_half_life_kernel,
                                                      &swt_spring_kernel,
                                                      &swt_spring_vec_kernel,
                                                      &swt_lerp_kernel,
                                                      &swt_lerp_vec_kernel,
                                                      &swt_move_toward_kernel,
                                                      &swt_approach_kernel,
                                                      &swt_look_along_kernel,
                                                      &swt_random_kernel,
                                                      &swt_wander_kernel,
                                                      &swt_mask_and_kernel,
                                                      &swt_mask_or_kernel,
                                                      &swt_mask_and_not_kernel,
                                                      &swt_entered_and_left_kernel,
                                                      &swt_mask_to_indices_kernel,
                                                      &swt_select_kernel,
                                                      &swt_select_vec_kernel,
                                                      &swt_copy_kernel,
                                                      &swt_copy_vec_kernel,
                                                      &swt_within_range_kernel,
                                                      &swt_in_cone_kernel,
                                                      &swt_in_field_of_view_kernel,
                                                      &swt_body_in_cone_kernel,
                                                      &swt_touching_kernel,
                                                      &swt_side_kernel,
                                                      &swt_side_about_kernel,
                                                      &swt_closing_speed_kernel,
                                                      &swt_nearest_kernel,
                                                      &swt_distance_band_kernel,
                                                      &swt_remember_kernel,
                                                      &swt_detect_stalls_kernel,
                                                      &swt_look_at_kernel,
                                                      &swt_watch_kernel,
                                                      &swt_turn_toward_kernel,
                                                      &swt_turning_radius_kernel,
                                                      &swt_home_kernel,
                                                      &swt_home_facing_kernel,
                                                      &swt_seek_kernel,
                                                      &swt_flee_kernel,
                                                      &swt_arrive_kernel,
                                                      &swt_pursue_kernel,
                                                      &swt_intercept_kernel,
                                                      &swt_steer_kernel,
                                                      &swt_multiply_add_kernel,
                                                      &swt_clamp_kernel,
                                                      &swt_wrap_kernel,
                                                      &swt_at_most_kernel,
                                                      &swt_approx_equal_kernel,
                                                      &swt_length_kernel,
                                                      &swt_length_squared_kernel,
                                                      &swt_distance_kernel,
                                                      &swt_distance_squared_kernel,
                                                      &swt_manhattan_distance_kernel,
                                                      &swt_chebyshev_distance_kernel,
                                                      &swt_normalize_kernel,
                                                      &swt_direction_to_kernel,
                                                      &swt_dot_kernel,
                                                      &swt_cross_kernel,
                                                      &swt_cross3_kernel,
                                                      &swt_rotate_kernel,
                                                      &swt_rotate_about_kernel,
                                                      &swt_limit_length_kernel,
                                                      &swt_add_scaled_kernel,
                                                      &swt_slide_kernel,
                                                      &swt_bounce_kernel,
                                                      &swt_to_world_kernel,
                                                      &swt_to_local_kernel,
                                                      &swt_to_world3_kernel,
                                                      &swt_to_local3_kernel,
                                                      &swt_flow_sample_kernel,
                                                      &swt_flow_reaches_goal_kernel,
                                                      &swt_follow_path_kernel,
                                                      &swt_cast_ray_kernel,
                                                      &swt_line_of_sight_kernel,
                                                      &swt_whiskers_kernel,
                                                      &swt_move_and_slide_kernel};

swt_status swt_call_kernel(kernel_id id, const argument *arguments, size_t count)
{
    switch (id) {
    case KERNEL_heading:
        return swt_heading(arguments[0].out.x, arguments[1].in, count);
    case KERNEL_heading_to:
        return swt_heading_to(arguments[0].out.x, arguments[1].in, arguments[2].in, count);
    case KERNEL_direction:
        return swt_direction(arguments[0].out, arguments[1].in.x, count);
    case KERNEL_rotate_toward:
        return swt_rotate_toward(arguments[0].out.x, arguments[1].in.x, arguments[2].in.x, count);
    case KERNEL_angle_difference:
        return swt_angle_difference(arguments[0].out.x, arguments[1].in.x, arguments[2].in.x,
                                    count);
    case KERNEL_wrap_angle:
        return swt_wrap_angle(arguments[0].out.x, count);
    case KERNEL_lerp_angle:
        return swt_lerp_angle(arguments[0].out.x, arguments[1].in.x, arguments[2].in.x, count);
    case KERNEL_angle_to:
        return swt_angle_to(arguments[0].out.x, arguments[1].in, arguments[2].in, count);
    case KERNEL_angle_about:
        return swt_angle_about(arguments[0].out.x, arguments[1].in, arguments[2].in,
                               arguments[3].in, count);
    case KERNEL_to_radians:
        return swt_to_radians(arguments[0].out.x, arguments[1].in.x, count);
    case KERNEL_to_degrees:
        return swt_to_degrees(arguments[0].out.x, arguments[1].in.x, count);
    case KERNEL_approx_equal_angle:
        return swt_approx_equal_angle(arguments[0].object, arguments[1].in.x, arguments[2].in.x,
                                      arguments[3].in.x, count);
    case KERNEL_approx_equal_direction:
        return swt_approx_equal_direction(arguments[0].object, arguments[1].in, arguments[2].in,
                                          arguments[3].in.x, count);
    case KERNEL_smooth:
        return swt_smooth(arguments[0].out.x, arguments[1].in.x, arguments[2].in.x,
                          arguments[3].in.x, count);
    case KERNEL_smooth_vec:
        return swt_smooth_vec(arguments[0].out, arguments[1].in, arguments[2].in.x,
                              arguments[3].in.x, count);
    case KERNEL_smooth_angle:
        return swt_smooth_angle(arguments[0].out.x, arguments[1].in.x, arguments[2].in.x,
                                arguments[3].in.x, count);
    case KERNEL_follow:
        return swt_follow(arguments[0].out.x, arguments[1].in.x, arguments[2].in.x,
                          arguments[3].in.x, arguments[4].in.x, count);
    case KERNEL_follow_vec:
        return swt_follow_vec(arguments[0].out, arguments[1].in, arguments[2].in, arguments[3].in.x,
                              arguments[4].in.x, count);
    case KERNEL_rate_from_half_life:
        return swt_rate_from_half_life(arguments[0].out.x, arguments[1].in.x, count);
    case KERNEL_spring:
        return swt_spring(arguments[0].out.x, arguments[1].out.x, arguments[2].in.x,
                          arguments[3].in.x, arguments[4].in.x, count);
    case KERNEL_spring_vec:
        return swt_spring_vec(arguments[0].out, arguments[1].out, arguments[2].in,
                              arguments[3].in.x, arguments[4].in.x, count);
    case KERNEL_lerp:
        return swt_lerp(arguments[0].out.x, arguments[1].in.x, arguments[2].in.x, count);
    case KERNEL_lerp_vec:
        return swt_lerp_vec(arguments[0].out, arguments[1].in, arguments[2].in.x, count);
    case KERNEL_move_toward:
        return swt_move_toward(arguments[0].out, arguments[1].in, arguments[2].in.x, count);
    case KERNEL_approach:
        return swt_approach(arguments[0].out.x, arguments[1].in.x, arguments[2].in.x, count);
    case KERNEL_look_along:
        return swt_look_along((swt_quat_out){arguments[0].out, arguments[1].out.x}, arguments[2].in,
                              arguments[3].in, arguments[4].in, arguments[5].in, arguments[6].in.x,
                              arguments[7].in.x, count);
    case KERNEL_random:
        return swt_random(arguments[0].out.x, arguments[1].in.x, arguments[2].in.x,
                          as_bits(arguments[3].in.x), as_bits(arguments[4].in.x),
                          swt_ids_in(as_bits(arguments[5].in.x)), count);
    case KERNEL_wander:
        return swt_wander(arguments[0].out, arguments[1].in.x, arguments[2].in.x,
                          as_bits(arguments[3].in.x), swt_ids_in(as_bits(arguments[4].in.x)),
                          arguments[5].in.x, arguments[6].in.x, count);
    case KERNEL_mask_and:
        return swt_mask_and(arguments[0].object, arguments[1].object, arguments[2].object, count);
    case KERNEL_mask_or:
        return swt_mask_or(arguments[0].object, arguments[1].object, arguments[2].object, count);
    case KERNEL_mask_and_not:
        return swt_mask_and_not(arguments[0].object, arguments[1].object, arguments[2].object,
                                count);
    case KERNEL_entered_and_left:
        return swt_entered_and_left(arguments[0].object, arguments[1].object, arguments[2].object,
                                    arguments[3].object, count);
    case KERNEL_mask_to_indices:
        return swt_mask_to_indices(arguments[0].object, arguments[1].object, count);
    case KERNEL_select:
        return swt_select(arguments[0].out.x, arguments[1].object, arguments[2].in.x,
                          arguments[3].in.x, count);
    case KERNEL_select_vec:
        return swt_select_vec(arguments[0].out, arguments[1].object, arguments[2].in,
                              arguments[3].in, count);
    case KERNEL_copy:
        return swt_copy(arguments[0].out.x, arguments[1].in.x, count);
    case KERNEL_copy_vec:
        return swt_copy_vec(arguments[0].out, arguments[1].in, count);
    case KERNEL_within_range:
        return swt_within_range(arguments[0].object, arguments[1].in, arguments[2].in,
                                arguments[3].in.x, count);
    case KERNEL_in_cone:
        return swt_in_cone(arguments[0].object, arguments[1].in, arguments[2].in, arguments[3].in,
                           arguments[4].in.x, arguments[5].in.x, count);
    case KERNEL_in_field_of_view:
        return swt_in_field_of_view(arguments[0].object, arguments[1].in, arguments[2].in,
                                    arguments[3].in, arguments[4].in, arguments[5].in.x,
                                    arguments[6].in.x, arguments[7].in.x, count);
    case KERNEL_body_in_cone:
        return swt_body_in_cone(arguments[0].object, arguments[1].in, arguments[2].in,
                                arguments[3].in, arguments[4].in.x, arguments[5].in.x,
                                arguments[6].in.x, arguments[7].object, arguments[8].in.x, count);
    case KERNEL_touching:
        return swt_touching(arguments[0].object, arguments[1].in, arguments[2].in.x,
                            arguments[3].in, arguments[4].in.x, count);
    case KERNEL_side:
        return swt_side(arguments[0].out.x, arguments[1].in, arguments[2].in, arguments[3].in,
                        arguments[4].in.x, count);
    case KERNEL_side_about:
        return swt_side_about(arguments[0].out.x, arguments[1].in, arguments[2].in, arguments[3].in,
                              arguments[4].in, arguments[5].in.x, count);
    case KERNEL_closing_speed:
        return swt_closing_speed(arguments[0].out.x, arguments[1].in, arguments[2].in,
                                 arguments[3].in, arguments[4].in, count);
    case KERNEL_nearest:
        return swt_nearest(arguments[0].object, arguments[1].in, arguments[2].in,
                           arguments[3].object, count);
    case KERNEL_distance_band:
        return swt_distance_band(arguments[0].out.x, arguments[1].in, arguments[2].in,
                                 arguments[3].limits, count);
    case KERNEL_remember:
        return swt_remember(arguments[0].out, arguments[1].out.x, arguments[2].object,
                            arguments[3].in, arguments[4].in.x, count);
    case KERNEL_detect_stalls:
        return swt_detect_stalls(arguments[0].object, arguments[1].out, arguments[2].out.x,
                                 arguments[3].in, arguments[4].in.x, arguments[5].in.x,
                                 arguments[6].in.x, count);
    case KERNEL_look_at:
        return swt_look_at(arguments[0].out.x, arguments[1].in, arguments[2].in, arguments[3].in.x,
                           arguments[4].in.x, count);
    case KERNEL_watch:
        return swt_watch(arguments[0].object, arguments[1].out.x, arguments[2].in, arguments[3].in,
                         arguments[4].in.x, arguments[5].in.x, arguments[6].in.x, arguments[7].in.x,
                         count);
    case KERNEL_turn_toward:
        return swt_turn_toward(arguments[0].out, arguments[1].in, arguments[2].in,
                               arguments[3].in.x, count);
    case KERNEL_turning_radius:
        return swt_turning_radius(arguments[0].out.x, arguments[1].in.x, arguments[2].in.x, count);
    case KERNEL_home:
        return swt_home(arguments[0].out, arguments[1].out.x, arguments[2].in, arguments[3].in.x,
                        arguments[4].in.x, arguments[5].in.x, count);
    case KERNEL_home_facing:
        return swt_home_facing(arguments[0].out, arguments[1].out, arguments[2].in, arguments[3].in,
                               arguments[4].in.x, arguments[5].in.x, arguments[6].in.x, count);
    case KERNEL_seek:
        return swt_seek(arguments[0].out, arguments[1].in, arguments[2].in, arguments[3].in.x,
                        count);
    case KERNEL_flee:
        return swt_flee(arguments[0].out, arguments[1].in, arguments[2].in, arguments[3].in.x,
                        count);
    case KERNEL_arrive:
        return swt_arrive(arguments[0].out, arguments[1].in, arguments[2].in, arguments[3].in.x,
                          arguments[4].in.x, count);
    case KERNEL_pursue:
        return swt_pursue(arguments[0].out, arguments[1].in, arguments[2].in, arguments[3].in,
                          arguments[4].in.x, arguments[5].in.x, count);
    case KERNEL_intercept:
        return swt_intercept(arguments[0].object, arguments[1].out, arguments[2].out.x,
                             arguments[3].in, arguments[4].in, arguments[5].in, arguments[6].in.x,
                             count);
    case KERNEL_steer:
        return swt_steer(arguments[0].out, arguments[1].in, arguments[2].in, arguments[3].in.x,
                         count);
    case KERNEL_multiply_add:
        return swt_multiply_add(arguments[0].out.x, arguments[1].in.x, arguments[2].in.x,
                                arguments[3].in.x, count);
    case KERNEL_clamp:
        return swt_clamp(arguments[0].out.x, arguments[1].in.x, arguments[2].in.x, count);
    case KERNEL_wrap:
        return swt_wrap(arguments[0].out.x, arguments[1].in.x, arguments[2].in.x, count);
    case KERNEL_at_most:
        return swt_at_most(arguments[0].object, arguments[1].in.x, arguments[2].in.x, count);
    case KERNEL_approx_equal:
        return swt_approx_equal(arguments[0].object, arguments[1].in.x, arguments[2].in.x,
                                arguments[3].in.x, count);
    case KERNEL_length:
        return swt_length(arguments[0].out.x, arguments[1].in, count);
    case KERNEL_length_squared:
        return swt_length_squared(arguments[0].out.x, arguments[1].in, count);
    case KERNEL_distance:
        return swt_distance(arguments[0].out.x, arguments[1].in, arguments[2].in, count);
    case KERNEL_distance_squared:
        return swt_distance_squared(arguments[0].out.x, arguments[1].in, arguments[2].in, count);
    case KERNEL_manhattan_distance:
        return swt_manhattan_distance(arguments[0].out.x, arguments[1].in, arguments[2].in, count);
    case KERNEL_chebyshev_distance:
        return swt_chebyshev_distance(arguments[0].out.x, arguments[1].in, arguments[2].in, count);
    case KERNEL_normalize:
        return swt_normalize(arguments[0].out, arguments[1].in, count);
    case KERNEL_direction_to:
        return swt_direction_to(arguments[0].out, arguments[1].in, arguments[2].in, arguments[3].in,
                                count);
    case KERNEL_dot:
        return swt_dot(arguments[0].out.x, arguments[1].in, arguments[2].in, count);
    case KERNEL_cross:
        return swt_cross(arguments[0].out.x, arguments[1].in, arguments[2].in, count);
    case KERNEL_cross3:
        return swt_cross3(arguments[0].out, arguments[1].in, arguments[2].in, count);
    case KERNEL_rotate:
        return swt_rotate(arguments[0].out, arguments[1].in, arguments[2].in.x, count);
    case KERNEL_rotate_about:
        return swt_rotate_about(arguments[0].out, arguments[1].in, arguments[2].in,
                                arguments[3].in.x, count);
    case KERNEL_limit_length:
        return swt_limit_length(arguments[0].out, arguments[1].in.x, count);
    case KERNEL_add_scaled:
        return swt_add_scaled(arguments[0].out, arguments[1].in, arguments[2].in, arguments[3].in.x,
                              count);
    case KERNEL_slide:
        return swt_slide(arguments[0].out, arguments[1].in, count);
    case KERNEL_bounce:
        return swt_bounce(arguments[0].out, arguments[1].in, count);
    case KERNEL_to_world:
        return swt_to_world(arguments[0].out, arguments[1].in, arguments[2].in, arguments[3].in.x,
                            count);
    case KERNEL_to_local:
        return swt_to_local(arguments[0].out, arguments[1].in, arguments[2].in, arguments[3].in.x,
                            count);
    case KERNEL_to_world3:
        return swt_to_world3(arguments[0].out, arguments[1].in, arguments[2].in, arguments[3].in,
                             arguments[4].in.x, count);
    case KERNEL_to_local3:
        return swt_to_local3(arguments[0].out, arguments[1].in, arguments[2].in, arguments[3].in,
                             arguments[4].in.x, count);
    case KERNEL_flow_sample:
        return swt_flow_sample(arguments[0].out, arguments[1].out.x, arguments[2].object,
                               arguments[3].in, count);
    case KERNEL_flow_reaches_goal:
        return swt_flow_reaches_goal(arguments[0].object, arguments[1].object, arguments[2].in,
                                     count);
    case KERNEL_follow_path:
        return swt_follow_path(arguments[0].object, arguments[1].out, arguments[2].out.x,
                               arguments[3].object, as_bits(arguments[4].in.x),
                               as_bits(arguments[5].in.x), arguments[6].in, arguments[7].in.x,
                               arguments[8].object, count);
    case KERNEL_cast_ray:
        return swt_cast_ray(arguments[0].object, arguments[1].out.x, arguments[2].out,
                            arguments[3].object, arguments[4].in, arguments[5].in,
                            as_bits(arguments[6].in.x), count);
    case KERNEL_line_of_sight:
        return swt_line_of_sight(arguments[0].object, arguments[1].object, arguments[2].in,
                                 arguments[3].in, as_bits(arguments[4].in.x), arguments[5].object,
                                 count);
    case KERNEL_whiskers:
        return swt_whiskers(arguments[0].out, arguments[1].object, arguments[2].in, arguments[3].in,
                            arguments[4].in.x, arguments[5].in.x, arguments[6].in.x,
                            arguments[7].in.x, as_bits(arguments[8].in.x), count);
    case KERNEL_move_and_slide:
        return swt_move_and_slide(arguments[0].out, arguments[1].out, arguments[2].object,
                                  arguments[3].in.x, as_bits(arguments[4].in.x), arguments[5].in.x,
                                  count);
    default:
        return SWT_ERROR_INDEX;
    }
}
