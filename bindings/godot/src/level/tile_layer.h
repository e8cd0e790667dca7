/* Reads the collision and navigation polygons of TileMapLayers, whatever the shape of their tiles.
 */
#ifndef GODOT_LEVEL_TILE_LAYER_H
#define GODOT_LEVEL_TILE_LAYER_H

#include "outlines.h"

/* What the layers so far have given. */
typedef struct layer_reading {
    outlines *walls, *ground;
    uint32_t collision_mask, navigation_layers;

    placement grid; /* from the cells of the first layer that has a TileSet */
    bool has_grid, has_square_shape;
    point x_axis; /* these two are as in floor_plan */
    double tile_ratio;
    extent cells;        /* those that are used, in that grid */
    bool has_floor;      /* some tile has no collision polygon, in any physics layer */
    bool has_navigation; /* some tile has a navigation polygon, in any navigation layer */
} layer_reading;

void read_tile_layer_into(call *c, layer_reading *reading, const variant *layer);

#endif
