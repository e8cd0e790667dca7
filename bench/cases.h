/* What swt-bench can time, and with what. */
#ifndef BENCH_CASES_H
#define BENCH_CASES_H

#include "bench/scenes/scene.h"

typedef struct bench_case {
    char name[48];
    const scene *work;
    const size_t *counts; /* ends with 0 */
    size_t default_count; /* of `run` */
    bool takes_threads, takes_map;
} bench_case;

/* NULL past the end. */
const bench_case *case_at(size_t i);
const bench_case *case_named(const char *name);

/* Back ends, best first, then peers. NULL past the end. */
const char *implementation_at(size_t i);

typedef void tick_function(void *state);

/* Makes the implementation the one in use, and returns its tick. NULL if it lacks the case. */
tick_function *use_implementation(const char *name, const bench_case *c);

/* The cases that are neither a scene nor in the kernel table. */
extern const scene gather_case, scatter_case, indices_to_mask_case, mask_count_case;
extern const scene gather_vec_case, scatter_vec_case, scatter_add_case;

/* Kernels from the table that need a world to run in. */
extern const scene cast_ray_case, whiskers_case, move_and_slide_case;
extern const scene ray_with_case, wall_sight_case, in_wall_case;
extern const scene level_slide_case, level_ray_case, level_build_case;

/* Positions in double, in the layout that the case's name ends with. */
extern const scene offset_from_case, add_movement_case;

/* Builds of fields, over a square map of `count` tiles. */
extern const scene route_build_case, flow_build_case;

#endif
