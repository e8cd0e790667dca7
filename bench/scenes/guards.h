/* The state and rules of the scene `guards`, for the peers that play the same tick. */
#ifndef BENCH_GUARDS_H
#define BENCH_GUARDS_H

#include "bench/scenes/scene.h"

#define GUARD_HALF_ANGLE (SWT_PI / 4)
#define GUARD_ALERT_RATE 4.0f

typedef struct guards {
    size_t count;
    float *x, *y, *range;
    float *turn_step;     /* the turn rate times the length of a tick */
    float *sweep_ends[2]; /* the headings that a guard sweeps between */
    float *heading, *alert;

    uint64_t ticks, sightings;
    float player_x, player_y;
    const float *sweep_goal; /* the end that they now sweep toward */

    struct guards_scratch *scratch;
} guards;

/* Moves the player and the sweep on by one tick. */
void guards_begin_tick(guards *g);

#endif
