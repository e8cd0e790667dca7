/* There is an agent to every 4 square units, or 16 cubic ones, and half are enemies. A shot goes 3
   units, or for a case with _long, across the whole world. */
#include "bench/hit_cases.h"

#include <math.h>
#include <string.h>

#include "tests/support/random.h"

static void place_agents(volley *v, rng *r, bool has_z)
{
    const size_t n = v->count, bytes = swt_grid_bytes(n);
    float *columns[7];
    for (size_t c = 0; c < 7; c++) {
        columns[c] = POOL_ARRAY(v->memory, float, n);
        fill_between(r, columns[c], n,
                     c < 3   ? 0
                     : c < 6 ? -3
                             : 0.25f,
                     c < 3   ? v->side
                     : c < 6 ? 3
                             : WIDEST_AGENT);
    }
    v->x = columns[0];
    v->y = columns[1];
    v->radius = columns[6];
    v->teams = POOL_ARRAY(v->memory, uint32_t, n);
    for (size_t i = 0; i < n; i++)
        v->teams[i] = 1 + random_below(r, 2);
    must(swt_grid_build(&v->grid, POOL_ARRAY(v->memory, char, bytes), bytes,
                        has_z ? swt_xyz(v->x, v->y, columns[2]) : swt_xy(v->x, v->y), HIT_CELL_SIZE,
                        n));
    v->bodies = (swt_bodies){.size = sizeof v->bodies,
                             .radius = swt_each(v->radius),
                             .teams = swt_each_bits(v->teams),
                             .velocity = swt_xy(columns[3], columns[4]),
                             .widest_radius = WIDEST_AGENT,
                             .top_speed = 5};
}

static void aim(volley *v, rng *r, float length, bool has_z)
{
    for (size_t i = 0; i < VOLLEY; i++) {
        float way[3] = {0};
        fill_between(r, v->from[i], 2u + has_z, 0, v->side);
        fill_between(r, way, 2u + has_z, -1, 1);
        must(swt_normalize(swt_into_packed_xyz(way), swt_packed_xyz(way), 1));
        must(swt_add_scaled(swt_into_packed_xyz(v->to[i]), swt_packed_xyz(v->from[i]),
                            swt_packed_xyz(way), swt_all(length), 1));
        v->wanted[i] = 1 + random_below(r, 2);
    }
}

static void *create(pool *memory, const scene_options *options)
{
    const char *name = options->name;
    const bool has_z = strstr(name, "_3d"), is_box = strstr(name, "_boxes"),
               is_beam = strstr(name, "_beams");
    volley *v = POOL_ARRAY(memory, volley, 1);
    v->memory = memory;
    v->count = options->count;
    v->side = 1;
    while (v->side * v->side * (has_z ? v->side / 16 : 0.25f) < (float)v->count)
        v->side++;
    rng r = {1};
    place_agents(v, &r, has_z);
    aim(v, &r, strstr(name, "_long") ? v->side : is_beam ? 50.0f : is_box ? 16.0f : 3.0f, has_z);
    if (strstr(name, "_measured"))
        v->bodies.widest_radius = 0;

    v->width = strstr(name, "sweep") ? 0.05f : is_box ? 0 : is_beam ? 0.5f : 5;
    v->shots = (swt_shots){
        .size = sizeof v->shots,
        .from = has_z ? swt_packed_xyz(v->from[0]) : swt_strided_xy(v->from[0], sizeof *v->from),
        .to = has_z ? swt_packed_xyz(v->to[0]) : swt_strided_xy(v->to[0], sizeof *v->to),
        .radius = swt_all(v->width),
        .wanted = swt_each_bits(v->wanted),
        .dt = strstr(name, "_moving") ? TICK_SECONDS : 0};
    v->areas = (swt_areas){.size = sizeof v->areas,
                           .shape = is_box    ? SWT_AREA_BOX
                                    : is_beam ? SWT_AREA_CAPSULE
                                              : SWT_AREA_BALL,
                           .from = v->shots.from,
                           .to = v->shots.to,
                           .radius = v->shots.radius,
                           .wanted = v->shots.wanted};
    const size_t room = (size_t)VOLLEY * 200;
    v->lists = (swt_lists){v->starts, v->lengths, POOL_ARRAY(memory, uint32_t, room), room, 0};
    return v;
}

static void sweep(void *state)
{
    volley *v = state;
    must(swt_grid_sweep(NULL, NULL, v->victim, swt_into(v->share), v->grid, &v->bodies, &v->shots,
                        VOLLEY));
}

static void touch(void *state)
{
    volley *v = state;
    must(swt_grid_touching(&v->lists, NULL, v->grid, &v->bodies, &v->areas, VOLLEY));
}

static uint64_t hash(const void *state)
{
    const volley *v = state;
    uint64_t sum = hash_floats(v->lists.count, v->share, VOLLEY);
    for (size_t i = 0; i < VOLLEY; i++) {
        sum = hash_word(sum, v->victim[i]);
        for (size_t k = 0; k < v->lengths[i]; k++)
            sum = hash_word(sum, v->lists.indices[v->starts[i] + k]);
    }
    return sum;
}

const scene sweep_case = {create, sweep, hash, NULL};
const scene touching_case = {create, touch, hash, NULL};

/* The peers work in floats, and so may differ on an edge. */
enum { MOST_ON_AN_EDGE = 2 };

bool victims_agree(const void *ours, const void *theirs)
{
    const volley *a = ours, *b = theirs;
    size_t wrong = 0;
    for (size_t i = 0; i < VOLLEY; i++)
        wrong += a->victim[i] != b->victim[i] || !(fabsf(a->share[i] - b->share[i]) < 1e-4f);
    return wrong <= MOST_ON_AN_EDGE;
}

static uint64_t hash_in_any_order(const volley *v, size_t i)
{
    uint64_t sum = 0;
    for (size_t k = 0; k < v->lengths[i]; k++)
        sum += hash_word(0, v->lists.indices[v->starts[i] + k]);
    return sum;
}

bool touches_agree(const void *ours, const void *theirs)
{
    size_t wrong = 0;
    for (size_t i = 0; i < VOLLEY; i++)
        wrong += hash_in_any_order(ours, i) != hash_in_any_order(theirs, i);
    return wrong <= MOST_ON_AN_EDGE;
}
