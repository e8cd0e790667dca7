/* Calls into the engine cost far more than the rest. So the cells come in one array, which is
   sorted by tile, and each tile's polygons are asked for once and stamped into all its cells. */
#include "tile_layer.h"

#include <stdlib.h>

#include "scene.h"

enum { TILE_SHAPE_SQUARE = 0 };
/* The bits of an alternative that turn its tile. */
enum { FLIP_H = 1 << 12, FLIP_V = 1 << 13, TRANSPOSE = 1 << 14 };
/* TileMapLayer.tile_map_data is its format's number and then six for each cell, all of 16 bits. */
enum { FORMAT_BYTES = 2, CELL_BYTES = 12 };

typedef struct cell {
    uint64_t tile; /* its source, its x and y in the atlas, and its alternative */
    int32_t x, y;
} cell;

typedef struct layer_view {
    variant tile_set;
    placement global;
    /* Every layout of tiles repeats after two cells each way. */
    point centres[2][2], step_x, step_y;
} layer_view;

/* The cells that have one tile. */
typedef struct stamp {
    const layer_view *layer;
    const cell *cells;
    size_t count;
    variant data; /* its TileData, or null for a scene or a tile that is gone */
    point size;   /* in cells */
} stamp;

static uint16_t number_at(const uint8_t *bytes, size_t i)
{
    return (uint16_t)(bytes[2 * i] | bytes[2 * i + 1] << 8);
}

static int by_tile_and_place(const void *first, const void *second)
{
    const cell *a = first, *b = second;
    return a->tile != b->tile ? (a->tile < b->tile ? -1 : 1)
           : a->y != b->y     ? a->y - b->y
                              : a->x - b->x;
}

/* They are the caller's to free. */
static cell *sorted_cells(call *c, const variant *layer, size_t *count)
{
    int32_t used[4] = {0};
    ask_plain(used, sizeof used, RECT2I, layer, "get_used_rect");
    for (int axis = 0; axis < 2; axis++)
        if (used[axis] < INT16_MIN || (int64_t)used[axis] + used[2 + axis] > INT16_MAX + 1)
            fail(c, "The layer has cells beyond 32,767, which Godot cannot save either.");

    variant data = ask(layer, "get_tile_map_data_as_array", NULL);
    const uint8_t *bytes = elements_to_read(&data);
    *count = size_of(&data) / CELL_BYTES;
    if (*count && number_at(bytes, 0) != 0)
        fail(c, "This Godot keeps cells in a format that is newer than the addon.");
    cell *cells = allocate(c, *count * sizeof *cells);
    for (size_t i = 0; cells && i < *count; i++) {
        const uint8_t *record = bytes + FORMAT_BYTES + i * CELL_BYTES;
        cells[i] = (cell){0, (int16_t)number_at(record, 0), (int16_t)number_at(record, 1)};
        for (size_t part = 2; part < 6; part++)
            cells[i].tile = cells[i].tile << 16 | number_at(record, part);
    }
    drop(&data);
    if (cells)
        qsort(cells, *count, sizeof *cells, by_tile_and_place);
    else
        *count = 0;
    return cells;
}

static variant pair_variant(int32_t x, int32_t y)
{
    return wrapped(VECTOR2I, (int32_t[]){x, y});
}

static point ask_centre(const variant *layer, int32_t x, int32_t y)
{
    point3 centre = take_point(ASK(layer, "map_to_local", pair_variant(x, y)));
    return (point){centre.x, centre.y};
}

static void find_layout(layer_view *view, const variant *layer)
{
    for (int i = 0; i < 4; i++)
        view->centres[i / 2][i % 2] = ask_centre(layer, i % 2, i / 2);
    point first = view->centres[0][0], across = ask_centre(layer, 2, 0),
          down = ask_centre(layer, 0, 2);
    view->step_x = (point){(across.x - first.x) / 2, (across.y - first.y) / 2};
    view->step_y = (point){(down.x - first.x) / 2, (down.y - first.y) / 2};
}

/* In the layer's own space. */
static point centre_of(const layer_view *view, cell at)
{
    point centre = view->centres[at.y & 1][at.x & 1];
    double x = at.x & ~1, y = at.y & ~1;
    return (point){centre.x + x * view->step_x.x + y * view->step_y.x,
                   centre.y + x * view->step_x.y + y * view->step_y.y};
}

static placement grid_of(const layer_view *view)
{
    point first = view->centres[0][0], x = view->step_x, y = view->step_y;
    point corner = {first.x - (x.x + y.x) / 2, first.y - (x.y + y.y) / 2};
    return composed(&view->global, flat_placement(x, y, corner));
}

/* Finds the tile of the first cell, and how many cells have it. */
static stamp stamp_of(const layer_view *view, const cell *cells, size_t count)
{
    stamp found = {.layer = view, .cells = cells, .size = {1, 1}};
    uint64_t tile = cells->tile;
    while (found.count < count && cells[found.count].tile == tile)
        found.count++;

    /* None of these variants holds anything to drop. */
    variant id = int_variant((int64_t)(tile >> 48));
    variant place = pair_variant((uint16_t)(tile >> 32), (uint16_t)(tile >> 16));
    variant alternative = int_variant((int64_t)(tile % FLIP_H));
    if (!ask_int(&view->tile_set, "has_source", &id))
        return found;
    variant source = ask(&view->tile_set, "get_source", &id);
    if (is_of_class(&source, "TileSetAtlasSource") && ask_int(&source, "has_tile", &place) &&
        take_int(ASK(&source, "has_alternative_tile", place, alternative))) {
        int32_t size[2] = {1, 1};
        take_plain(size, sizeof size, VECTOR2I, ask(&source, "get_tile_size_in_atlas", &place));
        found.data = ASK(&source, "get_tile_data", place, alternative);
        found.size = tile & TRANSPOSE ? (point){size[1], size[0]} : (point){size[0], size[1]};
    }
    drop(&source);
    return found;
}

/* `indices` may be NULL, for all the vertices in their order. */
static void stamp_polygon(call *c, outlines *to, const stamp *s, const variant *vertices,
                          const variant *indices)
{
    const float *xy = elements_to_read(vertices);
    const uint32_t *order = indices ? elements_to_read(indices) : NULL;
    size_t vertex_count = size_of(vertices), sides = indices ? size_of(indices) : vertex_count;
    uint64_t tile = s->cells->tile;
    for (size_t i = 0; i < s->count && !c->has_failed; i++) {
        point centre = centre_of(s->layer, s->cells[i]);
        for (size_t k = 0; k < sides; k++) {
            size_t v = order ? order[k] : k;
            if (v >= vertex_count) {
                check(c, SWT_ERROR_INDEX);
                break;
            }
            point p = tile & TRANSPOSE ? (point){xy[2 * v + 1], xy[2 * v]}
                                       : (point){xy[2 * v], xy[2 * v + 1]};
            p = (point){centre.x + (tile & FLIP_H ? -p.x : p.x),
                        centre.y + (tile & FLIP_V ? -p.y : p.y)};
            add_corner(c, to, placed(&s->layer->global, p));
        }
        close_outline(c, to);
    }
}

/* The engine divides a polygon for its physics in the same way. This drops `points`. */
static void stamp_convex_parts(call *c, outlines *to, const stamp *s, variant points)
{
    if (size_of(&points) < 3) {
        drop(&points);
        return;
    }
    variant geometry = engine_singleton("Geometry2D");
    variant parts = ASK(&geometry, "decompose_polygon_in_convex", points);
    for (size_t i = 0; i < size_of(&parts); i++) {
        variant part = element_of(&parts, i);
        stamp_polygon(c, to, s, &part, NULL);
        drop(&part);
    }
    drop(&parts);
}

static void stamp_walls(call *c, layer_reading *reading, const stamp *s, bool collides)
{
    const variant *tile_set = &s->layer->tile_set;
    bool is_floor = true;
    for (int64_t i = 0; i < ask_int(tile_set, "get_physics_layers_count", NULL); i++) {
        variant physics = int_variant(i);
        int64_t count = ask_int(&s->data, "get_collision_polygons_count", &physics);
        is_floor &= count == 0;
        if (!collides || !(ask_int(tile_set, "get_physics_layer_collision_layer", &physics) &
                           reading->collision_mask))
            continue;
        for (int64_t k = 0; k < count; k++)
            stamp_convex_parts(
                c, reading->walls, s,
                ASK(&s->data, "get_collision_polygon_points", physics, int_variant(k)));
    }
    reading->has_floor |= is_floor;
}

static void stamp_ground(call *c, layer_reading *reading, const stamp *s, int64_t navigation_layer)
{
    variant index = int_variant(navigation_layer);
    variant shape = ask(&s->data, "get_navigation_polygon", &index);
    int64_t count = live_object(&shape) ? ask_int(&shape, "get_polygon_count", NULL) : 0;
    reading->has_navigation |= count > 0;
    if (count && ask_int(&s->layer->tile_set, "get_navigation_layer_layers", &index) &
                     reading->navigation_layers) {
        variant vertices = ask(&shape, "get_vertices", NULL);
        for (int64_t i = 0; i < count; i++) {
            variant indices = ASK(&shape, "get_polygon", int_variant(i));
            stamp_polygon(c, reading->ground, s, &vertices, &indices);
            drop(&indices);
        }
        drop(&vertices);
    }
    drop(&shape);
}

static void note_cells(layer_reading *reading, const stamp *s)
{
    placement from_global = inverted(&reading->grid);
    placement to_cells = composed(&from_global, s->layer->global);
    placement own_cells = composed(&from_global, grid_of(s->layer));
    own_cells.origin = (point3){0};
    point half = placed_extent(&own_cells, (extent){{-s->size.x / 2, -s->size.y / 2},
                                                    {s->size.x / 2, s->size.y / 2}})
                     .max;
    for (size_t i = 0; i < s->count; i++) {
        point p = placed(&to_cells, centre_of(s->layer, s->cells[i]));
        reading->cells = joined(
            reading->cells, (extent){{p.x - half.x, p.y - half.y}, {p.x + half.x, p.y + half.y}});
    }
}

static void read_cells(call *c, layer_reading *reading, const layer_view *view,
                       const variant *layer)
{
    size_t count;
    cell *cells = sorted_cells(c, layer, &count);
    list stamps = {0};
    bool collides = ask_int(layer, "is_collision_enabled", NULL);
    for (size_t i = 0; i < count;) {
        stamp s = stamp_of(view, cells + i, count - i);
        note_cells(reading, &s);
        if (live_object(&s.data) && append(c, &stamps, &s, sizeof s))
            stamp_walls(c, reading, &s, collides);
        i += s.count;
    }
    bool navigates = ask_int(layer, "is_navigation_enabled", NULL);
    for (int64_t k = 0;
         navigates && k < ask_int(&view->tile_set, "get_navigation_layers_count", NULL); k++) {
        reading->ground->sheet++;
        for (size_t i = 0; i < stamps.count; i++)
            stamp_ground(c, reading, (const stamp *)stamps.items + i, k);
    }
    free(stamps.items); /* a TileData is its source's, so there is nothing to drop */
    free(cells);
}

static void take_grid(layer_reading *reading, const layer_view *view)
{
    int32_t size[2] = {1, 1};
    ask_plain(size, sizeof size, VECTOR2I, &view->tile_set, "get_tile_size");
    point x = {view->global.x.x, view->global.x.y}, y = {view->global.y.x, view->global.y.y};
    reading->has_grid = true;
    reading->grid = grid_of(view);
    reading->has_square_shape =
        ask_int(&view->tile_set, "get_tile_shape", NULL) == TILE_SHAPE_SQUARE;
    reading->x_axis = x;
    reading->tile_ratio = size[1] * length_of(y) / (size[0] * length_of(x));
}

void read_tile_layer_into(call *c, layer_reading *reading, const variant *layer)
{
    layer_view view = {.tile_set = ask(layer, "get_tile_set", NULL), .global = placement_of(layer)};
    if (live_object(&view.tile_set)) {
        find_layout(&view, layer);
        if (!reading->has_grid)
            take_grid(reading, &view);
        if (ask_int(layer, "is_enabled", NULL))
            read_cells(c, reading, &view, layer);
    }
    drop(&view.tile_set);
}
