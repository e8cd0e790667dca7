#include "tests/support/meshes.h"

#include <stdio.h>

const swt_mesh *build_mesh(pool *memory, const swt_polygons *polygons, void **block)
{
    const swt_mesh *mesh = NULL;
    size_t bytes = swt_mesh_bytes(polygons);
    void *start = POOL_ARRAY(memory, char, bytes);
    swt_status status = swt_mesh_build(&mesh, start, bytes, polygons);
    if (status != SWT_OK) {
        fprintf(stderr, "The mesh was refused: %s\n", swt_status_text(status));
        exit(1);
    }
    if (block)
        *block = start;
    return mesh;
}
