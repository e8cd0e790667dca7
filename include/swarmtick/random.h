/* Random numbers with no state. Each follows from a seed, a tick and an agent's id alone, so the
   agents' order and the way that the work is cut change nothing. They are not for secrets. */
#ifndef SWARMTICK_RANDOM_H
#define SWARMTICK_RANDOM_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A column of ids, laid out as swt_bits is. A stride of 0 means first, first + 1, first + 2... */
typedef struct swt_ids {
    const uint32_t *data;
    uint32_t stride;
    uint32_t first;
} swt_ids;

/* Uniform from `low` up to, but never onto, `high`, in 2^24 steps. Equal bounds give that value.
   The same seed, tick and id give the same number, so give each use within a tick its own seed.
   Any two seeds, ticks or ids are unrelated, even if they are neighbours. */
SWT_API swt_status swt_random(swt_out out, swt_in low, swt_in high, swt_bits seed, swt_bits tick,
                              swt_ids ids, size_t count);

/* Turns `facing` at random for the `dt` seconds that start at `time`, and leaves it at length 1.
   Each agent picks a new turning speed, of at most `turn_rate` radians a second, `frequency` times
   a second, and eases from one to the next. That speed follows from the seed, the id and the time,
   so an agent draws the same trail at any tick rate well above `frequency`. A float `time` that
   has grown coarse only makes the speed change in steps.
   No bit changes for a zero facing, a `turn_rate` or `dt` of 0 or less, or a NaN. 2D and 3D. */
SWT_API swt_status swt_wander(swt_vec_out facing, swt_in turn_rate, swt_in frequency, swt_bits seed,
                              swt_ids ids, swt_in time, swt_in dt, size_t count);

#ifdef __cplusplus
}
#endif

/* first, first + 1, first + 2... */
static inline swt_ids swt_ids_from(uint32_t first)
{
    swt_ids ids = {NULL, 0, first};
    return ids;
}

/* Ids that the agents hold, as in swt_ids_in(SWT_FIELD_BITS(guards, id)). One value for all is
   taken as the first. */
static inline swt_ids swt_ids_in(swt_bits held)
{
    swt_ids ids = {held.data, held.stride, held.value};
    return ids;
}

/* The same ids from agent `first` on, for one job's share of the agents. */
static inline swt_ids swt_slice_ids(swt_ids ids, size_t first)
{
    if (ids.stride == 0)
        ids.first += (uint32_t)first;
    else if (ids.data)
        ids.data += first * (ids.stride / sizeof(uint32_t));
    return ids;
}

#endif
