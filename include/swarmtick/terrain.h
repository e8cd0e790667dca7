/* What a route is planned over, and a tile map or a mesh prepared for many of them. */
#ifndef SWARMTICK_TERRAIN_H
#define SWARMTICK_TERRAIN_H

#include "mesh.h"

#ifdef __cplusplus
extern "C" {
#endif

/* All that routes need of a map, for one radius and one set of layers and costs. It lives in the
   caller's memory, at any alignment, keeps no pointer to the map, and may be copied as core.h
   describes. Any number of threads may plan over it while none updates it. */
typedef struct swt_terrain swt_terrain;

/* Zero means the default. Zero it all, then set `size` to its sizeof. */
typedef struct swt_route {
    size_t size;
    const swt_tile_map *map; /* its edge counts as a wall */
    uint32_t layers;         /* tiles that share a bit are walls; by default, all layers */
    swt_vec_in goals;
    size_t goal_count;
    /* Of the widest agent that will follow it. Routes keep that clear of walls, and take only gaps
       that are wider than it by the skins of swt_move_and_slide. */
    float radius;
    /* For each value of an open tile, the cost of a unit of distance, from 1e-6 to 1e6. NULL for 1.
     */
    const float *cost_of;
    /* Stands for `map`, `layers`, `radius` and `cost_of`. Any of those that is given beside it must
       be as the terrain has it, or the route is SWT_ERROR_OPTIONS. No tile is read again. */
    const swt_terrain *terrain;

    /* The rest is for fields alone. Places whose route is longer than this get none. By default
       there is no limit. */
    float greatest_distance;
    /* Memory that the finished field does not need. By default it is part of the field's. */
    void *scratch;
    size_t scratch_bytes;

    /* The length of `cost_of`. A tile value at or past it is SWT_ERROR_TILE_VALUE. With 0, the
       table is taken to cover every value in the map. */
    size_t cost_of_count;

    /* In place of `map`. Goals are then its own points, 2D or 3D, and `layers` closes its polygons
       and links. It has its own costs, so `cost_of` is SWT_ERROR_OPTIONS. Its bake has allowed for
       the radius, so `radius` changes nothing. */
    const swt_mesh *mesh;
} swt_route;

/* The memory for a terrain: under 5 bytes a tile, with the map's sides rounded up to multiples of
   64, and 4 KiB more. That of a mesh holds a copy of it, and takes about 600 bytes a polygon. 0 if
   the route would be refused. */
SWT_API size_t swt_terrain_bytes(const swt_route *route);

/* Prepares the `map`, `layers`, `radius` and `cost_of` of `route`, and points `*out` at the result.
   A cost out of range is SWT_ERROR_COST, and a radius that is negative or not finite is
   SWT_ERROR_SIZE. */
SWT_API swt_status swt_terrain_build(swt_terrain **out, void *memory, size_t bytes,
                                     const swt_route *route);

/* Reads the tiles that `area` touches again, after a building is placed or removed there. The
   result is that of a new build. Other costs are applied, and the whole map is then read again.
   Another radius, layers, or size or place of map is SWT_ERROR_OPTIONS. Only the area's corners
   count.

   On a mesh it reads all the doors again, and `area` may be NULL. Another mesh is
   SWT_ERROR_OPTIONS. */
SWT_API swt_status swt_terrain_update(swt_terrain *terrain, const swt_route *route,
                                      const swt_box *area);

/* Sets to `value` the tiles that the segments, boxes and circles of `shapes` cover, so that one
   description of a level serves both walls and routes. It takes the shapes that share a bit with
   `layers`, where 0 is all, and ignores shapes->map. `tiles` has the size and place of `map`, and
   may be its tiles.

   A box or circle covers the tiles whose inside it reaches, so one that ends on a tile's edge
   leaves the next open. A segment also covers those that it only touches. */
SWT_API swt_status swt_close_tiles(uint8_t *tiles, const swt_tile_map *map,
                                   const swt_shapes *shapes, uint32_t layers, uint8_t value);

#ifdef __cplusplus
}
#endif

#endif
