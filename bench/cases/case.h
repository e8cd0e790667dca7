/* A benchmark case is a row in the table that ends each file of this folder. The row says all that
   the harness and the report need to know, so a new case is one more row. */
#ifndef BENCH_CASE_H
#define BENCH_CASE_H

#include "bench/peers/peer.h"
#include "bench/scenes/scene.h"

typedef void tick_function(void *state);

/* A peer that is written for one case, and works on that case's state. */
typedef struct own_peer {
    const char *name;
    tick_function *tick; /* NULL if this build lacks it */
    /* Compares two states that began alike, after as many of our ticks as of the peer's. */
    bool (*agrees)(const void *ours, const void *theirs);
} own_peer;

/* The way into a case for every peer that does a job of peer.h. */
typedef struct shared_job {
    job_id id;
    tick_function *tick; /* calls `peer_in_use` */
    /* Fills two floats an agent, which start as zeros, for the check to compare. */
    void (*read_answers)(float *answers, const void *state);
} shared_job;

extern const peer *peer_in_use;

/* A table of the report, in which cases meet their peers at each count up to `most`. */
typedef struct race {
    const char *title;
    size_t most;
} race;

enum { MOST_COUNTS = 6, MOST_OWN_PEERS = 2 };

typedef struct bench_case {
    const char *name;
    const scene *work;   /* makes the state, and hashes it */
    tick_function *tick; /* NULL for the scene's own */
    const void *setup;   /* what sets this case apart. Its type is the business of `work` */
    size_t counts[MOST_COUNTS + 1];
    size_t run_count;   /* the default of `swt-bench run`; 0 for the first of `counts` */
    size_t check_count; /* at which own peers are checked; 0 for 100,003 */
    own_peer peers[MOST_OWN_PEERS];
    shared_job job;
    bool takes_map, takes_mesh;

    /* Where the report shows it. */
    bool against_scalar;
    const race *race;
    const char *twin; /* an ordinary case, which this awkward one should cost about as much as at
                         its first count */
} bench_case;

/* Gives a row its `setup`, in a file that names that type `setup`. */
#define WITH(...) .setup = (&(const setup){__VA_ARGS__})

/* The row's setup, or a zeroed one. */
#define SETUP_OF(options) ((options)->setup ? *(const setup *)(options)->setup : (setup){0})

/* Counts that games have, and one beyond the cache. A power of two would never time a tail. */
#define EVERY_SIZE .counts = {100, 1000, 10000, 100000, 1000000, 16000000}
#define IN_CACHE .counts = {1000, 100000}, .run_count = 100000

/* Each ends with a row that has no name. */
extern const bench_case scene_cases[], observer_cases[], crowd_cases[], order_cases[],
    neighbour_cases[], hit_cases[], wall_cases[], level_cases[], path_cases[], field_cases[],
    struct_cases[], large_world_cases[], selection_cases[], mesh_cases[], mesh_build_cases[],
    fog_cases[];

/* Makes the rows of the kernel table, leaving out any kernel whose name is taken. Call it once. */
const bench_case *make_kernel_cases(bool (*is_taken)(const char *name));

#endif
