/* The game's state, and the tick of each of its parts. Nothing here knows of SDL or of drawing.
   Units are pixels and seconds, and y points down. */
#ifndef DEMO_GAME_H
#define DEMO_GAME_H

#include <stdbool.h>
#include <swarmtick.h>

#include "../must.h"

#define DT (1.0f / 60)
#define PLAYER_RADIUS 9.0f
#define CATCH_RANGE 34.0f
#define GUARD_SIGHT 280.0f
#define GUARD_HALF_ANGLE 0.45f
#define BLAST_SECONDS 0.4f
#define WIDEST_SOLDIER 6.0f

enum {
    FIELD_WIDTH = 1280,
    FIELD_HEIGHT = 640,
    TILE = 8,
    COLUMNS = FIELD_WIDTH / TILE,
    ROWS = FIELD_HEIGHT / TILE,
    HUNTERS = 20000,
    GUARDS = 4,
    MISSILES = 16,
    TRAIL = 64,
    SOLDIERS = 240,
    ROUTE_BYTES = 64 * COLUMNS * ROWS + 65536, /* at least swt_route_bytes */
};

typedef struct vec2 {
    float x, y;
} vec2;

/* Views of an array of vec2, or of just one. */
static inline swt_vec_in from(const vec2 *v)
{
    return SWT_FIELD_XY(v, x, y);
}

static inline swt_vec_out into(vec2 *v)
{
    return SWT_INTO_FIELD_XY(v, x, y);
}

/* One point for all agents. */
static inline swt_vec_in at(vec2 v)
{
    return swt_point(v.x, v.y);
}

typedef struct level {
    swt_shapes shapes;
    const swt_walls *walls;
    uint8_t tiles[ROWS * COLUMNS];
    swt_tile_map map; /* the same shapes as tiles, for the flow field */
} level;

typedef struct controls {
    vec2 keys; /* each of x and y is -1, 0 or 1 */
    vec2 pointer;
    bool follows_pointer;
} controls;

typedef struct player {
    vec2 position, velocity, follower;
    int hits;
} player;

typedef struct guards {
    vec2 post[GUARDS], facing[GUARDS];
    float heading[GUARDS], alert[GUARDS], reload[GUARDS];
    uint64_t seeing[SWT_MASK_WORDS(GUARDS)];
} guards;

typedef struct missile {
    vec2 position;
    float heading, age;
    float blast_left;  /* of the seconds that its blast lasts. 0 in flight */
    vec2 trail[TRAIL]; /* where it has been, newest first */
} missile;

typedef struct missiles {
    missile all[MISSILES];
    size_t count;
} missiles;

typedef enum pursuit { DIRECT, WHISKERS, FLOW_FIELD, PURSUITS } pursuit;

/* An array for each component: for thousands of agents, that is the fastest layout. */
typedef struct horde {
    pursuit pursuit;
    float x[HUNTERS], y[HUNTERS], velocity_x[HUNTERS], velocity_y[HUNTERS], speed[HUNTERS];
    size_t arrived;
    uint32_t random;
} horde;

typedef struct squad {
    vec2 position[SOLDIERS], velocity[SOLDIERS], goal;
    float radius[SOLDIERS], rest[SOLDIERS];
    const swt_flow *field; /* NULL until the first order */
} squad;

typedef struct game {
    level level;
    player player;
    guards guards;
    missiles missiles;
    horde horde;
    squad squad;
    int ticks;
} game;

extern const char *const pursuit_names[PURSUITS];

/* Starting again keeps the level and the kind of pursuit. */
void game_start(game *g);
void game_tick(game *g, controls input);

/* Prints the state as one line of key=value pairs, for a script that plays the game. */
void game_trace(const game *g, FILE *to);

void level_build(level *l);

void player_start(player *p);
void player_tick(player *p, const level *l, controls input);

void guards_start(guards *g);
void guards_tick(guards *g, missiles *m, const level *l, vec2 target, float seconds);

void missiles_launch(missiles *m, vec2 position, float heading);
void missiles_tick(missiles *m, const level *l, player *p);

void horde_start(horde *h, const level *l);
void horde_tick(horde *h, const level *l, vec2 target);

void squad_start(squad *s);
void squad_order(squad *s, const level *l, vec2 goal);
void squad_tick(squad *s, const level *l);

#endif
