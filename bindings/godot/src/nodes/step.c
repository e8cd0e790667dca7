#include "nodes/step.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "built.h"
#include "kernels.h"
#include "nodes/columns.h"
#include "nodes/navigation.h"
#include "nodes/sight.h"
#include "operands.h"
#include "results.h"
#include "walls.h"

/* An agent turns as if it were towed by a point this many radii ahead, so jostling turns it little.
 */
#define TOW_LENGTH 1.0f

static void set_goals(call *c)
{
    agents *all = own_agents(c);
    const who some = who_of(c, all, argument(c, 1));
    const cells goals = cells_of(c, argument(c, 0), all->columns[CROWD_GOAL].type);
    write_cells(c, CROWD_GOAL, some, goals);
    write_cells(c, CROWD_REST, some, (cells){0});
    if (!c->has_failed && argument(c, 0).type == all->columns[CROWD_GOAL].type)
        all->columns[CROWD_GOAL].initial = goals.one;
}

static void get_resting(call *c)
{
    const size_t count = everyone(c, own_agents(c)).count;
    const swt_in rest = swt_each(floats_at(own_agents(c), CROWD_REST, 0));
    swt_hits *resting = new_mask(c, "resting");
    if (!c->has_failed)
        check(c, swt_at_most(resting, swt_all(1), rest, count));
}

/* A wish ends where its route does, or else those who got there would swing to and fro. */
static void follow_field(call *c)
{
    crowd *self = c->self;
    agents *all = &self->all;
    const built field = built_in(c, argument(c, 0), &field_class);
    const who some = who_of(c, all, argument(c, 1));
    const size_t axes = depth_axis(all) + 1;
    float *ways = scratch(c, some.count * axes * sizeof *ways);
    float *left = scratch(c, some.count * sizeof *left);
    if (c->has_failed)
        return;
    for (size_t i = 0; i < some.count; i++)
        memcpy(ways + i * axes, cell_at(all, CROWD_POSITION, row_in(some, i)), axes * sizeof *ways);

    swt_vec_out way = all->is_3d ? swt_into_packed_xyz(ways) : swt_into_packed_xy(ways);
    way = all->is_3d && !field.is_3d ? swt_into_xz_of(way) : way;
    if (!check(c,
               swt_flow_sample(way, swt_into(left), field.object, swt_read_vec(way), some.count)))
        return;
    for (size_t i = 0; i < some.count; i++) {
        const float speed =
            fminf(left[i] / self->last_dt, *floats_at(all, CROWD_MAX_SPEED, row_in(some, i)));
        float *wish = ways + i * axes;
        wish[1] = all->is_3d ? 0 : wish[1];
        wish[0] *= speed;
        wish[axes - 1] *= speed;
    }
    write_cells(c, CROWD_WISH, some, (cells){.each = (const char *)ways});
}

/* Its edge is a wall, since a field on those tiles has no way back for one who is pushed off. */
static variant walls_from_layer(call *c, const variant *layer, size_t margin)
{
    variant tiles = new_engine_object("SwarmTiles"), walls = new_engine_object("SwarmWalls");
    variant shapes = empty_variant(DICTIONARY);
    discard(ASK(&shapes, "set", string_variant("tiles"), copy_of(&tiles)));
    /* Each of these reports its own failure. */
    c->has_failed =
        take_int(ASK(&tiles, "build_from_layer", copy_of(layer), int_variant((int64_t)margin))) ||
        take_int(ASK(&tiles, "set_open_edge", empty_variant(BOOL))) ||
        ask_int(&walls, "build", &shapes);
    drop(&tiles);
    drop(&shapes);
    return walls;
}

static void set_walls(call *c)
{
    crowd *self = c->self;
    const operand given = argument(c, 0);
    const size_t margin = whole_number_of(c, argument(c, 1), SWT_MAX_TILES);
    const bool is_layer = is_of_class(given.value, "TileMapLayer");
    if (!is_layer && given.type != NIL && !as_instance(given.value, &walls_class))
        fail_for_type(c, given, "a TileMapLayer, a SwarmWalls or null");
    const variant *walls = is_layer && !c->has_failed
                               ? hold(c, walls_from_layer(c, given.value, margin))
                               : given.value;
    if (c->has_failed)
        return;
    drop(&self->walls);
    self->walls = copy_of(walls);
}

static const swt_walls *walls_of(call *c)
{
    const crowd *self = c->self;
    return optional_walls(c, (operand){&self->walls, godot.type_of(&self->walls), "walls"});
}

/* The agents as the library takes them without a nav, for which it makes enough scratch. */
static swt_crowd loose_crowd(call *c)
{
    crowd *self = c->self;
    swt_crowd described = describe_agents(&self->all, true);
    described.walls = walls_of(c);
    const size_t bytes = swt_crowd_bytes(&described, self->all.count);
    if (bytes > self->scratch_bytes) {
        free(self->scratch);
        self->scratch = allocate(c, bytes);
        self->scratch_bytes = self->scratch ? bytes : 0;
    }
    return described;
}

static void turn_agents(const agents *all, float dt)
{
    const size_t depth = depth_axis(all);
    for (size_t row = 0; row < all->count; row++) {
        const float *velocity = floats_at(all, CROWD_VELOCITY, row);
        float *facing = floats_at(all, FACING, row);
        float x = velocity[0] * dt, y = velocity[depth] * dt;
        if (x == 0 && y == 0)
            continue;
        /* Going straight backward would never turn it. */
        if (x * facing[0] + y * facing[depth] < 0) {
            const float aside = copysignf(sqrtf(x * x + y * y), y * facing[0] - x * facing[depth]);
            x = -facing[depth] * aside;
            y = facing[0] * aside;
        }
        const float tow = TOW_LENGTH * fabsf(*floats_at(all, CROWD_RADIUS, row));
        x += facing[0] * tow;
        y += facing[depth] * tow;
        const float length = sqrtf(x * x + y * y);
        if (length > 0 && length < INFINITY) {
            facing[0] = x / length;
            facing[depth] = y / length;
        }
    }
}

/* A listener may do anything to the crowd, so this comes last. */
static void announce_arrivals(call *c, const swt_hits *arrived)
{
    const crowd *self = c->self;
    variant ids = empty_variant(PACKED_INTS), node = wrapped(OBJECT, &self->base.object);
    if (resize(&ids, arrived->count)) {
        uint32_t *each = elements_to_write(&ids);
        for (size_t i = 0; i < arrived->count; i++)
            each[i] = word_at(&self->all, IDS, arrived->indices[i]);
        discard(ASK(&node, "emit_signal", string_variant("arrived"), copy_of(&ids)));
    }
    drop(&ids);
    drop(&node);
}

static void take_step(call *c, bool is_asked_for)
{
    crowd *self = c->self;
    agents *all = &self->all;
    const float dt = float_of(c, argument(c, 0));
    const size_t count = everyone(c, all).count;
    swt_hits *blocked = is_asked_for ? new_mask(c, "blocked") : NULL;
    swt_hits arrived = swt_index_hits(scratch(c, count * sizeof(uint32_t)), count);
    memcpy(cell_at(all, POSITION_BEFORE, 0), cell_at(all, CROWD_POSITION, 0),
           count * all->columns[CROWD_POSITION].width);
    if (has_level(self)) {
        watch_level(self);
        if (!(is_asked_for ? require_nav(c) : ready_nav(c)))
            return;
        cover_points(c, swt_read_vec(vectors_in(all, CROWD_POSITION, true)), count);
    }
    swt_crowd described = has_level(self) ? crowd_on_level(self) : loose_crowd(c);
    described.walls = walls_of(c);
    described.blocked = blocked;
    described.arrived = has_level(self) ? &arrived : NULL;
    if (c->has_failed ||
        !check(c, has_level(self)
                      ? swt_nav_step(self->way.nav, &described, dt, count)
                      : swt_crowd_step(&described, self->scratch, self->scratch_bytes, dt, count)))
        return;
    if (dt > 0) {
        self->last_dt = dt;
        turn_agents(all, dt);
    }
    reveal_for_agents(c);
    if (arrived.count > 0)
        announce_arrivals(c, &arrived);
}

static void step(call *c)
{
    take_step(c, true);
}

static void step_unasked(call *c)
{
    /* Until something needs the level, the game may still be baking it. */
    const crowd *self = c->self;
    if (self->all.last_id || live_object(&self->settings.fog))
        take_step(c, false);
}

static void avoid(call *c)
{
    crowd *self = c->self;
    const float dt = float_of(c, argument(c, 0));
    const size_t count = everyone(c, &self->all).count;
    const swt_crowd described = loose_crowd(c);
    c->is_3d = self->all.is_3d;
    const swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed && c->is_3d)
        check(c, swt_copy(out.y, swt_all(0), count));
    if (!c->has_failed)
        check(c, swt_crowd_avoid(c->is_3d ? swt_into_xz_of(out) : out, &described, self->scratch,
                                 self->scratch_bytes, dt, count));
}

const method own_step = {"step", step_unasked, ERROR_CODE, {TYPED("dt", FLOAT)}, NULL};

const method step_methods[] = {
    {"step",
     step,
     PACKED_BYTES,
     {TYPED("dt", FLOAT)},
     "With a `level` and `auto_step`, the crowd calls this itself.\n" HELP_CROWD_STEP
     "\nReturns a mask of those that made under a quarter of the way they wished."},
    {"follow_field",
     follow_field,
     ERROR_CODE,
     {ANY("field"), OR_NULL("who")},
     "Makes them wish to follow a [SwarmField] at top speed, and to stop where it ends. Call it "
     "before each step."},
    {"set_goals",
     set_goals,
     ERROR_CODE,
     {ANY("goals"), OR_NULL("who")},
     "With a `level`, moves the points of `follow`. Without one, it wakes the "
     "agents, which will settle round their goals. With an infinite goal, as at first, they never "
     "settle. One point is also the goal of those that are added later."},
    {"get_resting", get_resting, PACKED_BYTES, {{0}}, "A mask of the agents that have settled."},
    {"set_walls",
     set_walls,
     ERROR_CODE,
     {ANY("walls"), OR_EMPTY("margin", INT)},
     "Gives walls to a crowd that has no `level`. It takes a [SwarmWalls], or null, or reads a "
     "[TileMapLayer] once, as [method SwarmTiles.build_from_layer] does. With a level of tiles, "
     "these stop agents in place of its walls, and routes still follow the tiles."},
    {0},
};

#define HELP_AVOID \
    "Only the avoiding velocities, for bodies that the engine moves. It changes no state."

const method step_methods_2d[] = {
    {"avoid", avoid, PACKED_VECTOR2S, {TYPED("dt", FLOAT)}, HELP_AVOID}, {0}};
const method step_methods_3d[] = {
    {"avoid", avoid, PACKED_VECTOR3S, {TYPED("dt", FLOAT)}, HELP_AVOID}, {0}};
