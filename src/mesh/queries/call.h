/* A public query with its arguments checked, and the loop that answers it a block at a time. */
#ifndef SWT_MESH_CALL_H
#define SWT_MESH_CALL_H

#include "base/backend.h"
#include "base/request.h"
#include "mesh/surface.h"

typedef struct mesh_call mesh_call;

/* What a query does once the points of a block have their faces. `found` is those that have one,
   and the block's first is point `first` of the call. Returns those that pass. */
typedef uint64_t block_answerer(mesh_call *call, mesh_movers *block, uint64_t found, size_t first,
                                unsigned count);

typedef enum point_use { LOCATES_POINTS, STANDS_POINTS, MOVES_POINTS, TAKES_NO_POINTS } point_use;

/* Vectors have x and y of the ground plane, and then the height. Outputs may have no data. */
struct mesh_call {
    swt_status status;
    const swt_mesh *mesh;
    size_t count;
    point_use use;
    floats_in from[3], to[3]; /* `to` may have no data. One that is not finite becomes the point */
    bits_in layers;
    swt_hits *hits;
    uint32_t *faces;
    floats_out end[3]; /* gets the block's points and heights, as the answer left them */
    block_answerer *answer;
    void *context;
};

/* These keep the first fault in the call's status. */
mesh_call swt_open_mesh_call(const swt_mesh *mesh, swt_hits *hits, uint32_t *faces,
                             const swt_bits *layers, size_t count);
void swt_take_mesh_points(mesh_call *call, floats_in to[3], const swt_vec_in *given);
void swt_take_mesh_output(mesh_call *call, floats_out to[3], swt_vec_out given);

/* Does nothing after a fault. `answer` may be NULL, and then the points with a face pass. */
swt_status swt_answer_mesh_call(mesh_call *call, block_answerer *answer, void *context);

typedef void mesh_call_runner(mesh_call *call);
DECLARE_ON_EVERY_BACKEND(mesh_call_runner, run_mesh_call);

INLINE surface_point point_in_block(const mesh_movers *block, unsigned i)
{
    return (surface_point){{block->x[i], block->y[i]}, block->face[i]};
}

INLINE void put_in_block(const swt_mesh *m, mesh_movers *block, unsigned i, surface_point p)
{
    block->x[i] = p.at.x;
    block->y[i] = p.at.y;
    block->face[i] = p.face;
    block->height[i] = swt_height_on_face(m, p.face, p.at);
}

#endif
