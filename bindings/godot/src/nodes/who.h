/* The agents that a call is for, and their ids. */
#ifndef GODOT_WHO_H
#define GODOT_WHO_H

#include "nodes/agents.h"

typedef struct who {
    const uint32_t *rows; /* NULL for the first `count` */
    size_t count;
} who;

static inline size_t row_in(who some, size_t i)
{
    return some.rows ? some.rows[i] : i;
}

/* These two make their count the call's. The second takes an id, an array of ids, a mask, or null
   for all, and gives none if the call fails. Rows stay valid until the next close_ranks, which all
   and a mask make. */
who everyone(call *c, agents *all);
who who_of(call *c, agents *all, operand given);

/* The rows of an id or an array of them, which leaves the call's count alone. An id that no agent
   has is a failure, or with `skips_dead` is left out. */
who rows_of_ids(call *c, const agents *all, operand given, bool skips_dead);

/* Gives the result: a packed array of their values. */
void give_cells(call *c, const column *of, who some);
variant_type packed_type_of(variant_type type);

#endif
