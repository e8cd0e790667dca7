/* The cheapest routes over a mesh of any costs, kept as windows.
 *
 * A window is one way out of an area: an interval of a portal, and a bend that is seen from all of
 * it. The end of a route, and a link to take, are windows of no width. From any point, the route is
 * that through the cheapest window of its area.
 *
 * Why every agent arrives: each window is made from one of the area that it leads into, which is
 * never removed, and which offers no dearer a route from any point of the interval. So the cost
 * that is left falls as an agent goes, and does not rise when it crosses a portal.
 */
#ifndef SWT_MESH_WAVE_H
#define SWT_MESH_WAVE_H

#include "base/arena.h"
#include "base/heap.h"
#include "routes/mesh/bends.h"

typedef struct window {
    xy right, left; /* as its bend sees them */
    uint32_t bend;
    float unit_cost; /* between the interval and the bend */
    uint32_t face;   /* along the interval */
    uint32_t next;   /* of its area's windows, or SWT_NONE */
} window;

typedef enum passage { STRAIGHT_THROUGH, ROUND_RIGHT, ROUND_LEFT, REFRACTED } passage;

/* The way from a point through a window. */
typedef struct glimpse {
    passage kind;
    xy aim;             /* the bend, or where the way turns in the interval */
    float near, beyond; /* the lengths to the aim, and from there to the bend */
    double cost;        /* of the whole route */
} glimpse;

/* Where the cheapest way from a point to a window's bend crosses the interval. */
xy swt_refract(const window *w, xy bend, xy from, float unit_cost);

/* `unit_cost` is that of the window's area, which the point is in. */
INLINE glimpse look_through(const window *w, const mesh_bend *b, xy from, float unit_cost)
{
    const xy root = b->place.at, offset = xy_minus(from, root);
    glimpse g = {.kind = STRAIGHT_THROUGH, .aim = root};
    if (unit_cost != w->unit_cost)
        g = (glimpse){.kind = REFRACTED, .aim = swt_refract(w, root, from, unit_cost)};
    else if (xy_cross(xy_minus(w->right, root), offset) < 0)
        g = (glimpse){.kind = ROUND_RIGHT, .aim = w->right};
    else if (xy_cross(xy_minus(w->left, root), offset) > 0)
        g = (glimpse){.kind = ROUND_LEFT, .aim = w->left};
    g.near = xy_distance(from, g.aim);
    g.beyond = xy_distance(g.aim, root);
    g.cost = b->cost + (double)(g.beyond * w->unit_cost) + (double)(g.near * unit_cost);
    return g;
}

typedef struct mesh_wave {
    const mesh_terrain *terrain;
    bend_tree tree;
    window *windows;
    uint32_t window_count, most_bends;

    struct probe *probes;
    uint32_t *first_probes; /* a sparse map from portals, then links' ends, then the start */
    uint32_t probe_count;
    uint32_t spare; /* the windows that there is room for, beyond one for each probe */
    heap open;

    /* For a field. */
    uint32_t *first_windows; /* of each area */
    float greatest_length;
    const region_set *finished; /* regions that the wave is not to enter, or NULL */

    /* For a path. */
    surface_point start;
    float greatest_estimate;
    uint32_t start_bend; /* SWT_NONE until it is found */
} mesh_wave;

/* What a field keeps of a wave comes from `kept`, and the rest from `scratch`. */
mesh_wave swt_lay_out_wave(arena *kept, arena *scratch, mesh_counts count, uint64_t most_ends);

/* Whether its probes can be numbered. */
bool swt_can_spread_over(mesh_counts count);

/* Aims a wave, before anything is added to it, at one start. */
void swt_aim_wave(mesh_wave *w, surface_point start);

/* Adds a place where routes end. */
void swt_seed_wave(mesh_wave *w, surface_point end);

/* Settles one probe. The open list is not empty. */
void swt_spread_wave(mesh_wave *w);

#endif
