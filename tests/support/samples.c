#include "tests/support/samples.h"

enum { SAMPLES = 3, AREA_EACH = 100 };

/* Bits of a float's exponent, so that a column of random floats serves as layers too. */
static uint32_t random_layer(rng *r)
{
    return 1u << (23 + random_below(r, 4));
}

swt_shapes scattered_shapes(pool *memory, rng *r, float half_side)
{
    size_t each = (size_t)(4 * half_side * half_side / AREA_EACH / 3);
    swt_segment *segments = POOL_ARRAY(memory, swt_segment, each + 4);
    swt_box *boxes = POOL_ARRAY(memory, swt_box, each);
    swt_circle *circles = POOL_ARRAY(memory, swt_circle, each);
    for (size_t i = 0; i < each; i++) {
        float at[6], size[5];
        fill_between(r, at, 6, -half_side, half_side);
        fill_between(r, size, 5, -4, 4);
        segments[i] =
            (swt_segment){at[0], at[1], at[0] + 2 * size[0], at[1] + 2 * size[1], random_layer(r)};
        boxes[i] = (swt_box){at[2], at[3], at[2] + size[2], at[3] + size[3], random_layer(r)};
        circles[i] = (swt_circle){at[4], at[5], 1 + size[4] / 4, random_layer(r)};
    }
    const float h = half_side, corners[] = {h, h, -h, -h, h, h};
    for (size_t i = 0; i < 4; i++)
        segments[each + i] =
            (swt_segment){corners[i], corners[i + 1], corners[i + 1], corners[i + 2], 0};

    return (swt_shapes){.size = sizeof(swt_shapes),
                        .segments = segments,
                        .segment_count = each + 4,
                        .boxes = boxes,
                        .box_count = each,
                        .circles = circles,
                        .circle_count = each};
}

const swt_walls *scattered_walls(pool *memory, rng *r, float half_side)
{
    const swt_shapes shapes = scattered_shapes(memory, r, half_side);
    size_t bytes = swt_walls_bytes(&shapes);
    const swt_walls *walls;
    if (swt_walls_build(&walls, POOL_ARRAY(memory, char, bytes), bytes, &shapes) != SWT_OK)
        abort();
    return walls;
}

static const swt_flow *random_flow(pool *memory, rng *r, uint32_t side)
{
    uint8_t *tiles = POOL_ARRAY(memory, uint8_t, (size_t)side * side);
    for (size_t i = 0; i < (size_t)side * side; i++)
        tiles[i] = one_in(r, 5);
    swt_tile_map map = {.size = sizeof map,
                        .tiles = tiles,
                        .width = side,
                        .height = side,
                        .origin_x = -90,
                        .origin_y = -90,
                        .tile_size = 180 / (float)side,
                        .open_edge = 1};
    float goals[8];
    fill_between(r, goals, 8, -90, 90);

    const swt_route route = {.size = sizeof route,
                             .map = &map,
                             .layers = 1,
                             .goals = swt_packed_xy(goals),
                             .goal_count = 4,
                             .radius = map.tile_size * 0.4f};
    size_t bytes = swt_route_bytes(&route);
    void *home = POOL_ARRAY(memory, char, bytes);
    const swt_flow *flow;
    if (swt_route_build(&flow, home, bytes, &route) != SWT_OK)
        abort();
    return flow;
}

static const swt_waypoints *random_waypoints(pool *memory, rng *r, size_t count)
{
    float *points = POOL_ARRAY(memory, float, 2 * count);
    fill_between(r, points, 2 * count, -100, 100);
    swt_waypoints *waypoints = POOL_ARRAY(memory, swt_waypoints, 1);
    *waypoints = (swt_waypoints){points, count, 0};
    return waypoints;
}

void *sample_object(const operand_info *info, unsigned which)
{
    static const float half_sides[SAMPLES] = {100, 30, 5};
    static const uint32_t map_sides[SAMPLES] = {180, 45, 7};
    static const size_t point_counts[SAMPLES] = {4104, 2000, 0};
    static const void *made[WAYPOINTS_OBJECT + 1][SAMPLES];
    static pool memory;

    which %= SAMPLES;
    rng r = {which};
    const void **sample = &made[info->object][which];
    if (!*sample && info->object == WALLS_OBJECT)
        *sample = scattered_walls(&memory, &r, half_sides[which]);
    if (!*sample && info->object == FLOW_OBJECT)
        *sample = random_flow(&memory, &r, map_sides[which]);
    if (!*sample)
        *sample = random_waypoints(&memory, &r, point_counts[which]);
    return (void *)*sample;
}
