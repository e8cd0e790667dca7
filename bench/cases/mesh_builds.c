/* The build of a town of about `count` polygons, and of a field over it. Each has a twin that does
   a tenth of the town ten times, and so shows how the time grows. */
#include <math.h>

#include "bench/cases/case.h"
#include "tests/support/meshes.h"
#include "tests/support/random.h"

typedef struct setup {
    bool is_in_tenths;
} setup;

typedef struct build_case {
    swt_polygons polygons;
    size_t repeats;
    swt_route route;
    void *memory;
    size_t bytes;
    const swt_mesh *mesh;
    const swt_flow *flow;
} build_case;

static void *create(pool *memory, const scene_options *options)
{
    const double polygons_a_block = 8.8;
    build_case *c = POOL_ARRAY(memory, build_case, 1);
    c->repeats = SETUP_OF(options).is_in_tenths ? 10 : 1;
    const double blocks = (double)options->count / (double)c->repeats / polygons_a_block;
    c->polygons = town_polygons(memory, (size_t)fmax(round(sqrt(blocks)), 1), 1);
    c->bytes = swt_mesh_bytes(&c->polygons);
    c->memory = POOL_ARRAY(memory, char, c->bytes);
    return c;
}

static void build(void *state)
{
    build_case *c = state;
    for (size_t i = 0; i < c->repeats; i++)
        must(swt_mesh_build(&c->mesh, c->memory, c->bytes, &c->polygons));
}

static void *create_field(pool *memory, const scene_options *options)
{
    build_case *c = create(memory, options);
    build(c);
    const float *goal = vertex_of(&c->polygons, c->polygons.vertex_count / 2);
    c->route = (swt_route){.size = sizeof c->route,
                           .mesh = c->mesh,
                           .goals = swt_point3(goal[0], goal[1], goal[2]),
                           .goal_count = 1};
    swt_terrain *terrain;
    const size_t bytes = swt_terrain_bytes(&c->route);
    must(swt_terrain_build(&terrain, POOL_ARRAY(memory, char, bytes), bytes, &c->route));
    c->route.terrain = terrain;
    c->bytes = swt_route_bytes(&c->route);
    c->memory = POOL_ARRAY(memory, char, c->bytes);
    return c;
}

static void build_field(void *state)
{
    build_case *c = state;
    for (size_t i = 0; i < c->repeats; i++)
        must(swt_route_build(&c->flow, c->memory, c->bytes, &c->route));
}

static uint64_t hash(const void *state)
{
    enum { PLACES = 64 };
    const build_case *c = state;
    float x[PLACES] = {0}, y[PLACES] = {0}, z[PLACES] = {0};
    if (c->mesh)
        must(swt_mesh_random(swt_into_xyz(x, y, z), NULL, c->mesh, (swt_bits){0}, (swt_bits){0},
                             (swt_bits){0}, (swt_ids){0}, PLACES));
    if (c->flow)
        must(swt_flow_sample((swt_vec_out){0}, swt_into(x), c->flow, swt_xyz(x, y, z), PLACES));
    return hash_floats(0, x, PLACES);
}

static const scene builds = {create, build, .hash = hash};
static const scene fields = {create_field, build_field, .hash = hash};

#define POLYGONS .counts = {31700} /* 60 blocks square, and 19 for a tenth */

const bench_case mesh_build_cases[] = {
    {"mesh_build", &builds, POLYGONS, .twin = "mesh_build_tenths"},
    {"mesh_build_tenths", &builds, WITH(.is_in_tenths = true), POLYGONS},
    {"route_build_mesh", &fields, POLYGONS, .twin = "route_build_mesh_tenths"},
    {"route_build_mesh_tenths", &fields, WITH(.is_in_tenths = true), POLYGONS},
    {0},
};
