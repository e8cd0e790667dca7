/* A navigation mesh as ground, for the agents to whom some layers are walls. */
#ifndef SWT_AREA_POLYGONS_H
#define SWT_AREA_POLYGONS_H

#include "routes/areas/ground.h"

/* Regions are what edges and two-way links join. The first `linked_count` are those that one-way
   links lead between, and each has a row of bits for those of them that it can reach. A region's
   number for each area follows this struct in memory, and then the rows. */
typedef struct mesh_regions {
    uint32_t layers, area_count;
    uint32_t linked_count, row_words;
} mesh_regions;

/* Further one-way links are still taken, but nobody counts on them to reach a goal. */
enum { MOST_LINKED_REGIONS = 4096 };

/* regions.c. `scratch` has an element for each area. */
uint64_t swt_mesh_regions_bytes(uint64_t area_count, uint64_t link_count);
void swt_find_mesh_regions(mesh_regions *r, const swt_mesh *m, uint32_t layers, uint32_t *scratch);

INLINE const uint32_t *region_numbers(const mesh_regions *r)
{
    return (const uint32_t *)(r + 1);
}

INLINE bool leads_to_region(const mesh_regions *r, uint32_t from, uint32_t to)
{
    const uint32_t *rows = region_numbers(r) + r->area_count;
    return from == to || (from < r->linked_count && to < r->linked_count &&
                          rows[(size_t)from * r->row_words + to / 32] >> to % 32 & 1);
}

ground swt_ground_of_mesh(const swt_mesh *m, const mesh_regions *r, float grain);

#endif
