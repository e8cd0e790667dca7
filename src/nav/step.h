#ifndef SWT_NAV_STEP_H
#define SWT_NAV_STEP_H

#include <stddef.h>
#include <stdint.h>

/* The scratch for a step of this many, or 0 if they are too many. */
uint64_t swt_step_bytes(size_t count);

#endif
