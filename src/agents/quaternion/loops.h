/* Written by tools/generate. Change functions.toml, not this file. */
#include "batch/loop.h"

/* swt_look_along */

INLINE void look_along_loop(cursor here)
{
    const vec same_up = is_uniform(&here, 3) ? fetch_vec(&here, 3) : (vec){0};
    const vec same_model_forward = is_uniform(&here, 4) ? fetch_vec(&here, 4) : (vec){0};
    const vec same_model_up = is_uniform(&here, 5) ? fetch_vec(&here, 5) : (vec){0};
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        vec rotation_xyz = fetch_vec(&here, 0);
        lanes rotation_w = fetch_lanes(&here, 1);
        vec direction = fetch_vec(&here, 2);
        vec up = is_uniform(&here, 3) ? same_up : fetch_vec(&here, 3);
        vec model_forward = is_uniform(&here, 4) ? same_model_forward : fetch_vec(&here, 4);
        vec model_up = is_uniform(&here, 5) ? same_model_up : fetch_vec(&here, 5);
        lanes damping = fetch_lanes(&here, 6);
        lanes max_step = fetch_lanes(&here, 7);
        look_along(&rotation_xyz, &rotation_w, direction, up, model_forward, model_up, damping,
                   max_step);
        keep_vec(&here, 0, rotation_xyz);
        keep_lanes(&here, 1, rotation_w);
    }
}

kernel_body OF_BACKEND(look_along);
void OF_BACKEND(look_along)(const batch *restrict agents)
{
    if (agents->shape == 0x38 && !agents->packed)
        look_along_loop(cursor_in(agents, 0x38, true, false));
    else if (agents->shape == 0x38)
        look_along_loop(cursor_in(agents, 0x38, true, true));
    else
        look_along_loop(cursor_in(agents, 0, true, true));
}
