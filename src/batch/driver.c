#include "batch/driver.h"

#include "base/columns.h"
#include "base/dispatch.h"
#include "base/float_mode.h"
#include "batch/staging.h"

#define OPERAND_INFO(k, kind, name, shapes)                      \
    {                                                            \
#name, ROLE_OF(kind), IS_VECTOR(kind), IS_OPTIONAL(kind) \
    }
#define ONE(k, kind, name, shapes) 1
#define PLUS() +
#define KERNEL_INFO(name, dimensions, ...)                                              \
    {#name,                                                                             \
     dimensions,                                                                        \
     {OPERANDS_WHERE(IN_SHAPE_A, __VA_ARGS__), OPERANDS_WHERE(IN_SHAPE_B, __VA_ARGS__), \
      OPERANDS_WHERE(IN_SHAPE_C, __VA_ARGS__)},                                         \
     EACH(ONE, PLUS, __VA_ARGS__),                                                      \
     {EACH(OPERAND_INFO, COMMA, __VA_ARGS__)}},

const kernel_info swt_kernels[KERNEL_COUNT] = {ALL_KERNELS(KERNEL_INFO)};

/* Each column needs a block in staging.c. Objects are counted too, which errs on the safe side. */
#define COLUMNS_IF(vector_size, kind) (IS_VECTOR(kind) ? (vector_size) : 1)
#define COLUMNS_NO_D(k, kind, name, shapes) 1
#define COLUMNS_ONLY_2D(k, kind, name, shapes) COLUMNS_IF(2, kind)
#define COLUMNS_ONLY_3D(k, kind, name, shapes) COLUMNS_IF(3, kind)
#define COLUMNS_ANY_D COLUMNS_ONLY_3D
#define ASSERT_FITS(name, dimensions, ...)                                       \
    _Static_assert(EACH(COLUMNS_##dimensions, PLUS, __VA_ARGS__) <= MAX_COLUMNS, \
                   #name " has too many columns");
ALL_KERNELS(ASSERT_FITS)

static swt_status check_operand(const operand_info *info, const operand *given, bool has_z)
{
    if (info->role == ROLE_LIMITS && given->length > SWT_MAX_COUNT)
        return SWT_ERROR_COUNT;
    bool may_be_null = info->is_optional || (info->role == ROLE_LIMITS && given->length == 0);
    if (!has_columns(info->role))
        return given->object || may_be_null ? SWT_OK : SWT_ERROR_NULL;
    if (is_unwanted(info, given, has_z))
        return SWT_OK;
    unsigned axes = axes_of(info, has_z);
    return info->role == ROLE_IN ? check_inputs(given->axis, axes)
                                 : check_outputs(given->axis, axes);
}

static swt_status check_call(const kernel_info *kernel, const batch *call)
{
    if (call->count > SWT_MAX_COUNT)
        return SWT_ERROR_COUNT;
    if (call->has_z && kernel->dimensions == ONLY_2D)
        return SWT_ERROR_UNEXPECTED_Z;
    swt_status status = SWT_OK;
    for (unsigned k = 0; k < kernel->operand_count && status == SWT_OK; k++)
        status = check_operand(&kernel->operands[k], &call->operands[k], call->has_z);
    return status;
}

static void clear_results(const kernel_info *kernel, const batch *call)
{
    for (unsigned k = 0; k < kernel->operand_count; k++) {
        role kind = kernel->operands[k].role;
        if (kind == ROLE_HITS && call->operands[k].object)
            ((swt_hits *)call->operands[k].object)->count = 0;
        if (kind == ROLE_FOUND && call->operands[k].object)
            *(swt_found *)call->operands[k].object = (swt_found){SWT_NONE, FLT_MAX};
    }
}

swt_status swt_drive(kernel_id id, batch *call)
{
    const kernel_info *kernel = &swt_kernels[id];
    swt_status status = call->count == 0 ? SWT_OK : check_call(kernel, call);
    if (status != SWT_OK)
        return status;

    clear_results(kernel, call);
    if (call->count > 0) {
        float_mode host = enter_default_mode();
        swt_run_in_blocks(current_backend(), id, call);
        leave_default_mode(host);
    }
    return SWT_OK;
}
