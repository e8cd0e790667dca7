/* What the bodies take: one axis of some agents, or all the axes of packed ones. */
#ifndef SWT_LARGE_WORLD_RUNS_H
#define SWT_LARGE_WORLD_RUNS_H

#include "base/backend.h"

/* Floats or doubles, `stride` bytes apart. With a stride of 0, `at` points to the one value. */
typedef struct run {
    char *at;
    size_t stride;
} run;

/* A SIMD body's count is a multiple of this. */
enum { RUN_GRANULE = 4 };

typedef void run_body(const run runs[3], size_t count);

DECLARE_ON_EVERY_BACKEND(run_body, offset_from);  /* out, position, origin */
DECLARE_ON_EVERY_BACKEND(run_body, add_movement); /* position, movement, scale */

INLINE char *element_in(run r, size_t i)
{
    return r.at + i * r.stride;
}

#endif
