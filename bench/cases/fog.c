/* Fog of war. Half of the observers are scattered, and half stand in armies, one to a tile. */
#include "bench/cases/fog.h"

#include "base/compiler.h"
#include "tests/support/random.h"

typedef struct setup {
    uint32_t side; /* of the map, if not SIDE. The observers keep to the first SIDE tiles of it */
    float range;
    bool is_stacked, has_cones, has_hills;
    bool is_alone; /* there is one observer, whatever the count */
} setup;

enum { SIDE = 512, RANGE = 12, ARMY = 100, FILES = 10, ROOM = 32 };

/* Walled yards with gates, houses in a third of them, and trees in another third. */
static swt_tile_map lay_out(pool *memory, uint32_t side, rng *r)
{
    uint8_t *tiles = POOL_ARRAY(memory, uint8_t, (size_t)side * side);
    for (uint32_t y = 0; y < SIDE; y++)
        for (uint32_t x = 0; x < SIDE; x++) {
            const uint32_t kind = (x / ROOM * 7 + y / ROOM * 5) % 3;
            const bool is_fence =
                (x % ROOM == 0 && y % ROOM < 24) || (y % ROOM == 0 && x % ROOM < 24);
            tiles[(size_t)y * side + x] = is_fence || (kind == 1 && x % 10 >= 6 && y % 10 >= 6) ||
                                          (kind == 2 && random_below(r, 25) == 0);
        }
    return (swt_tile_map){sizeof(swt_tile_map), tiles, .width = side, .height = side};
}

static void *create(pool *memory, const scene_options *options)
{
    const setup with = SETUP_OF(options);
    const size_t n = with.is_alone ? 1 : options->count;
    rng r = {1};
    lookouts *l = POOL_ARRAY(memory, lookouts, 1);
    *l = (lookouts){n,
                    POOL_ARRAY(memory, float, n),
                    POOL_ARRAY(memory, float, n),
                    POOL_ARRAY(memory, float, n),
                    with.range > 0 ? with.range : RANGE,
                    .memory = memory};
    l->map = lay_out(memory, with.side ? with.side : SIDE, &r);
    float army[2] = {0, 0};
    for (size_t i = 0; i < n; i++) {
        for (unsigned a = 0;
             a < 2 && (i == 0 || (!with.is_stacked && (i % ARMY == 0 || i >= n / 2))); a++)
            army[a] = (float)random_below(&r, SIDE - 2 * FILES) + 0.5f;
        const size_t place = i < n / 2 && !with.is_stacked ? i % ARMY : 0, rank = place / FILES;
        l->home_x[i] = army[0] + (float)(place % FILES);
        l->y[i] = army[1] + (float)rank;
    }

    l->sight =
        (swt_sight){sizeof l->sight, &l->map, swt_xy(l->x, l->y), .range = swt_all(l->range)};
    if (with.has_cones) {
        l->sight.facing = swt_point(3, 1);
        l->sight.half_angle = swt_all(1);
    }
    if (with.has_hills) {
        float *ground = POOL_ARRAY(memory, float, (size_t)SIDE *SIDE);
        for (uint32_t i = 0; i < SIDE * SIDE; i++)
            ground[i] = (i % SIDE / 20 + i / SIDE / 20) % 3 == 0 ? 2 : 0;
        l->sight.ground = ground;
        l->sight.eye_height = swt_all(1);
    }
    const size_t bytes = swt_fog_bytes(&l->map, 1);
    must(swt_fog_build(&l->fog, POOL_ARRAY(memory, char, bytes), bytes, &l->map, 1));
    l->scratch_bytes = swt_fog_scratch_bytes(&l->sight, n);
    l->scratch = POOL_ARRAY(memory, char, l->scratch_bytes);
    l->pixels = POOL_ARRAY(memory, uint8_t, (size_t)l->map.width * l->map.height);
    return l;
}

static void reveal(void *state)
{
    lookouts *l = state;
    pace(l);
    must(swt_fog_reveal(l->fog, &l->sight, l->scratch, l->scratch_bytes, l->count));
}

static void reveal_and_paint(void *state)
{
    const lookouts *l = state;
    reveal(state);
    must(swt_fog_texture(l->pixels, 0, l->fog, 0, 0));
}

/* Only the first tick reveals, so that there is something to paint. */
static void paint(void *state)
{
    const lookouts *l = state;
    if (l->ticks == 0)
        reveal(state);
    must(swt_fog_texture(l->pixels, 0, l->fog, 0, 0));
}

static uint64_t hash(const void *state)
{
    const lookouts *l = state;
    must(swt_fog_texture(l->pixels, 0, l->fog, 0, 0));
    uint64_t sum = 0;
    for (size_t y = 0; y < SIDE; y++)
        for (size_t x = 0; x < SIDE; x++)
            sum = sum * 0x9E3779B97F4A7C15u + l->pixels[y * l->map.width + x] + 1;
    return sum;
}

/* The peer lights a tile if any part of it is in sight, and we go by its centre. So it sees nearly
   all that we do, and a little more. */
static bool see_alike(const void *ours, const void *theirs)
{
    const lookouts *l = ours, *other = theirs;
    size_t seen = 0, missed = 0, extra = 0;
    must(swt_fog_texture(l->pixels, 0, l->fog, 0, 0));
    for (size_t i = 0; i < (size_t)SIDE * SIDE; i++) {
        const bool by_us = l->pixels[i] == UINT8_MAX, by_them = other->seen && other->seen[i];
        seen += by_us, missed += by_us && !by_them, extra += by_them && !by_us;
    }
    return missed < seen / 100 && extra < seen / 10;
}

#ifdef HAS_LIBTCOD
#define LIBTCOD libtcod_reveal
#else
#define LIBTCOD NULL
#endif

static const scene lookout = {create, reveal, hash, .takes_threads = false};
static const race in_fog = {"Fog of war on 512 by 512 tiles, at a range of 12, against libtcod",
                            2000};

#define LIKE_REVEAL .counts = {2000}, .twin = "reveal"

const bench_case fog_cases[] = {
    {"reveal", &lookout, .counts = {2000}, .check_count = 2000,
     .peers = {{"libtcod", LIBTCOD, see_alike}}, .race = &in_fog},
    {"reveal_on_4096", &lookout, WITH(.side = 4096), LIKE_REVEAL},
    {"reveal_alone", &lookout, WITH(.is_stacked = true, .is_alone = true), .counts = {2000}},
    {"reveal_stacked", &lookout, WITH(.is_stacked = true), .counts = {2000},
     .twin = "reveal_alone"},
    {"reveal_range_16", &lookout, WITH(.range = 16), LIKE_REVEAL},
    {"reveal_range_40", &lookout, WITH(.range = 40), LIKE_REVEAL},
    {"reveal_cones", &lookout, WITH(.has_cones = true), LIKE_REVEAL},
    {"reveal_hills", &lookout, WITH(.has_hills = true), LIKE_REVEAL},
    {"reveal_and_texture", &lookout, reveal_and_paint, LIKE_REVEAL},
    {"fog_texture", &lookout, paint, LIKE_REVEAL},
    {0},
};
