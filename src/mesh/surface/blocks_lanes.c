/* Stands and slides a block of points, one to a lane.
 *
 * The lanes settle only what floats decide beyond doubt: a point well inside its face, and a walk
 * over open edges that meets no vertex. All else goes to the plain functions of surface.h, whose
 * results these therefore are.
 */
#include "maths/across.h"
#include "mesh/surface/blocks.h"
#include "mesh/surface/floor.h"

enum { ALL_LANES = (1 << LANES) - 1, MOST_ROUNDS = 32 };

INLINE unsigned lanes_of(uint64_t which, unsigned first)
{
    return (unsigned)(which >> first) & ALL_LANES;
}

/* The lanes that are not wanted get face 0. */
INLINE void take_faces(uint32_t safe[LANES], int_lanes faces, flags wanted)
{
    int_store(safe, int_only_if(wanted, faces));
}

/* height_of_plane, at the points that the faces were taken from. */
INLINE lanes plane_heights(const swt_mesh *m, const uint32_t *faces, const face_lanes *f)
{
    lanes plane[4];
    load_of_faces(plane, m, PLANE, faces);
    const lanes x = sub(f->at_x, f->x[0]), y = sub(f->at_y, f->y[0]);
    return mul_add(y, plane[2], mul_add(x, plane[1], plane[0]));
}

INLINE lanes ground_heights(const swt_mesh *m, const uint32_t *faces, const face_lanes *f,
                            const float *x, const float *y, flags wanted)
{
    if (!has_detail(m))
        return plane_heights(m, faces, f);
    float heights[LANES] = {0};
    for (unsigned bits = bits_of_flags(wanted); bits; bits &= bits - 1) {
        const unsigned i = lowest_bit(bits);
        heights[i] = swt_height_on_face(m, faces[i], (xy){x[i], y[i]});
    }
    return load(heights);
}

/* Returns the points that are well inside their hints, and gives them the ground's height. */
INLINE uint64_t confirm_hints(const swt_mesh *m, mesh_movers *b, uint64_t which, bool has_layers)
{
    uint64_t confirmed = 0;
    for (unsigned i = 0; i < MESH_BLOCK; i += LANES) {
        const int_lanes hint = int_load(b->face + i);
        const flags is_face =
            both(int_less(int_splat(NO_FACE), hint), int_less(hint, int_splat(m->face_count)));
        flags is_right = both(flags_from_bits(lanes_of(which, i)), is_face);
        if (!any(is_right))
            continue;
        uint32_t faces[LANES];
        take_faces(faces, hint, is_right);
        const face_lanes f = faces_from(m, faces, load(b->x + i), load(b->y + i));
        is_right = both(is_right, is_well_inside(&f));
        if (has_layers)
            is_right = but_not(is_right, share_a_bit(f.layers, int_load(b->layers + i)));
        const lanes given = load(b->height + i);
        const lanes ground = ground_heights(m, faces, &f, b->x + i, b->y + i, is_right);
        if (m->has_z)
            is_right =
                both(is_right, less_equal(magnitude(sub(ground, given)), splat(floor_reach(m))));
        store(b->height + i, pick(is_right, ground, given));
        confirmed |= (uint64_t)bits_of_flags(is_right) << i;
    }
    return confirmed;
}

INLINE bool is_on_hint(const swt_mesh *m, uint32_t hint, xy at, float height)
{
    return hint < m->face_count && face_holds(&faces_of(m)[hint], at) &&
           fabsf(ground_height(m, hint, at) - height) <= floor_reach(m);
}

/* A point on an edge of its hint stays in it. */
INLINE nearest floor_of_mover(const swt_mesh *m, const mesh_movers *b, unsigned i)
{
    const xy at = {b->x[i], b->y[i]};
    const float height = m->has_z ? b->height[i] : 0;
    if (RARELY(is_on_hint(m, b->face[i], at, height)))
        return (nearest){{at, b->face[i]}, ground_height(m, b->face[i], at), 0};
    return nearest_floor(m, at, height);
}

uint64_t OF_BACKEND(locate_on_mesh)(const swt_mesh *m, mesh_movers *b, uint64_t which)
{
    uint64_t found = confirm_hints(m, b, which, false);
    for (which &= ~found; which; which &= which - 1) {
        const unsigned i = lowest_bit(which);
        const nearest floor = floor_of_mover(m, b, i);
        b->face[i] = floor.point.face;
        b->height[i] = floor.height;
        found |= (uint64_t)(floor.point.face != NO_FACE) << i;
    }
    return found;
}

INLINE void place(const swt_mesh *m, mesh_movers *b, unsigned i, surface_point p)
{
    b->x[i] = p.at.x;
    b->y[i] = p.at.y;
    b->face[i] = p.face;
    if (p.face != NO_FACE)
        b->height[i] = ground_height(m, p.face, p.at);
}

uint64_t OF_BACKEND(stand_on_mesh)(const swt_mesh *m, mesh_movers *b, uint64_t which)
{
    uint64_t found = confirm_hints(m, b, which, true);
    for (which &= ~found; which; which &= which - 1) {
        const unsigned i = lowest_bit(which);
        const nearest floor = floor_of_mover(m, b, i);
        if (is_open_face(m, floor.point.face, b->layers[i]) &&
            fabsf(floor.height - b->height[i]) <= floor_reach(m)) {
            b->face[i] = floor.point.face;
            b->height[i] = floor.height;
        } else {
            place(m, b, i,
                  swt_stand_on_mesh(m, floor.point.at, b->height[i], b->layers[i], b->face[i], NULL,
                                    NULL));
        }
        found |= (uint64_t)(b->face[i] != NO_FACE) << i;
    }
    return found;
}

/* Movers, each with the face that it has come to. */
typedef struct walkers {
    uint32_t mover[MESH_BLOCK + LANES], face[MESH_BLOCK + LANES];
    unsigned count;
} walkers;

INLINE void enlist(walkers *list, flags which, int_lanes movers, int_lanes faces)
{
    const unsigned bits = bits_of_flags(which);
    int_store(list->mover + list->count, int_compressed(bits, movers));
    int_store(list->face + list->count, int_compressed(bits, faces));
    list->count += count_lanes(bits);
}

/* Ends the moves that stay within their faces, which are most. Lists and returns the others. */
INLINE uint64_t move_within_faces(const swt_mesh *m, mesh_movers *b, uint64_t which,
                                  walkers *leaving)
{
    for (unsigned i = 0; i < MESH_BLOCK; i += LANES) {
        if (!lanes_of(which, i))
            continue;
        const flags wanted = flags_from_bits(lanes_of(which, i));
        const lanes x = load(b->to_x + i), y = load(b->to_y + i);
        uint32_t faces[LANES];
        take_faces(faces, int_load(b->face + i), wanted);
        const face_lanes f = faces_from(m, faces, x, y);
        const flags stays = both(wanted, is_well_inside(&f));
        const lanes ground = ground_heights(m, faces, &f, b->to_x + i, b->to_y + i, stays);
        store(b->x + i, pick(stays, x, load(b->x + i)));
        store(b->y + i, pick(stays, y, load(b->y + i)));
        store(b->height + i, pick(stays, ground, load(b->height + i)));
        enlist(leaving, but_not(wanted, stays), counted_up(int_splat(0), i), int_load(faces));
        which &= ~((uint64_t)bits_of_flags(stays) << i);
    }
    return which;
}

/* Takes each walker over one edge. The list keeps those that go on. */
INLINE void cross_edges(const swt_mesh *m, const mesh_movers *b, walkers *list, walkers *arrived)
{
    const unsigned count = list->count;
    int_store(list->mover + count, int_splat(0));
    int_store(list->face + count, int_splat(0));
    list->count = 0;
    for (unsigned i = 0; i < count; i += LANES) {
        const uint32_t *movers = list->mover + i;
        const lanes to_x = load_indexed(b->to_x, 1, movers),
                    to_y = load_indexed(b->to_y, 1, movers);
        const lanes x = load_indexed(b->x, 1, movers), y = load_indexed(b->y, 1, movers);
        const face_lanes f = faces_from(m, list->face + i, to_x, to_y);
        lanes across[4];
        load_of_faces(across, m, ACROSS, list->face + i);

        const lanes line_x = sub(to_x, x), line_y = sub(to_y, y), zero = splat(0);
        flags is_sure = int_less(counted_up(int_splat(0), i), int_splat(count));
        is_sure = but_not(is_sure, share_a_bit(f.layers, int_load_indexed(b->layers, 1, movers)));
        is_sure = both(
            is_sure, size_at_most(maximum(magnitude(line_x), magnitude(line_y)), longest_walk(m)));
        lanes turn[3]; /* positive for a corner to the right of the line */
        flags is_passed[3];
        UNROLL
        for (unsigned c = 0; c < 3; c++) {
            turn[c] = sub(mul(sub(f.x[c], x), line_y), mul(sub(f.y[c], y), line_x));
            is_passed[c] = less(f.side[c], zero);
            is_sure = both(is_sure, both(differs(f.side[c], zero), differs(turn[c], zero)));
        }
        lanes beyond = with_bits(int_splat(NO_FACE));
        UNROLL
        for (unsigned c = 0; c < 3; c++) {
            const unsigned next = next_corner(c);
            const flags misses = either(both(is_passed[previous_corner(c)], less(turn[c], zero)),
                                        both(is_passed[next], greater(turn[next], zero)));
            beyond = pick(but_not(is_passed[c], misses), across[c], beyond);
        }
        const int_lanes mover = int_load(movers), face = int_load(list->face + i);
        enlist(arrived, both(is_sure, is_well_inside(&f)), mover, face);
        enlist(list, both(is_sure, int_differs(bits_of(beyond), int_splat(NO_FACE))), mover,
               bits_of(beyond));
    }
}

uint64_t OF_BACKEND(slide_on_mesh)(const swt_mesh *m, mesh_movers *b, uint64_t which)
{
    walkers leaving, arrived;
    leaving.count = arrived.count = 0;
    uint64_t unsure = move_within_faces(m, b, which, &leaving), stopped = 0;
    for (unsigned round = 0; round < MOST_ROUNDS && leaving.count > 0; round++)
        cross_edges(m, b, &leaving, &arrived);
    for (unsigned n = 0; n < arrived.count; n++) {
        const uint32_t i = arrived.mover[n];
        place(m, b, i, (surface_point){{b->to_x[i], b->to_y[i]}, arrived.face[n]});
        unsure &= ~((uint64_t)1 << i);
    }
    for (; unsure; unsure &= unsure - 1) {
        const unsigned i = lowest_bit(unsure);
        const xy to = {b->to_x[i], b->to_y[i]};
        const surface_point from = {{b->x[i], b->y[i]}, b->face[i]};
        const surface_point end = swt_walk_sliding(m, from, to, b->layers[i]);
        place(m, b, i, end);
        stopped |= (uint64_t)!xy_is_same(end.at, to) << i;
    }
    return stopped;
}
