/* The self-test's calls. Doubles are made and hashed by their bits. */
#include <string.h>

#include "base/trial.h"

trial_round swt_try_offset_from, swt_try_add_movement;

enum { TRIAL_DOUBLES = 3 * TRIAL_AGENTS };

/* From 2^30 up, by as much as 2^22 in some rounds and 1/256 in others. A few are special. */
static swt_dvec_out draw_positions(trial *t, double at[TRIAL_DOUBLES])
{
    static const uint64_t special[4] = {1ull << 63, 1, 0x7FFull << 52, 0x7E0ull << 52};
    const unsigned shift = t->flavour == SMALL_VALUES ? 30 : 0;
    for (size_t i = 0; i < TRIAL_DOUBLES; i++) {
        uint64_t bits = 0x41Dull << 52 | (draw_bits(t) * 4099ull) >> shift;
        if (t->flavour == SPECIAL_VALUES && i % 5 == 0)
            bits = special[draw_bits(t) % 4];
        memcpy(&at[i], &bits, sizeof bits);
    }
    if (t->has_options)
        return t->has_z ? swt_into_packed_dxyz(at) : swt_into_packed_dxy(at);
    double *y = at + TRIAL_AGENTS;
    return t->has_z ? swt_into_dxyz(at, y, y + TRIAL_AGENTS) : swt_into_dxy(at, y);
}

void swt_try_offset_from(trial *t)
{
    double positions[TRIAL_DOUBLES], origins[TRIAL_DOUBLES];
    const swt_dvec_in position = swt_read_dvec(draw_positions(t, positions));
    swt_dvec_in origin = swt_read_dvec(draw_positions(t, origins));
    if (t->has_options)
        origin = swt_dpoint(origins[1], origins[2]);
    absorb_status(t, swt_offset_from(swt_draw_vector(t, t->has_z), position, origin, TRIAL_AGENTS));
}

void swt_try_add_movement(trial *t)
{
    double positions[TRIAL_DOUBLES];
    const swt_dvec_out position = draw_positions(t, positions);
    const swt_vec_in movement = swt_read_vec(swt_draw_vector(t, t->has_z));
    const float *scales = swt_draw_column(t);
    const swt_in scale = t->has_options ? swt_all(scales[0]) : swt_each(scales);
    absorb_status(t, swt_add_movement(position, movement, scale, TRIAL_AGENTS));
    for (size_t i = 0; i < TRIAL_DOUBLES; i++) {
        uint64_t bits;
        memcpy(&bits, &positions[i], sizeof bits);
        absorb(t, bits << 1 > 0x7FFull << 53 ? UINT64_MAX : bits); /* all NaNs count as one */
    }
}
