/* A small game on the public API: units in the game's own structs, on a level of tiles. */
#ifndef TESTS_NAV_GAME_H
#define TESTS_NAV_GAME_H

#include "tests/support/harness.h"

/* Values of tiles. Mud is open ground, and may be given a cost. */
enum { GROUND, WALL, WATER, MUD };
enum { WALL_LAYER = 1, WATER_LAYER = 2 };
enum { TICKS_A_SECOND = 30 };

typedef struct unit {
    float x, y, vx, vy, radius, speed, wish_x, wish_y, followed_x, followed_y;
    swt_agent agent;
    uint32_t wall_layers;
    uint32_t name; /* its number at birth, which no call sees */
} unit;

typedef struct game {
    swt_tile_map map;
    uint8_t *tiles;
    swt_level level;
    char *memory;
    size_t bytes;
    swt_nav *nav;
    swt_crowd crowd;
    unit *units;
    size_t count;
    uint32_t births;
} game;

/* Open ground with no nav yet, so that a test may first change the tiles, `map` and `level`. */
game *new_game(uint32_t width, uint32_t height, size_t most_agents);
/* Builds the nav, off alignment and in dirty memory. */
void start(game *g);
/* A copy of the nav's memory and the units, at other addresses. */
game *copy_of(const game *g);

/* Sets the tiles from `low` up to but not `high`, and tells the nav if there is one. */
void set_tiles(game *g, uint32_t low_x, uint32_t low_y, uint32_t high_x, uint32_t high_y,
               uint8_t value);

/* It has a radius of 0.3 and a speed of 4, and no order. */
unit *add_unit(game *g, float x, float y);
/* In rows of `abreast`, 1 apart. */
void add_block(game *g, size_t count, size_t abreast, float low_x, float low_y);
/* The last unit takes its place. */
void remove_unit(game *g, size_t i);
void shuffle_units(game *g, rng *r);
unit *unit_named(const game *g, uint32_t name);

#define ORDER(...) (&(swt_order){.size = sizeof(swt_order), __VA_ARGS__})
#define MOVE_TO(x, y) ORDER(.goal = swt_point(x, y))
#define QUEUE_TO(x, y) ORDER(.goal = swt_point(x, y), .queued = 1)
void order_all(game *g, const swt_order *order);
void order_unit(game *g, const unit *u, const swt_order *order);

/* Each fails the test if a unit ends a step in a wall. */
void step(game *g);
void play(game *g, double seconds);
/* Plays until, for a second, nobody has moved or been on the way. False if time runs out first. */
bool settles(game *g, double seconds);

static inline double distance_to(const unit *u, double x, double y)
{
    return hypot(u->x - x, u->y - y);
}

static inline bool is_under_way(const unit *u)
{
    return u->agent.state == SWT_MOVING || u->agent.state == SWT_BLOCKED;
}

/* Outside the map is wall. */
bool is_wall_for(const game *g, uint32_t wall_layers, int column, int row);

#define assert_ends(u, expected_state, x, y, tolerance) \
    (assert_near(distance_to(u, x, y), 0, tolerance),   \
     assert_int_equal((u)->agent.state, expected_state))

#endif
