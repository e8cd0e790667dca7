/* The trial of a kernel, which follows from its operands. It ignores the kernel's shapes, so that
   tuning those changes no pin. */
#include "base/float_bits.h"
#include "routes/fields/trials.h"
#include "self_test/pins.h"

enum { MASK_WORDS = SWT_MASK_WORDS(TRIAL_AGENTS) };

/* All that the arguments point to, but for the columns. */
typedef struct objects {
    uint64_t masks[MAX_OPERANDS][MASK_WORDS];
    uint32_t indices[2][TRIAL_AGENTS];
    swt_hits hits[2];
    swt_found found;
    swt_waypoints waypoints;
    union {
        char walls[SAMPLE_WALLS_BYTES], flow[SAMPLE_FLOW_BYTES];
    } memory;
} objects;

static argument draw_columns(trial *t, const operand_info *info, bool has_z)
{
    const bool is_uniform = draw_bits(t) % 4 < (info->is_vector ? 1u : 3u) && t->has_options;
    argument drawn = {0};
    for (unsigned a = 0; a < axes_of(info, has_z); a++) {
        float *values = swt_draw_column(t);
        for (size_t i = 0; info->is_index && i < TRIAL_AGENTS; i++)
            values[i] = float_of_bits(draw_bits(t) % 12);
        uint32_t stride = is_uniform && info->role == ROLE_IN ? 0 : sizeof(float);
        swt_set_column(&drawn, info->role, a, (column){values, stride, values[0]});
    }
    return drawn;
}

static argument draw_object(trial *t, const operand_info *info, unsigned k, objects *o)
{
    switch (info->role) {
    case ROLE_HITS:
        o->hits[k] = (swt_hits){o->masks[k], o->indices[k], TRIAL_AGENTS, 0};
        return (argument){.object = &o->hits[k]};
    case ROLE_MASK:
        for (size_t w = 0; w < MASK_WORDS; w++)
            o->masks[k][w] = draw_bits(t) * (uint64_t)0x9E3779B97F4A7C15u;
        return (argument){.object = info->is_optional && !t->has_options ? NULL : o->masks[k]};
    case ROLE_FOUND:
        return (argument){.object = &o->found};
    case ROLE_LIMITS:
        return (argument){.limits = {swt_draw_column(t), 3}};
    default:
        if (info->object == WAYPOINTS_OBJECT) {
            o->waypoints = (swt_waypoints){swt_draw_column(t), 18, 0};
            return (argument){.object = &o->waypoints};
        }
        if (info->object == FLOW_OBJECT)
            return (argument){.object = (void *)swt_sample_flow(o->memory.flow)};
        return (argument){.object = (void *)swt_sample_walls(o->memory.walls)};
    }
}

static void absorb_object(trial *t, role r, unsigned k, const objects *o)
{
    if (r == ROLE_HITS) {
        for (size_t w = 0; w < MASK_WORDS; w++)
            absorb(t, o->masks[k][w]);
        swt_absorb_indices(t, o->indices[k], o->hits[k].count);
    }
    if (r == ROLE_FOUND) {
        absorb(t, o->found.index);
        swt_absorb_floats(t, &o->found.distance, 1);
    }
}

static void try_kernel(trial *t, kernel_id id, kernel_caller *call)
{
    const kernel_info *kernel = swt_kernels[id];
    const bool has_z = kernel->dimensions == ONLY_3D || (kernel->dimensions == ANY_D && t->has_z);
    argument arguments[MAX_OPERANDS];
    objects o;
    memset(&o, 0, offsetof(objects, memory));
    for (unsigned k = 0; k < kernel->operand_count; k++) {
        const operand_info *info = &kernel->operands[k];
        arguments[k] =
            has_columns(info->role) ? draw_columns(t, info, has_z) : draw_object(t, info, k, &o);
    }
    absorb_status(t, call(id, arguments, TRIAL_AGENTS));
    for (unsigned k = 0; k < kernel->operand_count; k++)
        absorb_object(t, kernel->operands[k].role, k, &o);
}

uint64_t swt_hash_of_kernel(kernel_id id, kernel_caller *call)
{
    trial t;
    for (unsigned round = 0; round < TRIAL_ROUNDS; round++) {
        swt_begin_round(&t, round);
        try_kernel(&t, id, call);
        swt_end_round(&t);
    }
    return t.hash;
}
