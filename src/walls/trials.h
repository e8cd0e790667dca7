/* The level in which the self-test tries the queries of walls. */
#ifndef SWT_WALLS_TRIALS_H
#define SWT_WALLS_TRIALS_H

#include "base/trial.h"

enum { SAMPLE_MAP_SIDE = 8, SAMPLE_WALLS_BYTES = 8192 };

extern const swt_tile_map swt_sample_map;

/* Tiles, segments, boxes and circles in three layers. NULL if the build fails. */
const swt_walls *swt_sample_walls(char memory[SAMPLE_WALLS_BYTES]);

#endif
