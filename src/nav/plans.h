/* The plans that a nav has made, which it keeps as a cache.
 *
 * They lie one after another in a ring, where a new one overwrites the oldest. Nobody owns one. An
 * agent holds a handle, which is checked each time, and asks again if its plan has gone. So too
 * many orders make planning slower, and lose none. A directory finds a plan by its key.
 */
#ifndef SWT_NAV_PLANS_H
#define SWT_NAV_PLANS_H

#include "nav/nav.h"

typedef struct stored_plan {
    uint32_t handle;  /* 0 until it is published */
    uint32_t length;  /* of all this and its labels, in labels */
    uint32_t made_at; /* the step */
    plan_purpose purpose;
    plan plan;
} stored_plan;

void swt_lay_out_plans(plan_store *store, arena *parts, uint64_t most_areas, size_t most_agents);
void swt_clear_plans(swt_nav *nav);

/* These give NULL if there is none. */
const stored_plan *swt_plan_by_handle(const swt_nav *nav, uint32_t handle);
const stored_plan *swt_plan_by_key(const swt_nav *nav, uint32_t key);

/* Makes room for a plan, and returns the handle that it will have once it is published. */
uint32_t swt_reserve_plan(swt_nav *nav, uint32_t slot_count);
stored_plan *swt_reserved_plan(const swt_nav *nav, uint32_t handle);
void swt_publish_plan(swt_nav *nav, uint32_t handle, plan_purpose purpose);

/* Marks as stale those whose routes a change in this box may cut or shorten. */
void swt_note_change_to_plans(swt_nav *nav, box changed);

/* Never 0. */
INLINE uint32_t key_with(uint32_t key, uint64_t word)
{
    uint64_t mixed = (word ^ word >> 32) * 0x9E3779B97F4A7C15u + (word >> 32) + key;
    mixed = (mixed ^ mixed >> 29) * 0xBF58476D1CE4E5B9u;
    return (uint32_t)(mixed >> 32) | (mixed >> 32 == 0);
}

#endif
