#include "nodes/who.h"

#include <string.h>

#include "operands.h"
#include "results.h"

who everyone(call *c, agents *all)
{
    close_ranks(all);
    c->count = all->count;
    return (who){NULL, all->count};
}

static int64_t id_at(call *c, operand given, const int32_t *packed, size_t i)
{
    if (packed)
        return packed[i];
    variant id = given.type == ARRAY ? element_of(given.value, i) : copy_of(given.value);
    if (godot.type_of(&id) != INT)
        fail(c, "`%s` must hold only ids.", given.name);
    return take_int(id);
}

who rows_of_ids(call *c, const agents *all, operand given, bool skips_dead)
{
    if (given.type != INT && given.type != PACKED_INTS && given.type != ARRAY)
        fail_for_type(c, given, "an id or an array of ids");
    const size_t count = given.type == INT ? 1 : size_of(given.value);
    const int32_t *packed =
        given.type == PACKED_INTS && count ? elements_to_read(given.value) : NULL;
    uint32_t *rows = scratch(c, count * sizeof *rows);
    size_t found = 0;
    for (size_t i = 0; i < count && !c->has_failed; i++) {
        const int64_t id = id_at(c, given, packed, i);
        rows[found] = row_of(all, id, found ? rows[found - 1] + 1 : 0);
        if (rows[found] != SWT_NONE)
            found++;
        else if (!skips_dead)
            fail(c, "`%s` has the id %lld, %s.", given.name, (long long)id,
                 id < 1 || id > all->last_id ? "which no agent has had"
                                             : "whose agent was removed");
    }
    return (who){rows, c->has_failed ? 0 : found};
}

static who rows_of_mask(call *c, agents *all, operand given)
{
    const size_t count = everyone(c, all).count;
    const uint64_t *mask = mask_of(c, given);
    uint32_t *rows = scratch(c, count * sizeof *rows);
    size_t found = 0;
    for (size_t row = 0; row < count && !c->has_failed; row++)
        if (swt_mask_has(mask, row))
            rows[found++] = (uint32_t)row;
    return (who){rows, found};
}

who who_of(call *c, agents *all, operand given)
{
    const who some = given.type == NIL            ? everyone(c, all)
                     : given.type == PACKED_BYTES ? rows_of_mask(c, all, given)
                                                  : rows_of_ids(c, all, given, false);
    c->count = some.count;
    return some;
}

variant_type packed_type_of(variant_type type)
{
    static const variant_type packed[TYPE_COUNT] = {
        [INT] = PACKED_INTS,         [FLOAT] = PACKED_FLOATS, [VECTOR2] = PACKED_VECTOR2S,
        [VECTOR3] = PACKED_VECTOR3S, [COLOR] = PACKED_COLORS,
    };
    return packed[type];
}

void give_cells(call *c, const column *of, who some)
{
    char *cells = new_array(c, "values", packed_type_of(of->type), some.count);
    if (cells && !some.rows)
        memcpy(cells, of->rows, some.count * of->width);
    for (size_t i = 0; cells && some.rows && i < some.count; i++)
        memcpy(cells + i * of->width, of->rows + some.rows[i] * of->width, of->width);
}
