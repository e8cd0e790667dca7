#include "tiles.h"

#include <string.h>

#include "classes.h"
#include "operands.h"
#include "results.h"
#include "tile_layer.h"

typedef struct tiles {
    instance base;
    swt_tile_map map;
} tiles;

const swt_tile_map *map_of(call *c, operand given)
{
    const tiles *self = instance_of(c, given, &tiles_class);
    return self && require_built(c, self->map.tiles, &tiles_class) ? &self->map : NULL;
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
    uint8_t *copy = allocate(c, count);
    if (!adopt_memory(c, copy))
        return;
    swt_vec_in corner = optional_vectors(c, origin);
    ((tiles *)c->self)->map = (swt_tile_map){.size = sizeof(swt_tile_map),
                                             .tiles = memcpy(copy, values, count),
                                             .width = (uint32_t)width,
                                             .height = (uint32_t)(count / width),
                                             .origin_x = corner.x.value,
                                             .origin_y = corner.y.value,
                                             .tile_size = tile_size};
}

static void build_from_layer(call *c)
{
    swt_tile_map map = {0};
    size_t margin = whole_number_of(c, argument(c, 1), SWT_MAX_TILES);
    if (adopt_memory(c, read_tile_layer(c, &map, argument(c, 0), margin)))
        ((tiles *)c->self)->map = map;
}

static void get_values(call *c)
{
    const swt_tile_map *map = &((const tiles *)c->self)->map;
    give_copy(c, "values", PACKED_BYTES, map->tiles, (size_t)map->width * map->height);
}

static void get_width(call *c)
{
    give(c, "width", int_variant(((const tiles *)c->self)->map.width));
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
     {ANY("layer"), OR_EMPTY("margin", INT)},
     "Covers the used cells of a [TileMapLayer], and `margin` open tiles round them, in global "
     "coordinates. A cell is a wall, of value 1, if its tile has a collision polygon, or if the "
     "[TileSet] has no physics layer. Tiles must be square."},
    {"get_values", get_values, PACKED_BYTES, {{0}}, "A copy of the values, row by row."},
    {"get_width", get_width, INT, {{0}}, "The number of tiles in a row."},
    {0},
};

const script_class tiles_class = {
    .name = "SwarmTiles",
    .parent = "RefCounted",
    .brief = "A map of square tiles, for [SwarmWalls] and [SwarmTerrain].",
    .help = "A tile's value is its layer bits, so 0 is open.",
    .methods = methods,
    .instance_bytes = sizeof(tiles),
};
