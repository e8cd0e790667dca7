/* A crowd's step, and the steering of agents that have no orders. */
#ifndef GODOT_STEP_H
#define GODOT_STEP_H

#include "call.h"

extern const method step_methods[], step_methods_2d[], step_methods_3d[];

/* The step that a crowd takes by itself. It takes `dt`. */
extern const method own_step;

#endif
