/* Round agents that give way to each other, keep from overlapping and come to rest. In 2D or on a
   ground plane, or on a navigation mesh. */
#ifndef SWARMTICK_CROWD_H
#define SWARMTICK_CROWD_H

#include "grid.h"
#include "jobs.h"
#include "mesh.h"

#ifdef __cplusplus
extern "C" {
#endif

#define SWT_MAX_NEIGHBOURS 32u
#define SWT_USUAL_PUSH_TIME 0.2f

typedef struct swt_agent swt_agent;

/* Zero means the default. Zero it all, then set `size` to its sizeof. All state is in these
   columns, so agents may come and go between ticks, and a copy of the columns is a whole snapshot.

   An agent whose position is not finite is left as it is, and nobody meets it. Any other value that
   is NaN, beyond 1e9 in size, or negative where that has no meaning, counts as 0. */
typedef struct swt_crowd {
    size_t size;
    swt_vec_out position, velocity; /* advanced in place */
    swt_vec_in wish;                /* the velocity that each would like */
    swt_in radius;                  /* of its disc */
    swt_in max_speed;    /* by default the length of the wish, and at least 4 radii a second */
    swt_in horizon;      /* seconds of foresight; by default none */
    swt_in range;        /* how far to look for neighbours; by default from the three above */
    uint32_t neighbours; /* the most that one agent meets; 10 by default */

    /* Goals decide who has the way when two groups meet, and where an agent brakes. With `rest`,
       agents settle round their goal, or where they wish nothing. They get up again if that reason
       goes, as after a stun. `rest` is 1 or more while an agent is at rest. Set it to 0 with a new
       order, or to 1 to make the agent stay whatever it wishes; other values are the step's own.
       An agent whose goal is not finite does not settle. */
    swt_vec_in goal;
    swt_out rest; /* see `goal` */

    const swt_walls *walls;
    const swt_jobs *jobs;

    /* Two who touch share the push by their masses, and one that is four times as heavy has the
       way. It is 1 by default, and may be any size. With INFINITY, only its like pushes it. */
    swt_in mass;
    swt_in max_acceleration; /* of steering and braking, not of pushes; none by default */

    /* An agent meets those whose `layers` share a bit with its `meets`, and the walls that share
       one with its `wall_layers`. In each of them 0 is all layers. */
    swt_bits layers, meets, wall_layers;

    /* Set by a step to the agents that made under a quarter of the way that they wished, as far as
       their top speed allows. If its list is too short the step is still taken. */
    swt_hits *blocked;

    /* With a `height`, an agent ignores the walls that are wholly above or below it.
       Agents still meet each other at any elevation: give each storey its own `layers`. On a mesh
       there is no `elevation`, and two do not meet if one's feet are above the other's head, by
       more than the slope of the ground explains. `height` is then by default the mesh's headroom.
     */
    swt_in elevation, height;

    /* A velocity on top of the agent's own, which a step makes die away. Add a knock-back to it.
       It carries the agent `push_time` times its length, and other agents and walls stop it. */
    swt_vec_out push;
    swt_in push_time; /* in seconds; by default SWT_USUAL_PUSH_TIME, which is 0.2 */

    /* For the calls of nav.h. Agents lie `agent_stride` bytes apart, and by default one after
       another. Any step on a mesh keeps their faces in them, which saves time. A step of a nav sets
       `arrived` to those that became SWT_ARRIVED or SWT_UNREACHABLE in it. */
    swt_agent *agents;
    uint32_t agent_stride;
    swt_hits *arrived;

    /* Keeps the agents' centres on a mesh, in place of `walls`. One that is off it, or in a polygon
       that its `wall_layers` close, is first put on the nearest open point. Vectors are the mesh's
       own, and speeds are on the ground plane. The up part of a position chooses the floor, and
       becomes the ground's height. That of a velocity is only written. The others' are not used. */
    const swt_mesh *mesh;
} swt_crowd;

/* The scratch for either function, at any alignment: 215 bytes an agent, 4 more for each of its
   `neighbours`, 52 more on a mesh, and under 20 KiB. 0 if the count or the options would be
   refused. */
SWT_API size_t swt_crowd_bytes(const swt_crowd *crowd, size_t count);

/* Steers, resolves contacts, slides along walls and moves. `velocity` becomes the way that each
   went over `dt`, which but for its `push` is under twice its top speed. One that starts in a wall
   is first put outside it, at no speed. A `dt` that is not positive changes nothing, and any other
   counts as from 1e-6 to 1e6. Agents that go further than their radius in a step may pass through
   each other, though never through a wall. */
SWT_API swt_status swt_crowd_step(const swt_crowd *crowd, void *memory, size_t bytes, float dt,
                                  size_t count);

/* Only the avoiding velocities, for engines that move bodies themselves. It is plain ORCA, which
   changes no state and ignores `goal`, `rest`, `max_acceleration`, `push` and `blocked`. Agents
   that overlap try to part within `dt`, which counts as from 1e-6 to 1e6. `out` may be the velocity
   or the wish.
 */
SWT_API swt_status swt_crowd_avoid(swt_vec_out out, const swt_crowd *crowd, void *memory,
                                   size_t bytes, float dt, size_t count);

#ifdef __cplusplus
}
#endif

#endif
