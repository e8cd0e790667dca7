/* Four lanes of a tile: one field of four structs, or two fields of two, from struct i on. */
#ifndef SWT_TILE_PARTS_H
#define SWT_TILE_PARTS_H

#include "maths/registers/fours.h"
#include "maths/registers/tile.h"

INLINE simde__m128 load_singles(tile t, unsigned i, unsigned f)
{
    float single[4];
    UNROLL
    for (unsigned k = 0; k < 4; k++)
        copy_element(&single[k], field_in(t, i + k, f));
    return simde_mm_setr_ps(single[0], single[1], single[2], single[3]);
}

/* A pair is aligned only for a float. It moves as a double, which need not be a number. */
INLINE simde__m128 load_pairs(tile t, unsigned i, unsigned f)
{
    double low, high;
    memcpy(&low, field_in(t, i, f), sizeof low);
    memcpy(&high, field_in(t, i + 1, f), sizeof high);
    return simde_mm_castpd_ps(simde_mm_setr_pd(low, high));
}

INLINE void store_pairs(tile t, unsigned i, unsigned f, simde__m128 a)
{
    memcpy(field_in(t, i, f), &a, sizeof(double));
#ifdef SIMDE_X86_SSE2_NATIVE
    /* This takes any address. For a memcpy, gcc would shuffle first. */
    _mm_storeh_pi((void *)field_in(t, i + 1, f), a);
#else
    memcpy(field_in(t, i + 1, f), (const char *)&a + sizeof(double), sizeof(double));
#endif
}

#endif
