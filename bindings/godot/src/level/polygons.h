/* Gathers the arrays that a swt_mesh is built from. */
#ifndef GODOT_LEVEL_POLYGONS_H
#define GODOT_LEVEL_POLYGONS_H

#include "geometry.h"
#include "list.h"

/* Zeroed, it is empty and flat. */
typedef struct polygons {
    bool is_3d;
    float step_height;
    list vertices; /* of three floats, even if it is flat */
    list corners, sides, costs, layers, doors;
    list links, link_ids;
} polygons;

/* What a polygon has besides its corners, as in swt_polygons. */
typedef struct surface {
    float cost;
    uint32_t layers, door;
} surface;

/* Gives its index. */
uint32_t add_vertex(call *c, polygons *to, point3 vertex);
/* Its corners are `first` more than these indices. */
void add_polygon(call *c, polygons *to, uint32_t first, const uint32_t *indices, size_t sides,
                 surface kind);
/* Adds all of a NavigationPolygon or a NavigationMesh. */
void add_baked(call *c, polygons *to, const variant *baked, const placement *place, surface kind);

/* It points into `all`. */
swt_polygons describe_polygons(const polygons *all);
uint64_t hash_of_polygons(const polygons *all);
void free_polygons(polygons *all);

/* Gives the mesh's memory for the caller to free, or NULL if the call fails. `bytes` is its size.
 */
void *build_mesh(call *c, const swt_mesh **out, size_t *bytes, swt_polygons described);

#endif
