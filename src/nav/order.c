/* Checks an order, and gives each agent its part of it. */
#include "nav/order.h"
#include "base/float_mode.h"
#include "base/options.h"
#include "nav/bands.h"
#include "nav/formations/form_up.h"
#include "nav/planner.h"
#include "nav/pouring.h"
#include "nav/sizes.h"
#include "nav/tasks.h"

/* In the widest radii. */
#define USUAL_SPACING 3.0f

typedef struct order_call {
    nav_call c;
    swt_order options;
    const uint32_t *who;
    floats_in goal[3], slots[3], range;
    bits_in target;
    bool has_one_goal;
    group members;
    pouring pouring;
} order_call;

static size_t agent_of(const order_call *o, size_t i)
{
    return o->who ? o->who[i] : i;
}

static bool is_size(float value)
{
    return bits_of_float(value) << 1 == 0 || bits_of_float(value) <= bits_of_float(1e18f);
}

static bool has_vector(swt_vec_in v)
{
    return is_given(input_column(v.x)) || is_given(input_column(v.y)) ||
           is_given(input_column(v.z));
}

static bool is_finite_goal(const order_call *o, size_t i)
{
    return xy_is_finite(xy_at(o->goal, i)) &&
           (!o->c.nav->level.has_z || xy_is_finite((xy){value_at(o->goal[2], i), 0}));
}

/* Nothing that is given may be ignored. */
static bool do_options_agree(const order_call *o)
{
    const swt_order *given = &o->options;
    const uint32_t shape = given->formation;
    const bool has_goal = given->kind <= SWT_PATROL,
               is_ranked = shape == SWT_FORMATION_LINE || shape == SWT_FORMATION_BOX,
               has_facing = (bits_of_float(given->facing_x) | bits_of_float(given->facing_y)) << 1;
    return given->kind <= SWT_HOLD && shape <= SWT_FORMATION_SLOTS && given->queued <= 1 &&
           given->marches <= 1 && (has_goal || !has_vector(given->goal)) &&
           (given->kind == SWT_CHASE || !has_bits(given->target)) &&
           (given->kind != SWT_FOLLOW || has_vector(o->c.options.goal)) &&
           (given->kind < SWT_STOP || !is_given(input_column(given->range))) &&
           (shape ? has_goal && o->has_one_goal
                  : !has_facing && bits_of_float(given->spacing) << 1 == 0) &&
           (has_goal || !given->marches) && (is_ranked || !given->files) &&
           (shape == SWT_FORMATION_SLOTS) == has_vector(given->slots);
}

static swt_status read_order(order_call *o, const swt_order *order)
{
    const swt_order *given = &o->options;
    const size_t count = o->c.count, most = o->c.nav->most_agents;
    swt_status status = order ? read_options(&o->options, sizeof *order, order) : SWT_ERROR_NULL;
    swt_take_level_vector(&status, o->goal, &o->c, &given->goal);
    require(&status, !swt_take_vector(&status, o->slots, &given->slots, count),
            SWT_ERROR_UNEXPECTED_Z);
    o->range = swt_take_floats(&status, &given->range, count);
    o->target = has_bits(given->target) ? swt_take_bits(&status, &given->target, count)
                                        : (bits_in){&given->target.value, 0};
    if (status != SWT_OK || count == 0)
        return status;

    o->has_one_goal = o->goal[0].step == 0 && o->goal[1].step == 0 &&
                      (!o->c.nav->level.has_z || o->goal[2].step == 0);
    require(&status, do_options_agree(o), SWT_ERROR_OPTIONS);
    require(&status, !o->has_one_goal || is_finite_goal(o, 0), SWT_ERROR_NOT_FINITE);
    require(&status, xy_is_finite((xy){given->facing_x, given->facing_y}), SWT_ERROR_NOT_FINITE);
    require(&status, is_size(given->spacing), SWT_ERROR_SIZE);
    for (size_t i = 0; i < count; i++)
        require(&status, agent_of(o, i) < most && bits_at(o->target, i) < most, SWT_ERROR_INDEX);
    if (status != SWT_OK)
        return status;

    uint64_t tasks = 0, others = given->marches || given->formation;
    const bool may_wait = given->queued || given->kind == SWT_PATROL;
    for (size_t i = 0; (may_wait || given->kind == SWT_CHASE) && i < count; i++) {
        unit u;
        read_unit(&u, agent_at(&o->c, agent_of(o, i)));
        const uint64_t taken = swt_records_for_task(&u, given->kind + 1, given->queued);
        tasks += taken > 0 ? taken : given->queued;
        if (given->kind != SWT_CHASE || (i > 0 && o->target.step == 0))
            continue;
        read_unit(&u, agent_at(&o->c, bits_at(o->target, i)));
        others += !record_at(o->c.nav, u.beacon, BEACON);
    }
    return swt_has_room_for(o->c.nav, tasks, others) ? SWT_OK : SWT_ERROR_QUEUE_FULL;
}

static void set_lane(task *t, xy offset, float extent, float spread)
{
    const xy lane = xy_scaled(offset, LANE_STEPS / extent);
    t->spread = extent > 0 && xy_is_finite(offset) ? spread : 0;
    t->lane[0] = (int8_t)held_between(lane.x, -LANE_STEPS, LANE_STEPS);
    t->lane[1] = (int8_t)held_between(lane.y, -LANE_STEPS, LANE_STEPS);
}

/* Formations. */

typedef struct slot_ground {
    ground g;
    uint32_t region;
    place centre;
    float height, headroom;
} slot_ground;

/* On the floor of the formation's centre, which may slope. */
static site site_of_slot(const slot_ground *s, xy at)
{
    return (site){at, s->g.is->height_near(&s->g, (site){at, s->height, NO_FACE}), NO_FACE};
}

static bool can_stand(const void *context, xy at)
{
    const slot_ground *s = context;
    const site slot = site_of_slot(s, at);
    const place here = open_place(at, area_at(&s->g, slot));
    return here.area != NO_AREA && s->g.is->can_reach(&s->g, s->region, here.area) &&
           can_go_straight(&s->g, &here, at, here.area, TO_TAKE) &&
           (fabsf(slot.height - s->height) < s->headroom / 2 ||
            can_go_straight(&s->g, &s->centre, at, here.area, TO_KEEP));
}

static bool can_walk(const void *context, xy from, xy to)
{
    const slot_ground *s = context;
    const place start = open_place(from, area_at(&s->g, site_of_slot(s, from)));
    return can_go_straight(&s->g, &start, to, NO_AREA, TO_KEEP);
}

static bool is_anywhere(const void *context, xy at)
{
    (void)context;
    return xy_is_finite(at);
}

static bool is_any_way(const void *context, xy from, xy to)
{
    return is_anywhere(context, from) && is_anywhere(context, to);
}

typedef struct formed {
    xy *members, *places, *offsets; /* the last are the members' own `slots` */
    void *scratch;
    xy middle;
    float extent;
    slot_ground floor;
    bool has_floor;
} formed;

static formed lay_out_formed(arena *memory, size_t count)
{
    formed f = {.members = take_array(memory, count, sizeof(xy))};
    f.places = take_array(memory, count, sizeof(xy));
    f.offsets = take_array(memory, count, sizeof(xy));
    f.scratch = take_array(memory, swt_formation_bytes(count), 1);
    return f;
}

uint64_t swt_order_bytes(size_t count)
{
    arena measure = open_arena(NULL);
    lay_out_formed(&measure, count);
    return measure.used;
}

/* A queued formation sets out from where its members' other orders end. */
static xy start_of_member(const order_call *o, size_t agent)
{
    unit u;
    read_unit(&u, agent_at(&o->c, agent));
    const record *last = u.left > 0 ? record_at(o->c.nav, u.last, QUEUED_TASK) : NULL;
    const task *t = last ? &last->queued.task : &u.task;
    const xy at = xy_at(o->c.position, agent);
    if (!o->options.queued || (t->kind != MOVES && t->kind != PATROLS))
        return at;
    return t->style & GATHERS ? xy_plus(t->goal, xy_minus(at, o->members.middle)) : t->goal;
}

/* Slots are laid on the ground of the widest of those who can get nearest to the goal. It tries
   each size and region once, up to a limit. */
static bool find_slot_ground(slot_ground *best, xy *centre, const order_call *o)
{
    enum { MOST_TRIED = 32 };
    const nav_call *c = &o->c;
    const site goal = {*centre, height_at(c, o->goal, 0), NO_FACE};
    uint64_t tried[MOST_TRIED];
    size_t tried_count = 0;
    float best_gap = INFINITY, best_radius = 0;
    for (size_t i = 0; i < c->count && tried_count < MOST_TRIED; i++) {
        const size_t agent = agent_of(o, i);
        const float radius = size_at(c->radius, agent);
        const uint32_t size = swt_add_size_for(c, agent);
        if (size == NO_SIZE || !xy_is_finite(xy_at(c->position, agent)))
            continue;
        const ground g =
            ground_for(c->nav, size, lesser(o->members.widest, c->nav->level.sizes[size].radius));
        place from, end;
        if (!find_place(&from, &g, site_of(c, agent), NO_REGION))
            continue;
        size_t first = 0;
        tried[tried_count] = (uint64_t)size << 32 | from.region;
        while (tried[first] != tried[tried_count])
            first++;
        if (first < tried_count || !find_place(&end, &g, goal, from.region))
            continue;
        tried_count++;
        const float height = g.is->height_near(&g, (site){end.clear, goal.height, NO_FACE});
        const float gap = xy_distance(end.clear, goal.at), leeway = o->members.widest + g.grain;
        if (gap < best_gap - leeway || (gap < best_gap + leeway && radius > best_radius)) {
            *best = (slot_ground){g, from.region, end, height, c->nav->level.headroom};
            *centre = end.clear;
            best_gap = gap, best_radius = radius;
        }
    }
    return best_gap < INFINITY;
}

static formed form_up(const order_call *o)
{
    const nav_call *c = &o->c;
    const swt_order *given = &o->options;
    arena memory = open_arena(nav_part(c->nav, c->nav->scratch));
    formed f = lay_out_formed(&memory, o->members.count);
    for (size_t i = 0, member = 0; i < c->count; i++)
        if (xy_is_finite(xy_at(c->position, agent_of(o, i)))) {
            f.offsets[member] = xy_at(o->slots, i);
            f.members[member++] = start_of_member(o, agent_of(o, i));
        }

    const float radius = o->members.widest;
    formation shape = {given->formation,
                       xy_at(o->goal, 0),
                       xy_unit((xy){given->facing_x, given->facing_y}),
                       given->spacing > 0 ? given->spacing
                       : radius > 0       ? USUAL_SPACING * radius
                                          : c->nav->level.grain,
                       given->files,
                       {{&f.offsets->x, 2}, {&f.offsets->y, 2}},
                       {NULL, is_anywhere, is_any_way}};
    /* With no ground to ask, each member later finds the place that is nearest its slot. */
    f.has_floor = find_slot_ground(&f.floor, &shape.centre, o);
    if (f.has_floor)
        shape.ground = (footing){&f.floor, can_stand, can_walk};
    swt_form_up(f.places, &shape, f.members, o->members.count, f.scratch);
    f.middle = shape.centre;
    for (size_t member = 0; member < o->members.count; member++)
        f.extent = larger(xy_distance(f.middle, f.places[member]), f.extent);
    return f;
}

/* Tasks. */

static uint32_t beacon_on(const nav_call *c, size_t agent)
{
    unit u;
    read_unit(&u, agent_at(c, agent));
    if (!record_at(c->nav, u.beacon, BEACON)) {
        record *r = swt_take_record(c->nav, BEACON, xy_at(c->position, agent));
        r->beacon.step = c->nav->step;
        r->beacon.at = xy_at(c->position, agent);
        u.beacon = r->handle;
        write_unit(agent_at(c, agent), &u);
    }
    return u.beacon;
}

static task task_for(const order_call *o, size_t i, uint32_t ranks)
{
    const nav_call *c = &o->c;
    const size_t agent = agent_of(o, i);
    task t = {xy_at(o->goal, i),
              height_at(c, o->goal, i),
              {size_at(o->range, i)},
              .link = ranks,
              .kind = (uint8_t)(o->options.kind + 1),
              .style = o->options.marches ? MARCHES : 0};
    if (t.kind == CHASES) {
        const size_t target = bits_at(o->target, i);
        t.link = beacon_on(c, target);
        t.goal = target == agent ? (xy){NAN, NAN} : xy_at(c->position, target);
        t.height = height_at(c, c->position, target);
    } else if (t.kind == FOLLOWS) {
        t.goal = xy_at(c->goal, agent);
        t.height = height_at(c, c->goal, agent);
    } else if (o->has_one_goal) {
        t.style |= GATHERS;
        if (o->pouring.overshoot > 0 && t.range == 0) {
            t.style |= o->pouring.style;
            t.overshoot = o->pouring.overshoot;
        }
    }
    if (!xy_is_finite(t.goal) || !is_finite_goal(o, i))
        return (task){.kind = STOPS};
    /* Chasers who each have their own target are no group. */
    const xy at = xy_at(c->position, agent);
    if (xy_is_finite(at) && (t.kind != CHASES || o->target.step == 0)) {
        const band *own = swt_band_at(&o->members, at);
        set_lane(&t, xy_minus(at, own->middle), own->extent, own->spread);
    }
    return t;
}

/* All who will want one plan ask for it at once, so that one search serves them. */
static void ask_for_plan(const nav_call *c, unit *u, size_t agent)
{
    const uint32_t size = swt_add_size_for(c, agent);
    if (size == NO_SIZE) {
        u->flags |= WANTS_SIZE;
        return;
    }
    const ground g = ground_for(c->nav, size, 0);
    const uint32_t area = area_at(&g, site_of(c, agent));
    if (area == NO_AREA || has_moving_goal(u))
        return;
    u->wanted = goal_key_of(&g, c->nav->level.sizes[size].name, g.is->region_of_area(&g, area),
                            goal_of(u), area_at(&g, goal_of(u)));
    const stored_plan *made = swt_plan_by_key(c->nav, u->wanted);
    if (made && !made->purpose.is_stale && label_of(&made->plan, area))
        u->flags |= IS_ANSWERED;
}

static NOINLINE void give_order(order_call *o)
{
    const nav_call *c = &o->c;
    swt_measure_group(&o->members, c, o->who);
    if (o->options.kind == SWT_MOVE && o->has_one_goal && !o->options.formation)
        o->pouring = swt_plan_pouring(c, &o->members, agent_of(o, 0),
                                      (site){xy_at(o->goal, 0), height_at(c, o->goal, 0), NO_FACE});
    const bool is_formed = o->options.formation && o->members.count > 0;
    const formed f = is_formed ? form_up(o) : (formed){0};
    uint32_t ranks = 0;
    if (o->options.marches || o->options.formation) {
        record *r = swt_take_record(c->nav, RANKS, o->members.middle);
        r->ranks.step = c->nav->step;
        ranks = r->handle;
    }
    for (size_t i = 0, member = 0; i < c->count; i++) {
        const size_t agent = agent_of(o, i);
        const xy at = xy_at(c->position, agent);
        task t = task_for(o, i, ranks);
        if (is_formed && xy_is_finite(at)) {
            t.goal = f.places[member++];
            t.height = f.has_floor ? site_of_slot(&f.floor, t.goal).height : t.height;
            t.style ^= GATHERS | HAS_SLOT;
            t.style |= o->options.formation == SWT_FORMATION_KEEP ? 0 : TRADES_SLOT;
            if (o->options.marches)
                set_lane(&t, xy_minus(t.goal, f.middle), f.extent, f.extent);
        }
        unit u;
        read_unit(&u, agent_at(c, agent));
        /* Only an agent that is listed twice can find the queues fuller than was checked. */
        if (swt_has_room_for(c->nav, swt_records_for_task(&u, t.kind, o->options.queued), 0))
            swt_give_task(c->nav, &u, &t, o->options.queued, site_of(c, agent));
        if (has_somewhere_to_go(&u) && u.leg == NO_BEND && !u.wanted && u.state != SWT_ON_LINK)
            ask_for_plan(c, &u, agent);
        write_unit(agent_at(c, agent), &u);
    }
    c->nav->fresh_orders += (uint32_t)(c->count < UINT32_MAX - c->nav->fresh_orders ? c->count : 0);
}

swt_status swt_nav_order(swt_nav *nav, const swt_crowd *crowd, const swt_order *order,
                         const uint32_t *who, size_t count)
{
    order_call o = {.who = who};
    swt_status status = swt_read_nav_call(&o.c, nav, crowd, count);
    if (status == SWT_OK)
        status = read_order(&o, order);
    if (status != SWT_OK || count == 0)
        return status;
    const float_mode host = enter_default_mode();
    give_order(&o);
    leave_default_mode(host);
    return SWT_OK;
}
