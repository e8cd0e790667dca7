/* Locates, stands and slides a block of points, one to a lane.
 *
 * The lanes settle only what floats decide beyond doubt: a point well inside its face, and a walk
 * over open edges that meets no vertex. All else goes to the plain functions of surface.h, whose
 * results these therefore are.
 */
#include "maths/across.h"
#include "mesh/surface/blocks.h"
#include "mesh/surface/floor.h"

enum { ALL_LANES = (1 << LANES) - 1, MOST_ROUNDS = 32 };

/* A face is four records of four words. */
enum { FACE_WORDS = sizeof(mesh_face) / sizeof(float), XS = 0, YS = 4, ACROSS = 8, PLANE = 12 };

/* A face and a point in each lane. */
typedef struct face_lanes {
    lanes x[3], y[3], at_x, at_y;
    lanes side[3]; /* side_of each edge, in floats */
    int_lanes layers;
} face_lanes;

INLINE void load_of_faces(lanes field[4], const swt_mesh *m, unsigned record, const uint32_t *faces)
{
    load_records(field, (const float *)faces_of(m) + record, FACE_WORDS, faces);
}

/* The same faces with other points. */
INLINE face_lanes with_points(face_lanes f, lanes x, lanes y)
{
    f.at_x = x;
    f.at_y = y;
    UNROLL
    for (unsigned i = 0; i < 3; i++) {
        const unsigned j = next_corner(i);
        f.side[i] = sub(mul(sub(f.x[i], x), sub(f.y[j], y)), mul(sub(f.y[i], y), sub(f.x[j], x)));
    }
    return f;
}

INLINE face_lanes faces_from(const swt_mesh *m, const uint32_t *faces, lanes x, lanes y)
{
    lanes xs[4], ys[4];
    load_of_faces(xs, m, XS, faces);
    load_of_faces(ys, m, YS, faces);
    return with_points(
        (face_lanes){{xs[0], xs[1], xs[2]}, {ys[0], ys[1], ys[2]}, .layers = bits_of(xs[3])}, x, y);
}

/* Then the face certainly holds the point. */
INLINE flags is_well_inside(const face_lanes *f)
{
    const lanes zero = splat(0);
    return both(both(greater(f->side[0], zero), greater(f->side[1], zero)),
                greater(f->side[2], zero));
}

INLINE flags may_be_inside(const face_lanes *f)
{
    return greater_equal(minimum(minimum(f->side[0], f->side[1]), f->side[2]), splat(0));
}

INLINE unsigned lanes_of(uint64_t which, unsigned first)
{
    return (unsigned)(which >> first) & ALL_LANES;
}

/* Copies a block's faces, with face 0 for any that is no face. Returns the real ones. Apart from
   the loops that load the faces, it lets those loads start early. */
INLINE uint64_t take_faces(uint32_t safe[MESH_BLOCK], const swt_mesh *m, const mesh_movers *b)
{
    flags is_face[MESH_BLOCK / LANES];
    for (unsigned i = 0; i < MESH_BLOCK; i += LANES) {
        const int_lanes face = int_load(b->face + i);
        is_face[i / LANES] =
            both(int_less(int_splat(NO_FACE), face), int_less(face, int_splat(m->face_count)));
        int_store(safe + i, int_only_if(is_face[i / LANES], face));
    }
    return word_of_flags(is_face);
}

/* At the points of `f`. `plane` is the faces' PLANE record. */
INLINE lanes ground_heights(const swt_mesh *m, const uint32_t *faces, const face_lanes *f,
                            const lanes plane[4], flags wanted)
{
    const lanes x = sub(f->at_x, f->x[0]), y = sub(f->at_y, f->y[0]);
    const lanes on_plane = mul_add(y, plane[2], mul_add(x, plane[1], plane[0]));
    const flags is_detailed = both(wanted, int_differs(bits_of(plane[3]), int_splat(0)));
    if (USUALLY(!has_detail(m)))
        return on_plane;
    float at_x[LANES], at_y[LANES], heights[LANES];
    store(at_x, f->at_x);
    store(at_y, f->at_y);
    store(heights, on_plane);
    for (unsigned bits = bits_of_flags(is_detailed); bits; bits &= bits - 1) {
        const unsigned i = lowest_bit(bits);
        heights[i] = swt_height_on_face(m, faces[i], (xy){at_x[i], at_y[i]});
    }
    return load(heights);
}

/* What a pass over the movers' own faces does. */
enum { CHECKS_HINTS = 1, CHECKS_LAYERS = 2, MOVES = 4 };

typedef struct pass_result {
    uint64_t in_face; /* those whose faces are right */
    uint64_t moved; /* of those, the ones whose targets are well inside, and which are now there */
} pass_result;

/* A hint is right if its point is well inside it, and near it in height. Those that are right, or
   have moved, get the ground's height. `steps` is a constant. */
INLINE pass_result pass_over_faces(const swt_mesh *m, mesh_movers *b, uint64_t which,
                                   unsigned steps)
{
    for (uint64_t rest = steps & CHECKS_HINTS && !m->has_z ? which : 0; rest; rest &= rest - 1)
        b->height[lowest_bit(rest)] = 0;
    pass_result result = {0, 0};
    const lanes reach = splat(floor_reach(m));
    uint32_t faces[MESH_BLOCK];
    which &= take_faces(faces, m, b);
    for (unsigned i = 0; i < MESH_BLOCK; i += LANES) {
        if (!lanes_of(which, i))
            continue;
        lanes plane[4], height = load(b->height + i);
        load_of_faces(plane, m, PLANE, faces + i);
        const face_lanes from = faces_from(m, faces + i, load(b->x + i), load(b->y + i));
        flags is_right = flags_from_bits(lanes_of(which, i));
        if (steps & CHECKS_LAYERS)
            is_right = but_not(is_right, share_a_bit(from.layers, int_load(b->layers + i)));
        if (steps & CHECKS_HINTS) {
            is_right = both(is_right, is_well_inside(&from));
            const lanes ground = ground_heights(m, faces + i, &from, plane, is_right);
            is_right = both(is_right, less_equal(magnitude(sub(ground, height)), reach));
            height = pick(is_right, ground, height);
        }
        if (steps & MOVES) {
            const face_lanes to = with_points(from, load(b->to_x + i), load(b->to_y + i));
            const flags stays = both(is_right, is_well_inside(&to));
            height = pick(stays, ground_heights(m, faces + i, &to, plane, stays), height);
            store(b->x + i, pick(stays, to.at_x, from.at_x));
            store(b->y + i, pick(stays, to.at_y, from.at_y));
            result.moved |= (uint64_t)bits_of_flags(stays) << i;
        }
        store(b->height + i, height);
        result.in_face |= (uint64_t)bits_of_flags(is_right) << i;
    }
    return result;
}

enum { MOST_CANDIDATES = 512 };

/* Movers, each with a face. One may be listed many times. */
typedef struct candidates {
    uint32_t mover[MOST_CANDIDATES + MAX_WIDTH], face[MOST_CANDIDATES + MAX_WIDTH];
    unsigned count;
} candidates;

enum { IS_DOUBTFUL = MESH_BLOCK }; /* added to a candidate's mover */

/* cell_along. */
INLINE lanes cells_along(const mesh_index *index, lanes distance, uint32_t count)
{
    const lanes cells = maximum(mul(distance, splat(index->cells_per_unit)), splat(0));
    return from_int(to_int(minimum(cells, splat((float)(count - 1)))));
}

INLINE void find_cells(uint32_t cell_of[MESH_BLOCK], const swt_mesh *m, const mesh_movers *b)
{
    const mesh_index *index = index_of(m);
    for (unsigned i = 0; i < MESH_BLOCK; i += LANES) {
        const lanes x = cells_along(index, sub(load(b->x + i), splat(m->low.x)), index->columns);
        const lanes y = cells_along(index, sub(load(b->y + i), splat(m->low.y)), index->rows);
        int_store(cell_of + i, to_int(mul_add(y, splat((float)index->columns), x)));
    }
}

/* Lists the faces of the points' cells while there is room, and returns the points that are left.
   Those whose cells are crowded are added to `crowded`. */
INLINE uint64_t list_candidates(candidates *c, uint64_t *crowded, const swt_mesh *m,
                                const uint32_t *cell_of, uint64_t which)
{
    const uint32_t *cells = mesh_part(m, index_of(m)->cells),
                   *lists = mesh_part(m, index_of(m)->lists);
    unsigned count = 0;
    for (; which && count + MOST_CELL_FACES <= MOST_CANDIDATES; which &= which - 1) {
        const uint32_t i = lowest_bit(which), cell = cells[cell_of[i]];
        if (RARELY(cell == CROWDED_CELL)) {
            *crowded |= (uint64_t)1 << i;
            continue;
        }
        unsigned n = 0;
        do {
            int_store(c->face + count + n, int_load(lists + (cell >> CELL_COUNT_BITS) + n));
            int_store(c->mover + count + n, int_splat(i));
        } while ((n += LANES) < (cell & MOST_CELL_FACES));
        count += cell & MOST_CELL_FACES;
    }
    c->count = count;
    return which;
}

/* Keeps the candidates that may hold their points. */
INLINE void sift_candidates(candidates *c, const swt_mesh *m, const mesh_movers *b)
{
    int_store(c->mover + c->count, int_splat(0));
    int_store(c->face + c->count, int_splat(0));
    unsigned kept = 0;
    for (unsigned n = 0; n < c->count; n += LANES) {
        const uint32_t *movers = c->mover + n;
        const face_lanes f = faces_from(m, c->face + n, load_indexed(b->x, 1, movers),
                                        load_indexed(b->y, 1, movers));
        const flags is_listed = int_less(counted_up(int_splat(0), n), int_splat(c->count));
        const unsigned bits = bits_of_flags(both(is_listed, may_be_inside(&f)));
        const int_lanes doubt = int_pick(is_well_inside(&f), int_splat(0), int_splat(IS_DOUBTFUL));
        int_store(c->mover + kept, int_compressed(bits, int_add(int_load(movers), doubt)));
        int_store(c->face + kept, int_compressed(bits, int_load(c->face + n)));
        kept += count_lanes(bits);
    }
    c->count = kept;
}

/* The answers of nearest_floor, with each face under the bits of its squared distance. */
typedef struct floors {
    uint64_t rank[MESH_BLOCK];
    float height[MESH_BLOCK];
} floors;

INLINE void rank_candidates(floors *best, const candidates *c, const swt_mesh *m,
                            const mesh_movers *b)
{
    for (unsigned n = 0; n < c->count; n++) {
        const uint32_t i = c->mover[n] % MESH_BLOCK, face = c->face[n];
        const xy at = {b->x[i], b->y[i]};
        if (RARELY(c->mover[n] & IS_DOUBTFUL) && !face_holds(&faces_of(m)[face], at))
            continue;
        const float heights[2] = {best->height[i], ground_height(m, face, at)};
        const float rise = heights[1] - b->height[i];
        const uint64_t rank = (uint64_t)bits_of_float(rise * rise) << 32 | face;
        best->height[i] = heights[rank < best->rank[i]];
        best->rank[i] = rank < best->rank[i] ? rank : best->rank[i];
    }
}

static void find_floors(floors *best, const swt_mesh *m, const mesh_movers *b, uint64_t which)
{
    memset(best->rank, 0xFF, sizeof best->rank);
    memcpy(best->height, b->height, sizeof best->height);
    uint32_t cell_of[MESH_BLOCK];
    find_cells(cell_of, m, b);
    uint64_t crowded = 0;
    while (which) {
        candidates c;
        which = list_candidates(&c, &crowded, m, cell_of, which);
        sift_candidates(&c, m, b);
        rank_candidates(best, &c, m, b);
    }
    for (; crowded; crowded &= crowded - 1) {
        const unsigned i = lowest_bit(crowded);
        const nearest floor = nearest_floor_in_tree(m, (xy){b->x[i], b->y[i]}, b->height[i]);
        best->rank[i] = floor.point.face;
        best->height[i] = floor.height;
    }
}

/* A point on an edge of its hint stays in it. */
INLINE nearest floor_of_mover(const swt_mesh *m, const mesh_movers *b, const floors *found,
                              unsigned i)
{
    const xy at = {b->x[i], b->y[i]};
    if (RARELY(b->face[i] != (uint32_t)found->rank[i] &&
               is_on_hint(m, b->face[i], at, b->height[i])))
        return (nearest){{at, b->face[i]}, ground_height(m, b->face[i], at), 0};
    return (nearest){{at, (uint32_t)found->rank[i]}, found->height[i], 0};
}

uint64_t OF_BACKEND(locate_on_mesh)(const swt_mesh *m, mesh_movers *b, uint64_t which)
{
    uint64_t found = pass_over_faces(m, b, which, CHECKS_HINTS).in_face;
    floors nearest_floors;
    if ((which &= ~found) != 0)
        find_floors(&nearest_floors, m, b, which);
    for (; which; which &= which - 1) {
        const unsigned i = lowest_bit(which);
        const nearest floor = floor_of_mover(m, b, &nearest_floors, i);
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
    uint64_t found = pass_over_faces(m, b, which, CHECKS_HINTS | CHECKS_LAYERS).in_face;
    floors nearest_floors;
    if ((which &= ~found) != 0)
        find_floors(&nearest_floors, m, b, which);
    for (; which; which &= which - 1) {
        const unsigned i = lowest_bit(which);
        const nearest floor = floor_of_mover(m, b, &nearest_floors, i);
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

/* For those that may leave their faces, which are few. Returns those that fall short. */
static uint64_t slide_on(const swt_mesh *m, mesh_movers *b, uint64_t unsure)
{
    walkers leaving, arrived;
    leaving.count = arrived.count = 0;
    uint64_t stopped = 0;
    for (uint64_t rest = unsure; rest; rest &= rest - 1) {
        leaving.mover[leaving.count] = lowest_bit(rest);
        leaving.face[leaving.count++] = b->face[lowest_bit(rest)];
    }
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

uint64_t OF_BACKEND(slide_on_mesh)(const swt_mesh *m, mesh_movers *b, uint64_t which)
{
    return slide_on(m, b, which & ~pass_over_faces(m, b, which, MOVES).moved);
}

uint64_t OF_BACKEND(move_on_mesh)(const swt_mesh *m, mesh_movers *b, uint64_t which)
{
    const pass_result pass = pass_over_faces(m, b, which, CHECKS_HINTS | CHECKS_LAYERS | MOVES);
    const uint64_t lost = which & ~pass.in_face;
    const uint64_t stopped =
        lost ? OF_BACKEND(slide_on_mesh)(m, b, OF_BACKEND(stand_on_mesh)(m, b, lost)) : 0;
    return stopped | slide_on(m, b, pass.in_face & ~pass.moved);
}
