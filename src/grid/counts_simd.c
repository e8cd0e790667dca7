#include "grid/counts.h"
#include "grid/group.h"

INLINE void answer_counts(const counts_query *q, const group *g, scout *sc)
{
    int_lanes found = int_splat(0);
    send_for(sc, g, g->looks);
    FOR_EACH_SHORTLISTED (i, sc)
        found = count_one_if(finds(g, meet(g, &sc->found, i)), found);
    write_int_lanes(q->counts, 1, g, found);
}

INLINE void answer_all_counts(const counts_query *q, search_part *part, features with)
{
    group_walk groups;
    open_groups(&groups, &q->among, part, with);
    for (group g; next_group(&q->among, &groups, with, &g);) {
        give_range(&groups, &g, lanes_at(q->range, &g));
        answer_counts(q, &g, &groups.scout);
    }
}

void OF_BACKEND(grid_counts)(const search *restrict s, search_part *part)
{
    WITH_FEATURES(answer_all_counts, (const counts_query *)s, part, s);
}
