/* Random floats over the domains that the reference gives. */
#include "tests/agents/accuracy/figure.h"

/* Finer than random_between, so that small results have all their bits too. */
static double share(trial *t)
{
    return (double)(random_bits(&t->random) >> 11) * 0x1p-53;
}

static double with_any_sign(trial *t, double size)
{
    return one_in(&t->random, 2) ? size : -size;
}

double uniform(trial *t, double low, double high)
{
    return (float)(low + share(t) * (high - low));
}

double log_uniform(trial *t, double low, double high)
{
    return (float)(low * exp(share(t) * log(high / low)));
}

double any_size(trial *t)
{
    return log_uniform(t, 1e-3, 1e4);
}

double any_value(trial *t)
{
    return with_any_sign(t, any_size(t));
}

double any_angle(trial *t)
{
    if (one_in(&t->random, 2))
        return uniform(t, -2 * PI, 2 * PI);
    return with_any_sign(t, log_uniform(t, 1e-3, 1000));
}

double any_turn(trial *t)
{
    return one_in(&t->random, 2) ? uniform(t, 1e-3, PI) : log_uniform(t, 1e-3, PI);
}

double any_dt(trial *t)
{
    return log_uniform(t, 1e-3, 1);
}

static vec any_direction(trial *t)
{
    double z = t->has_z ? 2 * share(t) - 1 : 0, around = 2 * PI * share(t);
    double across = sqrt(1 - z * z);
    return (vec){across * cos(around), across * sin(around), z};
}

vec any_vector(trial *t)
{
    vec direction = any_direction(t);
    return rounded(scaled(direction, any_size(t)));
}

double another_value(trial *t, double first)
{
    double value = any_value(t);
    return one_in(&t->random, 2) ? value : (float)(first + value);
}

vec another_point(trial *t, vec first)
{
    vec v = any_vector(t);
    return one_in(&t->random, 2) ? v : rounded(plus(first, v));
}

vec another_direction(trial *t, vec first)
{
    vec v = any_vector(t);
    if (one_in(&t->random, 2))
        return v;
    vec in_line = plus(unit(first), with_length(v, log_uniform(t, 1e-6, 0.5)));
    return rounded(with_length(in_line, with_any_sign(t, length(v))));
}

double near_edge(trial *t, double edge, double scale)
{
    double spread = 2 * t->figure->bound * scale;
    return fabs(uniform(t, edge - spread, edge + spread));
}
