#include "self_test/arguments.h"

#include <string.h>

static swt_bits as_bits(swt_in view)
{
    return view.stride ? swt_strided_bits((const uint32_t *)view.data, view.stride)
                       : swt_all_bits(bits_of_float(view.value));
}

// clang-format off
#define ARGUMENT(k, kind, name, shapes) \
    _Generic((PUBLIC_TYPE(kind)){0}, swt_in: arguments[k].in.x, swt_vec_in: arguments[k].in, \
             swt_out: arguments[k].out.x, swt_vec_out: arguments[k].out, swt_limits: arguments[k].limits, \
             swt_bits: as_bits(arguments[k].in.x), default: arguments[k].object)
#define CALL(name, dimensions, ...) \
    case KERNEL_##name: return swt_##name(EACH(ARGUMENT, COMMA, __VA_ARGS__), count);
// clang-format on

swt_status swt_call_kernel(kernel_id id, const argument *arguments, size_t count)
{
    switch (id) {
        ALL_KERNELS(CALL)
    default:
        return SWT_ERROR_INDEX;
    }
}

void swt_set_column(argument *to, role r, unsigned axis, column from)
{
    swt_in *ins[] = {&to->in.x, &to->in.y, &to->in.z};
    swt_out *outs[] = {&to->out.x, &to->out.y, &to->out.z};
    if (r == ROLE_IN)
        *ins[axis] = (swt_in){from.data, from.stride, from.value};
    else
        *outs[axis] = (swt_out){from.data, from.stride};
}

kernel_id swt_kernel_named(const char *name)
{
    kernel_id id = 0;
    while (id < KERNEL_COUNT && strcmp(swt_kernels[id].name, name) != 0)
        id++;
    return id;
}
