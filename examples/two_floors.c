/* A crowd on two floors of a navigation mesh. A ramp leads from a hall up to a door, and behind
   that a gallery lies over the hall. The short way down is a jump, which nobody can climb. */
#include <stdbool.h>
#include <stdio.h>
#include <swarmtick.h>

#include "must.h"

enum { PEOPLE = 30, TICKS_A_SECOND = 20, MOST_TICKS = 120 * TICKS_A_SECOND };
enum { GALLERY_DOOR = 1 };
enum { HALL, FOOT, RAMP, LANDING, DOORWAY, GALLERY, POLYGONS };

#define UPSTAIRS 4.0f

typedef struct point {
    float x, y, z; /* y is up */
} point;

typedef struct person {
    point position, velocity;
    bool has_jumped;
    swt_agent agent;
} person;

typedef struct game {
    void *mesh_memory, *nav_memory;
    swt_level level;
    swt_nav *nav;
    person people[PEOPLE];
    swt_crowd crowd; /* views of `people` */
} game;

/* An engine would bake these. They need not share vertices, nor meet corner to corner. */
static const point floors[POLYGONS][4] = {
    [HALL] = {{0, 0, 0}, {20, 0, 0}, {20, 0, 12}, {0, 0, 12}},
    [FOOT] = {{0, 0, 12}, {4, 0, 12}, {4, 0, 16}, {0, 0, 16}},
    [RAMP] = {{4, 0, 13}, {16, UPSTAIRS, 13}, {16, UPSTAIRS, 16}, {4, 0, 16}},
    [LANDING] = {{16, UPSTAIRS, 13}, {20, UPSTAIRS, 13}, {20, UPSTAIRS, 16}, {16, UPSTAIRS, 16}},
    [DOORWAY] = {{17, UPSTAIRS, 12}, {19, UPSTAIRS, 12}, {19, UPSTAIRS, 13}, {17, UPSTAIRS, 13}},
    [GALLERY] = {{8, UPSTAIRS, 2}, {20, UPSTAIRS, 2}, {20, UPSTAIRS, 12}, {8, UPSTAIRS, 12}},
};

static const swt_link jump = {
    .from_x = 8, .from_y = UPSTAIRS, .from_z = 6, .to_x = 6, .to_y = 0, .to_z = 6, .one_way = 1};

static const swt_mesh *build_mesh(game *g)
{
    uint32_t corners[4 * POLYGONS];
    uint8_t sides[POLYGONS];
    for (uint32_t i = 0; i < 4 * POLYGONS; i++) {
        corners[i] = i;
        sides[i / 4] = 4;
    }
    const swt_polygons polygons = {
        .size = sizeof polygons,
        .vertices = swt_packed_xyz(&floors[0][0].x),
        .vertex_count = sizeof floors / sizeof(point),
        .corners = corners,
        .corner_count = sizeof corners / sizeof *corners,
        .sides = sides,
        .polygon_count = POLYGONS,
        .doors = (const uint32_t[POLYGONS]){[DOORWAY] = GALLERY_DOOR},
        .layers = (const uint32_t[POLYGONS]){[DOORWAY] = SWT_ANY_LAYER}, /* it starts shut */
        .links = &jump,
        .link_count = 1};
    const swt_mesh *mesh;
    const size_t bytes = swt_mesh_bytes(&polygons);
    g->mesh_memory = malloc(bytes);
    must(swt_mesh_build(&mesh, g->mesh_memory, bytes, &polygons));
    return mesh;
}

static void open_level(game *g)
{
    g->level = (swt_level){.size = sizeof g->level, .mesh = build_mesh(g), .most_agents = PEOPLE};
    const size_t bytes = swt_nav_bytes(&g->level);
    g->nav_memory = malloc(bytes);
    must(swt_nav_build(&g->nav, g->nav_memory, bytes, &g->level));

    g->crowd =
        (swt_crowd){.size = sizeof g->crowd,
                    .position = SWT_INTO_FIELD_XYZ(g->people, position.x, position.y, position.z),
                    .velocity = SWT_INTO_FIELD_XYZ(g->people, velocity.x, velocity.y, velocity.z),
                    .radius = swt_all(0.4f),
                    .max_speed = swt_all(3),
                    .agents = &g->people->agent,
                    .agent_stride = sizeof(person)};
    for (int i = 0; i < PEOPLE; i++) {
        const int row = i / 6;
        g->people[i].position = (point){(float)(11 + i % 6), 0, (float)(4 + row)};
    }
}

/* The nav has its own copy of the mesh, so it must be told. */
static void open_door(game *g, uint32_t door)
{
    must(swt_mesh_set_doors(g->mesh_memory, &door, &(uint32_t){0}, 1));
    must(swt_nav_update(g->nav, &g->level, NULL));
}

static size_t find(uint32_t who[PEOPLE], const game *g, uint32_t state)
{
    swt_hits hits = swt_index_hits(who, PEOPLE);
    must(swt_in_state(&hits, &g->crowd, state, PEOPLE));
    return hits.count;
}

/* Returns whether anyone is still on the way. */
static bool tick(game *g)
{
    uint32_t who[PEOPLE];
    must(swt_nav_step(g->nav, &g->crowd, 1.0f / TICKS_A_SECOND, PEOPLE));
    const size_t in_the_air = find(who, g, SWT_ON_LINK);
    for (size_t i = 0; i < in_the_air; i++)
        g->people[who[i]].has_jumped = true; /* a game would play its animation here */
    return in_the_air + find(who, g, SWT_MOVING) + find(who, g, SWT_BLOCKED) > 0;
}

/* Orders everyone there, plays until all have stopped, and tells how that went. */
static void send(game *g, const char *errand, point to)
{
    const swt_order order = {.size = sizeof order, .goal = swt_point3(to.x, to.y, to.z)};
    must(swt_nav_order(g->nav, &g->crowd, &order, NULL, PEOPLE));
    for (int ticks = 0; ticks < MOST_TICKS && tick(g);)
        ticks++;

    uint32_t who[PEOPLE], polygons[PEOPLE];
    must(swt_mesh_locate(NULL, polygons, NULL, g->level.mesh, swt_read_vec(g->crowd.position),
                         PEOPLE));
    int in_gallery = 0, jumpers = 0;
    for (int i = 0; i < PEOPLE; i++) {
        in_gallery += polygons[i] == GALLERY;
        jumpers += g->people[i].has_jumped;
    }
    printf("%s: %zu arrived, %zu found no way, %d are in the gallery, and %d have jumped\n", errand,
           find(who, g, SWT_ARRIVED), find(who, g, SWT_UNREACHABLE), in_gallery, jumpers);
}

int main(void)
{
    static game g;
    open_level(&g);
    send(&g, "Up, with the door shut", (point){14, UPSTAIRS, 6});
    open_door(&g, GALLERY_DOOR);
    send(&g, "Up, with the door open", (point){14, UPSTAIRS, 6});
    send(&g, "Down to the spot below", (point){14, 0, 6});
    free(g.nav_memory);
    free(g.mesh_memory);
    return 0;
}
