/* Fog of war on every back end, against its rule taken word for word. */
#include <stdlib.h>

#include "bench/scenes/map_file.h"
#include "tests/support/harness.h"
#include "tests/support/table_file.h"

typedef struct watcher {
    float x, y, range, facing_x, facing_y, half_angle, eye;
    uint32_t teams;
} watcher;

typedef struct field {
    swt_tile_map map;
    uint8_t *tiles;
    swt_fog *fog;
    swt_sight sight;
    uint64_t *bits, *explored;
} field;

static field *new_field(uint32_t width, uint32_t height, uint32_t team_count)
{
    field *s = NEW_ARRAY(field, 1);
    s->tiles = NEW_ARRAY(uint8_t, (size_t)width * height);
    s->map = (swt_tile_map){sizeof s->map, s->tiles, .width = width, .height = height};
    const size_t bytes = swt_fog_bytes(&s->map, team_count);
    char *memory = memset(NEW_ARRAY(char, bytes + 1), 0xA5, bytes + 1);
    assert_ok(swt_fog_build(&s->fog, memory + 1, bytes, &s->map, team_count));
    s->sight = (swt_sight){.size = sizeof s->sight, .map = &s->map};
    s->bits = NEW_ARRAY(uint64_t, (size_t)SWT_MASK_WORDS(width) * height);
    s->explored = NEW_ARRAY(uint64_t, (size_t)SWT_MASK_WORDS(width) * height);
    return s;
}

static swt_status reveal(field *s, const watcher *w, size_t count)
{
    s->sight.position = SWT_FIELD_XY(w, x, y);
    s->sight.range = SWT_FIELD(w, range);
    s->sight.teams = (swt_bits){&w->teams, sizeof *w, 0};
    const size_t bytes = swt_fog_scratch_bytes(&s->sight, count);
    void *scratch = malloc(bytes + 1);
    const swt_status status = swt_fog_reveal(s->fog, &s->sight, scratch, bytes, count);
    free(scratch);
    assert_ok(swt_fog_bits(s->bits, s->explored, s->fog, 0));
    return status;
}

static bool bit_at(const field *s, const uint64_t *bits, int x, int y)
{
    return bits[(size_t)y * SWT_MASK_WORDS(s->map.width) + (size_t)x / 64] >> x % 64 & 1;
}

static size_t count_seen(const field *s)
{
    size_t count = 0;
    for (size_t i = 0; i < (size_t)SWT_MASK_WORDS(s->map.width) * s->map.height; i++)
        count += count_bits(s->bits[i]);
    return count;
}

/* The rule. Tile value 1 and 2 are walls. */

static bool blocks(const field *s, const watcher *w, int x, int y)
{
    const size_t tile = (size_t)y * s->map.width + (size_t)x,
                 own = (size_t)w->y * s->map.width + (size_t)w->x;
    const float *ground = s->sight.ground, *heights = s->sight.wall_heights;
    const float wall = !s->tiles[tile] ? 0 : heights ? heights[s->tiles[tile]] : INFINITY;
    return tile != own && (ground ? ground[tile] : 0) + wall > (ground ? ground[own] : 0) + w->eye;
}

static bool is_in_range(const watcher *w, int x, int y)
{
    return hypot(x - (int)w->x, y - (int)w->y) <= w->range;
}

/* `leeway` widens the cone, whose edge is not exact. */
static bool sees_open_tile(const field *s, const watcher *w, int x, int y, double leeway)
{
    const int dx = x - (int)w->x, dy = y - (int)w->y, way_x = dx > 0 ? 1 : -1,
              way_y = dy > 0 ? 1 : -1;
    if (!is_in_range(w, x, y))
        return false;
    if (s->sight.half_angle.data && (dx || dy) &&
        fabs(atan2((double)dy * w->facing_x - (double)dx * w->facing_y,
                   (double)dx * w->facing_x + (double)dy * w->facing_y)) > w->half_angle + leeway)
        return false;
    for (int i = 0, j = 0; i != abs(dx) || j != abs(dy);) {
        const int at_x = (int)w->x + way_x * i, at_y = (int)w->y + way_y * j;
        const int lean = (2 * i + 1) * abs(dy) - (2 * j + 1) * abs(dx);
        if (lean == 0 && blocks(s, w, at_x + way_x, at_y) && blocks(s, w, at_x, at_y + way_y))
            return false;
        i += lean <= 0, j += lean >= 0;
        if (blocks(s, w, (int)w->x + way_x * i, (int)w->y + way_y * j))
            return false;
    }
    return true;
}

static bool sees(const field *s, const watcher *w, int x, int y, double leeway)
{
    if (!blocks(s, w, x, y))
        return sees_open_tile(s, w, x, y, leeway);
    const float *ground = s->sight.ground;
    if (ground && ground[(size_t)y * s->map.width + (size_t)x] >
                      ground[(size_t)w->y * s->map.width + (size_t)w->x] + w->eye)
        return false;
    const int back_x = x + (x < (int)w->x) - (x > (int)w->x),
              back_y = y + (y < (int)w->y) - (y > (int)w->y);
    return s->tiles[(size_t)y * s->map.width + (size_t)x] && is_in_range(w, x, y) &&
           (sees_open_tile(s, w, back_x, y, leeway) || sees_open_tile(s, w, x, back_y, leeway) ||
            sees_open_tile(s, w, back_x, back_y, leeway));
}

static void assert_follows_rule(field *s, const watcher *w, uint64_t seed)
{
    assert_ok(reveal(s, w, 1));
    size_t count = 0;
    const int reach = (int)fmin(w->range + 1, 1000);
    for (int y = (int)fmax((int)w->y - reach, 0); y < fmin((int)w->y + reach + 1, s->map.height);
         y++)
        for (int x = (int)fmax((int)w->x - reach, 0); x < fmin((int)w->x + reach + 1, s->map.width);
             x++) {
            const bool is_seen = bit_at(s, s->bits, x, y);
            count += is_seen;
            if (is_seen != sees(s, w, x, y, is_seen ? 1e-4 : -1e-4))
                fail_msg("seed %d on %s: from (%g, %g) within %g, (%d, %d) is %s", (int)seed,
                         swt_backend(), w->x, w->y, w->range, x, y, is_seen ? "seen" : "unseen");
        }
    assert_int_equal(count_seen(s), count);
}

static watcher random_watcher(rng *r, const swt_tile_map *map)
{
    const float angle = (float)random_below(r, 16) * SWT_TAU / 16 +
                        (random_below(r, 2) ? random_between(r, 0, 1) : 0);
    const uint32_t kind = random_below(r, 8);
    return (watcher){(float)random_below(r, map->width) + 0.5f,
                     (float)random_below(r, map->height) + 0.5f,
                     kind == 0 ? INFINITY : (float)random_below(r, kind < 5 ? 64 : 160) / 4,
                     cosf(angle),
                     sinf(angle),
                     (float)random_below(r, 17) * SWT_PI / 16,
                     .teams = 0};
}

static field *random_field(rng *r, uint32_t team_count)
{
    static const uint32_t widths[] = {1, 7, 33, 63, 64, 65, 130}, densities[] = {2, 3, 6, 12, 50};
    field *s =
        new_field(widths[random_below(r, COUNT_OF(widths))], 1 + random_below(r, 50), team_count);
    const uint32_t one_in = densities[random_below(r, COUNT_OF(densities))];
    for (size_t i = 0; i < (size_t)s->map.width * s->map.height; i++)
        s->tiles[i] = random_below(r, one_in) == 0 ? (uint8_t)(1 + random_below(r, 2)) : 0;
    return s;
}

static uint64_t rounds(uint64_t usual)
{
    const char *given = getenv("SWT_ROUNDS");
    return given ? strtoull(given, NULL, 10) : usual;
}

TEST(seeded_maps_follow_the_rule_with_cones_and_heights)
{
    static const float wall_heights[] = {0, 1, 3};
    for (uint64_t seed = 0; seed < rounds(40); seed++) {
        rng r = {seed};
        field *s = random_field(&r, 0);
        const size_t tile_count = (size_t)s->map.width * s->map.height;
        float *ground = NEW_ARRAY(float, tile_count);
        for (size_t i = 0; i < tile_count; i++)
            ground[i] = random_below(&r, 12) == 0 ? (float)random_below(&r, 4) : 0;
        for (uint32_t trial = 0; trial < 24; trial++) {
            watcher w = random_watcher(&r, &s->map);
            s->sight = (swt_sight){.size = sizeof s->sight, .map = &s->map};
            if (trial % 3 == 1) {
                s->sight.facing = SWT_FIELD_XY(&w, facing_x, facing_y);
                s->sight.half_angle = SWT_FIELD(&w, half_angle);
            }
            if (trial % 4 == 3) {
                s->sight.ground = trial % 12 != 3 ? ground : NULL;
                s->sight.wall_heights = trial % 12 != 7 ? wall_heights : NULL;
                s->sight.eye_height = swt_all(w.eye = (float)random_below(&r, 4) / 2);
            }
            assert_follows_rule(s, &w, seed);
            s->tiles[random_below(&r, (uint32_t)tile_count)] = (uint8_t)random_below(&r, 3);
        }
    }
}

TEST(real_maps_follow_the_rule)
{
    static const char *const names[] = {"maps/arena.map", "maps/den312d.map", "maps/den520d.map"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        swt_tile_map map;
        assert_true(load_map(&test_memory, data_path_or_skip(names[i]), &map));
        field *s = new_field(map.width, map.height, 1);
        memcpy(s->tiles, map.tiles, (size_t)map.width * map.height);
        rng r = {i};
        for (uint64_t trial = 0; trial < rounds(60); trial++) {
            const watcher w = random_watcher(&r, &map);
            assert_follows_rule(s, &w, trial);
        }
    }
}

TEST(sight_between_open_tiles_is_symmetric)
{
    enum { SIDE = 22, TILES = SIDE * SIDE };
    rng r = {1};
    field *s = new_field(SIDE, SIDE, 1);
    for (size_t i = 0; i < TILES; i++)
        s->tiles[i] = random_below(&r, 7) == 0;
    static bool has_seen[TILES][TILES];
    for (int far = 0; far < 2; far++) {
        for (int a = 0; a < TILES; a++) {
            const int row = a / SIDE;
            assert_ok(
                reveal(s, &(watcher){(float)(a % SIDE), (float)row, .range = far ? 40 : 14}, 1));
            for (int b = 0; b < TILES; b++)
                has_seen[a][b] = bit_at(s, s->bits, b % SIDE, b / SIDE);
        }
        for (int a = 0; a < TILES; a++)
            for (int b = 0; b < a; b++)
                assert_true(s->tiles[a] || s->tiles[b] || has_seen[a][b] == has_seen[b][a]);
    }
}

TEST(nothing_is_seen_through_a_diagonal_wall_and_a_room_shows_all_its_own)
{
    for (int far = 0; far < 2; far++) {
        field *s = new_field(12, 12, 1);
        for (size_t i = 0; i < 12; i++)
            s->tiles[i * 12 + 11 - i] = 1;
        for (int from = 0; from < 6; from++) {
            assert_ok(reveal(s, &(watcher){(float)from, 5, .range = far ? 100 : 15}, 1));
            for (int i = 0; i < 144; i++)
                assert_int_equal(bit_at(s, s->bits, i % 12, i / 12), i % 12 + i / 12 <= 11);
        }
        for (int i = 0; i < 144; i++)
            s->tiles[i] = i % 12 == 0 || i % 12 == 11 || i < 12 || i >= 132;
        assert_ok(reveal(s, &(watcher){1, 1, .range = far ? 100 : 15}, 1));
        assert_int_equal(count_seen(s), 144);
    }
}

TEST(high_ground_sees_over_a_low_wall_and_low_ground_not_up_a_cliff)
{
    field *s = new_field(9, 1, 1);
    s->sight.ground = (float[]){2, 2, 0, 0, 0, 0, 0, 0, 0};
    s->sight.wall_heights = (float[]){0, 2.5f};
    s->sight.eye_height = swt_all(1);
    s->tiles[5] = 1;
    assert_ok(reveal(s, &(watcher){0, 0, .range = 9}, 1));
    assert_int_equal(s->bits[0], 0x1FF);
    assert_ok(reveal(s, &(watcher){3, 0, .range = 9}, 1));
    assert_int_equal(s->bits[0], 0x3C);
    s->tiles[1] = 1; /* a tower on the rim */
    assert_ok(reveal(s, &(watcher){3, 0, .range = 9}, 1));
    assert_int_equal(s->bits[0], 0x3C);
}

static void run_in_turn(void *context, swt_job *job, void *work, uint32_t part_count)
{
    *(uint32_t *)context = part_count;
    while (part_count-- > 0)
        job(work, part_count);
}

TEST(a_team_sees_what_its_observers_do_however_they_are_split)
{
    enum { COUNT = 1100, TEAMS = 3 };
    for (uint64_t seed = 0; seed < 3; seed++) {
        rng r = {seed};
        field *all = new_field(150, 300, TEAMS), *each = new_field(150, 300, TEAMS);
        for (size_t i = 0; i < 45000; i++)
            all->tiles[i] = each->tiles[i] = random_below(&r, 3) == 0;
        watcher *w = NEW_ARRAY(watcher, COUNT);
        uint32_t parts = 0;
        all->sight.jobs = &(swt_jobs){sizeof(swt_jobs), run_in_turn, &parts, 4};
        each->sight.adds = 1;
        for (size_t i = 0; i < COUNT; i++) {
            w[i] = i % 5 == 4 ? w[i - 1] : random_watcher(&r, &all->map);
            w[i].teams = random_below(&r, 1 << TEAMS);
            w[i].x = i % 97 == 0 ? NAN : i % 89 == 0 ? -0.01f : i % 83 == 0 ? 1e30f : w[i].x;
            assert_ok(reveal(each, &w[i], 1));
        }
        assert_ok(reveal(all, w, COUNT));
        assert_int_equal(parts, 4);
        for (uint32_t teams = 1; teams < 1 << TEAMS; teams++) {
            assert_ok(swt_fog_bits(all->bits, all->explored, all->fog, teams));
            assert_ok(swt_fog_bits(each->bits, NULL, each->fog, teams));
            assert_memory_equal(all->bits, each->bits, sizeof(uint64_t) * 3 * 300);
            assert_memory_equal(all->explored, each->bits, sizeof(uint64_t) * 3 * 300);
        }
    }
}

TEST(what_was_seen_stays_explored_in_bits_bytes_and_hits)
{
    field *s = new_field(70, 3, 2);
    assert_ok(reveal(s, &(watcher){2, 1, 1, .teams = 1}, 1));
    assert_ok(reveal(s, (watcher[]){{66, 1, 0, .teams = 1}, {30, 0, NAN, .teams = 2}}, 2));
    uint8_t pixels[3][72];
    for (uint32_t teams = 1; teams < 4; teams++) {
        memset(pixels, 7, sizeof pixels);
        assert_ok(swt_fog_texture(pixels[0], 72, s->fog, teams, teams == 1 ? 40 : 0));
        for (int y = 0; y < 3; y++)
            for (int x = 0; x < 72; x++) {
                const bool is_seen =
                    (teams & 1 && x == 66 && y == 1) || (teams & 2 && x == 30 && y == 0);
                const bool was_seen = teams & 1 && abs(x - 2) + abs(y - 1) <= 1;
                assert_int_equal(pixels[y][x], x >= 70      ? 7
                                               : is_seen    ? 255
                                               : !was_seen  ? 0
                                               : teams == 1 ? 40
                                                            : 128);
            }
    }
    const float at[] = {66.9f, 1.1f, 2.5f, 1.5f, 30, 0, NAN, 0, 70, 1};
    uint64_t mask;
    swt_hits hits = swt_mask_hits(&mask);
    assert_ok(swt_in_sight(&hits, s->fog, swt_packed_xy(at), swt_all_bits(1), 5));
    assert_int_equal(mask, 1);
    assert_ok(swt_in_sight(&hits, s->fog, swt_packed_xy(at), swt_all_bits(0), 5));
    assert_int_equal(mask, 5);

    field *loaded = new_field(70, 3, 2);
    assert_ok(swt_fog_set_explored(loaded->fog, s->explored, 2));
    assert_ok(reveal(loaded, &(watcher){0}, 0));
    assert_memory_equal(loaded->explored, s->explored, sizeof(uint64_t) * 2 * 3);
    assert_int_equal(count_seen(loaded), 0);
}

TEST(other_layers_and_tables_are_seen_at_the_next_call)
{
    field *s = new_field(8, 1, 1);
    const watcher w = {.range = 9};
    uint32_t layers_of[] = {0, 0, 1};
    s->tiles[3] = 2;
    for (uint32_t trial = 0; trial < 12; trial++) {
        s->map.layers_of = trial < 4 ? NULL : layers_of;
        s->map.layers_of_count = trial < 8 ? 0 : 3;
        layers_of[2] = 1 + trial % 2;
        s->sight.layers = trial < 4 ? 1 + trial % 2 : 2;
        assert_ok(reveal(s, &w, 1));
        assert_int_equal(s->bits[0], trial % 2 ? 0x0F : 0xFF);
    }
    s->tiles[6] = 3;
    assert_int_equal(reveal(s, &w, 1), SWT_ERROR_TILE_VALUE);
    assert_int_equal(s->bits[0], 0x0F);
}

TEST(bad_sizes_are_refused)
{
    field *s = new_field(8, 8, 1);
    swt_fog *fog;
    char byte;
    assert_int_equal(swt_fog_build(&fog, &byte, 1, &s->map, 1), SWT_ERROR_MEMORY);
    assert_int_equal(swt_fog_build(&fog, &byte, 1, &s->map, 33), SWT_ERROR_COUNT);
    assert_int_equal(swt_fog_reveal(s->fog, &s->sight, &byte, 1, 1), SWT_ERROR_MEMORY);
    assert_int_equal(swt_fog_texture(s->tiles, 7, s->fog, 0, 0), SWT_ERROR_STRIDE);
    assert_int_equal(reveal(s, &(watcher){.teams = 2}, 1), SWT_ERROR_INDEX);
    s->sight.half_angle = swt_all(1);
    assert_int_equal(reveal(s, &(watcher){0}, 1), SWT_ERROR_OPTIONS);
    s->sight.half_angle = swt_all(0);
    s->map.width = 7;
    assert_int_equal(reveal(s, &(watcher){0}, 1), SWT_ERROR_OPTIONS);
    s->map.width = SWT_MAX_FOG_SIDE + 1;
    assert_int_equal(swt_fog_build(&fog, &byte, 1, &s->map, 1), SWT_ERROR_MAP_SIZE);
    s->map = (swt_tile_map){.size = sizeof s->map, .tile_size = -1};
    assert_int_equal(swt_fog_build(&fog, &byte, 1, &s->map, 1), SWT_ERROR_SIZE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeded_maps_follow_the_rule_with_cones_and_heights),
        cmocka_unit_test(real_maps_follow_the_rule),
        cmocka_unit_test(sight_between_open_tiles_is_symmetric),
        cmocka_unit_test(nothing_is_seen_through_a_diagonal_wall_and_a_room_shows_all_its_own),
        cmocka_unit_test(high_ground_sees_over_a_low_wall_and_low_ground_not_up_a_cliff),
        cmocka_unit_test(a_team_sees_what_its_observers_do_however_they_are_split),
        cmocka_unit_test(what_was_seen_stays_explored_in_bits_bytes_and_hits),
        cmocka_unit_test(other_layers_and_tables_are_seen_at_the_next_call),
        cmocka_unit_test(bad_sizes_are_refused),
    };
    return run_on_every_backend(tests, COUNT_OF(tests)) != 0;
}
