#define IN_PAIRS
#include "agents/random/threefry.h"
#include "maths/functions.h"

typedef struct draw {
    int_lanes a, b;
} draw;

INLINE draw threefry(int_lanes seed, stream use, int_lanes id, int_lanes tick)
{
    const int_lanes key[3] = {seed, int_splat((uint32_t)use),
                              int_xor(seed, int_splat((uint32_t)use ^ THREEFRY_PARITY))};
    int_lanes a = int_add(id, key[0]), b = int_add(tick, key[1]);
    UNROLL_FULLY
    for (uint32_t round = 0; round < THREEFRY_ROUNDS; round++) {
        const int by = threefry_rotations[round % 8];
        a = int_add(a, b);
        b = int_xor(int_or(shift_left(b, by), shift_right(b, 32 - by)), a);
        if (round % 4 == 3) {
            const uint32_t n = round / 4 + 1;
            a = int_add(a, key[n % 3]);
            b = int_add(b, int_add(key[(n + 1) % 3], int_splat(n)));
        }
    }
    return (draw){a, b};
}

INLINE lanes share_of(int_lanes bits)
{
    return mul(from_int(shift_right(bits, 8)), splat(0x1p-24f));
}

INLINE void random_between(lanes *out, lanes low, lanes high, int_lanes seed, int_lanes tick,
                           int_lanes id)
{
    lanes value =
        mul_add(sub(high, low), share_of(threefry(seed, NUMBERS_STREAM, id, tick).a), low);
    *out = pick(equal(value, high), low, value);
}

INLINE lanes either_way(int_lanes bits)
{
    return mul(sub(from_int(shift_right(bits, 16)), splat(32767.5f)), splat(0x1p-15f));
}

INLINE vec spin_at(int_lanes seed, int_lanes id, int_lanes change)
{
    draw d = threefry(seed, SPIN_STREAM, id, change);
    return (vec){either_way(d.a), either_way(shift_left(d.a, 16)), either_way(d.b), true};
}

INLINE vec eased_spin(int_lanes seed, int_lanes id, lanes changes)
{
    lanes rounded = add(changes, splat(ROUNDER));
    lanes t = add(sub(changes, sub(rounded, splat(ROUNDER))), splat(0.5f));
    t = clamped(t, splat(0), splat(1));
    vec last = spin_at(seed, id, bits_of(rounded));
    vec next = spin_at(seed, id, int_add(bits_of(rounded), int_splat(1)));
    return offset_by(last, minus(next, last), mul(mul(t, t), minus_product(splat(3), splat(2), t)));
}

INLINE vec spun(vec v, vec spin, lanes most)
{
    if (!v.has_z) {
        rotation turn = rotation_of(mul(spin.z, most));
        return vec2(minus_product(mul(v.x, turn.cosine), v.y, turn.sine),
                    mul_add(v.x, turn.sine, mul(v.y, turn.cosine)));
    }
    rotation turn = rotation_of(mul(minimum(length_of(spin), splat(1)), most));
    vec axis = unit(spin), along = scaled(axis, dot_of(axis, v));
    return offset_by(offset_by(along, minus(v, along), turn.cosine), cross_of(axis, v), turn.sine);
}

INLINE void wander(vec *facing, lanes turn_rate, lanes frequency, int_lanes seed, int_lanes id,
                   lanes time, lanes dt)
{
    lanes phase = share_of(threefry(seed, PHASE_STREAM, id, int_splat(0)).a);
    lanes changes = mul_add(mul_add(dt, splat(0.5f), time), frequency, phase),
          most = mul(turn_rate, dt);
    flags moves = both(greater(dt, splat(0)), greater(most, splat(0)));
    flags is_bounded = both(less(most, splat(INFINITY)), less(magnitude(changes), splat(INFINITY)));
    vec turned = spun(unit(*facing), eased_spin(seed, id, changes), most);
    *facing = pick_vec(both(has_direction(*facing), both(moves, is_bounded)), turned, *facing);
}

#include "agents/random/loops.h"
