/* Written by tools/generate. Change the headers, not this file. */
#ifndef GODOT_OPTIONS_H
#define GODOT_OPTIONS_H

#include "call.h"

swt_query read_query(call *c);
#define HELP_QUERY                                                                                 \
    "\n`teams`: [int] or [PackedInt32Array], or null. An observer finds only targets whose "       \
    "`teams` share a bit with its `wanted`. By default a target is in every team. If `wanted` is " \
    "left zeroed, teams are ignored.\n`observers`: a [SwarmGrid], or null. A grid of those who "   \
    "look. By default, or if it is the same grid, the targets look themselves, and none finds "    \
    "itself.\n`facing`: a vector, a packed array of them, or null. Each observer's view cone, as " \
    "in [method Swarm.in_cone]. If both are left zeroed, which a uniform 0 also is, they see all " \
    "round. One without the other is an error.\n`half_angle`: [float] or [PackedFloat32Array], "   \
    "or null.\n`wanted`: [int] or [PackedInt32Array], or null.\n`observer_radius`: [float] or "    \
    "[PackedFloat32Array], or null. For swt_grid_pairs with another grid as `observers`: their "   \
    "radii.\n`walls`: a [SwarmWalls], or null. An observer finds only the targets that [method "   \
    "SwarmWalls.line_of_sight] passes, from it to them, with its `wall_layers`, where 0 means "    \
    "every layer. If either grid is 3D so are the rays, and walls with no up_axis are an error. "  \
    "Pairs and flocking refuse walls, with an error.\n`wall_layers`: [int] or "                    \
    "[PackedInt32Array], or null.\n`up`: a vector, a packed array of them, or null. With "         \
    "`facing` and `half_angle`, each observer's view as in [method Swarm.in_field_of_view]. If "   \
    "both are left zeroed the cone is round. One without the other, or both without a cone, is "   \
    "an error.\n`half_angle_up`: [float] or [PackedFloat32Array], or null."

swt_bodies read_bodies(call *c);
#define HELP_BODIES                                                                                \
    "\n`body_radius`: [float] or [PackedFloat32Array], or null. an agent with one that is "        \
    "negative, NaN or beyond 1e18 is never hit\n`teams`: [int] or [PackedInt32Array], or null. "   \
    "by default an agent is in every team\n`velocity`: a vector, a packed array of them, or "      \
    "null. For shots with a `dt`. One that is NaN or longer than 1e18 counts as "                  \
    "zero.\n`widest_radius`: [float]. a wider agent counts as this wide\n`top_speed`: [float]. a " \
    "faster agent counts as this fast"

swt_areas read_areas(call *c);
#define HELP_AREAS                                                                                 \
    "\n`wanted`: [int] or [PackedInt32Array], or null. An area touches only agents whose `teams` " \
    "share a bit with this. If it is left zeroed, teams are ignored.\n`skipped`: a "               \
    "[PackedInt32Array], or null. for each area, an agent that it leaves out, or -1\n`among`: a "  \
    "mask, or null. a mask of the areas in use. The others touch nothing"

swt_shots read_shots(call *c);
#define HELP_SHOTS                                                                                 \
    "\n`wanted`: [int] or [PackedInt32Array], or null. as for areas. A shot passes through the "   \
    "other agents\n`skipped`: a [PackedInt32Array], or null. for each shot, an agent such as its " \
    "shooter, or -1\n`among`: a mask, or null. a mask of the shots in flight. The others hit "     \
    "nothing\n`walls`: a [SwarmWalls], or null. Walls in these `layers`, where 0 means all, stop " \
    "a shot where its body touches them. One that starts touching a wall and does not head into "  \
    "it goes on, unless its centre is in or on the wall. In a 3D call they need an up_axis, or "   \
    "else it is an error.\n`wall_layers`: [int] or [PackedInt32Array], or null.\n`dt`: [float]. "  \
    "How long the way takes: from 0 to 1e18, or else an error. Meanwhile the agents go on from "   \
    "their places in the grid at their `velocity`."

swt_ray_options read_ray_options(call *c);
#define HELP_RAY_OPTIONS                                                                           \
    "\n`ignores_start`: [int] or [bool]. 1 ignores a wall that the ray starts in, or starts on "   \
    "and does not head into. From within a map's tiles, it ignores them until it comes out. One "  \
    "that heads from a face into a solid hits at 0, with that face's normal. Every ray then "      \
    "stops a thin skin short of walls, so that a bounce from that point starts on the right side " \
    "of them all."

swt_mover_options read_mover_options(call *c);
#define HELP_MOVER_OPTIONS                                                                         \
    "\n`elevation`: [float] or [PackedFloat32Array], or null. A mover reaches from its "           \
    "`elevation` along the walls' up axis to `height` above that, and ignores the walls that are " \
    "above and below it. So it does those that it overlaps by under a thousandth of its height, "  \
    "such as the floor that it stands on. One whose height is not positive, or whose elevation "   \
    "is not finite, meets walls at every height. An `elevation` with no `height` is an "           \
    "error.\n`height`: [float] or [PackedFloat32Array], or null. A mover reaches from its "        \
    "`elevation` along the walls' up axis to `height` above that, and ignores the walls that are " \
    "above and below it. So it does those that it overlaps by under a thousandth of its height, "  \
    "such as the floor that it stands on. One whose height is not positive, or whose elevation "   \
    "is not finite, meets walls at every height. An `elevation` with no `height` is an error."

enum {
    CROWD_POSITION,
    CROWD_VELOCITY,
    CROWD_WISH,
    CROWD_RADIUS,
    CROWD_MAX_SPEED,
    CROWD_HORIZON,
    CROWD_RANGE,
    CROWD_NEIGHBOURS,
    CROWD_GOAL,
    CROWD_REST,
    CROWD_MASS,
    CROWD_MAX_ACCELERATION,
    CROWD_LAYERS,
    CROWD_MEETS,
    CROWD_WALL_LAYERS,
    CROWD_ELEVATION,
    CROWD_HEIGHT,
    CROWD_PUSH,
    CROWD_PUSH_TIME,
    CROWD_COLUMNS,
};
#define HELP_CROWD                                                                                 \
    "\n`position`, `velocity`. advanced in place\n`wish`. the velocity that each would "           \
    "like\n`radius`. of its disc\n`max_speed`. by default the length of the wish, and at least 4 " \
    "radii a second\n`horizon`. seconds of foresight; by default none\n`range`. how far to look "  \
    "for neighbours; by default from the three above\n`goal`. Goals decide who has the way when "  \
    "two groups meet, and where an agent brakes. With `rest`, agents settle round their goal, or " \
    "where they wish nothing. They get up again if that reason goes, as after a stun. `rest` is "  \
    "1 or more while an agent is at rest. Set it to 0 with a new order, or to 1 to make the "      \
    "agent stay whatever it wishes; other values are the step's own. An agent whose goal is not "  \
    "finite does not settle.\n`rest`. see `goal`\n`mass`. Two who touch share the push by their "  \
    "masses, and one that is four times as heavy has the way. It is 1 by default, and may be any " \
    "size. With INFINITY, only its like pushes it.\n`max_acceleration`. of steering and braking, " \
    "not of pushes; none by default\n`layers`, `meets`, `wall_layers`. An agent meets those "      \
    "whose `layers` share a bit with its `meets`, and the walls that share one with its "          \
    "`wall_layers`. In each of them 0 is all layers.\n`elevation`, `height`. With a `height`, an " \
    "agent ignores the walls that are wholly above or below it. Agents still meet each other at "  \
    "any elevation: give each storey its own `layers`. On a mesh there is no `elevation`, and "    \
    "two do not meet if one's feet are above the other's head, by more than the slope of the "     \
    "ground explains. `height` is then by default the mesh's headroom.\n`push`. A velocity on "    \
    "top of the agent's own, which a step makes die away. Add a knock-back to it. It carries the " \
    "agent `push_time` times its length, and other agents and walls stop it.\n`push_time`. in "    \
    "seconds; by default SWT_USUAL_PUSH_TIME, which is 0.2"

#endif
