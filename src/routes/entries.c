/* Written by tools/generate. Change functions.toml, not this file. */
#include "batch/entry.h"

DECLARE_ON_EVERY_BACKEND(kernel_body, flow_sample);
static const operand_info flow_sample_operands[] = {
    {"direction", .role = ROLE_OUT, .is_vector = true, .is_optional = true},
    {"distance", .role = ROLE_OUT, .is_optional = true},
    {"flow", .role = ROLE_OBJECT, .object = FLOW_OBJECT},
    {"position", .role = ROLE_IN, .is_vector = true},
};
const kernel_info swt_flow_sample_kernel = {
    "flow_sample", ON_EVERY_BACKEND(flow_sample), ONLY_2D, {0}, 4, flow_sample_operands};

swt_status swt_flow_sample(swt_vec_out direction, swt_out distance, const swt_flow *flow,
                           swt_vec_in position, size_t count)
{
    operand given[4];
    take_vec_out(&given[0], direction);
    take_out(&given[1], distance);
    take_object(&given[2], flow);
    take_vec_in(&given[3], position);
    return run_kernel(&swt_flow_sample_kernel, given, count);
}
