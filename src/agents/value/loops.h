/* Written by tools/generate. Change functions.toml, not this file. */
#include "batch/loop.h"

/* swt_multiply_add */

INLINE void multiply_add_loop(cursor here)
{
    const lanes same_b = is_uniform(&here, 2) ? fetch_lanes(&here, 2) : (lanes){0};
    const lanes same_c = is_uniform(&here, 3) ? fetch_lanes(&here, 3) : (lanes){0};
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        lanes out;
        lanes a = fetch_lanes(&here, 1);
        lanes b = is_uniform(&here, 2) ? same_b : fetch_lanes(&here, 2);
        lanes c = is_uniform(&here, 3) ? same_c : fetch_lanes(&here, 3);
        multiply_add(&out, a, b, c);
        keep_lanes(&here, 0, out);
    }
}

kernel_body OF_BACKEND(multiply_add);
void OF_BACKEND(multiply_add)(const batch *restrict agents)
{
    if (agents->shape == 0xC)
        multiply_add_loop(cursor_in(agents, 0xC, false, true));
    else if (agents->shape == 0x4)
        multiply_add_loop(cursor_in(agents, 0x4, false, true));
    else if (agents->shape == 0x8)
        multiply_add_loop(cursor_in(agents, 0x8, false, true));
    else
        multiply_add_loop(cursor_in(agents, 0, false, true));
}

/* swt_clamp */

INLINE void clamp_loop(cursor here)
{
    const lanes same_low = is_uniform(&here, 1) ? fetch_lanes(&here, 1) : (lanes){0};
    const lanes same_high = is_uniform(&here, 2) ? fetch_lanes(&here, 2) : (lanes){0};
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        lanes value = fetch_lanes(&here, 0);
        lanes low = is_uniform(&here, 1) ? same_low : fetch_lanes(&here, 1);
        lanes high = is_uniform(&here, 2) ? same_high : fetch_lanes(&here, 2);
        clamp(&value, low, high);
        keep_lanes(&here, 0, value);
    }
}

kernel_body OF_BACKEND(clamp);
void OF_BACKEND(clamp)(const batch *restrict agents)
{
    if (agents->shape == 0x6)
        clamp_loop(cursor_in(agents, 0x6, false, true));
    else
        clamp_loop(cursor_in(agents, 0, false, true));
}

/* swt_wrap */

INLINE void wrap_loop(cursor here)
{
    const lanes same_low = is_uniform(&here, 1) ? fetch_lanes(&here, 1) : (lanes){0};
    const lanes same_high = is_uniform(&here, 2) ? fetch_lanes(&here, 2) : (lanes){0};
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        lanes value = fetch_lanes(&here, 0);
        lanes low = is_uniform(&here, 1) ? same_low : fetch_lanes(&here, 1);
        lanes high = is_uniform(&here, 2) ? same_high : fetch_lanes(&here, 2);
        wrap(&value, low, high);
        keep_lanes(&here, 0, value);
    }
}

kernel_body OF_BACKEND(wrap);
void OF_BACKEND(wrap)(const batch *restrict agents)
{
    if (agents->shape == 0x6)
        wrap_loop(cursor_in(agents, 0x6, false, true));
    else
        wrap_loop(cursor_in(agents, 0, false, true));
}

/* swt_at_most */

INLINE void at_most_loop(cursor here)
{
    uint64_t words[1][RUN_WORDS];
    here.words = words;
    const lanes same_value = is_uniform(&here, 1) ? fetch_lanes(&here, 1) : (lanes){0};
    const lanes same_limit = is_uniform(&here, 2) ? fetch_lanes(&here, 2) : (lanes){0};
    while (start_run(&here)) {
        for (; here.lane < here.run_length; advance(&here, LANES)) {
            flags hits;
            lanes value = is_uniform(&here, 1) ? same_value : fetch_lanes(&here, 1);
            lanes limit = is_uniform(&here, 2) ? same_limit : fetch_lanes(&here, 2);
            at_most(&hits, value, limit);
            keep_hits(&here, 0, hits);
        }
        record_run(&here, 0);
    }
}

kernel_body OF_BACKEND(at_most);
void OF_BACKEND(at_most)(const batch *restrict agents)
{
    if (agents->shape == 0x4)
        at_most_loop(cursor_in(agents, 0x4, false, true));
    else if (agents->shape == 0x2)
        at_most_loop(cursor_in(agents, 0x2, false, true));
    else
        at_most_loop(cursor_in(agents, 0, false, true));
}

/* swt_approx_equal */

INLINE void approx_equal_loop(cursor here)
{
    uint64_t words[1][RUN_WORDS];
    here.words = words;
    const lanes same_b = is_uniform(&here, 2) ? fetch_lanes(&here, 2) : (lanes){0};
    const lanes same_tolerance = is_uniform(&here, 3) ? fetch_lanes(&here, 3) : (lanes){0};
    while (start_run(&here)) {
        for (; here.lane < here.run_length; advance(&here, LANES)) {
            flags hits;
            lanes a = fetch_lanes(&here, 1);
            lanes b = is_uniform(&here, 2) ? same_b : fetch_lanes(&here, 2);
            lanes tolerance = is_uniform(&here, 3) ? same_tolerance : fetch_lanes(&here, 3);
            approx_equal(&hits, a, b, tolerance);
            keep_hits(&here, 0, hits);
        }
        record_run(&here, 0);
    }
}

kernel_body OF_BACKEND(approx_equal);
void OF_BACKEND(approx_equal)(const batch *restrict agents)
{
    if (agents->shape == 0xC)
        approx_equal_loop(cursor_in(agents, 0xC, false, true));
    else if (agents->shape == 0x8)
        approx_equal_loop(cursor_in(agents, 0x8, false, true));
    else
        approx_equal_loop(cursor_in(agents, 0, false, true));
}
