/* Prints a hash after each stage of a small scene. Scene.cs must print the same. */
#include <stdio.h>
#include <stdlib.h>
#include <swarmtick.h>

enum { AGENTS = 150, SIDE = 24, TICKS = 40, ROOM = 1 << 20, POINTS = 4096 };

static float position[2 * AGENTS], velocity[2 * AGENTS], wish[2 * AGENTS], values[AGENTS];
static uint32_t indices[AGENTS], starts[AGENTS], lengths[AGENTS];
static uint64_t mask[SWT_MASK_WORDS(AGENTS)];
static uint8_t tiles[SIDE * SIDE], scratch[ROOM], nav_memory[4 * ROOM];
static const swt_tile_map map = {.size = sizeof map, .tiles = tiles, .width = SIDE, .height = SIDE};
static const swt_walls *walls;
static swt_terrain *terrain;

static void must(swt_status status)
{
    if (status != SWT_OK) {
        puts(swt_status_text(status));
        exit(1);
    }
}

static void show(const char *stage, const void *data, size_t bytes)
{
    uint64_t hash = 14695981039346656037u;
    for (size_t i = 0; i < bytes; i++)
        hash = (hash ^ ((const uint8_t *)data)[i]) * 1099511628211u;
    printf("%s %016llx\n", stage, (unsigned long long)hash);
}

static void build_level(void)
{
    static uint8_t wall_memory[ROOM], terrain_memory[ROOM];
    swt_box box = {10, 4, 12, 18, 0};
    swt_shapes shapes = {.size = sizeof shapes, .boxes = &box, .box_count = 1};
    must(swt_close_tiles(tiles, &map, &shapes, 0, 1));
    swt_shapes tiled = {.size = sizeof tiled, .map = &map};
    must(swt_walls_build(&walls, wall_memory, ROOM, &tiled));
    swt_route route = {.size = sizeof route, .map = &map, .radius = 0.25f};
    must(swt_terrain_build(&terrain, terrain_memory, ROOM, &route));
}

static void march(swt_vec_in goal)
{
    static uint8_t field_memory[ROOM];
    swt_route route = {.size = sizeof route, .terrain = terrain, .goals = goal, .goal_count = 1};
    const swt_flow *field;
    must(swt_route_build(&field, field_memory, ROOM, &route));
    swt_hits blocked = swt_mask_hits(mask);
    swt_crowd crowd = {.size = sizeof crowd,
                       .position = swt_into_packed_xy(position),
                       .velocity = swt_into_packed_xy(velocity),
                       .wish = swt_packed_xy(wish),
                       .radius = swt_all(0.25f),
                       .max_speed = swt_all(2),
                       .horizon = swt_all(0.5f),
                       .walls = walls,
                       .blocked = &blocked};
    for (int tick = 0; tick < TICKS; tick++) {
        must(swt_flow_sample(swt_into_packed_xy(wish), swt_into(values), field,
                             swt_packed_xy(position), AGENTS));
        must(swt_crowd_step(&crowd, scratch, ROOM, 0.125f, AGENTS));
    }
    show("crowd", position, sizeof position);
    show("blocked", mask, sizeof mask);
}

static void sense(swt_vec_in goal)
{
    static uint8_t grid_memory[ROOM];
    swt_vec_in at = swt_packed_xy(position), facing = swt_packed_xy(velocity);
    swt_hits hits = swt_mask_hits(mask);
    must(swt_in_cone(&hits, at, facing, goal, swt_all(14), swt_all(1), AGENTS));
    must(swt_line_of_sight(&hits, walls, at, goal, swt_all_bits(SWT_ANY_LAYER), mask, AGENTS));
    show("seen", mask, sizeof mask);

    const swt_grid *grid;
    must(swt_grid_build(&grid, grid_memory, ROOM, at, 2, AGENTS));
    swt_query query = {.size = sizeof query, .facing = facing, .half_angle = swt_all(1)};
    must(swt_grid_nearest(indices, swt_into(values), grid, swt_all(2), &query));
    show("nearest", indices, sizeof indices);

    swt_bodies bodies = {.size = sizeof bodies, .radius = swt_all(0.25f)};
    swt_shots shots = {.size = sizeof shots, .from = goal, .to = at, .walls = walls};
    must(swt_grid_sweep(NULL, NULL, indices, swt_into(values), grid, &bodies, &shots, AGENTS));
    show("shots", values, sizeof values);
}

static void find_paths(const char *stage, swt_vec_in from, swt_vec_in goal, size_t axes)
{
    static float points[3 * POINTS];
    swt_paths paths = {.starts = starts, .lengths = lengths, .points = points, .capacity = POINTS};
    must(swt_find_paths(&paths, scratch, ROOM, terrain, from, goal, NULL, AGENTS));
    show(stage, points, paths.count * axes * sizeof(float));
}

static swt_crowd army_of(swt_vec_out at, swt_vec_out moving, swt_agent *agents)
{
    return (swt_crowd){.size = sizeof(swt_crowd),
                       .position = at,
                       .velocity = moving,
                       .radius = swt_all(0.25f),
                       .max_speed = swt_all(2),
                       .agents = agents};
}

static void give_orders(swt_vec_in goal)
{
    static swt_agent agents[AGENTS];
    static const uint32_t two[] = {3, 77};
    swt_level level = {.size = sizeof level, .map = &map, .most_agents = AGENTS};
    swt_nav *nav;
    must(swt_nav_build(&nav, nav_memory, sizeof nav_memory, &level));
    swt_crowd army = army_of(swt_into_packed_xy(position), swt_into_packed_xy(velocity), agents);
    swt_order box = {.size = sizeof box,
                     .goal = goal,
                     .formation = SWT_FORMATION_BOX,
                     .marches = 1,
                     .facing_y = 1,
                     .spacing = 0.625f,
                     .files = 7};
    swt_order chase = {
        .size = sizeof chase, .kind = SWT_CHASE, .target = swt_all_bits(9), .range = swt_all(2)};
    swt_order patrol = {
        .size = sizeof patrol, .kind = SWT_PATROL, .goal = swt_point(1, 1), .queued = 1};
    must(swt_nav_order(nav, &army, &box, NULL, AGENTS));
    must(swt_nav_order(nav, &army, &chase, two, 2));
    must(swt_nav_order(nav, &army, &patrol, two, 2));
    for (int tick = 0; tick < TICKS; tick++)
        must(swt_nav_step(nav, &army, 0.125f, AGENTS));
    show("orders", position, sizeof position);
    show("agents", agents, sizeof agents);
}

static void reveal(void)
{
    static uint8_t fog_memory[ROOM], pixels[SIDE * SIDE];
    swt_fog *fog;
    must(swt_fog_build(&fog, fog_memory, ROOM, &map, 2));
    swt_sight sight = {.size = sizeof sight,
                       .map = &map,
                       .position = swt_packed_xy(position),
                       .range = swt_all(5),
                       .teams = swt_all_bits(2)};
    must(swt_fog_reveal(fog, &sight, scratch, ROOM, AGENTS));
    sight.range = swt_all(3);
    sight.facing = swt_packed_xy(velocity);
    sight.half_angle = swt_all(0.5f);
    must(swt_fog_reveal(fog, &sight, scratch, ROOM, AGENTS));
    must(swt_fog_texture(pixels, 0, fog, 2, 70));
    show("fog", pixels, sizeof pixels);
}

/* The yards of Meshes.cs, with a crate. */
static const swt_mesh *build_mesh(void)
{
    static uint8_t memory[ROOM];
    static const float vertices[][3] = {{0, 0, 0},  {0, 0, 8},  {8, 0, 0},  {8, 0, 8},
                                        {12, 2, 0}, {12, 2, 8}, {20, 2, 0}, {20, 2, 8},
                                        {24, 0, 0}, {24, 0, 8}, {32, 0, 0}, {32, 0, 8}};
    static const uint32_t corners[] = {0, 1, 3, 2, 2, 3, 5, 4, 4, 5, 7, 6, 8, 9, 11, 10};
    static const uint8_t sides[] = {4, 4, 4, 4};
    static const uint32_t doors[] = {0, 7, 0, 0};
    swt_link jump = {.from_x = 19, .from_y = 2, .from_z = 4, .to_x = 25, .to_z = 4, .one_way = 1};
    swt_obstacle crate = {.x = 4, .z = 4, .half_x = 1, .half_y = 1, .half_z = 1};
    swt_polygons polygons = {.size = sizeof polygons,
                             .vertices = swt_packed_xyz(vertices[0]),
                             .vertex_count = 12,
                             .corners = corners,
                             .corner_count = 16,
                             .sides = sides,
                             .polygon_count = 4,
                             .doors = doors,
                             .links = &jump,
                             .link_count = 1,
                             .obstacles = &crate,
                             .obstacle_count = 1};
    const swt_mesh *mesh;
    must(swt_mesh_build(&mesh, memory, ROOM, &polygons));
    return mesh;
}

static void walk_on(const swt_mesh *mesh)
{
    static uint8_t terrain_memory[ROOM];
    static float at[3 * AGENTS], moving[3 * AGENTS];
    static swt_agent agents[AGENTS];
    must(swt_mesh_random_connected(swt_into_packed_xyz(at), NULL, mesh, swt_point3(1, 1, 1),
                                   swt_all_bits(0), swt_all_bits(5), swt_all_bits(0),
                                   swt_ids_from(7), scratch, ROOM, AGENTS));
    show("scattered", at, sizeof at);

    swt_order move = {.size = sizeof move, .goal = swt_point3(28, 0, 4)};
    swt_route route = {.size = sizeof route, .mesh = mesh};
    must(swt_terrain_build(&terrain, terrain_memory, ROOM, &route));
    find_paths("mesh-paths", swt_packed_xyz(at), move.goal, 3);

    swt_level level = {.size = sizeof level, .mesh = mesh, .most_agents = AGENTS};
    swt_nav *nav;
    must(swt_nav_build(&nav, nav_memory, sizeof nav_memory, &level));
    swt_crowd army = army_of(swt_into_packed_xyz(at), swt_into_packed_xyz(moving), agents);
    must(swt_nav_order(nav, &army, &move, NULL, AGENTS));
    for (int tick = 0; tick < TICKS; tick++)
        must(swt_nav_step(nav, &army, 0.125f, AGENTS));
    show("mesh-orders", at, sizeof at);
}

int main(void)
{
    swt_vec_in goal = swt_point(20, 11);
    build_level();
    for (uint32_t axis = 0; axis < 2; axis++)
        must(swt_random(swt_into_strided(position + axis, 8), swt_all(1), swt_all(9),
                        swt_all_bits(axis), swt_all_bits(0), swt_ids_from(7), AGENTS));
    find_paths("paths", swt_packed_xy(position), goal, 2);
    march(goal);
    sense(goal);
    give_orders(goal);
    reveal();
    walk_on(build_mesh());
    return 0;
}
