/* Where a tile's structs lie. */
#ifndef SWT_TILE_H
#define SWT_TILE_H

#include "base/float_bits.h"

typedef struct tile {
    float *fours[2]; /* structs 0 and 4 */
    size_t step;
} tile;

INLINE float *field_in(tile t, unsigned i, unsigned field)
{
    return t.fours[i / 4] + i % 4 * t.step + field;
}

#endif
