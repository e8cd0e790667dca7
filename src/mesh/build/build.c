/* Builds a mesh. The stored form grows from the start of the memory, and the draft lies after the
   most that it can take. */
#include "base/float_mode.h"
#include "mesh/build/check.h"
#include "mesh/build/doors.h"
#include "mesh/build/draft.h"
#include "mesh/surface.h"

static size_t lay_out(draft *d, const swt_polygons *given, void *memory)
{
    const uint64_t faces = given->corner_count + 16;
    *d = (draft){.given = given, .capacity = (uint32_t)faces, .faulty_polygon = SWT_NONE};
    d->has_z = is_given(input_column(given->vertices.z));
    const uint32_t up = !d->has_z ? SWT_UP_Z : given->up_axis ? given->up_axis : SWT_UP_Y;
    d->axis[0] = up == SWT_UP_X ? 1 : 0;
    d->axis[1] = up == SWT_UP_Z ? 1 : 2;
    d->axis[2] = up - SWT_UP_X;

    arena a = open_arena(memory);
    take_array(&a, 1, sizeof(swt_mesh) + CACHE_LINE);
    take_array(&a, faces, sizeof(mesh_face));
    take_array(&a, faces, sizeof(mesh_area));
    take_array(&a, 3 * faces, sizeof(mesh_edge));
    take_array(&a, given->link_count, sizeof(mesh_link));
    take_array(&a, 2 * (uint64_t)given->link_count, sizeof(uint32_t));
    take_array(&a, swt_mesh_index_bytes(faces), 1);
    d->sites = take_array(&a, 3 * faces, sizeof *d->sites);
    d->edges = take_array(&a, 3 * faces, sizeof *d->edges);
    d->triangles = take_array(&a, faces, sizeof *d->triangles);
    d->scratch = a;
    take_array(&a, faces, SCRATCH_PER_TRIANGLE);
    return bytes_used(&a);
}

static swt_status make_draft(draft *d)
{
    const arena scratch = d->scratch;
    swt_measure_mesh(d);
    uint32_t *site_of_corner = take_array(&d->scratch, d->given->corner_count, sizeof(uint32_t));
    swt_weld_corners(d, site_of_corner);
    const swt_status status = swt_triangulate(d, site_of_corner);
    d->scratch = scratch;
    if (status == SWT_OK)
        swt_pair_edges(d);
    return status;
}

static uint32_t hash_words(uint32_t hash, const void *words, size_t bytes)
{
    for (size_t at = 0; at < bytes; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)words + at, sizeof word);
        hash = (hash ^ word) * 0x9E3779B1u;
        hash ^= hash >> 15;
    }
    return hash;
}

static uint32_t hash_of_shape(const swt_mesh *m)
{
    uint32_t hash = hash_words(m->has_z, m->axis, sizeof m->axis);
    hash = hash_words(hash, edges_of(m), m->edge_count * sizeof(mesh_edge));
    for (uint32_t i = 0; i < m->face_count; i++) {
        mesh_face face = faces_of(m)[i];
        face.layers = areas_of(m)[face.area].door ? 0 : face.layers;
        hash = hash_words(hash, &face, sizeof face);
        hash = hash_words(hash, &areas_of(m)[face.area].cost, sizeof(float));
    }
    for (uint32_t i = 0; i < m->link_count; i++) {
        mesh_link link = links_of(m)[i];
        link.layers = link.door ? 0 : link.layers;
        hash = hash_words(hash, &link, sizeof link);
    }
    return hash;
}

static void find_ranges(swt_mesh *m)
{
    m->least_cost = m->greatest_cost = m->area_count ? areas_of(m)[0].cost : 1;
    for (uint32_t a = 0; a < m->area_count; a++) {
        m->least_cost = lesser(m->least_cost, areas_of(m)[a].cost);
        m->greatest_cost = larger(m->greatest_cost, areas_of(m)[a].cost);
    }
    m->low = m->high = m->edge_count ? edges_of(m)[0].from : (xy){0, 0};
    for (uint32_t e = 0; e < m->edge_count; e++) {
        const xy at = edges_of(m)[e].from;
        m->low = (xy){lesser(m->low.x, at.x), lesser(m->low.y, at.y)};
        m->high = (xy){larger(m->high.x, at.x), larger(m->high.y, at.y)};
    }
}

static NOINLINE swt_status build(swt_mesh *m, draft *d)
{
    const swt_status status = make_draft(d);
    if (status != SWT_OK)
        return status;
    *m = (swt_mesh){.has_z = d->has_z,
                    .axis = {d->axis[0], d->axis[1], d->axis[2]},
                    .link_count = d->triangle_count ? (uint32_t)d->given->link_count : 0,
                    .grain = d->grain,
                    .headroom = 1};
    arena parts = open_arena(m + 1);
    swt_store_surface(d, m, &parts);
    find_ranges(m);
    m->links = take_part(m, &parts, m->link_count, sizeof(mesh_link));
    m->link_ends = take_part(m, &parts, 2 * (uint64_t)m->link_count, sizeof(uint32_t));
    m->index = take_part(m, &parts, 0, 1);
    m->bytes = m->index + swt_index_mesh(m, writable_part(m, m->index));
    swt_store_links(d, m);
    swt_label_islands(m);
    m->shape_hash = hash_of_shape(m);
    return SWT_OK;
}

size_t swt_mesh_bytes(const swt_polygons *polygons)
{
    swt_polygons given;
    draft d;
    return swt_read_polygons(&given, polygons) == SWT_OK ? lay_out(&d, &given, NULL) : 0;
}

static swt_status check_and_build(draft *d, const swt_polygons *given, void *memory, size_t bytes)
{
    const size_t needed = lay_out(d, given, NULL);
    if (needed == 0 || bytes < needed)
        return SWT_ERROR_MEMORY;
    lay_out(d, given, memory);
    swt_status status = swt_check_polygons(given, &d->faulty_polygon);
    if (status != SWT_OK)
        return status;
    const float_mode host = enter_default_mode();
    status = build(mesh_in(memory), d);
    leave_default_mode(host);
    return status;
}

swt_status swt_mesh_build(const swt_mesh **out, void *memory, size_t bytes,
                          const swt_polygons *polygons)
{
    swt_polygons given;
    draft d = {.faulty_polygon = SWT_NONE};
    swt_status status = swt_read_polygons(&given, polygons);
    if (status == SWT_OK)
        status = out && memory ? check_and_build(&d, &given, memory, bytes) : SWT_ERROR_NULL;
    if (given.faulty_polygon)
        *given.faulty_polygon = d.faulty_polygon;
    if (status == SWT_OK)
        *out = mesh_in(memory);
    return status;
}
