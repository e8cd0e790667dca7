/* A macro warns only where it is used, so tests/matrix/headers compiles this as C and as C++. */
#include <swarmtick.h>

typedef struct agent {
    float x, y, z;
    uint32_t team;
    double east, north;
} agent;

typedef struct views {
    swt_in in[3];
    swt_vec_in vec_in[2];
    swt_out out;
    swt_vec_out vec_out[2];
    swt_bits bits[2];
    swt_quat_in quat_in;
    swt_quat_out quat_out;
    swt_dvec_in dvec_in[2];
    swt_dvec_out dvec_out[2];
} views;

size_t use_every_macro(views *v, agent *agents, size_t count);

size_t use_every_macro(views *v, agent *agents, size_t count)
{
    v->in[0] = SWT_FIELD(agents, x);
    v->in[1] = swt_all(SWT_PI);
    v->in[2] = swt_all(SWT_TAU);
    v->vec_in[0] = SWT_FIELD_XY(agents, x, y);
    v->vec_in[1] = SWT_FIELD_XYZ(agents, x, y, z);
    v->out = SWT_INTO_FIELD(agents, x);
    v->vec_out[0] = SWT_INTO_FIELD_XY(agents, x, y);
    v->vec_out[1] = SWT_INTO_FIELD_XYZ(agents, x, y, z);
    v->bits[0] = SWT_FIELD_BITS(agents, team);
    v->bits[1] = swt_all_bits(SWT_ANY_LAYER);
    v->quat_in = SWT_FIELD_XYZW(agents, x, y, z, x);
    v->quat_out = SWT_INTO_FIELD_XYZW(agents, x, y, z, x);
    v->dvec_in[0] = SWT_FIELD_DXY(agents, east, north);
    v->dvec_in[1] = SWT_FIELD_DXYZ(agents, east, north, east);
    v->dvec_out[0] = SWT_INTO_FIELD_DXY(agents, east, north);
    v->dvec_out[1] = SWT_INTO_FIELD_DXYZ(agents, east, north, east);
    return swt_version() == SWT_VERSION ? SWT_MASK_WORDS(count) : SWT_NONE;
}
