/* The nearest targets that no wall hides, by testing visibility lazily.
 *
 * A group ranks a few more candidates than it wants, and its observers join a pool of those that
 * are pending. In each round an observer casts as many rays as it still lacks answers, nearest
 * first, so none is wasted, and the pool keeps the registers full. One that runs out of candidates
 * searches on alone. Every target nearer than an observer's next candidate has been tested.
 */
#include "grid/nearest/ranking.h"
#include "grid/search/rays.h"
#include "grid/search/single.h"

enum { QUEUE = 12, SPARE_CANDIDATES = 2 };

typedef struct pending {
    uint32_t slot, found, hidden;
    uint8_t next, count;   /* in the queue */
    bool has_more;         /* beyond it */
    uint32_t queue[QUEUE]; /* the slots of candidates, nearest first */
} pending;

typedef struct pending_pool {
    const nearest_query *q;
    search_part left; /* the observers that have yet to join */
    uint32_t row;     /* these two are kept for the next group_walk */
    float reach;
    float usual_reach;
    unsigned count;
    pending observers[MOST_RAYS];
} pending_pool;

/* With the bits that the lanes give. */
INLINE float squared_between(const search *s, uint32_t observer, uint32_t target)
{
    float *const *from = s->observers->position, *const *to = s->targets->position;
    const float x = to[0][target] - from[0][observer], y = to[1][target] - from[1][observer];
    const float z = s->has_z ? to[2][target] - from[2][observer] : 0;
    return x * x + y * y + z * z;
}

/* Orders as the answers do: by distance, then by index. */
INLINE uint64_t rank_of(const search *s, uint32_t observer, uint32_t target)
{
    return (uint64_t)bits_of_float(squared_between(s, observer, target)) << 32 |
           s->targets->index[target];
}

INLINE float squared_in_rank(uint64_t rank)
{
    return float_of_bits((uint32_t)(rank >> 32));
}

/* One observer's search for its next candidates. */
typedef struct refill {
    const search *among;
    pending *who;
    unsigned length;
    uint64_t least, limit; /* the ranks that count, with the first included */
    uint64_t ranks[QUEUE];
    rays waiting;
} refill;

INLINE void enqueue(refill *r, uint32_t target, uint64_t rank)
{
    pending *who = r->who;
    if (rank >= r->limit)
        return;
    unsigned i = who->count < r->length ? who->count++ : r->length - 1;
    for (; i > 0 && rank < r->ranks[i - 1]; i--) {
        r->ranks[i] = r->ranks[i - 1];
        who->queue[i] = who->queue[i - 1];
    }
    r->ranks[i] = rank;
    who->queue[i] = target;
    if (who->count == r->length)
        r->limit = r->ranks[r->length - 1];
}

static void enqueue_clear(refill *r)
{
    for (uint64_t clear = swt_clear_rays(r->among, &r->waiting); clear; clear &= clear - 1) {
        const uint32_t target = r->waiting.target[lowest_bit(clear)];
        enqueue(r, target, rank_of(r->among, r->who->slot, target));
    }
    r->waiting.count = 0;
}

INLINE void offer_candidate(refill *r, uint32_t target)
{
    const uint64_t rank = rank_of(r->among, r->who->slot, target);
    if (rank < r->least || rank >= r->limit)
        return;
    if (r->who->hidden < MANY_HIDDEN)
        enqueue(r, target, rank);
    else if (add_ray(&r->waiting, r->who->slot, target))
        enqueue_clear(r);
}

/* Offers those from the rank `least` out to `reach`, and returns how many slots that went over. */
static size_t offer_ring(refill *r, const single_observer *o, float reach)
{
    const float inner = squared_in_rank(r->least), outer = reach * reach;
    size_t slots = 0;
    for (walk rows = walk_within(o, r->among, reach); next_run(&rows);) {
        slots += rows.run.end - rows.run.begin;
        for (slot_run run = rows.run; run.begin < run.end; run.begin += LANES) {
            const float worst = squared_in_rank(r->limit);
            unsigned found = found_in_run(o, r->among, run, inner, worst < outer ? worst : outer);
            for (; found; found &= found - 1)
                offer_candidate(r, run.begin + lowest_bit(found));
        }
    }
    if (r->waiting.count > 0)
        enqueue_clear(r);
    const uint64_t past_ring = (uint64_t)(bits_of_float(outer) + 1) << 32;
    r->least = r->least > past_ring ? r->least : past_ring;
    return slots;
}

/* Queues the candidates that come after those it had. Once many were hidden, it queues only those
   in sight, so that a walled-in observer does not filter its whole range for every few rays. */
static NOINLINE void refill_queue(const pending_pool *p, pending *who)
{
    const search *s = &p->q->among;
    single_observer o;
    open_single(&o, s, who->slot, p->q->range);

    refill r;
    r.among = s;
    r.who = who;
    const size_t lacking = p->q->k - who->found;
    r.length = who->hidden >= MANY_HIDDEN && lacking < QUEUE ? (unsigned)lacking : QUEUE;
    r.least = who->count ? rank_of(s, who->slot, who->queue[who->count - 1]) + 1 : 0;
    r.limit = (uint64_t)bits_of_float(INFINITY) << 32;
    r.waiting.count = 0;
    who->next = who->count = 0;

    /* It starts as far out as would hold a queue, were the crowd even. Through empty space the
       steps lengthen, so that any range takes only a few. */
    const float range = o.one.longest_range, tried = (float)who->found + (float)who->hidden + 1;
    float reach = sqrtf(squared_in_rank(r.least) * (1 + QUEUE / tried)), growth = 2;
    reach = reach > p->usual_reach ? reach : p->usual_reach;
    for (size_t slots = 0;; reach *= growth) {
        reach = reach < range ? reach : range;
        const size_t before = slots;
        slots = offer_ring(&r, &o, reach);
        if (who->count > 0 || reach == range)
            break;
        growth = slots > before ? 2 : 2 * growth;
    }
    who->has_more = who->count == r.length || reach < range;
}

INLINE void give_answer(const nearest_query *q, pending *who, uint32_t index, float distance)
{
    const size_t place = q->among.observers->index[who->slot] * q->k + who->found++;
    q->indices[place] = index;
    write_at(q->distances, place, distance);
}

static NOINLINE void cast_round(pending_pool *p)
{
    const nearest_query *q = p->q;
    const search *s = &q->among;
    rays r;
    uint8_t caster[MOST_RAYS];
    unsigned count = 0;
    for (unsigned i = 0; i < p->count; i++) {
        const pending *who = &p->observers[i];
        size_t lacking = q->k - who->found;
        for (unsigned at = who->next; at < who->count && lacking > 0 && count < MOST_RAYS;
             at++, lacking--) {
            caster[count] = (uint8_t)i;
            r.observer[count] = who->slot;
            r.target[count++] = who->queue[at];
        }
    }
    /* Those that would leave a register part empty wait for the next round. */
    r.count = count > LANES ? count - count % LANES : count;

    const uint64_t clear = swt_clear_rays(s, &r);
    for (unsigned i = 0; i < r.count; i++) {
        pending *who = &p->observers[caster[i]];
        who->next++;
        who->hidden += !(clear >> i & 1);
    }
    for (uint64_t left = clear; left; left &= left - 1) {
        const unsigned i = lowest_bit(left);
        give_answer(q, &p->observers[caster[i]], s->targets->index[r.target[i]],
                    sqrtf(squared_between(s, r.observer[i], r.target[i])));
    }
}

/* Only a observer that has seen nobody can be, and it is asked before it searches far. */
INLINE bool is_in_wall(const search *s, const pending *who)
{
    return who->found == 0 && who->hidden < QUEUE && swt_is_eye_in_wall(s, who->slot);
}

/* Leaves only observers that have a ray to cast. */
static void retire_answered(pending_pool *p)
{
    const nearest_query *q = p->q;
    unsigned kept = 0;
    for (unsigned i = 0; i < p->count; i++) {
        pending *who = &p->observers[i];
        if (RARELY((who->next == who->count) & (who->found < q->k))) {
            if (who->has_more && !is_in_wall(&q->among, who))
                refill_queue(p, who);
            while (who->next == who->count && who->found < q->k)
                give_answer(q, who, SWT_NONE, FLT_MAX);
        }
        const pending moved = *who;
        p->observers[kept] = moved;
        kept += moved.found < q->k;
    }
    p->count = kept;
}

/* The lanes broke ties by slot. This breaks them by index, and drops those that tie with the last
   of a full ranking, since a lower index may have been left out. */
static NOINLINE void settle_ties(const search *s, pending *who)
{
    const unsigned count = who->count;
    const float last = squared_between(s, who->slot, who->queue[count - 1]);
    refill r = {.who = who, .length = QUEUE, .limit = UINT64_MAX};
    who->count = 0;
    for (unsigned i = 0; i < count; i++)
        if (!who->has_more || squared_between(s, who->slot, who->queue[i]) < last)
            enqueue(&r, who->queue[i], rank_of(s, who->slot, who->queue[i]));
}

static NOINLINE void admit_group(pending_pool *p, const group *g, broad_phase *broad)
{
    const size_t wanted = p->q->k + SPARE_CANDIDATES + 1;
    ranked ranks[QUEUE];
    ranking r;
    r.best = ranks;
    r.is_first = true;
    r.length = wanted < QUEUE ? wanted : QUEUE;
    rank_next(g, broad, &r, &p->usual_reach);

    uint32_t targets[QUEUE][LANES], counts[LANES];
    int_lanes count = int_splat(0);
    unsigned ties = 0;
    for (size_t place = 0; place < r.length; place++) {
        const flags is_some = int_differs(r.best[place].index, int_splat(INT32_MAX));
        int_store(targets[place], r.best[place].index);
        count = count_one_if(is_some, count);
        if (place > 0)
            ties |= bits_of_flags(both(is_some, equal(r.best[place].distance_squared,
                                                      r.best[place - 1].distance_squared)));
    }
    int_store(counts, count);

    for (unsigned lane = 0; lane < g->size; lane++) {
        pending *who = &p->observers[p->count++];
        who->slot = slot_of(&p->q->among, g) + lane;
        who->found = who->hidden = who->next = 0;
        who->count = (uint8_t)counts[lane];
        who->has_more = counts[lane] == r.length;
        for (size_t place = 0; place < r.length; place++)
            who->queue[place] = targets[place][lane];
        if (RARELY(ties >> lane & 1))
            settle_ties(&p->q->among, who);
        else /* the last may tie with one that was left out */
            who->count = (uint8_t)(who->count - who->has_more);
    }
}

/* The broad phase lasts only this long, since it would not fit on the stack beside the rays. */
static NOINLINE void fill_pool(pending_pool *p)
{
    const nearest_query *q = p->q;
    group_walk groups;
    OF_BACKEND(open_groups)(&groups, &q->among, &p->left);
    groups.row = p->row;
    groups.reach = p->reach;
    for (const group *g;
         p->count + LANES <= MOST_RAYS && (g = OF_BACKEND(next_group)(&groups)) != NULL;) {
        prefetch_next(&q->among, g, q->indices, q->k);
        prefetch_next(&q->among, g, q->distances.data, q->distances.step * q->k);
        give_range(&groups, lanes_at(q->range, g));
        admit_group(p, g, &groups.broad);
        groups.reach = p->usual_reach < groups.reach ? p->usual_reach : groups.reach;
    }
    p->left.first = groups.slot;
    p->row = groups.row;
    p->reach = groups.reach;
}

void OF_BACKEND(grid_nearest_in_sight)(const search *s, search_part *part)
{
    pending_pool p;
    p.q = (const nearest_query *)s;
    p.left = *part;
    p.count = p.row = 0;
    p.reach = 1 / s->targets->cells_per_unit[1];
    p.usual_reach = p.reach / 2 + LEAST_LENGTH;
    while (p.left.first < p.left.end || p.count > 0) {
        if (p.left.first < p.left.end && p.count <= MOST_RAYS / 2)
            fill_pool(&p);
        cast_round(&p);
        retire_answered(&p);
    }
}
