/* A crowd's agents in native memory, with an array for each field. */
#ifndef GODOT_AGENTS_H
#define GODOT_AGENTS_H

#include <stdbool.h>
#include <swarmtick.h>

typedef enum column {
    POSITION_X,
    POSITION_Y,
    VELOCITY_X,
    VELOCITY_Y,
    WISH_X,
    WISH_Y,
    GOAL_X,
    GOAL_Y,
    FACING_X,
    FACING_Y,
    RADIUS,
    MAX_SPEED,
    MASS,
    REST,
    COLUMN_COUNT,
} column;

/* Zeroed, it is empty. */
typedef struct agents {
    float *memory;
    size_t count, capacity;
} agents;

/* Makes room for `more` after the last. False if there is no memory. */
bool reserve_agents(agents *all, size_t more);
/* The others keep their order. */
void remove_agents(agents *all, const uint64_t *mask);

static inline float *values(const agents *all, column which)
{
    return all->memory ? all->memory + which * all->capacity : NULL;
}

static inline swt_vec_out into_vectors(const agents *all, column x)
{
    return swt_into_xy(values(all, x), values(all, x + 1));
}

static inline swt_vec_in vectors(const agents *all, column x)
{
    return swt_read_vec(into_vectors(all, x));
}

#endif
