/* What every back end's search for neighbours agrees on.
 *
 * Neighbours rank by squared distance without its lowest bits, and then by slot. That leaves room
 * in one float for a distance and for whose it is.
 */
#ifndef SWT_CROWD_NEIGHBOURS_H
#define SWT_CROWD_NEIGHBOURS_H

#include "crowd/crowd.h"

enum { TAG_MASK = (1 << 10) - 1 };

/* Lists the neighbours of the slots from `first` to `end`, which are whole blocks. */
typedef void crowd_searcher(const crowd_call *c, size_t first, size_t end);
DECLARE_ON_EVERY_BACKEND(crowd_searcher, find_neighbours);

/* Two share a floor unless one's feet are above the other's head, by more than the ground could
   rise between them. It may follow either one's slope, or be level. Both work this out alike. */
INLINE bool shares_floor(const storey *own, const storey *other, xy offset)
{
    const float by_own = own->slope_x * offset.x + own->slope_y * offset.y;
    const float by_other = other->slope_x * offset.x + other->slope_y * offset.y;
    const float rise = other->ground - own->ground;
    return rise < larger(larger(by_own, by_other), 0) + own->height &&
           rise > lesser(lesser(by_own, by_other), 0) - other->height;
}

INLINE xy offset_between(const crowd_call *c, size_t slot, size_t other)
{
    const float *x = c->grid.position[0], *y = c->grid.position[1];
    return (xy){x[other] - x[slot], y[other] - y[slot]};
}

INLINE bool meets_slot(const crowd_call *c, size_t slot, size_t other)
{
    return (!c->has_layers || (*layers_at(c, MEETS, slot) & *layers_at(c, LAYERS, other))) &&
           (!c->has_floors ||
            shares_floor(&c->storeys[slot], &c->storeys[other], offset_between(c, slot, other)));
}

/* For one that does not search. Its ranks are `step` apart. */
INLINE void list_those_beside(uint32_t *list, size_t step, const crowd_call *c, size_t slot)
{
    for (size_t rank = 0; rank < c->options.neighbours; rank++) {
        const size_t other = rank % 2 ? slot + 1 + rank / 2 : slot - 1 - rank / 2;
        const bool meets = slot < c->placed && other < c->placed && meets_slot(c, slot, other);
        list[rank * step] = (uint32_t)(meets ? other : slot);
    }
}

#endif
