/* Random bits for one agent at a time. */
#ifndef SWT_DRAW_H
#define SWT_DRAW_H

#include "agents/random/threefry.h"
#include "base/compiler.h"

typedef struct draw {
    uint32_t a, b;
} draw;

INLINE draw threefry(uint32_t seed, uint32_t use, uint32_t id, uint32_t tick)
{
    const uint32_t key[3] = {seed, use, seed ^ use ^ THREEFRY_PARITY};
    draw d = {id + key[0], tick + key[1]};
    UNROLL_FULLY
    for (uint32_t round = 1; round <= THREEFRY_ROUNDS; round++) {
        const int by = threefry_rotations[(round - 1) % 8];
        d.a += d.b;
        d.b = (d.b << by | d.b >> (32 - by)) ^ d.a;
        if (round % 4 == 0) {
            d.a += key[round / 4 % 3];
            d.b += key[(round / 4 + 1) % 3] + round / 4;
        }
    }
    return d;
}

/* From 0 up to 1. */
INLINE float share_of(uint32_t bits)
{
    return (float)(bits >> 8) * 0x1p-24f;
}

#endif
