/* Moves the slots of a formation out of walls. */
#ifndef SWT_OPEN_GROUND_H
#define SWT_OPEN_GROUND_H

#include "nav/formations/formation.h"

uint64_t swt_open_ground_bytes(size_t count);

/* Returns whether any had to move. If so, the slots are left in another order. */
bool swt_move_to_open_ground(xy *slots, const formation *f, size_t count, void *scratch);

#endif
