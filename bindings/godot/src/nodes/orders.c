#include "nodes/orders.h"

#include "nodes/columns.h"
#include "nodes/navigation.h"
#include "operands.h"
#include "results.h"

static void read_formation(call *c, swt_order *order)
{
    const agents *all = own_agents(c);
    const operand facing = option(c, "facing"), slots = option(c, "slots");
    order->formation = (uint32_t)whole_number_of(c, option(c, "formation"), SWT_FORMATION_WEDGE);
    order->marches = whole_or_flag_of(c, option(c, "marches"));
    order->spacing = float_of(c, option(c, "spacing"));
    order->files = (uint32_t)whole_number_of(c, option(c, "files"), UINT32_MAX);
    if (facing.type == all->columns[FACING].type) {
        const float *way = inside(facing.value);
        order->facing_x = way[0];
        order->facing_y = way[depth_axis(all)];
    } else if (facing.type != NIL) {
        fail_for_type(c, facing, all->is_3d ? "a Vector3" : "a Vector2");
    }
    if (slots.type != NIL) {
        order->slots = swt_packed_xy((const float *)cells_of(c, slots, VECTOR2).each);
        if (slots.type != PACKED_VECTOR2S)
            fail_for_type(c, slots, "a PackedVector2Array");
        order->formation = order->formation ? order->formation : SWT_FORMATION_SLOTS;
    }
}

/* Its options are the call's argument `at`. */
static swt_order order_of(call *c, uint32_t kind, size_t at)
{
    swt_order order = {.size = sizeof order, .kind = kind};
    open_options(c, argument(c, at));
    order.queued = whole_or_flag_of(c, option(c, "queued"));
    if (kind < SWT_STOP)
        order.range = optional_floats(c, option(c, "range"));
    if (kind <= SWT_PATROL)
        read_formation(c, &order);
    close_options(c);
    return order;
}

static void give_order(call *c, const swt_order *order, who some)
{
    const crowd *self = c->self;
    swt_status status;
    do {
        swt_nav *nav = require_nav(c);
        if (!nav || some.count == 0)
            return;
        const swt_crowd described = crowd_on_level(self);
        status = swt_nav_order(nav, &described, order, some.rows, some.count);
    } while (status == SWT_ERROR_QUEUE_FULL && lengthen_queues(c));
    check(c, status);
}

static swt_vec_in points_for_level(const crowd *self, cells points)
{
    const float *each = (const float *)points.each, *one = points.one.numbers;
    if (!self->all.is_3d)
        return each ? swt_packed_xy(each) : swt_point(one[0], one[1]);
    const swt_vec_in solid = each ? swt_packed_xyz(each) : swt_point3(one[0], one[1], one[2]);
    return is_flat(self) ? swt_xz_of(solid) : solid;
}

static void order_to_goal(call *c, uint32_t kind)
{
    agents *all = own_agents(c);
    const who some = who_of(c, all, argument(c, 0));
    const cells goals = cells_of(c, argument(c, 1), all->columns[CROWD_GOAL].type);
    swt_order order = order_of(c, kind, 2);
    if (!require_nav(c))
        return;
    const swt_vec_in points = points_for_level(c->self, goals);
    cover_points(c, swt_read_vec(vectors_in(all, CROWD_POSITION, true)),
                 order.formation ? all->count : 0);
    cover_points(c, points, goals.each ? some.count : 1);
    if (kind == SWT_FOLLOW)
        write_cells(c, CROWD_GOAL, some, goals);
    else
        order.goal = points;
    give_order(c, &order, some);
}

static void move(call *c)
{
    order_to_goal(c, SWT_MOVE);
}

static void patrol(call *c)
{
    order_to_goal(c, SWT_PATROL);
}

static void follow(call *c)
{
    order_to_goal(c, SWT_FOLLOW);
}

static void chase(call *c)
{
    const who some = who_of(c, own_agents(c), argument(c, 0));
    const operand given = argument(c, 1);
    const who targets = rows_of_ids(c, own_agents(c), given, false);
    if (given.type != INT)
        agree_on_count(c, given.name, targets.count);
    swt_order order = order_of(c, SWT_CHASE, 2);
    if (c->has_failed)
        return;
    order.target = given.type == INT ? swt_all_bits(*targets.rows) : swt_each_bits(targets.rows);
    give_order(c, &order, some);
}

static void order_to_stand(call *c, uint32_t kind)
{
    const who some = who_of(c, own_agents(c), argument(c, 0));
    const swt_order order = order_of(c, kind, 1);
    give_order(c, &order, some);
}

static void stop(call *c)
{
    order_to_stand(c, SWT_STOP);
}

static void hold_ground(call *c)
{
    order_to_stand(c, SWT_HOLD);
}

static void update_level(call *c)
{
    ((crowd *)c->self)->way.is_stale = true;
    require_nav(c);
}

/* States. */

static uint32_t state_at(const agents *all, size_t row)
{
    return ((const swt_agent *)cell_at(all, ORDERS, row))->state;
}

static void get_states(call *c)
{
    const who some = who_of(c, own_agents(c), argument(c, 0));
    uint32_t *states = new_ints(c, "states");
    for (size_t i = 0; states && i < some.count; i++)
        states[i] = state_at(own_agents(c), row_in(some, i));
}

static void has_arrived(call *c)
{
    const who some = who_of(c, own_agents(c), argument(c, 0));
    bool has = true;
    for (size_t i = 0; has && i < some.count; i++) {
        const uint32_t state = state_at(own_agents(c), row_in(some, i));
        has = state == SWT_ARRIVED || state == SWT_UNREACHABLE;
    }
    give(c, "has", wrapped(BOOL, &has));
}

static void select_in_state(call *c)
{
    agents *all = own_agents(c);
    const size_t count = everyone(c, all).count;
    const uint32_t state = (uint32_t)whole_number_of(c, argument(c, 0), SWT_ON_LINK);
    swt_hits hits = swt_index_hits(scratch(c, count * sizeof(uint32_t)), count);
    const swt_crowd described = describe_agents(all, true);
    if (!c->has_failed && check(c, swt_in_state(&hits, &described, state, count)))
        give_cells(c, &all->columns[IDS], (who){hits.indices, hits.count});
}

/* Either may be NULL. Each has an element for every row. */
static bool find_links(call *c, uint32_t *links, float *shares)
{
    const swt_nav *nav = require_nav(c);
    const swt_crowd described = crowd_on_level(c->self);
    return nav && check(c, swt_nav_links(links, shares ? swt_into(shares) : (swt_out){0}, nav,
                                         &described, own_agents(c)->count));
}

static void get_link_shares(call *c)
{
    const who some = who_of(c, own_agents(c), argument(c, 0));
    column shares = {.type = FLOAT, .width = sizeof(float)};
    shares.rows = scratch(c, own_agents(c)->count * sizeof(float));
    if (find_links(c, NULL, (float *)shares.rows))
        give_cells(c, &shares, some);
}

static void get_links(call *c)
{
    const level *ground = &((const crowd *)c->self)->way.ground;
    const who some = who_of(c, own_agents(c), argument(c, 0));
    uint32_t *links = scratch(c, own_agents(c)->count * sizeof *links);
    if (!find_links(c, links, NULL))
        return;
    const variant nodes = empty_variant(ARRAY);
    for (size_t i = 0; i < some.count; i++) {
        const uint32_t link = links[row_in(some, i)];
        void *node =
            link < ground->link_count ? godot.object_with_id(ground->link_ids[link]) : NULL;
        discard(ASK(&nodes, "append", node ? wrapped(OBJECT, &node) : empty_variant(NIL)));
    }
    give(c, "links", nodes);
}

const method order_methods[] = {
    {"move",
     move,
     ERROR_CODE,
     {ANY("who"), ANY("goal"), OR_EMPTY("options", DICTIONARY)},
     "Sends them to gather round one point, or each to its own. If that is in a wall or cut off, "
     "they go as near as they can. The options are:\n"
     "`queued`: `true` puts it after their other orders, in place of ending those.\n"
     "`range`: they stop this near.\n"
     "`formation`: such as [constant FORMATION_BOX], centred on `goal`.\n"
     "`marches`: `true` keeps the formation on the way, at the pace of its slowest.\n"
     "`facing`: the way that it faces. By default that is from the group to its goal.\n"
     "`spacing`: between centres. By default 3 of the widest radii.\n"
     "`files`: the most abreast in a line or a box.\n"
     "`slots`: a formation of your own, as a [PackedVector2Array] in which x is ahead."},
    {"patrol",
     patrol,
     ERROR_CODE,
     {ANY("who"), ANY("goal"), OR_EMPTY("options", DICTIONARY)},
     "Sends them to and fro between where they are and `goal`, with the options of [method move]. "
     "One that is `queued` joins the round."},
    {"chase",
     chase,
     ERROR_CODE,
     {ANY("who"), ANY("target"), OR_EMPTY("options", DICTIONARY)},
     "Keeps them next to the agent whose id is `target`, or each next to its own, until that is "
     "removed. The options are `queued` and `range`."},
    {"follow",
     follow,
     ERROR_CODE,
     {ANY("who"), ANY("goal"), OR_EMPTY("options", DICTIONARY)},
     "Keeps them at a point that you move, with [method set_goals] or by calling this again. The "
     "options are `queued` and `range`."},
    {"stop",
     stop,
     ERROR_CODE,
     {ANY("who"), OR_EMPTY("options", DICTIONARY)},
     "Ends their orders. The one option is `queued`."},
    {"hold",
     hold_ground,
     ERROR_CODE,
     {ANY("who"), OR_EMPTY("options", DICTIONARY)},
     "Makes them stand, and give way to nobody. The one option is `queued`."},
    {"update_level",
     update_level,
     ERROR_CODE,
     {{0}},
     "Reads [member level] again now. With [member auto_update], that is needed only after you "
     "edit a [TileSet] or a shape, "
     "or if a change cannot wait."},
    {"get_states",
     get_states,
     PACKED_INTS,
     {OR_NULL("who")},
     "Their states, such as [constant STATE_MOVING]."},
    {"has_arrived",
     has_arrived,
     BOOL,
     {ANY("who")},
     "Whether all of them are [constant STATE_ARRIVED] or [constant STATE_UNREACHABLE]. Ask it of "
     "a group when [signal arrived] comes."},
    {"select_in_state",
     select_in_state,
     PACKED_INTS,
     {TYPED("state", INT)},
     "The ids of those in that state."},
    {"get_links",
     get_links,
     ARRAY,
     {OR_NULL("who")},
     "For each, the navigation link that it is being carried along, or null."},
    {"get_link_shares",
     get_link_shares,
     PACKED_FLOATS,
     {OR_NULL("who")},
     "For each, how much of its link it has gone, from 0 to 1. Play a jump or a climb by that."},
    {0},
};

const constant order_constants[] = {
    {"STATE_IDLE", SWT_IDLE, "It has no order, or holds its ground."},
    {"STATE_MOVING", SWT_MOVING, "It is on its way."},
    {"STATE_ARRIVED", SWT_ARRIVED,
     "It is on its goal, within range, or as near as others leave room."},
    {"STATE_BLOCKED", SWT_BLOCKED, "Others have held it up for a while. It keeps trying."},
    {"STATE_UNREACHABLE", SWT_UNREACHABLE,
     "It has stopped as near its goal as the walls allow, and goes on if a way opens."},
    {"STATE_ON_LINK", SWT_ON_LINK, "It is being carried along a navigation link."},
    {"FORMATION_NONE", 0, "The group gathers round its goal."},
    {"FORMATION_KEEP", SWT_FORMATION_KEEP, "The shape that the group has now."},
    {"FORMATION_LINE", SWT_FORMATION_LINE, "Abreast."},
    {"FORMATION_BOX", SWT_FORMATION_BOX, "In ranks and files."},
    {"FORMATION_WEDGE", SWT_FORMATION_WEDGE, "One in front, and one more in each rank behind."},
    {0},
};
