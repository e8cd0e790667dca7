/* Carries orders from one nav to another.
 *
 * Each record keeps its index. The bits of a handle that hold the index depend on the size of the
 * pool, so every handle is written again. Plans are a cache and stay behind: each agent looks at
 * its way as it does after a change to the level.
 */
#include "nav/records.h"

/* 0 if the record had gone. */
static uint32_t carried(const swt_nav *nav, const swt_nav *from, uint32_t handle, record_kind kind)
{
    if (!record_at(from, handle, kind))
        return 0;
    const uint32_t mask = nav->pool.index_mask, uses = handle & ~mask;
    return (uses ? uses : mask + 1) | (handle & from->pool.index_mask);
}

static void carry_task(const swt_nav *nav, const swt_nav *from, task *t)
{
    t->link = carried(nav, from, t->link, t->kind == CHASES ? BEACON : RANKS);
}

static void carry_records(swt_nav *nav, const swt_nav *from)
{
    record_pool *pool = &nav->pool;
    pool->used = from->pool.used;
    pool->first_free = from->pool.first_free;
    pool->queued = from->pool.queued;
    pool->others = from->pool.others;
    pool->taken = from->pool.taken;
    record *all = nav_part(nav, pool->records);
    memcpy(all, nav_part(from, from->pool.records), pool->used * sizeof *all);
    for (record *r = all; r < all + pool->used; r++) {
        r->handle = carried(nav, from, r->handle, (record_kind)r->kind);
        if (r->kind == QUEUED_TASK) {
            r->queued.before = carried(nav, from, r->queued.before, QUEUED_TASK);
            carry_task(nav, from, &r->queued.task);
        }
    }
}

static void carry_agent(const swt_nav *nav, const swt_nav *from, void *agent)
{
    unit u;
    read_unit(&u, agent);
    carry_task(nav, from, &u.task);
    u.beacon = carried(nav, from, u.beacon, BEACON);
    u.last = carried(nav, from, u.last, QUEUED_TASK);
    u.plan = u.wanted = 0;
    u.flags &= (uint16_t) ~(IS_ANSWERED | WANTS_DETOUR);
    u.level_version = (uint8_t)(nav->level.version - 1);
    write_unit(agent, &u);
}

swt_status swt_nav_carry_orders(swt_nav *nav, const swt_nav *from, const swt_crowd *crowd,
                                size_t count)
{
    nav_call c;
    swt_status status = nav && from ? swt_read_agents(&c, crowd, count) : SWT_ERROR_NULL;
    if (status != SWT_OK)
        return status;
    require(&status, count <= nav->most_agents, SWT_ERROR_COUNT);
    require(&status, nav != from && nav->pool.used == 0, SWT_ERROR_OPTIONS);
    require(&status,
            nav->level.has_z == from->level.has_z &&
                (!nav->level.has_z || nav->level.axis[2] == from->level.axis[2]),
            SWT_ERROR_OPTIONS);
    require(&status,
            from->pool.used <= nav->pool.capacity &&
                swt_has_room_for(nav, from->pool.queued, from->pool.others),
            SWT_ERROR_QUEUE_FULL);
    if (status != SWT_OK)
        return status;

    nav->step = from->step;
    carry_records(nav, from);
    for (size_t agent = 0; agent < count; agent++)
        carry_agent(nav, from, agent_at(&c, agent));
    return SWT_OK;
}
