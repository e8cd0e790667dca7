/* Written by tools/generate. Change the headers, not this file. */
#include "options.h"

#include "grid.h"
#include "nodes/columns.h"
#include "operands.h"
#include "walls.h"

swt_query read_query(call *c)
{
    swt_query o = {.size = sizeof o};
    o.teams = optional_bits(c, option(c, "teams"));
    o.observers = optional_observers(c, option(c, "observers"));
    o.facing = optional_vectors(c, option(c, "facing"));
    o.half_angle = optional_floats(c, option(c, "half_angle"));
    o.wanted = optional_bits(c, option(c, "wanted"));
    o.observer_radius = optional_floats(c, option(c, "observer_radius"));
    o.walls = optional_walls(c, option(c, "walls"));
    o.wall_layers = optional_bits(c, option(c, "wall_layers"));
    o.up = optional_vectors(c, option(c, "up"));
    o.half_angle_up = optional_floats(c, option(c, "half_angle_up"));
    return o;
}

swt_bodies read_bodies(call *c)
{
    swt_bodies o = {.size = sizeof o};
    o.radius = optional_floats(c, option(c, "body_radius"));
    o.teams = optional_bits(c, option(c, "teams"));
    o.velocity = optional_vectors(c, option(c, "velocity"));
    o.widest_radius = float_of(c, option(c, "widest_radius"));
    o.top_speed = float_of(c, option(c, "top_speed"));
    return o;
}

swt_areas read_areas(call *c)
{
    swt_areas o = {.size = sizeof o};
    o.wanted = optional_bits(c, option(c, "wanted"));
    o.skipped = optional_indices(c, option(c, "skipped"));
    o.among = optional_mask(c, option(c, "among"));
    return o;
}

swt_shots read_shots(call *c)
{
    swt_shots o = {.size = sizeof o};
    o.wanted = optional_bits(c, option(c, "wanted"));
    o.skipped = optional_indices(c, option(c, "skipped"));
    o.among = optional_mask(c, option(c, "among"));
    o.walls = optional_walls(c, option(c, "walls"));
    o.layers = optional_bits(c, option(c, "wall_layers"));
    o.dt = float_of(c, option(c, "dt"));
    return o;
}

swt_ray_options read_ray_options(call *c)
{
    swt_ray_options o = {.size = sizeof o};
    o.ignores_start = whole_or_flag_of(c, option(c, "ignores_start"));
    return o;
}

swt_mover_options read_mover_options(call *c)
{
    swt_mover_options o = {.size = sizeof o};
    o.elevation = optional_floats(c, option(c, "elevation"));
    o.height = optional_floats(c, option(c, "height"));
    return o;
}

const crowd_member crowd_members[] = {
    {"position", AS_VEC_OUT, offsetof(swt_crowd, position)},
    {"velocity", AS_VEC_OUT, offsetof(swt_crowd, velocity)},
    {"wish", AS_VEC_IN, offsetof(swt_crowd, wish)},
    {"radius", AS_IN, offsetof(swt_crowd, radius)},
    {"max_speed", AS_IN, offsetof(swt_crowd, max_speed)},
    {"horizon", AS_IN, offsetof(swt_crowd, horizon)},
    {"range", AS_IN, offsetof(swt_crowd, range)},
    {"neighbours", AS_UINT32_T, offsetof(swt_crowd, neighbours)},
    {"goal", AS_VEC_IN, offsetof(swt_crowd, goal)},
    {"rest", AS_OUT, offsetof(swt_crowd, rest)},
    {"mass", AS_IN, offsetof(swt_crowd, mass)},
    {"max_acceleration", AS_IN, offsetof(swt_crowd, max_acceleration)},
    {"layers", AS_BITS, offsetof(swt_crowd, layers)},
    {"meets", AS_BITS, offsetof(swt_crowd, meets)},
    {"wall_layers", AS_BITS, offsetof(swt_crowd, wall_layers)},
    {"elevation", AS_IN, offsetof(swt_crowd, elevation)},
    {"height", AS_IN, offsetof(swt_crowd, height)},
    {"push", AS_VEC_OUT, offsetof(swt_crowd, push)},
    {"push_time", AS_IN, offsetof(swt_crowd, push_time)},
};

const method crowd_accessors[] = {
    {"set_max_speed", set_crowd_property, ERROR_CODE, {TYPED("value", FLOAT)}, NULL},
    {"get_max_speed", get_crowd_property, FLOAT, {{0}}, NULL},
    {"set_horizon", set_crowd_property, ERROR_CODE, {TYPED("value", FLOAT)}, NULL},
    {"get_horizon", get_crowd_property, FLOAT, {{0}}, NULL},
    {"set_range", set_crowd_property, ERROR_CODE, {TYPED("value", FLOAT)}, NULL},
    {"get_range", get_crowd_property, FLOAT, {{0}}, NULL},
    {"set_neighbours", set_crowd_property, ERROR_CODE, {TYPED("value", INT)}, NULL},
    {"get_neighbours", get_crowd_property, INT, {{0}}, NULL},
    {"set_mass", set_crowd_property, ERROR_CODE, {TYPED("value", FLOAT)}, NULL},
    {"get_mass", get_crowd_property, FLOAT, {{0}}, NULL},
    {"set_max_acceleration", set_crowd_property, ERROR_CODE, {TYPED("value", FLOAT)}, NULL},
    {"get_max_acceleration", get_crowd_property, FLOAT, {{0}}, NULL},
    {"set_layers", set_crowd_property, ERROR_CODE, {TYPED("value", INT)}, NULL},
    {"get_layers", get_crowd_property, INT, {{0}}, NULL},
    {"set_meets", set_crowd_property, ERROR_CODE, {TYPED("value", INT)}, NULL},
    {"get_meets", get_crowd_property, INT, {{0}}, NULL},
    {"set_wall_layers", set_crowd_property, ERROR_CODE, {TYPED("value", INT)}, NULL},
    {"get_wall_layers", get_crowd_property, INT, {{0}}, NULL},
    {"set_elevation", set_crowd_property, ERROR_CODE, {TYPED("value", FLOAT)}, NULL},
    {"get_elevation", get_crowd_property, FLOAT, {{0}}, NULL},
    {"set_height", set_crowd_property, ERROR_CODE, {TYPED("value", FLOAT)}, NULL},
    {"get_height", get_crowd_property, FLOAT, {{0}}, NULL},
    {"set_push_time", set_crowd_property, ERROR_CODE, {TYPED("value", FLOAT)}, NULL},
    {"get_push_time", get_crowd_property, FLOAT, {{0}}, NULL},
    {0},
};

const property crowd_properties[] = {
    {"max_speed", FLOAT,
     .help = "by default the length of the wish, and at least 4 radii a second"},
    {"horizon", FLOAT, .help = "seconds of foresight; by default none"},
    {"range", FLOAT, .help = "how far to look for neighbours; by default from the three above"},
    {"neighbours", INT, .help = "the most that one agent meets; 10 by default"},
    {"mass", FLOAT,
     .help = "Two who touch share the push by their masses, and one that is four times as heavy "
             "has the way. It is 1 by default, and may be any size. With INFINITY, only its like "
             "pushes it."},
    {"max_acceleration", FLOAT, .help = "of steering and braking, not of pushes; none by default"},
    {"layers", INT,
     .help = "An agent meets those whose `layers` share a bit with its `meets`, and the walls that "
             "share one with its `wall_layers`. In each of them 0 is all layers."},
    {"meets", INT,
     .help = "An agent meets those whose `layers` share a bit with its `meets`, and the walls that "
             "share one with its `wall_layers`. In each of them 0 is all layers."},
    {"wall_layers", INT,
     .help = "An agent meets those whose `layers` share a bit with its `meets`, and the walls that "
             "share one with its `wall_layers`. In each of them 0 is all layers."},
    {"elevation", FLOAT,
     .help = "With a `height`, an agent ignores the walls that are wholly above or below it. "
             "Agents still meet each other at any elevation: give each storey its own `layers`. On "
             "a mesh there is no `elevation`, and two do not meet if one's feet are above the "
             "other's head, by more than the slope of the ground explains. `height` is then by "
             "default the mesh's headroom."},
    {"height", FLOAT,
     .help = "With a `height`, an agent ignores the walls that are wholly above or below it. "
             "Agents still meet each other at any elevation: give each storey its own `layers`. On "
             "a mesh there is no `elevation`, and two do not meet if one's feet are above the "
             "other's head, by more than the slope of the ground explains. `height` is then by "
             "default the mesh's headroom."},
    {"push_time", FLOAT, .help = "in seconds; by default SWT_USUAL_PUSH_TIME, which is 0.2"},
    {0},
};
