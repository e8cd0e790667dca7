/* Vectors of lanes. `has_z` is a constant in each loop, so 2D code does no work for z. */
#ifndef SWT_VEC_H
#define SWT_VEC_H

#include "maths/lanes.h"

typedef struct vec {
    lanes x, y, z;
    bool has_z;
} vec;

INLINE vec vec2(lanes x, lanes y)
{
    return (vec){x, y, splat(0), false};
}

INLINE vec plus(vec a, vec b)
{
    return (vec){add(a.x, b.x), add(a.y, b.y), add(a.z, b.z), a.has_z};
}

INLINE vec minus(vec a, vec b)
{
    return (vec){sub(a.x, b.x), sub(a.y, b.y), sub(a.z, b.z), a.has_z};
}

INLINE vec scaled(vec v, lanes scale)
{
    return (vec){mul(v.x, scale), mul(v.y, scale), mul(v.z, scale), v.has_z};
}

INLINE vec offset_by(vec from, vec direction, lanes scale)
{
    return (vec){mul_add(direction.x, scale, from.x), mul_add(direction.y, scale, from.y),
                 mul_add(direction.z, scale, from.z), from.has_z};
}

INLINE vec pick_vec(flags f, vec a, vec b)
{
    return (vec){pick(f, a.x, b.x), pick(f, a.y, b.y), pick(f, a.z, b.z), a.has_z};
}

INLINE vec vec_only_if(flags f, vec v)
{
    return (vec){only_if(f, v.x), only_if(f, v.y), only_if(f, v.z), v.has_z};
}

INLINE lanes dot_of(vec a, vec b)
{
    lanes in_plane = mul_add(a.y, b.y, mul(a.x, b.x));
    return a.has_z ? mul_add(a.z, b.z, in_plane) : in_plane;
}

INLINE lanes squared(vec v)
{
    return dot_of(v, v);
}

INLINE lanes length_of(vec v)
{
    return root(squared(v));
}

INLINE flags is_finite(vec v)
{
    flags in_plane =
        both(less(magnitude(v.x), splat(INFINITY)), less(magnitude(v.y), splat(INFINITY)));
    return v.has_z ? both(in_plane, less(magnitude(v.z), splat(INFINITY))) : in_plane;
}

INLINE flags has_direction(vec v)
{
    return both(greater_equal(squared(v), splat(LEAST_SQUARED)), less(squared(v), splat(INFINITY)));
}

INLINE vec with_length(vec v, lanes length)
{
    return vec_only_if(has_direction(v), scaled(v, divide(length, length_of(v))));
}

INLINE vec unit(vec v)
{
    return with_length(v, splat(1));
}

INLINE vec no_longer_than(vec v, lanes limit)
{
    lanes length = length_of(v);
    flags too_long = both(greater_equal(squared(v), splat(LEAST_SQUARED)), greater(length, limit));
    return pick_vec(too_long, scaled(v, divide(limit, length)), v);
}

INLINE vec plus_scaled(vec a, vec b, lanes scale)
{
    vec sum = offset_by(a, b, scale);
    flags stays = equal(scale, splat(0));
    if (RARELY(any(stays)))
        sum = pick_vec(stays, a, sum);
    return sum;
}

/* The z of the cross product, which is all of it in 2D. */
INLINE lanes cross_z(vec a, vec b)
{
    return sub(mul(a.x, b.y), mul(a.y, b.x));
}

INLINE vec cross_of(vec a, vec b)
{
    return (vec){sub(mul(a.y, b.z), mul(a.z, b.y)), sub(mul(a.z, b.x), mul(a.x, b.z)),
                 cross_z(a, b), true};
}

INLINE lanes cross_length(vec a, vec b)
{
    return a.has_z ? length_of(cross_of(a, b)) : magnitude(cross_z(a, b));
}

INLINE lanes largest_component(vec v)
{
    lanes in_plane = maximum(magnitude(v.x), magnitude(v.y));
    return v.has_z ? maximum(in_plane, magnitude(v.z)) : in_plane;
}

/* Scales by the power of two that brings the largest component between 1 and 2. That is exact, and
   lets a direction of any length be squared. */
INLINE vec rescaled(vec v)
{
    int_lanes exponent = int_and(bits_of(largest_component(v)), int_splat(EXPONENT_BITS));
    return scaled(v, with_bits(int_sub(bits_of(splat(0x1p127f)), exponent)));
}

#endif
