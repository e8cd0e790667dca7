/* The caller's parallel-for, on which a call with much to do spreads itself. */
#ifndef SWARMTICK_JOBS_H
#define SWARMTICK_JOBS_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef void swt_job(void *work, uint32_t part);

/* Wherever a call takes these, NULL means the calling thread. The results never depend on them.
   Zero it all, then set `size` to its sizeof. */
typedef struct swt_jobs {
    size_t size;
    /* Calls job(work, part) once for each part from 0 to part_count - 1, in any order and on any
       threads, and returns when all are done and their writes can be seen. A part never waits for
       another. It sets its thread's floating-point mode and puts it back, and takes 32 KiB of
       stack. One call of the library may call `run` several times, or for little work not at all.
     */
    void (*run)(void *context, swt_job *job, void *work, uint32_t part_count);
    void *context;
    uint32_t thread_count; /* that `run` uses, from 1. It decides only how finely work is cut */
} swt_jobs;

#ifdef __cplusplus
}
#endif

#endif
