/* What Godot's physics and navigation make of tile layers and static bodies: walls that stand on
   ground. level.h gives the rules. */
#ifndef GODOT_LEVEL_FLOOR_PLAN_H
#define GODOT_LEVEL_FLOOR_PLAN_H

#include "level.h"
#include "outlines.h"
#include "scene.h"

typedef struct floor_plan {
    outlines walls, ground;
    extent bounds; /* of the ground. With square cells, it ends on their edges */

    /* From the cells of the first layer, where cell (0, 0) reaches from 0 to 1. */
    placement grid;
    double cell_size;      /* the shorter side */
    bool has_square_cells; /* that lie along the axes */
    bool is_endless;
    point x_axis;      /* of the first layer */
    double tile_ratio; /* of the height of its tiles to their width */
} floor_plan;

/* Endless ground keeps the bounds of an `earlier` plan while they suffice. That may be NULL. Free
   the plan even if the call fails. */
floor_plan read_floor_plan(call *c, const scene *found, const level_source *source,
                           const floor_plan *earlier);
void free_floor_plan(floor_plan *plan);

#endif
