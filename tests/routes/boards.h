/* Flat meshes of unit squares, with walls, costs, doors and links, and the cheapest routes over
   them by brute force. */
#ifndef TESTS_BOARDS_H
#define TESTS_BOARDS_H

#include "tests/support/harness.h"
#include "tests/support/mesh_files.h"

enum { BOARD = 12, SQUARES = BOARD * BOARD, BOARD_LINKS = 4, POINTS_ON_SIDE = 9 };
enum { BOARD_NODES = 2 * BOARD * (BOARD + 1) * POINTS_ON_SIDE + 2 * BOARD_LINKS };

typedef struct board {
    float cost[SQUARES]; /* 0 for a wall, which is a hole or a closed polygon */
    swt_link links[BOARD_LINKS];
    size_t link_count;
    const swt_mesh *mesh;
    double to_goal[BOARD_NODES];
    point goal;
} board;

/* The seed decides whether it has costs and links. */
void make_board(board *b, uint64_t seed);

point open_point(const board *b, rng *r);

/* Searches points on the squares' sides, which is at most about 1% too dear. */
void solve_board(board *b, point goal);
double cheapest_from(const board *b, point start);

/* Of a straight leg. INFINITY if it goes through a wall. */
double cost_of_leg(const board *b, point from, point to);

/* Two floors of 10 by 2, 4 apart, with y up. A ladder up is door 1, and a drop is one-way. */
const swt_mesh *two_floors(void **block);

swt_terrain *terrain_of(const swt_mesh *mesh, uint32_t layers);

/* `usual`, or SWT_ROUNDS times as many. */
unsigned seeds_to_try(unsigned usual);

#endif
