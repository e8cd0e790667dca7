/* Has those who stand in a gap make way for one who is stuck behind them. */
#ifndef SWT_NAV_CLEARING_H
#define SWT_NAV_CLEARING_H

#include "nav/call.h"

/* Once in a step. */
void swt_clear_ways(const nav_call *c);

/* Has an agent leave the crowd for as long as another needs to squeeze through it. */
void swt_let_pass(const nav_call *c, unit *u, const mover *m, const mover *passer);

/* The wish of one that steps aside, or lets another pass. */
xy swt_make_way(const nav_call *c, unit *u, const mover *m);

/* Round the crowd's step, these hide from it those who let another pass, and bring them back. */
void swt_lift_absent(const nav_call *c);
void swt_restore_absent(const nav_call *c);

#endif
