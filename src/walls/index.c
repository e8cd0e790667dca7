/* Sorts walls into the cells of their index. The memory is a fixed budget for each wall: if the
   lists would not fit, the cells grow until they do. */
#include "base/arena.h"
#include "walls/build.h"
#include "walls/tile_map.h"

enum { CELLS_PER_WALL = 16, ENTRIES_PER_WALL = 40, SPARE_WALLS = 28, MOST_CELLS = 1 << 24 };

/* The cells are this share of the distance to a typical wall's fourth-nearest neighbour. */
#define CELL_PER_SPACING 0.6f
/* Lists reach a little more than the half cell that queries count on, for their rounding. */
#define MARGIN 0.51f

typedef struct builder {
    swt_walls walls, *home;
    wall *all;
    uint32_t *starts, *entries;
    uint32_t most_cells, most_entries;
} builder;

static builder lay_out(arena *memory, size_t count)
{
    size_t budget = count + SPARE_WALLS;
    builder b = {.most_entries = (uint32_t)(budget * ENTRIES_PER_WALL)};
    b.most_cells =
        budget * CELLS_PER_WALL < MOST_CELLS ? (uint32_t)budget * CELLS_PER_WALL : MOST_CELLS;
    b.home = take_array(memory, 1, sizeof *b.home);
    b.all = take_array(memory, count + 1, sizeof *b.all);
    b.starts = take_array(memory, b.most_cells + 2, sizeof *b.starts);
    b.entries = take_array(memory, b.most_entries + count + 1, sizeof *b.entries);
    return b;
}

size_t swt_walls_size(size_t count)
{
    arena measure = open_arena(NULL);
    lay_out(&measure, count);
    return bytes_used(&measure);
}

/* How far a wall reaches from its centre along a world axis. */
static float extent_of(const wall *w, unsigned axis)
{
    float along = fabsf(axis == 0 ? w->axis_x : w->axis_y),
          across = fabsf(axis == 0 ? w->axis_y : w->axis_x);
    return along * w->half_x + across * w->half_y + w->radius;
}

static float longest_slant(const swt_walls *walls)
{
    float longest = LEAST_SCALE;
    for (const wall *w = walls->all; w < walls->all + walls->count; w++) {
        float slant = 2 * w->half_x * fabsf(w->axis_x * w->axis_y);
        longest = slant > longest ? slant : longest;
    }
    return longest;
}

static void find_bounds(swt_walls *walls)
{
    for (uint32_t i = 0; i < walls->count; i++) {
        const wall *w = &walls->all[i];
        for (unsigned a = 0; a < 2; a++) {
            float centre = a == 0 ? w->x : w->y, reach = extent_of(w, a) + rounding_near(w);
            if (i == 0 || centre - reach < walls->low[a])
                walls->low[a] = centre - reach;
            if (i == 0 || centre + reach > walls->high[a])
                walls->high[a] = centre + reach;
        }
    }
}

/* Keeps the `length` least values, in order. */
static void keep_least(float *least, unsigned length, float value)
{
    unsigned i = length - 1;
    if (!(value < least[i]))
        return;
    for (; i > 0 && value < least[i - 1]; i--)
        least[i] = least[i - 1];
    least[i] = value;
}

/* A median over sample walls, so that neither empty space nor a far-off wall sways it. */
static float typical_spacing(const swt_walls *walls)
{
    enum { SAMPLES = 31, NEIGHBOUR = 4, MEDIAN = SAMPLES / 2 };
    float spacings[MEDIAN + 1];
    for (unsigned s = 0; s <= MEDIAN; s++)
        spacings[s] = INFINITY;

    for (uint32_t s = 0; s < SAMPLES && walls->count > 0; s++) {
        const wall *sample = &walls->all[(uint64_t)walls->count * s / SAMPLES];
        float nearest[NEIGHBOUR] = {INFINITY, INFINITY, INFINITY, INFINITY};
        for (uint32_t i = 0; i < walls->count; i++) {
            float dx = walls->all[i].x - sample->x, dy = walls->all[i].y - sample->y;
            if (dx * dx + dy * dy > 0)
                keep_least(nearest, NEIGHBOUR, dx * dx + dy * dy);
        }
        keep_least(spacings, MEDIAN + 1, nearest[NEIGHBOUR - 1]);
    }
    float whole = (walls->high[0] - walls->low[0]) + (walls->high[1] - walls->low[1]);
    return spacings[MEDIAN] < INFINITY ? sqrtf(spacings[MEDIAN]) : whole;
}

typedef struct cell_span {
    int32_t first;
    uint32_t count;
} cell_span;

/* Never more than once round the grid. */
static cell_span span_of(const swt_walls *walls, float low, float high, uint32_t cells)
{
    int32_t first = cell_at(low, walls->cells_per_unit);
    int64_t count = (int64_t)cell_at(high, walls->cells_per_unit) - first + 1;
    return (cell_span){first, count < 0 ? 0 : count < cells ? (uint32_t)count : cells};
}

static void shape_grid(builder *b, float cell_size)
{
    swt_walls *walls = &b->walls;
    walls->cell_size = cell_size;
    walls->cells_per_unit = 1 / cell_size;
    uint64_t cells[2] = {1, 1};
    for (unsigned a = 0; a < 2; a++)
        while (
            cells[a] <
            span_of(walls, walls->low[a] - cell_size, walls->high[a] + cell_size, MOST_CELLS).count)
            cells[a] *= 2;
    while (cells[0] * cells[1] > b->most_cells)
        cells[cells[1] > cells[0]] /= 2;
    walls->columns = (uint32_t)cells[0];
    walls->rows = (uint32_t)cells[1];
}

/* Counts the wall in the cells near it or, with `entries`, lists it. Returns how many cells. */
static uint32_t place_wall(const builder *b, uint32_t index, uint32_t *entries)
{
    const swt_walls *walls = &b->walls;
    const wall *w = &walls->all[index];
    float margin = walls->cell_size * MARGIN + rounding_near(w);
    float reach_x = extent_of(w, 0) + margin, reach_y = extent_of(w, 1) + margin;
    cell_span rows = span_of(walls, w->y - reach_y, w->y + reach_y, walls->rows);

    /* A slanted wall crosses each row in only part of its width, unless the rows wrap onto it. */
    bool is_slanted = fabsf(w->axis_y) > 1e-3f && rows.count < walls->rows &&
                      fabsf(w->y) * walls->cells_per_unit < 1e6f;
    uint32_t placed = 0;
    for (uint32_t r = 0; r < rows.count; r++) {
        int32_t row = rows.first + (int32_t)r;
        float low = w->x - reach_x, high = w->x + reach_x;
        if (is_slanted) {
            float slope = w->axis_x / w->axis_y;
            float crossing = w->x + (((float)row + 0.5f) * walls->cell_size - w->y) * slope;
            float spread = (walls->cell_size / 2 + margin) * fabsf(slope) +
                           w->half_y / fabsf(w->axis_y) + margin;
            low = crossing - spread > low ? crossing - spread : low;
            high = crossing + spread < high ? crossing + spread : high;
        }
        cell_span columns = span_of(walls, low, high, walls->columns);
        uint32_t *starts = b->starts + (size_t)((uint32_t)row & (walls->rows - 1)) * walls->columns;
        for (uint32_t c = 0; c < columns.count; c++) {
            uint32_t *start = starts + (((uint32_t)columns.first + c) & (walls->columns - 1));
            if (entries)
                entries[--*start] = index;
            else
                ++*start;
        }
        placed += columns.count;
    }
    return placed;
}

static bool lists_fit(const builder *b)
{
    memset(b->starts, 0, (size_t)b->walls.columns * b->walls.rows * sizeof *b->starts);
    uint32_t entries = 0;
    for (uint32_t i = 0; i < b->walls.count && entries <= b->most_entries; i++)
        entries += place_wall(b, i, NULL);
    return entries <= b->most_entries;
}

/* Turns each cell's count into the end of its list, then fills the lists backward. */
static void fill_lists(const builder *b)
{
    uint32_t cells = b->walls.columns * b->walls.rows, count = b->walls.count, total = 0;
    for (uint32_t c = 0; c < cells; c++)
        b->starts[c] = total += b->starts[c];
    for (uint32_t i = count; i-- > 0;)
        place_wall(b, i, b->entries);

    b->starts[cells] = total;
    b->starts[cells + 1] = total + count;
    for (uint32_t i = 0; i <= count; i++)
        b->entries[total + i] = i;
}

const swt_walls *swt_index_walls(void *memory, const swt_shapes *shapes, uint32_t count)
{
    arena arrays = open_arena(memory);
    builder b = lay_out(&arrays, count);
    swt_list_walls(b.all, shapes);
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): the caller has checked `memory` */
    b.all[count] = (wall){.axis_x = 1};

    const swt_tile_map *map = shapes->map;
    b.walls = (swt_walls){
        .count = count,
        .all = b.all,
        .starts = b.starts,
        .entries = b.entries,
        .most_lists = (float)count / 4,
        .room_low = {map->origin_x, map->origin_y},
        .room_high = {map_x(map, (float)map->width), map_y(map, (float)map->height)},
        .room_layers = map->width > 0 ? map->edge_layers : 0,
    };
    find_bounds(&b.walls);
    b.walls.longest_slant = longest_slant(&b.walls);

    float cell_size =
        shapes->cell_size != 0 ? shapes->cell_size : typical_spacing(&b.walls) * CELL_PER_SPACING;
    shape_grid(&b, cell_size > 1e-12f ? cell_size : 1e-12f);
    while (!lists_fit(&b))
        shape_grid(&b, b.walls.cell_size * 1.5f);
    fill_lists(&b);
    *b.home = b.walls;
    return b.home;
}
