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

static uint32_t *footing_word(const crowd_call *c, size_t agent)
{
    return &((swt_agent *)((char *)c->options.agents + agent * c->options.agent_stride))
                ->inner[FOOTING_WORD];
}

static storey storey_at(const crowd_call *c, size_t agent, surface_point p)
{
    const swt_mesh *mesh = c->options.mesh;
    const mesh_face *face = &faces_of(mesh)[p.face];
    const float height = value_at(c->columns[HEIGHT].floats, agent);
    return (storey){swt_height_on_face(mesh, p.face, p.at), height > 0 ? height : mesh->headroom,
                    held_between(face->slope_x, -STEEPEST, STEEPEST),
                    held_between(face->slope_y, -STEEPEST, STEEPEST)};
}

static surface_point stand(const crowd_call *c, size_t agent)
{
    const xy at = {value_at(as_input(c->position[0]), agent),
                   value_at(as_input(c->position[1]), agent)};
    const float up = c->position[2].data ? value_at(as_input(c->position[2]), agent) : 0;
    const uint32_t word = c->options.agents ? *footing_word(c, agent) : 0;
    if (word == ON_A_LINK || !xy_is_finite(at) || !xy_is_finite((xy){up, 0}))
        return (surface_point){.face = NO_FACE};
    const uint32_t layers = bits_at(c->columns[WALL_LAYERS].bits, agent);
    return swt_stand_on_mesh(c->options.mesh, at, up, layers ? layers : SWT_ANY_LAYER, word - 1,
                             NULL, NULL);
}

/* A step writes these places at once, since it may pass over those who sleep. */
void swt_stand_block(const crowd_call *restrict c, size_t first)
{
    for (size_t agent = first; agent < first + CROWD_BLOCK && agent < c->count; agent++) {
        const surface_point p = stand(c, agent);
        const bool stands = p.face != NO_FACE;
        c->standing.at[0][agent] = stands ? p.at.x : NAN;
        c->standing.at[1][agent] = stands ? p.at.y : NAN;
        c->standing.faces[agent] = p.face;
        if (c->is_step && c->options.agents && *footing_word(c, agent) != ON_A_LINK)
            *footing_word(c, agent) = p.face + 1;
        for (unsigned a = 0; stands && c->is_step && a < 2; a++)
            write_at(c->position[a], agent, c->standing.at[a][agent]);
        if (!stands || !c->has_floors)
            continue;
        c->standing.storeys[agent] = storey_at(c, agent, p);
        if (c->is_step) {
            write_at(c->position[2], agent, c->standing.storeys[agent].ground);
            write_at(c->velocity[2], agent, 0);
        }
    }
}

void swt_gather_footings(const crowd_call *restrict c, size_t first)
{
    for (size_t slot = first; slot < first + CROWD_BLOCK; slot++) {
        const bool is_placed = slot < c->placed;
        c->clearance[slot] = 0;
        c->start_faces[slot] = is_placed ? c->standing.faces[c->agent[slot]] : 0;
        if (c->has_floors)
            c->storeys[slot] = is_placed ? c->standing.storeys[c->agent[slot]] : (storey){0};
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

void swt_look_for_edges(walls_ahead *ahead, const crowd_call *restrict c, size_t first)
{
    memset(ahead, 0, sizeof *ahead);
    for (size_t i = 0, slot = first; i < CROWD_BLOCK && slot < c->placed; i++, slot++) {
        const xy wish = {floats_at(c, WISH_X, first)[i], floats_at(c, WISH_Y, first)[i]};
        const xy heading = {c->motions[slot].heading_x, c->motions[slot].heading_y};
        const float speed = lesser(xy_length(wish), floats_at(c, MAX_SPEED, first)[i]);
        const surface_point from = start_of(c, slot);
        const xy to =
            xy_offset(from.at, heading, speed * floats_at(c, HORIZON, first)[i] * WALL_HORIZON);
        const surface_ray ray =
            swt_walk_straight(c->options.mesh, from, to, layers_at(c, WALL_LAYERS, first)[i]);
        if (!ray.is_stopped)
            continue;
        ahead->normal[0][i] = ray.normal.x;
        ahead->normal[1][i] = ray.normal.y;
        ahead->gap[i] = larger(xy_dot(xy_minus(from.at, ray.end.at), ray.normal), 0);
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
