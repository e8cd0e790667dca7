/* Written by tools/generate. Change functions.toml, not this file. */
#include "batch/entry.h"
#include "routes/mesh/kernels.h"
#include "swarmtick/route.h"

DECLARE_ON_EVERY_BACKEND(kernel_body, flow_sample);
static const operand_info flow_sample_operands[] = {
    {"direction", .role = ROLE_OUT, .is_vector = true, .is_optional = true},
    {"distance", .role = ROLE_OUT, .is_optional = true},
    {"flow", .role = ROLE_OBJECT, .object = FLOW_OBJECT},
    {"position", .role = ROLE_IN, .is_vector = true},
};
const kernel_info swt_flow_sample_kernel = {
    "flow_sample", ON_EVERY_BACKEND(flow_sample), ONLY_2D, {0}, 4, flow_sample_operands};

static NOINLINE swt_status any_flow_sample(const parameter *given, size_t count)
{
    return run_kernel(&swt_flow_sample_kernel, given, count);
}

swt_status swt_flow_sample(swt_vec_out direction, swt_out distance, const swt_flow *flow,
                           swt_vec_in position, size_t count)
{
    if (RARELY(is_mesh_flow(flow)))
        return swt_flow_sample_on_mesh(direction, distance, flow, position, count);
    const parameter given[] = {&direction, &distance, flow, &position};
    return run_usual_call(&swt_flow_sample_kernel, given, count, any_flow_sample);
}

DECLARE_ON_EVERY_BACKEND(kernel_body, flow_reaches_goal);
static const operand_info flow_reaches_goal_operands[] = {
    {"hits", .role = ROLE_HITS},
    {"flow", .role = ROLE_OBJECT, .object = FLOW_OBJECT},
    {"position", .role = ROLE_IN, .is_vector = true},
};
const kernel_info swt_flow_reaches_goal_kernel = {
    "flow_reaches_goal",       ON_EVERY_BACKEND(flow_reaches_goal), ONLY_2D, {0}, 3,
    flow_reaches_goal_operands};

static NOINLINE swt_status any_flow_reaches_goal(const parameter *given, size_t count)
{
    return run_kernel(&swt_flow_reaches_goal_kernel, given, count);
}

swt_status swt_flow_reaches_goal(swt_hits *hits, const swt_flow *flow, swt_vec_in position,
                                 size_t count)
{
    if (RARELY(is_mesh_flow(flow)))
        return swt_flow_reaches_goal_on_mesh(hits, flow, position, count);
    const parameter given[] = {hits, flow, &position};
    return run_usual_call(&swt_flow_reaches_goal_kernel, given, count, any_flow_reaches_goal);
}
