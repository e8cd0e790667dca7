/* swt-bench check: holds each peer's answers against ours, so that no time is won by doing less. */
#include <math.h>
#include <string.h>

#include "bench/harness/catalogue.h"
#include "bench/harness/command_line.h"

/* An odd count, to try the tails. A few agents stand on an edge, such as a cone's or a half turn,
   where rounding rightly decides the answer. */
enum { COUNT = 100003, TICKS = 3, MOST_ON_AN_EDGE = 5 };

/* As a share of the case's largest answer. */
#define TOLERANCE 1e-5f

/* `implementation` is a peer, or the back end in use. */
static void *state_after(pool *memory, const bench_case *c, const char *implementation, int ticks,
                         size_t count)
{
    void *state = create_state(memory, c, count);
    tick_function *tick = use_implementation(implementation, c);
    for (int t = 0; t < ticks; t++)
        tick(state);
    return state;
}

static const float *answers_of(pool *memory, const bench_case *c, const char *implementation,
                               size_t count)
{
    float *answers = POOL_ARRAY(memory, float, 2 * count);
    c->job.read_answers(answers, state_after(memory, c, implementation, TICKS, count));
    return answers;
}

static float largest_answer(const bench_case *c)
{
    pool memory = {0};
    const float *ours = answers_of(&memory, c, swt_backend(), COUNT);
    float largest = 0;
    for (size_t i = 0; i < (size_t)2 * COUNT; i++)
        largest = fmaxf(largest, fabsf(ours[i]));
    pool_free(&memory);
    return largest;
}

/* Doing nothing must disagree, which shows that the comparison can fail. */
static bool passes_own_check(const own_peer *own, const bench_case *c)
{
    const size_t count = c->check_count ? c->check_count : COUNT;
    pool memory = {0};
    const void *ours = state_after(&memory, c, swt_backend(), TICKS, count);
    bool passes = own->agrees(ours, state_after(&memory, c, own->name, TICKS, count)) &&
                  !own->agrees(ours, state_after(&memory, c, own->name, 0, count));
    pool_free(&memory);
    if (!passes)
        fprintf(stderr, "%s/%s: its answers fail the case's check.\n", c->name, own->name);
    return passes;
}

static size_t disagreements_at(const char *name, const bench_case *c, size_t count, float tolerance)
{
    pool memory = {0};
    const float *ours = answers_of(&memory, c, swt_backend(), count);
    const float *theirs = answers_of(&memory, c, name, count);
    size_t wrong = 0;
    for (size_t i = 0; i < 2 * count; i++)
        wrong += !(fabsf(theirs[i] - ours[i]) <= tolerance);
    pool_free(&memory);
    return wrong;
}

static bool is_as_expected(const char *name, const bench_case *c)
{
    const own_peer *own = own_peer_named(name, c);
    if (own)
        return passes_own_check(own, c);

    const float tolerance = TOLERANCE * largest_answer(c);

    /* The roofline does not do the job, which shows that the comparison can fail. */
    if (strcmp(name, "roofline") == 0) {
        bool differs = disagreements_at(name, c, COUNT, tolerance) > MOST_ON_AN_EDGE;
        if (!differs)
            fprintf(stderr, "%s/%s: the check cannot tell its answers from ours.\n", c->name, name);
        return differs;
    }

    /* Small counts allow no difference, or a skipped tail would pass for agents on an edge. */
    static const size_t counts[] = {1, 7, 77, 100, 1000, COUNT};
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        size_t wrong = disagreements_at(name, c, counts[i], tolerance);
        if (wrong > (counts[i] == COUNT ? MOST_ON_AN_EDGE : 0)) {
            fprintf(stderr, "%s/%s/%zu: %zu answers differ from ours.\n", c->name, name, counts[i],
                    wrong);
            return false;
        }
    }
    return true;
}

/* No names stand for all. */
static bool is_among(const bench_case *c, char **names)
{
    for (char **name = names; *name; name++)
        if (case_named(*name) == c)
            return true;
    return !*names && (c->takes_mesh || !mesh_file);
}

int check_peers(char **case_names)
{
    char **kept = case_names;
    for (char **argument = case_names; *argument;) {
        const char *file = take_value(&argument, "--mesh");
        if (file)
            mesh_file = file;
        else
            *kept++ = *argument++;
    }
    *kept = NULL;
    for (char **name = case_names; *name; name++) /* refuses a wrong name before the slow part */
        if (!case_named(*name)->takes_mesh && mesh_file)
            usage_error("%s takes no mesh.", *name);

    size_t checked = 0, failed = 0;
    for (size_t p = 0; peer_at(p); p++) {
        for (size_t c = 0; case_at(c); c++) {
            if (use_implementation(peer_at(p), case_at(c)) && is_among(case_at(c), case_names)) {
                checked++;
                failed += !is_as_expected(peer_at(p), case_at(c));
            }
        }
    }
    printf("Checked the peers' answers in %zu cases: %zu failed.\n", checked, failed);
    return checked > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
