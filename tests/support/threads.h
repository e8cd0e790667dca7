/* A pool of threads behind swt_jobs, for tests and the benchmark. */
#ifndef SUPPORT_THREADS_H
#define SUPPORT_THREADS_H

#include "swarmtick.h"

/* The calling thread is one of them. The pool lasts as long as the program, and serves one caller
   at a time. */
swt_jobs jobs_on_threads(uint32_t thread_count);

#endif
