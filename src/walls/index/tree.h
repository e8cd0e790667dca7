/* The index of walls: a bounding volume hierarchy with eight branches to a node, and a uniform grid
 * over the busiest part of the level. There is one tree for shapes and one for tiles.
 *
 * The index is the broad phase. It may name a wall that a query does not touch, but never leaves
 * out one that it does, so no result depends on it.
 */
#ifndef SWT_WALLS_TREE_H
#define SWT_WALLS_TREE_H

#include "base/backend.h"
#include "walls/walls.h"

enum { BRANCHES = 8, MOST_DEPTH = 17 };

/* A link is a kind and an index. That of a wall is also its name. The top bits are left for a walk
   to note a lane in. */
enum { KIND_SHIFT = 25, LANE_SHIFT = 28 };
enum link_kind {
    TO_NODE = 0 << KIND_SHIFT,
    TO_BANDED_NODE = 1 << KIND_SHIFT,
    TO_TILE_GROUP = 2 << KIND_SHIFT, /* BRANCHES tile boxes, which are their own bounds */
    TO_SHAPE = 4 << KIND_SHIFT,
    TO_TILE_BOX = 5 << KIND_SHIFT,
};

INLINE uint32_t kind_of(uint32_t link)
{
    return link & 7u << KIND_SHIFT;
}

INLINE uint32_t index_of(uint32_t link)
{
    return link & ((1u << KIND_SHIFT) - 1);
}

INLINE bool is_wall(uint32_t link)
{
    return (link & TO_SHAPE) != 0;
}

typedef struct tree_node {
    float bounds[2][2][BRANCHES]; /* by axis, then low and high */
    uint32_t layers[BRANCHES];    /* of all below. 0 for an unused branch */
    uint32_t links[BRANCHES];
} tree_node;

/* A box is a poor bound for long slanted walls. A node of those also holds each branch between two
   lines. */
typedef struct node_bands {
    float normal_x[BRANCHES], normal_y[BRANCHES], middle[BRANCHES], half[BRANCHES];
} node_bands;

/* A shortcut past the trees, for where walls are thickest: the walls within half a cell of a cell,
   then `no_wall`. So a piece of a sweep up to a cell long needs one list. A cell with too many
   starts with CROWDED_CELL, and leaves the sweep to the trees. */
enum { CELL_WALLS = 8, CROWDED_CELL = 0, CELLS_PER_WALL = 4, MOST_CELLS = 1 << 18 };
typedef struct wall_cell {
    uint32_t names[CELL_WALLS];
} wall_cell;

/* A rectangle of cells or tiles, without its ends. */
typedef struct grid_part {
    uint32_t x, y, end_x, end_y;
} grid_part;

/* Lists the walls of those cells of walls->grid, from the trees. */
typedef void cell_filler(swt_walls *walls, grid_part part);
DECLARE_ON_EVERY_BACKEND(cell_filler, fill_cells);

/* Bounds grow by this share of their coordinates, and a sweep by as much of its start's. Together
   that is more than the margins and rounding in the test of a wall, however long the sweep. */
#define BOUNDS_SLACK (8 * GRAIN)

INLINE const tree_node *node_at(const swt_walls *walls, uint32_t link)
{
    return (const tree_node *)part_of(walls, walls->nodes) + index_of(link);
}

INLINE const node_bands *bands_at(const swt_walls *walls, uint32_t link)
{
    return (const node_bands *)part_of(walls, walls->bands) + index_of(link);
}

/* How far into a node most rays have hit something. */
INLINE float free_path_at(const swt_walls *walls, uint32_t link)
{
    return ((const float *)part_of(walls, walls->free_paths))[index_of(link)];
}

INLINE const tile_box *tile_box_at(const swt_walls *walls, uint32_t link)
{
    return (const tile_box *)part_of(walls, walls->tile_boxes) + index_of(link);
}

INLINE wall wall_at(const swt_walls *walls, uint32_t name)
{
    if (kind_of(name) == TO_TILE_BOX)
        return box_wall(box_of_tiles(&walls->tiles, *tile_box_at(walls, name)));
    return ((const wall *)part_of(walls, walls->shapes))[index_of(name)];
}

#endif
