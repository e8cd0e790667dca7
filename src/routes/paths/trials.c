/* The self-test's calls of paths. */
#include "walls/trials.h"

trial_round swt_try_paths_bytes, swt_try_find_paths;

enum { PATH_TERRAIN_BYTES = 5 * 64 * 64 + 4096, PATH_SCRATCH_BYTES = 9216, PATH_POINTS = 256 };

/* A random map, with and without costs, for narrow and wide agents. NULL if the build fails. */
static const swt_terrain *draw_path_terrain(trial *t, char memory[PATH_TERRAIN_BYTES])
{
    static const float cost_of[] = {1, 1, 3.7f, 1, 0.6f}, radii[] = {0, 0.3f, 0.9f, 1.3f};
    uint8_t tiles[SAMPLE_MAP_SIDE * SAMPLE_MAP_SIDE];
    for (size_t i = 0; i < sizeof tiles; i++) {
        const uint32_t bits = draw_bits(t);
        tiles[i] = (uint8_t)(bits % 7 == 0 ? 1 : bits % 3 * 2);
    }
    swt_tile_map map = swt_sample_map;
    map.tiles = tiles;
    const swt_route route = {.size = sizeof route,
                             .map = &map,
                             .layers = 1,
                             .radius = radii[draw_bits(t) % 4],
                             .cost_of = t->has_z ? cost_of : NULL};
    swt_terrain *terrain = NULL;
    swt_terrain_build(&terrain, memory, PATH_TERRAIN_BYTES, &route);
    return terrain;
}

void swt_try_paths_bytes(trial *t)
{
    char memory[PATH_TERRAIN_BYTES];
    const size_t bytes = swt_paths_bytes(draw_path_terrain(t, memory), NULL);
    absorb(t, bytes > 0 && bytes <= PATH_SCRATCH_BYTES);
    absorb(t, swt_paths_bytes(NULL, NULL));
}

void swt_try_find_paths(trial *t)
{
    char memory[PATH_TERRAIN_BYTES], scratch[PATH_SCRATCH_BYTES] = {0};
    uint32_t starts[TRIAL_AGENTS] = {0}, lengths[TRIAL_AGENTS] = {0};
    uint8_t outcomes[TRIAL_AGENTS] = {0};
    float points[2 * PATH_POINTS] = {0};
    const swt_terrain *terrain = draw_path_terrain(t, memory);
    const swt_vec_in from = swt_read_vec(swt_draw_vector(t, false));
    const swt_vec_in to = swt_read_vec(swt_draw_vector(t, false));
    swt_paths paths = {starts, lengths, points, PATH_POINTS, 0, swt_draw_column(t), outcomes, NULL};
    const swt_path_options options = {.size = sizeof options, .unstraightened = t->has_options};
    absorb_status(t, swt_find_paths(&paths, scratch, sizeof scratch, terrain, from, to, &options,
                                    TRIAL_AGENTS));
    absorb(t, paths.count);
    swt_absorb_indices(t, starts, TRIAL_AGENTS);
    swt_absorb_indices(t, lengths, TRIAL_AGENTS);
    swt_absorb_floats(t, points, sizeof points / sizeof *points);
    for (size_t i = 0; i < TRIAL_AGENTS; i++)
        absorb(t, outcomes[i]);
}
