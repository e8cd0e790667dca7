#include "tests/batch/trial.h"

#include <math.h>

#include "base/float_bits.h"
#include "tests/support/domains.h"
#include "tests/support/samples.h"

typedef enum flavour {
    PLAUSIBLE,
    LATTICE, /* few distinct values, which meet exactly on boundaries and ties */
    CLOSE,   /* within a few floats of one another */
    LACED,   /* plausible, with special values among them */
    ANY_BITS,
    FLAVOUR_COUNT,
} flavour;

static float special_value(rng *r)
{
    static const float specials[] = {
        0,     NAN, INFINITY, FLT_MAX, FLT_MIN, 0x1p-149f, 1e-40f, 1e-22f, 1e-12f,     1e-5f,
        1e-3f, 1,   SWT_PI,   SWT_TAU, 1000,    12582912,  2e10f,  1e18f,  SWT_PI / 2, 3e19f,
    };
    float value = specials[random_below(r, sizeof specials / sizeof *specials)];
    return one_in(r, 2) ? value : -value;
}

static float random_value(rng *r, flavour kind, domain plausible)
{
    switch (kind) {
    case LATTICE: {
        float unit = one_in(r, 4) ? SWT_PI / 4 : 1;
        return (float)((int)random_below(r, 10) - 4) * unit;
    }
    case CLOSE:
        return float_of_bits(bits_of_float(1) - 200 + random_below(r, 400));
    case ANY_BITS:
        return float_of_bits((uint32_t)random_bits(r));
    default:
        if (kind == LACED && one_in(r, 5))
            return special_value(r);
        return random_between(r, plausible.low, plausible.high);
    }
}

/* Half of the trials take one of the kernel's own shapes, which chance alone would seldom reach. */
static unsigned choose_uniform_operands(rng *r, const kernel_info *kernel)
{
    if (one_in(r, 2))
        return kernel->shapes[random_below(r, MAX_SHAPES)];
    return one_in(r, 2) ? 0 : (unsigned)random_bits(r);
}

static void fill_columns(pool *memory, rng *r, trial *t, unsigned k, flavour kind, bool is_uniform)
{
    const operand_info *info = &t->kernel->operands[k];
    trial_operand *o = &t->operands[k];
    bool is_input = info->role == ROLE_IN;
    o->lacks_z = is_input && info->is_vector && t->has_z && one_in(r, 8);
    o->is_unwanted = info->is_optional && one_in(r, 4);
    domain plausible = domain_of(t->kernel, k);

    for (unsigned a = 0; a < axes_of(info, t->has_z); a++) {
        float *values = o->before[a] = POOL_ARRAY(memory, float, t->count);
        bool is_zero = a == 2 && o->lacks_z;
        o->is_uniform[a] = is_input && (is_uniform || is_zero || one_in(r, 24));
        for (size_t i = 0; i < t->count && !is_zero; i++)
            values[i] = o->is_uniform[a] && i > 0 ? values[0] : random_value(r, kind, plausible);
    }
}

static void fill_mask(pool *memory, rng *r, trial *t, unsigned k)
{
    uint64_t *mask = t->operands[k].mask = POOL_ARRAY(memory, uint64_t, SWT_MASK_WORDS(t->count));
    for (size_t w = 0; w < SWT_MASK_WORDS(t->count); w++)
        mask[w] = one_in(r, 4) ? 0 - (uint64_t)one_in(r, 2) : random_bits(r);
}

static void fill_limits(pool *memory, rng *r, trial *t, unsigned k, flavour kind)
{
    size_t count = random_below(r, 6);
    float *distances = POOL_ARRAY(memory, float, count);
    for (size_t i = 0; i < count; i++)
        distances[i] = random_value(r, kind, (domain){0, 200});
    t->operands[k].limits = (swt_limits){distances, count};
}

static swt_found least_of(const float *squared_distances, size_t count)
{
    swt_found found = {SWT_NONE, FLT_MAX};
    for (size_t i = count; i-- > 0;)
        if (squared_distances[i] < FLT_MAX &&
            (found.index == SWT_NONE || squared_distances[i] <= squared_distances[found.index]))
            found = (swt_found){(uint32_t)i, sqrtf(squared_distances[i])};
    return found;
}

static bool can_share(const operand_info *output, const operand_info *input)
{
    if (output->role == ROLE_HITS)
        return input->role == ROLE_MASK;
    return (output->role == ROLE_OUT || output->role == ROLE_STATE) && input->role == ROLE_IN &&
           output->is_vector == input->is_vector;
}

static void maybe_work_in_place(rng *r, trial *t)
{
    unsigned output = random_below(r, 2) * (t->kernel->operand_count > 1);
    unsigned input = random_below(r, t->kernel->operand_count);
    if (t->operands[output].is_unwanted ||
        !can_share(&t->kernel->operands[output], &t->kernel->operands[input]))
        return;
    if (t->kernel->operands[input].role == ROLE_IN)
        t->operands[input] = t->operands[output];
    t->operands[input].same_as = (int)output;
}

/* Without z anywhere, the library would take the call for 2D. */
static bool shows_z(const trial *t)
{
    bool shown = t->kernel->dimensions == ONLY_3D;
    for (unsigned k = 0; k < t->kernel->operand_count; k++)
        shown |= t->kernel->operands[k].is_vector && !t->operands[k].lacks_z;
    return shown;
}

/* Calls the scalar body itself, so that no fault of the driver can be in both answers. */
static void ask_reference(pool *memory, trial *t)
{
    batch agents = {.count = t->count, .has_z = t->has_z};
    swt_hits hits[MAX_OPERANDS];
    for (unsigned k = 0; k < t->kernel->operand_count; k++) {
        const operand_info *info = &t->kernel->operands[k];
        trial_operand *o = &t->operands[k];
        hits[k] = swt_mask_hits(o->mask);
        agents.operands[k].object = info->role == ROLE_HITS ? (void *)&hits[k] : o->mask;
        if (info->role == ROLE_OBJECT)
            agents.operands[k].object = o->object;
        if (info->role == ROLE_LIMITS)
            agents.operands[k] =
                (operand){.object = (void *)o->limits.distances, .length = o->limits.count};
        if (info->role == ROLE_FOUND)
            agents.operands[k].axis[0].data = POOL_ARRAY(memory, float, t->count);
        for (unsigned a = 0; a < axes_of(info, t->has_z); a++) {
            o->after[a] = POOL_ARRAY(memory, float, t->count);
            memcpy(o->after[a], o->before[a], t->count * sizeof(float));
            agents.operands[k].axis[a].data = o->after[a];
            agents.operands[k].axis[a].stride = o->is_uniform[a] ? 0 : sizeof(float);
        }
    }
    t->kernel->bodies[SCALAR_BACKEND](&agents);
    if (t->kernel->operands[0].role == ROLE_FOUND)
        t->operands[0].found = least_of(agents.operands[0].axis[0].data, t->count);
}

trial make_trial(pool *memory, rng *r, kernel_id id, size_t count)
{
    const kernel_info *kernel = swt_kernels[id];
    trial t = {.id = id, .kernel = kernel, .count = count};
    t.has_z = kernel->dimensions == ONLY_3D || (kernel->dimensions == ANY_D && one_in(r, 2));
    flavour usual = (flavour)random_below(r, FLAVOUR_COUNT);
    unsigned uniform = choose_uniform_operands(r, kernel);

    for (unsigned k = 0; k < kernel->operand_count; k++) {
        t.operands[k].same_as = -1;
        flavour kind = one_in(r, 4) ? (flavour)random_below(r, FLAVOUR_COUNT) : usual;
        if (has_columns(kernel->operands[k].role))
            fill_columns(memory, r, &t, k, kind, uniform >> k & 1);
        else if (kernel->operands[k].role == ROLE_OBJECT)
            t.operands[k].object = sample_object(&kernel->operands[k], random_below(r, 6));
        else if (kernel->operands[k].role == ROLE_LIMITS)
            fill_limits(memory, r, &t, k, kind);
        else if (!kernel->operands[k].is_optional || !one_in(r, 4))
            fill_mask(memory, r, &t, k);
    }
    maybe_work_in_place(r, &t);
    t.has_z &= shows_z(&t);
    ask_reference(memory, &t);
    return t;
}
