/* Calls any kernel on one agent, with doubles in and out. */
#include "self_test/arguments.h"
#include "tests/agents/accuracy/figure.h"

/* What the arguments point to. */
typedef struct agent {
    float floats[MAX_OPERANDS][3];
    uint64_t mask, hit_mask;
    swt_hits hits;
    swt_found found;
} agent;

static bool is_passed_in(role r)
{
    return r == ROLE_IN || r == ROLE_STATE || r == ROLE_MASK || r == ROLE_LIMITS;
}

static void store(float *floats, vec given)
{
    floats[0] = (float)given.x;
    floats[1] = (float)given.y;
    floats[2] = (float)given.z;
    /* Otherwise the rounding of an input would count as the kernel's error. */
    assert_true(floats[0] == given.x && floats[1] == given.y && floats[2] == given.z);
}

static void point_at(argument *to, agent *a, unsigned k, const operand_info *info, bool has_z)
{
    memset(to, 0, sizeof *to);
    for (unsigned axis = 0; axis < axes_of(info, has_z); axis++)
        swt_set_column(to, info->role, axis, (column){&a->floats[k][axis], sizeof(float), 0});

    if (info->role == ROLE_HITS) {
        a->hits = swt_mask_hits(&a->hit_mask);
        to->object = &a->hits;
    } else if (info->role == ROLE_MASK) {
        a->mask = a->floats[k][0] != 0;
        to->object = &a->mask;
    } else if (info->role == ROLE_FOUND) {
        to->object = &a->found;
    } else if (info->role == ROLE_LIMITS) {
        to->limits = (swt_limits){a->floats[k], 1};
    }
}

static answer answer_of(const agent *a, const kernel_info *kernel)
{
    answer got = {.hit = a->hit_mask != 0};
    vec *out = got.out;
    for (unsigned k = 0; k < kernel->operand_count; k++) {
        role r = kernel->operands[k].role;
        if (r == ROLE_OUT || r == ROLE_STATE)
            *out++ = (vec){a->floats[k][0], a->floats[k][1], a->floats[k][2]};
        else if (r == ROLE_FOUND)
            out++->x = a->found.distance;
    }
    return got;
}

answer call(trial *t, ...)
{
    const kernel_info *kernel = swt_kernels[t->figure->kernel];
    agent a = {0};
    argument arguments[MAX_OPERANDS];

    va_list given;
    va_start(given, t);
    for (unsigned k = 0; k < kernel->operand_count; k++) {
        const operand_info *info = &kernel->operands[k];
        if (is_passed_in(info->role))
            store(a.floats[k],
                  info->is_vector ? va_arg(given, vec) : (vec){.x = va_arg(given, double)});
        point_at(&arguments[k], &a, k, info, t->has_z);
    }
    va_end(given);

    assert_ok(swt_call_kernel(t->figure->kernel, arguments, 1));
    return answer_of(&a, kernel);
}
