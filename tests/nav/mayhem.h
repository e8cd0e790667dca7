/* A seeded player who gives random orders, and makes random births, deaths and buildings. All that
   it does follows from its seed and the state of the game. */
#ifndef TESTS_NAV_MAYHEM_H
#define TESTS_NAV_MAYHEM_H

#include "tests/nav/game.h"

enum { BREEDS = 4, MOST_BIRTHS = 16384, MOST_BUILDINGS = 6 };

/* The last thing that a unit was told. */
typedef struct errand {
    bool is_move;
    float x, y;   /* the goal, in the world */
    float leeway; /* its range, or the reach of its formation, in the world */
    bool is_in_formation;
} errand;

typedef struct building {
    uint32_t x, y, width, height; /* a width of 0 for none */
} building;

typedef struct player {
    rng random;
    unit breeds[BREEDS];
    building buildings[MOST_BUILDINGS];
    errand errands[MOST_BIRTHS]; /* by name */
} player;

/* Rooms, rubble or ponds, by the seed. */
game *generated_level(uint64_t seed, uint32_t side, size_t most_agents);

/* Chooses the level's place and scale, starts the game, and fills most of its room with units. */
player *begin_mayhem(game *g, uint64_t seed);

/* Does one thing, between steps. */
void make_mayhem(game *g, player *p);

#endif
