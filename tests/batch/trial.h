/* One random call of a kernel, as plain arrays, with the reference's answers. */
#ifndef TESTS_TRIAL_H
#define TESTS_TRIAL_H

#include "self_test/arguments.h"
#include "tests/support/pool.h"
#include "tests/support/random.h"

typedef struct trial_operand {
    bool is_uniform[3];
    bool lacks_z;     /* an input that reads 0 in a 3D call */
    int same_as;      /* the output whose memory this input shares, or -1 */
    float *before[3]; /* a uniform value is repeated */
    float *after[3];  /* of an output */
    uint64_t *mask;   /* of an input mask, or the expected hits */
    swt_limits limits;
    void *object;
    bool is_unwanted; /* an optional output that the call leaves zeroed */
    swt_found found;
} trial_operand;

typedef struct trial {
    kernel_id id;
    const kernel_info *kernel;
    size_t count;
    bool has_z;
    trial_operand operands[MAX_OPERANDS];
} trial;

trial make_trial(pool *memory, rng *r, kernel_id id, size_t count);

#endif
