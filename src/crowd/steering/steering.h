/* A register of agents while they choose their velocities. Each rule reads one neighbour at a time,
   and adds to its own members here. */
#ifndef SWT_CROWD_STEERING_H
#define SWT_CROWD_STEERING_H

#include "crowd/steering/half_planes.h"
#include "crowd/steering/right_of_way.h"

/* An agent is stuck when it is held up this much. */
#define STUCK 0.9f

/* An agent may close on a neighbour, which lies along this unit vector, at no more than `most`. */
typedef struct speed_limit {
    lanes x, y, most;
} speed_limit;

typedef struct steering {
    walker own;
    lanes speed, top_speed;  /* the first is what it wishes */
    lanes pace;              /* its speed, but at least a tenth of its top speed */
    lanes patience_to_start; /* the way that it would go at that pace while it speeds up */
    lanes per_diameter, per_horizon;
    flags foresees;

    /* Making way, and flowing. */
    vec aside;
    lanes deference, crowding, drift, company;
    /* Queueing. */
    lanes closing_rate;  /* the share of a gap that it may close in a second */
    lanes squeeze;       /* its worst with any ahead */
    speed_limit *limits; /* these two are kept apart, so that the rest can stay in registers */
    half_plane *planes;
    size_t limit_count, firm_count, plane_count;
    flags is_hindered;
    /* Finding the open side. */
    flags may_be_cornered; /* it is stuck, and may be near a wall */
    flags is_cornered, is_obstructed;
    vec cornered_from, obstacle;
    lanes obstacle_radius, obstacle_nearness;
    /* Settling. */
    flags joins_pile, meets_head_on, meets_arrival, is_hemmed_in;
} steering;

/* One neighbour of each. */
typedef struct neighbour {
    walker other;
    encounter e;
    relation is;
    lanes gap;
    lanes nearness; /* 1 when they touch, and 0 from a gap of the agent's own diameter */
    lanes ahead;    /* the cosine between the agent's heading and the way to the neighbour */
    lanes oncoming; /* the same for the neighbour, and at least 0 */
} neighbour;

INLINE lanes from_0_to_1(lanes a)
{
    return minimum(maximum(a, splat(0)), splat(1));
}

/* By the angle with this tangent, and scaled. */
INLINE vec turned_left(vec v, lanes tangent, lanes scale)
{
    return scaled(offset_by(v, to_the_left(v), tangent),
                  divide(scale, root(mul_add(tangent, tangent, splat(1)))));
}

/* 1 for the left and -1 for the right. What is dead ahead counts as left, so agents keep right. */
INLINE lanes side_of(lanes leftward)
{
    return pick(greater(leftward, splat(-0.02f)), splat(1), splat(-1));
}

#endif
