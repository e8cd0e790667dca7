#include "batch/one_agent.h"

INLINE void mask_and(bool *hit, bool a, bool b)
{
    *hit = a && b;
}

INLINE void mask_or(bool *hit, bool a, bool b)
{
    *hit = a || b;
}

INLINE void mask_and_not(bool *hit, bool a, bool b)
{
    *hit = a && !b;
}

INLINE void entered_and_left(bool *entered, bool *left, bool before, bool now)
{
    *entered = now && !before;
    *left = before && !now;
}

INLINE void mask_to_indices(bool *hit, bool chosen)
{
    *hit = chosen;
}

INLINE void select_value(float *out, bool chosen, float if_set, float if_clear)
{
    *out = chosen ? if_set : if_clear;
}

INLINE void select_vec(vec *out, bool chosen, vec if_set, vec if_clear)
{
    *out = chosen ? if_set : if_clear;
}

INLINE void copy(float *out, float value)
{
    *out = value;
}

INLINE void copy_vec(vec *out, vec v)
{
    *out = v;
}

#include "agents/select/loops.h"
