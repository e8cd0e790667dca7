/* Checks the ground that a swt_route describes. None of it does float arithmetic, so it may run in
   the host's floating-point mode. */
#include <math.h>

#include "routes/mesh/terrain.h"
#include "routes/terrain/parts.h"
#include "walls/tile_map.h"

static bool is_same_float(float a, float b)
{
    return bits_of_float(a) == bits_of_float(b) || (bits_of_float(a) | bits_of_float(b)) << 1 == 0;
}

static bool is_radius(float radius)
{
    return bits_of_float(radius) < bits_of_float(INFINITY) || is_same_float(radius, 0);
}

bool swt_has_other_costs(const swt_terrain *t, const swt_route *route)
{
    if (!route->cost_of || !t->has_costs)
        return route->cost_of || t->has_costs;
    const size_t count = route->cost_of_count;
    for (size_t value = 0; value < 256; value++) {
        /* A table of no stated length may end before a value that has left the map. */
        const bool is_listed = count > 0 ? value < count : t->cells_of[value] > 0;
        if (is_listed
                ? t->has_cost_for[value] && !is_same_float(route->cost_of[value], t->cost_of[value])
                : t->cells_of[value] > 0)
            return true;
    }
    return false;
}

static bool has_same_place(const swt_terrain *t, const swt_tile_map *map)
{
    return map->width == t->width && map->height == t->height &&
           is_same_float(map->tile_size, t->cell_size) && is_same_float(map->origin_x, t->map_x) &&
           is_same_float(map->origin_y, t->map_y);
}

bool swt_has_same_ground(const swt_terrain *t, const swt_route *route)
{
    return has_same_place(t, route->map) && is_same_float(route->radius, t->radius) &&
           layers_or_all(route->layers) == t->layers;
}

/* Beside a terrain, a member may be left out, or say what the terrain does. */
static bool agrees_with_terrain(const swt_route *route)
{
    const swt_terrain *t = route->terrain;
    return (!route->map || has_same_place(t, route->map)) &&
           (is_same_float(route->radius, 0) || is_same_float(route->radius, t->radius)) &&
           (route->layers == 0 || route->layers == t->layers) &&
           (!route->cost_of || !swt_has_other_costs(t, route));
}

/* A mesh has its own costs, and its bake has allowed for the radius. */
static swt_status check_mesh_route(const swt_route *route, bool uses_terrain)
{
    if (route->map || route->cost_of || route->cost_of_count > 0)
        return SWT_ERROR_OPTIONS;
    if (!is_radius(route->radius))
        return SWT_ERROR_SIZE;
    const swt_terrain *t = route->terrain;
    const bool agrees = !uses_terrain || ((!route->mesh || is_terrain_of(t, route->mesh)) &&
                                          (route->layers == 0 || route->layers == t->layers));
    return agrees ? SWT_OK : SWT_ERROR_OPTIONS;
}

swt_status swt_read_route(swt_route *route, swt_tile_map *map, const swt_route *given,
                          bool may_use_terrain)
{
    *route = (swt_route){0};
    swt_status status = given ? read_options(route, sizeof *route, given) : SWT_ERROR_NULL;
    if (status != SWT_OK)
        return status;
    const bool uses_terrain = may_use_terrain && route->terrain;
    if (route->mesh || (uses_terrain && route->terrain->is_on_mesh))
        return check_mesh_route(route, uses_terrain);
    if ((!route->map && !uses_terrain) || (route->cost_of_count > 0 && !route->cost_of))
        return SWT_ERROR_NULL;
    if (route->map) {
        status = read_tile_map(map, route->map);
        status = status == SWT_OK ? check_map_floats(map) : status;
        route->map = map;
    }
    if (status != SWT_OK)
        return status;
    if (!is_radius(route->radius))
        return SWT_ERROR_SIZE;
    return !uses_terrain || agrees_with_terrain(route) ? SWT_OK : SWT_ERROR_OPTIONS;
}
