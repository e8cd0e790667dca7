/* These do not fit the kernel table, whose elements all have four bytes. */
#include "swarmtick/large_world.h"

#include <string.h>

#include "agents/large_world/runs.h"
#include "base/columns.h"
#include "base/float_mode.h"

/* The agents whose axes are done together, while their structs are still in the L1 cache. */
enum { BLOCK = 128 };

/* One of a call's three vectors, of floats or doubles. */
typedef struct vector {
    run axis[3];
    size_t size; /* of an element */
    bool has_z;
    swt_status status[3];
} vector;

static void set_axis(vector *v, unsigned a, column view, const void *value)
{
    const bool overlaps = view.data && view.stride != 0 && view.stride < v->size;
    v->axis[a] = (run){view.stride == 0 ? (char *)value : (char *)view.data, view.stride};
    v->status[a] = overlaps ? SWT_ERROR_STRIDE : value ? check_input(view) : check_output(view);
    v->has_z = is_given(view); /* z is set last */
}

/* A uniform axis points into the view, which must outlive the result. */
static vector floats_in(const swt_in *x, const swt_in *y, const swt_in *z)
{
    const swt_in *views[3] = {x, y, z};
    vector v = {.size = sizeof(float)};
    for (unsigned a = 0; a < 3; a++)
        set_axis(&v, a, input_column(*views[a]), &views[a]->value);
    return v;
}

static vector doubles_in(const swt_dvec_in *from)
{
    const swt_double_in *views[3] = {&from->x, &from->y, &from->z};
    vector v = {.size = sizeof(double)};
    for (unsigned a = 0; a < 3; a++)
        set_axis(&v, a, (column){(float *)views[a]->data, views[a]->stride, 0}, &views[a]->value);
    uint64_t z_bits;
    memcpy(&z_bits, &from->z.value, sizeof z_bits);
    v.has_z |= z_bits << 1 != 0;
    return v;
}

static vector vector_out(const column axis[3], size_t size)
{
    vector v = {.size = size};
    for (unsigned a = 0; a < 3; a++)
        set_axis(&v, a, axis[a], NULL);
    if (!v.has_z)
        v.status[2] = SWT_ERROR_MISSING_Z;
    return v;
}

static swt_status check_vectors(const vector v[3], unsigned axes, size_t count)
{
    swt_status status = count > SWT_MAX_COUNT ? SWT_ERROR_COUNT : SWT_OK;
    for (unsigned k = 0; k < 3; k++)
        for (unsigned a = 0; a < axes && status == SWT_OK; a++)
            status = v[k].status[a];
    return status;
}

static bool is_packed(const vector *v, unsigned axes)
{
    bool packed = true;
    for (unsigned a = 0; a < axes && packed; a++)
        packed =
            v->axis[a].stride == axes * v->size && v->axis[a].at == v->axis[0].at + a * v->size;
    return packed;
}

static bool is_uniform(const vector *v)
{
    return (v->axis[0].stride | v->axis[1].stride | v->axis[2].stride) == 0;
}

/* The reference takes the last few, which would not fill a register. */
static void run_from(run_body *const bodies[], backend simd, const run whole[3], size_t first,
                     size_t count)
{
    const size_t most = count / RUN_GRANULE * RUN_GRANULE;
    run part[3];
    for (unsigned k = 0; k < 3; k++)
        part[k] = (run){element_in(whole[k], first), whole[k].stride};
    if (most > 0)
        bodies[simd](part, most);
    if (most == count)
        return;
    for (unsigned k = 0; k < 3; k++)
        part[k].at = element_in(part[k], most);
    bodies[SCALAR_BACKEND](part, count - most);
}

static void run_by_axes(run_body *const bodies[], const vector v[3], unsigned axes, size_t count)
{
    const backend simd = current_backend();
    const bool are_arrays = v[0].axis[0].stride <= v[0].size && v[1].axis[0].stride <= v[1].size &&
                            v[2].axis[0].stride <= v[2].size;
    const size_t block = are_arrays ? count : BLOCK;
    for (size_t first = 0; first < count; first += block) {
        for (unsigned a = 0; a < axes; a++) {
            const run runs[3] = {v[0].axis[a], v[1].axis[a], v[2].axis[a]};
            run_from(bodies, simd, runs, first, count - first < block ? count - first : block);
        }
    }
}

/* Two packed vectors are two long arrays. The third is uniform: one scale, or one origin, which is
   laid out again and again to match them. */
static void run_packed(run_body *const bodies[], const vector v[3], unsigned axes, size_t count)
{
    const backend simd = current_backend();
    double origins[3 * BLOCK];
    run third = v[2].axis[0];
    size_t block = count;
    if (v[2].size == sizeof(double)) {
        block = count < BLOCK ? count : BLOCK;
        third = (run){(char *)origins, sizeof(double)};
        for (size_t i = 0; i < block; i++)
            for (unsigned a = 0; a < axes; a++)
                memcpy(&origins[i * axes + a], v[2].axis[a].at, sizeof(double));
    }
    for (size_t first = 0; first < count; first += block) {
        const run runs[3] = {{element_in(v[0].axis[0], first), v[0].size},
                             {element_in(v[1].axis[0], first), v[1].size},
                             third};
        run_from(bodies, simd, runs, 0, axes * (count - first < block ? count - first : block));
    }
}

static swt_status run_vectors(run_body *const bodies[], const vector v[3], size_t count)
{
    const unsigned axes = v[0].has_z || v[1].has_z || v[2].has_z ? 3 : 2;
    const swt_status status = count == 0 ? SWT_OK : check_vectors(v, axes, count);
    if (count == 0 || status != SWT_OK)
        return status;

    float_mode host = enter_default_mode();
    if (is_packed(&v[0], axes) && is_packed(&v[1], axes) && is_uniform(&v[2]))
        run_packed(bodies, v, axes, count);
    else
        run_by_axes(bodies, v, axes, count);
    leave_default_mode(host);
    return SWT_OK;
}

swt_status swt_offset_from(swt_vec_out out, swt_dvec_in position, swt_dvec_in origin, size_t count)
{
    static run_body *const bodies[] = ON_EVERY_BACKEND(offset_from);
    column axis[3];
    output_columns(axis, out);
    const vector v[3] = {vector_out(axis, sizeof(float)), doubles_in(&position),
                         doubles_in(&origin)};
    return run_vectors(bodies, v, count);
}

swt_status swt_add_movement(swt_dvec_out position, swt_vec_in movement, swt_in scale, size_t count)
{
    static run_body *const bodies[] = ON_EVERY_BACKEND(add_movement);
    const column axis[3] = {{(float *)position.x.data, position.x.stride, 0},
                            {(float *)position.y.data, position.y.stride, 0},
                            {(float *)position.z.data, position.z.stride, 0}};
    vector v[3] = {vector_out(axis, sizeof(double)),
                   floats_in(&movement.x, &movement.y, &movement.z),
                   floats_in(&scale, &scale, &scale)};
    v[2].has_z = false;
    return run_vectors(bodies, v, count);
}
