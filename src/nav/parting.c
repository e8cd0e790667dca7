/* An army may come to rest on top of part of another. A few can be shoved aside, but a heap of
 * hundreds has nowhere to give, and the trapped would take a minute to plough out. So each member
 * of such a heap that stands just ahead of one lets it pass, as in clearing.c, and keeps its own
 * place.
 *
 * The trapped go into a spatial hash, in which every other agent looks up its own cell.
 */
#include "nav/parting.h"

#include "nav/clearing.h"
#include "nav/plans.h"

enum { STEPS_BETWEEN = 4 };
/* In radii: the way that one has lost when it counts as trapped, and the least spread of a heap. */
#define TRAPPED_AFTER 32.0f
#define LEAST_HEAP 16.0f
/* In its radii: the disc that it needs cleared has this radius, and lies this far ahead. */
#define CLEARED 3.0f
#define AHEAD 2.0f

#define END_OF_CHAIN UINT32_MAX

/* The disc overlaps up to four cells, and has a link in the chain of each. */
typedef struct trapped {
    xy ahead;
    uint32_t agent, next[4];
} trapped;

typedef struct table {
    trapped *entries;
    uint32_t *first; /* a link is four times an entry, plus the corner */
    size_t buckets;
    float cells_per_unit;
} table;

static table lay_out(arena *memory, size_t count)
{
    table t = {.entries = take_array(memory, count, sizeof(trapped)), .buckets = 8 * count};
    t.first = take_array(memory, t.buckets, sizeof *t.first);
    return t;
}

uint64_t swt_parting_bytes(size_t count)
{
    arena measure = open_arena(NULL);
    lay_out(&measure, count);
    return measure.used;
}

static uint32_t *chain_at(const table *t, xy at)
{
    const xy cell = xy_scaled(at, t->cells_per_unit);
    const uint32_t x = (uint32_t)(int32_t)nearest_whole_float(held_between(cell.x, -1e9f, 1e9f)),
                   y = (uint32_t)(int32_t)nearest_whole_float(held_between(cell.y, -1e9f, 1e9f));
    return &t->first[(uint64_t)(x * 0xC13FA9A9u + y * 0x91E10DA5u) * t->buckets >> 32];
}

/* Returns whether there are any. */
static bool list_trapped(table *t, const nav_call *c)
{
    arena memory = open_arena(c->scratch);
    *t = lay_out(&memory, c->count);
    uint32_t count = 0;
    float widest = 0;
    for (size_t agent = next_on_roll(c, IS_HELD_UP, 0); agent < c->count;
         agent = next_on_roll(c, IS_HELD_UP, agent + 1)) {
        const unit *u = agent_at(c, agent);
        const mover m = mover_at(c, agent);
        if (way_lost(u, m.at) < TRAPPED_AFTER * m.body || !(m.speed > 0))
            continue;
        /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a step always has scratch */
        t->entries[count++] = (trapped){
            xy_offset(m.at, xy_unit(xy_minus(u->aim, m.at)), AHEAD * m.body), (uint32_t)agent, {0}};
        widest = larger(m.body, widest);
    }
    if (count == 0)
        return false;
    const float reach = CLEARED * widest;
    t->buckets = (size_t)8 * count;
    t->cells_per_unit = 1 / (2 * reach);
    memset(t->first, 0xFF, t->buckets * sizeof *t->first);
    for (uint32_t link = 0; link < 4 * count; link++) {
        trapped *entry = &t->entries[link / 4];
        const xy corner = {link & 1 ? reach : -reach, link & 2 ? reach : -reach};
        uint32_t *first = chain_at(t, xy_plus(entry->ahead, corner));
        entry->next[link % 4] = *first;
        *first = link;
    }
    return true;
}

/* One whose goal is in the heap has nowhere to pass to. */
static void part_for_any(const nav_call *c, const table *t, uint32_t link, size_t agent)
{
    unit u;
    memcpy(&u, agent_at(c, agent), sizeof u);
    const mover own = mover_at(c, agent);
    if (!has_stopped(&u) || !(u.task.style & GATHERS) || u.task.spread < LEAST_HEAP * own.body)
        return;
    for (; link != END_OF_CHAIN; link = t->entries[link / 4].next[link % 4]) {
        const trapped *entry = &t->entries[link / 4];
        const mover m = mover_at(c, entry->agent);
        const unit *other = agent_at(c, entry->agent);
        const float rise = height_at(c, c->position, agent) - height_at(c, c->position, m.agent);
        if (xy_distance(own.at, entry->ahead) < CLEARED * m.body &&
            fabsf(rise) <= c->nav->level.headroom &&
            xy_distance(other->task.goal, u.task.goal) > u.task.spread) {
            swt_let_pass(c, &u, &own, &m);
            write_unit(agent_at(c, agent), &u);
            return;
        }
    }
}

void swt_part_heaps(const nav_call *c)
{
    table t;
    if (c->nav->step % STEPS_BETWEEN != 0 || !list_trapped(&t, c))
        return;
    for (size_t agent = 0; agent < c->count; agent++) {
        const uint32_t link = *chain_at(&t, xy_at(c->position, agent));
        if (link != END_OF_CHAIN)
            part_for_any(c, &t, link, agent);
    }
}
