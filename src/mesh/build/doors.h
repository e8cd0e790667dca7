/* What changes in a mesh after it is built. */
#ifndef SWT_MESH_DOORS_H
#define SWT_MESH_DOORS_H

#include "mesh/mesh.h"

/* A copy of the memory moves by a multiple of this, and so has its mesh at the same offset. */
enum { MESH_ALIGNMENT = 16 };

INLINE swt_mesh *mesh_in(void *memory)
{
    return (swt_mesh *)((char *)memory + (0 - (uintptr_t)memory) % MESH_ALIGNMENT);
}

/* An island's number is that of its first area. */
void swt_label_islands(swt_mesh *m);

#endif
