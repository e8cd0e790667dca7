/* Agents on the links of a mesh. */
#ifndef SWT_NAV_LINKS_H
#define SWT_NAV_LINKS_H

#include "nav/call.h"

/* `end` is the one that it starts from. */
void swt_board_link(unit *u, uint32_t end);

/* Moves it on by a step, in place of the crowd. */
void swt_ride_link(const nav_call *c, unit *u, const mover *m);

#endif
