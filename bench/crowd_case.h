/* A crowd of random agents, each with about 30 others in range. Every tick builds the grid again
 * and asks it one question. The end of the case's name may change the crowd:
 *
 * _sparse, _few, _dense   about 3, 10 or 300 in range
 * _outlier                one agent stands at 1e9
 * _armies                 half of the crowd stands a million ranges away
 * _stacked                all stand on one point
 * _3d                     a cube, not a square
 * _long_range             the same crowd and cells, with ten times the range
 * _enemies                the first and second halves are teams, a world's width apart
 * _discs                  discs of three sizes, whose areas add up to the world's
 * _cells_tenth, _cells_third, _cells_triple, _cells_tenfold   the cell size, against the range
 */
#ifndef BENCH_CROWD_CASE_H
#define BENCH_CROWD_CASE_H

#include "bench/scenes/scene.h"

#define CROWD_RANGE 10.0f
#define CROWD_HALF_ANGLE (SWT_PI / 3)
#define CROWD_PERSONAL_SPACE (CROWD_RANGE / 3)

enum { CROWD_K = 8, MOST_INDICES_EACH = 40, FLOCK_VALUES_EACH = 6 };

typedef struct crowd {
    size_t count;
    float *position[3], *facing[3]; /* z is NULL in 2D. Facings have length 1 */
    float *radius;                  /* NULL for half the range, which is also the largest */
    uint32_t *team, *enemy;
    float side, range, cell_size; /* the world is centred on the origin */
    const swt_jobs *jobs;
    void *grid_memory;
    pool *memory;
    void *peer_state; /* which a peer takes from `memory` in its first tick */

    /* The answers, in as much of these as the case needs. */
    uint32_t *indices, *starts, *lengths;
    float *values;
    size_t index_count, value_count;
} crowd;

void *create_crowd(pool *memory, const scene_options *options);

static inline swt_vec_in crowd_vectors(float *const axis[3])
{
    return axis[2] ? swt_xyz(axis[0], axis[1], axis[2]) : swt_xy(axis[0], axis[1]);
}

extern const scene nearest_visible_case, grid_build_case, k_nearest_case, count_case, lists_case,
    pairs_case, flocking_case, grid_each_case, field_of_view_case;
extern const scene in_sight_case, sight_by_k_nearest_case, counts_in_sight_case;

#endif
