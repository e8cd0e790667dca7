#include "tests/agents/accuracy/figure.h"

static const vec no_up = {0};

static double look_at_error(trial *t)
{
    vec position = any_vector(t), target = another_point(t, position);
    double heading = any_angle(t), damping = uniform(t, 0, 1), max_step = any_turn(t);
    double gap = short_way(heading, heading_of(minus(target, position))), m = larger(heading, PI);
    bool may_drop_damping = fabs(gap) <= LANDING + t->figure->bound * m;
    if (is_half_turn(gap, m) || may_drop_damping)
        return NOT_COVERED;
    double got = call(t, heading, position, target, damping, max_step).out[0].x;
    return (got - (heading + capped(gap * damping, max_step))) / m;
}

typedef struct turn {
    vec from, to, got;
    double gap, angle; /* between `from` and `to`, and the part of that to be turned */
} turn;

static turn turn_a_facing(trial *t)
{
    vec facing = any_vector(t), wanted = another_direction(t, facing);
    double max_step = any_turn(t), gap = angle_between(facing, wanted);
    vec got = call(t, facing, wanted, no_up, max_step).out[0];
    return (turn){unit(facing), unit(wanted), got, gap, fmin(gap, max_step)};
}

static double turn_toward_error(trial *t)
{
    turn made = turn_a_facing(t);
    double shortfall = PI - made.gap;
    /* So near to opposite, `up` chooses the plane. */
    if (shortfall < 2e-6)
        return NOT_COVERED;
    vec truth = made.angle == made.gap
                    ? made.to
                    : turned_about(made.from, cross(made.from, made.to), made.angle);
    return distance(made.got, truth) * (t->has_z ? fmin(shortfall, 1) : 1);
}

static double turn_toward_angle_error(trial *t)
{
    turn made = turn_a_facing(t);
    return angle_between(made.from, made.got) - made.angle;
}

static double turn_toward_length_error(trial *t)
{
    return length(turn_a_facing(t).got) - 1;
}

static double turning_radius_error(trial *t)
{
    double speed = any_value(t), turn_rate = any_value(t);
    return relative(call(t, speed, turn_rate).out[0].x, fabs(speed / turn_rate));
}

/* The move is measured along the direction that the kernel chose, which has its own figure. */
static double move_error(vec got, vec position, vec direction, double step)
{
    vec truth = plus(position, with_length(direction, step));
    return distance(got, truth) / larger(length(position), step);
}

static double home_error(trial *t)
{
    vec position = any_vector(t), target = another_point(t, position);
    double heading = any_angle(t), speed = any_size(t), turn_rate = any_size(t), dt = any_dt(t);
    answer got = call(t, position, heading, target, speed, turn_rate, dt);
    return move_error(got.out[0], position, turned((vec){1, 0, 0}, got.out[1].x), speed * dt);
}

static double home_facing_error(trial *t)
{
    vec position = any_vector(t), facing = any_vector(t), target = another_point(t, position);
    double speed = any_size(t), turn_rate = any_size(t), dt = any_dt(t);
    answer got = call(t, position, facing, target, no_up, speed, turn_rate, dt);
    return move_error(got.out[0], position, got.out[1], speed * dt);
}

static double seek_error(trial *t)
{
    vec position = any_vector(t), target = another_point(t, position);
    double speed = any_size(t);
    vec truth = with_length(minus(target, position), speed);
    return relative_vec(call(t, position, target, speed).out[0], truth);
}

static double flee_error(trial *t)
{
    vec position = any_vector(t), threat = another_point(t, position);
    double speed = any_size(t);
    vec truth = with_length(minus(position, threat), speed);
    return relative_vec(call(t, position, threat, speed).out[0], truth);
}

static double arrive_error(trial *t)
{
    vec position = any_vector(t), target = another_point(t, position);
    vec offset = minus(target, position);
    double speed = any_size(t), slow_radius = any_size(t);
    vec truth = with_length(offset, speed * fmin(length(offset) / slow_radius, 1));
    return relative_vec(call(t, position, target, speed, slow_radius).out[0], truth);
}

static double pursue_error(trial *t)
{
    vec position = any_vector(t), target = another_point(t, position);
    vec offset = minus(target, position), velocity = another_direction(t, offset);
    double speed = any_size(t), max_lead = any_size(t);
    double oncoming = fmax(-dot(velocity, unit(offset)), 0);
    vec travel = scaled(velocity, fmin(length(offset) / (speed + oncoming), max_lead));
    vec predicted = plus(offset, travel);
    double cancellation = fmax(larger(length(offset), length(travel)) / length(predicted), 1);
    vec got = call(t, position, target, velocity, speed, max_lead).out[0];
    return relative_vec(got, with_length(predicted, speed)) / cancellation;
}

/* How far the shot is from the target at the time that it names. A third of the shots are about as
   fast as their targets. */
static double intercept_error(trial *t)
{
    vec position = any_vector(t), target = another_point(t, position);
    vec offset = minus(target, position), velocity = another_direction(t, offset);
    double pace = length(velocity), speed = any_size(t);
    if (uniform(t, 0, 3) < 1)
        speed = (float)(pace * (1 + uniform(t, -1e-6, 1e-6)));
    answer got = call(t, position, target, velocity, speed);
    if (!got.hit) {
        double away = dot(velocity, unit(offset));
        double least_speed = away > 0 ? pace : length(minus(velocity, scaled(unit(offset), away)));
        return fmax(speed - least_speed, 0) / larger(speed, pace);
    }
    double time = got.out[1].x;
    vec meeting = plus(offset, scaled(velocity, time));
    return distance(scaled(got.out[0], speed * time), meeting) / (larger(speed, pace) * time);
}

static double steer_error(trial *t)
{
    vec desired = any_vector(t), velocity = another_point(t, desired);
    double max_force = any_size(t);
    vec truth = no_longer_than(minus(desired, velocity), max_force);
    return relative_vec(call(t, desired, velocity, max_force).out[0], truth);
}

/* The cone of swt_watch is held to its figure by tests/agents/steer.c. */
const figure steer_figures[] = {
    {KERNEL_look_at, look_at_error, 3e-7, "of M"},
    {KERNEL_turn_toward, turn_toward_error, 3e-7, "absolute; in 3D, over the shortfall"},
    {KERNEL_turn_toward, turn_toward_angle_error, 3e-7, "rad, in the angle turned"},
    {KERNEL_turn_toward, turn_toward_length_error, 3e-7, "in the length"},
    {KERNEL_turning_radius, turning_radius_error, 6e-8, "relative"},
    {KERNEL_home, home_error, 3e-7, "of M, in the move"},
    {KERNEL_home_facing, home_facing_error, 4e-7, "of M, in the move"},
    {KERNEL_seek, seek_error, 3e-7, "relative"},
    {KERNEL_flee, flee_error, 3e-7, "relative"},
    {KERNEL_arrive, arrive_error, 3e-7, "relative"},
    {KERNEL_pursue, pursue_error, 5e-7, "relative, times the cancellation"},
    {KERNEL_intercept, intercept_error, 1e-6, "of the longer way, in the miss"},
    {KERNEL_steer, steer_error, 3e-7, "relative"},
    {0},
};
