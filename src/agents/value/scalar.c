#include "batch/one_agent.h"

INLINE void multiply_add(float *out, float a, float b, float c)
{
    *out = a * b + c;
}

INLINE void clamp(float *value, float low, float high)
{
    *value = clamped(*value, low, high);
}

INLINE bool is_inside(float value, float low, float high)
{
    return (value >= low && value < high) || (value <= low && value > high);
}

INLINE void wrap(float *value, float low, float high)
{
    if (is_inside(*value, low, high))
        return;
    float range = high - low;
    float ranges = (*value - low) / range;
    float whole = nearest_integer(ranges);
    if (whole > ranges)
        whole -= 1;
    /* Rounding can leave it just outside either end, which are the same place. */
    float wrapped = *value - whole * range;
    *value = is_inside(wrapped, low, high) ? wrapped : low;
}

INLINE void at_most(bool *hit, float value, float limit)
{
    *hit = value <= limit;
}

INLINE void approx_equal(bool *hit, float a, float b, float tolerance)
{
    *hit = a == b || fabsf(a - b) <= tolerance;
}

#include "agents/value/loops.h"
