/* Turns words of a mask into the caller's swt_hits. Keeping that out of the kernels' loops leaves
   them only their formula. */
#ifndef SWT_HITS_H
#define SWT_HITS_H

#include "batch/kernel.h"

/* Adds the `count` agents from `first`, a multiple of 64, to `hits`. It may change `words`. */
void OF_BACKEND(record_hits)(swt_hits *hits, uint64_t *words, size_t first, size_t count);

#endif
