/* swt-bench check: holds each peer's answers against ours, so that no time is won by doing less. */
#include <float.h>
#include <math.h>
#include <string.h>

#include "bench/case_peers.h"
#include "bench/commands.h"
#include "bench/crowd_case.h"
#include "bench/kernel_case.h"
#include "bench/march_case.h"
#include "bench/path_cases.h"
#include "bench/peer_ticks.h"
#include "bench/scenes/guards.h"

/* An odd count, to try the tails. A few agents stand on an edge, such as a cone's or a half turn,
   where rounding rightly decides the answer. */
enum { COUNT = 100003, TICKS = 3, ANSWERS = 2 * COUNT, MOST_ON_AN_EDGE = 5 };

/* As a share of the case's largest answer. */
#define TOLERANCE 1e-5f

static void read_kernel_answers(float *answers, const kernel_call *call)
{
    const operand_info *first = &swt_kernels[call->id]->operands[0];
    const argument *result = &call->slides[0][0];
    if (first->role == ROLE_HITS) {
        const swt_hits *hits = result->object;
        for (size_t i = 0; i < hits->count; i++)
            answers[hits->indices[i]] = i == 0 || hits->indices[i - 1] < hits->indices[i] ? 1 : -1;
        return;
    }
    memcpy(answers, result->out.x.data, COUNT * sizeof *answers);
    if (first->is_vector)
        memcpy(answers + COUNT, result->out.y.data, COUNT * sizeof *answers);
}

static void *state_after(pool *memory, const bench_case *c, tick_function *tick, int ticks)
{
    /* A path is as much work as thousands of agents. */
    const size_t count = c->work == &paths_case   ? COUNT / 300
                         : c->work == &march_case ? MOST_DETOUR_AGENTS / 4
                                                  : COUNT;
    void *state = c->work->create(memory, &(scene_options){c->name, count, 1, NULL});
    for (int t = 0; t < ticks; t++)
        tick(state);
    return state;
}

static const float *answers_of(pool *memory, const bench_case *c, tick_function *tick)
{
    void *state = state_after(memory, c, tick, TICKS);
    float *answers = POOL_ARRAY(memory, float, ANSWERS);
    if (c->work == &guards_scene) {
        const guards *g = state;
        memcpy(answers, g->heading, COUNT * sizeof *answers);
        memcpy(answers + COUNT, g->alert, COUNT * sizeof *answers);
    } else if (c->work == &nearest_visible_case) {
        const crowd *found = state;
        for (size_t i = 0; i < COUNT; i++) {
            answers[i] = found->values[i] == FLT_MAX ? -1 : found->values[i];
            answers[COUNT + i] = (float)(found->indices[i] % 1000) / 100;
        }
    } else {
        read_kernel_answers(answers, state);
    }
    return answers;
}

static size_t count_disagreements(const float *ours, const float *theirs)
{
    float largest = 0;
    for (size_t i = 0; i < ANSWERS; i++)
        largest = fmaxf(largest, fabsf(ours[i]));
    size_t wrong = 0;
    for (size_t i = 0; i < ANSWERS; i++)
        wrong += !(fabsf(theirs[i] - ours[i]) <= TOLERANCE * largest);
    return wrong;
}

/* Doing nothing must disagree, which shows that the comparison can fail. */
static bool passes_own_check(const case_peer *peer, const bench_case *c)
{
    pool memory = {0};
    const void *ours = state_after(&memory, c, c->work->tick, TICKS);
    bool passes = peer->agrees(ours, state_after(&memory, c, peer->tick, TICKS)) &&
                  !peer->agrees(ours, state_after(&memory, c, peer->tick, 0));
    pool_free(&memory);
    if (!passes)
        fprintf(stderr, "%s/%s: its answers fail the case's check.\n", c->name, peer->name);
    return passes;
}

static bool is_as_expected(const char *peer, const bench_case *c)
{
    const case_peer *own = find_case_peer(peer, c);
    if (own)
        return passes_own_check(own, c);

    pool memory = {0};
    const float *ours = answers_of(&memory, c, c->work->tick);
    size_t wrong = count_disagreements(ours, answers_of(&memory, c, use_peer(peer, c)));
    pool_free(&memory);

    /* The roofline does not do the job, which shows that the comparison can fail. */
    bool as_expected = (wrong <= MOST_ON_AN_EDGE) == (strcmp(peer, "roofline") != 0);
    if (!as_expected)
        fprintf(stderr, "%s/%s: %zu answers differ from ours.\n", c->name, peer, wrong);
    return as_expected;
}

int check_peers(void)
{
    size_t checked = 0, failed = 0;
    for (size_t p = 0; peer_at(p); p++) {
        for (size_t c = 0; case_at(c); c++) {
            if (use_peer(peer_at(p), case_at(c))) {
                checked++;
                failed += !is_as_expected(peer_at(p), case_at(c));
            }
        }
    }
    printf("Checked the peers' answers in %zu cases: %zu failed.\n", checked, failed);
    return checked > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
