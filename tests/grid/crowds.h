/* Random crowds, and every question that a grid can be asked about one. */
#ifndef TESTS_CROWDS_H
#define TESTS_CROWDS_H

#include "tests/support/harness.h"

typedef enum crowd_kind {
    CROWD_UNIFORM,
    CROWD_CLUSTERED,
    CROWD_COLLINEAR,
    CROWD_NEGATIVE,
    CROWD_STACKED,
    CROWD_LATTICE,   /* full of ties, and of agents on the edges of cells and ranges */
    CROWD_FAR_FLUNG, /* two armies, with outliers past the last cell */
    CROWD_SPOILED,   /* with NaNs and infinities */
    CROWD_KINDS,
} crowd_kind;

typedef struct agents {
    size_t count;
    swt_vec_in position;
    const swt_grid *grid;
} agents;

typedef struct question {
    agents targets, observers;
    size_t axes, k;
    swt_in range, radius;
    swt_vec_in velocity;
    float separation_range;
    swt_query query;
} question;

typedef struct answers {
    uint32_t *nearest, *k_nearest, *counts;
    float *distances, *k_distances;
    float *flock; /* separation, alignment and cohesion: 9 floats for each observer */
    swt_lists lists;
    swt_pairs pairs;
} answers;

/* All of these take their memory from test_memory, and build grids on the back end in use. */
swt_vec_in random_positions(rng *r, crowd_kind kind, size_t count, size_t axes);
question plain_question(swt_vec_in position, size_t count, float range);
question random_question(crowd_kind kind, size_t count, uint64_t seed);

/* Asks in `parts` parts, each in another float mode, and joins their lists and pairs. */
answers ask(const question *q, uint32_t parts);

uint64_t hash_answers(const question *q, const answers *a);

#endif
