/* Picks agents with a rectangle, as a player's drag or click does. */
#ifndef GODOT_SELECTION_H
#define GODOT_SELECTION_H

#include "call.h"

extern const method selection_methods_2d[], selection_methods_3d[];

#endif
