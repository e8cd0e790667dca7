#include "walls.h"

#include <stdlib.h>

#include "built.h"
#include "kernels.h"
#include "level/bake.h"
#include "level/raster.h"
#include "level/source.h"
#include "operands.h"
#include "tiles.h"

const swt_walls *own_walls(call *c)
{
    return built_by(c, c->self).object;
}

const swt_walls *optional_walls(call *c, operand given)
{
    return given.type == NIL ? NULL : built_in(c, given, &walls_class).object;
}

void *build_walls(call *c, const swt_walls **out, const swt_shapes *shapes)
{
    size_t bytes = c->has_failed ? 0 : swt_walls_bytes(shapes);
    void *memory = allocate(c, bytes);
    if (memory)
        check(c, swt_walls_build(out, memory, bytes, shapes));
    return memory;
}

/* The floats of an array that has `per_shape` vectors for each shape. The shapes become the call's
   count. */
static const float *coordinates_of(call *c, operand given, variant_type type, size_t per_shape)
{
    size_t length = 0;
    const float *floats = given.type == NIL ? NULL : array_of(c, given, type, &length);
    if (length % per_shape != 0)
        fail(c, "`%s` needs two points for each.", given.name);
    c->count = length / per_shape;
    return floats;
}

static const swt_heights *heights_of(call *c, operand given)
{
    if (given.type == NIL)
        return NULL;
    size_t length;
    const swt_heights *heights = array_of(c, given, PACKED_VECTOR2S, &length);
    agree_on_count(c, given.name, length);
    return heights;
}

static void read_segments(call *c, swt_shapes *shapes)
{
    const float *ends = coordinates_of(c, option(c, "segments"), PACKED_VECTOR2S, 2);
    swt_bits layers = optional_bits(c, option(c, "segment_layers"));
    shapes->segment_heights = heights_of(c, option(c, "segment_heights"));
    swt_segment *segments = scratch(c, c->count * sizeof *segments);
    for (size_t i = 0; segments && i < c->count; i++, ends += 4)
        segments[i] = (swt_segment){ends[0], ends[1], ends[2], ends[3], bits_at(layers, i)};
    shapes->segments = segments;
    shapes->segment_count = c->count;
}

static void read_boxes(call *c, swt_shapes *shapes)
{
    const float *ends = coordinates_of(c, option(c, "boxes"), PACKED_VECTOR2S, 2);
    swt_bits layers = optional_bits(c, option(c, "box_layers"));
    shapes->box_heights = heights_of(c, option(c, "box_heights"));
    swt_box *boxes = scratch(c, c->count * sizeof *boxes);
    for (size_t i = 0; boxes && i < c->count; i++, ends += 4)
        boxes[i] = (swt_box){ends[0], ends[1], ends[2], ends[3], bits_at(layers, i)};
    shapes->boxes = boxes;
    shapes->box_count = c->count;
}

static void read_circles(call *c, swt_shapes *shapes)
{
    const float *circle = coordinates_of(c, option(c, "circles"), PACKED_VECTOR3S, 1);
    swt_bits layers = optional_bits(c, option(c, "circle_layers"));
    shapes->circle_heights = heights_of(c, option(c, "circle_heights"));
    swt_circle *circles = scratch(c, c->count * sizeof *circles);
    for (size_t i = 0; circles && i < c->count; i++, circle += 3)
        circles[i] = (swt_circle){circle[0], circle[1], circle[2], bits_at(layers, i)};
    shapes->circles = circles;
    shapes->circle_count = c->count;
}

static void publish_walls(call *c, const swt_shapes *shapes)
{
    const swt_walls *walls = NULL;
    void *memory = build_walls(c, &walls, shapes);
    publish(c, (built){.memory = memory, .object = walls});
}

static void build(call *c)
{
    swt_shapes shapes = {.size = sizeof shapes};
    open_options(c, argument(c, 0));
    read_segments(c, &shapes);
    read_boxes(c, &shapes);
    read_circles(c, &shapes);
    operand map = option(c, "tiles");
    shapes.map = map.type == NIL ? NULL : map_of(c, map);
    shapes.tile_heights =
        table_of(c, option(c, "tile_heights"), PACKED_VECTOR2S, &shapes.tile_height_count);
    shapes.up_axis = (uint32_t)whole_number_of(c, option(c, "up_axis"), SWT_UP_Z);
    close_options(c);
    publish_walls(c, &shapes);
}

static void build_from_layer(call *c)
{
    floor_plan plan = plan_from_arguments(c);
    close_options(c);
    swt_tile_map map;
    bool is_exact = false;
    uint8_t *tiles =
        plan.has_square_cells ? rasterise(c, &map, &is_exact, &plan, plan.cell_size) : NULL;
    map.open_edge = plan.is_endless;
    list segments = is_exact ? (list){0} : segments_of(c, &plan);
    publish_walls(c, &(swt_shapes){.size = sizeof(swt_shapes),
                                   .map = is_exact ? &map : NULL,
                                   .segments = segments.items,
                                   .segment_count = segments.count});
    free(segments.items);
    free(tiles);
    free_floor_plan(&plan);
}

static const method methods[] = {
    {"build",
     build,
     ERROR_CODE,
     {TYPED("shapes", DICTIONARY)},
     "Takes any mix of shapes, and keeps no reference to them.\n"
     "`tiles`: a [SwarmTiles].\n"
     "`segments`, `boxes`: a [PackedVector2Array] with two ends, or two corners, for each.\n"
     "`circles`: a [PackedVector3Array] of x, y and radius.\n"
     "`segment_layers`, `box_layers`, `circle_layers`: bits, where 0 is every layer.\n"
     "`up_axis`: such as [constant UP_Y], for rays in 3D.\n"
     "`segment_heights`, `box_heights`, `circle_heights`: a [PackedVector2Array] of bottom and "
     "top.\n`tile_heights`: the same, for each tile value."},
    {"build_from_layer",
     build_from_layer,
     ERROR_CODE,
     {ANY("layer"), OR_EMPTY("margin", INT), OR_EMPTY("options", DICTIONARY)},
     "Reads a level as [method SwarmTiles.build_from_layer] does, but keeps the exact outline of "
     "every polygon. Unless all walls are whole square tiles they become segments, which are "
     "hollow. To see across missing ground, query the layers [constant "
     "SwarmTiles.WALL]." HELP_SOURCE},
    {0},
};

static const constant constants[] = {
    {"UP_X", SWT_UP_X, "Heights are along x."},
    {"UP_Y", SWT_UP_Y, "Heights are along y."},
    {"UP_Z", SWT_UP_Z, "Heights are along z."},
    {0},
};

const script_class walls_class = {
    .name = "SwarmWalls",
    .parent = "RefCounted",
    .brief = "Walls that block sight and movement.",
    .help =
        "Queries take and return arrays as those of [Swarm] do, and meet the walls that share a "
        "bit with their `layers`. With 0 they meet all.",
    .methods = methods,
    .generated_methods = walls_kernels,
    .constants = constants,
    .instance_bytes = sizeof(instance),
};
