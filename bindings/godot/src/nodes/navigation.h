/* Keeps a crowd's level as the scene has it, and a nav on that with room for all of its agents. */
#ifndef GODOT_NAVIGATION_H
#define GODOT_NAVIGATION_H

#include "nodes/crowd.h"

/* Call it once in each step. Now and then it sees whether the scene has changed. */
void watch_level(crowd *self);

/* Reads the level if that is due, and gives the nav. NULL if there is no level that could be read,
   which fails only the call that tried. */
swt_nav *ready_nav(call *c);
/* The same, but NULL always fails the call. */
swt_nav *require_nav(call *c);

/* Widens ground that has no end, to leave room round these 2D points. */
void cover_points(call *c, swt_vec_in points, size_t count);
/* Makes room for more queued orders. False if there can be no more. */
bool lengthen_queues(call *c);

/* The agents as the nav takes them. */
swt_crowd crowd_on_level(const crowd *self);

/* Forgets the level and the nav. */
void free_navigation(navigation *way);

#endif
