/* A free edge is one that no other polygon of its region has. Two of different regions form a seam
 * if they face each other and, at both ends of the stretch that they share, are within the margin.
 * A sweep along x finds the pairs.
 *
 * The library joins only edges that lie on each other, so each gap is filled with two triangles.
 * Where two regions overlap, or the gap is so narrow that welding would fold those triangles, the
 * vertices of the later region are first drawn back.
 */
#include "seams.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

/* The cosine of the widest angle between two edges that face each other. */
#define FACING 0.7
/* As a share of an edge. The library welds within 1/1024 of a usual one. */
#define LEAST_GAP (1.0 / 128)

typedef struct free_edge {
    uint32_t vertices[2];
    size_t region;
    surface kind;
    point3 inward; /* up or down its polygon's slope, and of unit length on the ground */
    double width;  /* from it to its polygon's centre */
    extent box;
} free_edge;

typedef struct seam {
    const free_edge *later, *earlier; /* by their regions */
    double setback;                   /* how far the later is drawn back */
} seam;

typedef struct segment {
    point3 ends[2];
} segment;

/* Here x and y are on the ground, and z is up. Doing it twice undoes it. */
static point3 upright(const polygons *all, point3 p)
{
    return all->is_3d ? (point3){p.x, p.z, p.y} : p;
}

static point3 vertex_at(const polygons *all, uint32_t index)
{
    const float *v = (const float *)all->vertices.items + 3 * (size_t)index;
    return upright(all, (point3){v[0], v[1], v[2]});
}

static point3 moved(point3 p, point3 way, double by)
{
    return (point3){p.x + by * way.x, p.y + by * way.y, p.z + by * way.z};
}

static point3 minus(point3 a, point3 b)
{
    return moved(a, b, -1);
}

static double ground_dot(point3 a, point3 b)
{
    return a.x * b.x + a.y * b.y;
}

static segment segment_of(const polygons *all, const free_edge *e)
{
    return (segment){{vertex_at(all, e->vertices[0]), vertex_at(all, e->vertices[1])}};
}

static double share_along(segment s, point3 p)
{
    point3 way = minus(s.ends[1], s.ends[0]);
    return ground_dot(minus(p, s.ends[0]), way) / ground_dot(way, way);
}

static point3 point_along(segment s, double share)
{
    return moved(s.ends[0], minus(s.ends[1], s.ends[0]), share);
}

static point3 nearest_on(segment s, point3 p)
{
    return point_along(s, lesser(greater(share_along(s, p), 0), 1));
}

static point3 centre_of(const polygons *all, const uint32_t *corners, size_t sides)
{
    point3 centre = {0};
    for (size_t i = 0; i < sides; i++)
        centre = moved(centre, vertex_at(all, corners[i]), 1.0 / (double)sides);
    return centre;
}

static surface surface_of(const polygons *all, size_t i)
{
    return (surface){((const float *)all->costs.items)[i], ((const uint32_t *)all->layers.items)[i],
                     ((const uint32_t *)all->doors.items)[i]};
}

static void add_edges(call *c, list *edges, const polygons *all, const uint32_t *corners,
                      size_t sides, free_edge e)
{
    point3 centre = centre_of(all, corners, sides);
    for (size_t i = 0; i < sides; i++) {
        uint32_t a = corners[i], b = corners[(i + 1) % sides];
        e.vertices[0] = a < b ? a : b;
        e.vertices[1] = a < b ? b : a;
        segment s = segment_of(all, &e);
        e.box = NO_EXTENT;
        for (int k = 0; k < 2; k++)
            e.box = extended(e.box, (point){s.ends[k].x, s.ends[k].y});
        point3 across = minus(centre, point_along(s, share_along(s, centre)));
        e.width = sqrt(ground_dot(across, across));
        e.inward = moved((point3){0}, across, 1 / e.width);
        /* An edge of no length, or one that is not finite, has a width of NaN. */
        if (e.width > 0)
            append(c, edges, &e, sizeof e);
    }
}

static int by_vertices(const void *first, const void *second)
{
    const free_edge *a = first, *b = second;
    int i = a->vertices[0] == b->vertices[0];
    return (a->vertices[i] > b->vertices[i]) - (a->vertices[i] < b->vertices[i]);
}

static int by_least_x(const void *first, const void *second)
{
    const free_edge *a = first, *b = second;
    return a->box.min.x == b->box.min.x ? by_vertices(a, b) : a->box.min.x < b->box.min.x ? -1 : 1;
}

/* They are sorted by their least x. */
static list find_free_edges(call *c, const polygons *all, const list *regions)
{
    list edges = {0};
    const uint32_t *corners = all->corners.items;
    const uint8_t *sides = all->sides.items;
    for (size_t region = 0, i = 0; region < regions->count; region++) {
        polygon_range range = ((const polygon_range *)regions->items)[region];
        for (; i < range.end; corners += sides[i++])
            if (i >= range.first)
                add_edges(c, &edges, all, corners, sides[i],
                          (free_edge){.region = region, .kind = surface_of(all, i)});
    }
    free_edge *e = edges.items;
    if (!e)
        return edges;
    qsort(e, edges.count, sizeof *e, by_vertices);
    size_t kept = 0;
    for (size_t i = 0, next; i < edges.count; i = next) {
        for (next = i + 1; next < edges.count && by_vertices(&e[next], &e[i]) == 0;)
            next++;
        if (next == i + 1)
            e[kept++] = e[i];
    }
    edges.count = kept;
    qsort(e, kept, sizeof *e, by_least_x);
    return edges;
}

/* Narrows two segments to the stretch that they share, with their ends in the same order. Each end
   is a vertex of one and its nearest point on the other, so neighbouring seams agree. */
static bool narrow(segment *a, segment *b)
{
    if (share_along(*a, b->ends[0]) > share_along(*a, b->ends[1]))
        *b = (segment){{b->ends[1], b->ends[0]}};
    segment whole_a = *a, whole_b = *b;
    double low = share_along(whole_a, b->ends[0]), high = share_along(whole_a, b->ends[1]);
    for (int i = 0; i < 2; i++) {
        if (i ? high < 1 : low > 0)
            a->ends[i] = nearest_on(whole_a, whole_b.ends[i]);
        else
            b->ends[i] = nearest_on(whole_b, whole_a.ends[i]);
    }
    return low < 1 && high > 0;
}

static double ground_distance(point3 a, point3 b)
{
    return length_of((point){a.x - b.x, a.y - b.y});
}

/* Whether two narrowed segments differ only by rounding, so that the library joins them. */
static bool coincide(segment a, segment b, double margin)
{
    double rounding = greater(margin / 1024, FLT_EPSILON * (fabs(a.ends[0].x) + fabs(a.ends[0].y)));
    return ground_distance(a.ends[0], b.ends[0]) <= rounding &&
           ground_distance(a.ends[1], b.ends[1]) <= rounding;
}

static void try_seam(call *c, list *seams, const polygons *all, seam s, double margin)
{
    segment a = segment_of(all, s.later), b = segment_of(all, s.earlier);
    double length =
        greater(ground_distance(a.ends[0], a.ends[1]), ground_distance(b.ends[0], b.ends[1]));
    if (ground_dot(s.later->inward, s.earlier->inward) > -FACING || !narrow(&a, &b))
        return;
    double least_gap = lesser(greater(margin / 4, length * LEAST_GAP), s.later->width / 2);
    for (int i = 0; i < 2; i++) {
        point3 gap = minus(b.ends[i], a.ends[i]);
        if (ground_dot(gap, gap) + gap.z * gap.z > margin * margin)
            return;
        if (!coincide(a, b, margin))
            s.setback = greater(s.setback, ground_dot(gap, s.later->inward) + least_gap);
    }
    append(c, seams, &s, sizeof s);
}

/* A polygon whose vertices have moved may not be convex, so it becomes a fan round its centre. */
static void make_fans(call *c, polygons *all, const point3 *shifts)
{
    polygons old = {.corners = all->corners,
                    .sides = all->sides,
                    .costs = all->costs,
                    .layers = all->layers,
                    .doors = all->doors};
    all->corners = all->sides = all->costs = all->layers = all->doors = (list){0};
    const uint32_t *corners = old.corners.items;
    const uint8_t *sides = old.sides.items;
    for (size_t i = 0; i < old.sides.count && !c->has_failed; corners += sides[i++]) {
        bool has_moved = false;
        for (size_t k = 0; k < sides[i]; k++)
            has_moved |= ground_dot(shifts[corners[k]], shifts[corners[k]]) > 0;
        if (!has_moved || sides[i] == 3) {
            add_polygon(c, all, 0, corners, sides[i], surface_of(&old, i));
            continue;
        }
        uint32_t centre = add_vertex(c, all, upright(all, centre_of(all, corners, sides[i])));
        for (size_t k = 0; k < sides[i]; k++)
            add_polygon(c, all, 0, (uint32_t[]){centre, corners[k], corners[(k + 1) % sides[i]]}, 3,
                        surface_of(&old, i));
    }
    free_polygons(&old);
}

static void draw_back(call *c, polygons *all, const seam *seams, size_t count)
{
    point3 *shifts = allocate(c, all->vertices.count * sizeof *shifts);
    if (!shifts)
        return;
    memset(shifts, 0, all->vertices.count * sizeof *shifts);
    for (size_t i = 0; i < 2 * count; i++) {
        const free_edge *e = seams[i / 2].later;
        point3 *shift = &shifts[e->vertices[i % 2]];
        double lack = seams[i / 2].setback - ground_dot(*shift, e->inward);
        *shift = moved(*shift, e->inward, greater(lack, 0));
    }
    float *v = all->vertices.items;
    for (size_t i = 0; i < all->vertices.count; i++, v += 3) {
        point3 shift = upright(all, shifts[i]);
        v[0] += (float)shift.x;
        v[1] += (float)shift.y;
        v[2] += (float)shift.z;
    }
    make_fans(c, all, shifts);
    free(shifts);
}

static void fill_gap(call *c, polygons *all, seam s, double margin)
{
    segment a = segment_of(all, s.later), b = segment_of(all, s.earlier);
    if (!narrow(&a, &b) || coincide(a, b, margin))
        return;
    uint32_t first = (uint32_t)all->vertices.count;
    for (int i = 0; i < 4; i++)
        add_vertex(c, all, upright(all, (i < 2 ? a : b).ends[i % 2]));
    add_polygon(c, all, first, (uint32_t[]){0, 1, 3}, 3, s.later->kind);
    add_polygon(c, all, first, (uint32_t[]){0, 3, 2}, 3, s.later->kind);
}

/* They point into `edges`. */
static list find_seams(call *c, const polygons *all, const list *edges, double margin)
{
    list seams = {0};
    const free_edge *e = edges->items;
    for (size_t i = 0; i < edges->count; i++) {
        extent reach = grown(e[i].box, margin);
        for (size_t k = i + 1; k < edges->count && e[k].box.min.x <= reach.max.x; k++) {
            if (e[k].box.min.y > reach.max.y || e[k].box.max.y < reach.min.y ||
                e[k].region == e[i].region)
                continue;
            seam s = e[i].region > e[k].region ? (seam){&e[i], &e[k], 0} : (seam){&e[k], &e[i], 0};
            try_seam(c, &seams, all, s, margin);
        }
    }
    return seams;
}

void join_regions(call *c, polygons *all, const list *regions, double margin)
{
    if (c->has_failed || !(margin > 0))
        return;
    list edges = find_free_edges(c, all, regions), seams = find_seams(c, all, &edges, margin);
    if (seams.count) {
        draw_back(c, all, seams.items, seams.count);
        for (size_t i = 0; i < seams.count && !c->has_failed; i++)
            fill_gap(c, all, ((const seam *)seams.items)[i], margin);
    }
    free(seams.items);
    free(edges.items);
}
