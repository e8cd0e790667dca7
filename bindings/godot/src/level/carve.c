/* The difference of convex polygons, by half-planes as in a BSP tree. A piece that overlaps the
 * shape is split along one of the shape's sides, and its inner part again, until that part lies
 * wholly inside and is dropped. Pieces stay convex and never overlap. They meet at T-junctions,
 * which swt_mesh_build joins.
 *
 * The sides of a Minkowski sum are those of its two terms, and it reaches as far in any direction
 * as they do together. So the grown shape is never made. Since all shapes are grown by one brush,
 * the result does not depend on how a wall was divided into them.
 */
#include "carve.h"

#include <stdlib.h>

typedef struct half_plane {
    point normal; /* of unit length, and outward */
    double offset;
} half_plane;

static double dot(point a, point b)
{
    return a.x * b.x + a.y * b.y;
}

brush brush_for(point x_axis, double ratio)
{
    point x = normalised(x_axis), slant = normalised((point){fmin(fmax(ratio, 0.5), 2), 1});
    placement turn = flat_placement(x, (point){-x.y, x.x}, (point){0, 0});
    point half[] = {{1, 0}, slant, {0, 1}, {-slant.x, slant.y}};
    brush made;
    for (int i = 0; i < BRUSH_SIDES; i++)
        made.normals[i] = placed(&turn, i < 4 ? half[i] : (point){-half[i - 4].x, -half[i - 4].y});
    for (int i = 0; i < BRUSH_SIDES; i++) {
        point a = made.normals[i], b = made.normals[(i + 1) % BRUSH_SIDES];
        made.corners[i] = (point){(a.x + b.x) / (1 + dot(a, b)), (a.y + b.y) / (1 + dot(a, b))};
    }
    return made;
}

/* The support function: how far the points reach in a direction. */
static double reach_of(const point *points, size_t count, point direction)
{
    double most = -INFINITY;
    for (size_t i = 0; i < count; i++)
        most = greater(most, dot(points[i], direction));
    return most;
}

static double reach_of_shape(const grown_shape *shape, point direction)
{
    return reach_of(shape->corners, shape->count, direction) +
           shape->radius * reach_of(shape->by->corners, BRUSH_SIDES, direction);
}

static point opposite(point p)
{
    return (point){-p.x, -p.y};
}

/* Zero for an edge of no length. */
static point outward_of(const point *corners, size_t count, size_t i)
{
    point a = corners[i], b = corners[i + 1 < count ? i + 1 : 0];
    return normalised((point){b.y - a.y, a.x - b.x});
}

static bool is_beyond(const piece *p, half_plane side, double tolerance)
{
    return -reach_of(p->corners, p->count, opposite(side.normal)) >= side.offset - tolerance;
}

/* Two convex polygons are apart if a side of either parts them. */
static bool are_apart(const piece *p, const grown_shape *shape, const half_plane *sides,
                      size_t count, double tolerance)
{
    for (size_t i = count; i-- > 0;)
        if (is_beyond(p, sides[i], tolerance))
            return true;
    for (size_t i = 0; i < p->count; i++) {
        point inward = opposite(outward_of(p->corners, p->count, i));
        if (dot(inward, inward) > 0 &&
            reach_of_shape(shape, inward) <=
                tolerance - reach_of(p->corners, p->count, opposite(inward)))
            return true;
    }
    return false;
}

/* The side that the piece reaches furthest beyond, or NULL if it is within them all. */
static const half_plane *deepest_cut(const piece *p, const half_plane *sides, size_t count,
                                     double tolerance)
{
    const half_plane *best = NULL;
    double most = tolerance;
    for (size_t i = 0; i < count; i++) {
        double beyond = reach_of(p->corners, p->count, sides[i].normal) - sides[i].offset;
        if (beyond > most) {
            most = beyond;
            best = &sides[i];
        }
    }
    return best;
}

static void add_to(piece *p, point corner)
{
    if (p->count < MOST_PIECE_CORNERS)
        p->corners[p->count++] = corner;
}

/* Leaves the inner part in `p`, and gives the outer. Each has at most one more corner. */
static piece split(piece *p, half_plane side, double tolerance)
{
    piece inner = {0}, outer = {0};
    for (size_t i = 0; i < p->count; i++) {
        point a = p->corners[i], b = p->corners[(i + 1) % p->count];
        double from = dot(a, side.normal) - side.offset, to = dot(b, side.normal) - side.offset;
        if (from <= tolerance)
            add_to(&inner, a);
        if (from >= -tolerance)
            add_to(&outer, a);
        if (fmin(from, to) < -tolerance && fmax(from, to) > tolerance) {
            double share = from / (from - to);
            point crossing = {a.x + share * (b.x - a.x), a.y + share * (b.y - a.y)};
            add_to(&inner, crossing);
            add_to(&outer, crossing);
        }
    }
    *p = inner;
    return outer;
}

/* The same along a diagonal, to make room for more corners. */
static piece halve(piece *p)
{
    piece other = {0};
    for (size_t i = p->count / 2; i <= p->count; i++)
        add_to(&other, p->corners[i % p->count]);
    p->count = p->count / 2 + 1;
    return other;
}

static void carve_within(call *c, list *pieces, const grown_shape *shape, const half_plane *sides,
                         size_t count, double tolerance)
{
    for (size_t i = 0; i < pieces->count && !c->has_failed;) {
        piece *all = pieces->items, *p = &all[i];
        if (are_apart(p, shape, sides, count, tolerance)) {
            i++;
            continue;
        }
        /* The polygon's own sides come first, so that a row of walls makes one long cut. */
        const half_plane *cut = deepest_cut(p, sides, count - BRUSH_SIDES, tolerance);
        cut = cut ? cut : deepest_cut(p, sides + count - BRUSH_SIDES, BRUSH_SIDES, tolerance);
        if (cut) {
            piece other = p->count == MOST_PIECE_CORNERS ? halve(p) : split(p, *cut, tolerance);
            append(c, pieces, &other, sizeof other);
        } else {
            *p = all[--pieces->count];
        }
    }
}

void carve(call *c, list *pieces, grown_shape shape, double tolerance)
{
    half_plane *sides = allocate(c, (shape.count + BRUSH_SIDES) * sizeof *sides);
    if (!sides)
        return;
    size_t count = 0;
    for (size_t i = 0; i < shape.count + BRUSH_SIDES; i++) {
        point normal = i < shape.count ? outward_of(shape.corners, shape.count, i)
                                       : shape.by->normals[i - shape.count];
        if (i >= shape.count || dot(normal, normal) > 0)
            sides[count++] = (half_plane){normal, reach_of_shape(&shape, normal)};
    }
    carve_within(c, pieces, &shape, sides, count, tolerance);
    free(sides);
}
