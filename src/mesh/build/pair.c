/* Finds the triangles that are given twice, and the half-edges that are twins.
 *
 * Both sort by height and then by sites, which puts what belongs together side by side, however
 * many floors share those sites.
 */
#include "mesh/build/draft.h"
#include "mesh/build/sort.h"

#define DROPPED UINT32_MAX

/* The half-edge of a triangle that starts at its lowest site. */
static uint32_t lowest_edge(const draft *d, uint32_t t)
{
    uint32_t lowest = 3 * t;
    for (uint32_t e = 3 * t + 1; e < 3 * t + 3; e++)
        lowest = d->edges[e].site < d->edges[lowest].site ? e : lowest;
    return lowest;
}

static bool is_same_triangle(const draft *d, uint32_t a, uint32_t b)
{
    for (unsigned i = 0; i < 3; i++, a = next_edge(a), b = next_edge(b))
        if (d->edges[a].site != d->edges[b].site ||
            fabsf(d->edges[a].height - d->edges[b].height) > d->height_tolerance)
            return false;
    return true;
}

void swt_drop_duplicates(draft *d)
{
    const uint32_t count = d->triangle_count;
    arena scratch = d->scratch;
    keyed *order = take_array(&scratch, count, sizeof *order);
    keyed *spare = take_array(&scratch, count, sizeof *spare);
    for (uint32_t t = 0; t < count; t++) {
        const half_edge *c = &d->edges[(size_t)3 * t];
        order[t] =
            (keyed){key_of_float(c[0].height + c[1].height + c[2].height), lowest_edge(d, t)};
    }
    swt_sort_keyed(order, spare, count);
    for (unsigned pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < count; i++)
            order[i].key = d->edges[pass ? order[i].item : next_edge(order[i].item)].site;
        swt_sort_keyed(order, spare, count);
    }
    for (uint32_t i = 1; i < count; i++) {
        const uint32_t a = order[i - 1].item, b = order[i].item;
        if (is_same_triangle(d, a, b)) {
            d->triangles[(a > b ? a : b) / 3].piece = DROPPED;
            order[i].item = a > b ? b : a;
        }
    }
    d->triangle_count = 0;
    for (size_t t = 0; t < count; t++) {
        if (d->triangles[t].piece == DROPPED)
            continue;
        memmove(&d->edges[(size_t)3 * d->triangle_count], &d->edges[3 * t], 3 * sizeof *d->edges);
        d->triangles[d->triangle_count++] = d->triangles[t];
    }
}

static uint32_t site_by_rank(const draft *d, uint32_t e, bool is_higher)
{
    const uint32_t a = d->edges[e].site, b = d->edges[next_edge(e)].site;
    return (a > b) == is_higher ? a : b;
}

static bool corners_meet(const draft *d, half_edge a, half_edge b, bool over_steps)
{
    const float most = over_steps ? larger(d->step_height, d->risers[a.site]) : d->height_tolerance;
    return a.site == b.site && fabsf(a.height - b.height) <= most;
}

void swt_pair_edges(draft *d, bool over_steps)
{
    arena scratch = d->scratch;
    keyed *order = take_array(&scratch, (uint64_t)3 * d->triangle_count, sizeof *order);
    keyed *spare = take_array(&scratch, (uint64_t)3 * d->triangle_count, sizeof *spare);
    const half_edge *edges = d->edges;
    uint32_t count = 0;
    for (uint32_t e = 0; e < 3 * d->triangle_count; e++)
        if (edges[e].twin == NO_EDGE)
            order[count++] = (keyed){key_of_float(edges[e].height + edges[next_edge(e)].height), e};
    swt_sort_keyed(order, spare, count);
    for (unsigned pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < count; i++)
            order[i].key = site_by_rank(d, order[i].item, pass);
        swt_sort_keyed(order, spare, count);
    }
    for (uint32_t i = 1; i < count; i++) {
        const uint32_t a = order[i - 1].item, b = order[i].item;
        if (edges[a].twin == NO_EDGE &&
            corners_meet(d, edges[a], edges[next_edge(b)], over_steps) &&
            corners_meet(d, edges[b], edges[next_edge(a)], over_steps))
            make_twins(d, a, b);
    }
}
