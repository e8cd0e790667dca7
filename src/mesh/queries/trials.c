/* The self-test's calls of a mesh's queries. */
#include "base/trial.h"

trial_round swt_try_mesh_locate, swt_try_mesh_height, swt_try_mesh_nearest, swt_try_mesh_move,
    swt_try_mesh_cast_ray, swt_try_mesh_edge_distance, swt_try_mesh_random, swt_try_mesh_connected,
    swt_try_mesh_random_connected;

enum { MESH_BYTES = 24576, SCRATCH_BYTES = 2048 };

/* With z up: a floor, a strip with a layer, a ramp round a corner, and an island over the floor. */
static const float vertices[][3] = {{-4, -2, 0},   {1, -2, 0},    {1, 2, 0},    {-3, 2.3f, 0},
                                    {2, -2, 0.1f}, {2, 2, 0.3f},  {0.5f, 9, 3}, {-2, 8, 3.1f},
                                    {0.2f, 0, 2},  {12, 0.4f, 2}, {5.5f, 7, 4}};
static const uint32_t corners[] = {0, 1, 2, 3, 1, 4, 5, 2, 3, 2, 6, 7, 8, 9, 10};
static const uint8_t sides[] = {4, 4, 4, 3};
static const uint32_t polygon_layers[] = {0, 1, 0, 0};
static const swt_link drop = {6, 2, 2.5f, -1, 7, 2.4f, .one_way = 1};

typedef struct sample {
    const swt_mesh *mesh;
    swt_vec_in from, to;
    swt_vec_out out;
    swt_bits layers;
    uint32_t *faces;
    swt_hits hits;
    uint64_t mask[SWT_MASK_WORDS(TRIAL_AGENTS)];
    uint32_t each_layers[TRIAL_AGENTS], each_face[TRIAL_AGENTS];
    _Alignas(64) char memory[MESH_BYTES];
} sample;

static void draw_sample(sample *s, trial *t)
{
    const swt_polygons polygons = {.size = sizeof polygons,
                                   .vertices = t->has_z
                                                   ? swt_packed_xyz(*vertices)
                                                   : swt_strided_xy(*vertices, sizeof *vertices),
                                   .vertex_count = sizeof vertices / sizeof *vertices,
                                   .corners = corners,
                                   .corner_count = sizeof corners / sizeof *corners,
                                   .sides = sides,
                                   .polygon_count = sizeof sides,
                                   .up_axis = t->has_z ? SWT_UP_Z : 0,
                                   .layers = polygon_layers,
                                   .links = &drop,
                                   .link_count = 1};
    s->mesh = NULL;
    absorb_status(t, swt_mesh_build(&s->mesh, s->memory, sizeof s->memory, &polygons));
    s->from = swt_read_vec(swt_draw_vector(t, t->has_z));
    s->to = swt_read_vec(swt_draw_vector(t, t->has_z));
    s->out = swt_draw_vector(t, t->has_z);
    for (size_t i = 0; i < TRIAL_AGENTS; i++) {
        s->each_layers[i] = draw_bits(t) % 3;
        s->each_face[i] = draw_bits(t) % 10;
    }
    s->layers = t->has_options ? swt_each_bits(s->each_layers) : (swt_bits){0};
    s->faces = t->has_options ? s->each_face : NULL;
    s->mask[0] = s->mask[1] = 0;
    s->hits = (swt_hits){.mask = s->mask};
}

static void absorb_call(trial *t, const sample *s, swt_status status)
{
    absorb_status(t, status);
    absorb(t, s->mask[0]);
    absorb(t, s->mask[1]);
    swt_absorb_indices(t, s->each_face, TRIAL_AGENTS);
}

void swt_try_mesh_locate(trial *t)
{
    sample s;
    draw_sample(&s, t);
    uint32_t polygons[TRIAL_AGENTS] = {0};
    absorb_call(t, &s, swt_mesh_locate(&s.hits, polygons, s.faces, s.mesh, s.from, TRIAL_AGENTS));
    swt_absorb_indices(t, polygons, TRIAL_AGENTS);
}

void swt_try_mesh_height(trial *t)
{
    sample s;
    draw_sample(&s, t);
    absorb_call(t, &s, swt_mesh_height(&s.hits, s.out.x, s.faces, s.mesh, s.from, TRIAL_AGENTS));
}

void swt_try_mesh_nearest(trial *t)
{
    sample s;
    draw_sample(&s, t);
    absorb_call(t, &s, swt_mesh_nearest(s.out, s.faces, s.mesh, s.from, s.layers, TRIAL_AGENTS));
}

void swt_try_mesh_move(trial *t)
{
    sample s;
    draw_sample(&s, t);
    absorb_call(
        t, &s,
        swt_mesh_move(&s.hits, s.out, s.faces, s.mesh, s.from, s.to, s.layers, TRIAL_AGENTS));
}

void swt_try_mesh_cast_ray(trial *t)
{
    sample s;
    draw_sample(&s, t);
    const swt_out distance = swt_into(swt_draw_column(t));
    const swt_vec_out normal = swt_draw_vector(t, t->has_z);
    absorb_call(t, &s,
                swt_mesh_cast_ray(&s.hits, distance, s.out, normal, s.faces, s.mesh, s.from, s.to,
                                  s.layers, TRIAL_AGENTS));
}

void swt_try_mesh_edge_distance(trial *t)
{
    sample s;
    draw_sample(&s, t);
    const swt_out distance = swt_into(swt_draw_column(t));
    absorb_call(t, &s,
                swt_mesh_edge_distance(&s.hits, distance, s.out, s.faces, s.mesh, s.from, s.to.x,
                                       s.layers, TRIAL_AGENTS));
}

void swt_try_mesh_random(trial *t)
{
    sample s;
    draw_sample(&s, t);
    const swt_bits seed = swt_all_bits(draw_bits(t));
    absorb_call(t, &s,
                swt_mesh_random(s.out, s.faces, s.mesh, s.layers, seed, s.layers, swt_ids_from(5),
                                TRIAL_AGENTS));
}

void swt_try_mesh_connected(trial *t)
{
    sample s;
    draw_sample(&s, t);
    char scratch[SCRATCH_BYTES];
    absorb_call(t, &s,
                swt_mesh_connected(&s.hits, s.faces, s.mesh, s.from, s.to, s.layers, scratch,
                                   sizeof scratch, TRIAL_AGENTS));
}

void swt_try_mesh_random_connected(trial *t)
{
    sample s;
    draw_sample(&s, t);
    char scratch[SCRATCH_BYTES];
    const swt_bits seed = swt_all_bits(draw_bits(t));
    absorb_call(t, &s,
                swt_mesh_random_connected(s.out, s.faces, s.mesh, s.from, s.layers, seed, s.layers,
                                          swt_ids_from(5), scratch, sizeof scratch, TRIAL_AGENTS));
}
