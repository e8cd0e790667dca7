/* The self-test's call of the one function here that is not in the kernel table. */
#include "base/trial.h"

trial_round swt_try_rotate_by_quat;

void swt_try_rotate_by_quat(trial *t)
{
    swt_vec_out v = swt_draw_vector(t, true);
    swt_quat_in rotation;
    rotation.xyz = swt_read_vec(swt_draw_vector(t, true));
    rotation.w = swt_each(swt_draw_column(t));
    swt_vec_in turned = t->has_options ? swt_point3(0, 0, -1) : swt_read_vec(v);
    absorb_status(t, swt_rotate_by_quat(v, turned, rotation, TRIAL_AGENTS));
}
