#include "tiles.h"

#include <stdlib.h>
#include <string.h>

#include "built.h"
#include "level/raster.h"
#include "level/source.h"
#include "operands.h"
#include "results.h"

/* A new build keeps these, which its lock guards. */
typedef struct tile_settings {
    uint32_t layers_of[TILE_VALUES];
    size_t layers_of_count;
    bool has_edge_rule, has_open_edge;
} tile_settings;

typedef struct tiles {
    instance base;
    tile_settings settings;
} tiles;

/* The object of its build. The values follow it in memory. */
typedef struct tile_values {
    swt_tile_map map;
    uint32_t sight_layers;
} tile_values;

static void publish_map(call *c, swt_tile_map map, uint32_t sight_layers)
{
    size_t count = (size_t)map.width * map.height;
    tile_values *made = allocate(c, sizeof *made + count);
    if (made && map.tiles) {
        map.tiles = memcpy(made + 1, map.tiles, count);
        *made = (tile_values){map, sight_layers};
    }
    publish(c, (built){.memory = made, .object = made});
}

const swt_tile_map *map_of(call *c, operand given)
{
    tiles *self = instance_of(c, given, &tiles_class);
    const tile_values *values = self ? built_by(c, &self->base).object : NULL;
    struct {
        swt_tile_map map;
        tile_settings settings;
    } *now = scratch(c, sizeof *now);
    if (!values || !now)
        return NULL;
    lock(&self->base);
    now->settings = self->settings;
    unlock(&self->base);
    now->map = values->map;
    now->map.layers_of_count = now->settings.layers_of_count;
    now->map.layers_of = now->map.layers_of_count ? now->settings.layers_of : NULL;
    if (now->settings.has_edge_rule)
        now->map.open_edge = now->settings.has_open_edge;
    return &now->map;
}

uint32_t sight_layers_of(call *c, operand given)
{
    const tile_values *values = built_in(c, given, &tiles_class).object;
    return values ? values->sight_layers : 0;
}

variant rect_of(const swt_tile_map *map)
{
    float size = map->tile_size != 0 ? map->tile_size : 1;
    return wrapped(RECT2, (float[]){map->origin_x, map->origin_y, (float)map->width * size,
                                    (float)map->height * size});
}

static void build(call *c)
{
    size_t count;
    const uint8_t *values = array_of(c, argument(c, 0), PACKED_BYTES, &count);
    size_t width = whole_number_of(c, argument(c, 1), SWT_MAX_TILES);
    float tile_size = float_of(c, argument(c, 2));
    operand origin = argument(c, 3);
    if (origin.type != NIL && origin.type != VECTOR2)
        fail_for_type(c, origin, "a Vector2");
    if (width == 0 || count == 0 || count % width != 0 || count > SWT_MAX_TILES) {
        fail(c, "`values` must be whole rows, of up to %u tiles in all.", SWT_MAX_TILES);
        return;
    }
    swt_vec_in corner = optional_vectors(c, origin);
    publish_map(c,
                (swt_tile_map){.size = sizeof(swt_tile_map),
                               .tiles = values,
                               .width = (uint32_t)width,
                               .height = (uint32_t)(count / width),
                               .origin_x = corner.x.value,
                               .origin_y = corner.y.value,
                               .tile_size = tile_size},
                0);
}

floor_plan plan_from_arguments(call *c)
{
    open_options(c, argument(c, 2));
    level_source source = read_source(c, argument(c, 0));
    source.margin = (uint32_t)whole_number_of(c, argument(c, 1), SWT_MAX_TILES);
    source = with_defaults(c, source);
    scene found = search_scene(c, source.nodes);
    floor_plan plan = read_floor_plan(c, &found, &source, NULL);
    free_scene(&found);
    return plan;
}

static void build_from_layer(call *c)
{
    floor_plan plan = plan_from_arguments(c);
    float tile_size = float_of(c, option(c, "tile_size"));
    close_options(c);
    swt_tile_map map = {0};
    uint8_t *values = plan_as_tiles(c, &map, &plan, tile_size);
    map.open_edge = plan.is_endless;
    publish_map(c, map, TILE_WALL);
    free(values);
    free_floor_plan(&plan);
}

static void set_layers_of(call *c)
{
    tiles *self = c->self;
    size_t count;
    const uint32_t *table = table_of(c, argument(c, 0), PACKED_INTS, &count);
    if (c->has_failed)
        return;
    lock(&self->base);
    self->settings.layers_of_count = count < TILE_VALUES ? count : TILE_VALUES;
    if (table)
        memcpy(self->settings.layers_of, table, self->settings.layers_of_count * sizeof *table);
    unlock(&self->base);
}

static void set_open_edge(call *c)
{
    tiles *self = c->self;
    bool is_open = whole_or_flag_of(c, argument(c, 0));
    if (c->has_failed)
        return;
    lock(&self->base);
    self->settings.has_edge_rule = true;
    self->settings.has_open_edge = is_open;
    unlock(&self->base);
}

/* Before the first build it has no tiles. */
static swt_tile_map own_map(call *c)
{
    const tile_values *values = built_if_any(c, c->self).object;
    return values ? values->map : (swt_tile_map){0};
}

static void get_values(call *c)
{
    swt_tile_map map = own_map(c);
    give_copy(c, "values", PACKED_BYTES, map.tiles, (size_t)map.width * map.height);
}

static void get_width(call *c)
{
    give(c, "width", int_variant(own_map(c).width));
}

static void get_rect(call *c)
{
    swt_tile_map map = own_map(c);
    give(c, "rect", rect_of(&map));
}

static const method methods[] = {
    {"build",
     build,
     ERROR_CODE,
     {TYPED("values", PACKED_BYTES), TYPED("width", INT), TYPED("tile_size", FLOAT),
      OR_NULL("origin")},
     "Takes a copy of the values, row by row. `origin` is the low corner of the first tile."},
    {"build_from_layer",
     build_from_layer,
     ERROR_CODE,
     {ANY("layer"), OR_EMPTY("margin", INT), OR_EMPTY("options", DICTIONARY)},
     "Reads a [TileMapLayer] as Godot's physics and navigation do, in global coordinates. It takes "
     "any other [Node] too, or an [Array] of them, and reads all the layers and static bodies "
     "under those.\nA tile is a [constant WALL] if a collision polygon or a [StaticBody2D] covers "
     "any of it. If any cell has a navigation polygon, a tile is [constant NO_GROUND] unless those "
     "cover 98% of it. If none has, the ground is the rectangle round the cells and `margin` more, "
     "and with only obstacles its edge is open. For exact outlines, use [SwarmWalls] and "
     "[SwarmMesh].\n`tile_size`: by default that of square, upright cells, or a quarter of that of "
     "others." HELP_SOURCE},
    {"set_layers_of",
     set_layers_of,
     ERROR_CODE,
     {ANY("layers")},
     "Takes a [PackedInt32Array] with the layer bits of each tile value, where 0 is no wall, or "
     "null. Building walls or a terrain is an error if a tile's value is past its end."},
    {"set_open_edge",
     set_open_edge,
     ERROR_CODE,
     {ANY("is_open")},
     "With `true`, walls that are built from it let rays and movers leave the map."},
    {"get_values", get_values, PACKED_BYTES, {{0}}, "A copy of the values, row by row."},
    {"get_width", get_width, INT, {{0}}, "The number of tiles in a row."},
    {"get_rect", get_rect, RECT2, {{0}}, "What its tiles cover."},
    {0},
};

static const constant constants[] = {
    {"WALL", TILE_WALL, "The value, and the layer, of a tile that collides."},
    {"NO_GROUND", TILE_NO_GROUND,
     "That of one which is neither a wall nor ground. It does not block a [SwarmFog]."},
    {0}};

const script_class tiles_class = {
    .name = "SwarmTiles",
    .parent = "RefCounted",
    .brief = "A map of square tiles, for [SwarmWalls] and [SwarmTerrain].",
    .help =
        "By default a tile's value is its layer bits, so 0 is open, and the map's edge is a wall.",
    .methods = methods,
    .constants = constants,
    .instance_bytes = sizeof(tiles),
};
