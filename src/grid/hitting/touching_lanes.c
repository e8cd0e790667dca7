/* The narrow phase of swt_grid_touching: which candidates overlap their balls, boxes or capsules.
 *
 * Candidates come area by area and in slot order, so the lists are those that pass, end to end.
 */
#include "grid/hitting/shapes.h"
#include "grid/range/lists.h"

typedef struct area_search {
    overlap_search overlap;
    const touching_call *call;
    size_t first;       /* of the batch */
    search_part listed; /* the entries of all areas so far */
    size_t ends[BATCH]; /* of each area's entries, or 0 if it has none */
} area_search;

/* Of the candidates from `first` that are too near a capsule's edge for floats to tell, those that
   touch it. */
static NOINLINE unsigned settle_doubts(const overlap_search *s, size_t first, unsigned doubts)
{
    unsigned touching = 0;
    for (; doubts; doubts &= doubts - 1) {
        const size_t k = first + lowest_bit(doubts), shape = s->found.shape[k];
        const segment core = segment_of(&s->shapes, shape, s->has_z);
        const double reach = exact_reach(s, shape, value_at(s->agents->radius, s->found.agent[k]));
        if (share_at_contact(&s->agents->grid, s->found.slot[k], &core, reach, true) <= 1)
            touching |= 1u << lowest_bit(doubts);
    }
    return touching;
}

INLINE void keep_touching(area_search *restrict a, bool is_capsule)
{
    overlap_search *s = &a->overlap;
    overlap_candidates *found = &s->found;
    const given_shapes *given = &a->call->areas;
    keep_wanted(s, given, a->call->teams, a->first, is_capsule ? SEGMENT_CORE : POINT_CORE);

    const floats_in own_radius = s->agents->radius;
    const floats_in area_radius = {s->shapes.radius, given->radius.step != 0};
    const lanes widest = splat(s->agents->widest_radius);
    unsigned passed[CANDIDATE_ROOM / LANES];
    for (size_t k = 0, end = found->count; k < end; k += LANES) {
        const uint32_t *shape = found->shape + k, *agent = found->agent + k;
        const lanes gap = load(found->gap + k), own = floats_of(own_radius, agent);
        const lanes reach = add(floats_of(area_radius, shape), minimum(own, widest));
        const flags counts = both(greater_equal(own, splat(0)), less_equal(own, splat(HIT_LIMIT)));

        unsigned kept;
        if (is_capsule) {
            const lanes slack =
                mul_add(reach, splat(SEGMENT_ERROR), load_indexed(s->cores.slack, 1, shape));
            const lanes outer = add(reach, slack), inner = maximum(sub(reach, slack), splat(0));
            kept = bits_of_flags(both(counts, less_equal(gap, mul(outer, outer))));
            const unsigned doubts = kept & ~bits_of_flags(less(gap, mul(inner, inner)));
            if (RARELY(doubts))
                kept = (kept & ~doubts) | settle_doubts(s, k, doubts);
        } else {
            kept = bits_of_flags(both(counts, less_equal(gap, mul(reach, reach))));
        }
        passed[k / LANES] = kept;
    }
    keep_passed(found, passed, false, false);
}

static void list_touching(overlap_search *s)
{
    area_search *a = (area_search *)s;
    if (s->kind == SEGMENT_CORE)
        keep_touching(a, true);
    else
        keep_touching(a, false);
    const size_t count = s->found.count;
    const uint32_t *agents = s->found.agent;
    uint64_t *mask = a->call->mask;
    for (size_t k = 0; mask && k < count; k++)
        mask[agents[k] / 64] |= (uint64_t)1 << agents[k] % 64;
    if (!a->call->lists)
        return;
    const size_t before = a->listed.entries < a->listed.room ? a->listed.entries : a->listed.room;
    UNROLL
    for (size_t k = 0; k < count; k++)
        a->ends[s->found.shape[k]] = before + k + 1;
    append_entries(&a->listed, a->call->lists->indices, agents, count, sizeof *agents);
}

void OF_BACKEND(grid_touching)(const touching_call *c)
{
    static const core_kind cores[] = {
        [SWT_AREA_BALL] = POINT_CORE, [SWT_AREA_BOX] = BOX_CORE, [SWT_AREA_CAPSULE] = SEGMENT_CORE};
    area_search a;
    overlap_search *s = &a.overlap;
    open_overlap(s, &c->agents, list_touching, cores[c->shape], c->areas.has_z);
    a.call = c;
    a.listed = (search_part){.room = c->lists ? room_in_lists(c->lists) : 0};

    size_t start = 0;
    for (a.first = 0; a.first < c->areas.count; a.first += BATCH) {
        start_shapes(s, &c->areas, a.first);
        memset(a.ends, 0, s->shapes.count * sizeof *a.ends);
        if (s->kind != SEGMENT_CORE)
            OF_BACKEND(add_boxes)(s, s->shapes.in_use);
        else
            for (uint64_t left = s->shapes.in_use; left; left &= left - 1)
                OF_BACKEND(add_capsule)
        (s, lowest_bit(left), (shares){0, 1}, s->shapes.reach[lowest_bit(left)]);
        OF_BACKEND(flush_overlaps)(s);

        for (size_t i = 0; c->lists && i < s->shapes.count; i++) {
            const size_t end = a.ends[i] > start ? a.ends[i] : start;
            note_list(c->lists, &a.listed, (uint32_t)(a.first + i), start, end);
            start = end;
        }
    }
    if (c->lists)
        c->lists->count = a.listed.entries;
}
