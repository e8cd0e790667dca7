/* Finds the walls that a swept disc may touch, roughly nearest first. It tests no wall itself. */
#ifndef SWT_WALLS_WALK_SCALAR_H
#define SWT_WALLS_WALK_SCALAR_H

#include "maths/reference/functions.h"

#include "walls/tree.h"

typedef struct sweep {
    vec from, direction; /* a unit vector */
    float length;
    float radius, skin; /* 0 for a ray */
    uint32_t layers;
} sweep;

typedef struct wall_walk {
    const swt_walls *walls;
    const sweep *path;
    float reach, start; /* as a constant, the start of 0 would cost a jump at each branch */
    /* For each axis: which bound comes first, and where the disc's front and back start. */
    unsigned first[2];
    float front[2], back[2], per_unit[2];
    unsigned waiting;
    struct branch {
        uint32_t link;
        float enter;
    } stack[BRANCHES * MOST_DEPTH];
} wall_walk;

INLINE float time_per_unit(float direction)
{
    return 1 / maximum(fabsf(direction), LEAST_COMPONENT);
}

/* Stacks the walls of one cell, if that lists all that the sweep may touch. */
INLINE bool start_in_cell(wall_walk *w, const swt_walls *walls, const sweep *s)
{
    const cell_frame *grid = &walls->grid;
    vec middle = plus(s->from, scaled(s->direction, s->length / 2));
    float x = (middle.x - grid->origin_x) * grid->per_unit,
          y = (middle.y - grid->origin_y) * grid->per_unit;
    if (!(s->length + 2 * w->reach <= grid->size && x >= 0 && x < grid->columns && y >= 0 &&
          y < grid->rows))
        return false;
    const wall_cell *cell = (const wall_cell *)part_of(walls, walls->cells) +
                            ((int32_t)y * (int32_t)grid->columns + (int32_t)x);
    if (cell->names[0] == CROWDED_CELL)
        return false;
    w->waiting = 0;
    for (unsigned i = 0; i < CELL_WALLS && cell->names[i] != walls->no_wall; i++) {
        w->stack[w->waiting] = (struct branch){cell->names[i], 0};
        w->waiting += (layers_of_wall(walls, cell->names[i]) & s->layers) != 0;
    }
    return true;
}

INLINE void start_walk(wall_walk *w, const swt_walls *walls, const sweep *s)
{
    w->walls = walls;
    w->path = s;
    w->start = 0;
    w->reach = (s->radius + s->skin) * (1 + BOUNDS_SLACK) +
               (fabsf(s->from.x) + fabsf(s->from.y)) * BOUNDS_SLACK;
    if (start_in_cell(w, walls, s))
        return;
    UNROLL
    for (unsigned a = 0; a < 2; a++) {
        float from = a ? s->from.y : s->from.x, direction = a ? s->direction.y : s->direction.x;
        w->per_unit[a] = times_sign(time_per_unit(direction), direction);
        w->first[a] = w->per_unit[a] < 0;
        w->front[a] = from + times_sign(w->reach, direction);
        w->back[a] = from - times_sign(w->reach, direction);
    }
    for (w->waiting = 0; w->waiting < walls->root_count; w->waiting++)
        w->stack[w->waiting] = (struct branch){walls->roots[w->waiting], 0};
}

/* Names another wall that may be touched within `limit`, or returns false. */
bool swt_next_wall(wall_walk *w, float limit, uint32_t *name);

#endif
