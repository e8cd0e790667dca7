/* A crowd under orders, during one call. */
#ifndef SWT_NAV_CALL_H
#define SWT_NAV_CALL_H

#include "base/request.h"
#include "nav/nav.h"
#include "nav/unit.h"

/* The kinds of agent that a step must see to one at a time. */
typedef enum roll {
    WAITS, /* for a plan */
    NEEDS_SIZE,
    IS_CHASED,
    IS_HELD_UP, /* on its way to a fixed goal, and not behind those who share that */
    IS_STUCK,   /* though it has tried backing off */
    IS_IN_RANKS,
    MAY_HOLD,     /* its ground in this step */
    IS_ABSENT,    /* from the crowd's step, since it lets another pass */
    NEEDS_REVIEW, /* after the crowd has moved */
    HAS_ARRIVED,  /* in this step */
    ROLL_COUNT
} roll;

typedef struct nav_call {
    swt_nav *nav;
    swt_crowd options;
    char *agents;
    size_t stride, count;
    /* Vectors are in the order x, y and height, whatever the caller's is. */
    floats_in position[3], wish[3], goal[3], radius, max_speed, mass;
    floats_out moved[3], velocity[3]; /* the first is the position again */
    bits_in wall_layers;

    /* The rest is for a step. */
    float dt, per_second;
    uint32_t turns; /* each word of agents may look at its way in one step of this many */
    bool has_new_plans, has_holders, has_few_orders;
    uint64_t *rolls[ROLL_COUNT];                                 /* a mask for each */
    float *wishes[2], *goals[2], *rests, *rests_before, *masses; /* for the crowd's step */
    void *scratch; /* its scratch, which is spare until then */
} nav_call;

INLINE void *agent_at(const nav_call *c, size_t agent)
{
    return c->agents + agent * c->stride;
}

INLINE xy xy_at(const floats_in values[2], size_t agent)
{
    return (xy){value_at(values[0], agent), value_at(values[1], agent)};
}

INLINE float height_at(const nav_call *c, const floats_in values[3], size_t agent)
{
    const float height = c->nav->level.has_z ? value_at(values[2], agent) : 0;
    return fabsf(height) <= 1e18f ? height : 0;
}

INLINE site site_of(const nav_call *c, size_t agent)
{
    const unit *u = agent_at(c, agent);
    return (site){xy_at(c->position, agent), height_at(c, c->position, agent), u->footing - 1};
}

/* As the crowd reads a radius or a speed. */
INLINE float size_at(floats_in values, size_t agent)
{
    const float value = value_at(values, agent);
    return value > 0 && value <= 1e9f ? value : 0;
}

/* The length by which an agent's patience is measured: its radius, unless that is next to nothing.
 */
INLINE float body_of(const nav_call *c, float radius)
{
    return larger(radius, grain_for(&c->nav->level, radius) / 8);
}

/* One agent during a step. */
typedef struct mover {
    size_t agent;
    xy at;
    float speed, radius, body;
} mover;

INLINE mover mover_at(const nav_call *c, size_t agent)
{
    const float radius = size_at(c->radius, agent);
    return (mover){agent, xy_at(c->position, agent), size_at(c->max_speed, agent), radius,
                   body_of(c, radius)};
}

INLINE size_t end_of_word(const nav_call *c, size_t word)
{
    return word * 64 + 64 < c->count ? word * 64 + 64 : c->count;
}

/* The first agent of a roll from `agent` on, or the count. */
INLINE size_t next_on_roll(const nav_call *c, roll name, size_t agent)
{
    for (; agent < c->count; agent = agent / 64 * 64 + 64) {
        const uint64_t rest = c->rolls[name][agent / 64] >> agent % 64;
        if (rest)
            return agent + lowest_bit(rest);
    }
    return c->count;
}

/* call.c. These check a crowd's agents alone, and all that a nav reads of it. */
swt_status swt_read_agents(nav_call *c, const swt_crowd *crowd, size_t count);
swt_status swt_read_nav_call(nav_call *c, swt_nav *nav, const swt_crowd *crowd, size_t count);

/* Takes a vector of the level's own kind, which may be left zeroed. */
void swt_take_level_vector(swt_status *status, floats_in to[3], const nav_call *c,
                           const swt_vec_in *given);

#endif
