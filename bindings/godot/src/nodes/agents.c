#include "nodes/agents.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In the id of a row whose agent has gone. */
#define REMOVED 0x80000000u

enum { FIRST_CAPACITY = 16 };

size_t width_of(variant_type type)
{
    if (type == NIL)
        return sizeof(swt_agent);
    return sizeof(float) * (type == COLOR ? 4 : type == VECTOR3 ? 3 : type == VECTOR2 ? 2 : 1);
}

static void fill(column *of, size_t first, size_t end)
{
    if (of->type == NIL)
        memset(of->rows + first * of->width, 0, (end - first) * of->width);
    else
        for (size_t row = first; row < end; row++)
            memcpy(of->rows + row * of->width, &of->initial, of->width);
}

bool add_column(agents *all, const char *name, variant_type type, cell initial)
{
    column *columns = realloc(all->columns, (all->column_count + 1) * sizeof *columns);
    if (!columns)
        return false;
    all->columns = columns;
    column *added = &columns[all->column_count];
    *added = (column){.type = type, .width = width_of(type), .initial = initial};
    added->rows = malloc(all->capacity * added->width);
    if (!added->rows)
        return false;
    snprintf(added->name, sizeof added->name, "%s", name);
    fill(added, 0, all->count);
    all->column_count++;
    return true;
}

bool start_agents(agents *all, bool is_3d)
{
    const variant_type vector = is_3d ? VECTOR3 : VECTOR2;
    const variant_type type_of[] = {
        [AS_IN] = FLOAT, [AS_VEC_IN] = vector, [AS_OUT] = FLOAT,   [AS_VEC_OUT] = vector,
        [AS_BITS] = INT, [AS_FLOAT] = FLOAT,   [AS_UINT32_T] = INT};
    const cell zero = {{0}}, ahead = is_3d ? (cell){{0, 0, -1}} : (cell){{1, 0}};
    *all = (agents){.capacity = FIRST_CAPACITY, .is_3d = is_3d};
    bool has_room = true;
    for (const crowd_member *m = crowd_members; m < crowd_members + CROWD_COLUMNS; m++)
        has_room = has_room && add_column(all, m->name, type_of[m->type], zero);
    if (!has_room || !add_column(all, "facing", vector, ahead) ||
        !add_column(all, "color", COLOR, (cell){{1, 1, 1, 1}}) ||
        !add_column(all, "custom_data", COLOR, zero) ||
        !add_column(all, "teams", INT, (cell){.bits = 1}) ||
        !add_column(all, "sight_range", FLOAT, zero) || !add_column(all, "", INT, zero) ||
        !add_column(all, "", NIL, zero) || !add_column(all, "", vector, zero)) {
        free_agents(all);
        return false;
    }
    column *columns = all->columns;
    columns[CROWD_MASS].initial = (cell){{1}};
    columns[CROWD_GOAL].initial = (cell){{INFINITY, INFINITY, INFINITY}};
    columns[CROWD_POSITION].varies = columns[CROWD_VELOCITY].varies = true;
    columns[CROWD_REST].varies = true;
    return true;
}

void free_agents(agents *all)
{
    for (size_t i = 0; i < all->column_count; i++)
        free(all->columns[i].rows);
    free(all->columns);
    *all = (agents){0};
}

column *column_named(const agents *all, const char *name)
{
    for (size_t i = 0; *name && i < all->column_count; i++)
        if (strcmp(all->columns[i].name, name) == 0)
            return &all->columns[i];
    return NULL;
}

void share(agents *all, column *of, cell value)
{
    of->initial = value;
    of->varies = false;
    of->was_set = true;
    fill(of, 0, all->count);
}

static bool grow(agents *all, size_t capacity)
{
    for (column *each = all->columns; each < all->columns + all->column_count; each++) {
        char *rows =
            capacity < SIZE_MAX / each->width ? realloc(each->rows, capacity * each->width) : NULL;
        if (!rows)
            return false;
        each->rows = rows;
    }
    all->capacity = capacity;
    return true;
}

bool add_agents(agents *all, size_t more)
{
    if (all->removed > all->count / 2)
        close_ranks(all);
    const size_t first = all->count;
    if (more >= REMOVED - all->last_id ||
        (first + more > all->capacity && !grow(all, first + first / 2 + more)))
        return false;
    all->count += more;
    for (size_t i = 0; i < all->column_count; i++)
        fill(&all->columns[i], first, all->count);
    for (size_t row = first; row < all->count; row++)
        *(uint32_t *)cell_at(all, IDS, row) = ++all->last_id;
    return true;
}

void remove_agent(agents *all, size_t row)
{
    uint32_t *id = cell_at(all, IDS, row);
    all->removed += !(*id & REMOVED);
    *id |= REMOVED;
}

void close_ranks(agents *all)
{
    if (all->removed == 0)
        return;
    size_t kept = 0;
    for (size_t first = 0, end = 0; first < all->count; first = ++end) {
        while (end < all->count && !(word_at(all, IDS, end) & REMOVED))
            end++;
        for (int i = 0; kept < first && first < end && i < (int)all->column_count; i++)
            memmove(cell_at(all, i, kept), cell_at(all, i, first),
                    (end - first) * all->columns[i].width);
        kept += end - first;
    }
    all->count = kept;
    all->removed = 0;
}

uint32_t row_of(const agents *all, int64_t id, size_t hint)
{
    const uint32_t *ids = cell_at(all, IDS, 0);
    if (id < 1 || id > all->last_id)
        return SWT_NONE;
    if (hint < all->count && ids[hint] == id)
        return (uint32_t)hint;
    size_t low = 0, high = all->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if ((ids[middle] & ~REMOVED) < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low < all->count && ids[low] == id ? (uint32_t)low : SWT_NONE;
}

swt_vec_out vectors_in(const agents *all, int name, bool is_flat)
{
    float *first = floats_at(all, name, 0);
    if (!all->is_3d)
        return swt_into_packed_xy(first);
    return is_flat ? swt_into_xz_of(swt_into_packed_xyz(first)) : swt_into_packed_xyz(first);
}

/* An output that was never written is left out, and an input is given as its one value. */
static void describe_member(void *member, const agents *all, int name, bool is_flat)
{
    const column *of = &all->columns[name];
    const float *one = of->initial.numbers;
    switch (crowd_members[name].type) {
    case AS_IN:
        *(swt_in *)member = of->varies ? swt_each(floats_at(all, name, 0)) : swt_all(one[0]);
        break;
    case AS_VEC_IN:
        *(swt_vec_in *)member = of->varies ? swt_read_vec(vectors_in(all, name, is_flat))
                                : all->is_3d && !is_flat ? swt_point3(one[0], one[1], one[2])
                                                         : swt_point(one[0], one[depth_axis(all)]);
        break;
    case AS_OUT:
        if (of->varies)
            *(swt_out *)member = swt_into(floats_at(all, name, 0));
        break;
    case AS_VEC_OUT:
        if (of->varies)
            *(swt_vec_out *)member = vectors_in(all, name, is_flat);
        break;
    case AS_BITS:
        if (of->varies || of->initial.bits)
            *(swt_bits *)member =
                of->varies ? swt_each_bits(cell_at(all, name, 0)) : swt_all_bits(of->initial.bits);
        break;
    case AS_FLOAT:
    case AS_UINT32_T:
        memcpy(member, &of->initial, sizeof(float));
        break;
    }
}

swt_crowd describe_agents(const agents *all, bool is_flat)
{
    swt_crowd crowd = {.size = sizeof crowd, .agents = cell_at(all, ORDERS, 0)};
    for (int name = 0; name < CROWD_COLUMNS; name++)
        describe_member((char *)&crowd + crowd_members[name].offset, all, name, is_flat);
    return crowd;
}
