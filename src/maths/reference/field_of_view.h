/* A view with one limit across and another up and down. */
#ifndef SWT_REFERENCE_FIELD_OF_VIEW_H
#define SWT_REFERENCE_FIELD_OF_VIEW_H

#include "maths/reference/functions.h"

/* What it has beyond a cone: the axes of the observer's head, and the second limit. */
typedef struct view_frame {
    vec ahead, side, top;
    cone upward;
    bool has_axes, is_valid;
} view_frame;

/* The first 12 bits, whose products are exact. */
INLINE float leading_half(float a)
{
    return float_of_bits(bits_of_float(a) & LEADING_HALF_BITS);
}

/* a * b - c * d, keeping 12 more bits where the two cancel. */
INLINE float products_apart(float a, float b, float c, float d)
{
    const float a1 = leading_half(a), b1 = leading_half(b);
    const float c1 = leading_half(c), d1 = leading_half(d);
    return (a1 * b1 - c1 * d1) + ((a1 * (b - b1) + (a - a1) * b) - (c1 * (d - d1) + (c - c1) * d));
}

/* A plain cross product would roll the view of one who looks steeply up or down. */
INLINE view_frame frame_of(vec facing, vec up, cone upward)
{
    const vec f = rescaled(facing), u = rescaled(up);
    const vec side = {products_apart(f.y, u.z, f.z, u.y), products_apart(f.z, u.x, f.x, u.z),
                      products_apart(f.x, u.y, f.y, u.x), true};
    view_frame frame = {.ahead = scaled(f, 1 / length_of(f)),
                        .side = scaled(side, 1 / length_of(side)),
                        .upward = upward};
    frame.top = cross_of(frame.side, frame.ahead);
    frame.has_axes = squared(side) > squared(f) * squared(u) * ALONG_UP_SQUARED;
    frame.is_valid = squared(u) < INFINITY && upward.sine > 0;
    return frame;
}

/* Each limit is tested as within_angle does it. The slack is a share of the distance, since an
   angle across means less and less toward the poles. */
INLINE bool within_field(const view_frame *frame, cone across, vec facing, vec offset,
                         float distance_squared)
{
    if (!frame->is_valid)
        return false;
    if (!frame->has_axes)
        return within_angle(across, facing, offset, distance_squared);

    const float ahead = dot_of(frame->ahead, offset), aside = fabsf(dot_of(frame->side, offset));
    const float above = fabsf(dot_of(frame->top, offset));
    const float level = sqrtf(ahead * ahead + aside * aside);
    const float slack = (level + above) * FRAME_SLACK;

    /* The slack would otherwise let a thin view see straight behind. */
    const bool is_behind = across.cosine > 0 && ahead + slack < 0;
    const bool is_across = distance_squared <= across.surely_seen ||
                           (ahead * across.sine + slack > aside * across.cosine && !is_behind);
    const bool is_level = distance_squared <= frame->upward.surely_seen ||
                          level * frame->upward.sine + slack > above * frame->upward.cosine;
    return across.sine > 0 && is_across && is_level;
}

#endif
