/* Written by tools/generate. Change functions.toml, not this file. */
#include "swarmtick/by_pointer.h"

swt_status swt_heading_ptr(const swt_out *out, const swt_vec_in *v, size_t count)
{
    if (!out || !v)
        return SWT_ERROR_NULL;
    return swt_heading(*out, *v, count);
}

swt_status swt_heading_to_ptr(const swt_out *out, const swt_vec_in *from, const swt_vec_in *to,
                              size_t count)
{
    if (!out || !from || !to)
        return SWT_ERROR_NULL;
    return swt_heading_to(*out, *from, *to, count);
}

swt_status swt_direction_ptr(const swt_vec_out *out, const swt_in *angle, size_t count)
{
    if (!out || !angle)
        return SWT_ERROR_NULL;
    return swt_direction(*out, *angle, count);
}

swt_status swt_rotate_toward_ptr(const swt_out *angle, const swt_in *target, const swt_in *max_step,
                                 size_t count)
{
    if (!angle || !target || !max_step)
        return SWT_ERROR_NULL;
    return swt_rotate_toward(*angle, *target, *max_step, count);
}

swt_status swt_angle_difference_ptr(const swt_out *out, const swt_in *from, const swt_in *to,
                                    size_t count)
{
    if (!out || !from || !to)
        return SWT_ERROR_NULL;
    return swt_angle_difference(*out, *from, *to, count);
}

swt_status swt_wrap_angle_ptr(const swt_out *angle, size_t count)
{
    if (!angle)
        return SWT_ERROR_NULL;
    return swt_wrap_angle(*angle, count);
}

swt_status swt_lerp_angle_ptr(const swt_out *angle, const swt_in *target, const swt_in *weight,
                              size_t count)
{
    if (!angle || !target || !weight)
        return SWT_ERROR_NULL;
    return swt_lerp_angle(*angle, *target, *weight, count);
}

swt_status swt_angle_to_ptr(const swt_out *out, const swt_vec_in *from, const swt_vec_in *to,
                            size_t count)
{
    if (!out || !from || !to)
        return SWT_ERROR_NULL;
    return swt_angle_to(*out, *from, *to, count);
}

swt_status swt_angle_about_ptr(const swt_out *out, const swt_vec_in *from, const swt_vec_in *to,
                               const swt_vec_in *axis, size_t count)
{
    if (!out || !from || !to || !axis)
        return SWT_ERROR_NULL;
    return swt_angle_about(*out, *from, *to, *axis, count);
}

swt_status swt_to_radians_ptr(const swt_out *out, const swt_in *degrees, size_t count)
{
    if (!out || !degrees)
        return SWT_ERROR_NULL;
    return swt_to_radians(*out, *degrees, count);
}

swt_status swt_to_degrees_ptr(const swt_out *out, const swt_in *radians, size_t count)
{
    if (!out || !radians)
        return SWT_ERROR_NULL;
    return swt_to_degrees(*out, *radians, count);
}

swt_status swt_approx_equal_angle_ptr(swt_hits *hits, const swt_in *a, const swt_in *b,
                                      const swt_in *tolerance, size_t count)
{
    if (!a || !b || !tolerance)
        return SWT_ERROR_NULL;
    return swt_approx_equal_angle(hits, *a, *b, *tolerance, count);
}

swt_status swt_approx_equal_direction_ptr(swt_hits *hits, const swt_vec_in *a, const swt_vec_in *b,
                                          const swt_in *tolerance, size_t count)
{
    if (!a || !b || !tolerance)
        return SWT_ERROR_NULL;
    return swt_approx_equal_direction(hits, *a, *b, *tolerance, count);
}

swt_status swt_crowd_avoid_ptr(const swt_vec_out *out, const swt_crowd *crowd, void *memory,
                               size_t bytes, float dt, size_t count)
{
    if (!out)
        return SWT_ERROR_NULL;
    return swt_crowd_avoid(*out, crowd, memory, bytes, dt, count);
}

swt_status swt_in_sight_ptr(swt_hits *hits, const swt_fog *fog, const swt_vec_in *position,
                            const swt_bits *teams, size_t count)
{
    if (!position || !teams)
        return SWT_ERROR_NULL;
    return swt_in_sight(hits, fog, *position, *teams, count);
}

swt_status swt_grid_build_ptr(const swt_grid **out, void *memory, size_t bytes,
                              const swt_vec_in *positions, float cell_size, size_t count)
{
    if (!positions)
        return SWT_ERROR_NULL;
    return swt_grid_build(out, memory, bytes, *positions, cell_size, count);
}

swt_status swt_grid_build_with_ptr(const swt_grid **out, void *memory, size_t bytes,
                                   const swt_vec_in *positions, float cell_size,
                                   const swt_grid_options *options, size_t count)
{
    if (!positions)
        return SWT_ERROR_NULL;
    return swt_grid_build_with(out, memory, bytes, *positions, cell_size, options, count);
}

swt_status swt_grid_nearest_ptr(uint32_t *index, const swt_out *distance, const swt_grid *grid,
                                const swt_in *range, const swt_query *query)
{
    if (!distance || !range)
        return SWT_ERROR_NULL;
    return swt_grid_nearest(index, *distance, grid, *range, query);
}

swt_status swt_grid_k_nearest_ptr(uint32_t *indices, float *distances, const swt_grid *grid,
                                  const swt_in *range, size_t k, const swt_query *query)
{
    if (!range)
        return SWT_ERROR_NULL;
    return swt_grid_k_nearest(indices, distances, grid, *range, k, query);
}

swt_status swt_grid_counts_ptr(uint32_t *counts, const swt_grid *grid, const swt_in *range,
                               const swt_query *query)
{
    if (!range)
        return SWT_ERROR_NULL;
    return swt_grid_counts(counts, grid, *range, query);
}

swt_status swt_grid_lists_ptr(swt_lists *lists, const swt_grid *grid, const swt_in *range,
                              const swt_query *query)
{
    if (!range)
        return SWT_ERROR_NULL;
    return swt_grid_lists(lists, grid, *range, query);
}

swt_status swt_grid_pairs_ptr(swt_pairs *pairs, const swt_grid *grid, const swt_in *radius,
                              const swt_query *query)
{
    if (!radius)
        return SWT_ERROR_NULL;
    return swt_grid_pairs(pairs, grid, *radius, query);
}

swt_status swt_grid_flock_ptr(const swt_vec_out *separation, const swt_vec_out *alignment,
                              const swt_vec_out *cohesion, const swt_grid *grid,
                              const swt_vec_in *velocity, const swt_in *range,
                              const swt_in *separation_range, const swt_query *query)
{
    if (!separation || !alignment || !cohesion || !velocity || !range || !separation_range)
        return SWT_ERROR_NULL;
    return swt_grid_flock(*separation, *alignment, *cohesion, grid, *velocity, *range,
                          *separation_range, query);
}

swt_status swt_grid_sweep_ptr(swt_hits *hit_agent, swt_hits *hit_wall, uint32_t *index,
                              const swt_out *share, const swt_grid *grid, const swt_bodies *bodies,
                              const swt_shots *shots, size_t count)
{
    if (!share)
        return SWT_ERROR_NULL;
    return swt_grid_sweep(hit_agent, hit_wall, index, *share, grid, bodies, shots, count);
}

swt_status swt_offset_from_ptr(const swt_vec_out *out, const swt_dvec_in *position,
                               const swt_dvec_in *origin, size_t count)
{
    if (!out || !position || !origin)
        return SWT_ERROR_NULL;
    return swt_offset_from(*out, *position, *origin, count);
}

swt_status swt_add_movement_ptr(const swt_dvec_out *position, const swt_vec_in *movement,
                                const swt_in *scale, size_t count)
{
    if (!position || !movement || !scale)
        return SWT_ERROR_NULL;
    return swt_add_movement(*position, *movement, *scale, count);
}

swt_status swt_mesh_locate_ptr(swt_hits *hits, uint32_t *polygons, uint32_t *faces,
                               const swt_mesh *mesh, const swt_vec_in *points, size_t count)
{
    if (!points)
        return SWT_ERROR_NULL;
    return swt_mesh_locate(hits, polygons, faces, mesh, *points, count);
}

swt_status swt_mesh_height_ptr(swt_hits *hits, const swt_out *height, uint32_t *faces,
                               const swt_mesh *mesh, const swt_vec_in *points, size_t count)
{
    if (!height || !points)
        return SWT_ERROR_NULL;
    return swt_mesh_height(hits, *height, faces, mesh, *points, count);
}

swt_status swt_mesh_nearest_ptr(const swt_vec_out *out, uint32_t *faces, const swt_mesh *mesh,
                                const swt_vec_in *points, const swt_bits *layers, size_t count)
{
    if (!out || !points || !layers)
        return SWT_ERROR_NULL;
    return swt_mesh_nearest(*out, faces, mesh, *points, *layers, count);
}

swt_status swt_mesh_move_ptr(swt_hits *hits, const swt_vec_out *end, uint32_t *faces,
                             const swt_mesh *mesh, const swt_vec_in *from, const swt_vec_in *to,
                             const swt_bits *layers, size_t count)
{
    if (!end || !from || !to || !layers)
        return SWT_ERROR_NULL;
    return swt_mesh_move(hits, *end, faces, mesh, *from, *to, *layers, count);
}

swt_status swt_mesh_cast_ray_ptr(swt_hits *hits, const swt_out *distance, const swt_vec_out *end,
                                 const swt_vec_out *normal, uint32_t *faces, const swt_mesh *mesh,
                                 const swt_vec_in *from, const swt_vec_in *to,
                                 const swt_bits *layers, size_t count)
{
    if (!distance || !end || !normal || !from || !to || !layers)
        return SWT_ERROR_NULL;
    return swt_mesh_cast_ray(hits, *distance, *end, *normal, faces, mesh, *from, *to, *layers,
                             count);
}

swt_status swt_mesh_edge_distance_ptr(swt_hits *hits, const swt_out *distance,
                                      const swt_vec_out *normal, uint32_t *faces,
                                      const swt_mesh *mesh, const swt_vec_in *points,
                                      const swt_in *reach, const swt_bits *layers, size_t count)
{
    if (!distance || !normal || !points || !reach || !layers)
        return SWT_ERROR_NULL;
    return swt_mesh_edge_distance(hits, *distance, *normal, faces, mesh, *points, *reach, *layers,
                                  count);
}

swt_status swt_mesh_random_ptr(const swt_vec_out *out, uint32_t *faces, const swt_mesh *mesh,
                               const swt_bits *layers, const swt_bits *seed, const swt_bits *tick,
                               const swt_ids *ids, size_t count)
{
    if (!out || !layers || !seed || !tick || !ids)
        return SWT_ERROR_NULL;
    return swt_mesh_random(*out, faces, mesh, *layers, *seed, *tick, *ids, count);
}

swt_status swt_mesh_connected_ptr(swt_hits *hits, uint32_t *faces, const swt_mesh *mesh,
                                  const swt_vec_in *from, const swt_vec_in *to,
                                  const swt_bits *layers, void *scratch, size_t scratch_bytes,
                                  size_t count)
{
    if (!from || !to || !layers)
        return SWT_ERROR_NULL;
    return swt_mesh_connected(hits, faces, mesh, *from, *to, *layers, scratch, scratch_bytes,
                              count);
}

swt_status swt_mesh_random_connected_ptr(const swt_vec_out *out, uint32_t *faces,
                                         const swt_mesh *mesh, const swt_vec_in *from,
                                         const swt_bits *layers, const swt_bits *seed,
                                         const swt_bits *tick, const swt_ids *ids, void *scratch,
                                         size_t scratch_bytes, size_t count)
{
    if (!out || !from || !layers || !seed || !tick || !ids)
        return SWT_ERROR_NULL;
    return swt_mesh_random_connected(*out, faces, mesh, *from, *layers, *seed, *tick, *ids, scratch,
                                     scratch_bytes, count);
}

swt_status swt_smooth_ptr(const swt_out *value, const swt_in *target, const swt_in *rate,
                          const swt_in *dt, size_t count)
{
    if (!value || !target || !rate || !dt)
        return SWT_ERROR_NULL;
    return swt_smooth(*value, *target, *rate, *dt, count);
}

swt_status swt_smooth_vec_ptr(const swt_vec_out *value, const swt_vec_in *target,
                              const swt_in *rate, const swt_in *dt, size_t count)
{
    if (!value || !target || !rate || !dt)
        return SWT_ERROR_NULL;
    return swt_smooth_vec(*value, *target, *rate, *dt, count);
}

swt_status swt_smooth_angle_ptr(const swt_out *angle, const swt_in *target, const swt_in *rate,
                                const swt_in *dt, size_t count)
{
    if (!angle || !target || !rate || !dt)
        return SWT_ERROR_NULL;
    return swt_smooth_angle(*angle, *target, *rate, *dt, count);
}

swt_status swt_follow_ptr(const swt_out *value, const swt_in *was, const swt_in *target,
                          const swt_in *rate, const swt_in *dt, size_t count)
{
    if (!value || !was || !target || !rate || !dt)
        return SWT_ERROR_NULL;
    return swt_follow(*value, *was, *target, *rate, *dt, count);
}

swt_status swt_follow_vec_ptr(const swt_vec_out *value, const swt_vec_in *was,
                              const swt_vec_in *target, const swt_in *rate, const swt_in *dt,
                              size_t count)
{
    if (!value || !was || !target || !rate || !dt)
        return SWT_ERROR_NULL;
    return swt_follow_vec(*value, *was, *target, *rate, *dt, count);
}

swt_status swt_rate_from_half_life_ptr(const swt_out *out, const swt_in *half_life, size_t count)
{
    if (!out || !half_life)
        return SWT_ERROR_NULL;
    return swt_rate_from_half_life(*out, *half_life, count);
}

swt_status swt_spring_ptr(const swt_out *value, const swt_out *velocity, const swt_in *target,
                          const swt_in *rate, const swt_in *dt, size_t count)
{
    if (!value || !velocity || !target || !rate || !dt)
        return SWT_ERROR_NULL;
    return swt_spring(*value, *velocity, *target, *rate, *dt, count);
}

swt_status swt_spring_vec_ptr(const swt_vec_out *value, const swt_vec_out *velocity,
                              const swt_vec_in *target, const swt_in *rate, const swt_in *dt,
                              size_t count)
{
    if (!value || !velocity || !target || !rate || !dt)
        return SWT_ERROR_NULL;
    return swt_spring_vec(*value, *velocity, *target, *rate, *dt, count);
}

swt_status swt_lerp_ptr(const swt_out *value, const swt_in *target, const swt_in *weight,
                        size_t count)
{
    if (!value || !target || !weight)
        return SWT_ERROR_NULL;
    return swt_lerp(*value, *target, *weight, count);
}

swt_status swt_lerp_vec_ptr(const swt_vec_out *value, const swt_vec_in *target,
                            const swt_in *weight, size_t count)
{
    if (!value || !target || !weight)
        return SWT_ERROR_NULL;
    return swt_lerp_vec(*value, *target, *weight, count);
}

swt_status swt_move_toward_ptr(const swt_vec_out *position, const swt_vec_in *target,
                               const swt_in *max_step, size_t count)
{
    if (!position || !target || !max_step)
        return SWT_ERROR_NULL;
    return swt_move_toward(*position, *target, *max_step, count);
}

swt_status swt_approach_ptr(const swt_out *value, const swt_in *target, const swt_in *max_step,
                            size_t count)
{
    if (!value || !target || !max_step)
        return SWT_ERROR_NULL;
    return swt_approach(*value, *target, *max_step, count);
}

swt_status swt_nav_links_ptr(uint32_t *links, const swt_out *shares, const swt_nav *nav,
                             const swt_crowd *crowd, size_t count)
{
    if (!shares)
        return SWT_ERROR_NULL;
    return swt_nav_links(links, *shares, nav, crowd, count);
}

swt_status swt_find_paths_ptr(swt_paths *paths, void *scratch, size_t bytes,
                              const swt_terrain *terrain, const swt_vec_in *from,
                              const swt_vec_in *to, const swt_path_options *options, size_t count)
{
    if (!from || !to)
        return SWT_ERROR_NULL;
    return swt_find_paths(paths, scratch, bytes, terrain, *from, *to, options, count);
}

swt_status swt_look_along_ptr(const swt_quat_out *rotation, const swt_vec_in *direction,
                              const swt_vec_in *up, const swt_vec_in *model_forward,
                              const swt_vec_in *model_up, const swt_in *damping,
                              const swt_in *max_step, size_t count)
{
    if (!rotation || !direction || !up || !model_forward || !model_up || !damping || !max_step)
        return SWT_ERROR_NULL;
    return swt_look_along(*rotation, *direction, *up, *model_forward, *model_up, *damping,
                          *max_step, count);
}

swt_status swt_rotate_by_quat_ptr(const swt_vec_out *out, const swt_vec_in *v,
                                  const swt_quat_in *rotation, size_t count)
{
    if (!out || !v || !rotation)
        return SWT_ERROR_NULL;
    return swt_rotate_by_quat(*out, *v, *rotation, count);
}

swt_status swt_random_ptr(const swt_out *out, const swt_in *low, const swt_in *high,
                          const swt_bits *seed, const swt_bits *tick, const swt_ids *ids,
                          size_t count)
{
    if (!out || !low || !high || !seed || !tick || !ids)
        return SWT_ERROR_NULL;
    return swt_random(*out, *low, *high, *seed, *tick, *ids, count);
}

swt_status swt_wander_ptr(const swt_vec_out *facing, const swt_in *turn_rate,
                          const swt_in *frequency, const swt_bits *seed, const swt_ids *ids,
                          const swt_in *time, const swt_in *dt, size_t count)
{
    if (!facing || !turn_rate || !frequency || !seed || !ids || !time || !dt)
        return SWT_ERROR_NULL;
    return swt_wander(*facing, *turn_rate, *frequency, *seed, *ids, *time, *dt, count);
}

swt_status swt_flow_sample_ptr(const swt_vec_out *direction, const swt_out *distance,
                               const swt_flow *flow, const swt_vec_in *position, size_t count)
{
    if (!direction || !distance || !position)
        return SWT_ERROR_NULL;
    return swt_flow_sample(*direction, *distance, flow, *position, count);
}

swt_status swt_flow_reaches_goal_ptr(swt_hits *hits, const swt_flow *flow,
                                     const swt_vec_in *position, size_t count)
{
    if (!position)
        return SWT_ERROR_NULL;
    return swt_flow_reaches_goal(hits, flow, *position, count);
}

swt_status swt_flow_links_ptr(uint32_t *links, const swt_vec_out *landing, const swt_flow *flow,
                              const swt_vec_in *position, const swt_in *reach, size_t count)
{
    if (!landing || !position || !reach)
        return SWT_ERROR_NULL;
    return swt_flow_links(links, *landing, flow, *position, *reach, count);
}

swt_status swt_select_ptr(const swt_out *out, const uint64_t *mask, const swt_in *if_set,
                          const swt_in *if_clear, size_t count)
{
    if (!out || !if_set || !if_clear)
        return SWT_ERROR_NULL;
    return swt_select(*out, mask, *if_set, *if_clear, count);
}

swt_status swt_select_vec_ptr(const swt_vec_out *out, const uint64_t *mask,
                              const swt_vec_in *if_set, const swt_vec_in *if_clear, size_t count)
{
    if (!out || !if_set || !if_clear)
        return SWT_ERROR_NULL;
    return swt_select_vec(*out, mask, *if_set, *if_clear, count);
}

swt_status swt_copy_ptr(const swt_out *out, const swt_in *value, size_t count)
{
    if (!out || !value)
        return SWT_ERROR_NULL;
    return swt_copy(*out, *value, count);
}

swt_status swt_copy_vec_ptr(const swt_vec_out *out, const swt_vec_in *v, size_t count)
{
    if (!out || !v)
        return SWT_ERROR_NULL;
    return swt_copy_vec(*out, *v, count);
}

swt_status swt_gather_ptr(const swt_out *out, const swt_in *source, size_t source_count,
                          const uint32_t *indices, size_t count)
{
    if (!out || !source)
        return SWT_ERROR_NULL;
    return swt_gather(*out, *source, source_count, indices, count);
}

swt_status swt_gather_vec_ptr(const swt_vec_out *out, const swt_vec_in *source, size_t source_count,
                              const uint32_t *indices, size_t count)
{
    if (!out || !source)
        return SWT_ERROR_NULL;
    return swt_gather_vec(*out, *source, source_count, indices, count);
}

swt_status swt_scatter_ptr(const swt_out *target, size_t target_count, const swt_in *values,
                           const uint32_t *indices, size_t count)
{
    if (!target || !values)
        return SWT_ERROR_NULL;
    return swt_scatter(*target, target_count, *values, indices, count);
}

swt_status swt_scatter_vec_ptr(const swt_vec_out *target, size_t target_count,
                               const swt_vec_in *values, const uint32_t *indices, size_t count)
{
    if (!target || !values)
        return SWT_ERROR_NULL;
    return swt_scatter_vec(*target, target_count, *values, indices, count);
}

swt_status swt_scatter_add_ptr(const swt_out *target, size_t target_count, const swt_in *values,
                               const uint32_t *indices, size_t count)
{
    if (!target || !values)
        return SWT_ERROR_NULL;
    return swt_scatter_add(*target, target_count, *values, indices, count);
}

swt_status swt_within_range_ptr(swt_hits *hits, const swt_vec_in *from, const swt_vec_in *to,
                                const swt_in *range, size_t count)
{
    if (!from || !to || !range)
        return SWT_ERROR_NULL;
    return swt_within_range(hits, *from, *to, *range, count);
}

swt_status swt_in_cone_ptr(swt_hits *hits, const swt_vec_in *eye, const swt_vec_in *facing,
                           const swt_vec_in *target, const swt_in *range, const swt_in *half_angle,
                           size_t count)
{
    if (!eye || !facing || !target || !range || !half_angle)
        return SWT_ERROR_NULL;
    return swt_in_cone(hits, *eye, *facing, *target, *range, *half_angle, count);
}

swt_status swt_within_ranges_ptr(swt_hits *hits, const swt_vec_in *from, const swt_vec_in *to,
                                 const swt_in *range, size_t observer_count, size_t count)
{
    if (!from || !to || !range)
        return SWT_ERROR_NULL;
    return swt_within_ranges(hits, *from, *to, *range, observer_count, count);
}

swt_status swt_in_cones_ptr(swt_hits *hits, const swt_vec_in *eye, const swt_vec_in *facing,
                            const swt_vec_in *target, const swt_in *range, const swt_in *half_angle,
                            size_t observer_count, size_t count)
{
    if (!eye || !facing || !target || !range || !half_angle)
        return SWT_ERROR_NULL;
    return swt_in_cones(hits, *eye, *facing, *target, *range, *half_angle, observer_count, count);
}

swt_status swt_in_field_of_view_ptr(swt_hits *hits, const swt_vec_in *eye, const swt_vec_in *facing,
                                    const swt_vec_in *up, const swt_vec_in *target,
                                    const swt_in *range, const swt_in *half_angle,
                                    const swt_in *half_angle_up, size_t count)
{
    if (!eye || !facing || !up || !target || !range || !half_angle || !half_angle_up)
        return SWT_ERROR_NULL;
    return swt_in_field_of_view(hits, *eye, *facing, *up, *target, *range, *half_angle,
                                *half_angle_up, count);
}

swt_status swt_body_in_cone_ptr(swt_hits *hits, const swt_vec_in *eye, const swt_vec_in *facing,
                                const swt_vec_in *target, const swt_in *radius, const swt_in *range,
                                const swt_in *half_angle, const uint64_t *seen_before,
                                const swt_in *keep_range, size_t count)
{
    if (!eye || !facing || !target || !radius || !range || !half_angle || !keep_range)
        return SWT_ERROR_NULL;
    return swt_body_in_cone(hits, *eye, *facing, *target, *radius, *range, *half_angle, seen_before,
                            *keep_range, count);
}

swt_status swt_touching_ptr(swt_hits *hits, const swt_vec_in *a, const swt_in *a_radius,
                            const swt_vec_in *b, const swt_in *b_radius, size_t count)
{
    if (!a || !a_radius || !b || !b_radius)
        return SWT_ERROR_NULL;
    return swt_touching(hits, *a, *a_radius, *b, *b_radius, count);
}

swt_status swt_side_ptr(const swt_out *out, const swt_vec_in *eye, const swt_vec_in *facing,
                        const swt_vec_in *target, const swt_in *tolerance, size_t count)
{
    if (!out || !eye || !facing || !target || !tolerance)
        return SWT_ERROR_NULL;
    return swt_side(*out, *eye, *facing, *target, *tolerance, count);
}

swt_status swt_side_about_ptr(const swt_out *out, const swt_vec_in *eye, const swt_vec_in *facing,
                              const swt_vec_in *target, const swt_vec_in *axis,
                              const swt_in *tolerance, size_t count)
{
    if (!out || !eye || !facing || !target || !axis || !tolerance)
        return SWT_ERROR_NULL;
    return swt_side_about(*out, *eye, *facing, *target, *axis, *tolerance, count);
}

swt_status swt_closing_speed_ptr(const swt_out *out, const swt_vec_in *position,
                                 const swt_vec_in *velocity, const swt_vec_in *target,
                                 const swt_vec_in *target_velocity, size_t count)
{
    if (!out || !position || !velocity || !target || !target_velocity)
        return SWT_ERROR_NULL;
    return swt_closing_speed(*out, *position, *velocity, *target, *target_velocity, count);
}

swt_status swt_nearest_ptr(swt_found *out, const swt_vec_in *from, const swt_vec_in *to,
                           const uint64_t *among, size_t count)
{
    if (!from || !to)
        return SWT_ERROR_NULL;
    return swt_nearest(out, *from, *to, among, count);
}

swt_status swt_distance_band_ptr(const swt_out *out, const swt_vec_in *from, const swt_vec_in *to,
                                 const swt_limits *limits, size_t count)
{
    if (!out || !from || !to || !limits)
        return SWT_ERROR_NULL;
    return swt_distance_band(*out, *from, *to, *limits, count);
}

swt_status swt_remember_ptr(const swt_vec_out *last_seen, const swt_out *age, const uint64_t *seen,
                            const swt_vec_in *target, const swt_in *dt, size_t count)
{
    if (!last_seen || !age || !target || !dt)
        return SWT_ERROR_NULL;
    return swt_remember(*last_seen, *age, seen, *target, *dt, count);
}

swt_status swt_detect_stalls_ptr(swt_hits *hits, const swt_vec_out *anchor, const swt_out *waited,
                                 const swt_vec_in *position, const swt_in *radius,
                                 const swt_in *patience, const swt_in *dt, size_t count)
{
    if (!anchor || !waited || !position || !radius || !patience || !dt)
        return SWT_ERROR_NULL;
    return swt_detect_stalls(hits, *anchor, *waited, *position, *radius, *patience, *dt, count);
}

swt_status swt_look_at_ptr(const swt_out *heading, const swt_vec_in *position,
                           const swt_vec_in *target, const swt_in *damping, const swt_in *max_step,
                           size_t count)
{
    if (!heading || !position || !target || !damping || !max_step)
        return SWT_ERROR_NULL;
    return swt_look_at(*heading, *position, *target, *damping, *max_step, count);
}

swt_status swt_watch_ptr(swt_hits *seen, const swt_out *heading, const swt_vec_in *position,
                         const swt_vec_in *target, const swt_in *range, const swt_in *half_angle,
                         const swt_in *idle_heading, const swt_in *max_step, size_t count)
{
    if (!heading || !position || !target || !range || !half_angle || !idle_heading || !max_step)
        return SWT_ERROR_NULL;
    return swt_watch(seen, *heading, *position, *target, *range, *half_angle, *idle_heading,
                     *max_step, count);
}

swt_status swt_turn_toward_ptr(const swt_vec_out *facing, const swt_vec_in *wanted,
                               const swt_vec_in *up, const swt_in *max_step, size_t count)
{
    if (!facing || !wanted || !up || !max_step)
        return SWT_ERROR_NULL;
    return swt_turn_toward(*facing, *wanted, *up, *max_step, count);
}

swt_status swt_turning_radius_ptr(const swt_out *out, const swt_in *speed, const swt_in *turn_rate,
                                  size_t count)
{
    if (!out || !speed || !turn_rate)
        return SWT_ERROR_NULL;
    return swt_turning_radius(*out, *speed, *turn_rate, count);
}

swt_status swt_home_ptr(const swt_vec_out *position, const swt_out *heading,
                        const swt_vec_in *target, const swt_in *speed, const swt_in *turn_rate,
                        const swt_in *dt, size_t count)
{
    if (!position || !heading || !target || !speed || !turn_rate || !dt)
        return SWT_ERROR_NULL;
    return swt_home(*position, *heading, *target, *speed, *turn_rate, *dt, count);
}

swt_status swt_home_facing_ptr(const swt_vec_out *position, const swt_vec_out *facing,
                               const swt_vec_in *target, const swt_vec_in *up, const swt_in *speed,
                               const swt_in *turn_rate, const swt_in *dt, size_t count)
{
    if (!position || !facing || !target || !up || !speed || !turn_rate || !dt)
        return SWT_ERROR_NULL;
    return swt_home_facing(*position, *facing, *target, *up, *speed, *turn_rate, *dt, count);
}

swt_status swt_seek_ptr(const swt_vec_out *out, const swt_vec_in *position,
                        const swt_vec_in *target, const swt_in *speed, size_t count)
{
    if (!out || !position || !target || !speed)
        return SWT_ERROR_NULL;
    return swt_seek(*out, *position, *target, *speed, count);
}

swt_status swt_flee_ptr(const swt_vec_out *out, const swt_vec_in *position,
                        const swt_vec_in *threat, const swt_in *speed, size_t count)
{
    if (!out || !position || !threat || !speed)
        return SWT_ERROR_NULL;
    return swt_flee(*out, *position, *threat, *speed, count);
}

swt_status swt_arrive_ptr(const swt_vec_out *out, const swt_vec_in *position,
                          const swt_vec_in *target, const swt_in *speed, const swt_in *slow_radius,
                          size_t count)
{
    if (!out || !position || !target || !speed || !slow_radius)
        return SWT_ERROR_NULL;
    return swt_arrive(*out, *position, *target, *speed, *slow_radius, count);
}

swt_status swt_pursue_ptr(const swt_vec_out *out, const swt_vec_in *position,
                          const swt_vec_in *target, const swt_vec_in *target_velocity,
                          const swt_in *speed, const swt_in *max_lead, size_t count)
{
    if (!out || !position || !target || !target_velocity || !speed || !max_lead)
        return SWT_ERROR_NULL;
    return swt_pursue(*out, *position, *target, *target_velocity, *speed, *max_lead, count);
}

swt_status swt_intercept_ptr(swt_hits *hits, const swt_vec_out *direction, const swt_out *time,
                             const swt_vec_in *position, const swt_vec_in *target,
                             const swt_vec_in *target_velocity, const swt_in *speed, size_t count)
{
    if (!direction || !time || !position || !target || !target_velocity || !speed)
        return SWT_ERROR_NULL;
    return swt_intercept(hits, *direction, *time, *position, *target, *target_velocity, *speed,
                         count);
}

swt_status swt_steer_ptr(const swt_vec_out *out, const swt_vec_in *desired,
                         const swt_vec_in *velocity, const swt_in *max_force, size_t count)
{
    if (!out || !desired || !velocity || !max_force)
        return SWT_ERROR_NULL;
    return swt_steer(*out, *desired, *velocity, *max_force, count);
}

swt_status swt_multiply_add_ptr(const swt_out *out, const swt_in *a, const swt_in *b,
                                const swt_in *c, size_t count)
{
    if (!out || !a || !b || !c)
        return SWT_ERROR_NULL;
    return swt_multiply_add(*out, *a, *b, *c, count);
}

swt_status swt_clamp_ptr(const swt_out *value, const swt_in *low, const swt_in *high, size_t count)
{
    if (!value || !low || !high)
        return SWT_ERROR_NULL;
    return swt_clamp(*value, *low, *high, count);
}

swt_status swt_wrap_ptr(const swt_out *value, const swt_in *low, const swt_in *high, size_t count)
{
    if (!value || !low || !high)
        return SWT_ERROR_NULL;
    return swt_wrap(*value, *low, *high, count);
}

swt_status swt_at_most_ptr(swt_hits *hits, const swt_in *value, const swt_in *limit, size_t count)
{
    if (!value || !limit)
        return SWT_ERROR_NULL;
    return swt_at_most(hits, *value, *limit, count);
}

swt_status swt_approx_equal_ptr(swt_hits *hits, const swt_in *a, const swt_in *b,
                                const swt_in *tolerance, size_t count)
{
    if (!a || !b || !tolerance)
        return SWT_ERROR_NULL;
    return swt_approx_equal(hits, *a, *b, *tolerance, count);
}

swt_status swt_length_ptr(const swt_out *out, const swt_vec_in *v, size_t count)
{
    if (!out || !v)
        return SWT_ERROR_NULL;
    return swt_length(*out, *v, count);
}

swt_status swt_length_squared_ptr(const swt_out *out, const swt_vec_in *v, size_t count)
{
    if (!out || !v)
        return SWT_ERROR_NULL;
    return swt_length_squared(*out, *v, count);
}

swt_status swt_distance_ptr(const swt_out *out, const swt_vec_in *from, const swt_vec_in *to,
                            size_t count)
{
    if (!out || !from || !to)
        return SWT_ERROR_NULL;
    return swt_distance(*out, *from, *to, count);
}

swt_status swt_distance_squared_ptr(const swt_out *out, const swt_vec_in *from,
                                    const swt_vec_in *to, size_t count)
{
    if (!out || !from || !to)
        return SWT_ERROR_NULL;
    return swt_distance_squared(*out, *from, *to, count);
}

swt_status swt_manhattan_distance_ptr(const swt_out *out, const swt_vec_in *from,
                                      const swt_vec_in *to, size_t count)
{
    if (!out || !from || !to)
        return SWT_ERROR_NULL;
    return swt_manhattan_distance(*out, *from, *to, count);
}

swt_status swt_chebyshev_distance_ptr(const swt_out *out, const swt_vec_in *from,
                                      const swt_vec_in *to, size_t count)
{
    if (!out || !from || !to)
        return SWT_ERROR_NULL;
    return swt_chebyshev_distance(*out, *from, *to, count);
}

swt_status swt_normalize_ptr(const swt_vec_out *out, const swt_vec_in *v, size_t count)
{
    if (!out || !v)
        return SWT_ERROR_NULL;
    return swt_normalize(*out, *v, count);
}

swt_status swt_direction_to_ptr(const swt_vec_out *out, const swt_vec_in *from,
                                const swt_vec_in *to, const swt_vec_in *fallback, size_t count)
{
    if (!out || !from || !to || !fallback)
        return SWT_ERROR_NULL;
    return swt_direction_to(*out, *from, *to, *fallback, count);
}

swt_status swt_dot_ptr(const swt_out *out, const swt_vec_in *a, const swt_vec_in *b, size_t count)
{
    if (!out || !a || !b)
        return SWT_ERROR_NULL;
    return swt_dot(*out, *a, *b, count);
}

swt_status swt_cross_ptr(const swt_out *out, const swt_vec_in *a, const swt_vec_in *b, size_t count)
{
    if (!out || !a || !b)
        return SWT_ERROR_NULL;
    return swt_cross(*out, *a, *b, count);
}

swt_status swt_cross3_ptr(const swt_vec_out *out, const swt_vec_in *a, const swt_vec_in *b,
                          size_t count)
{
    if (!out || !a || !b)
        return SWT_ERROR_NULL;
    return swt_cross3(*out, *a, *b, count);
}

swt_status swt_rotate_ptr(const swt_vec_out *out, const swt_vec_in *v, const swt_in *angle,
                          size_t count)
{
    if (!out || !v || !angle)
        return SWT_ERROR_NULL;
    return swt_rotate(*out, *v, *angle, count);
}

swt_status swt_rotate_about_ptr(const swt_vec_out *out, const swt_vec_in *v, const swt_vec_in *axis,
                                const swt_in *angle, size_t count)
{
    if (!out || !v || !axis || !angle)
        return SWT_ERROR_NULL;
    return swt_rotate_about(*out, *v, *axis, *angle, count);
}

swt_status swt_limit_length_ptr(const swt_vec_out *v, const swt_in *max_length, size_t count)
{
    if (!v || !max_length)
        return SWT_ERROR_NULL;
    return swt_limit_length(*v, *max_length, count);
}

swt_status swt_add_scaled_ptr(const swt_vec_out *out, const swt_vec_in *a, const swt_vec_in *b,
                              const swt_in *scale, size_t count)
{
    if (!out || !a || !b || !scale)
        return SWT_ERROR_NULL;
    return swt_add_scaled(*out, *a, *b, *scale, count);
}

swt_status swt_slide_ptr(const swt_vec_out *velocity, const swt_vec_in *normal, size_t count)
{
    if (!velocity || !normal)
        return SWT_ERROR_NULL;
    return swt_slide(*velocity, *normal, count);
}

swt_status swt_bounce_ptr(const swt_vec_out *velocity, const swt_vec_in *normal, size_t count)
{
    if (!velocity || !normal)
        return SWT_ERROR_NULL;
    return swt_bounce(*velocity, *normal, count);
}

swt_status swt_to_world_ptr(const swt_vec_out *out, const swt_vec_in *local,
                            const swt_vec_in *origin, const swt_in *heading, size_t count)
{
    if (!out || !local || !origin || !heading)
        return SWT_ERROR_NULL;
    return swt_to_world(*out, *local, *origin, *heading, count);
}

swt_status swt_to_local_ptr(const swt_vec_out *out, const swt_vec_in *world,
                            const swt_vec_in *origin, const swt_in *heading, size_t count)
{
    if (!out || !world || !origin || !heading)
        return SWT_ERROR_NULL;
    return swt_to_local(*out, *world, *origin, *heading, count);
}

swt_status swt_to_world3_ptr(const swt_vec_out *out, const swt_vec_in *local,
                             const swt_vec_in *origin, const swt_vec_in *rotation_xyz,
                             const swt_in *rotation_w, size_t count)
{
    if (!out || !local || !origin || !rotation_xyz || !rotation_w)
        return SWT_ERROR_NULL;
    return swt_to_world3(*out, *local, *origin, *rotation_xyz, *rotation_w, count);
}

swt_status swt_to_local3_ptr(const swt_vec_out *out, const swt_vec_in *world,
                             const swt_vec_in *origin, const swt_vec_in *rotation_xyz,
                             const swt_in *rotation_w, size_t count)
{
    if (!out || !world || !origin || !rotation_xyz || !rotation_w)
        return SWT_ERROR_NULL;
    return swt_to_local3(*out, *world, *origin, *rotation_xyz, *rotation_w, count);
}

swt_status swt_follow_path_ptr(swt_hits *finished, const swt_vec_out *target, const swt_out *place,
                               const swt_waypoints *waypoints, const swt_bits *path_start,
                               const swt_bits *path_length, const swt_vec_in *position,
                               const swt_in *reach, const uint64_t *looping, size_t count)
{
    if (!target || !place || !path_start || !path_length || !position || !reach)
        return SWT_ERROR_NULL;
    return swt_follow_path(finished, *target, *place, waypoints, *path_start, *path_length,
                           *position, *reach, looping, count);
}

swt_status swt_cast_ray_ptr(swt_hits *hits, const swt_out *distance, const swt_vec_out *normal,
                            const swt_walls *walls, const swt_vec_in *from, const swt_vec_in *to,
                            const swt_bits *layers, size_t count)
{
    if (!distance || !normal || !from || !to || !layers)
        return SWT_ERROR_NULL;
    return swt_cast_ray(hits, *distance, *normal, walls, *from, *to, *layers, count);
}

swt_status swt_cast_ray_with_ptr(swt_hits *hits, const swt_out *distance, const swt_vec_out *normal,
                                 const swt_walls *walls, const swt_vec_in *from,
                                 const swt_vec_in *to, const swt_bits *layers,
                                 const swt_ray_options *options, size_t count)
{
    if (!distance || !normal || !from || !to || !layers)
        return SWT_ERROR_NULL;
    return swt_cast_ray_with(hits, *distance, *normal, walls, *from, *to, *layers, options, count);
}

swt_status swt_in_wall_ptr(swt_hits *hits, const swt_walls *walls, const swt_vec_in *point,
                           const swt_bits *layers, size_t count)
{
    if (!point || !layers)
        return SWT_ERROR_NULL;
    return swt_in_wall(hits, walls, *point, *layers, count);
}

swt_status swt_line_of_sight_ptr(swt_hits *hits, const swt_walls *walls, const swt_vec_in *eye,
                                 const swt_vec_in *target, const swt_bits *layers,
                                 const uint64_t *among, size_t count)
{
    if (!eye || !target || !layers)
        return SWT_ERROR_NULL;
    return swt_line_of_sight(hits, walls, *eye, *target, *layers, among, count);
}

swt_status swt_whiskers_ptr(const swt_vec_out *out, const swt_walls *walls,
                            const swt_vec_in *position, const swt_vec_in *wish,
                            const swt_in *length, const swt_in *angle, const swt_in *strength,
                            const swt_in *forward_length, const swt_bits *layers, size_t count)
{
    if (!out || !position || !wish || !length || !angle || !strength || !forward_length || !layers)
        return SWT_ERROR_NULL;
    return swt_whiskers(*out, walls, *position, *wish, *length, *angle, *strength, *forward_length,
                        *layers, count);
}

swt_status swt_move_and_slide_ptr(const swt_vec_out *position, const swt_vec_out *velocity,
                                  const swt_walls *walls, const swt_in *radius,
                                  const swt_bits *layers, const swt_in *dt, size_t count)
{
    if (!position || !velocity || !radius || !layers || !dt)
        return SWT_ERROR_NULL;
    return swt_move_and_slide(*position, *velocity, walls, *radius, *layers, *dt, count);
}

swt_status swt_whiskers_with_ptr(const swt_vec_out *out, const swt_walls *walls,
                                 const swt_vec_in *position, const swt_vec_in *wish,
                                 const swt_in *length, const swt_in *angle, const swt_in *strength,
                                 const swt_in *forward_length, const swt_bits *layers,
                                 const swt_mover_options *options, size_t count)
{
    if (!out || !position || !wish || !length || !angle || !strength || !forward_length || !layers)
        return SWT_ERROR_NULL;
    return swt_whiskers_with(*out, walls, *position, *wish, *length, *angle, *strength,
                             *forward_length, *layers, options, count);
}

swt_status swt_move_and_slide_with_ptr(const swt_vec_out *position, const swt_vec_out *velocity,
                                       const swt_walls *walls, const swt_in *radius,
                                       const swt_bits *layers, const swt_in *dt,
                                       const swt_mover_options *options, size_t count)
{
    if (!position || !velocity || !radius || !layers || !dt)
        return SWT_ERROR_NULL;
    return swt_move_and_slide_with(*position, *velocity, walls, *radius, *layers, *dt, options,
                                   count);
}
