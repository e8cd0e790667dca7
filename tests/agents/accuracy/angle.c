#include "tests/agents/accuracy/figure.h"

static double heading_error(trial *t)
{
    vec v = any_vector(t);
    return call(t, v).out[0].x - heading_of(v);
}

static double heading_to_error(trial *t)
{
    vec from = any_vector(t), to = another_point(t, from);
    return call(t, from, to).out[0].x - heading_of(minus(to, from));
}

static double direction_error(trial *t)
{
    double angle = any_angle(t);
    vec got = call(t, angle).out[0];
    return worse(fabs(got.x - cos(angle)), got.y - sin(angle));
}

static double rotate_toward_error(trial *t)
{
    double angle = any_angle(t), target = any_angle(t), max_step = any_turn(t);
    double gap = short_way(angle, target), m = larger(angle, target);
    if (is_half_turn(gap, m))
        return NOT_COVERED;
    return (call(t, angle, target, max_step).out[0].x - (angle + capped(gap, max_step))) / m;
}

static double angle_difference_error(trial *t)
{
    double from = any_angle(t), to = any_angle(t);
    return short_way(call(t, from, to).out[0].x, to - from) / larger(from, to);
}

static double wrap_angle_error(trial *t)
{
    double angle = any_angle(t), got = call(t, angle).out[0].x;
    if (fabs(angle) < PI)
        return exactly(got == angle);
    return got >= -SWT_PI && got < SWT_PI ? short_way(got, angle) / angle : BROKEN;
}

static double lerp_angle_error(trial *t)
{
    double angle = any_angle(t), target = any_angle(t), weight = uniform(t, 0, 1);
    double gap = short_way(angle, target), m = larger(angle, target);
    if (is_half_turn(gap, m))
        return NOT_COVERED;
    return (call(t, angle, target, weight).out[0].x - (angle + gap * weight)) / m;
}

static double angle_to_error(trial *t)
{
    vec from = any_vector(t), to = another_direction(t, from);
    double angle = angle_between(from, to), got = call(t, from, to).out[0].x;
    return t->has_z ? got - angle : short_way(got, copysign(angle, cross(from, to).z));
}

static double angle_about_error(trial *t)
{
    vec from = any_vector(t), to = another_direction(t, from), axis = any_vector(t);
    double angle = angle_between(from, to), got = call(t, from, to, axis).out[0].x;
    /* With all three within rounding of one plane, either sign will do. */
    double volume = dot(cross(unit(from), unit(to)), unit(axis));
    return got - copysign(angle, fabs(volume) < 2e-7 ? got : volume);
}

static double to_radians_error(trial *t)
{
    double angle = any_value(t);
    return relative(call(t, angle).out[0].x, angle * PI / 180);
}

static double to_degrees_error(trial *t)
{
    double angle = any_angle(t);
    return relative(call(t, angle).out[0].x, angle * 180 / PI);
}

static double approx_equal_angle_edge(trial *t)
{
    double a = any_angle(t), b = any_angle(t), m = larger(a, b);
    double apart = fabs(short_way(a, b)), tolerance = near_edge(t, apart, m);
    return edge_error(call(t, a, b, tolerance).hit, apart, tolerance) / m;
}

static double approx_equal_direction_edge(trial *t)
{
    vec a = any_vector(t), b = another_direction(t, a);
    double apart = angle_between(a, b), tolerance = near_edge(t, apart, 1);
    return outward_error(call(t, a, b, tolerance).hit, apart, tolerance);
}

const figure angle_figures[] = {
    {KERNEL_heading, heading_error, 4e-7, "rad"},
    {KERNEL_heading_to, heading_to_error, 4e-7, "rad"},
    {KERNEL_direction, direction_error, 2e-7, "a component"},
    {KERNEL_rotate_toward, rotate_toward_error, 3e-7, "of M"},
    {KERNEL_angle_difference, angle_difference_error, 4e-7, "of M"},
    {KERNEL_wrap_angle, wrap_angle_error, 1e-7, "of the angle"},
    {KERNEL_lerp_angle, lerp_angle_error, 5e-7, "of M"},
    {KERNEL_angle_to, angle_to_error, 5e-7, "rad"},
    {KERNEL_angle_about, angle_about_error, 5e-7, "rad"},
    {KERNEL_to_radians, to_radians_error, 1e-7, "relative"},
    {KERNEL_to_degrees, to_degrees_error, 1e-7, "relative"},
    {KERNEL_approx_equal_angle, approx_equal_angle_edge, 3e-7, "of M"},
    {KERNEL_approx_equal_direction, approx_equal_direction_edge, 1e-6, "rad, outward only"},
    {0},
};
