/* Written by tools/generate. Change the headers, not this file. */
#ifndef GODOT_KERNELS_H
#define GODOT_KERNELS_H

#include "call.h"

extern const method swarm_kernels[];

extern const method field_kernels[];

extern const method walls_kernels[];

#define HELP_NEAREST                                                                             \
    "The one agent whose `from` and `to` are nearest each other: with a uniform `from`, the "    \
    "nearest of many to a point. Ties go to the lowest index. A NaN or infinite agent is never " \
    "found, and nor is one outside the mask `among`, which may be null for all."

#define HELP_GRID_NEAREST \
    "Each observer's nearest target, with ties to the lowest index, or else -1 at FLT_MAX."

#define HELP_GRID_K_NEAREST                                                                       \
    "The `k` nearest, nearest first. Observer i's start at element i * k of each array, and are " \
    "padded with -1 at FLT_MAX."

#define HELP_GRID_COUNTS "How many targets each observer finds."

#define HELP_GRID_PAIRS                                                                           \
    "The circles or spheres that touch, as in [method Swarm.touching]. Each pair comes once, "    \
    "with a < b, if either agent wants the other. With `observers`, a is an observer and b is a " \
    "target that it wants. They come in no particular order, but in the same one on every back "  \
    "end and with any jobs. A cone is an error."

#define HELP_GRID_FLOCK                                                                            \
    "The three rules of flocking, over the targets that each observer finds. Each is zero if "     \
    "there are none.\nseparation: The sum of pushes away from those of them that are nearer than " \
    "`separation_range`. A push falls from 1 at no distance to 0 at that range. Agents on one "    \
    "point are pushed in a direction chosen from their indices, and within one grid the two "      \
    "pushes are opposite.\nalignment: The mean of their `velocity`, leaving out any that is not "  \
    "finite.\ncohesion: The offset from the observer to their mean position."

#define HELP_GRID_SWEEP                                                                            \
    "The first thing that each of the shots touches, at any speed, ends included. A shot that "    \
    "starts touching an agent hits it at 0. Ties go to a wall, and then to the lowest "            \
    "index.\nhit_agent, hit_wall: The shots that an agent stopped, and those that a wall "         \
    "did.\nindex: The agent, or else -1.\nshare: How much of its way the shot went, from 0 to 1. " \
    "It is 1 with no hit."

#define HELP_ROUTE_BUILD                                                                           \
    "Finds the cheapest route from everywhere to any of the goals, for [method "                   \
    "SwarmField.sample] to read.\nA goal that is too near a wall is moved to where the agent "     \
    "fits. Agents that can reach no such goal go to the nearest place that they can: at their "    \
    "side of a goal in a building, or failing that, toward one that is off the map or cut off. A " \
    "goal that is not finite is ignored, and of several in one tile the one nearest its centre "   \
    "counts. A greatest distance that is negative or not finite is an error.\nOn a mesh, only a "  \
    "goal on open ground counts as one. Agents that can reach none go to the place on their "      \
    "island that is nearest a goal, and of more than 64 goals only some are tried for that."

#define HELP_CROWD_STEP                                                                            \
    "Steers, resolves contacts, slides along walls and moves. `velocity` becomes the way that "    \
    "each went over `dt`, which but for its `push` is under twice its top speed. One that starts " \
    "in a wall is first put outside it, at no speed. A `dt` that is not positive changes "         \
    "nothing, and any other counts as from 1e-6 to 1e6. Agents that go further than their radius " \
    "in a step may pass through each other, though never through a wall."

#define HELP_MESH_LOCATE                                                                           \
    "Passes the points that are over or under the mesh, edges included, whatever its layers. Of "  \
    "several floors, a point has the nearest in height. `polygons` gets the number that you gave " \
    "its polygon, or -1."

#define HELP_MESH_NEAREST                                                                          \
    "Stands points on the open part of the mesh. One that is close over or under open ground "     \
    "goes straight to it. Any other goes to the nearest in 3D of such ground and the open part's " \
    "edges. With nothing open, or if it is not finite, a point stays as it is."

#define HELP_MESH_MOVE                                                                             \
    "Moves points along the surface toward `to`, whose height is not read, and passes those that " \
    "an edge kept from it. They slide along edges for as long as that brings them nearer, and "    \
    "end at the ground's height. No length of move passes through a wall. `faces` gets those of "  \
    "the ends. With a `to` that is not finite, a point only stands."

#define HELP_MESH_CAST_RAY                                                                         \
    "Walks straight along the surface toward `to`, whose height is not read, and passes the rays " \
    "that an edge stops. Grazing a corner or running along an edge does not stop one. Gives how "  \
    "far it got, where that is, and the edge's level unit normal toward the open side, or else "   \
    "zero. The height of `end` tells which floor it reached. `faces` is for `from`. A ray that "   \
    "is not finite has no length."

#define HELP_MESH_CONNECTED                                                                      \
    "Passes the pairs with a way from the first point to the second, through the doors as they " \
    "now stand, and over links in the directions that they lead. `faces` is for `from`."

#define HELP_MESH_EDGE_DISTANCE                                                                   \
    "Passes the points that have an edge of their own floor's open part nearer than `reach`. "    \
    "Gives the distance to the nearest, or else `reach`, and the level unit direction away from " \
    "it, or else zero. A `reach` of 0 is no limit."

#define HELP_IN_SIGHT "Passes the agents that stand on a tile which any of their `teams` sees now."

#endif
