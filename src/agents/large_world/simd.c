/* Each loop has copies in which the common strides are constants. */
#include "agents/large_world/runs.h"
#include "maths/registers/doubles.h"

INLINE void offset_loop(run out, run position, run origin, size_t count)
{
    const doubles same = d_load(origin.at, 0);
    for (size_t i = 0; i < count; i += DOUBLES) {
        doubles from = origin.stride == 0 ? same : d_load(element_in(origin, i), origin.stride);
        doubles offset = d_sub(d_load(element_in(position, i), position.stride), from);
        d_store_floats(element_in(out, i), out.stride, offset);
    }
}

void OF_BACKEND(offset_from)(const run runs[3], size_t count)
{
    const run out = {runs[0].at, sizeof(float)}, position = {runs[1].at, sizeof(double)};
    const bool into_array = runs[0].stride == out.stride,
               from_array = runs[1].stride == position.stride;
    if (into_array && from_array && runs[2].stride == sizeof(double))
        offset_loop(out, position, (run){runs[2].at, sizeof(double)}, count);
    else if (into_array && from_array && runs[2].stride == 0)
        offset_loop(out, position, (run){runs[2].at, 0}, count);
    else if (into_array && runs[1].stride > sizeof(double) && runs[2].stride == 0)
        offset_loop(out, runs[1], (run){runs[2].at, 0}, count);
    else
        offset_loop(runs[0], runs[1], runs[2], count);
}

INLINE void movement_loop(run position, run movement, run scale, size_t count)
{
    const doubles same = d_load_floats(scale.at, 0);
    for (size_t i = 0; i < count; i += DOUBLES) {
        doubles times =
            scale.stride == 0 ? same : d_load_floats(element_in(scale, i), scale.stride);
        doubles step = d_mul(d_load_floats(element_in(movement, i), movement.stride), times);
        doubles was = d_load(element_in(position, i), position.stride), moved = d_add(was, step);
        d_store(element_in(position, i), position.stride,
                scale.stride == 0 ? moved : d_pick_if_zero(times, was, moved));
    }
}

void OF_BACKEND(add_movement)(const run runs[3], size_t count)
{
    if (runs[2].stride == 0 && float_at(runs[2].at) == 0)
        return;
    const run movement = {runs[1].at, sizeof(float)}, scale = {runs[2].at, 0};
    const bool is_usual = runs[1].stride == movement.stride && runs[2].stride == 0;
    if (is_usual && runs[0].stride == sizeof(double))
        movement_loop((run){runs[0].at, sizeof(double)}, movement, scale, count);
    else if (is_usual && runs[0].stride > sizeof(double))
        movement_loop(runs[0], movement, scale, count);
    else
        movement_loop(runs[0], runs[1], runs[2], count);
}
