/* One agent while it looks at its way. */
#ifndef SWT_NAV_TRAVELLER_H
#define SWT_NAV_TRAVELLER_H

#include "nav/call.h"
#include "nav/plans.h"

typedef struct traveller {
    const swt_nav *nav;
    unit *u;
    ground g;
    place here;
    float radius, body; /* as in `mover` */
    place goal;         /* its `area` is NO_AREA unless the goal is in the open */
    xy end;             /* a clear point of the root, where its plan ends for it */
    uint32_t size_name, goal_key;
    const stored_plan *route; /* the plan that it follows, or NULL */
} traveller;

/* With NO_AREA, the point may be on any floor. */
INLINE bool can_go(const traveller *t, xy to, uint32_t area, strictness how)
{
    return can_go_straight(&t->g, &t->here, to, area, how);
}

/* berth.c: the point that it should head for, to round a bend on the way to `onward`. It is the
   bend itself for one that walks alone. */
xy swt_aim_past(const traveller *t, const bend *b, const bend *onward);
/* Whether it may turn for `onward`, and still give its bend the berth that it chose. */
bool swt_has_rounded(const traveller *t, xy onward);

/* detour.c: for one that is caught in a jam, a plan that is worth taking in place of its own.
   `answer` is one that it asked for, or NULL. */
const stored_plan *swt_find_detour(const traveller *t, const stored_plan *answer);
/* For one that has found none: returns whether it now aims out of a deadlock. */
bool swt_back_off(const traveller *t);

#endif
