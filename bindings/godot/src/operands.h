/* Turns a script's values into the library's views, with no copy but of masks.
 *
 * Each array must have the call's count of elements, and a plain value stands for all agents. Take
 * the arrays to update first, since that may move their elements.
 */
#ifndef GODOT_OPERANDS_H
#define GODOT_OPERANDS_H

#include "call.h"

swt_out floats_to_update(call *c, operand given);
swt_vec_out vectors_to_update(call *c, operand given);
swt_quat_out quaternions_to_update(call *c, operand given);
uint32_t *optional_ints_to_update(call *c, operand given);

swt_in floats_of(call *c, operand given);
swt_vec_in vectors_of(call *c, operand given);
swt_quat_in quaternions_of(call *c, operand given);
swt_bits bits_of(call *c, operand given);
swt_ids ids_of(call *c, operand given);
const uint64_t *mask_of(call *c, operand given);
const uint32_t *indices_of(call *c, operand given);

/* For null these give what the library takes as its default. */
swt_in optional_floats(call *c, operand given);
swt_vec_in optional_vectors(call *c, operand given);
swt_bits optional_bits(call *c, operand given);
const uint64_t *optional_mask(call *c, operand given);
const uint32_t *optional_indices(call *c, operand given);

/* Arrays of any length. */
const void *array_of(call *c, operand given, variant_type type, size_t *length);
/* One that is indexed by tile value, or NULL for null. An empty one is a failure, since the library
   would take a length of 0 for any length. */
const void *table_of(call *c, operand given, variant_type type, size_t *length);
swt_limits limits_of(call *c, operand given);
swt_waypoints waypoints_of(call *c, operand given);

/* Single values. Null is 0. */
float float_of(call *c, operand given);
size_t whole_number_of(call *c, operand given, size_t most);
uint32_t whole_or_flag_of(call *c, operand given);

/* One agent's value, of those that bits_of gave. */
static inline uint32_t bits_at(swt_bits bits, size_t i)
{
    return bits.stride ? bits.data[i] : bits.value;
}

/* Sets the count, or fails if it is already another. */
void agree_on_count(call *c, const char *name, size_t count);
/* The count, which is 1 if all were plain values. */
size_t agent_count(call *c);

#endif
