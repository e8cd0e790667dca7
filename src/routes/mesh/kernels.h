/* The per-agent kernels that a mesh takes over. They go an agent at a time, on every back end. */
#ifndef SWT_MESH_KERNELS_H
#define SWT_MESH_KERNELS_H

#include "routes/fields/flow.h"
#include "swarmtick/waypoints.h"

INLINE bool is_mesh_waypoints(const swt_waypoints *waypoints)
{
    return waypoints && waypoints->up_axis != 0;
}

INLINE bool is_mesh_flow(const swt_flow *flow)
{
    return flow && flow->is_on_mesh;
}

swt_status swt_flow_sample_on_mesh(swt_vec_out direction, swt_out distance, const swt_flow *flow,
                                   swt_vec_in position, size_t count);
swt_status swt_flow_reaches_goal_on_mesh(swt_hits *hits, const swt_flow *flow, swt_vec_in position,
                                         size_t count);
swt_status swt_follow_path_on_mesh(swt_hits *finished, swt_vec_out target, swt_out place,
                                   const swt_waypoints *waypoints, swt_bits path_start,
                                   swt_bits path_length, swt_vec_in position, swt_in reach,
                                   const uint64_t *looping, size_t count);

/* Adds an agent's result to hits that may be NULL. Agents come in order, from 0. */
INLINE void note_hit(swt_hits *hits, size_t agent, bool passes)
{
    if (!hits)
        return;
    if (hits->mask)
        hits->mask[agent / 64] = (agent % 64 ? hits->mask[agent / 64] : 0) | (uint64_t)passes
                                                                                 << agent % 64;
    if (passes && hits->indices && hits->count < hits->capacity)
        hits->indices[hits->count] = (uint32_t)agent;
    hits->count += passes;
}

#endif
