#define IN_PAIRS
#include "maths/functions.h"

INLINE void multiply_add(lanes *out, lanes a, lanes b, lanes c)
{
    *out = mul_add(a, b, c);
}

INLINE void clamp(lanes *value, lanes low, lanes high)
{
    *value = clamped(*value, low, high);
}

INLINE flags is_inside(lanes value, lanes low, lanes high)
{
    return either(both(greater_equal(value, low), less(value, high)),
                  both(less_equal(value, low), greater(value, high)));
}

INLINE void wrap(lanes *value, lanes low, lanes high)
{
    lanes range = sub(high, low);
    lanes ranges = divide(sub(*value, low), range);
    lanes whole = nearest_integer(ranges);
    whole = pick(greater(whole, ranges), sub(whole, splat(1)), whole);
    lanes wrapped = sub(*value, mul(whole, range));
    *value = pick(is_inside(*value, low, high), *value,
                  pick(is_inside(wrapped, low, high), wrapped, low));
}

INLINE void at_most(flags *hit, lanes value, lanes limit)
{
    *hit = less_equal(value, limit);
}

INLINE void approx_equal(flags *hit, lanes a, lanes b, lanes tolerance)
{
    *hit = either(equal(a, b), less_equal(magnitude(sub(a, b)), tolerance));
}

#include "agents/value/loops.h"
