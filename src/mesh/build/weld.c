/* Finds a mesh's own scale, and welds its corners into sites by spatial hashing.
 *
 * A corner joins the first site that is within the tolerance on both axes of the ground plane, and
 * otherwise becomes one. So no corner moves further than that, and no two sites are nearer.
 */
#include "mesh/build/box_tree.h"
#include "mesh/build/draft.h"
#include "mesh/build/sort.h"

#define NO_SITE UINT32_MAX

static mesh_point corner_at(const draft *d, size_t corner)
{
    return vertex_of(d, &d->given->vertices, d->given->corners[corner]);
}

/* The length that a fifth of the edges are shorter than, of those that are more than rounding. */
static float usual_short_edge(const draft *d, float rounding)
{
    arena scratch = d->scratch;
    keyed *lengths = take_array(&scratch, d->given->corner_count, sizeof *lengths);
    keyed *spare = take_array(&scratch, d->given->corner_count, sizeof *spare);
    uint32_t count = 0;
    for (size_t p = 0, first = 0; p < d->given->polygon_count; first += sides_of(d->given, p++)) {
        const uint32_t sides = sides_of(d->given, p);
        for (uint32_t i = 0; i < sides; i++) {
            const xy a = corner_at(d, first + i).at, b = corner_at(d, first + (i + 1) % sides).at;
            const float length = (float)distance_between(a, b);
            if (length > 2 * rounding)
                lengths[count++] = (keyed){bits_of_float(length), 0};
        }
    }
    swt_sort_keyed(lengths, spare, count);
    return count ? float_of_bits(lengths[count / 5].key) : 1;
}

void swt_measure_mesh(draft *d)
{
    box_node all = empty_node();
    for (size_t c = 0; c < d->given->corner_count; c++)
        widen_node(&all, corner_at(d, c).at, corner_at(d, c).height);
    const float furthest =
        larger(larger(-all.low[0], all.high[0]), larger(-all.low[1], all.high[1]));
    const float rounding = larger(furthest * 0x1p-22f, 1e-12f);
    const float width = larger(all.high[0] - all.low[0], all.high[1] - all.low[1]);
    d->grain = usual_short_edge(d, rounding);
    /* The width limits both for a mesh of a few large polygons. */
    d->tolerance = larger(rounding, lesser(d->grain * 0x1p-10f, width * 0x1p-15f));
    d->height_tolerance = larger(2 * d->tolerance, larger(-all.low[2], all.high[2]) * 0x1p-21f);
    const float step = d->given->step_height;
    d->step_height =
        larger(step > 0 ? step : lesser(d->grain / 6, width / 32), d->height_tolerance);
}

void swt_open_site_table(draft *d)
{
    /* Cells of an odd size seldom end at round coordinates. */
    d->table =
        (site_table){.size = 2 * d->site_capacity, .cells_per_unit = 1 / (7.3 * d->tolerance)};
    d->table.slots = take_array(&d->scratch, d->table.size, sizeof *d->table.slots);
    d->last_risers = take_array(&d->scratch, d->site_capacity, sizeof *d->last_risers);
    memset(d->table.slots, 0xFF, d->table.size * sizeof *d->table.slots);
}

static uint32_t cell_of(const site_table *t, double coordinate)
{
    return (uint32_t)(coordinate * t->cells_per_unit + 0x1p24);
}

/* The slot of a site that is near, or else the first empty one. */
static uint32_t *probe(const draft *d, const site_table *t, uint32_t x, uint32_t y, xy at)
{
    uint64_t hash = ((uint64_t)x << 32 | y) * 0x9E3779B97F4A7C15u;
    hash = (hash ^ hash >> 32) * 0x9E3779B97F4A7C15u;
    for (uint32_t i = (uint32_t)((hash >> 32) * t->size >> 32);; i = i + 1 < t->size ? i + 1 : 0) {
        if (t->slots[i] == NO_SITE)
            return &t->slots[i];
        const xy gap = xy_minus(d->sites[t->slots[i]], at);
        if (fabsf(gap.x) <= d->tolerance && fabsf(gap.y) <= d->tolerance)
            return &t->slots[i];
    }
}

uint32_t swt_site_at(draft *d, xy at)
{
    const site_table *t = &d->table;
    const double reach = d->tolerance;
    for (uint32_t y = cell_of(t, at.y - reach); y <= cell_of(t, at.y + reach); y++) {
        for (uint32_t x = cell_of(t, at.x - reach); x <= cell_of(t, at.x + reach); x++) {
            const uint32_t site = *probe(d, t, x, y, at);
            if (site != NO_SITE)
                return site;
        }
    }
    *probe(d, t, cell_of(t, at.x), cell_of(t, at.y), at) = d->site_count;
    d->sites[d->site_count] = at;
    d->risers[d->site_count] = 0;
    d->last_risers[d->site_count] = (height_range){FLT_MAX, -FLT_MAX};
    return d->site_count++;
}
