/* The baker takes time with the square of the outlines, so it is given the plan in square chunks.
 * Each sees a border of its neighbours, so that both sides of a seam are shrunk alike, and
 * swt_mesh_build joins them.
 *
 * The baker rounds to a hundredth of a unit. It works in a frame that is turned with the first
 * layer and scaled to its cells, so that their edges stay straight whatever the layer's transform.
 */
#include "bake.h"

#include <stdlib.h>

enum { CELL_UNITS = 64, CHUNK_UNITS = 16 * CELL_UNITS };
/* On top of the radius, in those units. It parts walls that touch at a corner, and closes a gap
   that is just as wide as the agent, as a tile map does. */
#define SKIN 0.07

typedef struct baked_chunk {
    uint64_t hash;    /* of all that it is baked from */
    variant polygons; /* a NavigationPolygon, or null if it has no ground */
    list outlines;    /* during a bake, their indices: those of the ground, and then of the walls */
} baked_chunk;

typedef struct chunk_grid {
    const floor_plan *plan;
    placement to_global, from_global;
    double radius, border;
    point first; /* the low corner of the first chunk, in chunks */
    double width, height;
} chunk_grid;

static chunk_grid grid_for(const floor_plan *plan, float radius)
{
    point3 x = plan->grid.x, origin = plan->grid.origin;
    double unit = plan->cell_size / CELL_UNITS, scale = unit / length_of((point){x.x, x.y});
    chunk_grid grid = {.plan = plan, .radius = radius / unit + SKIN};
    grid.to_global =
        flat_placement((point){x.x * scale, x.y * scale}, (point){-x.y * scale, x.x * scale},
                       (point){origin.x, origin.y});
    grid.from_global = inverted(&grid.to_global);
    grid.border = ceil(2 * grid.radius) + 2; /* a mitred corner reaches twice the radius */

    extent box =
        extent_of(&grid.from_global, plan->ground.corners.items, plan->ground.corners.count);
    if (box.min.x <= box.max.x) {
        grid.first = (point){floor(box.min.x / CHUNK_UNITS), floor(box.min.y / CHUNK_UNITS)};
        grid.width = ceil(box.max.x / CHUNK_UNITS) - grid.first.x;
        grid.height = ceil(box.max.y / CHUNK_UNITS) - grid.first.y;
    }
    return grid;
}

static const point *corners_at(const floor_plan *plan, size_t index, size_t *count)
{
    size_t ground = plan->ground.each.count;
    const outlines *all = index < ground ? &plan->ground : &plan->walls;
    outline one = outline_at(all, index < ground ? index : index - ground);
    *count = one.count;
    return corners_of(all, one);
}

static size_t chunk_at(double units, double first, double count)
{
    return (size_t)fmin(fmax(floor(units / CHUNK_UNITS) - first, 0), count - 1);
}

static void share_out(call *c, baked_chunk *chunks, const chunk_grid *grid)
{
    for (size_t i = 0; i < grid->plan->ground.each.count + grid->plan->walls.each.count; i++) {
        size_t count;
        const point *corners = corners_at(grid->plan, i, &count);
        uint64_t hash =
            hash_bytes(i < grid->plan->ground.each.count, corners, count * sizeof *corners);
        extent box = grown(extent_of(&grid->from_global, corners, count), grid->border);
        size_t left = chunk_at(box.min.x, grid->first.x, grid->width),
               right = chunk_at(box.max.x, grid->first.x, grid->width);
        size_t last = chunk_at(box.max.y, grid->first.y, grid->height);
        for (size_t y = chunk_at(box.min.y, grid->first.y, grid->height); y <= last; y++) {
            for (size_t x = left; x <= right; x++) {
                baked_chunk *chunk = &chunks[y * (size_t)grid->width + x];
                chunk->hash = hash_bytes(chunk->hash, &hash, sizeof hash);
                append(c, &chunk->outlines, &i, sizeof i);
            }
        }
    }
}

/* From the chunk's low corner, so that floats are precise however far off it is. */
static placement place_of_chunk(const chunk_grid *grid, size_t i)
{
    size_t row = i / (size_t)grid->width, column = i % (size_t)grid->width;
    point low = {(grid->first.x + (double)column) * CHUNK_UNITS,
                 (grid->first.y + (double)row) * CHUNK_UNITS};
    return composed(&grid->to_global, flat_placement((point){1, 0}, (point){0, 1}, low));
}

static variant source_geometry(call *c, const floor_plan *plan, const list *indices,
                               const placement *place)
{
    variant geometry = new_engine_object("NavigationMeshSourceGeometryData2D");
    placement to_chunk = inverted(place);
    for (size_t i = 0; i < indices->count; i++) {
        size_t index = ((const size_t *)indices->items)[i], count;
        const point *corners = corners_at(plan, index, &count);
        variant points = empty_variant(PACKED_VECTOR2S);
        if (!resize(&points, count))
            fail(c, "There is not enough memory.");
        float *xy = c->has_failed ? NULL : elements_to_write(&points);
        for (size_t k = 0; xy && k < count; k++) {
            point p = placed(&to_chunk, corners[k]);
            xy[2 * k] = (float)p.x;
            xy[2 * k + 1] = (float)p.y;
        }
        discard(ASK(&geometry,
                    index < plan->ground.each.count ? "add_traversable_outline"
                                                    : "add_obstruction_outline",
                    points));
    }
    return geometry;
}

static variant bake_chunk(call *c, const variant *server, const chunk_grid *grid,
                          const list *indices, const placement *place)
{
    if (indices->count == 0 || *(const size_t *)indices->items >= grid->plan->ground.each.count)
        return empty_variant(NIL);
    float border = (float)grid->border, side = CHUNK_UNITS + 2 * border;
    variant baked = new_engine_object("NavigationPolygon");
    discard(ASK(&baked, "set_agent_radius", float_variant(grid->radius)));
    discard(ASK(&baked, "set_border_size", float_variant(border)));
    discard(
        ASK(&baked, "set_baking_rect", wrapped(RECT2, (float[]){-border, -border, side, side})));
    variant geometry = source_geometry(c, grid->plan, indices, place);
    discard(ASK(server, "bake_from_source_geometry_data", copy_of(&baked), geometry));
    return baked;
}

bake bake_floor_plan(call *c, polygons *to, const floor_plan *plan, float radius,
                     const bake *earlier)
{
    if (c->has_failed)
        return (bake){0};
    chunk_grid grid = grid_for(plan, radius);
    variant server = engine_singleton("NavigationServer2D");
    if (!live_object(&server))
        fail(c, "This level needs a mesh, and this Godot was built without 2D navigation.");
    if (!(grid.width * grid.height * (CHUNK_UNITS / (double)CELL_UNITS) *
              (CHUNK_UNITS / (double)CELL_UNITS) <=
          SWT_MAX_TILES))
        fail(c, "The level spans more than %u tiles.", SWT_MAX_TILES);
    bake done = {.count = c->has_failed ? 0 : (size_t)(grid.width * grid.height)};
    done.chunks = done.count ? allocate(c, done.count * sizeof *done.chunks) : NULL;
    if (!done.chunks)
        return (bake){0};
    for (size_t i = 0; i < done.count; i++) {
        placement place = place_of_chunk(&grid, i);
        uint64_t hash = hash_bytes(1, &grid.radius, sizeof grid.radius);
        done.chunks[i] = (baked_chunk){.hash = hash_bytes(hash, &place, sizeof place)};
    }
    share_out(c, done.chunks, &grid);

    for (size_t i = 0; i < done.count && !c->has_failed; i++) {
        baked_chunk *chunk = &done.chunks[i];
        placement place = place_of_chunk(&grid, i);
        if (i < earlier->count && earlier->chunks[i].hash == chunk->hash)
            chunk->polygons = copy_of(&earlier->chunks[i].polygons);
        else
            chunk->polygons = bake_chunk(c, &server, &grid, &chunk->outlines, &place);
        if (live_object(&chunk->polygons))
            add_baked(c, to, &chunk->polygons, &place, (surface){.cost = 1});
    }
    for (size_t i = 0; i < done.count; i++) {
        free(done.chunks[i].outlines.items);
        done.chunks[i].outlines = (list){0};
    }
    return done;
}

void free_bake(bake *done)
{
    for (size_t i = 0; i < done->count; i++)
        drop(&done->chunks[i].polygons);
    free(done->chunks);
}
