/* From a start and a goal in the world to waypoints: places the ends, searches, and straightens. */
#include "routes/paths/search.h"
#include "swarmtick/path.h"

/* In cells. It keeps a squared distance within a float. */
#define FARTHEST 1e18

path_scratch swt_lay_out_path_scratch(arena *memory, const swt_terrain *t)
{
    const size_t cells = (size_t)t->width * t->height, blocks = count_label_blocks(t);
    path_scratch s = {.entries = take_array(memory, cells + SPARE_ENTRIES, sizeof *s.entries)};
    arena shared = *memory;
    s.node_of = take_array(memory, cells, sizeof *s.node_of);
    s.notes.neighbourhoods = take_array(&shared, cells, sizeof *s.notes.neighbourhoods);
    s.notes.kinds = take_array(&shared, blocks, LABEL_BLOCK);
    s.notes.is_zeroed = take_array(&shared, blocks, sizeof *s.notes.is_zeroed);
    memory->used = shared.used = shared.used > memory->used ? shared.used : memory->used;
    s.records = take_array(memory, cells + TRAIL_ENDS, sizeof *s.records);
    s.labels.costs = take_array(&shared, cells, sizeof *s.labels.costs);
    s.labels.parents = take_array(&shared, cells, sizeof *s.labels.parents);
    s.labels.states = take_array(&shared, blocks, LABEL_BLOCK);
    s.labels.blocks = take_array(&shared, blocks, 1);
    s.near_keys = take_array(&shared, cells + SPARE_ENTRIES, sizeof *s.near_keys);
    memory->used = shared.used > memory->used ? shared.used : memory->used;
    return s;
}

static bool is_finite_point(const float at[2])
{
    return (bits_of_float(at[0]) & EXPONENT_BITS) != EXPONENT_BITS &&
           (bits_of_float(at[1]) & EXPONENT_BITS) != EXPONENT_BITS;
}

static double along_axis(float place, float origin, float cell_size)
{
    const double cells = ((double)place - origin) / cell_size;
    return cells < -FARTHEST ? -FARTHEST : cells > FARTHEST ? FARTHEST : cells;
}

static cell_point point_in_cells(const swt_terrain *t, const float at[2])
{
    return (cell_point){along_axis(at[0], t->origin_x, t->cell_size),
                        along_axis(at[1], t->origin_y, t->cell_size)};
}

static path_entry in_world(const swt_terrain *t, cell_point at)
{
    return (path_entry){.waypoint = {(float)(t->origin_x + at.x * t->cell_size),
                                     (float)(t->origin_y + at.y * t->cell_size)}};
}

/* Of a leg that may cross closed cells, between points that are in or beside these open ones. */
static double cost_of_hop(const swt_terrain *t, cell_point from, cell_point to, path_cell a,
                          path_cell b)
{
    return swt_length_of_leg(from, to) *
           ((double)cost_of_cell(t, a.x, a.y) + cost_of_cell(t, b.x, b.y)) / 2;
}

static uint32_t extend_trail(path_record *points, uint32_t count, cell_point to, double cost)
{
    const trail_point last = points[count - 1].trail;
    if (is_same_point(last.at, to))
        return count;
    points[count].trail = (trail_point){to, last.cost + cost};
    return count + 1;
}

/* Whether one leg is clear, and costs no more than any path that a search could find. */
static bool is_best_direct(const swt_terrain *t, const path_end *start, const path_end *goal,
                           double *cost)
{
    if (!is_leg_clear(t, start->clear, goal->clear))
        return false;
    *cost = swt_cost_of_leg(t, start->clear, goal->clear);
    if (has_even_costs(t))
        return true;
    const cost_bound bound = swt_bound_costs(t, start->cell, goal->cell, *cost);
    const double length = swt_length_of_leg(start->clear, centre_of(start->cell)) +
                          open_distance(start->cell, goal->cell) +
                          swt_length_of_leg(centre_of(goal->cell), goal->clear);
    return *cost <= (bound.rate * length - bound.slack) * SAME_COST;
}

/* Between two turns of a search's path. Only a leg across a gap is not clear. */
static double cost_between(const swt_terrain *t, path_cell a, path_cell b)
{
    const cell_point from = centre_of(a), to = centre_of(b);
    return is_at_gap(t, a) && !is_leg_clear(t, from, to) ? cost_of_hop(t, from, to, a, b)
                                                         : swt_cost_of_leg(t, from, to);
}

/* Leaves in the records a trail between the ends' clear points, and returns its length. */
static uint32_t lay_trail(const swt_terrain *t, path_scratch *scratch, const path_end *start,
                          const path_end *goal, bool straightens)
{
    path_record *points = scratch->records;
    double cost;
    if (straightens && is_best_direct(t, start, goal, &cost)) {
        points[0].trail = (trail_point){start->clear, 0};
        return extend_trail(points, 1, goal->clear, cost);
    }

    uint32_t turns = has_even_costs(t) ? swt_search_even(t, scratch, start->cell, goal->cell)
                                       : swt_search_weighted(t, scratch, start->cell, goal->cell);
    points[0].trail = (trail_point){start->clear, 0};
    const cell_point first = centre_of(start->cell), last = centre_of(goal->cell);
    uint32_t count = extend_trail(points, 1, first,
                                  cost_of_hop(t, start->clear, first, start->cell, start->cell));
    for (const path_entry *turn = scratch->entries + turns - 1; --turns > 0; turn--)
        count = extend_trail(points, count, centre_of(turn[-1].turn),
                             cost_between(t, turn[0].turn, turn[-1].turn));
    count = extend_trail(points, count, goal->clear,
                         cost_of_hop(t, last, goal->clear, goal->cell, goal->cell));
    return straightens ? swt_straighten_trail(t, points, count) : count;
}

/* The cost from where an end stands to the trail. That is by its clear point, unless it can hop to
   the next and lose nothing: an agent inside a gap should not turn back to the mouth. */
static double join_trail(const swt_terrain *t, const path_end *end, trail_point next,
                         double cost_to_next, bool *skips)
{
    const double by_clear = cost_of_hop(t, end->stand, end->clear, end->cell, end->cell);
    const path_cell beyond = {(int32_t)next.at.x, (int32_t)next.at.y};
    const double direct = cost_of_hop(t, end->stand, next.at, end->cell, beyond);
    /* Over uneven ground a hop's cost is a guess, so there it is only for ends off the cells. */
    const bool is_off_cells =
        !is_same_cell(end->cell, (path_cell){(int32_t)end->stand.x, (int32_t)end->stand.y});
    *skips = *skips && by_clear > 0 && (has_even_costs(t) || is_off_cells) &&
             direct <= by_clear + cost_to_next && swt_can_hop(t, end->stand, next.at);
    return *skips ? direct - cost_to_next : by_clear;
}

/* The waypoints so far, and the cost to the last. */
typedef struct path_writer {
    const swt_terrain *terrain;
    path_entry *entries;
    uint32_t length;
    cell_point last;
    double cost;
} path_writer;

static void add_waypoint(path_writer *w, cell_point at)
{
    if (!is_same_point(at, w->last))
        w->entries[w->length++] = in_world(w->terrain, at);
    w->last = at;
}

static void add_trail(path_writer *w, const path_record *points, uint32_t count,
                      const path_end *start, const path_end *goal, bool straightens)
{
    const trail_point second = points[count > 1].trail, last = points[count - 1].trail,
                      before_last = points[count - 1 - (count > 1)].trail;
    bool skips_first = straightens && count > 1;
    w->cost += last.cost + join_trail(w->terrain, start, second, second.cost, &skips_first);
    bool skips_last = straightens && count > 1u + skips_first;
    w->cost += join_trail(w->terrain, goal, before_last, last.cost - before_last.cost, &skips_last);
    for (uint32_t i = skips_first; i + skips_last < count; i++)
        add_waypoint(w, points[i].trail.at);
}

/* Whether the path needs no cells. For ends that share one, or lie off them, those are a detour. */
static bool is_one_hop(const swt_terrain *t, const path_end *start, const path_end *goal,
                       bool straightens)
{
    const bool is_off_cells = !is_same_point(start->stand, start->clear);
    return (!start->is_joined || is_same_cell(start->cell, goal->cell) ||
            (straightens && has_even_costs(t) && is_off_cells)) &&
           swt_can_hop(t, start->stand, goal->stand);
}

found_path swt_plan_path(const swt_terrain *t, path_scratch *scratch, const float from[2],
                         const float to[2], bool straightens)
{
    const cell_point given = point_in_cells(t, from), wanted = point_in_cells(t, to);
    path_end start, goal;
    if (!is_finite_point(from) || !is_finite_point(to) ||
        !swt_place_end(&start, t, given, NO_REGION))
        return (found_path){0, FLT_MAX, SWT_PATH_NONE};
    if (!start.is_given)
        swt_leave_fence(&start, t, given, wanted);
    const uint32_t region =
        start.is_joined ? region_of_cell(t, start.cell.x, start.cell.y) : NO_REGION;
    const bool is_placed = swt_place_end(&goal, t, wanted, region);
    const bool is_hop = is_placed && is_one_hop(t, &start, &goal, straightens);
    const bool has_trail = is_placed && !is_hop && start.is_joined;
    if (!is_hop && !has_trail)
        goal = (path_end){.stand = start.stand}; /* it cannot leave its pocket */
    const uint32_t count = has_trail ? lay_trail(t, scratch, &start, &goal, straightens) : 0;

    const double ground =
        start.is_joined ? cost_of_cell(t, start.cell.x, start.cell.y) : t->least_cost;
    path_writer w = {t, scratch->entries, 0, start.is_given ? start.stand : given, 0};
    w.cost = ground * swt_length_of_leg(w.last, start.stand);
    add_waypoint(&w, start.stand);
    if (has_trail)
        add_trail(&w, scratch->records, count, &start, &goal, straightens);
    else
        w.cost += ground * swt_length_of_leg(start.stand, goal.stand);
    add_waypoint(&w, goal.stand);
    if (w.length == 0)
        w.entries[w.length++] = in_world(t, goal.stand);
    if (goal.is_given)
        w.entries[w.length - 1] = (path_entry){.waypoint = {to[0], to[1]}};
    const double cost = w.cost * t->cell_size;
    return (found_path){w.length, cost < FLT_MAX ? (float)cost : FLT_MAX,
                        goal.is_given ? SWT_PATH_REACHED : SWT_PATH_NEAREST};
}
