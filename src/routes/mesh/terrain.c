/* Builds the terrain of a mesh, in a few passes over its areas and edges. */
#include "routes/mesh/terrain.h"

#include <float.h>
#include <string.h>

#include "base/arena.h"
#include "base/float_mode.h"

static void *writable(mesh_terrain *t, size_t offset)
{
    return (char *)t + offset;
}

mesh_counts swt_count_mesh(const swt_mesh *m)
{
    uint32_t shared = 0;
    for (uint32_t e = 0; e < m->edge_count; e++)
        shared += edges_of(m)[e].across != NO_AREA;
    return (mesh_counts){m->area_count, m->edge_count, shared / 2, m->link_count};
}

/* Fills in the offsets, and returns the bytes needed. */
static size_t lay_out(mesh_terrain *t, const swt_mesh *m)
{
    arena a = open_arena(NULL);
    take_part(&a, 1, sizeof *t);
    t->mesh = take_part(&a, m->bytes, 1);
    t->edges = take_part(&a, m->edge_count, sizeof(way_edge));
    t->areas = take_part(&a, m->area_count, sizeof(way_area));
    t->one_ways = take_part(&a, m->link_count, 2 * sizeof(uint32_t));
    t->queue = take_part(&a, m->area_count, sizeof(uint32_t));
    return bytes_used(&a);
}

static bool is_open_area(const mesh_terrain *t, uint32_t area)
{
    return area != NO_AREA && !(areas_of(mesh_of(t))[area].layers & t->common.layers);
}

static void find_portals(mesh_terrain *t)
{
    const swt_mesh *m = mesh_of(t);
    const mesh_edge *given = edges_of(m);
    way_edge *edges = writable(t, t->edges);
    way_area *areas = writable(t, t->areas);
    uint32_t portals = 0;
    memset(areas, 0, m->area_count * sizeof *areas);
    for (uint32_t i = 0; i < m->area_count; i++) {
        const mesh_area *source = &areas_of(m)[i];
        way_area *a = &areas[i];
        a->first_edge = source->first_edge;
        a->end_edge = source->first_edge + source->edge_count;
        a->region = is_open_area(t, i) ? i : NO_REGION;
        a->has_links = source->link_count > 0;
        a->is_dead_end = !a->has_links;
        a->first_one_way = SWT_NONE;
        uint32_t neighbour = NO_AREA;
        for (uint32_t e = a->first_edge; e < a->end_edge; e++) {
            const uint32_t across = given[e].across, twin = given[e].twin;
            edges[e] = (way_edge){
                given[e].from, given[edge_after(a, e)].from, NO_AREA, twin, SWT_NONE, SWT_NONE};
            if (a->region == NO_REGION || !is_open_area(t, across))
                continue;
            edges[e].across = across;
            edges[e].portal = across < i ? edges[twin].portal : portals++;
            a->is_dead_end &= neighbour == NO_AREA || neighbour == across;
            neighbour = across;
        }
    }
}

/* Turns about the start of a wall, through the portals there, as far as the wall that ends there.
   Gives each edge that starts there the number `corner`, and returns that other wall. */
static uint32_t turn_about(mesh_terrain *t, uint32_t area, uint32_t edge, uint32_t corner)
{
    way_edge *edges = writable(t, t->edges);
    for (;;) {
        edges[edge].corner = corner;
        const uint32_t before = edge_before(&way_areas(t)[area], edge);
        if (edges[before].across == NO_AREA)
            return before;
        area = edges[before].across;
        edge = edges[before].twin;
    }
}

static void find_corners(mesh_terrain *t)
{
    const way_edge *edges = way_edges(t);
    for (uint32_t i = 0; i < t->count.areas; i++) {
        const way_area *a = &way_areas(t)[i];
        for (uint32_t e = a->first_edge; e < a->end_edge && a->region != NO_REGION; e++) {
            if (edges[e].across != NO_AREA)
                continue;
            const way_edge *before = &edges[turn_about(t, i, e, e)];
            const xy in = xy_minus(before->to, before->from),
                     out = xy_minus(edges[e].to, edges[e].from);
            if (xy_cross(in, out) > 0)
                turn_about(t, i, e, SWT_NONE);
        }
    }
}

/* A flood fill from `first`. An area that it has not met is still a region of its own. */
static void fill_region(mesh_terrain *t, uint32_t first)
{
    const swt_mesh *m = mesh_of(t);
    way_area *areas = writable(t, t->areas);
    uint32_t *queue = writable(t, t->queue), count = 1;
    for (queue[0] = first; count > 0;) {
        const mesh_area *a = &areas_of(m)[queue[--count]];
        for (uint32_t i = 0; i < a->edge_count + a->link_count; i++) {
            uint32_t next = NO_AREA;
            if (i < a->edge_count) {
                next = way_edges(t)[a->first_edge + i].across;
            } else {
                const uint32_t end = link_ends_of(m)[a->first_link + i - a->edge_count];
                if (can_land_at(t, end & ~1u))
                    next = area_of(m, end_of_link(m, end ^ 1).face);
            }
            if (next != NO_AREA && areas[next].region != first) {
                areas[next].region = first;
                queue[count++] = next;
            }
        }
    }
}

static void find_regions(mesh_terrain *t)
{
    swt_terrain *common = &t->common;
    common->least_cost = FLT_MAX;
    common->greatest_cost = 0;
    for (uint32_t i = 0; i < t->count.areas; i++) {
        if (way_areas(t)[i].region == i)
            fill_region(t, i);
        if (way_areas(t)[i].region == NO_REGION)
            continue;
        common->least_cost = lesser(common->least_cost, areas_of(mesh_of(t))[i].cost);
        common->greatest_cost = larger(common->greatest_cost, areas_of(mesh_of(t))[i].cost);
    }
    memset(writable(t, t->queue), 0, t->count.areas * sizeof(uint32_t));
}

static void list_links(mesh_terrain *t)
{
    way_area *areas = writable(t, t->areas);
    uint32_t *one_ways = writable(t, t->one_ways);
    t->has_shortcuts = false;
    for (uint32_t end = 0; end < 2 * t->count.links; end++) {
        const mesh_link *link = &links_of(mesh_of(t))[end / 2];
        one_ways[end] = SWT_NONE;
        if (!can_land_at(t, end | 1))
            continue;
        t->has_shortcuts |= is_shortcut(t, link);
        if (link->is_one_way) {
            way_area *region = &areas[region_of_face(t, link->face[end % 2])];
            one_ways[end] = region->first_one_way;
            region->first_one_way = end;
        }
    }
}

void swt_follow_one_ways(region_set *set, const mesh_terrain *t, bool is_upstream)
{
    const uint32_t *one_ways = terrain_part(&t->common, t->one_ways);
    for (uint32_t i = 0; i < set->count; i++)
        for (uint32_t end = way_areas(t)[set->regions[i]].first_one_way; end != SWT_NONE;
             end = one_ways[end])
            if (end % 2 == is_upstream)
                add_region(set, region_of_face(t, end_of_link(mesh_of(t), end ^ 1).face));
}

static NOINLINE void prepare(mesh_terrain *t, const swt_mesh *m)
{
    memcpy(writable(t, t->mesh), m, m->bytes);
    t->tolerance = larger(larger(-m->low.x, m->high.x), larger(-m->low.y, m->high.y)) * 0x1p-21f;
    find_portals(t);
    find_corners(t);
    find_regions(t);
    list_links(t);
}

size_t swt_mesh_terrain_bytes(const swt_mesh *m)
{
    mesh_terrain header;
    return lay_out(&header, m);
}

swt_terrain *swt_build_mesh_terrain(void *memory, const swt_route *route)
{
    arena a = open_arena(memory);
    mesh_terrain *t = take_array(&a, 1, sizeof *t);
    memset(t, 0, sizeof *t);
    lay_out(t, route->mesh);
    t->common.is_on_mesh = true;
    t->common.layers = route->layers ? route->layers : SWT_ANY_LAYER;
    t->count = swt_count_mesh(route->mesh);
    const float_mode host = enter_default_mode();
    prepare(t, route->mesh);
    leave_default_mode(host);
    return &t->common;
}

swt_status swt_update_mesh_terrain(swt_terrain *terrain, const swt_route *route)
{
    if (!route->mesh || !is_terrain_of(terrain, route->mesh) ||
        (route->layers ? route->layers : SWT_ANY_LAYER) != terrain->layers)
        return SWT_ERROR_OPTIONS;
    const float_mode host = enter_default_mode();
    prepare((mesh_terrain *)terrain, route->mesh);
    leave_default_mode(host);
    return SWT_OK;
}
