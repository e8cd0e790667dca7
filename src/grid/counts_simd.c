#include "grid/counts.h"
#include "grid/group.h"

INLINE void answer_counts(const counts_query *q, const search *s, const group *g)
{
    int_lanes found = int_splat(0);
    FOR_EACH_MARKED (slot, g->candidates)
        found = count_one_if(finds(s, g, meet(s, g, slot)), found);
    write_int_lanes(q->counts, 1, g, found);
}

INLINE void answer_all_counts(const counts_query *q, features with)
{
    const search *s = &q->among;
    group_walk groups = {.slot = s->first};
    for (group g; next_group(s, &groups, with, &g);) {
        look_within(s, &groups, &g, lanes_at(q->range, &g));
        answer_counts(q, s, &g);
    }
}

void OF_BACKEND(grid_counts)(const counts_query *restrict q)
{
    WITH_FEATURES(answer_all_counts, q, q->among);
}
