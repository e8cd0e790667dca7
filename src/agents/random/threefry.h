/* The constants of Threefry-2x32 with 13 rounds, from Salmon, Moraes, Dror and Shaw, "Parallel
   random numbers: as easy as 1, 2, 3". It only adds, rotates and xors, which SSE2 can do too.
   The key is a seed and a stream, and the counter an id and a tick. */
#ifndef SWT_THREEFRY_H
#define SWT_THREEFRY_H

enum { THREEFRY_ROUNDS = 13, THREEFRY_PARITY = 0x1BD11BDA };
static const int threefry_rotations[8] = {13, 15, 26, 6, 17, 29, 16, 24};

/* These keep a wander unrelated to the caller's own numbers from the same seed. Points
   of a mesh take as many streams as they need, from the last. */
typedef enum stream { NUMBERS_STREAM, PHASE_STREAM, SPIN_STREAM, MESH_STREAM } stream;

#endif
