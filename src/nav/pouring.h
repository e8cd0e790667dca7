/* Where the members of a large group stop, when walls stand near their goal. */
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

#endif
