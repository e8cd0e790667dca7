#include "grid/counts.h"
#include "grid/group.h"

INLINE void count_found(group g, const shortlist *list, int_lanes *total)
{
    int_lanes found = *total;
    for (size_t i = 0; i < list->count; i++)
        found = count_one_if(finds(&g, meet(&g, list, i)), found);
    *total = found;
}

static NOINLINE void count_shortlist(const group *g, const shortlist *list, int_lanes *total)
{
    WITH_FEATURES(count_found, g, list, total);
}

void OF_BACKEND(grid_counts)(const search *s, search_part *part)
{
    const counts_query *q = (const counts_query *)s;
    group_walk groups;
    OF_BACKEND(open_groups)(&groups, s, part);
    for (const group *g; (g = OF_BACKEND(next_group)(&groups)) != NULL;) {
        prefetch_next(s, g, q->counts, 1);
        give_range(&groups, lanes_at(q->range, g));
        int_lanes found = int_splat(0);
        for (send_for(&groups.scout, g, g->looks); next_shortlist(&groups.scout);)
            count_shortlist(g, &groups.scout.found, &found);
        write_int_lanes(q->counts, 1, g, found);
    }
}
