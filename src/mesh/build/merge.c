/* Merges triangles into convex areas.
 *
 * The method is Hertel and Mehlhorn's ("Fast Triangulation of Simple Polygons", 1983). The border
 * between two rings is dissolved if the corners at both its ends stay convex, and the longest edges
 * are tried first. That cannot swallow a vertex that lies inside a polygon, as those of a baker's
 * detail triangles do. But bakers list such triangles polygon by polygon, so runs of consecutive
 * triangles that make up a convex area are taken first.
 */
#include "mesh/build/merge.h"

#include "mesh/build/sort.h"

/* Only a run may have more than MOST_MERGED_EDGES. */
enum { LONGEST_RUN = 512, MOST_MERGED_EDGES = 24 };

static const ring_place inside = {NO_EDGE, NO_EDGE};

static bool is_alike(const draft *d, uint32_t a, uint32_t b)
{
    return d->triangles[a].layers == d->triangles[b].layers &&
           d->triangles[a].door == d->triangles[b].door && cost_of(d, a) == cost_of(d, b);
}

/* Of the corner between two half-edges. */
static bool is_convex(const draft *d, uint32_t in, uint32_t out)
{
    const xy a = start_of(d, in), b = start_of(d, out), c = end_of(d, out);
    const double turn = turn_of(a, b, c), dent = AREA_DENT * larger(fabsf(b.x), fabsf(b.y));
    if (turn > 0)
        return true;
    return turn * turn <= dent * dent * squared_distance(a, c) && share_along(b, a, c) < 0;
}

/* The half-edges of some consecutive triangles. */
typedef struct run {
    uint32_t first, end;
} run;

static bool is_inside(const draft *d, run r, uint32_t e)
{
    return d->edges[e].twin >= r.first && d->edges[e].twin < r.end;
}

static uint32_t next_round(const draft *d, run r, uint32_t e)
{
    for (e = next_edge(e); is_inside(d, r, e);)
        e = next_edge(d->edges[e].twin);
    return e;
}

/* Whether the run's outer half-edges make one convex ring that goes round once. */
static bool is_convex_run(const draft *d, run r, uint32_t outer_count)
{
    if (outer_count < 3 || outer_count > MOST_AREA_EDGES)
        return false;
    uint32_t first = r.end - 1, count = 0, lowest_corners = 0;
    while (is_inside(d, r, first))
        first--;
    for (uint32_t e = first; count == 0 || e != first; count++) {
        const uint32_t next = next_round(d, r, e);
        if (!is_convex(d, e, next))
            return false;
        /* A slant that no level has, so that rounding along a straight side does not count. */
        const xy in = xy_minus(end_of(d, e), start_of(d, e)),
                 out = xy_minus(end_of(d, next), end_of(d, e));
        lowest_corners += in.y < 0.1371f * in.x && out.y >= 0.1371f * out.x;
        e = next;
    }
    return count == outer_count && lowest_corners == 1;
}

/* The longest that is convex and has a vertex inside, or else the one triangle. */
static run run_from(const draft *d, uint32_t first)
{
    run best = {first, first + 3}, r = best;
    for (uint32_t outer = 3, count = 2;
         r.end < 3 * d->triangle_count && count <= LONGEST_RUN && outer <= 2 * MOST_AREA_EDGES &&
         is_alike(d, first / 3, r.end / 3);
         count++) {
        outer += 3;
        for (uint32_t e = r.end; e < r.end + 3; e++)
            outer -= is_inside(d, r, e) ? 2 : 0;
        r.end += 3;
        if (count >= outer && is_convex_run(d, r, outer))
            best = r;
    }
    return best;
}

static void link_ring(ring_place *rings, uint32_t e, uint32_t next)
{
    rings[e].next = next;
    rings[next].previous = e;
}

static void make_rings(const draft *d, ring_place *rings)
{
    for (run r = {0, 0}; r.end < 3 * d->triangle_count;) {
        r = run_from(d, r.end);
        for (uint32_t e = r.first; e < r.end; e++) {
            if (is_inside(d, r, e))
                rings[e] = inside;
            else
                link_ring(rings, e, next_round(d, r, e));
        }
    }
}

/* The border is the half-edge and those in line with it that have the same ring beyond. */
static void try_to_dissolve(const draft *d, ring_place *rings, uint32_t e, uint32_t most_edges)
{
    const half_edge *edges = d->edges;
    uint32_t first = e, last = e, shared = 1;
    for (; rings[last].next != first &&
           edges[rings[last].next].twin == rings[edges[last].twin].previous;
         shared++)
        last = rings[last].next;
    for (; rings[last].next != first &&
           edges[rings[first].previous].twin == rings[edges[first].twin].next;
         shared++)
        first = rings[first].previous;
    const uint32_t before = rings[first].previous, after = rings[last].next;
    const uint32_t other_before = rings[edges[last].twin].previous,
                   other_after = rings[edges[first].twin].next;
    if (!is_convex(d, before, other_after) || !is_convex(d, other_before, after) ||
        ring_length(rings, e) + ring_length(rings, edges[e].twin) - 2 * shared > most_edges)
        return;
    for (uint32_t at = first, next; shared > 0; shared--, at = next) {
        next = rings[at].next;
        rings[at] = rings[edges[at].twin] = inside;
    }
    link_ring(rings, before, other_after);
    link_ring(rings, other_before, after);
}

void swt_merge_triangles(const draft *d, ring_place *rings, arena scratch)
{
    make_rings(d, rings);
    const uint32_t edge_count = 3 * d->triangle_count;
    keyed *order = take_array(&scratch, edge_count / 2, sizeof *order);
    keyed *spare = take_array(&scratch, edge_count / 2, sizeof *spare);
    uint32_t count = 0;
    for (uint32_t e = 0; e < edge_count; e++) {
        const uint32_t twin = d->edges[e].twin;
        if (twin < e && is_alike(d, e / 3, twin / 3))
            order[count++] = (keyed){~key_of_float(xy_distance(start_of(d, e), end_of(d, e))), e};
    }
    swt_sort_keyed(order, spare, count);
    /* The limit rises in rounds, so that a grid merges into blocks and not into strips. */
    for (uint32_t most_edges = MOST_MERGED_EDGES / 4; most_edges <= MOST_MERGED_EDGES;
         most_edges += MOST_MERGED_EDGES / 4)
        for (uint32_t i = 0; i < count; i++)
            if (rings[order[i].item].next != NO_EDGE)
                try_to_dissolve(d, rings, order[i].item, most_edges);
}
