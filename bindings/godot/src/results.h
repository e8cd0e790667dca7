/* What a call gives back. Each array is new, and the library writes straight into it. */
#ifndef GODOT_RESULTS_H
#define GODOT_RESULTS_H

#include "call.h"

void give(call *c, const char *name, variant value);
/* Its elements, or NULL if there are none or the call has failed. */
void *new_array(call *c, const char *name, variant_type type, size_t length);
void give_copy(call *c, const char *name, variant_type type, const void *elements, size_t length);

/* These have an element for each agent, so make them once every operand has been read. */
swt_out new_floats(call *c, const char *name);
swt_vec_out new_vectors(call *c, const char *name);
uint32_t *new_ints(call *c, const char *name);
swt_hits *new_mask(call *c, const char *name);

/* The one result, or a Dictionary of them. */
variant gather_results(call *c);

#endif
