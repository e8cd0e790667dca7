/* The navigation mesh that an engine baked, with its ramps, bridges and floors above floors. */
#ifndef SWARMTICK_MESH_H
#define SWARMTICK_MESH_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A mesh lives in the caller's memory, at any alignment, keeps no pointer, and may be copied as
 * core.h describes. Any number of threads may query it while none sets a door.
 *
 * Every call takes the mesh's own points: 3D, or 2D for a flat mesh. Lengths are on the ground
 * plane. The baker has already shrunk the mesh by its agents' radius, so a centre may reach its
 * edge.
 *
 * Polygons have layers as tiles do. One with none is open to all. Any other is a wall to the agents
 * and queries that share a bit with it, and for those 0 means every layer.
 */
typedef struct swt_mesh swt_mesh;

/* A jump, a drop or a ladder. For a flat mesh, z is not read. */
typedef struct swt_link {
    float from_x, from_y, from_z, to_x, to_y, to_z;
    uint32_t one_way; /* 1 leads only from the first point to the second */
    float cost;       /* by default its length in 3D */
    uint32_t layers, door;
} swt_link;

/* A box that stands on the mesh, such as a crate or a door that the bake left out. Its outline is
   cut into the polygons that it comes within `step_height` of, and the parts inside take its layers
   and its door. Where several overlap, those that are no door count, or else the last. */
typedef struct swt_obstacle {
    float x, y, z;                /* its centre. For a flat mesh, z is not read */
    float half_x, half_y, half_z; /* add the agents' radius to those on the ground plane */
    float angle;                  /* about the up axis, from the first other axis to the second */
    uint32_t layers;              /* all by default */
    uint32_t door;
} swt_obstacle;

/* Zero means the default. Zero it all, then set `size` to its sizeof. */
typedef struct swt_polygons {
    size_t size;
    swt_vec_in vertices; /* 3D, with y up by default; or 2D, for a flat mesh */
    size_t vertex_count;
    /* Indices of vertices, one convex polygon after another, in either winding. */
    const uint32_t *corners;
    size_t corner_count;
    const uint8_t *sides; /* of each polygon; NULL if all are triangles */
    size_t polygon_count; /* with triangles, 0 stands for a third of the corners */

    uint32_t up_axis; /* such as SWT_UP_Z */
    /* Edges that lie along each other on the ground plane are joined if their heights differ by no
       more than this, as at the seams of tiles. A baker's greatest climb suits. By default it is a
       sixth of a usual short edge, and at most 1/32 of the mesh's width. */
    float step_height;
    /* One for each polygon. By default all cost 1, have no layers, and are no door. A cost is that
       of a unit of distance, from 1e-6 to 1e6. Doors are numbered from 1, as you like. */
    const float *costs;
    const uint32_t *layers, *doors;

    const swt_link *links;
    size_t link_count;
    const swt_obstacle *obstacles;
    size_t obstacle_count;

    /* Triangles that follow the ground more closely, such as Recast's detail mesh. Only their
       heights are used. They have their own vertices, and three corners each. */
    swt_vec_in detail_vertices;
    size_t detail_vertex_count;
    const uint32_t *detail_corners;
    size_t detail_corner_count;

    /* Set to the polygon that made the build fail, or else to SWT_NONE. May be NULL. */
    uint32_t *faulty_polygon;
} swt_polygons;

/* The memory to build a mesh in. 0 if the counts or pointers would be refused. No count may be over
   2^24, or 65,536 for obstacles. */
SWT_API size_t swt_mesh_bytes(const swt_polygons *polygons);

/* Builds a mesh in `memory` and points `*out` at it. Corners are welded within 1/1024 of a usual
 * short edge, or the rounding of the coordinates if that is more, and T-junctions are joined.
 * Polygons with no area on the ground plane are dropped, and what they joined stays joined. Of
 * equal polygons the first counts. Polygons that touch only at a vertex are not joined. A link's
 * ends move to the nearest points of the mesh.
 *
 * SWT_ERROR_INDEX, SWT_ERROR_NOT_FINITE, SWT_ERROR_COST and SWT_ERROR_NOT_CONVEX name their
 * polygon. Corners that no polygon uses are SWT_ERROR_OPTIONS, and a negative size is
 * SWT_ERROR_SIZE. Long obstacles or detail triangles that cross very many others can need more than
 * swt_mesh_bytes. That is SWT_ERROR_MEMORY, and the build makes use of any more that it is given.
 */
SWT_API swt_status swt_mesh_build(const swt_mesh **out, void *memory, size_t bytes,
                                  const swt_polygons *polygons);

/* Gives new layers to the polygons, obstacles and links of each of `count` doors, in the mesh that
   was built in `memory`. Here 0 opens a door to all, and SWT_ANY_LAYER shuts it. A
   change takes time in proportion to the whole mesh, so set a tick's doors in one call. */
SWT_API swt_status swt_mesh_set_doors(void *memory, const uint32_t *doors, const uint32_t *layers,
                                      size_t count);

#ifdef __cplusplus
}
#endif

#endif
