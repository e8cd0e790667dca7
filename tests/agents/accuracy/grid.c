#include "tests/agents/accuracy/figure.h"

enum { MOST_NEIGHBOURS = 30 };

/* One observer and the neighbours in its range. */
typedef struct flock {
    vec eye, offsets[MOST_NEIGHBOURS], velocities[MOST_NEIGHBOURS];
    size_t count;
    double range, separation_range;
    vec separation, alignment, cohesion; /* the library's answers */
} flock;

static const swt_grid *grid_of(trial *t, const point *agents, size_t count, double cell_size)
{
    const swt_grid *grid;
    size_t bytes = swt_grid_bytes(count);
    swt_vec_in at = t->has_z ? swt_strided_xyz(&agents->x, sizeof *agents)
                             : swt_strided_xy(&agents->x, sizeof *agents);
    assert_ok(swt_grid_build(&grid, NEW_ARRAY(char, bytes), bytes, at, (float)cell_size, count));
    return grid;
}

static void ask(trial *t, flock *f)
{
    point eye = point_of(f->eye), positions[MOST_NEIGHBOURS], velocities[MOST_NEIGHBOURS];
    for (size_t i = 0; i < f->count; i++) {
        positions[i] = point_of(plus(f->eye, f->offsets[i]));
        velocities[i] = point_of(f->velocities[i]);
    }
    point rules[3] = {{0, 0, 0}};
    swt_vec_out out[3];
    for (size_t r = 0; r < COUNT_OF(rules); r++)
        out[r] = t->has_z ? INTO_3D(rules[r]) : INTO_2D(rules[r]);

    swt_query query = {.size = sizeof query, .observers = grid_of(t, &eye, 1, f->range)};
    assert_ok(swt_grid_flock(out[0], out[1], out[2], grid_of(t, positions, f->count, f->range),
                             t->has_z ? swt_strided_xyz(&velocities->x, sizeof(point))
                                      : swt_strided_xy(&velocities->x, sizeof(point)),
                             swt_all((float)f->range), swt_all((float)f->separation_range),
                             &query));
    f->separation = vec_of(rules[0]);
    f->alignment = vec_of(rules[1]);
    f->cohesion = vec_of(rules[2]);
    pool_free(&test_memory);
}

/* A sum rounds worst when its terms are alike. So the neighbours are often bunched to one side,
   and often fly as one. */
static flock any_flock(trial *t)
{
    flock f = {.eye = any_vector(t)};
    f.range = (float)(any_size(t) + 1e-3 * length(f.eye));
    f.separation_range = (float)(f.range * uniform(t, 0.1, 1));
    double spread = one_in(&t->random, 2) ? 1 : log_uniform(t, 1e-6, 1);
    vec middle = any_vector(t), velocity = any_vector(t);
    middle = with_length(middle, (1 - spread) * uniform(t, 0, f.range));
    bool flies_as_one = one_in(&t->random, 2);

    for (size_t wanted = 1 + random_below(&t->random, MOST_NEIGHBOURS); f.count < wanted;) {
        vec aside = any_vector(t);
        aside = with_length(aside, spread * uniform(t, 0, f.range));
        vec offset = minus(rounded(plus(f.eye, plus(middle, aside))), f.eye);
        /* Who is in range is another figure, and agents on one point have their own rule. */
        if (length(offset) < 1e-9 || length(offset) > f.range * (1 - 1e-6)) {
            wanted--;
            continue;
        }
        f.offsets[f.count] = offset;
        f.velocities[f.count++] = flies_as_one ? velocity : another_point(t, velocity);
    }
    if (f.count > 0)
        ask(t, &f);
    return f;
}

static vec mean(const vec *terms, size_t count)
{
    vec sum = {0};
    for (size_t i = 0; i < count; i++)
        sum = plus(sum, terms[i]);
    return scaled(sum, 1 / (double)count);
}

static double separation_error(trial *t)
{
    flock f = any_flock(t);
    vec truth = {0};
    double pushes = 0;
    for (size_t i = 0; i < f.count; i++) {
        double push = 1 - length(f.offsets[i]) / f.separation_range;
        truth = minus(truth, with_length(f.offsets[i], fmax(push, 0)));
        pushes += push > 0;
    }
    return distance(f.separation, truth) / fmax(pushes, 1);
}

static double alignment_error(trial *t)
{
    flock f = any_flock(t);
    double fastest = 0;
    for (size_t i = 0; i < f.count; i++)
        fastest = fmax(fastest, length(f.velocities[i]));
    return fastest > 0 ? distance(f.alignment, mean(f.velocities, f.count)) / fastest : NOT_COVERED;
}

static double cohesion_error(trial *t)
{
    flock f = any_flock(t);
    return f.count > 0 ? distance(f.cohesion, mean(f.offsets, f.count)) / f.range : NOT_COVERED;
}

const figure grid_figures[] = {
    {GRID_FLOCK, separation_error, 6e-7, "a push"},
    {GRID_FLOCK, alignment_error, 6e-7, "of the fastest speed"},
    {GRID_FLOCK, cohesion_error, 4e-7, "of the range"},
    {0},
};
