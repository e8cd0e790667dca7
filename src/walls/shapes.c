/* Turns the caller's shapes into walls. */
#include "walls/build.h"
#include "walls/tile_map.h"

typedef struct wall_list {
    wall *walls; /* NULL to only count */
    size_t count;
} wall_list;

/* A centre and half sizes round off the ends, which would open cracks where walls meet. Each axis
   grows by its own rounding, so that a long wall stays flush with a short one. */
static wall sealed(wall w)
{
    float along = fabsf(w.axis_x), across = fabsf(w.axis_y);
    float crack_x = (fabsf(w.x) + along * w.half_x + across * w.half_y) * GRAIN,
          crack_y = (fabsf(w.y) + across * w.half_x + along * w.half_y) * GRAIN;
    w.half_x += along * crack_x + across * crack_y;
    w.half_y += across * crack_x + along * crack_y;
    return w;
}

static void add_wall(wall_list *list, wall w)
{
    w.layers = w.layers ? w.layers : UINT32_MAX;
    list->walls[list->count++] = w;
}

static void add_segment(wall_list *list, swt_segment s)
{
    float dx = s.to_x - s.from_x, dy = s.to_y - s.from_y, length = sqrtf(dx * dx + dy * dy);
    bool is_point = length < LEAST_LENGTH;
    add_wall(list, sealed((wall){(s.from_x + s.to_x) / 2, (s.from_y + s.to_y) / 2,
                                 is_point ? 1 : dx / length, is_point ? 0 : dy / length, length / 2,
                                 0, 0, s.layers}));
}

static void add_box(wall_list *list, swt_box b)
{
    add_wall(list, sealed((wall){(b.min_x + b.max_x) / 2, (b.min_y + b.max_y) / 2, 1, 0,
                                 fabsf(b.max_x - b.min_x) / 2, fabsf(b.max_y - b.min_y) / 2, 0,
                                 b.layers}));
}

static void add_tiles(wall_list *list, const swt_tile_map *map, int32_t x, int32_t y, int32_t end_x,
                      int32_t end_y, uint32_t layers)
{
    if (list->walls)
        add_box(list, (swt_box){map_x(map, (float)x), map_y(map, (float)y),
                                map_x(map, (float)end_x), map_y(map, (float)end_y), layers});
    else
        list->count++;
}

/* Whether row y has a run of these layers from exactly x to exactly `end`. */
static bool has_run(const swt_tile_map *map, uint32_t x, uint32_t end, uint32_t y, uint32_t layers)
{
    if ((x > 0 && layers_at(map, x - 1, y) == layers) ||
        (end < map->width && layers_at(map, end, y) == layers))
        return false;
    while (x < end && layers_at(map, x, y) == layers)
        x++;
    return x == end;
}

/* A run of like tiles, and the same run in the rows that follow, make one box. */
static void add_map(wall_list *list, const swt_tile_map *map)
{
    for (uint32_t y = 0; y < map->height; y++) {
        for (uint32_t x = 0, end; x < map->width; x = end) {
            uint32_t layers = layers_at(map, x, y), end_y = y + 1;
            for (end = x + 1; end < map->width && layers_at(map, end, y) == layers;)
                end++;
            if (layers == 0 || (y > 0 && has_run(map, x, end, y - 1, layers)))
                continue;
            while (end_y < map->height && has_run(map, x, end, end_y, layers))
                end_y++;
            add_tiles(list, map, (int32_t)x, (int32_t)y, (int32_t)end, (int32_t)end_y, layers);
        }
    }

    int32_t width = (int32_t)map->width, height = (int32_t)map->height;
    if (map->edge_layers != 0 && width > 0) {
        add_tiles(list, map, -1, -1, width + 1, 0, map->edge_layers);
        add_tiles(list, map, -1, height, width + 1, height + 1, map->edge_layers);
        add_tiles(list, map, -1, 0, 0, height, map->edge_layers);
        add_tiles(list, map, width, 0, width + 1, height, map->edge_layers);
    }
}

size_t swt_list_walls(wall *walls, const swt_shapes *shapes)
{
    wall_list list = {walls, 0};
    add_map(&list, shapes->map);
    if (!walls)
        return list.count + shapes->segment_count + shapes->box_count + shapes->circle_count;

    for (size_t i = 0; i < shapes->segment_count; i++)
        add_segment(&list, shapes->segments[i]);
    for (size_t i = 0; i < shapes->box_count; i++)
        add_box(&list, shapes->boxes[i]);
    for (size_t i = 0; i < shapes->circle_count; i++) {
        swt_circle c = shapes->circles[i];
        wall disc = {c.x, c.y, 1, 0, 0, 0, c.radius, c.layers};
        add_wall(&list, c.radius > 0 ? disc : sealed((wall){c.x, c.y, 1, 0, 0, 0, 0, c.layers}));
    }
    return list.count;
}
