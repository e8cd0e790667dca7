/* Measures the least height between floors, at three points of every face.
 *
 * The floor that is nearest to a point half the least so far above or below a face is
 * either that face, or one that lowers the least. Surfaces within a step of each other are one
 * floor.
 */
#include "mesh/build/draft.h"
#include "mesh/surface.h"

static float lowered(const swt_mesh *m, uint32_t face, xy at, float least, float step)
{
    const float own = swt_height_on_face(m, face, at);
    for (unsigned side = 0; side < 2; side++) {
        for (;;) {
            const uint32_t other = swt_face_at(m, at, own + (side ? least : -least) / 2);
            const float gap = other == NO_FACE ? 0 : fabsf(swt_height_on_face(m, other, at) - own);
            if (!(gap > step && gap < least))
                break;
            least = gap;
        }
    }
    return least;
}

void swt_measure_headroom(const draft *d, swt_mesh *m)
{
    /* With one floor, it is more than any difference in height. */
    height_range all = {FLT_MAX, -FLT_MAX};
    for (uint32_t f = 0; f < m->face_count; f++)
        all = (height_range){lesser(all.low, faces_of(m)[f].height),
                             larger(all.high, faces_of(m)[f].height)};
    const float width = larger(m->high.x - m->low.x, m->high.y - m->low.y);
    float least = m->face_count ? width + 2 * (all.high - all.low) : 1;
    for (uint32_t f = 0; f < m->face_count && m->has_z; f++) {
        const mesh_face *face = &faces_of(m)[f];
        const xy centre = {(face->x[0] + face->x[1] + face->x[2]) / 3,
                           (face->y[0] + face->y[1] + face->y[2]) / 3};
        for (unsigned i = 0; i < 3; i++)
            least = lowered(m, f, xy_between(centre, (xy){face->x[i], face->y[i]}, 0.75f), least,
                            d->step_height);
    }
    /* Floors may come nearer between the points, and must not be taken for one by rounding. */
    m->headroom = 0.75f * least;
}
