/* Draws a crowd. */
#ifndef GODOT_MULTIMESH_H
#define GODOT_MULTIMESH_H

#include "agents.h"
#include "call.h"

/* Gives the MultiMesh an instance for each agent, at its position, facing and radius. */
void fill_multimesh(call *c, operand multimesh, const agents *all);

#endif
