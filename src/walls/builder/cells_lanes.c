/* Lists the walls near each cell, by a range query of the trees. */
#include "walls/index/box_walk.h"

void OF_BACKEND(fill_cells)(swt_walls *walls, grid_part part)
{
    const cell_frame grid = walls->grid;
    for (uint32_t row = part.y; row < part.end_y; row++) {
        wall_cell *cells = (wall_cell *)((char *)walls + walls->cells) +
                           (size_t)row * (uint32_t)grid.columns + part.x;
        for (uint32_t column = part.x; column < part.end_x; column++, cells++) {
            const float x = grid.origin_x + ((float)column + 0.5f) * grid.width,
                        y = grid.origin_y + ((float)row + 0.5f) * grid.height;
            /* Half a cell past its sides, and a little for rounding. */
            const float slack = (fabsf(x) + fabsf(y)) * BOUNDS_SLACK;
            const float across = 1.01f * grid.width + slack, up = 1.01f * grid.height + slack;
            const swt_box near = {x - across, y - up, x + across, y + up, SWT_ANY_LAYER};
            for (unsigned i = 0; i < CELL_WALLS; i++)
                cells->names[i] = walls->no_wall;
            if (find_walls_in_box(cells->names, CELL_WALLS, walls, near) > CELL_WALLS)
                cells->names[0] = CROWDED_CELL;
        }
    }
}
