/* A small scene that uses every part of the library. scene.js must print the same hash. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <swarmtick.h>

enum { AGENTS = 300, TICKS = 40, SIDE = 16, K = 3, ROOM = 1 << 19 };

static float x[AGENTS], y[AGENTS], velocity_x[AGENTS], velocity_y[AGENTS];
static char scratch[ROOM], nav_memory[8 * ROOM];
static uint8_t tiles[SIDE * SIDE];
static const swt_tile_map map = {
    .size = sizeof map, .tiles = tiles, .width = SIDE, .height = SIDE, .tile_size = 2};
static const swt_walls *walls;
static swt_terrain *terrain;
static const swt_flow *flow;
static uint32_t hash = 2166136261u;

static void must(swt_status status)
{
    if (status != SWT_OK) {
        puts(swt_status_text(status));
        exit(1);
    }
}

static void mix(const void *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t word;
        memcpy(&word, (const char *)words + i * sizeof word, sizeof word);
        hash = (hash ^ word) * 16777619u;
    }
}

static swt_vec_in goal(void)
{
    return swt_point(28, 16);
}

static void build_level(void)
{
    static char memory[3][ROOM];
    const swt_box box = {14, 6, 16, 26, 0};
    const swt_circle circle = {8, 8, 1, 0};
    const swt_segment segment = {4, 20, 9, 24, 0};
    const swt_shapes closed = {.size = sizeof closed, .boxes = &box, .box_count = 1};
    const swt_shapes shapes = {.size = sizeof shapes,
                               .map = &map,
                               .circles = &circle,
                               .circle_count = 1,
                               .segments = &segment,
                               .segment_count = 1};
    swt_route route = {
        .size = sizeof route, .map = &map, .goals = goal(), .goal_count = 1, .radius = 0.25f};
    must(swt_close_tiles(tiles, &map, &closed, 0, 1));
    must(swt_walls_build(&walls, memory[0], ROOM, &shapes));
    must(swt_terrain_build(&terrain, memory[1], ROOM, &route));
    route.terrain = terrain;
    must(swt_route_build(&flow, memory[2], ROOM, &route));
}

static const swt_grid *build_grid(void)
{
    static char memory[ROOM];
    const swt_grid *grid;
    must(swt_grid_build(&grid, memory, ROOM, swt_xy(x, y), 2, AGENTS));
    return grid;
}

static void tick(void)
{
    static float wish_x[AGENTS], wish_y[AGENTS], push_x[AGENTS], push_y[AGENTS], rest[AGENTS];
    static uint64_t mask[SWT_MASK_WORDS(AGENTS)];
    static uint32_t indices[AGENTS];
    const swt_vec_out wish = swt_into_xy(wish_x, wish_y), none = {0};
    const swt_crowd crowd = {.size = sizeof crowd,
                             .position = swt_into_xy(x, y),
                             .velocity = swt_into_xy(velocity_x, velocity_y),
                             .wish = swt_read_vec(wish),
                             .radius = swt_all(0.25f),
                             .max_speed = swt_all(3),
                             .horizon = swt_all(1),
                             .goal = goal(),
                             .rest = swt_into(rest),
                             .walls = walls};
    swt_hits seen = {mask, indices, AGENTS, 0};

    must(swt_flow_sample(wish, none.x, flow, swt_xy(x, y), AGENTS));
    must(swt_grid_flock(swt_into_xy(push_x, push_y), none, none, build_grid(),
                        swt_xy(velocity_x, velocity_y), swt_all(2), swt_all(1), NULL));
    must(swt_add_scaled(wish, swt_xy(push_x, push_y), swt_read_vec(wish), swt_all(3), AGENTS));
    must(swt_crowd_step(&crowd, scratch, ROOM, 0.0625f, AGENTS));
    must(swt_in_cone(&seen, swt_point(15, 3), swt_point(-1, 1), swt_xy(x, y), swt_all(20),
                     swt_all(0.5f), AGENTS));
    must(swt_line_of_sight(&seen, walls, swt_point(15, 3), swt_xy(x, y),
                           swt_all_bits(SWT_ANY_LAYER), mask, AGENTS));
    mix(x, AGENTS);
    mix(y, AGENTS);
    mix(indices, seen.count);
}

static void find_neighbours(const swt_grid *grid, swt_bits teams)
{
    static uint32_t nearest[K * AGENTS], starts[AGENTS], lengths[AGENTS], listed[ROOM];
    static swt_pair paired[ROOM];
    const swt_query enemies = {
        .size = sizeof enemies, .teams = teams, .wanted = swt_all_bits(2), .walls = walls};
    const swt_query ahead = {
        .size = sizeof ahead, .facing = swt_xy(velocity_x, velocity_y), .half_angle = swt_all(1)};
    swt_lists lists = {starts, lengths, listed, ROOM, 0};
    swt_pairs pairs = {paired, ROOM, 0};
    must(swt_grid_k_nearest(nearest, NULL, grid, swt_all(3), K, &enemies));
    must(swt_grid_lists(&lists, grid, swt_all(2), &ahead));
    must(swt_grid_pairs(&pairs, grid, swt_all(0.375f), NULL));
    mix(nearest, (size_t)K * AGENTS);
    mix(lengths, AGENTS);
    mix(listed, lists.count);
    mix(paired, 2 * pairs.count);
}

static void shoot(const swt_grid *grid, swt_bits teams)
{
    static float from_x[AGENTS], from_y[AGENTS], share[AGENTS];
    static uint32_t indices[2][AGENTS], found[AGENTS];
    static uint64_t mask[SWT_MASK_WORDS(AGENTS)];
    const swt_bodies bodies = {.size = sizeof bodies, .radius = swt_all(0.25f), .teams = teams};
    const swt_shots shots = {.size = sizeof shots,
                             .from = swt_xy(from_x, from_y),
                             .to = goal(),
                             .wanted = swt_all_bits(1),
                             .walls = walls};
    const swt_areas blast = {.size = sizeof blast, .from = swt_point(12, 6), .radius = swt_all(4)};
    swt_hits struck = {mask, indices[0], AGENTS, 0}, stopped = {NULL, indices[1], AGENTS, 0};
    must(swt_add_scaled(swt_into_xy(from_x, from_y), swt_xy(x, y), swt_xy(velocity_x, velocity_y),
                        swt_all(2), AGENTS));
    must(swt_grid_sweep(&struck, &stopped, found, swt_into(share), grid, &bodies, &shots, AGENTS));
    mix(struck.indices, struck.count);
    mix(stopped.indices, stopped.count);
    mix(found, AGENTS);
    mix(share, AGENTS);
    must(swt_grid_touching(NULL, &struck, grid, &bodies, &blast, 1));
    mix(struck.indices, struck.count);
}

static void find_paths(void)
{
    static uint32_t starts[AGENTS], lengths[AGENTS];
    static float points[2 * ROOM], costs[AGENTS];
    swt_paths paths = {starts, lengths, points, ROOM, 0, costs, NULL, NULL};
    must(swt_find_paths(&paths, scratch, ROOM, terrain, swt_xy(x, y), goal(), NULL, AGENTS));
    mix(points, 2 * paths.count);
    mix(costs, AGENTS);
}

static void give_orders(swt_nav *nav, const swt_crowd *army)
{
    const swt_order march = {.size = sizeof march,
                             .goal = swt_point(6, 16),
                             .formation = SWT_FORMATION_BOX,
                             .facing_y = 1,
                             .marches = 1};
    const swt_order patrol = {
        .size = sizeof patrol, .kind = SWT_PATROL, .goal = swt_point(28, 4), .queued = 1};
    const swt_order chase = {
        .size = sizeof chase, .kind = SWT_CHASE, .target = swt_all_bits(200), .range = swt_all(2)};
    must(swt_nav_order(nav, army, &march, NULL, 99));
    must(swt_nav_order(nav, army, &patrol, (uint32_t[]){200, 7, 150}, 3));
    must(swt_nav_order(nav, army, &chase, (uint32_t[]){201, 202}, 2));
}

static void play_orders(swt_bits teams)
{
    static swt_agent agents[AGENTS];
    static uint32_t indices[AGENTS];
    static char fog_memory[ROOM];
    swt_hits hits = {NULL, indices, AGENTS, 0};
    const swt_level level = {.size = sizeof level, .map = &map, .most_agents = AGENTS};
    const swt_crowd army = {.size = sizeof army,
                            .position = swt_into_xy(x, y),
                            .velocity = swt_into_xy(velocity_x, velocity_y),
                            .radius = swt_all(0.25f),
                            .max_speed = swt_all(3),
                            .agents = agents,
                            .arrived = &hits};
    const swt_sight sight = {.size = sizeof sight,
                             .map = &map,
                             .position = swt_xy(x, y),
                             .range = swt_all(5),
                             .teams = teams};
    swt_nav *nav;
    swt_fog *fog;
    must(swt_copy_vec(army.velocity, swt_point(0, 0), AGENTS));
    must(swt_nav_build(&nav, nav_memory, sizeof nav_memory, &level));
    must(swt_fog_build(&fog, fog_memory, ROOM, &map, 2));
    give_orders(nav, &army);
    for (int i = 0; i < TICKS; i++) {
        if (i == TICKS / 2) {
            tiles[8 * SIDE + 4] = 1;
            must(swt_nav_update(nav, &level, &(swt_box){8, 16, 10, 18, 0}));
        }
        must(swt_nav_step(nav, &army, 0.125f, AGENTS));
        must(swt_fog_reveal(fog, &sight, scratch, ROOM, AGENTS));
        mix(x, AGENTS);
        mix(y, AGENTS);
        mix(indices, hits.count);
    }

    uint8_t pixels[SIDE * SIDE];
    uint64_t explored[SIDE];
    must(swt_in_state(&hits, &army, SWT_MOVING, AGENTS));
    mix(indices, hits.count);
    must(swt_in_sight(&hits, fog, swt_xy(y, x), swt_all_bits(2), AGENTS));
    must(swt_fog_texture(pixels, 0, fog, 1, 77));
    must(swt_fog_bits(NULL, explored, fog, 2));
    mix(indices, hits.count);
    mix(pixels, sizeof pixels / 4);
    mix(explored, sizeof explored / 4);
}

static const swt_mesh *build_mesh(void *memory)
{
    const float vertices[] = {0,  0,  0, 0, 0,  20, 20, 4,  0, 20, 4,
                              20, 24, 4, 0, 24, 4,  20, 40, 4, 10};
    const uint32_t corners[] = {0, 1, 2, 1, 3, 2, 4, 5, 6};
    const swt_link link = {19, 4, 10, 25, 4, 10, 1, 0, 0, 0};
    const swt_obstacle gate = {12, 2, 10, 1, 2, 6, 0.25f, 0, 1};
    const swt_polygons polygons = {.size = sizeof polygons,
                                   .vertices = swt_packed_xyz(vertices),
                                   .vertex_count = 7,
                                   .corners = corners,
                                   .corner_count = 9,
                                   .links = &link,
                                   .link_count = 1,
                                   .obstacles = &gate,
                                   .obstacle_count = 1};
    const swt_mesh *mesh;
    must(swt_mesh_build(&mesh, memory, ROOM, &polygons));
    return mesh;
}

static void query_mesh(const swt_mesh *mesh, swt_vec_in from, swt_vec_in to)
{
    static uint32_t starts[AGENTS], lengths[AGENTS], links[ROOM];
    static float points[3 * ROOM], distance[AGENTS];
    static char memory[ROOM];
    const swt_route ground = {.size = sizeof ground, .mesh = mesh};
    const swt_vec_out none = {0};
    swt_paths paths = {starts, lengths, points, ROOM, 0, NULL, NULL, links};
    must(swt_mesh_cast_ray(NULL, swt_into(distance), none, none, NULL, mesh, from, to,
                           (swt_bits){0}, AGENTS));
    must(swt_terrain_build(&terrain, memory, ROOM, &ground));
    must(swt_find_paths(&paths, scratch, ROOM, terrain, from, to, NULL, AGENTS));
    mix(distance, AGENTS);
    mix(points, 3 * paths.count);
    mix(links, paths.count);
}

static void play_mesh(void)
{
    static float z[AGENTS], velocity[3][AGENTS], shares[AGENTS];
    static uint32_t links[AGENTS];
    static swt_agent agents[AGENTS];
    static char memory[ROOM];
    const swt_level level = {
        .size = sizeof level, .mesh = build_mesh(memory), .most_agents = AGENTS};
    const swt_crowd army = {.size = sizeof army,
                            .position = swt_into_xyz(x, y, z),
                            .velocity = swt_into_xyz(velocity[0], velocity[1], velocity[2]),
                            .radius = swt_all(0.25f),
                            .max_speed = swt_all(3),
                            .agents = agents};
    const swt_order move = {.size = sizeof move, .goal = swt_point3(30, 4, 10)};
    swt_nav *nav;
    must(swt_nav_build(&nav, nav_memory, sizeof nav_memory, &level));
    must(swt_mesh_random(army.position, NULL, level.mesh, (swt_bits){0}, swt_all_bits(3),
                         swt_all_bits(0), swt_ids_from(0), AGENTS));
    query_mesh(level.mesh, swt_xyz(x, y, z), move.goal);
    must(swt_nav_order(nav, &army, &move, NULL, AGENTS));
    for (int i = 0; i < TICKS; i++) {
        if (i == TICKS / 2) {
            must(swt_mesh_set_doors(memory, &(uint32_t){1}, &(uint32_t){0}, 1));
            must(swt_nav_update(nav, &level, NULL));
        }
        must(swt_nav_step(nav, &army, 0.125f, AGENTS));
        must(swt_nav_links(links, swt_into(shares), nav, &army, AGENTS));
        mix(x, AGENTS);
        mix(y, AGENTS);
        mix(z, AGENTS);
        mix(links, AGENTS);
        mix(shares, AGENTS);
    }
}

int main(void)
{
    static uint32_t teams[AGENTS];
    for (uint32_t i = 0; i < AGENTS; i++)
        teams[i] = 1 + i % 2;
    must(swt_random(swt_into(x), swt_all(1), swt_all(12), swt_all_bits(1), swt_all_bits(0),
                    swt_ids_from(0), AGENTS));
    must(swt_random(swt_into(y), swt_all(1), swt_all(31), swt_all_bits(2), swt_all_bits(0),
                    swt_ids_from(0), AGENTS));
    build_level();
    for (int i = 0; i < TICKS; i++)
        tick();
    find_neighbours(build_grid(), swt_strided_bits(teams, sizeof *teams));
    shoot(build_grid(), swt_strided_bits(teams, sizeof *teams));
    find_paths();
    play_orders(swt_strided_bits(teams, sizeof *teams));
    play_mesh();
    printf("%08" PRIx32 "\n", hash);
    return 0;
}
