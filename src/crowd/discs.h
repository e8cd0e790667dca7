/* A register of agents, and one neighbour of each. */
#ifndef SWT_DISCS_H
#define SWT_DISCS_H

#include "crowd/crowd.h"
#include "maths/across.h"
#include "maths/vec.h"

/* As constants, these make the loads of records plain ones. */
static const uint32_t in_order[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

typedef struct discs {
    int_lanes slot;
    vec at;
    lanes radius, inverse_mass;
    flags rests;
} discs;

INLINE discs discs_at(const disc *all, const uint32_t slots[LANES])
{
    lanes field[4];
    load_records(field, &all->x, 4, slots);
    return (discs){int_load(slots), vec2(field[0], field[1]), field[2], magnitude(field[3]),
                   int_less(bits_of(field[3]), int_splat(0))};
}

/* Of the register that starts at `slot`. */
INLINE discs discs_from(const disc *all, size_t slot)
{
    discs own = discs_at(all + slot, in_order);
    own.slot = counted_up(int_splat(0), (uint32_t)slot);
    return own;
}

typedef struct motions {
    vec velocity, heading;
} motions;

INLINE motions motions_at(const motion *all, const uint32_t slots[LANES])
{
    lanes field[4];
    load_records(field, &all->velocity_x, 4, slots);
    return (motions){vec2(field[0], field[1]), vec2(field[2], field[3])};
}

INLINE vec vec_at(float *const axis[2], size_t slot)
{
    return vec2(load(axis[0] + slot), load(axis[1] + slot));
}

INLINE void store_vec(float *const axis[2], size_t slot, vec v)
{
    store(axis[0] + slot, v.x);
    store(axis[1] + slot, v.y);
}

/* From the column `x`, and the one after it. */
INLINE vec column_vec(const crowd_call *c, crowd_column x, size_t slot)
{
    return vec2(load(floats_at(c, x, slot)), load(floats_at(c, (crowd_column)(x + 1), slot)));
}

INLINE void number_slots(uint32_t slots[LANES], size_t first)
{
    int_store(slots, int_add(lane_numbers(), int_splat((uint32_t)first)));
}

/* Copies a register's discs, with their new centres. */
INLINE void move_discs(disc *to, const disc *from, vec at)
{
    lanes field[4];
    load_records(field, &from->x, 4, in_order);
    store_records(&to->x, at.x, at.y, field[2], field[3]);
}

/* How much of the way the first gives. */
INLINE lanes share_of(lanes own_inverse_mass, lanes other_inverse_mass)
{
    const lanes sum = add(own_inverse_mass, other_inverse_mass);
    return pick(greater(sum, splat(0)), divide(own_inverse_mass, sum), splat(0.5f));
}

INLINE vec scattered_point(int_lanes slot)
{
    uint32_t hashes[LANES];
    int_store(hashes, slot);
    for (unsigned i = 0; i < LANES; i++) {
        const uint32_t mixed = hashes[i] * 0x9E3779B9u;
        hashes[i] = (mixed ^ mixed >> 15) * 0x85EBCA6Bu;
    }
    const int_lanes hash = int_load(hashes);
    return vec2(from_int(shift_right(hash, 16)), from_int(int_and(hash, int_splat(0xFFFF))));
}

typedef struct encounter {
    flags is_real;
    vec offset, toward;    /* the second has unit length */
    lanes distance, apart; /* the second is the distance at which they touch */
} encounter;

INLINE encounter encounter_of(const discs *own, const discs *other)
{
    encounter e;
    e.is_real = int_differs(own->slot, other->slot);
    e.offset = minus(other->at, own->at);
    e.distance = length_of(e.offset);
    e.apart = add(own->radius, other->radius);
    e.toward = scaled(e.offset, divide(splat(1), e.distance));

    /* Two on one point part along a line that their slots choose, which no two slots share. */
    const flags coincide = both(e.is_real, less(e.distance, splat(1e-15f)));
    if (RARELY(any(coincide)))
        e.toward = pick_vec(coincide,
                            unit(minus(scattered_point(other->slot), scattered_point(own->slot))),
                            e.toward);
    return e;
}

#endif
