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

INLINE void take_in(operand *to, swt_in from)
{
    to->axis[0] = input_column(from);
}

INLINE void take_bits(operand *to, swt_bits from)
{
    to->axis[0] = bits_or_all(from);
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

INLINE bool is_3d_call(const kernel_info *kernel, const batch *call)
{
    bool has_z = kernel->dimensions == ONLY_3D;
    UNROLL_FULLY
    for (unsigned k = 0; k < kernel->operand_count; k++)
        has_z |= kernel->operands[k].is_vector && is_given(call->operands[k].axis[2]);
    return has_z;
}

INLINE unsigned shape_of_call(const kernel_info *kernel, const batch *call)
{
    const unsigned a = kernel->shapes[0], b = kernel->shapes[1], c = kernel->shapes[2];
    unsigned varying = 0;
    UNROLL_FULLY
    for (unsigned k = 0; k < kernel->operand_count; k++) {
        const column *axis = call->operands[k].axis;
        if ((a | b | c) >> k & 1) {
            uint32_t others = kernel->operands[k].is_vector ? axis[1].stride | axis[2].stride : 0;
            varying |= (unsigned)((axis[0].stride | others) != 0) << k;
        }
    }
    return (a & varying) == 0 ? a : (b & varying) == 0 ? b : (c & varying) == 0 ? c : 0;
}

INLINE bool is_plain_array(column c)
{
    return c.stride == sizeof(float) && c.data && is_aligned(c.data);
}

/* Whether a body can use the operand as it is. */
INLINE bool is_ready(const operand_info *info, const operand *o, bool has_z)
{
    if (info->role == ROLE_FOUND || info->role == ROLE_LIMITS)
        return false;
    if (!has_columns(info->role))
        return o->object != NULL;
    return is_plain_array(o->axis[0]) &&
           (!info->is_vector ||
            (is_plain_array(o->axis[1]) && (!has_z || is_plain_array(o->axis[2]))));
}

INLINE bool skips_driver(const kernel_info *kernel, const batch *call, backend simd)
{
    bool ready = !(kernel->dimensions == ONLY_2D && call->has_z);
    UNROLL_FULLY
    for (unsigned k = 0; k < kernel->operand_count; k++)
        ready = ready && ((call->shape >> k & 1) ||
                          is_ready(&kernel->operands[k], &call->operands[k], call->has_z));
    size_t granule = kernel->operands[0].role == ROLE_HITS ? WORD_BITS : granule_of(simd);
    return ready && call->count - 1 < SWT_MAX_COUNT && (call->count & (granule - 1)) == 0;
}

/* `call` holds only the operands so far. */
INLINE swt_status run_kernel(const kernel_info *kernel, batch *call, size_t count)
{
    call->first = 0;
    call->count = count;
    call->packed = 0;
    call->has_z = is_3d_call(kernel, call);
    call->shape = shape_of_call(kernel, call);
    const backend simd = current_backend();
    if (!skips_driver(kernel, call, simd))
        return swt_drive(kernel, call);

    UNROLL_FULLY
    for (unsigned k = 0; k < kernel->operand_count; k++)
        if (kernel->operands[k].role == ROLE_HITS)
            ((swt_hits *)call->operands[k].object)->count = 0;
    float_mode host = enter_default_mode();
    kernel->bodies[simd](call);
    leave_default_mode(host);
    return SWT_OK;
}

#endif
