/* Masks, index lists, and moving data by them. Values move bit for bit. */
#ifndef SWARMTICK_SELECT_H
#define SWARMTICK_SELECT_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Masks are laid out as in swt_hits, and their spare bits are ignored. A result's mask may be one
   of the inputs. */

SWT_API swt_status swt_mask_and(swt_hits *hits, const uint64_t *a, const uint64_t *b, size_t count);
SWT_API swt_status swt_mask_or(swt_hits *hits, const uint64_t *a, const uint64_t *b, size_t count);

/* The agents in `a` but not in `b`. */
SWT_API swt_status swt_mask_and_not(swt_hits *hits, const uint64_t *a, const uint64_t *b,
                                    size_t count);

/* The agents that have joined and left a mask between two ticks. */
SWT_API swt_status swt_entered_and_left(swt_hits *entered, swt_hits *left, const uint64_t *before,
                                        const uint64_t *now, size_t count);

/* The number of agents in `mask`. */
SWT_API swt_status swt_mask_count(size_t *out, const uint64_t *mask, size_t count);

/* The agents in `mask`, as hits. */
SWT_API swt_status swt_mask_to_indices(swt_hits *hits, const uint64_t *mask, size_t count);

/* A function that takes `indices` skips those that are SWT_NONE, as a grid's answers may be. Any
   other index past the end of its array is SWT_ERROR_INDEX. */

/* Makes a mask of `agent_count` agents that holds the `count` in `indices`, which may come in any
   order. With no indices it clears the mask. */
SWT_API swt_status swt_indices_to_mask(uint64_t *mask, size_t agent_count, const uint32_t *indices,
                                       size_t count);

/* `if_set` for the agents in `mask`, and `if_clear` for the rest. */
SWT_API swt_status swt_select(swt_out out, const uint64_t *mask, swt_in if_set, swt_in if_clear,
                              size_t count);
SWT_API swt_status swt_select_vec(swt_vec_out out, const uint64_t *mask, swt_vec_in if_set,
                                  swt_vec_in if_clear, size_t count);

/* Copies between layouts. A uniform input fills `out`. */
SWT_API swt_status swt_copy(swt_out out, swt_in value, size_t count);
SWT_API swt_status swt_copy_vec(swt_vec_out out, swt_vec_in v, size_t count);

/* Copies each from[c] to to[c]. It moves several fields from structs to arrays, or back, so that a
   chain of calls pays for the layout once. It takes any number of columns, in any order, and makes
   one pass over the agents for each 16. An output may be its own input, but no other column. */
SWT_API swt_status swt_copy_columns(const swt_out *to, const swt_in *from, size_t column_count,
                                    size_t count);

/* out[i] = source[indices[i]], and a skipped out[i] keeps its value. `out` may be `source` only if
   the indices strictly ascend, as those of swt_hits do: that compacts it in place. */
SWT_API swt_status swt_gather(swt_out out, swt_in source, size_t source_count,
                              const uint32_t *indices, size_t count);
SWT_API swt_status swt_gather_vec(swt_vec_out out, swt_vec_in source, size_t source_count,
                                  const uint32_t *indices, size_t count);

/* target[indices[i]] = values[i]. Of equal indices the last wins. `target` must not overlap
   `values`. */
SWT_API swt_status swt_scatter(swt_out target, size_t target_count, swt_in values,
                               const uint32_t *indices, size_t count);
SWT_API swt_status swt_scatter_vec(swt_vec_out target, size_t target_count, swt_vec_in values,
                                   const uint32_t *indices, size_t count);

/* target[indices[i]] += values[i], for each i in turn, so equal indices add up. `target` must not
   overlap `values`. */
SWT_API swt_status swt_scatter_add(swt_out target, size_t target_count, swt_in values,
                                   const uint32_t *indices, size_t count);

#ifdef __cplusplus
}
#endif

#endif
