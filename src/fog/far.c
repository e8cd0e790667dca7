/* What an observer of any range sees, by shadowcasting with exact slopes.
 *
 * It goes outward a row at a time, and keeps for each quadrant the beams that are still lit. A beam
 * lights the centres that it covers, a word at a time, and each run of walls cuts it. So the cost
 * follows the rows and the walls in sight, and ends when no beam is left.
 */
#include "base/arena.h"
#include "fog/observer.h"

/* Columns out over rows out. Both are in half tiles for a corner, and so never 0 rows. */
typedef struct slope {
    int32_t out, up;
} slope;

/* It takes in its `high` edge, and its `low` one unless that passes between two walls. */
typedef struct beam {
    slope low, high;
    bool lacks_low;
} beam;

typedef struct quadrant {
    int32_t way; /* 1 for the right of the observer, and -1 for its left */
    beam *beams, *next;
    size_t count, next_count;
} quadrant;

/* One row of the map, and the one before it. Only the words in the observer's reach are used. */
typedef struct sweep {
    uint64_t *blockers, *open, *blockers_before, *open_before;
    quadrant sides[2];
    int32_t x, up,
        last; /* the observer's column, the rows out from it, and the columns out in range */
} sweep;

static sweep lay_out(arena *memory, uint32_t width, uint32_t height)
{
    sweep w = {.sides = {{.way = 1}, {.way = -1}}};
    uint64_t **rows[] = {&w.blockers, &w.open, &w.blockers_before, &w.open_before};
    for (size_t i = 0; i < 4; i++)
        *rows[i] = take_array(memory, SWT_MASK_WORDS(width), sizeof(uint64_t));
    /* A shadow lies between any two beams, and none is narrower than one over its distance. */
    for (size_t side = 0; side < 2; side++) {
        w.sides[side].beams = take_array(memory, 2 * ((uint64_t)width + height + 4), sizeof(beam));
        w.sides[side].next = take_array(memory, 2 * ((uint64_t)width + height + 4), sizeof(beam));
    }
    return w;
}

uint64_t swt_far_sight_bytes(uint32_t width, uint32_t height)
{
    arena measure = open_arena(NULL);
    lay_out(&measure, width, height);
    return measure.used;
}

/* Positive if `a` leans further out. */
INLINE int64_t compare(slope a, slope b)
{
    return (int64_t)a.out * b.up - (int64_t)b.out * a.up;
}

/* The first column out, from `out` to `last`, that has this bit. Or else one past `last`. */
INLINE int32_t find_bit(const sweep *w, int32_t way, int32_t out, int32_t last, bool is_set)
{
    while (out <= last) {
        const uint32_t x = (uint32_t)(w->x + way * out);
        const uint64_t word = is_set ? w->blockers[x / 64] : ~w->blockers[x / 64];
        const uint64_t ahead = way > 0 ? word >> x % 64 : word << (63 - x % 64);
        if (ahead) {
            out += (int32_t)(way > 0 ? lowest_bit(ahead) : 63 - highest_bit(ahead));
            break;
        }
        out += (int32_t)(way > 0 ? 64 - x % 64 : x % 64 + 1);
    }
    return out <= last ? out : last + 1;
}

/* Lights the centres of a beam that are from `first` to `last` columns out. */
INLINE void light(const sweep *w, int32_t way, const beam *b, int32_t first, int32_t last)
{
    if (w->up > 0) {
        const int64_t low = ((int64_t)b->low.out * w->up + b->low.up - !b->lacks_low) / b->low.up,
                      high = (int64_t)b->high.out * w->up / b->high.up;
        first = low > first ? (int32_t)(low <= last ? low : last + 1) : first;
        last = high < last ? (int32_t)high : last;
    }
    const int32_t left = way > 0 ? w->x + first : w->x - last, right = left + last - first;
    for (int32_t x = left / 64 * 64; first <= last && x <= right; x += 64)
        w->open[x / 64] |= columns_in_word(left, right, x);
}

INLINE void keep(quadrant *q, beam b)
{
    if (compare(b.high, b.low) > 0 || (compare(b.high, b.low) == 0 && !b.lacks_low))
        q->next[q->next_count++] = b;
}

static void cast_beam(const sweep *w, quadrant *q, beam b, int32_t last_on_map)
{
    /* The tiles of this row that it touches. */
    const int64_t near = ((int64_t)b.low.out * (2 * w->up - 1) / b.low.up - 1) / 2,
                  far = ((int64_t)b.high.out * (2 * w->up + 1) / b.high.up + 1) / 2;
    const int32_t last = far < last_on_map ? (int32_t)far : last_on_map;
    if (near > last)
        return;
    for (int32_t out = near > 0 ? (int32_t)near : 0;;) {
        const int32_t wall = find_bit(w, q->way, out, last, true);
        light(w, q->way, &b, out, wall - 1);
        if (wall > last)
            break;
        const slope inner = {2 * wall - 1, 2 * w->up + 1};
        keep(q, (beam){b.low, compare(inner, b.high) < 0 ? inner : b.high, b.lacks_low});
        out = find_bit(w, q->way, wall, last, false);
        if (w->up == 0)
            return;
        const slope outer = {2 * out - 1, 2 * w->up - 1};
        const uint32_t x = (uint32_t)(w->x + q->way * out);
        const bool touches = out <= last_on_map && w->blockers_before[x / 64] >> x % 64 & 1;
        if (compare(outer, b.low) >= 0) {
            b.lacks_low = touches || (b.lacks_low && compare(outer, b.low) == 0);
            b.low = outer;
        }
    }
    keep(q, b);
}

static void cast_row(sweep *w, uint32_t width)
{
    for (quadrant *q = w->sides; q < w->sides + 2; q++) {
        const int32_t room = q->way > 0 ? (int32_t)width - 1 - w->x : w->x;
        q->next_count = 0;
        for (size_t i = 0; i < q->count; i++)
            cast_beam(w, q, q->beams[i], w->last < room ? w->last : room);
        beam *spare = q->beams;
        q->beams = q->next;
        q->next = spare;
        q->count = q->next_count;
    }
}

/* Adds the open tiles that are lit, and the walls beside them, to the observer's teams. */
static void write_row(const survey *s, const observer *o, const sweep *w, int32_t y, int32_t first,
                      int32_t last)
{
    const uint64_t *walls = row_of_plane(s->fog, WALL_PLANE, (uint32_t)y);
    for (int32_t word = first; word <= last; word++) {
        const int32_t x = word * 64;
        const uint64_t here = w->open[word] | w->open_before[word],
                       from_left =
                           word > first ? (w->open[word - 1] | w->open_before[word - 1]) >> 63 : 0,
                       from_right =
                           word < last ? (w->open[word + 1] | w->open_before[word + 1]) << 63 : 0;
        const uint64_t beside =
            ((here << 1 | from_left) & columns_in_word(o->x + 1, INT32_MAX, x)) |
            ((here >> 1 | from_right) & columns_in_word(0, o->x - 1, x));
        const uint64_t seen = w->open[word] | walls_in_view(s, o, x, y,
                                                            (w->open_before[word] | beside) &
                                                                walls[word] & w->blockers[word]);
        for (uint32_t teams = o->teams; teams; teams &= teams - 1)
            row_of_plane(s->fog, seen_plane(lowest_bit(teams)), (uint32_t)y)[word] |= seen;
    }
}

static void reveal_half(const survey *s, const observer *o, sweep w, int32_t way)
{
    const int32_t width = (int32_t)s->fog->width,
                  room = way > 0 ? s->end_row - 1 - o->y : o->y - s->first_row;
    const int32_t left = o->x > o->reach ? o->x - o->reach : 0,
                  right = o->x + o->reach < width ? o->x + o->reach : width - 1;
    const size_t words = (size_t)right / 64 - (size_t)left / 64 + 1;
    memset(w.open_before + left / 64, 0, words * sizeof(uint64_t));
    for (size_t side = 0; side < 2; side++) {
        w.sides[side].beams[0] = (beam){{0, 1}, {4 * SWT_MAX_FOG_SIDE, 1}, false};
        w.sides[side].count = 1;
    }
    /* The walls that face the last lit row are in the one after it. */
    for (int32_t dark_rows = 0; w.up <= o->reach && w.up <= room && dark_rows < 2; w.up++) {
        const int32_t y = o->y + way * w.up;
        while ((int64_t)w.last * w.last + (int64_t)w.up * w.up > o->range_squared)
            w.last--;
        const uint64_t *walls = row_of_plane(s->fog, WALL_PLANE, (uint32_t)y);
        for (int32_t word = left / 64; word <= right / 64; word++) {
            const uint64_t in_range = columns_in_word(o->x - w.last, o->x + w.last, word * 64) &
                                      columns_in_word(0, width - 1, word * 64);
            w.blockers[word] =
                tiles_above_eye(s, o, word * 64, y, in_range, walls[word] & in_range);
            w.open[word] = 0;
        }
        const uint64_t own = (uint64_t)(w.up == 0) << o->x % 64;
        w.blockers[o->x / 64] &= ~own;
        cast_row(&w, s->fog->width);
        for (int32_t word = left / 64; o->cone != ALL_ROUND && word <= right / 64; word++)
            w.open[word] &= columns_in_cone(o, word * 64 - o->x, way * w.up);
        w.open[o->x / 64] |= own;
        if (y >= s->first_row && y < s->end_row)
            write_row(s, o, &w, y, left / 64, right / 64);

        dark_rows += w.sides[0].count + w.sides[1].count == 0;
        uint64_t *blockers = w.blockers_before, *open = w.open_before;
        w.blockers_before = w.blockers, w.open_before = w.open;
        w.blockers = blockers, w.open = open;
    }
}

void swt_reveal_far(const survey *s, const observer *o, void *scratch)
{
    arena memory = open_arena(scratch);
    sweep w = lay_out(&memory, s->fog->width, s->fog->height);
    w.x = o->x;
    w.last = o->reach;
    reveal_half(s, o, w, 1);
    reveal_half(s, o, w, -1);
}
