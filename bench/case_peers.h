/* Peers that bring their own tick for a case, and run it on that case's state. */
#ifndef BENCH_CASE_PEERS_H
#define BENCH_CASE_PEERS_H

#include "bench/cases.h"

typedef struct case_peer {
    const char *case_name, *name;
    tick_function *tick;
    /* Compares two states that began alike, after as many of our ticks as of the peer's. */
    bool (*agrees)(const void *ours, const void *theirs);
} case_peer;

/* NULL if there is none. */
const case_peer *find_case_peer(const char *name, const bench_case *c);

/* Each name once. NULL past the end. */
const char *case_peer_name_at(size_t i);

#endif
