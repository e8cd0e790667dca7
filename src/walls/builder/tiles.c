/* Walls of a tile map that are updated in place, by refitting a bounding volume hierarchy of fixed
 * shape.
 *
 * Tiles merge into the same boxes as in any other walls. Each tile has a slot for the box that
 * starts at it, so a box's name never changes. The slots of eight neighbouring tiles are a group,
 * eight neighbouring groups are a node, and so on up to the root.
 *
 * A box depends only on its own tiles and the ring round them. So a change leaves alone every box
 * that does not touch it, and after an update the memory is just as a fresh build would make it.
 */
#include "walls/tiles.h"

#include "base/arena.h"
#include "walls/builder/build.h"
#include "walls/builder/runs.h"

enum { MOST_TIERS = 10, TILES_ACROSS_CELL = 3, TILES_IN_FREE_PATH = 16 };

/* The groups, or the nodes of one height, in rows. Each covers 1 << shift of the tier below. */
typedef struct tier {
    uint32_t columns, rows, first;
    unsigned shift_x, shift_y;
} tier;

/* All that follows from the map's size. */
typedef struct tile_index {
    tier tiers[MOST_TIERS]; /* the groups first, and the root last */
    unsigned tier_count;
    uint32_t slot_count, node_count;
    uint32_t cell_side, cell_columns, cell_rows;
} tile_index;

static uint32_t parts_in(uint32_t whole, uint32_t part)
{
    return (whole + part - 1) / part;
}

static tile_index index_for(const swt_tile_map *map)
{
    tile_index index = {.node_count = 1}; /* the first node is for the map's edge */
    tier t = {map->width, map->height, 0, 0, 0};
    int wider_by = 0;
    while (index.tier_count < 2 || t.columns * t.rows > 1) {
        /* Three halvings, which keep a node as near square as the map allows. */
        t.shift_x = t.shift_y = 0;
        while (1 << (t.shift_x + t.shift_y) < BRANCHES) {
            const bool joins_columns = t.rows <= 1 || (t.columns > 1 && wider_by <= 0);
            uint32_t *count = joins_columns ? &t.columns : &t.rows;
            *count = parts_in(*count, 2);
            t.shift_x += joins_columns;
            t.shift_y += !joins_columns;
            wider_by += joins_columns ? 1 : -1;
        }
        if (index.tier_count == 0) {
            index.slot_count = t.columns * t.rows * BRANCHES;
        } else {
            t.first = index.node_count;
            index.node_count += t.columns * t.rows;
        }
        index.tiers[index.tier_count++] = t;
    }
    const uint32_t least_side =
        parts_in(map->width > map->height ? map->width : map->height, MOST_CELLS_ACROSS);
    index.cell_side = least_side > TILES_ACROSS_CELL ? least_side : TILES_ACROSS_CELL;
    index.cell_columns = parts_in(map->width, index.cell_side);
    index.cell_rows = parts_in(map->height, index.cell_side);
    return index;
}

static tree_builder take_arrays(arena *memory, const tile_index *index)
{
    enum { EDGES = 4 };
    tree_builder b = {0};
    b.walls = take_array(memory, 1, sizeof *b.walls);
    b.shapes = take_array(memory, EDGES + 1, sizeof *b.shapes);
    b.heights = take_array(memory, 0, sizeof *b.heights);
    b.bands = take_array(memory, 1, sizeof *b.bands);
    b.diagonals = take_array(memory, EDGES, sizeof *b.diagonals);
    b.tile_boxes = take_array(memory, index->slot_count + SPARE_TILE_BOXES, sizeof *b.tile_boxes);
    b.free_paths = take_array(memory, index->node_count, sizeof *b.free_paths);
    b.nodes = take_array(memory, index->node_count, sizeof *b.nodes);
    b.end = take_array(memory, index->cell_columns * index->cell_rows + 1, sizeof(wall_cell));
    return b;
}

uint64_t swt_tile_walls_bytes(const swt_tile_map *map)
{
    const tile_index index = index_for(map);
    arena measure = open_arena(NULL);
    take_arrays(&measure, &index);
    return measure.used;
}

typedef struct tile_update {
    swt_walls *walls;
    const swt_tile_map *map;
    tile_index index;
    grid_part touched; /* the changed tiles, and the ring round them */
} tile_update;

/* Which group or node of a tier covers a place in the tier below, and by which branch. */
typedef struct parent {
    uint32_t x, y, index, branch;
} parent;

static parent parent_in(const tier *t, uint32_t x, uint32_t y)
{
    const uint32_t column = x >> t->shift_x, row = y >> t->shift_y;
    return (parent){column, row, t->first + row * t->columns + column,
                    (y - (row << t->shift_y)) << t->shift_x | (x - (column << t->shift_x))};
}

/* An empty box has no layers, and bounds nothing. */
static swt_box joined(swt_box a, swt_box b)
{
    if (a.layers == 0 || b.layers == 0)
        return b.layers ? b : a;
    return (swt_box){minimum(a.min_x, b.min_x), minimum(a.min_y, b.min_y),
                     maximum(a.max_x, b.max_x), maximum(a.max_y, b.max_y), a.layers | b.layers};
}

static swt_box padded_bounds(const tile_frame *frame, tile_box tiles)
{
    const swt_box b = box_of_tiles(frame, tiles);
    return (swt_box){b.min_x - frame->slack, b.min_y - frame->slack, b.max_x + frame->slack,
                     b.max_y + frame->slack, b.layers};
}

static swt_box branch_of(const tree_node *n, unsigned i)
{
    return (swt_box){n->bounds[0][0][i], n->bounds[1][0][i], n->bounds[0][1][i], n->bounds[1][1][i],
                     n->layers[i]};
}

static bool holds(swt_box a, swt_box b)
{
    return a.min_x <= b.min_x && a.min_y <= b.min_y && b.max_x <= a.max_x && b.max_y <= a.max_y;
}

/* Fits the bounds above a group to it, as far up as they change. */
static void refit(const tile_update *u, parent group)
{
    const tile_box *boxes = tile_box_at(u->walls, group.index * BRANCHES);
    swt_box all = {0};
    for (unsigned i = 0; i < BRANCHES; i++)
        if (boxes[i].layers != 0)
            all = joined(all, padded_bounds(&u->walls->tiles, boxes[i]));
    uint32_t link = TO_TILE_GROUP | group.index * BRANCHES;
    parent p = group;
    for (unsigned t = 1; t < u->index.tier_count; t++) {
        p = parent_in(&u->index.tiers[t], p.x, p.y);
        tree_node *node = (tree_node *)((char *)u->walls + u->walls->nodes) + p.index;
        const swt_box old = branch_of(node, p.branch);
        if (old.layers == all.layers && holds(old, all) && holds(all, old))
            return;
        node->bounds[0][0][p.branch] = all.min_x;
        node->bounds[1][0][p.branch] = all.min_y;
        node->bounds[0][1][p.branch] = all.max_x;
        node->bounds[1][1][p.branch] = all.max_y;
        node->layers[p.branch] = all.layers;
        node->links[p.branch] = all.layers ? link : 0;
        for (unsigned i = 0; i < BRANCHES; i++)
            all = joined(all, branch_of(node, i));
        link = TO_NODE | p.index;
    }
}

static grid_part grown(grid_part p, uint32_t by, uint32_t width, uint32_t height)
{
    return (grid_part){p.x > by ? p.x - by : 0, p.y > by ? p.y - by : 0,
                       p.end_x + by < width ? p.end_x + by : width,
                       p.end_y + by < height ? p.end_y + by : height};
}

/* A cell lists the walls within about half a cell of it, which is less than a whole one. */
static void fill_cells_round(const tile_update *u, grid_part tiles)
{
    if (u->walls->grid.columns == 0)
        return;
    const uint32_t side = u->index.cell_side;
    const grid_part cells = {tiles.x / side, tiles.y / side, parts_in(tiles.end_x, side),
                             parts_in(tiles.end_y, side)};
    swt_fill_cells(u->walls, grown(cells, 1, u->index.cell_columns, u->index.cell_rows));
}

static grid_part tiles_of(const tile_frame *f, tile_box b)
{
    return (grid_part){(uint32_t)column_of(f, b.first), (uint32_t)row_of(f, b.first),
                       (uint32_t)column_of(f, b.last) + 1, (uint32_t)row_of(f, b.last) + 1};
}

static tile_box box_of(const tile_frame *f, grid_part p, uint32_t layers)
{
    return (tile_box){p.y << f->row_shift | p.x, (p.end_y - 1) << f->row_shift | (p.end_x - 1),
                      layers};
}

/* Adds the box of these tiles, or with no layers removes it. */
static void set_box(const tile_update *u, grid_part tiles, uint32_t layers)
{
    const parent group = parent_in(&u->index.tiers[0], tiles.x, tiles.y);
    tile_box *slot = (tile_box *)((char *)u->walls + u->walls->tile_boxes) +
                     (group.index * BRANCHES + group.branch);
    const tile_box box = layers ? box_of(&u->walls->tiles, tiles, layers) : (tile_box){0};
    if (memcmp(slot, &box, sizeof box) == 0)
        return;
    *slot = box;
    refit(u, group);
    /* The cells of the touched tiles are filled once, at the end. */
    if (tiles.x < u->touched.x || tiles.y < u->touched.y || tiles.end_x > u->touched.end_x ||
        tiles.end_y > u->touched.end_y)
        fill_cells_round(u, tiles);
}

/* The run of like tiles that holds this one. */
static grid_part run_at(const swt_tile_map *map, uint32_t x, uint32_t y)
{
    const uint32_t layers = layers_at(map, x, y);
    grid_part run = {x, y, x + 1, y + 1};
    while (run.x > 0 && layers_at(map, run.x - 1, y) == layers)
        run.x--;
    while (run.end_x < map->width && layers_at(map, run.end_x, y) == layers)
        run.end_x++;
    return run;
}

static bool repeats_in_row(const swt_tile_map *map, grid_part run, uint32_t y)
{
    return has_run(map, NULL, run.x, run.end_x, y, kind_at(map, NULL, run.x, run.y));
}

static grid_part merged(const swt_tile_map *map, grid_part run)
{
    grid_part box = run;
    while (box.y > 0 && repeats_in_row(map, run, box.y - 1))
        box.y--;
    while (box.end_y < map->height && repeats_in_row(map, run, box.end_y))
        box.end_y++;
    return box;
}

/* Only the touched rows can have changed. It never looks past the ring round the old box, or a
   building that covers many would be measured once for each. */
static bool is_still_a_box(const tile_update *u, grid_part old, uint32_t layers)
{
    const grid_part ring = grown(old, 1, u->map->width, u->map->height);
    for (uint32_t y = ring.y > u->touched.y ? ring.y : u->touched.y;
         y < ring.end_y && y < u->touched.end_y; y++)
        if (has_run(u->map, NULL, old.x, old.end_x, y, (tile_kind){layers, 0, 0}) !=
            (y >= old.y && y < old.end_y))
            return false;
    return true;
}

static void remove_if_stale(const tile_update *u, tile_box box)
{
    const grid_part old = tiles_of(&u->walls->tiles, box);
    if (box.layers == 0 || old.x >= u->touched.end_x || old.y >= u->touched.end_y ||
        old.end_x <= u->touched.x || old.end_y <= u->touched.y)
        return;
    if (!is_still_a_box(u, old, box.layers))
        set_box(u, old, 0);
}

/* NOLINTNEXTLINE(misc-no-recursion): at most MOST_TIERS deep */
static void remove_stale_boxes(const tile_update *u, uint32_t link, swt_box near)
{
    for (unsigned i = 0; i < BRANCHES; i++) {
        if (kind_of(link) == TO_TILE_GROUP) {
            remove_if_stale(u, tile_box_at(u->walls, link)[i]);
            continue;
        }
        const tree_node *node = node_at(u->walls, link);
        const swt_box b = branch_of(node, i);
        if (b.layers != 0 && b.min_x <= near.max_x && near.min_x <= b.max_x &&
            b.min_y <= near.max_y && near.min_y <= b.max_y)
            remove_stale_boxes(u, node->links[i], near);
    }
}

static void add_boxes(const tile_update *u)
{
    for (uint32_t y = u->touched.y; y < u->touched.end_y; y++) {
        for (uint32_t x = u->touched.x; x < u->touched.end_x; x++) {
            const uint32_t layers = layers_at(u->map, x, y);
            if (layers == 0)
                continue;
            const grid_part run = run_at(u->map, x, y);
            if (y == u->touched.y || !repeats_in_row(u->map, run, y - 1))
                set_box(u, merged(u->map, run), layers);
            x = run.end_x - 1;
        }
    }
}

void swt_update_tile_walls(swt_walls *walls, const swt_tile_map *map, uint32_t x, uint32_t y,
                           uint32_t end_x, uint32_t end_y)
{
    if (x >= end_x || y >= end_y)
        return;
    const tile_update u = {walls, map, index_for(map),
                           grown((grid_part){x, y, end_x, end_y}, 1, map->width, map->height)};
    remove_stale_boxes(&u, walls->roots[walls->root_count - 1],
                       box_of_tiles(&walls->tiles, box_of(&walls->tiles, u.touched, 0)));
    add_boxes(&u);
    fill_cells_round(&u, u.touched);
}

swt_walls *swt_lay_out_tile_walls(void *memory, const swt_tile_map *map)
{
    const tile_index index = index_for(map);
    arena arrays = open_arena(memory);
    tree_builder b = take_arrays(&arrays, &index);
    swt_walls *walls = b.walls;
    /* NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): the caller has checked `memory` */
    memset(memory, 0, (size_t)arrays.used);
    swt_begin_walls(&b, &(swt_shapes){.map = map},
                    (wall_counts){.tile_boxes = index.slot_count, .shapes = edge_count(map)});
    if (index.slot_count == 0)
        return walls;

    walls->roots[walls->root_count++] = TO_NODE | (index.node_count - 1);
    for (uint32_t i = 1; i < index.node_count; i++)
        b.free_paths[i] = TILES_IN_FREE_PATH * map->tile_size;
    /* Far from the origin, rounding would carry a wall past the cells that an update fills. */
    const float side = (float)index.cell_side * map->tile_size;
    walls->cells = (size_t)(b.end - (char *)walls);
    if (walls->tiles.slack < side / 8)
        walls->grid = (cell_frame){map->origin_x,
                                   map->origin_y,
                                   side,
                                   side,
                                   1 / side,
                                   1 / side,
                                   (float)index.cell_columns,
                                   (float)index.cell_rows};
    swt_update_tile_walls(walls, map, 0, 0, map->width, map->height);
    return walls;
}
