/* How a script says which level to read. */
#ifndef GODOT_LEVEL_SOURCE_H
#define GODOT_LEVEL_SOURCE_H

#include "level.h"

/* Reads the keys that every such method takes, from the options that are open. */
level_source read_source(call *c, operand nodes);
#define HELP_SOURCE                                                                                \
    "\n`collision_mask`: the physics layers that are walls. By default all "                       \
    "are.\n`navigation_layers`: those that are ground. By default only the first is.\n`reach`: a " \
    "[Rect2] that the level covers if it has only obstacles, besides 32 cells round those."

/* Fills in the defaults, and fails the call if a number is out of range. */
level_source with_defaults(call *c, level_source source);

#endif
