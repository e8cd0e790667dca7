/* Hits for the calls that find them a word at a time, and not in lanes. */
#ifndef SWT_WORD_HITS_H
#define SWT_WORD_HITS_H

#include "base/compiler.h"
#include "swarmtick/core.h"

/* The hits' count starts at 0, and words come in order. */
INLINE void add_word_to_hits(swt_hits *hits, size_t word, uint64_t bits)
{
    if (hits->mask)
        hits->mask[word] = bits;
    for (; bits; bits &= bits - 1, hits->count++)
        if (hits->indices && hits->count < hits->capacity)
            hits->indices[hits->count] = (uint32_t)(word * 64 + lowest_bit(bits));
}

#endif
