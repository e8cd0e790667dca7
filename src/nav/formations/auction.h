/* Shortens the total way from a few members to their slots. */
#ifndef SWT_AUCTION_H
#define SWT_AUCTION_H

#include <stddef.h>

#include "maths/plane.h"

enum { MOST_BIDDERS = 256 };

INLINE void xy_swap(xy *a, xy *b)
{
    const xy was = *a;
    *a = *b;
    *b = was;
}

/* Slot i is member i's, before and after. The count is from 2 to MOST_BIDDERS. */
void swt_auction_slots(xy *slots, const xy *members, size_t count);

#endif
