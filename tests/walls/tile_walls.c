/* Tile walls that are updated in place, against fresh ones and against swt_walls_build's.
   SWT_ROUNDS asks for more maps. */
#include "walls/tiles.h"

#include <string.h>
#include <time.h>

#include "tests/support/guarded.h"
#include "tests/walls/levels.h"
#include "walls/tile_map.h"

enum { MOST_TILES = 72 * 72, DISCS = 61, CHANGES = 8 };

static swt_tile_map draw_map(rng *r, uint8_t tiles[MOST_TILES])
{
    static const uint32_t layers_of[4] = {0, 1, 1, 0x10002};
    const uint32_t across = one_in(r, 3) ? random_below(r, 6) : 1 + random_below(r, 72),
                   along = 1 + random_below(r, across < 6 ? 1000 : 72);
    const bool is_wide = one_in(r, 2);
    const swt_tile_map map = {
        sizeof map,
        tiles,
        .width = is_wide ? along : across,
        .height = is_wide ? across : along,
        .tile_size = one_in(r, 2) ? 1 : random_between(r, 0.1f, 8),
        .origin_x = one_in(r, 8) ? -1e6f : random_between(r, -100, 100),
        .origin_y = random_between(r, -100, 100),
        .layers_of = one_in(r, 2) ? layers_of : NULL,
        .open_edge = one_in(r, 3),
    };
    const uint32_t one_of = 1u << random_below(r, 12);
    for (size_t i = 0; i < MOST_TILES; i++)
        tiles[i] = one_in(r, one_of) ? (uint8_t)random_below(r, 4) : 0;
    return map;
}

/* Puts up or pulls down a building, a long wall or some rubble. */
static void change_tiles(rng *r, swt_walls *walls, const swt_tile_map *map, uint8_t *tiles)
{
    const uint32_t x = random_below(r, map->width), y = random_below(r, map->height);
    const uint32_t end_x =
                       x + 1 + random_below(r, one_in(r, 2) ? map->width : 4) % (map->width - x),
                   end_y =
                       y + 1 + random_below(r, one_in(r, 2) ? map->height : 4) % (map->height - y);
    const uint32_t value = random_below(r, 5);
    for (uint32_t row = y; row < end_y; row++)
        for (uint32_t column = x; column < end_x; column++)
            tiles[row * map->width + column] = (uint8_t)(value < 4 ? value : random_below(r, 4));
    swt_update_tile_walls(walls, map, x, y, end_x, end_y);
}

/* Many start inside a wall, and some go far. */
static void assert_same_slides(rng *r, const swt_tile_map *map, const swt_walls *const walls[2])
{
    float state[2][4][DISCS], radius[DISCS];
    uint32_t layers[DISCS];
    for (size_t i = 0; i < DISCS; i++) {
        const float speed = map->tile_size * (one_in(r, 4) ? 100.0f : 1.0f);
        state[0][0][i] = map_x(map, random_between(r, -1, (float)map->width + 1));
        state[0][1][i] = map_y(map, random_between(r, -1, (float)map->height + 1));
        state[0][2][i] = random_between(r, -speed, speed);
        state[0][3][i] = random_between(r, -speed, speed);
        radius[i] = map->tile_size * random_between(r, 0, one_in(r, 8) ? 3.0f : 0.5f);
        layers[i] = random_below(r, 4);
    }
    memcpy(state[1], state[0], sizeof state[0]);
    for (size_t k = 0; k < 2; k++)
        assert_ok(swt_move_and_slide(swt_into_xy(state[k][0], state[k][1]),
                                     swt_into_xy(state[k][2], state[k][3]), walls[k],
                                     swt_each(radius), swt_each_bits(layers), swt_all(1), DISCS));
    assert_memory_equal(state[0], state[1], sizeof state[0]);
}

TEST(updated_walls_equal_fresh_ones_and_a_copy_slides_as_built_walls_do)
{
    const char *rounds = getenv("SWT_ROUNDS");
    for (uint64_t seed = 1; seed <= (rounds ? strtoull(rounds, NULL, 10) : 60); seed++) {
        rng r = {seed};
        uint8_t tiles[MOST_TILES];
        const swt_tile_map given = draw_map(&r, tiles);
        swt_tile_map map;
        assert_ok(read_tile_map(&map, &given));
        const size_t bytes = (size_t)swt_tile_walls_bytes(&map);
        guarded_reset();
        char *memory = guarded_take(&r, bytes, 1), *copy = NEW_ARRAY(char, bytes);
        guarded_snapshot();
        swt_walls *walls = swt_lay_out_tile_walls(memory, &map);
        for (int change = 0; change < CHANGES; change++) {
            if (map.width > 0)
                change_tiles(&r, walls, &map, tiles);
            swt_walls *fresh = swt_lay_out_tile_walls(copy, &map);
            if (memcmp(walls, fresh, bytes - 64) != 0)
                fail_msg("seed %d differs from a fresh build after change %d", (int)seed, change);
            const swt_walls *const both[2] = {memcpy(copy, walls, bytes - 64),
                                              build_walls((swt_shapes){.map = &given})};
            assert_same_slides(&r, &map, both);
        }
        guarded_allow(memory, bytes);
        assert_true(guarded_intact());
        pool_free(&test_memory);
    }
}

/* Each house that goes must cost its own size, and not that of the block. */
TEST(a_block_over_many_houses_leaves_what_a_fresh_build_would)
{
    enum { SIDE = 512 };
    uint8_t *tiles = NEW_ARRAY(uint8_t, (size_t)SIDE * SIDE);
    for (size_t i = 0; i < (size_t)SIDE * SIDE; i++)
        tiles[i] = i % 2 == i / SIDE % 2;
    swt_tile_map map;
    assert_ok(
        read_tile_map(&map, &(swt_tile_map){sizeof map, tiles, .width = SIDE, .height = SIDE}));
    const size_t bytes = (size_t)swt_tile_walls_bytes(&map);
    swt_walls *walls = swt_lay_out_tile_walls(NEW_ARRAY(char, bytes), &map);
    memset(tiles, 1, (size_t)SIDE * SIDE);
    const clock_t start = clock();
    swt_update_tile_walls(walls, &map, 0, 0, SIDE, SIDE);
    assert_true(clock() - start < 5 * CLOCKS_PER_SEC);
    assert_true(memcmp(walls, swt_lay_out_tile_walls(NEW_ARRAY(char, bytes), &map), bytes - 64) ==
                0);
}

TEST(a_large_map_takes_under_twenty_bytes_a_tile)
{
    for (uint32_t side = 250; side <= 4096; side += 641)
        assert_in_range(swt_tile_walls_bytes(&(swt_tile_map){.width = side, .height = side}),
                        side * side, 20 * side * side);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(updated_walls_equal_fresh_ones_and_a_copy_slides_as_built_walls_do),
        cmocka_unit_test(a_block_over_many_houses_leaves_what_a_fresh_build_would),
        cmocka_unit_test(a_large_map_takes_under_twenty_bytes_a_tile),
    };
    return run_on_every_backend(tests, COUNT_OF(tests)) != 0;
}
