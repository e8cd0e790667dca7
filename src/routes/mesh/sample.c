/* Reads a field on a mesh: finds each agent's area, and the cheapest of its windows. */
#include "base/float_mode.h"
#include "routes/mesh/field.h"
#include "routes/mesh/kernels.h"

/* One call of any of the three functions. What it does not ask for is zeroed. */
typedef struct sampling {
    const mesh_flow *flow;
    floats_in position[3], reach;
    floats_out direction[3], distance, landing[3];
    swt_hits *reaching;
    uint32_t *links;
} sampling;

/* The start of an agent's route. */
typedef struct lookup {
    glimpse way;
    uint32_t bend; /* SWT_NONE with no route */
    xy standing;
} lookup;

static const void *flow_part(const mesh_flow *flow, size_t offset)
{
    return (const char *)flow + offset;
}

/* An agent that runs along the rim of dearer ground would step past its turn, come back, and step
   past it again. So near that turn it makes straight for the bend beyond. */
static bool should_cut_across(const mesh_flow *flow, const window *w, const lookup *found)
{
    const swt_mesh *m = flow_part(flow, flow->mesh);
    const xy along = xy_unit(xy_minus(w->left, w->right));
    return found->way.near < m->grain / 4 &&
           fabsf(xy_cross(along, xy_minus(found->standing, w->right))) <= flow->tolerance;
}

static lookup look_up(const mesh_flow *flow, spot agent)
{
    const swt_mesh *m = flow_part(flow, flow->mesh);
    const uint32_t *first_windows = flow_part(flow, flow->first_windows);
    const window *windows = flow_part(flow, flow->windows);
    const mesh_bend *bends = flow_part(flow, flow->bends);
    lookup best = {.way.cost = DBL_MAX, .bend = SWT_NONE};
    if (!is_finite_spot(agent))
        return best;
    const surface_point place = stand_at(m, agent, flow->layers, NO_FACE);
    if (place.face == NO_FACE)
        return best;
    const uint32_t area = area_of(m, place.face);
    const float unit_cost = areas_of(m)[area].cost;
    const window *taken = NULL;
    for (uint32_t i = first_windows[area]; i != SWT_NONE; i = windows[i].next) {
        const mesh_bend *b = &bends[windows[i].bend];
        if (b->cost >= best.way.cost)
            continue;
        const glimpse way = look_through(&windows[i], b, place.at, unit_cost);
        if (way.cost < best.way.cost &&
            way.near + way.beyond + b->length <= flow->greatest_length) {
            best = (lookup){way, windows[i].bend, place.at};
            taken = &windows[i];
        }
    }
    if (taken && taken->unit_cost > unit_cost && should_cut_across(flow, taken, &best))
        best.way = look_through(taken, &bends[best.bend], place.at, taken->unit_cost);
    return best;
}

/* Toward the first point of the route that the agent is not already on, and no further than a link.
   It leans toward one that it is on but for rounding, or a corner's wall could stop it head on. */
static xy direction_of(const mesh_flow *flow, const lookup *found, xy at)
{
    const mesh_bend *bends = flow_part(flow, flow->bends), *b = &bends[found->bend];
    if (xy_distance(at, found->standing) > flow->tolerance)
        return xy_unit(xy_minus(found->standing, at));
    const xy toward = xy_unit(xy_minus(found->way.aim, at));
    if (found->way.near > flow->tolerance)
        return toward;
    while (xy_distance(at, b->place.at) <= flow->tolerance && b->next != SWT_NONE &&
           b->landing == SWT_NONE)
        b = &bends[b->next];
    return xy_unit(xy_offset(xy_unit(xy_minus(b->place.at, at)), toward, 0.25f));
}

static void write_spot(const floats_out to[3], size_t i, const swt_mesh *m, spot s)
{
    float point[3];
    put_spot(point, m, s);
    for (unsigned a = 0; a < 3; a++)
        write_at(to[a], i, point[a]);
}

static void write_link(const sampling *s, size_t i, spot agent, const lookup *found, float length)
{
    const swt_mesh *m = flow_part(s->flow, s->flow->mesh);
    const mesh_bend *bends = flow_part(s->flow, s->flow->bends);
    const float reach = larger(value_at(s->reach, i), s->flow->tolerance);
    uint32_t landing = SWT_NONE;
    float walked = length;
    for (uint32_t b = found->bend; b != SWT_NONE && landing == SWT_NONE && walked <= reach;
         b = bends[b].next) {
        landing = bends[b].landing;
        walked += bends[b].next == SWT_NONE
                      ? 0
                      : xy_distance(bends[b].place.at, bends[bends[b].next].place.at);
    }
    if (landing != SWT_NONE)
        agent = (spot){end_of_link(m, landing).at, links_of(m)[landing / 2].height[landing % 2]};
    s->links[i] = landing == SWT_NONE ? SWT_NONE : landing / 2;
    write_spot(s->landing, i, m, agent);
}

static NOINLINE void sample(const sampling *s, size_t count)
{
    const mesh_flow *flow = s->flow;
    const swt_mesh *m = flow_part(flow, flow->mesh);
    const mesh_bend *bends = flow_part(flow, flow->bends);
    for (size_t i = 0; i < count; i++) {
        const spot agent = spot_at(m, s->position, i);
        const lookup found = look_up(flow, agent);
        spot direction = {{0, 0}, 0};
        float to_bend = FLT_MAX, distance = FLT_MAX;
        if (found.bend != SWT_NONE) {
            direction.at = direction_of(flow, &found, agent.at);
            to_bend = xy_distance(agent.at, found.standing) + found.way.near + found.way.beyond;
            distance = to_bend + bends[found.bend].length;
        }
        if (s->links)
            write_link(s, i, agent, &found, to_bend);
        write_spot(s->direction, i, m, direction);
        write_at(s->distance, i, distance);
        note_hit(s->reaching, i, found.bend < flow->first_short_bend);
    }
}

static bool has_heights(const swt_flow *flow)
{
    const mesh_flow *own = (const mesh_flow *)flow;
    return ((const swt_mesh *)flow_part(own, own->mesh))->has_z;
}

static void take_points(swt_status *status, floats_out to[3], swt_vec_out given,
                        const swt_flow *flow, size_t count)
{
    require(status, has_heights(flow) || !is_given(output_column(given.z)), SWT_ERROR_UNEXPECTED_Z);
    swt_take_vector_output(status, to, given, has_heights(flow), count);
}

static swt_status run(sampling *s, swt_status status, const swt_flow *flow,
                      const swt_vec_in *position, size_t count)
{
    s->flow = (const mesh_flow *)flow;
    require(&status, count <= SWT_MAX_COUNT, SWT_ERROR_COUNT);
    note_fault(&status, check_dimensions(flow_part(s->flow, s->flow->mesh), position));
    swt_take_vector(&status, s->position, position, count);
    if (status != SWT_OK)
        return status;
    if (s->reaching)
        s->reaching->count = 0;
    const float_mode host = enter_default_mode();
    sample(s, count);
    leave_default_mode(host);
    return status_of_hits(s->reaching);
}

swt_status swt_flow_sample_on_mesh(swt_vec_out direction, swt_out distance, const swt_flow *flow,
                                   swt_vec_in position, size_t count)
{
    sampling s = {0};
    swt_status status = SWT_OK;
    take_points(&status, s.direction, direction, flow, count);
    s.distance = swt_take_output(&status, distance, count);
    return run(&s, status, flow, &position, count);
}

swt_status swt_flow_reaches_goal_on_mesh(swt_hits *hits, const swt_flow *flow, swt_vec_in position,
                                         size_t count)
{
    return run(&(sampling){.reaching = hits}, SWT_OK, flow, &position, count);
}

swt_status swt_flow_links(uint32_t *links, swt_vec_out landing, const swt_flow *flow,
                          swt_vec_in position, swt_in reach, size_t count)
{
    if (!flow || (!links && count > 0))
        return SWT_ERROR_NULL;
    if (!is_mesh_flow(flow))
        return SWT_ERROR_OPTIONS;
    sampling s = {.links = links};
    swt_status status = SWT_OK;
    take_points(&status, s.landing, landing, flow, count);
    s.reach = swt_take_floats(&status, &reach, count);
    return run(&s, status, flow, &position, count);
}
