/* A flow field: for each cell of a terrain, the point that agents in it head for.
 *
 * Why every agent arrives: each open cell has a level, and the cells where routes end have level 0.
 * An agent that heads for its cell's aim, from anywhere in that cell, can leave only into an open
 * cell of a lower level, or of the same level and nearer the same bend. No corner on its way stands
 * head on. An agent in a closed cell heads for the open one nearest its own quarter of it. legs.c
 * and exits.c keep those rules, whatever the wave found.
 */
#ifndef SWT_FLOW_H
#define SWT_FLOW_H

#include "base/compiler.h"
#include "swarmtick/route.h"

/* An aim is the name of a cell, for its centre, or with AIM_AT_GOAL the number of a goal. Goal 0 is
   NaN, and stands for no route. */
#define AIM_AT_GOAL 0x80000000u
#define AIM_FALLS_SHORT 0x40000000u /* the route ends at the nearest place, not on a goal */
#define AIM_NUMBER 0x1FFFFFFFu
#define NO_AIM (AIM_AT_GOAL | AIM_FALLS_SHORT)

/* A closed cell whose quarters have different ways out holds their four exits in place of an aim.
   They go row by row from the lowest bits. Each names a neighbour, by two bits for 1 + dx and two
   for 1 + dy. The agent heads for that one's centre, or with EXIT_SHARES_AIM for its aim. */
#define AIM_IS_SPLIT 0x20000000u
enum { EXIT_BITS = 5, EXIT_SHARES_AIM = 16 };

typedef struct leg {
    uint32_t aim;
    float beyond; /* the route's length after the aim */
} leg;

struct swt_flow {
    float origin_x, origin_y, tiles_per_unit, tile_size;
    float width, height;
    /* Agents in these bounds, in cells, take the nearest cell. They include the map's rim. */
    float low_x, low_y, high_x, high_y;
    uint32_t shift;   /* a cell's name is (y + 1) << shift | (x + 1) */
    uint32_t off_map; /* the index of a last leg, with no route */
    uint32_t goal_count;
    bool is_on_mesh;    /* if so, it only starts the struct of routes/mesh/field.h */
    size_t legs, goals; /* in bytes from here: a leg for each cell, and pairs of floats */
};

INLINE const leg *legs_of(const swt_flow *flow)
{
    return (const leg *)((const char *)flow + flow->legs);
}

INLINE const float *goals_of(const swt_flow *flow)
{
    return (const float *)((const char *)flow + flow->goals);
}

#endif
