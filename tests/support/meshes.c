#include "tests/support/meshes.h"

#include "tests/support/random.h"

#include <math.h>
#include <stdio.h>

static int compare_floats(const void *a, const void *b)
{
    float first = *(const float *)a, second = *(const float *)b;
    return (first > second) - (first < second);
}

static int compare_points(const void *a, const void *b)
{
    int order = 0;
    for (size_t axis = 0; axis < 3 && order == 0; axis++)
        order = compare_floats((const float *)a + axis, (const float *)b + axis);
    return order;
}

/* Sorts the items, drops those that repeat, and returns how many are left. */
static size_t sort_unique(void *items, size_t count, size_t size,
                          int (*compare)(const void *, const void *))
{
    char *bytes = items;
    size_t kept = 0;
    qsort(items, count, size, compare);
    for (size_t i = 0; i < count; i++)
        if (kept == 0 || compare(bytes + (kept - 1) * size, bytes + i * size) != 0)
            memmove(bytes + kept++ * size, bytes + i * size, size);
    return kept;
}

swt_polygons weld_soup(pool *memory, polygon_soup soup)
{
    size_t size = sizeof *soup.points;
    float *vertices = POOL_ARRAY(memory, float, 3 * soup.corner_count);
    uint32_t *corners = POOL_ARRAY(memory, uint32_t, soup.corner_count);
    memcpy(vertices, soup.points, soup.corner_count * size);
    size_t vertex_count = sort_unique(vertices, soup.corner_count, size, compare_points);
    for (size_t i = 0; i < soup.corner_count; i++) {
        const float *found = bsearch(soup.points[i], vertices, vertex_count, size, compare_points);
        corners[i] = (uint32_t)((found - vertices) / 3);
    }
    return (swt_polygons){.size = sizeof(swt_polygons),
                          .vertices = swt_strided_xyz(vertices, (uint32_t)size),
                          .vertex_count = vertex_count,
                          .corners = corners,
                          .corner_count = soup.corner_count,
                          .sides = soup.sides,
                          .polygon_count = soup.polygon_count};
}

const float *vertex_of(const swt_polygons *polygons, size_t vertex)
{
    return polygons->vertices.x.data + 3 * vertex;
}

enum { MOST_SIDES = 6 };

static polygon_soup soup_with_room(pool *memory, size_t polygons)
{
    return (polygon_soup){.points =
                              (float(*)[3])POOL_ARRAY(memory, float, polygons *MOST_SIDES * 3),
                          .sides = POOL_ARRAY(memory, uint8_t, polygons)};
}

typedef struct spot {
    float x, y, z;
} spot;

static void add_polygon(polygon_soup *soup, const spot *corners, size_t sides)
{
    memcpy(soup->points + soup->corner_count, corners, sides * sizeof *corners);
    soup->corner_count += sides;
    soup->sides[soup->polygon_count++] = (uint8_t)sides;
}

/* The town. A block's plan is drawn in a square of side 20, and stretched between its crossings. */

typedef struct plan {
    size_t sides;
    spot corners[MOST_SIDES];
} plan;

// clang-format off
static const plan porches[] = {
    {4, {{8, 0, 0.5f}, {12, 0, 0.5f}, {12, 0, 2}, {8, 0, 2}}},
    {4, {{0.5f, 0, 8}, {2, 0, 8}, {2, 0, 12}, {0.5f, 0, 12}}},
};
static const plan square[] = { /* round a fountain */
    {6, {{3, 0, 3}, {8, 0, 2}, {12, 0, 2}, {18, 0, 3}, {12, 0, 7}, {7, 0, 8}}},
    {4, {{18, 0, 3}, {18, 0, 18}, {13, 0, 12}, {12, 0, 7}}},
    {4, {{18, 0, 18}, {3, 0, 18}, {8, 0, 13}, {13, 0, 12}}},
    {6, {{3, 0, 18}, {2, 0, 12}, {2, 0, 8}, {3, 0, 3}, {7, 0, 8}, {8, 0, 13}}},
};
static const plan house[] = { /* two halls, a landing, the ramp, a landing and the upper floor */
    {6, {{3, 0, 3}, {8, 0, 2}, {12, 0, 2}, {18, 0, 3}, {18, 0, 13}, {6, 0, 13}}},
    {5, {{3, 0, 3}, {6, 0, 13}, {3, 0, 14}, {2, 0, 12}, {2, 0, 8}}},
    {5, {{3, 0, 14}, {6, 0, 13}, {6.5f, 0, 15}, {6.5f, 0, 18}, {3, 0, 18}}},
    {4, {{6.5f, 0, 15}, {15, 4, 15}, {15, 4, 18}, {6.5f, 0, 18}}},
    {5, {{15, 4, 15}, {15.5f, 4, 13}, {18, 4, 13}, {18, 4, 18}, {15, 4, 18}}},
    {6, {{3, 4, 4}, {18.5f, 4, 4}, {18.5f, 4, 7}, {18, 4, 13}, {15.5f, 4, 13}, {3, 4, 7}}},
};
// clang-format on

enum { SOUTH_WEST, SOUTH_EAST, NORTH_EAST, NORTH_WEST };
enum { SOLID, SQUARE, HOUSE };

/* A crossing, and the block to its north-east. East is +x, and north +z. */
typedef struct crossing {
    spot corners[4];
    int block;
} crossing;

typedef struct town {
    polygon_soup soup;
    crossing *crossings;
    size_t row; /* the crossings in one */
} town;

static spot between(spot a, spot b, float share)
{
    return (spot){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share, a.z + (b.z - a.z) * share};
}

static spot in_block(const town *t, const crossing *c, spot drawn)
{
    spot south = between(c->corners[NORTH_EAST], c[1].corners[NORTH_WEST], drawn.x / 20);
    spot north =
        between(c[t->row].corners[SOUTH_EAST], c[t->row + 1].corners[SOUTH_WEST], drawn.x / 20);
    spot at = between(south, north, drawn.z / 20);
    /* Rounding makes one drawn point give one vertex, however the compiler fuses the sums. */
    return (spot){roundf(at.x * 64) / 64, roundf((at.y + drawn.y) * 64) / 64,
                  roundf(at.z * 64) / 64};
}

static void add_plans(town *t, const crossing *c, const plan *plans, size_t count)
{
    for (const plan *p = plans; p < plans + count; p++) {
        spot corners[MOST_SIDES];
        for (size_t i = 0; i < p->sides; i++)
            corners[i] = in_block(t, c, p->corners[i]);
        add_polygon(&t->soup, corners, p->sides);
    }
}

/* The street that leaves a crossing eastward or northward, which opens onto the block's porch. */
static void add_street(town *t, const crossing *c, bool runs_east)
{
    const crossing *next = c + (runs_east ? 1 : t->row);
    spot corners[MOST_SIDES] = {
        c->corners[NORTH_EAST], c->corners[runs_east ? SOUTH_EAST : NORTH_WEST],
        next->corners[SOUTH_WEST], next->corners[runs_east ? NORTH_WEST : SOUTH_EAST]};
    if (c->block != SOLID) {
        corners[4] = in_block(t, c, runs_east ? porches[0].corners[1] : porches[1].corners[3]);
        corners[5] = in_block(t, c, porches[!runs_east].corners[0]);
    }
    size_t sides = c->block == SOLID ? 4 : 6;
    for (size_t i = 0; !runs_east && i < sides / 2; i++) { /* so that all wind one way */
        spot swapped = corners[i];
        corners[i] = corners[sides - 1 - i];
        corners[sides - 1 - i] = swapped;
    }
    add_polygon(&t->soup, corners, sides);
}

static void add_block(town *t, const crossing *c)
{
    add_plans(t, c, porches, sizeof porches / sizeof *porches);
    if (c->block == SQUARE)
        add_plans(t, c, square, sizeof square / sizeof *square);
    else
        add_plans(t, c, house, sizeof house / sizeof *house);
    if (c->block == HOUSE && c[1].block == HOUSE) {
        const spot *upper = house[5].corners;
        spot bridge[] = {in_block(t, c, upper[1]), in_block(t, c + 1, upper[0]),
                         in_block(t, c + 1, upper[5]), in_block(t, c, upper[2])};
        add_polygon(&t->soup, bridge, 4);
    }
}

static crossing random_crossing(rng *r, size_t column, size_t row)
{
    crossing c = {.block = one_in(r, 2) ? HOUSE : one_in(r, 2) ? SQUARE : SOLID};
    float x = 25 * (float)column + random_between(r, -1, 1);
    float y = random_between(r, 0, 1.5f);
    float z = 25 * (float)row + random_between(r, -1, 1);
    for (int i = 0; i < 4; i++) {
        float east = random_between(r, 1.5f, 3), north = random_between(r, 1.5f, 3);
        c.corners[i] = (spot){i == SOUTH_EAST || i == NORTH_EAST ? x + east : x - east, y,
                              i >= NORTH_EAST ? z + north : z - north};
    }
    return c;
}

swt_polygons town_polygons(pool *memory, size_t blocks, uint64_t seed)
{
    rng r = {seed};
    size_t row = blocks + 1, count = row * row;
    town t = {soup_with_room(memory, 12 * count), POOL_ARRAY(memory, crossing, count), row};
    for (size_t i = 0; i < count; i++) {
        t.crossings[i] = random_crossing(&r, i % row, i / row);
        if (i % row == blocks || i / row == blocks)
            t.crossings[i].block = SOLID;
    }
    for (size_t i = 0; i < count; i++) {
        const crossing *c = t.crossings + i;
        add_polygon(&t.soup, c->corners, 4);
        if (i % row < blocks)
            add_street(&t, c, true);
        if (i / row < blocks)
            add_street(&t, c, false);
        if (c->block != SOLID)
            add_block(&t, c);
    }
    return weld_soup(memory, t.soup);
}

/* Tiles. The plane is cut along every line where a grown wall ends, and the clear cells are kept.
 */

typedef struct tile_plan {
    const char *tiles;
    long columns, rows;
} tile_plan;

static bool is_wall(tile_plan p, long x, long y)
{
    return x < 0 || y < 0 || x >= p.columns || y >= p.rows || p.tiles[y * p.columns + x] == '#';
}

static bool is_clear(tile_plan p, float x, float y, float radius)
{
    for (long row = (long)floorf(y - radius); row <= (long)floorf(y + radius); row++)
        for (long column = (long)floorf(x - radius); column <= (long)floorf(x + radius); column++)
            if (is_wall(p, column, row))
                return false;
    return true;
}

static size_t find_cuts(float *cuts, tile_plan p, bool along_x, float radius)
{
    size_t count = 0;
    for (long line = 0; line <= (along_x ? p.columns : p.rows); line++) {
        bool opens = false, closes = false;
        for (long i = 0; i < (along_x ? p.rows : p.columns); i++) {
            bool before = along_x ? is_wall(p, line - 1, i) : is_wall(p, i, line - 1);
            bool after = along_x ? is_wall(p, line, i) : is_wall(p, i, line);
            opens |= before && !after;
            closes |= after && !before;
        }
        if (opens)
            cuts[count++] = (float)line + radius;
        if (closes)
            cuts[count++] = (float)line - radius;
    }
    return sort_unique(cuts, count, sizeof *cuts, compare_floats);
}

swt_polygons tile_polygons(pool *memory, const char *tiles, size_t columns, size_t rows,
                           float radius)
{
    tile_plan p = {tiles, (long)columns, (long)rows};
    float *x = POOL_ARRAY(memory, float, 2 * columns + 2);
    float *y = POOL_ARRAY(memory, float, 2 * rows + 2);
    size_t x_count = find_cuts(x, p, true, radius), y_count = find_cuts(y, p, false, radius);
    polygon_soup soup = soup_with_room(memory, x_count * y_count);
    for (size_t j = 0; j + 1 < y_count; j++)
        for (size_t i = 0; i + 1 < x_count; i++) {
            spot quad[] = {
                {x[i], y[j], 0}, {x[i + 1], y[j], 0}, {x[i + 1], y[j + 1], 0}, {x[i], y[j + 1], 0}};
            if (is_clear(p, (x[i] + x[i + 1]) / 2, (y[j] + y[j + 1]) / 2, radius))
                add_polygon(&soup, quad, 4);
        }
    swt_polygons flat = weld_soup(memory, soup);
    flat.vertices = swt_strided_xy(vertex_of(&flat, 0), sizeof(spot));
    return flat;
}
