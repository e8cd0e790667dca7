#include "grid/group.h"
#include "maths/cells.h"

INLINE void locate_agents(const swt_grid grid, cell_box *span)
{
    lanes low[3], high[3];
    for (unsigned a = 0; a < 3; a++) {
        low[a] = splat_bits(INT32_MAX);
        high[a] = splat_bits(SIGN_BIT);
    }

    for (uint32_t i = 0; i < grid.count; i += WIDTH) {
        vec at = {load(grid.position[0] + i), load(grid.position[1] + i),
                  load(grid.position[2] + i), true};
        flags placed = is_finite(at);
        lanes z = grid.has_z ? cells_at(at.z, grid.cells_per_unit[2]) : splat(0);
        const lanes cell[3] = {only_if(placed, cells_at(at.x, grid.cells_per_unit[0])),
                               only_if(placed, cells_at(at.y, grid.cells_per_unit[1])),
                               pick(placed, z, splat_bits(NOWHERE))};
        lanes index = int_add(splat_bits(i), lane_numbers());
        flags is_agent = int_less(int_sub(index, splat_bits(grid.count)), splat(0));
        UNROLL
        for (unsigned a = 0; a < 3; a++) {
            store((float *)grid.cell[a] + i, cell[a]);
            low[a] = pick(both(is_agent, int_less(cell[a], low[a])), cell[a], low[a]);
            high[a] = pick(both(is_agent, int_less(high[a], cell[a])), cell[a], high[a]);
        }
        if (span)
            store((float *)grid.index + i, only_if(is_agent, index));
    }

    for (unsigned a = 0; span && a < 3; a++) {
        int32_t lows[WIDTH], highs[WIDTH];
        store((float *)lows, low[a]);
        store((float *)highs, high[a]);
        span->low[a] = lows[0];
        span->high[a] = highs[0];
        for (unsigned i = 1; i < WIDTH; i++) {
            span->low[a] = lows[i] < span->low[a] ? lows[i] : span->low[a];
            span->high[a] = highs[i] > span->high[a] ? highs[i] : span->high[a];
        }
    }
}

void OF_BACKEND(locate)(swt_grid *grid, cell_box *span)
{
    if (span)
        locate_agents(*grid, span);
    else
        locate_agents(*grid, NULL);
}

/* An index of INT32_MAX stands for none until it is written, since lanes compare as signed. */
typedef struct ranked {
    lanes distance_squared, index;
} ranked;

INLINE flags comes_before(ranked a, ranked b)
{
    return either(less(a.distance_squared, b.distance_squared),
                  both(equal(a.distance_squared, b.distance_squared), int_less(a.index, b.index)));
}

INLINE ranked pick_ranked(flags f, ranked a, ranked b)
{
    return (ranked){pick(f, a.distance_squared, b.distance_squared), pick(f, a.index, b.index)};
}

INLINE void write_ranked(const search *s, const group *g, size_t place, ranked r)
{
    flags is_none = int_equal(r.index, splat_bits(INT32_MAX));
    write_lanes(indices_of(s), g, s->k, place, pick(is_none, splat_bits(SWT_NONE), r.index));
    write_lanes(s->distances, g, s->k, place,
                pick(is_none, splat(FLT_MAX), root(r.distance_squared)));
}

/* Comparisons are the scarce step in this loop, so it leaves out what seldom matters: ties, and
   targets at the eye, which a cone's edges reject along with the observer itself. It only watches
   for those, and returns false if there was one. */
INLINE bool find_nearest_quickly(const search *s, const group *g, ranked *best)
{
    flags looks = greater_equal(g->range_squared, splat(0));
    lanes past_range = pick(looks, int_add(g->range_squared, splat_bits(1)), splat(-1));
    lanes least = past_range, second = splat(INFINITY), index = splat_bits(INT32_MAX);
    lanes at_eye = splat_bits(0);
    FOR_EACH_MARKED (slot, g->candidates) {
        meeting m = meet(s, g, slot);
        flags accepted = g->with.has_cone ? between_edges(g->view, g->facing, m.offset)
                                          : int_differs(m.index, g->own_index);
        if (g->with.has_teams)
            accepted = both(accepted, is_wanted(s, g, m));
        at_eye = count_one_if(int_equal(m.distance_squared, splat_bits(0)), at_eye);

        lanes rival = pick(accepted, m.distance_squared, splat(INFINITY));
        index = pick(less(rival, least), m.index, index);
        second = minimum(second, maximum(rival, least));
        least = minimum(rival, least);
    }
    *best = (ranked){least, index};
    flags is_unsure = equal(second, least);
    if (g->with.has_cone)
        is_unsure = either(is_unsure, int_less(splat_bits(s->is_own), at_eye));
    return !any(both(looks, is_unsure));
}

INLINE void answer_nearest(const search *s, const group *g)
{
    ranked best;
    bool sees_all_round = g->with.has_cone && any(greater(g->view.surely_seen, splat(0)));
    if (sees_all_round || !find_nearest_quickly(s, g, &best)) {
        best = (ranked){g->range_squared, splat_bits(INT32_MAX)};
        FOR_EACH_MARKED (slot, g->candidates) {
            meeting m = meet(s, g, slot);
            ranked rival = {pick(accepts(s, g, m), m.distance_squared, splat(INFINITY)), m.index};
            best.index = pick(comes_before(rival, best), m.index, best.index);
            best.distance_squared = minimum(rival.distance_squared, best.distance_squared);
        }
    }
    write_ranked(s, g, 0, best);
}

/* Each lane sinks the rival through its sorted list, and the last drops out. */
INLINE void insert_ranked(ranked *best, size_t length, ranked rival)
{
    flags goes_above = comes_before(rival, best[length - 1]);
    for (size_t i = length - 1; i > 0; i--) {
        flags goes_higher = comes_before(rival, best[i - 1]);
        best[i] = pick_ranked(goes_higher, best[i - 1], pick_ranked(goes_above, rival, best[i]));
        goes_above = goes_higher;
    }
    best[0] = pick_ranked(goes_above, rival, best[0]);
}

INLINE void answer_k_nearest(const search *s, const group *g)
{
    ranked last = {splat(-1), splat_bits(0)};
    for (size_t done = 0; done < s->k; done += NEAREST_PER_PASS) {
        size_t wanted = s->k - done < NEAREST_PER_PASS ? s->k - done : NEAREST_PER_PASS;
        ranked best[NEAREST_PER_PASS];
        for (size_t i = 0; i < wanted; i++)
            best[i] = (ranked){g->range_squared, splat_bits(INT32_MAX)};

        FOR_EACH_MARKED (slot, g->candidates) {
            meeting m = meet(s, g, slot);
            ranked rival = {m.distance_squared, m.index};
            flags counts = both(accepts(s, g, m),
                                less_equal(m.distance_squared, best[wanted - 1].distance_squared));
            if (done > 0)
                counts = both(counts, comes_before(last, rival));
            if (any(counts))
                insert_ranked(best, wanted,
                              (ranked){pick(counts, m.distance_squared, splat(INFINITY)), m.index});
        }

        for (size_t i = 0; i < wanted; i++)
            write_ranked(s, g, done + i, best[i]);
        last = best[wanted - 1];
    }
}

INLINE flags owns_pair(const search *s, const group *g, meeting m, lanes own, lanes own_teams)
{
    lanes other = splat(value_at(s->radius, m.agent));
    flags owns = both(greater_equal(g->range_squared, splat(0)),
                      less_equal(m.distance_squared,
                                 squared_range(minimum(splat(LONGEST_RANGE), add(own, other)))));
    if (s->is_own)
        owns = both(owns, comes_before((ranked){other, g->own_index}, (ranked){own, m.index}));
    if (!g->with.has_teams)
        return owns;
    flags wants = is_wanted(s, g, m);
    if (s->is_own)
        wants = either(wants, share_a_bit(own_teams, splat_bits(bits_at(s->wanted, m.agent))));
    return both(owns, wants);
}

INLINE void answer_count(const search *s, const group *g)
{
    lanes found = splat_bits(0);
    FOR_EACH_MARKED (slot, g->candidates)
        found = count_one_if(finds(s, g, meet(s, g, slot)), found);
    write_lanes(indices_of(s), g, 1, 0, found);
}

/* Counts first, so that each observer's entries can go straight to their place. */
INLINE void list_all(const search *s, const group *g, bool as_pairs)
{
    lanes own = as_pairs ? lanes_at(s->range, g) : splat(0);
    lanes own_teams = as_pairs && s->is_own ? lanes_at(s->teams, g) : splat(0);
#define LISTED(slot) \
    (as_pairs ? owns_pair(s, g, meet(s, g, slot), own, own_teams) : finds(s, g, meet(s, g, slot)))

    lanes found = splat_bits(0);
    FOR_EACH_MARKED (slot, g->candidates)
        found = count_one_if(LISTED(slot), found);
    uint32_t each[WIDTH];
    size_t place[WIDTH] = {0};
    store((float *)each, found);
    for (unsigned i = 0; i < g->size; i++)
        place[i] = reserve_entries(s, g->agents[i], each[i]);

    /* Each lane notes 32 candidates in the bits of a word, then the words are read off one by one.
     */
    for (marked_walk rows = g->candidates; has_room_at(s, place[0]) && next_marked_run(&rows);) {
        for (size_t first = rows.run.begin; first < rows.run.end; first += 32) {
            lanes words = splat_bits(0), bit = splat_bits(1);
            for (size_t slot = first; slot < first + 32 && slot < rows.run.end;
                 slot++, bit = int_add(bit, bit))
                words = pick(LISTED(slot), int_add(words, bit), words);
            store((float *)each, words);
            for (unsigned i = 0; i < g->size; i++)
                for (uint32_t word = each[i]; word; word &= word - 1)
                    write_entry(s, place[i]++, g->agents[i],
                                s->targets->index[first + lowest_bit(word)]);
        }
    }
#undef LISTED
}

INLINE void answer_lists(const search *s, const group *g)
{
    list_all(s, g, false);
}

INLINE void answer_pairs(const search *s, const group *g)
{
    list_all(s, g, true);
}

typedef struct corners {
    bool are_known;
    float own[3][WIDTH];
} corners;

/* The push between agents on one point. Few groups need their corners, so they wait until one does.
 */
INLINE vec parting(const search *s, const group *g, uint32_t other, corners *c)
{
    const bool has_z = g->with.has_z;
    for (unsigned n = 0; !c->are_known && n < 3 * WIDTH; n++) {
        uint32_t agent = g->agents[n % WIDTH];
        c->own[n / WIDTH][n % WIDTH] = own_corner(s->is_own ? agent : ~agent, n / WIDTH, has_z);
    }
    c->are_known = true;
    vec theirs = {splat(own_corner(other, 0, has_z)), splat(own_corner(other, 1, has_z)),
                  splat(own_corner(other, 2, has_z)), has_z};
    return unit(minus(theirs, (vec){load(c->own[0]), load(c->own[1]), load(c->own[2]), has_z}));
}

INLINE void write_rule(const search *s, const group *g, unsigned rule, vec v)
{
    write_lanes(s->flock[rule][0], g, 1, 0, v.x);
    write_lanes(s->flock[rule][1], g, 1, 0, v.y);
    if (v.has_z)
        write_lanes(s->flock[rule][2], g, 1, 0, v.z);
}

INLINE void answer_flock(const search *s, const group *g)
{
    const bool has_z = g->with.has_z, aligns = s->flock[ALIGNMENT][0].data != NULL;
    const lanes one = splat(1);
    lanes personal_space = lanes_at(s->separation_range, g), fall_off = divide(one, personal_space);
    vec pushes = {splat(0), splat(0), splat(0), has_z}, velocities = pushes, offsets = pushes;
    lanes found = splat(0), moving = splat(0);
    corners known;
    known.are_known = false;

    FOR_EACH_MARKED (slot, g->candidates) {
        meeting m = meet(s, g, slot);
        flags near = finds(s, g, m);
        found = add(found, only_if(near, one));
        offsets = plus(offsets, vec_only_if(near, m.offset));

        if (aligns) {
            vec velocity = {splat(value_at(s->velocity[0], m.agent)),
                            splat(value_at(s->velocity[1], m.agent)),
                            splat(value_at(s->velocity[2], m.agent)), has_z};
            flags counts = both(near, is_finite(velocity));
            moving = add(moving, only_if(counts, one));
            velocities = plus(velocities, vec_only_if(counts, velocity));
        }

        flags crowds = both(near, less(m.distance_squared, squared_range(personal_space)));
        vec push = scaled(m.offset, sub(divide(one, root(m.distance_squared)), fall_off));
        flags stacked = both(crowds, less(m.distance_squared, splat(LEAST_SQUARED)));
        if (RARELY(any(stacked)))
            push = pick_vec(stacked, parting(s, g, m.agent, &known), push);
        pushes = minus(pushes, vec_only_if(crowds, push));
    }
    write_rule(s, g, SEPARATION, pushes);
    write_rule(s, g, ALIGNMENT, scaled(velocities, divide(one, maximum(moving, one))));
    write_rule(s, g, COHESION, scaled(offsets, divide(one, maximum(found, one))));
}

/* Testing for teams inside the loop costs little, so only z and the cone get copies of it. */
#define QUERY(name)                                                                             \
    INLINE void answer_all_##name(const search *s, bool has_z, bool has_cone)                   \
    {                                                                                           \
        bookmark marks[BOOKMARKS] = {{0}};                                                      \
        for (uint32_t slot = s->first, row = 0, end; slot < s->end; slot = end) {               \
            end = end_of_group(s, slot, &row);                                                  \
            group g = group_in(s, slot, end, (features){has_z, has_cone, s->has_teams}, marks); \
            answer_##name(s, &g);                                                               \
        }                                                                                       \
    }                                                                                           \
    void OF_BACKEND(grid_##name)(const search *restrict s)                                      \
    {                                                                                           \
        if (s->has_z)                                                                           \
            answer_all_##name(s, true, s->has_cone);                                            \
        else if (s->has_cone && QUERY_##name != QUERY_pairs)                                    \
            answer_all_##name(s, false, true);                                                  \
        else                                                                                    \
            answer_all_##name(s, false, false);                                                 \
    }
ALL_QUERIES(QUERY)
