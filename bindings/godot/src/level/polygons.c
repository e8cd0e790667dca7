#include "polygons.h"

#include <stdlib.h>

/* A build that runs out of memory is tried again with twice as much, so many times. */
enum { MOST_DOUBLINGS = 5 };

uint32_t add_vertex(call *c, polygons *to, point3 vertex)
{
    uint32_t index = (uint32_t)to->vertices.count;
    float xyz[3] = {(float)vertex.x, (float)vertex.y, (float)vertex.z};
    append(c, &to->vertices, xyz, sizeof xyz);
    return index;
}

void add_polygon(call *c, polygons *to, uint32_t first, const uint32_t *indices, size_t sides,
                 surface kind)
{
    /* One that has too many sides for a byte becomes a fan of several. */
    for (size_t from = 1; from + 1 < sides; from += UINT8_MAX - 2) {
        uint8_t part = (uint8_t)(sides - from < UINT8_MAX ? sides - from + 1 : UINT8_MAX);
        for (size_t i = 0; i < part; i++) {
            uint32_t index = indices[i ? from + i - 1 : 0], corner = first + index;
            if (index >= to->vertices.count - first)
                check(c, SWT_ERROR_INDEX);
            append(c, &to->corners, &corner, sizeof corner);
        }
        append(c, &to->sides, &part, sizeof part);
        append(c, &to->costs, &kind.cost, sizeof kind.cost);
        append(c, &to->layers, &kind.layers, sizeof kind.layers);
        append(c, &to->doors, &kind.door, sizeof kind.door);
    }
}

void add_baked(call *c, polygons *to, const variant *baked, const placement *place, surface kind)
{
    uint32_t first = (uint32_t)to->vertices.count;
    variant vertices = ask(baked, "get_vertices", NULL);
    size_t axes = godot.type_of(&vertices) == PACKED_VECTOR3S ? 3 : 2;
    const float *v = elements_to_read(&vertices);
    for (size_t i = 0, count = size_of(&vertices); i < count; i++, v += axes)
        add_vertex(c, to, placed3(place, (point3){v[0], v[1], axes == 3 ? v[2] : 0}));
    drop(&vertices);

    for (int64_t i = 0, count = ask_int(baked, "get_polygon_count", NULL); i < count; i++) {
        variant indices = ASK(baked, "get_polygon", int_variant(i));
        add_polygon(c, to, first, elements_to_read(&indices), size_of(&indices), kind);
        drop(&indices);
    }
    if (axes == 3)
        to->step_height =
            fmaxf(to->step_height, (float)take_float(ask(baked, "get_agent_max_climb", NULL)));
}

swt_polygons describe_polygons(const polygons *all)
{
    static const float nowhere[3];
    const float *first = all->vertices.items ? all->vertices.items : nowhere;
    return (swt_polygons){.size = sizeof(swt_polygons),
                          .vertices = all->is_3d ? swt_packed_xyz(first)
                                                 : swt_strided_xy(first, 3 * sizeof *first),
                          .vertex_count = all->vertices.count,
                          .corners = all->corners.items,
                          .corner_count = all->corners.count,
                          .sides = all->sides.items,
                          .polygon_count = all->sides.count,
                          .step_height = all->step_height,
                          .costs = all->costs.items,
                          .layers = all->layers.items,
                          .doors = all->doors.items,
                          .links = all->links.items,
                          .link_count = all->links.count};
}

uint64_t hash_of_polygons(const polygons *all)
{
    uint64_t hash = hash_bytes(1u + all->is_3d, &all->step_height, sizeof all->step_height);
    hash = hash_bytes(hash, all->vertices.items, all->vertices.count * 3 * sizeof(float));
    hash = hash_bytes(hash, all->corners.items, all->corners.count * sizeof(uint32_t));
    hash = hash_bytes(hash, all->sides.items, all->sides.count);
    hash = hash_bytes(hash, all->costs.items, all->costs.count * sizeof(float));
    hash = hash_bytes(hash, all->layers.items, all->layers.count * sizeof(uint32_t));
    hash = hash_bytes(hash, all->doors.items, all->doors.count * sizeof(uint32_t));
    hash = hash_bytes(hash, all->links.items, all->links.count * sizeof(swt_link));
    return hash_bytes(hash, all->link_ids.items, all->link_ids.count * sizeof(uint64_t));
}

void free_polygons(polygons *all)
{
    list *lists[] = {&all->vertices, &all->corners, &all->sides, &all->costs,
                     &all->layers,   &all->doors,   &all->links, &all->link_ids};
    for (size_t i = 0; i < sizeof lists / sizeof(list *); i++)
        free(lists[i]->items);
}

void *build_mesh(call *c, const swt_mesh **out, size_t *bytes, swt_polygons described)
{
    uint32_t faulty = SWT_NONE;
    described.faulty_polygon = &faulty;
    swt_status status = SWT_ERROR_MEMORY;
    for (int i = 0; i <= MOST_DOUBLINGS && status == SWT_ERROR_MEMORY && !c->has_failed; i++) {
        *bytes = swt_mesh_bytes(&described) << i;
        void *memory = allocate(c, *bytes);
        if (memory && (status = swt_mesh_build(out, memory, *bytes, &described)) == SWT_OK)
            return memory;
        free(memory);
    }
    if (faulty != SWT_NONE)
        fail(c, "Polygon %u: %s", faulty, swt_status_text(status));
    check(c, status);
    return NULL;
}
