#include "grid/grid.h"
#include "maths/across.h"
#include "maths/cells.h"
#include "maths/vec.h"

INLINE void locate_agents(const grid_view grid, cell_box *span)
{
    int_lanes low[3], high[3];
    for (unsigned a = 0; a < 3; a++) {
        low[a] = int_splat(INT32_MAX);
        high[a] = int_splat(SIGN_BIT);
    }

    for (uint32_t i = 0; i < grid.count; i += LANES) {
        vec at = {load(grid.position[0] + i), load(grid.position[1] + i),
                  load(grid.position[2] + i), true};
        flags placed = is_finite(at);
        int_lanes z = grid.has_z ? cells_at(at.z, grid.cells_per_unit[2]) : int_splat(0);
        const int_lanes cell[3] = {int_only_if(placed, cells_at(at.x, grid.cells_per_unit[0])),
                                   int_only_if(placed, cells_at(at.y, grid.cells_per_unit[1])),
                                   int_pick(placed, z, int_splat(NOWHERE))};
        int_lanes index = int_add(int_splat(i), lane_numbers());
        flags is_agent = int_less(int_sub(index, int_splat(grid.count)), int_splat(0));
        UNROLL
        for (unsigned a = 0; a < 3; a++) {
            int_store((uint32_t *)grid.cell[a] + i, cell[a]);
            low[a] = int_pick(both(is_agent, int_less(cell[a], low[a])), cell[a], low[a]);
            high[a] = int_pick(both(is_agent, int_less(high[a], cell[a])), cell[a], high[a]);
        }
        if (span)
            int_store(grid.index + i, int_only_if(is_agent, index));
    }

    for (unsigned a = 0; span && a < 3; a++) {
        int32_t lows[LANES], highs[LANES];
        int_store((uint32_t *)lows, low[a]);
        int_store((uint32_t *)highs, high[a]);
        span->low[a] = lows[0];
        span->high[a] = highs[0];
        for (unsigned i = 1; i < LANES; i++) {
            span->low[a] = lows[i] < span->low[a] ? lows[i] : span->low[a];
            span->high[a] = highs[i] > span->high[a] ? highs[i] : span->high[a];
        }
    }
}

void OF_BACKEND(locate)(grid_view *grid, cell_box *span)
{
    if (span)
        locate_agents(*grid, span);
    else
        locate_agents(*grid, NULL);
}
