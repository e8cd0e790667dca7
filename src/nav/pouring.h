/* Where the members of a large group stop. */
#ifndef SWT_NAV_POURING_H
#define SWT_NAV_POURING_H

#include "nav/bands.h"
#include "nav/traveller.h"

/* How a group pours. With no overshoot it does not. */
typedef struct pouring {
    float overshoot;
    uint8_t style;
} pouring;

/* `agent` is any of the group. */
pouring swt_plan_pouring(const nav_call *c, const group *g, size_t agent, site goal);

/* For one who pours, and can see `goal`: a point that is in sight of both. */
xy swt_aim_to_pour(const traveller *t, const place *goal);

/* In each step, for one who pours and has stopped. Its aim goes back to its goal when it is woken,
   or after a while, since the rest of its group may never come. */
void swt_wind_up_pouring(const nav_call *c, unit *u, const mover *m);

#endif
