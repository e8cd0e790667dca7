/* What the loop round a formula is made of. Each folder's loops.h has a loop for each kernel, which
 * is inlined once for each shape and dimension.
 *
 * The reference includes one_agent.h first, where `lanes` is a float and `flags` a bool.
 */
#ifndef SWT_LOOP_H
#define SWT_LOOP_H

#include "batch/hits.h"

#ifndef SWT_ONE_AGENT_H
#include "maths/across.h"
#include "maths/functions.h"
#endif

/* Hits are noted as bits, and handed to the caller after each run of this many agents. */
enum { RUN_WORDS = 16, RUN = RUN_WORDS * WORD_BITS };

/* A loop's place in its batch. `shape` and the two bools are constants in each copy of the loop. */
typedef struct cursor {
    const batch *agents;
    unsigned shape;
    bool has_z, may_be_packed;
    size_t at;   /* the first agent of these lanes */
    size_t lane; /* the same, counted from the start of its run */
    size_t run_length;
    uint64_t (*words)[RUN_WORDS]; /* the hits of this run so far, for operands 0 and 1 */
} cursor;

INLINE cursor cursor_in(const batch *agents, unsigned shape, bool has_z, bool may_be_packed)
{
    return (cursor){
        .agents = agents, .shape = shape, .has_z = has_z, .may_be_packed = may_be_packed};
}

INLINE bool is_uniform(const cursor *c, unsigned k)
{
    return c->shape >> k & 1;
}

INLINE float *elements_of(const cursor *c, unsigned k, unsigned axis)
{
    return c->agents->operands[k].axis[axis].data + c->at;
}

/* Asked inside the loop, so that one copy of it serves every mix of layouts. */
INLINE bool is_packed(const cursor *c, unsigned k)
{
    return c->may_be_packed && !is_uniform(c, k) && RARELY(c->agents->packed >> k & 1);
}

INLINE float *packed_elements_of(const cursor *c, unsigned k)
{
    return c->agents->operands[k].axis[0].data + c->at * (c->has_z ? 3 : 2);
}

INLINE lanes fetch_axis(const cursor *c, unsigned k, unsigned axis)
{
    if (is_uniform(c, k))
        return splat(c->agents->operands[k].axis[axis].value);
    /* Memory would otherwise stand idle while each run's hits are listed. */
    if (WIDTH > 1 && c->words)
        PREFETCH_PAST(elements_of(c, k, axis), RUN * sizeof(float) / 2);
    return load(elements_of(c, k, axis));
}

INLINE lanes fetch_lanes(const cursor *c, unsigned k)
{
    return fetch_axis(c, k, 0);
}

INLINE vec fetch_vec(const cursor *c, unsigned k)
{
    if (is_packed(c, k)) {
        lanes v[3];
        load_packed(v, packed_elements_of(c, k), c->has_z);
        return (vec){v[0], v[1], v[2], c->has_z};
    }
    lanes z = c->has_z ? fetch_axis(c, k, 2) : splat(0);
    return (vec){fetch_axis(c, k, 0), fetch_axis(c, k, 1), z, c->has_z};
}

INLINE flags fetch_mask(const cursor *c, unsigned k)
{
    const uint64_t *mask = c->agents->operands[k].object;
    size_t i = c->agents->first + c->at;
    return flags_from_bits((unsigned)(mask[i / WORD_BITS] >> i % WORD_BITS));
}

INLINE flags fetch_mask_or_all(const cursor *c, unsigned k)
{
    return c->agents->operands[k].object ? fetch_mask(c, k) : flags_from_bits(~0u);
}

INLINE flags fetch_mask_or_none(const cursor *c, unsigned k)
{
    return c->agents->operands[k].object ? fetch_mask(c, k) : flags_from_bits(0);
}

INLINE int_lanes fetch_bits(const cursor *c, unsigned k)
{
    return bits_of(fetch_lanes(c, k));
}

/* Ids that count up arrive as the first of them, in every lane. They may be in no shape. */
INLINE int_lanes fetch_ids(const cursor *c, unsigned k)
{
    if (c->agents->operands[k].axis[0].stride != 0)
        return fetch_bits(c, k);
    return counted_up(fetch_bits(c, k), (uint32_t)(c->agents->first + c->at));
}

INLINE const void *fetch_object(const cursor *c, unsigned k)
{
    return c->agents->operands[k].object;
}

INLINE swt_limits fetch_limits(const cursor *c, unsigned k)
{
    return (swt_limits){c->agents->operands[k].object, c->agents->operands[k].length};
}

INLINE rotation fetch_rotation(const cursor *c, unsigned k)
{
    return rotation_of(fetch_lanes(c, k));
}

INLINE cone fetch_cone(const cursor *c, unsigned k)
{
    return cone_of(fetch_lanes(c, k));
}

INLINE decay fetch_decay(const cursor *c, unsigned k)
{
    return decay_of(fetch_lanes(c, k), fetch_lanes(c, k + 1));
}

INLINE void keep_axis(cursor *c, unsigned k, unsigned axis, lanes value)
{
    store(elements_of(c, k, axis), value);
}

INLINE void keep_lanes(cursor *c, unsigned k, lanes value)
{
    keep_axis(c, k, 0, value);
}

INLINE void keep_vec(cursor *c, unsigned k, vec value)
{
    if (is_packed(c, k)) {
        const lanes v[3] = {value.x, value.y, value.z};
        store_packed(packed_elements_of(c, k), v, c->has_z);
        return;
    }
    keep_axis(c, k, 0, value.x);
    keep_axis(c, k, 1, value.y);
    if (c->has_z)
        keep_axis(c, k, 2, value.z);
}

INLINE void keep_hits(cursor *c, unsigned k, flags passed)
{
    store_flags(c->words[k], c->lane, passed);
}

/* Masks are already 64 lanes wide, so a formula on masks alone may take whole words. */
INLINE uint64_t fetch_word(const cursor *c, unsigned k)
{
    return (
        (const uint64_t *)c->agents->operands[k].object)[(c->agents->first + c->at) / WORD_BITS];
}

INLINE void keep_word(cursor *c, unsigned k, uint64_t passed)
{
    c->words[k][c->lane / WORD_BITS] = passed;
}

INLINE void advance(cursor *c, size_t agents)
{
    c->at += agents;
    c->lane += agents;
}

/* A kernel with hits goes through its batch a run at a time. Returns false after the last. */
INLINE bool start_run(cursor *c)
{
    if (c->at >= c->agents->count)
        return false;
    c->lane = 0;
    c->run_length = c->agents->count - c->at < RUN ? c->agents->count - c->at : RUN;
    return true;
}

INLINE void record_run(const cursor *c, unsigned k)
{
    OF_BACKEND(record_hits)
    (c->agents->operands[k].object, c->words[k], c->agents->first + c->at - c->lane, c->run_length);
}

#endif
