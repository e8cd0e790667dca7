/* The search that makes a plan. It can pause after any area, and its state holds no pointers. */
#ifndef SWT_AREA_SEARCH_H
#define SWT_AREA_SEARCH_H

#include "routes/areas/plan.h"

/* A route from the goal, as far as one point. */
typedef struct beam_from_bend {
    xy bend;        /* its last */
    float cost;     /* to there */
    xy left, right; /* the corners between which that bend is in sight, unless both are the bend */
} beam_from_bend;

typedef struct area_node {
    label label;
    xy entry;
    beam_from_bend beam;
    uint32_t place; /* in the heap */
    bool is_start, is_queued, is_settled, is_on_route;
} area_node;

/* `nodes` and `keys` have room for every area. `node_of` has an element for each area's number, and
   may hold anything. */
typedef struct search_memory {
    area_node *nodes;
    uint64_t *keys;
    uint32_t *node_of;
    uint32_t capacity;
    unsigned number_shift; /* as in `ground` */
} search_memory;

typedef struct area_search {
    plan plan;
    uint32_t node_count, open_count;
    uint32_t start_count, starts_left; /* in agents, and in areas */
    uint32_t written;                  /* slots cleared, and then nodes read */
} area_search;

/* A search is begun, given the places that need routes, and aimed. */
void swt_begin_search(area_search *s, closure closed);
void swt_add_start(area_search *s, const search_memory *m, const place *start);
void swt_aim_search(area_search *s, const search_memory *m, const ground *g, const place *goal);

/* These two spend `*work`, which is in areas searched, and return whether they have finished. The
   first ends by setting the plan's `slot_count`, and the second needs room for that many labels. */
bool swt_advance_search(area_search *s, const search_memory *m, const ground *g, int64_t *work);
bool swt_write_plan(plan *to, area_search *s, const search_memory *m, int64_t *work);

INLINE uint64_t slots_for(uint64_t labels)
{
    return labels + labels / 2 + 1;
}

#endif
