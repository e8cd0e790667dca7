/* What a mesh's builder refuses. These use no float arithmetic. */
#ifndef SWT_MESH_CHECK_H
#define SWT_MESH_CHECK_H

#include "swarmtick/mesh.h"

/* Copies the struct, checks its counts and pointers, and fills in its `polygon_count`. */
swt_status swt_read_polygons(swt_polygons *p, const swt_polygons *given);

/* Checks what the arrays hold. Sets `*faulty_polygon` if one is at fault. */
swt_status swt_check_polygons(const swt_polygons *p, uint32_t *faulty_polygon);

#endif
