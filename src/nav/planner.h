/* Makes the plans that agents wait for, within a budget of work for each step. */
#ifndef SWT_NAV_PLANNER_H
#define SWT_NAV_PLANNER_H

#include "nav/call.h"
#include "nav/level.h"
#include "nav/plans.h"

void swt_lay_out_planner(planner *p, arena *parts, level_extent extent);

/* Returns whether it published any. */
bool swt_plan_routes(const nav_call *c);

/* The scratch that it needs. */
uint64_t swt_planner_bytes(size_t count);

/* Agents of one size and region whose goals are near each other have the same. */
INLINE uint32_t goal_key_of(const ground *g, uint32_t size_name, uint32_t region, xy goal)
{
    return key_with(key_with(size_name, region), swt_name_goal(g, goal));
}

/* The jam that an agent is caught in, round its next bend. Its size and place are rounded, so that
   those who are near each other ask for the same detour. */
INLINE closure jam_ahead(xy at, xy corner, float grain)
{
    const float cells = held_between(xy_distance(at, corner) / grain * 0.7f, 1, 1e6f);
    return (closure){corner, float_of_bits(bits_of_float(cells) & EXPONENT_BITS) * grain};
}

INLINE uint32_t detour_key_of(uint32_t goal_key, closure jam)
{
    return key_with(key_with(goal_key, bits_of_float(jam.radius)),
                    (uint64_t)bits_of_float(jam.centre.x) << 32 | bits_of_float(jam.centre.y));
}

#endif
