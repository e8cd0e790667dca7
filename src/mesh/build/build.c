/* Builds a mesh: cuts its polygons into a draft of triangles, joins those, and stores them.
 *
 * The stored form grows from the start of the memory. The draft lies after the most that the
 * surface can take, and the index and the detail later take its place.
 */
#include "base/columns.h"
#include "base/float_mode.h"
#include "mesh/build/check.h"
#include "mesh/build/doors.h"
#include "mesh/build/draft.h"
#include "mesh/surface.h"

enum {
    TRIANGLES_PER_OBSTACLE = 96,
    SCRATCH_PER_TRIANGLE = 144, /* for T-junctions, which take the most */
    SCRATCH_PER_SITE = 16,
    MOST_ITEMS = 1 << 28,
};

typedef struct layout {
    draft draft;
    uint32_t most_detail_nodes;
    uint32_t *two_per_face;
} layout;

static void choose_axes(draft *d)
{
    d->has_z = is_given(input_column(d->given->vertices.z));
    const uint32_t up = !d->has_z ? SWT_UP_Z : d->given->up_axis ? d->given->up_axis : SWT_UP_Y;
    d->axis[0] = up == SWT_UP_X ? 1 : 0;
    d->axis[1] = up == SWT_UP_Z ? 1 : 2;
    d->axis[2] = up - SWT_UP_X;
}

/* Returns the bytes, or 0 if they are too many. `room` multiplies what the counts cannot bound. */
static size_t lay_out(layout *l, const swt_polygons *given, void *memory, uint64_t room)
{
    const uint64_t corners = given->corner_count, details = given->detail_corner_count / 3;
    uint64_t faces = 0;
    for (size_t p = 0; p < given->polygon_count; p++)
        faces += sides_of(given, p) > 2 ? sides_of(given, p) - 2 : 0;
    /* Each T-junction adds a face, and has at least two corners at it. */
    const uint64_t added =
        room * (corners / 2 + TRIANGLES_PER_OBSTACLE * given->obstacle_count + 16);
    const uint64_t sites = corners + added,
                   nodes = details ? room * (4 * details + 4 * (faces + added)) : 0;
    faces += added;
    if (faces > MOST_ITEMS || nodes > MOST_ITEMS)
        return 0;
    draft *d = &l->draft;
    *d = (draft){.given = given,
                 .capacity = (uint32_t)faces,
                 .site_capacity = (uint32_t)sites,
                 .faulty_polygon = SWT_NONE};
    l->most_detail_nodes = (uint32_t)nodes;
    choose_axes(d);

    arena a = open_arena(memory);
    take_array(&a, 1, sizeof(swt_mesh) + CACHE_LINE);
    take_array(&a, faces, sizeof(mesh_face));
    take_array(&a, faces, sizeof(mesh_area));
    take_array(&a, 3 * faces, sizeof(mesh_edge));
    arena later = a;
    take_array(&later, given->link_count, sizeof(mesh_link));
    take_array(&later, 2 * (uint64_t)given->link_count, sizeof(uint32_t));
    take_array(&later, swt_mesh_index_bytes(faces), 1);
    take_array(&later, details, sizeof(detail_triangle));
    take_array(&later, nodes + 1, sizeof(box_node));
    l->two_per_face = take_array(&later, details ? 2 * faces : 0, sizeof *l->two_per_face);

    d->sites = take_array(&a, sites, sizeof *d->sites);
    d->risers = take_array(&a, sites, sizeof *d->risers);
    d->edges = take_array(&a, 3 * faces, sizeof *d->edges);
    d->triangles = take_array(&a, faces, sizeof *d->triangles);
    d->scratch = a;
    const uint64_t to_join = faces * SCRATCH_PER_TRIANGLE;
    const uint64_t to_cut = sites * SCRATCH_PER_SITE + given->obstacle_count * sizeof(box_node) +
                            (given->obstacle_count ? CUT_STACK : UINT8_MAX) * sizeof(mesh_point);
    take_array(&a, (to_join > to_cut ? to_join : to_cut) + (uint64_t)8 * CACHE_LINE, 1);

    a.used = a.used > later.used ? a.used : later.used;
    d->obstacle_heights = take_array(&a, given->obstacle_count, sizeof *d->obstacle_heights);
    return bytes_used(&a);
}

static swt_status make_draft(draft *d)
{
    d->site_count = d->triangle_count = d->piece_count = 0;
    swt_status status = swt_cut_polygons(d);
    if (status != SWT_OK)
        return status;
    swt_drop_duplicates(d);
    swt_pair_edges(d, false);
    /* The closest seams are joined first, or they might be bent round a sliver that lies beside.
       Flips make room for the splits that would have folded a triangle. */
    const float reaches[] = {0.25f, 1, WIDEST_SEAM, 4 * WIDEST_SEAM};
    for (size_t i = 0; i < sizeof reaches / sizeof *reaches; i++) {
        status = swt_split_t_junctions(d, reaches[i] * d->tolerance);
        if (status != SWT_OK)
            return status;
        swt_pair_edges(d, false);
        swt_flip_edges(d);
    }
    swt_pair_edges(d, true);
    return SWT_OK;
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

static uint32_t hash_of_shape(const swt_mesh *m, size_t detail_count)
{
    uint32_t hash = hash_words(m->has_z, m->axis, sizeof m->axis);
    hash = hash_words(hash, edges_of(m), m->edge_count * sizeof(mesh_edge));
    for (uint32_t i = 0; i < m->face_count; i++) {
        mesh_face face = faces_of(m)[i];
        face.layers = areas_of(m)[face.area].door ? 0 : face.layers;
        hash = hash_words(hash, &face, sizeof face);
        hash = hash_words(hash, &areas_of(m)[face.area].cost, sizeof(float));
    }
    hash =
        hash_words(hash, mesh_part(m, m->detail_triangles), detail_count * sizeof(detail_triangle));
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

static swt_status build_surface(swt_mesh *m, layout *l)
{
    draft *d = &l->draft;
    swt_status status = make_draft(d);
    if (status != SWT_OK)
        return status;
    memset(m, 0, sizeof *m);
    m->has_z = d->has_z;
    memcpy(m->axis, d->axis, sizeof m->axis);
    m->grain = d->grain;
    arena parts = open_arena(m + 1);
    swt_store_surface(d, m, &parts);
    find_ranges(m);
    m->link_count = m->face_count ? (uint32_t)d->given->link_count : 0;
    m->links = take_mesh_part(m, &parts, m->link_count, sizeof(mesh_link));
    m->link_ends = take_mesh_part(m, &parts, 2 * (uint64_t)m->link_count, sizeof(uint32_t));
    void *index = take_array(&parts, 0, 1);
    take_array(&parts, swt_index_mesh(m, index), 1);
    swt_measure_headroom(d, m);
    if (d->given->detail_corner_count > 0) {
        status = swt_store_detail(d, m, &parts, l->two_per_face, l->most_detail_nodes);
        if (status != SWT_OK)
            return status;
        swt_index_heights(m);
        swt_measure_headroom(d, m);
    }
    m->bytes = take_mesh_part(m, &parts, 0, 1);
    return SWT_OK;
}

/* Polygons may lie far from the ground that their detail gives. So an obstacle that stands on that
   ground, in a mesh built with none, is made to reach the whole of that floor. */
static void reach_floor(const swt_mesh *m, xy at, height_range *range)
{
    const uint32_t face = swt_face_at(m, at, (range->low + range->high) / 2);
    if (face == NO_FACE)
        return;
    const float ground = swt_height_on_face(m, face, at);
    const float plane = height_of_plane(&faces_of(m)[face], at);
    if (ground >= range->low && ground <= range->high)
        *range = (height_range){lesser(range->low, plane - m->headroom / 2),
                                larger(range->high, plane + m->headroom / 2)};
}

static NOINLINE swt_status build(swt_mesh *m, layout *l)
{
    draft *d = &l->draft;
    const swt_polygons *given = d->given;
    swt_measure_mesh(d);
    const bool needs_ground = given->obstacle_count > 0 && given->detail_corner_count > 0;
    swt_status status = needs_ground ? build_surface(m, l) : SWT_OK;
    for (; d->obstacle_count < given->obstacle_count && status == SWT_OK; d->obstacle_count++) {
        const swt_obstacle *o = &given->obstacles[d->obstacle_count];
        const mesh_point centre = point_of(d, o->x, o->y, o->z);
        const float reach = point_of(d, o->half_x, o->half_y, o->half_z).height + d->step_height;
        height_range *range = &d->obstacle_heights[d->obstacle_count];
        *range = (height_range){centre.height - reach, centre.height + reach};
        if (needs_ground)
            reach_floor(m, centre.at, range);
    }
    if (status == SWT_OK)
        status = build_surface(m, l);
    if (status != SWT_OK)
        return status;
    swt_store_links(d, m);
    swt_apply_layers(m);
    m->shape_hash = hash_of_shape(m, given->detail_corner_count / 3);
    return SWT_OK;
}

size_t swt_mesh_bytes(const swt_polygons *polygons)
{
    swt_polygons given;
    layout l;
    return swt_read_polygons(&given, polygons) == SWT_OK ? lay_out(&l, &given, NULL, 1) : 0;
}

/* Tries again with twice the room for as long as the memory allows. */
static swt_status build_in(void *memory, size_t bytes, const swt_polygons *given,
                           uint32_t *faulty_polygon)
{
    swt_status status = SWT_ERROR_MEMORY;
    for (uint64_t room = 1; status == SWT_ERROR_MEMORY; room *= 2) {
        layout l;
        const size_t needed = lay_out(&l, given, NULL, room);
        if (needed == 0 || needed > bytes)
            break;
        lay_out(&l, given, memory, room);
        const float_mode host = enter_default_mode();
        status = build(mesh_in(memory), &l);
        leave_default_mode(host);
        *faulty_polygon = l.draft.faulty_polygon;
    }
    return status;
}

swt_status swt_mesh_build(const swt_mesh **out, void *memory, size_t bytes,
                          const swt_polygons *polygons)
{
    swt_polygons given;
    uint32_t faulty_polygon = SWT_NONE;
    swt_status status = swt_read_polygons(&given, polygons);
    if (status == SWT_OK)
        status = out && memory ? swt_check_polygons(&given, &faulty_polygon) : SWT_ERROR_NULL;
    if (status == SWT_OK)
        status = build_in(memory, bytes, &given, &faulty_polygon);
    if (given.faulty_polygon)
        *given.faulty_polygon = faulty_polygon;
    if (status == SWT_OK)
        *out = mesh_in(memory);
    return status;
}
