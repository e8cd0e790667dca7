#include "grid/group.h"
#include "grid/pairs.h"

INLINE flags owns_pair(const pairs_query *q, const group *g, meeting m, lanes own,
                       int_lanes own_teams)
{
    const search *s = &q->among;
    lanes other = splat(value_at(q->radius, m.agent));
    flags owns = both(greater_equal(g->range_squared, splat(0)),
                      less_equal(m.distance_squared,
                                 squared_range(minimum(splat(LONGEST_RANGE), add(own, other)))));
    if (s->is_own)
        owns = both(owns, either(less(other, own),
                                 both(equal(other, own), int_less(g->own_index, m.index))));
    if (!g->with.has_teams)
        return owns;
    flags wants = is_wanted(s, g, m);
    if (s->is_own)
        wants = either(wants, share_a_bit(own_teams, int_splat(bits_at(s->wanted, m.agent))));
    return both(owns, wants);
}

/* Counts first, so that each observer's entries can go straight to their place. */
INLINE void answer_pairs(const pairs_query *q, const search *s, const group *g)
{
    const lanes own = lanes_at(q->observer_radius, g);
    const int_lanes own_teams =
        s->is_own && g->with.has_teams ? bit_lanes_at(s->teams, g) : int_splat(0);
    int_lanes found = int_splat(0);
    FOR_EACH_MARKED (slot, g->candidates)
        found = count_one_if(owns_pair(q, g, meet(s, g, slot), own, own_teams), found);
    uint32_t each[LANES];
    size_t place[LANES] = {0};
    int_store(each, found);
    for (unsigned i = 0; i < g->size; i++)
        place[i] = reserve_pairs(q->pairs, each[i]);

    /* Each lane notes 32 candidates in the bits of a word, and then the words are read off. */
    const size_t room = room_for_pairs(q->pairs);
    for (marked_walk rows = g->candidates; place[0] < room && next_marked_run(&rows);) {
        for (size_t first = rows.run.begin; first < rows.run.end; first += 32) {
            int_lanes words = int_splat(0), bit = int_splat(1);
            for (size_t slot = first; slot < first + 32 && slot < rows.run.end;
                 slot++, bit = int_add(bit, bit))
                words = int_or(words,
                               int_only_if(owns_pair(q, g, meet(s, g, slot), own, own_teams), bit));
            int_store(each, words);
            for (unsigned i = 0; i < g->size; i++)
                for (uint32_t word = each[i]; word && place[i] < room; word &= word - 1)
                    q->pairs->pairs[place[i]++] =
                        pair_of(s, g->agents[i], s->targets->index[first + lowest_bit(word)]);
        }
    }
}

INLINE void answer_all_pairs(const pairs_query *q, features with)
{
    const search *s = &q->among;
    group_walk groups = {.slot = s->first};
    for (group g; next_group(s, &groups, with, &g);) {
        lanes own = lanes_at(q->observer_radius, &g);
        look_within(s, &groups, &g, add(own, s->is_own ? own : splat(q->widest_radius)));
        answer_pairs(q, s, &g);
    }
}

void OF_BACKEND(grid_pairs)(const pairs_query *restrict q)
{
    if (q->among.has_z)
        answer_all_pairs(q, (features){true, false, q->among.has_teams});
    else
        answer_all_pairs(q, (features){false, false, q->among.has_teams});
}
