/* One point or vector of the ground plane, for code that works on an agent at a time. */
#ifndef SWT_PLANE_H
#define SWT_PLANE_H

#include <math.h>

#include "base/float_bits.h"

typedef struct xy {
    float x, y;
} xy;

// clang-format off
INLINE xy xy_plus(xy a, xy b)                { return (xy){a.x + b.x, a.y + b.y}; }
INLINE xy xy_minus(xy a, xy b)               { return (xy){a.x - b.x, a.y - b.y}; }
INLINE xy xy_scaled(xy v, float scale)       { return (xy){v.x * scale, v.y * scale}; }
INLINE xy xy_offset(xy at, xy way, float by) { return xy_plus(at, xy_scaled(way, by)); }
INLINE xy xy_between(xy a, xy b, float t)    { return xy_offset(a, xy_minus(b, a), t); }
/* A quarter turn, from +x toward +y. */
INLINE xy xy_left(xy v)                      { return (xy){-v.y, v.x}; }
INLINE float xy_dot(xy a, xy b)              { return a.x * b.x + a.y * b.y; }
/* Positive if `b` is to the left of `a`. */
INLINE float xy_cross(xy a, xy b)            { return a.x * b.y - a.y * b.x; }
INLINE float xy_length(xy v)                 { return sqrtf(xy_dot(v, v)); }
INLINE float xy_distance(xy a, xy b)         { return xy_length(xy_minus(b, a)); }
INLINE bool xy_is_same(xy a, xy b)           { return a.x == b.x && a.y == b.y; }

/* A NaN gives the second. */
INLINE float lesser(float a, float b)        { return a < b ? a : b; }
INLINE float larger(float a, float b)        { return a > b ? a : b; }
/* A NaN gives `low`. */
INLINE float held_between(float a, float low, float high) { return lesser(larger(a, low), high); }
// clang-format on

/* Zero if it has no direction. */
INLINE xy xy_unit(xy v)
{
    const float length = xy_length(v);
    return length > 1e-15f && length < INFINITY ? xy_scaled(v, 1 / length) : (xy){0, 0};
}

/* Within 1e18 of the origin. By its bits, so that it neither traps nor depends on the float mode.
 */
INLINE bool xy_is_finite(xy v)
{
    return (bits_of_float(v.x) & ~SIGN_BIT) <= bits_of_float(1e18f) &&
           (bits_of_float(v.y) & ~SIGN_BIT) <= bits_of_float(1e18f);
}

#endif
