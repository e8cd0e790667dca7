#include "grid/listing.h"
#include "grid/pairs.h"

/* What a pair needs to know of the shortlisted, beyond what the scout brings. */
typedef struct bodies_listed {
    float radius[SHORTLIST + 2 * LANES];
    uint32_t wanted[SHORTLIST + 2 * LANES];
} bodies_listed;

INLINE void look_up_bodies(const pairs_query *q, shortlist *list, bodies_listed *to, bool has_teams)
{
    const search *s = &q->among;
    int_store(list->index + list->count,
              int_splat(0)); /* so that the last register reads an agent */
    for (size_t first = 0; first < list->count; first += LANES) {
        const uint32_t *agents = list->index + first;
        store(to->radius + first, q->radius.step == 0
                                      ? splat(value_at(q->radius, 0))
                                      : load_indexed(q->radius.data, q->radius.step, agents));
        if (has_teams)
            int_store(to->wanted + first,
                      s->is_own ? int_load_indexed(s->wanted.data, s->wanted.step, agents)
                                : int_splat(0));
    }
}

INLINE void list_pairs(const pairs_query *q, const group *one, uint32_t agent,
                       const shortlist *list, const bodies_listed *others, outbox *out, bool is_own)
{
    const lanes own = splat(value_at(q->observer_radius, agent));
    const int_lanes finder = int_splat(agent),
                    own_teams = int_splat(is_own ? bits_at(q->among.teams, agent) : 0);
    size_t count = out->count;
    for (size_t first = 0, end = list->count; first < end; first += LANES) {
        const meeting m = meet_several(one, list, first);
        const lanes other = load(others->radius + first);
        const lanes apart = minimum(splat(LONGEST_RANGE), add(own, other));
        flags owns =
            both(greater_equal(apart, splat(0)), less_equal(m.distance_squared, mul(apart, apart)));
        if (is_own)
            owns = both(
                owns, either(less(other, own), both(equal(other, own), int_less(finder, m.index))));
        if (one->with.has_teams)
            owns = both(owns, either(share_a_bit(m.teams, one->wanted),
                                     share_a_bit(own_teams, int_load(others->wanted + first))));
        const unsigned found = bits_of_flags(owns);
        int_store(out->words + 2 * out->count + (count - out->count),
                  int_compressed(found, m.index));
        count += count_lanes(found);
    }

    /* The targets lie side by side so far. Going backward, they can spread into pairs in place. */
    uint32_t *pairs = out->words + 2 * out->count;
    for (size_t first = (count - out->count + LANES - 1) / LANES * LANES; first > 0;) {
        first -= LANES;
        const int_lanes found = int_load(pairs + first);
        const flags is_first = is_own ? int_less(found, finder) : flags_from_bits(0);
        const lanes ends[3] = {with_bits(int_pick(is_first, found, finder)),
                               with_bits(int_pick(is_first, finder, found)), splat(0)};
        store_packed((float *)(pairs + 2 * first), ends, false);
    }
    out->count = count;
}

INLINE void answer_pairs(const pairs_query *q, search_part *part, const group *g, scout *sc,
                         outbox *out)
{
    bodies_listed others;
    const bool is_shared = shortlist_for_all(sc, g);
    bool is_looked_up = false;
    for (unsigned looking = bits_of_flags(g->looks); looking; looking &= looking - 1) {
        const unsigned lane = lowest_bit(looking);
        const group one = one_of(g, lane);
        if (!is_shared)
            shortlist_for_one(sc, g, lane);
        do {
            if (!is_looked_up)
                look_up_bodies(q, &sc->found, &others, g->with.has_teams);
            is_looked_up = is_shared;
            if (out->count >= OUTBOX)
                post_entries(out, part, q->pairs->pairs, sizeof(swt_pair));
            list_pairs(q, &one, g->agents[lane], &sc->found, &others, out, q->among.is_own);
        } while (next_shortlist(sc));
    }
}

INLINE void answer_all_pairs(const pairs_query *q, search_part *part, features with)
{
    group_walk groups;
    open_groups(&groups, &q->among, part, with);
    groups.scout.keeps_any_team = q->among.is_own; /* a target may want its observer */
    outbox out;
    out.count = 0;
    for (group g; next_group(&q->among, &groups, with, &g);) {
        const lanes own = lanes_at(q->observer_radius, &g);
        give_range(&groups, &g, add(own, q->among.is_own ? own : splat(q->widest_radius)));
        answer_pairs(q, part, &g, &groups.scout, &out);
    }
    post_entries(&out, part, q->pairs->pairs, sizeof(swt_pair));
}

void OF_BACKEND(grid_pairs)(const search *restrict s, search_part *part)
{
    const pairs_query *q = (const pairs_query *)s;
    if (s->has_z || s->has_teams)
        answer_all_pairs(q, part, (features){s->has_z, false, s->has_teams});
    else
        answer_all_pairs(q, part, (features){false, false, false});
}
