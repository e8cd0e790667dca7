#include "tests/agents/accuracy/figure.h"

/* Threefry-2x32-13 as its paper gives it: the key goes in before every fourth round. */
static uint64_t encrypted(uint32_t seed, uint32_t stream, uint32_t id, uint32_t tick)
{
    static const unsigned turns[] = {13, 15, 26, 6, 17, 29, 16, 24};
    const uint32_t schedule[] = {seed, stream, 0x1BD11BDAu ^ seed ^ stream};
    uint32_t x[] = {id, tick};
    for (unsigned r = 0; r < 13; r++) {
        for (unsigned w = 0; w < 2 && r % 4 == 0; w++)
            x[w] += schedule[(r / 4 + w) % 3] + w * (r / 4);
        x[0] += x[1];
        x[1] = x[0] ^ (uint32_t)(x[1] * 0x100000001u << turns[r % 8] >> 32);
    }
    return (uint64_t)x[0] << 32 | x[1];
}

/* `call` passes floats, so a key is the bits of one. */
static uint32_t key_of(double value)
{
    return bits_of_float((float)value);
}

static double random_error(trial *t)
{
    double low = any_value(t), high = another_value(t, low);
    double seed = any_value(t), tick = any_value(t), id = any_value(t);
    double share = ldexp((double)(encrypted(key_of(seed), 0, key_of(id), key_of(tick)) >> 40), -24);
    double got = call(t, low, high, seed, tick, id).out[0].x, truth = low + share * (high - low);
    if (got == high || got < fmin(low, high) || got > fmax(low, high))
        return exactly(low == high && got == low);
    /* What rounds onto `high` comes out as `low`. */
    return fmin(fabs(got - truth), got == low ? fabs(high - truth) : HUGE_VAL) / larger(low, high);
}

static vec spin_of(double seed, double id, double change)
{
    uint64_t bits = encrypted(key_of(seed), 2, key_of(id), key_of(0x1.8p23 + change));
    vec whole = {(uint16_t)(bits >> 48), (uint16_t)(bits >> 32), (uint16_t)(bits >> 16)};
    return scaled(minus(whole, (vec){32767.5, 32767.5, 32767.5}), 1.0 / 32768);
}

static double wander_error(trial *t)
{
    vec facing = any_vector(t);
    double turn_rate = log_uniform(t, 0.1, 10), frequency = log_uniform(t, 0.1, 10);
    double seed = any_value(t), id = any_value(t), time = any_size(t), dt = any_dt(t);

    double phase = ldexp((double)(encrypted(key_of(seed), 1, key_of(id), 0) >> 40), -24);
    double changes = (time + dt / 2) * frequency + phase + 0.5, last = floor(changes);
    double part = changes - last, eased = 3 * pow(part, 2) - 2 * pow(part, 3);
    vec spin = plus(scaled(spin_of(seed, id, last), 1 - eased),
                    scaled(spin_of(seed, id, last + 1), eased));
    vec truth = t->has_z ? turned_about(facing, spin, fmin(length(spin), 1) * turn_rate * dt)
                         : turned(facing, spin.z * turn_rate * dt);
    vec got = call(t, facing, turn_rate, frequency, seed, id, time, dt).out[0];
    return distance(got, unit(truth)) / (1 + turn_rate * dt * (1 + time * frequency));
}

const figure random_figures[] = {
    {KERNEL_random, random_error, 3e-7, "of M"},
    {KERNEL_wander, wander_error, 1e-6, "of 1 + step * (1 + changes)"},
    {0},
};
