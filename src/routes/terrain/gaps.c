/* What a round agent can do that its square of tiles cannot: stand near a corner, and pass between
 * two corners that face each other at a slant.
 *
 * Both rest on the exact distance from a point or a segment to the tiles that are walls. A slanted
 * gap is the off-mesh link of a navigation mesh. It joins two open cells, its mouths, which lie in
 * corners of the open ground that point at each other, and between which the agent has clearance
 * all the way. The rule is symmetric, so each mouth finds the other.
 */
#include <math.h>

#include "routes/terrain/parts.h"

/* In cells, along each axis. It keeps the search for a gap's far mouth small. */
enum { LONGEST_GAP = 15 };

/* A point is pushed off one wall at a time, and one in a wedge may never come clear. */
enum { MOST_PUSHES = 4 };

/* In cells: more than a double's rounding, and far less than a float's. */
#define NUDGE 0x1p-30

static double inset_of(const swt_terrain *t)
{
    return (double)(t->span - 1) / 2;
}

static double clamped(double value, double low, double high)
{
    return value < low ? low : value > high ? high : value;
}

static double squared(cell_point v)
{
    return v.x * v.x + v.y * v.y;
}

static cell_point shorter(cell_point a, cell_point b)
{
    return squared(b) < squared(a) ? b : a;
}

static cell_point offset_from_tile(cell_point p, double x, double y)
{
    return (cell_point){p.x - clamped(p.x, x, x + 1), p.y - clamped(p.y, y, y + 1)};
}

/* From a tile to the nearest point of a segment, in tiles. For a segment that crosses the tile it
   is not zero, but it is shorter than any agent that needs more than one tile. */
static cell_point offset_to_segment(cell_point from, cell_point to, double x, double y)
{
    const cell_point way = {to.x - from.x, to.y - from.y};
    cell_point least = shorter(offset_from_tile(from, x, y), offset_from_tile(to, x, y));
    for (unsigned corner = 0; corner < 4 && squared(way) > 0; corner++) {
        const cell_point gap = {from.x - (x + (corner & 1)), from.y - (y + (corner >> 1))};
        const double share = clamped(-(gap.x * way.x + gap.y * way.y) / squared(way), 0, 1);
        least = shorter(least, (cell_point){gap.x + way.x * share, gap.y + way.y * share});
    }
    return least;
}

/* Whether a wall is within `clearance` of a segment between points on the map, which are
   in tiles. If so, gives the offset from the nearest. */
static bool meets_wall(const swt_terrain *t, cell_point from, cell_point to, double clearance,
                       cell_point *offset)
{
    const double left = (from.x < to.x ? from.x : to.x) - clearance,
                 right = (from.x < to.x ? to.x : from.x) + clearance,
                 bottom = (from.y < to.y ? from.y : to.y) - clearance,
                 top = (from.y < to.y ? to.y : from.y) + clearance;
    *offset = (cell_point){clearance, clearance};
    for (int32_t y = bottom < 0 ? -1 : (int32_t)bottom; y <= top && y <= (int32_t)t->height; y++)
        for (int32_t x = left < 0 ? -1 : (int32_t)left; x <= right && x <= (int32_t)t->width; x++)
            if (!is_open_tile(t, x, y))
                *offset = shorter(*offset, offset_to_segment(from, to, x, y));
    return squared(*offset) < clearance * clearance;
}

bool swt_is_disc_sweep_clear(const swt_terrain *t, cell_point from, cell_point to, double clearance)
{
    cell_point offset;
    return !meets_wall(t, in_map_tiles(t, from), in_map_tiles(t, to), clearance, &offset);
}

bool swt_fit_disc(const swt_terrain *t, cell_point *place, double clearance)
{
    cell_point at = in_map_tiles(t, *place), offset;
    if (!(at.x >= 0 && at.x < t->width && at.y >= 0 && at.y < t->height) ||
        !is_open_tile(t, (int32_t)at.x, (int32_t)at.y))
        return false;
    if (!meets_wall(t, at, at, clearance, &offset))
        return true;
    /* On a wall's very face, there would be no direction in which to push. */
    at = (cell_point){at.x + NUDGE, at.y + NUDGE};
    for (unsigned pushes = 0; meets_wall(t, at, at, clearance, &offset); pushes++) {
        if (pushes == MOST_PUSHES || squared(offset) == 0)
            return false;
        const double stretch = (clearance + NUDGE) / sqrt(squared(offset)) - 1;
        at = (cell_point){at.x + offset.x * stretch, at.y + offset.y * stretch};
    }
    *place = (cell_point){at.x - inset_of(t), at.y - inset_of(t)};
    return true;
}

static uint32_t longest_gap(const swt_terrain *t)
{
    return t->span < LONGEST_GAP ? t->span : LONGEST_GAP;
}

static bool is_corner_toward(const swt_terrain *t, int32_t x, int32_t y, int32_t dx, int32_t dy)
{
    return !is_open_cell(t, x + dx, y) && !is_open_cell(t, x, y + dy);
}

bool swt_next_gap(const swt_terrain *t, gap_walk *g)
{
    const uint32_t side = longest_gap(t), each = side * side;
    while (g->tried < 4 * each) {
        const uint32_t quadrant = g->tried / each, place = g->tried++ % each;
        const int32_t dx = quadrant & 1 ? 1 : -1, dy = quadrant & 2 ? 1 : -1;
        if (place == 0 && !is_corner_toward(t, g->x, g->y, dx, dy)) {
            g->tried += each - 1;
            continue;
        }
        g->to_x = g->x + dx * (int32_t)(1 + place % side);
        g->to_y = g->y + dy * (int32_t)(1 + place / side);
        if ((uint32_t)g->to_x >= t->width || (uint32_t)g->to_y >= t->height ||
            !is_open_cell(t, g->to_x, g->to_y) || !is_corner_toward(t, g->to_x, g->to_y, -dx, -dy))
            continue;
        /* Always upward, so that both mouths round alike. */
        const cell_point near = {g->x + 0.5, g->y + 0.5}, far = {g->to_x + 0.5, g->to_y + 0.5};
        if (is_sweep_clear(t, dy > 0 ? near : far, dy > 0 ? far : near))
            return true;
    }
    return false;
}

/* The open cells of a word that are closed off along both axes. */
static uint64_t corners_in_word(const swt_terrain *t, int32_t y, uint32_t word)
{
    const uint64_t *row = open_in_row(t, y) + word;
    const uint64_t between_x = (row[0] << 1 | row[-1] >> 63) & (row[0] >> 1 | row[1] << 63),
                   between_y = open_in_row(t, y - 1)[word] & open_in_row(t, y + 1)[word];
    return row[0] & ~between_x & ~between_y;
}

bool swt_mark_mouths(swt_terrain *t, patch cells)
{
    /* An agent that fits in one tile passes every gap by the cells. */
    if (t->span == 1)
        return false;
    const patch near = widened(t, cells, longest_gap(t) + CHUNK_SIDE);
    bool has_any = false;
    for (uint32_t y = near.y; y < near.end_y; y++)
        for (uint32_t word = near.x / 64; word * 64 < near.end_x; word++) {
            uint64_t *mouths = bits_to_write(t, t->mouths, y) + word;
            const uint64_t ours = bits_between(near.x, near.end_x, word), old = *mouths & ours;
            for (uint64_t rest = old; rest; rest &= rest - 1)
                t->mouth_count--;
            *mouths ^= old;
            for (uint64_t rest = corners_in_word(t, (int32_t)y, word) & ours; rest;
                 rest &= rest - 1) {
                gap_walk g = {.x = (int32_t)(word * 64 + lowest_bit(rest)), .y = (int32_t)y};
                const bool is_mouth = swt_next_gap(t, &g);
                *mouths |= (uint64_t)is_mouth << lowest_bit(rest);
                t->mouth_count += is_mouth;
            }
            has_any |= (old | (*mouths & ours)) != 0;
        }
    return has_any;
}
