#include "tests/support/threads.h"

#include <pthread.h>
#include <stdlib.h>

static struct {
    pthread_mutex_t lock;
    pthread_cond_t has_work, is_done;
    uint32_t helpers, free_places;
    swt_job *job;
    void *work;
    uint32_t part_count, taken, finished;
} shared = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER,
            .is_done = PTHREAD_COND_INITIALIZER};

/* Holds the lock before and after. */
static void take_parts(void)
{
    while (shared.taken < shared.part_count) {
        uint32_t part = shared.taken++;
        pthread_mutex_unlock(&shared.lock);
        shared.job(shared.work, part);
        pthread_mutex_lock(&shared.lock);
        if (++shared.finished == shared.part_count)
            pthread_cond_signal(&shared.is_done);
    }
}

static void *help(void *unused)
{
    pthread_mutex_lock(&shared.lock);
    for (;;) {
        while (shared.free_places == 0)
            pthread_cond_wait(&shared.has_work, &shared.lock);
        shared.free_places--;
        take_parts();
    }
    return unused;
}

static void run(void *thread_count, swt_job *job, void *work, uint32_t part_count)
{
    pthread_mutex_lock(&shared.lock);
    shared.job = job;
    shared.work = work;
    shared.part_count = part_count;
    shared.taken = shared.finished = 0;
    shared.free_places = (uint32_t)(uintptr_t)thread_count - 1;
    pthread_cond_broadcast(&shared.has_work);
    take_parts();
    while (shared.finished < part_count)
        pthread_cond_wait(&shared.is_done, &shared.lock);
    pthread_mutex_unlock(&shared.lock);
}

swt_jobs jobs_on_threads(uint32_t thread_count)
{
    for (pthread_t helper; shared.helpers + 1 < thread_count; shared.helpers++)
        if (pthread_create(&helper, NULL, help, NULL) != 0 || pthread_detach(helper) != 0)
            abort();
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the context is only a number */
    return (swt_jobs){sizeof(swt_jobs), run, (void *)(uintptr_t)thread_count, thread_count};
}
