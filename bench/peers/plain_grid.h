/* The crowd cases on a bounded uniform grid in scalar C, and the checks of its answers. */
#ifndef BENCH_PLAIN_GRID_H
#define BENCH_PLAIN_GRID_H

#include "bench/cases.h"

tick_function plain_nearest_visible, plain_k_nearest, plain_counts, plain_lists, plain_pairs,
    plain_flock;

bool crowd_answers_agree(const void *ours, const void *theirs);
/* These two allow any order. */
bool crowd_lists_agree(const void *ours, const void *theirs);
bool crowd_pairs_agree(const void *ours, const void *theirs);

#endif
