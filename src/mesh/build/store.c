/* Writes a draft's triangles as faces, and the rings that they merge into as areas. The faces have
   no layers yet, so that the stages after this one can search them all. */
#include "mesh/build/merge.h"

/* A face that is steeper is taken as level, so that heights stay finite. */
#define STEEPEST_SLOPE 1e12

/* Corners have one number if a walk round their site, from twin to twin, joins them. */
static uint32_t number_vertices(const draft *d, uint32_t *vertex)
{
    const uint32_t edge_count = 3 * d->triangle_count;
    memset(vertex, 0xFF, edge_count * sizeof *vertex);
    uint32_t count = 0;
    /* A fan that is open starts at the mesh's edge. Those that are left are closed. */
    for (unsigned closed = 0; closed < 2; closed++) {
        for (uint32_t e = 0; e < edge_count; e++) {
            if (vertex[e] != UINT32_MAX || (!closed && d->edges[e].twin != NO_EDGE))
                continue;
            for (uint32_t at = e; at != NO_EDGE && vertex[at] == UINT32_MAX;
                 at = d->edges[previous_edge(at)].twin)
                vertex[at] = count;
            count++;
        }
    }
    return count;
}

static float slope_of(double rise, double run)
{
    return (float)(fabs(rise) < STEEPEST_SLOPE * run ? rise / run : 0);
}

static mesh_face face_of(const draft *d, uint32_t t)
{
    const half_edge *corner = &d->edges[(size_t)3 * t];
    mesh_face f = {.area = NO_AREA, .polygon = d->triangles[t].polygon, .height = corner[0].height};
    xy p[3];
    for (unsigned i = 0; i < 3; i++) {
        p[i] = d->sites[corner[i].site];
        f.x[i] = p[i].x;
        f.y[i] = p[i].y;
        f.across[i] = corner[i].twin == NO_EDGE ? NO_FACE : corner[i].twin / 3;
    }
    const double area = turn_of(p[0], p[1], p[2]);
    const double rise_1 = (double)corner[1].height - f.height;
    const double rise_2 = (double)corner[2].height - f.height;
    f.slope_x =
        slope_of(rise_1 * ((double)p[2].y - p[0].y) - rise_2 * ((double)p[1].y - p[0].y), area);
    f.slope_y =
        slope_of(rise_2 * ((double)p[1].x - p[0].x) - rise_1 * ((double)p[2].x - p[0].x), area);
    return f;
}

/* Gives the area to all the faces that dissolved edges join to this one. */
static void flood_area(const draft *d, const ring_place *rings, mesh_face *faces, uint32_t first,
                       uint32_t area, uint32_t *stack)
{
    uint32_t count = 0;
    faces[stack[count++] = first].area = area;
    while (count > 0) {
        const uint32_t t = stack[--count];
        for (uint32_t e = 3 * t; e < 3 * t + 3; e++)
            if (rings[e].next == NO_EDGE && faces[d->edges[e].twin / 3].area == NO_AREA)
                faces[stack[count++] = d->edges[e].twin / 3].area = area;
    }
}

void swt_store_surface(const draft *d, swt_mesh *m, arena *parts)
{
    const uint32_t half_edge_count = 3 * d->triangle_count;
    arena scratch = d->scratch;
    ring_place *rings = take_array(&scratch, half_edge_count, sizeof *rings);
    swt_merge_triangles(d, rings, scratch);
    uint32_t *vertex = take_array(&scratch, half_edge_count, sizeof *vertex);
    uint32_t *stored_as = take_array(&scratch, half_edge_count, sizeof *stored_as);
    uint32_t *stack = take_array(&scratch, d->triangle_count, sizeof *stack);
    m->vertex_count = number_vertices(d, vertex);

    m->face_count = d->triangle_count;
    m->faces = take_mesh_part(m, parts, m->face_count, sizeof(mesh_face));
    mesh_face *faces = writable_part(m, m->faces);
    for (uint32_t t = 0; t < m->face_count; t++)
        faces[t] = face_of(d, t);

    /* The areas grow in place, and are taken from the arena once they are counted. */
    m->areas = take_mesh_part(m, parts, 0, sizeof(mesh_area));
    mesh_area *areas = writable_part(m, m->areas);
    for (uint32_t e = 0; e < half_edge_count; e++) {
        if (rings[e].next == NO_EDGE || faces[e / 3].area != NO_AREA)
            continue;
        const mesh_area area = {.first_edge = m->edge_count,
                                .edge_count = ring_length(rings, e),
                                .layers = d->triangles[e / 3].layers,
                                .door = d->triangles[e / 3].door,
                                .cost = cost_of(d, e / 3)};
        for (uint32_t i = 0, at = e; i < area.edge_count; i++, at = rings[at].next)
            stored_as[at] = m->edge_count++;
        flood_area(d, rings, faces, e / 3, m->area_count, stack);
        areas[m->area_count++] = area;
    }
    take_mesh_part(m, parts, m->area_count, sizeof(mesh_area));

    m->edges = take_mesh_part(m, parts, m->edge_count, sizeof(mesh_edge));
    mesh_edge *edges = writable_part(m, m->edges);
    for (uint32_t e = 0; e < half_edge_count; e++) {
        const uint32_t twin = d->edges[e].twin;
        if (rings[e].next != NO_EDGE)
            edges[stored_as[e]] =
                (mesh_edge){.from = start_of(d, e),
                            .vertex = vertex[e],
                            .across = twin == NO_EDGE ? NO_AREA : faces[twin / 3].area,
                            .twin = twin == NO_EDGE ? NO_EDGE : stored_as[twin],
                            .face = e / 3};
    }
}
