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

/* Gives the faces their areas' layers, and labels each island with its first area. */
void swt_apply_layers(swt_mesh *m);

#endif
