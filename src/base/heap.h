/* A binary min-heap with decrease-key, for the open list of a search.
 *
 * It holds numbered items, and takes out the one of least priority. Among equals the highest
 * number comes first, so the order never depends on the heap's shape. No key is less than its
 * parent's, and each item's place is that of its key.
 */
#ifndef SWT_HEAP_H
#define SWT_HEAP_H

#include <stddef.h>

#include "base/float_bits.h"

/* Enough to number the cells of the largest map and a border round it. */
#define HEAP_LAST_ITEM ((1u << 26) - 1)

/* The place of an item that has been taken. */
#define OFF_HEAP UINT32_MAX

typedef struct heap {
    uint64_t *keys;   /* room for every item that it holds at once */
    uint32_t *places; /* item i's is places[i * stride], so it may lie in the item's struct */
    size_t stride;
    uint32_t count;
} heap;

/* The top 27 bits of the priority's fraction count. It must not be negative or NaN. */
INLINE uint64_t heap_key(double priority, uint32_t item)
{
    return (bits_of_double(priority) << 1 | HEAP_LAST_ITEM) ^ item;
}

/* Rounded down. */
INLINE double priority_of_key(uint64_t key)
{
    return double_of_bits((key & ~(uint64_t)HEAP_LAST_ITEM) >> 1);
}

INLINE uint32_t item_of_key(uint64_t key)
{
    return ~(uint32_t)key & HEAP_LAST_ITEM;
}

INLINE void put_key(const heap *h, uint32_t at, uint64_t key)
{
    h->keys[at] = key;
    h->places[item_of_key(key) * h->stride] = at;
}

INLINE void sift_up(const heap *h, uint32_t at, uint64_t key)
{
    for (; at > 0 && key < h->keys[(at - 1) / 2]; at = (at - 1) / 2)
        put_key(h, at, h->keys[(at - 1) / 2]);
    put_key(h, at, key);
}

INLINE void heap_push(heap *h, uint32_t item, double priority)
{
    sift_up(h, h->count++, heap_key(priority, item));
}

/* The item is on the heap, with a priority that is no less than this. */
INLINE void heap_decrease(const heap *h, uint32_t item, double priority)
{
    sift_up(h, h->places[item * h->stride], heap_key(priority, item));
}

/* The heap is not empty. The hole sinks to a leaf without a branch, and the last key rises from
   there, which is seldom far. */
INLINE uint32_t heap_pop(heap *h)
{
    const uint32_t item = item_of_key(h->keys[0]), count = --h->count;
    uint32_t hole = 0;
    for (uint32_t child = 1; child < count; hole = child, child = 2 * child + 1) {
        child += (h->keys[child + 1] < h->keys[child]) & (child + 1 < count);
        put_key(h, hole, h->keys[child]);
    }
    sift_up(h, hole, h->keys[count]);
    h->places[item * h->stride] = OFF_HEAP;
    return item;
}

#endif
