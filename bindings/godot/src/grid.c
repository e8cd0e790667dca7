/* SwarmGrid: who is near whom, and what areas and shots hit. */
#include "grid.h"

#include "built.h"
#include "kernels.h"
#include "operands.h"
#include "options.h"
#include "results.h"

static void build(call *c)
{
    swt_vec_in positions = vectors_of(c, argument(c, 0));
    float cell_size = float_of(c, argument(c, 1));
    size_t count = agent_count(c), bytes = swt_grid_bytes(count);
    void *memory = allocate(c, bytes);
    const swt_grid *grid = NULL;
    if (memory)
        check(c, swt_grid_build(&grid, memory, bytes, positions, cell_size, count));
    publish(c, (built){.memory = memory, .object = grid, .count = count, .is_3d = c->is_3d});
}

/* Makes the call's columns those of this grid's agents. */
static const swt_grid *count_agents_of(call *c, instance *grid)
{
    built agents = built_by(c, grid);
    c->count = agents.count;
    c->is_3d |= agents.is_3d;
    return agents.object;
}

static void get_order(call *c)
{
    const swt_grid *grid = count_agents_of(c, c->self);
    give_copy(c, "order", PACKED_INTS, swt_grid_order(grid), c->count);
}

const swt_grid *optional_observers(call *c, operand given)
{
    instance *observers = given.type == NIL ? NULL : instance_of(c, given, &grid_class);
    return observers ? count_agents_of(c, observers) : NULL;
}

/* Afterwards the call's columns are the observers'. */
static swt_query query_of(call *c, operand options)
{
    open_options(c, options);
    count_agents_of(c, c->self);
    swt_query query = read_query(c);
    close_options(c);
    return query;
}

static const swt_grid *targets(call *c)
{
    return built_by(c, c->self).object;
}

static void nearest(call *c)
{
    swt_query query = query_of(c, argument(c, 1));
    swt_in range = floats_of(c, argument(c, 0));
    uint32_t *index = new_ints(c, "index");
    swt_out distance = new_floats(c, "distance");
    if (!c->has_failed)
        check(c, swt_grid_nearest(index, distance, targets(c), range, &query));
}

static void k_nearest(call *c)
{
    swt_query query = query_of(c, argument(c, 2));
    swt_in range = floats_of(c, argument(c, 0));
    size_t k = whole_number_of(c, argument(c, 1), LONGEST_ARRAY / (c->count ? c->count : 1));
    uint32_t *indices = new_array(c, "indices", PACKED_INTS, k * c->count);
    float *distances = new_array(c, "distances", PACKED_FLOATS, k * c->count);
    if (!c->has_failed && indices)
        check(c, swt_grid_k_nearest(indices, distances, targets(c), range, k, &query));
}

static void counts(call *c)
{
    swt_query query = query_of(c, argument(c, 1));
    swt_in range = floats_of(c, argument(c, 0));
    uint32_t *found = new_ints(c, "counts");
    if (!c->has_failed)
        check(c, swt_grid_counts(found, targets(c), range, &query));
}

static swt_lists new_lists(call *c)
{
    swt_lists found = {.starts = new_ints(c, "starts")};
    found.lengths = new_ints(c, "lengths");
    return found;
}

/* For lists that have been measured. True if there is anything to fill in. */
static bool make_room(call *c, swt_lists *found)
{
    found->capacity = found->count;
    found->indices = new_array(c, "indices", PACKED_INTS, found->count);
    return found->indices != NULL;
}

static void lists(call *c)
{
    swt_query query = query_of(c, argument(c, 1));
    swt_in range = floats_of(c, argument(c, 0));
    swt_lists found = new_lists(c);
    if (!c->has_failed && check(c, swt_grid_lists(&found, targets(c), range, &query)) &&
        make_room(c, &found))
        check(c, swt_grid_lists(&found, targets(c), range, &query));
}

static void pairs(call *c)
{
    swt_query query = query_of(c, argument(c, 1));
    count_agents_of(c, c->self);
    swt_in radius = floats_of(c, argument(c, 0));
    swt_pairs found = {0};
    if (c->has_failed || !check(c, swt_grid_pairs(&found, targets(c), radius, &query)))
        return;
    found.capacity = found.count;
    found.pairs = new_array(c, "pairs", PACKED_INTS, 2 * found.count);
    if (found.pairs)
        check(c, swt_grid_pairs(&found, targets(c), radius, &query));
}

static void flock(call *c)
{
    count_agents_of(c, c->self);
    swt_vec_in velocity = vectors_of(c, argument(c, 0));
    swt_query query = query_of(c, argument(c, 3));
    swt_in range = floats_of(c, argument(c, 1));
    swt_in separation_range = floats_of(c, argument(c, 2));
    swt_vec_out separation = new_vectors(c, "separation");
    swt_vec_out alignment = new_vectors(c, "alignment");
    swt_vec_out cohesion = new_vectors(c, "cohesion");
    if (!c->has_failed)
        check(c, swt_grid_flock(separation, alignment, cohesion, targets(c), velocity, range,
                                separation_range, &query));
}

/* Afterwards the call's columns are those of the areas or shots. */
static swt_bodies bodies_in_options(call *c)
{
    count_agents_of(c, c->self);
    swt_bodies bodies = read_bodies(c);
    c->count = COUNT_UNKNOWN;
    return bodies;
}

static void touching(call *c)
{
    open_options(c, argument(c, 4));
    swt_bodies bodies = bodies_in_options(c);
    swt_areas areas = read_areas(c);
    areas.shape = (uint32_t)whole_number_of(c, argument(c, 0), SWT_AREA_CAPSULE);
    areas.from = vectors_of(c, argument(c, 1));
    areas.to = optional_vectors(c, argument(c, 2));
    areas.radius = floats_of(c, argument(c, 3));
    close_options(c);
    swt_lists found = new_lists(c);
    if (!c->has_failed &&
        check(c, swt_grid_touching(&found, NULL, targets(c), &bodies, &areas, c->count)) &&
        make_room(c, &found))
        check(c, swt_grid_touching(&found, NULL, targets(c), &bodies, &areas, c->count));
}

static void sweep(call *c)
{
    open_options(c, argument(c, 3));
    swt_bodies bodies = bodies_in_options(c);
    swt_shots shots = read_shots(c);
    shots.from = vectors_of(c, argument(c, 0));
    shots.to = vectors_of(c, argument(c, 1));
    shots.radius = floats_of(c, argument(c, 2));
    close_options(c);
    swt_hits *hit_agent = new_mask(c, "hit_agent");
    swt_hits *hit_wall = new_mask(c, "hit_wall");
    uint32_t *index = new_ints(c, "index");
    swt_out share = new_floats(c, "share");
    if (!c->has_failed)
        check(c, swt_grid_sweep(hit_agent, hit_wall, index, share, targets(c), &bodies, &shots,
                                c->count));
}

#define OPTIONS OR_EMPTY("options", DICTIONARY)

static const method methods[] = {
    {"build",
     build,
     ERROR_CODE,
     {ANY("positions"), TYPED("cell_size", FLOAT)},
     "Takes a copy of the positions, in 2D or 3D. A `cell_size` of about the usual range is "
     "fastest."},
    {"get_order", get_order, PACKED_INTS, {{0}}, "The indices of all its agents, cell by cell."},
    {"nearest",
     nearest,
     DICTIONARY,
     {ANY("range"), OPTIONS},
     HELP_GRID_NEAREST "\nReturns `index` and `distance`."},
    {"k_nearest",
     k_nearest,
     DICTIONARY,
     {ANY("range"), TYPED("k", INT), OPTIONS},
     HELP_GRID_K_NEAREST "\nReturns `indices` and `distances`."},
    {"counts", counts, PACKED_INTS, {ANY("range"), OPTIONS}, HELP_GRID_COUNTS},
    {"lists",
     lists,
     DICTIONARY,
     {ANY("range"), OPTIONS},
     "All the targets that each observer finds. An observer's are the `lengths` entries of "
     "`indices` from its place in `starts`."},
    {"pairs",
     pairs,
     PACKED_INTS,
     {ANY("radius"), OPTIONS},
     HELP_GRID_PAIRS "\nReturns a and b of each pair in turn."},
    {"flock",
     flock,
     DICTIONARY,
     {ANY("velocity"), ANY("range"), ANY("separation_range"), OPTIONS},
     HELP_GRID_FLOCK},
    {"touching",
     touching,
     DICTIONARY,
     {TYPED("shape", INT), ANY("from"), ANY("to"), ANY("radius"), OPTIONS},
     "The agents that touch each area, as in [method lists]. An area is a ball round `from`, a box "
     "with corners `from` and `to`, or a capsule between them, grown by `radius`.\nOptions for the "
     "agents:" HELP_BODIES "\nOptions for the areas:" HELP_AREAS},
    {"sweep",
     sweep,
     DICTIONARY,
     {ANY("from"), ANY("to"), ANY("radius"), OPTIONS},
     HELP_GRID_SWEEP "\nOptions for the agents:" HELP_BODIES "\nOptions for the shots:" HELP_SHOTS},
    {0},
};

static const constant constants[] = {
    {"AREA_BALL", SWT_AREA_BALL, "A circle or a sphere."},
    {"AREA_BOX", SWT_AREA_BOX, "A box along the axes."},
    {"AREA_CAPSULE", SWT_AREA_CAPSULE, "A segment with a radius."},
    {0},
};

const script_class grid_class = {
    .name = "SwarmGrid",
    .parent = "RefCounted",
    .brief = "Finds every agent's neighbours. Build it again each tick.",
    .help =
        "Its agents are the targets of a query. They are also those who look, unless the option "
        "`observers` is another grid. The options of a query:" HELP_QUERY,
    .methods = methods,
    .constants = constants,
    .instance_bytes = sizeof(instance),
};
