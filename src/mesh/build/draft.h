/* A mesh while it is built: triangles joined by half-edges, and the stages that work on them.
 *
 * A site is a point of the ground plane, which all the floors over it share. Heights belong to the
 * triangles' corners, so neighbours may meet at a step. Between stages every triangle winds
 * anticlockwise with a positive area, and twins run between the same two sites.
 */
#ifndef SWT_MESH_DRAFT_H
#define SWT_MESH_DRAFT_H

#include "base/arena.h"
#include "base/columns.h"
#include "mesh/mesh.h"

#define NO_EDGE UINT32_MAX

typedef struct point {
    xy at;
    float height;
} point;

/* Triangle t has the half-edges from 3t to 3t + 2. Each starts at its corner. */
typedef struct half_edge {
    uint32_t site, twin;
    float height;
} half_edge;

typedef struct triangle {
    uint32_t polygon, layers, door;
} triangle;

typedef struct draft {
    const swt_polygons *given;
    uint32_t has_z, axis[3];
    float grain;
    float tolerance; /* points that are nearer than this are one */
    xy *sites;
    half_edge *edges;
    triangle *triangles;
    uint32_t site_count, triangle_count;
    uint32_t capacity; /* of triangles. There is room for three times as many sites */
    uint32_t faulty_polygon;
    arena scratch; /* a stage takes its arrays from a copy */
} draft;

/* No stage takes more scratch than this for each triangle of the capacity. */
enum { SCRATCH_PER_TRIANGLE = 160 };

// clang-format off
INLINE uint32_t next_edge(uint32_t e)             { return e % 3 == 2 ? e - 2 : e + 1; }
INLINE uint32_t previous_edge(uint32_t e)         { return e % 3 == 0 ? e + 2 : e - 1; }
INLINE xy start_of(const draft *d, uint32_t e)    { return d->sites[d->edges[e].site]; }
INLINE xy end_of(const draft *d, uint32_t e)      { return start_of(d, next_edge(e)); }
// clang-format on

/* Twice the signed area: positive if the way from a through b to c turns left. */
INLINE double turn_of(xy a, xy b, xy c)
{
    return ((double)b.x - a.x) * ((double)c.y - a.y) - ((double)b.y - a.y) * ((double)c.x - a.x);
}

INLINE double squared_distance(xy a, xy b)
{
    const double x = (double)b.x - a.x, y = (double)b.y - a.y;
    return x * x + y * y;
}

INLINE void make_twins(draft *d, uint32_t e, uint32_t twin)
{
    d->edges[e].twin = twin;
    if (twin != NO_EDGE)
        d->edges[twin].twin = e;
}

INLINE point point_of(const draft *d, float x, float y, float z)
{
    const float p[3] = {x, y, d->has_z ? z : 0};
    /* Adding zero makes both zeros one. */
    return (point){{p[d->axis[0]] + 0.0f, p[d->axis[1]] + 0.0f}, p[d->axis[2]] + 0.0f};
}

INLINE float element_of(swt_in in, size_t i)
{
    return in.stride ? in.data[i * (in.stride / sizeof(float))] : in.value;
}

INLINE point vertex_of(const draft *d, const swt_vec_in *v, size_t i)
{
    return point_of(d, element_of(v->x, i), element_of(v->y, i), element_of(v->z, i));
}

INLINE uint32_t sides_of(const swt_polygons *given, size_t polygon)
{
    return given->sides ? given->sides[polygon] : 3;
}

INLINE float cost_of(const draft *d, uint32_t t)
{
    return d->given->costs ? d->given->costs[d->triangles[t].polygon] : 1;
}

/* The stages, in order. */
void swt_measure_mesh(draft *d);
void swt_weld_corners(draft *d, uint32_t *site_of_corner);
swt_status swt_triangulate(draft *d, const uint32_t *site_of_corner);
void swt_pair_edges(draft *d);
/* These two write the stored form. Each takes its parts from `parts`. */
void swt_store_surface(const draft *d, swt_mesh *m, arena *parts);
void swt_store_links(const draft *d, swt_mesh *m);

INLINE void *writable_part(swt_mesh *m, size_t offset)
{
    return (char *)m + offset;
}

INLINE size_t take_part(const swt_mesh *m, arena *parts, uint64_t count, size_t size)
{
    return (size_t)((const char *)take_array(parts, count, size) - (const char *)m);
}

#endif
