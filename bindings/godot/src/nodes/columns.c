#include "nodes/columns.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "operands.h"
#include "results.h"

cells cells_of(call *c, operand given, variant_type type)
{
    cells values = {0};
    if (given.type == packed_type_of(type)) {
        agree_on_count(c, given.name, size_of(given.value));
        values.each = size_of(given.value) ? elements_to_read(given.value) : NULL;
    } else if (type == FLOAT && (given.type == FLOAT || given.type == INT)) {
        values.one.numbers[0] = float_of(c, given);
    } else if (type == INT && (given.type == INT || given.type == BOOL)) {
        values.one.bits = (uint32_t)take_int(copy_of(given.value));
    } else if (given.type == type) {
        memcpy(&values.one, inside(given.value), width_of(type));
    } else {
        char one[32], many[32], wanted[80];
        spell_type(one, sizeof one, type);
        spell_type(many, sizeof many, packed_type_of(type));
        snprintf(wanted, sizeof wanted, "one %s or a %s", one, many);
        fail_for_type(c, given, wanted);
    }
    return values;
}

/* What else follows from a value that a script has set. */
static void heed_cell(crowd *self, int name, size_t row)
{
    const agents *all = &self->all;
    const float *value = floats_at(all, name, row);
    if (name == CROWD_POSITION) {
        memcpy(cell_at(all, POSITION_BEFORE, row), value, all->columns[name].width);
    } else if (name == CROWD_RADIUS && *value > self->way.widest && *value <= 1e9f) {
        self->way.widest = *value;
    } else if (name == CROWD_VELOCITY || name == FACING) {
        const size_t depth = depth_axis(all);
        /* Not hypotf, which would tie the addon to glibc 2.35. */
        const double x = (double)value[0], y = (double)value[depth];
        const float length = (float)sqrt(x * x + y * y);
        cell facing = {{value[0] / length}};
        facing.numbers[depth] = value[depth] / length;
        const bool has_direction = length > 0 && length < INFINITY;
        if (has_direction || name == FACING)
            memcpy(cell_at(all, FACING, row),
                   has_direction ? &facing : &all->columns[FACING].initial,
                   all->columns[FACING].width);
    }
}

void write_cells(call *c, int name, who some, cells values)
{
    if (c->has_failed)
        return;
    column *to = &own_agents(c)->columns[name];
    to->varies = to->was_set = true;
    for (size_t i = 0; i < some.count; i++) {
        memcpy(to->rows + row_in(some, i) * to->width,
               values.each ? values.each + i * to->width : (const char *)&values.one, to->width);
        heed_cell(c->self, name, row_in(some, i));
    }
}

/* Births and deaths. */

static void add(call *c)
{
    static const int names[] = {CROWD_POSITION, CROWD_RADIUS, CROWD_MAX_SPEED, CROWD_MASS};
    agents *all = own_agents(c);
    const size_t given = argument(c, 3).type == NIL ? 3 : 4;
    cells values[4];
    for (size_t i = 0; i < given; i++)
        values[i] = cells_of(c, argument(c, i), all->columns[names[i]].type);
    const size_t count = agent_count(c);
    uint32_t *rows = scratch(c, count * sizeof *rows);
    if (!c->has_failed && !add_agents(all, count))
        fail(c, "There is not enough memory, or there are no more ids.");
    if (c->has_failed)
        return;
    for (size_t i = 0; i < count; i++)
        rows[i] = (uint32_t)(all->count - count + i);
    for (size_t i = 0; i < given; i++)
        write_cells(c, names[i], (who){rows, count}, values[i]);
    give_cells(c, &all->columns[IDS], (who){rows, count});
}

static void remove_some(call *c)
{
    const who some = who_of(c, own_agents(c), argument(c, 0));
    for (size_t i = 0; i < some.count; i++)
        remove_agent(own_agents(c), row_in(some, i));
}

static void get_agent_count(call *c)
{
    give(c, "count", int_variant((int64_t)(own_agents(c)->count - own_agents(c)->removed)));
}

static void has_agent(call *c)
{
    const bool has = rows_of_ids(c, own_agents(c), argument(c, 0), true).count > 0;
    give(c, "has", wrapped(BOOL, &has));
}

static void get_ids(call *c)
{
    agents *all = own_agents(c);
    give_cells(c, &all->columns[IDS], who_of(c, all, argument(c, 0)));
}

static void get_living(call *c)
{
    const agents *all = own_agents(c);
    give_cells(c, &all->columns[IDS], rows_of_ids(c, all, argument(c, 0), true));
}

/* Columns by name. */

static void read_name(call *c, char name[LONGEST_NAME + 2], operand given)
{
    name[0] = '\0';
    if (given.type == STRING)
        spell_string(name, LONGEST_NAME + 2, inside(given.value));
    else if (given.type == STRING_NAME)
        spell_string(name, LONGEST_NAME + 2,
                     inside(hold(c, ASK(given.value, "substr", int_variant(0)))));
    else
        fail_for_type(c, given, "a String");
}

/* -1 if the call fails. */
static int column_of(call *c, operand given)
{
    char text[LONGEST_NAME + 2];
    read_name(c, text, given);
    const column *found = column_named(own_agents(c), text);
    const int name = found ? (int)(found - own_agents(c)->columns) : -1;
    if (name < 0 || (name < CROWD_COLUMNS && crowd_members[name].type >= AS_FLOAT))
        fail(c, "The crowd has no column `%s`.", text);
    return c->has_failed ? -1 : name;
}

static void add_own_column(call *c)
{
    agents *all = own_agents(c);
    const operand initial = argument(c, 1);
    const variant_type vector = all->columns[CROWD_POSITION].type;
    char name[LONGEST_NAME + 2];
    read_name(c, name, argument(c, 0));
    if (!*name || strlen(name) > LONGEST_NAME)
        fail(c, "A name must have from 1 to %d bytes.", LONGEST_NAME);
    if (column_named(all, name))
        fail(c, "The name `%s` is taken.", name);
    if (initial.type != FLOAT && initial.type != INT && initial.type != COLOR &&
        initial.type != vector)
        fail_for_type(c, initial, "a float, an int, a Color or a vector such as a position");
    if (!c->has_failed &&
        !add_column(all, name, initial.type, cells_of(c, initial, initial.type).one))
        fail(c, "There is not enough memory.");
}

static void set_cells(call *c, int name, size_t first_argument)
{
    const who some = who_of(c, own_agents(c), argument(c, first_argument + 1));
    write_cells(c, name, some,
                cells_of(c, argument(c, first_argument), own_agents(c)->columns[name].type));
}

static void get_cells(call *c, int name, size_t first_argument)
{
    agents *all = own_agents(c);
    give_cells(c, &all->columns[name], who_of(c, all, argument(c, first_argument)));
}

static void set_column(call *c)
{
    const int name = column_of(c, argument(c, 0));
    if (name >= 0)
        set_cells(c, name, 1);
}

/* It serves get_column and the typed getters, whose result the column must fit. */
static void get_column(call *c)
{
    const int name = column_of(c, argument(c, 0));
    if (name < 0)
        return;
    const column *of = &own_agents(c)->columns[name];
    if (c->method->result != NIL && c->method->result != packed_type_of(of->type)) {
        char type[32];
        spell_type(type, sizeof type, of->type);
        fail(c, "The column `%s` is of type %s.", of->name, type);
    }
    get_cells(c, name, 1);
}

static void get_positions(call *c)
{
    get_cells(c, CROWD_POSITION, 0);
}

static void set_positions(call *c)
{
    set_cells(c, CROWD_POSITION, 0);
}

static void get_velocities(call *c)
{
    get_cells(c, CROWD_VELOCITY, 0);
}

static void set_velocities(call *c)
{
    set_cells(c, CROWD_VELOCITY, 0);
}

static void set_wishes(call *c)
{
    set_cells(c, CROWD_WISH, 0);
}

static void set_max_speeds(call *c)
{
    set_cells(c, CROWD_MAX_SPEED, 0);
}

void set_crowd_property(call *c)
{
    column *of = column_named(own_agents(c), c->method->name + strlen("set_"));
    c->count = 1;
    const cells value = cells_of(c, argument(c, 0), of->type);
    if (argument(c, 0).type == packed_type_of(of->type))
        fail_for_type(c, argument(c, 0), "one value");
    if (!c->has_failed)
        share(own_agents(c), of, value.one);
}

void get_crowd_property(call *c)
{
    const column *of = column_named(own_agents(c), c->method->name + strlen("get_"));
    give(c, of->name,
         of->type == INT     ? int_variant(of->initial.bits)
         : of->type == FLOAT ? float_variant(of->initial.numbers[0])
                             : wrapped(of->type, &of->initial));
}

const method column_methods[] = {
    {"add_agents",
     add,
     PACKED_INTS,
     {ANY("positions"), ANY("radius"), ANY("max_speed"), OR_NULL("mass")},
     "Adds agents after the last, and returns their ids. No id is 0, and none is used twice. The "
     "lighter of two gives more of the way, and `mass` is 1 by default."},
    {"remove_agents",
     remove_some,
     ERROR_CODE,
     {ANY("who")},
     "Removes those agents. The others keep their ids, their order and their columns."},
    {"get_agent_count", get_agent_count, INT, {{0}}, "The number of agents."},
    {"has_agent", has_agent, BOOL, {TYPED("id", INT)}, "Whether an agent has that id now."},
    {"get_ids",
     get_ids,
     PACKED_INTS,
     {OR_NULL("who")},
     "The ids of all, in the order of every other column, or of those in a mask."},
    {"get_living",
     get_living,
     PACKED_INTS,
     {ANY("ids")},
     "Those of `ids` whose agents have not been removed. Pass a selection through it before an "
     "order."},
    {"add_column",
     add_own_column,
     ERROR_CODE,
     {TYPED("name", STRING), ANY("initial")},
     "Adds a column of your own, whose values stay with their agents. Each starts as `initial`, "
     "which sets the type: a [float], an [int] of 32 bits, a [Color], or a vector such as a "
     "position."},
    {"set_column",
     set_column,
     ERROR_CODE,
     {TYPED("name", STRING), ANY("values"), OR_NULL("who")},
     "Sets a column of your own, or one of these.\n`color`, `custom_data`. What its instance is "
     "drawn with\n`facing`. The way that it is drawn, which turns as it moves\n`teams`, "
     "`sight_range`. For the fog" HELP_CROWD},
    {"get_column",
     get_column,
     NIL,
     {TYPED("name", STRING), OR_NULL("who")},
     "A copy of a column of any type, as a packed array."},
    {"get_floats",
     get_column,
     PACKED_FLOATS,
     {TYPED("name", STRING), OR_NULL("who")},
     "A copy of a column of floats."},
    {"get_ints",
     get_column,
     PACKED_INTS,
     {TYPED("name", STRING), OR_NULL("who")},
     "A copy of a column of ints."},
    {"get_colors",
     get_column,
     PACKED_COLORS,
     {TYPED("name", STRING), OR_NULL("who")},
     "A copy of a column of colours."},
    {"set_positions",
     set_positions,
     ERROR_CODE,
     {ANY("positions"), OR_NULL("who")},
     "Puts the agents there."},
    {"set_velocities",
     set_velocities,
     ERROR_CODE,
     {ANY("velocities"), OR_NULL("who")},
     "Sets the present velocities, and turns the agents that way."},
    {"set_max_speeds",
     set_max_speeds,
     ERROR_CODE,
     {ANY("max_speeds"), OR_NULL("who")},
     "Sets the top speeds."},
    {"set_wishes",
     set_wishes,
     ERROR_CODE,
     {ANY("velocities"), OR_NULL("who")},
     "Sets the velocity that each would like, as from [method Swarm.seek]. It moves those that "
     "have no order."},
    {0},
};

/* clang-format off */
#define VECTOR_GETTERS(type)                                                                    \
    {"get_positions", get_positions, type, {OR_NULL("who")}, "A copy of the positions."},       \
    {"get_velocities", get_velocities, type, {OR_NULL("who")}, "A copy of the velocities."},    \
    {"get_vectors", get_column, type, {TYPED("name", STRING), OR_NULL("who")},                  \
     "A copy of a column of vectors."}
/* clang-format on */

const method column_methods_2d[] = {VECTOR_GETTERS(PACKED_VECTOR2S), {0}};
const method column_methods_3d[] = {VECTOR_GETTERS(PACKED_VECTOR3S), {0}};
