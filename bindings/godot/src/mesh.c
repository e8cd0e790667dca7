/* The ways to build a SwarmMesh, and its doors. */
#include "mesh.h"

#include <stdlib.h>
#include <string.h>

#include "built.h"
#include "level/polygons.h"
#include "level/source.h"
#include "operands.h"

typedef struct extras {
    operand links, obstacles;
    float step_height;
} extras;

static extras read_extras(call *c)
{
    extras given = {.links = option(c, "links")};
    given.obstacles = option(c, "obstacles");
    given.step_height = float_of(c, option(c, "step_height"));
    return given;
}

static void read_vector(call *c, const char *key, float *x, float *y, float *z)
{
    operand given = option(c, key);
    if (given.type != (c->is_3d ? VECTOR3 : VECTOR2)) {
        fail_for_type(c, given, c->is_3d ? "a Vector3" : "a Vector2");
        return;
    }
    const float *v = inside(given.value);
    *x = v[0];
    *y = v[1];
    *z = c->is_3d ? v[2] : 0;
}

static void read_link(call *c, list *to)
{
    swt_link link = {0};
    read_vector(c, "from", &link.from_x, &link.from_y, &link.from_z);
    read_vector(c, "to", &link.to_x, &link.to_y, &link.to_z);
    link.one_way = whole_or_flag_of(c, option(c, "one_way"));
    link.cost = float_of(c, option(c, "cost"));
    link.layers = whole_or_flag_of(c, option(c, "layers"));
    link.door = whole_or_flag_of(c, option(c, "door"));
    append(c, to, &link, sizeof link);
}

static void read_obstacle(call *c, list *to)
{
    swt_obstacle box = {0};
    read_vector(c, "position", &box.x, &box.y, &box.z);
    read_vector(c, "half_size", &box.half_x, &box.half_y, &box.half_z);
    /* Godot turns about y from z to x, and the library from x to z. */
    box.angle = float_of(c, option(c, "rotation")) * (c->is_3d ? -1.0f : 1.0f);
    box.layers = whole_or_flag_of(c, option(c, "layers"));
    box.door = whole_or_flag_of(c, option(c, "door"));
    append(c, to, &box, sizeof box);
}

static void read_each(call *c, list *to, operand given, void (*read_one)(call *, list *))
{
    if (given.type != ARRAY && given.type != NIL)
        fail_for_type(c, given, "an Array of Dictionaries");
    for (size_t i = 0; !c->has_failed && i < size_of(given.value); i++) {
        size_t held = c->held_count;
        const variant *each = hold(c, element_of(given.value, i));
        open_options(c, (operand){each, godot.type_of(each), given.name});
        read_one(c, to);
        close_options(c);
        while (c->held_count > held)
            drop(&c->held[--c->held_count]);
    }
}

static void build_with(call *c, swt_polygons described, extras given)
{
    list links = {0}, obstacles = {0};
    for (size_t i = 0; i < described.link_count; i++)
        append(c, &links, &described.links[i], sizeof(swt_link));
    read_each(c, &links, given.links, read_link);
    read_each(c, &obstacles, given.obstacles, read_obstacle);
    described.links = links.items;
    described.link_count = links.count;
    described.obstacles = obstacles.items;
    described.obstacle_count = obstacles.count;
    if (given.step_height != 0)
        described.step_height = given.step_height;

    const swt_mesh *mesh = NULL;
    size_t bytes = 0;
    void *memory = build_mesh(c, &mesh, &bytes, described);
    publish(c, (built){memory, mesh, memory, bytes, c->is_3d, true});
    free(links.items);
    free(obstacles.items);
}

/* One for each polygon, or NULL for null. */
static const void *column_of(call *c, const char *key, variant_type type)
{
    operand given = option(c, key);
    if (given.type == NIL)
        return NULL;
    size_t length;
    const void *column = array_of(c, given, type, &length);
    agree_on_count(c, key, length);
    return column;
}

static void build(call *c)
{
    swt_polygons described = {.size = sizeof described};
    described.vertices = vectors_of(c, argument(c, 0));
    described.vertex_count = agent_count(c);
    described.corners = array_of(c, argument(c, 1), PACKED_INTS, &described.corner_count);

    open_options(c, argument(c, 2));
    c->count = COUNT_UNKNOWN;
    described.sides = column_of(c, "sides", PACKED_BYTES);
    if (!described.sides)
        agree_on_count(c, "sides", described.corner_count / 3);
    described.polygon_count = described.sides ? c->count : 0;
    described.costs = column_of(c, "costs", PACKED_FLOATS);
    described.layers = column_of(c, "layers", PACKED_INTS);
    described.doors = column_of(c, "doors", PACKED_INTS);
    extras given = read_extras(c);
    close_options(c);
    build_with(c, described, given);
}

static void build_from_resource(call *c)
{
    operand baked = argument(c, 0);
    polygons all = {.is_3d = c->is_3d = is_of_class(baked.value, "NavigationMesh")};
    if (!all.is_3d && !is_of_class(baked.value, "NavigationPolygon"))
        fail_for_type(c, baked, "a NavigationMesh or a NavigationPolygon");
    else if (ask_int(baked.value, "get_polygon_count", NULL) == 0)
        fail(c, "It has no polygons. Bake it first.");
    else
        add_baked(c, &all, baked.value, &UNMOVED, (surface){.cost = 1});
    open_options(c, argument(c, 1));
    extras given = read_extras(c);
    close_options(c);
    build_with(c, describe_polygons(&all), given);
    free_polygons(&all);
}

static void build_from_scene(call *c)
{
    open_options(c, argument(c, 1));
    level_source source = read_source(c, argument(c, 0));
    source.radius = float_of(c, option(c, "radius"));
    source.margin = (uint32_t)whole_number_of(c, option(c, "margin"), SWT_MAX_TILES);
    extras given = read_extras(c);
    close_options(c);

    level owner = {0};
    swt_polygons described = read_level_polygons(c, &owner, &source);
    c->is_3d = owner.is_3d;
    build_with(c, described, given);
    free_level(&owner);
}

/* Queries may be under way on other threads, so the doors are set in a copy. */
static void set_doors(call *c)
{
    swt_bits doors = bits_of(c, argument(c, 0)), layers = bits_of(c, argument(c, 1));
    size_t count = agent_count(c);
    uint32_t *pairs = scratch(c, 2 * count * sizeof *pairs);
    if (!pairs || !begin_change(c, c->self))
        return;
    for (size_t i = 0; i < count; i++) {
        pairs[i] = bits_at(doors, i);
        pairs[count + i] = bits_at(layers, i);
    }
    built old = built_by(c, c->self), next = old;
    const char *start = old.start;
    next.memory = allocate(c, old.count + COPY_ALIGNMENT);
    if (next.memory) {
        next.start =
            (char *)next.memory + ((uintptr_t)start - (uintptr_t)next.memory) % COPY_ALIGNMENT;
        next.object = next.start + ((const char *)old.object - start);
        check(c, swt_mesh_set_doors(memcpy(next.start, start, old.count), pairs, pairs + count,
                                    count));
    }
    publish(c, next);
    end_change(c->self);
}

#define OPTIONS OR_EMPTY("options", DICTIONARY)

static const method methods[] = {
    {"build_from_scene",
     build_from_scene,
     ERROR_CODE,
     {ANY("nodes"), OPTIONS},
     "Reads a [Node], or an [Array] of them, with all their descendants, in global coordinates. If "
     "there are navigation regions, their polygons are the mesh, with their travel costs. "
     "Otherwise it is baked from tile layers and static bodies, by the rules of [method "
     "SwarmTiles.build_from_layer]. Navigation links are taken in the tree's order. A region or "
     "link whose metadata has a `swarm_door` is that door.\n`radius`: how far a mesh that is baked "
     "from tiles keeps from their walls.\n`margin`: cells of ground round the tiles." HELP_SOURCE},
    {"build_from_resource",
     build_from_resource,
     ERROR_CODE,
     {ANY("baked"), OPTIONS},
     "Takes the polygons of a [NavigationMesh] or a [NavigationPolygon], in its own coordinates."},
    {"build",
     build,
     ERROR_CODE,
     {ANY("vertices"), TYPED("corners", PACKED_INTS), OPTIONS},
     "Takes convex polygons, in either winding: 2D vertices, or 3D with y up, and the indices of "
     "each polygon's corners in turn. These options have an element for each polygon.\n`sides`: a "
     "[PackedByteArray]. By default all are triangles.\n`costs`: a [PackedFloat32Array], for a "
     "unit of distance.\n`layers`, `doors`: a [PackedInt32Array]."},
    {"set_doors",
     set_doors,
     ERROR_CODE,
     {ANY("doors"), ANY("layers")},
     "Gives new layers to the polygons, obstacles and links of a door, or of a [PackedInt32Array] "
     "of them. [constant OPEN] opens it to all, and [constant SHUT] shuts it. It takes time in "
     "proportion to the whole mesh, so set a tick's doors in one call. Then build any "
     "[SwarmTerrain] again."},
    {0},
};

static const constant constants[] = {{"OPEN", 0, "The layers of a door that is open to all."},
                                     {"SHUT", SWT_ANY_LAYER, "Those of one that is shut to all."},
                                     {0}};

const script_class mesh_class = {
    .name = "SwarmMesh",
    .parent = "RefCounted",
    .brief = "A navigation mesh, in 2D or in 3D with y up, for queries and for a [SwarmTerrain].",
    .help = "Queries take and return arrays as those of [Swarm] do. A polygon with layers is a "
            "wall to the queries that share a bit with it, and for those 0 is every layer. `faces` "
            "is an optional [PackedInt32Array] with an element for each point, which is updated in "
            "place. Keep it from tick to tick, and most points need no search.\nEvery build takes "
            "these options.\n`links`: an [Array] of Dictionaries, with `from` and `to`, and any of "
            "`one_way`, `cost`, `layers` and `door`.\n`obstacles`: boxes, likewise, with "
            "`position` and `half_size`, and any of `rotation`, `layers` and `door`. Add the "
            "agents' radius to their size.\n`step_height`: the greatest step between polygons that "
            "are joined. By default it is a bake's greatest climb.",
    .methods = methods,
    .generated_methods = mesh_queries,
    .constants = constants,
    .instance_bytes = sizeof(instance),
};
