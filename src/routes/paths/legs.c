/* What a straight leg meets on its way across the cells: whether it is clear, and what it costs. */
#include <math.h>

#include "maths/cell_walk.h"
#include "routes/paths/path.h"

INLINE bool is_run_open(const uint64_t *line, cell_run run)
{
    const uint32_t low = (uint32_t)(run.first + 64), high = (uint32_t)(run.last + 64);
    uint64_t wanted = UINT64_MAX << low % 64;
    for (uint32_t w = low / 64; w < high / 64; w++, wanted = UINT64_MAX)
        if (wanted & ~(line - 1)[w])
            return false;
    return !(wanted & UINT64_MAX >> (63 - high % 64) & ~(line - 1)[high / 64]);
}

/* As run_on_line, without its guards against far coordinates, which slow a leg's test. */
INLINE cell_run run_on_map(const cell_line *line, int32_t row)
{
    const double middle = line->bottom_x + (row + 0.5 - line->bottom) * line->slope;
    return (cell_run){(int32_t)(held_to_line(line, middle - line->half_run) - line->reach + 1) - 1,
                      (int32_t)(held_to_line(line, middle + line->half_run) + line->reach + 1) - 1};
}

/* The leg runs more along the rows, or the columns that stand for them, than across. */
static bool is_clear_along(const uint64_t *row_0, size_t pitch, cell_point a, cell_point b,
                           double margin)
{
    const cell_line line = line_through_cells(a.x, a.y, b.x, b.y, margin);
    const cell_run rows = rows_on_line(&line);
    for (int32_t y = rows.first; y <= rows.last; y++)
        if (!is_run_open(row_0 + (ptrdiff_t)y * (ptrdiff_t)pitch, run_on_map(&line, y)))
            return false;
    return true;
}

bool swt_is_leg_clear_by(const swt_terrain *t, cell_point from, cell_point to, double margin)
{
    const double dx = to.x - from.x, dy = to.y - from.y;
    if (dx * dx >= dy * dy)
        return is_clear_along(open_in_row(t, 0), t->row_words, from, to, margin);
    return is_clear_along(open_in_column(t, 0), t->column_words, (cell_point){from.y, from.x},
                          (cell_point){to.y, to.x}, margin);
}

double swt_length_of_leg(cell_point from, cell_point to)
{
    const double dx = to.x - from.x, dy = to.y - from.y;
    return sqrtf((float)(dx * dx + dy * dy));
}

/* A leg's progress along one axis, as shares of the leg. */
typedef struct crossing {
    double from, along;
    int32_t cell, last_cell, way;
} crossing;

INLINE crossing start_crossing(double from, double to)
{
    return (crossing){from, to - from, (int32_t)from, (int32_t)to, to > from ? 1 : -1};
}

/* The last cell that it meets in the block of `side` cells that it is in. */
INLINE int32_t end_of_block(const crossing *c, int32_t side)
{
    return c->way > 0 ? c->cell | (side - 1) : c->cell & -side;
}

/* By division, so that both axes agree where the leg passes through a corner. */
INLINE double share_at_exit(const crossing *c, int32_t cell)
{
    return (cell - c->last_cell) * c->way >= 0 ? 1 : (cell + (c->way > 0) - c->from) / c->along;
}

/* Moves on to the cell that the leg is in just after `share`, which is at most one past `end`. */
INLINE void skip_to(crossing *c, double share, int32_t end)
{
    const int32_t guess = (int32_t)(c->from + share * c->along) - c->way;
    if ((guess - c->cell) * c->way > 0)
        c->cell = (guess - end) * c->way > 0 ? end : guess;
    while (share_at_exit(c, c->cell) <= share)
        c->cell += c->way;
}

double swt_cost_of_leg(const swt_terrain *t, cell_point from, cell_point to)
{
    if (has_even_costs(t))
        return t->least_cost * swt_length_of_leg(from, to);
    crossing x = start_crossing(from.x, to.x), y = start_crossing(from.y, to.y);
    double mean = 0, done = 0;
    while (done < 1) {
        double exit_x = share_at_exit(&x, x.cell), exit_y = share_at_exit(&y, y.cell);
        while (done < 1 && !is_in_even_chunk(t, x.cell, y.cell)) {
            const double next = exit_x < exit_y ? exit_x : exit_y;
            mean += (next - done) * cost_of_cell(t, x.cell, y.cell);
            done = next;
            if (exit_x == next)
                exit_x = share_at_exit(&x, x.cell += x.way);
            if (exit_y == next)
                exit_y = share_at_exit(&y, y.cell += y.way);
        }
        if (done == 1)
            break;
        const int32_t end_x = end_of_block(&x, CHUNK_SIDE), end_y = end_of_block(&y, CHUNK_SIDE);
        exit_x = share_at_exit(&x, end_x);
        exit_y = share_at_exit(&y, end_y);
        const double next = exit_x < exit_y ? exit_x : exit_y;
        mean += (next - done) * cost_of_cell(t, x.cell, y.cell);
        done = next;
        if (done < 1) {
            skip_to(&x, done, end_x);
            skip_to(&y, done, end_y);
        }
    }
    return mean * swt_length_of_leg(from, to);
}
