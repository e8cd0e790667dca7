/* Lays walls and their trees out in the caller's memory. */
#include "base/arena.h"
#include "walls/builder/build.h"
#include "walls/tile_map.h"

static tree_builder take_arrays(arena *memory, wall_counts counts)
{
    /* A node of shapes has at least two, and one with under four branches has more than eight. So
       n shapes make at most (2n - 1) / 3 nodes. Each level of tiles has one node that is not full.
     */
    size_t shape_nodes = (size_t)counts.shapes * 2 / 3 + 1;
    size_t nodes = shape_nodes;
    for (size_t below = (counts.tile_boxes + BRANCHES - 1) / BRANCHES; below > 0;) {
        below = (below + BRANCHES - 1) / BRANCHES;
        nodes += below;
        below = below > 1 ? below : 0;
    }

    tree_builder b = {0};
    b.walls = take_array(memory, 1, sizeof *b.walls);
    b.shapes = take_array(memory, counts.shapes + 1, sizeof *b.shapes);
    b.tile_boxes = take_array(memory, counts.tile_boxes + SPARE_TILE_BOXES, sizeof *b.tile_boxes);
    /* The last is loaded with a spare one after it. */
    b.heights = take_array(memory, counts.has_heights ? counts.shapes + counts.tile_boxes + 2 : 0,
                           sizeof *b.heights);
    b.free_paths = take_array(memory, nodes, sizeof *b.free_paths);
    b.nodes = take_array(memory, nodes, sizeof *b.nodes);
    /* A tile box takes under 16 bytes, and the map may take that for each tile. */
    size_t spare = (counts.tiles - counts.tile_boxes) * (size_t)16 / sizeof(wall_cell),
           cells = (size_t)counts.tile_boxes * CELLS_PER_WALL;
    cells = cells < spare ? cells : spare;
    take_array(memory, (cells < MOST_CELLS ? cells : MOST_CELLS) + 1, sizeof(wall_cell));
    b.end = take_array(memory, 0, 1);
    b.bands = take_array(memory, shape_nodes, sizeof *b.bands);
    /* This also takes the loads that run past the last band, where lanes outnumber branches. */
    b.diagonals = take_array(memory, counts.shapes + 1, sizeof *b.diagonals);
    return b;
}

size_t swt_walls_size(wall_counts counts)
{
    arena measure = open_arena(NULL);
    take_arrays(&measure, counts);
    return bytes_used(&measure);
}

static float longest_slant(const wall *shapes, uint32_t count)
{
    float longest = LEAST_SCALE;
    for (const wall *w = shapes; w < shapes + count; w++)
        longest = maximum(2 * w->half_x * fabsf(w->axis_x * w->axis_y), longest);
    return longest;
}

/* The mean of floats' bits is about their geometric mean. A map counts once for each of its boxes.
 */
static float usual_size(const wall *shapes, wall_counts counts, const swt_tile_map *map)
{
    const float map_size = fabsf(map->origin_x) + fabsf(map->origin_y) +
                           (float)(map->width + map->height) / 2 * map->tile_size;
    uint64_t sum = (uint64_t)bits_of_float(map_size) * counts.tile_boxes;
    for (const wall *w = shapes; w < shapes + counts.shapes; w++)
        sum += bits_of_float(maximum(size_of_wall(w), LEAST_SCALE));
    const uint32_t total = counts.shapes + counts.tile_boxes;
    return total > 0 ? float_of_bits((uint32_t)(sum / total)) : 0;
}

static tile_frame frame_of(const swt_tile_map *map)
{
    tile_frame frame = {map->origin_x, map->origin_y, map->tile_size, 0, 0};
    while (1u << frame.row_shift < map->width)
        frame.row_shift++;
    frame.slack = (fabsf(map->origin_x) + fabsf(map->origin_y) +
                   (float)(map->width + map->height) * map->tile_size) *
                  BOUNDS_SLACK;
    return frame;
}

static size_t offset_of(const swt_walls *walls, const void *part)
{
    return (size_t)((const char *)part - (const char *)walls);
}

void swt_begin_walls(tree_builder *b, const swt_shapes *shapes, wall_counts counts)
{
    swt_walls *walls = b->walls;
    const swt_tile_map *map = shapes->map;

    swt_list_shapes(b->shapes, shapes);
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): the caller has checked `memory` */
    b->shapes[counts.shapes] = (wall){.axis_x = 1};
    *walls = (swt_walls){
        .shapes = offset_of(walls, b->shapes),
        .tile_boxes = offset_of(walls, b->tile_boxes),
        .nodes = offset_of(walls, b->nodes),
        .bands = offset_of(walls, b->bands),
        .free_paths = offset_of(walls, b->free_paths),
        .no_wall = TO_SHAPE | counts.shapes,
        .tiles = frame_of(map),
        .longest_slant = longest_slant(b->shapes, counts.shapes),
        .room_low = {map->origin_x, map->origin_y},
        .room_high = {map_x(map, (float)map->width), map_y(map, (float)map->height)},
        .room_layers = map->edge_layers,
        .edge_count = edge_count(map),
        .first_box = edge_count(map) + (uint32_t)shapes->segment_count,
        .first_circle = counts.shapes - (uint32_t)shapes->circle_count,
        .map_width = map->width,
        .tile_box_count = counts.tile_boxes,
        .usual_size = usual_size(b->shapes, counts, map),
        .up_axis = shapes->up_axis,
        .heights = offset_of(walls, b->heights),
    };
    if (counts.shapes > 0)
        walls->roots[walls->root_count++] = swt_add_shape_tree(b, counts.shapes);
}

const swt_walls *swt_lay_out_walls(void *memory, const swt_shapes *shapes, wall_counts counts)
{
    arena arrays = open_arena(memory);
    tree_builder b = take_arrays(&arrays, counts);
    swt_walls *walls = b.walls;
    swt_begin_walls(&b, shapes, counts);
    swt_list_tile_boxes(b.tile_boxes, shapes, walls->tiles.row_shift);
    memset(b.tile_boxes + counts.tile_boxes, 0, SPARE_TILE_BOXES * sizeof *b.tile_boxes);

    if (counts.tile_boxes > 0)
        walls->roots[walls->root_count++] = swt_add_tile_tree(&b, counts.tile_boxes);
    if (counts.has_heights)
        swt_list_heights(b.heights, walls, shapes);
    wall_cell *cells = (wall_cell *)(b.nodes + b.node_count);
    walls->cells = offset_of(walls, cells);
    swt_add_cells(walls, (size_t)(b.end - (char *)cells) / sizeof *cells, counts);
    return walls;
}
