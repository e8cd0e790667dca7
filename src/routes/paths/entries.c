/* Written by tools/generate. Change functions.toml, not this file. */
#include "batch/entry.h"
#include "routes/mesh/kernels.h"
#include "swarmtick/waypoints.h"

DECLARE_ON_EVERY_BACKEND(kernel_body, follow_path);
static const operand_info follow_path_operands[] = {
    {"finished", .role = ROLE_HITS},
    {"target", .role = ROLE_OUT, .is_vector = true},
    {"place", .role = ROLE_STATE},
    {"waypoints", .role = ROLE_OBJECT, .object = WAYPOINTS_OBJECT},
    {"path_start", .role = ROLE_IN, .is_index = true, .is_bits = true},
    {"path_length", .role = ROLE_IN, .is_index = true, .is_bits = true},
    {"position", .role = ROLE_IN, .is_vector = true},
    {"reach", .role = ROLE_IN},
    {"looping", .role = ROLE_MASK, .is_optional = true},
};
const kernel_info swt_follow_path_kernel = {
    "follow_path", ON_EVERY_BACKEND(follow_path), ONLY_2D, {0x80}, 9, follow_path_operands};

static NOINLINE swt_status any_follow_path(const parameter *given, size_t count)
{
    return run_kernel(&swt_follow_path_kernel, given, count);
}

swt_status swt_follow_path(swt_hits *finished, swt_vec_out target, swt_out place,
                           const swt_waypoints *waypoints, swt_bits path_start,
                           swt_bits path_length, swt_vec_in position, swt_in reach,
                           const uint64_t *looping, size_t count)
{
    if (RARELY(is_mesh_waypoints(waypoints)))
        return swt_follow_path_on_mesh(finished, target, place, waypoints, path_start, path_length,
                                       position, reach, looping, count);
    const parameter given[] = {finished,     &target,   &place, waypoints, &path_start,
                               &path_length, &position, &reach, looping};
    return run_usual_call(&swt_follow_path_kernel, given, count, any_follow_path);
}
