/* An observer during a call, and what it makes of the tiles. */
#ifndef SWT_FOG_OBSERVER_H
#define SWT_FOG_OBSERVER_H

#include "base/backend.h"
#include "fog/fog.h"
#include "maths/plane.h"

typedef enum cone_kind { ALL_ROUND, NARROW_CONE, WIDE_CONE } cone_kind;

/* Two that are the same up to `teams` see the same. */
typedef struct observer {
    int32_t x, y;
    uint32_t range_squared; /* in tiles, rounded down */
    float eye;
    uint32_t cone;
    xy facing, right_edge, left_edge;

    uint32_t teams;
    int32_t reach; /* along an axis */
} observer;

/* What all the observers of a call share. They write only the rows from `first_row` up to
 * `end_row`. */
typedef struct survey {
    swt_fog *fog;
    const uint8_t *tiles;
    const float *ground, *wall_heights;
    int32_t first_row, end_row;
} survey;

/* The tiles that block an observer, among some `columns` of a row that are on the map. Bit 0 is
   column `x`, and `walls` has the walls in the same way. */
INLINE uint64_t tiles_above_eye(const survey *s, const observer *o, int32_t x, int32_t y,
                                uint64_t columns, uint64_t walls)
{
    const ptrdiff_t start = (ptrdiff_t)y * (ptrdiff_t)s->fog->width + x;
    uint64_t above = s->wall_heights ? 0 : walls;
    for (uint64_t left = s->ground ? columns & ~walls : 0; left; left &= left - 1)
        above |= (uint64_t)(s->ground[start + (ptrdiff_t)lowest_bit(left)] > o->eye)
                 << lowest_bit(left);
    for (uint64_t left = s->wall_heights ? columns & walls : 0; left; left &= left - 1) {
        const ptrdiff_t tile = start + (ptrdiff_t)lowest_bit(left);
        const float top = (s->ground ? s->ground[tile] : 0) + s->wall_heights[s->tiles[tile]];
        above |= (uint64_t) !(top <= o->eye) << lowest_bit(left);
    }
    return above;
}

/* Those of the same `walls` that stand on ground below its eye. A wall on a cliff is not seen. */
INLINE uint64_t walls_in_view(const survey *s, const observer *o, int32_t x, int32_t y,
                              uint64_t walls)
{
    const ptrdiff_t start = (ptrdiff_t)y * (ptrdiff_t)s->fog->width + x;
    for (uint64_t left = s->ground ? walls : 0; left; left &= left - 1)
        walls ^= (uint64_t)(s->ground[start + (ptrdiff_t)lowest_bit(left)] > o->eye)
                 << lowest_bit(left);
    return walls;
}

/* The columns of a row that are on the left of a line from the observer, or within rounding of it.
 */
INLINE uint64_t columns_left_of(xy line, int32_t dx, int32_t dy)
{
    const float limit = line.x * (float)dy + 1e-5f * (1 + fabsf((float)dy));
    if (line.y == 0)
        return limit >= 0 ? UINT64_MAX : 0;
    const float edge = held_between(limit / line.y, -1e6f, 1e6f);
    const int32_t whole = (int32_t)edge;
    return line.y > 0 ? columns_in_word(-0x200000, whole - ((float)whole > edge), dx)
                      : columns_in_word(whole + ((float)whole < edge), 0x200000, dx);
}

/* Bit 0 is `dx` from the observer. */
INLINE uint64_t columns_in_cone(const observer *o, int32_t dx, int32_t dy)
{
    const uint64_t by_right = columns_left_of(o->right_edge, dx, dy),
                   by_left = columns_left_of(xy_scaled(o->left_edge, -1), dx, dy);
    return o->cone == WIDE_CONE
               ? by_right | by_left
               : by_right & by_left & columns_left_of((xy){o->facing.y, -o->facing.x}, dx, dy);
}

/* Each adds what an observer sees to its teams' planes. */
typedef void near_revealer(const survey *s, const observer *o);
DECLARE_ON_EVERY_BACKEND(near_revealer, reveal_near);

uint64_t swt_far_sight_bytes(uint32_t width, uint32_t height);
void swt_reveal_far(const survey *s, const observer *o, void *scratch);

#endif
