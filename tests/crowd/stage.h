/* Plays a crowd on a tile map, and judges it by positions alone.
 *
 * A scene is laid out and judged in its own frame, in tiles. A variant decides how that frame lies
 * in the world, the rate of ticks, and the order of the agents.
 */
#ifndef TESTS_CROWD_STAGE_H
#define TESTS_CROWD_STAGE_H

#include "tests/walls/levels.h"

typedef struct place {
    double x, y;
} place;

typedef struct variant {
    const char *name;
    double scale;
    int rate; /* times the scene's own */
    bool is_mirrored, is_transposed, is_shuffled;
    bool is_on_mesh; /* baked for the first squad, in place of the walls */
    uint64_t seed;
} variant;

/* Agents of one size with one goal. Those that stand wish nothing, and `rests` starts them at rest.
 */
typedef struct squad {
    double radius, speed, mass;
    place goal;
    bool stands, rests;
    const struct actor *chases;
    const swt_flow *field; /* the stage builds it */
} squad;

typedef struct actor {
    float x, y, vx, vy, wish_x, wish_y, goal_x, goal_y, radius, speed, mass, rest;
    /* These are in the scene's frame. */
    const squad *squad;
    place at, went;
    double way_left, least_way_left;
    int legs;
} actor;

enum { MOST_SQUADS = 8 };

typedef struct stage {
    variant how;
    rng random;
    int width, height, ticks_a_second;
    uint8_t *tiles;
    squad squads[MOST_SQUADS];
    actor *all;
    size_t squad_count, count, capacity;
    double still_seconds;
} stage;

typedef struct scene {
    const char *name;
    double seconds;
    void (*lay_out)(stage *s);
    bool (*is_done)(stage *s); /* may give new orders */
} scene;

/* A map whose width is 0 is open ground, on which agents head straight for their goals. */
void open_stage(stage *s, int width, int height, size_t most_agents);
void set_tiles(stage *s, int low_x, int low_y, int high_x, int high_y, uint8_t value);
squad *add_squad(stage *s, squad kind);
void add_actor(stage *s, const squad *kind, place at);
/* In ranks 2.5 radii apart, with a little noise. The first is centred on `front`, and the others
   lie toward +x or -x, by the sign of `back`. */
void add_ranks(stage *s, const squad *kind, int count, int abreast, place front, int back);
void give_order(actor *a, const squad *kind);

static inline double between(place a, place b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* Prints a line on how it went. With SWT_TRACE=N, it also prints the positions every N ticks. */
bool plays_well(const scene *what, variant how, float horizon);

#endif
