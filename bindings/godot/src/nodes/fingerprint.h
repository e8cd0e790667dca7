/* Notices changes to a level. Godot has no signal for most of them, such as a cell that is set. */
#ifndef GODOT_FINGERPRINT_H
#define GODOT_FINGERPRINT_H

#include "variant.h"

/* A hash of what read_level reads from this node and those under it, but for the insides of a
   TileSet or a shape. `work` grows by what that took, in cells. */
uint32_t fingerprint_of(const variant *node, size_t *work);

#endif
