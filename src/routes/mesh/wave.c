/* Spreads windows over a mesh, backward from where routes end.
 *
 * This is the continuous Dijkstra of Mitchell, Mount and Papadimitriou (1987), held to a fixed size
 * by Steiner points. Each portal has a few of those, called probes, and keeps only the windows that
 * are the cheapest at one of them. A window narrows at each portal as a funnel does, so routes bend
 * at corners and changes of cost, and not at the probes. When it is aimed at one start, it is A*.
 */
#include "routes/mesh/wave.h"

enum { PROBES = 4 }; /* on a portal, evenly from end to end */

/* Probes are not settled quite in order, so one is opened again for a route this much cheaper. */
#define WORTH_REOPENING 0.998

typedef struct probe {
    double cost;
    uint32_t owner;  /* its key in `first_probes` */
    uint32_t place;  /* in the open list */
    uint32_t window; /* through which it has that cost, or SWT_NONE */
    uint32_t edge;   /* of that window's area, which it lies on */
    passage kind;
} probe;

static uint64_t most_probes(mesh_counts count)
{
    return PROBES * (uint64_t)count.portals + 2 * (uint64_t)count.links + 1;
}

bool swt_can_spread_over(mesh_counts count)
{
    return most_probes(count) <= HEAP_LAST_ITEM;
}

mesh_wave swt_lay_out_wave(arena *kept, arena *scratch, mesh_counts count, uint64_t most_ends)
{
    mesh_wave w = {.spare = 64,
                   .greatest_length = FLT_MAX,
                   .start = {.face = NO_FACE},
                   .start_bend = SWT_NONE};
    const uint64_t probes = most_probes(count), windows = probes + most_ends + w.spare;
    /* A link has three bends each way, and the start has two. */
    w.most_bends = (uint32_t)(windows + 4 * (uint64_t)count.links + 1);
    w.tree.bends = take_array(kept, w.most_bends, sizeof *w.tree.bends);
    w.windows = take_array(kept, windows, sizeof *w.windows);
    w.probes = take_array(scratch, probes, sizeof *w.probes);
    w.first_probes =
        take_array(scratch, count.portals + 2 * (uint64_t)count.links + 1, sizeof(uint32_t));
    w.open.keys = take_array(scratch, probes, sizeof *w.open.keys);
    w.open.places = w.probes ? &w.probes->place : NULL;
    w.open.stride = sizeof *w.probes / sizeof(uint32_t);
    return w;
}

void swt_aim_wave(mesh_wave *w, surface_point start)
{
    w->start = start;
    w->greatest_estimate = least_by_shortcut(w->terrain, start.at);
}

/* Snell's law, solved by Newton's method for the tangent of the angle on the cheaper side. The
   distance that the way covers along the portal is concave in that, so the steps never overshoot.
 */
xy swt_refract(const window *w, xy bend, xy from, float unit_cost)
{
    const xy along = xy_minus(w->left, w->right);
    const float squared = xy_dot(along, along);
    if (!(squared > 0))
        return w->right;
    const bool is_dearer_here = unit_cost > w->unit_cost;
    const xy dear = xy_minus(is_dearer_here ? from : bend, w->right),
             cheap = xy_minus(is_dearer_here ? bend : from, w->right);
    const float ratio = lesser(unit_cost, w->unit_cost) / larger(unit_cost, w->unit_cost);
    /* Lengths are in widths of the window. */
    const float foot = xy_dot(dear, along) / squared, gap = xy_dot(cheap, along) / squared - foot;
    const float dear_depth = fabsf(xy_cross(along, dear)) / squared * ratio;
    const float cheap_depth = fabsf(xy_cross(along, cheap)) / squared + 1e-6f;
    float tangent = 0, shrink = 1;
    for (unsigned step = 0; step < 4; step++) {
        const float covered = tangent * (cheap_depth + dear_depth * shrink);
        tangent += (gap - covered) / (cheap_depth + dear_depth * shrink * shrink * shrink);
        shrink = 1 / sqrtf(1 + (1 - ratio * ratio) * tangent * tangent);
    }
    const float share = foot + dear_depth * tangent * shrink;
    return share >= 1 ? w->left : share > 0 ? xy_offset(w->right, along, share) : w->right;
}

INLINE xy point_along(const way_edge *e, float share)
{
    return share < 1 ? xy_between(e->from, e->to, share) : e->to;
}

/* Both sides of a portal number its probes from the same end. */
INLINE float share_of_probe(const way_edge *e, uint32_t edge, uint32_t i)
{
    return (float)(edge < e->twin ? i : PROBES - 1 - i) / (PROBES - 1);
}

INLINE uint32_t probes_of(mesh_wave *w, uint32_t owner, uint32_t count)
{
    const uint32_t first = w->first_probes[owner];
    if (first < w->probe_count && w->probes[first].owner == owner)
        return first;
    w->first_probes[owner] = w->probe_count;
    for (uint32_t i = 0; i < count; i++)
        w->probes[w->probe_count++] = (probe){DBL_MAX, owner, 0, SWT_NONE, 0, STRAIGHT_THROUGH};
    return w->probe_count - count;
}

/* Offers a probe the route through a window. */
INLINE void relax(mesh_wave *w, uint32_t number, xy at, uint32_t through, uint32_t edge,
                  float unit_cost)
{
    probe *p = &w->probes[number];
    const window *by = &w->windows[through];
    const mesh_bend *b = &w->tree.bends[by->bend];
    const float least = xy_distance(at, b->place.at) * lesser(unit_cost, by->unit_cost);
    if (p->cost <= b->cost + (double)least)
        return;
    const glimpse g = look_through(by, b, at, unit_cost);
    const bool is_settled = p->place == OFF_HEAP, is_new = p->window == SWT_NONE;
    if (g.cost >= p->cost)
        return;
    if (is_settled) {
        const uint32_t needed = edge == SWT_NONE ? 3 : 1;
        if (w->spare < needed || g.cost >= p->cost * WORTH_REOPENING)
            return;
        w->spare -= needed;
    }
    *p = (probe){g.cost, p->owner, p->place, through, edge, g.kind};
    double priority = g.cost;
    if (w->start.face != NO_FACE)
        priority += (double)lesser(xy_distance(at, w->start.at) * w->terrain->common.least_cost,
                                   w->greatest_estimate);
    if (is_new || is_settled)
        heap_push(&w->open, number, priority);
    else if (heap_key(priority, number) < w->open.keys[p->place])
        heap_decrease(&w->open, number, priority);
}

/* Gives an area a window, and offers it to the area's probes. `entry` is its edge, if any. */
static void open_window(mesh_wave *w, uint32_t area, uint32_t entry, window made)
{
    const mesh_terrain *t = w->terrain;
    const swt_mesh *m = mesh_of(t);
    const mesh_area *a = &areas_of(m)[area];
    const uint32_t number = w->window_count++;
    if (w->first_windows) {
        made.next = w->first_windows[area];
        w->first_windows[area] = number;
    }
    w->windows[number] = made;

    /* Only a change of cost can make it worth going straight back. */
    const uint32_t behind =
        entry != SWT_NONE && made.unit_cost == a->cost ? way_edges(t)[entry].across : NO_AREA;
    const uint32_t start_area = w->start.face == NO_FACE ? NO_AREA : area_of(m, w->start.face);
    for (uint32_t edge = a->first_edge; edge < a->first_edge + a->edge_count; edge++) {
        const way_edge *e = &way_edges(t)[edge];
        if (e->across == NO_AREA || e->across == behind)
            continue;
        const uint32_t first = probes_of(w, e->portal, PROBES);
        for (uint32_t i = 0; i < PROBES; i++)
            relax(w, first + i, point_along(e, share_of_probe(e, edge, i)), number, edge, a->cost);
    }
    for (uint32_t i = 0; i < a->link_count; i++) {
        const uint32_t end = link_ends_of(m)[a->first_link + i];
        if (can_land_at(t, end))
            relax(w, probes_of(w, t->count.portals + end, 1), end_of_link(m, end).at, number,
                  SWT_NONE, a->cost);
    }
    if (area == start_area)
        relax(w, probes_of(w, t->count.portals + 2 * t->count.links, 1), w->start.at, number,
              SWT_NONE, a->cost);
}

static float unit_cost_at(const mesh_wave *w, uint32_t face)
{
    const swt_mesh *m = mesh_of(w->terrain);
    return areas_of(m)[area_of(m, face)].cost;
}

/* A bend inside an area is seen from all of it. */
static void open_bend(mesh_wave *w, uint32_t bend)
{
    const surface_point p = w->tree.bends[bend].place;
    open_window(w, area_of(mesh_of(w->terrain), p.face), SWT_NONE,
                (window){p.at, p.at, bend, unit_cost_at(w, p.face), p.face, SWT_NONE});
}

void swt_seed_wave(mesh_wave *w, surface_point end)
{
    open_bend(w, add_end(&w->tree, end));
}

/* The first bend of the route from a point through a window, which is added if it is new. */
static uint32_t bend_from(mesh_wave *w, const window *by, surface_point from)
{
    const glimpse g =
        look_through(by, &w->tree.bends[by->bend], from.at, unit_cost_at(w, from.face));
    if (xy_is_same(g.aim, w->tree.bends[by->bend].place.at))
        return by->bend;
    return add_bend(&w->tree, (surface_point){g.aim, by->face}, by->bend, by->unit_cost);
}

/* How far toward one of its ends, 0 or 1, an edge is seen through a window, given a share of the
   way along it that is seen. */
static xy last_seen(const way_edge *e, const window *by, xy root, float seen, float end)
{
    const xy from = xy_minus(e->from, root), to = xy_minus(e->to, root);
    const xy inward[2] = {xy_minus(by->right, root), xy_minus(root, by->left)};
    float last = end;
    for (unsigned side = 0; side < 2; side++) {
        const float at_from = xy_cross(inward[side], from), at_to = xy_cross(inward[side], to);
        if ((end == 0 ? at_from : at_to) < 0)
            last = at_from == at_to ? seen
                                    : held_between(at_from / (at_from - at_to), lesser(seen, last),
                                                   larger(seen, last));
    }
    return point_along(e, last);
}

static bool has_twin_window(const probe *p, const probe *first)
{
    for (const probe *other = first; other < first + PROBES; other++)
        if (other != p && other->place == OFF_HEAP && other->window == p->window &&
            other->kind == p->kind && p->kind != REFRACTED)
            return true;
    return false;
}

static void cross_portal(mesh_wave *w, uint32_t number)
{
    const probe *p = &w->probes[number];
    const uint32_t first = w->first_probes[p->owner];
    if (has_twin_window(p, &w->probes[first])) {
        w->spare++;
        return;
    }
    const way_edge *e = &way_edges(w->terrain)[p->edge];
    const window *by = &w->windows[p->window];
    const float share = share_of_probe(e, p->edge, number - first);
    const uint32_t face = edges_of(mesh_of(w->terrain))[p->edge].face;
    const uint32_t bend = bend_from(w, by, (surface_point){point_along(e, share), face});
    const xy root = w->tree.bends[bend].place.at;
    window made = {e->from, e->to, bend, unit_cost_at(w, face), face, SWT_NONE};
    if (p->kind == STRAIGHT_THROUGH) {
        made.right = last_seen(e, by, root, share, 0);
        made.left = last_seen(e, by, root, share, 1);
    }
    if (w->greatest_length == FLT_MAX ||
        w->tree.bends[bend].length +
                xy_distance(root, nearest_between(made.right, made.left, root)) <=
            w->greatest_length)
        open_window(w, e->across, e->twin, made);
}

static void cross_link(mesh_wave *w, const window *by, uint32_t landing)
{
    const swt_mesh *m = mesh_of(w->terrain);
    const surface_point far = end_of_link(m, landing);
    if (w->finished &&
        has_region(w->finished, region_of_face(w->terrain, end_of_link(m, landing ^ 1).face)))
        return;
    const uint32_t next = bend_from(w, by, far);
    const uint32_t near = add_link(&w->tree, m, landing, next, unit_cost_at(w, far.face));
    if (w->tree.bends[near].length <= w->greatest_length)
        open_bend(w, near);
}

void swt_spread_wave(mesh_wave *w)
{
    const mesh_counts *count = &w->terrain->count;
    const uint32_t number = heap_pop(&w->open), owner = w->probes[number].owner;
    const window *by = &w->windows[w->probes[number].window];
    if (owner < count->portals) {
        cross_portal(w, number);
    } else if (owner - count->portals < 2 * count->links) {
        cross_link(w, by, owner - count->portals);
    } else {
        const uint32_t next = bend_from(w, by, w->start);
        w->start_bend = add_bend(&w->tree, w->start, next, unit_cost_at(w, w->start.face));
    }
}
