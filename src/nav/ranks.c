/* Finds the pace and the place of each march, and lets the members of a formation trade slots.
 *
 * A gate shuffles a formation, and its members would then have to wade through each other. So two
 * of one size trade slots if that lessens the sum of the squares of their distances, as in 2-opt.
 * Each trade uncrosses two ways, and sends the one in front to the further slot.
 */
#include "nav/ranks.h"

#include "nav/plans.h"
#include "nav/records.h"
#include "nav/sizes.h"

/* A formation trades in one step of this many, and then tries this many partners for each. */
enum { STEPS_BETWEEN_TRADES = 4, PARTNERS = 6 };
/* A trade gains at least this many squared radii, and lengthens the two ways by at most this. */
#define LEAST_GAIN 2.0f
#define MOST_LENGTHENING 1.15f

typedef struct trader {
    uint32_t agent, next;
    xy at, slot;
    float radius;
    float height;
    int8_t lane[2];
    bool is_disturbed, has_traded;
} trader;

static trader *lay_out(trader **group, arena *memory, size_t count)
{
    *group = take_array(memory, count, sizeof(trader));
    return take_array(memory, count, sizeof(trader));
}

uint64_t swt_ranks_bytes(size_t count)
{
    trader *group;
    arena measure = open_arena(NULL);
    lay_out(&group, &measure, count);
    return measure.used;
}

/* A march waits for nobody who cannot move. */
static void count_in(record *r, const nav_call *c, const unit *u, size_t agent)
{
    const float speed = size_at(c->max_speed, agent);
    if (u->state != SWT_MOVING || speed == 0)
        return;
    const xy lag = xy_minus(xy_at(c->position, agent), u->task.goal);
    if (r->ranks.step != c->nav->step) {
        r->ranks.step = c->nav->step;
        r->ranks.count = 0;
        r->ranks.pace = speed;
        r->ranks.disorder = 0;
        r->ranks.lag_before = r->ranks.lag;
    }
    r->ranks.pace = lesser(speed, r->ranks.pace);
    r->ranks.lag = xy_between(r->ranks.lag, lag, 1 / (float)++r->ranks.count);
    r->ranks.disorder = larger(xy_distance(lag, r->ranks.lag_before), r->ranks.disorder);
}

/* Slots on a mesh may be side by side and yet a long way apart, as on two ledges. Those who traded
   them would go round, and could trade again for ever. */
static bool are_slots_parted(const nav_call *c, const trader *a, const trader *b)
{
    bool is_own;
    const uint32_t size = c->nav->level.is_mesh ? swt_size_of_agent(c, a->agent, &is_own) : NO_SIZE;
    if (size == NO_SIZE)
        return false;
    const ground g = ground_for(c->nav, size, a->radius);
    place from, to;
    return !find_place(&from, &g, (site){a->slot, a->height, NO_FACE}, NO_REGION) ||
           !find_place(&to, &g, (site){b->slot, b->height, NO_FACE}, NO_REGION) ||
           !can_go_straight(&g, &from, to.clear, to.area, TO_KEEP);
}

static void offer_trade(const nav_call *c, trader *a, trader *b)
{
    const float gain = 2 * xy_dot(xy_minus(a->at, b->at), xy_minus(b->slot, a->slot));
    if (!(gain > LEAST_GAIN * a->radius * a->radius) || a->radius != b->radius ||
        !(a->is_disturbed || b->is_disturbed) ||
        xy_distance(a->at, b->slot) + xy_distance(b->at, a->slot) >
            MOST_LENGTHENING * (xy_distance(a->at, a->slot) + xy_distance(b->at, b->slot)) ||
        are_slots_parted(c, a, b))
        return;
    const trader first = *a;
    a->slot = b->slot;
    b->slot = first.slot;
    a->height = b->height;
    b->height = first.height;
    memcpy(a->lane, b->lane, sizeof a->lane);
    memcpy(b->lane, first.lane, sizeof b->lane);
    a->has_traded = b->has_traded = true;
}

static void take_slot(const nav_call *c, const trader *t)
{
    unit u;
    read_unit(&u, agent_at(c, t->agent));
    u.task.goal = t->slot;
    u.task.height = t->height;
    memcpy(u.task.lane, t->lane, sizeof t->lane);
    if (u.leg == END_OF_ROUTE)
        u.aim = u.bend = t->slot;
    u.flags &= (uint16_t)~HAS_GIVEN_UP;
    u.rest = u.until_look = 0;
    write_unit(agent_at(c, t->agent), &u);
}

static void trade_slots(const nav_call *c, trader *group, uint32_t count)
{
    for (uint32_t round = 0; round < PARTNERS && count > 1; round++) {
        uint32_t other = 1 + key_with(c->nav->step, round) % (count - 1);
        for (uint32_t i = 0; i < count; i++, other = other + 1 < count ? other + 1 : 0)
            offer_trade(c, &group[i], &group[other]);
    }
    for (uint32_t i = 0; i < count; i++)
        if (group[i].has_traded)
            take_slot(c, &group[i]);
}

void swt_keep_ranks(const nav_call *c)
{
    arena memory = open_arena(c->scratch);
    trader *group, *all = lay_out(&group, &memory, c->count);
    uint32_t count = 0;
    for (size_t agent = next_on_roll(c, IS_IN_RANKS, 0); agent < c->count;
         agent = next_on_roll(c, IS_IN_RANKS, agent + 1)) {
        unit u;
        memcpy(&u, agent_at(c, agent), sizeof u);
        record *r = record_at(c->nav, u.task.link, RANKS);
        if (!r)
            continue;
        /* Distances say little of one who is behind a wall. Those who come straight from where they
           were given their slots have the best already. */
        const bool may_trade = u.task.style & TRADES_SLOT && !(u.flags & FALLS_SHORT) &&
                               (u.leg == END_OF_ROUTE || u.flags & IS_IN_RANK) &&
                               (r->handle + c->nav->step) % STEPS_BETWEEN_TRADES == 0;
        count_in(r, c, &u, agent);
        if (!may_trade)
            continue;
        all[count] = (trader){(uint32_t)agent,
                              r->ranks.traders,
                              xy_at(c->position, agent),
                              u.task.goal,
                              size_at(c->radius, agent),
                              u.task.height,
                              {u.task.lane[0], u.task.lane[1]},
                              u.rest < 1 && (u.plan || way_lost(&u, xy_at(c->position, agent)) > 0),
                              false};
        r->ranks.traders = ++count;
    }

    /* The last of each formation heads its list. */
    for (uint32_t last = count; last > 0; last--) {
        if (all[last - 1].has_traded)
            continue;
        unit u;
        memcpy(&u, agent_at(c, all[last - 1].agent), sizeof u);
        record_at(c->nav, u.task.link, RANKS)->ranks.traders = 0;
        uint32_t members = 0;
        bool is_disturbed = false;
        for (uint32_t next = last; next > 0; next = all[next - 1].next) {
            group[members++] = all[next - 1];
            is_disturbed |= all[next - 1].is_disturbed;
            all[next - 1].has_traded = true;
        }
        if (is_disturbed)
            trade_slots(c, group, members);
    }
}
