/* Has those who stand in a gap make way for one who is stuck behind them. */
#ifndef SWT_NAV_CLEARING_H
#define SWT_NAV_CLEARING_H

#include "nav/call.h"

/* Once in a step. */
void swt_clear_ways(const nav_call *c);

/* The wish of one that is stepping aside. */
xy swt_step_aside(const nav_call *c, unit *u, const mover *m);

#endif
