/* swt_grid_lists, checked. */
#ifndef SWT_GRID_LISTS_H
#define SWT_GRID_LISTS_H

#include "grid/search.h"

typedef struct lists_query {
    search among;
    floats_in range;
    swt_lists *lists;
} lists_query;

typedef void lists_body(const lists_query *q);
DECLARE_ON_EVERY_BACKEND(lists_body, grid_lists);

INLINE size_t room_in(const swt_lists *lists)
{
    return !lists->indices ? 0 : lists->capacity < UINT32_MAX ? lists->capacity : UINT32_MAX;
}

/* Makes room for an observer's list, and returns where it starts. */
INLINE size_t reserve_list(swt_lists *lists, uint32_t agent, uint32_t length)
{
    const size_t start = lists->count, room = room_in(lists);
    lists->count = length <= SIZE_MAX - start ? start + length : SIZE_MAX;
    lists->starts[agent] = (uint32_t)(start < room ? start : room);
    lists->lengths[agent] =
        (uint32_t)(lists->count < room ? lists->count : room) - lists->starts[agent];
    return start;
}

#endif
