#define IN_PAIRS
#include "maths/functions.h"

/* Masks are already 64 lanes wide, so these formulas take whole words. */

INLINE void mask_and(uint64_t *hits, uint64_t a, uint64_t b)
{
    *hits = a & b;
}

INLINE void mask_or(uint64_t *hits, uint64_t a, uint64_t b)
{
    *hits = a | b;
}

INLINE void mask_and_not(uint64_t *hits, uint64_t a, uint64_t b)
{
    *hits = a & ~b;
}

INLINE void entered_and_left(uint64_t *entered, uint64_t *left, uint64_t before, uint64_t now)
{
    *entered = now & ~before;
    *left = before & ~now;
}

INLINE void mask_to_indices(uint64_t *hits, uint64_t chosen)
{
    *hits = chosen;
}

INLINE void select_value(lanes *out, flags chosen, lanes if_set, lanes if_clear)
{
    *out = pick(chosen, if_set, if_clear);
}

INLINE void select_vec(vec *out, flags chosen, vec if_set, vec if_clear)
{
    *out = pick_vec(chosen, if_set, if_clear);
}

INLINE void copy(lanes *out, lanes value)
{
    *out = value;
}

INLINE void copy_vec(vec *out, vec v)
{
    *out = v;
}

#include "agents/select/loops.h"
