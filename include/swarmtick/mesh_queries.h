/* Where points are on a navigation mesh, and where they can go from there. */
#ifndef SWARMTICK_MESH_QUERIES_H
#define SWARMTICK_MESH_QUERIES_H

#include "mesh.h"
#include "random.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Points are the mesh's own. To a flat mesh, z is SWT_ERROR_UNEXPECTED_Z. Any output may be NULL or
 * left zeroed. A point that is not finite passes no test and has no face.
 *
 * A face is one of the triangles that the mesh is stored as. `faces` has one for each point. It is
 * read as a hint, which may be any number, and gets the point's face or SWT_NONE. Keep it from tick
 * to tick, and most points need no search. A hint changes a result only where two faces have an
 * equal claim, as on an edge: the point then stays in its own.
 *
 * The calls that take `layers` first stand each point on the mesh, as swt_mesh_nearest does.
 */

/* Passes the points that are over or under the mesh, edges included, whatever its layers. Of
   several floors, a point has the nearest in height. `polygons` gets the number that you gave its
   polygon, or SWT_NONE. */
SWT_API swt_status swt_mesh_locate(swt_hits *hits, uint32_t *polygons, uint32_t *faces,
                                   const swt_mesh *mesh, swt_vec_in points, size_t count);

/* The same test, giving the height of that floor. A point that fails keeps its own height. On a
   flat mesh, all are 0. */
SWT_API swt_status swt_mesh_height(swt_hits *hits, swt_out height, uint32_t *faces,
                                   const swt_mesh *mesh, swt_vec_in points, size_t count);

/* Stands points on the open part of the mesh. One that is close over or under open ground goes
   straight to it. Any other goes to the nearest in 3D of such ground and the open part's edges.
   With nothing open, or if it is not finite, a point stays as it is. */
SWT_API swt_status swt_mesh_nearest(swt_vec_out out, uint32_t *faces, const swt_mesh *mesh,
                                    swt_vec_in points, swt_bits layers, size_t count);

/* Moves points along the surface toward `to`, whose height is not read, and passes those that an
   edge kept from it. They slide along edges for as long as that brings them nearer, and end at the
   ground's height. No length of move passes through a wall. `faces` gets those of the ends. With a
   `to` that is not finite, a point only stands. */
SWT_API swt_status swt_mesh_move(swt_hits *hits, swt_vec_out end, uint32_t *faces,
                                 const swt_mesh *mesh, swt_vec_in from, swt_vec_in to,
                                 swt_bits layers, size_t count);

/* Walks straight along the surface toward `to`, whose height is not read, and passes the rays that
   an edge stops. Grazing a corner or running along an edge does not stop one. Gives how far it got,
   where that is, and the edge's level unit normal toward the open side, or else zero. The height of
   `end` tells which floor it reached. `faces` is for `from`. A ray that is not finite has no
   length.
 */
SWT_API swt_status swt_mesh_cast_ray(swt_hits *hits, swt_out distance, swt_vec_out end,
                                     swt_vec_out normal, uint32_t *faces, const swt_mesh *mesh,
                                     swt_vec_in from, swt_vec_in to, swt_bits layers, size_t count);

/* Passes the points that have an edge of their own floor's open part nearer than `reach`. Gives the
   distance to the nearest, or else `reach`, and the level unit direction away from it, or else
   zero. A `reach` of 0 is no limit. */
SWT_API swt_status swt_mesh_edge_distance(swt_hits *hits, swt_out distance, swt_vec_out normal,
                                          uint32_t *faces, const swt_mesh *mesh, swt_vec_in points,
                                          swt_in reach, swt_bits layers, size_t count);

/* Points of the open part, uniform by area on the ground plane, and seeded as in swt_random.
   `faces` is only written. With nothing open, the points are zero and have no face. */
SWT_API swt_status swt_mesh_random(swt_vec_out out, uint32_t *faces, const swt_mesh *mesh,
                                   swt_bits layers, swt_bits seed, swt_bits tick, swt_ids ids,
                                   size_t count);

/* The scratch for the next two calls, at any alignment. Each thread needs its own. */
SWT_API size_t swt_mesh_scratch_bytes(const swt_mesh *mesh);

/* Passes the pairs with a way from the first point to the second, through the doors as they now
   stand, and over links in the directions that they lead. `faces` is for `from`. */
SWT_API swt_status swt_mesh_connected(swt_hits *hits, uint32_t *faces, const swt_mesh *mesh,
                                      swt_vec_in from, swt_vec_in to, swt_bits layers,
                                      void *scratch, size_t scratch_bytes, size_t count);

/* swt_mesh_random, among the points that have a way to them from `from`. One that has no face
   stays as it is. `faces` is read for `from`, and gets those of the new points. */
SWT_API swt_status swt_mesh_random_connected(swt_vec_out out, uint32_t *faces, const swt_mesh *mesh,
                                             swt_vec_in from, swt_bits layers, swt_bits seed,
                                             swt_bits tick, swt_ids ids, void *scratch,
                                             size_t scratch_bytes, size_t count);

#ifdef __cplusplus
}
#endif

#endif
