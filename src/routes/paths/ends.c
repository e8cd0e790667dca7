/* Joins a start or a goal to the lattice of cells.
 *
 * Cells take an agent for a square, but a round one also fits nearer to corners. So an end is first
 * moved, if need be, to where the round agent fits, and is then joined to a cell that the agent can
 * walk straight to. Only an end that has no such place goes to the nearest cell regardless.
 */
#include <math.h>

#include "routes/paths/path.h"

/* In cells, along each axis. It keeps the exact test of a hop small. */
enum { LONGEST_HOP = 8 };

static int32_t longest_hop(const swt_terrain *t)
{
    return t->span + 1 < LONGEST_HOP ? (int32_t)t->span + 1 : LONGEST_HOP;
}

static bool is_in_region(const swt_terrain *t, path_cell cell, uint32_t region)
{
    return region == NO_REGION || region == region_of_cell(t, cell.x, cell.y);
}

static bool find_open_cell(const swt_terrain *t, cell_point at, path_cell *cell)
{
    if (!(at.x >= 0 && at.x < t->width && at.y >= 0 && at.y < t->height))
        return false;
    *cell = (path_cell){(int32_t)at.x, (int32_t)at.y};
    return is_open_cell(t, cell->x, cell->y);
}

/* Moves a point of an open cell toward its centre, if legs from it could not be clear. */
static cell_point clear_of_walls(const swt_terrain *t, cell_point at, path_cell cell)
{
    const double spare = 0.5 - margin_of(t), room = spare - (spare < 0x1p-15 ? spare : 0x1p-15);
    const cell_point centre = centre_of(cell);
    const int32_t dx = (at.x > centre.x + room) - (at.x < centre.x - room),
                  dy = (at.y > centre.y + room) - (at.y < centre.y - room);
    const bool by_x = !is_open_cell(t, cell.x + dx, cell.y),
               by_y = !is_open_cell(t, cell.x, cell.y + dy),
               by_corner = !by_x && !by_y && !is_open_cell(t, cell.x + dx, cell.y + dy);
    return (cell_point){by_x || by_corner ? centre.x + dx * room : at.x,
                        by_y || by_corner ? centre.y + dy * room : at.y};
}

bool swt_can_hop(const swt_terrain *t, cell_point from, cell_point to)
{
    if (t->span == 1)
        return (int32_t)from.x == (int32_t)to.x && (int32_t)from.y == (int32_t)to.y;
    return fabs(to.x - from.x) <= longest_hop(t) && fabs(to.y - from.y) <= longest_hop(t) &&
           is_sweep_clear(t, from, to);
}

/* Finds the nearest open cell of the region to whose centre the agent can hop. */
static bool find_cell_in_sight(const swt_terrain *t, cell_point at, uint32_t region,
                               path_cell *found)
{
    const int32_t reach = longest_hop(t), x = (int32_t)at.x, y = (int32_t)at.y;
    double least = INFINITY;
    for (int32_t ring = 0; ring <= reach && ring - 1.5 < least; ring++)
        for (int32_t dy = -ring; dy <= ring; dy++)
            for (int32_t dx = -ring; dx <= ring; dx += dy == -ring || dy == ring ? 1 : 2 * ring) {
                const cell_point centre = centre_of((path_cell){x + dx, y + dy});
                path_cell cell;
                if (find_open_cell(t, centre, &cell) && swt_length_of_leg(at, centre) < least &&
                    is_in_region(t, cell, region) && swt_can_hop(t, at, centre)) {
                    least = swt_length_of_leg(at, centre);
                    *found = cell;
                }
            }
    return least < INFINITY;
}

/* What the terrain adds to the radius, in cells. It is negative for an agent wider than the map. */
static double skin_of(const swt_terrain *t)
{
    return (double)(t->span - 1) / 2 + t->margin - (double)t->radius / t->cell_size;
}

bool swt_place_end(path_end *end, const swt_terrain *t, cell_point given, uint32_t region)
{
    path_cell cell;
    if (find_open_cell(t, given, &cell) && is_in_region(t, cell, region) &&
        is_same_point(given, clear_of_walls(t, given, cell))) {
        *end = (path_end){given, given, cell, true, true};
        return true;
    }

    cell_point stand = given;
    if (skin_of(t) > 0 && fit_agent(t, &stand)) {
        const bool is_given = swt_length_of_leg(given, stand) <= skin_of(t) + 0x1p-20;
        *end = (path_end){stand, stand, {0, 0}, is_given, true};
        if (find_open_cell(t, stand, &end->cell)) {
            end->clear = clear_of_walls(t, stand, end->cell);
            if (is_in_region(t, end->cell, region))
                return true;
        } else if (find_cell_in_sight(t, stand, region, &end->cell)) {
            end->clear = centre_of(end->cell);
            return true;
        } else if (region == NO_REGION) {
            end->is_joined = false;
            return true;
        }
    }

    int32_t found[2];
    if (!swt_nearest_open_cell(t, (float)given.x, (float)given.y, region, found))
        return false;
    cell = (path_cell){found[0], found[1]};
    *end = (path_end){centre_of(cell), centre_of(cell), cell, false, true};
    return true;
}

static bool is_lone_line(const swt_terrain *t, path_cell cell, path_cell across)
{
    return (uint32_t)cell.x < t->width && (uint32_t)cell.y < t->height &&
           !is_open_cell(t, cell.x, cell.y) &&
           is_open_cell(t, cell.x + across.x, cell.y + across.y) &&
           is_open_cell(t, cell.x - across.x, cell.y - across.y);
}

/* A lone line of closed tiles may stand for a fence anywhere across its width. An agent more than
   its radius inside could be on either side, but from both it can slide along to the line's end.
   One that is a tile wide or more is always in the half that is on its own side. */
void swt_leave_fence(path_end *start, const swt_terrain *t, cell_point given, cell_point goal)
{
    if (t->span > 1 || !(given.x >= 0 && given.x < t->width && given.y >= 0 && given.y < t->height))
        return;
    const path_cell own = {(int32_t)given.x, (int32_t)given.y};
    const bool is_upright = is_lone_line(t, own, (path_cell){1, 0});
    const path_cell across = {is_upright, !is_upright};
    const double off_centre = is_upright ? given.x - centre_of(own).x : given.y - centre_of(own).y;
    if (is_upright == is_lone_line(t, own, (path_cell){0, 1}) || fabs(off_centre) > 0.5 - t->margin)
        return;
    double least = INFINITY;
    for (int32_t way = -1; way <= 1; way += 2) {
        path_cell end = own;
        while (is_lone_line(t, end, across))
            end = (path_cell){end.x + way * across.y, end.y + way * across.x};
        const cell_point centre = centre_of(end);
        const double length = swt_length_of_leg(given, centre) + swt_length_of_leg(centre, goal);
        if (is_open_cell(t, end.x, end.y) &&
            is_in_region(t, end, region_of_cell(t, start->cell.x, start->cell.y)) &&
            length < least) {
            least = length;
            *start = (path_end){centre, centre, end, false, true};
        }
    }
}
