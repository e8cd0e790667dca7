/* Gives each member a slot, so that the total way is short and the group keeps its order.
 *
 * Recursive bisection cuts the slots in two, along the ranks or across them, and cuts the members
 * the same way into parts of the same sizes. So those in front take the front slots, and those on
 * the left the left ones, in n log n time. That comes near to the least sum of squared distances,
 * under which members that set out and arrive together never meet (Turpin, Michael and Kumar,
 * "CAPT", 2014). Swaps within blocks of neighbours then bring it nearer.
 *
 * For a far goal the total way is then all but the least. Where it may not be, as when a group
 * forms up where it stands, an auction shortens it.
 */
#include "nav/formations/assignment.h"

#include "base/arena.h"
#include "nav/formations/auction.h"

/* Points that are being put in order, and where each came from, if that is wanted. */
typedef struct point_list {
    xy *at;
    uint32_t *origins;
} point_list;

/* Member i has slot i. */
typedef struct matching {
    point_list members, slots;
    xy facing;
    size_t block; /* the most that are refined together */
} matching;

typedef struct interval {
    float low, high;
} interval;

static point_list take_point_list(arena *from, size_t count)
{
    point_list list = {.at = take_array(from, count, sizeof(xy))};
    list.origins = take_array(from, count, sizeof(uint32_t));
    return list;
}

uint64_t swt_assignment_bytes(size_t count)
{
    arena measure = open_arena(NULL);
    take_point_list(&measure, count);
    return measure.used;
}

INLINE void swap_points(point_list list, size_t i, size_t j)
{
    xy_swap(&list.at[i], &list.at[j]);
    if (list.origins) {
        const uint32_t was = list.origins[i];
        list.origins[i] = list.origins[j];
        list.origins[j] = was;
    }
}

/* Puts first those that are short of `limit` along an axis, and returns where they end. It has no
   branch to mispredict. */
static size_t partition(point_list list, size_t begin, size_t end, xy axis, float limit)
{
    for (size_t i = begin; i < end; i++) {
        const bool is_short = xy_dot(list.at[i], axis) < limit;
        swap_points(list, begin, i);
        begin += is_short;
    }
    return begin;
}

static float next_float_up(float value)
{
    const uint32_t bits = bits_of_float(value);
    return float_of_bits(value == 0 ? 1 : value > 0 ? bits + 1 : bits - 1);
}

/* Quickselect: leaves none before `cut` that is further along the axis than one from there on. The
   pivots are pseudo-random, since ranks and files would defeat any fixed choice. */
static void cut_at(point_list list, size_t begin, size_t end, xy axis, size_t cut)
{
    for (uint32_t random = (uint32_t)cut; begin < cut && cut < end;) {
        random = random * 1664525u + 1013904223u;
        const size_t chosen = begin + (size_t)((uint64_t)random * (end - begin) >> 32);
        const float pivot = xy_dot(list.at[chosen], axis);
        const size_t less = partition(list, begin, end, axis, pivot);
        if (less == begin) /* The pivot is the least, so pass over it and its equals. */
            begin = partition(list, begin, end, axis, next_float_up(pivot));
        else if (less <= cut)
            begin = less;
        else
            end = less;
    }
}

static interval extent_along(const xy *points, size_t begin, size_t end, xy axis)
{
    interval extent = {FLT_MAX, -FLT_MAX};
    for (size_t i = begin; i < end; i++) {
        const float along = xy_dot(points[i], axis);
        extent = (interval){lesser(extent.low, along), larger(extent.high, along)};
    }
    return extent;
}

/* Cuts two or more members and their slots alike, and returns where. */
static size_t bisect(const matching *m, size_t begin, size_t end)
{
    /* Order matters most on the axis along which both are spread out. */
    xy axis = m->facing;
    float limit = 0, most_spread = -1;
    for (int turn = 0; turn < 2; turn++) {
        const xy along = turn ? m->facing : xy_left(m->facing);
        const interval slots = extent_along(m->slots.at, begin, end, along);
        const interval members = extent_along(m->members.at, begin, end, along);
        const float spread = (slots.high - slots.low) * (members.high - members.low);
        if (spread > most_spread) {
            most_spread = spread;
            axis = along;
            /* Just off the middle, where rounding would split a rank at random. */
            limit = slots.low + 0.4973f * (slots.high - slots.low);
        }
    }

    size_t cut = partition(m->slots, begin, end, axis, limit);
    const size_t least_part = (end - begin + 7) / 8;
    if (cut < begin + least_part || cut > end - least_part) {
        cut = begin + (end - begin) / 2;
        cut_at(m->slots, begin, end, axis, cut);
    }
    cut_at(m->members, begin, end, axis, cut);
    return cut;
}

/* Swaps the slots of any two that would have to pass each other, which lessens the sum of squared
   distances. Returns whether there were any. */
static bool untangle(xy *slots, const xy *members, size_t count)
{
    bool has_swapped = false;
    for (size_t i = 1; i < count; i++)
        for (size_t j = 0; j < i; j++)
            if (RARELY(xy_dot(xy_minus(members[i], members[j]), xy_minus(slots[i], slots[j])) <
                       0)) {
                xy_swap(&slots[i], &slots[j]);
                has_swapped = true;
            }
    return has_swapped;
}

/* No part is over seven eighths of the whole, so the depth of these two is logarithmic. */
// NOLINTBEGIN(misc-no-recursion)
static void match_in_order(const matching *m, size_t begin, size_t end)
{
    if (end - begin < 2)
        return;
    const size_t cut = bisect(m, begin, end);
    match_in_order(m, begin, cut);
    match_in_order(m, cut, end);
}

static void match_in_blocks(const matching *m, size_t begin, size_t end)
{
    const size_t count = end - begin;
    if (count > m->block) {
        const size_t cut = bisect(m, begin, end);
        match_in_blocks(m, begin, cut);
        match_in_blocks(m, cut, end);
    } else if (count > 1) {
        match_in_order(m, begin, end);
        xy *slots = m->slots.at + begin;
        const xy *members = m->members.at + begin;
        for (int pass = 0; pass < 3 && untangle(slots, members, count); pass++) {
        }
        swt_auction_slots(slots, members, count);
    }
}
// NOLINTEND(misc-no-recursion)

/* Refining costs the square of a block's size, so a larger group has smaller blocks. */
static size_t block_for(size_t count)
{
    const size_t block = (size_t)512 * MOST_BIDDERS / count;
    return block > MOST_BIDDERS ? MOST_BIDDERS : block < 1 ? 1 : block;
}

void swt_assign_slots(xy *slots, const xy *members, size_t count, xy facing, void *scratch)
{
    arena memory = open_arena(scratch);
    const matching m = {take_point_list(&memory, count), {slots, NULL}, facing, block_for(count)};
    for (size_t i = 0; i < count; i++) {
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): the scratch is not NULL
        m.members.at[i] = members[i];
        m.members.origins[i] = (uint32_t)i;
    }
    match_in_blocks(&m, 0, count);

    xy *matched = memcpy(m.members.at, slots, count * sizeof *slots);
    for (size_t i = 0; i < count; i++)
        slots[m.members.origins[i]] = matched[i];
}
