#include "swarmtick/quaternion.h"
#include "swarmtick/vector.h"

swt_status swt_rotate_by_quat(swt_vec_out out, swt_vec_in v, swt_quat_in rotation, size_t count)
{
    return swt_to_world3(out, v, swt_point3(0, 0, 0), rotation.xyz, rotation.w, count);
}
