/* For callers that cannot pass a struct by value, such as Unity's Burst compiler. C and C++ have no
 * need of this header, and swarmtick.h leaves it out. tools/generate writes it.
 *
 * Each function that takes a struct by value has a twin here, whose name ends in _ptr. The twin
 * takes a pointer in place of each such struct, and is otherwise the same. If one of those pointers
 * is NULL it gives SWT_ERROR_NULL, even for a count of 0. A view left out is a zeroed one.
 */
#ifndef SWARMTICK_BY_POINTER_H
#define SWARMTICK_BY_POINTER_H

#include "angle.h"
#include "crowd.h"
#include "fog.h"
#include "grid.h"
#include "hit.h"
#include "large_world.h"
#include "mesh_queries.h"
#include "motion.h"
#include "nav.h"
#include "path.h"
#include "quaternion.h"
#include "random.h"
#include "route.h"
#include "select.h"
#include "sense.h"
#include "steer.h"
#include "value.h"
#include "vector.h"
#include "waypoints.h"
#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

SWT_API swt_status swt_heading_ptr(const swt_out *out, const swt_vec_in *v, size_t count);
SWT_API swt_status swt_heading_to_ptr(const swt_out *out, const swt_vec_in *from,
                                      const swt_vec_in *to, size_t count);
SWT_API swt_status swt_direction_ptr(const swt_vec_out *out, const swt_in *angle, size_t count);
SWT_API swt_status swt_rotate_toward_ptr(const swt_out *angle, const swt_in *target,
                                         const swt_in *max_step, size_t count);
SWT_API swt_status swt_angle_difference_ptr(const swt_out *out, const swt_in *from,
                                            const swt_in *to, size_t count);
SWT_API swt_status swt_wrap_angle_ptr(const swt_out *angle, size_t count);
SWT_API swt_status swt_lerp_angle_ptr(const swt_out *angle, const swt_in *target,
                                      const swt_in *weight, size_t count);
SWT_API swt_status swt_angle_to_ptr(const swt_out *out, const swt_vec_in *from,
                                    const swt_vec_in *to, size_t count);
SWT_API swt_status swt_angle_about_ptr(const swt_out *out, const swt_vec_in *from,
                                       const swt_vec_in *to, const swt_vec_in *axis, size_t count);
SWT_API swt_status swt_to_radians_ptr(const swt_out *out, const swt_in *degrees, size_t count);
SWT_API swt_status swt_to_degrees_ptr(const swt_out *out, const swt_in *radians, size_t count);
SWT_API swt_status swt_approx_equal_angle_ptr(swt_hits *hits, const swt_in *a, const swt_in *b,
                                              const swt_in *tolerance, size_t count);
SWT_API swt_status swt_approx_equal_direction_ptr(swt_hits *hits, const swt_vec_in *a,
                                                  const swt_vec_in *b, const swt_in *tolerance,
                                                  size_t count);
SWT_API swt_status swt_crowd_avoid_ptr(const swt_vec_out *out, const swt_crowd *crowd, void *memory,
                                       size_t bytes, float dt, size_t count);
SWT_API swt_status swt_in_sight_ptr(swt_hits *hits, const swt_fog *fog, const swt_vec_in *position,
                                    const swt_bits *teams, size_t count);
SWT_API swt_status swt_grid_build_ptr(const swt_grid **out, void *memory, size_t bytes,
                                      const swt_vec_in *positions, float cell_size, size_t count);
SWT_API swt_status swt_grid_build_with_ptr(const swt_grid **out, void *memory, size_t bytes,
                                           const swt_vec_in *positions, float cell_size,
                                           const swt_grid_options *options, size_t count);
SWT_API swt_status swt_grid_nearest_ptr(uint32_t *index, const swt_out *distance,
                                        const swt_grid *grid, const swt_in *range,
                                        const swt_query *query);
SWT_API swt_status swt_grid_k_nearest_ptr(uint32_t *indices, float *distances, const swt_grid *grid,
                                          const swt_in *range, size_t k, const swt_query *query);
SWT_API swt_status swt_grid_counts_ptr(uint32_t *counts, const swt_grid *grid, const swt_in *range,
                                       const swt_query *query);
SWT_API swt_status swt_grid_lists_ptr(swt_lists *lists, const swt_grid *grid, const swt_in *range,
                                      const swt_query *query);
SWT_API swt_status swt_grid_pairs_ptr(swt_pairs *pairs, const swt_grid *grid, const swt_in *radius,
                                      const swt_query *query);
SWT_API swt_status swt_grid_flock_ptr(const swt_vec_out *separation, const swt_vec_out *alignment,
                                      const swt_vec_out *cohesion, const swt_grid *grid,
                                      const swt_vec_in *velocity, const swt_in *range,
                                      const swt_in *separation_range, const swt_query *query);
SWT_API swt_status swt_grid_sweep_ptr(swt_hits *hit_agent, swt_hits *hit_wall, uint32_t *index,
                                      const swt_out *share, const swt_grid *grid,
                                      const swt_bodies *bodies, const swt_shots *shots,
                                      size_t count);
SWT_API swt_status swt_offset_from_ptr(const swt_vec_out *out, const swt_dvec_in *position,
                                       const swt_dvec_in *origin, size_t count);
SWT_API swt_status swt_add_movement_ptr(const swt_dvec_out *position, const swt_vec_in *movement,
                                        const swt_in *scale, size_t count);
SWT_API swt_status swt_mesh_locate_ptr(swt_hits *hits, uint32_t *polygons, uint32_t *faces,
                                       const swt_mesh *mesh, const swt_vec_in *points,
                                       size_t count);
SWT_API swt_status swt_mesh_height_ptr(swt_hits *hits, const swt_out *height, uint32_t *faces,
                                       const swt_mesh *mesh, const swt_vec_in *points,
                                       size_t count);
SWT_API swt_status swt_mesh_nearest_ptr(const swt_vec_out *out, uint32_t *faces,
                                        const swt_mesh *mesh, const swt_vec_in *points,
                                        const swt_bits *layers, size_t count);
SWT_API swt_status swt_mesh_move_ptr(swt_hits *hits, const swt_vec_out *end, uint32_t *faces,
                                     const swt_mesh *mesh, const swt_vec_in *from,
                                     const swt_vec_in *to, const swt_bits *layers, size_t count);
SWT_API swt_status swt_mesh_cast_ray_ptr(swt_hits *hits, const swt_out *distance,
                                         const swt_vec_out *end, const swt_vec_out *normal,
                                         uint32_t *faces, const swt_mesh *mesh,
                                         const swt_vec_in *from, const swt_vec_in *to,
                                         const swt_bits *layers, size_t count);
SWT_API swt_status swt_mesh_edge_distance_ptr(swt_hits *hits, const swt_out *distance,
                                              const swt_vec_out *normal, uint32_t *faces,
                                              const swt_mesh *mesh, const swt_vec_in *points,
                                              const swt_in *reach, const swt_bits *layers,
                                              size_t count);
SWT_API swt_status swt_mesh_random_ptr(const swt_vec_out *out, uint32_t *faces,
                                       const swt_mesh *mesh, const swt_bits *layers,
                                       const swt_bits *seed, const swt_bits *tick,
                                       const swt_ids *ids, size_t count);
SWT_API swt_status swt_mesh_connected_ptr(swt_hits *hits, uint32_t *faces, const swt_mesh *mesh,
                                          const swt_vec_in *from, const swt_vec_in *to,
                                          const swt_bits *layers, void *scratch,
                                          size_t scratch_bytes, size_t count);
SWT_API swt_status swt_mesh_random_connected_ptr(const swt_vec_out *out, uint32_t *faces,
                                                 const swt_mesh *mesh, const swt_vec_in *from,
                                                 const swt_bits *layers, const swt_bits *seed,
                                                 const swt_bits *tick, const swt_ids *ids,
                                                 void *scratch, size_t scratch_bytes, size_t count);
SWT_API swt_status swt_smooth_ptr(const swt_out *value, const swt_in *target, const swt_in *rate,
                                  const swt_in *dt, size_t count);
SWT_API swt_status swt_smooth_vec_ptr(const swt_vec_out *value, const swt_vec_in *target,
                                      const swt_in *rate, const swt_in *dt, size_t count);
SWT_API swt_status swt_smooth_angle_ptr(const swt_out *angle, const swt_in *target,
                                        const swt_in *rate, const swt_in *dt, size_t count);
SWT_API swt_status swt_follow_ptr(const swt_out *value, const swt_in *was, const swt_in *target,
                                  const swt_in *rate, const swt_in *dt, size_t count);
SWT_API swt_status swt_follow_vec_ptr(const swt_vec_out *value, const swt_vec_in *was,
                                      const swt_vec_in *target, const swt_in *rate,
                                      const swt_in *dt, size_t count);
SWT_API swt_status swt_rate_from_half_life_ptr(const swt_out *out, const swt_in *half_life,
                                               size_t count);
SWT_API swt_status swt_spring_ptr(const swt_out *value, const swt_out *velocity,
                                  const swt_in *target, const swt_in *rate, const swt_in *dt,
                                  size_t count);
SWT_API swt_status swt_spring_vec_ptr(const swt_vec_out *value, const swt_vec_out *velocity,
                                      const swt_vec_in *target, const swt_in *rate,
                                      const swt_in *dt, size_t count);
SWT_API swt_status swt_lerp_ptr(const swt_out *value, const swt_in *target, const swt_in *weight,
                                size_t count);
SWT_API swt_status swt_lerp_vec_ptr(const swt_vec_out *value, const swt_vec_in *target,
                                    const swt_in *weight, size_t count);
SWT_API swt_status swt_move_toward_ptr(const swt_vec_out *position, const swt_vec_in *target,
                                       const swt_in *max_step, size_t count);
SWT_API swt_status swt_approach_ptr(const swt_out *value, const swt_in *target,
                                    const swt_in *max_step, size_t count);
SWT_API swt_status swt_nav_links_ptr(uint32_t *links, const swt_out *shares, const swt_nav *nav,
                                     const swt_crowd *crowd, size_t count);
SWT_API swt_status swt_find_paths_ptr(swt_paths *paths, void *scratch, size_t bytes,
                                      const swt_terrain *terrain, const swt_vec_in *from,
                                      const swt_vec_in *to, const swt_path_options *options,
                                      size_t count);
SWT_API swt_status swt_look_along_ptr(const swt_quat_out *rotation, const swt_vec_in *direction,
                                      const swt_vec_in *up, const swt_vec_in *model_forward,
                                      const swt_vec_in *model_up, const swt_in *damping,
                                      const swt_in *max_step, size_t count);
SWT_API swt_status swt_rotate_by_quat_ptr(const swt_vec_out *out, const swt_vec_in *v,
                                          const swt_quat_in *rotation, size_t count);
SWT_API swt_status swt_random_ptr(const swt_out *out, const swt_in *low, const swt_in *high,
                                  const swt_bits *seed, const swt_bits *tick, const swt_ids *ids,
                                  size_t count);
SWT_API swt_status swt_wander_ptr(const swt_vec_out *facing, const swt_in *turn_rate,
                                  const swt_in *frequency, const swt_bits *seed, const swt_ids *ids,
                                  const swt_in *time, const swt_in *dt, size_t count);
SWT_API swt_status swt_flow_sample_ptr(const swt_vec_out *direction, const swt_out *distance,
                                       const swt_flow *flow, const swt_vec_in *position,
                                       size_t count);
SWT_API swt_status swt_flow_reaches_goal_ptr(swt_hits *hits, const swt_flow *flow,
                                             const swt_vec_in *position, size_t count);
SWT_API swt_status swt_flow_links_ptr(uint32_t *links, const swt_vec_out *landing,
                                      const swt_flow *flow, const swt_vec_in *position,
                                      const swt_in *reach, size_t count);
SWT_API swt_status swt_select_ptr(const swt_out *out, const uint64_t *mask, const swt_in *if_set,
                                  const swt_in *if_clear, size_t count);
SWT_API swt_status swt_select_vec_ptr(const swt_vec_out *out, const uint64_t *mask,
                                      const swt_vec_in *if_set, const swt_vec_in *if_clear,
                                      size_t count);
SWT_API swt_status swt_copy_ptr(const swt_out *out, const swt_in *value, size_t count);
SWT_API swt_status swt_copy_vec_ptr(const swt_vec_out *out, const swt_vec_in *v, size_t count);
SWT_API swt_status swt_gather_ptr(const swt_out *out, const swt_in *source, size_t source_count,
                                  const uint32_t *indices, size_t count);
SWT_API swt_status swt_gather_vec_ptr(const swt_vec_out *out, const swt_vec_in *source,
                                      size_t source_count, const uint32_t *indices, size_t count);
SWT_API swt_status swt_scatter_ptr(const swt_out *target, size_t target_count, const swt_in *values,
                                   const uint32_t *indices, size_t count);
SWT_API swt_status swt_scatter_vec_ptr(const swt_vec_out *target, size_t target_count,
                                       const swt_vec_in *values, const uint32_t *indices,
                                       size_t count);
SWT_API swt_status swt_scatter_add_ptr(const swt_out *target, size_t target_count,
                                       const swt_in *values, const uint32_t *indices, size_t count);
SWT_API swt_status swt_within_range_ptr(swt_hits *hits, const swt_vec_in *from,
                                        const swt_vec_in *to, const swt_in *range, size_t count);
SWT_API swt_status swt_in_cone_ptr(swt_hits *hits, const swt_vec_in *eye, const swt_vec_in *facing,
                                   const swt_vec_in *target, const swt_in *range,
                                   const swt_in *half_angle, size_t count);
SWT_API swt_status swt_within_ranges_ptr(swt_hits *hits, const swt_vec_in *from,
                                         const swt_vec_in *to, const swt_in *range,
                                         size_t observer_count, size_t count);
SWT_API swt_status swt_in_cones_ptr(swt_hits *hits, const swt_vec_in *eye, const swt_vec_in *facing,
                                    const swt_vec_in *target, const swt_in *range,
                                    const swt_in *half_angle, size_t observer_count, size_t count);
SWT_API swt_status swt_in_field_of_view_ptr(swt_hits *hits, const swt_vec_in *eye,
                                            const swt_vec_in *facing, const swt_vec_in *up,
                                            const swt_vec_in *target, const swt_in *range,
                                            const swt_in *half_angle, const swt_in *half_angle_up,
                                            size_t count);
SWT_API swt_status swt_body_in_cone_ptr(swt_hits *hits, const swt_vec_in *eye,
                                        const swt_vec_in *facing, const swt_vec_in *target,
                                        const swt_in *radius, const swt_in *range,
                                        const swt_in *half_angle, const uint64_t *seen_before,
                                        const swt_in *keep_range, size_t count);
SWT_API swt_status swt_touching_ptr(swt_hits *hits, const swt_vec_in *a, const swt_in *a_radius,
                                    const swt_vec_in *b, const swt_in *b_radius, size_t count);
SWT_API swt_status swt_side_ptr(const swt_out *out, const swt_vec_in *eye, const swt_vec_in *facing,
                                const swt_vec_in *target, const swt_in *tolerance, size_t count);
SWT_API swt_status swt_side_about_ptr(const swt_out *out, const swt_vec_in *eye,
                                      const swt_vec_in *facing, const swt_vec_in *target,
                                      const swt_vec_in *axis, const swt_in *tolerance,
                                      size_t count);
SWT_API swt_status swt_closing_speed_ptr(const swt_out *out, const swt_vec_in *position,
                                         const swt_vec_in *velocity, const swt_vec_in *target,
                                         const swt_vec_in *target_velocity, size_t count);
SWT_API swt_status swt_nearest_ptr(swt_found *out, const swt_vec_in *from, const swt_vec_in *to,
                                   const uint64_t *among, size_t count);
SWT_API swt_status swt_distance_band_ptr(const swt_out *out, const swt_vec_in *from,
                                         const swt_vec_in *to, const swt_limits *limits,
                                         size_t count);
SWT_API swt_status swt_remember_ptr(const swt_vec_out *last_seen, const swt_out *age,
                                    const uint64_t *seen, const swt_vec_in *target,
                                    const swt_in *dt, size_t count);
SWT_API swt_status swt_detect_stalls_ptr(swt_hits *hits, const swt_vec_out *anchor,
                                         const swt_out *waited, const swt_vec_in *position,
                                         const swt_in *radius, const swt_in *patience,
                                         const swt_in *dt, size_t count);
SWT_API swt_status swt_look_at_ptr(const swt_out *heading, const swt_vec_in *position,
                                   const swt_vec_in *target, const swt_in *damping,
                                   const swt_in *max_step, size_t count);
SWT_API swt_status swt_watch_ptr(swt_hits *seen, const swt_out *heading, const swt_vec_in *position,
                                 const swt_vec_in *target, const swt_in *range,
                                 const swt_in *half_angle, const swt_in *idle_heading,
                                 const swt_in *max_step, size_t count);
SWT_API swt_status swt_turn_toward_ptr(const swt_vec_out *facing, const swt_vec_in *wanted,
                                       const swt_vec_in *up, const swt_in *max_step, size_t count);
SWT_API swt_status swt_turning_radius_ptr(const swt_out *out, const swt_in *speed,
                                          const swt_in *turn_rate, size_t count);
SWT_API swt_status swt_home_ptr(const swt_vec_out *position, const swt_out *heading,
                                const swt_vec_in *target, const swt_in *speed,
                                const swt_in *turn_rate, const swt_in *dt, size_t count);
SWT_API swt_status swt_home_facing_ptr(const swt_vec_out *position, const swt_vec_out *facing,
                                       const swt_vec_in *target, const swt_vec_in *up,
                                       const swt_in *speed, const swt_in *turn_rate,
                                       const swt_in *dt, size_t count);
SWT_API swt_status swt_seek_ptr(const swt_vec_out *out, const swt_vec_in *position,
                                const swt_vec_in *target, const swt_in *speed, size_t count);
SWT_API swt_status swt_flee_ptr(const swt_vec_out *out, const swt_vec_in *position,
                                const swt_vec_in *threat, const swt_in *speed, size_t count);
SWT_API swt_status swt_arrive_ptr(const swt_vec_out *out, const swt_vec_in *position,
                                  const swt_vec_in *target, const swt_in *speed,
                                  const swt_in *slow_radius, size_t count);
SWT_API swt_status swt_pursue_ptr(const swt_vec_out *out, const swt_vec_in *position,
                                  const swt_vec_in *target, const swt_vec_in *target_velocity,
                                  const swt_in *speed, const swt_in *max_lead, size_t count);
SWT_API swt_status swt_intercept_ptr(swt_hits *hits, const swt_vec_out *direction,
                                     const swt_out *time, const swt_vec_in *position,
                                     const swt_vec_in *target, const swt_vec_in *target_velocity,
                                     const swt_in *speed, size_t count);
SWT_API swt_status swt_steer_ptr(const swt_vec_out *out, const swt_vec_in *desired,
                                 const swt_vec_in *velocity, const swt_in *max_force, size_t count);
SWT_API swt_status swt_multiply_add_ptr(const swt_out *out, const swt_in *a, const swt_in *b,
                                        const swt_in *c, size_t count);
SWT_API swt_status swt_clamp_ptr(const swt_out *value, const swt_in *low, const swt_in *high,
                                 size_t count);
SWT_API swt_status swt_wrap_ptr(const swt_out *value, const swt_in *low, const swt_in *high,
                                size_t count);
SWT_API swt_status swt_at_most_ptr(swt_hits *hits, const swt_in *value, const swt_in *limit,
                                   size_t count);
SWT_API swt_status swt_approx_equal_ptr(swt_hits *hits, const swt_in *a, const swt_in *b,
                                        const swt_in *tolerance, size_t count);
SWT_API swt_status swt_length_ptr(const swt_out *out, const swt_vec_in *v, size_t count);
SWT_API swt_status swt_length_squared_ptr(const swt_out *out, const swt_vec_in *v, size_t count);
SWT_API swt_status swt_distance_ptr(const swt_out *out, const swt_vec_in *from,
                                    const swt_vec_in *to, size_t count);
SWT_API swt_status swt_distance_squared_ptr(const swt_out *out, const swt_vec_in *from,
                                            const swt_vec_in *to, size_t count);
SWT_API swt_status swt_manhattan_distance_ptr(const swt_out *out, const swt_vec_in *from,
                                              const swt_vec_in *to, size_t count);
SWT_API swt_status swt_chebyshev_distance_ptr(const swt_out *out, const swt_vec_in *from,
                                              const swt_vec_in *to, size_t count);
SWT_API swt_status swt_normalize_ptr(const swt_vec_out *out, const swt_vec_in *v, size_t count);
SWT_API swt_status swt_direction_to_ptr(const swt_vec_out *out, const swt_vec_in *from,
                                        const swt_vec_in *to, const swt_vec_in *fallback,
                                        size_t count);
SWT_API swt_status swt_dot_ptr(const swt_out *out, const swt_vec_in *a, const swt_vec_in *b,
                               size_t count);
SWT_API swt_status swt_cross_ptr(const swt_out *out, const swt_vec_in *a, const swt_vec_in *b,
                                 size_t count);
SWT_API swt_status swt_cross3_ptr(const swt_vec_out *out, const swt_vec_in *a, const swt_vec_in *b,
                                  size_t count);
SWT_API swt_status swt_rotate_ptr(const swt_vec_out *out, const swt_vec_in *v, const swt_in *angle,
                                  size_t count);
SWT_API swt_status swt_rotate_about_ptr(const swt_vec_out *out, const swt_vec_in *v,
                                        const swt_vec_in *axis, const swt_in *angle, size_t count);
SWT_API swt_status swt_limit_length_ptr(const swt_vec_out *v, const swt_in *max_length,
                                        size_t count);
SWT_API swt_status swt_add_scaled_ptr(const swt_vec_out *out, const swt_vec_in *a,
                                      const swt_vec_in *b, const swt_in *scale, size_t count);
SWT_API swt_status swt_slide_ptr(const swt_vec_out *velocity, const swt_vec_in *normal,
                                 size_t count);
SWT_API swt_status swt_bounce_ptr(const swt_vec_out *velocity, const swt_vec_in *normal,
                                  size_t count);
SWT_API swt_status swt_to_world_ptr(const swt_vec_out *out, const swt_vec_in *local,
                                    const swt_vec_in *origin, const swt_in *heading, size_t count);
SWT_API swt_status swt_to_local_ptr(const swt_vec_out *out, const swt_vec_in *world,
                                    const swt_vec_in *origin, const swt_in *heading, size_t count);
SWT_API swt_status swt_to_world3_ptr(const swt_vec_out *out, const swt_vec_in *local,
                                     const swt_vec_in *origin, const swt_vec_in *rotation_xyz,
                                     const swt_in *rotation_w, size_t count);
SWT_API swt_status swt_to_local3_ptr(const swt_vec_out *out, const swt_vec_in *world,
                                     const swt_vec_in *origin, const swt_vec_in *rotation_xyz,
                                     const swt_in *rotation_w, size_t count);
SWT_API swt_status swt_follow_path_ptr(swt_hits *finished, const swt_vec_out *target,
                                       const swt_out *place, const swt_waypoints *waypoints,
                                       const swt_bits *path_start, const swt_bits *path_length,
                                       const swt_vec_in *position, const swt_in *reach,
                                       const uint64_t *looping, size_t count);
SWT_API swt_status swt_cast_ray_ptr(swt_hits *hits, const swt_out *distance,
                                    const swt_vec_out *normal, const swt_walls *walls,
                                    const swt_vec_in *from, const swt_vec_in *to,
                                    const swt_bits *layers, size_t count);
SWT_API swt_status swt_cast_ray_with_ptr(swt_hits *hits, const swt_out *distance,
                                         const swt_vec_out *normal, const swt_walls *walls,
                                         const swt_vec_in *from, const swt_vec_in *to,
                                         const swt_bits *layers, const swt_ray_options *options,
                                         size_t count);
SWT_API swt_status swt_in_wall_ptr(swt_hits *hits, const swt_walls *walls, const swt_vec_in *point,
                                   const swt_bits *layers, size_t count);
SWT_API swt_status swt_line_of_sight_ptr(swt_hits *hits, const swt_walls *walls,
                                         const swt_vec_in *eye, const swt_vec_in *target,
                                         const swt_bits *layers, const uint64_t *among,
                                         size_t count);
SWT_API swt_status swt_whiskers_ptr(const swt_vec_out *out, const swt_walls *walls,
                                    const swt_vec_in *position, const swt_vec_in *wish,
                                    const swt_in *length, const swt_in *angle,
                                    const swt_in *strength, const swt_in *forward_length,
                                    const swt_bits *layers, size_t count);
SWT_API swt_status swt_move_and_slide_ptr(const swt_vec_out *position, const swt_vec_out *velocity,
                                          const swt_walls *walls, const swt_in *radius,
                                          const swt_bits *layers, const swt_in *dt, size_t count);
SWT_API swt_status swt_whiskers_with_ptr(const swt_vec_out *out, const swt_walls *walls,
                                         const swt_vec_in *position, const swt_vec_in *wish,
                                         const swt_in *length, const swt_in *angle,
                                         const swt_in *strength, const swt_in *forward_length,
                                         const swt_bits *layers, const swt_mover_options *options,
                                         size_t count);
SWT_API swt_status swt_move_and_slide_with_ptr(const swt_vec_out *position,
                                               const swt_vec_out *velocity, const swt_walls *walls,
                                               const swt_in *radius, const swt_bits *layers,
                                               const swt_in *dt, const swt_mover_options *options,
                                               size_t count);

#ifdef __cplusplus
}
#endif

#endif
