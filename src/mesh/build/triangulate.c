/* Cuts each polygon into triangles by ear clipping.
 *
 * An ear has a positive area, and no other corner lies in it or on its base. So collinear corners
 * are kept, and what is left when there are no more ears has no area and is dropped.
 */
#include "mesh/build/draft.h"

typedef struct ring {
    half_edge corners[UINT8_MAX];
    uint32_t count;
} ring;

static xy ring_point(const draft *d, const ring *r, uint32_t i)
{
    return d->sites[r->corners[i % r->count].site];
}

static void wind_anticlockwise(const draft *d, ring *r)
{
    double area = 0;
    for (uint32_t i = 2; i < r->count; i++)
        area += turn_of(ring_point(d, r, 0), ring_point(d, r, i - 1), ring_point(d, r, i));
    for (uint32_t i = 1; area < 0 && i < r->count - i; i++) {
        const half_edge swapped = r->corners[i];
        r->corners[i] = r->corners[r->count - i];
        r->corners[r->count - i] = swapped;
    }
}

static bool is_ear(const draft *d, const ring *r, uint32_t first)
{
    const xy a = ring_point(d, r, first), b = ring_point(d, r, first + 1),
             c = ring_point(d, r, first + 2);
    if (turn_of(a, b, c) <= 0)
        return false;
    for (uint32_t i = 3; i < r->count; i++) {
        const xy p = ring_point(d, r, first + i);
        if (turn_of(c, a, p) >= 0 && turn_of(a, b, p) >= 0 && turn_of(b, c, p) >= 0)
            return false;
    }
    return true;
}

static void clip_ears(draft *d, ring *r, triangle kind)
{
    for (uint32_t first = 0, misses = 0; r->count >= 3 && misses < r->count; first++) {
        first %= r->count;
        if (!is_ear(d, r, first)) {
            misses++;
            continue;
        }
        for (uint32_t i = 0; i < 3; i++)
            d->edges[3 * d->triangle_count + i] = r->corners[(first + i) % r->count];
        d->triangles[d->triangle_count++] = kind;
        const uint32_t tip = (first + 1) % r->count;
        memmove(&r->corners[tip], &r->corners[tip + 1], (--r->count - tip) * sizeof *r->corners);
        misses = 0;
    }
}

swt_status swt_triangulate(draft *d, const uint32_t *site_of_corner)
{
    const swt_polygons *given = d->given;
    for (uint32_t p = 0, first = 0; p < given->polygon_count; first += sides_of(given, p++)) {
        ring r;
        r.count = 0;
        for (uint32_t c = first; c < first + sides_of(given, p); c++) {
            const float height = vertex_of(d, &given->vertices, given->corners[c]).height;
            if (r.count == 0 || r.corners[r.count - 1].site != site_of_corner[c])
                r.corners[r.count++] = (half_edge){site_of_corner[c], NO_EDGE, height};
        }
        r.count -= r.count > 1 && r.corners[0].site == r.corners[r.count - 1].site;
        wind_anticlockwise(d, &r);
        clip_ears(d, &r,
                  (triangle){p, given->layers ? given->layers[p] : 0,
                             given->doors ? given->doors[p] : 0});
    }
    return SWT_OK;
}
