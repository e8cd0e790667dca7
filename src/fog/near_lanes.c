/* What a near-sighted observer sees, by shadows that are looked up.
 *
 * The upper and the lower half of its window are each 16 rows of bits, with a row in each lane.
 * Every run of walls in a row adds its shadow on all the rows at once, and the order does not
 * matter. So the cost is a few instructions for each run, and none for open ground.
 */
#include "fog/observer.h"
#include "maths/lanes.h"

enum { REGISTERS = NEAR_ROWS / LANES };

#define OWN_COLUMN (1u << NEAR_REACH)
#define LEFT_SIDE (OWN_COLUMN - 1)
#define RIGHT_SIDE (~(OWN_COLUMN | LEFT_SIDE))

/* By distance from the observer's row. There is a spare row before the first, and after the last.
 */
typedef struct half_window {
    uint32_t walls[NEAR_ROWS], blockers[NEAR_ROWS + 1];
    uint32_t spare, open[NEAR_ROWS];
} half_window;

INLINE int_lanes without(int_lanes a, int_lanes b)
{
    return int_xor(int_or(a, b), b);
}

/* No line passes between two walls that touch at a corner, which is at (x, y) in half tiles. */
static NOINLINE void close_corner(uint32_t open[NEAR_ROWS], int32_t x, int32_t y)
{
    for (int32_t row = (y + 1) / 2; row < NEAR_ROWS; row++)
        if (row * x % y == 0 && row * x / y >= -NEAR_REACH && row * x / y <= NEAR_REACH)
            open[row] &= ~(1u << (NEAR_REACH + row * x / y));
}

INLINE void close_corners(half_window *w)
{
    for (int32_t first = 0; first < NEAR_ROWS; first += LANES) {
        const int_lanes here = int_load(w->blockers + first),
                        next = int_load(w->blockers + first + 1);
        /* A wall in either of the other two tiles at that corner hides all that the pair would. */
        const int_lanes lone = without(here, next), lone_next = without(next, here);
        const int_lanes pairs =
            int_and(lone, int_or(int_and(shift_left(lone_next, 1), int_splat(RIGHT_SIDE)),
                                 int_and(shift_right(lone_next, 1), int_splat(LEFT_SIDE))));
        if (USUALLY(!any(int_differs(pairs, int_splat(0)))))
            continue;
        uint32_t rows[LANES];
        int_store(rows, pairs);
        for (int32_t i = 0; i < LANES; i++)
            for (uint32_t left = rows[i]; left; left &= left - 1) {
                const int32_t x = (int32_t)lowest_bit(left) - NEAR_REACH;
                close_corner(w->open, x > 0 ? 2 * x - 1 : 2 * x + 1, 2 * (first + i) + 1);
            }
    }
}

/* Leaves in `open` the tiles that are in the disc, and neither block nor are in a shadow. */
INLINE void cast_shadows(half_window *w, const near_tables *t, const uint32_t *disc, int32_t rows)
{
    int_lanes dark[REGISTERS];
    UNROLL_FULLY
    for (size_t r = 0; r < REGISTERS; r++)
        dark[r] = int_splat(0);
    for (int32_t y = 0; y < rows; y += 2) {
        const uint64_t two = (uint64_t)w->blockers[y + 1] << 32 | w->blockers[y];
        for (uint64_t firsts = two & ~(two << 1), lasts = two & ~(two >> 1); firsts;
             firsts &= firsts - 1, lasts &= lasts - 1) {
            const uint32_t *after = t->after[(uint32_t)y * 32 + lowest_bit(firsts)],
                           *before = t->before[(uint32_t)y * 32 + lowest_bit(lasts)];
            UNROLL_FULLY
            for (size_t r = 0; r < REGISTERS; r++)
                dark[r] = int_or(
                    dark[r], int_and(int_load(after + r * LANES), int_load(before + r * LANES)));
        }
    }
    UNROLL_FULLY
    for (size_t r = 0; r < REGISTERS; r++)
        int_store(w->open + r * LANES, without(int_load(disc + r * LANES),
                                               int_or(dark[r], int_load(w->blockers + r * LANES))));
    close_corners(w);
}

/* Adds the walls that have an open tile in sight beside them, on the side toward the observer. */
INLINE void add_facing_walls(uint32_t seen[NEAR_ROWS], const half_window *w, uint32_t on_map)
{
    const uint32_t *before = (const uint32_t *)((const char *)w + offsetof(half_window, spare));
    UNROLL_FULLY
    for (size_t first = 0; first < NEAR_ROWS; first += LANES) {
        const int_lanes open = int_load(w->open + first), nearer = int_load(before + first);
        const int_lanes either_row = int_or(open, nearer);
        const int_lanes beside = int_or(int_and(shift_left(either_row, 1), int_splat(RIGHT_SIDE)),
                                        int_and(shift_right(either_row, 1), int_splat(LEFT_SIDE)));
        const int_lanes walls = int_and(int_load(w->walls + first), int_load(w->blockers + first));
        int_store(seen + first,
                  int_and(int_or(open, int_and(int_or(nearer, beside), walls)), int_splat(on_map)));
    }
}

/* `way` is 1 for the upper half, and -1 for the lower. */
INLINE void reveal_half(const survey *s, const observer *o, int32_t way)
{
    const swt_fog *fog = s->fog;
    const near_tables *tables = fog_part(fog, fog->tables);
    const uint32_t *disc = tables->discs[o->range_squared];
    const int32_t x = o->x - NEAR_REACH,
                  room = way > 0 ? s->end_row - 1 - o->y : o->y - s->first_row;
    const int32_t rows = (o->reach < room ? o->reach : room) + 1;
    const uint32_t on_map = (uint32_t)columns_in_word(0, (int32_t)fog->width - 1, x);
    /* The window starts at this bit of this byte, which may be in the spare word. */
    const ptrdiff_t byte = (x + 64) / 8 - 8, pitch = way * (ptrdiff_t)fog->row_words * 8;
    const unsigned bit = (uint32_t)(x + 64) % 8;
    if (rows <= 0)
        return;

    half_window w;
    w.spare = w.blockers[NEAR_ROWS] = 0;
    UNROLL_FULLY
    for (size_t first = 0; first < NEAR_ROWS; first += LANES) {
        int_store(w.walls + first, int_splat(0));
        int_store(w.blockers + first, int_splat(0));
    }
    const char *from = (const char *)row_of_plane(fog, WALL_PLANE, (uint32_t)o->y) + byte;
    for (int32_t y = 0; y < rows; y++) {
        uint64_t word;
        memcpy(&word, from + y * pitch, sizeof word);
        w.blockers[y] = w.walls[y] = (uint32_t)(word >> bit) & disc[y];
    }
    for (int32_t y = 0; RARELY(s->ground || s->wall_heights) && y < rows; y++) {
        w.blockers[y] =
            (uint32_t)tiles_above_eye(s, o, x, o->y + way * y, disc[y] & on_map, w.walls[y]);
        w.walls[y] = (uint32_t)walls_in_view(s, o, x, o->y + way * y, w.walls[y]);
    }
    w.blockers[0] &= ~OWN_COLUMN;

    cast_shadows(&w, tables, disc, rows);
    for (int32_t y = 0; RARELY(o->cone != ALL_ROUND) && y < rows; y++)
        w.open[y] &= (uint32_t)columns_in_cone(o, -NEAR_REACH, way * y) | (y == 0 ? OWN_COLUMN : 0);
    uint32_t seen[NEAR_ROWS];
    add_facing_walls(seen, &w, on_map);

    const int32_t before_band = way > 0 ? s->first_row - o->y : o->y - (s->end_row - 1);
    for (uint32_t teams = o->teams; teams; teams &= teams - 1) {
        char *to = (char *)row_of_plane(fog, seen_plane(lowest_bit(teams)), (uint32_t)o->y) + byte;
        for (int32_t y = before_band > (way < 0) ? before_band : way < 0; y < rows; y++) {
            uint64_t word;
            memcpy(&word, to + y * pitch, sizeof word);
            word |= (uint64_t)seen[y] << bit;
            memcpy(to + y * pitch, &word, sizeof word);
        }
    }
}

void OF_BACKEND(reveal_near)(const survey *s, const observer *o)
{
    reveal_half(s, o, 1);
    reveal_half(s, o, -1);
}
