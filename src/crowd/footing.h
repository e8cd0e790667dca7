/* The last word of an swt_agent, which a crowd on a mesh shares with the orders above it.
 *
 * A step leaves there the agent's face plus 1, or 0 if it has none. It reads that back only as a
 * hint, which may be any number. All that it can decide is the face of a point on a shared edge.
 */
#ifndef SWT_CROWD_FOOTING_H
#define SWT_CROWD_FOOTING_H

#include "swarmtick/nav.h"

enum { FOOTING_WORD = 24 }; /* of `inner` */
_Static_assert(offsetof(swt_agent, inner[FOOTING_WORD]) + sizeof(uint32_t) == sizeof(swt_agent),
               "the footing is the last word");

/* The crowd leaves such an agent as it is, and nobody meets it. */
#define ON_A_LINK UINT32_MAX

#endif
