/* Both go eight agents at a time, on a little-endian machine as all of Godot's are. */
#include "masks.h"

#include <string.h>
#include <swarmtick.h>

#define EACH_BYTE UINT64_C(0x0101010101010101)

/* Turns each byte that is not 0 into 1. */
static uint64_t ones_where_set(uint64_t eight)
{
    const uint64_t low_bits = 0x7F * EACH_BYTE;
    return ((((eight & low_bits) + low_bits) | eight) >> 7) & EACH_BYTE;
}

void bytes_to_mask(uint64_t *mask, const uint8_t *bytes, size_t count)
{
    uint8_t *octets = (uint8_t *)mask;
    memset(mask, 0, SWT_MASK_WORDS(count) * sizeof *mask);
    for (size_t i = 0; i < count / 8; i++) {
        uint64_t eight;
        memcpy(&eight, bytes + 8 * i, sizeof eight);
        /* The product has the low bit of byte k at bit 56 + k. */
        octets[i] = (uint8_t)(ones_where_set(eight) * UINT64_C(0x0102040810204080) >> 56);
    }
    for (size_t i = count - count % 8; i < count; i++)
        octets[i / 8] |= (uint8_t)((bytes[i] != 0) << i % 8);
}

void mask_to_bytes(uint8_t *bytes, const uint64_t *mask, size_t count)
{
    const uint8_t *octets = (const uint8_t *)mask;
    for (size_t i = 0; i < count / 8; i++) {
        /* Byte k keeps bit k of its copy. */
        uint64_t eight = ones_where_set(octets[i] * EACH_BYTE & UINT64_C(0x8040201008040201));
        memcpy(bytes + 8 * i, &eight, sizeof eight);
    }
    for (size_t i = count - count % 8; i < count; i++)
        bytes[i] = (uint8_t)swt_mask_has(mask, i);
}
