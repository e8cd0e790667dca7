/* Points and transforms in doubles, so that the corner which two cells share is the same point in
   both. In 2D, z is 0. */
#ifndef GODOT_LEVEL_GEOMETRY_H
#define GODOT_LEVEL_GEOMETRY_H

#include <math.h>

typedef struct point {
    double x, y;
} point;

typedef struct point3 {
    double x, y, z;
} point3;

typedef struct extent {
    point min, max;
} extent;

#define NO_EXTENT ((extent){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

/* An affine transform: three axes, and then the origin. */
typedef struct placement {
    point3 x, y, z, origin;
} placement;

#define UNMOVED ((placement){.x.x = 1, .y.y = 1, .z.z = 1})

static inline double length_of(point p)
{
    return sqrt(p.x * p.x + p.y * p.y);
}

/* Zero stays zero. */
static inline point normalised(point p)
{
    double length = length_of(p);
    return length > 0 ? (point){p.x / length, p.y / length} : p;
}

/* Unlike fmin and fmax, these are no calls. A `b` that is NaN gives `a`. */
static inline double lesser(double a, double b)
{
    return b < a ? b : a;
}

static inline double greater(double a, double b)
{
    return b > a ? b : a;
}

static inline extent extended(extent box, point p)
{
    return (extent){{lesser(box.min.x, p.x), lesser(box.min.y, p.y)},
                    {greater(box.max.x, p.x), greater(box.max.y, p.y)}};
}

static inline extent joined(extent a, extent b)
{
    return b.min.x > b.max.x ? a : extended(extended(a, b.min), b.max);
}

static inline extent grown(extent box, double by)
{
    return (extent){{box.min.x - by, box.min.y - by}, {box.max.x + by, box.max.y + by}};
}

static inline placement flat_placement(point x, point y, point origin)
{
    return (placement){{x.x, x.y, 0}, {y.x, y.y, 0}, {0, 0, 1}, {origin.x, origin.y, 0}};
}

static inline point3 turned(const placement *by, point3 p)
{
    return (point3){by->x.x * p.x + by->y.x * p.y + by->z.x * p.z,
                    by->x.y * p.x + by->y.y * p.y + by->z.y * p.z,
                    by->x.z * p.x + by->y.z * p.y + by->z.z * p.z};
}

static inline point3 placed3(const placement *by, point3 p)
{
    point3 t = turned(by, p);
    return (point3){t.x + by->origin.x, t.y + by->origin.y, t.z + by->origin.z};
}

static inline point placed(const placement *by, point p)
{
    point3 q = placed3(by, (point3){p.x, p.y, 0});
    return (point){q.x, q.y};
}

/* Applies `inner`, and then `outer`. */
static inline placement composed(const placement *outer, placement inner)
{
    return (placement){turned(outer, inner.x), turned(outer, inner.y), turned(outer, inner.z),
                       placed3(outer, inner.origin)};
}

/* The inverse of a flat placement. */
static inline placement inverted(const placement *p)
{
    double area = p->x.x * p->y.y - p->x.y * p->y.x;
    placement back = flat_placement((point){p->y.y / area, -p->x.y / area},
                                    (point){-p->y.x / area, p->x.x / area}, (point){0, 0});
    back.origin = turned(&back, (point3){-p->origin.x, -p->origin.y, 0});
    return back;
}

/* In the order that gives a positive area. */
static inline point corner_of(extent box, int i)
{
    return (point){i == 1 || i == 2 ? box.max.x : box.min.x, i >= 2 ? box.max.y : box.min.y};
}

/* The box round a box that has been placed. */
static inline extent placed_extent(const placement *by, extent box)
{
    extent round = NO_EXTENT;
    for (int i = 0; i < 4 && box.min.x <= box.max.x; i++)
        round = extended(round, placed(by, corner_of(box, i)));
    return round;
}

#endif
