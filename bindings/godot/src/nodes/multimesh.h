/* Writes a crowd's poses, colours and custom data to a MultiMesh. */
#ifndef GODOT_MULTIMESH_H
#define GODOT_MULTIMESH_H

#include "nodes/crowd.h"

extern const method multimesh_methods[];

/* `shown_by` is the MultiMeshInstance2D or 3D that has it, or null. */
void fill_multimesh(call *c, const variant *multimesh, const variant *shown_by, who some);

#endif
