/* Solves a small assignment problem nearly, by Bertsekas's auction algorithm with epsilon scaling
 * ("The auction algorithm: a distributed relaxation method for the assignment problem", 1988).
 *
 * A member with no slot takes the one whose cost and price are least, and raises its price until
 * the second best is better by epsilon. So each holder is within epsilon of its best choice, and
 * when all hold a slot, the mean cost is within epsilon of the least. In practice it is far nearer.
 *
 * The cost is the distance and a little of its square. By distance alone it is as good for one
 * member to walk through a file of others as for each of them to step up.
 */
#include "nav/formations/auction.h"

/* The square's share in the cost of a way of the mean length. */
#define CONVEXITY 0.02f

/* Epsilon halves each round, from the first share of the mean way until it is under the last. */
#define FIRST_EPSILON 0.5f
#define LAST_EPSILON 0.4f

enum { MOST_ROUNDS = 10, NOBODY = MOST_BIDDERS, LOT = 8 };

/* LOT slots that come one after another, and so lie close. A bid passes over most lots unopened. */
typedef struct lot {
    xy middle;
    float radius, least_price;
} lot;

typedef struct auction {
    const xy *members;
    size_t count, lot_count;
    lot lots[MOST_BIDDERS / LOT];
    float convexity;
    xy slots[MOST_BIDDERS];
    float prices[MOST_BIDDERS];
    uint16_t holders[MOST_BIDDERS];
} auction;

INLINE float cost_of_way(xy from, xy to, float convexity)
{
    const xy way = xy_minus(to, from);
    const float square = xy_dot(way, way);
    return sqrtf(square) + convexity * square;
}

static float mean_way(const xy *slots, const xy *members, size_t count)
{
    float total = 0;
    for (size_t i = 0; i < count; i++)
        total += xy_distance(members[i], slots[i]);
    return total / (float)count;
}

/* Whether the ways are all but as short as they can be. No way is shorter than its progress in any
   one direction, nor than the change in its distance from any one point, and the sums of those do
   not depend on who goes where. The first settles a far goal, and the second a group that gathers.
 */
static bool is_short_enough(const xy *slots, const xy *members, size_t count, float mean)
{
    xy shift = {0, 0}, middle = {0, 0};
    for (size_t i = 0; i < count; i++) {
        shift = xy_offset(shift, xy_minus(slots[i], members[i]), 1 / (float)count);
        middle = xy_offset(middle, xy_minus(slots[i], slots[0]), 1 / (float)count);
    }
    middle = xy_plus(middle, slots[0]);
    float inward = 0;
    for (size_t i = 0; i < count; i++)
        inward += xy_distance(members[i], middle) - xy_distance(slots[i], middle);
    return mean <= 1.04f * larger(xy_length(shift), inward / (float)count) + 1e-15f;
}

static size_t end_of_lot(const auction *a, size_t l)
{
    return l + 1 < a->lot_count ? (l + 1) * LOT : a->count;
}

static void bound_lots(auction *a)
{
    a->lot_count = (a->count + LOT - 1) / LOT;
    for (size_t l = 0; l < a->lot_count; l++) {
        lot *bound = &a->lots[l];
        bound->middle = xy_between(a->slots[l * LOT], a->slots[end_of_lot(a, l) - 1], 0.5f);
        for (size_t slot = l * LOT; slot < end_of_lot(a, l); slot++)
            bound->radius = larger(bound->radius, xy_distance(bound->middle, a->slots[slot]));
    }
}

static void raise_price(auction *a, size_t slot, float by)
{
    a->prices[slot] += by;
    const size_t l = slot / LOT;
    float least = FLT_MAX;
    for (size_t other = l * LOT; other < end_of_lot(a, l); other++)
        least = lesser(least, a->prices[other]);
    a->lots[l].least_price = least;
}

/* Returns the member that is outbid. It looks first where the member's slot was at the start. */
static uint16_t bid(auction *a, uint16_t member, float epsilon)
{
    const xy from = a->members[member];
    float best = FLT_MAX, second = FLT_MAX;
    size_t choice = 0;
    for (size_t seen = 0, l = member / LOT; seen < a->lot_count; seen++, l++) {
        l = l < a->lot_count ? l : 0;
        const lot *bound = &a->lots[l];
        if (xy_distance(from, bound->middle) - bound->radius + bound->least_price >= second)
            continue;
        for (size_t slot = l * LOT; slot < end_of_lot(a, l); slot++) {
            const float cost = cost_of_way(from, a->slots[slot], a->convexity) + a->prices[slot];
            second = lesser(second, larger(best, cost));
            choice = cost < best ? slot : choice;
            best = lesser(best, cost);
        }
    }
    raise_price(a, choice, second - best + epsilon);
    const uint16_t outbid = a->holders[choice];
    a->holders[choice] = member;
    return outbid;
}

/* Sells every slot again, from the prices so far. It gives up if the bids go on and on, as they do
   when epsilon is lost in rounding. */
static bool hold_round(auction *a, float epsilon)
{
    for (size_t slot = 0; slot < a->count; slot++)
        a->holders[slot] = NOBODY;
    size_t bids_left = 64 * a->count;
    for (size_t member = 0; member < a->count; member++)
        for (uint16_t bidder = (uint16_t)member; bidder != NOBODY; bidder = bid(a, bidder, epsilon))
            if (bids_left-- == 0)
                return false;
    return true;
}

/* The auction leaves faults of up to epsilon, which show as ways that cross. This swaps any two
   slots for which that costs less. */
static void uncross(xy *slots, const xy *members, size_t count, float convexity)
{
    float costs[MOST_BIDDERS];
    for (size_t i = 0; i < count; i++) {
        costs[i] = cost_of_way(members[i], slots[i], convexity);
        for (size_t j = 0; j < i; j++) {
            const float mine = cost_of_way(members[i], slots[j], convexity);
            if (mine >= costs[i] + costs[j])
                continue;
            const float theirs = cost_of_way(members[j], slots[i], convexity);
            if (mine + theirs < costs[i] + costs[j]) {
                xy_swap(&slots[i], &slots[j]);
                costs[i] = mine;
                costs[j] = theirs;
            }
        }
    }
}

void swt_auction_slots(xy *slots, const xy *members, size_t count)
{
    float mean = mean_way(slots, members, count);
    if (is_short_enough(slots, members, count, mean))
        return;

    auction a = {.members = members, .count = count, .convexity = CONVEXITY / mean};
    memcpy(a.slots, slots, count * sizeof *slots);
    bound_lots(&a);
    float epsilon = FIRST_EPSILON * mean;
    for (int round = 0; round < MOST_ROUNDS && hold_round(&a, epsilon); round++) {
        for (size_t slot = 0; slot < count; slot++)
            slots[a.holders[slot]] = a.slots[slot];
        mean = mean_way(slots, members, count);
        if (epsilon <= LAST_EPSILON * mean)
            break;
        epsilon /= 2;
    }
    uncross(slots, members, count, a.convexity);
}
