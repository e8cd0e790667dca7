/* Moves a crowd along a mesh's surface: a probe ahead of each agent, and a slide of each move.
 * Both set out from where the agent began the step, so that no push takes it over an edge.
 */
#include "crowd/discs.h"
#include "crowd/on_mesh.h"
#include "mesh/surface.h"

_Static_assert((int)CROWD_BLOCK == (int)MESH_BLOCK, "a block is one query");

/* A steeper face is a sliver or a stair's riser, and says nothing of the ground round it. */
#define STEEPEST 3.0f
/* A probe that falls short by under this share of its length only grazes an edge. */
#define GRAZING 0.01f

void OF_BACKEND(gather_footings)(const crowd_call *restrict c, size_t first)
{
    const swt_mesh *mesh = c->options.mesh;
    const size_t count = count_bits(placed_in_block(c, first));
    float ground[CROWD_BLOCK];
    for (size_t i = 0; i < CROWD_BLOCK; i++) {
        c->start_faces[first + i] = i < count ? c->standing.faces[c->agent[first + i]] : 0;
        ground[i] = i < count ? c->standing.ground[c->agent[first + i]] : 0;
    }
    memset(c->clearance + first, 0, CROWD_BLOCK * sizeof(float));
    if (count == 0) /* the mesh may have no face to read */
        memset(c->storeys + first, 0, CROWD_BLOCK * sizeof(storey));
    if (!c->has_floors || count == 0)
        return;
    for (size_t i = 0, slot = first; i < CROWD_BLOCK; i += LANES, slot += LANES) {
        lanes plane[4];
        load_records(plane, &faces_of(mesh)->height, sizeof(mesh_face) / sizeof(float),
                     c->start_faces + slot);
        const lanes height = load(floats_at(c, HEIGHT, slot)), most = splat(STEEPEST);
        store_records(&c->storeys[slot].ground, load(ground + i),
                      pick(greater(height, splat(0)), height, splat(mesh->headroom)),
                      clamped(plane[1], negate(most), most), clamped(plane[2], negate(most), most));
    }
}

/* The caller adds where they go. */
INLINE void start_movers(mesh_movers *movers, const crowd_call *c, size_t first)
{
    for (size_t i = 0, slot = first; i < CROWD_BLOCK; i += LANES, slot += LANES) {
        store_vec((float *[]){movers->x, movers->y}, i, vec_at(c->start, slot));
        int_store(movers->face + i, int_load(c->start_faces + slot));
        int_store(movers->layers + i, int_load(layers_at(c, WALL_LAYERS, slot)));
        store(movers->height + i, splat(0));
    }
}

/* Slides a probe along each wish. One that falls short ends at the point of an edge that is nearest
   its target, so the way back from that target is the edge's normal. */
void OF_BACKEND(look_for_edges)(walls_ahead *ahead, const crowd_call *restrict c, size_t first)
{
    mesh_movers probes;
    float *const ends[] = {probes.x, probes.y}, *const targets[] = {probes.to_x, probes.to_y};
    start_movers(&probes, c, first);
    uint64_t looking = 0;
    for (size_t i = 0, slot = first; i < CROWD_BLOCK; i += LANES, slot += LANES) {
        const lanes speed =
            minimum(length_of(column_vec(c, WISH_X, slot)), load(floats_at(c, MAX_SPEED, slot)));
        const lanes reach = mul(mul(speed, load(floats_at(c, HORIZON, slot))), splat(WALL_HORIZON));
        const vec way = scaled(motions_at(c->motions + slot, in_order).heading, reach);
        store_vec(targets, i, plus(vec_at(c->start, slot), way));
        looking |= (uint64_t)bits_of_flags(greater(squared(way), splat(0))) << i;
    }
    const uint64_t stopped =
        swt_slide_on_mesh(c->options.mesh, &probes, looking & placed_in_block(c, first));
    for (size_t i = 0, slot = first; i < CROWD_BLOCK; i += LANES, slot += LANES) {
        const vec start = vec_at(c->start, slot), end = vec_at(ends, i), to = vec_at(targets, i);
        const vec back = minus(end, to);
        const lanes least = mul_add(length_of(minus(to, start)), splat(GRAZING), splat(1e-15f));
        const flags sees_edge =
            both(flags_from_bits((unsigned)(stopped >> i)), greater(length_of(back), least));
        const vec normal = vec_only_if(sees_edge, scaled(back, divide(splat(1), length_of(back))));
        store_vec((float *[]){ahead->normal[0], ahead->normal[1]}, i, normal);
        store(ahead->gap + i, maximum(dot_of(minus(start, end), normal), splat(0)));
    }
}

/* Notes where each slide ends. Most agents touch nobody between a step's two slides, and are not
   slid again. */
INLINE void slide(const crowd_call *c, size_t first, disc *moved, bool is_again)
{
    mesh_movers movers;
    start_movers(&movers, c, first);
    uint64_t unmoved = 0;
    for (size_t i = 0, slot = first; i < CROWD_BLOCK; i += LANES, slot += LANES) {
        const vec to = discs_at(moved + slot, in_order).at;
        store_vec((float *[]){movers.to_x, movers.to_y}, i, to);
        if (is_again) {
            const vec last = vec_at(c->slid.at, slot);
            unmoved |= (uint64_t)bits_of_flags(both(equal(to.x, last.x), equal(to.y, last.y))) << i;
        }
    }
    const uint64_t moving = placed_in_block(c, first) & ~unmoved;
    swt_slide_on_mesh(c->options.mesh, &movers, moving);
    for (size_t i = 0, slot = first; i < CROWD_BLOCK; i += LANES, slot += LANES) {
        vec end = vec_at((float *[]){movers.x, movers.y}, i);
        lanes ground = load(movers.height + i);
        int_lanes face = int_load(movers.face + i);
        if (is_again) {
            const flags moves = flags_from_bits((unsigned)(moving >> i));
            end = pick_vec(moves, end, vec_at(c->slid.at, slot));
            ground = pick(moves, ground, load(c->slid.ground + slot));
            face = int_pick(moves, face, int_load(c->slid.faces + slot));
        }
        move_discs(moved + slot, moved + slot, end);
        store_vec(c->slid.at, slot, end);
        store(c->slid.ground + slot, ground);
        int_store(c->slid.faces + slot, face);
    }
}

void OF_BACKEND(slide_along_edges)(const crowd_call *restrict c, size_t first, disc *moved)
{
    slide(c, first, moved, false);
}

void OF_BACKEND(end_on_mesh)(const crowd_call *restrict c, size_t first, disc *moved)
{
    slide(c, first, moved, true);
    const size_t end = first + count_bits(placed_in_block(c, first));
    for (size_t slot = first; c->options.agents && slot < end; slot++)
        *footing_word(c, c->agent[slot]) = c->slid.faces[slot] + 1;
    const float per_dt = 1 / c->dt;
    for (size_t slot = first; c->has_floors && slot < end; slot++) {
        const float ground = c->slid.ground[slot];
        write_at(c->position[2], c->agent[slot], ground);
        write_at(c->velocity[2], c->agent[slot], (ground - c->storeys[slot].ground) * per_dt);
    }
}
