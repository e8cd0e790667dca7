/* A fog's memory. It is this struct and then its parts, which it finds by their offsets.
 *
 * A plane has a bit for each tile, and a word to spare at each end of every row, so that a window
 * of bits can be read or written from any byte. Every CPU that we run on is little-endian.
 */
#ifndef SWT_FOG_H
#define SWT_FOG_H

#include <string.h>

#include "base/compiler.h"
#include "swarmtick/fog.h"

/* A call works only on the blocks of tiles that its observers reach. A block is one word wide. */
enum { BLOCK_WIDTH = 64, BLOCK_HEIGHT = 16 };

typedef struct fog_block {
    uint32_t teams;   /* that may see some of it now */
    uint32_t read_at; /* the last call that compared it with the map */
    uint32_t rule;    /* by which its walls were told from its tiles, or 0 if they never were */
} fog_block;

/* An observer is near-sighted if it sees no further than this. Half of its window is then a row of
   bits for each distance up or down, with its own column at this bit. */
enum { NEAR_REACH = 15, NEAR_ROWS = NEAR_REACH + 1 };

/* For a wall at each row and bit of half a window. The shadow of a run of walls is what lies both
   after the left edge of its first and before the right edge of its last. */
typedef struct near_tables {
    uint32_t after[NEAR_ROWS * 32][NEAR_ROWS], before[NEAR_ROWS * 32][NEAR_ROWS];
    uint32_t discs[NEAR_ROWS * NEAR_ROWS][NEAR_ROWS]; /* by the square of the range */
} near_tables;

struct swt_fog {
    uint32_t width, height, team_count;
    float origin_x, origin_y, tile_size;
    uint32_t row_words, blocks_across;

    uint32_t call, rule;              /* each counts from 1 */
    bool is_wall[256], is_known[256]; /* that rule, for the values that it has met */
    uint32_t lit_count;               /* of the blocks that have any teams */

    /* The planes are the walls, and then for each team what it sees and what it has explored. */
    size_t tables, tiles, planes, blocks, lit_blocks;
};

INLINE void *fog_part(const swt_fog *fog, size_t offset)
{
    return (char *)(uintptr_t)fog + offset; /* NOLINT(performance-no-int-to-ptr): drops a const */
}

enum { WALL_PLANE };

INLINE uint32_t seen_plane(uint32_t team)
{
    return 1 + 2 * team;
}

INLINE uint32_t explored_plane(uint32_t team)
{
    return 2 + 2 * team;
}

INLINE uint64_t *row_of_plane(const swt_fog *fog, uint32_t plane, uint32_t y)
{
    return (uint64_t *)fog_part(fog, fog->planes) +
           ((size_t)plane * fog->height + y) * fog->row_words + 1;
}

INLINE uint32_t teams_in_fog(const swt_fog *fog, uint32_t teams)
{
    return (teams ? teams : UINT32_MAX) & UINT32_MAX >> (32 - fog->team_count);
}

/* Returns false if the point is off the map, or not finite. */
INLINE bool find_tile(uint32_t tile[2], const swt_fog *fog, float x, float y)
{
    const float across = (x - fog->origin_x) / fog->tile_size,
                up = (y - fog->origin_y) / fog->tile_size;
    if (!(across >= 0 && across < (float)fog->width && up >= 0 && up < (float)fog->height))
        return false;
    tile[0] = (uint32_t)across;
    tile[1] = (uint32_t)up;
    return true;
}

/* Those from `first` to `last` that lie in the word whose lowest bit is column `x`. */
INLINE uint64_t columns_in_word(int32_t first, int32_t last, int32_t x)
{
    first = first > x ? first - x : 0;
    last = last - x < 63 ? last - x : 63;
    return first > last ? 0 : UINT64_MAX << first & UINT64_MAX >> (63 - last);
}

#endif
