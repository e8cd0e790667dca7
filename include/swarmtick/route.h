/* Fields of routes at any angle, for many agents that share their goals. */
#ifndef SWARMTICK_ROUTE_H
#define SWARMTICK_ROUTE_H

#include "terrain.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A field lives in the caller's memory, at any alignment, and is read-only once built, so any
   number of threads may sample it. It keeps no pointer to its terrain, and may be copied, as core.h
   describes. */
typedef struct swt_flow swt_flow;

/* The memory for a field. If route->scratch is set, that is 8 bytes for each tile that it covers, 8
   a goal and under 512 more. If not, it includes swt_route_scratch_bytes. 0 if the route would be
   refused.

   A field covers the map, or with a greatest distance, the box round its goals and that much more.
   So only with a greatest distance and several goals do the sizes depend on where the goals are.

   On a mesh it takes about 800 bytes a polygon, which include a copy of the mesh.
 */
SWT_API size_t swt_route_bytes(const swt_route *route);

/* The memory that is needed only during a build. 0 if the route would be refused. */
SWT_API size_t swt_route_scratch_bytes(const swt_route *route);

/* Finds the cheapest route from everywhere to any of the goals, for swt_flow_sample to read.

   A goal that is too near a wall is moved to where the agent fits. Agents that can reach no such
   goal go to the nearest place that they can: at their side of a goal in a building, or failing
   that, toward one that is off the map or cut off. A goal that is not finite is ignored, and of
   several in one tile the one nearest its centre counts. A greatest distance that is negative or
   not finite is SWT_ERROR_SIZE.

   On a mesh, only a goal on open ground counts as one. Agents that can reach none go to the place
   on their island that is nearest a goal, and of more than 64 goals only some are tried for that.
 */
SWT_API swt_status swt_route_build(const swt_flow **out, void *memory, size_t bytes,
                                   const swt_route *route);

/* A build under way. It lives in the scratch, and points to the field's memory and the terrain. */
typedef struct swt_route_work swt_route_work;

/* Starts swt_route_build, for swt_route_advance to carry on. It copies the goals, and if the route
   has no terrain, prepares the whole map at once. Until the end, the memory, scratch and terrain
   must neither move nor change. A build may be abandoned at any time. */
SWT_API swt_status swt_route_begin(swt_route_work **work, void *memory, size_t bytes,
                                   const swt_route *route);

/* Does about `budget` units of work, and always some. A whole build takes at most 4 units a tile
   and 20 a goal for agents that fit in a tile, and a little more for wider ones. On a mesh it takes
   about 35 a polygon. Sets `*out` to the field if it is finished, and otherwise to NULL. No byte of
   the field depends on the budgets. */
SWT_API swt_status swt_route_advance(const swt_flow **out, swt_route_work *work, size_t budget);

/* Gives the unit direction from `position` to the next bend of its route, and the route's length
   from `position`. An agent that follows it with swt_move_and_slide, by up to half a tile at a time
   and never past that length, arrives and stops. One in a closed tile is led out. Off the map or
   with no route, they are zero and FLT_MAX. Either may be left zeroed.

   On a mesh, positions and directions have its dimensions, and a direction is level. An agent
   arrives if it moves along the surface, and takes the links that swt_flow_links names. One that is
   off the mesh or in a closed polygon is led to the nearest open place. Keep its steps well under
   the length of the mesh's short edges. */
SWT_API swt_status swt_flow_sample(swt_vec_out direction, swt_out distance, const swt_flow *flow,
                                   swt_vec_in position, size_t count);

/* Passes the agents whose route ends on a goal itself. The rest have no route, or one to the
   nearest place that they can reach. */
SWT_API swt_status swt_flow_reaches_goal(swt_hits *hits, const swt_flow *flow, swt_vec_in position,
                                         size_t count);

/* Gives the number of the link that each agent should take now, since its route comes to that link
   within `reach`, or else SWT_NONE. Make `reach` as long as a step. `landing` is the link's far
   end, or with no link the position, and may be left zeroed. A field on tiles is SWT_ERROR_OPTIONS.
 */
SWT_API swt_status swt_flow_links(uint32_t *links, swt_vec_out landing, const swt_flow *flow,
                                  swt_vec_in position, swt_in reach, size_t count);

#ifdef __cplusplus
}
#endif

#endif
