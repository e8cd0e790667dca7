/* Finds what a step must know of the whole crowd before it starts: the fastest, the usual radius,
   and which agents count as large. Maxima and sums of integers do not depend on the parts. */
#include <float.h>

#include "base/float_bits.h"
#include "base/float_mode.h"
#include "base/jobs.h"
#include "crowd/crowd.h"

/* An agent is large if it is over this many times as wide as the smaller agents of its crowd. */
#define LARGE 2.2f

enum { LEAST_SURVEYED_IN_PART = 16384 };

typedef struct surveying {
    const crowd_call *crowd;
    size_t count;
    uint32_t part_count;
    float most_radius;
    crowd_survey parts[MOST_PARTS];
} surveying;

static void survey_part(void *work, uint32_t part)
{
    static crowd_surveyor *const bodies[] = ON_EVERY_BACKEND(survey_agents);
    surveying *s = work;
    s->parts[part] =
        bodies[current_backend()](s->crowd, start_of_part(s->count, part, s->part_count),
                                  start_of_part(s->count, part + 1, s->part_count), s->most_radius);
}

/* For floats that are not negative. By their bits, since this file runs in the host's mode. */
static bool is_above(float a, float b)
{
    return bits_of_float(a) > bits_of_float(b);
}

static crowd_survey survey(const crowd_call *c, const swt_jobs *jobs, float most_radius)
{
    surveying s;
    s.crowd = c;
    s.count = c->columns[RADIUS].step || c->columns[MAX_SPEED].step ? c->count : 1;
    s.part_count = swt_count_parts(jobs, 1, s.count, LEAST_SURVEYED_IN_PART);
    s.most_radius = most_radius;
    swt_run_parts(jobs, survey_part, &s, s.part_count);
    crowd_survey all = s.parts[0];
    for (const crowd_survey *p = s.parts + 1; p < s.parts + s.part_count; p++) {
        all.fastest = is_above(p->fastest, all.fastest) ? p->fastest : all.fastest;
        all.narrowest = is_above(all.narrowest, p->narrowest) ? p->narrowest : all.narrowest;
        all.widest = is_above(p->widest, all.widest) ? p->widest : all.widest;
        all.radius_count += p->radius_count;
        all.radius_bits += p->radius_bits;
    }
    return all;
}

/* The mean of the radii's bits is near their geometric mean, which one giant hardly moves. */
static float usual_radius(crowd_survey s)
{
    return s.radius_count ? float_of_bits((uint32_t)(s.radius_bits / s.radius_count)) : 1;
}

/* Out of line, so that no arithmetic can move across the change of mode. */
static NOINLINE void multiply(float *a, float b)
{
    *a *= b;
}

static float product_of(float a, float b)
{
    const float_mode host = enter_default_mode();
    multiply(&a, b);
    leave_default_mode(host);
    return a;
}

float swt_survey_crowd(crowd_call *c, const swt_jobs *jobs)
{
    static crowd_filler *const fillers[] = ON_EVERY_BACKEND(fill_uniform_columns);
    const float_mode host = enter_default_mode();
    fillers[current_backend()](c);
    leave_default_mode(host);

    const crowd_survey all = survey(c, jobs, FLT_MAX);
    const float usual = usual_radius(all);
    c->fastest = all.fastest;
    c->widest = c->widest_ordinary = all.widest;
    if (c->is_step && is_above(all.widest, product_of(LARGE, all.narrowest))) {
        const float most = product_of(LARGE, usual_radius(survey(c, jobs, usual)));
        if (is_above(all.widest, most))
            c->widest_ordinary = survey(c, jobs, most).widest;
    }
    return is_above(usual, 1e-12f) ? product_of(8, usual) : 1e-12f;
}
