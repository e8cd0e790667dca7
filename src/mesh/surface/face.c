#include "mesh/surface/face.h"

xy swt_settle_in_face(const mesh_face *f, xy p)
{
    const unsigned passed = edges_passed(f, p);
    if (!passed)
        return p;
    float size = 0;
    for (unsigned i = 0; i < 3; i++)
        size = larger(size, size_of_point(corner_of(f, i)));
    const float step = size * (ROUNDING / 4);
    const xy inward = normal_of_edge(f, lowest_bit(passed));
    /* A walk takes a target that is up to four steps outside an edge to be on it. */
    for (unsigned steps = 1; steps <= 8; steps++) {
        const xy tried = xy_offset(p, inward, step * (float)steps);
        if (face_holds(f, tried))
            return tried;
    }
    /* In the tip of a sharp corner, a step in from one edge is a step out of the other. */
    for (unsigned i = 0; i < 3; i++)
        if (xy_distance(p, corner_of(f, i)) <= 32 * step)
            return corner_of(f, i);
    return p;
}
