/* Where each member of a formation stands. */
#ifndef SWT_FORM_UP_H
#define SWT_FORM_UP_H

#include "nav/formations/formation.h"

/* The scratch for up to `count` members, at any alignment. */
uint64_t swt_formation_bytes(size_t count);

/* Gives each member a place, from where they are now. Those are finite, and there is at least one.
   A member for whom no room is found gets the centre. */
void swt_form_up(xy *places, const formation *f, const xy *members, size_t count, void *scratch);

#endif
