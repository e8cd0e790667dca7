/* A group of observers in the lanes, meeting one candidate at a time.
 *
 * The group is consecutive slots that lie close together, so its members have most of their
 * candidates in common. Each meets its own in slot order whatever the group's size, and the others
 * change nothing for it. So even sums have the same bits at every width, however a query is cut.
 */
#ifndef SWT_GRID_GROUP_H
#define SWT_GRID_GROUP_H

#include "grid/scout.h"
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
    flags looks;
    float longest_range;
    uint32_t wanted_by_any;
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

INLINE vec vec_in_lane(vec v, unsigned lane)
{
    return (vec){in_lane(v.x, lane), in_lane(v.y, lane), v.has_z ? in_lane(v.z, lane) : v.z,
                 v.has_z};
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

/* Goes through a part's observers, a group at a time. */
typedef struct group_walk {
    uint32_t slot, end, row;
    float reach; /* the last group's, by which the next is judged close together or not */
    cone same_view;
    scout scout;
} group_walk;

INLINE void open_groups(group_walk *w, const search *s, const search_part *part, features with)
{
    w->slot = part->first;
    w->end = part->end;
    w->row = 0;
    w->reach = 1 / s->targets->cells_per_unit[1];
    w->same_view =
        cone_of(splat(with.has_cone && s->half_angle.step == 0 ? value_at(s->half_angle, 0) : 0));
    OF_BACKEND(open_scout)(&w->scout, s);
}

/* Moves the walk to the end of its next group. */
void OF_BACKEND(end_group)(const search *s, group_walk *w);

/* The group sees nothing until it is given a range. */
INLINE bool next_group(const search *s, group_walk *w, features with, group *g)
{
    const grid_view *grid = s->observers;
    const uint32_t slot = w->slot;
    if (slot >= w->end)
        return false;
    OF_BACKEND(end_group)(s, w);

    *g = (group){.with = with, .size = w->slot - slot, .agents = grid->index + slot};
    g->own_index = s->is_own ? int_load(g->agents) : int_splat(SWT_NONE);
    g->eye = (vec){load(grid->position[0] + slot), load(grid->position[1] + slot),
                   with.has_z ? load(grid->position[2] + slot) : splat(0), with.has_z};
    if (with.has_teams) {
        g->wanted = bit_lanes_at(s->wanted, g);
        for (unsigned i = 0; i < g->size; i++)
            g->wanted_by_any |= bits_at(s->wanted, g->agents[i]);
    }
    g->facing = g->eye;
    if (with.has_cone) {
        g->facing = vec_at(s->facing, g);
        g->view = s->half_angle.step == 0 ? w->same_view : cone_of(lanes_at(s->half_angle, g));
        prefetch_next(s, g, s->facing[0].data, s->facing[0].step);
        prefetch_next(s, g, s->facing[1].data, s->facing[1].step);
    }
    return true;
}

INLINE void give_range(group_walk *w, group *g, lanes range)
{
    range = minimum(splat(LONGEST_RANGE), range);
    g->looks = both(flags_from_bits((1u << g->size) - 1),
                    both(greater_equal(range, splat(0)), equal(g->eye.x, g->eye.x)));
    g->range_squared = pick(g->looks, mul(range, range), splat(-1));
    w->reach = g->longest_range = greatest_lane(only_if(g->looks, range));
}

/* For all that some of its observers may find. */
INLINE void send_for(scout *sc, const group *g, flags asking)
{
    send_scout(sc, g->eye, asking, g->longest_range, g->wanted_by_any);
}

/* Calls answer(query, part, features) with constants for the usual cases, so that each has a copy
   of the loop. Testing for teams inside the loop costs little. */
#define WITH_FEATURES(answer, query, part, s)                                                   \
    ((s)->has_z && (s)->has_cone ? answer(query, part, (features){true, true, (s)->has_teams})  \
     : (s)->has_z                ? answer(query, part, (features){true, false, (s)->has_teams}) \
     : (s)->has_cone             ? answer(query, part, (features){false, true, (s)->has_teams}) \
                                 : answer(query, part, (features){false, false, (s)->has_teams}))

typedef struct meeting {
    int_lanes index, teams;
    vec offset;
    lanes distance_squared;
} meeting;

INLINE meeting meet(const group *g, const shortlist *list, size_t i)
{
    const bool has_z = g->with.has_z;
    vec target = {splat(list->position[0][i]), splat(list->position[1][i]),
                  splat(has_z ? list->position[2][i] : 0), has_z};
    vec offset = minus(target, g->eye);
    return (meeting){int_splat(list->index[i]), int_splat(g->with.has_teams ? list->teams[i] : 0),
                     offset, squared(offset)};
}

/* Every test but the range. */
INLINE flags accepts(const group *g, meeting m)
{
    flags accepted = int_differs(m.index, g->own_index);
    if (g->with.has_teams)
        accepted = both(accepted, share_a_bit(m.teams, g->wanted));
    if (g->with.has_cone)
        accepted = both(accepted, within_angle(g->view, g->facing, m.offset, m.distance_squared));
    return accepted;
}

INLINE flags finds(const group *g, meeting m)
{
    return both(accepts(g, m), less_equal(m.distance_squared, g->range_squared));
}

#endif
