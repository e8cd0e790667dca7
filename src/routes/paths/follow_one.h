/* One agent's step along its path, on the ground plane. */
#ifndef SWT_FOLLOW_ONE_H
#define SWT_FOLLOW_ONE_H

#include "batch/one_agent.h"
#include "routes/paths/follow.h"

/* Where the ground plane's two axes are in a packed point of `floats`. */
typedef struct point_layout {
    unsigned floats, x, y;
} point_layout;

INLINE vec waypoint_at(const swt_waypoints *waypoints, point_layout layout, uint32_t start,
                       uint32_t place)
{
    const float *point = waypoints->points + layout.floats * (size_t)(start + place);
    return vec2(point[layout.x], point[layout.y]);
}

INLINE bool is_usable_path(const swt_waypoints *waypoints, uint32_t start, uint32_t length)
{
    return length > 0 && (uint64_t)start + length <= usable_points(waypoints);
}

INLINE uint32_t waypoint_of_place(float place, uint32_t length)
{
    return (uint32_t)minimum(maximum(place, 0), minimum((float)(length - 1), LAST_PLACE));
}

INLINE bool is_note(float place)
{
    return place >= NOTE_UNIT && place <= 7 * NOTE_UNIT;
}

/* 0 if the way has no direction. */
INLINE float note_of(vec way)
{
    const float share = way.x / (fabsf(way.x) + fabsf(way.y));
    return fabsf(share) <= 1 ? (share + (way.y > 0 ? 2.0f : 6.0f)) * NOTE_UNIT : 0;
}

INLINE vec noted_way(float note)
{
    const bool rises = note < 4 * NOTE_UNIT;
    const float share = note * (1 / NOTE_UNIT) - (rises ? 2.0f : 6.0f);
    return vec2(share, rises ? 1 - fabsf(share) : fabsf(share) - 1);
}

INLINE void follow_on_plane(bool *finished, vec *target, float *place,
                            const swt_waypoints *waypoints, point_layout layout, uint32_t start,
                            uint32_t length, vec position, float reach, bool looping)
{
    if (!is_usable_path(waypoints, start, length)) {
        *finished = true;
        *target = position;
        *place = 0;
        return;
    }
    uint32_t at = waypoint_of_place(*place, length);
    reach = maximum(reach, 0);
    const vec point = waypoint_at(waypoints, layout, start, at), beyond = minus(position, point);
    const bool is_there = squared(beyond) <= reach * reach;
    const bool is_last = at == waypoint_of_place(LAST_PLACE, length), stays = is_last && !looping;
    const bool is_noted = is_note(*place);
    *finished = is_there && stays;

    const uint32_t next = is_last ? 0 : at + 1;
    bool moves_on = is_there && !stays;
    if (!stays && (at > 0 || is_noted)) {
        const vec in = at > 0 ? minus(point, waypoint_at(waypoints, layout, start, at - 1))
                              : noted_way(*place);
        const vec out = minus(waypoint_at(waypoints, layout, start, next), point);
        const float aside = cross_z(out, beyond);
        const bool is_on_line = aside * aside <= 9 * (reach * reach) * squared(out);
        moves_on |= dot_of(beyond, in) >= 0 && (aside * cross_z(out, in) >= 0 || is_on_line);
    }
    at = moves_on ? next : at;
    *target = waypoint_at(waypoints, layout, start, at);
    if (at > 0 || length == 1)
        *place = (float)at;
    else if (!is_noted)
        *place = note_of(minus(*target, position));
}

#endif
