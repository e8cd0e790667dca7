/* Each back end's share of the functions on blocks of points. */
#ifndef SWT_MESH_BLOCKS_H
#define SWT_MESH_BLOCKS_H

#include "base/backend.h"
#include "mesh/surface.h"

typedef uint64_t mesh_block_body(const swt_mesh *m, mesh_movers *movers, uint64_t which);

DECLARE_ON_EVERY_BACKEND(mesh_block_body, slide_on_mesh);
DECLARE_ON_EVERY_BACKEND(mesh_block_body, stand_on_mesh);
/* Stands and then slides, with one look at most faces. */
DECLARE_ON_EVERY_BACKEND(mesh_block_body, move_on_mesh);
/* Gives faces as swt_face_at does, and their heights. It takes hints, but no layers. */
DECLARE_ON_EVERY_BACKEND(mesh_block_body, locate_on_mesh);

#endif
