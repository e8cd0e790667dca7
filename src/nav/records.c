#include "nav/records.h"

#include "nav/plans.h"

/* Each agent may hold a beacon and ranks, and as many again may not have been collected yet. */
enum { OTHERS_FOR_EACH = 3, SPARE_RECORDS = 256 };

void swt_lay_out_records(record_pool *pool, arena *parts, size_t most_queued, size_t most_agents)
{
    const uint32_t capacity =
        (uint32_t)(most_queued + OTHERS_FOR_EACH * most_agents + SPARE_RECORDS);
    *pool = (record_pool){.records = take_part(parts, capacity, sizeof(record)),
                          .capacity = capacity,
                          .index_mask = (2u << highest_bit(capacity)) - 1,
                          .first_free = SWT_NONE,
                          .most_queued = (uint32_t)most_queued};
}

bool swt_has_room_for(swt_nav *nav, uint64_t tasks, uint64_t others)
{
    const record_pool *pool = &nav->pool;
    return pool->queued + tasks <= pool->most_queued &&
           pool->others + others <= pool->capacity - pool->most_queued;
}

record *swt_take_record(swt_nav *nav, record_kind kind, xy about)
{
    record_pool *pool = &nav->pool;
    record *all = nav_part(nav, pool->records);
    const bool is_new = pool->first_free == SWT_NONE;
    const uint32_t index = is_new ? pool->used++ : pool->first_free, use = pool->index_mask + 1;
    const uint32_t salt =
        key_with(nav->step, (uint64_t)bits_of_float(about.x) << 32 | bits_of_float(about.y));
    uint32_t handle = (salt & ~pool->index_mask) | index;
    while (handle < use || (!is_new && handle == all[index].handle))
        handle += use;
    pool->first_free = is_new ? SWT_NONE : all[index].next_free;
    *(kind == QUEUED_TASK ? &pool->queued : &pool->others) += 1;
    pool->taken++;
    memset(&all[index], 0, sizeof *all);
    all[index].handle = handle;
    all[index].kind = (uint16_t)kind;
    return &all[index];
}

static void mark(record *r)
{
    if (r)
        r->mark = true;
}

static void mark_link(const swt_nav *nav, const task *t)
{
    mark(record_at(nav, t->link, t->kind == CHASES ? BEACON : RANKS));
}

static void mark_held(const swt_nav *nav, const unit *u)
{
    mark(record_at(nav, u->beacon, BEACON));
    mark_link(nav, &u->task);
    record *r = record_at(nav, u->last, QUEUED_TASK);
    for (uint32_t left = u->left > u->round ? u->left : u->round; r && left > 0; left--) {
        mark(r);
        if (r->queued.task.kind != CHASES)
            mark_link(nav, &r->queued.task);
        r = record_at(nav, r->queued.before, QUEUED_TASK);
    }
}

/* A collection is due when it can pay for itself, or when room is short. */
static bool is_collection_due(const nav_call *c)
{
    const record_pool *pool = &c->nav->pool;
    return pool->taken > SPARE_RECORDS + (pool->used + c->count) / 4 ||
           !swt_has_room_for(c->nav, (pool->most_queued + 1) / 2,
                             (pool->capacity - pool->most_queued) / 2) ||
           (pool->queued > 0 && c->nav->step % 64 == 0);
}

void swt_collect_records(const nav_call *c)
{
    if (!is_collection_due(c))
        return;
    for (size_t agent = 0; agent < c->count; agent++) {
        unit u;
        read_unit(&u, agent_at(c, agent));
        mark_held(c->nav, &u);
    }
    record_pool *pool = &c->nav->pool;
    record *all = nav_part(c->nav, pool->records);
    pool->first_free = SWT_NONE;
    pool->queued = pool->others = pool->taken = 0;
    for (uint32_t index = pool->used; index-- > 0;) {
        record *r = &all[index];
        if (r->mark) {
            *(r->kind == QUEUED_TASK ? &pool->queued : &pool->others) += 1;
            r->mark = false;
        } else {
            r->kind = FREE_RECORD;
            r->next_free = pool->first_free;
            pool->first_free = index;
        }
    }
}

/* A copy of a chased agent has its beacon too. The one that is nearer its last place keeps it. */
void swt_find_beacons(const nav_call *c)
{
    for (size_t agent = next_on_roll(c, IS_CHASED, 0); agent < c->count;
         agent = next_on_roll(c, IS_CHASED, agent + 1)) {
        uint32_t handle;
        memcpy(&handle, (const char *)agent_at(c, agent) + offsetof(unit, beacon), sizeof handle);
        record *r = record_at(c->nav, handle, BEACON);
        if (!r)
            continue;
        const xy at = xy_at(c->position, agent);
        if (r->beacon.step == c->nav->step) {
            const bool is_nearer =
                xy_distance(at, r->beacon.was_at) < xy_distance(r->beacon.at, r->beacon.was_at);
            void *copy = agent_at(c, is_nearer ? r->beacon.agent : agent);
            unit u;
            read_unit(&u, copy);
            u.beacon = 0;
            write_unit(copy, &u);
            if (!is_nearer)
                continue;
        } else {
            r->beacon.was_at = r->beacon.at;
        }
        r->beacon.step = c->nav->step;
        r->beacon.agent = (uint32_t)agent;
        r->beacon.at = at;
        r->beacon.height = height_at(c, c->position, agent);
    }
}
