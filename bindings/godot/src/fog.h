/* SwarmFog, as the crowd nodes use it. Find one with instance_of(c, given, &fog_class). */
#ifndef GODOT_FOG_H
#define GODOT_FOG_H

#include "level.h"

typedef struct fog fog;

/* Takes the level's walls, with the fog's own tile size and count of teams. What has been explored
   is kept. Call it whenever the level is not LEVEL_SAME. */
void fit_fog_to_level(call *c, fog *self, const level *ground);

/* swt_fog_reveal, with the fog's own `map` and `layers` in place of those of `sight`. Positions are
   2D, so give x and z in 3D. It refreshes the textures that scripts have asked for. */
void reveal_fog(call *c, fog *self, swt_sight sight, size_t count);

/* For swt_in_sight. It fails the call if the fog has not been built. */
const swt_fog *built_fog(call *c, const fog *self);

#endif
