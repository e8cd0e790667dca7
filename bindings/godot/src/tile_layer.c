#include "tile_layer.h"

#include <string.h>

enum { TILE_SHAPE_SQUARE = 0 };

typedef struct cell {
    int32_t x, y;
} cell;

typedef struct cell_rect {
    cell first, size;
} cell_rect;

typedef struct transform {
    struct {
        float x, y;
    } x_axis, y_axis, origin;
} transform;

static void place_map(call *c, swt_tile_map *map, const variant *layer, const variant *tile_set,
                      cell_rect used, size_t margin)
{
    cell tile = {0};
    transform to_world = {0};
    ask_plain(&tile, sizeof tile, VECTOR2I, tile_set, "get_tile_size");
    ask_plain(&to_world, sizeof to_world, TRANSFORM2D, layer,
              ask_int(layer, "is_inside_tree", NULL) ? "get_global_transform" : "get_transform");
    float size = (float)tile.x * to_world.x_axis.x;
    if (ask_int(tile_set, "get_tile_shape", NULL) != TILE_SHAPE_SQUARE || !(size > 0) ||
        size != (float)tile.y * to_world.y_axis.y || to_world.x_axis.y != 0 ||
        to_world.y_axis.x != 0)
        fail(c, "The layer's tiles must be square, and neither turned nor flipped.");

    uint64_t width = (uint32_t)used.size.x + 2 * (uint64_t)margin;
    uint64_t height = (uint32_t)used.size.y + 2 * (uint64_t)margin;
    if (width > SWT_MAX_TILES || height > SWT_MAX_TILES || width * height > SWT_MAX_TILES)
        fail(c, "The layer spans more than %u tiles.", SWT_MAX_TILES);
    *map =
        (swt_tile_map){.size = sizeof *map,
                       .width = width ? (uint32_t)width : 1,
                       .height = height ? (uint32_t)height : 1,
                       .origin_x = to_world.origin.x + ((float)used.first.x - (float)margin) * size,
                       .origin_y = to_world.origin.y + ((float)used.first.y - (float)margin) * size,
                       .tile_size = size};
}

static bool collides(const variant *layer, const variant *place, int64_t physics_layers)
{
    variant data = ask(layer, "get_cell_tile_data", place);
    bool does = false;
    for (int64_t i = 0; i < physics_layers && !does && live_object(&data); i++) {
        variant physics_layer = int_variant(i);
        does = ask_int(&data, "get_collision_polygons_count", &physics_layer) > 0;
    }
    drop(&data);
    return does;
}

static void mark_walls(uint8_t *tiles, const swt_tile_map *map, const variant *layer,
                       int64_t physics_layers, cell first, size_t margin)
{
    variant cells = ask(layer, "get_used_cells", NULL);
    int64_t count = ask_int(&cells, "size", NULL);
    for (int64_t i = 0; i < count; i++) {
        variant place;
        bool is_valid, is_past_end;
        godot.get_indexed(&cells, i, &place, &is_valid, &is_past_end);
        const cell *at = inside(&place);
        uint64_t x = (uint64_t)((int64_t)at->x - first.x) + margin;
        uint64_t y = (uint64_t)((int64_t)at->y - first.y) + margin;
        if (x < map->width && y < map->height)
            tiles[y * map->width + x] =
                physics_layers == 0 || collides(layer, &place, physics_layers);
    }
    drop(&cells);
}

uint8_t *read_tile_layer(call *c, swt_tile_map *map, operand layer, size_t margin)
{
    if (!is_of_class(layer.value, "TileMapLayer")) {
        fail_for_type(c, layer, "a TileMapLayer");
        return NULL;
    }
    const variant *tile_set = hold(c, ask(layer.value, "get_tile_set", NULL));
    if (!live_object(tile_set)) {
        fail(c, "The layer has no TileSet.");
        return NULL;
    }
    cell_rect used = {0};
    ask_plain(&used, sizeof used, RECT2I, layer.value, "get_used_rect");
    place_map(c, map, layer.value, tile_set, used, margin);

    size_t count = (size_t)map->width * map->height;
    uint8_t *tiles = allocate(c, count);
    if (tiles) {
        memset(tiles, 0, count);
        mark_walls(tiles, map, layer.value, ask_int(tile_set, "get_physics_layers_count", NULL),
                   used.first, margin);
    }
    map->tiles = tiles;
    return tiles;
}
