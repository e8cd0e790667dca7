/* SwarmCrowd: a node that keeps its agents, so that a tick copies nothing. */
#include <math.h>
#include <stdlib.h>

#include "classes.h"
#include "kernels.h"
#include "multimesh.h"
#include "operands.h"
#include "results.h"
#include "routes.h"
#include "tile_layer.h"
#include "walls.h"

typedef struct crowd {
    instance base; /* whose memory holds `layer_walls` */
    agents all;
    float horizon, max_acceleration;
    uint32_t neighbours;

    /* At most one is set. */
    variant shared_walls;
    const swt_walls *layer_walls;

    void *scratch;
    size_t scratch_bytes;
} crowd;

static void start(void *memory)
{
    crowd *self = memory;
    self->horizon = 1;
    self->neighbours = 10;
}

static void finish(void *memory)
{
    crowd *self = memory;
    drop(&self->shared_walls);
    free(self->all.memory);
    free(self->scratch);
}

/* Makes the call's columns those of the crowd. */
static agents *own_agents(call *c)
{
    agents *all = &((crowd *)c->self)->all;
    c->count = all->count;
    return all;
}

static swt_vec_in flat_vectors_of(call *c, operand given)
{
    swt_vec_in v = vectors_of(c, given);
    if (c->is_3d)
        fail_for_type(c, given, "a Vector2 or a PackedVector2Array");
    return v;
}

static void add(call *c)
{
    agents *all = &((crowd *)c->self)->all;
    swt_vec_in position = flat_vectors_of(c, argument(c, 0));
    swt_in given[COLUMN_COUNT] = {
        [POSITION_X] = position.x,    [POSITION_Y] = position.y, [GOAL_X] = swt_all(INFINITY),
        [GOAL_Y] = swt_all(INFINITY), [FACING_X] = swt_all(1),   [MASS] = swt_all(1),
    };
    given[RADIUS] = floats_of(c, argument(c, 1));
    given[MAX_SPEED] = floats_of(c, argument(c, 2));
    if (argument(c, 3).type != NIL)
        given[MASS] = floats_of(c, argument(c, 3));
    if (!c->has_failed && !reserve_agents(all, agent_count(c)))
        fail(c, "There is not enough memory.");
    if (c->has_failed)
        return;
    swt_out ends[COLUMN_COUNT];
    for (column each = 0; each < COLUMN_COUNT; each++)
        ends[each] = swt_slice_out(swt_into(values(all, each)), all->count);
    if (check(c, swt_copy_columns(ends, given, COLUMN_COUNT, c->count)))
        all->count += c->count;
}

static void remove_masked(call *c)
{
    agents *all = own_agents(c);
    const uint64_t *mask = mask_of(c, argument(c, 0));
    if (!c->has_failed)
        remove_agents(all, mask);
}

static void get_agent_count(call *c)
{
    give(c, "count", int_variant((int64_t)own_agents(c)->count));
}

static void get_vectors(call *c, column x)
{
    const agents *all = own_agents(c);
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_copy_vec(out, vectors(all, x), all->count));
}

static void set_vectors(call *c, column x)
{
    const agents *all = own_agents(c);
    swt_vec_in given = flat_vectors_of(c, argument(c, 0));
    if (!c->has_failed)
        check(c, swt_copy_vec(into_vectors(all, x), given, all->count));
}

static void get_positions(call *c)
{
    get_vectors(c, POSITION_X);
}

static void set_positions(call *c)
{
    set_vectors(c, POSITION_X);
}

static void get_velocities(call *c)
{
    get_vectors(c, VELOCITY_X);
}

static void set_velocities(call *c)
{
    set_vectors(c, VELOCITY_X);
}

static void set_wishes(call *c)
{
    set_vectors(c, WISH_X);
}

static void set_max_speeds(call *c)
{
    const agents *all = own_agents(c);
    swt_in given = floats_of(c, argument(c, 0));
    if (!c->has_failed)
        check(c, swt_copy(swt_into(values(all, MAX_SPEED)), given, all->count));
}

static void set_goals(call *c)
{
    const agents *all = own_agents(c);
    swt_vec_in goals = flat_vectors_of(c, argument(c, 0));
    const uint64_t *among = optional_mask(c, argument(c, 1));
    swt_vec_out goal = into_vectors(all, GOAL_X);
    swt_out rest = swt_into(values(all, REST));
    if (c->has_failed)
        return;
    if (among) {
        check(c, swt_select_vec(goal, among, goals, swt_read_vec(goal), all->count));
        check(c, swt_select(rest, among, swt_all(0), swt_read(rest), all->count));
    } else {
        check(c, swt_copy_vec(goal, goals, all->count));
        check(c, swt_copy(rest, swt_all(0), all->count));
    }
}

static void get_resting(call *c)
{
    const agents *all = own_agents(c);
    swt_hits *resting = new_mask(c, "resting");
    if (!c->has_failed)
        check(c, swt_at_most(resting, swt_all(1), swt_each(values(all, REST)), all->count));
}

static void follow_field(call *c)
{
    const agents *all = own_agents(c);
    const swt_flow *field = field_of(c, argument(c, 0));
    const uint64_t *among = optional_mask(c, argument(c, 1));
    swt_vec_out wish = into_vectors(all, WISH_X);
    swt_vec_out way = among ? swt_into_packed_xy(scratch(c, all->count * 2 * sizeof(float))) : wish;
    if (c->has_failed)
        return;
    check(c, swt_flow_sample(way, (swt_out){0}, field, vectors(all, POSITION_X), all->count));
    check(c, swt_add_scaled(way, swt_point(0, 0), swt_read_vec(way),
                            swt_each(values(all, MAX_SPEED)), all->count));
    if (among)
        check(c, swt_select_vec(wish, among, swt_read_vec(way), swt_read_vec(wish), all->count));
}

static void *build_layer_walls(call *c, const swt_walls **out, operand layer)
{
    swt_tile_map map = {0};
    uint8_t *tiles = read_tile_layer(c, &map, layer, 0);
    void *memory = build_walls(c, out, &(swt_shapes){.size = sizeof(swt_shapes), .map = &map});
    free(tiles);
    return memory;
}

static void set_walls(call *c)
{
    crowd *self = c->self;
    operand given = argument(c, 0);
    bool is_shared = given.type == NIL || as_instance(given.value, &walls_class);
    const swt_walls *built = NULL;
    if (!is_shared && !is_of_class(given.value, "TileMapLayer"))
        fail_for_type(c, given, "a TileMapLayer, a SwarmWalls or null");
    if (!adopt_memory(c, is_shared ? NULL : build_layer_walls(c, &built, given)))
        return;
    self->layer_walls = built;
    drop(&self->shared_walls);
    if (is_shared)
        godot.copy(&self->shared_walls, given.value);
}

/* The crowd as the library takes it, with enough scratch. */
static swt_crowd prepare(call *c)
{
    crowd *self = c->self;
    const agents *all = own_agents(c);
    operand shared = {&self->shared_walls, godot.type_of(&self->shared_walls), "walls"};
    swt_crowd described = {
        .size = sizeof described,
        .position = into_vectors(all, POSITION_X),
        .velocity = into_vectors(all, VELOCITY_X),
        .wish = vectors(all, WISH_X),
        .radius = swt_each(values(all, RADIUS)),
        .max_speed = swt_each(values(all, MAX_SPEED)),
        .mass = swt_each(values(all, MASS)),
        .goal = vectors(all, GOAL_X),
        .rest = swt_into(values(all, REST)),
        .horizon = swt_all(self->horizon),
        .max_acceleration = swt_all(self->max_acceleration),
        .neighbours = self->neighbours,
        .walls = self->layer_walls ? self->layer_walls : optional_walls(c, shared),
    };
    size_t bytes = swt_crowd_bytes(&described, all->count);
    if (bytes > self->scratch_bytes) {
        free(self->scratch);
        self->scratch = allocate(c, bytes);
        self->scratch_bytes = self->scratch ? bytes : 0;
    }
    return described;
}

static void step(call *c)
{
    const crowd *self = c->self;
    float dt = float_of(c, argument(c, 0));
    swt_crowd described = prepare(c);
    described.blocked = new_mask(c, "blocked");
    if (!c->has_failed)
        check(c, swt_crowd_step(&described, self->scratch, self->scratch_bytes, dt, c->count));
}

static void avoid(call *c)
{
    const crowd *self = c->self;
    float dt = float_of(c, argument(c, 0));
    swt_crowd described = prepare(c);
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c,
              swt_crowd_avoid(out, &described, self->scratch, self->scratch_bytes, dt, c->count));
}

static void draw(call *c)
{
    const agents *all = own_agents(c);
    check(c, swt_direction_to(into_vectors(all, FACING_X), swt_point(0, 0),
                              vectors(all, VELOCITY_X), vectors(all, FACING_X), all->count));
    fill_multimesh(c, argument(c, 0), all);
}

static void set_float(call *c, float *setting)
{
    float value = float_of(c, argument(c, 0));
    if (!c->has_failed)
        *setting = value;
}

static void set_horizon(call *c)
{
    set_float(c, &((crowd *)c->self)->horizon);
}

static void get_horizon(call *c)
{
    give(c, "horizon", float_variant(((const crowd *)c->self)->horizon));
}

static void set_max_acceleration(call *c)
{
    set_float(c, &((crowd *)c->self)->max_acceleration);
}

static void get_max_acceleration(call *c)
{
    give(c, "max_acceleration", float_variant(((const crowd *)c->self)->max_acceleration));
}

static void set_neighbours(call *c)
{
    size_t neighbours = whole_number_of(c, argument(c, 0), SWT_MAX_NEIGHBOURS);
    if (!c->has_failed)
        ((crowd *)c->self)->neighbours = (uint32_t)neighbours;
}

static void get_neighbours(call *c)
{
    give(c, "neighbours", int_variant(((const crowd *)c->self)->neighbours));
}

static const method methods[] = {
    {"add_agents",
     add,
     ERROR_CODE,
     {ANY("positions"), ANY("radius"), ANY("max_speed"), OR_NULL("mass")},
     "Adds agents after the last. The lighter of two gives more of the way, and `mass` is 1 by "
     "default."},
    {"remove_agents",
     remove_masked,
     ERROR_CODE,
     {TYPED("mask", PACKED_BYTES)},
     "Removes the agents in `mask`. The others keep their order."},
    {"get_agent_count", get_agent_count, INT, {{0}}, "The number of agents."},
    {"get_positions", get_positions, PACKED_VECTOR2S, {{0}}, "A copy of the positions."},
    {"set_positions", set_positions, ERROR_CODE, {ANY("positions")}, "Puts the agents there."},
    {"get_velocities", get_velocities, PACKED_VECTOR2S, {{0}}, "A copy of the velocities."},
    {"set_velocities",
     set_velocities,
     ERROR_CODE,
     {ANY("velocities")},
     "Sets the present velocities."},
    {"set_max_speeds", set_max_speeds, ERROR_CODE, {ANY("max_speeds")}, "Sets the top speeds."},
    {"set_wishes",
     set_wishes,
     ERROR_CODE,
     {ANY("velocities")},
     "Sets the velocity that each would like, as from [method Swarm.seek]."},
    {"follow_field",
     follow_field,
     ERROR_CODE,
     {ANY("field"), OR_NULL("among")},
     "Makes the agents in the mask `among`, or all, wish to follow a [SwarmField] at top speed. "
     "Call it before each step."},
    {"set_goals",
     set_goals,
     ERROR_CODE,
     {ANY("goals"), OR_NULL("among")},
     "Wakes the agents in the mask `among`, or all. They will settle round their goals, and then "
     "ignore their wishes. With [constant Vector2.INF], as at first, they never settle."},
    {"get_resting", get_resting, PACKED_BYTES, {{0}}, "A mask of the agents that have settled."},
    {"set_walls",
     set_walls,
     ERROR_CODE,
     {ANY("walls")},
     "Takes a [SwarmWalls], or null, or reads a [TileMapLayer] once, as "
     "[method SwarmTiles.build_from_layer] does."},
    {"step",
     step,
     PACKED_BYTES,
     {TYPED("dt", FLOAT)},
     HELP_CROWD_STEP "\nReturns a mask of those that made under a quarter of the way they wished."},
    {"avoid",
     avoid,
     PACKED_VECTOR2S,
     {TYPED("dt", FLOAT)},
     "Only the avoiding velocities, for bodies that the engine moves. It changes no state."},
    {"fill_multimesh",
     draw,
     ERROR_CODE,
     {ANY("multimesh")},
     "Gives a [MultiMesh] an instance for each agent, scaled by its radius and turned the way that "
     "it last moved. A 2D mesh faces +x. A 3D mesh faces -z, and the agent's y becomes its z. "
     "Colours and custom data stay with their index, so set them again after [method "
     "remove_agents]."},
    {"set_horizon", set_horizon, ERROR_CODE, {TYPED("seconds", FLOAT)}, NULL},
    {"get_horizon", get_horizon, FLOAT, {{0}}, NULL},
    {"set_max_acceleration", set_max_acceleration, ERROR_CODE, {TYPED("limit", FLOAT)}, NULL},
    {"get_max_acceleration", get_max_acceleration, FLOAT, {{0}}, NULL},
    {"set_neighbours", set_neighbours, ERROR_CODE, {TYPED("count", INT)}, NULL},
    {"get_neighbours", get_neighbours, INT, {{0}}, NULL},
    {0},
};

static const property properties[] = {
    {"horizon", FLOAT, "Seconds of foresight. With 0 there are only contacts, at half the cost."},
    {"max_acceleration", FLOAT, "Of steering, and not of pushes. With 0 there is no limit."},
    {"neighbours", INT, "The most that one agent meets, up to 32."},
    {0},
};

const script_class crowd_class = {
    .name = "SwarmCrowd",
    .parent = "Node",
    .brief = "Round agents that avoid each other, slide along walls and come to rest.",
    .help = "Each tick, set the wishes, call [method step], and draw with [method fill_multimesh]. "
            "Positions are 2D and global. An input is a packed array with an element for each "
            "agent, or a plain value that stands for them all.",
    .methods = methods,
    .properties = properties,
    .instance_bytes = sizeof(crowd),
    .start = start,
    .finish = finish,
};
