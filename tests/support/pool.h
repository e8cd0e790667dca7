/* Zeroed arrays on cache lines, all freed at once. Running out of memory ends the program. */
#ifndef SUPPORT_POOL_H
#define SUPPORT_POOL_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct pool {
    void *newest; /* each allocation starts with the address of the one before */
    size_t arrays;
} pool;

static inline void *pool_take(pool *memory, size_t count, size_t size)
{
    /* Large arrays would all start at the same place in a page, and fight for the same cache sets.
       So each starts a few lines later than the one before. */
    const size_t line = 64, stagger = line * (memory->arrays++ * 5 % 64),
                 spare = 2 * line + stagger;
    char *block =
        count <= (SIZE_MAX - spare) / size ? (char *)calloc(count * size + spare, 1) : NULL;
    if (!block) {
        fprintf(stderr, "Out of memory for an array of %zu elements.\n", count);
        exit(EXIT_FAILURE);
    }
    *(void **)block = memory->newest;
    memory->newest = block;
    return block + spare - (uintptr_t)block % line;
}

#define POOL_ARRAY(memory, type, count) ((type *)pool_take(memory, count, sizeof(type)))

static inline void pool_free(pool *memory)
{
    for (void *block = memory->newest, *older; block; block = older) {
        older = *(void **)block;
        free(block);
    }
    memory->newest = NULL;
}

#endif
