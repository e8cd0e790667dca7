/* Removes slivers by Lawson's flips, which lead toward each piece's Delaunay triangulation.
 *
 * An edge inside a piece is flipped if the angles opposite it sum to more than half a turn. The
 * four round it are then looked at again. The flips are limited, so the time is linear.
 */
#include "mesh/build/draft.h"

enum { FLIPS_PER_TRIANGLE = 16 };

/* Of the angle at the corner opposite a half-edge, each times the lengths of its two sides. */
static double sine_opposite(const draft *d, uint32_t e)
{
    return turn_of(start_of(d, e), end_of(d, e), start_of(d, previous_edge(e)));
}

static double cosine_opposite(const draft *d, uint32_t e)
{
    const xy apex = start_of(d, previous_edge(e)), a = start_of(d, e);
    return share_along(apex, a, end_of(d, e)) * squared_distance(apex, a);
}

static bool needs_flip(const draft *d, uint32_t e)
{
    const uint32_t twin = d->edges[e].twin;
    if (twin == NO_EDGE || d->triangles[e / 3].piece != d->triangles[twin / 3].piece)
        return false;
    /* The margin leaves four corners on one circle as they are. */
    const double own = sine_opposite(d, e) * cosine_opposite(d, twin);
    const double other = sine_opposite(d, twin) * cosine_opposite(d, e);
    const xy left = start_of(d, previous_edge(e)), right = start_of(d, previous_edge(twin));
    return own + other < -1e-3 * fabs(own) && turn_of(start_of(d, e), right, left) > 0 &&
           turn_of(end_of(d, e), left, right) > 0;
}

/* The half-edges before these two become the new diagonal. */
static void flip(draft *d, uint32_t e, uint32_t twin)
{
    const half_edge own = d->edges[previous_edge(e)], other = d->edges[previous_edge(twin)];
    d->edges[e] = other;
    d->edges[twin] = own;
    make_twins(d, e, other.twin);
    make_twins(d, twin, own.twin);
    make_twins(d, previous_edge(e), previous_edge(twin));
}

void swt_flip_edges(draft *d)
{
    uint64_t flips_left = (uint64_t)FLIPS_PER_TRIANGLE * d->triangle_count;
    const uint32_t edge_count = 3 * d->triangle_count;
    arena scratch = d->scratch;
    uint32_t *stack = take_array(&scratch, edge_count + 4, sizeof *stack);
    for (uint32_t first = 0; first < edge_count; first++) {
        stack[0] = first;
        for (uint32_t count = 1; count > 0 && count < edge_count && flips_left > 0;) {
            const uint32_t e = stack[--count], twin = d->edges[e].twin;
            if (!needs_flip(d, e))
                continue;
            flip(d, e, twin);
            flips_left--;
            stack[count++] = e;
            stack[count++] = next_edge(e);
            stack[count++] = twin;
            stack[count++] = next_edge(twin);
        }
    }
}
