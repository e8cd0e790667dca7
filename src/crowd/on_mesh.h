/* What a crowd asks of a navigation mesh, in place of walls. */
#ifndef SWT_CROWD_ON_MESH_H
#define SWT_CROWD_ON_MESH_H

#include "crowd/crowd.h"

/* Finds where each of a block of agents stands. It runs before the grid is built, so `first` counts
   agents and not slots. */
void swt_stand_block(const crowd_call *c, size_t first);

/* The others take the block, or the register, that starts at a slot. */

void swt_gather_footings(const crowd_call *c, size_t first);
void swt_look_for_edges(walls_ahead *ahead, const crowd_call *c, size_t first);
/* The last slide of a step also writes the heights, the upward velocities and the hints. */
void swt_slide_along_edges(const crowd_call *c, size_t first, disc *moved, bool is_last);

/* Whether an edge stops a ray from a point near the slot's own. If so, it sets the normal. */
bool swt_meets_edge(xy *normal, const crowd_call *c, size_t slot, xy from, xy to);

#endif
