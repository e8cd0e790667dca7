/* The driver: all that every per-agent kernel needs besides its formula. */
#ifndef SWT_DRIVER_H
#define SWT_DRIVER_H

#include "base/columns.h"

/* The kernel table as data. */
typedef struct operand_info {
    const char *name;
    role role;
    bool is_vector, is_optional;
} operand_info;

typedef struct kernel_info {
    const char *name;
    dimensions dimensions;
    unsigned shapes[MAX_SHAPES];
    unsigned operand_count;
    operand_info operands[MAX_OPERANDS];
} kernel_info;

extern const kernel_info swt_kernels[KERNEL_COUNT];

INLINE bool has_columns(role r)
{
    return r == ROLE_IN || r == ROLE_OUT || r == ROLE_STATE;
}

INLINE unsigned axes_of(const operand_info *info, bool has_z)
{
    if (!has_columns(info->role))
        return 0;
    return !info->is_vector ? 1 : has_z ? 3 : 2;
}

/* An optional output that the caller left zeroed. */
INLINE bool is_unwanted(const operand_info *info, const operand *given, bool has_z)
{
    return info->is_optional && info->role == ROLE_OUT &&
           !is_any_given(given->axis, axes_of(info, has_z));
}

/* Checks the arguments, then runs the kernel on them, whatever their layout and count. `call` holds
   the caller's operands, `count`, `has_z` and `shape`, and is used up. */
swt_status swt_drive(kernel_id id, batch *call);

#endif
