/* Lays out a terrain, and builds or updates it. */
#include <math.h>

#include "base/arena.h"
#include "base/float_mode.h"
#include "routes/mesh/terrain.h"
#include "routes/terrain/parts.h"
#include "routes/terrain/tile_span.h"
#include "walls/walls.h"

/* Fills in the sizes and offsets, and returns the bytes needed. */
static size_t lay_out(swt_terrain *t, const swt_tile_map *map)
{
    memset(t, 0, sizeof *t); /* its padding too, which reaches the caller's memory */
    t->width = map->width;
    t->height = map->height;
    t->row_words = (map->width + 63) / 64 + 2;
    t->column_words = (map->height + 63) / 64 + 2;
    t->chunks_across = (map->width + CHUNK_SIDE - 1) / CHUNK_SIDE;
    t->chunks_up = (map->height + CHUNK_SIDE - 1) / CHUNK_SIDE;
    const uint64_t cells = (uint64_t)t->width * t->height;
    const uint64_t chunks = (uint64_t)t->chunks_across * t->chunks_up;
    const struct {
        size_t *offset;
        uint64_t bytes;
    } parts[] = {
        {&t->rows, (uint64_t)(t->height + 2) * t->row_words * sizeof(uint64_t)},
        {&t->columns, (uint64_t)(t->width + 2) * t->column_words * sizeof(uint64_t)},
        {&t->uneven_rows, (uint64_t)t->chunks_up * t->row_words * sizeof(uint64_t)},
        {&t->uneven_columns, (uint64_t)t->chunks_across * t->column_words * sizeof(uint64_t)},
        {&t->least_costs, chunks * sizeof(float)},
        {&t->values, cells},
        {&t->open_tiles, (uint64_t)t->height * (t->row_words - 2) * sizeof(uint64_t)},
        {&t->mouths, (uint64_t)t->height * (t->row_words - 2) * sizeof(uint64_t)},
        {&t->pieces, cells},
        {&t->piece_counts, chunks},
        {&t->regions, chunks * CHUNK_PIECES * sizeof(uint32_t)},
    };
    arena a = open_arena(NULL);
    const uint64_t start = a.used;
    take_array(&a, 1, sizeof *t);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        *parts[i].offset = (size_t)(a.used - start);
        take_array(&a, parts[i].bytes, 1);
    }
    return bytes_used(&a);
}

static float furthest(float low, float high)
{
    return fabsf(low) > fabsf(high) ? fabsf(low) : fabsf(high);
}

/* At the map's furthest corner. */
static float grain_of_map(const swt_tile_map *map)
{
    return (furthest(map->origin_x, map_x(map, (float)map->width)) +
            furthest(map->origin_y, map_y(map, (float)map->height))) *
           GRAIN;
}

/* It leaves the skin that sliding keeps, with its grains twice over. */
double swt_clearance_for(const swt_tile_map *map, float radius)
{
    const float grain = grain_of_map(map);
    const double body = radius > grain * GRAINS_IN_RADIUS ? radius : grain * GRAINS_IN_RADIUS;
    return (body * (double)(1 + SKIN) + (double)(grain * 2 * GRAINS_IN_SKIN)) /
           (double)map->tile_size;
}

double swt_radius_for(const swt_tile_map *map, double clearance)
{
    return (clearance * (double)map->tile_size - (double)(grain_of_map(map) * 2 * GRAINS_IN_SKIN)) /
           (double)(1 + SKIN);
}

static void fit_radius(swt_terrain *t, const swt_tile_map *map, float radius)
{
    const double tiles = swt_clearance_for(map, radius);
    const uint32_t narrower_side = map->width < map->height ? map->width : map->height;
    const bool fits = 2 * tiles < narrower_side;
    t->span = (fits ? (uint32_t)(2 * tiles) : narrower_side) + 1;

    const float inset = (float)(t->span - 1) / 2;
    t->margin = fits ? (float)(tiles - (double)inset) : 0;
    t->origin_x = map_x(map, inset);
    t->origin_y = map_y(map, inset);
    t->cell_size = map->tile_size;
}

/* `t` may be anything, and is not written if the route is refused. */
static NOINLINE swt_status build(swt_terrain *t, const swt_route *route)
{
    const swt_tile_map *map = route->map;
    const patch all = {0, 0, map->width, map->height};
    swt_terrain header;
    lay_out(&header, map);
    header.map_x = map->origin_x;
    header.map_y = map->origin_y;
    header.radius = route->radius;
    header.layers = layers_or_all(route->layers);
    header.has_costs = route->cost_of != NULL;
    header.least_cost = header.greatest_cost = header.cost_of[0] = 1;
    fit_radius(&header, map, route->radius);
    const swt_status status = swt_read_tiles(&header, route, all);
    if (status != SWT_OK)
        return status;

    memcpy(t, &header, sizeof *t);
    memset(part_to_write(t, t->rows), 0, t->pieces - t->rows);
    swt_mark_cells(t, map, all, all);
    swt_mark_mouths(t, all);
    swt_number_pieces(t, chunks_of(all));
    swt_join_pieces(t);
    return SWT_OK;
}

static NOINLINE swt_status update(swt_terrain *t, const swt_route *route, const swt_box *area)
{
    const swt_tile_map *map = route->map;
    const tile_span x =
        touched_tiles(tiles_across(map, area->min_x), tiles_across(map, area->max_x), map->width);
    const tile_span y =
        touched_tiles(tiles_up(map, area->min_y), tiles_up(map, area->max_y), map->height);
    if (x.first >= x.end || y.first >= y.end)
        return SWT_OK;
    const patch tiles = widened(t, (patch){x.first, y.first, x.end, y.end}, t->span - 1);
    const patch cells = {tiles.x, tiles.y, x.end, y.end};
    const swt_status status = swt_read_tiles(t, route, tiles);
    if (status != SWT_OK)
        return status;

    const patch chunks = chunks_of(cells);
    chunk_links before[MOST_WATCHED_CHUNKS], after[MOST_WATCHED_CHUNKS];
    const bool is_watched = swt_list_links(before, t, chunks);
    swt_mark_cells(t, map, cells, tiles);
    const bool has_mouths = swt_mark_mouths(t, cells);
    swt_number_pieces(t, chunks);
    if (has_mouths || !is_watched || !swt_list_links(after, t, chunks) ||
        memcmp(before, after, sizeof after) != 0)
        swt_join_pieces(t);
    return SWT_OK;
}

size_t swt_terrain_bytes(const swt_route *route)
{
    swt_route r;
    swt_tile_map map;
    swt_terrain header;
    if (swt_read_route(&r, &map, route, false) != SWT_OK)
        return 0;
    return r.mesh ? swt_mesh_terrain_bytes(r.mesh) : lay_out(&header, &map);
}

swt_status swt_terrain_build(swt_terrain **out, void *memory, size_t bytes, const swt_route *route)
{
    swt_route r;
    swt_tile_map map;
    swt_status status = swt_read_route(&r, &map, route, false);
    if (status != SWT_OK)
        return status;
    if (!out || !memory)
        return SWT_ERROR_NULL;
    swt_terrain header;
    const size_t needed = r.mesh ? swt_mesh_terrain_bytes(r.mesh) : lay_out(&header, &map);
    if (needed == 0 || bytes < needed)
        return needed ? SWT_ERROR_MEMORY : SWT_ERROR_MAP_SIZE;
    if (r.mesh) {
        *out = swt_build_mesh_terrain(memory, &r);
        return SWT_OK;
    }

    arena a = open_arena(memory);
    swt_terrain *t = take_array(&a, 1, sizeof *t);
    float_mode host = enter_default_mode();
    status = build(t, &r);
    leave_default_mode(host);
    if (status == SWT_OK)
        *out = t;
    return status;
}

swt_status swt_terrain_update(swt_terrain *terrain, const swt_route *route, const swt_box *area)
{
    swt_route r;
    swt_tile_map map;
    swt_status status = terrain ? swt_read_route(&r, &map, route, false) : SWT_ERROR_NULL;
    if (status != SWT_OK)
        return status;
    if (r.mesh || terrain->is_on_mesh)
        return swt_update_mesh_terrain(terrain, &r);
    if (!area)
        return SWT_ERROR_NULL;
    if (!is_point(area->min_x, area->min_y) || !is_point(area->max_x, area->max_y))
        return SWT_ERROR_NOT_FINITE;
    if (!swt_has_same_ground(terrain, &r))
        return SWT_ERROR_OPTIONS;

    float_mode host = enter_default_mode();
    status = swt_has_other_costs(terrain, &r) ? build(terrain, &r) : update(terrain, &r, area);
    leave_default_mode(host);
    return status;
}
