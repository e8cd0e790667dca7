/* Written by tools/generate. Change functions.toml, not this file. */
#include "batch/loop.h"

/* swt_flow_sample */

INLINE void flow_sample_loop(cursor here)
{
    for (; here.at < here.agents->count; advance(&here, LANES)) {
        vec direction;
        lanes distance;
        const swt_flow *flow = fetch_object(&here, 2);
        vec position = fetch_vec(&here, 3);
        flow_sample(&direction, &distance, flow, position);
        keep_vec(&here, 0, direction);
        keep_lanes(&here, 1, distance);
    }
}

kernel_body OF_BACKEND(flow_sample);
void OF_BACKEND(flow_sample)(const batch *restrict agents)
{
    if (agents->shape == 0x0 && !agents->packed)
        flow_sample_loop(cursor_in(agents, 0x0, false, false));
    else
        flow_sample_loop(cursor_in(agents, 0, false, true));
}

/* swt_flow_reaches_goal */

INLINE void flow_reaches_goal_loop(cursor here)
{
    uint64_t words[1][RUN_WORDS];
    here.words = words;
    while (start_run(&here)) {
        for (; here.lane < here.run_length; advance(&here, LANES)) {
            flags hits;
            const swt_flow *flow = fetch_object(&here, 1);
            vec position = fetch_vec(&here, 2);
            flow_reaches_goal(&hits, flow, position);
            keep_hits(&here, 0, hits);
        }
        record_run(&here, 0);
    }
}

kernel_body OF_BACKEND(flow_reaches_goal);
void OF_BACKEND(flow_reaches_goal)(const batch *restrict agents)
{
    if (agents->shape == 0x0 && !agents->packed)
        flow_reaches_goal_loop(cursor_in(agents, 0x0, false, false));
    else
        flow_reaches_goal_loop(cursor_in(agents, 0, false, true));
}

/* swt_follow_path */

INLINE void follow_path_loop(cursor here)
{
    uint64_t words[1][RUN_WORDS];
    here.words = words;
    const lanes same_reach = is_uniform(&here, 7) ? fetch_lanes(&here, 7) : (lanes){0};
    while (start_run(&here)) {
        for (; here.lane < here.run_length; advance(&here, LANES)) {
            flags finished;
            vec target;
            lanes place = fetch_lanes(&here, 2);
            const swt_waypoints *waypoints = fetch_object(&here, 3);
            int_lanes path_start = fetch_bits(&here, 4);
            int_lanes path_length = fetch_bits(&here, 5);
            vec position = fetch_vec(&here, 6);
            lanes reach = is_uniform(&here, 7) ? same_reach : fetch_lanes(&here, 7);
            flags looping = fetch_mask_or_none(&here, 8);
            follow_path(&finished, &target, &place, waypoints, path_start, path_length, position,
                        reach, looping);
            keep_hits(&here, 0, finished);
            keep_vec(&here, 1, target);
            keep_lanes(&here, 2, place);
        }
        record_run(&here, 0);
    }
}

kernel_body OF_BACKEND(follow_path);
void OF_BACKEND(follow_path)(const batch *restrict agents)
{
    if (agents->shape == 0x80 && !agents->packed)
        follow_path_loop(cursor_in(agents, 0x80, false, false));
    else if (agents->shape == 0x80)
        follow_path_loop(cursor_in(agents, 0x80, false, true));
    else
        follow_path_loop(cursor_in(agents, 0, false, true));
}
