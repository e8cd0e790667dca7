/* Lays out a fog, and works out the shadows that near-sighted observers look up. */
#include "base/arena.h"
#include "fog/fog.h"
#include "walls/tile_map.h"

static swt_status lay_out(swt_fog *fog, size_t *bytes, const swt_tile_map *given,
                          uint32_t team_count)
{
    swt_tile_map map;
    swt_status status = given ? read_tile_map(&map, given) : SWT_ERROR_NULL;
    status = status == SWT_OK ? check_map_floats(&map) : status;
    if (status != SWT_OK)
        return status;
    if (map.width > SWT_MAX_FOG_SIDE || map.height > SWT_MAX_FOG_SIDE)
        return SWT_ERROR_MAP_SIZE;
    if (team_count > 32)
        return SWT_ERROR_COUNT;

    memset(fog, 0, sizeof *fog); /* its padding too, which reaches the caller's memory */
    fog->width = map.width;
    fog->height = map.height;
    fog->team_count = team_count ? team_count : 1;
    fog->origin_x = map.origin_x;
    fog->origin_y = map.origin_y;
    fog->tile_size = map.tile_size;
    fog->blocks_across = SWT_MASK_WORDS(map.width);
    fog->row_words = fog->blocks_across + 2;
    fog->rule = 1;
    const uint64_t blocks =
        (uint64_t)fog->blocks_across * ((map.height + BLOCK_HEIGHT - 1) / BLOCK_HEIGHT);
    arena parts = open_arena(NULL);
    take_part(&parts, 1, sizeof *fog);
    fog->tables = take_part(&parts, 1, sizeof(near_tables));
    fog->tiles = take_part(&parts, (uint64_t)map.width * map.height, 1);
    fog->lit_blocks = take_part(&parts, blocks, sizeof(uint32_t));
    fog->blocks = take_part(&parts, blocks, sizeof(fog_block));
    fog->planes =
        take_part(&parts, (uint64_t)seen_plane(fog->team_count) * map.height * fog->row_words,
                  sizeof(uint64_t));
    *bytes = bytes_used(&parts);
    return SWT_OK;
}

/* Whether the line to a tile's centre passes to the right of a wall's left edge, as the observer
   sees it. That edge ends at the wall's far corner if the wall is on the right, and else at its
   near one. */
static bool is_after(int32_t x, int32_t y, int32_t wall_x, int32_t wall_y)
{
    if (y < wall_y)
        return false;
    if (wall_x > 0)
        return x >= wall_x && x * (2 * wall_y + 1) > (2 * wall_x - 1) * y;
    return wall_y == 0 || x * (2 * wall_y - 1) > (2 * wall_x - 1) * y;
}

static void fill_tables(near_tables *t)
{
    memset(t, 0, sizeof *t);
    for (int32_t y = 0; y < NEAR_ROWS; y++)
        for (int32_t x = -NEAR_REACH; x <= NEAR_REACH; x++) {
            for (int32_t wall_y = 0; wall_y <= y; wall_y++)
                for (int32_t wall_x = -NEAR_REACH; wall_x <= NEAR_REACH; wall_x++) {
                    const uint32_t is_hidden = is_after(x, y, wall_x, wall_y);
                    t->after[wall_y * 32 + NEAR_REACH + wall_x][y] |= is_hidden << (NEAR_REACH + x);
                    t->before[wall_y * 32 + NEAR_REACH - wall_x][y] |= is_hidden
                                                                       << (NEAR_REACH - x);
                }
            for (int32_t squared = x * x + y * y; squared < NEAR_ROWS * NEAR_ROWS; squared++)
                t->discs[squared][y] |= 1u << (NEAR_REACH + x);
        }
}

size_t swt_fog_bytes(const swt_tile_map *map, uint32_t team_count)
{
    swt_fog header;
    size_t bytes;
    return lay_out(&header, &bytes, map, team_count) == SWT_OK ? bytes : 0;
}

swt_status swt_fog_build(swt_fog **out, void *memory, size_t bytes, const swt_tile_map *map,
                         uint32_t team_count)
{
    swt_fog header;
    size_t needed;
    const swt_status status = lay_out(&header, &needed, map, team_count);
    if (status != SWT_OK)
        return status;
    if (!out || !memory)
        return SWT_ERROR_NULL;
    if (bytes < needed)
        return SWT_ERROR_MEMORY;

    arena a = open_arena(memory);
    swt_fog *fog = take_array(&a, 1, sizeof *fog);
    memcpy(fog, &header, sizeof *fog);
    fill_tables(fog_part(fog, fog->tables));
    memset(fog_part(fog, fog->blocks), 0, needed - CACHE_LINE - fog->blocks);
    *out = fog;
    return SWT_OK;
}
