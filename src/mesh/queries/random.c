/* Random points, uniform by area. A face is drawn by a binary search of running totals of area, and
   a point in it by folding a parallelogram (Turk, "Generating Random Points in Triangles", 1990).
 */
#include "agents/random/draw.h"
#include "mesh/queries/reach.h"
#include "mesh/surface/index.h"
#include "swarmtick/mesh_queries.h"

/* After this many walls, the open faces are added up. */
enum { MOST_REJECTIONS = 256 };

typedef struct sampler {
    bits_in seed, tick, ids;
    uint32_t first_id; /* where `ids` has a step of 0 */
    island_reach reach;
} sampler;

static draw draw_for(const sampler *s, size_t point, uint32_t nth)
{
    const uint32_t id = s->ids.step ? bits_at(s->ids, point) : s->first_id + (uint32_t)point;
    return threefry(bits_at(s->seed, point), MESH_STREAM + nth, id, bits_at(s->tick, point));
}

/* From 0 up to 1. */
static double fine_share_of(draw d)
{
    return (double)(d.a >> 6) * 0x1p-26 + (double)(d.b >> 6) * 0x1p-52;
}

/* The first of some running totals that is above `value`, or else the last. */
static uint32_t first_above(const double *totals, uint32_t count, double value)
{
    uint32_t first = 0;
    for (; count > 1; count -= count / 2)
        first += totals[first + count / 2 - 1] <= value ? count / 2 : 0;
    return first;
}

static surface_point point_of_face(const swt_mesh *m, uint32_t face, draw d)
{
    const mesh_face *f = &faces_of(m)[face];
    float u = share_of(d.a), v = share_of(d.b);
    if (u + v > 1)
        u = 1 - u, v = 1 - v;
    const xy a = corner_of(f, 0);
    const xy offset =
        xy_offset(xy_scaled(xy_minus(corner_of(f, 1), a), u), xy_minus(corner_of(f, 2), a), v);
    return (surface_point){swt_settle_in_face(f, xy_plus(a, offset)), face};
}

static uint32_t open_face_at_share(const swt_mesh *m, uint32_t layers, double share)
{
    double left = 0;
    for (uint32_t face = 0; face < m->face_count; face++)
        left += is_open_face(m, face, layers) ? twice_area_of(&faces_of(m)[face]) : 0;
    left *= share;
    uint32_t last = NO_FACE;
    for (uint32_t face = 0; face < m->face_count && left >= 0; face++)
        if (is_open_face(m, face, layers))
            left -= twice_area_of(&faces_of(m)[last = face]);
    return last;
}

static uint32_t draw_open_face(const swt_mesh *m, const sampler *s, size_t point, uint32_t layers)
{
    const double *totals = mesh_part(m, index_of(m)->sizes);
    for (uint32_t nth = 1; nth <= MOST_REJECTIONS && m->face_count > 0; nth++) {
        const double value = fine_share_of(draw_for(s, point, nth)) * totals[m->face_count - 1];
        const uint32_t face = first_above(totals, m->face_count, value);
        if (is_open_face(m, face, layers))
            return face;
    }
    return open_face_at_share(m, layers, fine_share_of(draw_for(s, point, MOST_REJECTIONS + 1)));
}

static uint64_t draw_points(mesh_call *c, mesh_movers *b, uint64_t found, size_t first,
                            unsigned count)
{
    for (unsigned i = 0; i < count; i++) {
        b->x[i] = b->y[i] = b->height[i] = 0;
        b->face[i] = draw_open_face(c->mesh, c->context, first + i, b->layers[i]);
        if (b->face[i] != NO_FACE)
            put_in_block(c->mesh, b, i,
                         point_of_face(c->mesh, b->face[i], draw_for(c->context, first + i, 0)));
    }
    return found;
}

/* A counting sort. */
static void group_faces_by_island(island_reach *r)
{
    const swt_mesh *m = r->mesh;
    memset(r->first_face, 0, sizeof *r->first_face * ((size_t)m->area_count + 1));
    for (uint32_t face = 0; face < m->face_count; face++)
        r->first_face[island_of_face(m, face)]++;
    for (uint32_t island = 0; island < m->area_count; island++)
        r->first_face[island + 1] += r->first_face[island];
    for (uint32_t face = m->face_count; face-- > 0;)
        r->faces[--r->first_face[island_of_face(m, face)]] = face;
    for (uint32_t island = 0; island < m->area_count; island++) {
        double total = 0;
        for (uint32_t n = r->first_face[island]; n < r->first_face[island + 1]; n++)
            r->sizes[n] = total += twice_area_of(&faces_of(m)[r->faces[n]]);
    }
    r->has_faces = true;
}

static double size_of_reached(const island_reach *r, uint32_t n)
{
    return r->sizes[r->first_face[r->reached[n] + 1] - 1];
}

static uint32_t reached_face_at_share(const island_reach *r, double share)
{
    double left = 0;
    for (uint32_t n = 0; n < r->reached_count; n++)
        left += size_of_reached(r, n);
    left *= share;
    uint32_t n = 0;
    for (; n + 1 < r->reached_count && left >= size_of_reached(r, n); n++)
        left -= size_of_reached(r, n);
    const uint32_t first = r->first_face[r->reached[n]], end = r->first_face[r->reached[n] + 1];
    return r->faces[first + first_above(r->sizes + first, end - first, left)];
}

static uint64_t draw_connected_points(mesh_call *c, mesh_movers *b, uint64_t found, size_t first,
                                      unsigned count)
{
    sampler *s = c->context;
    if (!s->reach.has_faces)
        group_faces_by_island(&s->reach);
    for (unsigned i = 0; i < count; i++) {
        if (!(found >> i & 1))
            continue;
        swt_reach_from_island(&s->reach, island_of_face(c->mesh, b->face[i]), b->layers[i]);
        const uint32_t face =
            reached_face_at_share(&s->reach, fine_share_of(draw_for(s, first + i, 1)));
        put_in_block(c->mesh, b, i, point_of_face(c->mesh, face, draw_for(s, first + i, 0)));
    }
    return found;
}

/* Unlike layers, these are 0 when left zeroed. */
static bits_in take_numbers(mesh_call *c, const swt_bits *given)
{
    return has_bits(*given) ? swt_take_bits(&c->status, given, c->count)
                            : (bits_in){&given->value, 0};
}

static sampler take_sampler(mesh_call *c, const swt_bits *seed, const swt_bits *tick, swt_ids ids)
{
    sampler s = {.ids = {ids.data, ids.stride / sizeof *ids.data}, .first_id = ids.first};
    s.seed = take_numbers(c, seed);
    s.tick = take_numbers(c, tick);
    take_numbers(c, &(swt_bits){ids.data, ids.stride, 0});
    return s;
}

swt_status swt_mesh_random(swt_vec_out out, uint32_t *faces, const swt_mesh *mesh, swt_bits layers,
                           swt_bits seed, swt_bits tick, swt_ids ids, size_t count)
{
    mesh_call c = swt_open_mesh_call(mesh, NULL, faces, &layers, count);
    c.use = TAKES_NO_POINTS;
    swt_take_mesh_output(&c, c.end, out);
    sampler s = take_sampler(&c, &seed, &tick, ids);
    return swt_answer_mesh_call(&c, draw_points, &s);
}

swt_status swt_mesh_random_connected(swt_vec_out out, uint32_t *faces, const swt_mesh *mesh,
                                     swt_vec_in from, swt_bits layers, swt_bits seed, swt_bits tick,
                                     swt_ids ids, void *scratch, size_t scratch_bytes, size_t count)
{
    mesh_call c = swt_open_mesh_call(mesh, NULL, faces, &layers, count);
    swt_take_mesh_output(&c, c.end, out);
    swt_take_mesh_points(&c, c.from, &from);
    sampler s = take_sampler(&c, &seed, &tick, ids);
    s.reach = swt_take_island_scratch(&c, scratch, scratch_bytes);
    return swt_answer_mesh_call(&c, draw_connected_points, &s);
}
