/* The self-test's calls of orders. A nav is too large for its stack, so the scene `battle` pins the
   functions that take one. */
#include "base/trial.h"

trial_round swt_try_in_state;

enum { AGENTS = 61 };

void swt_try_in_state(trial *t)
{
    swt_agent agents[AGENTS];
    for (size_t i = 0; i < AGENTS; i++) {
        agents[i].state = draw_bits(t) % 8;
        for (size_t word = 0; word < sizeof agents->inner / sizeof *agents->inner; word++)
            agents[i].inner[word] = i % 2 ? draw_bits(t) : 0;
    }
    const swt_crowd crowd = {.size = sizeof crowd, .agents = agents};
    for (uint32_t state = SWT_IDLE; state <= SWT_UNREACHABLE; state++) {
        uint64_t mask = 0;
        swt_hits hits = {.mask = &mask};
        absorb_status(t, swt_in_state(&hits, &crowd, state, AGENTS));
        absorb(t, mask);
    }
}
