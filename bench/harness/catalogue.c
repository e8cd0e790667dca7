#include "bench/harness/catalogue.h"

#include <string.h>

#include "bench/harness/command_line.h"

static const bench_case *tables[] = {scene_cases,
                                     observer_cases,
                                     crowd_cases,
                                     order_cases,
                                     neighbour_cases,
                                     hit_cases,
                                     wall_cases,
                                     level_cases,
                                     path_cases,
                                     field_cases,
                                     struct_cases,
                                     large_world_cases,
                                     selection_cases,
                                     mesh_cases,
                                     mesh_build_cases,
                                     fog_cases,
                                     NULL /* the kernels' */};
enum { KERNEL_TABLE = sizeof tables / sizeof(void *) - 1 };

static bool has_row(const char *name)
{
    for (size_t t = 0; t < KERNEL_TABLE; t++)
        for (const bench_case *c = tables[t]; c->name; c++)
            if (strcmp(c->name, name) == 0)
                return true;
    return false;
}

const bench_case *case_at(size_t i)
{
    if (!tables[KERNEL_TABLE])
        tables[KERNEL_TABLE] = make_kernel_cases(has_row);
    for (size_t t = 0; t <= KERNEL_TABLE; t++)
        for (const bench_case *c = tables[t]; c->name; c++)
            if (i-- == 0)
                return c;
    return NULL;
}

const bench_case *case_named(const char *name)
{
    const bench_case *c;
    for (size_t i = 0; (c = case_at(i)); i++)
        if (strcmp(c->name, name) == 0)
            return c;
    usage_error("there is no case '%s'. `swt-bench cases` lists them.", name);
}

/* The build defines BUILT_PEERS as PEER(name) for each that does jobs of peer.h. */
#define PEER(name) extern const peer peer_##name;
BUILT_PEERS
#undef PEER
#define PEER(name) {#name, &peer_##name},

static const struct {
    const char *name;
    const peer *jobs; /* NULL for one that rows bring as their own */
} peers[] = {BUILT_PEERS{"plain", NULL},
             {"pairs", NULL},
#ifdef HAS_DETOUR
             {"detour", NULL},
#endif
#ifdef HAS_LIBTCOD
             {"libtcod", NULL},
#endif
             {NULL, NULL}};

const peer *peer_in_use;

const char *peer_at(size_t i)
{
    return i < sizeof peers / sizeof *peers ? peers[i].name : NULL;
}

const char *implementation_at(size_t i)
{
    size_t backends = 0;
    while (swt_backend_at(backends))
        backends++;
    return i < backends ? swt_backend_at(i) : peer_at(i - backends);
}

const own_peer *own_peer_named(const char *name, const bench_case *c)
{
    for (size_t i = 0; i < MOST_OWN_PEERS; i++)
        if (c->peers[i].tick && strcmp(c->peers[i].name, name) == 0)
            return &c->peers[i];
    return NULL;
}

tick_function *use_implementation(const char *name, const bench_case *c)
{
    if (swt_use_backend(name) == SWT_OK)
        return c->tick ? c->tick : c->work->tick;
    const own_peer *own = own_peer_named(name, c);
    if (own)
        return own->tick;

    size_t i = 0;
    while (peers[i].name && strcmp(peers[i].name, name) != 0)
        i++;
    peer_in_use = peers[i].jobs;
#define DOES(name) || (c->job.id == JOB_##name && peer_in_use->name)
    return peer_in_use && (false ALL_JOBS(DOES)) ? c->job.tick : NULL;
}

const char *mesh_file;

void *create_state(pool *memory, const bench_case *c, size_t count)
{
    void *state = c->work->create(memory, &(scene_options){c->setup, count, 1, mesh_file});
    if (!state)
        exit(EXIT_FAILURE);
    return state;
}
