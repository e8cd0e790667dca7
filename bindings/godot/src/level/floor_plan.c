#include "floor_plan.h"

#include "bodies.h"
#include "tile_layer.h"

/* Of ground round the walls of an endless level, and the least that must be left of that. */
enum { ENDLESS_CELLS = 32, LEAST_ENDLESS_CELLS = 2 };
/* Where there are only bodies. */
enum { USUAL_CELL_SIZE = 32 };

/* The share of a cell that may be rounding. */
#define SLACK 1e-5

static bool is_nearly(double a, double b, double scale)
{
    return fabs(a - b) <= 1e-6 * scale;
}

static void take_grid(call *c, floor_plan *plan, placement grid, bool has_square_shape)
{
    double width = length_of((point){grid.x.x, grid.x.y}),
           height = length_of((point){grid.y.x, grid.y.y});
    double area = fabs(grid.x.x * grid.y.y - grid.x.y * grid.y.x);
    if (!(area > 0 && isfinite(area + grid.origin.x + grid.origin.y)))
        fail(c, "The layer's transform has no area, or is not finite.");
    plan->grid = grid;
    plan->cell_size = fmin(width, height);
    plan->has_square_cells = has_square_shape && is_nearly(width, height, width) &&
                             is_nearly(area, width * height, area) &&
                             is_nearly(fmin(fabs(grid.x.x), fabs(grid.x.y)), 0, width);
}

static extent in_whole_cells(extent box)
{
    return (extent){{floor(box.min.x + SLACK), floor(box.min.y + SLACK)},
                    {ceil(box.max.x - SLACK), ceil(box.max.y - SLACK)}};
}

static bool contains(extent outer, extent inner)
{
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && outer.max.x >= inner.max.x &&
           outer.max.y >= inner.max.y;
}

/* `cells` is the box round those that are used, in global coordinates. */
static void lay_endless_ground(call *c, floor_plan *plan, extent cells, const level_source *source,
                               const floor_plan *earlier)
{
    extent box =
        joined(cells, extent_of(&UNMOVED, plan->walls.corners.items, plan->walls.corners.count));
    swt_box reach = source->reach;
    if (reach.min_x != 0 || reach.min_y != 0 || reach.max_x != 0 || reach.max_y != 0)
        box = extended(extended(box, (point){reach.min_x, reach.min_y}),
                       (point){reach.max_x, reach.max_y});
    if (box.min.x > box.max.x)
        box = extended(box, placed(&plan->grid, (point){0, 0}));
    box = grown(box, source->margin * plan->cell_size + 2 * (double)source->radius);

    bool keeps_bounds =
        earlier && earlier->is_endless &&
        contains(earlier->bounds, grown(box, LEAST_ENDLESS_CELLS * plan->cell_size));
    box = keeps_bounds ? earlier->bounds : grown(box, ENDLESS_CELLS * plan->cell_size);
    if (plan->has_square_cells) {
        placement to_cells = inverted(&plan->grid);
        box = placed_extent(&plan->grid, in_whole_cells(placed_extent(&to_cells, box)));
    }
    plan->is_endless = true;
    plan->bounds = box;
    add_box(c, &plan->ground, &UNMOVED, box);
}

floor_plan read_floor_plan(call *c, const scene *found, const level_source *source,
                           const floor_plan *earlier)
{
    floor_plan plan = {.x_axis = {1, 0}, .tile_ratio = 1};
    take_grid(
        c, &plan,
        flat_placement((point){USUAL_CELL_SIZE, 0}, (point){0, USUAL_CELL_SIZE}, (point){0, 0}),
        false);
    layer_reading reading = {.walls = &plan.walls,
                             .ground = &plan.ground,
                             .collision_mask = source->collision_mask,
                             .navigation_layers = source->navigation_layers,
                             .cells = NO_EXTENT};
    for (size_t i = 0; i < found->nodes[TILE_LAYERS].count; i++)
        read_tile_layer_into(c, &reading, node_in(found, TILE_LAYERS, i));
    for (size_t i = 0; i < found->nodes[BODIES].count; i++)
        add_body(c, &plan.walls, node_in(found, BODIES, i), source->collision_mask);
    if (reading.has_grid) {
        take_grid(c, &plan, reading.grid, reading.has_square_shape);
        plan.x_axis = reading.x_axis;
        plan.tile_ratio = reading.tile_ratio;
    } else if (found->nodes[BODIES].count == 0) {
        fail(c, "The layer has no TileSet.");
    }
    if (c->has_failed)
        return plan;

    if (!reading.has_floor && !reading.has_navigation) {
        lay_endless_ground(c, &plan, placed_extent(&plan.grid, reading.cells), source, earlier);
        return plan;
    }
    placement to_cells = inverted(&plan.grid);
    extent cells =
        joined(grown(reading.cells, source->margin),
               extent_of(&to_cells, plan.ground.corners.items, plan.ground.corners.count));
    if (reading.has_square_shape)
        cells = in_whole_cells(cells);
    plan.bounds = placed_extent(&plan.grid, cells);
    if (!reading.has_navigation)
        add_box(c, &plan.ground, &plan.grid, cells);
    return plan;
}

void free_floor_plan(floor_plan *plan)
{
    free_outlines(&plan->walls);
    free_outlines(&plan->ground);
}
