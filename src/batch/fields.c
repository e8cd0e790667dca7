#include "batch/fields.h"

enum { CACHED_BYTES = 16384 }; /* half of a small L1 cache, since the arrays need room too */

static bool lies_after(const field_list *list, unsigned i, const float *data, size_t step)
{
    return list->steps[i] != step ? list->steps[i] > step
                                  : (uintptr_t)list->data[i] > (uintptr_t)data;
}

void swt_add_field(field_list *list, float *data, size_t step, float *array)
{
    unsigned i = list->count++;
    for (; i > 0 && lies_after(list, i - 1, data, step); i--) {
        list->data[i] = list->data[i - 1];
        list->steps[i] = list->steps[i - 1];
        list->arrays[i] = list->arrays[i - 1];
    }
    list->data[i] = data;
    list->steps[i] = step;
    list->arrays[i] = array;
}

float *swt_array_of_field(const field_list *list, const float *data, size_t step)
{
    for (unsigned i = 0; i < list->count; i++)
        if (list->data[i] == data && list->steps[i] == step)
            return list->arrays[i];
    return NULL;
}

size_t swt_agents_in_cache(const field_list *list, size_t longest)
{
    if (list->count == 0)
        return longest;
    size_t widest = list->steps[list->count - 1];
    size_t agents = CACHED_BYTES / sizeof(float) / widest / WORD_BITS * WORD_BITS;
    agents = agents > WORD_BITS ? agents : WORD_BITS;
    return agents < longest ? agents : longest;
}

/* How many fields lie side by side, from field i on. */
static unsigned adjacent_from(const field_list *list, unsigned i)
{
    unsigned n = 1;
    while (n < MAX_ADJACENT && i + n < list->count && list->steps[i + n] == list->steps[i] &&
           list->data[i + n] == list->data[i + n - 1] + 1)
        n++;
    return n;
}

INLINE void move_fields(field_mover *const by_number[MAX_ADJACENT], const field_list *list,
                        size_t first, size_t at, size_t count)
{
    for (unsigned i = 0, n; i < list->count; i += n) {
        n = adjacent_from(list, i);
        by_number[n - 1](list->data[i] + first * list->steps[i], list->steps[i], &list->arrays[i],
                         at, count);
    }
}

void swt_collect_fields(const movers *simd, const field_list *list, size_t first, size_t at,
                        size_t count)
{
    move_fields(simd->collect, list, first, at, count);
}

void swt_spread_fields(const movers *simd, const field_list *list, size_t first, size_t at,
                       size_t count)
{
    move_fields(simd->spread, list, first, at, count);
}
