#include "routes.h"

#include "classes.h"
#include "kernels.h"
#include "operands.h"
#include "results.h"
#include "tiles.h"

enum { USUAL_WAYPOINTS = 64 };

typedef struct terrain {
    instance base;
    const swt_terrain *built;
} terrain;

typedef struct field {
    instance base;
    const swt_flow *built;
} field;

static void build_terrain(call *c)
{
    swt_route route = {.size = sizeof route};
    route.map = map_of(c, argument(c, 0));
    route.radius = float_of(c, argument(c, 1));
    route.layers = (uint32_t)whole_number_of(c, argument(c, 2), SWT_ANY_LAYER);
    route.cost_of = table_of(c, argument(c, 3), PACKED_FLOATS, &route.cost_of_count);

    size_t bytes = c->has_failed ? 0 : swt_terrain_bytes(&route);
    void *memory = allocate(c, bytes);
    swt_terrain *built = NULL;
    if (memory)
        check(c, swt_terrain_build(&built, memory, bytes, &route));
    if (adopt_memory(c, memory))
        ((terrain *)c->self)->built = built;
}

static void find_paths(call *c)
{
    const swt_terrain *ground = require_built(c, ((terrain *)c->self)->built, &terrain_class);
    swt_vec_in from = vectors_of(c, argument(c, 0));
    swt_vec_in to = vectors_of(c, argument(c, 1));
    swt_paths paths = {.starts = new_ints(c, "starts")};
    paths.lengths = new_ints(c, "lengths");
    paths.costs = new_floats(c, "costs").data;
    paths.outcomes = new_array(c, "outcomes", PACKED_BYTES, c->count);
    size_t bytes = swt_paths_bytes(ground, NULL);
    void *memory = scratch(c, bytes);

    /* Measuring costs as much as finding, so guess the room, and search again if it was short. */
    paths.count = USUAL_WAYPOINTS * (c->count < 16384 ? c->count + 64 : 16384);
    while (paths.count > paths.capacity && !c->has_failed) {
        paths.capacity = paths.count;
        paths.points = scratch(c, paths.capacity * 2 * sizeof(float));
        if (!paths.points)
            return;
        swt_status status = swt_find_paths(&paths, memory, bytes, ground, from, to, NULL, c->count);
        if (status != SWT_ERROR_CAPACITY)
            check(c, status);
    }
    give_copy(c, "points", PACKED_VECTOR2S, paths.points, paths.count);
}

const swt_flow *own_field(call *c)
{
    return require_built(c, ((const field *)c->self)->built, &field_class);
}

const swt_flow *field_of(call *c, operand given)
{
    const field *self = instance_of(c, given, &field_class);
    return self ? require_built(c, self->built, &field_class) : NULL;
}

static void build_field(call *c)
{
    const terrain *ground = instance_of(c, argument(c, 0), &terrain_class);
    swt_route route = {.size = sizeof route};
    route.terrain = ground ? require_built(c, ground->built, &terrain_class) : NULL;
    route.goals = vectors_of(c, argument(c, 1));
    route.goal_count = agent_count(c);
    route.greatest_distance = float_of(c, argument(c, 2));
    if (c->has_failed)
        return;
    route.scratch_bytes = swt_route_scratch_bytes(&route);
    route.scratch = scratch(c, route.scratch_bytes);

    size_t bytes = swt_route_bytes(&route);
    void *memory = allocate(c, bytes);
    const swt_flow *built = NULL;
    if (memory)
        check(c, swt_route_build(&built, memory, bytes, &route));
    if (adopt_memory(c, memory))
        ((field *)c->self)->built = built;
}

static const method terrain_methods[] = {
    {"build",
     build_terrain,
     ERROR_CODE,
     {ANY("tiles"), TYPED("radius", FLOAT), OR_NULL("layers"), OR_NULL("costs")},
     "Prepares a [SwarmTiles] for agents of up to `radius`. Its edge is a wall, and so are the "
     "tiles that share a bit with `layers`: by default, or with 0, every wall. `costs` is a "
     "[PackedFloat32Array] with the cost of a unit of distance for each value of an open tile. One "
     "that is too short is an error."},
    {"find_paths",
     find_paths,
     DICTIONARY,
     {ANY("from"), ANY("to")},
     "Finds a cheapest eight-way path for each pair, and pulls it straight wherever that keeps the "
     "radius clear of walls and costs no more.\nA path is the `lengths` entries of `points` from "
     "its place in `starts`, as [method Swarm.follow_path] takes them, and leaves out its start. "
     "Also returns `costs`, and `outcomes` such as [constant PATH_REACHED]."},
    {0},
};

static const constant outcomes[] = {
    {"PATH_NONE", SWT_PATH_NONE, "There is no path."},
    {"PATH_REACHED", SWT_PATH_REACHED, "The path ends on its goal."},
    {"PATH_NEAREST", SWT_PATH_NEAREST, "The path ends as near its goal as it can."},
    {0},
};

const script_class terrain_class = {
    .name = "SwarmTerrain",
    .parent = "RefCounted",
    .brief = "A map that is prepared for paths and fields.",
    .help = "Use [method find_paths] for agents with goals of their own, and a [SwarmField] for "
            "many that share one.",
    .methods = terrain_methods,
    .constants = outcomes,
    .instance_bytes = sizeof(terrain),
};

static const method field_methods[] = {
    {"build",
     build_field,
     ERROR_CODE,
     {ANY("terrain"), ANY("goals"), OR_EMPTY("greatest_distance", FLOAT)},
     HELP_ROUTE_BUILD " With 0 there is no limit."},
    {0},
};

const script_class field_class = {
    .name = "SwarmField",
    .parent = "RefCounted",
    .brief = "Routes from everywhere on a [SwarmTerrain] to the nearest goal.",
    .help = "Any number of agents can read one field. [method SwarmCrowd.follow_field] does that "
            "for a crowd.",
    .methods = field_methods,
    .generated_methods = field_kernels,
    .instance_bytes = sizeof(field),
};
