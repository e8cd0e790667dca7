/* Building walls from checked arguments. */
#ifndef SWT_WALLS_BUILD_H
#define SWT_WALLS_BUILD_H

#include "maths/reference/functions.h"

#include "walls/index/tree.h"

/* shapes->map is never NULL here, though it may be empty. */

/* shapes.c. With `boxes` NULL it only counts, and does no float arithmetic. */
uint32_t swt_list_tile_boxes(tile_box *boxes, const swt_shapes *shapes, unsigned row_shift);
/* The map's edge, then the segments, boxes and circles. */
void swt_list_shapes(wall *walls, const swt_shapes *shapes);

INLINE uint32_t edge_count(const swt_tile_map *map)
{
    return map->edge_layers != 0 ? 4 : 0;
}

/* heights.c. The list is made once the tree has put the tile boxes in order. */
swt_status swt_check_heights(const swt_shapes *shapes);
void swt_list_heights(swt_heights *heights, const swt_walls *walls, const swt_shapes *shapes);

/* layout.c */
typedef struct wall_counts {
    uint32_t tile_boxes, shapes, tiles;
    bool has_heights;
} wall_counts;

/* Empty boxes after the last, so that its group can be loaded whole at any width. */
enum { SPARE_TILE_BOXES = 16 };

size_t swt_walls_size(wall_counts counts);
const swt_walls *swt_lay_out_walls(void *memory, const swt_shapes *shapes, wall_counts counts);

/* cells.c, once the trees are built. The second lists the walls of some of the cells again. */
enum { MOST_CELLS_ACROSS = 2048 };
void swt_add_cells(swt_walls *walls, size_t room, wall_counts counts);
void swt_fill_cells(swt_walls *walls, grid_part part);

/* tree.c */
typedef struct diagonal {
    float ends[4];
    uint32_t shape;
} diagonal;

typedef struct tree_builder {
    swt_walls *walls;
    wall *shapes;
    tile_box *tile_boxes;
    swt_heights *heights;
    tree_node *nodes;
    node_bands *bands;
    char *end; /* of the nodes, and of the cells, which take what the nodes leave */
    float *free_paths;
    diagonal *diagonals; /* scratch */
    uint32_t node_count;
    bool of_tiles;
} tree_builder;

/* Each returns its root. Shapes go first, since only their nodes have room for bands. */
uint32_t swt_add_shape_tree(tree_builder *b, uint32_t count);
uint32_t swt_add_tile_tree(tree_builder *b, uint32_t count);

/* layout.c. Writes all that does not depend on the tiles: the header, the shapes and their tree. */
void swt_begin_walls(tree_builder *b, const swt_shapes *shapes, wall_counts counts);

#endif
