/* Orders for the units of a game: each finds its way, moves as one of a crowd, and stops. On tiles
 * it is 2D, or a ground plane. On a mesh, points are the mesh's own. */
#ifndef SWARMTICK_NAV_H
#define SWARMTICK_NAV_H

#include "crowd.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A level as agents walk it, and the routes under way on it. It lives in the caller's memory, at
   any alignment, keeps no pointer, and serves one call at a time. A copy of that memory, made as
   core.h describes, and of the crowd's columns is a whole snapshot. */
typedef struct swt_nav swt_nav;

/* Zero means the default. Zero it all, then set `size` to its sizeof. */
typedef struct swt_level {
    size_t size;
    const swt_tile_map *map; /* or */
    const swt_mesh *mesh;
    size_t most_agents;

    /* As in swt_route. The cost of a wall counts for those who can cross it, and may be 0 for 1. */
    const float *cost_of;
    size_t cost_of_count;

    /* Agents that pass the same gaps and have the same `wall_layers` are of one size. There is room
       for 8 sizes in use at once by default, and for at most 64. Beyond that, the widest share a
       size, and keep out of gaps that only some of them fit. */
    uint32_t most_sizes;
    /* The orders that may wait in all agents' queues. By default 4 for each agent, and 4,096. */
    size_t most_queued;
    /* How much a step may plan, in areas searched. By default 2,500, or an eighth of the step's
       count if that is more. */
    size_t planning_work;
} swt_level;

/* An agent's state.  */
#define SWT_IDLE 0u        /* it has no order, or holds its ground */
#define SWT_MOVING 1u      /* it is on its way, though its route may still be being planned */
#define SWT_ARRIVED 2u     /* it is on its goal, within range, or as near as others leave room */
#define SWT_BLOCKED 3u     /* others have kept it from getting on for a while. It keeps trying */
#define SWT_UNREACHABLE 4u /* it cannot get to its goal, and has stopped as near as it can */
#define SWT_ON_LINK 5u     /* it is being carried along a link of a mesh, and nobody meets it */

/* One agent's order, and how far it has got. Keep it with the agent's other data, and move or copy
   it as you do those. All zeros is an idle agent, and so is anything that no call wrote. */
struct swt_agent {
    uint32_t state; /* yours to read */
    uint32_t inner[25];
};

/* Kinds of order. A chaser or follower arrives each time that it comes within range, and goes on to
   its next order, or becomes idle, when its target has gone. */
#define SWT_MOVE 0u   /* go to `goal` */
#define SWT_PATROL 1u /* go to and fro between here and `goal`. Queued, it joins the round */
#define SWT_CHASE 2u  /* keep within `range` of the agent `target`, until that one is gone */
#define SWT_FOLLOW 3u /* keep within `range` of the crowd's `goal`, until that is not finite */
#define SWT_STOP 4u   /* become idle */
#define SWT_HOLD 5u   /* stand, and give way to nobody */

/* Formations, for a move or a patrol to one goal. By default the group gathers round it. */
#define SWT_FORMATION_KEEP 1u  /* the shape that the group has now */
#define SWT_FORMATION_LINE 2u  /* abreast */
#define SWT_FORMATION_BOX 3u   /* in ranks and files */
#define SWT_FORMATION_WEDGE 4u /* one in front, and one more in each rank behind */
#define SWT_FORMATION_SLOTS 5u /* the caller's `slots` */

/* Zero means the default. Zero it all, then set `size` to its sizeof. Each column has one value for
   the group, or one for each of `who`. */
typedef struct swt_order {
    size_t size;
    swt_vec_in goal;

    uint32_t kind;   /* SWT_MOVE by default */
    uint32_t queued; /* 1 puts it after the agent's other orders, in place of ending them */
    swt_in range;    /* it stops this near, between centres. A chaser always stops on touching */
    swt_bits target; /* an index in the crowd as it lies now. The chase survives any sorting */

    /* A formation is centred on `goal`. Its slots are given out so that the agents' total way is
       short, and those in walls move to open ground. */
    uint32_t formation;
    /* 1 keeps the formation on the way, at the pace of its slowest. It still breaks up for a gate,
       and forms again beyond. */
    uint32_t marches;
    /* The way that it faces. By default that is from the group to its goal, and a kept shape does
       not turn. With a facing, a kept shape turns as if it now faced its goal. */
    float facing_x, facing_y;
    float spacing;  /* between centres in a line, box or wedge. By default 3 of the widest radii */
    uint32_t files; /* the most abreast in a line or box. By default a box is square */
    swt_vec_in slots; /* from the goal: x is ahead, and y is a quarter turn on from that */
} swt_order;

/* The memory for a nav. docs/orders.md gives the bytes for each tile and agent, of which most
   levels touch only a part. 0 if the level would be refused. */
SWT_API size_t swt_nav_bytes(const swt_level *level);

/* Copies the level, and points `*out` at a nav with no orders. */
SWT_API swt_status swt_nav_build(swt_nav **out, void *memory, size_t bytes, const swt_level *level);

/* Reads the tiles that `area` touches again, after a building is placed or removed there. Routes
   that it affects are planned again, and the next step puts out any agent that is caught inside.
   Another size or place of map, or other layers or costs, are SWT_ERROR_OPTIONS.

   With a mesh, `area` may be NULL. It takes the doors as they now stand, or a mesh that was built
   again with other obstacles. One that is over half as large again as the first may be
   SWT_ERROR_MEMORY. */
SWT_API swt_status swt_nav_update(swt_nav *nav, const swt_level *level, const swt_box *area);

/* Carries these agents' orders from another nav to one that has just been built, for more agents or
   on another level. `from` may then be freed. Of the crowd, only `agents` is used. Too little room
   for the queues is SWT_ERROR_QUEUE_FULL, and a level with other axes is SWT_ERROR_OPTIONS. */
SWT_API swt_status swt_nav_carry_orders(swt_nav *nav, const swt_nav *from, const swt_crowd *crowd,
                                        size_t count);

/* Gives an order, which takes effect in the next step. `who` is indices of the crowd's agents, or
   NULL for the first `count`. An index or a target from `most_agents` on is SWT_ERROR_INDEX, and no
   other may be past the end of the crowd's columns.

   A goal for the group that is not finite is SWT_ERROR_NOT_FINITE. An agent whose own goal is not
   finite stops. More than `most_queued` is SWT_ERROR_QUEUE_FULL. */
SWT_API swt_status swt_nav_order(swt_nav *nav, const swt_crowd *crowd, const swt_order *order,
                                 const uint32_t *who, size_t count);

/* Plans, steers, and takes a swt_crowd_step. Pass all of the nav's agents each time. The crowd
   needs `agents` and `max_speed`, and some of its members differ here:

   wish    moves those that have no order, such as the player's own unit.
   goal    is the point that SWT_FOLLOW follows.
   rest    is only written.
   walls   are the level's tiles by default. Give your own to add thinner ones, with the map.
   mesh    is always the nav's own copy. */
SWT_API swt_status swt_nav_step(swt_nav *nav, const swt_crowd *crowd, float dt, size_t count);

/* Passes the agents that are in this state, such as SWT_BLOCKED. */
SWT_API swt_status swt_in_state(swt_hits *hits, const swt_crowd *crowd, uint32_t state,
                                size_t count);

/* Gives the index of the link that each agent is on, or SWT_NONE, and the share of it that it has
   gone. Play a jump or a climb by those. Either output may be left out. */
SWT_API swt_status swt_nav_links(uint32_t *links, swt_out shares, const swt_nav *nav,
                                 const swt_crowd *crowd, size_t count);

#ifdef __cplusplus
}
#endif

#endif
