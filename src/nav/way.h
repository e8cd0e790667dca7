/* Keeps an agent's aim on its route. */
#ifndef SWT_NAV_WAY_H
#define SWT_NAV_WAY_H

#include "nav/call.h"

/* An agent is on its aim within this share of the level's grain. */
#define ON_AIM 0.0625f

/* Sets its aim, asks for a plan if it needs one, and says when it should look again. It writes
   nothing but `u`, and the position of one that is wedged between walls. */
void swt_look_at_way(const nav_call *c, unit *u, size_t agent);

/* For one that stopped short of its goal: whether it could now get nearer. */
bool swt_has_way_opened(const nav_call *c, const unit *u, size_t agent);

#endif
