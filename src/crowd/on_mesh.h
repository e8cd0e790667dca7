/* What a crowd asks of a navigation mesh, in place of walls. */
#ifndef SWT_CROWD_ON_MESH_H
#define SWT_CROWD_ON_MESH_H

#include "crowd/crowd.h"
#include "crowd/footing.h"
#include "mesh/surface.h"

INLINE uint32_t *footing_word(const crowd_call *c, size_t agent)
{
    return &((swt_agent *)((char *)c->options.agents + agent * c->options.agent_stride))
                ->inner[FOOTING_WORD];
}

/* Finds where each of a block of agents stands. It runs before the grid is built, so `first` counts
   agents and not slots. */
void swt_stand_block(const crowd_call *c, size_t first);

/* These take the place of the walls' stages. The last is a step's second slide, which also writes
   the heights, the upward velocities and the hints. */
typedef void crowd_footer(const crowd_call *c, size_t first);
DECLARE_ON_EVERY_BACKEND(crowd_footer, gather_footings);
DECLARE_ON_EVERY_BACKEND(crowd_looker, look_for_edges);
DECLARE_ON_EVERY_BACKEND(crowd_slider, slide_along_edges);
DECLARE_ON_EVERY_BACKEND(crowd_slider, end_on_mesh);

/* Moves those of `which` that are right on a vertex a little into their faces. Parts of a mesh may
   touch at a vertex, and the next step could not tell which of them the agent was in. */
void swt_keep_off_vertices(const swt_mesh *mesh, mesh_movers *movers, uint64_t which);

/* Whether an edge stops a ray from a point near the slot's own. If so, it sets the normal. */
bool swt_meets_edge(xy *normal, const crowd_call *c, size_t slot, xy from, xy to);

#endif
