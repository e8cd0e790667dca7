/* Written by tools/generate. Change functions.toml, not this file. */
#include "batch/loop.h"

/* swt_heading */

INLINE void heading_loop(cursor here)
{
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        lanes out;
        vec v = fetch_vec(&here, 1);
        heading(&out, v);
        keep_lanes(&here, 0, out);
    }
}

kernel_body OF_BACKEND(heading);
void OF_BACKEND(heading)(const batch *restrict agents)
{
    if (agents->shape == 0x0 && !agents->packed)
        heading_loop(cursor_in(agents, 0x0, false, false));
    else
        heading_loop(cursor_in(agents, 0, false, true));
}

/* swt_heading_to */

INLINE void heading_to_loop(cursor here)
{
    const vec same_to = is_uniform(&here, 2) ? fetch_vec(&here, 2) : (vec){0};
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        lanes out;
        vec from = fetch_vec(&here, 1);
        vec to = is_uniform(&here, 2) ? same_to : fetch_vec(&here, 2);
        heading_to(&out, from, to);
        keep_lanes(&here, 0, out);
    }
}

kernel_body OF_BACKEND(heading_to);
void OF_BACKEND(heading_to)(const batch *restrict agents)
{
    if (agents->shape == 0x4 && !agents->packed)
        heading_to_loop(cursor_in(agents, 0x4, false, false));
    else if (agents->shape == 0x4)
        heading_to_loop(cursor_in(agents, 0x4, false, true));
    else
        heading_to_loop(cursor_in(agents, 0, false, true));
}

/* swt_direction */

INLINE void direction_loop(cursor here)
{
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        vec out;
        lanes angle = fetch_lanes(&here, 1);
        direction(&out, angle);
        keep_vec(&here, 0, out);
    }
}

kernel_body OF_BACKEND(direction);
void OF_BACKEND(direction)(const batch *restrict agents)
{
    if (agents->shape == 0x0 && !agents->packed)
        direction_loop(cursor_in(agents, 0x0, false, false));
    else
        direction_loop(cursor_in(agents, 0, false, true));
}

/* swt_rotate_toward */

INLINE void rotate_toward_loop(cursor here)
{
    const lanes same_max_step = is_uniform(&here, 2) ? fetch_lanes(&here, 2) : (lanes){0};
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        lanes angle = fetch_lanes(&here, 0);
        lanes target = fetch_lanes(&here, 1);
        lanes max_step = is_uniform(&here, 2) ? same_max_step : fetch_lanes(&here, 2);
        rotate_toward(&angle, target, max_step);
        keep_lanes(&here, 0, angle);
    }
}

kernel_body OF_BACKEND(rotate_toward);
void OF_BACKEND(rotate_toward)(const batch *restrict agents)
{
    if (agents->shape == 0x4)
        rotate_toward_loop(cursor_in(agents, 0x4, false, true));
    else
        rotate_toward_loop(cursor_in(agents, 0, false, true));
}

/* swt_angle_difference */

INLINE void angle_difference_loop(cursor here)
{
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        lanes out;
        lanes from = fetch_lanes(&here, 1);
        lanes to = fetch_lanes(&here, 2);
        angle_difference(&out, from, to);
        keep_lanes(&here, 0, out);
    }
}

kernel_body OF_BACKEND(angle_difference);
void OF_BACKEND(angle_difference)(const batch *restrict agents)
{
    angle_difference_loop(cursor_in(agents, 0, false, true));
}

/* swt_wrap_angle */

INLINE void wrap_angle_loop(cursor here)
{
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        lanes angle = fetch_lanes(&here, 0);
        wrap_angle(&angle);
        keep_lanes(&here, 0, angle);
    }
}

kernel_body OF_BACKEND(wrap_angle);
void OF_BACKEND(wrap_angle)(const batch *restrict agents)
{
    wrap_angle_loop(cursor_in(agents, 0, false, true));
}

/* swt_lerp_angle */

INLINE void lerp_angle_loop(cursor here)
{
    const lanes same_weight = is_uniform(&here, 2) ? fetch_lanes(&here, 2) : (lanes){0};
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        lanes angle = fetch_lanes(&here, 0);
        lanes target = fetch_lanes(&here, 1);
        lanes weight = is_uniform(&here, 2) ? same_weight : fetch_lanes(&here, 2);
        lerp_angle(&angle, target, weight);
        keep_lanes(&here, 0, angle);
    }
}

kernel_body OF_BACKEND(lerp_angle);
void OF_BACKEND(lerp_angle)(const batch *restrict agents)
{
    if (agents->shape == 0x4)
        lerp_angle_loop(cursor_in(agents, 0x4, false, true));
    else
        lerp_angle_loop(cursor_in(agents, 0, false, true));
}

/* swt_angle_to */

INLINE void angle_to_loop(cursor here)
{
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        lanes out;
        vec from = fetch_vec(&here, 1);
        vec to = fetch_vec(&here, 2);
        angle_to(&out, from, to);
        keep_lanes(&here, 0, out);
    }
}

INLINE void angle_to_shapes(const batch *agents, bool has_z)
{
    if (agents->shape == 0x0 && !agents->packed)
        angle_to_loop(cursor_in(agents, 0x0, has_z, false));
    else
        angle_to_loop(cursor_in(agents, 0, has_z, true));
}

kernel_body OF_BACKEND(angle_to);
void OF_BACKEND(angle_to)(const batch *restrict agents)
{
    if (agents->has_z)
        angle_to_shapes(agents, true);
    else
        angle_to_shapes(agents, false);
}

/* swt_angle_about */

INLINE void angle_about_loop(cursor here)
{
    const vec same_axis = is_uniform(&here, 3) ? fetch_vec(&here, 3) : (vec){0};
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        lanes out;
        vec from = fetch_vec(&here, 1);
        vec to = fetch_vec(&here, 2);
        vec axis = is_uniform(&here, 3) ? same_axis : fetch_vec(&here, 3);
        angle_about(&out, from, to, axis);
        keep_lanes(&here, 0, out);
    }
}

kernel_body OF_BACKEND(angle_about);
void OF_BACKEND(angle_about)(const batch *restrict agents)
{
    if (agents->shape == 0x8 && !agents->packed)
        angle_about_loop(cursor_in(agents, 0x8, true, false));
    else if (agents->shape == 0x8)
        angle_about_loop(cursor_in(agents, 0x8, true, true));
    else
        angle_about_loop(cursor_in(agents, 0, true, true));
}

/* swt_to_radians */

INLINE void to_radians_loop(cursor here)
{
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        lanes out;
        lanes degrees = fetch_lanes(&here, 1);
        to_radians(&out, degrees);
        keep_lanes(&here, 0, out);
    }
}

kernel_body OF_BACKEND(to_radians);
void OF_BACKEND(to_radians)(const batch *restrict agents)
{
    to_radians_loop(cursor_in(agents, 0, false, true));
}

/* swt_to_degrees */

INLINE void to_degrees_loop(cursor here)
{
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        lanes out;
        lanes radians = fetch_lanes(&here, 1);
        to_degrees(&out, radians);
        keep_lanes(&here, 0, out);
    }
}

kernel_body OF_BACKEND(to_degrees);
void OF_BACKEND(to_degrees)(const batch *restrict agents)
{
    to_degrees_loop(cursor_in(agents, 0, false, true));
}

/* swt_approx_equal_angle */

INLINE void approx_equal_angle_loop(cursor here)
{
    uint64_t words[1][RUN_WORDS];
    here.words = words;
    const lanes same_tolerance = is_uniform(&here, 3) ? fetch_lanes(&here, 3) : (lanes){0};
    while (start_run(&here)) {
        for (; here.lane < here.run_length; advance(&here, LANES)) {
            flags hits;
            lanes a = fetch_lanes(&here, 1);
            lanes b = fetch_lanes(&here, 2);
            lanes tolerance = is_uniform(&here, 3) ? same_tolerance : fetch_lanes(&here, 3);
            approx_equal_angle(&hits, a, b, tolerance);
            keep_hits(&here, 0, hits);
        }
        record_run(&here, 0);
    }
}

kernel_body OF_BACKEND(approx_equal_angle);
void OF_BACKEND(approx_equal_angle)(const batch *restrict agents)
{
    if (agents->shape == 0x8)
        approx_equal_angle_loop(cursor_in(agents, 0x8, false, true));
    else
        approx_equal_angle_loop(cursor_in(agents, 0, false, true));
}

/* swt_approx_equal_direction */

INLINE void approx_equal_direction_loop(cursor here)
{
    uint64_t words[1][RUN_WORDS];
    here.words = words;
    const cone same_tolerance = is_uniform(&here, 3) ? fetch_cone(&here, 3) : (cone){0};
    while (start_run(&here)) {
        for (; here.lane < here.run_length; advance(&here, LANES)) {
            flags hits;
            vec a = fetch_vec(&here, 1);
            vec b = fetch_vec(&here, 2);
            cone tolerance = is_uniform(&here, 3) ? same_tolerance : fetch_cone(&here, 3);
            approx_equal_direction(&hits, a, b, tolerance);
            keep_hits(&here, 0, hits);
        }
        record_run(&here, 0);
    }
}

INLINE void approx_equal_direction_shapes(const batch *agents, bool has_z)
{
    if (agents->shape == 0x8 && !agents->packed)
        approx_equal_direction_loop(cursor_in(agents, 0x8, has_z, false));
    else if (agents->shape == 0x8)
        approx_equal_direction_loop(cursor_in(agents, 0x8, has_z, true));
    else
        approx_equal_direction_loop(cursor_in(agents, 0, has_z, true));
}

kernel_body OF_BACKEND(approx_equal_direction);
void OF_BACKEND(approx_equal_direction)(const batch *restrict agents)
{
    if (agents->has_z)
        approx_equal_direction_shapes(agents, true);
    else
        approx_equal_direction_shapes(agents, false);
}
