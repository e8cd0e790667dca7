/* A map as routes see it: a lattice of cells, each a place where an agent fits.
 *
 * An agent needs a square of `span` open tiles a side. Cell (x, y) is open if the square whose
 * lowest tile is (x, y) is, and lies in that square's middle. So with an even span the cells'
 * centres are the tiles' corners, and a gap of two tiles has a line of cells down its middle. What
 * is left of the radius is `margin`, which is under half a cell: an agent whose centre keeps that
 * far from closed cells touches no wall. A step between the centres of open cells does, if it cuts
 * no corner.
 *
 * A round agent also passes between two corners where its square does not. Such a slanted gap is a
 * longer step, over closed cells, between two open ones that are its mouths.
 *
 * Cells that steps and gaps connect make a region, or connected component. Regions are numbered
 * within each chunk, and those numbers joined across chunks, so that an update relabels only the
 * chunks that it touches.
 */
#ifndef SWT_TERRAIN_H
#define SWT_TERRAIN_H

#include "base/compiler.h"
#include "swarmtick/terrain.h"

enum { CHUNK_SIDE = 16, CHUNK_PIECES = CHUNK_SIDE * CHUNK_SIDE / 2 };

/* Not a region, and as one to look for, any. */
#define NO_REGION UINT32_MAX

struct swt_terrain {
    /* The map's own size. The last span - 1 columns and rows are closed. */
    uint32_t width, height;
    uint32_t span;
    float margin;             /* in cells */
    float origin_x, origin_y; /* the low corner of cell (0, 0), in the world */
    float cell_size;          /* the tile size */
    float map_x, map_y;       /* the map's own origin */
    float radius;
    uint32_t layers;      /* never 0 */
    uint32_t mouth_count; /* 0 with a span of 1 */

    bool is_on_mesh;                 /* if so, it only starts the struct of routes/mesh/terrain.h */
    bool has_costs;                  /* if not, every value is 0, and costs 1 */
    float least_cost, greatest_cost; /* of the open cells, and equal if costs are even */
    float cost_of[256];
    bool has_cost_for[256];
    uint32_t cells_of[256]; /* how many open cells have each value */
    /* With costs: that of the commonest value, and the sum over cheaper cells of how much less. */
    float usual_cost, discount;

    uint32_t row_words, column_words, chunks_across, chunks_up;
    /* In bytes from this struct. */
    size_t rows, columns, values, open_tiles, mouths, pieces, piece_counts, regions;
    size_t uneven_rows, uneven_columns, least_costs;
};

INLINE const void *terrain_part(const swt_terrain *t, size_t offset)
{
    return (const char *)t + offset;
}

/* Bit x % 64 of word x / 64 is set if cell x is open. Rows -1 and `height` exist, as do word -1 and
   a word after the last cell's, and all those are closed. */
INLINE const uint64_t *open_in_row(const swt_terrain *t, int32_t y)
{
    return (const uint64_t *)terrain_part(t, t->rows) + (size_t)(y + 1) * t->row_words + 1;
}

/* The same, transposed. */
INLINE const uint64_t *open_in_column(const swt_terrain *t, int32_t x)
{
    return (const uint64_t *)terrain_part(t, t->columns) + (size_t)(x + 1) * t->column_words + 1;
}

/* From -1 to the width and height. */
INLINE bool is_open_cell(const swt_terrain *t, int32_t x, int32_t y)
{
    return (open_in_row(t, y) - 1)[(uint32_t)(x + 64) / 64] >> (uint32_t)x % 64 & 1;
}

/* Bit i is set if cell x + i is open, for x from -1. */
INLINE uint32_t open_from(const swt_terrain *t, int32_t x, int32_t y)
{
    const uint64_t *word = open_in_row(t, y) - 1 + (uint32_t)(x + 64) / 64;
    return (uint32_t)(word[0] >> (uint32_t)x % 64 | word[1] << 1 << ~(uint32_t)x % 64);
}

/* A chunk is even if all the open cells in it and in its rim, one cell wide, cost the same. These
   lines are laid out as those of open cells are, and have the bits set of cells in other chunks. */
INLINE const uint64_t *uneven_in_row(const swt_terrain *t, int32_t y)
{
    const size_t up = (uint32_t)y / CHUNK_SIDE;
    return (const uint64_t *)terrain_part(t, t->uneven_rows) + up * t->row_words + 1;
}

INLINE const uint64_t *uneven_in_column(const swt_terrain *t, int32_t x)
{
    const size_t across = (uint32_t)x / CHUNK_SIDE;
    return (const uint64_t *)terrain_part(t, t->uneven_columns) + across * t->column_words + 1;
}

INLINE bool is_in_even_chunk(const swt_terrain *t, int32_t x, int32_t y)
{
    return !(uneven_in_row(t, y)[(uint32_t)x / 64] >> (uint32_t)x % 64 & 1);
}

/* With costs: the least of the open cells in a chunk and its rim, or FLT_MAX if there are none. */
INLINE float least_cost_in_chunk(const swt_terrain *t, int32_t across, int32_t up)
{
    const float *least = terrain_part(t, t->least_costs);
    return least[(size_t)up * t->chunks_across + (size_t)across];
}

/* Of `open_tiles` or `mouths`, which have no words or rows beyond the map. */
INLINE const uint64_t *bits_in_row(const swt_terrain *t, size_t part, uint32_t y)
{
    return (const uint64_t *)terrain_part(t, part) + (size_t)y * (t->row_words - 2);
}

/* Off the map, every tile is a wall. */
INLINE bool is_open_tile(const swt_terrain *t, int32_t x, int32_t y)
{
    return (uint32_t)x < t->width && (uint32_t)y < t->height &&
           bits_in_row(t, t->open_tiles, (uint32_t)y)[(uint32_t)x / 64] >> (uint32_t)x % 64 & 1;
}

/* Of a cell on the map. */
INLINE bool is_mouth(const swt_terrain *t, int32_t x, int32_t y)
{
    return bits_in_row(t, t->mouths, (uint32_t)y)[(uint32_t)x / 64] >> (uint32_t)x % 64 & 1;
}

/* Of an open cell: that of the dearest of the one or four tiles at its centre. */
INLINE float cost_of_cell(const swt_terrain *t, int32_t x, int32_t y)
{
    const uint8_t *values = terrain_part(t, t->values);
    return t->cost_of[values[(size_t)y * t->width + (size_t)x]];
}

/* Of an open cell: its chunk's first number, and its own within the chunk. */
INLINE uint32_t piece_of_cell(const swt_terrain *t, int32_t x, int32_t y)
{
    const uint8_t *pieces = terrain_part(t, t->pieces);
    const uint32_t chunk = (uint32_t)y / CHUNK_SIDE * t->chunks_across + (uint32_t)x / CHUNK_SIDE;
    return chunk * CHUNK_PIECES + pieces[(size_t)y * t->width + (size_t)x];
}

/* Of an open cell. Regions are below region_limit, and far from all numbers are used. */
INLINE uint32_t region_of_cell(const swt_terrain *t, int32_t x, int32_t y)
{
    return ((const uint32_t *)terrain_part(t, t->regions))[piece_of_cell(t, x, y)];
}

INLINE size_t region_limit(const swt_terrain *t)
{
    return (size_t)t->chunks_across * t->chunks_up * CHUNK_PIECES;
}

/* Finds the open cell of `region` whose centre is nearest a point, which is in cells, finite, and
   may be off the map. Ties go to the lowest y, then x. It costs by the chunks nearer than that
   cell. Returns false if there is none. */
bool swt_nearest_open_cell(const swt_terrain *t, float x, float y, uint32_t region,
                           int32_t found[2]);

/* Lists the slanted gaps from an open cell. Set `x` and `y`, and zero the rest. */
typedef struct gap_walk {
    int32_t x, y, to_x, to_y;
    uint32_t tried;
} gap_walk;

/* Sets `to_x` and `to_y` to the next gap's far mouth, or returns false. The line between the two
   centres is clear. */
bool swt_next_gap(const swt_terrain *t, gap_walk *g);

/* In cells, so that the centre of cell (0, 0) is at (0.5, 0.5). */
typedef struct cell_point {
    double x, y;
} cell_point;

INLINE cell_point in_map_tiles(const swt_terrain *t, cell_point p)
{
    const double inset = (double)(t->span - 1) / 2;
    return (cell_point){p.x + inset, p.y + inset};
}

/* The next two are exact for a disc that keeps `clearance` tiles from walls, in closed cells too,
   and cost by the area of tiles that it covers. */

/* Moves a place in an open tile, if need be, to the nearest at which the disc fits. Returns false,
   and leaves it, if it is in a wall or off the map, or there is no room beside it. */
bool swt_fit_disc(const swt_terrain *t, cell_point *place, double clearance);

/* For a clearance of half a tile or more: whether it fits all along a short line on the map. */
bool swt_is_disc_sweep_clear(const swt_terrain *t, cell_point from, cell_point to,
                             double clearance);

/* The same for the terrain's own agent. The second needs a span of 2 or more. */

INLINE double clearance_of(const swt_terrain *t)
{
    return (double)(t->span - 1) / 2 + (double)t->margin;
}

INLINE bool fit_agent(const swt_terrain *t, cell_point *place)
{
    return swt_fit_disc(t, place, clearance_of(t));
}

INLINE bool is_sweep_clear(const swt_terrain *t, cell_point from, cell_point to)
{
    return swt_is_disc_sweep_clear(t, from, to, clearance_of(t));
}

/* The radius, in tiles, that sliding needs for an agent anywhere on this map, and the other way. */
double swt_clearance_for(const swt_tile_map *map, float radius);
double swt_radius_for(const swt_tile_map *map, double clearance);

/* Copies and checks `given`, with `map` in place of its map's defaults. It checks neither goals nor
   tiles, nor the costs' range. If its terrain may be used, the rest need only agree with that. */
swt_status swt_read_route(swt_route *route, swt_tile_map *map, const swt_route *given,
                          bool may_use_terrain);

#endif
