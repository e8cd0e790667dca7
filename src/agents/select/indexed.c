/* The selections that do not fit the kernel table, because they reach agents by index. */
#include "swarmtick/select.h"

#include "swarmtick/views.h"

#include "base/float_mode.h"
#include "batch/movers.h"

static swt_status check_indices(const uint32_t *indices, size_t count, size_t limit)
{
    if (count > SWT_MAX_COUNT || limit > SWT_MAX_COUNT)
        return SWT_ERROR_COUNT;
    if (!indices)
        return SWT_ERROR_NULL;
    return movers_of(current_backend())->all_in_range(indices, count, (uint32_t)limit)
               ? SWT_OK
               : SWT_ERROR_INDEX;
}

INLINE swt_status check_indexed(const column *to, const column *from, unsigned axes,
                                const uint32_t *indices, size_t count, size_t limit)
{
    swt_status status = check_outputs(to, axes);
    if (status == SWT_OK)
        status = check_inputs(from, axes);
    return status == SWT_OK ? check_indices(indices, count, limit) : status;
}

typedef enum indexed_side { INDEXED_SOURCE, INDEXED_TARGET } indexed_side;

/* Element by element on every back end: gather and scatter instructions are no faster. */
INLINE swt_status move_indexed(indexed_side side, const column *to, const column *from,
                               unsigned axes, const uint32_t *indices, size_t count, size_t limit)
{
    if (count == 0)
        return SWT_OK;
    const swt_status status = check_indexed(to, from, axes, indices, count, limit);
    for (unsigned a = 0; a < axes && status == SWT_OK; a++) {
        float *target = to[a].data;
        const float *source = first_of(&from[a]);
        size_t target_step = step_of(to[a]), source_step = step_of(from[a]);
        UNROLL
        for (size_t i = 0; i < count; i++)
            if (indices[i] != SWT_NONE)
                copy_element(target + (side == INDEXED_TARGET ? indices[i] : i) * target_step,
                             source + (side == INDEXED_SOURCE ? indices[i] : i) * source_step);
    }
    return status;
}

swt_status swt_gather(swt_out out, swt_in source, size_t source_count, const uint32_t *indices,
                      size_t count)
{
    column to = output_column(out), from = input_column(source);
    return move_indexed(INDEXED_SOURCE, &to, &from, 1, indices, count, source_count);
}

swt_status swt_gather_vec(swt_vec_out out, swt_vec_in source, size_t source_count,
                          const uint32_t *indices, size_t count)
{
    column to[3], from[3];
    unsigned axes = output_columns(to, out) | input_columns(from, source);
    return move_indexed(INDEXED_SOURCE, to, from, axes, indices, count, source_count);
}

swt_status swt_scatter(swt_out target, size_t target_count, swt_in values, const uint32_t *indices,
                       size_t count)
{
    column to = output_column(target), from = input_column(values);
    return move_indexed(INDEXED_TARGET, &to, &from, 1, indices, count, target_count);
}

swt_status swt_scatter_vec(swt_vec_out target, size_t target_count, swt_vec_in values,
                           const uint32_t *indices, size_t count)
{
    column to[3], from[3];
    unsigned axes = output_columns(to, target) | input_columns(from, values);
    return move_indexed(INDEXED_TARGET, to, from, axes, indices, count, target_count);
}

/* Out of line, so that no arithmetic can move across the change of mode. */
static NOINLINE void add_indexed(column to, column from, const uint32_t *indices, size_t count)
{
    const float *values = first_of(&from);
    const size_t target_step = step_of(to), value_step = step_of(from);
    UNROLL
    for (size_t i = 0; i < count; i++)
        if (indices[i] != SWT_NONE)
            to.data[indices[i] * target_step] += values[i * value_step];
}

swt_status swt_scatter_add(swt_out target, size_t target_count, swt_in values,
                           const uint32_t *indices, size_t count)
{
    if (count == 0)
        return SWT_OK;
    const column to = output_column(target), from = input_column(values);
    const swt_status status = check_indexed(&to, &from, 1, indices, count, target_count);
    if (status != SWT_OK)
        return status;
    const float_mode host = enter_default_mode();
    add_indexed(to, from, indices, count);
    leave_default_mode(host);
    return SWT_OK;
}

swt_status swt_indices_to_mask(uint64_t *mask, size_t agent_count, const uint32_t *indices,
                               size_t count)
{
    if (agent_count > SWT_MAX_COUNT)
        return SWT_ERROR_COUNT;
    swt_status status = count == 0 ? SWT_OK : check_indices(indices, count, agent_count);
    if (status != SWT_OK || agent_count == 0)
        return status;
    if (!mask)
        return SWT_ERROR_NULL;

    memset(mask, 0, SWT_MASK_WORDS(agent_count) * sizeof *mask);
    for (size_t i = 0; i < count; i++)
        if (indices[i] != SWT_NONE)
            mask[indices[i] / WORD_BITS] |= (uint64_t)1 << indices[i] % WORD_BITS;
    return SWT_OK;
}

swt_status swt_mask_count(size_t *out, const uint64_t *mask, size_t count)
{
    if (!out)
        return count == 0 ? SWT_OK : SWT_ERROR_NULL;
    swt_hits hits = swt_mask_hits(NULL);
    swt_status status = swt_mask_to_indices(&hits, mask, count);
    if (status == SWT_OK)
        *out = hits.count;
    return status;
}
