/* Written by tools/generate. Change functions.toml, not this file. */
#include "batch/entry.h"

DECLARE_ON_EVERY_BACKEND(kernel_body, look_along);
static const operand_info look_along_operands[] = {
    {"rotation_xyz", .role = ROLE_STATE, .is_vector = true},
    {"rotation_w", .role = ROLE_STATE},
    {"direction", .role = ROLE_IN, .is_vector = true},
    {"up", .role = ROLE_IN, .is_vector = true},
    {"model_forward", .role = ROLE_IN, .is_vector = true},
    {"model_up", .role = ROLE_IN, .is_vector = true},
    {"damping", .role = ROLE_IN},
    {"max_step", .role = ROLE_IN},
};
const kernel_info swt_look_along_kernel = {
    "look_along", ON_EVERY_BACKEND(look_along), ONLY_3D, {0x38}, 8, look_along_operands};

swt_status swt_look_along(swt_quat_out rotation, swt_vec_in direction, swt_vec_in up,
                          swt_vec_in model_forward, swt_vec_in model_up, swt_in damping,
                          swt_in max_step, size_t count)
{
    operand given[8];
    take_vec_out(&given[0], rotation.xyz);
    take_out(&given[1], rotation.w);
    take_vec_in(&given[2], direction);
    take_vec_in(&given[3], up);
    take_vec_in(&given[4], model_forward);
    take_vec_in(&given[5], model_up);
    take_in(&given[6], damping);
    take_in(&given[7], max_step);
    return run_kernel(&swt_look_along_kernel, given, count);
}
