#include "self_test/arguments.h"

#include <string.h>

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
    while (id < KERNEL_COUNT && strcmp(swt_kernels[id]->name, name) != 0)
        id++;
    return id;
}
