/* A view with one limit across and another up and down. reference/field_of_view.h has the same
   operations in the same order, and explains them. */
#ifndef SWT_FIELD_OF_VIEW_H
#define SWT_FIELD_OF_VIEW_H

#include "maths/functions.h"

typedef struct view_frame {
    vec ahead, side, top;
    cone upward;
    flags has_axes, is_valid;
} view_frame;

INLINE lanes leading_half(lanes a)
{
    return with_bits(int_and(bits_of(a), int_splat(LEADING_HALF_BITS)));
}

INLINE lanes rest_of_product(lanes a, lanes b)
{
    return add(mul(leading_half(a), sub(b, leading_half(b))), mul(sub(a, leading_half(a)), b));
}

INLINE lanes products_apart(lanes a, lanes b, lanes c, lanes d)
{
    return add(sub(mul(leading_half(a), leading_half(b)), mul(leading_half(c), leading_half(d))),
               sub(rest_of_product(a, b), rest_of_product(c, d)));
}

INLINE view_frame frame_of(vec facing, vec up, cone upward)
{
    const vec f = rescaled(facing), u = rescaled(up);
    const vec side = {products_apart(f.y, u.z, f.z, u.y), products_apart(f.z, u.x, f.x, u.z),
                      products_apart(f.x, u.y, f.y, u.x), true};
    const vec unit_ahead = scaled(f, divide(splat(1), length_of(f)));
    const vec unit_side = scaled(side, divide(splat(1), length_of(side)));
    const lanes least_side = mul(mul(squared(f), squared(u)), splat(ALONG_UP_SQUARED));
    return (view_frame){unit_ahead,
                        unit_side,
                        cross_of(unit_side, unit_ahead),
                        upward,
                        greater(squared(side), least_side),
                        both(less(squared(u), splat(INFINITY)), greater(upward.sine, splat(0)))};
}

INLINE flags within_field(const view_frame *frame, cone across, vec facing, vec offset,
                          lanes distance_squared)
{
    const lanes zero = splat(0), ahead = dot_of(frame->ahead, offset);
    const lanes aside = magnitude(dot_of(frame->side, offset));
    const lanes above = magnitude(dot_of(frame->top, offset));
    const lanes level = length_of(vec2(ahead, aside));
    const lanes slack = mul(add(level, above), splat(FRAME_SLACK));

    const flags is_behind = both(greater(across.cosine, zero), less(add(ahead, slack), zero));
    const flags is_across = either(
        less_equal(distance_squared, across.surely_seen),
        but_not(greater(mul_add(ahead, across.sine, slack), mul(aside, across.cosine)), is_behind));
    const flags is_level = either(
        less_equal(distance_squared, frame->upward.surely_seen),
        greater(mul_add(level, frame->upward.sine, slack), mul(above, frame->upward.cosine)));
    flags is_seen =
        both(both(frame->has_axes, greater(across.sine, zero)), both(is_across, is_level));
    if (RARELY(!all(frame->has_axes)))
        is_seen = either(is_seen, but_not(within_angle(across, facing, offset, distance_squared),
                                          frame->has_axes));
    return both(frame->is_valid, is_seen);
}

#endif
