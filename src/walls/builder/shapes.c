/* Turns the caller's shapes into walls. */
#include "walls/builder/build.h"
#include "walls/builder/runs.h"

typedef struct wall_list {
    wall *walls;
    size_t count;
} wall_list;

static void add_wall(wall_list *list, wall w)
{
    w.layers = layers_or_all(w.layers);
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

static void add_edge(wall_list *list, const swt_tile_map *map, int32_t x, int32_t y, int32_t end_x,
                     int32_t end_y)
{
    add_wall(list, box_wall((swt_box){map_x(map, (float)x), map_y(map, (float)y),
                                      map_x(map, (float)end_x), map_y(map, (float)end_y),
                                      map->edge_layers}));
}

/* A run of like tiles, and the same run in the rows that follow, make one box. */
INLINE uint32_t merge_tiles(tile_box *boxes, const swt_tile_map *map, const swt_heights *heights,
                            unsigned row_shift)
{
    uint32_t count = 0;
    for (uint32_t y = 0; y < map->height; y++) {
        for (uint32_t x = 0, end; x < map->width; x = end) {
            const tile_kind kind = kind_at(map, heights, x, y);
            uint32_t end_y = y + 1;
            for (end = x + 1; end < map->width && is_like(map, heights, end, y, kind);)
                end++;
            if (kind.layers == 0 || (y > 0 && has_run(map, heights, x, end, y - 1, kind)))
                continue;
            while (end_y < map->height && has_run(map, heights, x, end, end_y, kind))
                end_y++;
            if (boxes)
                boxes[count] = (tile_box){y << row_shift | x, (end_y - 1) << row_shift | (end - 1),
                                          kind.layers};
            count++;
        }
    }
    return count;
}

/* A map without heights has a copy of the loop that never asks for them. */
uint32_t swt_list_tile_boxes(tile_box *boxes, const swt_shapes *shapes, unsigned row_shift)
{
    return shapes->tile_heights ? merge_tiles(boxes, shapes->map, shapes->tile_heights, row_shift)
                                : merge_tiles(boxes, shapes->map, NULL, row_shift);
}

void swt_list_shapes(wall *walls, const swt_shapes *shapes)
{
    wall_list list = {walls, 0};
    const swt_tile_map *map = shapes->map;
    if (edge_count(map) > 0) {
        int32_t width = (int32_t)map->width, height = (int32_t)map->height;
        add_edge(&list, map, -1, -1, width + 1, 0);
        add_edge(&list, map, -1, height, width + 1, height + 1);
        add_edge(&list, map, -1, 0, 0, height);
        add_edge(&list, map, width, 0, width + 1, height);
    }
    for (size_t i = 0; i < shapes->segment_count; i++)
        add_segment(&list, shapes->segments[i]);
    for (size_t i = 0; i < shapes->box_count; i++)
        add_wall(&list, box_wall(shapes->boxes[i]));
    for (size_t i = 0; i < shapes->circle_count; i++) {
        swt_circle c = shapes->circles[i];
        wall disc = {c.x, c.y, 1, 0, 0, 0, c.radius, c.layers};
        add_wall(&list, c.radius > 0 ? disc : sealed((wall){c.x, c.y, 1, 0, 0, 0, 0, c.layers}));
    }
}
