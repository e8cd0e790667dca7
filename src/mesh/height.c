/* The height of the ground on a face. */
#include "mesh/mesh.h"

float swt_height_on_face(const swt_mesh *m, uint32_t face, xy at)
{
    return height_of_plane(&faces_of(m)[face], at);
}
