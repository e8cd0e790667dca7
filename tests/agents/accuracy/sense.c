#include "tests/agents/accuracy/figure.h"

static double within_range_edge(trial *t)
{
    vec from = any_vector(t), to = another_point(t, from);
    double apart = distance(from, to), range = near_edge(t, apart, apart);
    return edge_error(call(t, from, to, range).hit, apart, range) / range;
}

static double in_cone_range_edge(trial *t)
{
    vec eye = any_vector(t), facing = any_vector(t), target = another_point(t, eye);
    double apart = distance(eye, target), range = near_edge(t, apart, apart);
    double wide_enough = (float)(angle_between(facing, minus(target, eye)) + any_turn(t));
    return edge_error(call(t, eye, facing, target, range, wide_enough).hit, apart, range) / range;
}

static double in_cone_angle_edge(trial *t)
{
    vec eye = any_vector(t), target = another_point(t, eye), offset = minus(target, eye);
    vec facing = another_direction(t, offset);
    double bearing = angle_between(facing, offset), half_angle = near_edge(t, bearing, 1);
    return outward_error(call(t, eye, facing, target, 1e5, half_angle).hit, bearing, half_angle);
}

/* Tests one limit at its edge, with the other wide open. */
static double in_field_of_view_edge(trial *t)
{
    vec eye = any_vector(t), target = another_point(t, eye), offset = minus(target, eye);
    vec facing = another_direction(t, offset), up = another_direction(t, facing);
    vec side = cross(unit(facing), unit(up));
    if (length(side) < 1.001e-3)
        return NOT_COVERED;
    double ahead = dot(unit(facing), offset), aside = dot(unit(side), offset);
    double yaw = atan2(fabs(aside), ahead);
    double pitch = atan2(fabs(dot(cross(unit(side), unit(facing)), offset)), hypot(ahead, aside));
    if (one_in(&t->random, 2)) {
        double limit = near_edge(t, pitch, 1);
        return outward_error(call(t, eye, facing, up, target, 1e5, 4.0, limit).hit, pitch, limit);
    }
    /* Toward the poles, a yaw is a smaller angle at the eye. */
    double limit = near_edge(t, yaw, 1 / cos(pitch));
    return outward_error(call(t, eye, facing, up, target, 1e5, limit, 2.0).hit, yaw, limit) *
           cos(pitch);
}

static double body_in_cone_edge(trial *t)
{
    vec eye = any_vector(t), target = another_point(t, eye), offset = minus(target, eye);
    vec facing = another_direction(t, offset);
    double apart = length(offset), half_angle = any_turn(t);
    double range = uniform(t, 0, 2 * apart), keep_range = uniform(t, 0, 2 * apart);
    bool seen_before = one_in(&t->random, 2);

    /* The nearest point of the cone lies on the ray that is nearest the target's bearing. */
    double outside = fmax(angle_between(facing, offset) - half_angle, 0);
    double along = apart * cos(outside), reach = seen_before ? fmax(range, keep_range) : range;
    double gap = hypot(along - fmin(fmax(along, 0), reach), apart * sin(outside));

    double radius = near_edge(t, gap, apart);
    answer got =
        call(t, eye, facing, target, radius, range, half_angle, (double)seen_before, keep_range);
    return edge_error(got.hit, gap, radius) / apart;
}

static double touching_edge(trial *t)
{
    vec a = any_vector(t), b = another_point(t, a);
    double apart = distance(a, b), a_radius = uniform(t, 0, apart);
    double b_radius = near_edge(t, apart - a_radius, apart), radii = a_radius + b_radius;
    return edge_error(call(t, a, a_radius, b, b_radius).hit, apart, radii) / radii;
}

/* How far the signed distance `aside` is from any that would give `side`. */
static double side_error(double side, double aside, double tolerance)
{
    if (side == 0)
        return fmax(fabs(aside) - tolerance, 0);
    return fabs(side) == 1 ? fmax(tolerance - side * aside, 0) : BROKEN;
}

static double side_edge(trial *t)
{
    vec eye = any_vector(t), target = another_point(t, eye), offset = minus(target, eye);
    vec facing = another_direction(t, offset);
    double aside = cross(unit(facing), offset).z;
    double tolerance = near_edge(t, fabs(aside), length(offset));
    double side = call(t, eye, facing, target, tolerance).out[0].x;
    return side_error(side, aside, tolerance) / length(offset);
}

static double side_about_edge(trial *t)
{
    vec eye = any_vector(t), target = another_point(t, eye), offset = minus(target, eye);
    vec facing = another_direction(t, offset), axis = any_vector(t);
    vec positive = cross(unit(axis), unit(facing));
    double aside = dot(unit(positive), offset), scale = length(offset) / length(positive);
    double tolerance = near_edge(t, fabs(aside), scale);
    double side = call(t, eye, facing, target, axis, tolerance).out[0].x;
    return side_error(side, aside, tolerance) / scale;
}

static double closing_speed_error(trial *t)
{
    vec position = any_vector(t), target = another_point(t, position);
    vec velocity = any_vector(t), target_velocity = another_point(t, velocity);
    vec closing = minus(velocity, target_velocity);
    double got = call(t, position, velocity, target, target_velocity).out[0].x;
    return (got - dot(closing, unit(minus(target, position)))) / length(closing);
}

static double nearest_error(trial *t)
{
    vec from = any_vector(t), to = another_point(t, from);
    double is_among = true;
    return relative(call(t, from, to, is_among).out[0].x, distance(from, to));
}

static double distance_band_edge(trial *t)
{
    vec from = any_vector(t), to = another_point(t, from);
    double apart = distance(from, to), limit = near_edge(t, apart, apart);
    return edge_error(call(t, from, to, limit).out[0].x == 0, apart, limit) / limit;
}

static double remember_error(trial *t)
{
    vec last_seen = any_vector(t), target = any_vector(t);
    double age = any_size(t), dt = any_dt(t);
    bool is_seen = one_in(&t->random, 2);
    answer got = call(t, last_seen, age, (double)is_seen, target, dt);
    return exactly(distance(got.out[0], is_seen ? target : last_seen) == 0) +
           relative(got.out[1].x, is_seen ? 0 : age + dt);
}

static double detect_stalls_error(trial *t)
{
    vec spot = any_vector(t);
    double waited = any_size(t), radius = any_size(t), patience = any_size(t), dt = any_dt(t);
    return relative(call(t, spot, waited, spot, radius, patience, dt).out[1].x, waited + dt);
}

const figure sense_figures[] = {
    {KERNEL_within_range, within_range_edge, 2e-7, "of the range"},
    {KERNEL_in_cone, in_cone_range_edge, 2e-7, "of the range"},
    {KERNEL_in_cone, in_cone_angle_edge, 1e-6, "rad, outward only"},
    {KERNEL_in_field_of_view, in_field_of_view_edge, 2e-6, "rad, outward only"},
    {KERNEL_body_in_cone, body_in_cone_edge, 1e-6, "of the distance"},
    {KERNEL_touching, touching_edge, 2e-7, "of the summed radii"},
    {KERNEL_side, side_edge, 3e-7, "of the distance"},
    {KERNEL_side_about, side_about_edge, 3e-7, "of the distance, over the sine"},
    {KERNEL_closing_speed, closing_speed_error, 3e-7, "of the relative speed"},
    {KERNEL_nearest, nearest_error, 3e-7, "relative"},
    {KERNEL_distance_band, distance_band_edge, 2e-7, "of the limit"},
    {KERNEL_remember, remember_error, ONE_ROUNDING, "of the age"},
    {KERNEL_detect_stalls, detect_stalls_error, ONE_ROUNDING, "of the time"},
    {0},
};
