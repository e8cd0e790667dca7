/* A crowd draws itself with an internal MultiMeshInstance2D or 3D. */
#ifndef GODOT_DRAWING_H
#define GODOT_DRAWING_H

#include "call.h"

/* It runs in each frame, and takes no arguments. */
extern const method own_drawing;

#endif
