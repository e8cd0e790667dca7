/* Turns a floor plan into the polygons of a mesh, or into segments. */
#ifndef GODOT_LEVEL_BAKE_H
#define GODOT_LEVEL_BAKE_H

#include "floor_plan.h"
#include "polygons.h"

/* What a bake leaves for the next, which then does only the chunks that differ. */
typedef struct bake {
    struct baked_chunk *chunks;
    size_t count;
} bake;

/* Adds the ground that is at least `radius` from every wall and from the ground's edge. `earlier`
   may be zeroed. Free the result even if the call fails. */
bake bake_floor_plan(call *c, polygons *to, const floor_plan *plan, float radius,
                     const bake *earlier);
void free_bake(bake *done);

/* The edges of its walls, in the layer TILE_WALL, and of what is not ground, in TILE_NO_GROUND. The
   list is of swt_segment, and the caller's to free. */
list segments_of(call *c, const floor_plan *plan);

#endif
