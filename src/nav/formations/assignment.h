/* Which member of a formation takes which slot. */
#ifndef SWT_ASSIGNMENT_H
#define SWT_ASSIGNMENT_H

#include <stddef.h>

#include "maths/plane.h"

uint64_t swt_assignment_bytes(size_t count);

/* Reorders the slots so that slot i is member i's. All are finite. Any ranks of slots lie across
   `facing`, which has length 1. */
void swt_assign_slots(xy *slots, const xy *members, size_t count, xy facing, void *scratch);

#endif
