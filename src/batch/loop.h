/* The loop round a formula. BODY turns a table entry and the function of the same name into a
 * kernel_body, with one copy of the loop for each shape and dimension.
 *
 * Include it after the back end's maths, which supplies `lanes`, `flags`, `vec` and WIDTH. For the
 * reference these are one float and one bool.
 */
#ifndef SWT_BODY_H
#define SWT_BODY_H

#include "batch/kernel.h"

/* A kernel's formula has the kernel's name, and a parent's flags may have brought in POSIX's. */
#define select(...) select_formula(__VA_ARGS__)

/* Hits are noted as bits, and handed to the caller after each run of this many agents. */
enum { RUN_WORDS = 16, RUN = RUN_WORDS * WORD_BITS };

/* A loop's place in its batch. `shape` and the two bools are constants in each copy of the loop. */
typedef struct cursor {
    const batch *agents;
    unsigned shape;
    bool has_z, may_be_packed;
    size_t at;                    /* the first agent of these lanes */
    size_t lane;                  /* the same, counted from the start of its run */
    uint64_t (*words)[RUN_WORDS]; /* the hits of this run so far, for operands 0 and 1 */
} cursor;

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
    return is_uniform(c, k) ? splat(c->agents->operands[k].axis[axis].value)
                            : load(elements_of(c, k, axis));
}

INLINE lanes fetch_lanes(const cursor *c, unsigned k)
{
    return fetch_axis(c, k, 0);
}

INLINE vec fetch_vec(const cursor *c, unsigned k)
{
    if (is_packed(c, k)) {
        lanes v[3] = {splat(0), splat(0), splat(0)};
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

typedef const void *object;

INLINE object fetch_object(const cursor *c, unsigned k)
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

INLINE size_t length_of_run(const batch *agents, size_t at)
{
    return agents->count - at < RUN ? agents->count - at : RUN;
}

INLINE void record_run(const batch *agents, unsigned hit_operands, uint64_t words[2][RUN_WORDS],
                       size_t at, size_t count)
{
    for (unsigned k = 0; k < 2; k++)
        if (hit_operands >> k & 1)
            record_hits(agents->operands[k].object, words[k], agents->first + at, count);
}

// clang-format off
/*      kind                 in a formula  passed  fetched by            kept by */
#define LOCAL_IN             lanes,        ,       fetch_lanes,          NOT_KEPT
#define LOCAL_VEC            vec,          ,       fetch_vec,            NOT_KEPT
#define LOCAL_OUT            lanes,        &,      NOT_FETCHED,          keep_lanes
#define LOCAL_VEC_OUT        vec,          &,      NOT_FETCHED,          keep_vec
#define LOCAL_STATE          lanes,        &,      fetch_lanes,          keep_lanes
#define LOCAL_VEC_STATE      vec,          &,      fetch_vec,            keep_vec
#define LOCAL_HITS           flags,        &,      NOT_FETCHED,          keep_hits
#define LOCAL_MASK           flags,        ,       fetch_mask,           NOT_KEPT
#define LOCAL_MASK_OR_NONE   flags,        ,       fetch_mask_or_none,   NOT_KEPT
#define LOCAL_MASK_OR_ALL    flags,        ,       fetch_mask_or_all,    NOT_KEPT
#define LOCAL_FOUND          LOCAL_OUT
#define LOCAL_LIMITS         swt_limits,   ,       fetch_limits,         NOT_KEPT
#define LOCAL_BITS           LOCAL_IN
#define LOCAL_WALLS          object,       ,       fetch_object,         NOT_KEPT
#define LOCAL_FLOW           LOCAL_WALLS
#define LOCAL_OPTIONAL_OUT      LOCAL_OUT
#define LOCAL_OPTIONAL_VEC_OUT  LOCAL_VEC_OUT
#define LOCAL_ANGLE          rotation,     ,       fetch_rotation,       NOT_KEPT
#define LOCAL_HALF_ANGLE     cone,         ,       fetch_cone,           NOT_KEPT
#define LOCAL_RATE           decay,        ,       fetch_decay,          NOT_KEPT

#define NOT_FETCHED(c, k) blank
#define NOT_KEPT(c, k, value) (void)0

#define HOIST(k, kind, name, shapes) APPLY(HOIST_, k, the_##name, LOCAL_##kind)
#define HOIST_(k, name, type, pass, fetch, keep) \
    type name; \
    { const type blank = {0}; name = is_uniform(&c, k) ? fetch(&c, k) : blank; }
#define FETCH(k, kind, name, shapes) APPLY(FETCH_, k, the_##name, LOCAL_##kind)
#define FETCH_(k, name, type, pass, fetch, keep) \
    if (!is_uniform(&c, k)) { const type blank = {0}; (void)blank; name = fetch(&c, k); }
#define PASS(k, kind, name, shapes) APPLY(PASS_, k, the_##name, LOCAL_##kind)
#define PASS_(k, name, type, pass, fetch, keep) pass name
#define KEEP(k, kind, name, shapes) APPLY(KEEP_, k, the_##name, LOCAL_##kind)
#define KEEP_(k, name, type, pass, fetch, keep) keep(&c, k, name)
#define NOTHING()

#define LOOP(name, ...) \
    INLINE void name##_loop(const batch *agents, unsigned shape, bool has_z, bool may_be_packed) \
    { \
        const unsigned hit_operands = OPERANDS_WHERE(IS_HITS, __VA_ARGS__); \
        uint64_t words[2][RUN_WORDS]; \
        cursor c = {agents, shape, has_z, may_be_packed, 0, 0, words}; \
        EACH(HOIST, NOTHING, __VA_ARGS__) \
        while (c.at < agents->count) { \
            const size_t first = c.at; \
            const size_t count = hit_operands ? length_of_run(agents, first) : agents->count; \
            for (c.lane = 0; c.lane < count; c.lane += WIDTH, c.at += WIDTH) { \
                EACH(FETCH, NOTHING, __VA_ARGS__) \
                name(EACH(PASS, COMMA, __VA_ARGS__)); \
                EACH(KEEP, SEMICOLON, __VA_ARGS__); \
            } \
            record_run(agents, hit_operands, words, first, count); \
        } \
    }

/* Asking about packing costs up to a tenth, so the first shape has a copy that does not ask. */
#define BODY(name, dimensions, ...) \
    LOOP(name, __VA_ARGS__) \
    INLINE void name##_shapes(const batch *agents, bool has_z) \
    { \
        const unsigned a = OPERANDS_WHERE(IN_SHAPE_A, __VA_ARGS__), \
                       b = OPERANDS_WHERE(IN_SHAPE_B, __VA_ARGS__), \
                       c = OPERANDS_WHERE(IN_SHAPE_C, __VA_ARGS__), \
                       vectors = OPERANDS_WHERE(IS_A_VECTOR, __VA_ARGS__); \
        if ((vectors & ~a) != 0 && agents->shape == a && !agents->packed) \
            name##_loop(agents, a, has_z, false); \
        else if (a != 0 && agents->shape == a) \
            name##_loop(agents, a, has_z, true); \
        else if (b != 0 && agents->shape == b) \
            name##_loop(agents, b, has_z, true); \
        else if (c != 0 && agents->shape == c) \
            name##_loop(agents, c, has_z, true); \
        else \
            name##_loop(agents, 0, has_z, true); \
    } \
    kernel_body OF_BACKEND(name); \
    void OF_BACKEND(name)(const batch *restrict agents) \
    { \
        if (dimensions == ONLY_3D || (dimensions == ANY_D && agents->has_z)) \
            name##_shapes(agents, true); \
        else \
            name##_shapes(agents, false); \
    }

/* The body of a kernel that turns masks into hits, from a formula on whole words. */
#define PASS_WORD(k, kind, name, shapes) WORD_OF_##kind(k)
#define WORD_OF_HITS(k) &words[k][w]
#define WORD_OF_MASK(k) \
    ((const uint64_t *)agents->operands[k].object)[(agents->first + at) / WORD_BITS + w]
#define WORD_BODY(name, dimensions, ...) \
    kernel_body OF_BACKEND(name); \
    void OF_BACKEND(name)(const batch *restrict agents) \
    { \
        for (size_t at = 0; at < agents->count; at += RUN) { \
            uint64_t words[2][RUN_WORDS]; \
            const size_t count = length_of_run(agents, at); \
            for (size_t w = 0; w < SWT_MASK_WORDS(count); w++) \
                name(EACH(PASS_WORD, COMMA, __VA_ARGS__)); \
            record_run(agents, OPERANDS_WHERE(IS_HITS, __VA_ARGS__), words, at, count); \
        } \
    }
// clang-format on

#endif
