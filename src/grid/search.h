/* What every query of a grid has, once it is checked: who looks, at whom, and through what. */
#ifndef SWT_SEARCH_H
#define SWT_SEARCH_H

#include "base/jobs.h"
#include "base/request.h"
#include "grid/grid.h"

typedef struct search {
    const grid_view *targets, *observers;
    uint32_t first, end; /* the observers' slots */
    bool is_own;         /* the observers are the targets */
    bool has_z, has_cone, has_teams;

    floats_in facing[3], half_angle;
    bits_in wanted, teams;
    swt_jobs jobs;

    /* What the rest points into, so a search must not move. */
    swt_query options;
    grid_view views[2];
} search;

/* Returns false if there are no grids to check a query's other arguments against. */
bool swt_open_search(swt_status *status, search *s, const swt_grid *grid, const swt_query *query);

/* An array with an element for each observer. */
INLINE void require_array(swt_status *status, const search *s, const void *array)
{
    require(status, array || s->observers->count == 0, SWT_ERROR_NULL);
}

#endif
