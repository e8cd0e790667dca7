#include "batch/staging.h"

#include <math.h>
#include <stdalign.h>

#include "batch/fields.h"

/* The floats in all the blocks: few enough that they, and the structs that they come from, stay in
   the L1 cache. The longest block is just short of a page, so that blocks fall in different sets.
 */
enum { ROOM = 4096, LONGEST_BLOCK = 1024 - WORD_BITS };

/* A body that searches walls needs the stack itself, and is too slow to gain from long blocks. */
enum { ROOM_BY_WALLS = MAX_COLUMNS * WORD_BITS };

/* The way from the caller's memory to the body and back, for a contiguous or uniform column. A
   packed vector counts as one contiguous column, with several floats for each agent. */
typedef struct route {
    column *seen_by_body;
    float *data;
    size_t step; /* 1, or 0 for a uniform value */
    size_t floats_each;
    role role;
    float *block;
} route;

typedef struct plan {
    const movers *simd;
    kernel_body *body;
    batch *call;
    route routes[MAX_COLUMNS];
    unsigned route_count;
    field_list read, written; /* the strided columns */
    size_t block;             /* the agents in a block: whole words of a mask */
    size_t width;             /* the agents that the body takes at a time: a power of two */
    size_t granule;           /* what a count is padded to: the width, or a word of hits */
    bool is_contiguous;
    swt_found *found; /* if the kernel gives one */
    const float *squared_distances;
} plan;

static bool is_packed(const column *axis, unsigned axes)
{
    bool packed = axes > 1;
    for (unsigned a = 0; a < axes && packed; a++)
        packed = step_of(axis[a]) == axes && axis[a].data == axis[0].data + a;
    return packed;
}

static size_t length_of_blocks(const kernel_info *kernel, const batch *call, size_t room)
{
    size_t columns = 0;
    for (unsigned k = 0; k < kernel->operand_count; k++)
        if (!(call->shape >> k & 1))
            columns += axes_of(&kernel->operands[k], call->has_z) +
                       (kernel->operands[k].role == ROLE_FOUND);
    return columns * LONGEST_BLOCK <= room ? LONGEST_BLOCK : room / columns / WORD_BITS * WORD_BITS;
}

/* A strided column has one block, however many operands name it. Returns that block. */
static float *plan_field(plan *p, column field, role kind, float *spare_block)
{
    float *read = swt_array_of_field(&p->read, field.data, step_of(field));
    float *written = swt_array_of_field(&p->written, field.data, step_of(field));
    float *block = read ? read : written ? written : spare_block;
    if (kind != ROLE_OUT && !read)
        swt_add_field(&p->read, field.data, step_of(field), block);
    if (kind != ROLE_IN && !written)
        swt_add_field(&p->written, field.data, step_of(field), block);
    return block;
}

static void plan_routes(plan *p, const kernel_info *kernel, float *blocks, size_t room)
{
    p->block = length_of_blocks(kernel, p->call, room);
    for (unsigned k = 0; k < kernel->operand_count; k++) {
        const operand_info *info = &kernel->operands[k];
        if (info->role == ROLE_HITS)
            p->granule = WORD_BITS;
        if (info->role == ROLE_FOUND) {
            p->found = p->call->operands[k].object;
            p->squared_distances = p->call->operands[k].axis[0].data = blocks;
            p->is_contiguous = false;
            blocks += p->block;
        }
        if (p->call->shape >> k & 1)
            continue;

        column *axis = p->call->operands[k].axis;
        unsigned axes = axes_of(info, p->call->has_z);
        if (is_unwanted(info, &p->call->operands[k], p->call->has_z)) {
            for (unsigned a = 0; a < axes; a++, blocks += p->block)
                axis[a].data = blocks; /* written, and never copied out */
            p->is_contiguous = false;
            continue;
        }
        unsigned together = is_packed(axis, axes) ? axes : 1;
        p->call->packed |= (unsigned)(together > 1) << k;
        for (unsigned a = 0; a < axes; a += together) {
            size_t step = together > 1 ? 1 : step_of(axis[a]);
            if (step > 1)
                axis[a].data = plan_field(p, axis[a], info->role, blocks);
            else
                p->routes[p->route_count++] =
                    (route){&axis[a], axis[a].data, step, together, info->role, blocks};
            p->is_contiguous &= step == 1;
            blocks += together * p->block;
        }
    }
    p->block = swt_agents_in_cache(&p->written, swt_agents_in_cache(&p->read, p->block));
}

static float *element_of(const route *r, size_t agent)
{
    return r->data + agent * r->floats_each;
}

/* Lanes past the end compute on zeros, not on whatever the stack held. */
static void clear_padding(const plan *p, float *block, size_t floats_each, size_t count,
                          size_t padded)
{
    static const float zero = 0;
    size_t whole = count & ~(p->width - 1);
    p->simd->fill(block + whole * floats_each, &zero, (padded - whole) * floats_each);
}

static void stage_in(const plan *p, const route *r, size_t first, size_t count, size_t padded)
{
    r->seen_by_body->data = r->block;
    if (r->step == 0) {
        if (first == 0) /* no later block is longer */
            p->simd->fill(r->block, &r->seen_by_body->value, padded);
        return;
    }
    if (r->role == ROLE_OUT)
        return;
    clear_padding(p, r->block, r->floats_each, count, padded);
    p->simd->copy(r->block, 1, element_of(r, first), 1, count * r->floats_each);
}

static void run_part(const plan *p, size_t first, size_t count)
{
    size_t padded = (count + p->granule - 1) & ~(p->granule - 1);
    const route *end = p->routes + p->route_count;

    for (const route *r = p->routes; r < end; r++) {
        if (r->step == 1 && count == padded)
            r->seen_by_body->data = element_of(r, first);
        else
            stage_in(p, r, first, count, padded);
    }
    for (unsigned f = 0; count < padded && f < p->read.count; f++)
        clear_padding(p, p->read.arrays[f], 1, count, padded);
    swt_collect_fields(p->simd, &p->read, first, 0, count);

    p->call->first = first;
    p->call->count = count;
    p->body(p->call);

    for (const route *r = p->routes; r < end; r++)
        if (r->role != ROLE_IN && r->seen_by_body->data == r->block)
            p->simd->copy(element_of(r, first), 1, r->block, 1, count * r->floats_each);
    swt_spread_fields(p->simd, &p->written, first, 0, count);
    if (p->found)
        p->simd->find_least(p->found, p->squared_distances, first, count);
}

static void run_through(float *blocks, size_t room, backend simd, const kernel_info *kernel,
                        batch *call)
{
    plan p;
    p.simd = movers_of(simd);
    p.body = kernel->bodies[simd];
    p.call = call;
    p.route_count = p.read.count = p.written.count = 0;
    p.granule = p.width = granule_of(simd);
    p.is_contiguous = true;
    p.found = NULL;
    plan_routes(&p, kernel, blocks, room);

    size_t count = call->count;
    size_t whole = count & ~(p.granule - 1);
    size_t longest = p.is_contiguous ? whole : p.block;
    for (size_t first = 0; first < whole; first += longest)
        run_part(&p, first, whole - first < longest ? whole - first : longest);
    if (whole < count)
        run_part(&p, whole, count - whole);
    if (p.found && p.found->index != SWT_NONE)
        p.found->distance = sqrtf(p.found->distance);
}

static NOINLINE void run_in_long_blocks(backend simd, const kernel_info *kernel, batch *call)
{
    alignas(64) float blocks[ROOM];
    run_through(blocks, ROOM, simd, kernel, call);
}

static NOINLINE void run_in_short_blocks(backend simd, const kernel_info *kernel, batch *call)
{
    alignas(64) float blocks[ROOM_BY_WALLS];
    run_through(blocks, ROOM_BY_WALLS, simd, kernel, call);
}

void swt_run_in_blocks(backend simd, const kernel_info *kernel, batch *call)
{
    bool has_walls = false;
    for (unsigned k = 0; k < kernel->operand_count; k++)
        has_walls |= kernel->operands[k].object == WALLS_OBJECT;
    if (has_walls)
        run_in_short_blocks(simd, kernel, call);
    else
        run_in_long_blocks(simd, kernel, call);
}
