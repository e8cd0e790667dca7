/* Written by tools/generate. Change functions.toml, not this file. */
#include "batch/loop.h"

/* swt_smooth */

INLINE void smooth_loop(cursor here)
{
    const decay same_rate = is_uniform(&here, 2) ? fetch_decay(&here, 2) : (decay){0};
    const lanes same_dt = is_uniform(&here, 3) ? fetch_lanes(&here, 3) : (lanes){0};
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        lanes value = fetch_lanes(&here, 0);
        lanes target = fetch_lanes(&here, 1);
        decay rate = is_uniform(&here, 2) ? same_rate : fetch_decay(&here, 2);
        lanes dt = is_uniform(&here, 3) ? same_dt : fetch_lanes(&here, 3);
        smooth(&value, target, rate, dt);
        keep_lanes(&here, 0, value);
    }
}

kernel_body OF_BACKEND(smooth);
void OF_BACKEND(smooth)(const batch *restrict agents)
{
    if (agents->shape == 0xC)
        smooth_loop(cursor_in(agents, 0xC, false, true));
    else if (agents->shape == 0x8)
        smooth_loop(cursor_in(agents, 0x8, false, true));
    else
        smooth_loop(cursor_in(agents, 0, false, true));
}

/* swt_smooth_vec */

INLINE void smooth_vec_loop(cursor here)
{
    const decay same_rate = is_uniform(&here, 2) ? fetch_decay(&here, 2) : (decay){0};
    const lanes same_dt = is_uniform(&here, 3) ? fetch_lanes(&here, 3) : (lanes){0};
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        vec value = fetch_vec(&here, 0);
        vec target = fetch_vec(&here, 1);
        decay rate = is_uniform(&here, 2) ? same_rate : fetch_decay(&here, 2);
        lanes dt = is_uniform(&here, 3) ? same_dt : fetch_lanes(&here, 3);
        smooth_vec(&value, target, rate, dt);
        keep_vec(&here, 0, value);
    }
}

INLINE void smooth_vec_shapes(const batch *agents, bool has_z)
{
    if (agents->shape == 0xC && !agents->packed)
        smooth_vec_loop(cursor_in(agents, 0xC, has_z, false));
    else if (agents->shape == 0xC)
        smooth_vec_loop(cursor_in(agents, 0xC, has_z, true));
    else
        smooth_vec_loop(cursor_in(agents, 0, has_z, true));
}

kernel_body OF_BACKEND(smooth_vec);
void OF_BACKEND(smooth_vec)(const batch *restrict agents)
{
    if (agents->has_z)
        smooth_vec_shapes(agents, true);
    else
        smooth_vec_shapes(agents, false);
}

/* swt_smooth_angle */

INLINE void smooth_angle_loop(cursor here)
{
    const decay same_rate = is_uniform(&here, 2) ? fetch_decay(&here, 2) : (decay){0};
    const lanes same_dt = is_uniform(&here, 3) ? fetch_lanes(&here, 3) : (lanes){0};
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        lanes angle = fetch_lanes(&here, 0);
        lanes target = fetch_lanes(&here, 1);
        decay rate = is_uniform(&here, 2) ? same_rate : fetch_decay(&here, 2);
        lanes dt = is_uniform(&here, 3) ? same_dt : fetch_lanes(&here, 3);
        smooth_angle(&angle, target, rate, dt);
        keep_lanes(&here, 0, angle);
    }
}

kernel_body OF_BACKEND(smooth_angle);
void OF_BACKEND(smooth_angle)(const batch *restrict agents)
{
    if (agents->shape == 0xC)
        smooth_angle_loop(cursor_in(agents, 0xC, false, true));
    else if (agents->shape == 0x8)
        smooth_angle_loop(cursor_in(agents, 0x8, false, true));
    else
        smooth_angle_loop(cursor_in(agents, 0, false, true));
}

/* swt_follow */

INLINE void follow_loop(cursor here)
{
    const decay same_rate = is_uniform(&here, 3) ? fetch_decay(&here, 3) : (decay){0};
    const lanes same_dt = is_uniform(&here, 4) ? fetch_lanes(&here, 4) : (lanes){0};
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        lanes value = fetch_lanes(&here, 0);
        lanes was = fetch_lanes(&here, 1);
        lanes target = fetch_lanes(&here, 2);
        decay rate = is_uniform(&here, 3) ? same_rate : fetch_decay(&here, 3);
        lanes dt = is_uniform(&here, 4) ? same_dt : fetch_lanes(&here, 4);
        follow(&value, was, target, rate, dt);
        keep_lanes(&here, 0, value);
    }
}

kernel_body OF_BACKEND(follow);
void OF_BACKEND(follow)(const batch *restrict agents)
{
    if (agents->shape == 0x18)
        follow_loop(cursor_in(agents, 0x18, false, true));
    else
        follow_loop(cursor_in(agents, 0, false, true));
}

/* swt_follow_vec */

INLINE void follow_vec_loop(cursor here)
{
    const decay same_rate = is_uniform(&here, 3) ? fetch_decay(&here, 3) : (decay){0};
    const lanes same_dt = is_uniform(&here, 4) ? fetch_lanes(&here, 4) : (lanes){0};
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        vec value = fetch_vec(&here, 0);
        vec was = fetch_vec(&here, 1);
        vec target = fetch_vec(&here, 2);
        decay rate = is_uniform(&here, 3) ? same_rate : fetch_decay(&here, 3);
        lanes dt = is_uniform(&here, 4) ? same_dt : fetch_lanes(&here, 4);
        follow_vec(&value, was, target, rate, dt);
        keep_vec(&here, 0, value);
    }
}

INLINE void follow_vec_shapes(const batch *agents, bool has_z)
{
    if (agents->shape == 0x18 && !agents->packed)
        follow_vec_loop(cursor_in(agents, 0x18, has_z, false));
    else if (agents->shape == 0x18)
        follow_vec_loop(cursor_in(agents, 0x18, has_z, true));
    else
        follow_vec_loop(cursor_in(agents, 0, has_z, true));
}

kernel_body OF_BACKEND(follow_vec);
void OF_BACKEND(follow_vec)(const batch *restrict agents)
{
    if (agents->has_z)
        follow_vec_shapes(agents, true);
    else
        follow_vec_shapes(agents, false);
}

/* swt_rate_from_half_life */

INLINE void rate_from_half_life_loop(cursor here)
{
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        lanes out;
        lanes half_life = fetch_lanes(&here, 1);
        rate_from_half_life(&out, half_life);
        keep_lanes(&here, 0, out);
    }
}

kernel_body OF_BACKEND(rate_from_half_life);
void OF_BACKEND(rate_from_half_life)(const batch *restrict agents)
{
    rate_from_half_life_loop(cursor_in(agents, 0, false, true));
}

/* swt_spring */

INLINE void spring_loop(cursor here)
{
    const decay same_rate = is_uniform(&here, 3) ? fetch_decay(&here, 3) : (decay){0};
    const lanes same_dt = is_uniform(&here, 4) ? fetch_lanes(&here, 4) : (lanes){0};
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        lanes value = fetch_lanes(&here, 0);
        lanes velocity = fetch_lanes(&here, 1);
        lanes target = fetch_lanes(&here, 2);
        decay rate = is_uniform(&here, 3) ? same_rate : fetch_decay(&here, 3);
        lanes dt = is_uniform(&here, 4) ? same_dt : fetch_lanes(&here, 4);
        spring(&value, &velocity, target, rate, dt);
        keep_lanes(&here, 0, value);
        keep_lanes(&here, 1, velocity);
    }
}

kernel_body OF_BACKEND(spring);
void OF_BACKEND(spring)(const batch *restrict agents)
{
    if (agents->shape == 0x18)
        spring_loop(cursor_in(agents, 0x18, false, true));
    else
        spring_loop(cursor_in(agents, 0, false, true));
}

/* swt_spring_vec */

INLINE void spring_vec_loop(cursor here)
{
    const decay same_rate = is_uniform(&here, 3) ? fetch_decay(&here, 3) : (decay){0};
    const lanes same_dt = is_uniform(&here, 4) ? fetch_lanes(&here, 4) : (lanes){0};
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        vec value = fetch_vec(&here, 0);
        vec velocity = fetch_vec(&here, 1);
        vec target = fetch_vec(&here, 2);
        decay rate = is_uniform(&here, 3) ? same_rate : fetch_decay(&here, 3);
        lanes dt = is_uniform(&here, 4) ? same_dt : fetch_lanes(&here, 4);
        spring_vec(&value, &velocity, target, rate, dt);
        keep_vec(&here, 0, value);
        keep_vec(&here, 1, velocity);
    }
}

INLINE void spring_vec_shapes(const batch *agents, bool has_z)
{
    if (agents->shape == 0x18 && !agents->packed)
        spring_vec_loop(cursor_in(agents, 0x18, has_z, false));
    else if (agents->shape == 0x18)
        spring_vec_loop(cursor_in(agents, 0x18, has_z, true));
    else
        spring_vec_loop(cursor_in(agents, 0, has_z, true));
}

kernel_body OF_BACKEND(spring_vec);
void OF_BACKEND(spring_vec)(const batch *restrict agents)
{
    if (agents->has_z)
        spring_vec_shapes(agents, true);
    else
        spring_vec_shapes(agents, false);
}

/* swt_lerp */

INLINE void lerp_loop(cursor here)
{
    const lanes same_weight = is_uniform(&here, 2) ? fetch_lanes(&here, 2) : (lanes){0};
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        lanes value = fetch_lanes(&here, 0);
        lanes target = fetch_lanes(&here, 1);
        lanes weight = is_uniform(&here, 2) ? same_weight : fetch_lanes(&here, 2);
        lerp(&value, target, weight);
        keep_lanes(&here, 0, value);
    }
}

kernel_body OF_BACKEND(lerp);
void OF_BACKEND(lerp)(const batch *restrict agents)
{
    if (agents->shape == 0x4)
        lerp_loop(cursor_in(agents, 0x4, false, true));
    else
        lerp_loop(cursor_in(agents, 0, false, true));
}

/* swt_lerp_vec */

INLINE void lerp_vec_loop(cursor here)
{
    const lanes same_weight = is_uniform(&here, 2) ? fetch_lanes(&here, 2) : (lanes){0};
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        vec value = fetch_vec(&here, 0);
        vec target = fetch_vec(&here, 1);
        lanes weight = is_uniform(&here, 2) ? same_weight : fetch_lanes(&here, 2);
        lerp_vec(&value, target, weight);
        keep_vec(&here, 0, value);
    }
}

INLINE void lerp_vec_shapes(const batch *agents, bool has_z)
{
    if (agents->shape == 0x4 && !agents->packed)
        lerp_vec_loop(cursor_in(agents, 0x4, has_z, false));
    else if (agents->shape == 0x4)
        lerp_vec_loop(cursor_in(agents, 0x4, has_z, true));
    else
        lerp_vec_loop(cursor_in(agents, 0, has_z, true));
}

kernel_body OF_BACKEND(lerp_vec);
void OF_BACKEND(lerp_vec)(const batch *restrict agents)
{
    if (agents->has_z)
        lerp_vec_shapes(agents, true);
    else
        lerp_vec_shapes(agents, false);
}

/* swt_move_toward */

INLINE void move_toward_loop(cursor here)
{
    const lanes same_max_step = is_uniform(&here, 2) ? fetch_lanes(&here, 2) : (lanes){0};
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        vec position = fetch_vec(&here, 0);
        vec target = fetch_vec(&here, 1);
        lanes max_step = is_uniform(&here, 2) ? same_max_step : fetch_lanes(&here, 2);
        move_toward(&position, target, max_step);
        keep_vec(&here, 0, position);
    }
}

INLINE void move_toward_shapes(const batch *agents, bool has_z)
{
    if (agents->shape == 0x4 && !agents->packed)
        move_toward_loop(cursor_in(agents, 0x4, has_z, false));
    else if (agents->shape == 0x4)
        move_toward_loop(cursor_in(agents, 0x4, has_z, true));
    else
        move_toward_loop(cursor_in(agents, 0, has_z, true));
}

kernel_body OF_BACKEND(move_toward);
void OF_BACKEND(move_toward)(const batch *restrict agents)
{
    if (agents->has_z)
        move_toward_shapes(agents, true);
    else
        move_toward_shapes(agents, false);
}

/* swt_approach */

INLINE void approach_loop(cursor here)
{
    const lanes same_max_step = is_uniform(&here, 2) ? fetch_lanes(&here, 2) : (lanes){0};
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        lanes value = fetch_lanes(&here, 0);
        lanes target = fetch_lanes(&here, 1);
        lanes max_step = is_uniform(&here, 2) ? same_max_step : fetch_lanes(&here, 2);
        approach(&value, target, max_step);
        keep_lanes(&here, 0, value);
    }
}

kernel_body OF_BACKEND(approach);
void OF_BACKEND(approach)(const batch *restrict agents)
{
    if (agents->shape == 0x4)
        approach_loop(cursor_in(agents, 0x4, false, true));
    else
        approach_loop(cursor_in(agents, 0, false, true));
}
