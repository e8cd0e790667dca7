/* A flow field on a mesh: a copy of the mesh, and the windows of each area that wave.h describes.
 */
#ifndef SWT_MESH_FIELD_H
#define SWT_MESH_FIELD_H

#include "routes/fields/flow.h"
#include "routes/mesh/wave.h"

typedef struct mesh_flow {
    swt_flow common; /* of which only `is_on_mesh` is set */
    uint32_t layers;
    float tolerance, greatest_length;
    uint32_t
        first_short_bend; /* routes from this bend on end at the nearest place, not on a goal */
    size_t mesh, first_windows, bends, windows; /* in bytes from here */
} mesh_flow;

INLINE bool is_mesh_route(const swt_route *route)
{
    return route->mesh || (route->terrain && route->terrain->is_on_mesh);
}

/* Checks what only a mesh asks of a route, and gives the sizes that route.h describes. */
swt_status swt_measure_mesh_field(size_t *field_bytes, size_t *scratch_bytes,
                                  const swt_route *route);

/* The route and the memory have been checked. The work starts with its terrain, as on tiles. */
swt_route_work *swt_begin_mesh_field(void *memory, const swt_route *route,
                                     const floats_in goals[3]);

/* Returns the field once it is finished. Call it in the default floating-point mode. */
const swt_flow *swt_advance_mesh_field(swt_route_work *work, size_t budget);

#endif
