/* Parts a large heap for those of other orders who are trapped in it. */
#ifndef SWT_NAV_PARTING_H
#define SWT_NAV_PARTING_H

#include "nav/call.h"

uint64_t swt_parting_bytes(size_t count);

/* Once in a step. */
void swt_part_heaps(const nav_call *c);

#endif
