/* Serves the agents that wait for plans. Those who want the same key are a party, and one search
 * finds routes for all of them. Parties take turns, but every other step starts with the largest,
 * so that an army does not wait behind a thousand errands.
 *
 * Nothing is queued between steps but the search under way. Each step reads who waits from the
 * agents themselves, which may since have been sorted or have died.
 */
#include "nav/planner.h"

#include "nav/sizes.h"

enum { USUAL_WORK = 2500, AGENTS_FOR_MORE_WORK = 8 };
/* In areas searched: beginning a search, and how many starts take as long as one area. */
enum { WORK_OF_BEGINNING = 8, STARTS_FOR_AN_AREA = 4 };

typedef struct party {
    uint32_t key, first, last, count;
} party;

typedef struct parties {
    party *all;
    uint32_t *next; /* by agent: the next of its party */
    uint32_t count;
} parties;

void swt_lay_out_planner(planner *p, arena *parts, level_extent extent)
{
    p->node_capacity = (uint32_t)extent.most_areas;
    p->node_of = take_part(parts, extent.area_numbers, sizeof(uint32_t));
    p->nodes = take_part(parts, extent.most_areas, sizeof(area_node));
    p->keys = take_part(parts, extent.most_areas + 1, sizeof(uint64_t));
}

static uint32_t *lay_out_parties(parties *p, arena *memory, size_t count)
{
    p->all = take_array(memory, count, sizeof *p->all);
    p->next = take_array(memory, count, sizeof *p->next);
    return take_array(memory, 2 * (uint64_t)count, sizeof(uint32_t));
}

uint64_t swt_planner_bytes(size_t count)
{
    arena measure = open_arena(NULL);
    lay_out_parties(&(parties){0}, &measure, count);
    return measure.used;
}

static void join_party(parties *p, uint32_t *table, uint32_t slots, uint32_t agent, uint32_t key)
{
    size_t slot = (size_t)((uint64_t)key * slots >> 32);
    while (table[slot] != SWT_NONE && p->all[table[slot]].key != key)
        slot = slot + 1 < slots ? slot + 1 : 0;
    if (table[slot] == SWT_NONE)
        p->all[table[slot] = p->count++] = (party){key, agent, agent, 0};
    party *own = &p->all[table[slot]];
    p->next[own->last] = agent;
    p->next[own->last = agent] = SWT_NONE;
    own->count++;
}

/* Lists them in the order of their turns. */
static parties find_parties(const nav_call *c)
{
    parties p = {0};
    arena memory = open_arena(c->scratch);
    uint32_t *table = lay_out_parties(&p, &memory, c->count), slots = 0;
    for (size_t word = 0; word < SWT_MASK_WORDS(c->count); word++)
        slots += 2 * count_bits(c->rolls[WAITS][word]);
    memset(table, 0xFF, slots * sizeof *table);
    size_t agent = c->nav->planner.next_agent;
    for (uint32_t left = slots / 2; left > 0; left--, agent++) {
        agent = next_on_roll(c, WAITS, agent);
        agent = agent < c->count ? agent : next_on_roll(c, WAITS, 0);
        uint32_t key;
        memcpy(&key, (const char *)agent_at(c, agent) + offsetof(unit, wanted), sizeof key);
        join_party(&p, table, slots, (uint32_t)agent, key);
    }
    return p;
}

static search_memory memory_of(const swt_nav *nav, const ground *g)
{
    const planner *p = &nav->planner;
    return (search_memory){nav_part(nav, p->nodes), nav_part(nav, p->keys),
                           nav_part(nav, p->node_of), p->node_capacity, g->number_shift};
}

/* Of places that are about as near to a goal in a building, it takes one on the agents' side. */
static bool place_goal(place *found, const ground *g, site goal, uint32_t area, const place *from)
{
    if (area == NO_AREA)
        goal.at = xy_offset(goal.at, xy_unit(xy_minus(from->at, goal.at)), g->grain / 16);
    return find_place(found, g, goal, from->region);
}

/* The party's first agent speaks for it. One that no longer can is passed over. */
static void begin_search(const nav_call *c, const parties *all, const party *wanting, int64_t *work)
{
    swt_nav *nav = c->nav;
    planner *p = &nav->planner;
    unit u;
    bool is_own;
    read_unit(&u, agent_at(c, wanting->first));
    *work -= WORK_OF_BEGINNING + wanting->count / STARTS_FOR_AN_AREA;
    p->size = swt_size_of_agent(c, wanting->first, &is_own);
    if (p->size == NO_SIZE)
        return;
    const ground g = ground_for(nav, p->size, size_at(c->radius, wanting->first));
    const uint32_t goal_area = area_at(&g, goal_of(&u));
    const uint32_t size_name = nav->level.sizes[p->size].name;
    place first, goal;
    if (!find_place(&first, &g, site_of(c, wanting->first), NO_REGION) ||
        !place_goal(&goal, &g, goal_of(&u), goal_area, &first))
        return;

    const search_memory memory = memory_of(nav, &g);
    swt_begin_search(&p->search,
                     u.flags & WANTS_DETOUR
                         ? jam_ahead(&u, first.at, size_at(c->radius, wanting->first), g.grain)
                         : (closure){{0, 0}, 0});
    for (uint32_t agent = wanting->first; agent != SWT_NONE; agent = all->next[agent]) {
        place start;
        if (find_place(&start, &g, site_of(c, agent), NO_REGION) && start.region == first.region)
            swt_add_start(&p->search, &memory, &start);
    }
    swt_aim_search(&p->search, &memory, &g, &goal);
    p->purpose = (plan_purpose){wanting->key,
                                goal_key_of(&g, size_name, first.region, goal_of(&u), goal_area),
                                size_name, false, goal_area != goal.area};
    p->stage = SEARCHING;
}

/* Returns the key of the plan if it has been published, and otherwise 0. */
static uint32_t carry_on(swt_nav *nav, int64_t *work)
{
    planner *p = &nav->planner;
    /* The level may have lost that size, or the areas that the search has met. */
    if (p->stage == AT_REST || nav->level.sizes[p->size].name != p->purpose.size_name) {
        p->stage = AT_REST;
        return 0;
    }
    const ground g = ground_for(nav, p->size, 0);
    const search_memory memory = memory_of(nav, &g);
    if (p->stage == SEARCHING) {
        if (!swt_advance_search(&p->search, &memory, &g, work))
            return 0;
        p->handle = swt_reserve_plan(nav, p->search.plan.slot_count);
        p->stage = WRITING;
    }
    if (!swt_write_plan(&swt_reserved_plan(nav, p->handle)->plan, &p->search, &memory, work))
        return 0;
    swt_publish_plan(nav, p->handle, p->purpose);
    p->stage = AT_REST;
    return p->purpose.key;
}

static const party *largest_party(const parties *p)
{
    const party *largest = p->all;
    for (uint32_t i = 1; i < p->count; i++)
        largest = p->all[i].count > largest->count ? &p->all[i] : largest;
    return largest;
}

bool swt_plan_routes(const nav_call *c)
{
    swt_nav *nav = c->nav;
    const size_t usual =
        c->count / AGENTS_FOR_MORE_WORK > USUAL_WORK ? c->count / AGENTS_FOR_MORE_WORK : USUAL_WORK;
    int64_t work = (int64_t)(nav->planning_work ? nav->planning_work : usual);
    const uint32_t carried_on = carry_on(nav, &work);
    bool has_published = carried_on != 0;
    if (work <= 0 || next_on_roll(c, WAITS, 0) == c->count)
        return has_published;

    const parties waiting = find_parties(c);
    const party *largest = nav->step % 2 ? largest_party(&waiting) : waiting.all;
    for (uint32_t turn = 0; turn <= waiting.count && work > 0; turn++) {
        const party *next = turn == 0 ? largest : &waiting.all[turn - 1];
        if (next->key == carried_on || (turn > 0 && next == largest))
            continue;
        if (turn > 0 || next == waiting.all)
            nav->planner.next_agent = next->first + 1;
        begin_search(c, &waiting, next, &work);
        has_published |= carry_on(nav, &work) != 0;
    }
    return has_published;
}
