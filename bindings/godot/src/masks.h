/* A script's mask has a byte for each agent, so that it can be indexed and knows its count. The
   library's has a bit. */
#ifndef GODOT_MASKS_H
#define GODOT_MASKS_H

#include <stddef.h>
#include <stdint.h>

/* Any byte but 0 sets its bit. */
void bytes_to_mask(uint64_t *mask, const uint8_t *bytes, size_t count);
void mask_to_bytes(uint8_t *bytes, const uint64_t *mask, size_t count);

#endif
