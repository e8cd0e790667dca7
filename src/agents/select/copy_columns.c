/* swt_copy_columns, which does not fit the kernel table because it takes any number of columns. */
#include "swarmtick/select.h"

#include "batch/fields.h"

/* Up to MAX_COLUMNS columns, a block of agents at a time. */
static void copy_in_one_pass(const swt_out *to, const swt_in *from, size_t columns, size_t count)
{
    field_list to_arrays, to_structs;
    size_t others[MAX_COLUMNS], other_count = 0;
    to_arrays.count = to_structs.count = 0;
    for (size_t c = 0; c < columns; c++) {
        const column out = output_column(to[c]), in = input_column(from[c]);
        if (step_of(out) == 1 && step_of(in) > 1)
            swt_add_field(&to_arrays, in.data, step_of(in), out.data);
        else if (step_of(out) > 1 && step_of(in) == 1)
            swt_add_field(&to_structs, out.data, step_of(out), in.data);
        else if (out.data != in.data || out.stride != in.stride)
            others[other_count++] = c;
    }

    enum { LONGEST_BLOCK = 512 };
    const movers *simd = movers_of(current_backend());
    size_t block = swt_agents_in_cache(&to_structs, swt_agents_in_cache(&to_arrays, LONGEST_BLOCK));
    for (size_t first = 0; first < count; first += block) {
        size_t part = count - first < block ? count - first : block;
        swt_collect_fields(simd, &to_arrays, first, first, part);
        swt_spread_fields(simd, &to_structs, first, first, part);
        for (size_t i = 0; i < other_count; i++) {
            const column out = output_column(to[others[i]]), in = input_column(from[others[i]]);
            simd->copy(out.data + first * step_of(out), step_of(out),
                       first_of(&in) + first * step_of(in), step_of(in), part);
        }
    }
}

swt_status swt_copy_columns(const swt_out *to, const swt_in *from, size_t column_count,
                            size_t count)
{
    if (count == 0 || column_count == 0)
        return SWT_OK;
    if (count > SWT_MAX_COUNT || column_count > SWT_MAX_COUNT)
        return SWT_ERROR_COUNT;
    if (!to || !from)
        return SWT_ERROR_NULL;
    for (size_t c = 0; c < column_count; c++) {
        swt_status status = check_output(output_column(to[c]));
        if (status == SWT_OK)
            status = check_input(input_column(from[c]));
        if (status != SWT_OK)
            return status;
    }

    for (size_t c = 0; c < column_count; c += MAX_COLUMNS) {
        size_t left = column_count - c;
        copy_in_one_pass(to + c, from + c, left < MAX_COLUMNS ? left : MAX_COLUMNS, count);
    }
    return SWT_OK;
}
