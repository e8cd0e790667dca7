/* The self-test's calls of the selections that reach agents by index. */
#include "base/trial.h"

trial_round swt_try_gather, swt_try_gather_vec, swt_try_scatter, swt_try_scatter_vec,
    swt_try_indices_to_mask, swt_try_mask_count;

/* With repeats and SWT_NONE. In one round, an index is past the end. */
static void draw_indices(trial *t, uint32_t indices[TRIAL_AGENTS])
{
    for (size_t i = 0; i < TRIAL_AGENTS; i++)
        indices[i] = i % 9 == 4 ? SWT_NONE : draw_bits(t) % TRIAL_AGENTS;
    if (t->flavour == WIDE_VALUES && t->has_z && t->has_options)
        indices[40] = TRIAL_AGENTS;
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
