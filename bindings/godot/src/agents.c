#include "agents.h"

#include <stdlib.h>
#include <string.h>

bool reserve_agents(agents *all, size_t more)
{
    if (more > SWT_MAX_COUNT - all->count)
        return false;
    if (all->count + more <= all->capacity)
        return true;
    agents grown = {.count = all->count, .capacity = all->count + all->count / 2 + more};
    grown.memory = calloc(grown.capacity, COLUMN_COUNT * sizeof(float));
    if (!grown.memory)
        return false;
    for (column each = 0; each < COLUMN_COUNT && all->memory; each++)
        memcpy(values(&grown, each), values(all, each), all->count * sizeof(float));
    free(all->memory);
    *all = grown;
    return true;
}

void remove_agents(agents *all, const uint64_t *mask)
{
    size_t kept = 0;
    for (size_t i = 0; i < all->count; i++) {
        if (swt_mask_has(mask, i))
            continue;
        for (column each = 0; each < COLUMN_COUNT; each++)
            values(all, each)[kept] = values(all, each)[i];
        kept++;
    }
    all->count = kept;
}
