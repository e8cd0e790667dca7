/* What orders need beyond their agents: queued tasks, beacons on those who are chased, and the
 * ranks of formations.
 *
 * Agents die with no call to the library, so records are garbage collected: now and then a step
 * marks those that its agents hold, and frees the rest. A queued task never changes, and names the
 * one before it, so an agent that is copied shares its queue safely.
 */
#ifndef SWT_NAV_RECORDS_H
#define SWT_NAV_RECORDS_H

#include "nav/call.h"

typedef enum record_kind { FREE_RECORD, QUEUED_TASK, BEACON, RANKS } record_kind;

typedef struct record {
    uint32_t handle; /* its index, and above that bits that change with each use. Never 0 */
    uint16_t kind, mark;
    union {
        uint32_t next_free;
        struct {
            task task;
            uint32_t before;
        } queued;
        struct {
            uint32_t step, agent; /* when it was last seen, and its index then */
            xy at, was_at;
            float height;
        } beacon;
        struct {
            uint32_t step, count; /* when any was last on the way, and how many then were */
            float pace;
            xy lag, lag_before; /* the mean offset of those from their slots */
            float disorder;     /* the furthest of those from its place */
            uint32_t traders;   /* in a step: the first of a list */
        } ranks;
    };
} record;

void swt_lay_out_records(record_pool *pool, arena *parts, size_t most_queued, size_t most_agents);

/* Whether there is room for this many more tasks, and other records. */
bool swt_has_room_for(swt_nav *nav, uint64_t tasks, uint64_t others);
/* `about` is a place that it concerns. That goes into its handle, so that an agent left over from
   another nav is unlikely to hold the same. */
record *swt_take_record(swt_nav *nav, record_kind kind, xy about);

/* NULL if it has gone, or is of another kind. */
INLINE record *record_at(const swt_nav *nav, uint32_t handle, record_kind kind)
{
    const uint32_t index = handle & nav->pool.index_mask;
    record *r = index < nav->pool.used ? (record *)nav_part(nav, nav->pool.records) + index : NULL;
    return r && r->handle == handle && r->kind == kind ? r : NULL;
}

/* In a step. */
void swt_collect_records(const nav_call *c);
void swt_find_beacons(const nav_call *c);

#endif
