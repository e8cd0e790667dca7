/* Builds a field on a mesh, as a list of stages that can pause between steps.
 *
 * One wave spreads from the goals that are on open ground. Each region that has no route to those
 * is then surveyed for its place nearest a goal, and a second wave spreads from these places.
 */
#include "routes/mesh/field.h"

#include <string.h>

/* So that the survey's time does not grow with faces times goals. */
enum { MOST_GOALS_SURVEYED = 64 };

typedef struct nearest_place {
    surface_point place;
    float distance;
} nearest_place;

typedef struct mesh_work {
    const swt_terrain *terrain;
    mesh_flow *flow;
    mesh_wave wave;
    spot *goals; /* those that are finite */
    uint32_t goal_count;
    region_set served;      /* the regions that have a route to a goal */
    nearest_place *nearest; /* for each of the others */
    unsigned stage;
    uint32_t step;
} mesh_work;

static const swt_mesh *mesh_of_route(const swt_route *route)
{
    return route->terrain ? mesh_of(on_mesh(route->terrain)) : route->mesh;
}

/* Where the parts go that the work does not point to. */
typedef struct homes {
    mesh_work *work;
    void *mesh, *terrain;
} homes;

/* The scratch may follow the field in one arena, so the field comes first. */
static homes lay_out(mesh_work *w, arena *field, arena *scratch, const swt_route *route)
{
    const swt_mesh *m = mesh_of_route(route);
    const mesh_counts count = route->terrain ? on_mesh(route->terrain)->count : swt_count_mesh(m);
    homes h;
    w->flow = take_array(field, 1, sizeof *w->flow);
    h.mesh = take_array(field, m->bytes, 1);
    uint32_t *first_windows = take_array(field, count.areas, sizeof *first_windows);
    w->wave = swt_lay_out_wave(field, scratch, count, (uint64_t)route->goal_count + count.areas);
    w->wave.first_windows = first_windows;

    h.work = take_array(scratch, 1, sizeof *h.work);
    h.terrain = take_array(scratch, route->terrain ? 0 : swt_mesh_terrain_bytes(m), 1);
    w->goals = take_array(scratch, route->goal_count, sizeof *w->goals);
    w->served.regions = take_array(scratch, count.areas, sizeof(uint32_t));
    w->served.places = take_array(scratch, count.areas, sizeof(uint32_t));
    w->nearest = take_array(scratch, count.areas, sizeof *w->nearest);
    return h;
}

swt_status swt_measure_mesh_field(size_t *field_bytes, size_t *scratch_bytes,
                                  const swt_route *route)
{
    const swt_mesh *m = mesh_of_route(route);
    const swt_status status = check_dimensions(m, &route->goals);
    if (status != SWT_OK)
        return status;
    mesh_work unused;
    arena field = open_arena(NULL), scratch = open_arena(NULL);
    lay_out(&unused, &field, &scratch, route);
    *scratch_bytes = bytes_used(&scratch);
    field.used += route->scratch ? 0 : scratch.used;
    *field_bytes = bytes_used(&field);
    const bool fits =
        *field_bytes && *scratch_bytes && unused.wave.most_bends <= 2 * HEAP_LAST_ITEM &&
        swt_can_spread_over(route->terrain ? on_mesh(route->terrain)->count : swt_count_mesh(m));
    return fits ? SWT_OK : SWT_ERROR_MAP_SIZE;
}

static size_t offset_in(const mesh_flow *flow, const void *part)
{
    return (size_t)((const char *)part - (const char *)flow);
}

swt_route_work *swt_begin_mesh_field(void *memory, const swt_route *route, const floats_in goals[3])
{
    mesh_work laid_out = {.terrain = route->terrain};
    arena field = open_arena(memory), scratch = open_arena(route->scratch);
    const homes h = lay_out(&laid_out, &field, route->scratch ? &scratch : &field, route);
    mesh_work *w = h.work;
    *w = laid_out; // NOLINT(clang-analyzer-core.NullDereference): the memory has been checked
    if (!w->terrain)
        w->terrain = swt_build_mesh_terrain(h.terrain, route);
    const mesh_terrain *t = w->wave.terrain = on_mesh(w->terrain);
    const swt_mesh *m = mesh_of(t);
    if (bits_of_float(route->greatest_distance) << 1 != 0)
        w->wave.greatest_length = route->greatest_distance;

    mesh_flow *flow = w->flow;
    memset(flow, 0, sizeof *flow);
    flow->common.is_on_mesh = true;
    flow->layers = t->common.layers;
    flow->tolerance = t->tolerance;
    flow->greatest_length = w->wave.greatest_length;
    memcpy(h.mesh, m, m->bytes); // NOLINT(clang-analyzer-core.NonNullParamChecker)
    flow->mesh = offset_in(flow, h.mesh);
    flow->first_windows = offset_in(flow, w->wave.first_windows);
    flow->bends = offset_in(flow, w->wave.tree.bends);
    flow->windows = offset_in(flow, w->wave.windows);
    for (uint32_t i = 0; i < t->count.areas; i++) {
        w->wave.first_windows[i] = SWT_NONE;
        w->nearest[i] = (nearest_place){{.face = NO_FACE}, flow->greatest_length};
    }
    for (size_t i = 0; i < route->goal_count; i++) {
        w->goals[w->goal_count] = spot_at(m, goals, i);
        w->goal_count += is_finite_spot(w->goals[w->goal_count]);
    }
    return (swt_route_work *)w;
}

static void offer_place(mesh_work *w, surface_point place, spot goal)
{
    const mesh_terrain *t = w->wave.terrain;
    const swt_mesh *m = mesh_of(t);
    const float rise =
        m->has_z ? height_of_plane(&faces_of(m)[place.face], place.at) - goal.height : 0;
    const float distance = xy_length((xy){xy_distance(place.at, goal.at), rise});
    nearest_place *best = &w->nearest[region_of_face(t, place.face)];
    if (distance < best->distance)
        *best = (nearest_place){place, distance};
}

static void seed_goal(mesh_work *w, uint32_t goal)
{
    const mesh_terrain *t = w->wave.terrain;
    surface_point place = stand_at(mesh_of(t), w->goals[goal], t->common.layers, NO_FACE);
    if (place.face == NO_FACE)
        return;
    if (settle_on_goal(&place, t, w->goals[goal])) {
        add_region(&w->served, region_of_face(t, place.face));
        swt_seed_wave(&w->wave, place);
    } else {
        offer_place(w, place, w->goals[goal]);
    }
}

static void finish_served_regions(mesh_work *w, uint32_t step)
{
    (void)step;
    swt_follow_one_ways(&w->served, w->wave.terrain, true);
    w->wave.finished = &w->served;
    w->flow->first_short_bend = w->wave.tree.count;
}

static xy nearest_in_face(const mesh_face *f, xy to)
{
    xy nearest = to;
    float least = INFINITY;
    for (unsigned i = 0; i < 3; i++) {
        const xy a = {f->x[i], f->y[i]}, b = {f->x[(i + 1) % 3], f->y[(i + 1) % 3]};
        if (xy_cross(xy_minus(b, a), xy_minus(to, a)) >= 0)
            continue;
        const xy on_edge = nearest_between(a, b, to);
        const float distance = xy_distance(on_edge, to);
        nearest = distance <= least ? on_edge : nearest;
        least = lesser(distance, least);
    }
    return nearest;
}

static bool is_cut_off(const mesh_work *w, uint32_t region)
{
    return region != NO_REGION && !has_region(&w->served, region);
}

static void survey_face(mesh_work *w, uint32_t face)
{
    const mesh_terrain *t = w->wave.terrain;
    if (!is_cut_off(w, region_of_face(t, face)))
        return;
    for (uint32_t i = 0; i < w->goal_count; i += (w->goal_count - 1) / MOST_GOALS_SURVEYED + 1) {
        const xy at = nearest_in_face(&faces_of(mesh_of(t))[face], w->goals[i].at);
        offer_place(w, (surface_point){at, face}, w->goals[i]);
    }
}

/* The place moves just inside its face. Where two regions touch at a point, an agent that stood
   exactly there could be taken for one in the other. */
static void seed_cut_off_region(mesh_work *w, uint32_t region)
{
    surface_point place = w->nearest[region].place;
    if (place.face == NO_FACE || !is_cut_off(w, region))
        return;
    const mesh_face *f = &faces_of(mesh_of(w->wave.terrain))[place.face];
    const xy centre = {(f->x[0] + f->x[1] + f->x[2]) / 3, (f->y[0] + f->y[1] + f->y[2]) / 3};
    const float share = 8 * w->flow->tolerance / xy_distance(place.at, centre);
    place.at = xy_between(place.at, centre, lesser(share, 1));
    swt_seed_wave(&w->wave, place);
}

static void spread(mesh_work *w, uint32_t step)
{
    (void)step;
    swt_spread_wave(&w->wave);
}

typedef enum stage_kind { EACH_GOAL, EACH_FACE, EACH_AREA, ONCE, WAVE } stage_kind;

static const struct mesh_stage {
    stage_kind kind;
    unsigned work; /* of a step, in units that take about as long as those on tiles */
    void (*run)(mesh_work *w, uint32_t step);
} stages[] = {
    {EACH_GOAL, 20, seed_goal},          {WAVE, 8, spread},
    {ONCE, 1, finish_served_regions},    {EACH_FACE, 1, survey_face},
    {EACH_AREA, 1, seed_cut_off_region}, {WAVE, 8, spread},
};

static bool is_stage_over(const mesh_work *w, stage_kind kind)
{
    const swt_mesh *m = mesh_of(w->wave.terrain);
    const uint32_t steps[] = {[EACH_GOAL] = w->goal_count,
                              [EACH_FACE] = m->face_count,
                              [EACH_AREA] = m->area_count,
                              [ONCE] = 1};
    return kind == WAVE ? w->wave.open.count == 0 : w->step == steps[kind];
}

const swt_flow *swt_advance_mesh_field(swt_route_work *work, size_t budget)
{
    mesh_work *w = (mesh_work *)work;
    for (uint64_t done = 0; w->stage < sizeof stages / sizeof *stages;) {
        const struct mesh_stage *stage = &stages[w->stage];
        if (is_stage_over(w, stage->kind)) {
            w->stage++;
            w->step = 0;
        } else if (done >= budget) {
            return NULL;
        } else {
            stage->run(w, w->step++);
            done += stage->work;
        }
    }
    return &w->flow->common;
}
