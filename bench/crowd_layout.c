/* Makes the crowd that a case's name describes. */
#include <math.h>

#include "bench/crowd_case.h"
#include "tests/support/random.h"
#include "tests/support/threads.h"

enum { MOST_VALUES_EACH = 9 };

static float side_of_world(const char *name, size_t count)
{
    double in_range = strstr(name, "_sparse")  ? 3.0f
                      : strstr(name, "_few")   ? 10.0f
                      : strstr(name, "_dense") ? 300.0f
                                               : 30.0f;
    bool is_halved = strstr(name, "_armies") || strstr(name, "_enemies");
    double neighbourhoods = (double)count / in_range / (is_halved ? 2 : 1);
    if (strstr(name, "_stacked"))
        return 0;
    double ranges =
        strstr(name, "_3d") ? cbrt(neighbourhoods * 4 / 3 * SWT_PI) : sqrt(neighbourhoods * SWT_PI);
    return (float)ceil(ranges * CROWD_RANGE);
}

static float cell_size_in_ranges(const char *name)
{
    return strstr(name, "_cells_tenth")     ? 0.1f
           : strstr(name, "_cells_third")   ? 1.0f / 3
           : strstr(name, "_cells_triple")  ? 3.0f
           : strstr(name, "_cells_tenfold") ? 10.0f
                                            : 1.0f;
}

/* Of every ten, one is large, three are half as wide, and six are half as wide again. */
static void make_discs(crowd *c)
{
    double area = 0;
    c->radius = POOL_ARRAY(c->memory, float, c->count);
    for (size_t i = 0; i < c->count; i++) {
        c->radius[i] = CROWD_RANGE / (i % 10 == 0 ? 2.0f : i % 10 < 4 ? 4.0f : 8.0f);
        area += SWT_PI * c->radius[i] * c->radius[i];
    }
    c->side = (float)ceil(sqrt(area));
    c->cell_size = CROWD_RANGE / 2;
}

static void make_enemies(crowd *c)
{
    c->team = POOL_ARRAY(c->memory, uint32_t, c->count);
    c->enemy = POOL_ARRAY(c->memory, uint32_t, c->count);
    for (size_t i = 0; i < c->count; i++) {
        c->team[i] = i < c->count / 2 ? 1 : 2;
        c->enemy[i] = c->team[i] ^ 3;
        c->position[0][i] += c->team[i] == 1 ? -c->side : c->side;
    }
}

void *create_crowd(pool *memory, const scene_options *options)
{
    const char *name = options->name;
    size_t n = options->count;
    crowd *c = POOL_ARRAY(memory, crowd, 1);
    c->count = n;
    c->memory = memory;
    c->side = side_of_world(name, n);
    c->range = strstr(name, "_long_range") ? 10 * CROWD_RANGE : CROWD_RANGE;
    c->cell_size = CROWD_RANGE * cell_size_in_ranges(name);
    /* With room to build each half of the crowd apart. */
    c->grid_memory = POOL_ARRAY(memory, char, 2 * swt_grid_bytes(n / 2 + 1));
    c->indices = POOL_ARRAY(memory, uint32_t, n * MOST_INDICES_EACH);
    c->starts = POOL_ARRAY(memory, uint32_t, n);
    c->lengths = POOL_ARRAY(memory, uint32_t, n);
    c->values = POOL_ARRAY(memory, float, n *MOST_VALUES_EACH);
    if (options->threads > 1) {
        swt_jobs *jobs = POOL_ARRAY(memory, swt_jobs, 1);
        *jobs = jobs_on_threads((uint32_t)options->threads);
        c->jobs = jobs;
    }
    if (strstr(name, "_discs"))
        make_discs(c);

    rng r = {1};
    for (unsigned a = 0; a < (strstr(name, "_3d") ? 3u : 2u); a++) {
        fill_between(&r, c->position[a] = POOL_ARRAY(memory, float, n), n, -c->side / 2,
                     c->side / 2);
        fill_between(&r, c->facing[a] = POOL_ARRAY(memory, float, n), n, -1, 1);
        for (size_t i = 0; i < n && strstr(name, "_armies"); i += 2)
            c->position[a][i] += 1e6f * CROWD_RANGE;
        if (strstr(name, "_outlier"))
            c->position[a][0] = 1e9f;
    }
    if (strstr(name, "_enemies"))
        make_enemies(c);
    float **f = c->facing;
    must(swt_normalize(f[2] ? swt_into_xyz(f[0], f[1], f[2]) : swt_into_xy(f[0], f[1]),
                       crowd_vectors(f), n));
    return c;
}
