/* The grid's queries, one observer at a time. Each meets its candidates in slot order. */
#include "maths/reference/functions.h"

#include "grid/search.h"

void OF_BACKEND(locate)(swt_grid *grid, cell_box *span)
{
    cell_box seen = {{INT32_MAX, INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN, INT32_MIN}};
    for (uint32_t i = 0; i < grid->count; i++) {
        bool is_finite = isfinite(grid->position[0][i]) && isfinite(grid->position[1][i]) &&
                         isfinite(grid->position[2][i]);
        for (unsigned a = 0; a < 3; a++) {
            int32_t cell = a == 2 ? NOWHERE : 0;
            if (is_finite)
                cell = a < 2 || grid->has_z ? cell_at(grid->position[a][i], grid->cells_per_unit[a])
                                            : 0;
            grid->cell[a][i] = cell;
            seen.low[a] = cell < seen.low[a] ? cell : seen.low[a];
            seen.high[a] = cell > seen.high[a] ? cell : seen.high[a];
        }
        if (span)
            grid->index[i] = i;
    }
    if (span)
        *span = seen;
}

typedef struct observer {
    uint32_t index, wanted;
    vec eye, facing;
    cone view;
    float range_squared;
    walk candidates;
} observer;

INLINE vec position_in(const swt_grid *grid, size_t slot, bool has_z)
{
    return (vec){grid->position[0][slot], grid->position[1][slot],
                 has_z ? grid->position[2][slot] : 0, has_z};
}

INLINE vec vec_at(const by_agent axis[3], uint32_t agent, bool has_z)
{
    return (vec){value_at(axis[0], agent), value_at(axis[1], agent),
                 has_z ? value_at(axis[2], agent) : 0, has_z};
}

INLINE observer observer_in(const search *s, uint32_t slot, bool has_z)
{
    observer o = {.index = s->observers->index[slot],
                  .eye = position_in(s->observers, slot, has_z)};
    o.wanted = bits_at(s->wanted, o.index);
    o.facing = vec_at(s->facing, o.index, has_z);
    if (s->has_cone)
        o.view = cone_of(value_at(s->half_angle, o.index));

    /* Within one set, the larger agent of a pair finds the smaller. */
    float range = value_at(s->range, o.index);
    if (s->pairs)
        range += s->is_own ? range : s->widest_radius;
    range = minimum(LONGEST_RANGE, range);
    o.range_squared = squared_range(range);

    float reach = range >= 0 ? range * REACH_FACTOR + REACH_EXTRA : NAN;
    const float low[3] = {o.eye.x - reach, o.eye.y - reach, o.eye.z - reach};
    const float high[3] = {o.eye.x + reach, o.eye.y + reach, o.eye.z + reach};
    o.candidates = start_walk(s->targets, cells_between(s->targets, low, high, has_z));
    return o;
}

typedef struct meeting {
    uint32_t index;
    vec offset;
    float distance_squared;
} meeting;

INLINE meeting meet(const search *s, const observer *o, size_t slot)
{
    vec offset = minus(position_in(s->targets, slot, o->eye.has_z), o->eye);
    return (meeting){s->targets->index[slot], offset, squared(offset)};
}

INLINE bool finds(const search *s, const observer *o, meeting m)
{
    return m.distance_squared <= o->range_squared && !(s->is_own && m.index == o->index) &&
           (!s->has_teams || (bits_at(s->teams, m.index) & o->wanted) != 0) &&
           (!s->has_cone || within_angle(o->view, o->facing, m.offset, m.distance_squared));
}

typedef struct ranked {
    float distance_squared;
    uint32_t index;
} ranked;

static const ranked nobody = {INFINITY, SWT_NONE};

INLINE bool comes_before(ranked a, ranked b)
{
    return a.distance_squared < b.distance_squared ||
           (a.distance_squared == b.distance_squared && a.index < b.index);
}

INLINE void write_ranked(const search *s, size_t place, ranked r)
{
    s->indices[place] = r.index;
    write_at(s->distances, place, r.index == SWT_NONE ? FLT_MAX : sqrtf(r.distance_squared));
}

INLINE void answer_nearest(const search *s, const observer *o)
{
    ranked best = {o->range_squared, SWT_NONE};
    FOR_EACH_CANDIDATE (slot, o->candidates) {
        meeting m = meet(s, o, slot);
        ranked rival = {m.distance_squared, m.index};
        if (comes_before(rival, best) && finds(s, o, m))
            best = rival;
    }
    write_ranked(s, o->index, best);
}

INLINE void answer_k_nearest(const search *s, const observer *o)
{
    ranked last = {-1, 0}; /* of the pass before */
    for (size_t done = 0; done < s->k; done += NEAREST_PER_PASS) {
        size_t wanted = s->k - done < NEAREST_PER_PASS ? s->k - done : NEAREST_PER_PASS;
        ranked best[NEAREST_PER_PASS];
        for (size_t i = 0; i < wanted; i++)
            best[i] = nobody;

        FOR_EACH_CANDIDATE (slot, o->candidates) {
            meeting m = meet(s, o, slot);
            ranked rival = {m.distance_squared, m.index};
            if (!comes_before(rival, best[wanted - 1]) || !comes_before(last, rival) ||
                !finds(s, o, m))
                continue;
            size_t i = wanted - 1;
            for (; i > 0 && comes_before(rival, best[i - 1]); i--)
                best[i] = best[i - 1];
            best[i] = rival;
        }

        for (size_t i = 0; i < wanted; i++)
            write_ranked(s, o->index * s->k + done + i, best[i]);
        last = best[wanted - 1];
    }
}

INLINE void answer_count(const search *s, const observer *o)
{
    uint32_t found = 0;
    FOR_EACH_CANDIDATE (slot, o->candidates)
        found += finds(s, o, meet(s, o, slot));
    s->indices[o->index] = found;
}

INLINE bool owns_pair(const search *s, const observer *o, meeting m)
{
    float own = value_at(s->range, o->index), other = value_at(s->radius, m.index);
    if (!(m.distance_squared <= squared_range(minimum(LONGEST_RANGE, own + other))))
        return false;
    if (s->is_own && !(other < own || (other == own && o->index < m.index)))
        return false;
    return !s->has_teams || (bits_at(s->teams, m.index) & o->wanted) != 0 ||
           (s->is_own && (bits_at(s->teams, o->index) & bits_at(s->wanted, m.index)) != 0);
}

INLINE void list_all(const search *s, const observer *o, bool as_pairs)
{
    size_t start = as_pairs ? s->pairs->count : s->lists->count;
    uint32_t found = 0;
    FOR_EACH_CANDIDATE (slot, o->candidates) {
        meeting m = meet(s, o, slot);
        if (as_pairs ? owns_pair(s, o, m) : finds(s, o, m))
            write_entry(s, start + found++, o->index, m.index);
    }
    reserve_entries(s, o->index, found);
}

INLINE void answer_lists(const search *s, const observer *o)
{
    list_all(s, o, false);
}

INLINE void answer_pairs(const search *s, const observer *o)
{
    list_all(s, o, true);
}

INLINE vec corner_of(uint32_t agent, bool has_z)
{
    return (vec){own_corner(agent, 0, has_z), own_corner(agent, 1, has_z),
                 own_corner(agent, 2, has_z), has_z};
}

INLINE void write_rule(const search *s, unsigned rule, uint32_t agent, vec v)
{
    write_at(s->flock[rule][0], agent, v.x);
    write_at(s->flock[rule][1], agent, v.y);
    write_at(s->flock[rule][2], agent, v.z);
}

INLINE void answer_flock(const search *s, const observer *o)
{
    const bool has_z = o->eye.has_z;
    float personal_space = value_at(s->separation_range, o->index), fall_off = 1 / personal_space;
    vec pushes = zero_like(o->eye), velocities = pushes, offsets = pushes;
    float found = 0, moving = 0;

    FOR_EACH_CANDIDATE (slot, o->candidates) {
        meeting m = meet(s, o, slot);
        if (!finds(s, o, m))
            continue;
        found += 1;
        offsets = plus(offsets, m.offset);

        vec velocity = vec_at(s->velocity, m.index, has_z);
        if (isfinite(velocity.x) && isfinite(velocity.y) && isfinite(velocity.z)) {
            moving += 1;
            velocities = plus(velocities, velocity);
        }

        if (!(m.distance_squared < squared_range(personal_space)))
            continue;
        if (m.distance_squared >= LEAST_SQUARED) {
            pushes = minus(pushes, scaled(m.offset, 1 / sqrtf(m.distance_squared) - fall_off));
        } else {
            vec own = corner_of(s->is_own ? o->index : ~o->index, has_z);
            pushes = minus(pushes, unit(minus(corner_of(m.index, has_z), own)));
        }
    }
    write_rule(s, SEPARATION, o->index, pushes);
    write_rule(s, ALIGNMENT, o->index, scaled(velocities, 1 / maximum(moving, 1)));
    write_rule(s, COHESION, o->index, scaled(offsets, 1 / maximum(found, 1)));
}

#define QUERY(name)                                             \
    void OF_BACKEND(grid_##name)(const search *restrict s)      \
    {                                                           \
        for (uint32_t slot = s->first; slot < s->end; slot++) { \
            if (s->has_z) {                                     \
                observer o = observer_in(s, slot, true);        \
                answer_##name(s, &o);                           \
            } else {                                            \
                observer o = observer_in(s, slot, false);       \
                answer_##name(s, &o);                           \
            }                                                   \
        }                                                       \
    }
ALL_QUERIES(QUERY)
