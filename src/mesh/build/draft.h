/* A mesh while it is built: triangles joined by half-edges, and the stages that work on them.
 *
 * A site is a point of the ground plane, which all the floors over it share. Heights belong to the
 * triangles' corners, so neighbours may meet at a step. Between stages every triangle winds
 * anticlockwise with a positive area, and twins run between the same two sites.
 */
#ifndef SWT_MESH_DRAFT_H
#define SWT_MESH_DRAFT_H

#include "base/arena.h"
#include "mesh/mesh.h"

#define NO_EDGE UINT32_MAX

/* In tolerances, since welding may have moved both sides. Only dropped slivers leave wider ones. */
#define WIDEST_SEAM 2

typedef struct mesh_point {
    xy at;
    float height;
} mesh_point;

/* Triangle t has the half-edges from 3t to 3t + 2. Each starts at its corner. */
typedef struct half_edge {
    uint32_t site, twin;
    float height;
} half_edge;

/* A piece is a polygon, or one of the convex parts that obstacles cut it into. */
typedef struct triangle {
    uint32_t piece, polygon, layers, door;
} triangle;

/* Open addressing, by the cell that a site lies in. It is never full. */
typedef struct site_table {
    uint32_t *slots;
    uint32_t size;
    double cells_per_unit;
} site_table;

typedef struct height_range {
    float low, high;
} height_range;

typedef struct draft {
    const swt_polygons *given;
    uint32_t has_z, axis[3];
    float grain, step_height;
    float tolerance;        /* points of the ground plane that are nearer than this are one */
    float height_tolerance; /* the same for heights */
    xy *sites;
    float *risers; /* for each site, the height of the tallest polygon dropped there, or else 0 */
    site_table table;
    height_range *last_risers; /* for each site, while the table is open */
    half_edge *edges;
    triangle *triangles;
    uint32_t site_count, triangle_count, piece_count;
    uint32_t site_capacity, capacity;
    height_range *obstacle_heights; /* each cuts the polygons that are within its range */
    uint32_t obstacle_count;
    uint32_t faulty_polygon;
    arena scratch; /* a stage takes its arrays from a copy */
} draft;

/* The outline of a piece. A cut adds at most one corner. */
enum { MOST_CORNERS = 320, CUT_STACK = 32 * MOST_CORNERS };

typedef struct outline {
    mesh_point *corners;
    uint32_t count;
} outline;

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

INLINE double distance_between(xy a, xy b)
{
    return sqrt(squared_distance(a, b));
}

/* How far along the line from a to b the point is, as a share of that. */
INLINE double share_along(xy a, xy b, xy p)
{
    const double x = (double)b.x - a.x, y = (double)b.y - a.y;
    return (((double)p.x - a.x) * x + ((double)p.y - a.y) * y) / (x * x + y * y);
}

INLINE float interpolated(float from, float to, double share)
{
    return (float)(from + ((double)to - from) * share);
}

INLINE void make_twins(draft *d, uint32_t e, uint32_t twin)
{
    d->edges[e].twin = twin;
    if (twin != NO_EDGE)
        d->edges[twin].twin = e;
}

INLINE mesh_point point_of(const draft *d, float x, float y, float z)
{
    const float p[3] = {x, y, d->has_z ? z : 0};
    /* Adding zero makes both zeros one. */
    return (mesh_point){{p[d->axis[0]] + 0.0f, p[d->axis[1]] + 0.0f}, p[d->axis[2]] + 0.0f};
}

INLINE float element_of(swt_in in, size_t i)
{
    return in.stride ? in.data[i * (in.stride / sizeof(float))] : in.value;
}

INLINE mesh_point vertex_of(const draft *d, const swt_vec_in *v, size_t i)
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

/* weld.c. The second takes its table from the draft's scratch. The third needs room for a site. */
void swt_measure_mesh(draft *d);
void swt_open_site_table(draft *d);
uint32_t swt_site_at(draft *d, xy at);

/* triangulate.c. The first drops repeated corners, and winds the rest anticlockwise. */
swt_status swt_tidy_outline(const draft *d, outline *o);
swt_status swt_add_piece(draft *d, outline o, triangle kind);

/* The stages, in order. */
swt_status swt_cut_polygons(draft *d);
void swt_drop_duplicates(draft *d);
void swt_pair_edges(draft *d, bool over_steps);
swt_status swt_split_t_junctions(draft *d, float reach);
void swt_flip_edges(draft *d);
/* The rest write the stored form, and take its parts from `parts`. */
void swt_store_surface(const draft *d, swt_mesh *m, arena *parts);
void swt_measure_headroom(const draft *d, swt_mesh *m);
swt_status swt_store_detail(const draft *d, swt_mesh *m, arena *parts, uint32_t *two_per_face,
                            uint32_t most_nodes);
void swt_store_links(const draft *d, swt_mesh *m);

INLINE void *writable_part(swt_mesh *m, size_t offset)
{
    return (char *)m + offset;
}

INLINE size_t take_mesh_part(const swt_mesh *m, arena *parts, uint64_t count, size_t size)
{
    return (size_t)((const char *)take_array(parts, count, size) - (const char *)m);
}

#endif
