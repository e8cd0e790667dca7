#include "nav/plans.h"

/* A handle is a plan's place in the ring, in labels, and above that the lap that it was made in. */
enum { PLACE_BITS = 25, PLACE_MASK = (1 << PLACE_BITS) - 1, LAST_LAP = 127 };
enum { HEADER_LENGTH = (sizeof(stored_plan) + sizeof(label) - 1) / sizeof(label) };

/* Beside the largest plan, the ring has room for a path for each agent, up to a limit. */
enum { LABELS_FOR_EACH = 48, MOST_PATHS = 8192, LEAST_PATHS = 128 };

void swt_lay_out_plans(plan_store *store, arena *parts, uint64_t most_areas, size_t most_agents)
{
    const uint32_t paths =
        LEAST_PATHS + (most_agents < MOST_PATHS ? (uint32_t)most_agents : MOST_PATHS);
    *store = (plan_store){.capacity = (uint32_t)slots_for(most_areas) + paths * LABELS_FOR_EACH,
                          .directory_mask = (4u << highest_bit(paths)) - 1,
                          .lap = 1};
    store->ring = take_part(parts, store->capacity, sizeof(label));
    store->directory = take_part(parts, store->directory_mask + 1, sizeof(uint32_t));
}

void swt_clear_plans(swt_nav *nav)
{
    memset(nav_part(nav, nav->plans.directory), 0,
           (nav->plans.directory_mask + (size_t)1) * sizeof(uint32_t));
}

stored_plan *swt_reserved_plan(const swt_nav *nav, uint32_t handle)
{
    return nav_part(nav, nav->plans.ring + (handle & PLACE_MASK) * sizeof(label));
}

const stored_plan *swt_plan_by_handle(const swt_nav *nav, uint32_t handle)
{
    const plan_store *store = &nav->plans;
    const uint32_t at = handle & PLACE_MASK, lap = handle >> PLACE_BITS;
    const uint32_t end = lap == store->lap                                       ? store->head
                         : lap % LAST_LAP + 1 == store->lap && at >= store->tail ? store->lap_end
                                                                                 : 0;
    if (lap == 0 || at + HEADER_LENGTH > end)
        return NULL;
    /* An old handle may now lead among the labels of another plan. */
    const stored_plan *found = swt_reserved_plan(nav, handle);
    return found->handle == handle && found->length <= end - at &&
                   found->length == found->plan.slot_count + (uint64_t)HEADER_LENGTH
               ? found
               : NULL;
}

/* Each key has a pair of entries, of which the first is the newer. */
static uint32_t *entries_for(const swt_nav *nav, uint32_t key)
{
    return (uint32_t *)nav_part(nav, nav->plans.directory) +
           (key & nav->plans.directory_mask & ~1u);
}

const stored_plan *swt_plan_by_key(const swt_nav *nav, uint32_t key)
{
    for (unsigned i = 0; i < 2; i++) {
        const stored_plan *found = swt_plan_by_handle(nav, entries_for(nav, key)[i]);
        if (found && found->purpose.key == key)
            return found;
    }
    return NULL;
}

uint32_t swt_reserve_plan(swt_nav *nav, uint32_t slot_count)
{
    plan_store *store = &nav->plans;
    const uint32_t length = HEADER_LENGTH + slot_count;
    if (store->head + length > store->capacity) {
        store->lap = store->lap % LAST_LAP + 1;
        store->lap_end = store->head;
        store->head = store->tail = 0;
    }
    const uint32_t handle = store->lap << PLACE_BITS | store->head;
    store->head += length;
    while (store->tail < store->head && store->tail < store->lap_end)
        store->tail += swt_reserved_plan(nav, store->tail)->length;
    *swt_reserved_plan(nav, handle) = (stored_plan){.length = length};
    return handle;
}

void swt_publish_plan(swt_nav *nav, uint32_t handle, plan_purpose purpose)
{
    uint32_t *entries = entries_for(nav, purpose.key);
    const stored_plan *newer = swt_plan_by_handle(nav, entries[0]);
    if (newer && newer->purpose.key != purpose.key)
        entries[1] = entries[0];
    entries[0] = handle;
    stored_plan *p = swt_reserved_plan(nav, handle);
    p->handle = handle;
    p->made_at = nav->step;
    p->purpose = purpose;
}

static float gap_between(box a, box b)
{
    return xy_length((xy){larger(larger(a.low.x - b.high.x, b.low.x - a.high.x), 0),
                          larger(larger(a.low.y - b.high.y, b.low.y - a.high.y), 0)});
}

/* No route that is as cheap as the plan's own leaves an ellipse round its goal and its starts. */
static void note_change(swt_nav *nav, uint32_t first, uint32_t end, box changed, float least_cost)
{
    for (uint32_t at = first; at < end; at += swt_reserved_plan(nav, at)->length) {
        stored_plan *p = swt_reserved_plan(nav, at);
        const float by_change = gap_between((box){p->plan.end, p->plan.end}, changed) +
                                gap_between(changed, p->plan.starts) - 4 * nav->level.grain;
        p->purpose.is_stale |= by_change * least_cost <= p->plan.greatest_cost ||
                               p->purpose.falls_short || p->plan.is_exhaustive;
    }
}

void swt_note_change_to_plans(swt_nav *nav, box changed)
{
    /* A link may cost less than its length, and so bounds no route. */
    const bool has_links =
        nav->level.is_mesh && ((const swt_mesh *)nav_part(nav, nav->level.mesh))->link_count > 0;
    const float least_cost = has_links ? 0 : nav->level.least_cost;
    note_change(nav, 0, nav->plans.head, changed, least_cost);
    note_change(nav, nav->plans.tail, nav->plans.lap_end, changed, least_cost);
    nav->planner.purpose.is_stale = true;
}
