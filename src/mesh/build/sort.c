/* A radix sort, from the least significant byte. After each pass the items are in the order of the
   bytes so far. Short lists are sorted by insertion. */
#include "mesh/build/sort.h"

enum { SHORT_LIST = 48 };

static void sort_by_insertion(keyed *items, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++) {
        const keyed moved = items[i];
        uint32_t to = i;
        for (; to > 0 && items[to - 1].key > moved.key; to--)
            items[to] = items[to - 1];
        items[to] = moved;
    }
}

static void sort_by_byte(keyed *to, const keyed *from, uint32_t count, unsigned shift)
{
    uint32_t place[257] = {0};
    for (uint32_t i = 0; i < count; i++)
        place[(from[i].key >> shift & 255) + 1]++;
    for (unsigned byte = 1; byte < 256; byte++)
        place[byte] += place[byte - 1];
    for (uint32_t i = 0; i < count; i++)
        to[place[from[i].key >> shift & 255]++] = from[i];
}

void swt_sort_keyed(keyed *items, keyed *spare, uint32_t count)
{
    if (count <= SHORT_LIST) {
        sort_by_insertion(items, count);
        return;
    }
    for (unsigned shift = 0; shift < 32; shift += 16) {
        sort_by_byte(spare, items, count, shift);
        sort_by_byte(items, spare, count, shift + 8);
    }
}
