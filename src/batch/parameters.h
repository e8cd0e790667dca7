/* A kernel's parameters, read where the caller put them. Views are large, and copying them all
   would cost a small batch as much as its maths. */
#ifndef SWT_PARAMETERS_H
#define SWT_PARAMETERS_H

#include "batch/kernel.h"

/* The address of a view or of a swt_limits. For any other operand, the pointer that was passed. */
typedef const void *parameter;

/* One axis of an operand that has columns. Only other operands may be NULL, which the analyser
   cannot tell from the table. */
/* NOLINTBEGIN(clang-analyzer-core.NullDereference) */
INLINE column column_given(const operand_info *info, parameter given, unsigned axis)
{
    if (info->is_ids) {
        const swt_ids *ids = given;
        return (column){(float *)ids->data, ids->stride, float_of_bits(ids->first)};
    }
    if (info->is_bits)
        return bits_or_all(*(const swt_bits *)given);
    if (!info->is_vector)
        return info->role == ROLE_IN ? input_column(*(const swt_in *)given)
                                     : output_column(*(const swt_out *)given);
    if (info->role == ROLE_IN) {
        const swt_vec_in *v = given;
        return input_column(axis == 0 ? v->x : axis == 1 ? v->y : v->z);
    }
    const swt_vec_out *v = given;
    return output_column(axis == 0 ? v->x : axis == 1 ? v->y : v->z);
}
/* NOLINTEND(clang-analyzer-core.NullDereference) */

INLINE bool is_3d_call(const kernel_info *kernel, const parameter *given)
{
    uintptr_t any_z = kernel->dimensions == ONLY_3D;
    UNROLL_FULLY
    for (unsigned k = 0; k < kernel->operand_count; k++)
        if (kernel->operands[k].is_vector)
            any_z |= trace_of(column_given(&kernel->operands[k], given[k], 2));
    return any_z != 0;
}

/* Whether every z is all zero bits. That is quicker to ask than is_3d_call, which also lets -0 by.
 */
INLINE bool is_plainly_2d(const kernel_info *kernel, const parameter *given)
{
    uint64_t any_z = 0;
    UNROLL_FULLY
    for (unsigned k = 0; k < kernel->operand_count; k++) {
        if (kernel->operands[k].is_vector) {
            const column z = column_given(&kernel->operands[k], given[k], 2);
            any_z |= (uintptr_t)z.data | (z.stride | bits_of_float(z.value));
        }
    }
    return any_z == 0;
}

INLINE swt_status status_of_all_hits(const kernel_info *kernel, const batch *call)
{
    UNROLL_FULLY
    for (unsigned k = 0; k < kernel->operand_count; k++)
        if (kernel->operands[k].role == ROLE_HITS &&
            status_of_hits(call->operands[k].object) != SWT_OK)
            return SWT_ERROR_CAPACITY;
    return SWT_OK;
}

/* Whether all the operands in `shape` are uniform. */
INLINE bool fits_shape(const kernel_info *kernel, const parameter *given, unsigned shape,
                       bool has_z)
{
    uint32_t strides = 0;
    UNROLL_FULLY
    for (unsigned k = 0; k < kernel->operand_count; k++) {
        const unsigned axes = shape >> k & 1 ? axes_of(&kernel->operands[k], has_z) : 0;
        UNROLL
        for (unsigned a = 0; a < axes; a++)
            strides |= column_given(&kernel->operands[k], given[k], a).stride;
    }
    return strides == 0;
}

#endif
