/* Navigation meshes for the tests and the benchmark: made ones, and those of OBJ files. All their
   arrays are in the pool. Equal vertices are welded, and polygons keep their order. */
#ifndef SUPPORT_MESHES_H
#define SUPPORT_MESHES_H

#include "swarmtick.h"
#include "tests/support/pool.h"

#include <stdbool.h>

/* A town of `blocks` by `blocks` blocks, about 25 apart, on uneven ground, with y up. Streets run
   between solid blocks, squares and houses. A house has a ramp to an upper floor, 4 higher, and a
   bridge over the street to the next house. It is all one island, of about 8 polygons to a block,
   with at most 6 sides each and no T-junctions. */
swt_polygons town_polygons(pool *memory, size_t blocks, uint64_t seed);

/* A flat mesh of where the centre of a square agent may be. `tiles` is row after row of unit
   squares from the origin. '#' is a wall, and so is all that is outside. */
swt_polygons tile_polygons(pool *memory, const char *tiles, size_t columns, size_t rows,
                           float radius);

/* False in a build without Assimp, where read_obj always fails. */
bool can_read_obj(void);

/* Returns NULL, or else what is wrong with the file. */
const char *read_obj(swt_polygons *out, pool *memory, const char *path);

/* Ends the program if the library refuses the polygons. `*block` is set to the memory that
   swt_mesh_set_doors takes, unless it is NULL. */
const swt_mesh *build_mesh(pool *memory, const swt_polygons *polygons, void **block);

/* Polygons as they are gathered, with x, y and z for each corner. */
typedef struct polygon_soup {
    float (*points)[3];
    uint8_t *sides;
    size_t corner_count, polygon_count;
} polygon_soup;

swt_polygons weld_soup(pool *memory, polygon_soup soup);

/* One vertex of any of these meshes, which keep x, y and z side by side. */
const float *vertex_of(const swt_polygons *polygons, size_t vertex);

#endif
