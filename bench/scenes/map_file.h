/* Levels in the Moving AI format. */
#ifndef BENCH_MAP_FILE_H
#define BENCH_MAP_FILE_H

#include "bench/scenes/scene.h"

enum { LONGEST_MAP_SIDE = 4096, MAP_MESSAGE_SIZE = 160 };

/* Fills `map` with tiles of size 1, walls in layer 1 and a wall round the edge. On failure, returns
   false and writes a message that names the line. */
bool read_map(pool *memory, FILE *file, swt_tile_map *map, char message[MAP_MESSAGE_SIZE]);

/* The same from a path. On failure, it says why on stderr. */
bool load_map(pool *memory, const char *path, swt_tile_map *map);

#endif
