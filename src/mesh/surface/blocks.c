#include "mesh/surface.h"

uint64_t swt_slide_on_mesh(const swt_mesh *m, mesh_movers *movers, uint64_t which)
{
    uint64_t stopped = 0;
    for (; which; which &= which - 1) {
        const unsigned i = lowest_bit(which);
        const xy to = {movers->to_x[i], movers->to_y[i]};
        const surface_point from = {{movers->x[i], movers->y[i]}, movers->face[i]};
        const surface_point end = swt_walk_sliding(m, from, to, movers->layers[i]);
        movers->x[i] = end.at.x;
        movers->y[i] = end.at.y;
        movers->face[i] = end.face;
        movers->height[i] = swt_height_on_face(m, end.face, end.at);
        stopped |= (uint64_t)!xy_is_same(end.at, to) << i;
    }
    return stopped;
}
