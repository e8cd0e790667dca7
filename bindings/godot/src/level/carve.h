/* Takes convex shapes, grown by a radius, away from ground that is kept as convex pieces. */
#ifndef GODOT_LEVEL_CARVE_H
#define GODOT_LEVEL_CARVE_H

#include "geometry.h"
#include "list.h"

enum { MOST_PIECE_CORNERS = 16, BRUSH_SIDES = 8 };

/* Its corners go the way that gives a positive area. */
typedef struct piece {
    size_t count;
    point corners[MOST_PIECE_CORNERS];
} piece;

/* The octagon round the unit circle that shapes are grown by. */
typedef struct brush {
    point normals[BRUSH_SIDES], corners[BRUSH_SIDES];
} brush;

/* Its sides lie along the edges and diagonals of a box with that x axis and that ratio of height to
   width, so that walls which do the same grow by exactly the radius. */
brush brush_for(point x_axis, double ratio);

/* The Minkowski sum of a convex polygon and a brush. */
typedef struct grown_shape {
    const point *corners;
    size_t count;
    const brush *by;
    double radius;
} grown_shape;

/* `pieces` is a list of those. No cut is made nearer than `tolerance` to a corner. */
void carve(call *c, list *pieces, grown_shape shape, double tolerance);

#endif
