/* Finds a shortest path at any angle by Polyanya (Cui, Harabor and Grastien, "Compromise-free
 * Pathfinding on a Navigation Mesh", 2017), from the goal back to the start.
 *
 * It is A* whose nodes are cones: an interval of a portal, and a root from which all of it is seen.
 * Expanding one projects it across the area beyond. Where a wall's corner bounds it, the shadow of
 * that corner becomes further cones, with the corner as their root. No cone's estimate exceeds the
 * cost of a path through it, so the first path to come off the open list is the shortest.
 */
#include "routes/mesh/shortest.h"

#include "base/heap.h"

/* A point that is hidden by less than this angle is seen, so that rounding loses no path along a
   row of corners. */
#define GRAZING 1e-5f

typedef struct cone {
    xy right, left; /* directions from the root. Zero if it is in the area, and so sees it all */
    uint32_t root;
    uint32_t area;  /* NO_AREA for a whole path, whose root is the start */
    uint32_t entry; /* the area's edge that it comes in by, or SWT_NONE */
} cone;

typedef struct search {
    shortest_scratch room;
    const mesh_terrain *terrain;
    const swt_mesh *mesh;
    const way_edge *edges;
    const way_area *areas;
    surface_point start;
    uint32_t start_area;
    float unit_cost, greatest_estimate;
    bend_tree tree;
    heap open;
    uint32_t cone_count;
    /* The best cone of this expansion stays off the open list, since it is often the next. */
    uint64_t held;
} search;

#define NONE_HELD UINT64_MAX

/* A bend that is the root of some cones. */
typedef struct root {
    xy at;
    uint32_t bend;
    float cost;
} root;

shortest_scratch swt_lay_out_shortest(arena *memory, mesh_counts count)
{
    const uint64_t corners = count.edges + 2 * (uint64_t)count.links, wanted = 4 * corners + 1024;
    shortest_scratch s = {.most_cones =
                              (uint32_t)(wanted < HEAP_LAST_ITEM ? wanted : HEAP_LAST_ITEM)};
    s.most_bends = s.most_cones / 2;
    s.cones = take_array(memory, s.most_cones, sizeof *s.cones);
    s.keys = take_array(memory, s.most_cones, sizeof *s.keys);
    s.bends = take_array(memory, s.most_bends, sizeof *s.bends);
    s.corner_of_bend = take_array(memory, s.most_bends, sizeof *s.corner_of_bend);
    s.bend_at_corner = take_array(memory, corners, sizeof *s.bend_at_corner);
    return s;
}

INLINE root root_at(const search *s, uint32_t bend)
{
    const mesh_bend *b = &s->tree.bends[bend];
    return (root){b->place.at, bend, (float)b->cost};
}

INLINE void push(search *s, cone c, float cost)
{
    const uint64_t key = heap_key((double)cost, s->cone_count), held = s->held;
    s->room.cones[s->cone_count++] = c;
    s->held = key < held ? key : held;
    if (held != NONE_HELD)
        sift_up(&s->open, s->open.count++, key < held ? held : key);
}

INLINE float estimate(const search *s, const root *r, float length)
{
    return r->cost + lesser(length * s->unit_cost, s->greatest_estimate);
}

/* Root pruning: keeps the last bend, which is at a corner, only if no other there is as cheap. */
static bool claim_corner(search *s, uint32_t corner)
{
    const uint32_t last = s->tree.count - 1, rival = s->room.bend_at_corner[corner];
    if (rival < last && s->room.corner_of_bend[rival] == corner &&
        s->tree.bends[rival].cost <= s->tree.bends[last].cost) {
        s->tree.count--;
        return false;
    }
    s->room.bend_at_corner[corner] = last;
    s->room.corner_of_bend[last] = corner;
    return true;
}

/* Whether a cheaper bend has claimed this one's corner since. */
INLINE bool is_superseded(const search *s, uint32_t bend)
{
    const uint32_t corner = s->room.corner_of_bend[bend];
    return corner != SWT_NONE && s->room.bend_at_corner[corner] != bend;
}

/* Bends at the start of an edge, if a wall has a corner there that is not better reached. */
INLINE bool turn_at(root *turned, search *s, const root *r, uint32_t edge)
{
    const way_edge *e = &s->edges[edge];
    if (e->corner == SWT_NONE)
        return false;
    const surface_point place = {e->from, edges_of(s->mesh)[edge].face};
    *turned = root_at(s, add_bend(&s->tree, place, r->bend, s->unit_cost));
    return claim_corner(s, e->corner);
}

INLINE bool is_worth_entering(const search *s, uint32_t area)
{
    return area != NO_AREA && (!s->areas[area].is_dead_end || area == s->start_area);
}

/* A portal that is in line with the root has no cone. What lies beyond is all seen from the root
   if that is on the portal, and otherwise from its nearer end. */
static void pass_edge_on(search *s, const root *r, const way_area *a, uint32_t edge)
{
    const way_edge *e = &s->edges[edge];
    const xy nearest = nearest_between(e->from, e->to, r->at);
    root from = *r;
    if (xy_distance(nearest, r->at) > s->terrain->tolerance &&
        !turn_at(&from, s, r, xy_is_same(nearest, e->to) ? edge_after(a, edge) : edge))
        return;
    const mesh_bend *b = &s->tree.bends[from.bend];
    const bool has_gone_round = s->room.corner_of_bend[from.bend] >= s->terrain->count.edges &&
                                e->across == area_of(s->mesh, b->place.face);
    if (!has_gone_round)
        push(s, (cone){{0, 0}, {0, 0}, from.bend, e->across, e->twin},
             estimate(s, &from, xy_distance(from.at, s->start.at)));
}

/* Makes a cone of the part of an edge between two directions, either of which may be zero. */
INLINE void project(search *s, const root *r, const way_area *a, uint32_t edge, xy right, xy left)
{
    const way_edge *e = &s->edges[edge];
    if (!is_worth_entering(s, e->across))
        return;
    const xy from = xy_minus(e->from, r->at), to = xy_minus(e->to, r->at);
    const xy along = xy_minus(e->to, e->from);
    const float depth = xy_cross(from, to);
    if (depth <= 0) {
        pass_edge_on(s, r, a, edge);
        return;
    }
    const bool cuts_right = xy_cross(right, from)<0, cuts_left = xy_cross(left, to)> 0;
    right = cuts_right ? right : from;
    left = cuts_left ? left : to;

    /* The estimate is the way to the start through the interval. One on this side is mirrored. */
    xy target = xy_minus(s->start.at, r->at);
    const float short_by = xy_cross(along, xy_minus(target, from));
    if (short_by > 0)
        target = xy_offset(target, xy_left(along), -2 * short_by / xy_dot(along, along));
    xy by = {0, 0};
    if (xy_cross(right, target) < 0)
        by = cuts_right
                 ? xy_offset(from, along,
                             held_between(xy_cross(from, right) / xy_cross(right, along), 0, 1))
                 : from;
    else if (xy_cross(left, target) > 0)
        by = cuts_left ? xy_offset(from, along,
                                   held_between(xy_cross(from, left) / xy_cross(left, along), 0, 1))
                       : to;
    push(s, (cone){right, left, r->bend, e->across, e->twin},
         estimate(s, r, xy_length(by) + xy_distance(by, target)));
}

INLINE bool is_right_of(xy ray, xy point)
{
    return xy_cross(ray, point) < -GRAZING * fabsf(xy_dot(ray, point));
}

INLINE bool is_left_of(xy ray, xy point)
{
    return xy_cross(ray, point) > GRAZING * fabsf(xy_dot(ray, point));
}

/* The roots from which a cone's area is seen. A side that has no shadow has no bend. */
typedef struct view {
    root ahead, right, left;
} view;

static uint32_t bend_that_sees(const cone *c, const view *v, xy point)
{
    const xy offset = xy_minus(point, v->ahead.at);
    return is_right_of(c->right, offset) ? v->right.bend
           : is_left_of(c->left, offset) ? v->left.bend
                                         : v->ahead.bend;
}

static void reach_start(search *s, const cone *c, const view *v)
{
    const uint32_t next = bend_that_sees(c, v, s->start.at);
    if (next == SWT_NONE)
        return;
    const root whole = root_at(s, add_bend(&s->tree, s->start, next, s->unit_cost));
    s->room.corner_of_bend[whole.bend] = SWT_NONE;
    push(s, (cone){.root = whole.bend, .area = NO_AREA}, whole.cost);
}

static void reach_links(search *s, const cone *c, const view *v)
{
    const mesh_area *a = &areas_of(s->mesh)[c->area];
    for (uint32_t i = 0; i < a->link_count; i++) {
        const uint32_t end = link_ends_of(s->mesh)[a->first_link + i];
        const uint32_t next = bend_that_sees(c, v, end_of_link(s->mesh, end).at);
        if (next == SWT_NONE || !can_land_at(s->terrain, end))
            continue;
        const root r = root_at(s, add_link(&s->tree, s->mesh, end, next, s->unit_cost));
        s->room.corner_of_bend[r.bend - 1] = SWT_NONE;
        const uint32_t area = area_of(s->mesh, s->tree.bends[r.bend].place.face);
        if (claim_corner(s, s->terrain->count.edges + end))
            push(s, (cone){.root = r.bend, .area = area, .entry = SWT_NONE},
                 estimate(s, &r, xy_distance(r.at, s->start.at)));
        else
            s->tree.count--;
    }
}

/* The area's other edges run from the cone's right round to its left. */
INLINE void spread_cone(search *s, const cone *c, view *v)
{
    const way_area *a = &s->areas[c->area];
    const way_edge *edges = s->edges;
    const xy apex = v->ahead.at, all = {0, 0};
    uint32_t first = edge_after(a, c->entry), last = edge_before(a, c->entry);
    root turned;

    const bool turns_right = xy_cross(c->right, xy_minus(edges[first].to, apex)) <= 0 &&
                             !is_right_of(c->right, xy_minus(edges[first].from, apex)) &&
                             turn_at(&turned, s, &v->ahead, first);
    if (turns_right)
        v->right = turned;
    const bool turns_left = xy_cross(c->left, xy_minus(edges[last].from, apex)) >= 0 &&
                            !is_left_of(c->left, xy_minus(edges[last].to, apex)) &&
                            turn_at(&turned, s, &v->ahead, c->entry);
    if (turns_left)
        v->left = turned;

    /* How far each end of an edge is to the left of each side. */
    float from_right = xy_cross(c->right, xy_minus(edges[first].from, apex)), from_left = -1;
    for (uint32_t e = first; e != c->entry; e = edge_after(a, e)) {
        const xy to = xy_minus(edges[e].to, apex);
        const float to_right = xy_cross(c->right, to), to_left = xy_cross(c->left, to);
        if (is_worth_entering(s, edges[e].across)) {
            if (turns_right && (to_right <= 0 || (from_right < 0 && e != first)))
                project(s, &v->right, a, e, all, c->right);
            if (to_right > 0 && from_left < 0)
                project(s, &v->ahead, a, e, c->right, c->left);
            else if ((!turns_right && from_right == 0 && to_right == 0) ||
                     (!turns_left && from_left == 0 && to_left == 0))
                pass_edge_on(s, &v->ahead, a, e);
            if (turns_left && (from_left >= 0 || (to_left > 0 && e != last)))
                project(s, &v->left, a, e, c->left, all);
        }
        from_right = to_right;
        from_left = to_left;
    }
}

INLINE void expand(search *s, const cone *c)
{
    const way_area *a = &s->areas[c->area];
    const xy all = {0, 0};
    view v = {root_at(s, c->root), {.bend = SWT_NONE}, {.bend = SWT_NONE}};
    if (xy_is_same(c->right, all)) {
        const uint32_t behind = c->entry == SWT_NONE ? NO_AREA : s->edges[c->entry].across;
        for (uint32_t e = a->first_edge; e < a->end_edge; e++)
            if (s->edges[e].across != behind)
                project(s, &v.ahead, a, e, all, all);
    } else {
        spread_cone(s, c, &v);
    }
    if (c->area == s->start_area)
        reach_start(s, c, &v);
    if (a->has_links)
        reach_links(s, c, &v);
}

INLINE bool has_room_to_expand(const search *s, uint32_t area)
{
    const uint32_t links = s->areas[area].has_links ? areas_of(s->mesh)[area].link_count : 0;
    const uint32_t most = 3 * areas_of(s->mesh)[area].edge_count + 3 + 2 * links;
    return s->cone_count + most <= s->room.most_cones && s->tree.count + most <= s->room.most_bends;
}

uint32_t swt_find_shortest(const shortest_scratch *scratch, const mesh_terrain *t,
                           surface_point start, surface_point goal)
{
    uint32_t unused_place;
    search s = {.room = *scratch,
                .terrain = t,
                .mesh = mesh_of(t),
                .edges = way_edges(t),
                .areas = way_areas(t),
                .start = start,
                .start_area = area_of(mesh_of(t), start.face),
                .unit_cost = t->common.least_cost,
                .greatest_estimate = least_by_shortcut(t, start.at),
                .tree = {scratch->bends, 0},
                .open = {scratch->keys, &unused_place, 0, 0}};
    cone c = {
        .root = add_end(&s.tree, goal), .area = area_of(s.mesh, goal.face), .entry = SWT_NONE};
    scratch->corner_of_bend[c.root] = SWT_NONE;
    while (c.area != NO_AREA) {
        if (!has_room_to_expand(&s, c.area))
            return SWT_NONE;
        const uint32_t count_before = s.cone_count;
        s.held = NONE_HELD;
        if (!is_superseded(&s, c.root))
            expand(&s, &c);
        /* An only successor need not wait its turn, unless it ends the search. */
        const bool goes_on =
            s.cone_count == count_before + 1 && scratch->cones[count_before].area != NO_AREA;
        if (!goes_on && s.held != NONE_HELD && s.open.count > 0 && s.held > s.open.keys[0]) {
            sift_up(&s.open, s.open.count++, s.held);
            s.held = NONE_HELD;
        }
        if (s.held == NONE_HELD && s.open.count == 0)
            return SWT_NONE;
        c = scratch->cones[s.held == NONE_HELD ? heap_pop(&s.open) : item_of_key(s.held)];
    }
    return c.root;
}
