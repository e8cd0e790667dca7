/* Stands a crowd on a navigation mesh, and casts its few rays.
 *
 * A step first stands each agent on an open face. Every move and ray then walks the surface from
 * there, so no push takes an agent over an edge or to another floor. The baker has shrunk the mesh
 * by the agents' radius, so its edges stop centres where walls would stop rims.
 */
#include "crowd/on_mesh.h"

#include "mesh/surface/face.h"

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

/* A step in which agents rest writes these at once, since it may pass over those who sleep. */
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
    if (c->settles)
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

void swt_keep_off_vertices(const swt_mesh *mesh, mesh_movers *movers, uint64_t which)
{
    for (; which; which &= which - 1) {
        const unsigned i = lowest_bit(which);
        const mesh_face *f = &faces_of(mesh)[movers->face[i]];
        const xy at = {movers->x[i], movers->y[i]};
        for (unsigned corner = 0; corner < 3; corner++) {
            if (!xy_is_same(at, corner_of(f, corner)))
                continue;
            const xy middle = xy_between(corner_of(f, next_corner(corner)),
                                         corner_of(f, previous_corner(corner)), 0.5f);
            const float step = 2 * ROUNDING * larger(size_of_point(at), size_of_point(middle));
            const xy inside = xy_offset(at, xy_unit(xy_minus(middle, at)), step);
            if (!face_holds(f, inside))
                continue;
            movers->x[i] = inside.x;
            movers->y[i] = inside.y;
            movers->height[i] = swt_height_on_face(mesh, movers->face[i], inside);
        }
    }
}

bool swt_meets_edge(xy *normal, const crowd_call *c, size_t slot, xy from, xy to)
{
    const swt_mesh *mesh = c->options.mesh;
    const uint32_t layers = *layers_at(c, WALL_LAYERS, slot);
    surface_point origin = {{c->start[0][slot], c->start[1][slot]}, c->start_faces[slot]};
    if (!xy_is_same(origin.at, from))
        origin = swt_walk_sliding(mesh, origin, from, layers);
    const surface_ray ray = swt_walk_straight(mesh, origin, to, layers);
    if (ray.is_stopped)
        *normal = ray.normal;
    return ray.is_stopped;
}
