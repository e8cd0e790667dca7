/* What a kernel's exported function is made of.
 *
 * The common call, with contiguous columns, a known shape and no tail, goes straight to the body,
 * since for an ECS chunk the driver would cost more than the maths. Anything else, errors included,
 * is left to swt_drive. `kernel` is a constant, so the loops here unroll to a few comparisons.
 */
#ifndef SWT_ENTRY_H
#define SWT_ENTRY_H

#include "base/float_mode.h"
#include "batch/driver.h"

/* Takes over a 2D kernel's calls that have z. Its `with_z` in functions.toml names one. */
typedef swt_status kernel_in_3d(const operand *given, size_t count);

INLINE void take_in(operand *to, swt_in from)
{
    to->axis[0] = input_column(from);
}

INLINE void take_bits(operand *to, swt_bits from)
{
    to->axis[0] = bits_or_all(from);
}

INLINE void take_ids(operand *to, swt_ids from)
{
    to->axis[0] = (column){(float *)from.data, from.stride, float_of_bits(from.first)};
}

INLINE void take_out(operand *to, swt_out from)
{
    to->axis[0] = output_column(from);
}

INLINE void take_vec_in(operand *to, swt_vec_in from)
{
    input_columns(to->axis, from);
}

INLINE void take_vec_out(operand *to, swt_vec_out from)
{
    output_columns(to->axis, from);
}

INLINE void take_object(operand *to, const void *from)
{
    to->object = (void *)from;
}

INLINE void take_limits(operand *to, swt_limits from)
{
    take_object(to, from.distances);
    to->length = from.count;
}

/* The analyser cannot read a kernel's table, and so which parts of each operand were filled in. */
// NOLINTBEGIN(clang-analyzer-core.UndefinedBinaryOperatorResult,clang-analyzer-core.uninitialized.*)

INLINE bool is_3d_call(const kernel_info *kernel, const operand *given)
{
    uintptr_t any_z = kernel->dimensions == ONLY_3D;
    UNROLL_FULLY
    for (unsigned k = 0; k < kernel->operand_count; k++)
        any_z |= kernel->operands[k].is_vector ? trace_of(given[k].axis[2]) : 0;
    return any_z != 0;
}

/* These three gather faults as bits, so that a call pays for one branch and not for dozens. */
INLINE uintptr_t unlike_an_array(column c)
{
    return (c.stride ^ sizeof(float)) | (uintptr_t)c.data % sizeof(float) | !c.data;
}

INLINE uintptr_t unlike_uniform(const kernel_info *kernel, const operand *given, unsigned shape)
{
    uintptr_t faults = 0;
    UNROLL_FULLY
    for (unsigned k = 0; k < kernel->operand_count; k++) {
        const column *axis = given[k].axis;
        if (shape >> k & 1)
            faults |= axis[0].stride |
                      (kernel->operands[k].is_vector ? axis[1].stride | axis[2].stride : 0);
    }
    return faults;
}

/* Of the operands outside the shape: their z if `in_z`, and otherwise all but that. */
INLINE uintptr_t unready(const kernel_info *kernel, const operand *given, unsigned shape, bool in_z)
{
    uintptr_t faults = 0;
    UNROLL_FULLY
    for (unsigned k = 0; k < kernel->operand_count; k++) {
        const operand_info *info = &kernel->operands[k];
        if (shape >> k & 1)
            continue;
        if (info->is_vector)
            faults |= in_z ? unlike_an_array(given[k].axis[2])
                           : unlike_an_array(given[k].axis[0]) | unlike_an_array(given[k].axis[1]);
        else if (has_columns(info->role))
            faults |= in_z ? 0 : unlike_an_array(given[k].axis[0]);
        else
            faults |= info->role == ROLE_FOUND || info->role == ROLE_LIMITS || !given[k].object;
    }
    return faults;
}

/* Whether a body can use the operands as they are. If so, gives `call` the parts that it reads. */
INLINE bool lend(batch *call, const kernel_info *kernel, const operand *given, unsigned shape,
                 bool has_z)
{
    if (RARELY(unlike_uniform(kernel, given, shape) | unready(kernel, given, shape, false)) ||
        (has_z && (kernel->dimensions == ONLY_2D || unready(kernel, given, shape, true))))
        return false;

    call->shape = shape;
    UNROLL_FULLY
    for (unsigned k = 0; k < kernel->operand_count; k++) {
        const operand_info *info = &kernel->operands[k];
        if (!has_columns(info->role))
            call->operands[k].object = given[k].object;
        UNROLL
        for (unsigned a = 0; a < axes_of(info, kernel->dimensions != ONLY_2D); a++) {
            if (shape >> k & 1)
                call->operands[k].axis[a].value = given[k].axis[a].value;
            else
                call->operands[k].axis[a].data = given[k].axis[a].data;
        }
        if (info->is_ids)
            call->operands[k].axis[0].stride = given[k].axis[0].stride;
        if (info->role == ROLE_HITS)
            ((swt_hits *)given[k].object)->count = 0;
    }
    return true;
}

INLINE bool lend_in_any_shape(batch *call, const kernel_info *kernel, const operand *given,
                              bool has_z)
{
    const unsigned *shapes = kernel->shapes;
    return (shapes[0] && lend(call, kernel, given, shapes[0], has_z)) ||
           (shapes[1] && lend(call, kernel, given, shapes[1], has_z)) ||
           (shapes[2] && lend(call, kernel, given, shapes[2], has_z)) ||
           lend(call, kernel, given, 0, has_z);
}

INLINE swt_status leave_to_driver(batch *call, const kernel_info *kernel, const operand *given)
{
    UNROLL_FULLY
    for (unsigned k = 0; k < kernel->operand_count; k++) {
        const operand_info *info = &kernel->operands[k];
        UNROLL
        for (unsigned a = 0; a < axes_of(info, true); a++)
            call->operands[k].axis[a] = given[k].axis[a];
        if (!has_columns(info->role))
            call->operands[k].object = given[k].object;
        if (info->role == ROLE_LIMITS)
            call->operands[k].length = given[k].length;
    }
    const unsigned *shapes = kernel->shapes;
    call->shape = !unlike_uniform(kernel, given, shapes[0])   ? shapes[0]
                  : !unlike_uniform(kernel, given, shapes[1]) ? shapes[1]
                  : !unlike_uniform(kernel, given, shapes[2]) ? shapes[2]
                                                              : 0;
    return swt_drive(kernel, call);
}

INLINE swt_status run_kernel(const kernel_info *kernel, const operand *given, size_t count)
{
    const backend simd = current_backend();
    const size_t granule = kernel->operands[0].role == ROLE_HITS ? WORD_BITS : granule_of(simd);
    const bool has_z = is_3d_call(kernel, given);
    batch call;
    call.first = 0;
    call.count = count;
    call.packed = 0;
    call.has_z = has_z;
    if (RARELY(count - 1 >= SWT_MAX_COUNT || (count & (granule - 1)) != 0 ||
               !lend_in_any_shape(&call, kernel, given, has_z)))
        return leave_to_driver(&call, kernel, given);

    float_mode host = enter_default_mode();
    kernel->bodies[simd](&call);
    leave_default_mode(host);
    return SWT_OK;
}

// NOLINTEND(clang-analyzer-core.UndefinedBinaryOperatorResult,clang-analyzer-core.uninitialized.*)

#endif
