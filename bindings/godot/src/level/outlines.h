/* Convex polygons in global coordinates, which may overlap. */
#ifndef GODOT_LEVEL_OUTLINES_H
#define GODOT_LEVEL_OUTLINES_H

#include "geometry.h"
#include "list.h"

typedef struct outline {
    size_t first; /* of its corners, which go the way that gives a positive area */
    uint32_t count;
    uint32_t
        sheet; /* outlines of ground that have the same sheet lie together, and never overlap */
} outline;

typedef struct outlines {
    list corners, each; /* of points, and of outlines */
    uint32_t sheet;     /* that new outlines get */
} outlines;

/* Add an outline's corners in either winding, and then close it. One with no area is left out. */
void add_corner(call *c, outlines *to, point corner);
void close_outline(call *c, outlines *to);
void add_box(call *c, outlines *to, const placement *place, extent box);
void free_outlines(outlines *all);

static inline outline outline_at(const outlines *all, size_t i)
{
    return ((const outline *)all->each.items)[i];
}

static inline const point *corners_of(const outlines *all, outline one)
{
    return (const point *)all->corners.items + one.first;
}

/* The box round some points, once they are placed. */
extent extent_of(const placement *place, const point *points, size_t count);

#endif
