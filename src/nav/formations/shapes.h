/* The slots of a formation on open ground. */
#ifndef SWT_SHAPES_OF_FORMATIONS_H
#define SWT_SHAPES_OF_FORMATIONS_H

#include "nav/formations/formation.h"

/* Writes a slot for each member, which may not be finite, and returns the way that the formation
   faces. In a kept shape, slot i is member i's. */
xy swt_lay_out_slots(xy *slots, const formation *f, const xy *members, size_t count);

#endif
