#include "tests/agents/accuracy/figure.h"

typedef struct quat {
    vec v;
    double w;
} quat;

static quat turn_about(vec axis, double angle)
{
    return (quat){with_length(axis, sin(angle / 2)), cos(angle / 2)};
}

static quat times(quat a, quat b)
{
    return (quat){plus(plus(scaled(a.v, b.w), scaled(b.v, a.w)), cross(a.v, b.v)),
                  a.w * b.w - dot(a.v, b.v)};
}

/* The turn from a to b, the short way. */
static quat between(quat a, quat b)
{
    quat turn = times(b, (quat){scaled(a.v, -1), a.w});
    return turn.w < 0 ? (quat){scaled(turn.v, -1), -turn.w} : turn;
}

static double angle_in(quat q)
{
    return 2 * atan2(length(q.v), q.w);
}

static vec turned_by(quat q, vec v)
{
    return turned_about(v, q.v, angle_in(q));
}

/* Not by a matrix, as the kernel does: a swing onto the direction, and then a roll about it. */
static quat goal_of(quat from, vec direction, vec up, vec forward, vec model_up)
{
    vec facing = turned_by(from, forward);
    quat swung =
        times(turn_about(cross(facing, direction), angle_between(facing, direction)), from);
    if (length(up) == 0)
        return swung;
    vec side = cross(turned_by(swung, model_up), direction), wanted = cross(up, direction);
    double roll = atan2(dot(cross(side, wanted), unit(direction)), dot(side, wanted));
    return times(turn_about(direction, roll), swung);
}

static double look_along_error(trial *t)
{
    quat from = {any_vector(t), 0};
    from.w = (float)(uniform(t, -2, 2) * length(from.v));
    vec direction = any_vector(t), up = another_direction(t, direction);
    vec forward = any_vector(t), model_up = any_vector(t);
    double damping = one_in(&t->random, 2) ? 1 : uniform(t, 0.01, 1), max_step = any_turn(t);

    /* How well the inputs settle the goal. */
    double firmness =
        fmin(sin(angle_between(direction, up)), sin(angle_between(forward, model_up)));
    if (one_in(&t->random, 4)) {
        up = (vec){0, 0, 0};
        firmness = cos(angle_between(turned_by(from, forward), direction) / 2);
    }
    quat turn = between(from, goal_of(from, direction, up, forward, model_up));
    double gap = angle_in(turn);
    if (firmness < 1e-5 || (PI - gap) * firmness < 4e-6 || gap < 1e-3)
        return NOT_COVERED;

    answer got = call(t, from.v, from.w, direction, up, forward, model_up, damping, max_step);
    quat result = {got.out[0], got.out[1].x};
    if (fabs(hypot(length(result.v), result.w) - 1) > 4e-7)
        return BROKEN;
    quat truth = times(turn_about(turn.v, fmin(gap * damping, max_step)), from);
    return angle_in(between(result, truth)) * firmness;
}

const figure quaternion_figures[] = {
    {KERNEL_look_along, look_along_error, 1e-6, "rad"},
    {0},
};
