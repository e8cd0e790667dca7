#include "routes.h"

#include "built.h"
#include "kernels.h"
#include "operands.h"
#include "results.h"
#include "tiles.h"

enum { USUAL_WAYPOINTS = 64 };

static void build_terrain(call *c)
{
    swt_route route = {.size = sizeof route};
    instance *mesh = as_instance(argument(c, 0).value, &mesh_class);
    built made = mesh ? built_by(c, mesh) : (built){0};
    if (!mesh && !as_instance(argument(c, 0).value, &tiles_class))
        fail(c, "`ground` must be a SwarmTiles or a SwarmMesh.");
    route.mesh = made.object;
    route.map = mesh ? NULL : map_of(c, argument(c, 0));
    route.radius = float_of(c, argument(c, 1));
    route.layers = (uint32_t)whole_number_of(c, argument(c, 2), SWT_ANY_LAYER);
    route.cost_of = table_of(c, argument(c, 3), PACKED_FLOATS, &route.cost_of_count);

    size_t bytes = c->has_failed ? 0 : swt_terrain_bytes(&route);
    void *memory = allocate(c, bytes);
    swt_terrain *terrain = NULL;
    if (memory)
        check(c, swt_terrain_build(&terrain, memory, bytes, &route));
    publish(
        c,
        (built){.memory = memory, .object = terrain, .is_3d = made.is_3d, .is_mesh = made.is_mesh});
}

static void find_paths(call *c)
{
    built made = built_by(c, c->self);
    const swt_terrain *ground = in_dimensions_of(c, made);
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
        paths.points = scratch(c, paths.capacity * (made.is_3d ? 3 : 2) * sizeof(float));
        paths.links = made.is_mesh ? scratch(c, paths.capacity * sizeof(uint32_t)) : NULL;
        if (c->has_failed)
            return;
        swt_status status = swt_find_paths(&paths, memory, bytes, ground, from, to, NULL, c->count);
        if (status != SWT_ERROR_CAPACITY)
            check(c, status);
    }
    give_copy(c, "points", made.is_3d ? PACKED_VECTOR3S : PACKED_VECTOR2S, paths.points,
              paths.count);
    if (made.is_mesh)
        give_copy(c, "links", PACKED_INTS, paths.links, paths.count);
}

const swt_flow *own_field(call *c)
{
    return in_dimensions_of(c, built_by(c, c->self));
}

const swt_flow *field_of(call *c, operand given)
{
    return built_in(c, given, &field_class).object;
}

static void build_field(call *c)
{
    built ground = built_in(c, argument(c, 0), &terrain_class);
    swt_route route = {.size = sizeof route};
    route.terrain = in_dimensions_of(c, ground);
    route.goals = vectors_of(c, argument(c, 1));
    route.goal_count = agent_count(c);
    route.greatest_distance = float_of(c, argument(c, 2));
    if (c->has_failed)
        return;
    route.scratch_bytes = swt_route_scratch_bytes(&route);
    route.scratch = scratch(c, route.scratch_bytes);

    size_t bytes = swt_route_bytes(&route);
    void *memory = allocate(c, bytes);
    const swt_flow *flow = NULL;
    if (memory)
        check(c, swt_route_build(&flow, memory, bytes, &route));
    publish(c, (built){.memory = memory, .object = flow, .is_3d = ground.is_3d});
}

static const method terrain_methods[] = {
    {"build",
     build_terrain,
     ERROR_CODE,
     {ANY("ground"), OR_EMPTY("radius", FLOAT), OR_NULL("layers"), OR_NULL("costs")},
     "Prepares a [SwarmTiles] for agents of up to `radius`. Its edge is a wall, and so are the "
     "tiles that share a bit with `layers`: by default, or with 0, every wall. `costs` is a "
     "[PackedFloat32Array] with the cost of a unit of distance for each value of an open tile. One "
     "that is too short is an error.\nIt takes a [SwarmMesh] too, with its doors as they stand. "
     "That has its own costs, and its bake has allowed for the radius."},
    {"find_paths",
     find_paths,
     DICTIONARY,
     {ANY("from"), ANY("to")},
     "Finds a cheapest eight-way path for each pair, and pulls it straight wherever that keeps the "
     "radius clear of walls and costs no more.\nA path is the `lengths` entries of `points` from "
     "its place in `starts`, as [method Swarm.follow_path] takes them, and leaves out its start. "
     "Also returns `costs`, and `outcomes` such as [constant PATH_REACHED].\nOn a mesh, points are "
     "its own, and a path is the shortest if all polygons cost the same. `links` then has the "
     "number of the link that leads to each point, or -1."},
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
    .brief = "A map or a mesh that is prepared for paths and fields.",
    .help = "Use [method find_paths] for agents with goals of their own, and a [SwarmField] for "
            "many that share one.",
    .methods = terrain_methods,
    .constants = outcomes,
    .instance_bytes = sizeof(instance),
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
    .instance_bytes = sizeof(instance),
};
