#include "mesh/queries/reach.h"

#include "base/arena.h"
#include "swarmtick/mesh_queries.h"

#define NO_ARC UINT32_MAX

static island_reach lay_out(const swt_mesh *m, arena *memory)
{
    island_reach r = {.mesh = m};
    r.first_arc = take_array(memory, m->area_count, sizeof *r.first_arc);
    r.arcs = take_array(memory, m->edge_count + 2 * (uint64_t)m->link_count, sizeof *r.arcs);
    r.reached = take_array(memory, m->area_count, sizeof *r.reached);
    r.is_reached = take_array(memory, m->area_count, sizeof *r.is_reached);
    r.faces = take_array(memory, m->face_count, sizeof *r.faces);
    r.first_face = take_array(memory, (uint64_t)m->area_count + 1, sizeof *r.first_face);
    r.sizes = take_array(memory, m->face_count, sizeof *r.sizes);
    return r;
}

size_t swt_mesh_scratch_bytes(const swt_mesh *mesh)
{
    arena measure = open_arena(NULL);
    if (!mesh)
        return 0;
    lay_out(mesh, &measure);
    return bytes_used(&measure);
}

island_reach swt_take_island_scratch(mesh_call *call, void *scratch, size_t bytes)
{
    const size_t need = swt_mesh_scratch_bytes(call->mesh);
    require(&call->status, scratch != NULL || call->count == 0, SWT_ERROR_NULL);
    require(&call->status, (need > 0 && bytes >= need) || call->count == 0, SWT_ERROR_MEMORY);
    if (call->status != SWT_OK || call->count == 0)
        return (island_reach){0};
    arena memory = open_arena(scratch);
    return lay_out(call->mesh, &memory);
}

static void add_arc(island_reach *r, uint32_t *count, uint32_t from_area, uint32_t to_area,
                    uint32_t layers)
{
    const mesh_area *from = &areas_of(r->mesh)[from_area], *to = &areas_of(r->mesh)[to_area];
    if (from->island == to->island)
        return;
    r->arcs[*count] = (island_arc){to->island, layers | to->layers, r->first_arc[from->island]};
    r->first_arc[from->island] = (*count)++;
}

static void list_arcs(island_reach *r)
{
    const swt_mesh *m = r->mesh;
    uint32_t count = 0;
    memset(r->first_arc, 0xFF, sizeof *r->first_arc * m->area_count);
    memset(r->is_reached, 0, sizeof *r->is_reached * m->area_count);
    for (uint32_t a = 0; a < m->area_count; a++) {
        const mesh_area *area = &areas_of(m)[a];
        for (uint32_t e = 0; area->layers && e < area->edge_count; e++) {
            const uint32_t beyond = edges_of(m)[area->first_edge + e].across;
            if (beyond == NO_AREA)
                continue;
            add_arc(r, &count, a, beyond, 0);
            if (!areas_of(m)[beyond].layers)
                add_arc(r, &count, beyond, a, 0);
        }
    }
    for (const mesh_link *link = links_of(m); link < links_of(m) + m->link_count; link++) {
        if (link->face[0] == NO_FACE || link->face[1] == NO_FACE)
            continue;
        const uint32_t from = faces_of(m)[link->face[0]].area, to = faces_of(m)[link->face[1]].area;
        add_arc(r, &count, from, to, link->layers);
        if (!link->is_one_way)
            add_arc(r, &count, to, from, link->layers);
    }
    r->has_arcs = true;
}

static void reach(island_reach *r, uint32_t island)
{
    r->is_reached[island] = true;
    r->reached[r->reached_count++] = island;
}

void swt_reach_from_island(island_reach *r, uint32_t island, uint32_t layers)
{
    if (!r->has_arcs)
        list_arcs(r);
    else if (r->reached[0] == island && r->layers == layers)
        return;
    while (r->reached_count > 0)
        r->is_reached[r->reached[--r->reached_count]] = false;
    r->layers = layers;
    reach(r, island);
    for (uint32_t n = 0; n < r->reached_count; n++)
        for (uint32_t a = r->first_arc[r->reached[n]]; a != NO_ARC; a = r->arcs[a].next)
            if (!(r->arcs[a].layers & layers) && !r->is_reached[r->arcs[a].to])
                reach(r, r->arcs[a].to);
}

static bool leads_to(island_reach *r, uint32_t from, uint32_t to, uint32_t layers)
{
    if (from == to || (layers == UINT32_MAX && r->mesh->link_count == 0))
        return from == to;
    swt_reach_from_island(r, from, layers);
    return r->is_reached[to];
}

typedef struct pairs {
    island_reach reach;
    floats_in to[3];
} pairs;

static uint64_t test_pairs(mesh_call *c, mesh_movers *b, uint64_t found, size_t first,
                           unsigned count)
{
    pairs *p = c->context;
    mesh_movers ends = *b;
    for (unsigned i = 0; i < count; i++) {
        ends.x[i] = value_at(p->to[0], first + i);
        ends.y[i] = value_at(p->to[1], first + i);
        ends.height[i] = value_at(p->to[2], first + i);
        ends.face[i] = NO_FACE;
        if (!xy_is_finite((xy){ends.x[i], ends.y[i]}) || !xy_is_finite((xy){ends.height[i], 0}))
            found &= ~((uint64_t)1 << i);
    }
    uint64_t connected = 0;
    for (found = swt_stand_block_on_mesh(c->mesh, &ends, found); found; found &= found - 1) {
        const unsigned i = lowest_bit(found);
        connected |= (uint64_t)leads_to(&p->reach, island_of_face(c->mesh, b->face[i]),
                                        island_of_face(c->mesh, ends.face[i]), b->layers[i])
                     << i;
    }
    return connected;
}

swt_status swt_mesh_connected(swt_hits *hits, uint32_t *faces, const swt_mesh *mesh,
                              swt_vec_in from, swt_vec_in to, swt_bits layers, void *scratch,
                              size_t scratch_bytes, size_t count)
{
    mesh_call c = swt_open_mesh_call(mesh, hits, faces, &layers, count);
    pairs p = {.reach = swt_take_island_scratch(&c, scratch, scratch_bytes)};
    swt_take_mesh_points(&c, c.from, &from);
    swt_take_mesh_points(&c, p.to, &to);
    return swt_answer_mesh_call(&c, test_pairs, &p);
}
