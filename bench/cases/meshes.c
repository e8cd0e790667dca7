/* Queries, paths and crowds at random places in a town of about 2,300 polygons, 400 across, with
   ramps, bridges and upper floors. With --mesh FILE.obj they are on that mesh. */
#include "bench/cases/meshes.h"

#include <math.h>

#include "bench/cases/case.h"
#include "tests/support/meshes.h"
#include "tests/support/random.h"
#include "tests/support/threads.h"

enum { TOWN_BLOCKS = 16 };

#define ANY_LAYER ((swt_bits){0})

typedef struct setup {
    float reach; /* of `to` from `from` on the ground plane; 0 for anywhere that has a way to it */
    size_t blocks; /* along a side of the town; TOWN_BLOCKS by default */
} setup;

static xyz_columns new_columns(pool *memory, size_t count)
{
    return (xyz_columns){POOL_ARRAY(memory, float, count), POOL_ARRAY(memory, float, count),
                         POOL_ARRAY(memory, float, count)};
}

static swt_vec_in from_columns(xyz_columns c)
{
    return swt_xyz(c.x, c.y, c.z);
}

static swt_vec_out into_columns(xyz_columns c)
{
    return swt_into_xyz(c.x, c.y, c.z);
}

static bool load(mesh_case *c, pool *memory, const char *path, size_t blocks)
{
    if (!path) {
        c->polygons = town_polygons(memory, blocks ? blocks : TOWN_BLOCKS, 1);
        c->mesh = build_mesh(memory, &c->polygons, NULL);
        return true;
    }
    const char *fault = read_obj(&c->polygons, memory, path);
    if (fault) {
        fprintf(stderr, "%s: %s\n", path, fault);
        return false;
    }
    uint32_t face = SWT_NONE;
    swt_polygons polygons = c->polygons;
    polygons.faulty_polygon = &face;
    const size_t bytes = swt_mesh_bytes(&polygons);
    const swt_status status =
        swt_mesh_build(&c->mesh, POOL_ARRAY(memory, char, bytes), bytes, &polygons);
    if (status != SWT_OK && face != SWT_NONE)
        fprintf(stderr, "%s: face %u: %s\n", path, (unsigned)face + 1, swt_status_text(status));
    else if (status != SWT_OK)
        fprintf(stderr, "%s: %s\n", path, swt_status_text(status));
    return status == SWT_OK;
}

/* Sets `to` a level `reach` from `from`, or from the origin, in a random direction. */
static void aim(mesh_case *c, swt_vec_in from, float reach)
{
    const swt_vec_out level = swt_into_xy(c->to.x, c->to.z);
    fill_between(&(rng){1}, c->to.x, c->count, -SWT_PI, SWT_PI);
    must(swt_direction(level, swt_each(c->to.x), c->count));
    must(swt_add_scaled(into_columns(c->to), from, from_columns(c->to), swt_all(reach), c->count));
}

static void *create(pool *memory, const scene_options *options)
{
    const size_t n = options->count;
    mesh_case *c = POOL_ARRAY(memory, mesh_case, 1);
    *c = (mesh_case){.count = n,
                     .from = new_columns(memory, n),
                     .to = new_columns(memory, n),
                     .start_faces = POOL_ARRAY(memory, uint32_t, n),
                     .end = new_columns(memory, n),
                     .lengths = POOL_ARRAY(memory, float, n),
                     .found = POOL_ARRAY(memory, uint32_t, n),
                     .hits = swt_index_hits(POOL_ARRAY(memory, uint32_t, n), n),
                     .jobs = jobs_on_threads((uint32_t)options->threads)};
    if (!load(c, memory, options->map, SETUP_OF(options).blocks))
        return NULL;
    c->bytes = swt_mesh_scratch_bytes(c->mesh);
    c->scratch = POOL_ARRAY(memory, char, c->bytes);
    must(swt_mesh_random(into_columns(c->from), c->start_faces, c->mesh, ANY_LAYER, swt_all_bits(1),
                         swt_all_bits(0), (swt_ids){0}, n));
    if (c->start_faces[0] == SWT_NONE) {
        fprintf(stderr, "%s: it has no ground to stand on. Is y its up axis?\n", options->map);
        return NULL;
    }
    if (SETUP_OF(options).reach > 0)
        aim(c, from_columns(c->from), SETUP_OF(options).reach);
    else
        must(swt_mesh_random_connected(into_columns(c->to), NULL, c->mesh, from_columns(c->from),
                                       ANY_LAYER, swt_all_bits(2), swt_all_bits(0), (swt_ids){0},
                                       c->scratch, c->bytes, n));
    return c;
}

static uint64_t hash(const void *state)
{
    const mesh_case *c = state;
    const float *columns[] = {c->from.x, c->from.y, c->from.z, c->end.x,
                              c->end.y,  c->end.z,  c->lengths};
    uint64_t sum = hash_indices(c->hits.count, c->found, c->count);
    for (size_t i = 0; i < sizeof columns / sizeof *columns; i++)
        sum = hash_floats(sum, columns[i], c->count);
    return sum;
}

/* The queries. Those for agents start from their faces, which a game keeps from the last tick. */

static uint32_t *known_faces(mesh_case *c)
{
    return memcpy(c->found, c->start_faces, c->count * sizeof *c->found);
}

static void locate(void *state)
{
    mesh_case *c = state;
    must(swt_mesh_locate(NULL, c->found, NULL, c->mesh, from_columns(c->from), c->count));
}

static void move(void *state)
{
    mesh_case *c = state;
    must(swt_mesh_move(NULL, into_columns(c->end), known_faces(c), c->mesh, from_columns(c->from),
                       from_columns(c->to), ANY_LAYER, c->count));
}

static void find_heights(void *state)
{
    mesh_case *c = state;
    must(swt_mesh_height(NULL, swt_into(c->end.y), known_faces(c), c->mesh, from_columns(c->from),
                         c->count));
}

static void find_nearest(void *state)
{
    mesh_case *c = state;
    must(swt_mesh_nearest(into_columns(c->end), NULL, c->mesh, from_columns(c->to), ANY_LAYER,
                          c->count));
}

static void cast_rays(void *state)
{
    mesh_case *c = state;
    must(swt_mesh_cast_ray(&c->hits, swt_into(c->lengths), (swt_vec_out){0}, (swt_vec_out){0},
                           known_faces(c), c->mesh, from_columns(c->from), from_columns(c->to),
                           ANY_LAYER, c->count));
}

static void find_edges(void *state)
{
    mesh_case *c = state;
    must(swt_mesh_edge_distance(&c->hits, swt_into(c->lengths), into_columns(c->end),
                                known_faces(c), c->mesh, from_columns(c->from), swt_all(2),
                                ANY_LAYER, c->count));
}

static void find_connected(void *state)
{
    mesh_case *c = state;
    must(swt_mesh_connected(&c->hits, known_faces(c), c->mesh, from_columns(c->from),
                            from_columns(c->to), ANY_LAYER, c->scratch, c->bytes, c->count));
}

static void draw_points(void *state)
{
    mesh_case *c = state;
    must(swt_mesh_random(into_columns(c->end), c->found, c->mesh, ANY_LAYER, swt_all_bits(3),
                         swt_all_bits(0), (swt_ids){0}, c->count));
}

/* Paths. */

static void find_paths(void *state)
{
    mesh_case *c = state;
    must(swt_find_paths(&c->paths, c->scratch, c->bytes, c->terrain, from_columns(c->from),
                        from_columns(c->to), NULL, c->count));
}

static void *create_trips(pool *memory, const scene_options *options)
{
    mesh_case *c = create(memory, options);
    if (!c)
        return NULL;
    const swt_route route = {.size = sizeof route, .mesh = c->mesh};
    const size_t bytes = swt_terrain_bytes(&route);
    must(swt_terrain_build(&c->terrain, POOL_ARRAY(memory, char, bytes), bytes, &route));
    c->bytes = swt_paths_bytes(c->terrain, NULL);
    c->scratch = POOL_ARRAY(memory, char, c->bytes);
    c->paths = (swt_paths){.starts = POOL_ARRAY(memory, uint32_t, c->count),
                           .lengths = POOL_ARRAY(memory, uint32_t, c->count)};
    find_paths(c);
    c->paths.capacity = c->paths.count;
    c->paths.points = POOL_ARRAY(memory, float, 3 * c->paths.capacity);
    c->paths.costs = c->lengths;
    return c;
}

/* The crowd. */

static swt_crowd crowd_of(const mesh_case *c)
{
    return (swt_crowd){.size = sizeof(swt_crowd),
                       .position = into_columns(c->from),
                       .velocity = into_columns(c->end),
                       .wish = from_columns(c->to),
                       .radius = swt_all(MARCH_RADIUS),
                       .max_speed = swt_all(MARCH_SPEED),
                       .horizon = swt_all(2),
                       .range = swt_all(STROLL_RANGE),
                       .jobs = &c->jobs,
                       .agents = c->agents,
                       .mesh = c->mesh};
}

void turn_some_strollers(mesh_case *c)
{
    enum { TICKS_A_LEG = 90 };
    for (size_t i = c->ticks++ % TICKS_A_LEG; i < c->count; i += TICKS_A_LEG) {
        const float x = c->to.x[i];
        c->to.x[i] = -c->to.z[i];
        c->to.z[i] = x;
    }
}

static void stroll(void *state)
{
    mesh_case *c = state;
    const swt_crowd crowd = crowd_of(c);
    turn_some_strollers(c);
    must(swt_crowd_step(&crowd, c->scratch, c->bytes, MARCH_SECONDS, c->count));
}

/* Random places overlap, so the crowd has had a second to part. */
static void *create_crowd(pool *memory, const scene_options *options)
{
    mesh_case *c = create(memory, options);
    if (!c)
        return NULL;
    c->agents = POOL_ARRAY(memory, swt_agent, c->count);
    const swt_crowd crowd = crowd_of(c);
    c->bytes = swt_crowd_bytes(&crowd, c->count);
    c->scratch = POOL_ARRAY(memory, char, c->bytes);
    memset(c->to.y, 0, c->count * sizeof(float));
    aim(c, swt_point3(0, 0, 0), MARCH_SPEED);
    for (int i = 0; i < 30; i++)
        stroll(c);
    memset(c->end.x, 0, c->count * sizeof(float));
    memset(c->end.z, 0, c->count * sizeof(float));
    return c;
}

/* The mean speed along the wish, over the top speed. */
static double progress_of(const mesh_case *c)
{
    double sum = 0;
    for (size_t i = 0; i < c->count; i++)
        sum += c->end.x[i] * c->to.x[i] + c->end.z[i] * c->to.z[i];
    return sum / (double)c->count / (MARCH_SPEED * MARCH_SPEED);
}

static void report_progress(const void *state, FILE *to)
{
    fprintf(to, "progress=%.2f ", progress_of(state));
}

static void report_length(const void *state, FILE *to)
{
    const mesh_case *c = state;
    double sum = 0;
    for (size_t i = 0; i < c->count; i++)
        sum += c->lengths[i];
    fprintf(to, "mean_length=%.3f ", sum / (double)c->count);
}

/* The checks of the peer. One point in a thousand may differ, for those on an edge or in a corner.
 */

static bool find_the_same_polygons(const void *ours, const void *theirs)
{
    const mesh_case *a = ours, *b = theirs;
    size_t differing = 0;
    for (size_t i = 0; i < a->count; i++)
        differing += a->found[i] != b->found[i];
    return differing <= a->count / 1000;
}

/* Heights are left out: the two cut a polygon that is not flat into different triangles. */
static bool end_together(const void *ours, const void *theirs)
{
    const mesh_case *a = ours, *b = theirs;
    size_t differing = 0;
    for (size_t i = 0; i < a->count; i++)
        differing += !(hypotf(a->end.x[i] - b->end.x[i], a->end.z[i] - b->end.z[i]) <= 0.005f);
    return differing <= a->count / 1000;
}

/* Detour's paths are not the shortest, but on the whole they are near it. */
static bool are_no_longer(const void *ours, const void *theirs)
{
    const mesh_case *a = ours, *b = theirs;
    double our_sum = 0, their_sum = 0;
    for (size_t i = 0; i < a->count; i++) {
        if (!(a->lengths[i] <= b->lengths[i] * 1.0001f + 0.005f))
            return false;
        our_sum += a->lengths[i];
        their_sum += b->lengths[i];
    }
    return our_sum > 0.9 * their_sum;
}

static bool get_as_far(const void *ours, const void *theirs)
{
    return progress_of(ours) < 2 * progress_of(theirs) &&
           progress_of(theirs) < 2 * progress_of(ours);
}

static const scene queries = {create, .hash = hash};
static const scene trips = {create_trips, find_paths, hash, .report = report_length};
static const scene strolls = {create_crowd, stroll, hash, report_progress, .takes_threads = true};
static const race on_a_mesh = {"On a navigation mesh, against Detour", 10000};

#ifdef HAS_DETOUR
#define RACED(tick, check) .peers = {{"detour", tick, check}}, .race = &on_a_mesh
#else
#define RACED(tick, check) .peers = {{"detour", NULL, check}}, .race = &on_a_mesh
#endif
#define POINTS .counts = {10000}, .takes_mesh = true, .against_scalar = true

const bench_case mesh_cases[] = {
    {"mesh_locate", &queries, locate, POINTS, RACED(detour_locate, find_the_same_polygons)},
    {"mesh_move", &queries, move, WITH(.reach = 0.2f), POINTS, RACED(detour_move, end_together)},
    {"mesh_height", &queries, find_heights, POINTS},
    {"mesh_nearest", &queries, find_nearest, WITH(.reach = 5), POINTS},
    {"mesh_cast_ray", &queries, cast_rays, WITH(.reach = 20), POINTS},
    {"mesh_edge_distance", &queries, find_edges, POINTS},
    {"mesh_connected", &queries, find_connected, POINTS},
    {"mesh_random", &queries, draw_points, POINTS},
    {"mesh_find_paths", &trips, .counts = {200}, .check_count = 333, .takes_mesh = true,
     RACED(detour_find_paths, are_no_longer)},
    {"crowd_step_mesh", &strolls, .counts = {1000, 10000}, .check_count = 1000, .takes_mesh = true,
     RACED(detour_stroll, get_as_far)},
    {"crowd_step_mesh_dense", &strolls, WITH(.blocks = 7), .counts = {10000}, .check_count = 2000,
     RACED(detour_stroll, get_as_far)},
    {0},
};
