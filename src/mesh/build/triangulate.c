/* Checks that a polygon is convex, and cuts it into triangles by ear clipping.
 *
 * An ear has a positive area, and no other corner lies in it or on its base, so collinear corners
 * are kept. What is no wider than the tolerance is dropped. Its neighbours then lie along each
 * other, and are joined as any T-junction is.
 */
#include "mesh/build/draft.h"

/* A corner may lie this many tolerances inside the line between its neighbours. */
#define DEEPEST_DENT 4

static bool is_near(const draft *d, xy a, xy b)
{
    return fabsf(a.x - b.x) <= d->tolerance && fabsf(a.y - b.y) <= d->tolerance;
}

static xy corner_at(outline o, uint32_t i)
{
    return o.corners[i % o.count].at;
}

static uint32_t furthest_corner(outline o, xy from)
{
    uint32_t best = 0;
    for (uint32_t i = 1; i < o.count; i++)
        if (squared_distance(from, o.corners[i].at) > squared_distance(from, o.corners[best].at))
            best = i;
    return best;
}

/* The ends of a thin outline. */
typedef struct chord {
    mesh_point from, to;
} chord;

static chord chord_of(outline o)
{
    const mesh_point from = o.corners[furthest_corner(o, o.corners[0].at)];
    return (chord){from, o.corners[furthest_corner(o, from.at)]};
}

static bool is_thinner_than(outline o, double width)
{
    if (o.count < 3)
        return true;
    const chord c = chord_of(o);
    const double limit = width * distance_between(c.from.at, c.to.at);
    for (uint32_t i = 0; i < o.count; i++)
        if (fabs(turn_of(c.from.at, c.to.at, o.corners[i].at)) > limit)
            return false;
    return true;
}

static void reverse(mesh_point *corners, uint32_t count)
{
    for (uint32_t i = 0; i < count / 2; i++) {
        const mesh_point kept = corners[i];
        corners[i] = corners[count - 1 - i];
        corners[count - 1 - i] = kept;
    }
}

swt_status swt_tidy_outline(const draft *d, outline *o)
{
    if (is_thinner_than(*o, d->tolerance))
        return SWT_OK;
    uint32_t count = 1;
    for (uint32_t i = 1; i < o->count; i++)
        if (!is_near(d, o->corners[i].at, o->corners[count - 1].at))
            o->corners[count++] = o->corners[i];
    o->count = count - (count > 1 && is_near(d, o->corners[0].at, o->corners[count - 1].at));

    double area = 0;
    for (uint32_t i = 2; i < o->count; i++)
        area += turn_of(o->corners[0].at, o->corners[i - 1].at, o->corners[i].at);
    if (area < 0)
        reverse(o->corners, o->count);
    for (uint32_t i = 0; i < o->count; i++) {
        const xy a = corner_at(*o, i), b = corner_at(*o, i + 1), c = corner_at(*o, i + 2);
        if (turn_of(a, b, c) < -DEEPEST_DENT * (double)d->tolerance * distance_between(a, c))
            return SWT_ERROR_NOT_CONVEX;
    }
    return SWT_OK;
}

/* An upright polygon, such as the riser of a stair, joins the edges above and below it. Those that
   follow one another at a site, and touch in height, are one riser. */
static void note_riser(draft *d, outline o, const uint32_t *sites)
{
    const chord c = chord_of(o);
    if (xy_is_same(c.from.at, c.to.at))
        return;
    const float slack = d->height_tolerance;
    height_range own = {FLT_MAX, -FLT_MAX};
    bool is_upright = false;
    for (uint32_t i = 0; i < o.count; i++) {
        const mesh_point p = o.corners[i];
        const double share = share_along(c.from.at, c.to.at, p.at);
        is_upright |= fabsf(p.height - interpolated(c.from.height, c.to.height, share)) > slack;
        own = (height_range){lesser(own.low, p.height - slack), larger(own.high, p.height + slack)};
    }
    for (uint32_t i = 0; i < o.count; i++) {
        height_range *last = &d->last_risers[sites[i]];
        if (is_upright && own.low <= last->high && own.high >= last->low)
            *last = (height_range){lesser(own.low, last->low), larger(own.high, last->high)};
        else if (is_upright)
            *last = own;
        d->risers[sites[i]] =
            larger(d->risers[sites[i]], is_upright ? last->high - last->low : slack);
    }
}

/* Its tip, and all the other corners, are further than `margin` from its base. */
static bool is_ear(outline o, uint32_t first, double margin)
{
    const xy a = corner_at(o, first), b = corner_at(o, first + 1), c = corner_at(o, first + 2);
    const double least = margin * distance_between(a, c);
    if (turn_of(a, b, c) <= least)
        return false;
    for (uint32_t i = 3; i < o.count; i++)
        if (turn_of(a, c, corner_at(o, first + i)) <= least)
            return false;
    return true;
}

/* Returns the outline's count if it has none. */
static uint32_t find_ear(outline o, uint32_t from, double margin)
{
    for (uint32_t i = 0; i < o.count; i++)
        if (is_ear(o, from + i, margin))
            return (from + i) % o.count;
    return o.count;
}

/* Moves the corners to their sites. Returns the one with the lowest, from which equal polygons get
   equal triangles. */
static uint32_t weld_outline(draft *d, outline *o, uint32_t *sites)
{
    const bool is_thin = is_thinner_than(*o, d->tolerance);
    uint32_t count = 0, lowest = 0;
    for (uint32_t i = 0; i < o->count; i++) {
        const uint32_t site = swt_site_at(d, o->corners[i].at);
        if (!is_thin && count > 0 &&
            (site == sites[count - 1] || (site == sites[0] && i + 1 == o->count)))
            continue;
        sites[count] = site;
        lowest = site < sites[lowest] ? count : lowest;
        o->corners[count++] = (mesh_point){d->sites[site], o->corners[i].height};
    }
    o->count = count;
    return lowest;
}

swt_status swt_add_piece(draft *d, outline o, triangle kind)
{
    if (o.count < 3)
        return SWT_OK;
    if (d->site_count + o.count > d->site_capacity || d->triangle_count + o.count - 2 > d->capacity)
        return SWT_ERROR_MEMORY;
    uint32_t sites[MOST_CORNERS];
    const bool was_thin = is_thinner_than(o, d->tolerance);
    uint32_t first = weld_outline(d, &o, sites);
    if (was_thin || is_thinner_than(o, d->tolerance)) {
        note_riser(d, o, sites);
        return SWT_OK;
    }
    kind.piece = d->piece_count++;
    while (o.count >= 3) {
        uint32_t ear = find_ear(o, first, d->tolerance);
        if (ear == o.count && is_thinner_than(o, d->tolerance))
            return SWT_OK;
        if (ear == o.count)
            ear = find_ear(o, first, 0);
        if (ear == o.count)
            return is_thinner_than(o, DEEPEST_DENT * d->tolerance) ? SWT_OK : SWT_ERROR_NOT_CONVEX;
        for (uint32_t i = 0; i < 3; i++) {
            const uint32_t c = (ear + i) % o.count;
            d->edges[3 * d->triangle_count + i] =
                (half_edge){sites[c], NO_EDGE, o.corners[c].height};
        }
        d->triangles[d->triangle_count++] = kind;
        first = (ear + 1) % o.count;
        o.count--;
        memmove(&o.corners[first], &o.corners[first + 1], (o.count - first) * sizeof *o.corners);
        memmove(&sites[first], &sites[first + 1], (o.count - first) * sizeof *sites);
    }
    return SWT_OK;
}
