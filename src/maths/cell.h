/* The cell that holds a coordinate. */
#ifndef SWT_CELL_H
#define SWT_CELL_H

#include "maths/constants.h"

/* Never decreases as the coordinate grows, which is all that a search relies on. */
INLINE int32_t cell_at(float coordinate, float cells_per_unit)
{
    float cells = coordinate * cells_per_unit;
    cells = cells > -LAST_CELL ? cells : -LAST_CELL;
    cells = cells < LAST_CELL ? cells : LAST_CELL;
    return (int32_t)cells - ((float)(int32_t)cells > cells);
}

#endif
