#include "grid/listing.h"
#include "grid/lists.h"

INLINE void list_found(const lists_query *q, search_part *part, const group *one,
                       const shortlist *list, outbox *out)
{
    if (out->count >= OUTBOX)
        post_entries(out, part, q->lists->indices, sizeof *q->lists->indices);
    size_t count = out->count;
    for (size_t first = 0, end = list->count; first < end; first += LANES) {
        const meeting m = meet_several(one, list, first);
        const unsigned found = bits_of_flags(finds(one, m));
        int_store(out->words + count, int_compressed(found, m.index));
        count += count_lanes(found);
    }
    out->count = count;
}

/* It stops at SIZE_MAX, as the part's own count does. */
INLINE size_t entries_so_far(search_part part, const outbox *out)
{
    take_entries(&part, out->count);
    return part.entries;
}

INLINE void answer_lists(const lists_query *q, search_part *part, const group *g, scout *sc,
                         outbox *out)
{
    const bool is_shared = shortlist_for_all(sc, g);
    for (unsigned lane = 0; lane < g->size; lane++) {
        const size_t first = entries_so_far(*part, out);
        const group one = one_of(g, lane);
        if (!is_shared)
            shortlist_for_one(sc, g, lane);
        do
            list_found(q, part, &one, &sc->found, out);
        while (next_shortlist(sc));
        note_list(q->lists, part, g->agents[lane], first, entries_so_far(*part, out));
    }
}

INLINE void answer_all_lists(const lists_query *q, search_part *part, features with)
{
    group_walk groups;
    open_groups(&groups, &q->among, part, with);
    outbox out;
    out.count = 0;
    for (group g; next_group(&q->among, &groups, with, &g);) {
        give_range(&groups, &g, lanes_at(q->range, &g));
        answer_lists(q, part, &g, &groups.scout, &out);
    }
    post_entries(&out, part, q->lists->indices, sizeof *q->lists->indices);
}

void OF_BACKEND(grid_lists)(const search *restrict s, search_part *part)
{
    WITH_FEATURES(answer_all_lists, (const lists_query *)s, part, s);
}
