/* Opens and shuts doors, and labels the connected components that they leave.
 *
 * The labelling is a union-find in the areas' own `island`, in which a parent never has a higher
 * number than its child.
 */
#include "mesh/build/doors.h"

#include "mesh/build/draft.h"

static uint32_t root_of(mesh_area *areas, uint32_t a)
{
    while (areas[a].island != a)
        a = areas[a].island = areas[areas[a].island].island;
    return a;
}

static void unite(mesh_area *areas, uint32_t a, uint32_t b)
{
    if (areas[a].layers | areas[b].layers)
        return;
    a = root_of(areas, a);
    b = root_of(areas, b);
    areas[a > b ? a : b].island = a > b ? b : a;
}

void swt_apply_layers(swt_mesh *m)
{
    mesh_area *areas = writable_part(m, m->areas);
    mesh_face *faces = writable_part(m, m->faces);
    for (uint32_t f = 0; f < m->face_count; f++)
        faces[f].layers = areas[faces[f].area].layers;
    for (uint32_t a = 0; a < m->area_count; a++) {
        areas[a].island = a;
        const mesh_edge *edges = &edges_of(m)[areas[a].first_edge];
        for (uint32_t i = 0; i < areas[a].edge_count; i++)
            if (edges[i].across < a)
                unite(areas, a, edges[i].across);
    }
    for (uint32_t i = 0; i < m->link_count; i++) {
        const mesh_link *link = &links_of(m)[i];
        if (!link->is_one_way && !link->layers)
            unite(areas, faces[link->face[0]].area, faces[link->face[1]].area);
    }
    for (uint32_t a = 0; a < m->area_count; a++)
        areas[a].island = areas[areas[a].island].island;
}

/* Of a door that is named twice, the last counts. Returns whether the layers changed. */
static bool set_door(uint32_t *own_layers, uint32_t own_door, const uint32_t *doors,
                     const uint32_t *layers, size_t count)
{
    const uint32_t before = *own_layers;
    for (size_t i = 0; own_door != 0 && i < count; i++)
        if (doors[i] == own_door)
            *own_layers = layers[i];
    return *own_layers != before;
}

swt_status swt_mesh_set_doors(void *memory, const uint32_t *doors, const uint32_t *layers,
                              size_t count)
{
    if (!memory || (count > 0 && (!doors || !layers)))
        return SWT_ERROR_NULL;
    if (count > SWT_MAX_COUNT)
        return SWT_ERROR_COUNT;
    swt_mesh *m = mesh_in(memory);
    mesh_area *areas = writable_part(m, m->areas);
    mesh_link *links = writable_part(m, m->links);
    bool has_changed = false;
    for (uint32_t a = 0; a < m->area_count; a++)
        has_changed |= set_door(&areas[a].layers, areas[a].door, doors, layers, count);
    for (uint32_t i = 0; i < m->link_count; i++)
        has_changed |= set_door(&links[i].layers, links[i].door, doors, layers, count);
    if (has_changed) {
        swt_apply_layers(m);
        m->door_version++;
    }
    return SWT_OK;
}
