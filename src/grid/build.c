/* A radix sort of the agents' indices, on x, then y, then z. Each axis takes only as many passes as
   its span of cells needs: one for most worlds, and three at worst. */
#include "base/arena.h"
#include "base/columns.h"
#include "base/float_mode.h"
#include "batch/movers.h"
#include "grid/grid.h"

enum { MOST_DIGIT_BITS = 12, SPARE_CELLS = LOOKED_AT * MAX_WIDTH };

static swt_grid *lay_out(arena *memory, grid_view *grid, size_t count)
{
    swt_grid *home = take_array(memory, 1, sizeof *home);
    uint64_t slots = (uint64_t)count + MAX_WIDTH;
    for (unsigned a = 0; a < 3; a++) {
        grid->position[a] = take_array(memory, slots, sizeof(float));
        grid->cell[a] = take_array(memory, a == 0 ? count + SPARE_CELLS : slots, sizeof(int32_t));
    }
    grid->index = take_array(memory, slots, sizeof(uint32_t));
    grid->row_start = take_array(memory, slots, sizeof(uint32_t));
    return home;
}

size_t swt_grid_bytes(size_t count)
{
    if (count > SWT_MAX_COUNT)
        return 0;
    arena measure = open_arena(NULL);
    grid_view unused;
    lay_out(&measure, &unused, count);
    return bytes_used(&measure);
}

/* One stable pass, from `index` into `row_start`, which is free until the rows are listed. */
static void sort_by_digit(grid_view *grid, const int32_t *cell, int32_t lowest, unsigned shift,
                          unsigned bits)
{
    uint32_t next[1 << MOST_DIGIT_BITS];
    const uint32_t count = grid->count, digits = 1u << bits;
#define DIGIT(agent) (((uint32_t)cell[agent] - (uint32_t)lowest) >> shift & (digits - 1))

    memset(next, 0, digits * sizeof *next);
    UNROLL
    for (size_t i = 0; i < count; i++)
        next[DIGIT(i)]++;
    for (uint32_t digit = 0, total = 0; digit < digits; digit++) {
        uint32_t agents = next[digit];
        next[digit] = total;
        total += agents;
    }

    uint32_t *from = grid->index, *to = grid->row_start;
    UNROLL
    for (size_t i = 0; i < count; i++) {
        uint32_t agent = from[i];
        to[next[DIGIT(agent)]++] = agent;
    }
    grid->index = to;
    grid->row_start = from;
#undef DIGIT
}

static void sort_by_axis(grid_view *grid, const int32_t *cell, int32_t lowest, int32_t highest)
{
    unsigned bits = 0;
    for (uint32_t span = (uint32_t)highest - (uint32_t)lowest; span; span >>= 1)
        bits++;
    unsigned passes = (bits + MOST_DIGIT_BITS - 1) / MOST_DIGIT_BITS;
    for (unsigned shift = 0, width; passes > 0; shift += width, passes--) {
        width = (bits - shift + passes - 1) / passes;
        sort_by_digit(grid, cell, lowest, shift, width);
    }
}

static void gather_positions(grid_view *grid, const column *positions, unsigned axes)
{
    const uint32_t *index = grid->index;
    for (unsigned a = 0; a < axes; a++) {
        const float *from = first_of(&positions[a]);
        float *to = grid->position[a];
        size_t step = step_of(positions[a]), count = grid->count;
        UNROLL
        for (size_t slot = 0; slot < count; slot++)
            to[slot] = from[index[slot] * step];
    }
}

/* Finds each row's end by doubling and halving, so a long row costs a few probes. */
static uint32_t end_of_row(const grid_view *grid, uint32_t slot)
{
    const int32_t *y = grid->cell[1], *z = grid->cell[2];
    uint32_t leap = 1;
    for (bool growing = true; leap > 0; leap = growing ? leap * 2 : leap / 2) {
        if (leap < grid->count - slot && y[slot + leap] == y[slot] && z[slot + leap] == z[slot])
            slot += leap;
        else
            growing = false;
    }
    return slot + 1;
}

static void list_rows(grid_view *grid)
{
    uint32_t slot = 0, row = 0;
    for (uint32_t end; slot < grid->count && grid->cell[2][slot] != NOWHERE; slot = end, row++) {
        end = end_of_row(grid, slot);
        grid->cell[1][row] = grid->cell[1][slot];
        grid->cell[2][row] = grid->cell[2][slot];
        grid->row_start[row] = slot;
    }
    grid->row_start[row] = slot;
    grid->row_count = row;

    /* A NaN fails every range test, whichever coordinate was at fault. */
    for (; slot < grid->count; slot++)
        grid->position[0][slot] = NAN;
}

static NOINLINE const swt_grid *sort_into_grid(backend simd, void *memory, const column *positions,
                                               unsigned axes, float cell_size, uint32_t count)
{
    static grid_locator *const locate[] = ON_EVERY_BACKEND(locate);
    float cells_per_unit = cell_size > 1e-30f ? 1 / cell_size : 1e30f;
    grid_view grid = {
        .count = count,
        .has_z = axes == 3,
        .cells_per_unit = {cells_per_unit * SLICES_PER_CELL, cells_per_unit, cells_per_unit},
    };
    arena arrays = open_arena(memory);
    swt_grid *home = lay_out(&arrays, &grid, count);

    for (unsigned a = 0; a < 3; a++) {
        size_t given = a < axes ? count : 0;
        movers_of(simd)->copy(grid.position[a], 1, first_of(&positions[a]), step_of(positions[a]),
                              given);
        memset(grid.position[a] + given, 0, (count - given + MAX_WIDTH) * sizeof(float));
    }
    memset(grid.cell[0] + count, 0, SPARE_CELLS * sizeof(int32_t));
    memset(grid.index + count, 0, MAX_WIDTH * sizeof(uint32_t));
    memset(grid.row_start + count, 0, MAX_WIDTH * sizeof(uint32_t));

    if (count > 0) {
        cell_box span;
        locate[simd](&grid, &span);
        for (unsigned a = 0; a < 3; a++)
            sort_by_axis(&grid, grid.cell[a], span.low[a], span.high[a]);
        gather_positions(&grid, positions, axes);
        locate[simd](&grid, NULL);
    }
    list_rows(&grid);
    swt_keep_grid(home, &grid);
    return home;
}

swt_status swt_grid_build_with(const swt_grid **out, void *memory, size_t bytes,
                               swt_vec_in positions, float cell_size,
                               const swt_grid_options *options, size_t count)
{
    (void)options;
    column axis[3];
    unsigned axes = input_columns(axis, positions);
    size_t needed = swt_grid_bytes(count);
    if (needed == 0)
        return SWT_ERROR_COUNT;
    if (!out || !memory)
        return SWT_ERROR_NULL;
    if (bytes < needed)
        return SWT_ERROR_MEMORY;
    if (!is_positive_and_finite(cell_size))
        return SWT_ERROR_SIZE;
    swt_status status = count == 0 ? SWT_OK : check_inputs(axis, axes);
    if (status != SWT_OK)
        return status;

    float_mode host = enter_default_mode();
    *out = sort_into_grid(current_backend(), memory, axis, axes, cell_size, (uint32_t)count);
    leave_default_mode(host);
    return SWT_OK;
}

swt_status swt_grid_build(const swt_grid **out, void *memory, size_t bytes, swt_vec_in positions,
                          float cell_size, size_t count)
{
    return swt_grid_build_with(out, memory, bytes, positions, cell_size, NULL, count);
}
