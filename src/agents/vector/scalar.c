#include "batch/one_agent.h"

INLINE void length(float *out, vec v)
{
    *out = length_of(v);
}

INLINE void length_squared(float *out, vec v)
{
    *out = squared(v);
}

INLINE void distance(float *out, vec from, vec to)
{
    *out = length_of(minus(to, from));
}

INLINE void distance_squared(float *out, vec from, vec to)
{
    *out = squared(minus(to, from));
}

INLINE void manhattan_distance(float *out, vec from, vec to)
{
    *out = fabsf(to.x - from.x) + fabsf(to.y - from.y);
    if (to.has_z)
        *out += fabsf(to.z - from.z);
}

INLINE void chebyshev_distance(float *out, vec from, vec to)
{
    *out = largest_component(minus(to, from));
}

INLINE void normalize(vec *out, vec v)
{
    *out = unit(v);
}

INLINE void direction_to(vec *out, vec from, vec to, vec fallback)
{
    vec offset = minus(to, from);
    *out = has_direction(offset) ? unit(offset) : fallback;
}

INLINE void dot(float *out, vec a, vec b)
{
    *out = dot_of(a, b);
}

INLINE void cross(float *out, vec a, vec b)
{
    *out = cross_z(a, b);
}

INLINE void cross3(vec *out, vec a, vec b)
{
    *out = cross_of(a, b);
}

INLINE void rotate(vec *out, vec v, rotation turn)
{
    *out = vec2(v.x * turn.cosine - v.y * turn.sine, v.x * turn.sine + v.y * turn.cosine);
}

/* Rodrigues' formula, in a form that a zero axis leaves as `v`. */
INLINE void rotate_about(vec *out, vec v, vec axis, rotation turn)
{
    axis = unit(rescaled(axis));
    vec sideways = cross_of(axis, v), inward = cross_of(axis, sideways);
    *out = plus(v, plus(scaled(sideways, turn.sine), scaled(inward, 1 - turn.cosine)));
}

INLINE void limit_length(vec *v, float max_length)
{
    *v = no_longer_than(*v, max_length);
}

INLINE void add_scaled(vec *out, vec a, vec b, float scale)
{
    *out = plus_scaled(a, b, scale);
}

/* Takes away `times` the part of the velocity that goes into the wall. */
INLINE void deflect(vec *velocity, vec normal, float times)
{
    float into = dot_of(*velocity, normal);
    if (into < 0 && has_direction(normal))
        *velocity = minus(*velocity, scaled(normal, into * (times / squared(normal))));
}

INLINE void slide(vec *velocity, vec normal)
{
    deflect(velocity, normal, 1);
}

INLINE void bounce(vec *velocity, vec normal)
{
    deflect(velocity, normal, 2);
}

INLINE void to_world(vec *out, vec local, vec origin, rotation heading)
{
    rotate(out, local, heading);
    *out = plus(*out, origin);
}

INLINE void to_local(vec *out, vec world, vec origin, rotation heading)
{
    heading.sine = -heading.sine;
    rotate(out, minus(world, origin), heading);
}

INLINE vec turned_by_quaternion(vec v, vec xyz, float w)
{
    float norm = squared(xyz) + w * w;
    vec twist = scaled(cross_of(xyz, v), norm >= LEAST_SQUARED ? 2 / norm : 0);
    return plus(v, plus(scaled(twist, w), cross_of(xyz, twist)));
}

INLINE void to_world3(vec *out, vec local, vec origin, vec xyz, float w)
{
    *out = plus(turned_by_quaternion(local, xyz, w), origin);
}

INLINE void to_local3(vec *out, vec world, vec origin, vec xyz, float w)
{
    *out = turned_by_quaternion(minus(world, origin), xyz, -w);
}

#include "agents/vector/loops.h"
