/* A group of observers in the lanes, meeting one candidate at a time.
 *
 * The group is consecutive slots of one row, so its members have most of their candidates in
 * common. Each meets its own in slot order whatever the group's size, and the others change nothing
 * for it. So even sums have the same bits at every width, however a query is cut.
 */
#ifndef SWT_GRID_GROUP_H
#define SWT_GRID_GROUP_H

#include "grid/marked_walk.h"
#include "grid/search.h"
#include "maths/across.h"
#include "maths/functions.h"

/* Constants in each copy of a query's loop. */
typedef struct features {
    bool has_z, has_cone, has_teams;
} features;

typedef struct group {
    features with;
    unsigned size;
    const uint32_t *agents;
    int_lanes own_index; /* SWT_NONE, if the observers are another set */
    int_lanes wanted;
    vec eye, facing;
    cone view;
    lanes range_squared; /* negative in lanes with no observer */
    marked_walk candidates;
} group;

/* Every copy of every query needs several of these, so they are not inlined. */
static NOINLINE void collect_floats(lanes *to, floats_in values, const uint32_t *agents)
{
    *to = values.step == 1 ? load_indexed(values.data, 1, agents)
                           : load_indexed(values.data, values.step, agents);
}

INLINE lanes lanes_at(floats_in values, const group *g)
{
    if (values.step == 0)
        return splat(value_at(values, 0));
    lanes collected;
    collect_floats(&collected, values, g->agents);
    return collected;
}

INLINE int_lanes bit_lanes_at(bits_in bits, const group *g)
{
    return int_load_indexed(bits.data, bits.step, g->agents);
}

INLINE vec vec_at(const floats_in axis[3], const group *g)
{
    return (vec){lanes_at(axis[0], g), lanes_at(axis[1], g),
                 g->with.has_z ? lanes_at(axis[2], g) : splat(0), g->with.has_z};
}

INLINE void write_lanes(floats_out to, const group *g, lanes values)
{
    float each[LANES];
    store(each, values);
    for (unsigned i = 0; to.data && i < g->size; i++)
        to.data[g->agents[i] * to.step] = each[i];
}

INLINE void write_int_lanes(uint32_t *to, size_t step, const group *g, int_lanes values)
{
    uint32_t each[LANES];
    int_store(each, values);
    for (unsigned i = 0; i < g->size; i++)
        to[g->agents[i] * step] = each[i];
}

/* Where the group that starts at `slot` ends. `row` follows along. */
INLINE uint32_t end_of_group(const search *s, uint32_t slot, uint32_t *row)
{
    const grid_view *grid = s->observers;
    while (*row <= grid->row_count && grid->row_start[*row] <= slot)
        ++*row;
    uint32_t end = *row <= grid->row_count ? grid->row_start[*row] : grid->count;
    end = end < s->end ? end : s->end;
    end = end - slot < LANES ? end : slot + LANES;

    /* A few observers may stand far apart in a dense crowd, and should not scan all that lies
       between them. The crowd's own members would have to scan that anyway. */
    float widest_gap = 4 / s->targets->cells_per_unit[1];
    for (uint32_t next = slot + 1; !s->is_own && next < end; next++)
        for (unsigned a = 0; a < 3; a++)
            if (fabsf(grid->position[a][next] - grid->position[a][next - 1]) > widest_gap)
                return next;
    return end;
}

INLINE cell_box cells_in_reach(const grid_view *targets, vec eye, lanes range, flags looks)
{
    lanes reach = mul_add(range, splat(REACH_FACTOR), splat(REACH_EXTRA));
    const lanes axis[3] = {eye.x, eye.y, eye.z};
    float low[3], high[3];
    const unsigned axes = eye.has_z ? 3 : 2;
    UNROLL
    for (unsigned a = 0; a < axes; a++) {
        low[a] = least_lane(pick(looks, sub(axis[a], reach), splat(INFINITY)));
        high[a] = -least_lane(pick(looks, negate(add(axis[a], reach)), splat(INFINITY)));
    }
    return cells_between(targets, low, high, eye.has_z);
}

/* Agents in cell order are scattered through the caller's arrays. Once those outgrow the cache, it
   pays to ask for the next group's elements while this group works. */
INLINE void prefetch_next(const search *s, const group *g, const void *data, size_t step)
{
    enum { AGENTS_IN_CACHE = 250000 };
    if (s->observers->count < AGENTS_IN_CACHE || !data || step == 0)
        return;
    UNROLL
    for (unsigned i = 0; i < LANES; i++)
        PREFETCH((const uint32_t *)data + g->agents[g->size + i] * step);
}

/* Goes through a search's observers, a group at a time. */
typedef struct group_walk {
    uint32_t slot, row;
    bookmark marks[BOOKMARKS];
} group_walk;

/* The group has no candidates until it is given a range. */
INLINE bool next_group(const search *s, group_walk *w, features with, group *g)
{
    const grid_view *grid = s->observers;
    const uint32_t slot = w->slot;
    if (slot >= s->end)
        return false;
    w->slot = end_of_group(s, slot, &w->row);

    *g = (group){.with = with, .size = w->slot - slot, .agents = grid->index + slot};
    g->own_index = s->is_own ? int_load(g->agents) : int_splat(SWT_NONE);
    g->eye = (vec){load(grid->position[0] + slot), load(grid->position[1] + slot),
                   load(grid->position[2] + slot), with.has_z};
    if (with.has_teams)
        g->wanted = bit_lanes_at(s->wanted, g);
    g->facing = g->eye;
    if (with.has_cone) {
        g->facing = vec_at(s->facing, g);
        g->view = cone_of(lanes_at(s->half_angle, g));
        prefetch_next(s, g, s->facing[0].data, s->facing[0].step);
        prefetch_next(s, g, s->facing[1].data, s->facing[1].step);
    }
    return true;
}

INLINE void look_within(const search *s, group_walk *w, group *g, lanes range)
{
    range = minimum(splat(LONGEST_RANGE), range);
    flags looks = both(flags_from_bits((1u << g->size) - 1),
                       both(greater_equal(range, splat(0)), equal(g->eye.x, g->eye.x)));
    g->range_squared = pick(looks, mul(range, range), splat(-1));
    g->candidates =
        start_marked_walk(s->targets, cells_in_reach(s->targets, g->eye, range, looks), w->marks);
}

/* Calls answer(query, features) with constants for the usual cases, so that each has a copy of the
   loop. Testing for teams inside the loop costs little. */
#define WITH_FEATURES(answer, query, s)                                            \
    ((s).has_z      ? answer(query, (features){true, (s).has_cone, (s).has_teams}) \
     : (s).has_cone ? answer(query, (features){false, true, (s).has_teams})        \
                    : answer(query, (features){false, false, (s).has_teams}))

typedef struct meeting {
    uint32_t agent;
    int_lanes index;
    vec offset;
    lanes distance_squared;
} meeting;

INLINE meeting meet(const search *s, const group *g, size_t slot)
{
    float *const *position = s->targets->position;
    vec target = {splat(position[0][slot]), splat(position[1][slot]), splat(position[2][slot]),
                  g->with.has_z};
    vec offset = minus(target, g->eye);
    uint32_t agent = s->targets->index[slot];
    return (meeting){agent, int_splat(agent), offset, squared(offset)};
}

INLINE flags is_wanted(const search *s, const group *g, meeting m)
{
    return share_a_bit(int_splat(bits_at(s->teams, m.agent)), g->wanted);
}

/* Every test but the range. */
INLINE flags accepts(const search *s, const group *g, meeting m)
{
    flags accepted = int_differs(m.index, g->own_index);
    if (g->with.has_teams)
        accepted = both(accepted, is_wanted(s, g, m));
    if (g->with.has_cone)
        accepted = both(accepted, within_angle(g->view, g->facing, m.offset, m.distance_squared));
    return accepted;
}

INLINE flags finds(const search *s, const group *g, meeting m)
{
    return both(accepts(s, g, m), less_equal(m.distance_squared, g->range_squared));
}

#endif
