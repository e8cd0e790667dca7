/* What the other folders may ask of a mesh's surface. Nothing is checked, points are finite, and
   the caller is in the default floating-point mode. `layers` is never 0, and a face that shares a
   bit with it is a wall. Results are the same on every back end. */
#ifndef SWT_MESH_SURFACE_H
#define SWT_MESH_SURFACE_H

#include "mesh/mesh.h"

/* A point of the surface. It lies in its face, but for rounding. */
typedef struct surface_point {
    xy at;
    uint32_t face;
} surface_point;

/* The index that finds faces. The builder calls these, the second once the faces are written. The
   first is a bound for any faces, and the second returns what it used. */
uint64_t swt_mesh_index_bytes(uint64_t face_count);
size_t swt_index_mesh(swt_mesh *m, void *memory);
/* Widens the index's ranges of height, once the faces have been given their detail. */
void swt_index_heights(swt_mesh *m);

/* The face over or under a point whose ground is nearest its height, wall or not, or NO_FACE. */
uint32_t swt_face_at(const swt_mesh *m, xy at, float height);

/* Where an agent that is said to be here stands: on the open face under it if that is its floor,
   and otherwise at the nearest point of an open face. `hint` may be any number, and only saves
   time. Only faces whose area `accepts` count, if that is not NULL. With none, the face is NO_FACE.
 */
typedef bool area_filter(const void *context, uint32_t area);
surface_point swt_stand_on_mesh(const swt_mesh *m, xy at, float height, uint32_t layers,
                                uint32_t hint, area_filter *accepts, const void *context);

/* A straight way along the surface, as far as it gets. One that only grazes a corner passes it. */
typedef struct surface_ray {
    surface_point end;
    bool is_stopped;
    xy normal;  /* of the edge that stopped it, toward the open side */
    float cost; /* its length in each area times that one's cost */
} surface_ray;

surface_ray swt_walk_straight(const swt_mesh *m, surface_point from, xy to, uint32_t layers);

/* Moves toward a point, and slides along the edges that it meets. */
surface_point swt_walk_sliding(const swt_mesh *m, surface_point from, xy to, uint32_t layers);

/* How far it is to the nearest edge of the open part of a point's own floor, and the unit direction
   away from it. With none nearer than `reach`, that is the distance, and the direction is zero. */
typedef struct surface_edge {
    float distance;
    xy away;
} surface_edge;

surface_edge swt_nearest_edge(const swt_mesh *m, surface_point from, float reach, uint32_t layers);

enum { MESH_BLOCK = 64 };

typedef struct mesh_movers {
    float x[MESH_BLOCK], y[MESH_BLOCK]; /* these three are each one's surface_point, and move */
    uint32_t face[MESH_BLOCK];
    float to_x[MESH_BLOCK], to_y[MESH_BLOCK];
    uint32_t layers[MESH_BLOCK];
    float height[MESH_BLOCK]; /* gets that of the ground at the end */
} mesh_movers;

/* Slides the movers whose bits are set in `which`, as swt_walk_sliding does, on the back end in
   use. The others may hold anything, and do not change. Returns those that fell short. */
uint64_t swt_slide_on_mesh(const swt_mesh *m, mesh_movers *movers, uint64_t which);

/* swt_stand_on_mesh for such a block, whose faces are hints and whose heights are read too. Returns
   those that have a face. */
uint64_t swt_stand_block_on_mesh(const swt_mesh *m, mesh_movers *movers, uint64_t which);

#endif
