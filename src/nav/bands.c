/* Armies that stand apart may be given one order, and each then walks as a block of its own. So the
 * group is cut into bands: the connected components of the cells that it covers on a coarse grid.
 */
#include "nav/bands.h"

#include "routes/areas/plan.h"

/* A band that walks freely covers a disc this many times as wide as one of its bodies' area. */
#define LOOSENESS 1.4f
/* A cell is at least this many of the widest radii across, and this share of `packed`. */
#define LEAST_CELL 16.0f
#define LEAST_CELL_SHARE 0.25f

enum { CELL_COUNT = BAND_CELLS * BAND_CELLS, EMPTY = UINT8_MAX, UNNAMED = EMPTY - 1 };

/* Sums over members, of offsets from the group's corner. */
typedef struct moments {
    double count, x, y, squares, bodies;
} moments;

static size_t cell_at(const group *g, xy at)
{
    const xy in_cells = xy_scaled(xy_minus(at, g->corner), g->cells_per_unit);
    return (size_t)held_between(in_cells.y, 0, BAND_CELLS - 1) * BAND_CELLS +
           (size_t)held_between(in_cells.x, 0, BAND_CELLS - 1);
}

/* A flood fill, in which cells that touch at a corner are joined. */
static void name_band(uint8_t cells[CELL_COUNT], size_t first, uint8_t name)
{
    uint8_t queue[CELL_COUNT] = {(uint8_t)first};
    cells[first] = name;
    for (size_t next = 0, end = 1; next < end; next++)
        for (unsigned around = 0; around < 9; around++) {
            const unsigned x = queue[next] % BAND_CELLS + around % 3 - 1,
                           y = queue[next] / BAND_CELLS + around / 3 - 1, cell = y * BAND_CELLS + x;
            if (x < BAND_CELLS && y < BAND_CELLS && cells[cell] == UNNAMED)
                cells[cell] = name, queue[end++] = (uint8_t)cell;
        }
}

/* Returns how many there are. */
static uint8_t name_bands(group *g, const nav_call *c, const uint32_t *who)
{
    memset(g->band_in_cell, EMPTY, CELL_COUNT);
    for (size_t i = 0; i < c->count; i++) {
        const xy at = xy_at(c->position, who ? who[i] : i);
        if (xy_is_finite(at))
            g->band_in_cell[cell_at(g, at)] = UNNAMED;
    }
    uint8_t count = 0;
    for (size_t cell = 0; cell < CELL_COUNT; cell++)
        if (g->band_in_cell[cell] == UNNAMED)
            name_band(g->band_in_cell, cell, count++);
    return count;
}

/* A band that is scattered will not crowd its way, and so needs less width. */
static band band_of(const group *g, const moments *m)
{
    const double n = m->count, x = m->x / n, y = m->y / n;
    const float extent = sqrtf(larger((float)(2 * (m->squares / n - x * x - y * y)), 0));
    const float loose = LOOSENESS * sqrtf((float)(m->bodies * (n - 1) / n));
    return (band){xy_plus(g->corner, (xy){(float)x, (float)y}), extent,
                  extent > 2 * loose ? loose * 2 * loose / extent : loose,
                  (float)(n / (double)g->count)};
}

static void lay_grid(group *g, const nav_call *c, const uint32_t *who)
{
    box bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    double bodies = 0;
    g->count = 0;
    g->widest = 0;
    for (size_t i = 0; i < c->count; i++) {
        const size_t agent = who ? who[i] : i;
        const xy at = xy_at(c->position, agent);
        if (!xy_is_finite(at))
            continue;
        const float radius = size_at(c->radius, agent);
        bounds = box_with(bounds, at);
        bodies += (double)radius * radius;
        g->widest = larger(radius, g->widest);
        g->count++;
    }
    const xy size = xy_minus(bounds.high, bounds.low);
    g->packed = sqrtf((float)(bodies < 1e36 ? bodies : 1e36));
    g->middle = g->corner = g->count > 0 ? bounds.low : (xy){0, 0};
    g->cells_per_unit =
        1 / larger(larger(size.x, size.y) / BAND_CELLS,
                   larger(LEAST_CELL * body_of(c, g->widest), LEAST_CELL_SHARE * g->packed));
}

void swt_measure_group(group *g, const nav_call *c, const uint32_t *who)
{
    lay_grid(g, c, who);
    g->band_count = name_bands(g, c, who);
    moments sums[MOST_BANDS];
    memset(sums, 0, g->band_count * sizeof *sums);
    for (size_t i = 0; i < c->count; i++) {
        const size_t agent = who ? who[i] : i;
        const xy at = xy_at(c->position, agent);
        if (!xy_is_finite(at))
            continue;
        const double x = (double)at.x - g->corner.x, y = (double)at.y - g->corner.y,
                     radius = size_at(c->radius, agent);
        moments *m = &sums[g->band_in_cell[cell_at(g, at)]];
        *m = (moments){m->count + 1, m->x + x, m->y + y, m->squares + x * x + y * y,
                       m->bodies + radius * radius};
    }
    for (size_t i = 0; i < g->band_count; i++) {
        g->bands[i] = band_of(g, &sums[i]);
        g->middle =
            xy_offset(g->middle, xy_minus(g->bands[i].middle, g->corner), g->bands[i].share);
    }
}

const band *swt_band_at(const group *g, xy at)
{
    return &g->bands[g->band_in_cell[cell_at(g, at)]];
}
