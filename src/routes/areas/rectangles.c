/* Cuts each chunk of a terrain into rectangles, greedily. From the lowest cell that is left, a
   rectangle takes the whole run along its row, and then each row above that has all of that run. */
#include "routes/areas/tiles.h"

/* Those of `cells`, which are open and in one row of a chunk, that have this cost. */
static uint32_t cells_that_cost(const swt_terrain *t, uint32_t cells, uint32_t x, uint32_t y,
                                float cost)
{
    for (uint32_t rest = t->has_costs ? cells : 0; rest; rest &= rest - 1)
        if (cost_of_cell(t, (int32_t)(x + lowest_bit(rest)), (int32_t)y) != cost)
            cells &= ~(1u << lowest_bit(rest));
    return cells;
}

static void fill(uint16_t *chunk, size_t pitch, patch cells, uint16_t value)
{
    for (size_t y = cells.y; y < cells.end_y; y++)
        for (size_t x = cells.x; x < cells.end_x; x++)
            chunk[y * pitch + x] = value;
}

static void cut_chunk(uint16_t *rectangles, const swt_terrain *t, uint32_t across, uint32_t up)
{
    const uint32_t x = across * CHUNK_SIDE, y = up * CHUNK_SIDE;
    const uint32_t width = t->width - x < CHUNK_SIDE ? t->width - x : CHUNK_SIDE,
                   height = t->height - y < CHUNK_SIDE ? t->height - y : CHUNK_SIDE;
    uint16_t *chunk = rectangles + (size_t)y * t->width + x;
    uint32_t left[CHUNK_SIDE];
    for (uint32_t row = 0; row < height; row++)
        left[row] = open_across_chunk(t, across, y + row);
    fill(chunk, t->width, (patch){0, 0, width, height}, NO_RECTANGLE);

    for (uint32_t row = 0; row < height; row++)
        while (left[row]) {
            const uint32_t first = lowest_bit(left[row]);
            const float cost = cost_of_cell(t, (int32_t)(x + first), (int32_t)(y + row));
            const uint32_t alike = cells_that_cost(t, left[row], x, y + row, cost);
            const uint32_t run = alike & ~(alike + (1u << first)), last = highest_bit(run);
            uint32_t end = row;
            while (end < height && cells_that_cost(t, left[end] & run, x, y + end, cost) == run)
                left[end++] &= ~run;
            fill(chunk, t->width, (patch){first, row, last + 1, end},
                 (uint16_t)(first | last << 4 | row << 8 | (end - 1) << 12));
        }
}

void swt_cut_rectangles(uint16_t *rectangles, const swt_terrain *t, patch chunks)
{
    for (uint32_t up = chunks.y; up < chunks.end_y; up++)
        for (uint32_t across = chunks.x; across < chunks.end_x; across++)
            cut_chunk(rectangles, t, across, up);
}
