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
INLINE uint32_t goal_key_of(const ground *g, uint32_t size_name, uint32_t region, site goal,
                            uint32_t area)
{
    return key_with(key_with(size_name, region), g->is->name_goal(g, goal, area));
}

INLINE float rounded_to(float value, float step)
{
    return nearest_whole_float(value / step) * step;
}

INLINE float power_of_two_within(float value, float most)
{
    return float_of_bits(bits_of_float(held_between(value, 1, most)) & EXPONENT_BITS);
}

/* The jam that an agent is caught in. That is round its next bend, but for a deadlock, which lies
   just ahead. It is rounded, so that those who are near each other ask for the same detour. */
INLINE closure jam_ahead(const unit *u, xy at, float radius, float grain)
{
    const bool is_deadlock = u->flags & IS_IN_DEADLOCK;
    const float size =
        is_deadlock ? larger(8 * radius, 2 * grain) : 0.7f * xy_distance(at, u->bend);
    const float rounded = power_of_two_within(size / grain, 1e6f) * grain;
    const xy ahead = xy_offset(at, xy_unit(xy_minus(u->aim, at)),
                               lesser(rounded, xy_distance(at, u->aim) + grain));
    return (closure){is_deadlock ? (xy){rounded_to(ahead.x, grain), rounded_to(ahead.y, grain)}
                                 : u->bend,
                     rounded};
}

INLINE uint32_t detour_key_of(uint32_t goal_key, closure jam)
{
    return key_with(key_with(goal_key, bits_of_float(jam.radius)),
                    (uint64_t)bits_of_float(jam.centre.x) << 32 | bits_of_float(jam.centre.y));
}

#endif
