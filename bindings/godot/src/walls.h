/* SwarmWalls. Its queries are generated. */
#ifndef GODOT_WALLS_H
#define GODOT_WALLS_H

#include "call.h"

const swt_walls *own_walls(call *c);
/* NULL for null. */
const swt_walls *optional_walls(call *c, operand given);

/* Gives their memory for the caller to free, even if the call fails. */
void *build_walls(call *c, const swt_walls **out, const swt_shapes *shapes);

#endif
