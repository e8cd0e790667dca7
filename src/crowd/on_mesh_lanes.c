/* Moves a crowd along a mesh's surface: a ray ahead of each agent, and a slide of each move.
 * Both set out from where the agent began the step, so that no push takes it over an edge.
 */
#include "crowd/discs.h"
#include "crowd/on_mesh.h"

_Static_assert((int)CROWD_BLOCK == (int)MESH_BLOCK, "a block is one query");

/* A steeper face is a sliver or a stair's riser, and says nothing of the ground round it. */
#define STEEPEST 3.0f
/* Routes aim right at corners. A ray that passes one within this share of its length is clear. */
#define GRAZING 0.01f

enum { MOST_FACES_AHEAD = 32 };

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

typedef struct edges {
    vec from, to; /* from the rays' starts */
} edges;

/* Follows rays from face to face, and returns those that come to a closed edge. It is only a
   warning, so it need not be exact at vertices, as a slide must. */
INLINE flags find_edges_ahead(edges *last, const crowd_call *c, size_t slot, vec way, flags going)
{
    const mesh_face *all = faces_of(c->options.mesh);
    const size_t step = sizeof *all / sizeof(float);
    const vec start = vec_at(c->start, slot);
    const int_lanes layers = int_load(layers_at(c, WALL_LAYERS, slot));
    int_lanes face = int_load(c->start_faces + slot);
    flags is_stopped = flags_from_bits(0);
    for (unsigned round = 0; round < MOST_FACES_AHEAD && any(going); round++) {
        uint32_t faces[LANES];
        int_store(faces, int_only_if(going, face));
        lanes x[4], y[4], across[4];
        load_records(x, all->x, step, faces);
        load_records(y, all->y, step, faces);
        load_records(across, (const float *)all->across, step, faces);
        const flags is_shut = both(going, share_a_bit(bits_of(x[3]), layers));
        const flags is_inside = but_not(going, is_shut);
        vec corner[3];
        flags is_left[3], leaves = flags_from_bits(0);
        UNROLL_FULLY
        for (unsigned i = 0; i < 3; i++) {
            corner[i] = minus(vec2(x[i], y[i]), start);
            is_left[i] = greater(cross_z(way, corner[i]), splat(0));
        }
        UNROLL_FULLY
        for (unsigned i = 0; i < 3; i++) {
            const unsigned next = (i + 1) % 3;
            const flags is_exit = both(is_inside, but_not(is_left[next], is_left[i]));
            last->from = pick_vec(is_exit, corner[i], last->from);
            last->to = pick_vec(is_exit, corner[next], last->to);
            face = int_pick(is_exit, bits_of(across[i]), face);
            leaves = either(leaves, is_exit);
        }
        leaves =
            both(leaves, less(cross_z(minus(last->from, way), minus(last->to, way)), splat(0)));
        going = both(leaves, int_differs(face, int_splat(NO_FACE)));
        is_stopped = either(either(is_stopped, is_shut), but_not(leaves, going));
    }
    return is_stopped;
}

/* Casts a ray along each wish, and notes the gap to the line of the edge that it hits. */
void OF_BACKEND(look_for_edges)(walls_ahead *ahead, const crowd_call *restrict c, size_t first)
{
    const uint64_t placed = placed_in_block(c, first);
    for (size_t i = 0, slot = first; i < CROWD_BLOCK; i += LANES, slot += LANES) {
        const lanes speed =
            minimum(length_of(column_vec(c, WISH_X, slot)), load(floats_at(c, MAX_SPEED, slot)));
        const lanes reach = mul(mul(speed, load(floats_at(c, HORIZON, slot))), splat(WALL_HORIZON));
        const vec way = scaled(motions_at(c->motions + slot, in_order).heading, reach);
        const flags looks =
            both(flags_from_bits((unsigned)(placed >> i)), greater(squared(way), splat(0)));
        edges hit = {way, way};
        const flags is_stopped = find_edges_ahead(&hit, c, slot, way, looks);
        const lanes from_ends = minimum(cross_z(hit.from, way), cross_z(way, hit.to));
        const flags sees = both(is_stopped, greater(from_ends, mul(squared(way), splat(GRAZING))));
        const vec along = unit(minus(hit.to, hit.from));
        const vec normal = vec_only_if(sees, vec2(negate(along.y), along.x));
        store_vec((float *[]){ahead->normal[0], ahead->normal[1]}, i, normal);
        store(ahead->gap + i, maximum(negate(dot_of(hit.from, normal)), splat(0)));
    }
}

/* Notes where each slide ends. Most agents touch nobody between a step's two slides, and are not
   slid again. */
INLINE void slide(const crowd_call *c, size_t first, disc *moved, bool is_again)
{
    mesh_movers movers;
    uint64_t unmoved = 0;
    for (size_t i = 0, slot = first; i < CROWD_BLOCK; i += LANES, slot += LANES) {
        const vec to = discs_at(moved + slot, in_order).at;
        store_vec((float *[]){movers.x, movers.y}, i, vec_at(c->start, slot));
        store(movers.height + i, splat(0));
        int_store(movers.face + i, int_load(c->start_faces + slot));
        int_store(movers.layers + i, int_load(layers_at(c, WALL_LAYERS, slot)));
        store_vec((float *[]){movers.to_x, movers.to_y}, i, to);
        if (is_again) {
            const vec last = vec_at(c->slid.at, slot);
            unmoved |= (uint64_t)bits_of_flags(both(equal(to.x, last.x), equal(to.y, last.y))) << i;
        }
    }
    const uint64_t moving = placed_in_block(c, first) & ~unmoved;
    const uint64_t stopped = swt_slide_on_mesh(c->options.mesh, &movers, moving);
    if (stopped)
        swt_keep_off_vertices(c->options.mesh, &movers, stopped);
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
