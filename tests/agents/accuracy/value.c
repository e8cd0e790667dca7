#include "tests/agents/accuracy/figure.h"

static double multiply_add_error(trial *t)
{
    double a = any_value(t), b = any_value(t), c = any_value(t);
    return (call(t, a, b, c).out[0].x - (a * b + c)) / larger(a * b, c);
}

static double wrap_error(trial *t)
{
    double value = any_value(t), low = any_value(t), high = (float)(low + any_size(t));
    double got = call(t, value, low, high).out[0].x;
    if (value >= low && value < high)
        return exactly(got == value);
    if (!(got >= low && got < high))
        return BROKEN;
    /* The two ends are the same place, so whole ranges are no error. */
    return remainder(got - value, high - low) / larger(value, larger(low, high));
}

static double approx_equal_edge(trial *t)
{
    double a = any_value(t), b = another_value(t, a);
    double apart = fabs(a - b), tolerance = near_edge(t, apart, apart);
    if (apart == 0)
        return NOT_COVERED;
    return edge_error(call(t, a, b, tolerance).hit, apart, tolerance) / apart;
}

const figure value_figures[] = {
    {KERNEL_multiply_add, multiply_add_error, 2e-7, "of M"},
    {KERNEL_wrap, wrap_error, 3e-7, "of M"},
    {KERNEL_approx_equal, approx_equal_edge, ONE_ROUNDING, "of the difference"},
    {0},
};
