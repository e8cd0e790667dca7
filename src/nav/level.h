/* The level of a nav. What is particular to tiles lies behind this and routes/areas/ground.h. */
#ifndef SWT_NAV_LEVEL_H
#define SWT_NAV_LEVEL_H

#include "nav/nav.h"

#define NO_SIZE UINT32_MAX

/* How large a level's searches can get. */
typedef struct level_extent {
    uint64_t most_areas, area_numbers;
} level_extent;

/* Checks the map and the costs, and lays out the parts for `level->size_count` sizes. */
swt_status swt_read_level(nav_level *level, level_extent *extent, arena *parts,
                          const swt_level *given);
void swt_copy_level(swt_nav *nav, const swt_level *given);

/* Sets `*changed` to a box round the tiles that differ, which is inside out if none does. */
swt_status swt_update_level(swt_nav *nav, const swt_level *given, const swt_box *area,
                            box *changed);

/* Gives a crowd the level to collide with, unless it has its own. */
void swt_give_level(swt_crowd *crowd, const swt_nav *nav);

/* The class of all radii that pass the same gaps as this one. */
size_class swt_class_of_size(const nav_level *level, float radius, uint32_t layers);
void swt_prepare_size(swt_nav *nav, uint32_t size, size_class wanted);

/* For an agent of this radius that routes as a prepared size does. */
ground swt_ground_for(const swt_nav *nav, uint32_t size, float radius);

#endif
