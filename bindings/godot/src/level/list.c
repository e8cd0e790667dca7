#include "list.h"

#include <stdlib.h>
#include <string.h>

bool append(call *c, list *to, const void *item, size_t item_bytes)
{
    if (c->has_failed)
        return false;
    if (to->count == to->capacity) {
        size_t capacity = 2 * to->capacity + 16;
        void *items =
            capacity > SIZE_MAX / item_bytes ? NULL : realloc(to->items, capacity * item_bytes);
        if (!items) {
            fail(c, "There is not enough memory.");
            return false;
        }
        to->items = items;
        to->capacity = capacity;
    }
    memcpy((char *)to->items + to->count++ * item_bytes, item, item_bytes);
    return true;
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3u;
    return hash;
}
