/* Written by tools/generate. Change the headers, not this file. */
#include "kernels.h"

#include "operands.h"
#include "options.h"
#include "results.h"
#include "routes.h"
#include "walls.h"

static void run_heading(call *c)
{
    swt_vec_in v = vectors_of(c, argument(c, 0));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_heading(out, v, agent_count(c)));
}

static void run_heading_to(call *c)
{
    swt_vec_in from = vectors_of(c, argument(c, 0));
    swt_vec_in to = vectors_of(c, argument(c, 1));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_heading_to(out, from, to, agent_count(c)));
}

static void run_direction(call *c)
{
    swt_in angle = floats_of(c, argument(c, 0));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_direction(out, angle, agent_count(c)));
}

static void run_rotate_toward(call *c)
{
    swt_out angle = floats_to_update(c, argument(c, 0));
    swt_in target = floats_of(c, argument(c, 1));
    swt_in max_step = floats_of(c, argument(c, 2));
    if (!c->has_failed)
        check(c, swt_rotate_toward(angle, target, max_step, agent_count(c)));
}

static void run_angle_difference(call *c)
{
    swt_in from = floats_of(c, argument(c, 0));
    swt_in to = floats_of(c, argument(c, 1));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_angle_difference(out, from, to, agent_count(c)));
}

static void run_wrap_angle(call *c)
{
    swt_out angle = floats_to_update(c, argument(c, 0));
    if (!c->has_failed)
        check(c, swt_wrap_angle(angle, agent_count(c)));
}

static void run_lerp_angle(call *c)
{
    swt_out angle = floats_to_update(c, argument(c, 0));
    swt_in target = floats_of(c, argument(c, 1));
    swt_in weight = floats_of(c, argument(c, 2));
    if (!c->has_failed)
        check(c, swt_lerp_angle(angle, target, weight, agent_count(c)));
}

static void run_angle_to(call *c)
{
    swt_vec_in from = vectors_of(c, argument(c, 0));
    swt_vec_in to = vectors_of(c, argument(c, 1));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_angle_to(out, from, to, agent_count(c)));
}

static void run_angle_about(call *c)
{
    c->is_3d = true;
    swt_vec_in from = vectors_of(c, argument(c, 0));
    swt_vec_in to = vectors_of(c, argument(c, 1));
    swt_vec_in axis = vectors_of(c, argument(c, 2));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_angle_about(out, from, to, axis, agent_count(c)));
}

static void run_to_radians(call *c)
{
    swt_in degrees = floats_of(c, argument(c, 0));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_to_radians(out, degrees, agent_count(c)));
}

static void run_to_degrees(call *c)
{
    swt_in radians = floats_of(c, argument(c, 0));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_to_degrees(out, radians, agent_count(c)));
}

static void run_approx_equal_angle(call *c)
{
    swt_in a = floats_of(c, argument(c, 0));
    swt_in b = floats_of(c, argument(c, 1));
    swt_in tolerance = floats_of(c, argument(c, 2));
    swt_hits *hits = new_mask(c, "hits");
    if (!c->has_failed)
        check(c, swt_approx_equal_angle(hits, a, b, tolerance, agent_count(c)));
}

static void run_approx_equal_direction(call *c)
{
    swt_vec_in a = vectors_of(c, argument(c, 0));
    swt_vec_in b = vectors_of(c, argument(c, 1));
    swt_in tolerance = floats_of(c, argument(c, 2));
    swt_hits *hits = new_mask(c, "hits");
    if (!c->has_failed)
        check(c, swt_approx_equal_direction(hits, a, b, tolerance, agent_count(c)));
}

static void run_smooth(call *c)
{
    swt_out value = floats_to_update(c, argument(c, 0));
    swt_in target = floats_of(c, argument(c, 1));
    swt_in rate = floats_of(c, argument(c, 2));
    swt_in dt = floats_of(c, argument(c, 3));
    if (!c->has_failed)
        check(c, swt_smooth(value, target, rate, dt, agent_count(c)));
}

static void run_smooth_vec(call *c)
{
    swt_vec_out value = vectors_to_update(c, argument(c, 0));
    swt_vec_in target = vectors_of(c, argument(c, 1));
    swt_in rate = floats_of(c, argument(c, 2));
    swt_in dt = floats_of(c, argument(c, 3));
    if (!c->has_failed)
        check(c, swt_smooth_vec(value, target, rate, dt, agent_count(c)));
}

static void run_smooth_angle(call *c)
{
    swt_out angle = floats_to_update(c, argument(c, 0));
    swt_in target = floats_of(c, argument(c, 1));
    swt_in rate = floats_of(c, argument(c, 2));
    swt_in dt = floats_of(c, argument(c, 3));
    if (!c->has_failed)
        check(c, swt_smooth_angle(angle, target, rate, dt, agent_count(c)));
}

static void run_follow(call *c)
{
    swt_out value = floats_to_update(c, argument(c, 0));
    swt_in was = floats_of(c, argument(c, 1));
    swt_in target = floats_of(c, argument(c, 2));
    swt_in rate = floats_of(c, argument(c, 3));
    swt_in dt = floats_of(c, argument(c, 4));
    if (!c->has_failed)
        check(c, swt_follow(value, was, target, rate, dt, agent_count(c)));
}

static void run_follow_vec(call *c)
{
    swt_vec_out value = vectors_to_update(c, argument(c, 0));
    swt_vec_in was = vectors_of(c, argument(c, 1));
    swt_vec_in target = vectors_of(c, argument(c, 2));
    swt_in rate = floats_of(c, argument(c, 3));
    swt_in dt = floats_of(c, argument(c, 4));
    if (!c->has_failed)
        check(c, swt_follow_vec(value, was, target, rate, dt, agent_count(c)));
}

static void run_rate_from_half_life(call *c)
{
    swt_in half_life = floats_of(c, argument(c, 0));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_rate_from_half_life(out, half_life, agent_count(c)));
}

static void run_spring(call *c)
{
    swt_out value = floats_to_update(c, argument(c, 0));
    swt_out velocity = floats_to_update(c, argument(c, 1));
    swt_in target = floats_of(c, argument(c, 2));
    swt_in rate = floats_of(c, argument(c, 3));
    swt_in dt = floats_of(c, argument(c, 4));
    if (!c->has_failed)
        check(c, swt_spring(value, velocity, target, rate, dt, agent_count(c)));
}

static void run_spring_vec(call *c)
{
    swt_vec_out value = vectors_to_update(c, argument(c, 0));
    swt_vec_out velocity = vectors_to_update(c, argument(c, 1));
    swt_vec_in target = vectors_of(c, argument(c, 2));
    swt_in rate = floats_of(c, argument(c, 3));
    swt_in dt = floats_of(c, argument(c, 4));
    if (!c->has_failed)
        check(c, swt_spring_vec(value, velocity, target, rate, dt, agent_count(c)));
}

static void run_lerp(call *c)
{
    swt_out value = floats_to_update(c, argument(c, 0));
    swt_in target = floats_of(c, argument(c, 1));
    swt_in weight = floats_of(c, argument(c, 2));
    if (!c->has_failed)
        check(c, swt_lerp(value, target, weight, agent_count(c)));
}

static void run_lerp_vec(call *c)
{
    swt_vec_out value = vectors_to_update(c, argument(c, 0));
    swt_vec_in target = vectors_of(c, argument(c, 1));
    swt_in weight = floats_of(c, argument(c, 2));
    if (!c->has_failed)
        check(c, swt_lerp_vec(value, target, weight, agent_count(c)));
}

static void run_move_toward(call *c)
{
    swt_vec_out position = vectors_to_update(c, argument(c, 0));
    swt_vec_in target = vectors_of(c, argument(c, 1));
    swt_in max_step = floats_of(c, argument(c, 2));
    if (!c->has_failed)
        check(c, swt_move_toward(position, target, max_step, agent_count(c)));
}

static void run_approach(call *c)
{
    swt_out value = floats_to_update(c, argument(c, 0));
    swt_in target = floats_of(c, argument(c, 1));
    swt_in max_step = floats_of(c, argument(c, 2));
    if (!c->has_failed)
        check(c, swt_approach(value, target, max_step, agent_count(c)));
}

static void run_look_along(call *c)
{
    c->is_3d = true;
    swt_quat_out rotation = quaternions_to_update(c, argument(c, 0));
    swt_vec_in direction = vectors_of(c, argument(c, 1));
    swt_vec_in up = vectors_of(c, argument(c, 2));
    swt_vec_in model_forward = vectors_of(c, argument(c, 3));
    swt_vec_in model_up = vectors_of(c, argument(c, 4));
    swt_in damping = floats_of(c, argument(c, 5));
    swt_in max_step = floats_of(c, argument(c, 6));
    if (!c->has_failed)
        check(c, swt_look_along(rotation, direction, up, model_forward, model_up, damping, max_step,
                                agent_count(c)));
}

static void run_rotate_by_quat(call *c)
{
    c->is_3d = true;
    swt_vec_in v = vectors_of(c, argument(c, 0));
    swt_quat_in rotation = quaternions_of(c, argument(c, 1));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_rotate_by_quat(out, v, rotation, agent_count(c)));
}

static void run_random(call *c)
{
    swt_in low = floats_of(c, argument(c, 0));
    swt_in high = floats_of(c, argument(c, 1));
    swt_bits seed = bits_of(c, argument(c, 2));
    swt_bits tick = bits_of(c, argument(c, 3));
    swt_ids ids = ids_of(c, argument(c, 4));
    agree_on_count(c, "count", whole_number_of(c, argument(c, 5), LONGEST_ARRAY));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_random(out, low, high, seed, tick, ids, agent_count(c)));
}

static void run_wander(call *c)
{
    swt_vec_out facing = vectors_to_update(c, argument(c, 0));
    swt_in turn_rate = floats_of(c, argument(c, 1));
    swt_in frequency = floats_of(c, argument(c, 2));
    swt_bits seed = bits_of(c, argument(c, 3));
    swt_ids ids = ids_of(c, argument(c, 4));
    swt_in time = floats_of(c, argument(c, 5));
    swt_in dt = floats_of(c, argument(c, 6));
    if (!c->has_failed)
        check(c, swt_wander(facing, turn_rate, frequency, seed, ids, time, dt, agent_count(c)));
}

static void run_sample(call *c)
{
    const swt_flow *flow = own_field(c);
    swt_vec_in position = vectors_of(c, argument(c, 0));
    swt_vec_out direction = new_vectors(c, "direction");
    swt_out distance = new_floats(c, "distance");
    if (!c->has_failed)
        check(c, swt_flow_sample(direction, distance, flow, position, agent_count(c)));
}

static void run_reaches_goal(call *c)
{
    const swt_flow *flow = own_field(c);
    swt_vec_in position = vectors_of(c, argument(c, 0));
    swt_hits *hits = new_mask(c, "hits");
    if (!c->has_failed)
        check(c, swt_flow_reaches_goal(hits, flow, position, agent_count(c)));
}

static void run_links(call *c)
{
    const swt_flow *flow = own_field(c);
    swt_vec_in position = vectors_of(c, argument(c, 0));
    swt_in reach = floats_of(c, argument(c, 1));
    uint32_t *links = new_ints(c, "links");
    swt_vec_out landing = new_vectors(c, "landing");
    if (!c->has_failed)
        check(c, swt_flow_links(links, landing, flow, position, reach, agent_count(c)));
}

static void run_mask_and(call *c)
{
    const uint64_t *a = mask_of(c, argument(c, 0));
    const uint64_t *b = mask_of(c, argument(c, 1));
    swt_hits *hits = new_mask(c, "hits");
    if (!c->has_failed)
        check(c, swt_mask_and(hits, a, b, agent_count(c)));
}

static void run_mask_or(call *c)
{
    const uint64_t *a = mask_of(c, argument(c, 0));
    const uint64_t *b = mask_of(c, argument(c, 1));
    swt_hits *hits = new_mask(c, "hits");
    if (!c->has_failed)
        check(c, swt_mask_or(hits, a, b, agent_count(c)));
}

static void run_mask_and_not(call *c)
{
    const uint64_t *a = mask_of(c, argument(c, 0));
    const uint64_t *b = mask_of(c, argument(c, 1));
    swt_hits *hits = new_mask(c, "hits");
    if (!c->has_failed)
        check(c, swt_mask_and_not(hits, a, b, agent_count(c)));
}

static void run_entered_and_left(call *c)
{
    const uint64_t *before = mask_of(c, argument(c, 0));
    const uint64_t *now = mask_of(c, argument(c, 1));
    swt_hits *entered = new_mask(c, "entered");
    swt_hits *left = new_mask(c, "left");
    if (!c->has_failed)
        check(c, swt_entered_and_left(entered, left, before, now, agent_count(c)));
}

static void run_select(call *c)
{
    const uint64_t *mask = mask_of(c, argument(c, 0));
    swt_in if_set = floats_of(c, argument(c, 1));
    swt_in if_clear = floats_of(c, argument(c, 2));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_select(out, mask, if_set, if_clear, agent_count(c)));
}

static void run_select_vec(call *c)
{
    const uint64_t *mask = mask_of(c, argument(c, 0));
    swt_vec_in if_set = vectors_of(c, argument(c, 1));
    swt_vec_in if_clear = vectors_of(c, argument(c, 2));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_select_vec(out, mask, if_set, if_clear, agent_count(c)));
}

static void run_within_range(call *c)
{
    swt_vec_in from = vectors_of(c, argument(c, 0));
    swt_vec_in to = vectors_of(c, argument(c, 1));
    swt_in range = floats_of(c, argument(c, 2));
    swt_hits *hits = new_mask(c, "hits");
    if (!c->has_failed)
        check(c, swt_within_range(hits, from, to, range, agent_count(c)));
}

static void run_in_cone(call *c)
{
    swt_vec_in eye = vectors_of(c, argument(c, 0));
    swt_vec_in facing = vectors_of(c, argument(c, 1));
    swt_vec_in target = vectors_of(c, argument(c, 2));
    swt_in range = floats_of(c, argument(c, 3));
    swt_in half_angle = floats_of(c, argument(c, 4));
    swt_hits *hits = new_mask(c, "hits");
    if (!c->has_failed)
        check(c, swt_in_cone(hits, eye, facing, target, range, half_angle, agent_count(c)));
}

static void run_in_field_of_view(call *c)
{
    c->is_3d = true;
    swt_vec_in eye = vectors_of(c, argument(c, 0));
    swt_vec_in facing = vectors_of(c, argument(c, 1));
    swt_vec_in up = vectors_of(c, argument(c, 2));
    swt_vec_in target = vectors_of(c, argument(c, 3));
    swt_in range = floats_of(c, argument(c, 4));
    swt_in half_angle = floats_of(c, argument(c, 5));
    swt_in half_angle_up = floats_of(c, argument(c, 6));
    swt_hits *hits = new_mask(c, "hits");
    if (!c->has_failed)
        check(c, swt_in_field_of_view(hits, eye, facing, up, target, range, half_angle,
                                      half_angle_up, agent_count(c)));
}

static void run_body_in_cone(call *c)
{
    swt_vec_in eye = vectors_of(c, argument(c, 0));
    swt_vec_in facing = vectors_of(c, argument(c, 1));
    swt_vec_in target = vectors_of(c, argument(c, 2));
    swt_in radius = floats_of(c, argument(c, 3));
    swt_in range = floats_of(c, argument(c, 4));
    swt_in half_angle = floats_of(c, argument(c, 5));
    swt_in keep_range = floats_of(c, argument(c, 6));
    const uint64_t *seen_before = optional_mask(c, argument(c, 7));
    swt_hits *hits = new_mask(c, "hits");
    if (!c->has_failed)
        check(c, swt_body_in_cone(hits, eye, facing, target, radius, range, half_angle, seen_before,
                                  keep_range, agent_count(c)));
}

static void run_touching(call *c)
{
    swt_vec_in a = vectors_of(c, argument(c, 0));
    swt_in a_radius = floats_of(c, argument(c, 1));
    swt_vec_in b = vectors_of(c, argument(c, 2));
    swt_in b_radius = floats_of(c, argument(c, 3));
    swt_hits *hits = new_mask(c, "hits");
    if (!c->has_failed)
        check(c, swt_touching(hits, a, a_radius, b, b_radius, agent_count(c)));
}

static void run_side(call *c)
{
    swt_vec_in eye = vectors_of(c, argument(c, 0));
    swt_vec_in facing = vectors_of(c, argument(c, 1));
    swt_vec_in target = vectors_of(c, argument(c, 2));
    swt_in tolerance = floats_of(c, argument(c, 3));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_side(out, eye, facing, target, tolerance, agent_count(c)));
}

static void run_side_about(call *c)
{
    c->is_3d = true;
    swt_vec_in eye = vectors_of(c, argument(c, 0));
    swt_vec_in facing = vectors_of(c, argument(c, 1));
    swt_vec_in target = vectors_of(c, argument(c, 2));
    swt_vec_in axis = vectors_of(c, argument(c, 3));
    swt_in tolerance = floats_of(c, argument(c, 4));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_side_about(out, eye, facing, target, axis, tolerance, agent_count(c)));
}

static void run_closing_speed(call *c)
{
    swt_vec_in position = vectors_of(c, argument(c, 0));
    swt_vec_in velocity = vectors_of(c, argument(c, 1));
    swt_vec_in target = vectors_of(c, argument(c, 2));
    swt_vec_in target_velocity = vectors_of(c, argument(c, 3));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c,
              swt_closing_speed(out, position, velocity, target, target_velocity, agent_count(c)));
}

static void run_distance_band(call *c)
{
    swt_vec_in from = vectors_of(c, argument(c, 0));
    swt_vec_in to = vectors_of(c, argument(c, 1));
    swt_limits limits = limits_of(c, argument(c, 2));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_distance_band(out, from, to, limits, agent_count(c)));
}

static void run_remember(call *c)
{
    swt_vec_out last_seen = vectors_to_update(c, argument(c, 0));
    swt_out age = floats_to_update(c, argument(c, 1));
    const uint64_t *seen = mask_of(c, argument(c, 2));
    swt_vec_in target = vectors_of(c, argument(c, 3));
    swt_in dt = floats_of(c, argument(c, 4));
    if (!c->has_failed)
        check(c, swt_remember(last_seen, age, seen, target, dt, agent_count(c)));
}

static void run_detect_stalls(call *c)
{
    swt_vec_out anchor = vectors_to_update(c, argument(c, 0));
    swt_out waited = floats_to_update(c, argument(c, 1));
    swt_vec_in position = vectors_of(c, argument(c, 2));
    swt_in radius = floats_of(c, argument(c, 3));
    swt_in patience = floats_of(c, argument(c, 4));
    swt_in dt = floats_of(c, argument(c, 5));
    swt_hits *hits = new_mask(c, "hits");
    if (!c->has_failed)
        check(c, swt_detect_stalls(hits, anchor, waited, position, radius, patience, dt,
                                   agent_count(c)));
}

static void run_look_at(call *c)
{
    swt_out heading = floats_to_update(c, argument(c, 0));
    swt_vec_in position = vectors_of(c, argument(c, 1));
    swt_vec_in target = vectors_of(c, argument(c, 2));
    swt_in damping = floats_of(c, argument(c, 3));
    swt_in max_step = floats_of(c, argument(c, 4));
    if (!c->has_failed)
        check(c, swt_look_at(heading, position, target, damping, max_step, agent_count(c)));
}

static void run_watch(call *c)
{
    swt_out heading = floats_to_update(c, argument(c, 0));
    swt_vec_in position = vectors_of(c, argument(c, 1));
    swt_vec_in target = vectors_of(c, argument(c, 2));
    swt_in range = floats_of(c, argument(c, 3));
    swt_in half_angle = floats_of(c, argument(c, 4));
    swt_in idle_heading = floats_of(c, argument(c, 5));
    swt_in max_step = floats_of(c, argument(c, 6));
    swt_hits *seen = new_mask(c, "seen");
    if (!c->has_failed)
        check(c, swt_watch(seen, heading, position, target, range, half_angle, idle_heading,
                           max_step, agent_count(c)));
}

static void run_turn_toward(call *c)
{
    swt_vec_out facing = vectors_to_update(c, argument(c, 0));
    swt_vec_in wanted = vectors_of(c, argument(c, 1));
    swt_vec_in up = vectors_of(c, argument(c, 2));
    swt_in max_step = floats_of(c, argument(c, 3));
    if (!c->has_failed)
        check(c, swt_turn_toward(facing, wanted, up, max_step, agent_count(c)));
}

static void run_turning_radius(call *c)
{
    swt_in speed = floats_of(c, argument(c, 0));
    swt_in turn_rate = floats_of(c, argument(c, 1));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_turning_radius(out, speed, turn_rate, agent_count(c)));
}

static void run_home(call *c)
{
    swt_vec_out position = vectors_to_update(c, argument(c, 0));
    swt_out heading = floats_to_update(c, argument(c, 1));
    swt_vec_in target = vectors_of(c, argument(c, 2));
    swt_in speed = floats_of(c, argument(c, 3));
    swt_in turn_rate = floats_of(c, argument(c, 4));
    swt_in dt = floats_of(c, argument(c, 5));
    if (!c->has_failed)
        check(c, swt_home(position, heading, target, speed, turn_rate, dt, agent_count(c)));
}

static void run_home_facing(call *c)
{
    swt_vec_out position = vectors_to_update(c, argument(c, 0));
    swt_vec_out facing = vectors_to_update(c, argument(c, 1));
    swt_vec_in target = vectors_of(c, argument(c, 2));
    swt_vec_in up = vectors_of(c, argument(c, 3));
    swt_in speed = floats_of(c, argument(c, 4));
    swt_in turn_rate = floats_of(c, argument(c, 5));
    swt_in dt = floats_of(c, argument(c, 6));
    if (!c->has_failed)
        check(c,
              swt_home_facing(position, facing, target, up, speed, turn_rate, dt, agent_count(c)));
}

static void run_seek(call *c)
{
    swt_vec_in position = vectors_of(c, argument(c, 0));
    swt_vec_in target = vectors_of(c, argument(c, 1));
    swt_in speed = floats_of(c, argument(c, 2));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_seek(out, position, target, speed, agent_count(c)));
}

static void run_flee(call *c)
{
    swt_vec_in position = vectors_of(c, argument(c, 0));
    swt_vec_in threat = vectors_of(c, argument(c, 1));
    swt_in speed = floats_of(c, argument(c, 2));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_flee(out, position, threat, speed, agent_count(c)));
}

static void run_arrive(call *c)
{
    swt_vec_in position = vectors_of(c, argument(c, 0));
    swt_vec_in target = vectors_of(c, argument(c, 1));
    swt_in speed = floats_of(c, argument(c, 2));
    swt_in slow_radius = floats_of(c, argument(c, 3));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_arrive(out, position, target, speed, slow_radius, agent_count(c)));
}

static void run_pursue(call *c)
{
    swt_vec_in position = vectors_of(c, argument(c, 0));
    swt_vec_in target = vectors_of(c, argument(c, 1));
    swt_vec_in target_velocity = vectors_of(c, argument(c, 2));
    swt_in speed = floats_of(c, argument(c, 3));
    swt_in max_lead = floats_of(c, argument(c, 4));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c,
              swt_pursue(out, position, target, target_velocity, speed, max_lead, agent_count(c)));
}

static void run_intercept(call *c)
{
    swt_vec_in position = vectors_of(c, argument(c, 0));
    swt_vec_in target = vectors_of(c, argument(c, 1));
    swt_vec_in target_velocity = vectors_of(c, argument(c, 2));
    swt_in speed = floats_of(c, argument(c, 3));
    swt_hits *hits = new_mask(c, "hits");
    swt_vec_out direction = new_vectors(c, "direction");
    swt_out time = new_floats(c, "time");
    if (!c->has_failed)
        check(c, swt_intercept(hits, direction, time, position, target, target_velocity, speed,
                               agent_count(c)));
}

static void run_steer(call *c)
{
    swt_vec_in desired = vectors_of(c, argument(c, 0));
    swt_vec_in velocity = vectors_of(c, argument(c, 1));
    swt_in max_force = floats_of(c, argument(c, 2));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_steer(out, desired, velocity, max_force, agent_count(c)));
}

static void run_multiply_add(call *c)
{
    swt_in a = floats_of(c, argument(c, 0));
    swt_in b = floats_of(c, argument(c, 1));
    swt_in c_operand = floats_of(c, argument(c, 2));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_multiply_add(out, a, b, c_operand, agent_count(c)));
}

static void run_clamp(call *c)
{
    swt_out value = floats_to_update(c, argument(c, 0));
    swt_in low = floats_of(c, argument(c, 1));
    swt_in high = floats_of(c, argument(c, 2));
    if (!c->has_failed)
        check(c, swt_clamp(value, low, high, agent_count(c)));
}

static void run_wrap(call *c)
{
    swt_out value = floats_to_update(c, argument(c, 0));
    swt_in low = floats_of(c, argument(c, 1));
    swt_in high = floats_of(c, argument(c, 2));
    if (!c->has_failed)
        check(c, swt_wrap(value, low, high, agent_count(c)));
}

static void run_at_most(call *c)
{
    swt_in value = floats_of(c, argument(c, 0));
    swt_in limit = floats_of(c, argument(c, 1));
    swt_hits *hits = new_mask(c, "hits");
    if (!c->has_failed)
        check(c, swt_at_most(hits, value, limit, agent_count(c)));
}

static void run_approx_equal(call *c)
{
    swt_in a = floats_of(c, argument(c, 0));
    swt_in b = floats_of(c, argument(c, 1));
    swt_in tolerance = floats_of(c, argument(c, 2));
    swt_hits *hits = new_mask(c, "hits");
    if (!c->has_failed)
        check(c, swt_approx_equal(hits, a, b, tolerance, agent_count(c)));
}

static void run_length(call *c)
{
    swt_vec_in v = vectors_of(c, argument(c, 0));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_length(out, v, agent_count(c)));
}

static void run_length_squared(call *c)
{
    swt_vec_in v = vectors_of(c, argument(c, 0));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_length_squared(out, v, agent_count(c)));
}

static void run_distance(call *c)
{
    swt_vec_in from = vectors_of(c, argument(c, 0));
    swt_vec_in to = vectors_of(c, argument(c, 1));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_distance(out, from, to, agent_count(c)));
}

static void run_distance_squared(call *c)
{
    swt_vec_in from = vectors_of(c, argument(c, 0));
    swt_vec_in to = vectors_of(c, argument(c, 1));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_distance_squared(out, from, to, agent_count(c)));
}

static void run_manhattan_distance(call *c)
{
    swt_vec_in from = vectors_of(c, argument(c, 0));
    swt_vec_in to = vectors_of(c, argument(c, 1));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_manhattan_distance(out, from, to, agent_count(c)));
}

static void run_chebyshev_distance(call *c)
{
    swt_vec_in from = vectors_of(c, argument(c, 0));
    swt_vec_in to = vectors_of(c, argument(c, 1));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_chebyshev_distance(out, from, to, agent_count(c)));
}

static void run_normalize(call *c)
{
    swt_vec_in v = vectors_of(c, argument(c, 0));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_normalize(out, v, agent_count(c)));
}

static void run_direction_to(call *c)
{
    swt_vec_in from = vectors_of(c, argument(c, 0));
    swt_vec_in to = vectors_of(c, argument(c, 1));
    swt_vec_in fallback = vectors_of(c, argument(c, 2));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_direction_to(out, from, to, fallback, agent_count(c)));
}

static void run_dot(call *c)
{
    swt_vec_in a = vectors_of(c, argument(c, 0));
    swt_vec_in b = vectors_of(c, argument(c, 1));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_dot(out, a, b, agent_count(c)));
}

static void run_cross(call *c)
{
    swt_vec_in a = vectors_of(c, argument(c, 0));
    swt_vec_in b = vectors_of(c, argument(c, 1));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_cross(out, a, b, agent_count(c)));
}

static void run_cross3(call *c)
{
    c->is_3d = true;
    swt_vec_in a = vectors_of(c, argument(c, 0));
    swt_vec_in b = vectors_of(c, argument(c, 1));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_cross3(out, a, b, agent_count(c)));
}

static void run_rotate(call *c)
{
    swt_vec_in v = vectors_of(c, argument(c, 0));
    swt_in angle = floats_of(c, argument(c, 1));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_rotate(out, v, angle, agent_count(c)));
}

static void run_rotate_about(call *c)
{
    c->is_3d = true;
    swt_vec_in v = vectors_of(c, argument(c, 0));
    swt_vec_in axis = vectors_of(c, argument(c, 1));
    swt_in angle = floats_of(c, argument(c, 2));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_rotate_about(out, v, axis, angle, agent_count(c)));
}

static void run_limit_length(call *c)
{
    swt_vec_out v = vectors_to_update(c, argument(c, 0));
    swt_in max_length = floats_of(c, argument(c, 1));
    if (!c->has_failed)
        check(c, swt_limit_length(v, max_length, agent_count(c)));
}

static void run_add_scaled(call *c)
{
    swt_vec_in a = vectors_of(c, argument(c, 0));
    swt_vec_in b = vectors_of(c, argument(c, 1));
    swt_in scale = floats_of(c, argument(c, 2));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_add_scaled(out, a, b, scale, agent_count(c)));
}

static void run_slide(call *c)
{
    swt_vec_out velocity = vectors_to_update(c, argument(c, 0));
    swt_vec_in normal = vectors_of(c, argument(c, 1));
    if (!c->has_failed)
        check(c, swt_slide(velocity, normal, agent_count(c)));
}

static void run_bounce(call *c)
{
    swt_vec_out velocity = vectors_to_update(c, argument(c, 0));
    swt_vec_in normal = vectors_of(c, argument(c, 1));
    if (!c->has_failed)
        check(c, swt_bounce(velocity, normal, agent_count(c)));
}

static void run_to_world(call *c)
{
    swt_vec_in local = vectors_of(c, argument(c, 0));
    swt_vec_in origin = vectors_of(c, argument(c, 1));
    swt_in heading = floats_of(c, argument(c, 2));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_to_world(out, local, origin, heading, agent_count(c)));
}

static void run_to_local(call *c)
{
    swt_vec_in world = vectors_of(c, argument(c, 0));
    swt_vec_in origin = vectors_of(c, argument(c, 1));
    swt_in heading = floats_of(c, argument(c, 2));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_to_local(out, world, origin, heading, agent_count(c)));
}

static void run_to_world3(call *c)
{
    c->is_3d = true;
    swt_vec_in local = vectors_of(c, argument(c, 0));
    swt_vec_in origin = vectors_of(c, argument(c, 1));
    swt_vec_in rotation_xyz = vectors_of(c, argument(c, 2));
    swt_in rotation_w = floats_of(c, argument(c, 3));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_to_world3(out, local, origin, rotation_xyz, rotation_w, agent_count(c)));
}

static void run_to_local3(call *c)
{
    c->is_3d = true;
    swt_vec_in world = vectors_of(c, argument(c, 0));
    swt_vec_in origin = vectors_of(c, argument(c, 1));
    swt_vec_in rotation_xyz = vectors_of(c, argument(c, 2));
    swt_in rotation_w = floats_of(c, argument(c, 3));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_to_local3(out, world, origin, rotation_xyz, rotation_w, agent_count(c)));
}

static void run_follow_path(call *c)
{
    swt_out place = floats_to_update(c, argument(c, 0));
    swt_waypoints waypoints = waypoints_of(c, argument(c, 1));
    swt_bits path_start = bits_of(c, argument(c, 2));
    swt_bits path_length = bits_of(c, argument(c, 3));
    swt_vec_in position = vectors_of(c, argument(c, 4));
    swt_in reach = floats_of(c, argument(c, 5));
    const uint64_t *looping = optional_mask(c, argument(c, 6));
    swt_hits *finished = new_mask(c, "finished");
    swt_vec_out target = new_vectors(c, "target");
    if (!c->has_failed)
        check(c, swt_follow_path(finished, target, place, &waypoints, path_start, path_length,
                                 position, reach, looping, agent_count(c)));
}

static void run_cast_ray(call *c)
{
    const swt_walls *walls = own_walls(c);
    swt_vec_in from = vectors_of(c, argument(c, 0));
    swt_vec_in to = vectors_of(c, argument(c, 1));
    swt_bits layers = optional_bits(c, argument(c, 2));
    swt_hits *hits = new_mask(c, "hits");
    swt_out distance = new_floats(c, "distance");
    swt_vec_out normal = new_vectors(c, "normal");
    if (!c->has_failed)
        check(c, swt_cast_ray(hits, distance, normal, walls, from, to, layers, agent_count(c)));
}

static void run_cast_ray_with(call *c)
{
    const swt_walls *walls = own_walls(c);
    swt_vec_in from = vectors_of(c, argument(c, 0));
    swt_vec_in to = vectors_of(c, argument(c, 1));
    swt_bits layers = optional_bits(c, argument(c, 2));
    open_options(c, argument(c, 3));
    swt_ray_options options = read_ray_options(c);
    close_options(c);
    swt_hits *hits = new_mask(c, "hits");
    swt_out distance = new_floats(c, "distance");
    swt_vec_out normal = new_vectors(c, "normal");
    options.kinds = new_ints(c, "kinds");
    options.indices = new_ints(c, "indices");
    if (!c->has_failed)
        check(c, swt_cast_ray_with(hits, distance, normal, walls, from, to, layers, &options,
                                   agent_count(c)));
}

static void run_in_wall(call *c)
{
    const swt_walls *walls = own_walls(c);
    swt_vec_in point = vectors_of(c, argument(c, 0));
    swt_bits layers = optional_bits(c, argument(c, 1));
    swt_hits *hits = new_mask(c, "hits");
    if (!c->has_failed)
        check(c, swt_in_wall(hits, walls, point, layers, agent_count(c)));
}

static void run_line_of_sight(call *c)
{
    const swt_walls *walls = own_walls(c);
    swt_vec_in eye = vectors_of(c, argument(c, 0));
    swt_vec_in target = vectors_of(c, argument(c, 1));
    swt_bits layers = optional_bits(c, argument(c, 2));
    const uint64_t *among = optional_mask(c, argument(c, 3));
    swt_hits *hits = new_mask(c, "hits");
    if (!c->has_failed)
        check(c, swt_line_of_sight(hits, walls, eye, target, layers, among, agent_count(c)));
}

static void run_whiskers(call *c)
{
    const swt_walls *walls = own_walls(c);
    swt_vec_in position = vectors_of(c, argument(c, 0));
    swt_vec_in wish = vectors_of(c, argument(c, 1));
    swt_in length = floats_of(c, argument(c, 2));
    swt_in angle = floats_of(c, argument(c, 3));
    swt_in strength = floats_of(c, argument(c, 4));
    swt_in forward_length = floats_of(c, argument(c, 5));
    swt_bits layers = optional_bits(c, argument(c, 6));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_whiskers(out, walls, position, wish, length, angle, strength, forward_length,
                              layers, agent_count(c)));
}

static void run_move_and_slide(call *c)
{
    const swt_walls *walls = own_walls(c);
    swt_vec_out position = vectors_to_update(c, argument(c, 0));
    swt_vec_out velocity = vectors_to_update(c, argument(c, 1));
    swt_in radius = floats_of(c, argument(c, 2));
    swt_in dt = floats_of(c, argument(c, 3));
    swt_bits layers = optional_bits(c, argument(c, 4));
    if (!c->has_failed)
        check(c, swt_move_and_slide(position, velocity, walls, radius, layers, dt, agent_count(c)));
}

static void run_whiskers_with(call *c)
{
    const swt_walls *walls = own_walls(c);
    swt_vec_in position = vectors_of(c, argument(c, 0));
    swt_vec_in wish = vectors_of(c, argument(c, 1));
    swt_in length = floats_of(c, argument(c, 2));
    swt_in angle = floats_of(c, argument(c, 3));
    swt_in strength = floats_of(c, argument(c, 4));
    swt_in forward_length = floats_of(c, argument(c, 5));
    swt_bits layers = optional_bits(c, argument(c, 6));
    open_options(c, argument(c, 7));
    swt_mover_options options = read_mover_options(c);
    close_options(c);
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_whiskers_with(out, walls, position, wish, length, angle, strength,
                                   forward_length, layers, &options, agent_count(c)));
}

static void run_move_and_slide_with(call *c)
{
    const swt_walls *walls = own_walls(c);
    swt_vec_out position = vectors_to_update(c, argument(c, 0));
    swt_vec_out velocity = vectors_to_update(c, argument(c, 1));
    swt_in radius = floats_of(c, argument(c, 2));
    swt_in dt = floats_of(c, argument(c, 3));
    swt_bits layers = optional_bits(c, argument(c, 4));
    open_options(c, argument(c, 5));
    swt_mover_options options = read_mover_options(c);
    close_options(c);
    if (!c->has_failed)
        check(c, swt_move_and_slide_with(position, velocity, walls, radius, layers, dt, &options,
                                         agent_count(c)));
}

const method swarm_kernels[] = {
    {"heading",
     run_heading,
     PACKED_FLOATS,
     {ANY("v")},
     "The angle of `v` from +x, from -pi to pi: atan2(y, x), within 5e-7. A zero vector gives 0. "
     "2D only.\n[param v]: a vector, or a packed array of them."},
    {"heading_to",
     run_heading_to,
     PACKED_FLOATS,
     {ANY("from"), ANY("to")},
     "The heading of `to - from`. 2D only.\n[param from], [param to]: a vector, or a packed array "
     "of them."},
    {"direction",
     run_direction,
     PACKED_VECTOR2S,
     {ANY("angle")},
     "The unit vector at `angle`: (cos, sin), each within 5e-7 for angles up to 1,000. Past that "
     "the error grows with the angle, but the time does not, and the length stays 1. 2D "
     "only.\n[param angle]: [float] or [PackedFloat32Array]."},
    {"rotate_toward",
     run_rotate_toward,
     ERROR_CODE,
     {ANY("angle"), ANY("target"), ANY("max_step")},
     "Turns `angle` toward `target` the short way, by at most `max_step`, and lands exactly. The "
     "result is not wrapped: 170 degrees turning to -170 comes to rest at 190. At an exact half "
     "turn the sign of the turn is opposite to `target - angle`. A negative step turns away, as "
     "far as the opposite direction. A step of 0, or a NaN step or target, changes no bit.\n[param "
     "angle]: a [PackedFloat32Array], updated in place.\n[param target], [param max_step]: [float] "
     "or [PackedFloat32Array]."},
    {"angle_difference",
     run_angle_difference,
     PACKED_FLOATS,
     {ANY("from"), ANY("to")},
     "The signed turn from `from` to `to`, the short way: from -PI to PI. At an exact half turn "
     "its sign is opposite to `to - from`. Here and below a whole turn is exactly TAU, and the "
     "error is within 4e-7 of the larger angle. For finite angles past 2e7, only the bounds "
     "hold.\n[param from], [param to]: [float] or [PackedFloat32Array]."},
    {"wrap_angle",
     run_wrap_angle,
     ERROR_CODE,
     {ANY("angle")},
     "Wraps `angle` from -PI up to, but never onto, PI. An angle inside changes no bit.\n[param "
     "angle]: a [PackedFloat32Array], updated in place."},
    {"lerp_angle",
     run_lerp_angle,
     ERROR_CODE,
     {ANY("angle"), ANY("target"), ANY("weight")},
     "Turns `angle` by `weight` times the short way to `target`. The weight is not clamped, and "
     "the result is not wrapped. A weight of 0 changes no bit. Repeated, it never quite arrives: "
     "[method Swarm.smooth_angle] does.\n[param angle]: a [PackedFloat32Array], updated in "
     "place.\n[param target], [param weight]: [float] or [PackedFloat32Array]."},
    {"angle_to",
     run_angle_to,
     PACKED_FLOATS,
     {ANY("from"), ANY("to")},
     "The angle from one vector to another, within 1e-6. It is signed in 2D, and from 0 to pi in "
     "3D. A zero vector gives 0.\n[param from], [param to]: a vector, or a packed array of them."},
    {"angle_about",
     run_angle_about,
     PACKED_FLOATS,
     {ANY("from"), ANY("to"), ANY("axis")},
     "The 3D angle between the vectors, negative if turning that way is a negative turn about "
     "`axis`.\n[param from], [param to], [param axis]: a vector, or a packed array of them."},
    {"to_radians",
     run_to_radians,
     PACKED_FLOATS,
     {ANY("degrees")},
     "From degrees to radians, and back.\n[param degrees]: [float] or [PackedFloat32Array]."},
    {"to_degrees",
     run_to_degrees,
     PACKED_FLOATS,
     {ANY("radians")},
     "From degrees to radians, and back.\n[param radians]: [float] or [PackedFloat32Array]."},
    {"approx_equal_angle",
     run_approx_equal_angle,
     PACKED_BYTES,
     {ANY("a"), ANY("b"), ANY("tolerance")},
     "Passes the agents whose angles are within `tolerance` of each other, whole turns "
     "aside.\n[param a], [param b], [param tolerance]: [float] or [PackedFloat32Array]."},
    {"approx_equal_direction",
     run_approx_equal_direction,
     PACKED_BYTES,
     {ANY("a"), ANY("b"), ANY("tolerance")},
     "Passes the agents whose vectors point within `tolerance` radians of each other, whatever "
     "their lengths. A zero vector matches nothing, unless the tolerance is PI or more.\n[param "
     "a], [param b]: a vector, or a packed array of them.\n[param tolerance]: [float] or "
     "[PackedFloat32Array]."},
    {"smooth",
     run_smooth,
     ERROR_CODE,
     {ANY("value"), ANY("target"), ANY("rate"), ANY("dt")},
     "Closes 1 - exp(-rate * dt) of the gap to `target`, so the motion toward a still target is "
     "the same at any tick rate. For a moving target, use [method Swarm.follow]. That weight is "
     "within 1e-6, relative, however small rate * dt is.\nIt never passes the target, and it "
     "always arrives: a step too small to change the float moves it by one unit in the last place, "
     "and a gap of 1e-5 or less closes at once. A rate or `dt` of 0 or less changes no bit.\nSo "
     "where steps are finer than the floats (1e-3 apart at 10,000), speed does follow the tick "
     "rate.\n[param value]: a [PackedFloat32Array], updated in place.\n[param target], [param "
     "rate], [param dt]: [float] or [PackedFloat32Array]."},
    {"smooth_vec",
     run_smooth_vec,
     ERROR_CODE,
     {ANY("value"), ANY("target"), ANY("rate"), ANY("dt")},
     "[method Swarm.smooth] on each component.\n[param value]: a packed array of vectors, updated "
     "in place.\n[param target]: a vector, or a packed array of them.\n[param rate], [param dt]: "
     "[float] or [PackedFloat32Array]."},
    {"smooth_angle",
     run_smooth_angle,
     ERROR_CODE,
     {ANY("angle"), ANY("target"), ANY("rate"), ANY("dt")},
     "[method Swarm.smooth] the short way round. Like [method Swarm.rotate_toward], it does not "
     "wrap the result.\n[param angle]: a [PackedFloat32Array], updated in place.\n[param target], "
     "[param rate], [param dt]: [float] or [PackedFloat32Array]."},
    {"follow",
     run_follow,
     ERROR_CODE,
     {ANY("value"), ANY("was"), ANY("target"), ANY("rate"), ANY("dt")},
     "[method Swarm.smooth] for a target that has moved steadily from `was` to `target` during "
     "`dt`, such as the player that a camera follows. It lags by the target's speed / rate at any "
     "tick rate, whereas the lag of [method Swarm.smooth] changes with it. With `was` equal to "
     "`target` it is [method Swarm.smooth].\n[param value]: a [PackedFloat32Array], updated in "
     "place.\n[param was], [param target], [param rate], [param dt]: [float] or "
     "[PackedFloat32Array]."},
    {"follow_vec",
     run_follow_vec,
     ERROR_CODE,
     {ANY("value"), ANY("was"), ANY("target"), ANY("rate"), ANY("dt")},
     "[method Swarm.smooth] for a target that has moved steadily from `was` to `target` during "
     "`dt`, such as the player that a camera follows. It lags by the target's speed / rate at any "
     "tick rate, whereas the lag of [method Swarm.smooth] changes with it. With `was` equal to "
     "`target` it is [method Swarm.smooth].\n[param value]: a packed array of vectors, updated in "
     "place.\n[param was], [param target]: a vector, or a packed array of them.\n[param rate], "
     "[param dt]: [float] or [PackedFloat32Array]."},
    {"rate_from_half_life",
     run_rate_from_half_life,
     PACKED_FLOATS,
     {ANY("half_life")},
     "The rate at which smoothing closes half the gap in `half_life` seconds: ln 2 / half_life. A "
     "half-life of 0 or less gives FLT_MAX, which arrives at once.\n[param half_life]: [float] or "
     "[PackedFloat32Array]."},
    {"spring",
     run_spring,
     ERROR_CODE,
     {ANY("value"), ANY("velocity"), ANY("target"), ANY("rate"), ANY("dt")},
     "A critically damped spring whose natural frequency is `rate`, solved exactly, so the motion "
     "toward a still target is the same at any tick rate. Like [method Swarm.smooth], it moves by "
     "at least one float toward the target. From rest it does not pass it. Once it is as near as "
     "[method Swarm.smooth] lands from, and as slow, it lands exactly and stops. A rate or `dt` of "
     "0 or less changes no bit.\n[param value], [param velocity]: a [PackedFloat32Array], updated "
     "in place.\n[param target], [param rate], [param dt]: [float] or [PackedFloat32Array]."},
    {"spring_vec",
     run_spring_vec,
     ERROR_CODE,
     {ANY("value"), ANY("velocity"), ANY("target"), ANY("rate"), ANY("dt")},
     "A critically damped spring whose natural frequency is `rate`, solved exactly, so the motion "
     "toward a still target is the same at any tick rate. Like [method Swarm.smooth], it moves by "
     "at least one float toward the target. From rest it does not pass it. Once it is as near as "
     "[method Swarm.smooth] lands from, and as slow, it lands exactly and stops. A rate or `dt` of "
     "0 or less changes no bit.\n[param value], [param velocity]: a packed array of vectors, "
     "updated in place.\n[param target]: a vector, or a packed array of them.\n[param rate], "
     "[param dt]: [float] or [PackedFloat32Array]."},
    {"lerp",
     run_lerp,
     ERROR_CODE,
     {ANY("value"), ANY("target"), ANY("weight")},
     "Moves by `weight` times the gap to `target`. The weight is not clamped. A weight of 0 "
     "changes no bit, and 1 gives exactly the target. Repeated, it never quite arrives: [method "
     "Swarm.smooth] does.\n[param value]: a [PackedFloat32Array], updated in place.\n[param "
     "target], [param weight]: [float] or [PackedFloat32Array]."},
    {"lerp_vec",
     run_lerp_vec,
     ERROR_CODE,
     {ANY("value"), ANY("target"), ANY("weight")},
     "Moves by `weight` times the gap to `target`. The weight is not clamped. A weight of 0 "
     "changes no bit, and 1 gives exactly the target. Repeated, it never quite arrives: [method "
     "Swarm.smooth] does.\n[param value]: a packed array of vectors, updated in place.\n[param "
     "target]: a vector, or a packed array of them.\n[param weight]: [float] or "
     "[PackedFloat32Array]."},
    {"move_toward",
     run_move_toward,
     ERROR_CODE,
     {ANY("position"), ANY("target"), ANY("max_step")},
     "Moves a point, or a value, straight toward `target` by at most `max_step`, and lands on it "
     "exactly. A negative step moves away, unless it is on the target. A step of 0 changes no bit, "
     "and nor does one too small to change the float.\n[param position]: a packed array of "
     "vectors, updated in place.\n[param target]: a vector, or a packed array of them.\n[param "
     "max_step]: [float] or [PackedFloat32Array]."},
    {"approach",
     run_approach,
     ERROR_CODE,
     {ANY("value"), ANY("target"), ANY("max_step")},
     "Moves a point, or a value, straight toward `target` by at most `max_step`, and lands on it "
     "exactly. A negative step moves away, unless it is on the target. A step of 0 changes no bit, "
     "and nor does one too small to change the float.\n[param value]: a [PackedFloat32Array], "
     "updated in place.\n[param target], [param max_step]: [float] or [PackedFloat32Array]."},
    {"look_along",
     run_look_along,
     ERROR_CODE,
     {ANY("rotation"), ANY("direction"), ANY("up"), ANY("model_forward"), ANY("model_up"),
      ANY("damping"), ANY("max_step")},
     "Turns `rotation` toward the pose in which `model_forward` points along `direction`, and "
     "`model_up` as near to `up` as it can. Those two are the model's own axes, such as -z and +y. "
     "No vector need have length 1, and neither up need be square to its forward.\nIt turns the "
     "short way, by the angle to that pose times `damping`, but by no more than `max_step` "
     "radians. Damping is held from 0 to 1, and 1 with a step of FLT_MAX goes straight there. "
     "Damping ends within 1e-5 of the pose and never slows a turn below 1e-6, so it lands exactly, "
     "and rests. A negative step turns away, toward the pose that faces the opposite direction. "
     "The result has length 1. A rotation that is zero or not finite starts as the identity.\nIf "
     "`up` is zero or along `direction`, it takes the least turn that faces `direction`, and adds "
     "no roll. An exact half turn is a negative turn about `up`, or without one about the model's "
     "own up. No bit changes for a direction, damping or step that is 0 or NaN, or for parallel "
     "model axes.\n[param rotation]: a [PackedVector4Array], updated in place.\n[param direction], "
     "[param up], [param model_forward], [param model_up]: a vector, or a packed array of "
     "them.\n[param damping], [param max_step]: [float] or [PackedFloat32Array]."},
    {"rotate_by_quat",
     run_rotate_by_quat,
     PACKED_VECTOR3S,
     {ANY("v"), ANY("rotation")},
     "`v` turned by `rotation`: [method Swarm.to_world3] about the origin. For the facing that a "
     "cone test needs, pass the model's forward axis.\n[param v]: a vector, or a packed array of "
     "them.\n[param rotation]: [Quaternion] or [PackedVector4Array]."},
    {"random",
     run_random,
     PACKED_FLOATS,
     {ANY("low"), ANY("high"), ANY("seed"), ANY("tick"), ANY("ids"), TYPED("count", INT)},
     "Uniform from `low` up to, but never onto, `high`, in 2^24 steps. Equal bounds give that "
     "value. The same seed, tick and id give the same number, so give each use within a tick its "
     "own seed. Any two seeds, ticks or ids are unrelated, even if they are neighbours.\n[param "
     "low], [param high]: [float] or [PackedFloat32Array].\n[param seed], [param tick]: [int] or "
     "[PackedInt32Array].\n[param ids]: the first [int], or a [PackedInt32Array]."},
    {"wander",
     run_wander,
     ERROR_CODE,
     {ANY("facing"), ANY("turn_rate"), ANY("frequency"), ANY("seed"), ANY("ids"), ANY("time"),
      ANY("dt")},
     "Turns `facing` at random for the `dt` seconds that start at `time`, and leaves it at length "
     "1. Each agent picks a new turning speed, of at most `turn_rate` radians a second, "
     "`frequency` times a second, and eases from one to the next. That speed follows from the "
     "seed, the id and the time, so an agent draws the same trail at any tick rate well above "
     "`frequency`. A float `time` that has grown coarse only makes the speed change in steps. No "
     "bit changes for a zero facing, a `turn_rate` or `dt` of 0 or less, or a NaN. 2D and "
     "3D.\n[param facing]: a packed array of vectors, updated in place.\n[param turn_rate], [param "
     "frequency], [param time], [param dt]: [float] or [PackedFloat32Array].\n[param seed]: [int] "
     "or [PackedInt32Array].\n[param ids]: the first [int], or a [PackedInt32Array]."},
    {"mask_and",
     run_mask_and,
     PACKED_BYTES,
     {TYPED("a", PACKED_BYTES), TYPED("b", PACKED_BYTES)},
     "Masks are laid out as in swt_hits, and their spare bits are ignored. A result's mask may be "
     "one of the inputs.\n[param a], [param b]: a mask."},
    {"mask_or",
     run_mask_or,
     PACKED_BYTES,
     {TYPED("a", PACKED_BYTES), TYPED("b", PACKED_BYTES)},
     "Masks are laid out as in swt_hits, and their spare bits are ignored. A result's mask may be "
     "one of the inputs.\n[param a], [param b]: a mask."},
    {"mask_and_not",
     run_mask_and_not,
     PACKED_BYTES,
     {TYPED("a", PACKED_BYTES), TYPED("b", PACKED_BYTES)},
     "The agents in `a` but not in `b`.\n[param a], [param b]: a mask."},
    {"entered_and_left",
     run_entered_and_left,
     DICTIONARY,
     {TYPED("before", PACKED_BYTES), TYPED("now", PACKED_BYTES)},
     "The agents that have joined and left a mask between two ticks.\n[param before], [param now]: "
     "a mask.\nReturns `entered`, `left`."},
    {"select",
     run_select,
     PACKED_FLOATS,
     {TYPED("mask", PACKED_BYTES), ANY("if_set"), ANY("if_clear")},
     "`if_set` for the agents in `mask`, and `if_clear` for the rest.\n[param mask]: a "
     "mask.\n[param if_set], [param if_clear]: [float] or [PackedFloat32Array]."},
    IN_2D_AND_3D("select_vec", run_select_vec,
                 "`if_set` for the agents in `mask`, and `if_clear` for the rest.\n[param mask]: a "
                 "mask.\n[param if_set], [param if_clear]: a vector, or a packed array of them.",
                 TYPED("mask", PACKED_BYTES), ANY("if_set"), ANY("if_clear")),
    {"within_range",
     run_within_range,
     PACKED_BYTES,
     {ANY("from"), ANY("to"), ANY("range")},
     "Passes the agents whose distance from `from` to `to` is at most `range`. It compares squares "
     "and takes no root. A negative range, or a NaN, passes nothing.\n[param from], [param to]: a "
     "vector, or a packed array of them.\n[param range]: [float] or [PackedFloat32Array]."},
    {"in_cone",
     run_in_cone,
     PACKED_BYTES,
     {ANY("eye"), ANY("facing"), ANY("target"), ANY("range"), ANY("half_angle")},
     "Passes the agents whose `target` is within `range` of `eye` and within `half_angle` of "
     "`facing`. Any input may be uniform, so this serves one guard and a crowd, a crowd and one "
     "player, or pairs.\nRange and angle are inclusive. A target up to 1e-6 radians outside the "
     "edge may be seen, so that rounding never hides one exactly on it. `facing` may have any "
     "length from 1e-18 to 1e18. A half angle of PI or more sees all round. A target at the eye is "
     "seen. A zero facing sees nothing else, unless it sees all round. A negative range or half "
     "angle, or a NaN, sees nothing.\n[param eye], [param facing], [param target]: a vector, or a "
     "packed array of them.\n[param range], [param half_angle]: [float] or [PackedFloat32Array]."},
    {"in_field_of_view",
     run_in_field_of_view,
     PACKED_BYTES,
     {ANY("eye"), ANY("facing"), ANY("up"), ANY("target"), ANY("range"), ANY("half_angle"),
      ANY("half_angle_up")},
     "[method Swarm.in_cone] in 3D, for a view that reaches `half_angle` to each side and "
     "`half_angle_up` above and below. These are the yaw and then the pitch that would turn "
     "`facing` to the target, in the frame of a head that looks along `facing` with its top toward "
     "`up`. So a pitched facing tilts the whole view, and `up` need not be square to it. "
     "`half_angle` may exceed a right angle. From PI / 2 on, `half_angle_up` is no limit.\nThe "
     "edges follow [method Swarm.in_cone]'s rules, but a target up to 2e-6 radians outside may be "
     "seen. If `up` or `facing` is zero, or they are within 0.001 radians of one line, the view is "
     "[method Swarm.in_cone]'s round one of `half_angle`. A negative or NaN `half_angle_up`, or an "
     "`up` that is not finite, sees nothing.\n[param eye], [param facing], [param up], [param "
     "target]: a vector, or a packed array of them.\n[param range], [param half_angle], [param "
     "half_angle_up]: [float] or [PackedFloat32Array]."},
    {"body_in_cone",
     run_body_in_cone,
     PACKED_BYTES,
     {ANY("eye"), ANY("facing"), ANY("target"), ANY("radius"), ANY("range"), ANY("half_angle"),
      ANY("keep_range"), OR_NULL("seen_before")},
     "[method Swarm.in_cone] for targets that are discs or spheres: passes those that touch the "
     "cone anywhere, which includes any that covers the eye. A negative radius counts as "
     "0.\nTargets in the mask `seen_before` stay seen out to `keep_range`, if that is the longer, "
     "so that one at the edge of `range` does not flicker. `seen_before` may be null.\n[param "
     "eye], [param facing], [param target]: a vector, or a packed array of them.\n[param radius], "
     "[param range], [param half_angle], [param keep_range]: [float] or "
     "[PackedFloat32Array].\n[param seen_before]: a mask, or null."},
    {"touching",
     run_touching,
     PACKED_BYTES,
     {ANY("a"), ANY("a_radius"), ANY("b"), ANY("b_radius")},
     "Passes the pairs of circles or spheres that touch or overlap.\n[param a], [param b]: a "
     "vector, or a packed array of them.\n[param a_radius], [param b_radius]: [float] or "
     "[PackedFloat32Array]."},
    {"side",
     run_side,
     PACKED_FLOATS,
     {ANY("eye"), ANY("facing"), ANY("target"), ANY("tolerance")},
     "1 if `target` is on the positive side of the line through `eye` along `facing` (left with y "
     "up, right with y down), -1 if it is on the other, and 0 if it is within the distance "
     "`tolerance` of the line. A zero facing, or a NaN position, gives 0. 2D only.\n[param eye], "
     "[param facing], [param target]: a vector, or a packed array of them.\n[param tolerance]: "
     "[float] or [PackedFloat32Array]."},
    {"side_about",
     run_side_about,
     PACKED_FLOATS,
     {ANY("eye"), ANY("facing"), ANY("target"), ANY("axis"), ANY("tolerance")},
     "[method Swarm.side] in 3D: the positive side is the one that a positive turn about `axis` "
     "leads to.\n[param eye], [param facing], [param target], [param axis]: a vector, or a packed "
     "array of them.\n[param tolerance]: [float] or [PackedFloat32Array]."},
    {"closing_speed",
     run_closing_speed,
     PACKED_FLOATS,
     {ANY("position"), ANY("velocity"), ANY("target"), ANY("target_velocity")},
     "How fast the distance to `target` shrinks: negative if it grows, and 0 if the two "
     "coincide.\n[param position], [param velocity], [param target], [param target_velocity]: a "
     "vector, or a packed array of them."},
    {"distance_band",
     run_distance_band,
     PACKED_FLOATS,
     {ANY("from"), ANY("to"), TYPED("limits", PACKED_FLOATS)},
     "The band for level of detail: the number of `limits` that the distance is beyond, so 0 is "
     "nearest. A distance on a limit is in the nearer band, and a NaN is in the farthest. [method "
     "Swarm.approx_equal] turns a band into hits.\n[param from], [param to]: a vector, or a packed "
     "array of them.\n[param limits]: distances."},
    {"remember",
     run_remember,
     ERROR_CODE,
     {ANY("last_seen"), ANY("age"), TYPED("seen", PACKED_BYTES), ANY("target"), ANY("dt")},
     "For the agents in the mask `seen`, notes where `target` is and sets `age` to 0. For the "
     "rest, adds `dt` to the age. Start ages at FLT_MAX, and ask [method Swarm.at_most] who still "
     "remembers. A `dt` of 0 or less changes no bit.\n[param last_seen]: a packed array of "
     "vectors, updated in place.\n[param age]: a [PackedFloat32Array], updated in place.\n[param "
     "seen]: a mask.\n[param target]: a vector, or a packed array of them.\n[param dt]: [float] or "
     "[PackedFloat32Array]."},
    {"detect_stalls",
     run_detect_stalls,
     PACKED_BYTES,
     {ANY("anchor"), ANY("waited"), ANY("position"), ANY("radius"), ANY("patience"), ANY("dt")},
     "Passes the agents that have stayed within `radius` of one spot for `patience` seconds, "
     "however they jitter there. `anchor` is that spot and `waited` the time: start them at the "
     "position and 0. A `dt` of 0 or less changes no bit of either.\n[param anchor]: a packed "
     "array of vectors, updated in place.\n[param waited]: a [PackedFloat32Array], updated in "
     "place.\n[param position]: a vector, or a packed array of them.\n[param radius], [param "
     "patience], [param dt]: [float] or [PackedFloat32Array]."},
    {"look_at",
     run_look_at,
     ERROR_CODE,
     {ANY("heading"), ANY("position"), ANY("target"), ANY("damping"), ANY("max_step")},
     "Turns `heading` toward `target` by the angle between them times `damping`, but by no more "
     "than `max_step`. Damping is held from 0 to 1, where 1 is a plain capped turn. Damping ends "
     "within 1e-5 of the target, so that it arrives. A target at `position` changes no bit. 2D "
     "only.\n[param heading]: a [PackedFloat32Array], updated in place.\n[param position], [param "
     "target]: a vector, or a packed array of them.\n[param damping], [param max_step]: [float] or "
     "[PackedFloat32Array]."},
    {"watch",
     run_watch,
     PACKED_BYTES,
     {ANY("heading"), ANY("position"), ANY("target"), ANY("range"), ANY("half_angle"),
      ANY("idle_heading"), ANY("max_step")},
     "A sentry's or turret's tick in one pass. An agent that sees `target` passes, and turns "
     "toward it. The others turn toward `idle_heading`. Both turns are [method "
     "Swarm.rotate_toward]'s. 2D only.\nThe cone lies about `heading` as it was before the turn, "
     "and has [method Swarm.in_cone]'s rules. A target at `position` is seen, and changes no bit. "
     "For headings from -2 pi to 2 pi a target on the edge is always seen, and one up to 2e-6 "
     "radians outside it may be.\n[param heading]: a [PackedFloat32Array], updated in "
     "place.\n[param position], [param target]: a vector, or a packed array of them.\n[param "
     "range], [param half_angle], [param idle_heading], [param max_step]: [float] or "
     "[PackedFloat32Array]."},
    {"turn_toward",
     run_turn_toward,
     ERROR_CODE,
     {ANY("facing"), ANY("wanted"), ANY("up"), ANY("max_step")},
     "Turns `facing` toward `wanted` by at most `max_step` radians, and leaves it at length 1. "
     "Both may have any length. A negative step turns toward the opposite of `wanted`. A step of "
     "0, or a zero `wanted`, changes no bit, and a zero facing arrives at once. For damping, make "
     "the step a share of the size of [method Swarm.angle_to], which in 2D has a sign.\n`up` "
     "matters only for exact opposites, which make a negative turn about it: pass your world's up, "
     "or Vector2.ZERO in 2D. Where it is zero or within 6 degrees of the facing, +z stands in, and "
     "then +x.\n[param facing]: a packed array of vectors, updated in place.\n[param wanted], "
     "[param up]: a vector, or a packed array of them.\n[param max_step]: [float] or "
     "[PackedFloat32Array]."},
    {"turning_radius",
     run_turning_radius,
     PACKED_FLOATS,
     {ANY("speed"), ANY("turn_rate")},
     "|speed / turn_rate|: a target inside this circle cannot be hit. A turn rate of 0 gives "
     "FLT_MAX, unless the speed is 0 too.\n[param speed], [param turn_rate]: [float] or "
     "[PackedFloat32Array]."},
    {"home",
     run_home,
     ERROR_CODE,
     {ANY("position"), ANY("heading"), ANY("target"), ANY("speed"), ANY("turn_rate"), ANY("dt")},
     "A homing step: turns toward `target` by at most turn_rate * dt, then moves speed * dt along "
     "the new direction. A turn rate of 0 flies straight, and a `dt` of 0 or less changes no bit. "
     "[method Swarm.home] takes a heading and is 2D only. [method Swarm.home_facing] turns as "
     "[method Swarm.turn_toward] does.\n[param position]: a packed array of vectors, updated in "
     "place.\n[param heading]: a [PackedFloat32Array], updated in place.\n[param target]: a "
     "vector, or a packed array of them.\n[param speed], [param turn_rate], [param dt]: [float] or "
     "[PackedFloat32Array]."},
    {"home_facing",
     run_home_facing,
     ERROR_CODE,
     {ANY("position"), ANY("facing"), ANY("target"), ANY("up"), ANY("speed"), ANY("turn_rate"),
      ANY("dt")},
     "A homing step: turns toward `target` by at most turn_rate * dt, then moves speed * dt along "
     "the new direction. A turn rate of 0 flies straight, and a `dt` of 0 or less changes no bit. "
     "[method Swarm.home] takes a heading and is 2D only. [method Swarm.home_facing] turns as "
     "[method Swarm.turn_toward] does.\n[param position], [param facing]: a packed array of "
     "vectors, updated in place.\n[param target], [param up]: a vector, or a packed array of "
     "them.\n[param speed], [param turn_rate], [param dt]: [float] or [PackedFloat32Array]."},
    IN_2D_AND_3D("seek", run_seek,
                 "Straight toward `target`, and straight away from `threat`.\n[param position], "
                 "[param target]: a vector, or a packed array of them.\n[param speed]: [float] or "
                 "[PackedFloat32Array].",
                 ANY("position"), ANY("target"), ANY("speed")),
    IN_2D_AND_3D("flee", run_flee,
                 "Straight toward `target`, and straight away from `threat`.\n[param position], "
                 "[param threat]: a vector, or a packed array of them.\n[param speed]: [float] or "
                 "[PackedFloat32Array].",
                 ANY("position"), ANY("threat"), ANY("speed")),
    IN_2D_AND_3D("arrive", run_arrive,
                 "Seeks, slowing in proportion to the distance inside `slow_radius`.\n[param "
                 "position], [param target]: a vector, or a packed array of them.\n[param speed], "
                 "[param slow_radius]: [float] or [PackedFloat32Array].",
                 ANY("position"), ANY("target"), ANY("speed"), ANY("slow_radius")),
    IN_2D_AND_3D("pursue", run_pursue,
                 "Seeks where the target will be when they could meet, or after `max_lead` seconds "
                 "if that is sooner. They could meet after the distance over the sum of `speed` "
                 "and any speed of the target toward the agent. A negative speed evades. To aim a "
                 "shot, use [method Swarm.intercept].\n[param position], [param target], [param "
                 "target_velocity]: a vector, or a packed array of them.\n[param speed], [param "
                 "max_lead]: [float] or [PackedFloat32Array].",
                 ANY("position"), ANY("target"), ANY("target_velocity"), ANY("speed"),
                 ANY("max_lead")),
    {"intercept",
     run_intercept,
     DICTIONARY,
     {ANY("position"), ANY("target"), ANY("target_velocity"), ANY("speed")},
     "The unit direction in which a shot of `speed` meets a target of constant velocity, and the "
     "earliest time at which it can. Passes those that can be hit. The others aim straight at the "
     "target, with a time of FLT_MAX.\nA target at `position` is hit at time 0, with a zero "
     "direction. A speed of 0 or less hits nothing. If shots take on the shooter's velocity, "
     "subtract that from the target's.\n[param position], [param target], [param target_velocity]: "
     "a vector, or a packed array of them.\n[param speed]: [float] or "
     "[PackedFloat32Array].\nReturns `hits`, `direction`, `time`."},
    IN_2D_AND_3D(
        "steer", run_steer,
        "The steering force: desired - velocity, limited as by [method Swarm.limit_length] to "
        "`max_force`, which is held to 0 or more.\n[param desired], [param velocity]: a vector, or "
        "a packed array of them.\n[param max_force]: [float] or [PackedFloat32Array].",
        ANY("desired"), ANY("velocity"), ANY("max_force")),
    {"multiply_add",
     run_multiply_add,
     PACKED_FLOATS,
     {ANY("a"), ANY("b"), ANY("c")},
     "a * b + c, rounded after each step.\n[param a], [param b], [param c]: [float] or "
     "[PackedFloat32Array]."},
    {"clamp",
     run_clamp,
     ERROR_CODE,
     {ANY("value"), ANY("low"), ANY("high")},
     "Holds `value` from `low` to `high`. If they cross, `high` wins.\n[param value]: a "
     "[PackedFloat32Array], updated in place.\n[param low], [param high]: [float] or "
     "[PackedFloat32Array]."},
    {"wrap",
     run_wrap,
     ERROR_CODE,
     {ANY("value"), ANY("low"), ANY("high")},
     "Wraps `value` into the range from `low` up to, but never onto, `high`. A value inside "
     "changes no bit. An empty range, or a value that is not finite, gives `low`. `high` may be "
     "the smaller. The error is that of rounding value - low, and past 4 million ranges only the "
     "bounds hold.\n[param value]: a [PackedFloat32Array], updated in place.\n[param low], [param "
     "high]: [float] or [PackedFloat32Array]."},
    {"at_most",
     run_at_most,
     PACKED_BYTES,
     {ANY("value"), ANY("limit")},
     "Passes the agents whose `value` is at most `limit`. Swap them for \"at least\".\n[param "
     "value], [param limit]: [float] or [PackedFloat32Array]."},
    {"approx_equal",
     run_approx_equal,
     PACKED_BYTES,
     {ANY("a"), ANY("b"), ANY("tolerance")},
     "Passes the agents whose `a` and `b` are equal, or differ by at most `tolerance`.\n[param a], "
     "[param b], [param tolerance]: [float] or [PackedFloat32Array]."},
    {"length",
     run_length,
     PACKED_FLOATS,
     {ANY("v")},
     "The length of a vector, and its square.\n[param v]: a vector, or a packed array of them."},
    {"length_squared",
     run_length_squared,
     PACKED_FLOATS,
     {ANY("v")},
     "The length of a vector, and its square.\n[param v]: a vector, or a packed array of them."},
    {"distance",
     run_distance,
     PACKED_FLOATS,
     {ANY("from"), ANY("to")},
     "The distance between two points, and its square.\n[param from], [param to]: a vector, or a "
     "packed array of them."},
    {"distance_squared",
     run_distance_squared,
     PACKED_FLOATS,
     {ANY("from"), ANY("to")},
     "The distance between two points, and its square.\n[param from], [param to]: a vector, or a "
     "packed array of them."},
    {"manhattan_distance",
     run_manhattan_distance,
     PACKED_FLOATS,
     {ANY("from"), ANY("to")},
     "The sum of the distances along the axes.\n[param from], [param to]: a vector, or a packed "
     "array of them."},
    {"chebyshev_distance",
     run_chebyshev_distance,
     PACKED_FLOATS,
     {ANY("from"), ANY("to")},
     "The largest of the distances along the axes.\n[param from], [param to]: a vector, or a "
     "packed array of them."},
    IN_2D_AND_3D(
        "normalize", run_normalize,
        "`v` at length 1. A vector with no direction gives exactly zero: one that is shorter than "
        "1e-15, longer than 1.8e19, or NaN.\n[param v]: a vector, or a packed array of them.",
        ANY("v")),
    IN_2D_AND_3D("direction_to", run_direction_to,
                 "The unit vector from `from` toward `to`. Where there is none, `fallback` as it "
                 "is given: pass the last result to keep the last direction.\n[param from], [param "
                 "to], [param fallback]: a vector, or a packed array of them.",
                 ANY("from"), ANY("to"), ANY("fallback")),
    {"dot",
     run_dot,
     PACKED_FLOATS,
     {ANY("a"), ANY("b")},
     "The dot product.\n[param a], [param b]: a vector, or a packed array of them."},
    {"cross",
     run_cross,
     PACKED_FLOATS,
     {ANY("a"), ANY("b")},
     "a.x * b.y - a.y * b.x: positive if `b` is a positive turn from `a`. 2D only.\n[param a], "
     "[param b]: a vector, or a packed array of them."},
    {"cross3",
     run_cross3,
     PACKED_VECTOR3S,
     {ANY("a"), ANY("b")},
     "The cross product, with x cross y = z. Always 3D.\n[param a], [param b]: a vector, or a "
     "packed array of them."},
    {"rotate",
     run_rotate,
     PACKED_VECTOR2S,
     {ANY("v"), ANY("angle")},
     "`v` turned by `angle`. 2D only.\n[param v]: a vector, or a packed array of them.\n[param "
     "angle]: [float] or [PackedFloat32Array]."},
    {"rotate_about",
     run_rotate_about,
     PACKED_VECTOR3S,
     {ANY("v"), ANY("axis"), ANY("angle")},
     "`v` turned by `angle` about `axis`: about +z, positive turns +x toward +y. The axis may have "
     "any length, and a zero axis turns nothing. Always 3D.\n[param v], [param axis]: a vector, or "
     "a packed array of them.\n[param angle]: [float] or [PackedFloat32Array]."},
    {"limit_length",
     run_limit_length,
     ERROR_CODE,
     {ANY("v"), ANY("max_length")},
     "Shortens `v` to `max_length`, within rounding, if it is longer, and otherwise changes no "
     "bit. As in Godot, a negative length also reverses it.\n[param v]: a packed array of vectors, "
     "updated in place.\n[param max_length]: [float] or [PackedFloat32Array]."},
    IN_2D_AND_3D(
        "add_scaled", run_add_scaled,
        "a + b * scale, as in position + velocity * dt. A scale of 0 gives exactly `a`. With a "
        "scale of -1 it subtracts, and with a zero `a` it scales.\n[param a], [param b]: a vector, "
        "or a packed array of them.\n[param scale]: [float] or [PackedFloat32Array].",
        ANY("a"), ANY("b"), ANY("scale")),
    {"slide",
     run_slide,
     ERROR_CODE,
     {ANY("velocity"), ANY("normal")},
     "Removes (slide) or reverses (bounce) the part of `velocity` that goes into a wall. Motion "
     "along the wall or away from it changes no bit. `normal` may have any length, and zero means "
     "no wall.\n[param velocity]: a packed array of vectors, updated in place.\n[param normal]: a "
     "vector, or a packed array of them."},
    {"bounce",
     run_bounce,
     ERROR_CODE,
     {ANY("velocity"), ANY("normal")},
     "Removes (slide) or reverses (bounce) the part of `velocity` that goes into a wall. Motion "
     "along the wall or away from it changes no bit. `normal` may have any length, and zero means "
     "no wall.\n[param velocity]: a packed array of vectors, updated in place.\n[param normal]: a "
     "vector, or a packed array of them."},
    {"to_world",
     run_to_world,
     PACKED_VECTOR2S,
     {ANY("local"), ANY("origin"), ANY("heading")},
     "Between the world and a body at `origin` whose own +x points along `heading`. For a "
     "direction in place of a point, pass Vector2.ZERO as the origin. 2D only.\n[param local], "
     "[param origin]: a vector, or a packed array of them.\n[param heading]: [float] or "
     "[PackedFloat32Array]."},
    {"to_local",
     run_to_local,
     PACKED_VECTOR2S,
     {ANY("world"), ANY("origin"), ANY("heading")},
     "Between the world and a body at `origin` whose own +x points along `heading`. For a "
     "direction in place of a point, pass Vector2.ZERO as the origin. 2D only.\n[param world], "
     "[param origin]: a vector, or a packed array of them.\n[param heading]: [float] or "
     "[PackedFloat32Array]."},
    {"to_world3",
     run_to_world3,
     PACKED_VECTOR3S,
     {ANY("local"), ANY("origin"), ANY("rotation_xyz"), ANY("rotation_w")},
     "The same for a body turned by a quaternion, which may have any length. A zero quaternion "
     "turns nothing. Always 3D.\n[param local], [param origin], [param rotation_xyz]: a vector, or "
     "a packed array of them.\n[param rotation_w]: [float] or [PackedFloat32Array]."},
    {"to_local3",
     run_to_local3,
     PACKED_VECTOR3S,
     {ANY("world"), ANY("origin"), ANY("rotation_xyz"), ANY("rotation_w")},
     "The same for a body turned by a quaternion, which may have any length. A zero quaternion "
     "turns nothing. Always 3D.\n[param world], [param origin], [param rotation_xyz]: a vector, or "
     "a packed array of them.\n[param rotation_w]: [float] or [PackedFloat32Array]."},
    {"follow_path",
     run_follow_path,
     DICTIONARY,
     {ANY("place"), ANY("waypoints"), ANY("path_start"), ANY("path_length"), ANY("position"),
      ANY("reach"), OR_NULL("looping")},
     "Gives each agent the waypoint to steer for. Its path is the `path_length` points from point "
     "`path_start`, and agents may share one. The whole part of `place` counts along it, up to "
     "2^24. Set it to 0 with a new path, and then leave it: it may gain a fraction under 1e-8.\nAn "
     "agent moves on by one when it is within `reach` of its waypoint, or has gone past it without "
     "cutting inside the bend, so a crowd need not queue to touch it. Among walls, keep `reach` "
     "under the agent's radius. After the last waypoint, the agents in the mask `looping` start "
     "again. The rest stay on it, and are `finished` while within `reach`. `looping` may be null, "
     "for none.\nAn agent whose path is empty or not all within `waypoints` is finished, with its "
     "own position as its target, so it stands still.\n[param place]: a [PackedFloat32Array], "
     "updated in place.\n[param waypoints]: a packed array of vectors, with y up in 3D.\n[param "
     "path_start], [param path_length]: [int] or [PackedInt32Array].\n[param position]: a vector, "
     "or a packed array of them.\n[param reach]: [float] or [PackedFloat32Array].\n[param "
     "looping]: a mask, or null.\nReturns `finished`, `target`."},
    {0},
};

const method field_kernels[] = {
    {"sample",
     run_sample,
     DICTIONARY,
     {ANY("position")},
     "Gives the unit direction from `position` to the next bend of its route, and the route's "
     "length from `position`. An agent that follows it with [method SwarmWalls.move_and_slide], by "
     "up to half a tile at a time and never past that length, arrives and stops. One in a closed "
     "tile is led out. Off the map or with no route, they are zero and FLT_MAX.\nOn a mesh, "
     "positions and directions have its dimensions, and a direction is level. An agent arrives if "
     "it moves along the surface, and takes the links that [method SwarmField.links] names. One "
     "that is off the mesh or in a closed polygon is led to the nearest open place. Keep its steps "
     "well under the length of the mesh's short edges.\n[param position]: a vector, or a packed "
     "array of them.\nReturns `direction`, `distance`."},
    {"reaches_goal",
     run_reaches_goal,
     PACKED_BYTES,
     {ANY("position")},
     "Passes the agents whose route ends on a goal itself. The rest have no route, or one to the "
     "nearest place that they can reach.\n[param position]: a vector, or a packed array of them."},
    {"links",
     run_links,
     DICTIONARY,
     {ANY("position"), ANY("reach")},
     "Gives the number of the link that each agent should take now, since its route comes to that "
     "link within `reach`, or else -1. Make `reach` as long as a step. `landing` is the link's far "
     "end, or with no link the position, and may be left zeroed. A field on tiles is an "
     "error.\n[param position]: a vector, or a packed array of them.\n[param reach]: [float] or "
     "[PackedFloat32Array].\nReturns `links`, `landing`."},
    {0},
};

const method walls_kernels[] = {
    {"cast_ray",
     run_cast_ray,
     DICTIONARY,
     {ANY("from"), ANY("to"), OR_NULL("layers")},
     "Passes the rays that touch a wall, ends included. Gives the distance to the first wall, or "
     "else the ray's length, and the wall's unit normal, or else zero.\nA ray that starts in or on "
     "a wall hits at 0, with a normal back along the ray. That is the only way for a ray of zero "
     "length to hit, and its normal is -x. A ray along a segment hits its near end. A ray that is "
     "not finite hits nothing, at distance 0.\nWalls with an up_axis take 3D rays too, which may "
     "hit a top or a bottom. To other walls, z is an error.\n[param from], [param to]: a vector, "
     "or a packed array of them.\n[param layers]: [int] or [PackedInt32Array], or null.\nReturns "
     "`hits`, `distance`, `normal`."},
    {"cast_ray_with",
     run_cast_ray_with,
     DICTIONARY,
     {ANY("from"), ANY("to"), OR_NULL("layers"), OR_EMPTY("options", DICTIONARY)},
     "[method SwarmWalls.cast_ray] with options, which may be null.\n[param from], [param to]: a "
     "vector, or a packed array of them.\n[param layers]: [int] or [PackedInt32Array], or "
     "null.\nReturns `hits`, `distance`, `normal`, `kinds`, `indices`." HELP_RAY_OPTIONS},
    {"in_wall",
     run_in_wall,
     PACKED_BYTES,
     {ANY("point"), OR_NULL("layers")},
     "Passes the points that are in or on a wall. One that is not finite is in none.\n[param "
     "point]: a vector, or a packed array of them.\n[param layers]: [int] or [PackedInt32Array], "
     "or null."},
    {"line_of_sight",
     run_line_of_sight,
     PACKED_BYTES,
     {ANY("eye"), ANY("target"), OR_NULL("layers"), OR_NULL("among")},
     "Passes the agents in the mask `among`, or all if it is null, whose ray from `eye` to "
     "`target` is finite and hits nothing.\n[param eye], [param target]: a vector, or a packed "
     "array of them.\n[param layers]: [int] or [PackedInt32Array], or null.\n[param among]: a "
     "mask, or null."},
    {"whiskers",
     run_whiskers,
     PACKED_VECTOR2S,
     {ANY("position"), ANY("wish"), ANY("length"), ANY("angle"), ANY("strength"),
      ANY("forward_length"), OR_NULL("layers")},
     "Bends the velocity or direction `wish` away from walls, and keeps its length.\nTwo rays of "
     "`length` feel ahead, at `angle` on either side of the wish. One that hits adds a push of "
     "`strength` to the unit wish, square to it and away from its own side. If both hit they "
     "cancel. When they give no push, a third ray of `forward_length` feels straight ahead, and "
     "pushes toward the nearer end of what it hits, or to the positive side on a tie. A length of "
     "0 turns rays off.\nThis gets round a pillar. A dead end, or a broad wall of several shapes, "
     "takes a flow field.\n[param position], [param wish]: a vector, or a packed array of "
     "them.\n[param length], [param angle], [param strength], [param forward_length]: [float] or "
     "[PackedFloat32Array].\n[param layers]: [int] or [PackedInt32Array], or null."},
    {"move_and_slide",
     run_move_and_slide,
     ERROR_CODE,
     {ANY("position"), ANY("velocity"), ANY("radius"), ANY("dt"), OR_NULL("layers")},
     "Moves round agents by velocity * dt, sliding along walls, and removes from `velocity` the "
     "part that went into the last one. The whole path is swept, so no speed passes through a "
     "wall. A move ends at the fourth wall it meets, and in a wedge, where the velocity becomes "
     "zero.\nAn agent keeps a skin between itself and walls: a thousandth of its radius, and 5e-7 "
     "of its coordinates. So a gap must be wider than the agent by two skins. A radius is at least "
     "2e-6 of the coordinates. An agent that starts touching or overlapping a wall is first pushed "
     "out, or toward more room if it does not fit: by at most its diameter once its centre is in "
     "the open, and never through a wall that it was clear of. A tile map counts as one wall for "
     "that. A `dt` of 0 or less, or an input that is not finite, changes no bit.\n[param "
     "position], [param velocity]: a packed array of vectors, updated in place.\n[param radius], "
     "[param dt]: [float] or [PackedFloat32Array].\n[param layers]: [int] or [PackedInt32Array], "
     "or null."},
    {"whiskers_with",
     run_whiskers_with,
     PACKED_VECTOR2S,
     {ANY("position"), ANY("wish"), ANY("length"), ANY("angle"), ANY("strength"),
      ANY("forward_length"), OR_NULL("layers"), OR_EMPTY("options", DICTIONARY)},
     "[method SwarmWalls.whiskers] with options, which may be null.\n[param position], [param "
     "wish]: a vector, or a packed array of them.\n[param length], [param angle], [param "
     "strength], [param forward_length]: [float] or [PackedFloat32Array].\n[param layers]: [int] "
     "or [PackedInt32Array], or null." HELP_MOVER_OPTIONS},
    {"move_and_slide_with",
     run_move_and_slide_with,
     ERROR_CODE,
     {ANY("position"), ANY("velocity"), ANY("radius"), ANY("dt"), OR_NULL("layers"),
      OR_EMPTY("options", DICTIONARY)},
     "[method SwarmWalls.move_and_slide] with options, which may be null.\n[param position], "
     "[param velocity]: a packed array of vectors, updated in place.\n[param radius], [param dt]: "
     "[float] or [PackedFloat32Array].\n[param layers]: [int] or [PackedInt32Array], or "
     "null." HELP_MOVER_OPTIONS},
    {0},
};
