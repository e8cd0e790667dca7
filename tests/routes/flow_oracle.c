/* Flow fields on random maps, against a brute-force search in double. It needs no outside data. */
#include "tests/walls/levels.h"

enum { MOST_GOALS = 6 };

#define SAME_LENGTH 1e-9     /* in tiles. Routes that differ do so by far more */
#define SAME_DIRECTION 1e-3  /* far above the rounding of a centre, and far below another tile's */
#define LENGTH_ACCURACY 1e-7 /* relative, from docs/reference.md */

typedef struct level {
    uint64_t seed;
    rng random;
    int width, height;
    bool *is_wall;
    swt_tile_map map;
    uint32_t layers;
    point goals[MOST_GOALS];
    size_t goal_count;

    /* The oracle's answer for each tile. */
    double *route;         /* its length in tiles, or INFINITY */
    const point **goal_in; /* or NULL */
} level;

/* The oracle. */

static bool is_on_map(const level *l, int x, int y)
{
    return x >= 0 && x < l->width && y >= 0 && y < l->height;
}

static int tile_at(const level *l, int x, int y)
{
    return y * l->width + x;
}

static bool is_open(const level *l, int x, int y)
{
    return is_on_map(l, x, y) && !l->is_wall[tile_at(l, x, y)];
}

/* The length of the best route known that starts with this step, or INFINITY if it is illegal. */
static double route_by(const level *l, int x, int y, int dx, int dy)
{
    if ((dx == 0 && dy == 0) || !is_open(l, x, y) || !is_open(l, x + dx, y) ||
        !is_open(l, x, y + dy) || !is_open(l, x + dx, y + dy))
        return INFINITY;
    return sqrt(dx * dx + dy * dy) + l->route[tile_at(l, x + dx, y + dy)];
}

/* Tries every step from every tile, and says whether any route got shorter. */
static bool relax(level *l)
{
    bool has_changed = false;
    for (int tile = 0; tile < l->width * l->height; tile++) {
        for (int step = 0; step < 9; step++) {
            double route =
                route_by(l, tile % l->width, tile / l->width, step % 3 - 1, step / 3 - 1);
            if (route < l->route[tile]) {
                l->route[tile] = route;
                has_changed = true;
            }
        }
    }
    return has_changed;
}

static void search_by_brute_force(level *l)
{
    size_t tiles = (size_t)l->width * (size_t)l->height;
    l->route = NEW_ARRAY(double, tiles);
    l->goal_in = NEW_ARRAY(const point *, tiles);
    for (const point *goal = l->goals; goal < l->goals + l->goal_count; goal++) {
        int x = (int)floor(((double)goal->x - l->map.origin_x) / l->map.tile_size),
            y = (int)floor(((double)goal->y - l->map.origin_y) / l->map.tile_size);
        if (is_open(l, x, y) && !l->goal_in[tile_at(l, x, y)])
            l->goal_in[tile_at(l, x, y)] = goal;
    }
    for (size_t tile = 0; tile < tiles; tile++)
        l->route[tile] = l->goal_in[tile] ? 0 : INFINITY;
    while (relax(l))
        continue;
}

/* Random levels. */

static point place(const level *l, double across, double up)
{
    return (point){(float)(l->map.origin_x + across * l->map.tile_size),
                   (float)(l->map.origin_y + up * l->map.tile_size), 0};
}

/* Clear of the tile's edges, where rounding picks the tile. */
static point somewhere_in(level *l, int x, int y)
{
    float within[2];
    fill_between(&l->random, within, 2, 0.01f, 0.99f);
    return place(l, x + (double)within[0], y + (double)within[1]);
}

static level scattered_walls(uint64_t seed, int most_width, int most_height, float density)
{
    level l = {.seed = seed, .random = {seed}};
    l.width = 1 + (int)random_below(&l.random, (size_t)most_width);
    l.height = 1 + (int)random_below(&l.random, (size_t)most_height);
    l.is_wall = NEW_ARRAY(bool, (size_t)l.width *(size_t)l.height);
    for (int tile = 0; tile < l.width * l.height; tile++)
        l.is_wall[tile] = random_between(&l.random, 0, 1) < density;
    return l;
}

/* A random walk over the even tiles, which digs through to each the first time it gets there. */
static void dig_maze(level *l)
{
    int x = 0, y = 0;
    l->is_wall[0] = false;
    for (int left = (l->width + 1) / 2 * ((l->height + 1) / 2) - 1; left > 0;) {
        int way = (int)random_below(&l->random, 4);
        int dx = (way == 0) - (way == 1), dy = (way == 2) - (way == 3);
        if (!is_on_map(l, x + 2 * dx, y + 2 * dy))
            continue;
        x += 2 * dx;
        y += 2 * dy;
        if (l->is_wall[tile_at(l, x, y)]) {
            l->is_wall[tile_at(l, x, y)] = l->is_wall[tile_at(l, x - dx, y - dy)] = false;
            left--;
        }
    }
}

/* Writes the walls as tile values. Open tiles get layers too, but none of the field's. */
static void choose_map(level *l)
{
    static const uint32_t layers_of[8] = {0x80000000u, 6, 0, 1, 0x100, 4, 0x80000003u, 2};
    static const float tile_sizes[] = {1, 32, 0.1f, 7.3f, 1e-4f, 3e6f};
    rng *r = &l->random;
    bool has_table = one_in(r, 2);
    l->layers = 1 + random_below(r, 7);
    if (one_in(r, 3))
        l->layers = one_in(r, 2) ? SWT_ANY_LAYER : l->layers | 0x80000000u;

    uint8_t *tiles = NEW_ARRAY(uint8_t, (size_t)l->width * (size_t)l->height);
    for (int tile = 0; tile < l->width * l->height; tile++) {
        uint32_t layers;
        do {
            tiles[tile] = (uint8_t)random_below(r, COUNT_OF(layers_of));
            layers = has_table ? layers_of[tiles[tile]] : tiles[tile];
        } while (((layers & l->layers) != 0) != l->is_wall[tile]);
    }

    float tile_size = tile_sizes[random_below(r, COUNT_OF(tile_sizes))], origin[2] = {0, 0};
    if (!one_in(r, 4))
        fill_between(r, origin, 2, -300 * tile_size, 300 * tile_size);
    l->map = (swt_tile_map){.size = sizeof l->map,
                            .tiles = tiles,
                            .layers_of = has_table ? layers_of : NULL,
                            .width = (uint32_t)l->width,
                            .height = (uint32_t)l->height,
                            .origin_x = origin[0],
                            .origin_y = origin[1],
                            .tile_size = tile_size,
                            .edge_layers = random_below(r, 2)};
}

/* Some fall in walls, some just off the map, and some in the tile of the one before. */
static void choose_goals(level *l)
{
    int x = 0, y = 0;
    l->goal_count = 1 + random_below(&l->random, MOST_GOALS);
    for (size_t i = 0; i < l->goal_count; i++) {
        if (!one_in(&l->random, 4)) {
            int border = one_in(&l->random, 4), across = l->width + 2 * border,
                up = l->height + 2 * border;
            x = (int)random_below(&l->random, (size_t)across) - border;
            y = (int)random_below(&l->random, (size_t)up) - border;
        }
        l->goals[i] = somewhere_in(l, x, y);
    }
}

/* The comparison. */

static bool points_at(point direction, point from, point to)
{
    double dx = (double)to.x - from.x, dy = (double)to.y - from.y, length = hypot(dx, dy);
    return hypot(direction.x - dx / length, direction.y - dy / length) < SAME_DIRECTION;
}

static bool follows_a_shortest_route(const level *l, int x, int y, point from, point direction)
{
    int tile = tile_at(l, x, y);
    if (l->goal_in[tile])
        return points_at(direction, from, *l->goal_in[tile]);
    for (int step = 0; step < 9; step++) {
        int dx = step % 3 - 1, dy = step / 3 - 1;
        if (route_by(l, x, y, dx, dy) < l->route[tile] + SAME_LENGTH &&
            points_at(direction, from, place(l, x + dx + 0.5, y + dy + 0.5)))
            return true;
    }
    return false;
}

/* Returns whether the tile has a route. */
static bool check_tile(level *l, const swt_flow *flow, int x, int y)
{
    point from = somewhere_in(l, x, y), direction;
    float length;
    assert_ok(
        swt_flow_sample(INTO_2D(direction), swt_into(&length), flow, swt_point(from.x, from.y), 1));

    double truth = is_on_map(l, x, y) ? l->route[tile_at(l, x, y)] * l->map.tile_size : INFINITY;
    bool has_route = truth < INFINITY;
    bool agrees = has_route ? fabs(length - truth) <= LENGTH_ACCURACY * truth &&
                                  follows_a_shortest_route(l, x, y, from, direction)
                            : length == FLT_MAX && direction.x == 0 && direction.y == 0;
    if (!agrees)
        fail_msg("flow_sample on %s, seed %u, tile (%d, %d) of %d by %d: direction (%g, %g) and "
                 "length %.9g, where the shortest route is %.9g",
                 swt_backend(), (unsigned)l->seed, x, y, l->width, l->height, direction.x,
                 direction.y, length, truth);
    return has_route;
}

/* Checks every tile and a ring round the map, and returns how many have a route. */
static size_t check_level(level *l)
{
    choose_map(l);
    choose_goals(l);
    search_by_brute_force(l);

    const swt_flow *flow;
    size_t bytes = swt_flow_bytes(l->map.width, l->map.height), routes = 0;
    assert_ok(swt_flow_build(&flow, NEW_ARRAY(char, bytes), bytes, &l->map, l->layers,
                             swt_strided_xy(&l->goals->x, sizeof(point)), l->goal_count));
    for (int y = -1; y <= l->height; y++)
        for (int x = -1; x <= l->width; x++)
            routes += check_tile(l, flow, x, y);
    pool_free(&test_memory);
    return routes;
}

/* Each test ends by making sure that its levels had routes to compare. */

TEST(routes_are_shortest_among_scattered_walls_of_any_density)
{
    const float densities[] = {0, 0.05f, 0.15f, 0.3f, 0.4f, 0.6f, 1};
    size_t routes = 0;
    for (uint64_t seed = 0; seed < 210; seed++) {
        level l = scattered_walls(seed, 40, 40, densities[seed % COUNT_OF(densities)]);
        routes += check_level(&l);
    }
    assert_true(routes > 20000);
}

TEST(routes_are_shortest_in_mazes_with_and_without_loops)
{
    size_t routes = 0;
    for (uint64_t seed = 1000; seed < 1060; seed++) {
        level l = scattered_walls(seed, 45, 45, 1);
        dig_maze(&l);
        for (int tile = 0; seed % 2 && tile < l.width * l.height; tile++)
            l.is_wall[tile] &= !one_in(&l.random, 8);
        routes += check_level(&l);
    }
    assert_true(routes > 5000);
}

TEST(routes_are_shortest_on_thin_and_tiny_maps)
{
    const int most[][2] = {{1, 1}, {3, 3}, {1, 200}, {200, 1}, {2, 200}, {200, 2}};
    for (size_t shape = 0; shape < COUNT_OF(most); shape++) {
        size_t routes = 0;
        for (uint64_t seed = 2000; seed < 2040; seed++) {
            level l = scattered_walls(seed + 100 * shape, most[shape][0], most[shape][1],
                                      seed % 2 ? 0.02f : 0.3f);
            routes += check_level(&l);
        }
        assert_true(routes > 20);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_are_shortest_among_scattered_walls_of_any_density),
        cmocka_unit_test(routes_are_shortest_in_mazes_with_and_without_loops),
        cmocka_unit_test(routes_are_shortest_on_thin_and_tiny_maps),
    };
    return run_on_every_backend(tests, COUNT_OF(tests)) != 0;
}
