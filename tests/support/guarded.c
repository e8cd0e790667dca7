#include "tests/support/guarded.h"

#include <stdlib.h>
#include <sys/mman.h>

/* GUARD is a whole number of pages on every CPU. */
enum {
    BUFFERS = 32,
    GUARD = 1 << 16,
    MARGIN = 256,
    CANARY = 0xA5,
    SLOT = GUARD + GUARDED_CAPACITY
};

static char *slots, *shadow;
static struct {
    size_t first, end;
} watched[BUFFERS];
static size_t taken;

static char *map(int protection)
{
    void *pages =
        mmap(NULL, (size_t)BUFFERS * SLOT + GUARD, protection, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED)
        abort();
    return pages;
}

void guarded_reset(void)
{
    taken = 0;
    if (slots)
        return;
    slots = map(PROT_NONE);
    shadow = map(PROT_READ | PROT_WRITE);
    for (size_t b = 0; b < BUFFERS; b++)
        if (mprotect(slots + b * SLOT + GUARD, GUARDED_CAPACITY, PROT_READ | PROT_WRITE) != 0)
            abort();
}

void *guarded_take(rng *r, size_t bytes, size_t alignment)
{
    if (taken == BUFFERS || bytes + MARGIN > GUARDED_CAPACITY)
        abort();
    size_t low = taken * SLOT + GUARD, high = low + GUARDED_CAPACITY;
    const size_t places[] = {low, high - bytes, low + alignment * random_below(r, 64 / alignment)};
    size_t at = places[random_below(r, 3)];

    size_t first = at - low < MARGIN ? low : at - MARGIN;
    size_t end = high - (at + bytes) < MARGIN ? high : at + bytes + MARGIN;
    memset(slots + first, CANARY, end - first);
    watched[taken].first = first;
    watched[taken++].end = end;
    return slots + at;
}

void guarded_allow(const void *at, size_t bytes)
{
    memcpy(shadow + ((const char *)at - slots), at, bytes);
}

void guarded_snapshot(void)
{
    for (size_t b = 0; b < taken; b++)
        guarded_allow(slots + watched[b].first, watched[b].end - watched[b].first);
}

bool guarded_intact(void)
{
    for (size_t b = 0; b < taken; b++)
        if (memcmp(slots + watched[b].first, shadow + watched[b].first,
                   watched[b].end - watched[b].first) != 0)
            return false;
    return true;
}
