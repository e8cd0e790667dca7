/* Runs work in parts, on the caller's threads or on this one. */
#ifndef SWT_JOBS_H
#define SWT_JOBS_H

#include "base/compiler.h"
#include "swarmtick/jobs.h"

enum { MOST_PARTS = 256 };

/* Checks `given`, which may be NULL, and copies it. */
swt_status swt_read_jobs(swt_jobs *jobs, const swt_jobs *given);

/* How many parts to cut `items` into: `for_each_thread`, but none smaller than `least_items`. */
uint32_t swt_count_parts(const swt_jobs *jobs, uint32_t for_each_thread, size_t items,
                         size_t least_items);

/* Each part runs in the default float mode. Call it in the host's, which `run` expects. */
void swt_run_parts(const swt_jobs *jobs, swt_job *job, void *work, uint32_t part_count);

/* Part `part_count` starts at `items`. */
INLINE size_t start_of_part(size_t items, uint32_t part, uint32_t part_count)
{
    return (size_t)((uint64_t)items * part / part_count);
}

#endif
