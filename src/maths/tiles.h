/* Transposes between adjacent fields of TILE structs, `step` floats apart, and a row for each
 * field. Every access covers those fields and no other byte: three floats are a pair and a single.
 */
#ifndef SWT_TILES_H
#define SWT_TILES_H

#include "base/backend.h"

#if WIDTH >= 8
#include "maths/registers/tile8.h"
#elif WIDTH == 4
#include "maths/registers/tile4.h"
#else
#include "maths/registers/tile1.h"
#endif

INLINE tile tile_at(float *first, size_t step)
{
    tile t = {{first, TILE > 4 ? first + 4 * step : first}, step};
    HIDE_ORIGIN(t.fours[0]);
    HIDE_ORIGIN(t.fours[1]);
    return t;
}

/* `fields` is a constant. Field f goes to arrays[f] + at. */
INLINE void collect_tile(float *const *arrays, size_t at, tile t, unsigned fields)
{
    tile_row rows[4];
    UNROLL_FULLY
    for (unsigned f = 0; f < fields; f++) {
        unsigned left = fields - f / 4 * 4; /* in this four and after it */
        if (f % 4 == 0 && left >= 4)
            load_four_fields(rows, t, f);
        else if (f % 4 == 0 && left >= 2)
            load_two_fields(rows, t, f);
        else if (f + 1 == fields && left % 2 == 1)
            rows[f % 4] = load_field(t, f);
        store_row(arrays[f] + at, rows[f % 4]);
    }
}

INLINE void spread_tile(tile t, float *const *arrays, size_t at, unsigned fields)
{
    const unsigned in_fours = fields / 4 * 4;
    UNROLL_FULLY
    for (unsigned f = 0; f < in_fours; f += 4) {
        const tile_row rows[4] = {load_row(arrays[f] + at), load_row(arrays[f + 1] + at),
                                  load_row(arrays[f + 2] + at), load_row(arrays[f + 3] + at)};
        store_four_fields(t, f, rows);
    }
    if (fields % 4 >= 2) {
        const tile_row rows[2] = {load_row(arrays[in_fours] + at),
                                  load_row(arrays[in_fours + 1] + at)};
        store_two_fields(t, in_fours, rows);
    }
    if (fields % 2 == 1) { /* taking a register apart would cost more than these loads */
        UNROLL_FULLY
        for (unsigned i = 0; i < TILE; i++)
            copy_element(field_in(t, i, fields - 1), arrays[fields - 1] + at + i);
    }
}

#endif
