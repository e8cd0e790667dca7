/* The k nearest neighbours of a group of observers, by an expanding search. The nearest alone is a
   running minimum, and several are ranked by insertion. Both order as the reference does. */
#include "grid/nearest/ranking.h"

enum { TRIED_AT_ONCE = 64 };

INLINE void write_ranked(const nearest_query *q, const group *g, size_t place, ranked r)
{
    flags is_none = int_equal(r.index, int_splat(INT32_MAX));
    write_int_lanes(q->indices + place, q->k, g, int_pick(is_none, int_splat(SWT_NONE), r.index));
    if (q->distances.data)
        write_lanes((floats_out){q->distances.data + place, q->distances.step * q->k}, g,
                    pick(is_none, splat(FLT_MAX), root(r.distance_squared)));
}

typedef struct quick_search {
    ranked best;
    lanes second;     /* its squared distance */
    int_lanes at_eye; /* how many, with the observer itself unless there are teams */
} quick_search;

/* Comparisons are the scarce step in this loop, so it leaves out what seldom matters: ties, and
   targets at the eye, which a cone's edges reject along with the observer itself. It only watches
   for those. */
INLINE void scan_quickly(group g, const candidate_list *list, quick_search *so_far)
{
    quick_search now = *so_far;
    for (size_t i = 0; i < list->count; i++) {
        candidate m = candidate_at(&g, list, i);
        flags accepted = g.with.has_cone ? between_edges(g.view, g.facing, m.offset)
                                         : int_differs(m.index, g.own_index);
        flags is_at_eye = int_equal(bits_of(m.distance_squared), int_splat(0));
        if (g.with.has_teams) {
            accepted = both(accepted, share_a_bit(m.teams, g.wanted));
            is_at_eye = both(is_at_eye, int_differs(m.index, g.own_index));
        }
        now.at_eye = count_one_if(is_at_eye, now.at_eye);

        lanes rival = pick(accepted, m.distance_squared, splat(INFINITY));
        now.best.index = int_pick(less(rival, now.best.distance_squared), m.index, now.best.index);
        now.second = minimum(now.second, maximum(rival, now.best.distance_squared));
        now.best.distance_squared = minimum(rival, now.best.distance_squared);
    }
    *so_far = now;
}

static NOINLINE void scan_list_quickly(const group *g, const candidate_list *list,
                                       quick_search *so_far)
{
    WITH_FEATURES(scan_quickly, g, list, so_far);
}

/* Returns false if a lane that is asking met what the quick loop leaves out. */
INLINE bool find_quickly(const group *g, broad_phase *broad, flags asking, ranked *best)
{
    const lanes past_range = with_bits(int_add(bits_of(g->range_squared), int_splat(1)));
    quick_search found = {{past_range, int_splat(INT32_MAX)}, splat(INFINITY), int_splat(0)};
    while (next_candidates(broad))
        scan_list_quickly(g, &broad->found, &found);

    *best = found.best;
    flags is_unsure = equal(found.second, best->distance_squared);
    if (g->with.has_cone)
        is_unsure =
            either(is_unsure,
                   int_less(int_splat(broad->among->is_own && !g->with.has_teams), found.at_eye));
    return !any(both(asking, is_unsure));
}

INLINE void scan_exactly(group g, const candidate_list *list, ranked *so_far)
{
    ranked best = *so_far;
    for (size_t i = 0; i < list->count; i++) {
        candidate m = candidate_at(&g, list, i);
        ranked rival = {pick(accepts(&g, m), m.distance_squared, splat(INFINITY)), m.index};
        best.index = int_pick(comes_before(rival, best), m.index, best.index);
        best.distance_squared = minimum(rival.distance_squared, best.distance_squared);
    }
    *so_far = best;
}

static NOINLINE void scan_list_exactly(const group *g, const candidate_list *list, ranked *so_far)
{
    WITH_FEATURES(scan_exactly, g, list, so_far);
}

INLINE void find_one(const nearest_query *q, const group *g, broad_phase *broad, float *usual_reach)
{
    /* The quick loop knows only round cones that have edges. */
    const bool has_other_view =
        g->with.has_cone && (g->frame || any(greater(g->view.surely_seen, splat(0))));
    const ranked nobody = {g->range_squared, int_splat(INT32_MAX)};
    ranked best = nobody, found;
    expanding_search d = start_expanding(g, broad, *usual_reach);
    do {
        if (RARELY(has_other_view || !find_quickly(g, broad, d.unsure, &found))) {
            found = nobody;
            for (start_broad_phase(broad, g->eye, d.unsure, d.reach, g->wanted_by_any);
                 next_candidates(broad);)
                scan_list_exactly(g, &broad->found, &found);
        }
        best = pick_ranked(d.unsure, found, best);
    } while (expand(g, broad, &d, best.distance_squared, usual_reach));
    write_ranked(q, g, 0, best);
}

INLINE void find_several(const nearest_query *q, const group *g, broad_phase *broad,
                         float *usual_reach)
{
    ranked ranks[NEAREST_PER_PASS];
    ranking r;
    r.best = ranks;
    for (size_t done = 0; done < q->k; done += NEAREST_PER_PASS) {
        r.is_first = done == 0;
        r.length = q->k - done < NEAREST_PER_PASS ? q->k - done : NEAREST_PER_PASS;
        rank_next(g, broad, &r, usual_reach);
        for (size_t place = 0; place < r.length; place++)
            write_ranked(q, g, done + place, r.best[place]);
        r.last = r.best[r.length - 1];
    }
}

/* Whether no wanted target is in range of the box round some whole registers of observers. */
static NOINLINE bool are_all_alone(const nearest_query *q, broad_phase *broad, uint32_t first,
                                   uint32_t end)
{
    const search *s = broad->among;
    const grid_view *grid = s->observers;
    lanes range = splat(0);
    int_lanes wanted = int_splat(0);
    for (uint32_t slot = first; slot < end; slot += LANES) {
        const group g = {.agents = grid->index + slot};
        range = maximum(lanes_at(q->range, &g), range);
        wanted = int_or(wanted, bit_lanes_at(s->wanted, &g));
    }
    uint32_t by_lane[LANES], wanted_by_any = 0;
    int_store(by_lane, wanted);
    for (unsigned i = 0; i < LANES; i++)
        wanted_by_any |= by_lane[i];

    for (unsigned a = 0; a < 3; a++) {
        lanes low = splat(INFINITY), high = splat(-INFINITY);
        for (uint32_t slot = first; slot < end; slot += LANES) {
            low = minimum(low, load(grid->position[a] + slot));
            high = maximum(high, load(grid->position[a] + slot));
        }
        broad->low[a] = least_lane(low);
        broad->high[a] = greatest_lane(high);
    }
    start_round_box(broad, greatest_lane(minimum(range, splat(LONGEST_RANGE))), wanted_by_any);
    return next_candidates(broad) && broad->is_done && broad->found.count == 0;
}

/* Most of an army is far from any enemy. So after a group that met nobody of a wanted team, those
   who follow in its row are tried many at a time. Returns the slot at which to try that again. */
static uint32_t pass_over_the_alone(const nearest_query *q, group_walk *w)
{
    const grid_view *grid = w->broad.among->observers;
    if (w->row == grid->row_count)
        return w->end;
    const uint32_t row_end = grid->row_start[w->row + 1],
                   last = row_end < w->end ? row_end : w->end;
    while (w->slot + 2 * LANES <= last) {
        const uint32_t whole = (last - w->slot) / LANES * LANES;
        const uint32_t end = w->slot + (whole < TRIED_AT_ONCE ? whole : TRIED_AT_ONCE);
        if (!are_all_alone(q, &w->broad, w->slot, end))
            return end;
        for (; w->slot < end; w->slot += LANES) {
            const group g = {.size = LANES, .agents = grid->index + w->slot};
            for (size_t place = 0; place < q->k; place++)
                write_ranked(q, &g, place, (ranked){splat(0), int_splat(INT32_MAX)});
        }
    }
    return last;
}

void OF_BACKEND(grid_nearest)(const search *s, search_part *part)
{
    const nearest_query *q = (const nearest_query *)s;
    group_walk groups;
    OF_BACKEND(open_groups)(&groups, s, part);
    float usual_reach = groups.reach / 2 + LEAST_LENGTH; /* so that its square is not subnormal */
    uint32_t next_try = s->has_teams ? 0 : UINT32_MAX;
    for (const group *g; (g = OF_BACKEND(next_group)(&groups)) != NULL;) {
        prefetch_next(s, g, q->indices, q->k);
        prefetch_next(s, g, q->distances.data, q->distances.step * q->k);
        give_range(&groups, lanes_at(q->range, g));
        if (q->k == 1)
            find_one(q, g, &groups.broad, &usual_reach);
        else
            find_several(q, g, &groups.broad, &usual_reach);
        groups.reach = usual_reach < groups.reach ? usual_reach : groups.reach;
        if (groups.slot >= next_try && groups.broad.found.count == 0)
            next_try = pass_over_the_alone(q, &groups);
    }
}
