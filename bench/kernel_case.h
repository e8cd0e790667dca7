/* One call of a kernel from the table, as a case.
 *
 * KERNEL            2D, separate arrays, in the kernel's first shape; hits go to an index list
 * KERNEL_each       every input but dt differs from agent to agent
 * KERNEL_shape2     in its second shape, such as a crowd that watches one player, and KERNEL_shape3
 * KERNEL_3d         3D
 * KERNEL_packed     packed xy, and KERNEL_3d_packed packed xyz
 */
#ifndef BENCH_KERNEL_CASE_H
#define BENCH_KERNEL_CASE_H

#include "bench/scenes/scene.h"
#include "self_test/arguments.h"

enum { VARIANT_COUNT = 7 };

/* Returns false if the kernel has no such variant. */
bool name_variant(char *name, size_t size, const kernel_info *kernel, unsigned variant);

/* Each tick slides the inputs along their arrays, so that state never settles on its target. */
enum { SLIDES = 8, SLIDE = 16 };

typedef struct kernel_call {
    kernel_id id;
    size_t count, ticks;
    bool has_z;
    argument slides[SLIDES][MAX_OPERANDS];
} kernel_call;

static inline const argument *next_arguments(kernel_call *call)
{
    return call->slides[call->ticks++ % SLIDES];
}

extern const scene kernel_case;

#endif
