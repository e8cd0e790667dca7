/* Buffers next to pages that fault, with a record of what each byte round them should hold. */
#ifndef TESTS_GUARDED_H
#define TESTS_GUARDED_H

#include "tests/support/random.h"

enum { GUARDED_CAPACITY = 1 << 20 };

/* Forgets all buffers. */
void guarded_reset(void);

/* A buffer full of canaries, at a multiple of `alignment`. It starts right after a guard page, ends
   right before one, or lies off a cache line between them. */
void *guarded_take(rng *r, size_t bytes, size_t alignment);

/* Records all buffers, and a margin round each, as they are now. */
void guarded_snapshot(void);

/* Takes these bytes as they are now, because the call was allowed to write them. */
void guarded_allow(const void *at, size_t bytes);

/* Whether no other byte has changed since the snapshot. */
bool guarded_intact(void);

#endif
