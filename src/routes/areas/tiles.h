/* A terrain's open cells, cut into rectangles of one cost. These are its areas.
 *
 * No rectangle crosses the border of a chunk, so a change to the map cuts only its own chunks
 * again. Every open cell holds its rectangle's first and last column and row within the chunk, in
 * four bits each. An area's name is its lowest cell's index, and then its width and height less
 * one. So the portal between two areas follows from their names alone.
 */
#ifndef SWT_AREA_TILES_H
#define SWT_AREA_TILES_H

#include "routes/areas/ground.h"
#include "routes/terrain/parts.h"

/* What a closed cell holds. No rectangle ends before it starts. */
enum { NO_RECTANGLE = 0x000F };

/* The most areas that any tiles can make. With one cost, no two begin side by side in a chunk. */
INLINE uint64_t most_areas_in(uint32_t width, uint32_t height, bool has_costs)
{
    return (uint64_t)height * (has_costs ? width : (width + 1) / 2);
}

/* `rectangles` has an element for each cell. */
void swt_cut_rectangles(uint16_t *rectangles, const swt_terrain *t, patch chunks);

ground swt_ground_of_tiles(const swt_terrain *t, const uint16_t *rectangles, float clearance);

#endif
