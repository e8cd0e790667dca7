/* Fog of war: the tiles that each team sees now, and has ever seen. In 2D or on a ground plane.
 *
 * An observer sees an open tile in its range if the straight line between their two centres passes
 * through no wall and between no two that touch, and sees each wall in its range that borders such
 * a tile on the side toward it.
 */
#ifndef SWARMTICK_FOG_H
#define SWARMTICK_FOG_H

#include "jobs.h"
#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* It lives in the caller's memory, at any alignment, keeps no pointer, and may be copied as core.h
   describes. Any number of threads may read it while none writes it. */
typedef struct swt_fog swt_fog;

/* Teams are bits, as in a grid's queries. A fog has the lowest `team_count` of them: from 1 to 32,
   where 0 is 1. In any set of teams, 0 is all of them. */

/* The longest side of a fog's map, in tiles. A longer one is SWT_ERROR_MAP_SIZE. */
#define SWT_MAX_FOG_SIDE 32768u

/* The memory for a fog: for each tile 9 bits, and 2 for each team; and 82 KiB. Only the size and
   place of the map count. 0 if it would be refused. */
SWT_API size_t swt_fog_bytes(const swt_tile_map *map, uint32_t team_count);

/* Points `*out` at a fog in which nothing has been explored. */
SWT_API swt_status swt_fog_build(swt_fog **out, void *memory, size_t bytes, const swt_tile_map *map,
                                 uint32_t team_count);

/* Zero means the default. Zero it all, then set `size` to its sizeof.

   An observer looks from the centre of its tile, which it always sees and which never blocks it,
   even as a wall. One that is off the map, or whose position is not finite, sees nothing. */
typedef struct swt_sight {
    size_t size;
    const swt_tile_map *map; /* as it is now, with the fog's size and place */
    swt_vec_in position;
    swt_in range;   /* between centres. One that is negative or NaN is 0, and any may be INFINITY */
    swt_bits teams; /* those that it sees for. To have none of the fog's is SWT_ERROR_INDEX */

    /* Give both or neither; one zero for all counts as not given. It sees the open tiles whose
       centres are in this cone, and the walls that border those. One whose facing has no direction,
       or whose angle is NaN, sees all round.
     */
    swt_vec_in facing;
    swt_in half_angle;

    /* A tile blocks an observer if its top is above that one's eye, and nothing is seen on ground
       that is. `ground` has a height for each tile of the map, and `wall_heights` one for each tile
       value, of which only walls' are read. It and `eye_height` are above the ground. By default
       the ground is level, and walls are infinitely tall. An `eye_height` with neither is
       SWT_ERROR_OPTIONS. */
    const float *ground;
    const float *wall_heights;
    size_t wall_height_count;
    swt_in eye_height;

    const swt_jobs *jobs;
    uint32_t layers; /* tiles that share a bit are walls; by default, all layers */
    uint32_t adds;   /* 1 keeps what is seen now, and adds to it */
} swt_sight;

/* Makes what these observers see all that is seen now, and adds it to what has been explored. It
   reads only the tiles that are near them, and checks those against the lengths of the tables. */
SWT_API swt_status swt_fog_reveal(swt_fog *fog, const swt_sight *sight, void *scratch, size_t bytes,
                                  size_t count);

/* The scratch for that, at any alignment. It holds nothing between calls. */
SWT_API size_t swt_fog_scratch_bytes(const swt_sight *sight, size_t count);

/* Writes what any of `teams` sees, and has explored, so that allies share their sight. Each row of
   the map is SWT_MASK_WORDS(width) words, as in swt_hits. Either may be NULL. */
SWT_API swt_status swt_fog_bits(uint64_t *seen, uint64_t *explored, const swt_fog *fog,
                                uint32_t teams);

/* Writes the same as a byte for each tile: 255 if it is seen, or else `dim` if it has been
   explored, or else 0. `dim` is 128 by default. Rows are `pitch` bytes apart, and by default the
   map's width. */
SWT_API swt_status swt_fog_texture(uint8_t *pixels, size_t pitch, const swt_fog *fog,
                                   uint32_t teams, uint32_t dim);

/* Sets what `teams` have explored, from bits as swt_fog_bits gives them, or with NULL to nothing.
 */
SWT_API swt_status swt_fog_set_explored(swt_fog *fog, const uint64_t *explored, uint32_t teams);

/* Passes the agents that stand on a tile which any of their `teams` sees now. */
SWT_API swt_status swt_in_sight(swt_hits *hits, const swt_fog *fog, swt_vec_in position,
                                swt_bits teams, size_t count);

#ifdef __cplusplus
}
#endif

#endif
