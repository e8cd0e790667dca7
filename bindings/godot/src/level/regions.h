/* Reads navigation regions and links, in 2D or 3D. */
#ifndef GODOT_LEVEL_REGIONS_H
#define GODOT_LEVEL_REGIONS_H

#include "polygons.h"
#include "scene.h"

/* Godot's layers say who may enter, and the library's say who may not. So each set of navigation
   layers that leaves someone out gets a bit, which is a wall to those who have none of that set. */
typedef struct layer_sets {
    uint32_t in_use; /* the navigation layers that any agent may have */
    uint32_t sets[31], count;
    bool are_ignored; /* all that is in use is open to all */
} layer_sets;

uint32_t walls_among(const layer_sets *all, uint32_t navigation_layers);

/* Gives the least radius that any of them was baked for. */
float add_regions(call *c, polygons *to, const scene *found, layer_sets *sets);
void add_links(call *c, polygons *to, const scene *found, layer_sets *sets);

#endif
