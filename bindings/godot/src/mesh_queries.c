/* The queries of a SwarmMesh. */
#include "built.h"
#include "kernels.h"
#include "mesh.h"
#include "operands.h"
#include "results.h"

static const swt_mesh *own_mesh(call *c)
{
    return in_dimensions_of(c, built_by(c, c->self));
}

/* They are the last parameter. Take them before the inputs, as any array to update. */
static uint32_t *faces_of(call *c)
{
    size_t last = 0;
    while (c->method->parameters[last + 1].name)
        last++;
    return optional_ints_to_update(c, argument(c, last));
}

static void locate(call *c)
{
    const swt_mesh *mesh = own_mesh(c);
    uint32_t *faces = faces_of(c);
    swt_vec_in points = vectors_of(c, argument(c, 0));
    swt_hits *hits = new_mask(c, "hits");
    uint32_t *polygons = new_ints(c, "polygons");
    if (!c->has_failed)
        check(c, swt_mesh_locate(hits, polygons, faces, mesh, points, c->count));
}

static void height(call *c)
{
    const swt_mesh *mesh = own_mesh(c);
    uint32_t *faces = faces_of(c);
    swt_vec_in points = vectors_of(c, argument(c, 0));
    swt_hits *hits = new_mask(c, "hits");
    swt_out heights = new_floats(c, "height");
    if (!c->has_failed)
        check(c, swt_mesh_height(hits, heights, faces, mesh, points, c->count));
}

static void nearest(call *c)
{
    const swt_mesh *mesh = own_mesh(c);
    uint32_t *faces = faces_of(c);
    swt_vec_in points = vectors_of(c, argument(c, 0));
    swt_bits layers = optional_bits(c, argument(c, 1));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_mesh_nearest(out, faces, mesh, points, layers, c->count));
}

/* What the queries from one point toward another take. */
typedef struct trips {
    const swt_mesh *mesh;
    uint32_t *faces;
    swt_vec_in from, to;
    swt_bits layers;
    swt_hits *hits;
} trips;

static trips read_trips(call *c)
{
    trips t = {.mesh = own_mesh(c)};
    t.faces = faces_of(c);
    t.from = vectors_of(c, argument(c, 0));
    t.to = vectors_of(c, argument(c, 1));
    t.layers = optional_bits(c, argument(c, 2));
    t.hits = new_mask(c, "hits");
    return t;
}

static void move(call *c)
{
    trips t = read_trips(c);
    swt_vec_out end = new_vectors(c, "end");
    if (!c->has_failed)
        check(c, swt_mesh_move(t.hits, end, t.faces, t.mesh, t.from, t.to, t.layers, c->count));
}

static void cast_ray(call *c)
{
    trips t = read_trips(c);
    swt_out distance = new_floats(c, "distance");
    swt_vec_out end = new_vectors(c, "end");
    swt_vec_out normal = new_vectors(c, "normal");
    if (!c->has_failed)
        check(c, swt_mesh_cast_ray(t.hits, distance, end, normal, t.faces, t.mesh, t.from, t.to,
                                   t.layers, c->count));
}

static void connected(call *c)
{
    trips t = read_trips(c);
    size_t bytes = swt_mesh_scratch_bytes(t.mesh);
    void *memory = scratch(c, bytes);
    if (memory)
        check(c, swt_mesh_connected(t.hits, t.faces, t.mesh, t.from, t.to, t.layers, memory, bytes,
                                    c->count));
}

static void edge_distance(call *c)
{
    const swt_mesh *mesh = own_mesh(c);
    uint32_t *faces = faces_of(c);
    swt_vec_in points = vectors_of(c, argument(c, 0));
    swt_in reach = optional_floats(c, argument(c, 1));
    swt_bits layers = optional_bits(c, argument(c, 2));
    swt_hits *hits = new_mask(c, "hits");
    swt_out distance = new_floats(c, "distance");
    swt_vec_out normal = new_vectors(c, "normal");
    if (!c->has_failed)
        check(c, swt_mesh_edge_distance(hits, distance, normal, faces, mesh, points, reach, layers,
                                        c->count));
}

typedef struct seeding {
    swt_bits seed, tick;
    swt_ids ids;
} seeding;

static seeding read_seeding(call *c, size_t first)
{
    seeding s = {.seed = bits_of(c, argument(c, first))};
    s.tick = bits_of(c, argument(c, first + 1));
    s.ids = ids_of(c, argument(c, first + 2));
    return s;
}

static void random_points(call *c)
{
    const swt_mesh *mesh = own_mesh(c);
    seeding s = read_seeding(c, 0);
    agree_on_count(c, "count", whole_number_of(c, argument(c, 3), LONGEST_ARRAY));
    swt_bits layers = optional_bits(c, argument(c, 4));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_mesh_random(out, NULL, mesh, layers, s.seed, s.tick, s.ids, c->count));
}

static void random_connected(call *c)
{
    const swt_mesh *mesh = own_mesh(c);
    swt_vec_in from = vectors_of(c, argument(c, 0));
    seeding s = read_seeding(c, 1);
    swt_bits layers = optional_bits(c, argument(c, 4));
    swt_vec_out out = new_vectors(c, "out");
    size_t bytes = swt_mesh_scratch_bytes(mesh);
    void *memory = scratch(c, bytes);
    if (memory)
        check(c, swt_mesh_random_connected(out, NULL, mesh, from, layers, s.seed, s.tick, s.ids,
                                           memory, bytes, c->count));
}

#define LAYERS_AND_FACES OR_NULL("layers"), OR_NULL("faces")
#define SEEDING ANY("seed"), ANY("tick"), ANY("ids")

const method mesh_queries[] = {
    {"locate",
     locate,
     DICTIONARY,
     {ANY("points"), OR_NULL("faces")},
     HELP_MESH_LOCATE "\nReturns `hits` and `polygons`."},
    {"height",
     height,
     DICTIONARY,
     {ANY("points"), OR_NULL("faces")},
     "As [method locate], with the height of that floor. A point that fails keeps its own "
     "height.\nReturns `hits` and `height`."},
    IN_2D_AND_3D("nearest", nearest, HELP_MESH_NEAREST, ANY("points"), LAYERS_AND_FACES),
    {"move",
     move,
     DICTIONARY,
     {ANY("from"), ANY("to"), LAYERS_AND_FACES},
     HELP_MESH_MOVE "\nReturns `hits` and `end`."},
    {"cast_ray",
     cast_ray,
     DICTIONARY,
     {ANY("from"), ANY("to"), LAYERS_AND_FACES},
     HELP_MESH_CAST_RAY "\nReturns `hits`, `distance`, `end` and `normal`."},
    {"connected",
     connected,
     PACKED_BYTES,
     {ANY("from"), ANY("to"), LAYERS_AND_FACES},
     HELP_MESH_CONNECTED},
    {"edge_distance",
     edge_distance,
     DICTIONARY,
     {ANY("points"), OR_NULL("reach"), LAYERS_AND_FACES},
     HELP_MESH_EDGE_DISTANCE "\nReturns `hits`, `distance` and `normal`."},
    IN_2D_AND_3D(
        "random", random_points,
        "Points of the open part, uniform by area, and seeded as in [method Swarm.random].",
        SEEDING, TYPED("count", INT), OR_NULL("layers")),
    IN_2D_AND_3D(
        "random_connected", random_connected,
        "As [method random], among the points that have a way to them from each of `from`.",
        ANY("from"), SEEDING, OR_NULL("layers")),
    {0},
};
