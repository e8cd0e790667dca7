/* Takes the caller's columns into blocks, finds the points' faces, and puts the answers back. */
#include "batch/hits.h"
#include "maths/across.h"
#include "mesh/queries/call.h"
#include "mesh/surface/blocks.h"

/* The rest of a short block is zero. */
INLINE void read_column(void *block, const void *data, size_t step, size_t first, unsigned count)
{
    float *to = block;
    const float *from = (const float *)data + first * step;
    if (count == MESH_BLOCK && step == 1) {
        UNROLL_FULLY
        for (unsigned i = 0; i < MESH_BLOCK; i += LANES)
            int_store((uint32_t *)block + i, int_load((const uint32_t *)from + i));
        return;
    }
    UNROLL
    for (unsigned i = 0; i < count; i++)
        copy_element(to + i, from + i * step);
    if (count < MESH_BLOCK)
        memset(to + count, 0, sizeof *to * (MESH_BLOCK - count));
}

INLINE void write_column(void *data, size_t step, size_t first, const void *block, unsigned count)
{
    if (!data)
        return;
    float *to = (float *)data + first * step;
    if (count == MESH_BLOCK && step == 1) {
        UNROLL_FULLY
        for (unsigned i = 0; i < MESH_BLOCK; i += LANES)
            int_store((uint32_t *)to + i, int_load((const uint32_t *)block + i));
        return;
    }
    UNROLL
    for (unsigned i = 0; i < count; i++)
        copy_element(to + i * step, (const float *)block + i);
}

/* The first float of 3D vectors that are packed in the caller's order of axes, or else NULL. */
INLINE const float *packed_start(const swt_mesh *m, const floats_in v[3], unsigned count)
{
    if (!m->has_z || count < MESH_BLOCK || v[0].step != 3 || v[1].step != 3 || v[2].step != 3)
        return NULL;
    const uintptr_t start = (uintptr_t)v[0].data - m->axis[0] * sizeof(float);
    const bool is_packed = (uintptr_t)v[1].data == start + m->axis[1] * sizeof(float) &&
                           (uintptr_t)v[2].data == start + m->axis[2] * sizeof(float);
    return is_packed ? v[0].data - m->axis[0] : NULL;
}

/* Returns the points whose first `axes` coordinates are finite. */
static uint64_t read_points(const swt_mesh *m, float *const to[3], const floats_in from[3],
                            unsigned axes, size_t first, unsigned count)
{
    const float *packed = packed_start(m, from, count);
    float *by_axis[3] = {NULL};
    for (unsigned a = 0; a < 3 && packed; a++)
        by_axis[m->axis[a]] = to[a];
    for (unsigned i = 0; i < MESH_BLOCK && packed; i += LANES) {
        lanes v[3];
        load_packed(v, packed + 3 * (first + i), true);
        UNROLL
        for (unsigned a = 0; a < 3; a++)
            store(by_axis[a] + i, v[a]);
    }
    for (unsigned a = 0; a < axes && !packed; a++)
        read_column(to[a], from[a].data, from[a].step, first, count);

    flags is_finite[MESH_BLOCK / LANES];
    UNROLL_FULLY
    for (unsigned i = 0; i < MESH_BLOCK; i += LANES)
        is_finite[i / LANES] =
            both(both(size_at_most(load(to[0] + i), 1e18f), size_at_most(load(to[1] + i), 1e18f)),
                 size_at_most(load(to[axes - 1] + i), 1e18f));
    return word_of_flags(is_finite) & UINT64_MAX >> (MESH_BLOCK - count);
}

static void write_points(const swt_mesh *m, const floats_out to[3], float *const from[3],
                         size_t first, unsigned count)
{
    const floats_in places[3] = {
        {to[0].data, to[0].step}, {to[1].data, to[1].step}, {to[2].data, to[2].step}};
    if (!packed_start(m, places, count)) {
        for (unsigned a = 0; a < 3; a++)
            write_column(to[a].data, to[a].step, first, from[a], count);
        return;
    }
    const float *by_axis[3] = {from[0], from[1], from[2]};
    for (unsigned a = 0; a < 3; a++)
        by_axis[m->axis[a]] = from[a];
    for (unsigned i = 0; i < MESH_BLOCK; i += LANES) {
        const lanes v[3] = {load(by_axis[0] + i), load(by_axis[1] + i), load(by_axis[2] + i)};
        store_packed(to[0].data - m->axis[0] + 3 * (first + i), v, true);
    }
}

static void read_layers(const mesh_call *c, mesh_movers *b, size_t first, unsigned count)
{
    read_column(b->layers, c->layers.data, c->layers.step, first, count);
    for (unsigned i = 0; i < MESH_BLOCK; i += LANES) {
        const int_lanes layers = int_load(b->layers + i);
        int_store(b->layers + i,
                  int_pick(int_equal(layers, int_splat(0)), int_splat(UINT32_MAX), layers));
    }
}

/* Reads the points and their hints, and returns those that are finite. */
static uint64_t read_starts(const mesh_call *c, mesh_movers *b, size_t first, unsigned count)
{
    const uint64_t finite =
        read_points(c->mesh, (float *[]){b->x, b->y, b->height}, c->from, 3, first, count);
    if (c->faces)
        read_column(b->face, c->faces, 1, first, count);
    else
        memset(b->face, 0xFF, sizeof b->face);
    for (uint64_t rest = ~finite & UINT64_MAX >> (MESH_BLOCK - count); rest; rest &= rest - 1)
        b->face[lowest_bit(rest)] = NO_FACE;
    return finite;
}

/* Returns the points that have a face, or for a move, those that fell short. */
static uint64_t use_points(const mesh_call *c, mesh_movers *b, size_t first, unsigned count)
{
    const swt_mesh *m = c->mesh;
    const uint64_t finite = read_starts(c, b, first, count);
    if (c->use == LOCATES_POINTS)
        return OF_BACKEND(locate_on_mesh)(m, b, finite);
    float unread[MESH_BLOCK];
    const uint64_t aimed = c->to[0].data ? read_points(m, (float *[]){b->to_x, b->to_y, unread},
                                                       c->to, 2, first, count)
                                         : UINT64_MAX;
    const uint64_t moving = c->use == MOVES_POINTS ? finite & aimed : 0,
                   standing = finite & ~moving;
    const uint64_t found = standing ? OF_BACKEND(stand_on_mesh)(m, b, standing) : 0;
    for (uint64_t rest = found & ~aimed; rest; rest &= rest - 1) {
        b->to_x[lowest_bit(rest)] = b->x[lowest_bit(rest)];
        b->to_y[lowest_bit(rest)] = b->y[lowest_bit(rest)];
    }
    return c->use == MOVES_POINTS ? OF_BACKEND(move_on_mesh)(m, b, moving) : found;
}

void OF_BACKEND(run_mesh_call)(mesh_call *c)
{
    _Alignas(64) mesh_movers b;
    for (size_t first = 0; first < c->count; first += MESH_BLOCK) {
        const unsigned count =
            c->count - first < MESH_BLOCK ? (unsigned)(c->count - first) : MESH_BLOCK;
        if (first == 0 || c->layers.step != 0)
            read_layers(c, &b, first, count);
        uint64_t passed = c->use == TAKES_NO_POINTS ? 0 : use_points(c, &b, first, count);
        if (c->answer)
            passed = c->answer(c, &b, passed, first, count);
        write_points(c->mesh, c->end, (float *[]){b.x, b.y, b.height}, first, count);
        write_column(c->faces, 1, first, b.face, count);
        if (c->hits)
            OF_BACKEND(record_hits)(c->hits, &passed, first, count);
    }
}
