/* Strided columns that move to or from arrays, sorted so that neighbours in a struct move together.
 */
#ifndef SWT_FIELDS_H
#define SWT_FIELDS_H

#include "batch/movers.h"

/* Set `count` to 0 to begin one. */
typedef struct field_list {
    unsigned count;
    float *data[MAX_COLUMNS], *arrays[MAX_COLUMNS];
    size_t steps[MAX_COLUMNS];
} field_list;

void swt_add_field(field_list *list, float *data, size_t step, float *array);

/* NULL if the list lacks that column. */
float *swt_array_of_field(const field_list *list, const float *data, size_t step);

/* The agents, at most `longest`, whose structs stay in the L1 cache from one pass to the next. */
size_t swt_agents_in_cache(const field_list *list, size_t longest);

/* Agent `first` of the structs is element `at` of the arrays. */
void swt_collect_fields(const movers *simd, const field_list *list, size_t first, size_t at,
                        size_t count);
void swt_spread_fields(const movers *simd, const field_list *list, size_t first, size_t at,
                       size_t count);

#endif
