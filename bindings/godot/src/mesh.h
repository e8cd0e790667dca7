/* SwarmMesh. */
#ifndef GODOT_MESH_H
#define GODOT_MESH_H

#include "call.h"

extern const method mesh_queries[];

#endif
