#include "tests/agents/accuracy/figure.h"

static double length_error(trial *t)
{
    vec v = any_vector(t);
    return relative(call(t, v).out[0].x, length(v));
}

static double length_squared_error(trial *t)
{
    vec v = any_vector(t);
    return relative(call(t, v).out[0].x, dot(v, v));
}

static double distance_error(trial *t)
{
    vec from = any_vector(t), to = another_point(t, from);
    return relative(call(t, from, to).out[0].x, distance(from, to));
}

static double distance_squared_error(trial *t)
{
    vec from = any_vector(t), to = another_point(t, from), offset = minus(to, from);
    return relative(call(t, from, to).out[0].x, dot(offset, offset));
}

static double manhattan_error(trial *t)
{
    vec from = any_vector(t), to = another_point(t, from), offset = minus(to, from);
    return relative(call(t, from, to).out[0].x, fabs(offset.x) + fabs(offset.y) + fabs(offset.z));
}

static double chebyshev_error(trial *t)
{
    vec from = any_vector(t), to = another_point(t, from), offset = minus(to, from);
    return relative(call(t, from, to).out[0].x, larger(larger(offset.x, offset.y), offset.z));
}

static double normalize_error(trial *t)
{
    vec v = any_vector(t);
    return distance(call(t, v).out[0], unit(v));
}

static double direction_to_error(trial *t)
{
    vec from = any_vector(t), to = another_point(t, from), fallback = {0};
    return distance(call(t, from, to, fallback).out[0], unit(minus(to, from)));
}

static double dot_error(trial *t)
{
    vec a = any_vector(t), b = another_direction(t, a);
    return (call(t, a, b).out[0].x - dot(a, b)) / (length(a) * length(b));
}

static double cross_error(trial *t)
{
    vec a = any_vector(t), b = another_direction(t, a);
    return (call(t, a, b).out[0].x - cross(a, b).z) / (length(a) * length(b));
}

static double cross3_error(trial *t)
{
    vec a = any_vector(t), b = another_direction(t, a);
    return distance(call(t, a, b).out[0], cross(a, b)) / (length(a) * length(b));
}

static double rotate_error(trial *t)
{
    vec v = any_vector(t);
    double angle = any_angle(t);
    return relative_vec(call(t, v, angle).out[0], turned(v, angle));
}

static double rotate_about_error(trial *t)
{
    vec v = any_vector(t), axis = any_vector(t);
    double angle = any_angle(t);
    return relative_vec(call(t, v, axis, angle).out[0], turned_about(v, axis, angle));
}

static double limit_length_error(trial *t)
{
    vec v = any_vector(t);
    double max_length = any_size(t);
    vec got = call(t, v, max_length).out[0];
    if (length(v) < max_length * (1 - t->figure->bound))
        return exactly(distance(got, v) == 0);
    return relative_vec(got, no_longer_than(v, max_length));
}

static double add_scaled_error(trial *t)
{
    vec a = any_vector(t), b = any_vector(t);
    double scale = any_value(t);
    vec added = scaled(b, scale);
    return distance(call(t, a, b, scale).out[0], plus(a, added)) / larger(length(a), length(added));
}

static double deflection_error(trial *t, double times)
{
    vec velocity = any_vector(t), normal = another_direction(t, velocity);
    double into_wall = fmin(dot(velocity, unit(normal)), 0);
    vec truth = minus(velocity, with_length(normal, into_wall * times));
    return distance(call(t, velocity, normal).out[0], truth) / length(velocity);
}

static double slide_error(trial *t)
{
    return deflection_error(t, 1);
}

static double bounce_error(trial *t)
{
    return deflection_error(t, 2);
}

static double to_world_error(trial *t)
{
    vec local = any_vector(t), origin = any_vector(t);
    double heading = any_angle(t), m = larger(length(local), length(origin));
    vec truth = plus(origin, turned(local, heading));
    return distance(call(t, local, origin, heading).out[0], truth) / m;
}

static double to_local_error(trial *t)
{
    vec origin = any_vector(t), world = another_point(t, origin);
    double heading = any_angle(t);
    vec truth = turned(minus(world, origin), -heading);
    return relative_vec(call(t, world, origin, heading).out[0], truth);
}

/* The w that makes a quaternion of `xyz`, for a turn of any angle. */
static double any_w(trial *t, vec xyz)
{
    return (float)(length(xyz) / tan(uniform(t, 1e-3, PI - 1e-3)));
}

static vec turned_by_quaternion(vec v, vec xyz, double w)
{
    return turned_about(v, xyz, 2 * atan2(length(xyz), w));
}

static double to_world3_error(trial *t)
{
    vec local = any_vector(t), origin = any_vector(t), xyz = any_vector(t);
    double w = any_w(t, xyz), m = larger(length(local), length(origin));
    vec truth = plus(origin, turned_by_quaternion(local, xyz, w));
    return distance(call(t, local, origin, xyz, w).out[0], truth) / m;
}

static double to_local3_error(trial *t)
{
    vec origin = any_vector(t), world = another_point(t, origin), xyz = any_vector(t);
    double w = any_w(t, xyz);
    vec truth = turned_by_quaternion(minus(world, origin), xyz, -w);
    return relative_vec(call(t, world, origin, xyz, w).out[0], truth);
}

const figure vector_figures[] = {
    {KERNEL_length, length_error, 2e-7, "relative"},
    {KERNEL_length_squared, length_squared_error, 2e-7, "relative"},
    {KERNEL_distance, distance_error, 3e-7, "relative"},
    {KERNEL_distance_squared, distance_squared_error, 3e-7, "relative"},
    {KERNEL_manhattan_distance, manhattan_error, 2e-7, "relative"},
    {KERNEL_chebyshev_distance, chebyshev_error, 6e-8, "relative"},
    {KERNEL_normalize, normalize_error, 2e-7, "absolute"},
    {KERNEL_direction_to, direction_to_error, 2e-7, "absolute"},
    {KERNEL_dot, dot_error, 2e-7, "of the product of the lengths"},
    {KERNEL_cross, cross_error, 2e-7, "of the product of the lengths"},
    {KERNEL_cross3, cross3_error, 2e-7, "of the product of the lengths"},
    {KERNEL_rotate, rotate_error, 3e-7, "of the length"},
    {KERNEL_rotate_about, rotate_about_error, 1e-6, "of the length"},
    {KERNEL_limit_length, limit_length_error, 3e-7, "relative"},
    {KERNEL_add_scaled, add_scaled_error, 2e-7, "of M"},
    {KERNEL_slide, slide_error, 4e-7, "of the speed"},
    {KERNEL_bounce, bounce_error, 8e-7, "of the speed"},
    {KERNEL_to_world, to_world_error, 3e-7, "of M"},
    {KERNEL_to_local, to_local_error, 3e-7, "of the distance"},
    {KERNEL_to_world3, to_world3_error, 7e-7, "of M"},
    {KERNEL_to_local3, to_local3_error, 7e-7, "of the distance"},
    {0},
};
