/* The ground of a tile map: its rectangles as areas, and its slanted gaps as links. */
#include "routes/areas/tiles.h"

#include "routes/paths/path.h"

/* In cells. Goals in one block of this side, and in one area, share a plan. */
enum { GOAL_BLOCK = 4 };
/* In cells. A line that keeps this far from closed cells cannot slip between two corners. */
#define LEAST_MARGIN 0x1p-10

typedef struct rectangle {
    int32_t x, y, end_x, end_y;
} rectangle;

INLINE cell_point in_cells(const ground *g, xy at)
{
    return (cell_point){((double)at.x - g->terrain->origin_x) * g->per_grain,
                        ((double)at.y - g->terrain->origin_y) * g->per_grain};
}

INLINE xy in_world(const swt_terrain *t, float x, float y)
{
    return (xy){t->origin_x + x * t->cell_size, t->origin_y + y * t->cell_size};
}

INLINE xy point_in_world(const swt_terrain *t, cell_point at)
{
    return (xy){(float)(t->origin_x + at.x * t->cell_size),
                (float)(t->origin_y + at.y * t->cell_size)};
}

INLINE bool is_among_cells(const swt_terrain *t, cell_point at)
{
    return at.x >= 0 && at.x < t->width && at.y >= 0 && at.y < t->height;
}

INLINE rectangle rectangle_of(const swt_terrain *t, uint32_t area)
{
    const int32_t x = (int32_t)((area >> 8) % t->width), y = (int32_t)((area >> 8) / t->width);
    return (rectangle){x, y, x + 1 + (int32_t)(area >> 4 & 15), y + 1 + (int32_t)(area & 15)};
}

INLINE uint32_t name_of(const swt_terrain *t, rectangle r)
{
    return ((uint32_t)r.y * t->width + (uint32_t)r.x) << 8 | (uint32_t)(r.end_x - r.x - 1) << 4 |
           (uint32_t)(r.end_y - r.y - 1);
}

/* Of an open cell. */
INLINE rectangle rectangle_at(const ground *g, int32_t x, int32_t y)
{
    const int32_t bounds = g->rectangles[(size_t)y * g->terrain->width + (size_t)x];
    x -= x % CHUNK_SIDE, y -= y % CHUNK_SIDE;
    return (rectangle){x + (bounds & 15), y + (bounds >> 8 & 15), x + (bounds >> 4 & 15) + 1,
                       y + (bounds >> 12) + 1};
}

INLINE uint32_t area_of_cell(const ground *g, int32_t x, int32_t y)
{
    return is_open_cell(g->terrain, x, y) ? name_of(g->terrain, rectangle_at(g, x, y)) : NO_AREA;
}

static uint32_t area_at_point(const ground *g, xy at)
{
    const cell_point p = in_cells(g, at);
    return is_among_cells(g->terrain, p) ? area_of_cell(g, (int32_t)p.x, (int32_t)p.y) : NO_AREA;
}

static bool is_area(const ground *g, uint32_t area)
{
    if (area >> 8 >= g->terrain->width * g->terrain->height)
        return false;
    const rectangle r = rectangle_of(g->terrain, area);
    return area_of_cell(g, r.x, r.y) == area;
}

static uint32_t area_under(const ground *g, site point)
{
    return area_at_point(g, point.at);
}

static float height_near(const ground *g, site point)
{
    (void)g;
    return point.height;
}

static float cost_in_area(const ground *g, uint32_t area)
{
    const uint8_t *values = terrain_part(g->terrain, g->terrain->values);
    return larger(g->terrain->cost_of[values[area >> 8]], g->least_cost);
}

static uint32_t region_of_area(const ground *g, uint32_t area)
{
    const rectangle r = rectangle_of(g->terrain, area);
    return region_of_cell(g->terrain, r.x, r.y);
}

static bool can_reach(const ground *g, uint32_t region, uint32_t area)
{
    return region_of_area(g, area) == region;
}

/* A point that is very far off comes nearer, in the same direction. */
static cell_point held_near(cell_point at)
{
    const double furthest = fabs(at.x) > fabs(at.y) ? fabs(at.x) : fabs(at.y);
    return furthest < 1e9 ? at : (cell_point){at.x / furthest * 1e9, at.y / furthest * 1e9};
}

static bool place_near(place *found, const ground *g, site point, uint32_t region)
{
    const xy at = point.at;
    const swt_terrain *t = g->terrain;
    const cell_point given = held_near(in_cells(g, at));
    path_end end;
    if (!swt_place_end(&end, t, given, region))
        return false;
    if (!end.is_joined) {
        int32_t cell[2];
        if (!swt_nearest_open_cell(t, (float)given.x, (float)given.y, region, cell))
            return false;
        end.cell = (path_cell){cell[0], cell[1]};
        end.clear = centre_of(end.cell);
    }
    *found =
        (place){at, is_same_point(end.clear, given) ? at : point_in_world(t, end.clear),
                area_of_cell(g, end.cell.x, end.cell.y), region_of_cell(t, end.cell.x, end.cell.y)};
    return true;
}

/* Whether the round agent can go between two points that are near each other. */
static bool can_hop(const ground *g, cell_point from, cell_point to, double clearance)
{
    const swt_terrain *t = g->terrain;
    const double reach = t->span + 2;
    return t->span > 1 && fabs(to.x - from.x) <= reach && fabs(to.y - from.y) <= reach &&
           is_among_cells(t, in_map_tiles(t, from)) && is_among_cells(t, in_map_tiles(t, to)) &&
           swt_is_disc_sweep_clear(t, from, to, clearance > 0.5 ? clearance : 0.5);
}

static bool fits_at(const ground *g, xy at)
{
    const cell_point given = in_cells(g, at);
    cell_point fitted = given;
    return swt_fit_disc(g->terrain, &fitted, g->clearance * 0.997) && is_same_point(fitted, given);
}

/* One that is no wider than a tile has an area wherever it fits. */
static bool is_cut_off(const ground *g, const place *here)
{
    return g->terrain->span > 1 && xy_distance(here->at, here->clear) > g->grain &&
           !can_hop(g, in_cells(g, here->at), in_cells(g, here->clear), g->clearance * 0.98);
}

static xy stop_for(const ground *g, xy goal, xy clear)
{
    if (xy_is_same(goal, clear))
        return goal;
    const swt_terrain *t = g->terrain;
    const cell_point given = in_cells(g, goal), from = in_cells(g, clear);
    cell_point stop = given;
    const bool is_beside = swt_fit_disc(t, &stop, g->clearance) &&
                           ((fabs(stop.x - from.x) < 1 && fabs(stop.y - from.y) < 1 &&
                             is_open_cell(t, (int32_t)stop.x, (int32_t)from.y) &&
                             is_open_cell(t, (int32_t)from.x, (int32_t)stop.y)) ||
                            can_hop(g, from, stop, g->clearance * 0.99));
    if (is_beside)
        return is_same_point(stop, given) ? goal : point_in_world(t, stop);

    /* It goes as far toward the goal as its own cell allows. */
    const float x = (float)(int32_t)from.x, y = (float)(int32_t)from.y;
    const float margin = held_between(g->clearance - (float)(t->span - 1) / 2, 0x1p-6f, 0.5f);
    return in_world(t, held_between((float)given.x, x + margin, x + 1 - margin),
                    held_between((float)given.y, y + margin, y + 1 - margin));
}

static uint64_t name_goal(const ground *g, site goal, uint32_t area)
{
    const cell_point at = in_cells(g, goal.at);
    const float per_block = area == NO_AREA ? 1 : 1.0f / GOAL_BLOCK;
    const uint32_t x = (uint32_t)(int32_t)held_between((float)at.x * per_block, -1e9f, 1e9f),
                   y = (uint32_t)(int32_t)held_between((float)at.y * per_block, -1e9f, 1e9f);
    return (uint64_t)area << 32 | (uint32_t)(y * 65537u + x);
}

/* Portals. */

INLINE int32_t higher(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

INLINE int32_t lower(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

/* Returns false unless they share a side. */
INLINE bool opening_between(portal *p, const swt_terrain *t, rectangle from, rectangle to)
{
    const int32_t x = higher(from.x, to.x), end_x = lower(from.end_x, to.end_x),
                  y = higher(from.y, to.y), end_y = lower(from.end_y, to.end_y);
    const xy low = in_world(t, (float)x, (float)y), high = in_world(t, (float)end_x, (float)end_y);
    const bool is_high_on_left = x == end_x ? to.x > from.x : to.y < from.y;
    *p = (portal){is_high_on_left ? high : low, is_high_on_left ? low : high, name_of(t, to),
                  .is_link = false};
    return (x == end_x && y < end_y) || (y == end_y && x < end_x);
}

/* A mouth is a corner of the open ground, and so of its rectangle. One link to an area will do. */
static unsigned add_links(portal found[MOST_PORTALS], unsigned count, const ground *g, rectangle r)
{
    const swt_terrain *t = g->terrain;
    for (unsigned corner = 0; corner < 4; corner++) {
        gap_walk gap = {.x = corner & 1 ? r.end_x - 1 : r.x, .y = corner & 2 ? r.end_y - 1 : r.y};
        while (is_mouth(t, gap.x, gap.y) && count < MOST_PORTALS && swt_next_gap(t, &gap)) {
            found[count] = (portal){in_world(t, (float)gap.x + 0.5f, (float)gap.y + 0.5f),
                                    in_world(t, (float)gap.to_x + 0.5f, (float)gap.to_y + 0.5f),
                                    area_of_cell(g, gap.to_x, gap.to_y), .is_link = true};
            found[count].link_cost =
                xy_distance(found[count].left, found[count].right) * cost_of_area(g, name_of(t, r));
            unsigned first = 0;
            while (found[first].to != found[count].to)
                first++;
            count += first == count;
        }
    }
    return count;
}

/* Adds those to the row or column `beside` a rectangle. */
INLINE unsigned add_openings(portal *found, unsigned count, const ground *g, rectangle r,
                             int32_t beside, bool is_column)
{
    const swt_terrain *t = g->terrain;
    const uint32_t first = (uint32_t)(is_column ? r.y : r.x),
                   length = (uint32_t)(is_column ? r.end_y : r.end_x) - first;
    const uint64_t *line = is_column ? open_in_column(t, beside) : open_in_row(t, beside);
    for (uint32_t open = (uint32_t)(line[first / 64] >> first % 64) & ((1u << length) - 1); open;) {
        const int32_t along = (int32_t)(first + lowest_bit(open));
        const rectangle to =
            rectangle_at(g, is_column ? beside : along, is_column ? along : beside);
        opening_between(&found[count++], t, r, to);
        open &= UINT32_MAX << ((uint32_t)(is_column ? to.end_y : to.end_x) - first);
    }
    return count;
}

static unsigned list_portals(portal found[MOST_PORTALS], const ground *g, uint32_t area,
                             portal_list which)
{
    (void)which;
    const rectangle r = rectangle_of(g->terrain, area);
    unsigned count = add_openings(found, 0, g, r, r.y - 1, false);
    count = add_openings(found, count, g, r, r.end_y, false);
    count = add_openings(found, count, g, r, r.x - 1, true);
    count = add_openings(found, count, g, r, r.end_x, true);
    return g->terrain->mouth_count > 0 ? add_links(found, count, g, r) : count;
}

static NOINLINE bool find_link(portal *found, const ground *g, rectangle from, uint32_t to)
{
    portal links[MOST_PORTALS];
    for (unsigned i = add_links(links, 0, g, from); i-- > 0;)
        if (links[i].to == to) {
            *found = links[i];
            return true;
        }
    return false;
}

static bool portal_between(portal *found, const ground *g, uint32_t from, uint32_t to)
{
    const swt_terrain *t = g->terrain;
    const rectangle own = rectangle_of(t, from);
    return opening_between(found, t, own, rectangle_of(t, to)) ||
           (t->mouth_count > 0 && is_area(g, from) && find_link(found, g, own, to));
}

/* Half a cell, from the portal's left end toward its right. */
INLINE xy half_step_along(const ground *g, const portal *p)
{
    const float half = g->grain / 2;
    return (xy){(float)((p->right.x > p->left.x) - (p->right.x < p->left.x)) * half,
                (float)((p->right.y > p->left.y) - (p->right.y < p->left.y)) * half};
}

static xy point_by_portal(const ground *g, const portal *p, float share, bool is_beyond)
{
    if (p->is_link)
        return is_beyond ? p->right : p->left;
    const xy along = half_step_along(g, p);
    const float inset = lesser(g->grain / 2 / xy_distance(p->left, p->right), 0.5f);
    return xy_offset(xy_between(p->left, p->right, held_between(share, inset, 1 - inset)),
                     xy_left(along), is_beyond ? 1 : -1);
}

/* Of the four cells that meet at a corner, the agent takes the one opposite the wall. */
static bool round_portal(xy *point, const ground *g, const portal *p, bool is_left)
{
    const xy along = half_step_along(g, p), end = is_left ? p->left : p->right;
    const xy inward = is_left ? along : xy_scaled(along, -1), onward = xy_left(along);
    const xy outside = xy_minus(end, inward);
    const bool is_closed_before = area_at_point(g, xy_minus(outside, onward)) == NO_AREA,
               is_closed_beyond = area_at_point(g, xy_plus(outside, onward)) == NO_AREA;
    *point =
        xy_offset(xy_plus(end, inward), onward, is_closed_beyond && !is_closed_before ? -1 : 1);
    return is_closed_before || is_closed_beyond;
}

/* Straight ways. */

static bool has_straight_way(const ground *g, const place *from, xy to, uint32_t *area,
                             strictness how)
{
    if (*area == NO_AREA && !g->has_even_costs)
        *area = area_at_point(g, to);
    const swt_terrain *t = g->terrain;
    const cell_point start = in_cells(g, from->clear), end = in_cells(g, to);
    if (!is_among_cells(t, start) || !is_among_cells(t, end))
        return false;
    /* A little under the agent's own, so that rounding does not hide the centre of a cell. */
    const double own = (g->clearance - (double)(t->span - 1) / 2) * 0.9;
    const double margin = how == TO_TAKE && own > LEAST_MARGIN ? own : LEAST_MARGIN;
    return swt_is_leg_clear_by(t, start, end, margin) ||
           (t->mouth_count > 0 &&
            can_hop(g, in_cells(g, from->at), end, g->clearance * (how == TO_TAKE ? 0.95 : 0.8)));
}

static float cost_along(const ground *g, const place *from, xy to)
{
    const swt_terrain *t = g->terrain;
    const cell_point start = in_cells(g, from->clear), end = in_cells(g, to);
    if (!is_among_cells(t, start) || !is_among_cells(t, end))
        return g->least_cost * xy_distance(from->clear, to);
    return (float)swt_cost_of_leg(t, start, end) * t->cell_size;
}

ground swt_ground_of_tiles(const swt_terrain *t, const uint16_t *rectangles, float clearance)
{
    static const ground_methods methods = {
        area_under,     is_area,         cost_in_area, region_of_area,   can_reach, place_near,
        height_near,    fits_at,         is_cut_off,   stop_for,         name_goal, list_portals,
        portal_between, point_by_portal, round_portal, has_straight_way, cost_along};
    return (ground){&methods,
                    .terrain = t,
                    .rectangles = rectangles,
                    .clearance = clearance,
                    .per_grain = 1 / (double)t->cell_size,
                    .grain = t->cell_size,
                    .least_cost = t->least_cost,
                    .has_even_costs = !(t->least_cost < t->greatest_cost),
                    .walks_links = true,
                    .number_shift = 8};
}
