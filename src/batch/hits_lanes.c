#include "batch/hits.h"
#include "maths/across.h"

/* For a list that may fill up. */
static void list_what_fits(const swt_hits *hits, size_t found, uint64_t word, uint32_t first)
{
    for (size_t i = found; i < hits->capacity && word; i++, word &= word - 1)
        hits->indices[i] = first + lowest_bit(word);
}

void OF_BACKEND(record_hits)(swt_hits *hits, uint64_t *words, size_t first, size_t count)
{
    const size_t word_count = SWT_MASK_WORDS(count);
    if (count % WORD_BITS != 0)
        words[word_count - 1] &= ((uint64_t)1 << count % WORD_BITS) - 1;
    for (size_t w = 0; hits->mask && w < word_count; w++)
        hits->mask[first / WORD_BITS + w] = words[w];

    size_t w = 0, found = hits->count;
    if (hits->indices && found < hits->capacity) {
        size_t room = (hits->capacity - found) / WORD_BITS;
        w = room < word_count ? room : word_count;
        found += list_bits(hits->indices + found, words, w, (uint32_t)first);
    }
    for (; w < word_count; w++) {
        uint32_t agent = (uint32_t)(first + w * WORD_BITS);
        if (hits->indices && found + WORD_BITS <= hits->capacity)
            list_bits(hits->indices + found, words + w, 1, agent);
        else if (hits->indices)
            list_what_fits(hits, found, words[w], agent);
        found += count_bits(words[w]);
    }
    hits->count = found;
}
