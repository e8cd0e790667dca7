/* Moves each slot that nobody can stand on to open ground, by a breadth-first flood fill from the
 * slots beside it, or failing those from the formation's centre. The flood steps one spacing at a
 * time along the level's axes and diagonals, as corridors run. Each node that is clear of all slots
 * so far becomes a slot.
 *
 * A straight walk joins each node to the flood, so none is behind a wall. No two nodes are in one
 * cell of the lattice. A slot keeps at most four points of a lattice from being used, so the
 * flood's size is linear in the count.
 */
#include "nav/formations/open_ground.h"

#include "base/arena.h"

/* The least distance from a moved slot to any other, in spacings. */
#define LEAST_GAP 0.9f

#define END_OF_CHAIN UINT32_MAX

/* The axes come first. */
static const xy steps[8] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {-1, 1}, {1, -1}};

typedef struct lattice_cell {
    int32_t x, y;
} lattice_cell;

/* Points in a spatial hash, with a chain for each bucket. */
typedef struct point_set {
    xy *points;
    uint32_t *next, *first;
    size_t count, capacity, buckets;
} point_set;

typedef struct flood {
    const formation *f;
    point_set slots;
    point_set nodes; /* in the order found, so that they are also the queue */
} flood;

static point_set take_point_set(arena *from, xy *points, size_t capacity, size_t buckets)
{
    point_set set = {.points = points, .capacity = capacity, .buckets = buckets};
    set.next = take_array(from, capacity, sizeof *set.next);
    set.first = take_array(from, buckets, sizeof *set.first);
    return set;
}

static flood take_flood(arena *from, xy *slots, size_t count)
{
    const size_t most_nodes = 4 * count + 16;
    flood fill = {.slots = take_point_set(from, slots, count, count)};
    xy *nodes = take_array(from, most_nodes, sizeof *nodes);
    fill.nodes = take_point_set(from, nodes, most_nodes, count);
    return fill;
}

uint64_t swt_open_ground_bytes(size_t count)
{
    arena measure = open_arena(NULL);
    take_flood(&measure, NULL, count);
    return measure.used;
}

static lattice_cell cell_at(const formation *f, xy at)
{
    const xy offset = xy_minus(at, f->centre);
    return (lattice_cell){
        (int32_t)nearest_whole_float(held_between(offset.x / f->spacing, -1e9f, 1e9f)),
        (int32_t)nearest_whole_float(held_between(offset.y / f->spacing, -1e9f, 1e9f))};
}

static uint32_t *chain_of(const point_set *set, lattice_cell cell)
{
    const uint32_t hash = (uint32_t)cell.x * 0xC13FA9A9u + (uint32_t)cell.y * 0x91E10DA5u;
    return &set->first[(uint64_t)hash * set->buckets >> 32];
}

static void add_point(point_set *set, xy at, lattice_cell cell)
{
    uint32_t *first = chain_of(set, cell);
    set->points[set->count] = at;
    set->next[set->count] = *first;
    *first = (uint32_t)set->count++;
}

static bool is_flooded(const flood *fill, lattice_cell cell)
{
    const point_set *nodes = &fill->nodes;
    for (uint32_t i = *chain_of(nodes, cell); i != END_OF_CHAIN; i = nodes->next[i]) {
        const lattice_cell other = cell_at(fill->f, nodes->points[i]);
        if (other.x == cell.x && other.y == cell.y)
            return true;
    }
    return false;
}

static bool is_clear_of_slots(const flood *fill, xy at, lattice_cell cell)
{
    const point_set *slots = &fill->slots;
    for (int32_t around = 0; around < 9; around++) {
        const lattice_cell beside = {cell.x + around % 3 - 1, cell.y + around / 3 - 1};
        for (uint32_t i = *chain_of(slots, beside); i != END_OF_CHAIN; i = slots->next[i])
            if (xy_distance(at, slots->points[i]) < LEAST_GAP * fill->f->spacing)
                return false;
    }
    return true;
}

static bool is_open(const footing *ground, xy at)
{
    return xy_is_finite(at) && ground->can_stand(ground->context, at);
}

static bool can_step(const footing *ground, xy from, xy to)
{
    return is_open(ground, to) && ground->can_walk(ground->context, from, to);
}

static bool is_done(const flood *fill)
{
    return fill->slots.count == fill->slots.capacity || fill->nodes.count == fill->nodes.capacity;
}

static void add_node(flood *fill, xy at, lattice_cell cell)
{
    add_point(&fill->nodes, at, cell);
    if (is_clear_of_slots(fill, at, cell))
        add_point(&fill->slots, at, cell);
}

static void try_step(flood *fill, xy from, xy step)
{
    const xy to = xy_offset(from, step, fill->f->spacing);
    const lattice_cell cell = cell_at(fill->f, to);
    if (!is_done(fill) && !is_flooded(fill, cell) && can_step(&fill->f->ground, from, to))
        add_node(fill, to, cell);
}

/* How far one can go along an axis, up to a spacing, by bisection. */
static float reach_along(const formation *f, xy from, xy axis)
{
    float reach = 0, stride = f->spacing;
    for (int halving = 0; halving < 7; halving++) {
        stride /= 2;
        if (can_step(&f->ground, from, xy_offset(from, axis, reach + stride)))
            reach += stride;
    }
    return reach;
}

/* A door or the bend of a corridor may lie between the lattice's lines. So this goes part of a step
   along each axis, or up to the wall, and turns aside from there. */
static void try_side_turnings(flood *fill, xy from)
{
    for (int axis = 0; axis < 4; axis++) {
        const float reach = reach_along(fill->f, from, steps[axis]);
        for (int quarters = 4; quarters > 0 && reach > 0; quarters--) {
            const xy corner = xy_offset(from, steps[axis], reach * (float)quarters / 4);
            if (!is_open(&fill->f->ground, corner))
                continue;
            try_step(fill, corner, xy_left(steps[axis]));
            try_step(fill, corner, xy_scaled(xy_left(steps[axis]), -1));
        }
    }
}

/* Starts the flood at the lattice's points by the slots that stand next to a lost one, if those are
   in sight of the centre. */
static void seed_beside(flood *fill, xy lost)
{
    const formation *f = fill->f;
    const lattice_cell cell = cell_at(f, lost);
    for (int32_t around = 0; around < 9; around++) {
        const lattice_cell beside = {cell.x + around % 3 - 1, cell.y + around / 3 - 1};
        const xy node = xy_offset(f->centre, (xy){(float)beside.x, (float)beside.y}, f->spacing);
        if (!is_done(fill) && !is_clear_of_slots(fill, node, beside) && !is_flooded(fill, beside) &&
            can_step(&f->ground, f->centre, node))
            add_point(&fill->nodes, node, beside);
    }
}

/* Side turnings cost more and leave the lattice, so they are tried only when it runs out. */
static void spread(flood *fill)
{
    const point_set *nodes = &fill->nodes;
    const lattice_cell middle = {0, 0};
    for (size_t stepped = 0, turned = 0; !is_done(fill);) {
        if (stepped < nodes->count) {
            for (int way = 0; way < 8; way++)
                try_step(fill, nodes->points[stepped], steps[way]);
            stepped++;
        } else if (!is_flooded(fill, middle)) {
            add_node(fill, fill->f->centre, middle);
        } else if (turned < nodes->count) {
            try_side_turnings(fill, nodes->points[turned++]);
        } else {
            break;
        }
    }
}

bool swt_move_to_open_ground(xy *slots, const formation *f, size_t count, void *scratch)
{
    size_t standing = 0;
    for (size_t i = 0; i < count; i++)
        if (is_open(&f->ground, slots[i])) {
            const xy slot = slots[i];
            slots[i] = slots[standing];
            slots[standing++] = slot;
        }
    if (standing == count)
        return false;

    arena memory = open_arena(scratch);
    flood fill = take_flood(&memory, slots, count);
    fill.f = f;
    for (size_t i = 0; i < count; i++)
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): the scratch is not NULL
        fill.slots.first[i] = fill.nodes.first[i] = END_OF_CHAIN;
    for (size_t i = 0; i < standing; i++)
        add_point(&fill.slots, slots[i], cell_at(f, slots[i]));

    /* A shape that has lost over a quarter of its slots does not fit, and closes on its centre. */
    for (size_t i = standing; i < count && 4 * (count - standing) <= count; i++)
        seed_beside(&fill, slots[i]);
    spread(&fill);
    for (size_t i = fill.slots.count; i < count; i++)
        slots[i] = f->centre;
    return true;
}
