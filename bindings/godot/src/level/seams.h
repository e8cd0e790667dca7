/* Joins navigation regions that nearly meet, as Godot's edge connections do. */
#ifndef GODOT_LEVEL_SEAMS_H
#define GODOT_LEVEL_SEAMS_H

#include "polygons.h"

/* The polygons of one region, from `first` up to `end`. */
typedef struct polygon_range {
    size_t first, end;
} polygon_range;

/* `regions` is a list of those, in order. */
void join_regions(call *c, polygons *all, const list *regions, double margin);

#endif
