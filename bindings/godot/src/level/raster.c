/* The area of a polygon within a tile is a sum over its edges, as in a font's rasteriser: each adds
   or takes away the part of the tile that lies under it. */
#include "raster.h"

#include <stdlib.h>
#include <string.h>

/* Shares of a tile. Less than the first is rounding, and the second allows for a polygon that was
   drawn by hand. */
#define NONE 1e-4
#define WHOLE 0.98

typedef struct cover {
    float share, most; /* by the latest sheet, and by any one sheet */
    uint32_t sheet;
} cover;

static double within_unit(double v)
{
    return v < 0 ? 0 : v > 1 ? 1 : v;
}

static double integral_of_within_unit(double v)
{
    return v > 1 ? v - 0.5 : within_unit(v) * v / 2;
}

/* The signed area of the unit square that lies under an edge. */
static double area_under(point a, point b)
{
    double from = within_unit(a.x), to = within_unit(b.x);
    if (from == to)
        return 0;
    double slope = (b.y - a.y) / (b.x - a.x);
    double first = a.y + (from - a.x) * slope, last = a.y + (to - a.x) * slope;
    double height =
        fabs(last - first) < 1e-6
            ? within_unit(first)
            : (integral_of_within_unit(last) - integral_of_within_unit(first)) / (last - first);
    return (from - to) * height;
}

static double share_of_tile(const point *corners, size_t count, point low, double scale)
{
    double share = 0;
    point a = {(corners[count - 1].x - low.x) * scale, (corners[count - 1].y - low.y) * scale};
    for (size_t i = 0; i < count; i++) {
        point b = {(corners[i].x - low.x) * scale, (corners[i].y - low.y) * scale};
        share += area_under(a, b);
        a = b;
    }
    return share;
}

static uint32_t within(double index, uint32_t count)
{
    return (uint32_t)fmin(fmax(index, 0), count);
}

/* Walls may overlap each other, so each is a sheet of its own. */
static void measure_cover(cover *covers, const swt_tile_map *map, const outlines *all, point origin,
                          double size, bool are_walls)
{
    placement to_tiles = flat_placement((point){1 / size, 0}, (point){0, 1 / size},
                                        (point){-origin.x / size, -origin.y / size});
    memset(covers, 0, (size_t)map->width * map->height * sizeof *covers);
    for (size_t i = 0; i < all->each.count; i++) {
        outline one = outline_at(all, i);
        const point *corners = corners_of(all, one);
        extent box = grown(extent_of(&to_tiles, corners, one.count), -NONE);
        uint32_t left = within(floor(box.min.x), map->width),
                 right = within(ceil(box.max.x), map->width);
        uint32_t end = within(ceil(box.max.y), map->height);
        for (uint32_t y = within(floor(box.min.y), map->height); y < end; y++) {
            for (uint32_t x = left; x < right; x++) {
                cover *at = &covers[(size_t)y * map->width + x];
                point low = {origin.x + x * size, origin.y + y * size};
                float before = are_walls || at->sheet != one.sheet ? 0 : at->share;
                at->share = before + (float)share_of_tile(corners, one.count, low, 1 / size);
                at->most = fmaxf(at->most, at->share);
                at->sheet = one.sheet;
            }
        }
    }
}

uint8_t *new_tiles(call *c, swt_tile_map *map, extent box, double tile_size)
{
    double width = fmax(1, ceil((box.max.x - box.min.x) / tile_size - NONE));
    double height = fmax(1, ceil((box.max.y - box.min.y) / tile_size - NONE));
    if (!(tile_size > 0 && isfinite(tile_size)))
        fail(c, "The size of a tile must be positive and finite.");
    if (!(width * height <= SWT_MAX_TILES))
        fail(c, "The level spans more than %u tiles.", SWT_MAX_TILES);
    uint8_t *tiles = c->has_failed ? NULL : allocate(c, (size_t)(width * height));
    if (!tiles)
        return NULL;
    *map = (swt_tile_map){.size = sizeof *map,
                          .tiles = tiles,
                          .width = (uint32_t)width,
                          .height = (uint32_t)height,
                          .origin_x = (float)box.min.x,
                          .origin_y = (float)box.min.y,
                          .tile_size = (float)tile_size};
    return memset(tiles, 0, (size_t)(width * height));
}

uint8_t *rasterise(call *c, swt_tile_map *map, bool *is_exact, const floor_plan *plan,
                   double tile_size)
{
    uint8_t *tiles = new_tiles(c, map, plan->bounds, tile_size);
    size_t count = tiles ? (size_t)map->width * map->height : 0;
    cover *covers = allocate(c, count * sizeof *covers);
    if (!covers || !tiles) {
        free(covers);
        free(tiles);
        return NULL;
    }
    *is_exact = true;
    measure_cover(covers, map, &plan->walls, plan->bounds.min, tile_size, true);
    for (size_t i = 0; i < count; i++) {
        tiles[i] = covers[i].most > NONE ? TILE_WALL : 0;
        *is_exact &= !tiles[i] || covers[i].most >= WHOLE;
    }
    if (!plan->is_endless) {
        measure_cover(covers, map, &plan->ground, plan->bounds.min, tile_size, false);
        for (size_t i = 0; i < count; i++) {
            if (!tiles[i] && covers[i].most < WHOLE) {
                tiles[i] = TILE_NO_GROUND;
                *is_exact &= covers[i].most <= NONE;
            }
        }
    }
    free(covers);
    return tiles;
}

uint8_t *plan_as_tiles(call *c, swt_tile_map *map, const floor_plan *plan, double tile_size)
{
    bool is_exact;
    double usual = plan->has_square_cells ? plan->cell_size : plan->cell_size / 4;
    return rasterise(c, map, &is_exact, plan, tile_size != 0 ? tile_size : usual);
}
