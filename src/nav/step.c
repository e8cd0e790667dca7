/* A step of a nav, from top to bottom. */
#include "nav/step.h"

#include "base/float_mode.h"
#include "base/jobs.h"
#include "base/word_hits.h"
#include "nav/clearing.h"
#include "nav/parting.h"
#include "nav/planner.h"
#include "nav/ranks.h"
#include "nav/records.h"
#include "nav/sizes.h"
#include "nav/steer.h"
#include "swarmtick/views.h"

enum { PARTS_FOR_EACH_THREAD = 4, LEAST_WORDS_IN_PART = 8 };
/* About this many agents may look at their way in one step, unless that would make any wait for
   more than the second many steps. */
enum { LOOKS_IN_A_STEP = 512, MOST_TURNS = 16 };

/* Returns the bytes of the crowd's scratch, which is the last array. */
static size_t lay_out(nav_call *c, arena *memory, size_t count)
{
    for (unsigned name = 0; name < ROLL_COUNT; name++)
        c->rolls[name] = take_array(memory, SWT_MASK_WORDS(count), sizeof(uint64_t));
    for (unsigned a = 0; a < 2; a++) {
        c->wishes[a] = take_array(memory, count, sizeof(float));
        c->goals[a] = take_array(memory, count, sizeof(float));
    }
    c->rests = take_array(memory, count, sizeof(float));
    c->rests_before = take_array(memory, count, sizeof(float));
    c->masses = take_array(memory, count, sizeof(float));
    const size_t bytes =
        swt_crowd_bytes(&(swt_crowd){sizeof(swt_crowd), .neighbours = SWT_MAX_NEIGHBOURS}, count);
    uint64_t most = bytes > swt_planner_bytes(count) ? bytes : swt_planner_bytes(count);
    most = most > swt_ranks_bytes(count) ? most : swt_ranks_bytes(count);
    most = most > swt_parting_bytes(count) ? most : swt_parting_bytes(count);
    c->scratch = take_array(memory, most, 1);
    return bytes;
}

uint64_t swt_step_bytes(size_t count)
{
    nav_call c;
    arena measure = open_arena(NULL);
    return lay_out(&c, &measure, count) ? measure.used : 0;
}

typedef struct pass {
    const nav_call *c;
    void (*run)(const nav_call *c, size_t word);
    uint32_t part_count;
} pass;

static void run_part(void *work, uint32_t part)
{
    const pass *p = work;
    const size_t words = SWT_MASK_WORDS(p->c->count),
                 end = start_of_part(words, part + 1, p->part_count);
    for (size_t word = start_of_part(words, part, p->part_count); word < end; word++)
        p->run(p->c, word);
}

static void run_pass(const nav_call *c, const swt_jobs *jobs, void (*run)(const nav_call *, size_t))
{
    pass p = {c, run,
              swt_count_parts(jobs, PARTS_FOR_EACH_THREAD, SWT_MASK_WORDS(c->count),
                              LEAST_WORDS_IN_PART)};
    swt_run_parts(jobs, run_part, &p, p.part_count);
}

/* All that agents share is written here, on one thread, and only read in the passes. */
static NOINLINE void see_to_shared(nav_call *c)
{
    swt_nav *nav = c->nav;
    nav->step++;
    c->per_second = 1 / c->dt;
    nav->level.version = (uint8_t)(nav->level.version + nav->level.has_changed);
    swt_collect_records(c);
    swt_find_beacons(c);
    swt_keep_ranks(c);
    swt_clear_ways(c);
    swt_part_heaps(c);
    swt_provide_sizes(c);
    c->has_new_plans = swt_plan_routes(c);
    c->has_holders = next_on_roll(c, MAY_HOLD, 0) < c->count;

    /* Looks come due evenly, but for new orders, new plans and a new level. So the turns are cut
       short for a few new orders, which then set out on their routes at once. */
    const size_t turns = c->count / LOOKS_IN_A_STEP;
    c->turns = turns < 1 ? 1 : turns < MOST_TURNS ? (uint32_t)turns : MOST_TURNS;
    c->has_few_orders =
        nav->fresh_orders <= LOOKS_IN_A_STEP + c->count / MOST_TURNS && nav->fresh_orders > 0;
    nav->level.has_changed = false;
    nav->fresh_orders = 0;
}

/* In the level's own axes. */
static swt_vec_in level_vector(const nav_level *level, float *const columns[2])
{
    if (!level->has_z)
        return swt_xy(columns[0], columns[1]);
    swt_in axes[3] = {swt_all(0), swt_all(0), swt_all(0)};
    axes[level->axis[0]] = swt_each(columns[0]);
    axes[level->axis[1]] = swt_each(columns[1]);
    return swt_vec3(axes[0], axes[1], axes[2]);
}

static swt_crowd steered_crowd(const nav_call *c)
{
    swt_crowd crowd = c->options;
    crowd.wish = level_vector(&c->nav->level, c->wishes);
    crowd.goal = level_vector(&c->nav->level, c->goals);
    crowd.rest = swt_into(c->rests);
    crowd.mass = c->has_holders ? swt_each(c->masses) : crowd.mass;

    return crowd;
}

swt_status swt_nav_step(swt_nav *nav, const swt_crowd *crowd, float dt, size_t count)
{
    nav_call c;
    swt_jobs jobs;
    swt_status status = swt_read_nav_call(&c, nav, crowd, count);
    if (status != SWT_OK)
        return status;
    arena memory = open_arena(nav_part(nav, nav->scratch));
    const size_t bytes = lay_out(&c, &memory, count);
    level_of(nav)->give(&c.options, nav);
    /* A step of no time checks the rest of the crowd, and clears `blocked`. */
    status = swt_crowd_step(&c.options, c.scratch, bytes, 0, count);
    note_fault(&status, swt_read_jobs(&jobs, c.options.jobs));
    if (status != SWT_OK)
        return status;

    /* By its bits, so that it neither traps nor depends on the float mode. */
    const uint32_t time = bits_of_float(dt);
    const bool moves = time > 0 && time <= EXPONENT_BITS;
    if (moves) {
        c.dt = time < bits_of_float(1e-6f) ? 1e-6f : time > bits_of_float(1e6f) ? 1e6f : dt;
        run_pass(&c, &jobs, swt_survey_agents);
        const float_mode host = enter_default_mode();
        see_to_shared(&c);
        leave_default_mode(host);
        run_pass(&c, &jobs, swt_steer_agents);
        const swt_crowd steered = steered_crowd(&c);
        swt_lift_absent(&c);
        status = swt_crowd_step(&steered, c.scratch, bytes, dt, count);
        swt_restore_absent(&c);
        run_pass(&c, &jobs, swt_review_agents);
    }

    swt_hits *arrived = c.options.arrived;
    if (!arrived)
        return status;
    arrived->count = 0;
    for (size_t word = 0; word < SWT_MASK_WORDS(count); word++)
        add_word_to_hits(arrived, word, moves ? c.rolls[HAS_ARRIVED][word] : 0);
    note_fault(&status, status_of_hits(arrived));
    return status;
}
