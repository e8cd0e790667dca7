/* Holds a peer's answers about a crowd against ours. */
#include <math.h>

#include "bench/crowd_case.h"
#include "bench/peers/plain_grid.h"
#include "tests/support/random.h"

/* Rounding rightly decides the answer of an agent on the edge of a range or a cone. */
enum { MOST_ON_AN_EDGE = 5 };
#define TOLERANCE (1e-5f * CROWD_RANGE)

bool crowd_answers_agree(const void *ours, const void *theirs)
{
    const crowd *a = ours, *b = theirs;
    if (a->index_count != b->index_count || a->value_count != b->value_count)
        return false;
    const size_t indices_each = a->index_count / a->count, values_each = a->value_count / a->count;
    size_t wrong = 0;
    for (size_t agent = 0; agent < a->count; agent++) {
        bool differs = false;
        for (size_t i = agent * indices_each; i < (agent + 1) * indices_each; i++)
            differs |= a->indices[i] != b->indices[i];
        for (size_t i = agent * values_each; i < (agent + 1) * values_each; i++)
            differs |= !(fabsf(a->values[i] - b->values[i]) <= TOLERANCE);
        wrong += differs;
    }
    return wrong <= MOST_ON_AN_EDGE;
}

static uint64_t sum_of_list(const crowd *c, size_t agent)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < c->lengths[agent]; i++)
        sum += hash_word(1, c->indices[c->starts[agent] + i]);
    return sum;
}

bool crowd_lists_agree(const void *ours, const void *theirs)
{
    size_t wrong = 0;
    for (size_t agent = 0; agent < ((const crowd *)ours)->count; agent++)
        wrong += sum_of_list(ours, agent) != sum_of_list(theirs, agent);
    return wrong <= MOST_ON_AN_EDGE;
}

static const uint64_t *sums_of_partners(const crowd *c)
{
    uint64_t *sums = POOL_ARRAY(c->memory, uint64_t, c->count);
    for (size_t i = 0; i < c->index_count; i += 2)
        sums[c->indices[i]] += hash_word(1, c->indices[i + 1]);
    return sums;
}

bool crowd_pairs_agree(const void *ours, const void *theirs)
{
    const uint64_t *a = sums_of_partners(ours), *b = sums_of_partners(theirs);
    size_t wrong = 0;
    for (size_t agent = 0; agent < ((const crowd *)ours)->count; agent++)
        wrong += a[agent] != b[agent];
    return wrong <= MOST_ON_AN_EDGE;
}
