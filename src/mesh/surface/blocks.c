#include "mesh/surface/blocks.h"

uint64_t swt_slide_on_mesh(const swt_mesh *m, mesh_movers *movers, uint64_t which)
{
    static mesh_block_body *const bodies[] = ON_EVERY_BACKEND(slide_on_mesh);
    return bodies[current_backend()](m, movers, which);
}

uint64_t swt_stand_block_on_mesh(const swt_mesh *m, mesh_movers *movers, uint64_t which)
{
    static mesh_block_body *const bodies[] = ON_EVERY_BACKEND(stand_on_mesh);
    return bodies[current_backend()](m, movers, which);
}
