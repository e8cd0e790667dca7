/* The walls: a U that opens toward the horde, a pillar, and some cover from the guards. */
#include <string.h>

#include "game.h"

static const swt_box boxes[] = {
    /* The U */
    {416, 208, 592, 224, 0},
    {576, 208, 592, 432, 0},
    {416, 416, 592, 432, 0},
    /* Cover */
    {896, 112, 944, 160, 0},
    {1088, 432, 1136, 480, 0},
    {880, 496, 976, 512, 0},
    /* The edges of the field */
    {-TILE, -TILE, FIELD_WIDTH + TILE, 0, 0},
    {-TILE, FIELD_HEIGHT, FIELD_WIDTH + TILE, FIELD_HEIGHT + TILE, 0},
    {-TILE, 0, 0, FIELD_HEIGHT, 0},
    {FIELD_WIDTH, 0, FIELD_WIDTH + TILE, FIELD_HEIGHT, 0},
};

static const swt_circle pillar = {.x = 232, .y = 200, .radius = 44};

void level_build(level *l)
{
    static char memory[16384];
    l->shapes = (swt_shapes){.size = sizeof l->shapes,
                             .boxes = boxes,
                             .box_count = sizeof boxes / sizeof *boxes,
                             .circles = &pillar,
                             .circle_count = 1};
    must(swt_walls_build(&l->walls, memory, sizeof memory, &l->shapes));

    l->map = (swt_tile_map){.size = sizeof l->map,
                            .tiles = l->tiles,
                            .width = COLUMNS,
                            .height = ROWS,
                            .tile_size = TILE};
    memset(l->tiles, 0, sizeof l->tiles);
    must(swt_close_tiles(l->tiles, &l->map, &l->shapes, SWT_ANY_LAYER, 1));
}
