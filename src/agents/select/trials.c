/* The self-test's calls of the selections that are not in the kernel table. */
#include "base/trial.h"

trial_round swt_try_gather, swt_try_gather_vec, swt_try_scatter, swt_try_scatter_vec,
    swt_try_indices_to_mask, swt_try_mask_count, swt_try_copy_columns, swt_try_scatter_add;

/* With repeats and SWT_NONE. In one round, an index is past the end. */
static void draw_indices(trial *t, uint32_t indices[TRIAL_AGENTS])
{
    for (size_t i = 0; i < TRIAL_AGENTS; i++)
        indices[i] = i % 9 == 4 ? SWT_NONE : draw_bits(t) % TRIAL_AGENTS;
    if (t->flavour == WIDE_VALUES && t->has_z && t->has_options)
        indices[40] = TRIAL_AGENTS;
}

/* Into structs of eight fields, of which up to all move, and out again in reverse order. */
void swt_try_copy_columns(trial *t)
{
    enum { FIELDS = 8 };
    float structs[TRIAL_AGENTS * FIELDS] = {0};
    swt_out to[FIELDS], back[FIELDS];
    swt_in from[FIELDS], fields[FIELDS];
    const size_t moved = 1 + draw_bits(t) % FIELDS;
    for (size_t f = 0; f < moved; f++) {
        back[moved - 1 - f] = swt_into(swt_draw_column(t));
        from[f] = swt_read(back[moved - 1 - f]);
        to[f] = swt_into_strided(structs + f, FIELDS * sizeof(float));
        fields[f] = swt_read(to[f]);
    }
    if (t->has_options)
        from[0] = swt_all(2);
    absorb_status(t, swt_copy_columns(to, from, moved, TRIAL_AGENTS));
    swt_absorb_floats(t, structs, sizeof structs / sizeof *structs);
    absorb_status(t, swt_copy_columns(back, fields, moved, TRIAL_AGENTS));
}

void swt_try_gather(trial *t)
{
    uint32_t indices[TRIAL_AGENTS];
    draw_indices(t, indices);
    swt_vec_out v = swt_draw_vector(t, false);
    absorb_status(t, swt_gather(v.x, swt_read(v.y), TRIAL_AGENTS, indices, TRIAL_AGENTS));
}

void swt_try_scatter(trial *t)
{
    uint32_t indices[TRIAL_AGENTS];
    draw_indices(t, indices);
    swt_vec_out v = swt_draw_vector(t, false);
    absorb_status(t, swt_scatter(v.x, TRIAL_AGENTS, swt_read(v.y), indices, TRIAL_AGENTS));
}

void swt_try_scatter_add(trial *t)
{
    uint32_t indices[TRIAL_AGENTS];
    draw_indices(t, indices);
    swt_vec_out v = swt_draw_vector(t, false);
    absorb_status(t, swt_scatter_add(v.x, TRIAL_AGENTS, swt_read(v.y), indices, TRIAL_AGENTS));
}

void swt_try_gather_vec(trial *t)
{
    uint32_t indices[TRIAL_AGENTS];
    draw_indices(t, indices);
    swt_vec_out out = swt_draw_vector(t, t->has_z);
    swt_vec_in source = swt_read_vec(swt_draw_vector(t, t->has_z));
    absorb_status(t, swt_gather_vec(out, source, TRIAL_AGENTS, indices, TRIAL_AGENTS));
}

void swt_try_scatter_vec(trial *t)
{
    uint32_t indices[TRIAL_AGENTS];
    draw_indices(t, indices);
    swt_vec_out target = swt_draw_vector(t, t->has_z);
    swt_vec_in values = swt_read_vec(swt_draw_vector(t, t->has_z));
    absorb_status(t, swt_scatter_vec(target, TRIAL_AGENTS, values, indices, TRIAL_AGENTS));
}

void swt_try_indices_to_mask(trial *t)
{
    uint32_t indices[TRIAL_AGENTS];
    uint64_t mask[SWT_MASK_WORDS(TRIAL_AGENTS)] = {UINT64_MAX, UINT64_MAX};
    draw_indices(t, indices);
    absorb_status(t, swt_indices_to_mask(mask, TRIAL_AGENTS, indices, TRIAL_AGENTS));
    absorb(t, mask[0]);
    absorb(t, mask[1]);
}

void swt_try_mask_count(trial *t)
{
    uint64_t mask[SWT_MASK_WORDS(TRIAL_AGENTS)];
    for (size_t w = 0; w < SWT_MASK_WORDS(TRIAL_AGENTS); w++)
        mask[w] = draw_bits(t) * (uint64_t)0x9E3779B97F4A7C15u;
    size_t count = 0;
    absorb_status(t, swt_mask_count(&count, mask, TRIAL_AGENTS));
    absorb(t, count);
}
