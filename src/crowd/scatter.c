/* Writes the results that are not moves: avoiding velocities, and who is blocked. */
#include "crowd/crowd.h"

void swt_scatter_velocities(const crowd_call *c, size_t first)
{
    for (size_t slot = first; slot < first + CROWD_BLOCK && slot < c->count; slot++) {
        const bool is_placed = slot < c->placed;
        const xy chosen = is_placed ? (xy){c->chosen[0][slot], c->chosen[1][slot]} : (xy){0, 0};
        write_at(c->avoiding[0], c->agent[slot], chosen.x);
        write_at(c->avoiding[1], c->agent[slot], chosen.y);
        if (c->has_floors)
            write_at(c->avoiding[2], c->agent[slot],
                     xy_dot(chosen, (xy){c->storeys[slot].slope_x, c->storeys[slot].slope_y}));
    }
}

/* The product gathers the lowest bit of each byte in its top byte. */
static uint64_t word_of_truths(const bool truths[64])
{
    const uint8_t *bytes = (const uint8_t *)truths;
    uint64_t word = 0;
    for (unsigned first = 0; first < 64; first += 8) {
        uint64_t eight = 0;
        UNROLL_FULLY
        for (unsigned i = 0; i < 8; i++)
            eight |= (uint64_t)bytes[first + i] << 8 * i;
        word |= eight * 0x0102040810204080u >> 56 << first;
    }
    return word;
}

void swt_list_blocked(const crowd_call *c, bool has_moved)
{
    swt_hits *hits = c->options.blocked;
    size_t count = 0;
    for (size_t first = 0; first < c->count; first += 64) {
        uint64_t word = has_moved ? word_of_truths(c->is_blocked + first) : 0;
        if (hits->mask)
            hits->mask[first / 64] = word;
        for (; word && hits->indices && count < hits->capacity; word &= word - 1)
            hits->indices[count++] = (uint32_t)first + lowest_bit(word);
        count += count_bits(word);
    }
    hits->count = count;
}
