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
