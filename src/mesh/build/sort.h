/* Sorts numbered items by a key. */
#ifndef SWT_MESH_SORT_H
#define SWT_MESH_SORT_H

#include "base/float_bits.h"

typedef struct keyed {
    uint32_t key, item;
} keyed;

/* A key that is in the order of the values. */
INLINE uint32_t key_of_float(float value)
{
    const uint32_t bits = bits_of_float(value);
    return bits & SIGN_BIT ? ~bits : bits | SIGN_BIT;
}

/* Equal keys keep their order. `spare` is as long as `items`. */
void swt_sort_keyed(keyed *items, keyed *spare, uint32_t count);

#endif
