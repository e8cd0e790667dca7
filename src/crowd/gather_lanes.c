/* Reads the caller's columns, cleaned of values that have no meaning: as they lie for the survey,
   and in the grid's order for the stages. */
#include "crowd/discs.h"

/* Products of four such values are still finite. */
#define LARGEST 1e9f

/* With no `max_speed`, an agent goes as fast as it wishes. One that wishes little may still step
   aside, at this many radii a second. */
#define DODGING_PACE 4.0f

INLINE lanes cleaned(column_kind kind, lanes value)
{
    const flags is_positive = greater(value, splat(0));
    switch (kind) {
    case SIGNED:
        return only_if(less_equal(magnitude(value), splat(LARGEST)), value);
    case SIZE:
        return only_if(both(is_positive, less_equal(value, splat(LARGEST))), value);
    case INVERSE:
        return pick(greater(value, splat(1 / LARGEST)),
                    only_if(less_equal(value, splat(1e30f)), divide(splat(1), value)),
                    pick(is_positive, splat(LARGEST), splat(1)));
    case LAYER_BITS:
        return pick(int_equal(bits_of(value), int_splat(0)), with_bits(int_splat(SWT_ANY_LAYER)),
                    value);
    default:
        return value;
    }
}

INLINE lanes usual_top_speed(vec wish, lanes radius)
{
    return maximum(length_of(wish), mul(splat(DODGING_PACE), radius));
}

INLINE flags is_before(size_t first, size_t end)
{
    return int_less(lane_numbers(),
                    int_splat((uint32_t)(end - first < LANES ? end - first : LANES)));
}

/* Fills a block. Past the first `count`, a column that is not uniform has zeros. */
static void gather_column(float *restrict to, floats_in from, column_kind kind,
                          const uint32_t *agents, size_t count)
{
    size_t i = 0;
    for (; from.step != 0 && i < count; i += LANES) {
        const lanes values = from.step == 1 ? load_indexed(from.data, 1, agents + i)
                                            : load_indexed(from.data, from.step, agents + i);
        store(to + i, only_if(is_before(i, count), cleaned(kind, values)));
    }
    const lanes rest = from.step ? splat(0) : cleaned(kind, load_indexed(from.data, 0, in_order));
    for (; i < CROWD_BLOCK; i += LANES)
        store(to + i, rest);
}

/* Fills one block of each kept column that has this step. */
static void gather_kept_columns(const crowd_call *c, size_t step, size_t first,
                                const uint32_t *agents, size_t count)
{
    for (crowd_column name = 0; name < KEPT_COLUMNS; name++) {
        const agent_column *own = &c->columns[name];
        if (own->step != step)
            continue;
        const column_kind kind = rule_of(name).kind;
        const floats_in bits = {(const float *)own->bits.data, own->bits.step};
        gather_column((float *)own->by_slot + first, kind == LAYER_BITS ? bits : own->floats, kind,
                      agents, count);
    }
}

void OF_BACKEND(fill_uniform_columns)(const crowd_call *c)
{
    gather_kept_columns(c, 0, 0, in_order, 0);
}

void OF_BACKEND(gather_block)(gathered_block *restrict to, const crowd_call *restrict c,
                              size_t first)
{
    const size_t count = count_bits(placed_in_block(c, first));
    const uint32_t *agents = c->agent + first;
    gather_kept_columns(c, 1, first, agents, count);
    gather_column(to->radius, c->columns[RADIUS].floats, SIZE, agents, count);
    gather_column(to->inverse_mass, c->columns[MASS].floats, INVERSE, agents, count);
    gather_column(c->range + first, c->columns[RANGE].floats, SIZE, agents, count);
    if (c->settles)
        gather_column(c->rests + first, as_input(c->rest), SIZE, agents, count);
    for (unsigned a = 0; a < 2; a++) {
        gather_column(to->velocity[a], as_input(c->velocity[a]), SIGNED, agents, count);
        if (c->has_pushes)
            gather_column(c->pushes[a] + first, as_input(c->push[a]), SIGNED, agents, count);
    }
    for (size_t i = 0, slot = first; i < CROWD_BLOCK; i += LANES, slot += LANES) {
        const flags is_placed = is_before(i, i < count ? count : i);
        number_slots(c->grid.index + slot, slot);
        store_vec(c->start, slot,
                  vec_only_if(is_placed, vec_at(c->grid.position, i < count ? slot : 0)));
        if (!c->columns[MAX_SPEED].is_given)
            store((float *)c->columns[MAX_SPEED].by_slot + slot,
                  only_if(is_placed,
                          usual_top_speed(column_vec(c, WISH_X, slot), load(to->radius + i))));
    }
}

/* The agents from `first`. Lanes from `end` on repeat the first. */
INLINE lanes values_from(floats_in values, size_t first, size_t end)
{
    if (values.step == 1 && end - first >= LANES)
        return load(values.data + first);
    uint32_t index[LANES];
    int_store(index, int_only_if(is_before(first, end), lane_numbers()));
    return load_indexed(values.data + first * values.step, values.step, index);
}

INLINE lanes cleaned_from(const crowd_call *c, crowd_column name, size_t first, size_t end)
{
    return c->columns[name].step == 0 && name < KEPT_COLUMNS
               ? load(floats_at(c, name, 0))
               : cleaned(rule_of(name).kind, values_from(c->columns[name].floats, first, end));
}

/* The bits of radii are summed in halves, which so few cannot overflow. */
enum { SUMMED_AT_ONCE = 1 << 14 };

INLINE uint64_t sum_of_lanes(int_lanes a)
{
    uint32_t each[LANES];
    int_store(each, a);
    uint64_t sum = 0;
    for (unsigned i = 0; i < LANES; i++)
        sum += each[i];
    return sum;
}

crowd_survey OF_BACKEND(survey_agents)(const crowd_call *c, size_t first, size_t end,
                                       float most_radius)
{
    crowd_survey found = {0};
    lanes fastest = splat(0), narrowest = splat(INFINITY), widest = splat(0);
    while (first < end) {
        int_lanes low_bits = int_splat(0), high_bits = low_bits, counted = low_bits;
        for (size_t n = 0; n < SUMMED_AT_ONCE && first < end; n++, first += LANES) {
            const lanes radius = cleaned_from(c, RADIUS, first, end);
            const lanes speed = c->columns[MAX_SPEED].is_given
                                    ? cleaned_from(c, MAX_SPEED, first, end)
                                    : usual_top_speed(vec2(cleaned_from(c, WISH_X, first, end),
                                                           cleaned_from(c, WISH_Y, first, end)),
                                                      radius);
            /* An agent that is nowhere has no say, unless its value is that of all. */
            const flags is_placed = is_finite(vec2(values_from(places_of(c, 0), first, end),
                                                   values_from(places_of(c, 1), first, end)));
            fastest =
                maximum(c->columns[MAX_SPEED].step ? only_if(is_placed, speed) : speed, fastest);
            flags counts =
                both(both(greater(radius, splat(0)), less_equal(radius, splat(most_radius))),
                     is_before(first, end));
            counts = c->columns[RADIUS].step ? both(counts, is_placed) : counts;
            const lanes kept = only_if(counts, radius);
            widest = maximum(kept, widest);
            narrowest = minimum(pick(counts, radius, splat(INFINITY)), narrowest);
            low_bits = int_add(low_bits, int_and(bits_of(kept), int_splat(0xFFFF)));
            high_bits = int_add(high_bits, shift_right(bits_of(kept), 16));
            counted = count_one_if(counts, counted);
        }
        found.radius_bits += (sum_of_lanes(high_bits) << 16) + sum_of_lanes(low_bits);
        found.radius_count += (uint32_t)sum_of_lanes(counted);
    }
    found.fastest = greatest_lane(fastest);
    found.narrowest = least_lane(narrowest);
    found.widest = greatest_lane(widest);
    return found;
}
