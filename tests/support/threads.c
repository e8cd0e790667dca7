#include "tests/support/threads.h"

#include <pthread.h>
#include <sched.h>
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

/* Waits awake at first, as an engine's workers do. A thread that sleeps between the phases of a
   call is often woken on its waker's core. */
static void wait_for(pthread_cond_t *news, unsigned tries)
{
    enum { TRIES_AWAKE = 5000 };
    if (tries >= TRIES_AWAKE) {
        pthread_cond_wait(news, &shared.lock);
        return;
    }
    pthread_mutex_unlock(&shared.lock);
    sched_yield();
    pthread_mutex_lock(&shared.lock);
}

static void *help(void *unused)
{
    pthread_mutex_lock(&shared.lock);
    for (;;) {
        for (unsigned tries = 0; shared.free_places == 0; tries++)
            wait_for(&shared.has_work, tries);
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
    for (unsigned tries = 0; shared.finished < part_count; tries++)
        wait_for(&shared.is_done, tries);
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
