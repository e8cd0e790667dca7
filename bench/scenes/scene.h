/* Whole game ticks, written against the public API alone. */
#ifndef BENCH_SCENE_H
#define BENCH_SCENE_H

#include <stdbool.h>
#include <stdio.h>

#include "swarmtick.h"
#include "tests/support/pool.h"

#define TICK_SECONDS (1.0f / 60)

typedef struct scene_options {
    const void *setup; /* from the row of a benchmark case; these scenes take none */
    size_t count;
    int threads;
    const char *map; /* the file of a map or a mesh; NULL for the built-in level */
} scene_options;

typedef struct scene {
    /* Returns NULL after saying why on stderr. The state lives in `memory`. */
    void *(*create)(pool *memory, const scene_options *options);
    void (*tick)(void *state);
    uint64_t (*hash)(const void *state);
    void (*report)(const void *state, FILE *to); /* "key=value " pairs. May be NULL */
    bool takes_threads;
} scene;

extern const scene guards_scene, flock_scene, horde_scene, battle_scene, melee_scene;

/* A scene passes only good arguments, so any other status is a bug. */
static inline void must(swt_status status)
{
    if (status != SWT_OK) {
        fprintf(stderr, "A call failed: %s\n", swt_status_text(status));
        abort();
    }
}

#endif
