/* Puts the ends of a path on the mesh, picks a search, and reads the waypoints from its bends. */
#include "routes/mesh/path.h"

#include "swarmtick/path.h"

mesh_path_scratch swt_lay_out_mesh_path(arena *memory, const mesh_terrain *t)
{
    mesh_path_scratch s = {0};
    arena shared = *memory;
    s.shortest = swt_lay_out_shortest(&shared, t->count);
    s.wave = swt_lay_out_wave(memory, memory, t->count, 1);
    s.wave.terrain = t;
    memory->used = shared.used > memory->used ? shared.used : memory->used;
    const uint32_t most_bends =
        s.wave.most_bends > s.shortest.most_bends ? s.wave.most_bends : s.shortest.most_bends;
    s.waypoints = take_array(memory, (uint64_t)most_bends + 1, sizeof *s.waypoints);
    s.reachable.regions = take_array(memory, t->count.areas, sizeof(uint32_t));
    s.reachable.places = take_array(memory, t->count.areas, sizeof(uint32_t));
    return s;
}

typedef struct reach {
    const mesh_terrain *terrain;
    region_set regions;
} reach;

static bool is_in_reach(const void *context, uint32_t area)
{
    const reach *r = context;
    const uint32_t region = way_areas(r->terrain)[area].region;
    return region != NO_REGION && has_region(&r->regions, region);
}

/* Moves a goal that is cut off to the nearest place that is not, and returns whether it did. */
static bool bring_in_reach(surface_point *goal, const mesh_terrain *t, region_set regions,
                           surface_point start, spot wanted)
{
    const uint32_t region = region_of_face(t, start.face);
    if (region == region_of_face(t, goal->face))
        return false;
    reach r = {t, regions};
    add_region(&r.regions, region);
    swt_follow_one_ways(&r.regions, t, false);
    if (is_in_reach(&r, area_of(mesh_of(t), goal->face)))
        return false;
    *goal = swt_stand_on_mesh(mesh_of(t), wanted.at, wanted.height, t->common.layers, start.face,
                              is_in_reach, &r);
    return true;
}

/* Returns the bend at the start, and sets `bends` to the array that it is in. */
static uint32_t search(const mesh_bend **bends, const mesh_terrain *t, const mesh_path_scratch *s,
                       surface_point start, surface_point goal)
{
    if (t->common.least_cost == t->common.greatest_cost) {
        const uint32_t first = swt_find_shortest(&s->shortest, t, start, goal);
        *bends = s->shortest.bends;
        if (first != SWT_NONE)
            return first;
    }
    mesh_wave w = s->wave;
    swt_aim_wave(&w, start);
    swt_seed_wave(&w, goal);
    while (w.start_bend == SWT_NONE && w.open.count > 0)
        swt_spread_wave(&w);
    *bends = w.tree.bends;
    return w.start_bend;
}

static mesh_waypoint waypoint_at(const swt_mesh *m, surface_point place, uint32_t landing)
{
    mesh_waypoint w = {.link = landing == SWT_NONE ? SWT_NONE : landing / 2};
    put_spot(w.at, m, (spot){place.at, m->has_z ? swt_height_on_face(m, place.face, place.at) : 0});
    return w;
}

/* Leaves out a bend that is where the one before or after it is, but never the end of a link. */
static uint32_t write_waypoints(mesh_waypoint *out, const swt_mesh *m, const mesh_bend *bends,
                                uint32_t first, bool lists_start)
{
    uint32_t count = 0, landing = SWT_NONE;
    for (const mesh_bend *b = &bends[first];; b = &bends[b->next]) {
        const bool is_last = b->next == SWT_NONE;
        if (is_last || landing != SWT_NONE || b->landing != SWT_NONE ||
            (!xy_is_same(b->place.at, bends[b->next].place.at) &&
             (b != &bends[first] || lists_start)))
            out[count++] = waypoint_at(m, b->place, landing);
        if (is_last)
            return count;
        landing = b->landing;
    }
}

mesh_path swt_plan_mesh_path(const mesh_terrain *t, const mesh_path_scratch *scratch,
                             const float from[3], const float to[3])
{
    const mesh_path none = {0, FLT_MAX, SWT_PATH_NONE};
    const swt_mesh *m = mesh_of(t);
    const spot given = spot_of(m, from), wanted = spot_of(m, to);
    if (!is_finite_spot(given) || !is_finite_spot(wanted))
        return none;
    const surface_point start = stand_at(m, given, t->common.layers, NO_FACE);
    if (start.face == NO_FACE)
        return none;
    surface_point goal = stand_at(m, wanted, t->common.layers, NO_FACE);
    bool falls_short =
        goal.face == NO_FACE || bring_in_reach(&goal, t, scratch->reachable, start, wanted);
    if (goal.face == NO_FACE)
        return none;
    falls_short = falls_short || !settle_on_goal(&goal, t, wanted);

    const mesh_bend *bends;
    const uint32_t first = search(&bends, t, scratch, start, goal);
    if (first == SWT_NONE)
        return none;
    const float lead = xy_distance(given.at, start.at);
    const double cost =
        bends[first].cost + (double)(lead * areas_of(m)[area_of(m, start.face)].cost);
    return (mesh_path){write_waypoints(scratch->waypoints, m, bends, first, lead > t->tolerance),
                       (float)cost, falls_short ? SWT_PATH_NEAREST : SWT_PATH_REACHED};
}
