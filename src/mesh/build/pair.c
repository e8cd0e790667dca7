/* Makes twins of the half-edges that run between the same two sites at the same height. Sorting
   brings them together. */
#include "mesh/build/draft.h"
#include "mesh/build/sort.h"

static uint32_t site_by_rank(const draft *d, uint32_t e, bool is_higher)
{
    const uint32_t a = d->edges[e].site, b = d->edges[next_edge(e)].site;
    return (a > b) == is_higher ? a : b;
}

void swt_pair_edges(draft *d)
{
    const uint32_t count = 3 * d->triangle_count;
    arena scratch = d->scratch;
    keyed *order = take_array(&scratch, count, sizeof *order);
    keyed *spare = take_array(&scratch, count, sizeof *spare);
    const half_edge *edges = d->edges;
    for (uint32_t e = 0; e < count; e++)
        order[e] = (keyed){key_of_float(edges[e].height + edges[next_edge(e)].height), e};
    swt_sort_keyed(order, spare, count);
    for (unsigned pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < count; i++)
            order[i].key = site_by_rank(d, order[i].item, pass);
        swt_sort_keyed(order, spare, count);
    }
    for (uint32_t i = 1; i < count; i++) {
        const uint32_t a = order[i - 1].item, b = order[i].item;
        const half_edge a_end = edges[next_edge(a)], b_end = edges[next_edge(b)];
        if (edges[a].twin == NO_EDGE && edges[a].site == b_end.site &&
            edges[b].site == a_end.site && fabsf(edges[a].height - b_end.height) <= d->tolerance &&
            fabsf(edges[b].height - a_end.height) <= d->tolerance)
            make_twins(d, a, b);
    }
}
