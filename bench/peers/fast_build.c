/* Our own fast build, as a peer. It has the names of the exact one, so it is loaded, not linked. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/peers/peer.h"
#include "bench/scenes/guards.h"

/* The build defines these two. */
#ifndef FAST_LIBRARY
#define FAST_LIBRARY "libswarmtick.so"
#define FAST_BACKEND "avx2"
#endif

#define LOADED(F)                                                                             \
    F(use_backend)                                                                            \
    F(within_range)                                                                           \
    F(in_cone) F(rotate_toward) F(smooth) F(look_at) F(normalize) F(move_toward) F(direction) \
        F(watch) F(select)

#define POINTER(name) __typeof__(swt_##name) *name;
static struct {
    LOADED(POINTER)
} fast;

static void load(void *library, const char *name, void *pointer)
{
    void *found = library ? dlsym(library, name) : NULL;
    if (!found) {
        fprintf(stderr, "swt-bench: cannot load %s from %s\n", name, FAST_LIBRARY);
        exit(EXIT_FAILURE);
    }
    memcpy(pointer, &found, sizeof found);
}

static void prepare(void)
{
    void *library = dlopen(FAST_LIBRARY, RTLD_NOW | RTLD_LOCAL);
#define LOAD(name) load(library, "swt_" #name, &fast.name);
    LOADED(LOAD)
    must(fast.use_backend(FAST_BACKEND));
}

static int32_t within_range(uint32_t *hits, float from_x, float from_y, const float *x,
                            const float *y, float range, int32_t count)
{
    swt_hits near = swt_index_hits(hits, (size_t)count);
    must(fast.within_range(&near, swt_point(from_x, from_y), swt_xy(x, y), swt_all(range),
                           (size_t)count));
    return (int32_t)near.count;
}

static int32_t in_cone(uint32_t *hits, float eye_x, float eye_y, float facing_x, float facing_y,
                       const float *x, const float *y, float range, float half_angle, int32_t count)
{
    swt_hits seen = swt_index_hits(hits, (size_t)count);
    must(fast.in_cone(&seen, swt_point(eye_x, eye_y), swt_point(facing_x, facing_y), swt_xy(x, y),
                      swt_all(range), swt_all(half_angle), (size_t)count));
    return (int32_t)seen.count;
}

static void rotate_toward(float *angle, const float *target, float max_step, int32_t count)
{
    must(fast.rotate_toward(swt_into(angle), swt_each(target), swt_all(max_step), (size_t)count));
}

static void smooth(float *value, const float *target, float rate, float dt, int32_t count)
{
    must(fast.smooth(swt_into(value), swt_each(target), swt_all(rate), swt_all(dt), (size_t)count));
}

static void smooth_each(float *value, const float *target, const float *rate, float dt,
                        int32_t count)
{
    must(
        fast.smooth(swt_into(value), swt_each(target), swt_each(rate), swt_all(dt), (size_t)count));
}

static void look_at(float *heading, const float *x, const float *y, float target_x, float target_y,
                    float damping, float max_step, int32_t count)
{
    must(fast.look_at(swt_into(heading), swt_xy(x, y), swt_point(target_x, target_y),
                      swt_all(damping), swt_all(max_step), (size_t)count));
}

static void normalize(float *out_x, float *out_y, const float *x, const float *y, int32_t count)
{
    must(fast.normalize(swt_into_xy(out_x, out_y), swt_xy(x, y), (size_t)count));
}

static void move_toward(float *x, float *y, const float *target_x, const float *target_y,
                        float max_step, int32_t count)
{
    must(fast.move_toward(swt_into_xy(x, y), swt_xy(target_x, target_y), swt_all(max_step),
                          (size_t)count));
}

static void direction(float *cosine, float *sine, const float *angle, int32_t count)
{
    must(fast.direction(swt_into_xy(cosine, sine), swt_each(angle), (size_t)count));
}

/* The scene's three calls. */
static int32_t tick_guards(float *heading, float *alert, const float *x, const float *y,
                           const float *range, const float *turn_step, const float *sweep_goal,
                           float player_x, float player_y, float half_angle, float alert_rate,
                           float dt, int32_t count)
{
    static uint64_t mask[SWT_MASK_WORDS(GUARD_CHUNK)];
    static _Alignas(64) float alarm[GUARD_CHUNK];
    size_t sightings = 0;
    for (size_t at = 0, n; at < (size_t)count; at += n) {
        n = (size_t)count - at < GUARD_CHUNK ? (size_t)count - at : GUARD_CHUNK;
        swt_hits seen = swt_mask_hits(mask);
        must(fast.watch(&seen, swt_into(heading + at), swt_xy(x + at, y + at),
                        swt_point(player_x, player_y), swt_each(range + at), swt_all(half_angle),
                        swt_each(sweep_goal + at), swt_each(turn_step + at), n));
        must(fast.select(swt_into(alarm), mask, swt_all(1), swt_all(0), n));
        smooth(alert + at, alarm, alert_rate, dt, (int32_t)n);
        sightings += seen.count;
    }
    return (int32_t)sightings;
}

const peer PEER = {within_range, in_cone,     rotate_toward,     smooth,
                   smooth_each,  look_at,     normalize,         move_toward,
                   direction,    tick_guards, .prepare = prepare};
