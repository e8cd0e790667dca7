/* The fog has its own copy of the tiles. A call compares the blocks in reach with the caller's map,
   which is far quicker than telling walls from tiles again, and does that only where they differ.
 */
#include "fog/blocks.h"

#include "walls/tile_map.h"

typedef struct block_range {
    uint32_t first_across, last_across, first_up, last_up;
} block_range;

INLINE block_range blocks_in_reach(const swt_fog *fog, const observer *o)
{
    const uint32_t x = (uint32_t)o->x, y = (uint32_t)o->y, reach = (uint32_t)o->reach;
    return (block_range){(x > reach ? x - reach : 0) / BLOCK_WIDTH,
                         (x + reach < fog->width ? x + reach : fog->width - 1) / BLOCK_WIDTH,
                         (y > reach ? y - reach : 0) / BLOCK_HEIGHT,
                         (y + reach < fog->height ? y + reach : fog->height - 1) / BLOCK_HEIGHT};
}

INLINE uint32_t end_of_block(const swt_fog *fog, uint32_t up)
{
    return (up + 1) * BLOCK_HEIGHT < fog->height ? (up + 1) * BLOCK_HEIGHT : fog->height;
}

INLINE bool is_wall_value(const swt_tile_map *map, uint32_t layers, uint32_t value)
{
    return (map->layers_of ? map->layers_of[value] : value) & layers;
}

/* A table of no stated length need cover only the values now in the map, so a value that has gone
   from it must not be looked up. Such a table is asked again for each value that a block has. */
static void check_rule(swt_fog *fog, const swt_tile_map *map, uint32_t layers, size_t value_limit)
{
    const bool may_look_up = !map->layers_of || map->layers_of_count > 0;
    bool is_same = may_look_up;
    for (uint32_t value = 0; value < 256 && is_same; value++)
        is_same =
            !fog->is_known[value] ||
            (value <= value_limit - 1 && fog->is_wall[value] == is_wall_value(map, layers, value));
    if (!is_same) {
        memset(fog->is_known, 0, sizeof fog->is_known);
        fog->rule += fog->rule == UINT32_MAX ? 2 : 1;
    }
}

INLINE bool is_same_row(const uint8_t *a, const uint8_t *b, uint32_t count)
{
    if (count < BLOCK_WIDTH)
        return memcmp(a, b, count) == 0;
    uint64_t difference = 0;
    UNROLL_FULLY
    for (size_t i = 0; i < BLOCK_WIDTH; i += 8) {
        uint64_t eight[2];
        memcpy(&eight[0], a + i, 8);
        memcpy(&eight[1], b + i, 8);
        difference |= eight[0] ^ eight[1];
    }
    return difference == 0;
}

static NOINLINE swt_status read_block(swt_fog *fog, const swt_tile_map *map, uint32_t layers,
                                      size_t value_limit, uint32_t across, uint32_t up)
{
    fog_block *block =
        (fog_block *)fog_part(fog, fog->blocks) + (size_t)up * fog->blocks_across + across;
    const uint32_t x = across * BLOCK_WIDTH,
                   count = fog->width - x < BLOCK_WIDTH ? fog->width - x : BLOCK_WIDTH;
    for (uint32_t y = up * BLOCK_HEIGHT; y < end_of_block(fog, up); y++) {
        const uint8_t *tiles = map->tiles + (size_t)y * fog->width + x;
        uint8_t *copy = (uint8_t *)fog_part(fog, fog->tiles) + (size_t)y * fog->width + x;
        if (block->rule == fog->rule && is_same_row(tiles, copy, count))
            continue;
        if (!table_covers(value_limit, tiles, count))
            return SWT_ERROR_TILE_VALUE;
        uint64_t walls = 0;
        for (uint32_t i = count; i-- > 0;) {
            if (RARELY(!fog->is_known[tiles[i]])) {
                fog->is_known[tiles[i]] = true;
                fog->is_wall[tiles[i]] = is_wall_value(map, layers, tiles[i]);
            }
            walls = walls << 1 | fog->is_wall[tiles[i]];
        }
        memcpy(copy, tiles, count);
        row_of_plane(fog, WALL_PLANE, y)[across] = walls;
    }
    block->rule = fog->rule;
    block->read_at = fog->call;
    return SWT_OK;
}

swt_status swt_read_walls(swt_fog *fog, const swt_tile_map *map, uint32_t layers,
                          size_t value_limit, const observer *observers, size_t count)
{
    const fog_block *blocks = fog_part(fog, fog->blocks);
    swt_status status = SWT_OK;
    fog->call += fog->call == UINT32_MAX ? 2 : 1;
    check_rule(fog, map, layers, value_limit);
    for (const observer *o = observers; o < observers + count && status == SWT_OK; o++) {
        const block_range r = blocks_in_reach(fog, o);
        for (uint32_t up = r.first_up; up <= r.last_up; up++)
            for (uint32_t across = r.first_across; across <= r.last_across; across++)
                if (blocks[up * fog->blocks_across + across].read_at != fog->call &&
                    status == SWT_OK)
                    status = read_block(fog, map, layers, value_limit, across, up);
    }
    return status;
}

void swt_light_blocks(swt_fog *fog, const observer *observers, size_t count)
{
    fog_block *blocks = fog_part(fog, fog->blocks);
    uint32_t *lit = fog_part(fog, fog->lit_blocks);
    for (const observer *o = observers; o < observers + count; o++) {
        const block_range r = blocks_in_reach(fog, o);
        for (uint32_t up = r.first_up; up <= r.last_up; up++)
            for (uint32_t across = r.first_across; across <= r.last_across; across++) {
                const uint32_t block = up * fog->blocks_across + across;
                if (blocks[block].teams == 0)
                    lit[fog->lit_count++] = block;
                blocks[block].teams |= o->teams;
            }
    }
}

/* Either clears what is seen in the lit blocks, or adds it to what has been explored. */
INLINE void pass_over_lit(swt_fog *fog, bool clears)
{
    fog_block *blocks = fog_part(fog, fog->blocks);
    const uint32_t *lit = fog_part(fog, fog->lit_blocks);
    const size_t pitch = fog->row_words;
    for (uint32_t i = 0; i < fog->lit_count; i++) {
        const uint32_t across = lit[i] % fog->blocks_across, up = lit[i] / fog->blocks_across;
        const uint32_t y = up * BLOCK_HEIGHT, rows = end_of_block(fog, up) - y;
        for (uint32_t teams = blocks[lit[i]].teams; teams; teams &= teams - 1) {
            uint64_t *seen = row_of_plane(fog, seen_plane(lowest_bit(teams)), y) + across,
                     *explored = row_of_plane(fog, explored_plane(lowest_bit(teams)), y) + across;
            for (size_t row = 0; row < rows; row++)
                if (clears)
                    seen[row * pitch] = 0;
                else
                    explored[row * pitch] |= seen[row * pitch];
        }
        blocks[lit[i]].teams = clears ? 0 : blocks[lit[i]].teams;
    }
}

void swt_darken_blocks(swt_fog *fog)
{
    pass_over_lit(fog, true);
    fog->lit_count = 0;
}

void swt_explore_blocks(swt_fog *fog)
{
    pass_over_lit(fog, false);
}
