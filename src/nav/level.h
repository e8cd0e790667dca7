/* The level of a nav. What is particular to tiles or to a mesh lies behind this, in tile_level.c
   and mesh_level.c, and behind routes/areas/ground.h. */
#ifndef SWT_NAV_LEVEL_H
#define SWT_NAV_LEVEL_H

#include "nav/nav.h"

#define NO_SIZE UINT32_MAX

/* How large a level's searches can get. */
typedef struct level_extent {
    uint64_t most_areas, area_numbers;
} level_extent;

typedef struct level_methods {
    /* Checks the level, and lays out the parts for `level->size_count` sizes. */
    swt_status (*read)(nav_level *level, level_extent *extent, arena *parts,
                       const swt_level *given);
    void (*copy)(swt_nav *nav, const swt_level *given);
    /* Sets `*changed` to a box round all that differs, which is inside out if nothing does. */
    swt_status (*update)(swt_nav *nav, const swt_level *given, const swt_box *area, box *changed);
    /* Gives a crowd the level to collide with. */
    void (*give)(swt_crowd *crowd, const swt_nav *nav);

    /* The class of all radii that pass the same gaps as this one. */
    size_class (*class_of_size)(const nav_level *level, float radius, uint32_t layers);
    void (*prepare_size)(swt_nav *nav, uint32_t size, size_class wanted);
    /* For an agent of this radius that routes as a prepared size does. */
    ground (*ground_for)(const swt_nav *nav, uint32_t size, float radius);
} level_methods;

extern const level_methods swt_tile_level, swt_mesh_level;

INLINE const level_methods *level_of(const swt_nav *nav)
{
    return nav->level.is_mesh ? &swt_mesh_level : &swt_tile_level;
}

INLINE ground ground_for(const swt_nav *nav, uint32_t size, float radius)
{
    return level_of(nav)->ground_for(nav, size, radius);
}

#endif
