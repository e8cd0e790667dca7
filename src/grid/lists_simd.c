#include "grid/group.h"
#include "grid/lists.h"

/* Counts first, so that each observer's entries can go straight to their place. */
INLINE void answer_lists(const lists_query *q, const search *s, const group *g)
{
    int_lanes found = int_splat(0);
    FOR_EACH_MARKED (slot, g->candidates)
        found = count_one_if(finds(s, g, meet(s, g, slot)), found);
    uint32_t each[LANES];
    size_t place[LANES] = {0};
    int_store(each, found);
    for (unsigned i = 0; i < g->size; i++)
        place[i] = reserve_list(q->lists, g->agents[i], each[i]);

    /* Each lane notes 32 candidates in the bits of a word, and then the words are read off. */
    const size_t room = room_in(q->lists);
    for (marked_walk rows = g->candidates; place[0] < room && next_marked_run(&rows);) {
        for (size_t first = rows.run.begin; first < rows.run.end; first += 32) {
            int_lanes words = int_splat(0), bit = int_splat(1);
            for (size_t slot = first; slot < first + 32 && slot < rows.run.end;
                 slot++, bit = int_add(bit, bit))
                words = int_or(words, int_only_if(finds(s, g, meet(s, g, slot)), bit));
            int_store(each, words);
            for (unsigned i = 0; i < g->size; i++)
                for (uint32_t word = each[i]; word && place[i] < room; word &= word - 1)
                    q->lists->indices[place[i]++] = s->targets->index[first + lowest_bit(word)];
        }
    }
}

INLINE void answer_all_lists(const lists_query *q, features with)
{
    const search *s = &q->among;
    group_walk groups = {.slot = s->first};
    for (group g; next_group(s, &groups, with, &g);) {
        look_within(s, &groups, &g, lanes_at(q->range, &g));
        answer_lists(q, s, &g);
    }
}

void OF_BACKEND(grid_lists)(const lists_query *restrict q)
{
    WITH_FEATURES(answer_all_lists, q, q->among);
}
