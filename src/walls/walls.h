/* Walls, and the index that finds those near a query.
 *
 * Every shape is a turned box with rounded corners, so lanes that meet different shapes still run
 * the same code. A segment has no thickness, and a circle is all corner.
 *
 * The index is a grid that wraps round, so it needs no bounds. Each cell lists the walls within
 * half a cell of it, so a query up to a cell long reads one list. A longer one goes a piece at a
 * time.
 */
#ifndef SWT_WALLS_H
#define SWT_WALLS_H

#include "maths/cell.h"
#include "swarmtick/world.h"

typedef struct wall {
    float x, y;           /* the centre */
    float axis_x, axis_y; /* its own +x: a unit vector */
    float half_x, half_y; /* along its own axes, without the radius */
    float radius;
    uint32_t layers;
} wall;

struct swt_walls {
    uint32_t count;
    const wall *all; /* with one more, in no layer, for idle lanes to read */

    float cell_size, cells_per_unit;
    uint32_t columns, rows; /* powers of two */
    /* Cell c lists entries[starts[c]] up to entries[starts[c + 1]]. The list after the last cell's
       holds every wall, for queries so large that they would read more lists than that. */
    const uint32_t *starts, *entries;
    float most_lists;

    /* A slanted wall's face is only known to the rounding of its length, so near the origin this
       sets an agent's grain. */
    float longest_slant;

    float low[2], high[2];           /* round all walls */
    float room_low[2], room_high[2]; /* inside a map's edge, where pushing out must end */
    uint32_t room_layers;
};

enum { MOST_SLIDES = 4 };

/* A few floats' spacing, as a share of a position. Agents keep at least this far from walls. */
#define GRAIN 0x1p-22f
/* The grain at the origin is at least that of this coordinate, so that gaps have a direction. */
#define LEAST_SCALE 1e-6f
/* The least radius, in grains. */
#define GRAINS_IN_RADIUS 8.0f
/* An agent's skin is this share of its radius, and some grains. It stops a skin short of a face,
   never stays within half a skin of one, and stops a quarter of a skin short of a corner. So where
   walls meet flush, their corners lie below it, and rounding cannot make it trip on them. */
#define SKIN 0x1p-10f
#define GRAINS_IN_SKIN 2.0f
#define LEAST_SKIN_AT_FACE 0.5f
#define SKIN_AT_CORNER 0.25f
/* The share of the way to a wall that an agent goes: a long way rounds by more than a thin skin. */
#define SHORT_OF_WALL (1 - 4 * GRAIN)
/* A slide leaves its wall by this share of the speed, so that rounding does not lead back in. */
#define LIFT 1e-6f
/* Normals whose dot product is above this belong to one smooth surface, and make no wedge. */
#define SAME_SURFACE 0.9999f
/* A direction's component is at least this when it divides. */
#define LEAST_COMPONENT 1e-18f

/* A whisker's push is held to this, which already turns the wish square. */
#define STRONGEST_WHISKER 1e9f

/* More than the rounding in a point on the wall. */
INLINE float rounding_near(const wall *w)
{
    return (fabsf(w->x) + fabsf(w->y) + w->half_x + w->half_y + w->radius) * (4 * GRAIN);
}

/* Moves a disc that is too near walls to a skin from them. It is rare and full of branches, so
   every back end calls the reference. */
void swt_push_out(const swt_walls *walls, float *x, float *y, float radius, float skin,
                  uint32_t layers);

#endif
