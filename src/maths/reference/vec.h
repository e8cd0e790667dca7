/* Vectors for the reference. In 2D, z takes no part in any sum: adding 0 would turn -0 into 0. */
#ifndef SWT_REFERENCE_VEC_H
#define SWT_REFERENCE_VEC_H

#include "base/float_bits.h"
#include "maths/constants.h"

/* A NaN on either side gives b, as in the SIMD instructions and unlike fminf. */
INLINE float minimum(float a, float b)
{
    return a < b ? a : b;
}

INLINE float maximum(float a, float b)
{
    return a > b ? a : b;
}

/* A NaN stays NaN. */
INLINE float clamped(float a, float low, float high)
{
    return minimum(high, maximum(low, a));
}

/* `a`, negated if the sign bit of `sign` is set. */
INLINE float times_sign(float a, float sign)
{
    return float_of_bits(bits_of_float(a) ^ (bits_of_float(sign) & SIGN_BIT));
}

typedef struct vec {
    float x, y, z;
    bool has_z;
} vec;

INLINE vec vec2(float x, float y)
{
    return (vec){x, y, 0, false};
}

INLINE vec zero_like(vec v)
{
    return (vec){0, 0, 0, v.has_z};
}

INLINE vec plus(vec a, vec b)
{
    return (vec){a.x + b.x, a.y + b.y, a.z + b.z, a.has_z};
}

INLINE vec minus(vec a, vec b)
{
    return (vec){a.x - b.x, a.y - b.y, a.z - b.z, a.has_z};
}

INLINE vec scaled(vec v, float scale)
{
    return (vec){v.x * scale, v.y * scale, v.z * scale, v.has_z};
}

INLINE float dot_of(vec a, vec b)
{
    float in_plane = a.x * b.x + a.y * b.y;
    return a.has_z ? in_plane + a.z * b.z : in_plane;
}

INLINE float squared(vec v)
{
    return dot_of(v, v);
}

INLINE float length_of(vec v)
{
    return sqrtf(squared(v));
}

/* False if it is too short or too long to divide by, or NaN. */
INLINE bool has_direction(vec v)
{
    return squared(v) >= LEAST_SQUARED && squared(v) < INFINITY;
}

/* Zero if it has no direction. */
INLINE vec with_length(vec v, float length)
{
    return has_direction(v) ? scaled(v, length / length_of(v)) : zero_like(v);
}

INLINE vec unit(vec v)
{
    return with_length(v, 1);
}

INLINE vec no_longer_than(vec v, float limit)
{
    float length = length_of(v);
    return squared(v) >= LEAST_SQUARED && length > limit ? scaled(v, limit / length) : v;
}

/* A scale of 0 changes no bit. */
INLINE vec plus_scaled(vec a, vec b, float scale)
{
    return scale == 0 ? a : plus(a, scaled(b, scale));
}

/* The z of the cross product, which is all of it in 2D. */
INLINE float cross_z(vec a, vec b)
{
    return a.x * b.y - a.y * b.x;
}

INLINE vec cross_of(vec a, vec b)
{
    return (vec){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, cross_z(a, b), true};
}

INLINE float cross_length(vec a, vec b)
{
    return a.has_z ? length_of(cross_of(a, b)) : fabsf(cross_z(a, b));
}

INLINE float largest_component(vec v)
{
    float in_plane = maximum(fabsf(v.x), fabsf(v.y));
    return v.has_z ? maximum(in_plane, fabsf(v.z)) : in_plane;
}

/* Scales by the power of two that brings the largest component between 1 and 2. That is exact, and
   lets a direction of any length be squared. */
INLINE vec rescaled(vec v)
{
    uint32_t exponent = bits_of_float(largest_component(v)) & EXPONENT_BITS;
    return scaled(v, float_of_bits(bits_of_float(0x1p127f) - exponent));
}

#endif
