/* Cases on quaternions, which lie packed as an engine's do. The model faces -z, and y is up. */
#ifndef BENCH_POSE_CASES_H
#define BENCH_POSE_CASES_H

#include "bench/struct_cases.h"

typedef struct pose {
    float x, y, z, w;
} pose;

#define POSE_DAMPING 0.2f

typedef struct posed_crowd {
    pose *poses;
    point *directions[2]; /* taken by turns, so that no pose settles */
    size_t count, ticks;
} posed_crowd;

extern const scene look_along_case, rotate_by_quat_case;

void plain_look_along(void *state);
bool poses_agree(const void *ours, const void *theirs);

#endif
