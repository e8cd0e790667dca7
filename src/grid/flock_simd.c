#include "grid/flock.h"
#include "grid/group.h"

typedef struct corners {
    bool are_known;
    float own[3][LANES];
} corners;

/* The push between agents on one point. Few groups need their corners, so they wait until one does.
 */
INLINE vec parting(const search *s, const group *g, uint32_t other, corners *c)
{
    const bool has_z = g->with.has_z;
    for (unsigned n = 0; !c->are_known && n < 3 * LANES; n++) {
        uint32_t agent = g->agents[n % LANES];
        c->own[n / LANES][n % LANES] = own_corner(s->is_own ? agent : ~agent, n / LANES, has_z);
    }
    c->are_known = true;
    vec theirs = {splat(own_corner(other, 0, has_z)), splat(own_corner(other, 1, has_z)),
                  splat(own_corner(other, 2, has_z)), has_z};
    return unit(minus(theirs, (vec){load(c->own[0]), load(c->own[1]), load(c->own[2]), has_z}));
}

INLINE void write_rule(const floats_out rule[3], const group *g, vec v)
{
    write_lanes(rule[0], g, v.x);
    write_lanes(rule[1], g, v.y);
    if (v.has_z)
        write_lanes(rule[2], g, v.z);
}

INLINE void answer_flock(const flock_query *q, const group *g, scout *sc)
{
    const bool has_z = g->with.has_z, aligns = q->alignment[0].data != NULL;
    const lanes one = splat(1);
    lanes personal_space = lanes_at(q->separation_range, g), fall_off = divide(one, personal_space);
    vec pushes = {splat(0), splat(0), splat(0), has_z}, velocities = pushes, offsets = pushes;
    lanes found = splat(0), moving = splat(0);
    corners known;
    known.are_known = false;

    send_for(sc, g, g->looks);
    FOR_EACH_SHORTLISTED (i, sc) {
        const uint32_t agent = sc->found.index[i];
        meeting m = meet(g, &sc->found, i);
        flags near = finds(g, m);
        found = add(found, only_if(near, one));
        offsets = plus(offsets, vec_only_if(near, m.offset));

        if (aligns) {
            vec velocity = {splat(value_at(q->velocity[0], agent)),
                            splat(value_at(q->velocity[1], agent)),
                            splat(value_at(q->velocity[2], agent)), has_z};
            flags counts = both(near, is_finite(velocity));
            moving = add(moving, only_if(counts, one));
            velocities = plus(velocities, vec_only_if(counts, velocity));
        }

        flags crowds = both(near, less(m.distance_squared, squared_range(personal_space)));
        vec push = scaled(m.offset, sub(divide(one, root(m.distance_squared)), fall_off));
        flags stacked = both(crowds, less(m.distance_squared, splat(LEAST_SQUARED)));
        if (RARELY(any(stacked)))
            push = pick_vec(stacked, parting(&q->among, g, agent, &known), push);
        pushes = minus(pushes, vec_only_if(crowds, push));
    }
    write_rule(q->separation, g, pushes);
    write_rule(q->alignment, g, scaled(velocities, divide(one, maximum(moving, one))));
    write_rule(q->cohesion, g, scaled(offsets, divide(one, maximum(found, one))));
}

INLINE void answer_all_flock(const flock_query *q, search_part *part, features with)
{
    group_walk groups;
    open_groups(&groups, &q->among, part, with);
    for (group g; next_group(&q->among, &groups, with, &g);) {
        give_range(&groups, &g, lanes_at(q->range, &g));
        answer_flock(q, &g, &groups.scout);
    }
}

void OF_BACKEND(grid_flock)(const search *restrict s, search_part *part)
{
    WITH_FEATURES(answer_all_flock, (const flock_query *)s, part, s);
}
