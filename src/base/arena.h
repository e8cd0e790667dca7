/* Cuts the caller's memory, at any alignment, into arrays on cache lines. */
#ifndef SWT_ARENA_H
#define SWT_ARENA_H

#include <stddef.h>

#include "base/compiler.h"

enum { CACHE_LINE = 64 };

/* With no memory it only measures, so one function can both size an object and lay it out. */
typedef struct arena {
    char *memory;
    uint64_t used;
} arena;

INLINE arena open_arena(void *memory)
{
    return (arena){memory, memory ? (0 - (uintptr_t)memory) % CACHE_LINE : CACHE_LINE};
}

INLINE void *take_array(arena *from, uint64_t count, size_t size)
{
    char *array = from->memory ? from->memory + from->used : NULL;
    from->used += (count * size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    return array;
}

/* From an arena that only measures: the offset of an array from the first that was taken. */
INLINE size_t take_part(arena *from, uint64_t count, size_t size)
{
    const size_t offset = (size_t)(from->used - CACHE_LINE);
    take_array(from, count, size);
    return offset;
}

/* 0 if it is more than this platform can address. */
INLINE size_t bytes_used(const arena *a)
{
    return a->used <= PTRDIFF_MAX ? (size_t)a->used : 0;
}

#endif
