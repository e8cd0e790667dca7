// The jobs of peer.h in Highway, on its maths library, for the one target that the flags allow.
#include <cmath>
#include <type_traits>

#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

#include "bench/peers/peer.h"

namespace
{
using namespace hwy::HWY_NAMESPACE;

constexpr ScalableTag<float> d;
constexpr ScalableTag<uint32_t> du;
using V = Vec<decltype(d)>;
using M = Mask<decltype(d)>;
constexpr float tau = 6.28318531f;

// The agents of one step: a whole vector of them, or the few that are left.
template <bool is_whole> struct Step {
    size_t first, count;

    V load(const float *from) const
    {
        return is_whole ? LoadU(d, from + first) : LoadN(d, from + first, count);
    }
    void store(float *to, V values) const
    {
        is_whole ? StoreU(values, d, to + first) : StoreN(values, d, to + first, count);
    }
    M among(M passed) const
    {
        return is_whole ? passed : And(passed, FirstN(d, count));
    }
    size_t list(uint32_t *to, M passed) const
    {
        auto indices = Add(Iota(du, 0), Set(du, static_cast<uint32_t>(first)));
        return CompressStore(indices, RebindMask(du, among(passed)), du, to);
    }
};

template <class Body> HWY_INLINE void for_each_step(int32_t count, Body body)
{
    const size_t end = static_cast<size_t>(count), width = Lanes(d);
    size_t first = 0;
    HWY_UNROLL(2)
    for (; first + width <= end; first += width)
        body(Step<true>{first, width});
    if (first < end)
        body(Step<false>{first, end - first});
}

HWY_INLINE V all(float value)
{
    return Set(d, value);
}

HWY_INLINE V squared_length(V x, V y)
{
    return MulAdd(x, x, Mul(y, y));
}

// The estimate, and one step of Newton's method.
HWY_INLINE V inverse_root(V squared)
{
    V guess = ApproximateReciprocalSqrt(squared);
    return Mul(Mul(guess, all(0.5f)), NegMulAdd(Mul(squared, guess), guess, all(3)));
}

HWY_INLINE V short_way(V from, V to)
{
    V gap = Sub(to, from);
    return NegMulAdd(Round(Mul(gap, all(1 / tau))), all(tau), gap);
}

HWY_INLINE V capped(V turn, V cap)
{
    return Clamp(turn, Neg(cap), cap);
}

HWY_INLINE V smoothed(V value, V target, V weight)
{
    V next = MulAdd(Sub(target, value), weight, value);
    M lands = Le(AbsDiff(target, next), Mul(Max(Abs(target), all(1)), all(1e-5f)));
    return IfThenElse(lands, target, next);
}

int32_t within_range(uint32_t *hits, float from_x, float from_y, const float *x, const float *y,
                     float range, int32_t count)
{
    size_t found = 0;
    for_each_step(count, [&](auto step) {
        V squared = squared_length(Sub(step.load(x), all(from_x)), Sub(step.load(y), all(from_y)));
        found += step.list(hits + found, Le(squared, all(range * range)));
    });
    return static_cast<int32_t>(found);
}

int32_t in_cone(uint32_t *hits, float eye_x, float eye_y, float facing_x, float facing_y,
                const float *x, const float *y, float range, float half_angle, int32_t count)
{
    float cosine = std::cos(half_angle);
    V edge = all(cosine * std::abs(cosine) * (facing_x * facing_x + facing_y * facing_y));
    size_t found = 0;
    for_each_step(count, [&](auto step) {
        V dx = Sub(step.load(x), all(eye_x)), dy = Sub(step.load(y), all(eye_y));
        V squared = squared_length(dx, dy);
        V ahead = MulAdd(dx, all(facing_x), Mul(dy, all(facing_y)));
        found += step.list(hits + found, MaskedGe(Le(squared, all(range * range)),
                                                  Mul(ahead, Abs(ahead)), Mul(edge, squared)));
    });
    return static_cast<int32_t>(found);
}

void rotate_toward(float *angle, const float *target, float max_step, int32_t count)
{
    for_each_step(count, [&](auto step) {
        V now = step.load(angle);
        step.store(angle, Add(now, capped(short_way(now, step.load(target)), all(max_step))));
    });
}

void smooth(float *value, const float *target, float rate, float dt, int32_t count)
{
    V weight = all(1 - std::exp(-rate * dt));
    for_each_step(count, [&](auto step) {
        step.store(value, smoothed(step.load(value), step.load(target), weight));
    });
}

void smooth_each(float *value, const float *target, const float *rate, float dt, int32_t count)
{
    for_each_step(count, [&](auto step) {
        V weight = Sub(all(1), Exp(d, Mul(ZeroIfNegative(step.load(rate)), all(-dt))));
        step.store(value, smoothed(step.load(value), step.load(target), weight));
    });
}

void look_at(float *heading, const float *x, const float *y, float target_x, float target_y,
             float damping, float max_step, int32_t count)
{
    for_each_step(count, [&](auto step) {
        V dx = Sub(all(target_x), step.load(x)), dy = Sub(all(target_y), step.load(y));
        V now = step.load(heading), gap = short_way(now, Atan2(d, dy, dx));
        V turn =
            capped(MaskedMulOr(gap, Gt(Abs(gap), all(1e-5f)), gap, all(damping)), all(max_step));
        step.store(heading, MaskedAddOr(now, Or(Ne(dx, Zero(d)), Ne(dy, Zero(d))), now, turn));
    });
}

void normalize(float *out_x, float *out_y, const float *x, const float *y, int32_t count)
{
    for_each_step(count, [&](auto step) {
        V vx = step.load(x), vy = step.load(y), squared = squared_length(vx, vy);
        V scale = IfThenElseZero(Ge(squared, all(1e-30f)), inverse_root(squared));
        step.store(out_x, Mul(vx, scale));
        step.store(out_y, Mul(vy, scale));
    });
}

void move_toward(float *x, float *y, const float *target_x, const float *target_y, float max_step,
                 int32_t count)
{
    V near = all(std::fmax(max_step * std::abs(max_step), 1e-30f));
    for_each_step(count, [&](auto step) {
        V from_x = step.load(x), from_y = step.load(y);
        V to_x = step.load(target_x), to_y = step.load(target_y);
        V dx = Sub(to_x, from_x), dy = Sub(to_y, from_y), squared = squared_length(dx, dy);
        V share = Mul(all(max_step), inverse_root(squared));
        M lands = Le(squared, near);
        step.store(x, IfThenElse(lands, to_x, MulAdd(dx, share, from_x)));
        step.store(y, IfThenElse(lands, to_y, MulAdd(dy, share, from_y)));
    });
}

void direction(float *cosine, float *sine, const float *angle, int32_t count)
{
    for_each_step(count, [&](auto step) {
        V s, c;
        SinCos(d, step.load(angle), s, c);
        step.store(cosine, c);
        step.store(sine, s);
    });
}

// The bearing that a guard needs for turning also tests its cone, with no sine or cosine.
int32_t guards(float *heading, float *alert, const float *x, const float *y, const float *range,
               const float *turn_step, const float *sweep_goal, float player_x, float player_y,
               float half_angle, float alert_rate, float dt, int32_t count)
{
    V weight = all(1 - std::exp(-alert_rate * dt));
    size_t sightings = 0;
    for_each_step(count, [&](auto step) {
        V dx = Sub(all(player_x), step.load(x)), dy = Sub(all(player_y), step.load(y));
        V now = step.load(heading), reach = step.load(range);
        V to_player = short_way(now, Atan2(d, dy, dx));
        M is_seen = MaskedLe(Le(squared_length(dx, dy), Mul(reach, reach)), Abs(to_player),
                             all(half_angle));
        V turn = IfThenElse(is_seen, to_player, short_way(now, step.load(sweep_goal)));
        step.store(heading, Add(now, capped(turn, step.load(turn_step))));
        step.store(alert, smoothed(step.load(alert), IfThenElseZero(is_seen, all(1)), weight));
        sightings += CountTrue(d, step.among(is_seen));
    });
    return static_cast<int32_t>(sightings);
}
} // namespace

#define OWN(name) name,
extern "C" const peer PEER = {LOOP_JOBS(OWN) nullptr};
