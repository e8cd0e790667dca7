/* Finds which areas of a mesh can reach which. Connected components come from union-find. One-way
   links then make a small directed graph among those, whose transitive closure is kept as bits. */
#include "routes/areas/polygons.h"

static uint64_t most_linked(uint64_t area_count, uint64_t link_count)
{
    const uint64_t most = 2 * link_count < area_count ? 2 * link_count : area_count;
    return most < MOST_LINKED_REGIONS ? most : MOST_LINKED_REGIONS;
}

uint64_t swt_mesh_regions_bytes(uint64_t area_count, uint64_t link_count)
{
    const uint64_t linked = most_linked(area_count, link_count);
    return sizeof(mesh_regions) + (area_count + linked * ((linked + 31) / 32)) * sizeof(uint32_t);
}

static uint32_t root_of(uint32_t *parents, uint32_t area)
{
    while (parents[area] != area)
        area = parents[area] = parents[parents[area]];
    return area;
}

/* Returns false if it is shut, or either end is in a wall. */
static bool areas_of_link(uint32_t ends[2], const swt_mesh *m, const mesh_link *link,
                          uint32_t layers)
{
    if (link->face[0] == NO_FACE || link->face[1] == NO_FACE)
        return false;
    ends[0] = faces_of(m)[link->face[0]].area;
    ends[1] = faces_of(m)[link->face[1]].area;
    return !((link->layers | areas_of(m)[ends[0]].layers | areas_of(m)[ends[1]].layers) & layers);
}

static void join_areas(uint32_t *parents, const swt_mesh *m, uint32_t layers)
{
    const mesh_area *areas = areas_of(m);
    for (uint32_t area = 0; area < m->area_count; area++)
        parents[area] = area;
    for (uint32_t area = 0; area < m->area_count; area++)
        for (uint32_t i = 0; i < areas[area].edge_count && !(areas[area].layers & layers); i++) {
            const uint32_t other = edges_of(m)[areas[area].first_edge + i].across;
            if (other < area && !(areas[other].layers & layers))
                parents[root_of(parents, area)] = root_of(parents, other);
        }
    uint32_t ends[2];
    for (const mesh_link *link = links_of(m); link < links_of(m) + m->link_count; link++)
        if (!link->is_one_way && areas_of_link(ends, m, link, layers))
            parents[root_of(parents, ends[0])] = root_of(parents, ends[1]);
}

static void number_regions(mesh_regions *r, uint32_t *numbers, uint32_t *parents, const swt_mesh *m)
{
    memset(numbers, 0xFF, m->area_count * sizeof *numbers);
    uint32_t ends[2], count = 0;
    for (const mesh_link *link = links_of(m); link < links_of(m) + m->link_count; link++) {
        if (!areas_of_link(ends, m, link, r->layers) ||
            root_of(parents, ends[0]) == root_of(parents, ends[1]))
            continue;
        for (unsigned end = 0; end < 2 && count < MOST_LINKED_REGIONS; end++)
            if (numbers[root_of(parents, ends[end])] == NO_REGION)
                numbers[root_of(parents, ends[end])] = count++;
    }
    r->linked_count = count;
    r->row_words = (count + 31) / 32;
    for (uint32_t area = 0; area < m->area_count; area++) {
        const uint32_t root = root_of(parents, area);
        numbers[root] = numbers[root] == NO_REGION ? count++ : numbers[root];
        numbers[area] = numbers[root];
    }
}

/* Warshall's algorithm, a row of bits at a time. */
static void close_rows(uint32_t *rows, size_t count, size_t words)
{
    for (size_t by = 0; by < count; by++)
        for (size_t from = 0; from < count; from++)
            if (rows[from * words + by / 32] >> by % 32 & 1)
                for (size_t word = 0; word < words; word++)
                    rows[from * words + word] |= rows[by * words + word];
}

void swt_find_mesh_regions(mesh_regions *r, const swt_mesh *m, uint32_t layers, uint32_t *scratch)
{
    uint32_t *numbers = (uint32_t *)(r + 1), *rows = numbers + m->area_count, ends[2];
    r->layers = layers;
    r->area_count = m->area_count;
    join_areas(scratch, m, layers);
    number_regions(r, numbers, scratch, m);
    memset(rows, 0, (size_t)r->linked_count * r->row_words * sizeof *rows);
    for (const mesh_link *link = links_of(m); link < links_of(m) + m->link_count; link++) {
        if (!areas_of_link(ends, m, link, layers))
            continue;
        const size_t from = numbers[ends[0]], to = numbers[ends[1]];
        if (from < r->linked_count && to < r->linked_count)
            rows[from * r->row_words + to / 32] |= 1u << to % 32;
    }
    close_rows(rows, r->linked_count, r->row_words);
}
