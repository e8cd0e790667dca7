/* libtcod's recursive shadowcasting, on a window round each observer. The level is turned into its
   cells once, and a window is copied from those a row at a time. */
#include <libtcod/fov.h>
#include <string.h>

#include "bench/cases/fog.h"

static void reveal_round(lookouts *l, struct TCOD_MapCell *cells, int x, int y)
{
    const int range = (int)l->range, width = (int)l->map.width, height = (int)l->map.height;
    const int left = x > range ? x - range : 0, right = x + range < width ? x + range : width - 1,
              bottom = y > range ? y - range : 0, top = y + range < height ? y + range : height - 1;
    TCOD_Map window = {right - left + 1, top - bottom + 1, 0, cells};
    window.nbcells = window.width * window.height;
    for (int row = 0; row < window.height; row++)
        memcpy(cells + (ptrdiff_t)row * window.width,
               l->level + (ptrdiff_t)(bottom + row) * width + left,
               (size_t)window.width * sizeof *cells);
    if (TCOD_map_compute_fov(&window, x - left, y - bottom, range, true, FOV_SHADOW) < 0)
        exit(EXIT_FAILURE);
    for (int row = 0; row < window.height; row++) {
        uint8_t *seen = l->seen + (ptrdiff_t)(bottom + row) * width + left;
        for (int i = 0; i < window.width; i++)
            seen[i] |= cells[row * window.width + i].fov;
    }
}

void libtcod_reveal(void *state)
{
    enum { WIDEST = 25 };
    lookouts *l = state;
    const size_t tiles = (size_t)l->map.width * l->map.height;
    struct TCOD_MapCell cells[WIDEST * WIDEST];
    if (!l->seen) {
        l->seen = POOL_ARRAY(l->memory, uint8_t, tiles);
        l->explored = POOL_ARRAY(l->memory, uint8_t, tiles);
        l->level = POOL_ARRAY(l->memory, struct TCOD_MapCell, tiles);
        for (size_t i = 0; i < tiles; i++)
            l->level[i].transparent = !l->map.tiles[i];
    }
    pace(l);
    memset(l->seen, 0, tiles);
    for (size_t i = 0; i < l->count; i++)
        reveal_round(l, cells, (int)l->x[i], (int)l->y[i]);
    uint8_t *restrict explored = l->explored;
    const uint8_t *restrict seen = l->seen;
    for (size_t i = 0; i < tiles; i++)
        explored[i] |= seen[i];
}
