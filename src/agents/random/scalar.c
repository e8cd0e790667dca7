#include "agents/random/draw.h"
#include "batch/one_agent.h"

/* What rounds up to `high` goes to `low`, which rounding leaves short by as much. */
INLINE void random_between(float *out, float low, float high, uint32_t seed, uint32_t tick,
                           uint32_t id)
{
    float value = (high - low) * share_of(threefry(seed, NUMBERS_STREAM, id, tick).a) + low;
    *out = value == high ? low : value;
}

/* The top 16 bits, spread evenly about 0 and within 1 of it. */
INLINE float either_way(uint32_t bits)
{
    return ((float)(bits >> 16) - 32767.5f) * 0x1p-15f;
}

/* An agent's angular velocity at one of its changes of mind. In 2D only z counts. */
INLINE vec spin_at(uint32_t seed, uint32_t id, uint32_t change)
{
    draw d = threefry(seed, SPIN_STREAM, id, change);
    return (vec){either_way(d.a), either_way(d.a << 16), either_way(d.b), true};
}

/* `changes` counts them, with a fraction. The bits of the rounded sum name the last one. */
INLINE vec eased_spin(uint32_t seed, uint32_t id, float changes)
{
    float rounded = changes + ROUNDER;
    float t = clamped(changes - (rounded - ROUNDER) + 0.5f, 0, 1);
    vec last = spin_at(seed, id, bits_of_float(rounded));
    vec next = spin_at(seed, id, bits_of_float(rounded) + 1);
    return plus(last, scaled(minus(next, last), t * t * (3 - 2 * t)));
}

/* The spin is taken in the middle of the tick, so the error falls with the square of dt. Each agent
   has a phase of its own, so that a crowd does not change its mind in step. */
INLINE void wander(vec *facing, float turn_rate, float frequency, uint32_t seed, uint32_t id,
                   float time, float dt)
{
    float phase = share_of(threefry(seed, PHASE_STREAM, id, 0).a);
    float changes = (dt * 0.5f + time) * frequency + phase, most = turn_rate * dt;
    if (!(has_direction(*facing) && dt > 0 && most > 0 && most < INFINITY &&
          fabsf(changes) < INFINITY))
        return;

    vec spin = eased_spin(seed, id, changes), v = unit(*facing);
    if (!v.has_z) {
        rotation turn = rotation_of(spin.z * most);
        *facing = vec2(v.x * turn.cosine - v.y * turn.sine, v.x * turn.sine + v.y * turn.cosine);
        return;
    }
    rotation turn = rotation_of(minimum(length_of(spin), 1) * most);
    vec axis = unit(spin), along = scaled(axis, dot_of(axis, v));
    *facing = plus(plus(along, scaled(minus(v, along), turn.cosine)),
                   scaled(cross_of(axis, v), turn.sine));
}

#include "agents/random/loops.h"
