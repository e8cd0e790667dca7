/* Pulls a trail straight, by legs that are clear and cost no more than what they replace. */
#include "routes/paths/path.h"

/* In cells. A bend slides at least this far, or stays. */
#define LEAST_SLIDE 2.0

/* Whether one leg can stand for the trail between two points. If so, sets its cost. */
static bool can_cut(const swt_terrain *t, trail_point from, trail_point to, double *cost)
{
    if (!is_leg_clear(t, from.at, to.at))
        return false;
    const double direct = swt_cost_of_leg(t, from.at, to.at);
    if (!has_even_costs(t) && direct > (to.cost - from.cost) * SAME_COST)
        return false;
    *cost = direct;
    return true;
}

/* From each point that it keeps, cuts to a far one. The stride doubles and then halves, so a leg is
   not walked again for every point that it drops. */
static uint32_t cut_corners(const swt_terrain *t, path_record *points, uint32_t count)
{
    uint32_t kept = 1;
    trail_point from = points[0].trail;
    for (uint32_t reached = 1; reached < count; reached++) {
        double cost = points[reached].trail.cost - from.cost;
        uint32_t refused = count;
        for (uint32_t stride = 1; reached + 1 < refused;) {
            const uint32_t next =
                reached + stride < refused ? reached + stride : (reached + refused) / 2;
            if (can_cut(t, from, points[next].trail, &cost)) {
                reached = next;
                stride *= 2;
            } else {
                refused = next;
            }
        }
        from = points[reached].trail;
        points[kept].trail = (trail_point){from.at, points[kept - 1].trail.cost + cost};
        kept++;
    }
    return kept;
}

/* Slides a bend along its leg to `ahead`, while a leg from `behind` can reach it for less. Takes
   and gives the costs of the two legs. */
static void slide_bend(const swt_terrain *t, cell_point behind, cell_point *bend, cell_point ahead,
                       double *cost_behind, double *cost_ahead)
{
    const cell_point from = *bend;
    const double length = swt_length_of_leg(from, ahead);
    double reached = 0, refused = length;
    while (refused - reached >= 2 * LEAST_SLIDE) {
        const double halfway = (reached + refused) / 2, leap = 3 * reached + LEAST_SLIDE;
        const double next = leap < halfway ? leap : halfway, share = next / length;
        const cell_point at = {from.x + (ahead.x - from.x) * share,
                               from.y + (ahead.y - from.y) * share};
        refused = is_leg_clear(t, behind, at) ? refused : next;
        if (refused == next)
            continue;
        const double before = swt_cost_of_leg(t, behind, at), after = swt_cost_of_leg(t, at, ahead);
        if ((before + after) * SAME_COST < *cost_behind + *cost_ahead) {
            *bend = at;
            *cost_behind = before;
            *cost_ahead = after;
            reached = next;
        } else {
            refused = next;
        }
    }
}

/* An eight-way path also bends in the open, away from the corner that it has to pass. */
static void slide_bends(const swt_terrain *t, path_record *points, uint32_t count)
{
    double saved = 0;
    for (uint32_t i = 1; i + 1 < count; i++) {
        const trail_point last = points[i - 1].trail;
        trail_point *bend = &points[i].trail, *next = &points[i + 1].trail;
        double in = bend->cost - last.cost, out = next->cost - saved - bend->cost;
        slide_bend(t, last.at, &bend->at, next->at, &in, &out);
        slide_bend(t, next->at, &bend->at, last.at, &out, &in);
        bend->cost = last.cost + in;
        saved = next->cost - (bend->cost + out);
        next->cost = bend->cost + out;
    }
}

uint32_t swt_straighten_trail(const swt_terrain *t, path_record *points, uint32_t count)
{
    count = cut_corners(t, points, count);
    slide_bends(t, points, count);
    return cut_corners(t, points, count);
}
