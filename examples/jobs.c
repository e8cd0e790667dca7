/* A crowd walks to a well, and keeps apart on the way. The tick is cut into jobs for a thread pool,
   and however it is cut, it gives the same bits as whole calls on one thread. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <swarmtick.h>

#include "must.h"
#include "thread_pool.h"

#define DT (1.0f / 60)
#define SPEED 3.0f
#define PERSONAL_SPACE 1.0f
#define WELL swt_point(50, 50)

enum { AGENTS = 10000, TICKS = 60 };

typedef struct crowd {
    float x[AGENTS], y[AGENTS];
    uint64_t at_well[SWT_MASK_WORDS(AGENTS)];
} crowd;

/* What the jobs of one tick share. */
typedef struct tick {
    crowd *crowd;
    float push_x[AGENTS], push_y[AGENTS], velocity_x[AGENTS], velocity_y[AGENTS];
} tick;

typedef struct library_work {
    swt_job *job;
    void *work;
} library_work;

static void do_part(void *data, uint32_t part, uint32_t part_count)
{
    const library_work *w = data;
    (void)part_count;
    w->job(w->work, part);
}

/* All that swt_jobs needs from an engine: a parallel-for. */
static void run_on_pool(void *context, swt_job *job, void *work, uint32_t part_count)
{
    library_work w = {job, work};
    (void)context;
    pool_run(do_part, &w, part_count);
}

/* The grid's build and its queries spread themselves over the jobs, which may be NULL. */
static void keep_apart(tick *t, void *grid_memory, const swt_jobs *jobs)
{
    const swt_grid_options options = {.size = sizeof options, .jobs = jobs};
    const swt_grid *grid;
    must(swt_grid_build_with(&grid, grid_memory, swt_grid_bytes(AGENTS),
                             swt_xy(t->crowd->x, t->crowd->y), PERSONAL_SPACE, &options, AGENTS));

    const swt_query query = {.size = sizeof query, .jobs = jobs};
    const swt_vec_out unwanted = {0};
    must(swt_grid_flock(swt_into_xy(t->push_x, t->push_y), unwanted, unwanted, grid,
                        swt_point(0, 0), swt_all(PERSONAL_SPACE), swt_all(PERSONAL_SPACE), &query));
}

/* Jobs start at multiples of 64, so that no two write the same word of a mask. */
static size_t first_agent(uint32_t job, uint32_t job_count)
{
    return job == job_count ? AGENTS : (size_t)AGENTS * job / job_count / 64 * 64;
}

/* Any other kernel is cut by slicing its views. */
static void walk(void *data, uint32_t job, uint32_t job_count)
{
    tick *t = data;
    size_t first = first_agent(job, job_count), n = first_agent(job + 1, job_count) - first;
    swt_vec_out position = swt_slice_vec_out(swt_into_xy(t->crowd->x, t->crowd->y), first);
    swt_vec_out velocity = swt_slice_vec_out(swt_into_xy(t->velocity_x, t->velocity_y), first);
    swt_vec_in push = swt_slice_vec(swt_xy(t->push_x, t->push_y), first);
    swt_hits at_well = swt_mask_hits(t->crowd->at_well + first / 64);

    must(swt_arrive(velocity, swt_read_vec(position), WELL, swt_all(SPEED), swt_all(5), n));
    must(swt_add_scaled(velocity, swt_read_vec(velocity), push, swt_all(SPEED), n));
    must(swt_add_scaled(position, swt_read_vec(position), swt_read_vec(velocity), swt_all(DT), n));
    must(swt_within_range(&at_well, swt_read_vec(position), WELL, swt_all(10), n));
}

/* With a job count of 0, makes whole calls on this thread. */
static void simulate(crowd *c, void *grid_memory, uint32_t job_count)
{
    memset(c, 0, sizeof *c);
    for (int i = 0; i < AGENTS; i++) {
        c->x[i] = (float)(i % 101);
        c->y[i] = (float)i / 100;
    }

    static tick t;
    t.crowd = c;
    const swt_jobs jobs = {.size = sizeof jobs, .run = run_on_pool, .thread_count = job_count};
    for (int i = 0; i < TICKS; i++) {
        if (job_count == 0) {
            keep_apart(&t, grid_memory, NULL);
            walk(&t, 0, 1);
        } else {
            keep_apart(&t, grid_memory, &jobs);
            pool_run(walk, &t, job_count);
        }
    }
}

int main(void)
{
    static crowd whole, cut;
    void *grid_memory = malloc(swt_grid_bytes(AGENTS));
    size_t at_well;
    simulate(&whole, grid_memory, 0);
    must(swt_mask_count(&at_well, whole.at_well, AGENTS));
    printf("whole calls: %zu of %d agents are at the well\n", at_well, AGENTS);

    bool all_same = true;
    const uint32_t job_counts[] = {2, 7, 200};
    pool_start();
    for (size_t i = 0; i < sizeof job_counts / sizeof *job_counts; i++) {
        simulate(&cut, grid_memory, job_counts[i]);
        bool same = memcmp((const char *)&cut, (const char *)&whole, sizeof cut) == 0;
        printf("%u jobs: %s\n", (unsigned)job_counts[i], same ? "the same bits" : "OTHER BITS");
        all_same = all_same && same;
    }
    pool_stop();
    free(grid_memory);
    return all_same ? EXIT_SUCCESS : EXIT_FAILURE;
}
