/* cell_at in lanes. */
#ifndef SWT_CELLS_H
#define SWT_CELLS_H

#include "maths/lanes.h"

INLINE int_lanes cells_at(lanes coordinate, float cells_per_unit)
{
    lanes cells = mul(coordinate, splat(cells_per_unit));
    return floor_to_int(minimum(maximum(cells, splat(-LAST_CELL)), splat(LAST_CELL)));
}

#endif
