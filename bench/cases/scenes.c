/* The whole ticks of bench/scenes. */
#include <string.h>

#include "bench/cases/case.h"
#include "bench/scenes/guards.h"

static void guards_by_peer(void *state)
{
    guards *g = state;
    guards_begin_tick(g);
    g->sightings += (uint64_t)peer_in_use->guards(
        g->heading, g->alert, g->x, g->y, g->range, g->turn_step, g->sweep_goal, g->player_x,
        g->player_y, GUARD_HALF_ANGLE, GUARD_ALERT_RATE, TICK_SECONDS, (int32_t)g->count);
}

static void read_guards(float *answers, const void *state)
{
    const guards *g = state;
    memcpy(answers, g->heading, g->count * sizeof *answers);
    memcpy(answers + g->count, g->alert, g->count * sizeof *answers);
}

const bench_case scene_cases[] = {
    {"guards", &guards_scene, EVERY_SIZE, .run_count = 1000000,
     .job = {JOB_guards, guards_by_peer, read_guards}},
    {"flock", &flock_scene, .counts = {100000}},
    {"horde", &horde_scene, .counts = {10000}, .run_count = 2000, .takes_map = true},
    {"battle", &battle_scene, .counts = {100000, 1000000}, .takes_map = true},
    {"battle_melee", &melee_scene, .counts = {100000, 1000000}, .takes_map = true},
    {0},
};
