/* Spreads a group across the width of a pass.
 *
 * Every shortest route touches the same corner, so a group that followed them would file past it.
 * Instead each agent gives the corner a berth, by its place across the group. The group then moves
 * as a block that does not turn, and is squeezed only as much as the pass is narrower than itself.
 */
#include "nav/traveller.h"

/* The room beside a corner is found to within this many halvings. */
enum { HALVINGS = 4, MOST_HALVINGS = 12 };
/* A group that is more than this many times as wide as the pass is cut into strips that are not. */
#define MOST_SQUEEZE 6.0f
/* It may turn when its line keeps this share of its berth. */
#define BERTH_KEPT 0.8f
/* A berth is at most this share of the way to its bend, so that nobody goes backward to take it. */
#define WIDEST_BERTH 0.7f
/* One that has lost this many radii, by going at under half its speed, gives its berth up. */
#define HELD_UP 2.0f

/* Square to the way round the bend, and away from its wall. */
static xy outward_at(const traveller *t, const bend *b, xy onward)
{
    const xy in = xy_unit(xy_minus(b->at, t->here.at)), out = xy_unit(xy_minus(onward, b->at));
    const float side = b->kind == WALL_ON_LEFT ? -1.0f : 1.0f;
    const xy across = xy_scaled(xy_left(xy_plus(in, out)), side), turn = xy_minus(in, out);
    return xy_unit(xy_dot(across, turn) >= 0 ? xy_plus(across, turn) : across);
}

/* Whether a point beside a bend leads on as the bend does, over ground that is no dearer. */
static bool is_as_good(const traveller *t, const bend *b, xy at, const bend *onward)
{
    const place corner = open_place(b->at, b->beyond);
    place beside = open_place(at, NO_AREA);
    return t->g.is->can_go_straight(&t->g, &corner, at, &beside.area, TO_TAKE) &&
           can_go_straight(&t->g, &beside, onward->at, onward->beyond, TO_TAKE) &&
           (t->g.has_even_costs || (beside.area != NO_AREA && cost_of_area(&t->g, beside.area) <=
                                                                  cost_of_area(&t->g, b->beyond)));
}

static float room_beside(const traveller *t, const bend *b, xy outward, const bend *onward,
                         float wanted)
{
    float room = wanted;
    unsigned halved = 0;
    for (; !is_as_good(t, b, xy_offset(b->at, outward, room), onward); halved++) {
        room /= 2;
        if (room < t->radius || halved == MOST_HALVINGS)
            return 0;
    }
    float step = room / 2;
    for (unsigned i = 1; halved > 0 && i < HALVINGS; i++, step /= 2)
        room += is_as_good(t, b, xy_offset(b->at, outward, room + step), onward) ? step : 0;
    return room;
}

/* From 0 up to 1 and down again, as `x` goes from 0 to 2. */
static float zigzag(float x)
{
    const float halves = held_between(x / 2, 0, 1e6f);
    return 1 - fabsf(2 * (halves - (float)(int32_t)halves) - 1);
}

xy swt_aim_past(const traveller *t, const bend *b, const bend *onward)
{
    unit *u = t->u;
    const float width = 2 * u->task.spread;
    u->flags &= (uint16_t)~IS_SQUEEZED;
    if (!(width > t->radius) || b->kind == EXACT_POINT)
        return b->at;

    xy aside = lane_of(u);
    if (b->kind != IN_THE_OPEN) {
        const xy outward = outward_at(t, b, onward->at);
        const float room = room_beside(t, b, outward, onward, width);
        const float across = xy_dot(aside, outward) + u->task.spread;
        u->flags |= room < width ? IS_SQUEEZED : 0;
        const float berth = room * zigzag(across / lesser(width, MOST_SQUEEZE * room));
        aside = xy_scaled(outward, lesser(berth, WIDEST_BERTH * xy_distance(t->here.at, b->at)));
    }
    for (unsigned halved = 0; halved < 2; halved++, aside = xy_scaled(aside, 0.5f)) {
        const xy aim = xy_plus(b->at, aside);
        if (is_as_good(t, b, aim, onward) && can_go(t, aim, NO_AREA, TO_TAKE))
            return aim;
    }
    return b->at;
}

bool swt_has_rounded(const traveller *t, xy onward)
{
    const unit *u = t->u;
    if (!is_at_wall(u->leg) || u->waited - 2 * xy_distance(t->here.at, u->mark) > HELD_UP * t->body)
        return true;
    const float side = u->leg == WALL_ON_LEFT ? 1.0f : -1.0f;
    const xy berth = xy_minus(u->aim, u->bend), from_bend = xy_minus(t->here.at, u->bend);
    const float width = xy_length(berth);
    const float past = side * xy_cross(berth, from_bend);
    const float kept = side * xy_cross(from_bend, xy_unit(xy_minus(onward, t->here.at)));
    return width <= t->radius || past > -width * (t->radius + width / 8) ||
           kept >= BERTH_KEPT * width;
}
