/* The height of the ground on a face. It is that of the face's detail triangle that holds the
   point, or else of the one that the point is least far outside. With none near, it is the face's
   plane. */
#include "mesh/mesh.h"

float swt_height_on_face(const swt_mesh *m, uint32_t face, xy at)
{
    const mesh_face *f = &faces_of(m)[face];
    float height = height_of_plane(f, at);
    if (!f->first_detail)
        return height;
    const detail_triangle *triangles = mesh_part(m, m->detail_triangles);
    const box_node *root = detail_of(m, f);
    float least = detail_reach(m) * detail_reach(m);
    for (const box_node *n = root; n < root + root->size && least > 0; n++) {
        if ((at.x < n->low[0]) | (at.x > n->high[0]) | (at.y < n->low[1]) | (at.y > n->high[1])) {
            n += n->size - 1;
            continue;
        }
        /* Barycentric weights, of which none is let below 0. */
        const detail_triangle *t = &triangles[n->item];
        float weights[3], total = 0, outside = 0;
        for (unsigned i = 0; i < 3; i++) {
            const xy from = t->at[(i + 1) % 3], edge = xy_minus(t->at[(i + 2) % 3], from);
            const float weight = xy_cross(edge, xy_minus(at, from));
            if (weight < 0)
                outside = larger(outside, weight / xy_dot(edge, edge) * weight);
            total += weights[i] = larger(weight, 0);
        }
        if (outside < least && total > 0) {
            least = outside;
            height = t->height[0] + weights[1] / total * (t->height[1] - t->height[0]) +
                     weights[2] / total * (t->height[2] - t->height[0]);
        }
    }
    return height;
}
