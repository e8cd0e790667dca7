/* Keeps the ranks of formations, once in a step. */
#ifndef SWT_NAV_RANKS_H
#define SWT_NAV_RANKS_H

#include "nav/call.h"

/* The scratch that it needs. */
uint64_t swt_ranks_bytes(size_t count);

void swt_keep_ranks(const nav_call *c);

#endif
