/* Keeps a crowd on a navigation mesh.
 *
 * A step first stands each agent on an open face. Every move and ray then walks the surface from
 * there, so no push takes an agent over an edge or to another floor. The baker has shrunk the mesh
 * by the agents' radius, so its edges stop centres where walls would stop rims.
 */
#include "crowd/on_mesh.h"

#include "crowd/footing.h"
#include "mesh/surface.h"

/* A steeper face is a sliver or a stair's riser, and says nothing of the ground round it. */
#define STEEPEST 3.0f
/* A probe that falls short by under this share of its length only grazes an edge. */
#define GRAZING 0.01f

static uint32_t *footing_word(const crowd_call *c, size_t agent)
{
    return &((swt_agent *)((char *)c->options.agents + agent * c->options.agent_stride))
                ->inner[FOOTING_WORD];
}

/* Reads where the caller has the agents, and returns those that take part. */
static uint64_t read_places(mesh_movers *to, const crowd_call *restrict c, size_t first,
                            size_t count)
{
    uint64_t present = 0;
    for (size_t i = 0, agent = first; i < count; i++, agent++) {
        const xy at = {value_at(as_input(c->position[0]), agent),
                       value_at(as_input(c->position[1]), agent)};
        const float up = c->has_floors ? value_at(as_input(c->position[2]), agent) : 0;
        const uint32_t word = c->options.agents ? *footing_word(c, agent) : 0;
        const uint32_t layers = bits_at(c->columns[WALL_LAYERS].bits, agent);
        to->x[i] = at.x;
        to->y[i] = at.y;
        to->height[i] = up;
        to->face[i] = word - 1;
        to->layers[i] = layers ? layers : SWT_ANY_LAYER;
        present |= (uint64_t)(word != ON_A_LINK && xy_is_finite(at) && xy_is_finite((xy){up, 0}))
                   << i;
    }
    return present;
}

/* A step writes these at once, since it may pass over those who sleep. */
static void write_places(const crowd_call *restrict c, size_t first, const mesh_movers *from,
                         uint64_t standing)
{
    for (; standing; standing &= standing - 1) {
        const size_t i = lowest_bit(standing), agent = first + i;
        write_at(c->position[0], agent, from->x[i]);
        write_at(c->position[1], agent, from->y[i]);
        write_at(c->position[2], agent, from->height[i]);
        write_at(c->velocity[2], agent, 0);
        if (c->options.agents)
            *footing_word(c, agent) = from->face[i] + 1;
    }
}

void swt_stand_block(const crowd_call *restrict c, size_t first)
{
    const size_t count = c->count - first < CROWD_BLOCK ? c->count - first : CROWD_BLOCK;
    mesh_movers places;
    if (count < CROWD_BLOCK)
        memset(&places, 0, sizeof places);
    const uint64_t present = read_places(&places, c, first, count);
    const uint64_t standing = swt_stand_block_on_mesh(c->options.mesh, &places, present);
    if (c->is_step)
        write_places(c, first, &places, standing);
    for (uint64_t absent = ~standing; absent; absent &= absent - 1) {
        const unsigned i = lowest_bit(absent);
        places.x[i] = places.y[i] = NAN;
        if (c->is_step && c->options.agents && present >> i & 1)
            *footing_word(c, first + i) = 0;
    }
    memcpy(c->standing.at[0] + first, places.x, sizeof places.x);
    memcpy(c->standing.at[1] + first, places.y, sizeof places.y);
    memcpy(c->standing.ground + first, places.height, sizeof places.height);
    memcpy(c->standing.faces + first, places.face, sizeof places.face);
}

static storey storey_of(const crowd_call *c, size_t agent)
{
    const swt_mesh *mesh = c->options.mesh;
    const mesh_face *face = &faces_of(mesh)[c->standing.faces[agent]];
    const float height = value_at(c->columns[HEIGHT].floats, agent);
    return (storey){c->standing.ground[agent], height > 0 ? height : mesh->headroom,
                    held_between(face->slope_x, -STEEPEST, STEEPEST),
                    held_between(face->slope_y, -STEEPEST, STEEPEST)};
}

void swt_gather_footings(const crowd_call *restrict c, size_t first)
{
    for (size_t slot = first; slot < first + CROWD_BLOCK; slot++) {
        const bool is_placed = slot < c->placed;
        c->clearance[slot] = 0;
        c->start_faces[slot] = is_placed ? c->standing.faces[c->agent[slot]] : 0;
        if (c->has_floors)
            c->storeys[slot] = is_placed ? storey_of(c, c->agent[slot]) : (storey){0};
    }
}

static surface_point start_of(const crowd_call *c, size_t slot)
{
    return (surface_point){{c->start[0][slot], c->start[1][slot]}, c->start_faces[slot]};
}

/* The caller adds where they go. */
static void start_movers(mesh_movers *movers, const crowd_call *c, size_t first)
{
    _Static_assert((int)CROWD_BLOCK == (int)MESH_BLOCK, "a block is one query");
    memcpy(movers->x, c->start[0] + first, sizeof movers->x);
    memcpy(movers->y, c->start[1] + first, sizeof movers->y);
    memcpy(movers->face, c->start_faces + first, sizeof movers->face);
    memcpy(movers->layers, layers_at(c, WALL_LAYERS, first), sizeof movers->layers);
}

/* Slides a probe along each wish. One that falls short ends at the point of an edge that is nearest
   its target, so the way back from that target is the edge's normal. */
void swt_look_for_edges(walls_ahead *ahead, const crowd_call *restrict c, size_t first)
{
    mesh_movers probes;
    start_movers(&probes, c, first);
    const float *wish_x = floats_at(c, WISH_X, first), *wish_y = floats_at(c, WISH_Y, first);
    const float *top_speed = floats_at(c, MAX_SPEED, first),
                *horizon = floats_at(c, HORIZON, first);
    for (size_t i = 0; i < CROWD_BLOCK; i++) {
        const float speed = lesser(xy_length((xy){wish_x[i], wish_y[i]}), top_speed[i]);
        const float reach = speed * horizon[i] * WALL_HORIZON;
        probes.to_x[i] = probes.x[i] + c->motions[first + i].heading_x * reach;
        probes.to_y[i] = probes.y[i] + c->motions[first + i].heading_y * reach;
    }
    memset(ahead, 0, sizeof *ahead);
    uint64_t stopped = swt_slide_on_mesh(c->options.mesh, &probes, placed_in_block(c, first));
    for (; stopped; stopped &= stopped - 1) {
        const unsigned i = lowest_bit(stopped);
        const xy start = start_of(c, first + i).at, end = {probes.x[i], probes.y[i]};
        const xy to = {probes.to_x[i], probes.to_y[i]}, back = xy_minus(end, to);
        const float shortfall = xy_length(back);
        if (shortfall <= GRAZING * xy_distance(start, to) + 1e-15f)
            continue;
        const xy normal = xy_scaled(back, 1 / shortfall);
        ahead->normal[0][i] = normal.x;
        ahead->normal[1][i] = normal.y;
        ahead->gap[i] = larger(xy_dot(xy_minus(start, end), normal), 0);
    }
}

bool swt_meets_edge(xy *normal, const crowd_call *c, size_t slot, xy from, xy to)
{
    const swt_mesh *mesh = c->options.mesh;
    const uint32_t layers = *layers_at(c, WALL_LAYERS, slot);
    surface_point origin = start_of(c, slot);
    if (!xy_is_same(origin.at, from))
        origin = swt_walk_sliding(mesh, origin, from, layers);
    const surface_ray ray = swt_walk_straight(mesh, origin, to, layers);
    if (ray.is_stopped)
        *normal = ray.normal;
    return ray.is_stopped;
}

static void write_footings(const crowd_call *restrict c, size_t first, const mesh_movers *ends)
{
    const size_t count = count_bits(placed_in_block(c, first));
    const uint32_t *agents = c->agent + first;
    for (size_t i = 0; c->options.agents && i < count; i++)
        *footing_word(c, agents[i]) = ends->face[i] + 1;
    const float per_dt = 1 / c->dt;
    for (size_t i = 0; c->has_floors && i < count; i++) {
        const float rise = ends->height[i] - c->storeys[first + i].ground;
        write_at(c->position[2], agents[i], ends->height[i]);
        write_at(c->velocity[2], agents[i], rise * per_dt);
    }
}

void swt_slide_along_edges(const crowd_call *restrict c, size_t first, disc *moved, bool is_last)
{
    mesh_movers movers;
    start_movers(&movers, c, first);
    for (size_t i = 0; i < CROWD_BLOCK; i++) {
        movers.to_x[i] = moved[first + i].x;
        movers.to_y[i] = moved[first + i].y;
    }
    uint64_t stopped = swt_slide_on_mesh(c->options.mesh, &movers, placed_in_block(c, first));
    for (; stopped; stopped &= stopped - 1) {
        const unsigned i = lowest_bit(stopped);
        moved[first + i].x = movers.x[i];
        moved[first + i].y = movers.y[i];
    }
    if (is_last)
        write_footings(c, first, &movers);
}
