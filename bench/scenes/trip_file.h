/* Starts and goals in the Moving AI scenario format. */
#ifndef BENCH_TRIP_FILE_H
#define BENCH_TRIP_FILE_H

#include "bench/scenes/scene.h"

typedef struct trip {
    float from[2], to[2]; /* the centres of tiles of size 1 */
    float length;         /* of the shortest eight-way path, as published */
} trip;

/* Reads the map at `path`, and the trips in that name with ".scen" added. Returns how many there
   are, or 0 after saying why on stderr. */
size_t read_trips(pool *memory, const char *path, swt_tile_map *map, trip **trips);

#endif
