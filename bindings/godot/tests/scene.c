/* The scene of crowd.gd, through the C API: a crowd leaves a U of walls for a goal behind. */
#include <stdio.h>
#include <stdlib.h>
#include <swarmtick.h>

enum { MARGIN = 4, U_SIDE = 9, SIDE = U_SIDE + 2 * MARGIN, AGENTS = 100, ROOM = 1 << 17 };

static void must(swt_status status)
{
    if (status != SWT_OK) {
        fprintf(stderr, "%s\n", swt_status_text(status));
        exit(1);
    }
}

/* Draws the U with `margin` open tiles round it. */
static swt_tile_map u_map(uint8_t *tiles, uint32_t margin)
{
    uint32_t side = U_SIDE + 2 * margin, last = margin + U_SIDE - 1;
    for (uint32_t i = margin; i <= last; i++)
        tiles[i * side + last] = tiles[margin * side + i] = tiles[last * side + i] = 1;
    return (swt_tile_map){.size = sizeof(swt_tile_map),
                          .tiles = tiles,
                          .width = side,
                          .height = side,
                          .origin_x = -16.0f * (float)margin,
                          .origin_y = -16.0f * (float)margin,
                          .tile_size = 16};
}

int main(void)
{
    static char wall_memory[ROOM], field_memory[ROOM], scratch[ROOM];
    static uint8_t tiles[SIDE * SIDE];
    static float position[AGENTS][2], velocity[AGENTS][2], wish[AGENTS][2], rest[AGENTS];
    static float left[AGENTS];
    const swt_tile_map map = u_map(tiles, MARGIN);
    const swt_vec_in goal = swt_point(184, 72);
    const swt_shapes shapes = {.size = sizeof shapes, .map = &map};
    const swt_route route = {
        .size = sizeof route, .map = &map, .goals = goal, .goal_count = 1, .radius = 3};
    const swt_walls *walls;
    const swt_flow *field;
    must(swt_walls_build(&walls, wall_memory, ROOM, &shapes));
    must(swt_route_build(&field, field_memory, ROOM, &route));

    for (int i = 0; i < AGENTS; i++) {
        int row = i / 10;
        position[i][0] = (float)(24 + 9 * (i % 10));
        position[i][1] = (float)(28 + 9 * row);
    }
    const swt_crowd crowd = {.size = sizeof crowd,
                             .position = swt_into_packed_xy(*position),
                             .velocity = swt_into_packed_xy(*velocity),
                             .wish = swt_packed_xy(*wish),
                             .radius = swt_all(3),
                             .max_speed = swt_all(60),
                             .horizon = swt_all(1),
                             .goal = goal,
                             .rest = swt_into(rest),
                             .walls = walls};
    for (int tick = 0; tick < 900; tick++) {
        swt_vec_out way = swt_into_packed_xy(*wish);
        must(swt_flow_sample(way, swt_into(left), field, swt_packed_xy(*position), AGENTS));
        for (int i = 0; i < AGENTS; i++)
            for (int axis = 0; axis < 2; axis++)
                wish[i][axis] *= left[i] * 32 < 60 ? left[i] * 32 : 60;
        must(swt_crowd_step(&crowd, scratch, ROOM, 1.0f / 32, AGENTS));
    }

    uint32_t digest = 0x811c9dc5u;
    for (size_t i = 0; i < sizeof position; i++)
        digest = (digest ^ ((const uint8_t *)position)[i]) * 0x01000193u;
    printf("scene %08x\n", (unsigned)digest);
    return 0;
}
