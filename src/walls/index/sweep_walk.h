/* The broad phase of rays and swept discs. It hands a visitor every wall that each lane's sweep may
 * touch, one wall to a lane, until the visitor wants no more of that sweep.
 *
 * Each lane first marches as far as it can through the grid's cells, and the trees take the rest.
 *
 * Within a tree the lanes are a node's branches, which get the slab test together. The sweeps share
 * one stack and open several nodes at a time, so that their waits overlap and few jumps depend on
 * the data. That leaves no order, so a long sweep goes in legs: the first as long as the mean free
 * path of the nodes that it meets, and each further one several times the last.
 */
#ifndef SWT_WALLS_SWEEP_WALK_H
#define SWT_WALLS_SWEEP_WALK_H

#include "walls/index/nodes.h"

/* Which walls each lane meets. The index knows only the layers. */
typedef struct wall_filter {
    int_lanes layers;
    lanes bottom, top; /* of a mover, which passes the walls that are not between them */
    bool has_heights;
} wall_filter;

typedef struct sweep {
    vec from, direction;        /* the second has unit length */
    lanes length, radius, skin; /* a ray has only the first */
    wall_filter meets;
    flags is_active;
} sweep;

/* Meets a wall in each lane, which may be `no_wall`, in other layers, or one that it has met
   before. Lowers `wanted` to how far along each sweep walls still matter. */
typedef void wall_visitor(void *context, const uint32_t names[LANES], lanes *wanted);

/* A round's branches fill a word, or half of one where registers leave less room on the stack. */
enum { NODES_AT_ONCE = (LANES < 16 ? 64 : 32) / BRANCHES, MOST_FOUND = 8, LEG_GROWTH = 4 };
_Static_assert(2 * LANES <= NODES_AT_ONCE * BRANCHES, "the roots of all sweeps must fit one depth");

/* How many cells a sweep marches through. A lone lane is faster in the trees after its first. */
enum { MOST_PIECES = LANES == 1 ? 1 : 24 };

typedef struct wall_walk {
    const swt_walls *walls;
    wall_visitor *visit;
    void *context;
    lanes wanted;

    /* For each axis: where a disc's front and back start, and which bound comes first. */
    float front[2][LANES], back[2][LANES], per_unit[2][LANES];
    uint32_t first[2][LANES], layers[LANES];
    float from[2][LANES], direction[2][LANES], reach[LANES];
    float leg_start[LANES], leg_end[LANES], free_paths_in_leg;

    /* Deeper links lie higher, and one round of NODES_AT_ONCE made all those of one depth. */
    uint32_t stack[NODES_AT_ONCE * BRANCHES * MOST_DEPTH];
    uint32_t found[MOST_FOUND][LANES], found_count[LANES];
} wall_walk;

INLINE lanes time_per_unit(lanes direction)
{
    return divide(splat(1), maximum(magnitude(direction), splat(LEAST_COMPONENT)));
}

INLINE void aim_along_axis(wall_walk *w, unsigned axis, lanes from, lanes direction, lanes reach)
{
    store(w->from[axis], from);
    store(w->direction[axis], direction);
    store(w->front[axis], add(from, times_sign(reach, direction)));
    store(w->back[axis], sub(from, times_sign(reach, direction)));
    store(w->per_unit[axis], times_sign(time_per_unit(direction), direction));
    int_store(w->first[axis], shift_right(bits_of(direction), 31));
}

INLINE void visit_found(wall_walk *w)
{
    const int_lanes counts = int_load(w->found_count), no_wall = int_splat(w->walls->no_wall);
    flags has_one;
    for (uint32_t i = 0; any(has_one = int_less(int_splat(i), counts)); i++) {
        int_store(w->found[i], int_pick(has_one, int_load(w->found[i]), no_wall));
        w->visit(w->context, w->found[i], &w->wanted);
    }
    int_store(w->found_count, int_splat(0));
    store(w->leg_end, minimum(load(w->leg_end), w->wanted));
}

/* When one sweep is within each of several branches. */
typedef struct interval {
    lanes enter, leave;
} interval;

INLINE interval leg_of(const wall_walk *w, unsigned lane)
{
    return (interval){splat(w->leg_start[lane]), splat(w->leg_end[lane])};
}

INLINE interval between(interval t, const wall_walk *w, unsigned lane, unsigned axis, lanes first,
                        lanes last)
{
    const lanes per_unit = splat(w->per_unit[axis][lane]);
    return (interval){maximum(mul(sub(first, splat(w->front[axis][lane])), per_unit), t.enter),
                      minimum(mul(sub(last, splat(w->back[axis][lane])), per_unit), t.leave)};
}

INLINE interval in_bands(interval t, const wall_walk *w, unsigned lane, const node_bands *bands,
                         unsigned i)
{
    vec normal = vec2(load(bands->normal_x + i), load(bands->normal_y + i));
    vec from = vec2(splat(w->from[0][lane]), splat(w->from[1][lane]));
    lanes speed = dot_of(vec2(splat(w->direction[0][lane]), splat(w->direction[1][lane])), normal);
    lanes ahead = times_sign(sub(load(bands->middle + i), dot_of(from, normal)), speed);
    lanes half = add(load(bands->half + i), splat(w->reach[lane])), per_unit = time_per_unit(speed);
    return (interval){maximum(mul(sub(ahead, half), per_unit), t.enter),
                      minimum(mul(add(ahead, half), per_unit), t.leave)};
}

/* A bit for each branch that is met. Lanes past the last branch hold whatever follows it. */
INLINE unsigned branches_met(interval t, const wall_walk *w, unsigned lane, int_lanes layers)
{
    flags met = both(less_equal(t.enter, t.leave), share_a_bit(layers, int_splat(w->layers[lane])));
    return bits_of_flags(met) & ((1u << BRANCHES) - 1);
}

/* Ends the leg a free path into the node, and returns the branches that are still met. */
static NOINLINE unsigned shorten_leg(wall_walk *w, unsigned lane, const float *enter, unsigned met,
                                     float path)
{
    float end = w->leg_end[lane];
    for (unsigned left = met; left; left &= left - 1)
        end = enter[lowest_bit(left)] + path < end ? enter[lowest_bit(left)] + path : end;
    w->leg_end[lane] = end;
    unsigned in_leg = 0;
    for (unsigned i = 0; i < BRANCHES; i += LANES)
        in_leg |= bits_of_flags(less_equal(load(enter + i), splat(end))) << i;
    return met & in_leg;
}

INLINE unsigned open_node(wall_walk *w, const swt_walls *walls, unsigned lane, uint32_t link)
{
    const tree_node *node = node_at(walls, link);
    float enter[BRANCHES + LANES];
    unsigned met = 0;
    UNROLL
    for (unsigned i = 0; i < BRANCHES; i += LANES) {
        interval t = leg_of(w, lane);
        UNROLL
        for (unsigned a = 0; a < 2; a++)
            t = between(t, w, lane, a, load(node->bounds[a][w->first[a][lane]] + i),
                        load(node->bounds[a][w->first[a][lane] ^ 1] + i));
        if (kind_of(link) == TO_BANDED_NODE)
            t = in_bands(t, w, lane, bands_at(walls, link), i);
        store(enter + i, t.enter);
        met |= branches_met(t, w, lane, int_load(node->layers + i)) << i;
    }
    float path = free_path_at(walls, link) * w->free_paths_in_leg;
    return w->leg_start[lane] + path < w->leg_end[lane] ? shorten_leg(w, lane, enter, met, path)
                                                        : met;
}

INLINE unsigned open_tile_group(const wall_walk *w, unsigned lane, uint32_t link)
{
    unsigned met = 0;
    UNROLL
    for (unsigned i = 0; i < BRANCHES; i += LANES) {
        const branch_bounds b = bounds_in_group(w->walls, link, i);
        interval t = leg_of(w, lane);
        UNROLL
        for (unsigned a = 0; a < 2; a++)
            t = between(t, w, lane, a, b.on_axis[a][w->first[a][lane]],
                        b.on_axis[a][w->first[a][lane] ^ 1]);
        met |= branches_met(t, w, lane, b.layers) << i;
    }
    return met;
}

INLINE void walk_leg(wall_walk *w, unsigned which_lanes)
{
    const swt_walls *walls = w->walls;
    const uint32_t lane_bits = ~0u << LANE_SHIFT;
    size_t waiting = 0;
    for (uint32_t r = 0; r < walls->root_count; r++)
        for (unsigned left = which_lanes; left; left &= left - 1)
            w->stack[waiting++] = walls->roots[r] | lowest_bit(left) << LANE_SHIFT;

    while (waiting > 0) {
        const size_t count = waiting < NODES_AT_ONCE ? waiting : NODES_AT_ONCE;
        waiting -= count;
        uint32_t links[NODES_AT_ONCE * BRANCHES + LANES];
        uint64_t met = 0;
        for (size_t n = 0; n < count; n++) {
            const uint32_t link = w->stack[waiting + n], lane = link >> LANE_SHIFT;
            uint32_t *below = links + n * BRANCHES;
            if (kind_of(link) == TO_TILE_GROUP) {
                met |= (uint64_t)open_tile_group(w, lane, link) << n * BRANCHES;
                for (unsigned i = 0; i < BRANCHES; i += LANES)
                    int_store(below + i, int_add(int_splat(link - TO_TILE_GROUP + TO_TILE_BOX + i),
                                                 lane_numbers()));
            } else {
                met |= (uint64_t)open_node(w, walls, lane, link) << n * BRANCHES;
                for (unsigned i = 0; i < BRANCHES; i += LANES)
                    int_store(below + i, int_or(int_load(node_at(walls, link)->links + i),
                                                int_splat(link & lane_bits)));
            }
        }

        uint32_t *reached = links; /* it never overtakes the link that is being read */
        size_t wall_count = 0;
        for (; met; met &= met - 1) {
            const uint32_t link = links[lowest_bit(met)];
            w->stack[waiting] = reached[wall_count] = link;
            waiting += !is_wall(link);
            wall_count += is_wall(link);
        }
        for (size_t i = 0; i < wall_count; i++) {
            const uint32_t lane = reached[i] >> LANE_SHIFT;
            w->found[w->found_count[lane]++][lane] = reached[i] & ~lane_bits;
            if (w->found_count[lane] == MOST_FOUND)
                visit_found(w);
        }
    }
    visit_found(w);
}

/* Sets how far each lane got, and returns those with further to go. */
INLINE flags walk_cells(const swt_walls *walls, const sweep *s, wall_visitor *visit, void *context,
                        lanes reach, lanes *done, lanes *wanted)
{
    const cell_frame *grid = &walls->grid;
    const float *cells = part_of(walls, walls->cells);
    const int_lanes no_wall = int_splat(walls->no_wall);
    const float size = grid->width < grid->height ? grid->width : grid->height;
    const lanes zero = splat(0), piece = sub(splat(size), add(reach, reach));
    flags is_left = s->is_active;
    flags goes_on = both(is_left, greater(piece, splat(size / 8)));
    for (unsigned pieces = 0; pieces < MOST_PIECES && any(goes_on); pieces++) {
        lanes end = minimum(add(*done, piece), *wanted);
        vec middle = plus(s->from, scaled(s->direction, mul(add(*done, end), splat(0.5f))));
        vec at = vec2(mul(sub(middle.x, splat(grid->origin_x)), splat(grid->per_x)),
                      mul(sub(middle.y, splat(grid->origin_y)), splat(grid->per_y)));
        goes_on = both(both(goes_on, greater_equal(minimum(at.x, at.y), zero)),
                       both(less(at.x, splat(grid->columns)), less(at.y, splat(grid->rows))));
        at = vec_only_if(goes_on, at);
        uint32_t index[LANES];
        /* SSE2 cannot multiply integers, and these are exact as floats. */
        int_store(index,
                  int_add(to_int(mul(from_int(to_int(at.y)), splat(grid->columns))), to_int(at.x)));
        lanes names[CELL_WALLS];
        for (unsigned i = 0; i < CELL_WALLS; i += 4)
            load_records(names + i, cells + i, CELL_WALLS, index);
        goes_on = both(goes_on, int_differs(bits_of(names[0]), int_splat(CROWDED_CELL)));
        for (unsigned i = 0; i < CELL_WALLS; i++) {
            int_lanes name = int_pick(goes_on, bits_of(names[i]), no_wall);
            if (!any(int_differs(name, no_wall)))
                break;
            int_store(index, name);
            visit(context, index, wanted);
        }
        *done = pick(goes_on, end, *done);
        is_left = but_not(is_left, both(goes_on, greater_equal(end, *wanted)));
        goes_on = both(goes_on, is_left);
    }
    return is_left;
}

INLINE lanes reach_of(const sweep *s)
{
    return add(mul(add(s->radius, s->skin), splat(1 + BOUNDS_SLACK)),
               mul(add(magnitude(s->from.x), magnitude(s->from.y)), splat(BOUNDS_SLACK)));
}

static NOINLINE void walk_trees(const swt_walls *walls, const sweep *s, wall_visitor *visit,
                                void *context, flags goes_on, lanes done, lanes wanted)
{
    wall_walk w;
    w.walls = walls;
    w.visit = visit;
    w.context = context;
    w.wanted = wanted;
    const lanes reach = reach_of(s);
    store(w.reach, reach);
    aim_along_axis(&w, 0, s->from.x, s->direction.x, reach);
    aim_along_axis(&w, 1, s->from.y, s->direction.y, reach);
    int_store(w.layers, s->meets.layers);
    int_store(w.found_count, int_splat(0));

    w.free_paths_in_leg = 1;
    while (any(goes_on)) {
        store(w.leg_start, done);
        store(w.leg_end, w.wanted);
        walk_leg(&w, bits_of_flags(goes_on));
        done = load(w.leg_end);
        goes_on = both(goes_on, less(done, w.wanted));
        w.free_paths_in_leg *= LEG_GROWTH;
    }
}

INLINE void walk_walls(const swt_walls *walls, const sweep *s, wall_visitor *visit, void *context)
{
    lanes done = splat(0), wanted = s->length;
    flags goes_on = walk_cells(walls, s, visit, context, reach_of(s), &done, &wanted);
    if (any(goes_on))
        walk_trees(walls, s, visit, context, goes_on, done, wanted);
}

#endif
