/* Reads the shapes of a StaticBody2D. */
#ifndef GODOT_LEVEL_BODIES_H
#define GODOT_LEVEL_BODIES_H

#include "outlines.h"

/* Adds none unless its collision layer shares a bit with the mask. */
void add_body(call *c, outlines *walls, const variant *body, uint32_t collision_mask);

#endif
