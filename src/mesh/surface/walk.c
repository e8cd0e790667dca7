/* Follows a line from face to face: the straight walk of Devillers, Pion and Teillaud, "Walking in
 * a Triangulation" (2002). It only ever crosses an open edge, so it cannot leave the mesh, or pass
 * between faces that share nothing but a vertex.
 *
 * A line that was meant to touch a corner, or to run along an edge, may miss by rounding. So where
 * the edge that stops it has an end that close to the line, the walk turns round that vertex and
 * goes on from there. Each such vertex is further along the line than the last.
 */
#include "mesh/surface.h"
#include "mesh/surface/face.h"

enum { NO_EDGE = 3 };

typedef struct walk {
    const swt_mesh *mesh;
    uint32_t layers;
    xy from, to;
    xy origin; /* `from`, or the last vertex that it turned round */
    uint32_t face;
    unsigned edge; /* of that face, which stops it, or NO_EDGE */
    bool has_costs;
    float cost, paid_to; /* the cost of the line's first `paid_to` of length */
} walk;

INLINE const mesh_face *face_of(const walk *w)
{
    return &faces_of(w->mesh)[w->face];
}

/* Where the line meets an edge of the walk's face. */
static xy crossing_of(const walk *w, unsigned edge)
{
    const xy a = corner_of(face_of(w), edge), b = corner_of(face_of(w), next_corner(edge));
    const double before = side_of(a, b, w->from), after = side_of(a, b, w->to);
    const float share = before <= 0 ? 0 : after >= 0 ? 1 : (float)(before / (before - after));
    return nearest_on_edge(face_of(w), edge, xy_between(w->from, w->to, share));
}

static float cost_of_face(const swt_mesh *m, uint32_t face)
{
    return areas_of(m)[faces_of(m)[face].area].cost;
}

static void pay_as_far_as(walk *w, xy at)
{
    const float length = larger(xy_distance(w->from, at), w->paid_to);
    w->cost += (length - w->paid_to) * cost_of_face(w->mesh, w->face);
    w->paid_to = length;
}

/* Of two edges that the target is beyond, the line leaves by that on its side of their corner. */
INLINE unsigned exit_of(const walk *w)
{
    const unsigned passed = edges_passed(face_of(w), w->to);
    if (!(passed & (passed - 1)))
        return passed ? passed >> 1 : NO_EDGE;
    const unsigned corner = passed == 3 ? 1 : passed == 6 ? 2 : 0;
    const bool is_on_left = side_of(corner_of(face_of(w), corner), w->to, w->origin) < 0;
    return is_on_left ? previous_corner(corner) : corner;
}

static void cross_open_edges(walk *w)
{
    /* A line meets no face twice. */
    for (uint32_t left = w->mesh->face_count; (w->edge = exit_of(w)) != NO_EDGE && left > 0;
         left--) {
        const uint32_t beyond = face_of(w)->across[w->edge];
        if (!is_open_face(w->mesh, beyond, w->layers))
            return;
        if (w->has_costs && cost_of_face(w->mesh, beyond) != cost_of_face(w->mesh, w->face))
            pay_as_far_as(w, crossing_of(w, w->edge));
        w->face = beyond;
    }
}

static unsigned corner_at(const mesh_face *f, xy vertex)
{
    return xy_is_same(corner_of(f, 0), vertex) ? 0 : xy_is_same(corner_of(f, 1), vertex) ? 1 : 2;
}

/* Looks both ways round a vertex for the open face that leads toward the target. With none, the
   walk is stopped by whichever of the fan's two last edges points more nearly that way. */
static bool turn_round(walk *w, xy vertex)
{
    const uint32_t start = w->face;
    float best = -INFINITY;
    if (w->has_costs)
        pay_as_far_as(w, vertex);
    w->origin = vertex;
    for (unsigned is_clockwise = 0; is_clockwise < 2; is_clockwise++) {
        uint32_t face = start;
        for (uint32_t left = w->mesh->face_count; left > 0; left--) {
            const mesh_face *f = &faces_of(w->mesh)[face];
            const unsigned out = corner_at(f, vertex), in = previous_corner(out);
            if (!(edges_passed(f, w->to) & (1u << out | 1u << in))) {
                w->face = face;
                return true;
            }
            const unsigned edge = is_clockwise ? out : in;
            if (!is_open_face(w->mesh, f->across[edge], w->layers)) {
                const xy end = corner_of(f, is_clockwise ? next_corner(out) : in);
                const float gain = xy_dot(xy_unit(xy_minus(end, vertex)), xy_minus(w->to, vertex));
                if (gain > best)
                    best = gain, w->face = face, w->edge = edge;
                break;
            }
            if ((face = f->across[edge]) == start)
                break;
        }
    }
    return false;
}

/* Leaves the walk in its last face, with the edge that stopped it short of the target. */
static void trace(walk *w)
{
    const xy line = xy_minus(w->to, w->from);
    float turned_at = -INFINITY;
    w->origin = w->from;
    cross_open_edges(w);
    while (w->edge != NO_EDGE) {
        const mesh_face *f = face_of(w);
        const xy ends[2] = {corner_of(f, w->edge), corner_of(f, next_corner(w->edge))};
        const float length = xy_length(line);
        const float size = larger(size_of_point(ends[0]), size_of_point(ends[1]));
        const float slack = ROUNDING * (larger(size, size_of_point(w->from)) + length);
        if (xy_distance(nearest_on_edge(f, w->edge, w->to), w->to) <= slack) {
            w->edge = NO_EDGE;
            return;
        }
        const xy *grazed = NULL;
        for (unsigned i = 0; i < 2; i++) {
            const float along = xy_dot(xy_minus(ends[i], w->from), line) / length;
            if (along > turned_at && along >= -slack && along <= length &&
                fabs(side_of(ends[i], w->to, w->from)) <= (double)(slack * length))
                turned_at = along, grazed = &ends[i];
        }
        if (!grazed)
            return;
        if (turn_round(w, *grazed))
            cross_open_edges(w);
    }
}

/* From a target far outside the mesh, rounding would blur every face. */
static xy brought_near(const swt_mesh *m, xy from, xy to)
{
    const xy line = xy_minus(to, from);
    const float most = longest_walk(m), size = size_of_point(line);
    return size > most ? xy_offset(from, line, most / size) : to;
}

surface_ray swt_walk_straight(const swt_mesh *m, surface_point from, xy to, uint32_t layers)
{
    walk w = {m,
              layers,
              from.at,
              brought_near(m, from.at, to),
              .face = from.face,
              .has_costs = m->least_cost != m->greatest_cost};
    trace(&w);
    surface_ray ray = {.end = {w.to, w.face}, .is_stopped = w.edge != NO_EDGE};
    if (ray.is_stopped) {
        ray.end.at = crossing_of(&w, w.edge);
        ray.normal = normal_of_edge(face_of(&w), w.edge);
    }
    ray.end.at = swt_settle_in_face(face_of(&w), ray.end.at);
    pay_as_far_as(&w, ray.end.at);
    ray.cost = w.cost;
    return ray;
}

/* A stopped point slides to the place on its edge that is nearest the target. If that is an end, it
   sets out again from there. Each round ends nearer than the last. */
surface_point swt_walk_sliding(const swt_mesh *m, surface_point from, xy to, uint32_t layers)
{
    walk w = {m, layers, from.at, brought_near(m, from.at, to), .face = from.face};
    for (float least = INFINITY;;) {
        trace(&w);
        const mesh_face *f = face_of(&w);
        if (w.edge == NO_EDGE)
            return (surface_point){swt_settle_in_face(f, w.to), w.face};
        const xy at = nearest_on_edge(f, w.edge, w.to), gap = xy_minus(w.to, at);
        if (!xy_is_same(at, corner_of(f, corner_at(f, at))) || !(xy_dot(gap, gap) < least))
            return (surface_point){swt_settle_in_face(f, at), w.face};
        least = xy_dot(gap, gap);
        w.from = at;
    }
}
