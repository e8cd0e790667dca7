/* What the driver hands to a back end, and what a back end offers it. */
#ifndef SWT_BACKEND_H
#define SWT_BACKEND_H

#include "base/compiler.h"
#include "batch/kinds.h"
#include "batch/table.h"

#define KERNEL_ID(name, ...) KERNEL_##name,
typedef enum kernel_id { ALL_KERNELS(KERNEL_ID) KERNEL_COUNT } kernel_id;

enum {
    MAX_WIDTH = 16, /* lanes, in the widest back end */
    WORD_BITS = 64, /* agents in a word of a mask */
};

/* An input or an output. A body writes through `data` only for outputs. */
typedef struct column {
    float *data;
    uint32_t stride;
    float value;
} column;

typedef struct operand {
    column axis[3];
    void *object;  /* of an operand that has no columns */
    size_t length; /* of an object that is an array */
} operand;

/* A run of agents for a body. Each column is contiguous, unless its operand is in `shape` or
   `packed`, and has room for `count` rounded up to the back end's width, or to 64 for hits. */
typedef struct batch {
    operand operands[MAX_OPERANDS];
    size_t first; /* the batch's place in the call, from whose start masks and hits count */
    size_t count;
    unsigned shape;  /* the operands to take from `value`: one of the kernel's shapes, or 0 */
    unsigned packed; /* the vectors whose components are interleaved, from x's `data` */
    bool has_z;
} batch;

typedef void kernel_body(const batch *agents);

/* The grid's queries, which search.h describes. */
#define ALL_QUERIES(Q) Q(nearest) Q(k_nearest) Q(count) Q(lists) Q(pairs) Q(flock)
#define QUERY_ID(name) QUERY_##name,
typedef enum query_id { ALL_QUERIES(QUERY_ID) QUERY_COUNT } query_id;

typedef struct search search;
typedef void grid_query(const search *s);

/* Finds the cell of each of the grid's positions. Given `span`, it also numbers the agents in
   `index`, and reports the lowest and highest cells. */
struct cell_box;
typedef void grid_locator(swt_grid *grid, struct cell_box *span);

typedef struct backend {
    const char *name;
    size_t width; /* the most agents that a body takes at a time: a power of two */
    kernel_body *bodies[KERNEL_COUNT];
    grid_query *queries[QUERY_COUNT];
    grid_locator *locate;

    /* Between the caller's layouts and contiguous blocks. Each touches exactly `count` of the
       caller's elements. */
    void (*fill)(float *block, const float *value, size_t count); /* rounds count up to the width */
    void (*collect)(float *block, const float *from, size_t step, size_t count);
    void (*spread)(float *to, size_t step, const float *block, size_t count);

    /* Whether each index is SWT_NONE or below `limit`, which is below 2^31. */
    bool (*all_in_range)(const uint32_t *indices, size_t count, uint32_t limit);

    /* Improves `best` from a block of squared distances, which has room up to the width and starts
       at agent `first`. `best->distance` is squared too. */
    void (*find_least)(swt_found *best, const float *block, size_t first, size_t count);
} backend;

/* A back end's sources define BACKEND as its name, which keeps their symbols apart. */
#define OF_BACKEND(name) OF_BACKEND_(BACKEND, name)
#define OF_BACKEND_(backend, name) OF_BACKEND__(backend, name)
#define OF_BACKEND__(backend, name) swt_##backend##_##name

#ifdef BACKEND
/* Adds the `count` agents from `first`, a multiple of 64, to `hits`. It may change `words`. */
#define record_hits OF_BACKEND(record_hits)
void record_hits(swt_hits *hits, uint64_t *words, size_t first, size_t count);
#endif

#endif
