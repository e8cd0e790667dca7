#include "mesh/queries/call.h"

#include "base/float_mode.h"

mesh_call swt_open_mesh_call(const swt_mesh *mesh, swt_hits *hits, uint32_t *faces,
                             const swt_bits *layers, size_t count)
{
    mesh_call call = {.mesh = mesh, .count = count, .use = STANDS_POINTS, .hits = hits};
    call.faces = faces;
    require(&call.status, mesh != NULL || count == 0, SWT_ERROR_NULL);
    require(&call.status, count <= SWT_MAX_COUNT, SWT_ERROR_COUNT);
    require(&call.status, is_aligned(faces), SWT_ERROR_ALIGNMENT);
    call.layers = swt_take_bits(&call.status, layers ? layers : &(swt_bits){0}, count);
    return call;
}

void swt_take_mesh_points(mesh_call *call, floats_in to[3], const swt_vec_in *given)
{
    if (call->status != SWT_OK || call->count == 0)
        return;
    floats_in axes[3];
    const bool has_z = swt_take_vector(&call->status, axes, given, call->count);
    require(&call->status, call->mesh->has_z || !has_z, SWT_ERROR_UNEXPECTED_Z);
    for (unsigned a = 0; a < 3; a++)
        to[a] = axes[call->mesh->has_z ? call->mesh->axis[a] : a];
}

void swt_take_mesh_output(mesh_call *call, floats_out to[3], swt_vec_out given)
{
    if (call->status != SWT_OK || call->count == 0)
        return;
    floats_out axes[3];
    swt_take_vector_output(&call->status, axes, given, call->mesh->has_z, call->count);
    require(&call->status, call->mesh->has_z || !is_given(output_column(given.z)),
            SWT_ERROR_UNEXPECTED_Z);
    for (unsigned a = 0; a < 3; a++)
        to[a] = axes[call->mesh->has_z ? call->mesh->axis[a] : a];
}

swt_status swt_answer_mesh_call(mesh_call *call, block_answerer *answer, void *context)
{
    static mesh_call_runner *const bodies[] = ON_EVERY_BACKEND(run_mesh_call);
    if (call->status != SWT_OK)
        return call->status;
    call->answer = answer;
    call->context = context;
    if (call->hits)
        call->hits->count = 0;
    const float_mode host = enter_default_mode();
    bodies[current_backend()](call);
    leave_default_mode(host);
    return status_of_hits(call->hits);
}
