#include "base/request.h"

floats_in swt_take_floats(swt_status *status, const swt_in *given, size_t count)
{
    if (count > 0)
        note_fault(status, check_input(input_column(*given)));
    return (floats_in){given->stride ? given->data : &given->value, given->stride / sizeof(float)};
}

bits_in swt_take_bits(swt_status *status, const swt_bits *given, size_t count)
{
    static const uint32_t every_bit = UINT32_MAX;
    if (!has_bits(*given))
        return (bits_in){&every_bit, 0};
    if (count > 0)
        note_fault(status, check_input(bits_or_all(*given)));
    return (bits_in){given->stride ? given->data : &given->value, given->stride / sizeof(uint32_t)};
}

bool swt_take_vector(swt_status *status, floats_in to[3], const swt_vec_in *given, size_t count)
{
    to[0] = swt_take_floats(status, &given->x, count);
    to[1] = swt_take_floats(status, &given->y, count);
    to[2] = swt_take_floats(status, &given->z, count);
    return is_given(input_column(given->z));
}

static void take_outputs(swt_status *status, floats_out *to, const column *axis, unsigned axes,
                         size_t count)
{
    const bool is_wanted = is_any_given(axis, axes) && count > 0;
    if (is_wanted)
        note_fault(status, check_outputs(axis, axes));
    for (unsigned a = 0; a < axes; a++)
        to[a] = (floats_out){is_wanted ? axis[a].data : NULL, step_of(axis[a])};
}

floats_out swt_take_output(swt_status *status, swt_out given, size_t count)
{
    const column only = output_column(given);
    floats_out taken;
    take_outputs(status, &taken, &only, 1, count);
    return taken;
}

void swt_take_vector_output(swt_status *status, floats_out to[3], swt_vec_out given, bool has_z,
                            size_t count)
{
    column axis[3];
    output_columns(axis, given);
    to[2] = (floats_out){NULL, 0};
    take_outputs(status, to, axis, has_z ? 3 : 2, count);
}
