/* swt_grid_sweep: continuous collision of swept discs or spheres, by their time of impact.
 *
 * A batch of shots meets the walls first, and then the agents. Each shot keeps its earliest hit so
 * far, with ties to a wall and then to the lowest index, so the order of the tests does not matter.
 */
#include "batch/hits.h"
#include "grid/hitting/shapes.h"
#include "walls/queries.h"

_Static_assert((int)BATCH <= (int)MOST_WALL_PROBES, "the walls must take a whole batch");

/* The first hit so far of each shot in a batch. A wall leaves its agent at SWT_NONE. */
typedef struct impacts {
    double share[BATCH];
    uint32_t agent[BATCH];
    uint64_t met_wall;
} impacts;

typedef struct shot_search {
    overlap_search overlap;
    const sweep_call *call;
    size_t first; /* of the batch */
    impacts *hits;
} shot_search;

/* Makes a shot's way relative to a moving agent. */
INLINE void allow_for_movement(double way[3], const bodies *b, uint32_t agent, bool has_z)
{
    const double velocity[3] = {(double)value_at(b->velocity[0], agent),
                                (double)value_at(b->velocity[1], agent),
                                has_z ? (double)value_at(b->velocity[2], agent) : 0};
    const double speed_squared = exact_dot(velocity, velocity, has_z);
    const double top = (double)b->top_speed, dt = (double)b->dt;
    if (!(speed_squared <= (double)HIT_LIMIT * (double)HIT_LIMIT))
        return;
    const double time = speed_squared > top * top ? dt * top / sqrt(speed_squared) : dt;
    UNROLL
    for (unsigned a = 0; a < 3; a++)
        way[a] -= velocity[a] * time;
}

INLINE void try_candidates(shot_search *restrict shots, size_t count, bool has_z)
{
    const overlap_search *s = &shots->overlap;
    const bodies *b = s->agents;
    impacts *restrict hits = shots->hits;
    for (size_t k = 0; k < count; k++) {
        const uint32_t i = s->found.shape[k], agent = s->found.agent[k];
        const float own = value_at(b->radius, agent);
        if (!(own >= 0 && own <= HIT_LIMIT))
            continue;
        segment path = segment_of(&s->shapes, i, has_z);
        if (b->dt > 0)
            allow_for_movement(path.way, b, agent, has_z);
        const double share =
            share_at_contact(&b->grid, s->found.slot[k], &path, exact_reach(s, i, own), has_z);
        const bool is_wall = hits->agent[i] == SWT_NONE && hits->met_wall >> i & 1;
        if (share < hits->share[i] ||
            (share == hits->share[i] && !is_wall && agent < hits->agent[i])) {
            hits->share[i] = share;
            hits->agent[i] = agent;
        }
    }
}

static void find_impacts(overlap_search *s)
{
    shot_search *shots = (shot_search *)s;
    const sweep_call *c = shots->call;
    keep_wanted(s, &c->shots, c->teams, shots->first, SWEPT_CORE);
    const size_t count = s->found.count;
    if (s->has_z)
        try_candidates(shots, count, true);
    else
        try_candidates(shots, count, false);
}

/* A shorter leg would spend its time on the cells round its ends. */
INLINE lanes shortest_leg(const bodies *b, lanes radius)
{
    return mul_add(add(radius, splat(b->usual_radius)), splat(4),
                   splat(2 / b->grid.cells_per_unit[1]));
}

INLINE double length_of_way(const shape_batch *shapes, size_t i, bool has_z)
{
    const segment path = segment_of(shapes, i, has_z);
    return sqrt(exact_dot(path.way, path.way, true));
}

/* Cells are not in a shot's order, so a long one goes in legs and stops after the one that holds
   its hit. Each leg adds half as much again, which bounds both their number and the search past the
   hit. The long shots of a batch take each leg together. */
static NOINLINE void follow_in_legs(shot_search *shots, uint64_t flying)
{
    overlap_search *s = &shots->overlap;
    const bodies *b = s->agents;
    const double *share = shots->hits->share;
    double step[BATCH], done[BATCH];
    for (uint64_t left = flying; left; left &= left - 1) {
        const unsigned i = lowest_bit(left);
        const float leg = least_lane(shortest_leg(b, splat(s->shapes.radius[i])));
        step[i] = (double)leg / length_of_way(&s->shapes, i, s->has_z) + 0x1p-40;
        done[i] = 0;
    }
    while (flying) {
        for (uint64_t left = flying; left; left &= left - 1) {
            const unsigned i = lowest_bit(left);
            shares leg = {done[i], done[i] * 1.5 + step[i]};
            done[i] = leg.last = leg.last < share[i] ? leg.last : share[i];
            const float drift = b->usual_drift * (float)leg.last;
            OF_BACKEND(add_capsule)(s, i, leg, s->shapes.radius[i] + b->usual_radius + drift);
        }
        OF_BACKEND(flush_overlaps)(s);
        for (uint64_t left = flying; left; left &= left - 1)
            if (done[lowest_bit(left)] >= share[lowest_bit(left)])
                flying ^= left & (0 - left);
    }
}

/* The search lasts only this long, since it would not fit on the stack beside a cast at walls. */
static NOINLINE void stop_at_agents(impacts *hits, const sweep_call *c, size_t first)
{
    shot_search shots;
    shots.call = c;
    shots.first = first;
    shots.hits = hits;
    overlap_search *s = &shots.overlap;
    open_overlap(s, &c->agents, find_impacts, SWEPT_CORE, c->shots.has_z);
    start_shapes(s, &c->shots, first);

    uint64_t are_long = 0;
    for (size_t i = 0; i < s->shapes.count; i += LANES) {
        const lanes leg = shortest_leg(s->agents, load(s->shapes.radius + i));
        const lanes length = mul(load(s->cores.half_length + i), splat(2));
        are_long |= (uint64_t)bits_of_flags(greater(length, leg)) << i;
    }
    if (s->shapes.in_use & ~are_long) {
        OF_BACKEND(add_boxes)(s, s->shapes.in_use & ~are_long);
        OF_BACKEND(flush_overlaps)(s);
    }
    if (s->shapes.in_use & are_long)
        follow_in_legs(&shots, s->shapes.in_use & are_long);
}

static NOINLINE void stop_at_walls(impacts *hits, const sweep_call *c, size_t first)
{
    const bool has_z = c->shots.has_z;
    shape_batch shapes;
    read_shapes(&shapes, &c->shots, first, SWEPT_CORE, &c->agents);
    wall_probes discs = {c->walls, .radius = {shapes.radius, 1},
                         .layers = {c->layers.data + first * c->layers.step, c->layers.step}};
    for (unsigned a = 0; a < 2u + has_z; a++) {
        discs.from[a] = (floats_in){shapes.from[a], 1};
        discs.to[a] = (floats_in){shapes.to[a], 1};
    }
    float distances[BATCH];
    hits->met_wall =
        swt_cast_at_walls(&(wall_hits){.distance = {distances, 1}}, &discs, shapes.in_use);
    for (uint64_t left = hits->met_wall; left; left &= left - 1) {
        const unsigned i = lowest_bit(left);
        const double distance = (double)distances[i], length = length_of_way(&shapes, i, has_z);
        hits->share[i] = distance == 0 ? 0 : distance < length ? distance / length : 1;
    }
}

static void write_hits(const impacts *hits, const sweep_call *c, size_t first)
{
    const size_t count = c->shots.count - first < BATCH ? c->shots.count - first : BATCH;
    if (c->index)
        memcpy(c->index + first, hits->agent, count * sizeof *c->index);
    const floats_out share = c->share;
    for (size_t i = 0; share.data && i < count; i++)
        write_at(share, first + i, (float)hits->share[i]);

    uint64_t by_agent = 0;
    for (size_t i = 0; i < count; i += LANES)
        by_agent |=
            (uint64_t)bits_of_flags(int_differs(int_load(hits->agent + i), int_splat(SWT_NONE)))
            << i;
    uint64_t by_wall = hits->met_wall & ~by_agent;
    if (c->hit_agent)
        OF_BACKEND(record_hits)(c->hit_agent, &by_agent, first, count);
    if (c->hit_wall)
        OF_BACKEND(record_hits)(c->hit_wall, &by_wall, first, count);
}

void OF_BACKEND(grid_sweep)(const sweep_call *c)
{
    if (c->hit_agent)
        c->hit_agent->count = 0;
    if (c->hit_wall)
        c->hit_wall->count = 0;

    for (size_t first = 0; first < c->shots.count; first += BATCH) {
        impacts hits;
        UNROLL
        for (size_t i = 0; i < BATCH; i++)
            hits.share[i] = 1;
        memset(hits.agent, 0xFF, sizeof hits.agent);
        hits.met_wall = 0;
        if (c->walls)
            stop_at_walls(&hits, c, first);
        stop_at_agents(&hits, c, first);
        write_hits(&hits, c, first);
    }
}
