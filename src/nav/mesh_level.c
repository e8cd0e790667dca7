/* A nav's own copy of a navigation mesh, and its regions for each set of wall layers. */
#include "nav/level.h"

#include "routes/areas/polygons.h"

/* Beyond half as much again, there is room for this many more areas, so that a mesh that is built
   again with other obstacles still fits. */
enum { SPARE_AREAS = 256, SPARE_LINKS = 32, SPARE_BYTES = 512 * SPARE_AREAS };

static const swt_mesh *mesh_of(const swt_nav *nav)
{
    return nav_part(nav, nav->level.mesh);
}

static mesh_regions *regions_of(const swt_nav *nav, uint32_t size)
{
    return nav_part(nav, nav->level.size_memory + size * nav->level.size_bytes);
}

static swt_status check_level(const swt_level *given)
{
    const swt_mesh *m = given->mesh;
    if (!m || given->map || given->cost_of || given->cost_of_count)
        return SWT_ERROR_OPTIONS;
    for (const mesh_area *a = areas_of(m); a < areas_of(m) + m->area_count; a++)
        if (a->edge_count + a->link_count > MOST_PORTALS)
            return SWT_ERROR_COUNT;
    return SWT_OK;
}

static swt_status read_mesh(nav_level *level, level_extent *extent, arena *parts,
                            const swt_level *given)
{
    const swt_mesh *m = given->mesh;
    const uint64_t areas = m->area_count + m->area_count / 2 + (uint64_t)SPARE_AREAS;
    if (areas > SWT_MAX_TILES)
        return SWT_ERROR_MAP_SIZE;
    level->has_z = m->has_z;
    memcpy(level->axis, m->axis, sizeof level->axis);
    level->mesh_bytes = m->bytes + m->bytes / 2 + SPARE_BYTES;
    level->most_links = m->link_count + m->link_count / 2 + SPARE_LINKS;
    /* A copy must lie as the original does, within a cache line. The builder aligns both. */
    level->mesh = take_part(parts, level->mesh_bytes, 1);
    arena size = {0};
    take_array(&size, swt_mesh_regions_bytes(areas, level->most_links), 1);
    level->size_bytes = (size_t)size.used;
    level->size_memory = take_part(parts, level->size_count, level->size_bytes);
    level->spare_numbers = take_part(parts, areas, sizeof(uint32_t));
    *extent = (level_extent){areas, areas};
    return check_level(given);
}

static size_class class_of_size(const nav_level *level, float radius, uint32_t layers)
{
    (void)level, (void)radius;
    return (size_class){-1, FLT_MAX, layers, 0, 0};
}

static void find_regions(swt_nav *nav, uint32_t size, uint32_t layers)
{
    swt_find_mesh_regions(regions_of(nav, size), mesh_of(nav), layers,
                          nav_part(nav, nav->level.spare_numbers));
}

static void prepare_size(swt_nav *nav, uint32_t size, size_class wanted)
{
    find_regions(nav, size, wanted.layers);
    wanted.name = ++nav->level.last_size_name;
    nav->level.sizes[size] = wanted;
}

static void take_mesh(swt_nav *nav, const swt_mesh *m)
{
    memcpy(nav_part(nav, nav->level.mesh), m, m->bytes);
    nav->level.grain = larger(lesser(m->grain, xy_distance(m->low, m->high) / 256), 1e-12f);
    nav->level.headroom = m->has_z ? m->headroom : INFINITY;
    nav->level.least_cost = m->least_cost;
}

static void copy_mesh(swt_nav *nav, const swt_level *given)
{
    take_mesh(nav, given->mesh);
    prepare_size(nav, 0, class_of_size(&nav->level, 0, SWT_ANY_LAYER));
}

/* Of a mesh that differs only in its doors. A link may shorten any route. */
static box find_changes(const swt_mesh *before, const swt_mesh *m)
{
    box changed = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (uint32_t area = 0; area < m->area_count; area++) {
        const mesh_area *a = &areas_of(m)[area];
        for (uint32_t i = 0; a->layers != areas_of(before)[area].layers && i < a->edge_count; i++)
            changed = box_with(changed, edges_of(m)[a->first_edge + i].from);
    }
    for (uint32_t link = 0; link < m->link_count; link++)
        if (links_of(m)[link].layers != links_of(before)[link].layers)
            changed = (box){m->low, m->high};
    return changed;
}

static swt_status update_mesh(swt_nav *nav, const swt_level *given, const swt_box *area,
                              box *changed)
{
    (void)area;
    nav_level *level = &nav->level;
    const swt_mesh *m = given->mesh, *before = mesh_of(nav);
    const swt_status status = check_level(given);
    if (status != SWT_OK)
        return status;
    if (m->has_z != before->has_z || memcmp(m->axis, before->axis, sizeof m->axis) != 0)
        return SWT_ERROR_OPTIONS;
    if (m->bytes > level->mesh_bytes || m->area_count > nav->planner.node_capacity ||
        m->link_count > level->most_links)
        return SWT_ERROR_MEMORY;
    const bool has_same_shape = m->shape_hash == before->shape_hash && m->bytes == before->bytes &&
                                m->area_count == before->area_count &&
                                m->link_count == before->link_count;
    *changed = has_same_shape ? find_changes(before, m) : (box){m->low, m->high};
    if (has_same_shape && changed->low.x > changed->high.x)
        return SWT_OK;
    take_mesh(nav, m);
    /* A size's new name disowns the plans that name the old areas. */
    for (uint32_t size = 0; size < level->size_count && level->sizes[size].name; size++)
        if (has_same_shape)
            find_regions(nav, size, level->sizes[size].layers);
        else
            prepare_size(nav, size, level->sizes[size]);
    return SWT_OK;
}

static void give_mesh(swt_crowd *crowd, const swt_nav *nav)
{
    crowd->mesh = mesh_of(nav);
}

static ground ground_of_size(const swt_nav *nav, uint32_t size, float radius)
{
    return swt_ground_of_mesh(mesh_of(nav), regions_of(nav, size), grain_for(&nav->level, radius));
}

const level_methods swt_mesh_level = {read_mesh,     copy_mesh,    update_mesh,   give_mesh,
                                      class_of_size, prepare_size, ground_of_size};
