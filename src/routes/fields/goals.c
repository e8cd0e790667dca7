/* Where routes end: on each goal, or at the nearest place to it that can be reached.
 *
 * Goals rank in three kinds: those with room for the agent on or beside them, those in walls, and
 * those off the map. Each kind has a wave of its own, over the cells that the better kinds did not
 * reach. So an agent never settles for a nearest place while it can reach a goal.
 */
#include "routes/fields/field.h"

/* In cells. A goal this near a side of its cell is also the end for the cell beyond, into which
   rounding may put an agent that stands on it. */
#define ROUNDING 0x1p-6f

/* Off the window it is not. */
static bool is_open_at(const field_work *w, int64_t x, int64_t y)
{
    return x > 0 && y > 0 && x <= w->width && y <= w->height &&
           w->states[node_at(w, (uint32_t)x, (uint32_t)y)] != CELL_CLOSED;
}

static cell_point on_terrain(const field_work *w, field_point p)
{
    return (cell_point){(double)p.x + w->left, (double)p.y + w->bottom};
}

void swt_seed_near(field_work *w, uint32_t x, uint32_t y, field_point goal)
{
    if (sqrtf(squared_gap(centre_of(x, y), goal)) <= w->greatest_length)
        swt_seed_field(w, x, y, name_cell(w, x, y) | AIM_FALLS_SHORT);
}

/* Seeds those of the four cells round a goal from which agents go straight to it. The first is the
   goal's own, and the last is diagonal to that. */
static void seed_round_goal(field_work *w, uint32_t aim)
{
    const field_point goal = w->goals[aim & AIM_NUMBER];
    const uint32_t x = (uint32_t)goal.x, y = (uint32_t)goal.y;
    const field_point centre = centre_of(x, y);
    const uint32_t xs[2] = {x, goal.x < centre.x ? x - 1 : x + 1},
                   ys[2] = {y, goal.y < centre.y ? y - 1 : y + 1};
    bool is_open[4], is_end[4];
    for (unsigned i = 0; i < 4; i++)
        is_open[i] = is_end[i] = is_open_at(w, xs[i % 2], ys[i / 2]);
    if (is_open[0]) {
        is_end[1] &= fabsf(goal.x - centre.x) > 0.5f - ROUNDING;
        is_end[2] &= fabsf(goal.y - centre.y) > 0.5f - ROUNDING;
        is_end[3] &= is_end[1] && is_end[2];
    } else {
        /* A gap that is too narrow may lie between. Cells that touch are on one side of it. */
        for (unsigned i = 1; i < 4; i++)
            is_end[i] = is_open[i] && w->terrain->span > 1 &&
                        is_sweep_clear(w->terrain, on_terrain(w, goal),
                                       on_terrain(w, centre_of(xs[i % 2], ys[i / 2])));
        if (is_open[3] && (is_end[1] || is_end[2] || is_end[3]))
            memcpy(is_end, is_open, sizeof is_end);
    }
    for (unsigned i = 0; i < 4; i++)
        if (is_end[i])
            swt_seed_field(w, xs[i % 2], ys[i / 2], aim);
}

void swt_seed_open_goal(field_work *w, uint32_t step)
{
    const swt_terrain *t = w->terrain;
    const uint32_t number = step + 1;
    const field_point goal = w->goals[number];
    if (goal.x != goal.x)
        return;
    const cell_point given = on_terrain(w, goal);
    cell_point fitted = given;
    w->work += (uint64_t)(t->span + 1) * (t->span + 1);
    if (!fit_agent(t, &fitted)) {
        if (is_open_at(w, (int64_t)goal.x, (int64_t)goal.y))
            swt_seed_near(w, (uint32_t)goal.x, (uint32_t)goal.y, goal);
        return;
    }
    const field_point place = {(float)(fitted.x - w->left), (float)(fitted.y - w->bottom)};
    if (!(place.x >= 0 && place.y >= 0))
        return;
    if (place.x != goal.x)
        w->places[number].x = (place.x - 1) * t->cell_size + w->flow->origin_x;
    if (place.y != goal.y)
        w->places[number].y = (place.y - 1) * t->cell_size + w->flow->origin_y;
    w->goals[number] = place;
    /* A goal at which the agent just touches a wall or two is moved only by its skin. */
    const float skin = (float)(t->span - 1) / 2 + t->margin - t->radius / t->cell_size;
    const bool falls_short = squared_gap(place, goal) > 4 * skin * skin;
    seed_round_goal(w, number | AIM_AT_GOAL | (falls_short ? AIM_FALLS_SHORT : 0));
}

/* The nearest to a goal in the window, among the exits of the cells round it. */
static uint32_t exit_near(const field_work *w, field_point goal)
{
    const uint32_t x = cell_within(goal.x, w->width), y = cell_within(goal.y, w->height);
    uint32_t best = NO_LINK;
    float least = FLT_MAX;
    for (uint32_t by_y = y - (y > 1); by_y <= y + (y < w->height); by_y++)
        for (uint32_t by_x = x - (x > 1); by_x <= x + (x < w->width); by_x++) {
            const uint32_t name = is_open_at(w, by_x, by_y) ? name_cell(w, by_x, by_y)
                                                            : w->nodes[node_at(w, by_x, by_y)].exit;
            const float squared = squared_gap(centre_named(w, name), goal);
            if (name != NO_LINK && squared < least) {
                best = name;
                least = squared;
            }
        }
    return best;
}

static bool has_nearer_neighbour(const field_work *w, uint32_t x, uint32_t y, field_point goal)
{
    for (uint32_t to_y = y - 1; to_y <= y + 1; to_y++)
        for (uint32_t to_x = x - 1; to_x <= x + 1; to_x++)
            if (is_open_at(w, to_x, to_y) &&
                squared_gap(centre_of(to_x, to_y), goal) < squared_gap(centre_of(x, y), goal))
                return true;
    return false;
}

/* The first open cell of a line from `from` toward `last`, or one past `last`. */
static int32_t first_open(field_work *w, const uint64_t *line, int32_t from, int32_t last,
                          int32_t way)
{
    uint64_t ahead = way > 0 ? UINT64_MAX << from % 64 : UINT64_MAX >> (63 - from % 64);
    for (int32_t word = from / 64; word != last / 64 + way; word += way, ahead = UINT64_MAX) {
        const uint64_t open = line[word] & ahead;
        w->work++;
        if (open)
            return word * 64 + (int32_t)(way > 0 ? lowest_bit(open) : highest_bit(open));
    }
    return last + way;
}

/* Each side of a building ends routes, unless it is several times as far as the nearest. */
static void seed_sides(field_work *w, field_point goal, float nearest)
{
    const swt_terrain *t = w->terrain;
    const int32_t x = w->left + (int32_t)cell_within(goal.x, w->width),
                  y = w->bottom + (int32_t)cell_within(goal.y, w->height),
                  reach = (int32_t)(3 * nearest);
    for (unsigned side = 0; side < 4; side++) {
        const bool is_up = side >= 2;
        const int32_t way = side % 2 ? -1 : 1, from = is_up ? y : x,
                      room = way < 0 ? from : (int32_t)(is_up ? t->height : t->width) - 1 - from,
                      last = from + way * (reach < room ? reach : room);
        const int32_t found =
            first_open(w, is_up ? open_in_column(t, x) : open_in_row(t, y), from, last, way);
        const int32_t to_x = (is_up ? x : found) - w->left, to_y = (is_up ? found : y) - w->bottom;
        if ((last - found) * way >= 0 && is_open_at(w, to_x, to_y) &&
            !has_nearer_neighbour(w, (uint32_t)to_x, (uint32_t)to_y, goal))
            swt_seed_near(w, (uint32_t)to_x, (uint32_t)to_y, goal);
    }
}

/* In tiles. It is false for a goal that is ignored. */
static bool is_on_map(const field_work *w, field_point goal, cell_point *tile)
{
    *tile = in_map_tiles(w->terrain, on_terrain(w, goal));
    return tile->x >= 0 && tile->x < w->terrain->width && tile->y >= 0 &&
           tile->y < w->terrain->height;
}

void swt_seed_closed_goal(field_work *w, uint32_t step)
{
    const field_point goal = w->goals[step + 1];
    cell_point tile;
    const uint32_t exit = is_on_map(w, goal, &tile) ? exit_near(w, goal) : NO_LINK;
    if (exit == NO_LINK)
        return;
    swt_seed_near(w, x_of_name(w, exit), y_of_name(w, exit), goal);
    if (!is_open_tile(w->terrain, (int32_t)tile.x, (int32_t)tile.y))
        seed_sides(w, goal, sqrtf(squared_gap(centre_named(w, exit), goal)));
}

void swt_seed_goal_off_map(field_work *w, uint32_t step)
{
    const field_point goal = w->goals[step + 1];
    cell_point tile;
    if (goal.x != goal.x || is_on_map(w, goal, &tile))
        return;
    const uint32_t x = cell_within(goal.x, w->width), y = cell_within(goal.y, w->height);
    /* The exit of a closed cell at the edge is only roughly the nearest. A lone goal is left to the
       survey of regions, which is exact. */
    const uint32_t exit = is_open_at(w, x, y) ? name_cell(w, x, y)
                          : w->goal_count > 1 ? w->nodes[node_at(w, x, y)].exit
                                              : NO_LINK;
    if (exit != NO_LINK)
        swt_seed_near(w, x_of_name(w, exit), y_of_name(w, exit), goal);
}
