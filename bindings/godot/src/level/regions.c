#include "regions.h"

#include <stdlib.h>

#include "seams.h"

enum { MOST_SETS = sizeof((layer_sets *)NULL)->sets / sizeof(uint32_t) };

/* No polygon has it. It keeps an agent's layers from being 0, which would be all. */
#define SPARE_BIT (1u << MOST_SETS)

uint32_t walls_among(const layer_sets *all, uint32_t navigation_layers)
{
    uint32_t walls = SPARE_BIT;
    for (uint32_t i = 0; i < all->count; i++)
        walls |= all->sets[i] & navigation_layers ? 0 : 1u << i;
    return walls;
}

static uint32_t bit_of_set(call *c, layer_sets *all, uint32_t set)
{
    if (set == all->in_use || all->are_ignored)
        return 0;
    uint32_t i = 0;
    while (i < all->count && all->sets[i] != set)
        i++;
    if (i == MOST_SETS)
        fail(c, "The level has more than %d sets of navigation layers.", MOST_SETS);
    else if (i == all->count)
        all->sets[all->count++] = set;
    return 1u << i;
}

/* False if nobody may use the region or link. */
static bool read_surface(call *c, surface *kind, const variant *node, layer_sets *sets)
{
    uint32_t set = (uint32_t)ask_int(node, "get_navigation_layers", NULL) & sets->in_use;
    if (!set || !ask_int(node, "is_enabled", NULL))
        return false;
    kind->cost = (float)fmin(fmax(take_float(ask(node, "get_travel_cost", NULL)), 1e-6), 1e6);
    kind->layers = bit_of_set(c, sets, set);
    kind->door =
        (uint32_t)take_int(ASK(node, "get_meta", string_variant("swarm_door"), int_variant(0)));
    return true;
}

/* That of the region's map, or outside the tree the project's. 0 if edges are not connected. */
static double connection_margin(const variant *region, bool is_3d)
{
    if (!ask_int(region, "is_inside_tree", NULL)) {
        variant project = engine_singleton("ProjectSettings");
        variant is_used = string_variant(is_3d ? "navigation/3d/use_edge_connections"
                                               : "navigation/2d/use_edge_connections");
        variant margin = string_variant(is_3d ? "navigation/3d/default_edge_connection_margin"
                                              : "navigation/2d/default_edge_connection_margin");
        return take_float(ASK(&project, "get_setting", margin)) *
               (double)take_int(ASK(&project, "get_setting", is_used));
    }
    variant server = engine_singleton(is_3d ? "NavigationServer3D" : "NavigationServer2D");
    variant map = ask(region, "get_navigation_map", NULL); /* an RID, with nothing to drop */
    return ask_int(&server, "map_get_use_edge_connections", &map)
               ? take_float(ask(&server, "map_get_edge_connection_margin", &map))
               : 0;
}

float add_regions(call *c, polygons *to, const scene *found, layer_sets *sets)
{
    double clearance = INFINITY;
    bool is_any_baked = false;
    list connecting = {0};
    for (size_t i = 0; i < found->nodes[REGIONS].count; i++) {
        const variant *region = node_in(found, REGIONS, i);
        variant baked =
            ask(region, to->is_3d ? "get_navigation_mesh" : "get_navigation_polygon", NULL);
        bool is_baked = live_object(&baked) && ask_int(&baked, "get_polygon_count", NULL) > 0;
        is_any_baked |= is_baked;
        surface kind;
        if (is_baked && read_surface(c, &kind, region, sets)) {
            placement place = placement_of(region);
            polygon_range range = {.first = to->sides.count};
            add_baked(c, to, &baked, &place, kind);
            range.end = to->sides.count;
            if (ask_int(region, "get_use_edge_connections", NULL))
                append(c, &connecting, &range, sizeof range);
            double area = to->is_3d ? place.x.x * place.z.z - place.x.z * place.z.x
                                    : place.x.x * place.y.y - place.x.y * place.y.x;
            clearance = fmin(clearance,
                             take_float(ask(&baked, "get_agent_radius", NULL)) * sqrt(fabs(area)));
        }
        drop(&baked);
    }
    if (connecting.count > 1)
        join_regions(c, to, &connecting, connection_margin(node_in(found, REGIONS, 0), to->is_3d));
    free(connecting.items);
    if (!is_any_baked)
        fail(c, "No navigation region has any polygons. Bake it first.");
    return isfinite(clearance) ? (float)clearance : 0;
}

void add_links(call *c, polygons *to, const scene *found, layer_sets *sets)
{
    for (size_t i = 0; i < found->nodes[LINKS].count; i++) {
        const variant *node = node_in(found, LINKS, i);
        surface kind;
        if (!read_surface(c, &kind, node, sets))
            continue;
        placement place = placement_of(node);
        point3 a = placed3(&place, take_point(ask(node, "get_start_position", NULL)));
        point3 b = placed3(&place, take_point(ask(node, "get_end_position", NULL)));
        double length =
            sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y) + (b.z - a.z) * (b.z - a.z));
        swt_link link = {
            (float)a.x,
            (float)a.y,
            (float)a.z,
            (float)b.x,
            (float)b.y,
            (float)b.z,
            .one_way = !ask_int(node, "is_bidirectional", NULL),
            .cost = (float)(length * kind.cost + take_float(ask(node, "get_enter_cost", NULL))),
            .layers = kind.layers,
            .door = kind.door};
        uint64_t id = godot.object_id(node);
        append(c, &to->links, &link, sizeof link);
        append(c, &to->link_ids, &id, sizeof id);
    }
}
