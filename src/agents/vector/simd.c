#define IN_PAIRS
#include "maths/functions.h"

INLINE void length(lanes *out, vec v)
{
    *out = length_of(v);
}

INLINE void length_squared(lanes *out, vec v)
{
    *out = squared(v);
}

INLINE void distance(lanes *out, vec from, vec to)
{
    *out = length_of(minus(to, from));
}

INLINE void distance_squared(lanes *out, vec from, vec to)
{
    *out = squared(minus(to, from));
}

INLINE void manhattan_distance(lanes *out, vec from, vec to)
{
    vec offset = minus(to, from);
    *out = add(magnitude(offset.x), magnitude(offset.y));
    if (offset.has_z)
        *out = add(*out, magnitude(offset.z));
}

INLINE void chebyshev_distance(lanes *out, vec from, vec to)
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
    *out = pick_vec(has_direction(offset), scaled(offset, divide(splat(1), length_of(offset))),
                    fallback);
}

INLINE void dot(lanes *out, vec a, vec b)
{
    *out = dot_of(a, b);
}

INLINE void cross(lanes *out, vec a, vec b)
{
    *out = cross_z(a, b);
}

INLINE void cross3(vec *out, vec a, vec b)
{
    *out = cross_of(a, b);
}

INLINE void rotate(vec *out, vec v, rotation turn)
{
    *out = vec2(sub(mul(v.x, turn.cosine), mul(v.y, turn.sine)),
                add(mul(v.x, turn.sine), mul(v.y, turn.cosine)));
}

INLINE void rotate_about(vec *out, vec v, vec axis, rotation turn)
{
    axis = unit(rescaled(axis));
    vec sideways = cross_of(axis, v), inward = cross_of(axis, sideways);
    *out = plus(v, plus(scaled(sideways, turn.sine), scaled(inward, sub(splat(1), turn.cosine))));
}

INLINE void limit_length(vec *v, lanes max_length)
{
    *v = no_longer_than(*v, max_length);
}

INLINE void add_scaled(vec *out, vec a, vec b, lanes scale)
{
    *out = plus_scaled(a, b, scale);
}

INLINE void deflect(vec *velocity, vec normal, float times)
{
    lanes into = dot_of(*velocity, normal);
    vec change = scaled(normal, mul(into, divide(splat(times), squared(normal))));
    *velocity = pick_vec(both(less(into, splat(0)), has_direction(normal)),
                         minus(*velocity, change), *velocity);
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
    heading.sine = negate(heading.sine);
    rotate(out, minus(world, origin), heading);
}

INLINE vec turned_by_quaternion(vec v, vec xyz, lanes w)
{
    lanes norm = add(squared(xyz), mul(w, w));
    lanes scale = only_if(greater_equal(norm, splat(LEAST_SQUARED)), divide(splat(2), norm));
    vec twist = scaled(cross_of(xyz, v), scale);
    return plus(v, plus(scaled(twist, w), cross_of(xyz, twist)));
}

INLINE void to_world3(vec *out, vec local, vec origin, vec xyz, lanes w)
{
    *out = plus(turned_by_quaternion(local, xyz, w), origin);
}

INLINE void to_local3(vec *out, vec world, vec origin, vec xyz, lanes w)
{
    *out = turned_by_quaternion(minus(world, origin), xyz, negate(w));
}

#include "agents/vector/loops.h"
