/* A group of observers in the lanes, meeting one candidate at a time.
 *
 * The group is consecutive slots of one row, so its members have most of their candidates in
 * common. Each meets its own in slot order whatever the group's size, and the others change nothing
 * for it. So even sums have the same bits at every width, however a query is cut.
 */
#ifndef SWT_OBSERVERS_H
#define SWT_OBSERVERS_H

#include "grid/marked_walk.h"
#include "maths/functions.h"

#include "grid/search.h"

/* Constants in each copy of a query's loop. */
typedef struct features {
    bool has_z, has_cone, has_teams;
} features;

typedef struct group {
    features with;
    unsigned size;
    const uint32_t *agents;
    lanes own_index; /* SWT_NONE, if the observers are another set */
    lanes wanted;
    vec eye, facing;
    cone view;
    lanes range_squared; /* negative in lanes with no observer */
    marked_walk candidates;
} group;

/* Every copy of every query needs several of these, so it is not inlined. */
static NOINLINE lanes collect_lanes(by_agent values, const uint32_t *agents)
{
    return values.step == 1 ? load_indexed(values.data, 1, agents)
                            : load_indexed(values.data, values.step, agents);
}

INLINE lanes lanes_at(by_agent values, const group *g)
{
    return values.step == 0 ? splat_bits(bits_at(values, 0)) : collect_lanes(values, g->agents);
}

INLINE vec vec_at(const by_agent axis[3], const group *g)
{
    return (vec){lanes_at(axis[0], g), lanes_at(axis[1], g),
                 g->with.has_z ? lanes_at(axis[2], g) : splat(0), g->with.has_z};
}

INLINE void write_lanes(by_agent to, const group *g, size_t per_agent, size_t place, lanes values)
{
    float each[WIDTH];
    store(each, values);
    for (unsigned i = 0; to.data && i < g->size; i++)
        copy_element(to.data + (g->agents[i] * per_agent + place) * to.step, each + i);
}

INLINE by_agent indices_of(const search *s)
{
    return (by_agent){(float *)s->indices, 1};
}

/* Where the group that starts at `slot` ends. `row` follows along. */
INLINE uint32_t end_of_group(const search *s, uint32_t slot, uint32_t *row)
{
    const swt_grid *grid = s->observers;
    while (*row <= grid->row_count && grid->row_start[*row] <= slot)
        ++*row;
    uint32_t end = *row <= grid->row_count ? grid->row_start[*row] : grid->count;
    end = end < s->end ? end : s->end;
    end = end - slot < WIDTH ? end : slot + WIDTH;

    /* A few observers may stand far apart in a dense crowd, and should not scan all that lies
       between them. The crowd's own members would have to scan that anyway. */
    float widest_gap = 4 / s->targets->cells_per_unit[1];
    for (uint32_t next = slot + 1; !s->is_own && next < end; next++)
        for (unsigned a = 0; a < 3; a++)
            if (fabsf(grid->position[a][next] - grid->position[a][next - 1]) > widest_gap)
                return next;
    return end;
}

INLINE cell_box cells_in_reach(const swt_grid *targets, vec eye, lanes range, flags looks)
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
INLINE void prefetch_agents(const search *s, uint32_t slot, features with)
{
    enum { AGENTS_IN_CACHE = 250000 };
    const by_agent wanted[] = {s->facing[0], s->facing[1], s->distances, {(float *)s->indices, 1}};
    if (s->observers->count < AGENTS_IN_CACHE)
        return;
    UNROLL
    for (unsigned c = 0; c < 4; c++) {
        size_t step = c < 2 ? wanted[c].step * with.has_cone : wanted[c].step * s->k;
        if (!wanted[c].data || step == 0)
            continue;
        UNROLL
        for (unsigned i = 0; i < WIDTH; i++)
            PREFETCH(wanted[c].data + s->observers->index[slot + i] * step);
    }
}

INLINE group group_in(const search *s, uint32_t slot, uint32_t end, features with, bookmark *marks)
{
    const swt_grid *grid = s->observers;
    group g = {.with = with, .size = end - slot, .agents = grid->index + slot};
    g.own_index = s->is_own ? load((const float *)g.agents) : splat_bits(SWT_NONE);
    g.eye = (vec){load(grid->position[0] + slot), load(grid->position[1] + slot),
                  load(grid->position[2] + slot), with.has_z};
    if (with.has_teams)
        g.wanted = lanes_at(s->wanted, &g);
    g.facing = g.eye;
    if (with.has_cone) {
        g.facing = vec_at(s->facing, &g);
        g.view = cone_of(lanes_at(s->half_angle, &g));
    }

    lanes range = lanes_at(s->range, &g);
    if (s->pairs)
        range = add(range, s->is_own ? range : splat(s->widest_radius));
    range = minimum(splat(LONGEST_RANGE), range);
    flags looks = both(flags_from_bits((1u << g.size) - 1),
                       both(greater_equal(range, splat(0)), equal(g.eye.x, g.eye.x)));
    g.range_squared = pick(looks, mul(range, range), splat(-1));
    prefetch_agents(s, end, with);
    g.candidates =
        start_marked_walk(s->targets, cells_in_reach(s->targets, g.eye, range, looks), marks);
    return g;
}

typedef struct meeting {
    uint32_t agent;
    lanes index;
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
    return (meeting){agent, splat_bits(agent), offset, squared(offset)};
}

INLINE flags is_wanted(const search *s, const group *g, meeting m)
{
    return share_a_bit(splat_bits(bits_at(s->teams, m.agent)), g->wanted);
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
