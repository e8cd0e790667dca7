/* Finds the bands in which the members of one order stand. */
#ifndef SWT_NAV_BANDS_H
#define SWT_NAV_BANDS_H

#include "nav/call.h"

enum { BAND_CELLS = 16, MOST_BANDS = BAND_CELLS * BAND_CELLS / 4 };

typedef struct band {
    xy middle;
    float extent, spread; /* its radius as it stands, and as it will walk */
    float share;          /* of the members */
} band;

/* An order's members are those of its agents whose position is finite. */
typedef struct group {
    size_t count;
    float widest;
    float packed; /* the radius of a disc with the area of their bodies */
    xy middle;

    xy corner;
    float cells_per_unit;
    size_t band_count;
    uint8_t band_in_cell[BAND_CELLS * BAND_CELLS];
    band bands[MOST_BANDS];
} group;

/* `who` lists the call's agents, or is NULL. */
void swt_measure_group(group *g, const nav_call *c, const uint32_t *who);
/* Of a member. */
const band *swt_band_at(const group *g, xy at);

#endif
