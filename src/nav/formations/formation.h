/* A formation as an order asks for it. */
#ifndef SWT_FORMATION_H
#define SWT_FORMATION_H

#include "base/request.h"
#include "maths/plane.h"

/* What a formation asks of the level. */
typedef struct footing {
    const void *context;
    /* Whether the widest member fits at a place, and can get there from the formation's centre. */
    bool (*can_stand)(const void *context, xy at);
    /* Whether it can go straight between two such places. */
    bool (*can_walk)(const void *context, xy from, xy to);
} footing;

/* Checked, and with its defaults filled in but for `facing` and `files`. */
typedef struct formation {
    uint32_t kind; /* such as SWT_FORMATION_BOX */
    xy centre;     /* a place where the widest can stand */
    xy facing;     /* of length 1, or zero for the default */
    float spacing;
    uint32_t files;
    floats_in slots[2]; /* one for each member. One that is not finite counts as in a wall */
    footing ground;
} formation;

#endif
