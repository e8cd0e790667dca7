/* What a crowd's agents see of a fog, and which of them it hides. */
#ifndef GODOT_SIGHT_H
#define GODOT_SIGHT_H

#include "call.h"

/* These do nothing for a crowd that has no fog. */
void reveal_for_agents(call *c);
/* A mask of rows, which ends with the call. NULL stands for all. */
const uint64_t *shown_agents(call *c);

#endif
