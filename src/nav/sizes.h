/* Which of a level's prepared sizes each agent routes as. */
#ifndef SWT_NAV_SIZES_H
#define SWT_NAV_SIZES_H

#include "nav/call.h"
#include "nav/level.h"

/* NO_SIZE if there is none that it can use. It has one of its own if `*is_own` is set. */
uint32_t swt_size_of_agent(const nav_call *c, size_t agent, bool *is_own);

/* Prepares an agent's own size if there is room that was never used, and returns the size. */
uint32_t swt_add_size_for(const nav_call *c, size_t agent);

/* Sees to all who need a size, in a step. */
void swt_provide_sizes(const nav_call *c);

#endif
