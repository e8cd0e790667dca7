/* Finds the neighbours of a register of slots, and lists them as steering reads them.
 *
 * A key is a squared distance whose lowest bits are a tag: a place in a table of slots. Candidates
 * come in slot order and take rising tags, so keys order alike whoever else is in the register. To
 * rank them then takes only minima and maxima: the usual short list merges four at a time by
 * Batcher's bitonic network, and a longer one inserts each.
 */
#include "crowd/neighbours/search.h"
#include "grid/search/expanding.h"

/* Tags below the first are for those kept from earlier candidate lists. The last tag is nobody's.
 */
enum { FIRST_NEW_TAG = SWT_MAX_NEIGHBOURS * LANES };
_Static_assert(FIRST_NEW_TAG + MOST_CANDIDATES + LANES <= TAG_MASK, "every tag must fit in a key");
#define NOBODY FLT_MAX

typedef struct storey_lanes {
    lanes ground, height, slope_x, slope_y;
} storey_lanes;

typedef struct nearest_keys {
    const storey *storeys; /* by slot, or NULL if there are no floors */
    storey_lanes own;
    lanes key[SWT_MAX_NEIGHBOURS];
    size_t length;
    uint32_t slot_of_tag[TAG_MASK + 1];
} nearest_keys;

INLINE lanes tagged(lanes distance_squared, int_lanes tag)
{
    return with_bits(
        int_or(int_and(bits_of(distance_squared), int_splat(~(uint32_t)TAG_MASK)), tag));
}

INLINE int_lanes slots_of(const nearest_keys *n, lanes key)
{
    uint32_t tags[LANES];
    int_store(tags, int_and(bits_of(key), int_splat(TAG_MASK)));
    return int_load_indexed(n->slot_of_tag, 1, tags);
}

/* As shares_floor. */
INLINE flags share_floor(const storey_lanes *own, const storey *other, vec offset)
{
    const lanes by_own = dot_of(vec2(own->slope_x, own->slope_y), offset);
    const lanes by_other = dot_of(vec2(splat(other->slope_x), splat(other->slope_y)), offset);
    const lanes rise = sub(splat(other->ground), own->ground), level = splat(0);
    return both(
        less(rise, add(maximum(maximum(by_own, by_other), level), own->height)),
        greater(rise, sub(minimum(minimum(by_own, by_other), level), splat(other->height))));
}

/* `floors` is NULL if none of the list can be on another floor. */
INLINE lanes key_of_candidate(const group *g, const nearest_keys *floors,
                              const candidate_list *list, size_t i, int_lanes tag)
{
    const candidate m = candidate_at(g, list, i);
    flags is_found = finds(g, m);
    if (floors) {
        const storey *other = &floors->storeys[list->index[i < list->count ? i : 0]];
        is_found = both(is_found, share_floor(&floors->own, other, m.offset));
    }
    return pick(is_found, tagged(m.distance_squared, tag), splat(NOBODY));
}

INLINE void insert_candidates(lanes *restrict key, size_t length, group g,
                              const nearest_keys *floors, const candidate_list *list)
{
    int_lanes tag = int_splat(FIRST_NEW_TAG);
    for (size_t i = 0; i < list->count; i++, tag = int_add(tag, int_splat(1))) {
        const lanes rival = key_of_candidate(&g, floors, list, i, tag);
        if (!any(less(rival, key[length - 1])))
            continue;
        for (size_t rank = length - 1; rank > 0; rank--)
            key[rank] = lower_key(key[rank], higher_key(key[rank - 1], rival));
        key[0] = lower_key(key[0], rival);
    }
}

INLINE void put_in_order(lanes *keys, size_t first, size_t second)
{
    const lanes lower = lower_key(keys[first], keys[second]);
    keys[second] = higher_key(keys[first], keys[second]);
    keys[first] = lower;
}

INLINE void merge_four(lanes key[USUAL_NEIGHBOURS], lanes rivals[4])
{
    put_in_order(rivals, 0, 1);
    put_in_order(rivals, 2, 3);
    put_in_order(rivals, 0, 2);
    put_in_order(rivals, 1, 3);
    put_in_order(rivals, 1, 2);
    /* This leaves the lowest of both lists, rising and then falling. */
    UNROLL_FULLY
    for (size_t i = 0; i < 4; i++)
        key[USUAL_NEIGHBOURS - 1 - i] = lower_key(key[USUAL_NEIGHBOURS - 1 - i], rivals[i]);
    /* They are sorted as the last of sixteen, of which the rest are lower still and never move. */
    UNROLL_FULLY
    for (size_t round = 0; round < 4; round++) {
        const size_t stride = (size_t)8 >> round;
        UNROLL_FULLY
        for (size_t rank = 0; rank < USUAL_NEIGHBOURS; rank++)
            if (((rank + 16 - USUAL_NEIGHBOURS) & stride) == 0)
                put_in_order(key, rank, rank + stride);
    }
}

/* A short list stays in registers, where merging costs less than asking whether to. Nobody finds
   the candidates past the last, whose positions are NaN. */
INLINE void merge_candidates(lanes kept[USUAL_NEIGHBOURS], group g, const nearest_keys *floors,
                             const candidate_list *list)
{
    lanes key[USUAL_NEIGHBOURS];
    UNROLL_FULLY
    for (size_t rank = 0; rank < USUAL_NEIGHBOURS; rank++)
        key[rank] = kept[rank];
    int_lanes tag = int_splat(FIRST_NEW_TAG);
    for (size_t first = 0; first < list->count; first += 4) {
        lanes rivals[4];
        UNROLL_FULLY
        for (size_t i = 0; i < 4; i++, tag = int_add(tag, int_splat(1)))
            rivals[i] = key_of_candidate(&g, floors, list, first + i, tag);
        merge_four(key, rivals);
    }
    UNROLL_FULLY
    for (size_t rank = 0; rank < USUAL_NEIGHBOURS; rank++)
        kept[rank] = key[rank];
}

INLINE void rank_candidates(nearest_keys *n, group g, const nearest_keys *floors,
                            const candidate_list *list)
{
    if (n->length > USUAL_NEIGHBOURS)
        insert_candidates(n->key, n->length, g, floors, list);
    else
        merge_candidates(n->key, g, floors, list);
}

/* Most groups have nobody above or below them, and this costs less than to test each pair. */
INLINE bool may_span_floors(const nearest_keys *n, const candidate_list *list)
{
    lanes lowest = splat(INFINITY), highest = splat(-INFINITY), shortest = lowest;
    for (size_t i = 0; i < list->count; i += LANES) {
        const flags is_listed = int_less(lane_numbers(), int_splat((uint32_t)(list->count - i)));
        uint32_t slots[LANES];
        int_store(slots, int_pick(is_listed, int_load(list->index + i), int_splat(list->index[0])));
        lanes field[4];
        load_records(field, &n->storeys->ground, 4, slots);
        lowest = minimum(lowest, field[0]);
        highest = maximum(highest, field[0]);
        shortest = minimum(shortest, field[1]);
    }
    const lanes above = sub(splat(greatest_lane(highest)), n->own.ground);
    const lanes below = sub(n->own.ground, splat(least_lane(lowest)));
    return !all(both(less(above, n->own.height), less(below, splat(least_lane(shortest)))));
}

static NOINLINE void rank_by_floor(nearest_keys *n, const group *g, const candidate_list *list)
{
    rank_candidates(n, specialised(g, (features){.has_teams = g->with.has_teams}), n, list);
}

static NOINLINE void rank_list(nearest_keys *n, const group *g, const candidate_list *list)
{
    for (size_t i = 0; i < list->count; i += LANES)
        int_store(n->slot_of_tag + FIRST_NEW_TAG + i, int_load(list->index + i));
    if (n->storeys && may_span_floors(n, list))
        rank_by_floor(n, g, list);
    else if (g->with.has_teams)
        rank_candidates(n, specialised(g, (features){.has_teams = true}), NULL, list);
    else
        rank_candidates(n, specialised(g, (features){0}), NULL, list);
}

/* Frees the tags of a candidate list for the next. Those kept take lower ones, in the same order.
 */
static NOINLINE void retag(nearest_keys *n)
{
    int_lanes kept[SWT_MAX_NEIGHBOURS];
    for (size_t rank = 0; rank < n->length; rank++)
        kept[rank] = slots_of(n, n->key[rank]);
    for (size_t rank = 0; rank < n->length; rank++) {
        const int_lanes tag = int_add(lane_numbers(), int_splat((uint32_t)rank * LANES));
        int_store(n->slot_of_tag + rank * LANES, kept[rank]);
        n->key[rank] =
            pick(less(n->key[rank], splat(NOBODY)), tagged(n->key[rank], tag), splat(NOBODY));
    }
}

INLINE void rank_all_found(nearest_keys *n, const group *g, broad_phase *broad)
{
    UNROLL_FULLY
    for (size_t rank = 0; rank < USUAL_NEIGHBOURS; rank++)
        n->key[rank] = splat(NOBODY);
    for (size_t rank = USUAL_NEIGHBOURS; rank < n->length; rank++)
        n->key[rank] = splat(NOBODY);
    while (next_candidates(broad)) {
        rank_list(n, g, &broad->found);
        if (RARELY(!broad->is_done))
            retag(n);
    }
}

/* The lists of one register. Only the first `ranks` of them are written. */
typedef struct register_lists {
    uint32_t *slots;
    size_t ranks;
} register_lists;

/* A lane's last look finds no fewer than any before, and so overwrites all of their finds. */
INLINE void list_found(register_lists *lists, const nearest_keys *n, const group *g, flags asking)
{
    for (size_t rank = 0; rank < n->length; rank++) {
        const flags is_found = both(asking, less(n->key[rank], splat(NOBODY)));
        if (!any(is_found))
            break;
        uint32_t *list = lists->slots + rank * LANES;
        const int_lanes before = rank < lists->ranks ? int_load(list) : g->own_index;
        int_store(list, int_pick(is_found, slots_of(n, n->key[rank]), before));
        lists->ranks += rank == lists->ranks;
    }
}

typedef struct crowd_search {
    group_walk groups;
    nearest_keys nearest;
    float usual_reach;
} crowd_search;

INLINE void search_for_group(crowd_search *s, register_lists *lists, const group *g)
{
    broad_phase *broad = &s->groups.broad;
    nearest_keys *n = &s->nearest;
    expanding_search d = start_expanding(g, broad, s->usual_reach);
    lanes worst;
    do {
        rank_all_found(n, g, broad);
        list_found(lists, n, g, d.unsure);
        worst = tagged(n->key[n->length - 1], int_splat(TAG_MASK));
    } while (expand(g, broad, &d, worst, &s->usual_reach));
    s->groups.reach = s->usual_reach < g->longest_range ? s->usual_reach : g->longest_range;
}

INLINE void list_for_heaps(register_lists *lists, const crowd_call *c, size_t slot, const group *g)
{
    lists->ranks = c->options.neighbours;
    for (size_t rank = 0; rank < lists->ranks; rank++)
        int_store(lists->slots + rank * LANES, g->own_index);
    for (size_t lane = 0; lane < LANES; lane++)
        if (c->range[slot + lane] == DOES_NOT_SEARCH)
            list_those_beside(lists->slots + lane, LANES, c, slot + lane);
}

/* Where a row ends within the register, its lanes search as more than one group. */
INLINE void search_for_register(crowd_search *s, const crowd_call *c, size_t slot)
{
    group_walk *w = &s->groups;
    group *g = &w->group;
    const lanes range = load(c->range + slot);
    const flags searches = differs(range, splat(DOES_NOT_SEARCH));
    register_lists lists = {c->neighbours + slot * c->list_length, 0};
    g->own_index = int_add(lane_numbers(), int_splat((uint32_t)slot));
    if (RARELY(!all(searches)))
        list_for_heaps(&lists, c, slot, g);
    if (any(searches)) {
        g->eye = vec2(load(c->grid.position[0] + slot), load(c->grid.position[1] + slot));
        g->range_squared = mul(range, range);
        if (c->has_floors) {
            lanes field[4];
            load_records(field, &c->storeys->ground, 4, c->grid.index + slot);
            s->nearest.own = (storey_lanes){field[0], field[1], field[2], field[3]};
        }
        if (c->has_layers) {
            g->wanted = int_load(layers_at(c, MEETS, slot));
            g->wanted_by_any = 0;
            for (size_t lane = 0; lane < LANES; lane++)
                g->wanted_by_any |= *layers_at(c, MEETS, slot + lane);
        }
    }
    w->slot = (uint32_t)slot;
    w->end = w->slot + LANES;
    for (unsigned left = bits_of_flags(searches); left != 0;) {
        w->slot = OF_BACKEND(end_of_group)(w);
        const unsigned members = left & ((1u << (w->slot - slot)) - 1);
        left -= members;
        g->looks = flags_from_bits(members);
        g->longest_range = greatest_lane(only_if(g->looks, range));
        if (members != 0)
            search_for_group(s, &lists, g);
    }
    c->ranks[slot] = (uint8_t)lists.ranks;
}

void OF_BACKEND(find_neighbours)(const crowd_call *c, size_t first, size_t end)
{
    const search among = {.targets = &c->grid,
                          .observers = &c->grid,
                          .is_own = true,
                          .has_teams = c->has_layers,
                          .teams = {layers_at(c, LAYERS, 0), c->columns[LAYERS].step}};
    crowd_search s;
    OF_BACKEND(open_groups)(&s.groups, &among, &(search_part){.first = (uint32_t)first});
    s.usual_reach = s.groups.reach / 2 + LEAST_LENGTH;
    s.nearest.storeys = c->has_floors ? c->storeys : NULL;
    s.nearest.length = c->options.neighbours;
    s.nearest.slot_of_tag[TAG_MASK] = 0;
    for (size_t slot = first; slot < end; slot += LANES)
        if (!c->is_skipped[slot / CROWD_BLOCK])
            search_for_register(&s, c, slot);
}
