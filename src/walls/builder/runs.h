/* Runs of like tiles along a row, from which tile boxes are made. */
#ifndef SWT_WALLS_RUNS_H
#define SWT_WALLS_RUNS_H

#include "walls/tile_map.h"

/* What tiles must share to merge. The heights are bits, since counting does no float arithmetic. */
typedef struct tile_kind {
    uint32_t layers, bottom, top;
} tile_kind;

INLINE tile_kind kind_at(const swt_tile_map *map, const swt_heights *heights, size_t x, size_t y)
{
    const uint32_t layers = layers_at(map, x, y);
    if (!heights || layers == 0)
        return (tile_kind){layers, 0, 0};
    const swt_heights *h = &heights[map->tiles[y * map->width + x]];
    return (tile_kind){layers, bits_of_float(h->bottom), bits_of_float(h->top)};
}

INLINE bool is_like(const swt_tile_map *map, const swt_heights *heights, size_t x, size_t y,
                    tile_kind kind)
{
    const tile_kind here = kind_at(map, heights, x, y);
    return here.layers == kind.layers && here.bottom == kind.bottom && here.top == kind.top;
}

/* Whether row y has a run of this kind from exactly x to exactly `end`. */
INLINE bool has_run(const swt_tile_map *map, const swt_heights *heights, uint32_t x, uint32_t end,
                    uint32_t y, tile_kind kind)
{
    if ((x > 0 && is_like(map, heights, x - 1, y, kind)) ||
        (end < map->width && is_like(map, heights, end, y, kind)))
        return false;
    while (x < end && is_like(map, heights, x, y, kind))
        x++;
    return x == end;
}

#endif
