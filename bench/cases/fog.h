/* Observers who walk about a level and reveal it. */
#ifndef BENCH_FOG_H
#define BENCH_FOG_H

#include "bench/cases/case.h"

typedef struct lookouts {
    size_t count;
    float *x, *y, *home_x, range;
    uint64_t ticks;
    swt_tile_map map;
    swt_fog *fog;
    swt_sight sight;
    void *scratch;
    size_t scratch_bytes;
    uint8_t *pixels;

    pool *memory;
    uint8_t *seen, *explored;   /* the peer's, with a byte for each tile */
    struct TCOD_MapCell *level; /* its copy of the map */
} lookouts;

/* Each paces a tile in a tick. */
static inline void pace(lookouts *l)
{
    const float offset = (float)(l->ticks++ % 4);
    for (size_t i = 0; i < l->count; i++)
        l->x[i] = l->home_x[i] + offset;
}

tick_function libtcod_reveal;

#endif
