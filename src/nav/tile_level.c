/* A nav's own copy of a tile map: its walls, and a terrain and areas for each size of agent. */
#include "nav/level.h"

#include "base/request.h"
#include "routes/areas/tiles.h"
#include "routes/terrain/tile_span.h"
#include "walls/tiles.h"

static swt_tile_map map_of(const swt_nav *nav)
{
    swt_tile_map map = nav->level.map;
    map.tiles = nav_part(nav, nav->level.tiles);
    map.layers_of = nav->level.layers_of;
    return map;
}

static swt_route route_for(const swt_nav *nav, const swt_tile_map *map, const size_class *size)
{
    return (swt_route){sizeof(swt_route), map, size->layers, .radius = size->radius,
                       .cost_of = nav->level.has_costs ? nav->level.cost_of : NULL};
}

static uint16_t *rectangles_of(const swt_nav *nav, uint32_t size)
{
    const nav_level *level = &nav->level;
    return nav_part(nav, level->size_memory + size * level->size_bytes + level->terrain_bytes);
}

static swt_status read_map(swt_tile_map *map, const swt_level *given)
{
    if (!given->map || (given->cost_of_count > 0 && !given->cost_of))
        return SWT_ERROR_NULL;
    const swt_status status = read_tile_map(map, given->map);
    return status == SWT_OK ? check_map_floats(map) : status;
}

/* The caller's tables need go no further than the values in use, so each is read when a tile first
   has it. With `level` NULL it only checks them. */
static swt_status read_tables(nav_level *level, const nav_level *before, const swt_level *given,
                              const swt_tile_map *map, patch tiles)
{
    bool is_used[256] = {0};
    for (size_t y = tiles.y; y < tiles.end_y; y++)
        for (size_t x = tiles.x; x < tiles.end_x; x++)
            is_used[map->tiles[y * map->width + x]] = true;
    for (uint32_t value = 0; value < 256; value++) {
        if (!is_used[value])
            continue;
        if (value > map->layers_of_count - 1 || value > given->cost_of_count - 1)
            return SWT_ERROR_TILE_VALUE;
        const uint32_t layers = map->layers_of ? map->layers_of[value] : value;
        uint32_t cost = bits_of_float(given->cost_of ? given->cost_of[value] : 1);
        if (cost < bits_of_float(1e-6f) || cost > bits_of_float(1e6f)) {
            if (layers == 0)
                return SWT_ERROR_COST;
            cost = bits_of_float(1);
        }
        if (before->is_known[value] &&
            (layers != before->layers_of[value] || cost != bits_of_float(before->cost_of[value])))
            return SWT_ERROR_OPTIONS;
        if (level) {
            level->layers_of[value] = layers;
            level->cost_of[value] = float_of_bits(cost);
            level->is_known[value] = true;
            if (cost - 1 < bits_of_float(level->least_cost) - 1)
                level->least_cost = float_of_bits(cost);
        }
    }
    return SWT_OK;
}

static swt_status read_tiles(nav_level *level, level_extent *extent, arena *parts,
                             const swt_level *given)
{
    swt_tile_map map;
    swt_status status = read_map(&map, given);
    if (status == SWT_OK)
        status = read_tables(level, level, given, &map, (patch){0, 0, map.width, map.height});
    if (status != SWT_OK)
        return status;

    const uint64_t tiles = (uint64_t)map.width * map.height;
    level->has_costs = given->cost_of != NULL;
    level->grain = map.tile_size;
    level->headroom = INFINITY;
    memcpy(level->axis, (uint32_t[]){0, 1, 2}, sizeof level->axis);
    level->tiles = take_part(parts, tiles, 1);
    level->walls = take_part(parts, swt_tile_walls_bytes(&map), 1);
    arena size = {0};
    take_array(&size, swt_terrain_bytes(&(swt_route){sizeof(swt_route), .map = &map}), 1);
    level->terrain_bytes = (size_t)size.used;
    take_array(&size, tiles, sizeof(uint16_t));
    level->size_bytes = (size_t)size.used;
    level->size_memory = take_part(parts, level->size_count, level->size_bytes);

    level->map = map;
    level->map.tiles = NULL;
    level->map.layers_of = NULL;
    level->map.layers_of_count = 0;
    *extent = (level_extent){most_areas_in(map.width, map.height, level->has_costs), tiles};
    return SWT_OK;
}

static size_t offset_in(const swt_nav *nav, const void *part)
{
    return (size_t)((const char *)part - (const char *)nav);
}

static bool is_same_map(const swt_tile_map *a, const swt_tile_map *b)
{
    return a->width == b->width && a->height == b->height && a->origin_x == b->origin_x &&
           a->origin_y == b->origin_y && a->tile_size == b->tile_size &&
           a->edge_layers == b->edge_layers;
}

/* Returns those that differed, which end before they start if none did. */
static patch copy_tiles(uint8_t *to, const swt_tile_map *map, patch tiles)
{
    patch changed = {UINT32_MAX, UINT32_MAX, 0, 0};
    for (uint32_t y = tiles.y; y < tiles.end_y; y++)
        for (uint32_t x = tiles.x; x < tiles.end_x; x++) {
            const size_t tile = (size_t)y * map->width + x;
            if (to[tile] == map->tiles[tile])
                continue;
            to[tile] = map->tiles[tile];
            changed = (patch){x < changed.x ? x : changed.x, y < changed.y ? y : changed.y,
                              x < changed.end_x ? changed.end_x : x + 1, y + 1};
        }
    return changed;
}

static swt_status update_map(swt_nav *nav, const swt_level *given, const swt_box *area,
                             box *changed)
{
    nav_level *level = &nav->level;
    swt_tile_map map;
    swt_status status = read_map(&map, given);
    if (status != SWT_OK)
        return status;
    if (!area)
        return SWT_ERROR_NULL;
    if (!is_point(area->min_x, area->min_y) || !is_point(area->max_x, area->max_y))
        return SWT_ERROR_NOT_FINITE;
    if (given->mesh || !is_same_map(&map, &level->map) ||
        level->has_costs != (given->cost_of != NULL))
        return SWT_ERROR_OPTIONS;
    const tile_span x =
        touched_tiles(tiles_across(&map, area->min_x), tiles_across(&map, area->max_x), map.width);
    const tile_span y =
        touched_tiles(tiles_up(&map, area->min_y), tiles_up(&map, area->max_y), map.height);
    patch tiles = {x.first, y.first, x.end, y.end};
    status = read_tables(NULL, level, given, &map, tiles);
    if (status != SWT_OK)
        return status;
    read_tables(level, level, given, &map, tiles);

    tiles = copy_tiles(nav_part(nav, level->tiles), &map, tiles);
    *changed = (box){{map_x(&map, (float)tiles.x), map_y(&map, (float)tiles.y)},
                     {map_x(&map, (float)tiles.end_x), map_y(&map, (float)tiles.end_y)}};
    if (tiles.end_x == 0)
        return SWT_OK;
    map = map_of(nav);
    swt_update_tile_walls(nav_part(nav, level->walls), &map, tiles.x, tiles.y, tiles.end_x,
                          tiles.end_y);
    const swt_box corners = {changed->low.x, changed->low.y, changed->high.x, changed->high.y, 0};
    for (uint32_t size = 0; size < level->size_count && level->sizes[size].name; size++) {
        swt_terrain *terrain = nav_part(nav, level->sizes[size].terrain);
        const swt_route route = route_for(nav, &map, &level->sizes[size]);
        note_fault(&status, swt_terrain_update(terrain, &route, &corners));
        swt_cut_rectangles(rectangles_of(nav, size), terrain,
                           chunks_of(widened(terrain, tiles, terrain->span - 1)));
    }
    return status;
}

static void give_walls(swt_crowd *crowd, const swt_nav *nav)
{
    crowd->walls = crowd->walls ? crowd->walls : nav_part(nav, nav->level.walls);
}

/* Every gap lies between two corners of tiles, so the square of its width is a sum of two squares.
   Agents between two such widths pass the same gaps. */
static bool is_gap_squared(uint32_t squared)
{
    for (uint32_t across = 0; 2 * across * across <= squared; across++) {
        const uint32_t up = (uint32_t)sqrt(squared - across * across);
        if (across * across + up * up == squared)
            return true;
    }
    return false;
}

static float widest_for_gap(const swt_tile_map *map, uint32_t squared)
{
    return (float)swt_radius_for(map, sqrt(squared) / 2 * (1 - 0x1p-16));
}

static size_class class_of_size(const nav_level *level, float radius, uint32_t layers)
{
    const double width = 2 * swt_clearance_for(&level->map, radius);
    /* No map has a gap as wide as this. */
    if (!(width < 4100))
        return (size_class){widest_for_gap(&level->map, 4099 * 4099), FLT_MAX, layers, 0, 0};
    uint32_t wider = (uint32_t)(width * width) + 1;
    while (!is_gap_squared(wider) || widest_for_gap(&level->map, wider) < radius)
        wider++;
    uint32_t narrower = wider - 1;
    while (!is_gap_squared(narrower))
        narrower--;
    /* Far from the origin, even a point has some width. */
    const bool is_least = narrower == 0 || narrower <= 4 * swt_clearance_for(&level->map, 0) *
                                                           swt_clearance_for(&level->map, 0);
    return (size_class){is_least ? -1
                                 : lesser(widest_for_gap(&level->map, narrower),
                                          float_of_bits(bits_of_float(radius) - (radius > 0))),
                        widest_for_gap(&level->map, wider), layers, 0, 0};
}

static void prepare_size(swt_nav *nav, uint32_t size, size_class wanted)
{
    nav_level *level = &nav->level;
    const swt_tile_map map = map_of(nav);
    const swt_route route = route_for(nav, &map, &wanted);
    swt_terrain *terrain;
    /* The map and its tables have been checked. */
    (void)swt_terrain_build(&terrain, nav_part(nav, level->size_memory + size * level->size_bytes),
                            level->terrain_bytes, &route);
    swt_cut_rectangles(rectangles_of(nav, size), terrain,
                       chunks_of((patch){0, 0, map.width, map.height}));
    wanted.name = ++level->last_size_name;
    wanted.terrain = offset_in(nav, terrain);
    level->sizes[size] = wanted;
}

static ground ground_of_size(const swt_nav *nav, uint32_t size, float radius)
{
    return swt_ground_of_tiles(nav_part(nav, nav->level.sizes[size].terrain),
                               rectangles_of(nav, size),
                               (float)swt_clearance_for(&nav->level.map, radius));
}

static void copy_map(swt_nav *nav, const swt_level *given)
{
    nav_level *level = &nav->level;
    const swt_tile_map map = map_of(nav);
    if (map.width > 0)
        memcpy(nav_part(nav, level->tiles), given->map->tiles, (size_t)map.width * map.height);
    level->walls = offset_in(nav, swt_lay_out_tile_walls(nav_part(nav, level->walls), &map));
    /* Most agents fit in a tile, and their first order should not wait for this. */
    prepare_size(nav, 0, class_of_size(level, 0, SWT_ANY_LAYER));
}

const level_methods swt_tile_level = {read_tiles,    copy_map,     update_map,    give_walls,
                                      class_of_size, prepare_size, ground_of_size};
