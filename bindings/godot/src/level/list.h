/* An array that grows. Zeroed, it is empty. */
#ifndef GODOT_LEVEL_LIST_H
#define GODOT_LEVEL_LIST_H

#include "call.h"

typedef struct list {
    void *items; /* the owner's to free */
    size_t count, capacity;
} list;

/* Copies an item to its end. False, with nothing added, if the call has failed. */
bool append(call *c, list *to, const void *item, size_t item_bytes);

/* FNV-1a, to tell whether a level has changed. The first `hash` may be any number. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t count);

#endif
