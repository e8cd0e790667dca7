/* The self-test's calls of routes, beyond those that it makes of every kernel. */
#include "routes/trials.h"

trial_round swt_try_flow_bytes, swt_try_flow_build;

const swt_flow *swt_sample_flow(char memory[SAMPLE_FLOW_BYTES])
{
    const swt_flow *flow = NULL;
    swt_flow_build(&flow, memory, SAMPLE_FLOW_BYTES, &swt_sample_map, 1, swt_point(6, 2), 1);
    return flow;
}

/* A size may shrink, so only its bound is pinned. */
void swt_try_flow_bytes(trial *t)
{
    uint32_t side = draw_bits(t) % 4096;
    size_t bytes = swt_flow_bytes(side, side);
    absorb(t, bytes > 0 && bytes < (size_t)32 * side * side + 1024);
    absorb(t, swt_flow_bytes(4097, 4097));
}

/* A random map and goals. Sampling every tile shows the whole field. */
void swt_try_flow_build(trial *t)
{
    static const float in_tile[SAMPLE_MAP_SIDE] = {-7, -4, -3, -0.5f, 1, 3.3f, 5, 8.2f};
    uint8_t tiles[SAMPLE_MAP_SIDE * SAMPLE_MAP_SIDE];
    for (size_t i = 0; i < sizeof tiles; i++)
        tiles[i] = draw_bits(t) % 7 < 2 ? (uint8_t)(1 + i % 3) : 0;
    swt_tile_map map = swt_sample_map;
    map.tiles = tiles;

    char memory[SAMPLE_FLOW_BYTES];
    const swt_flow *flow = NULL;
    swt_vec_in goals = swt_read_vec(swt_draw_vector(t, false));
    absorb_status(t, swt_flow_build(&flow, memory, sizeof memory, &map, t->has_options ? 1 : 3,
                                    goals, t->has_z ? 5 : 1));

    swt_vec_out direction = swt_draw_vector(t, false);
    swt_out distance = swt_into(swt_draw_column(t));
    for (size_t row = 0; row < SAMPLE_MAP_SIDE; row++)
        absorb_status(t, swt_flow_sample(swt_slice_vec_out(direction, row * SAMPLE_MAP_SIDE),
                                         swt_slice_out(distance, row * SAMPLE_MAP_SIDE), flow,
                                         swt_vec2(swt_each(in_tile), swt_all(in_tile[row])),
                                         SAMPLE_MAP_SIDE));
}
