#include "level.h"

#include <stdlib.h>
#include <string.h>

#include "bake.h"
#include "raster.h"
#include "regions.h"
#include "source.h"

/* Along the longer side of regions, which have no tiles of their own. */
enum { USUAL_TILES_ACROSS = 256 };

typedef struct level_parts {
    uint8_t *tiles;
    void *memory; /* of the walls or the mesh */

    floor_plan plan; /* unless the level is of regions */
    bake baked;
    layer_sets sets;
    polygons gathered;
    uint64_t hash; /* of those */
} level_parts;

static const level_parts no_parts;

void free_level(level *self)
{
    level_parts *parts = self->parts;
    if (parts) {
        free(parts->tiles);
        free(parts->memory);
        free_floor_plan(&parts->plan);
        free_bake(&parts->baked);
        free_polygons(&parts->gathered);
        free(parts);
    }
    *self = (level){0};
}

static swt_box box_of(extent box)
{
    if (box.min.x > box.max.x)
        return (swt_box){0};
    return (swt_box){(float)box.min.x, (float)box.min.y, (float)box.max.x, (float)box.max.y, 0};
}

static swt_box bounds_of(const polygons *all)
{
    extent box = NO_EXTENT;
    const float *v = all->vertices.items;
    for (size_t i = 0; i < all->vertices.count; i++, v += 3)
        box = extended(box, (point){v[0], v[all->is_3d ? 2 : 1]});
    return box_of(box);
}

/* Leaves `next` with a map, or else with its polygons gathered. */
static void gather(call *c, level *next, const level_source *given, const level_parts *earlier,
                   bool only_polygons)
{
    level_source source = with_defaults(c, *given);
    level_parts *parts = next->parts = allocate(c, sizeof *parts);
    if (!parts)
        return;
    *parts = (level_parts){.sets = earlier->sets};
    parts->sets.in_use = source.navigation_layers;
    parts->sets.are_ignored = only_polygons;

    scene found = search_scene(c, source.nodes);
    next->is_3d = parts->gathered.is_3d = found.is_3d;
    add_links(c, &parts->gathered, &found, &parts->sets);
    if (found.nodes[REGIONS].count) {
        next->clearance = add_regions(c, &parts->gathered, &found, &parts->sets);
        next->bounds = bounds_of(&parts->gathered);
    } else if (!c->has_failed) {
        parts->plan = read_floor_plan(c, &found, &source, &earlier->plan);
        next->bounds = box_of(parts->plan.bounds);
        next->is_endless = parts->plan.is_endless;
        bool is_exact = false;
        if (parts->plan.has_square_cells && !parts->gathered.links.count && !only_polygons)
            parts->tiles = rasterise(c, &next->map, &is_exact, &parts->plan, parts->plan.cell_size);
        if (!is_exact) {
            next->map = (swt_tile_map){0};
            next->clearance = source.radius;
            parts->baked =
                bake_floor_plan(c, &parts->gathered, &parts->plan, source.radius, &earlier->baked);
        }
    }
    free_scene(&found);
    parts->hash = hash_of_polygons(&parts->gathered);
    next->link_count = parts->gathered.links.count;
    next->link_ids = parts->gathered.link_ids.items;
}

static level_change compare_maps(const swt_tile_map *old, const swt_tile_map *next,
                                 swt_box *changed)
{
    if (old->width != next->width || old->height != next->height ||
        old->tile_size != next->tile_size || old->origin_x != next->origin_x ||
        old->origin_y != next->origin_y)
        return LEVEL_NEW;
    extent box = NO_EXTENT;
    for (uint32_t y = 0; y < next->height; y++)
        for (uint32_t x = 0; x < next->width; x++)
            if (old->tiles[(size_t)y * next->width + x] != next->tiles[(size_t)y * next->width + x])
                box = joined(box, (extent){{x, y}, {x + 1, y + 1}});
    placement to_global = flat_placement((point){next->tile_size, 0}, (point){0, next->tile_size},
                                         (point){next->origin_x, next->origin_y});
    *changed = box_of(placed_extent(&to_global, box));
    return box.min.x > box.max.x ? LEVEL_SAME : LEVEL_CHANGED;
}

static level_change compare(const level *old, const level *next, swt_box *changed)
{
    *changed = next->bounds;
    if (!old->parts || !old->map.tiles != !next->map.tiles || old->is_3d != next->is_3d ||
        old->is_endless != next->is_endless)
        return LEVEL_NEW;
    if (next->map.tiles)
        return compare_maps(&old->map, &next->map, changed);
    return old->parts->hash == next->parts->hash && old->clearance == next->clearance
               ? LEVEL_SAME
               : LEVEL_CHANGED;
}

static void build(call *c, level *next)
{
    size_t bytes;
    if (!next->map.tiles) {
        next->parts->memory =
            build_mesh(c, &next->mesh, &bytes, describe_polygons(&next->parts->gathered));
        return;
    }
    swt_shapes shapes = {.size = sizeof shapes, .map = &next->map};
    bytes = swt_walls_bytes(&shapes);
    next->parts->memory = allocate(c, bytes);
    if (next->parts->memory)
        check(c, swt_walls_build(&next->walls, next->parts->memory, bytes, &shapes));
}

swt_polygons read_level_polygons(call *c, level *owner, const level_source *source)
{
    gather(c, owner, source, &no_parts, true);
    return describe_polygons(&(owner->parts ? owner->parts : &no_parts)->gathered);
}

level_change read_level(call *c, level *self, const level_source *source, swt_box *changed)
{
    level next = {0};
    gather(c, &next, source, self->parts ? self->parts : &no_parts, false);
    swt_box box;
    level_change change = c->has_failed ? LEVEL_SAME : compare(self, &next, &box);
    if (change != LEVEL_SAME)
        build(c, &next);
    if (change == LEVEL_SAME || c->has_failed) {
        free_level(&next);
        return LEVEL_SAME;
    }
    free_level(self);
    *self = next;
    if (changed)
        *changed = box;
    return change;
}

uint32_t wall_layers_for(const level *self, uint32_t navigation_layers)
{
    return self->mesh ? walls_among(&self->parts->sets, navigation_layers) : 0;
}

/* Closes the tiles whose centres are over no part of the mesh. */
static void close_off_mesh(call *c, uint8_t *tiles, const swt_tile_map *map, const level *self)
{
    float *across = allocate(c, map->width * sizeof *across);
    uint64_t *on_mesh = allocate(c, SWT_MASK_WORDS(map->width) * sizeof *on_mesh);
    for (uint32_t x = 0; across && x < map->width; x++)
        across[x] = map->origin_x + ((float)x + 0.5f) * map->tile_size;
    for (uint32_t y = 0; on_mesh && y < map->height; y++) {
        swt_in row = swt_all(map->origin_y + ((float)y + 0.5f) * map->tile_size);
        swt_vec_in centres = self->is_3d ? swt_vec3(swt_each(across), swt_all(0), row)
                                         : swt_vec2(swt_each(across), row);
        swt_hits hits = swt_mask_hits(on_mesh);
        if (!check(c, swt_mesh_locate(&hits, NULL, NULL, self->mesh, centres, map->width)))
            break;
        for (uint32_t x = 0; x < map->width; x++)
            tiles[(size_t)y * map->width + x] = swt_mask_has(on_mesh, x) ? 0 : TILE_WALL;
    }
    free(across);
    free(on_mesh);
}

uint8_t *level_as_tiles(call *c, swt_tile_map *map, const level *self, float tile_size)
{
    if (!self->parts) {
        fail(c, "There is no level.");
        return NULL;
    }
    if (self->parts->plan.cell_size > 0)
        return plan_as_tiles(c, map, &self->parts->plan, tile_size);
    swt_box b = self->bounds;
    extent box = grown((extent){{b.min_x, b.min_y}, {b.max_x, b.max_y}}, self->clearance);
    double side = fmax(box.max.x - box.min.x, box.max.y - box.min.y);
    uint8_t *tiles = new_tiles(c, map, box,
                               tile_size != 0 ? tile_size
                               : side > 0     ? side / USUAL_TILES_ACROSS
                                              : 1);
    if (tiles)
        close_off_mesh(c, tiles, map, self);
    if (!c->has_failed)
        return tiles;
    free(tiles);
    return NULL;
}
