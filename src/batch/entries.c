/* The exported function of every kernel in the table. The compiler holds each against its
 * prototype.
 *
 * Each describes its operands to the driver. The common call, with contiguous columns, a known
 * shape and no tail, goes straight to the body, since for an ECS chunk the driver would cost more
 * than the maths. Anything else, errors included, is left to swt_drive.
 */
#include "swarmtick.h"

#include "base/columns.h"
#include "base/dispatch.h"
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

INLINE bool is_plain_array(column c)
{
    return c.stride == sizeof(float) && c.data && is_aligned(c.data);
}

/* Whether a body can use the operand as it is. */
INLINE bool is_ready(const operand *o, role r, bool is_vector, bool has_z)
{
    if (r == ROLE_FOUND || r == ROLE_LIMITS)
        return false;
    if (!has_columns(r))
        return o->object != NULL;
    return is_plain_array(o->axis[0]) &&
           (!is_vector || (is_plain_array(o->axis[1]) && (!has_z || is_plain_array(o->axis[2]))));
}

INLINE bool is_uniform(const operand *o, bool is_vector)
{
    return (o->axis[0].stride | (is_vector ? o->axis[1].stride | o->axis[2].stride : 0)) == 0;
}

INLINE unsigned first_shape_within(unsigned uniform, unsigned a, unsigned b, unsigned c)
{
    return (a & ~uniform) == 0 ? a : (b & ~uniform) == 0 ? b : (c & ~uniform) == 0 ? c : 0;
}

INLINE swt_status run(kernel_id id, batch *call, bool all_ready, unsigned hit_operands)
{
    const backend *simd = current_backend();
    size_t granule = hit_operands ? WORD_BITS : simd->width;
    if (!all_ready || call->count - 1 >= SWT_MAX_COUNT || (call->count & (granule - 1)) != 0)
        return swt_drive(id, call);

    for (unsigned k = 0; hit_operands >> k; k++)
        ((swt_hits *)call->operands[k].object)->count = 0;
    call->first = 0;
    float_mode host = enter_default_mode();
    simd->bodies[id](call);
    leave_default_mode(host);
    return SWT_OK;
}

// clang-format off
#define PARAMETER(k, kind, name, shapes) PUBLIC_TYPE(kind) name
#define TAKE(k, kind, name, shapes) \
    _Generic(name, swt_in: take_in, swt_out: take_out, swt_vec_in: take_vec_in, \
             swt_vec_out: take_vec_out, swt_limits: take_limits, swt_bits: take_bits, \
             default: take_object)(&call.operands[k], name)
#define HAS_Z(k, kind, name, shapes) \
    ((unsigned)(IS_VECTOR(kind) && is_given(call.operands[k].axis[2])) << k)
#define IS_UNIFORM(k, kind, name, shapes) \
    ((unsigned)(SHAPES_##shapes != 0 && is_uniform(&call.operands[k], IS_VECTOR(kind))) << k)
#define IS_READY(k, kind, name, shapes) \
    ((call.shape >> k & 1) || is_ready(&call.operands[k], ROLE_OF(kind), IS_VECTOR(kind), call.has_z))
#define AND() &&

#define EXPORT(name, dimensions, ...) \
    swt_status swt_##name(EACH(PARAMETER, COMMA, __VA_ARGS__), size_t count) \
    { \
        batch call; \
        EACH(TAKE, SEMICOLON, __VA_ARGS__); \
        call.count = count; \
        call.packed = 0; \
        call.has_z = dimensions == ONLY_3D || OPERANDS_WHERE(HAS_Z, __VA_ARGS__) != 0; \
        call.shape = first_shape_within(OPERANDS_WHERE(IS_UNIFORM, __VA_ARGS__), \
                                        OPERANDS_WHERE(IN_SHAPE_A, __VA_ARGS__), \
                                        OPERANDS_WHERE(IN_SHAPE_B, __VA_ARGS__), \
                                        OPERANDS_WHERE(IN_SHAPE_C, __VA_ARGS__)); \
        bool all_ready = !(dimensions == ONLY_2D && call.has_z) && EACH(IS_READY, AND, __VA_ARGS__); \
        return run(KERNEL_##name, &call, all_ready, OPERANDS_WHERE(IS_HITS, __VA_ARGS__)); \
    }
// clang-format on

ALL_KERNELS(EXPORT)
