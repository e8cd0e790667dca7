/* The exported functions of fields: their checks, their memory, and the order of the stages. */
#include <string.h>

#include "base/arena.h"
#include "base/float_bits.h"
#include "base/float_mode.h"
#include "base/request.h"
#include "routes/fields/field.h"
#include "routes/mesh/field.h"

/* Goals further off than this, in cells, count as being this far. */
#define FURTHEST_GOAL 1e9f

/* A checked route, and the size of what it needs. */
typedef struct field_plan {
    swt_route route;
    swt_tile_map map;
    floats_in goals[3];
    field_point least, most; /* the box round the finite goals, or the origin if there are none */
    uint32_t width, height;  /* of the window */
    size_t terrain_bytes, field_bytes, scratch_bytes;
} field_plan;

static bool read_goal(field_point *goal, const field_plan *p, size_t i)
{
    *goal = (field_point){value_at(p->goals[0], i), value_at(p->goals[1], i)};
    return fabsf(goal->x) <= FLT_MAX && fabsf(goal->y) <= FLT_MAX;
}

static void find_box_of_goals(field_plan *p)
{
    bool is_first = true;
    for (size_t i = 0; i < p->route.goal_count; i++) {
        field_point goal;
        if (!read_goal(&goal, p, i))
            continue;
        p->least.x = is_first || goal.x < p->least.x ? goal.x : p->least.x;
        p->least.y = is_first || goal.y < p->least.y ? goal.y : p->least.y;
        p->most.x = is_first || goal.x > p->most.x ? goal.x : p->most.x;
        p->most.y = is_first || goal.y > p->most.y ? goal.y : p->most.y;
        is_first = false;
    }
}

/* It has a few cells to spare on each side, so that no route meets its edge. */
static uint32_t window_side(uint32_t whole, float spread, float reach, float cell_size)
{
    const float side = (spread + 2 * reach) / cell_size + 8;
    return reach > 0 && side < (float)whole ? (uint32_t)side : whole;
}

static int32_t window_start(float least, float most, uint32_t side, uint32_t whole)
{
    const float start = least / 2 + most / 2 - (float)side / 2;
    return start > 0 ? (int32_t)(start < (float)(whole - side) ? (uint32_t)start : whole - side)
                     : 0;
}

static float held_near(float cells)
{
    return cells < -FURTHEST_GOAL ? -FURTHEST_GOAL : cells < FURTHEST_GOAL ? cells : FURTHEST_GOAL;
}

static field_point in_cells(const swt_terrain *t, field_point place)
{
    return (field_point){held_near((place.x - t->origin_x) / t->cell_size),
                         held_near((place.y - t->origin_y) / t->cell_size)};
}

/* One more leg is for agents off the map, and one more goal for no route. Sampling loads four
   floats at a time, so each array has another after it. */
static void lay_out_field(field_work *w, arena *memory, const field_plan *p)
{
    w->flow = take_array(memory, 1, sizeof *w->flow);
    w->legs = take_array(memory, (uint64_t)p->width * p->height + 1, sizeof *w->legs);
    w->places = take_array(memory, p->route.goal_count + 2, sizeof *w->places);
}

static field_work *lay_out_scratch(field_work *w, void **terrain, arena *memory,
                                   const field_plan *p)
{
    const uint64_t nodes = ((uint64_t)p->width + 2) * (p->height + 2);
    /* A terrain's costs may become uneven in an update, which must not change the size. */
    const uint64_t costed = p->route.terrain || p->route.cost_of ? nodes : 0;
    field_work *home = take_array(memory, 1, sizeof *home);
    *terrain = take_array(memory, p->terrain_bytes, 1);
    w->goals = take_array(memory, p->route.goal_count + 1, sizeof *w->goals);
    w->states = take_array(memory, nodes, sizeof *w->states);
    w->nodes = take_array(memory, nodes, sizeof *w->nodes);
    w->region_cells = take_array(memory, nodes, sizeof *w->region_cells);
    w->open.keys = take_array(memory, costed, sizeof *w->open.keys);
    w->values = take_array(memory, costed, sizeof *w->values);
    w->costs = take_array(memory, costed, sizeof *w->costs);
    return home;
}

static NOINLINE void measure_field(field_plan *p)
{
    const swt_terrain *t = p->route.terrain;
    const float cell_size = t ? t->cell_size : p->map.tile_size, reach = p->route.greatest_distance;
    find_box_of_goals(p);
    p->width = window_side(t ? t->width : p->map.width, p->most.x - p->least.x, reach, cell_size);
    p->height =
        window_side(t ? t->height : p->map.height, p->most.y - p->least.y, reach, cell_size);

    field_work unused;
    void *terrain;
    arena field = open_arena(NULL), scratch = open_arena(NULL);
    lay_out_field(&unused, &field, p);
    lay_out_scratch(&unused, &terrain, &scratch, p);
    p->scratch_bytes = bytes_used(&scratch);
    field.used += p->route.scratch ? 0 : scratch.used;
    p->field_bytes = p->scratch_bytes ? bytes_used(&field) : 0;
}

static swt_status plan_field(field_plan *p, const swt_route *given)
{
    *p = (field_plan){0};
    swt_status status = swt_read_route(&p->route, &p->map, given, true);
    if (status != SWT_OK)
        return status;
    const swt_route *route = &p->route;
    require(&status, route->goal_count <= SWT_MAX_TILES, SWT_ERROR_COUNT);
    require(&status,
            bits_of_float(route->greatest_distance) << 1 == 0 ||
                is_positive_and_finite(route->greatest_distance),
            SWT_ERROR_SIZE);
    const bool has_z = swt_take_vector(&status, p->goals, &route->goals, route->goal_count);
    if (status == SWT_OK && is_mesh_route(route))
        return swt_measure_mesh_field(&p->field_bytes, &p->scratch_bytes, route);
    require(&status, !has_z, SWT_ERROR_UNEXPECTED_Z);
    if (status != SWT_OK)
        return status;

    p->terrain_bytes = route->terrain ? 0 : swt_terrain_bytes(given);
    const float_mode host = enter_default_mode();
    measure_field(p);
    leave_default_mode(host);
    return p->field_bytes ? SWT_OK : SWT_ERROR_MAP_SIZE;
}

/* Cells start half of span - 1 in from the map's low edges, and end as far past its high ones. */
static void write_header(const field_work *w)
{
    const swt_terrain *t = w->terrain;
    const float rim = (float)(t->span - 1) / 2, left = (float)(w->left + 1),
                bottom = (float)(w->bottom + 1);
    const float map_right = (float)t->width - rim - left, map_top = (float)t->height - rim - bottom;
    swt_flow *flow = w->flow;
    memset(flow, 0, sizeof *flow);
    flow->origin_x = t->origin_x + left * t->cell_size;
    flow->origin_y = t->origin_y + bottom * t->cell_size;
    flow->tiles_per_unit = 1 / t->cell_size;
    flow->tile_size = t->cell_size;
    flow->width = (float)w->width;
    flow->height = (float)w->height;
    flow->low_x = left == 0 && w->width > 0 ? -rim : 0;
    flow->low_y = bottom == 0 && w->height > 0 ? -rim : 0;
    flow->high_x = map_right < flow->width ? map_right : flow->width;
    flow->high_y = map_top < flow->height ? map_top : flow->height;
    flow->shift = w->shift;
    flow->goal_count = w->goal_count;
    flow->off_map = w->width * w->height;
    flow->legs = (size_t)((char *)w->legs - (char *)flow);
    flow->goals = (size_t)((char *)w->places - (char *)flow);
    w->legs[flow->off_map] = (leg){NO_AIM, 0};
}

static void copy_goals(const field_work *w, const field_plan *p)
{
    const field_point nowhere = {NAN, NAN};
    w->places[0] = w->goals[0] = w->places[w->goal_count + 1] = nowhere;
    for (uint32_t i = 1; i <= w->goal_count; i++) {
        field_point goal;
        w->places[i] = w->goals[i] = nowhere;
        if (!read_goal(&goal, p, i - 1))
            continue;
        const field_point cell = in_cells(w->terrain, goal);
        w->places[i] = goal;
        w->goals[i] = (field_point){cell.x - (float)w->left, cell.y - (float)w->bottom};
    }
}

static NOINLINE void start_work(field_work *w, const field_plan *p)
{
    const swt_terrain *t = w->terrain;
    const field_point least = in_cells(t, p->least), most = in_cells(t, p->most);
    w->goal_count = (uint32_t)p->route.goal_count;
    w->width = p->width;
    w->height = p->height;
    w->pitch = p->width + 2;
    while (1u << w->shift < w->pitch)
        w->shift++;
    w->left = window_start(least.x, most.x, w->width, t->width) - 1;
    w->bottom = window_start(least.y, most.y, w->height, t->height) - 1;
    w->greatest_length =
        p->route.greatest_distance > 0 ? p->route.greatest_distance / t->cell_size : FLT_MAX;
    w->has_even_costs = !(t->least_cost < t->greatest_cost);
    w->open.places = &w->nodes->link;
    w->open.stride = sizeof *w->nodes / sizeof(uint32_t);
    memset(w->buckets, 0xFF, sizeof w->buckets);
    memset(w->states, CELL_CLOSED, w->pitch);
    memset(&w->states[node_at(w, 0, w->height + 1)], CELL_CLOSED, w->pitch);
    write_header(w);
    copy_goals(w, p);
}

static void read_open_cells(field_work *w, uint32_t step)
{
    const uint64_t *bits = open_in_row(w->terrain, w->bottom + 1 + (int32_t)step);
    uint8_t *states = &w->states[node_at(w, 0, step + 1)];
    const uint32_t first = (uint32_t)(w->left + 1), width = w->width;
    size_t open = 0;
    states[0] = states[width + 1] = CELL_CLOSED;
    for (uint32_t x = 0; x < width; x++) {
        const unsigned is_open = bits[(first + x) / 64] >> (first + x) % 64 & 1;
        states[x + 1] = is_open ? CELL_UNSEEN : CELL_CLOSED;
        open += is_open;
    }
    w->unseen += open;
    if (!w->has_even_costs) {
        const swt_terrain *t = w->terrain;
        const uint8_t *values = terrain_part(t, t->values);
        memcpy(&w->values[node_at(w, 1, step + 1)],
               values + ((size_t)(w->bottom + 1) + step) * t->width + first, width);
    }
}

typedef enum stage_kind { EACH_ROW, EACH_GOAL, WAVE } stage_kind;
typedef enum stage_need { ALWAYS, IF_CELLS_ARE_LEFT, IF_ALSO_SEVERAL_GOALS } stage_need;

static const struct field_stage {
    stage_kind kind;
    stage_need need;
    field_step *run;
    unsigned work; /* for each cell or goal */
} stages[] = {
    {EACH_ROW, ALWAYS, read_open_cells, 1},
    {EACH_ROW, ALWAYS, swt_pass_exits_up, 1},
    {EACH_ROW, ALWAYS, swt_pass_exits_down, 1},
    {EACH_GOAL, ALWAYS, swt_seed_open_goal, 4 * UNIT},
    {EACH_ROW, ALWAYS, swt_measure_clearing, 1},
    {EACH_ROW, ALWAYS, swt_fill_clearing, 1},
    {WAVE, ALWAYS, NULL, 0},
    {EACH_GOAL, IF_CELLS_ARE_LEFT, swt_seed_closed_goal, 12 * UNIT},
    {WAVE, ALWAYS, NULL, 0},
    {EACH_GOAL, IF_CELLS_ARE_LEFT, swt_seed_goal_off_map, UNIT},
    {WAVE, ALWAYS, NULL, 0},
    {EACH_ROW, IF_CELLS_ARE_LEFT, swt_clear_survey, 1},
    {EACH_GOAL, IF_ALSO_SEVERAL_GOALS, swt_mark_goal, UNIT},
    {EACH_ROW, IF_ALSO_SEVERAL_GOALS, swt_pass_goals_up, 2},
    {EACH_ROW, IF_ALSO_SEVERAL_GOALS, swt_pass_goals_down, 2},
    {EACH_ROW, IF_CELLS_ARE_LEFT, swt_survey_regions, 1},
    {EACH_ROW, IF_CELLS_ARE_LEFT, swt_seed_cut_off_regions, 1},
    {WAVE, ALWAYS, NULL, 0},
    {EACH_ROW, ALWAYS, swt_write_legs, 2},
    {EACH_ROW, ALWAYS, swt_write_exits, 1},
};
enum { STAGE_COUNT = sizeof stages / sizeof *stages };

static bool is_stage_over(const field_work *w, const struct field_stage *stage)
{
    if (stage->need != ALWAYS && (w->unseen + w->queued == 0 ||
                                  w->goal_count < (stage->need == IF_CELLS_ARE_LEFT ? 1u : 2u)))
        return true;
    if (stage->kind == WAVE)
        return w->queued == 0;
    return w->width == 0 || w->step == (stage->kind == EACH_ROW ? w->height : w->goal_count);
}

static NOINLINE void run_stages(field_work *w, size_t units)
{
    const uint64_t wanted = units, budget = wanted < UINT64_MAX / UNIT ? wanted * UNIT : UINT64_MAX;
    for (w->work = 0; w->stage < STAGE_COUNT;) {
        const struct field_stage *stage = &stages[w->stage];
        if (is_stage_over(w, stage)) {
            w->stage++;
            w->step = 0;
        } else if (w->work >= budget) {
            return;
        } else if (stage->kind == WAVE) {
            swt_spread_field(w, budget);
        } else {
            stage->run(w, w->step++);
            w->work += (uint64_t)stage->work * (stage->kind == EACH_ROW ? w->width : 1);
        }
    }
}

size_t swt_route_bytes(const swt_route *route)
{
    field_plan plan;
    return plan_field(&plan, route) == SWT_OK ? plan.field_bytes : 0;
}

size_t swt_route_scratch_bytes(const swt_route *route)
{
    field_plan plan;
    return plan_field(&plan, route) == SWT_OK ? plan.scratch_bytes : 0;
}

swt_status swt_route_begin(swt_route_work **work, void *memory, size_t bytes,
                           const swt_route *route)
{
    field_plan plan;
    swt_status status = plan_field(&plan, route);
    if (status != SWT_OK)
        return status;
    if (!work || !memory)
        return SWT_ERROR_NULL;
    if (bytes < plan.field_bytes ||
        (plan.route.scratch && plan.route.scratch_bytes < plan.scratch_bytes))
        return SWT_ERROR_MEMORY;
    if (is_mesh_route(&plan.route)) {
        *work = swt_begin_mesh_field(memory, &plan.route, plan.goals);
        return SWT_OK;
    }

    field_work w;
    memset(&w, 0, sizeof w); /* its padding too, which reaches the caller's memory */
    w.terrain = plan.route.terrain;
    void *terrain_memory;
    arena field = open_arena(memory), scratch = open_arena(plan.route.scratch);
    lay_out_field(&w, &field, &plan);
    field_work *home =
        lay_out_scratch(&w, &terrain_memory, plan.route.scratch ? &scratch : &field, &plan);
    if (!w.terrain) {
        swt_terrain *made;
        status = swt_terrain_build(&made, terrain_memory, plan.terrain_bytes, route);
        if (status != SWT_OK)
            return status;
        w.terrain = made;
    }
    const float_mode host = enter_default_mode();
    start_work(&w, &plan);
    leave_default_mode(host);
    memcpy(home, &w, sizeof w);
    *work = home;
    return SWT_OK;
}

swt_status swt_route_advance(const swt_flow **out, swt_route_work *work, size_t budget)
{
    if (!out || !work)
        return SWT_ERROR_NULL;
    const float_mode host = enter_default_mode();
    if (work->terrain->is_on_mesh) {
        *out = swt_advance_mesh_field(work, budget > 0 ? budget : 1);
    } else {
        run_stages(work, budget > 0 ? budget : 1);
        *out = work->stage == STAGE_COUNT ? work->flow : NULL;
    }
    leave_default_mode(host);
    return SWT_OK;
}

swt_status swt_route_build(const swt_flow **out, void *memory, size_t bytes, const swt_route *route)
{
    swt_route_work *work = NULL;
    swt_status status = swt_route_begin(out ? &work : NULL, memory, bytes, route);
    return status == SWT_OK ? swt_route_advance(out, work, SIZE_MAX) : status;
}
