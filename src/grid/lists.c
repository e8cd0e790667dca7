#include "grid/lists.h"

#include "base/float_mode.h"
#include "grid/observer.h"

INLINE void answer(const lists_query *q, observer o)
{
    const search *s = &q->among;
    size_t place = q->lists->count;
    uint32_t found = 0;
    FOR_EACH_CANDIDATE (slot, o.candidates) {
        meeting m = meet(s, &o, slot);
        if (!finds(s, &o, m))
            continue;
        if (place < room_in(q->lists))
            q->lists->indices[place++] = m.index;
        found++;
    }
    reserve_list(q->lists, o.index, found);
}

void swt_scalar_grid_lists(const lists_query *restrict q)
{
    const search *s = &q->among;
    for (uint32_t slot = s->first; slot < s->end; slot++) {
        float range = value_at(q->range, s->observers->index[slot]);
        if (s->has_z)
            answer(q, observer_in(s, slot, true, range));
        else
            answer(q, observer_in(s, slot, false, range));
    }
}

static swt_status run(swt_status status, const lists_query *q)
{
    static lists_body *const bodies[] = ON_EVERY_BACKEND(grid_lists);
    if (status == SWT_OK) {
        float_mode host = enter_default_mode();
        bodies[current_backend()](q);
        leave_default_mode(host);
    }
    return status;
}

swt_status swt_grid_lists(swt_lists *lists, const swt_grid *grid, swt_in range,
                          const swt_query *query)
{
    lists_query q;
    swt_status status;
    if (!swt_open_search(&status, &q.among, grid, query))
        return status;
    const size_t observers = q.among.observers->count;
    if (!lists)
        return SWT_ERROR_NULL;
    require_array(&status, &q.among, lists->starts);
    require_array(&status, &q.among, lists->lengths);
    q.range = swt_take_floats(&status, &range, observers);
    q.lists = lists;
    if (status == SWT_OK)
        lists->count = 0;
    return run(status, &q);
}
